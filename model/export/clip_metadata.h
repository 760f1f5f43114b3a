#pragma once

#include "io/json_writer.h"
#include "motion/clip.h"

namespace tendril {

/// Writes a clip's timing, root motion and events as fields of the open object. Every format with JSON shares them.
void writeClipMetadata(JsonWriter& json, Clip& clip);

} // namespace tendril
