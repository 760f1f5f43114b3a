#pragma once

#include "base/blend.h"
#include "base/geometry.h"
#include "base/image.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace tendril {

/// What kind of thing a picture shows, which decides how it is cut and how it moves.
enum class BodyPlan { Swimmer, Serpent, Walker, Plant, Blob };
inline constexpr auto bodyPlanNames = std::to_array({"swimmer", "serpent", "walker", "plant", "blob"});

/// One gesture that corrects what was found in a picture. It names limbs by place, so it survives a repaint.
struct Repair {
    enum class Kind {
        AddLimb,    ///< at its tip
        RemoveLimb, ///< this and the next three start anywhere on the limb
        SwapEnds,
        InFront,
        Behind,
        MoveRoot, ///< from the old root to the new
        Cut,      ///< a stroke between two limbs
        Trace,    ///< a stroke from the root to the tip of a limb that lies over the body
    };

    Kind kind = Kind::AddLimb;
    std::vector<Vec2> points; ///< as shares of the picture's width and height, from its top left
    int layer = 0;            ///< the key of the layer that it is made on; 0 for whichever shows there

    bool operator==(const Repair&) const = default;
};
inline constexpr auto repairKindNames =
    std::to_array({"addLimb", "removeLimb", "swapEnds", "inFront", "behind", "moveRoot", "cut", "trace"});

/// What is made of a layer.
enum class LayerUse { Body, Chain, Limbs, Attachment, Merge, Skip };
inline constexpr auto layerUseNames = std::to_array({"body", "chain", "limbs", "attachment", "merge", "skip"});

/// One layer of a paint program's file, with its masks, its opacity and what is clipped to it; or one loose picture.
struct TracedLayer {
    int key = 0; ///< from 1; it stays when the layer is renamed, moved or repainted
    std::string name;
    std::vector<std::string> groups; ///< the names of those that it is in, outermost first
    int group = 0;                   ///< the same for layers that are directly in the same group
    Image image;                     ///< only a loose picture has a source
    int left = 0;                    ///< in the whole picture's pixels
    int top = 0;
    Blend blend = Blend::Normal;
    std::optional<LayerUse> use; ///< guessed unless the user has chosen it
    bool isGone = false;         ///< from its file, and kept here for the sake of its part

    bool operator==(const TracedLayer&) const = default;
};

/// What was guessed for the head or the part that was made from one cut-out. Whatever differs from it is the user's.
struct Guess {
    std::map<std::string, std::string> values; ///< as text, by key, of the properties that are not at their default
    std::vector<std::string> chosen;           ///< the keys that are the user's, even where a later guess agrees
    int parent = 0;                            ///< the index of a cut-out
    int layer = 0;                             ///< the key of the one that it was cut from; 0 in a flat picture
    bool isGone = false;                       ///< from the picture, and kept for the sake of its part's edits

    bool operator==(const Guess&) const = default;
};

/// All that a creature's painted parts were cut from, kept so that they can be cut again.
struct Tracing {
    Image picture; ///< none for a creature that was not made from one
    std::vector<Repair> repairs;
    std::optional<BodyPlan> plan;    ///< these two are guessed unless the user has chosen them
    std::optional<double> front;     ///< degrees, in the picture as it stands
    std::vector<TracedLayer> layers; ///< of the picture, from the back; none for a flat one
    /// It changes with the picture's resolution, so that the creature keeps its size.
    double pixelsPerUnit = defaultPixelsPerUnit;
    std::vector<Guess> guesses; ///< by the index of the cut-out, with those that are gone last

    bool operator==(const Tracing&) const = default;
};

} // namespace tendril
