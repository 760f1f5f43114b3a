#include "base/numbers.h"
#include "compile/mesh/look.h"
#include "views/viewport/handles/dragged_object.h"

namespace tendril {
namespace {

Handle sizeHandle(const Stage& stage, Id id, const PlacedFigure& placed, const Vec2& corner) {
    return {Handle::Size, placed.inWorld(corner), Handle::tr("Resize it"),
            [&stage, id, placed, corner, keepsShape = placed.figure.image && stage.session.keying.keepsProportions,
             start = DraggedObject(stage, id).pair("length", "width")](const Vec2& world, bool snap) {
                const Vec2 pivot(placed.figure.pivotX, placed.figure.pivotY);
                Vec2 factor = (placed.inBox(world) - pivot).cwiseQuotient(corner - pivot).cwiseMax(0.01);
                if (keepsShape)
                    factor.setConstant(factor.mean());
                return resizedFigure(stage, id, placed.figure, start, factor, snap && !keepsShape);
            }};
}

/// Keeps what is rooted on a figure where it is, while the figure's pivot moves by (forward, left).
void holdChildren(Rig& rig, Id figure, const Vec2& moved) {
    Creature& creature = *creatureOf(rig, figure);
    for (Part& part : creature.parts) {
        if (part.parent != (figure == creature.id ? Id::None : figure))
            continue;
        part.offsetX = rounded(part.offsetX - moved.x(), 4);
        if (!part.mirror) // mirrored copies stay either side of the pivot
            part.offsetY = rounded(part.offsetY - (part.flipped ? -moved.y() : moved.y()), 4);
    }
    for (Prop& prop : rig.props)
        if (prop.parent == figure)
            prop.moveTo(tidyPosition(prop.position() - moved, false));
}

} // namespace

Vec2 PlacedFigure::inWorld(const Vec2& inBox) const {
    return origin + anchor.place(figureFormOf(figure).fromBox(inBox)).cast<double>();
}

Vec2 PlacedFigure::inBox(const Vec2& world) const {
    const Vec2 size = Vec2(figure.length, figure.width).cwiseMax(1e-6);
    return anchor.localOf((world - origin).cast<float>()).cast<double>().cwiseQuotient(size) +
           Vec2(figure.pivotX, figure.pivotY);
}

Change resizedFigure(const Stage& stage, Id id, const Figure& figure, const Vec2& startSize, const Vec2& factor,
                     bool snap) {
    const Vec2 resized = tidyPosition(startSize.cwiseProduct(factor), snap);
    std::vector<std::pair<const char*, Value>> values{{"length", resized.x()}, {"width", resized.y()}};
    if (figure.eyes > 0 && !stage.session.document.isAnimating()) // in a take, eyes follow the keyed size by themselves
        values.insert(values.end(), {{"eyeSize", rounded(figure.eyeSize * std::sqrt(factor.prod()), 3)},
                                     {"eyeForward", rounded(figure.eyeForward * factor.x(), 3)},
                                     {"eyeSpacing", rounded(figure.eyeSpacing * factor.y(), 3)},
                                     {"eyeSideways", rounded(figure.eyeSideways * factor.y(), 3)}});
    return DraggedObject(stage, id).set(values);
}

Handle pivotHandle(Id id, const PlacedFigure& placed, const Handle& mover) {
    return {Handle::Pivot, mover.position, Handle::tr("Move the point that it turns about"),
            [id, placed, mover](const Vec2& world, bool snap) {
                const Vec2 moved = tidyPosition(world - mover.position, snap);
                const Vec2 local = placed.anchor.unturn(moved.cast<float>()).cast<double>() / placed.anchor.size;
                return Change([id, local, move = mover.drag(mover.position + moved, false)](Project& project) {
                    Part* part = partOf(project.rig, id);
                    Figure* figure = part ? part->find<Figure>() : withId(project.rig.creatures, id);
                    if (!figure)
                        return Result<>();
                    figure->pivotX = rounded(figure->pivotX + local.x() / std::max(figure->length, 1e-6), 4);
                    figure->pivotY = rounded(figure->pivotY + local.y() / std::max(figure->width, 1e-6), 4);
                    holdChildren(project.rig, id, local);
                    return move(project);
                });
            }};
}

std::vector<Handle> figureHandles(const Stage& stage, Id id, const PlacedFigure& placed) {
    const DraggedObject dragged(stage, id);
    const Figure& figure = placed.figure;
    // The front left corner, unless the pivot is too near it to measure a drag by.
    const Vec2 corner(figure.pivotX > 0.35 ? -0.5 : 0.5, figure.pivotY > 0.35 ? -0.5 : 0.5);
    std::vector<Handle> handles{sizeHandle(stage, id, placed, corner)};
    // On a small figure, corners would bury the other handles.
    const bool hasRoom = std::max(figure.length, figure.width) * stage.camera.pixelsPerUnit > 70;
    if (!figure.image && figure.shape == FigureShape::Polygon && hasRoom)
        addCornerHandles(handles, figure.polygon,
                         {[dragged](const Polygon& corners) { return dragged.set({{"polygon", corners}}); },
                          [placed](const Vec2& place) { return placed.inWorld(place); },
                          [placed](const Vec2& world, bool snap) -> Vec2 {
                              return tidyPosition(placed.inBox(world), snap).cwiseMax(-0.5).cwiseMin(0.5);
                          }});
    return handles;
}

} // namespace tendril
