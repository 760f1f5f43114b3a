#include "views/viewport/tools/draw_tool.h"

#include "project/art_edits.h"
#include "project/new_objects.h"
#include "rigging/painting.h"
#include "rigging/recutting/recutting.h"
#include "take/shaping.h"
#include "views/common/theme.h"
#include "views/viewport/handles/handles.h"

#include <QPainter>

namespace tendril {

QString DrawTool::hint() const {
    return stage.session.document.isAnimating()
               ? tr("Draw the selected chain's pose, from its root to its tip  ·  Esc to edit")
               : tr("Drag from the head or a part, toward the tip  ·  Shift redraws the selected chain  ·  Esc to "
                    "edit");
}

void DrawTool::redraw(std::vector<Vec2> stroke) {
    Document& document = stage.session.document;
    const Part* part =
        document.selection().empty() ? nullptr : partOf(document.project().rig, document.selection().back());
    const PosedCreature* creature = part && part->isChain() ? stage.creatureHolding(part->id) : nullptr;
    if (!creature) {
        Q_EMIT document.refused(tr("Select the chain to redraw first."));
        return;
    }
    ShownChain shown(*creature, stage.limbOf(*creature, part->id));
    for (Vec2& place : stroke)
        place = shown.inShape(place);
    const std::vector<double> angles = shapeOfStroke(stroke, countOf(shown.angles), shown.angles.front());
    shown.angles = anglesOf(part->as<Chain>(), {}); // so that in Rig the stroke is its whole rest shape
    document.edit(tr("Redraw Chain"), stage.session.posing.reshape(shown, angles));
}

void DrawTool::press(const PointerEvent& event) {
    const Shape* shape = stage.shapeAt(event.world);
    const Creature* performer = stage.session.document.creature();
    const bool onCreature = shape && creatureOf(stage.session.project().rig, shape->owner);
    parent_ = onCreature ? shape->owner : (performer ? performer->id : Id::None);
    const PosedCreature* creature = stage.creatureHolding(parent_);
    if (!creature)
        return;
    const int limb = onCreature ? shape->limb : -1;
    origin_ = creature->pose.origin;
    frame_ = limb < 0 ? creature->pose.head : creature->pose.anchors[limb];
    along_ = 0;
    if (limb >= 0 && creature->body->limbs[limb].part.isChain()) {
        along_ = nearestAlong(*creature->body, creature->pose, limb, (event.world - origin_).cast<float>(), 200);
        frame_ = anchorAlong(*creature->body, creature->pose, limb, along_);
    }
    stroke_ = {event.world};
    onPicture_ = PictureStroke(creature->body->head.id);
    onPicture_.add(stage, event.world);
}

void DrawTool::move(const PointerEvent& event) {
    if (!stroke_.empty() && (event.world - stroke_.back()).norm() * stage.camera.pixelsPerUnit >= 3) {
        stroke_.push_back(event.world);
        onPicture_.add(stage, event.world);
    }
}

void DrawTool::traceLimb() {
    Session& session = stage.session;
    const Creature before = *creatureOf(session.project().rig, onPicture_.creature());
    const Repair repair{Repair::Kind::Trace, onPicture_.shares()};
    if (!session.editCut(tr("Draw Chain"), [&](Project& project, const ProgressMeter& meter) {
            return addRepair(project, before.id, repair, meter);
        }))
        return;
    std::vector<Id> added;
    for (const Part& part : creatureOf(session.project().rig, before.id)->parts)
        if (!withId(before.parts, part.id))
            added.push_back(part.id);
    session.document.select(added);
}

void DrawTool::release(const PointerEvent& event) {
    std::vector<Vec2> stroke = std::exchange(stroke_, {});
    if (stroke.size() < 2 || !creatureOf(stage.session.project().rig, parent_))
        return;
    if (stage.session.document.isAnimating() || event.modifiers.testFlag(Qt::ShiftModifier))
        return redraw(stroke);
    if (onPicture_.isMostlyOnInk())
        return traceLimb();
    for (Vec2& point : stroke)
        point = frame_.unturn((point - origin_).cast<float>() - frame_.position).cast<double>();
    stage.session.document.editAndSelect(
        tr("Draw Chain"), [stroke, parent = parent_, along = along_](Project& project) {
            Part& part = *partOf(project.rig, addPart(project, parent, PartKind::Chain));
            shapeAfterStroke(part, stroke);
            part.along = along;
            part.offsetX = tidyLength(stroke.front().x(), false);
            part.offsetY = tidyLength(stroke.front().y(), false);
            // A spring with nothing driving it, so that it stays as it was drawn.
            auto& chain = part.as<Chain>();
            chain.motion = Motion::Spring;
            chain.stiffness = 0.55;
            chain.waterDrag = 2;
            chain.wiggleAngle = 0;
            std::vector made{part.id};
            return (liesOnPicture(project.rig, part.id) ? liftPixels(project, part.id) : Result<>()).map([&] {
                return made;
            });
        });
}

void DrawTool::paint(QPainter& painter) const {
    QPolygonF line;
    for (const Vec2& point : stroke_)
        line << stage.camera.toPixel(point);
    painter.setPen(QPen(theme::accent, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace tendril
