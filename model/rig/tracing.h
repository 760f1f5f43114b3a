#pragma once

#include "base/blend.h"
#include "base/geometry.h"
#include "base/image.h"
#include "runtime/solver/kinds.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace tendril {

using runtime::Role;

/// What kind of thing a picture shows, which decides how it is cut and how it moves. A walker is whichever of a
/// quadruped, a biped and a crawler it looks like.
enum class BodyPlan { Swimmer, Serpent, Walker, Plant, Blob, Quadruped, Biped, Crawler, Flyer, Fish };
inline constexpr auto bodyPlanNames =
    std::to_array({"swimmer", "serpent", "walker", "plant", "blob", "quadruped", "biped", "crawler", "flyer", "fish"});

/// Where a picture shows its creature from.
enum class Viewpoint { Side, Top, Front };
inline constexpr auto viewNames = std::to_array({"side", "top", "front"});

/// One line of a skeleton. The body is the one whose role is spine.
struct TracedLimb {
    int key = 0; ///< from 1; stays the same however the limb is edited
    Role role = Role::Arm;
    bool isBehind = false;  ///< the limb is behind the body
    std::vector<Vec2> pins; ///< from root to tip, as shares of the picture's width and height

    bool operator==(const TracedLimb&) const = default;
};

/// Pixels that the user has painted over, or drawn a lasso round.
struct TracedArea {
    enum class Use {
        Give,  ///< the pixels go to `limb`
        Rigid, ///< the pixels keep their shape, and go whole to the limb that they border most
        Erase,
        Keep, ///< all other pixels are erased
    };

    Use use = Use::Erase;
    std::vector<Vec2> points; ///< as shares of the picture's width and height
    double brush = 0;         ///< the brush's radius, as a share of the picture's longer side; 0 for a lasso
    int limb = 0;             ///< for Use::Give, the key of the limb that gets the pixels

    bool erases() const { return use == Use::Erase || use == Use::Keep; }
    bool operator==(const TracedArea&) const = default;
};
inline constexpr auto areaUseNames = std::to_array({"give", "rigid", "erase", "keep"});

/// One gesture that corrects what was found in a picture. It names limbs by place, so it survives a repaint.
struct Repair {
    enum class Kind {
        AddLimb,    ///< a point at the new limb's tip
        RemoveLimb, ///< RemoveLimb, SwapEnds, InFront and Behind start anywhere on the limb
        SwapEnds,
        InFront,
        Behind,
        MoveRoot, ///< from the old root to the new
        Cut,      ///< a stroke between two limbs
        Trace,    ///< a stroke from the root to the tip of a limb that lies over the body
        Label,    ///< anywhere on the limb that is to have the role
    };

    Kind kind = Kind::AddLimb;
    std::vector<Vec2> points;      ///< the key of the layer that is repaired; 0 for whichever shows there
    int layer = 0;                 ///< for the limb that a Label or a Trace marks
    std::optional<Role> role = {}; ///< of the limb that it labels or traces

    bool operator==(const Repair&) const = default;
};
inline constexpr auto repairKindNames =
    std::to_array({"addLimb", "removeLimb", "swapEnds", "inFront", "behind", "moveRoot", "cut", "trace", "label"});

/// What a layer becomes in the creature.
enum class LayerUse { Body, Chain, Limbs, Attachment, Merge, Skip };
inline constexpr auto layerUseNames = std::to_array({"body", "chain", "limbs", "attachment", "merge", "skip"});

/// One layer of a paint program's file, with its masks, its opacity and what is clipped to it; or one loose picture.
struct TracedLayer {
    int key = 0; ///< from 1; stays the same when the layer is renamed, moved or repainted
    std::string name;
    std::vector<std::string> groups; ///< the names of the groups that the layer is in, outermost first
    int group = 0;                   ///< the same for layers that are directly in the same group
    Image image;                     ///< only a loose picture has a source
    int left = 0;                    ///< `left` and `top` are in the whole picture's pixels
    int top = 0;
    Blend blend = Blend::Normal;
    std::optional<LayerUse> use; ///< guessed unless the user has chosen it
    bool isGone = false;         ///< the layer is no longer in its file, and is kept here for its part

    bool operator==(const TracedLayer&) const = default;
};

/// What was guessed for the head or the part that was made from one cut-out. Whatever differs from it is the user's.
struct Guess {
    std::map<std::string, std::string> values; ///< the properties that are not at their default, as text, by key
    /// The keys of properties that the user set, even if a later guess agrees.
    std::vector<std::string> chosen;
    int parent = 0;      ///< the index of a cut-out
    int layer = 0;       ///< the key of the layer that was cut; 0 in a flat picture
    bool isGone = false; ///< no longer in the picture, and kept for its part's edits

    bool operator==(const Guess&) const = default;
};

/// All that a creature's painted parts were cut from, kept so that they can be cut again.
struct Tracing {
    Image picture; ///< none for a creature that was not made from a picture
    std::vector<Repair> repairs;
    std::optional<BodyPlan> plan;    ///< guessed unless the user has chosen it
    std::optional<double> front;     ///< degrees, in the picture as it stands; guessed unless the user has chosen it
    std::vector<TracedLayer> layers; ///< the picture's layers, from the back; none for a flat picture
    /// Changes with the picture's resolution, so that the creature keeps its size.
    double pixelsPerUnit = defaultPixelsPerUnit;
    std::vector<Guess> guesses;    ///< by the index of the cut-out, with those that are gone last
    std::optional<Viewpoint> view; ///< guessed unless the user has chosen it
    /// Empty until the user edits the guessed skeleton. Repairs are applied on top of the skeleton.
    std::vector<TracedLimb> skeleton;
    std::vector<TracedArea> areas;
    int frame = 0; ///< which frame is used, where the picture is a strip of frames
    /// False for a picture that was rigged in a project of version 3 or before, until the user says what it shows. Such
    /// a picture is cut and moved by its outline alone, so that a repaint does not turn it into another animal.
    bool hasRoles = true;

    bool operator==(const Tracing&) const = default;
};

} // namespace tendril
