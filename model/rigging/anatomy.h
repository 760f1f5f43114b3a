#pragma once

#include "base/progress_meter.h"
#include "base/result.h"
#include "image/art_pixel.h"
#include "rig/tracing.h"
#include "rigging/cut_out.h"

#include <array>
#include <memory>

/// What is found in a flat or layered picture. Positions are in its pixels, from its top left corner, with y down.
namespace tendril {

/// Any further limbs stay part of the body.
constexpr int mostLimbs = 32;
/// The limit lets Anatomy::owners hold each pixel's cut-out in one byte.
constexpr int mostCutOuts = 255;

/// In the order of BodyPlan.
inline constexpr auto bodyPlanLabels = std::to_array(
    {sayLater("Swimmer"), sayLater("Serpent"), sayLater("Walker"), sayLater("Plant or tentacle"), sayLater("Blob"),
     sayLater("Quadruped"), sayLater("Biped"), sayLater("Crawler"), sayLater("Flyer"), sayLater("Fish")});

/// In the order of LayerUse.
inline constexpr auto layerUseLabels = std::to_array({sayLater("Body"), sayLater("Chain"), sayLater("Several limbs"),
                                                      sayLater("Attachment"), sayLater("Merged"), sayLater("Skipped")});

/// What has been made of a layer.
struct LayerFate {
    LayerUse use = LayerUse::Skip;
    /// The key of the layer whose parts show this layer, which may be its own key. 0 if the layer is skipped, or is
    /// shared among several hosts.
    int host = 0;
};

/// What lies behind the creature. A Busy backdrop, such as a photograph's, cannot be told from the subject.
enum class Backdrop { Clear, Plain, Paper, Busy, Layer, Lassoed };

/// What kind of creature a picture shows, from which side, and which way it faces.
struct Bearing {
    BodyPlan plan = BodyPlan::Blob;
    Viewpoint view = Viewpoint::Top;
    double front = 0; ///< degrees counter-clockwise from the picture's right, as it is seen

    bool hasLegs() const {
        return plan == BodyPlan::Walker || plan == BodyPlan::Quadruped || plan == BodyPlan::Biped ||
               plan == BodyPlan::Crawler;
    }
    /// Whether the creature walks or hops on a floor.
    bool stands() const {
        return view != Viewpoint::Top && plan != BodyPlan::Walker && (hasLegs() || plan == BodyPlan::Blob);
    }
};

struct Anatomy : Bearing {
    bool sideView = false;       ///< the creature has a belly, and must not be turned on its back
    bool hasRoles = true;        ///< copied from the tracing
    std::vector<BodyPlan> plans; ///< the body plans that the picture may show, likeliest first
    double ground = 0;           ///< the bottom of the lowest foot, or else of the whole creature
    int frames = 1;              ///< how many frames the picture has; only one is used
    Backdrop backdrop = Backdrop::Clear;
    bool pixelArt = false;
    ArtPixel artPixel;                           ///< set only for a flat picture
    double pixelsPerUnit = defaultPixelsPerUnit; ///< copied from the tracing

    /// The head comes first.
    std::vector<CutOut> cutOuts;
    /// The tracing's skeleton with its repairs made, or else the guessed skeleton. Empty for a layered picture.
    std::vector<TracedLimb> skeleton;
    std::vector<int> keys; ///< for each cut-out, the key of its line in `skeleton`
    /// The cut-out that is the body from head to tail, or a plant's stem; -1 where the head is the body.
    int trunk = -1;
    /// As large as the picture, in Format_Grayscale8: 1 more than the index of the cut-out that shows, or 0.
    QImage owners;
    /// Messages for the user, such as that no limbs were found.
    std::vector<std::string> notes;
    /// The indices of the tracing's repairs that found nothing to change.
    std::vector<int> idleRepairs;
    /// One for each of the tracing's layers.
    std::vector<LayerFate> fates;

    /// The number of chains and legs, not counting the trunk or hidden far legs.
    int limbCount() const;
    /// The box round every cut-out except a shadow.
    QRect bounds() const;
    /// The longer side of bounds(), in units.
    double size() const;
    /// The index of the cut-out that shows at `place`, or else of the nearest within `reach` pixels; -1 if none.
    int cutOutAt(const Vec2& place, double reach = 0) const;
};

/// Fails for a picture in which nothing stands out from the backdrop. Recent results are cached, and so is the analysis
/// that repairs do not affect, so a repeated call is free and a new repair is cheap.
Result<std::shared_ptr<const Anatomy>> anatomyOf(Tracing tracing, const ProgressMeter& meter = {});
/// What anatomyOf() would return from its cache, or null. It never waits.
std::shared_ptr<const Anatomy> cachedAnatomyOf(Tracing tracing);

/// The creature as its cut-outs show it, as large as the picture.
QImage pictureOf(const Anatomy& anatomy);

/// The layer's group names and then its own name, separated by slashes.
std::string pathOf(const TracedLayer& layer);
/// The point of a repair that says which layer it is meant for.
Vec2 placeOf(const Repair& repair);

/// What was found and guessed, one sentence to a line. The anatomy's notes are not included.
std::vector<std::string> reportOf(const Anatomy& anatomy, const Tracing& tracing);

/// Treats the whole picture as one tentacle, and returns it as a chain rooted at its thick end.
Result<CutOut> tentacleOf(const QImage& picture);

struct Lifted {
    CutOut limb;
    /// The picture without the limb, at full size in Format_ARGB32. It is filled in where the limb lay over it.
    QImage rest;
};

/// The limb that lies under a stroke from its root to its tip. Fails where the stroke is over nothing.
Result<Lifted> limbUnder(const QImage& picture, const std::vector<Vec2>& stroke);

} // namespace tendril
