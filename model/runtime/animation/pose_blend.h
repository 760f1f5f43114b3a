#pragma once

#include "runtime/maths/points.h"

/// Blends two poses by angles and lengths, so that chains keep their length and parts their roots however far apart the
/// poses are. Limbs are blended in order, each after its parent.
namespace tendril::runtime {

/// Linear, as between two steps.
Anchor mixAnchors(const Anchor& from, const Anchor& to, float share);

class PoseBlend {
public:
    /// The heads must not be mirror images of each other.
    PoseBlend(const Anchor& fromHead, const Anchor& toHead, float share);

    const Anchor& head() const { return head_; }

    /// One limb in one of the two poses.
    struct Source {
        Anchor anchor;
        Vec2f root; ///< where its parent would pin it, which a control may have moved it from
        PointsOf<const float> points;
    };
    /// Returns its anchor, and sets its points, if it is given any. `root` is where its blended parent pins it.
    Anchor limb(const Source& from, const Source& to, const Vec2f& root, Points points) const;
    /// Sets a leg's points, given its blended hip. Its foot goes straight, and is drawn in where the bones are too
    /// short.
    void leg(const TwoBones& bones, const Anchor& hip, const Vec2f& fromFoot, const Vec2f& toFoot,
             Points points) const {
        points.set(0, hip.position);
        points.set(2, bones.reachable(hip.position, mix(fromFoot, toFoot, share_), hip.forward));
        bones.bend(points);
    }

private:
    float share_;
    double headTurn_; ///< degrees
    Anchor head_;
};

} // namespace tendril::runtime
