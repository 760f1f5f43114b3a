#pragma once

#include "image/art_pixel.h"
#include "rig/rig.h"
#include "rigging/cut_out.h"

namespace tendril {

/// How a picture is placed in the world.
struct PicturePlacement {
    QSize picture;
    double front = 0; ///< degrees counter-clockwise from the picture's right
    /// A creature that flips faces right or left, whichever is nearer to `front`.
    Facing facing = Facing::Rotate;
    ImageFilter filter = ImageFilter::Smooth;
    double pixelsPerUnit = defaultPixelsPerUnit;
    ArtPixel artPixel = {};
};

/// A creature whose rest pose is the picture, upright and centred on the world's origin.
///
/// The first cut-out is the head; if it has no pixels, no head is drawn. Cut-out `i` becomes `parts[i - 1]`, with the
/// id `firstId + i`. Chains are springs with no motion of their own. Pixels whose CutOut::places value is 0 or less are
/// welded to the parent.
Creature assemble(const std::vector<CutOut>& cutOuts, const PicturePlacement& placement, Id firstId);

} // namespace tendril
