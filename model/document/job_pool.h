#pragma once

#include <QThreadPool>

namespace tendril {

/// For jobs that run while the window is in use. Qt's painting waits for the global pool, and so do these jobs' own
/// parallel loops: so in that pool they would stall the window, or never end.
QThreadPool* jobPool();

} // namespace tendril
