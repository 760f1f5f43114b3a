#pragma once

namespace tendril {

/// Call it before the application is made. That then has fonts, which an SVG's text needs, but opens no display.
void useNoDisplay();

} // namespace tendril
