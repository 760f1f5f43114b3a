#include "rigging/assembly.h"

#include "base/numbers.h"
#include "compile/rest_pose.h"
#include "project/painted_edits.h"
#include "rigging/fitting.h"
#include "rigging/spine_curve.h"

#include <QtConcurrentMap>

namespace tendril {
namespace {

Part unfittedPart(const CutOut& cutOut) {
    Part part = defaultPart(cutOut.kind);
    if (auto* chain = part.find<Chain>()) {
        chain->motion = Motion::Spring;
        chain->wiggleAngle = 0;
        chain->points = pointsFor(cutOut);
    }
    return part;
}

/// A part rooted on a stiff span hangs from the start of the span, because the span's paint follows that point.
Vec2 hangingPlaceOf(const CutOut& cutOut, const CutOut& parent) {
    const Vec2& root = cutOut.spine.front();
    if (parent.stiffSpans.empty())
        return root;
    const SpineCurve spine(parent);
    const auto nearest =
        std::ranges::min_element(parent.spine, {}, [&root](const Vec2& point) { return (point - root).norm(); });
    const double place = spine.distanceTo(static_cast<int>(nearest - parent.spine.begin()));
    for (const auto& [from, to] : parent.stiffSpans)
        if (place > from && place <= to + 1)
            return spine.pointAt(from);
    return root;
}

void finishPaint(Appearance& appearance, const std::vector<CutOut>& cutOuts, int index, ImageFilter filter) {
    appearance.order = cutOuts[index].order;
    appearance.imageFilter = filter;
    appearance.painting.cutOut = index;
}

} // namespace

Creature assemble(const std::vector<CutOut>& cutOuts, const PicturePlacement& placement, Id firstId) {
    auto cloths = QtConcurrent::blockingMapped<std::vector<Cloth>>(cutOuts, clothOf);
    const auto idOf = [firstId](int cutOut) { return Id{static_cast<int>(firstId) + cutOut}; };
    const Vec2 canvas(placement.picture.width(), placement.picture.height());
    const Vec2 corner = Vec2(-canvas.x(), canvas.y()) / 2 / placement.pixelsPerUnit;
    // The pivot snaps to a corner of an art pixel, where a pixel-art export would move it anyway.
    const double side = placement.artPixel.side;
    const Vec2 grid(placement.artPixel.corner.x(), placement.artPixel.corner.y());
    const Vec2 pivot = grid + Vec2(((cutOuts.front().spine.front() - grid) / side).array().round() * side);

    Creature creature;
    creature.id = firstId;
    creature.name = cutOuts.front().name;
    creature.facing = placement.facing;
    creature.heading = rounded(shortestTurn(0, placement.front), 1);
    if (placement.facing == Facing::Flip)
        creature.heading = std::abs(creature.heading) > 90 ? 180 : 0;
    creature.x = rounded(corner.x() + pivot.x() / placement.pixelsPerUnit, 3);
    creature.y = rounded(corner.y() - pivot.y() / placement.pixelsPerUnit, 3);
    const PictureFrame frame{canvas,
                             {.position = (corner - Vec2(creature.x, creature.y)).cast<float>(),
                              .scale = Vec2::Constant(1 / placement.pixelsPerUnit).cast<float>()}};
    fitFigure(creature, homeAnchorOf(creature), std::move(cloths.front()), frame);
    finishPaint(creature, cutOuts, 0, placement.filter);
    creature.showHead = creature.isPainted();

    for (int index = 1; index < countOf(cutOuts); ++index) {
        const CutOut& cutOut = cutOuts[index];
        Part part = unfittedPart(cutOut);
        part.id = idOf(index);
        part.name = uniqueName(creature.parts, cutOut.name.empty() ? kindName(part.kind()) : cutOut.name);
        part.parent = cutOut.parent > 0 ? idOf(cutOut.parent) : Id::None;
        const Anchor parent =
            hangNear(creature, part, frame.inPose(hangingPlaceOf(cutOut, cutOuts[std::max(cutOut.parent, 0)])));
        fitPart(part, parent, cutOut, std::move(cloths[index]), frame);
        finishPaint(part.as<Appearance>(), cutOuts, index, placement.filter);
        creature.parts.push_back(std::move(part));
    }
    return creature;
}

} // namespace tendril
