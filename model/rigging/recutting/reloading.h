#pragma once

#include "project/project.h"
#include "rigging/layers/artwork.h"

/// Reloads the files that a project's pictures came from, after they have been saved again.
namespace tendril {

/// Whether a creature is cut from that file, so that its layers are needed.
bool isTraced(const Project& project, const QString& source);

/// Any thread may call this.
Result<Artwork> readSource(const QString& source, bool withLayers);

/// Gives every use of the artwork's source its new content, and cuts again whatever was cut from the old content.
/// Returns messages for the user. On failure, as for a half-written file, the project is unchanged.
Result<std::vector<std::string>> reloadArtwork(Project& project, const Artwork& artwork);

/// Gives one creature other artwork, such as a recoloured copy, treating it as a repaint of the creature's own.
Result<std::vector<std::string>> replacePicture(Project& project, Id creature, const Artwork& artwork,
                                                const ProgressMeter& meter = {});

/// Reloads every source. If one is missing or unusable, the project's own copy stays in use.
std::vector<std::string> reloadSources(Project& project);

} // namespace tendril
