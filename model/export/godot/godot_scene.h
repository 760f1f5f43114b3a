#pragma once

#include "export/godot/godot_text.h"
#include "export/job.h"

namespace tendril::godot {

/// Writes NAME.tscn, with a skeleton, its skin and its animations, and the textures that it uses.
Result<> writeScene(ExportJob& job, const Dialect& dialect, const QString& stem);

/// The clips' names as Godot allows them. It warns of those that it changes.
std::vector<std::string> animationNames(ExportJob& job, const std::vector<Clip>& clips);

} // namespace tendril::godot
