#include "base/numbers.h"
#include "compile/mesh/look.h"
#include "views/viewport/handles/dragged_object.h"

#include <QCoreApplication>

namespace tendril {
namespace {

/// The handles of one creature's head or parts. Those of a part sit on one of its copies, so that a drag is measured
/// against that copy and applied to the part.
class CreatureHandles {
    Q_DECLARE_TR_FUNCTIONS(CreatureHandles)

public:
    CreatureHandles(const Stage& stage, const PosedCreature& creature, Id id)
        : stage_(stage), body_(*creature.body), pose_(creature.pose), creature_(creature), subject_(stage, id), id_(id),
          limb_(stage.limbOf(creature, id)) {}

    Transformable transformable() const {
        if (limb_ < 0)
            return {headMover(), headTurner(), subject_.scaler({"scale"})};
        const Limb& limb = body_.limbs[limb_];
        const Anchor root = rootAnchor(body_, pose_, limb);
        Transformable made{rootMover(limb, root), limb.part.isChain() ? chainTurner(stage_, creature_, limb_)
                                                                      : subject_.turner("angle", root.side)};
        if (limb.part.role == Role::Jaw && limb.part.openAngle != 0 && stage_.session.document.isAnimating())
            made.turn = jawTurner(stage_, creature_, limb_);
        if (limb.part.isChain())
            made.scale = subject_.scaler({"spacing", "width"});
        else if (limb.part.isLeg())
            made.scale = subject_.scaler({"length", "width"});
        else if (const auto* figure = limb.part.find<Figure>())
            made.scale = figureScaler(*figure);
        return made;
    }

    std::vector<Handle> make() {
        if (limb_ < 0) {
            if (stage_.session.document.isAnimating())
                handles_ = bodyHandles(stage_, creature_);
            if (body_.head.showHead || !body_.head.hasRole(Role::Spine))
                addFigure(body_.head, pose_.head);
            return handles_;
        }
        const Limb& limb = body_.limbs[limb_];
        if (limb.part.isChain())
            handles_ = chainHandles(stage_, creature_, limb_);
        else if (limb.part.isLeg() && stage_.session.document.isAnimating())
            handles_.push_back(footHandle(stage_, creature_, limb_));
        else if (limb.part.isLeg())
            addFoot(limb);
        else if (const auto* figure = limb.part.find<Figure>())
            addFigure(*figure, pose_.anchors[limb_]);
        if (limb.part.hasPoints())
            addWidths(limb, limb_);
        if (const std::optional<Handle> cut = cutHandle(stage_, creature_, limb_))
            handles_.push_back(*cut);
        return handles_;
    }

private:
    /// Whether the take on stage decides where the head is, and not its home.
    bool isAwayFromHome() const {
        const Take* take = stage_.session.playback.shownTake();
        return take && (stage_.session.document.isAnimating() || withId(take->tracks, id_));
    }

    Handle headMover() const {
        const Vec2 head = pose_.inWorld(pose_.head.position);
        if (isAwayFromHome())
            return subject_.pathOffset(head);
        return {Handle::Move, head, tr("Move its home"),
                [dragged = subject_, head, home = subject_.pair("x", "y")](const Vec2& world, bool snap) {
                    const Vec2 moved = tidyPosition(home + world - head, snap);
                    return dragged.set({{"x", moved.x()}, {"y", moved.y()}});
                }};
    }

    std::function<Change(double degrees, bool snap)> headTurner() const {
        if (isAwayFromHome() || body_.head.facing == Facing::Flip)
            return subject_.turner("shiftAngle", pose_.head.side);
        return [dragged = subject_, heading = subject_.number("heading")](double degrees, bool snap) {
            return dragged.set({{"heading", tidyAngle(shortestTurn(0, heading + degrees), snap)}});
        };
    }

    std::function<Change(double factor)> figureScaler(const Figure& figure) const {
        return [&stage = stage_, id = id_, figure, size = subject_.pair("length", "width")](double factor) {
            return resizedFigure(stage, id, figure, size, Vec2::Constant(factor), false);
        };
    }

    bool isRootedOnPoints() const {
        const int parent = limb_ < 0 ? -1 : body_.limbs[limb_].copy.parent;
        return parent >= 0 && body_.limbs[parent].part.hasPoints();
    }

    Handle offsetMover(const Anchor& root) const {
        const Vec2 position = pose_.inWorld(root.position);
        return {Handle::Move, position, tr("Move the root"), subject_.mover("offsetX", "offsetY", position, root)};
    }

    Handle rootMover(const Limb& limb, const Anchor& root) const {
        // A take cannot key the side of its parent that a part is on.
        if (!isRootedOnPoints() || stage_.session.document.isAnimating())
            return offsetMover(root);
        const Vec2 position = pose_.inWorld(root.position);
        const Vec2 offset = position - pose_.inWorld(parentAnchor(body_, pose_, limb).position);
        return {Handle::Move, position, tr("Slide the root along its parent"),
                [dragged = subject_, creature = creature_, parent = limb.copy.parent, flipped = limb.part.flipped,
                 offset, shift = subject_.number("along") - limb.part.along](const Vec2& world, bool snap) {
                    const Vec2f wanted = (world - offset - creature.pose.origin).cast<float>();
                    const Part& chain = creature.body->limbs[parent].part;
                    const double along = nearestAlong(*creature.body, creature.pose, parent, wanted,
                                                      snap ? chain.pointCount() - 1 : 200);
                    const float toLeft = anchorAlong(*creature.body, creature.pose, parent, along).localOf(wanted).y();
                    const bool onEdge = std::abs(toLeft) > chain.as<Ribbon>().halfWidthAt(along) * 0.6;
                    const std::string side = onEdge ? ((toLeft > 0) != flipped ? "left" : "right") : "centre";
                    return dragged.set({{"along", rounded(along + shift, 4)}, {"side", side}});
                }};
    }

    void addFoot(const Limb& leg) {
        const Anchor root = rootAnchor(body_, pose_, leg);
        const Vec2 hip = pose_.inWorld(root.position);
        const double reach = leg.part.restLength() * leg.part.as<Leg>().footDistance * root.size;
        handles_.push_back(
            {Handle::Turn, hip + root.turn(direction(leg.part.angle).cast<float>()).cast<double>() * reach,
             tr("Set where the foot stands"),
             [dragged = subject_, root, hip, shown = leg.part.angle, angle = subject_.number("angle"),
              lengthPerUnit = subject_.number("length") / reach](const Vec2& world, bool snap) {
                 const Vec2 local = root.unturn((world - hip).cast<float>()).cast<double>();
                 return dragged.set({{"angle", tidyAngle(angle + shortestTurn(shown, degreesOf(local)), snap)},
                                     {"length", tidyLength(local.norm() * lengthPerUnit, snap)}});
             },
             hip});
    }

    void addWidths(const Limb& limb, int index) {
        if (stage_.session.document.isAnimating()) // a profile cannot be keyed
            return;
        const auto& ribbon = limb.part.as<Ribbon>();
        const Curve& profile = ribbon.widthCurve;
        for (int point = 0; point < countOf(profile.points) && ribbon.width > 0; ++point) {
            const Anchor rib = anchorAlong(body_, pose_, index, profile.points[point].at);
            const Vec2 centre = pose_.inWorld(rib.position);
            const Vec2 way = leftOf(rib.forward).cast<double>();
            // The handle is a little outside the edge, so that it stays clear of the root where the chain is thin.
            const double gap = 10 / stage_.camera.pixelsPerUnit;
            handles_.push_back({Handle::Small, centre + way * (ribbon.halfWidthAt(profile.points[point].at) + gap),
                                tr("Set the width here"),
                                [dragged = subject_, profile, point, centre, way, gap,
                                 width = ribbon.width](const Vec2& world, bool snap) {
                                    Curve changed = profile;
                                    changed.points[point].value = std::clamp(
                                        rounded(tidyLength(2 * ((world - centre).dot(way) - gap), snap) / width, 3),
                                        0.0, 100.0);
                                    return dragged.set({{"widthCurve", changed}});
                                },
                                centre});
        }
    }

    void addFigure(const Figure& figure, const Anchor& anchor) {
        const PlacedFigure placed{figure, anchor, pose_.origin};
        std::ranges::copy(figureHandles(stage_, id_, placed), std::back_inserter(handles_));
        if (!stage_.session.document.isAnimating())
            handles_.push_back(pivotHandle(
                id_, placed, limb_ < 0 ? headMover() : offsetMover(rootAnchor(body_, pose_, body_.limbs[limb_]))));
    }

    const Stage& stage_;
    const Body& body_;
    const Pose& pose_;
    const PosedCreature& creature_;
    DraggedObject subject_;
    Id id_;
    int limb_; ///< -1 for the head
    std::vector<Handle> handles_;
};

/// What can be edited on stage for an id: a prop, or the creature whose head or part it is.
struct Editable {
    Id id;
    const Prop* prop = nullptr;
    const PosedCreature* creature = nullptr;
};

Editable editableOf(const Stage& stage, Id id) {
    const Project& project = stage.session.project();
    if (const Control* control = withId(project.rig.controls, id))
        id = control->target;
    if (const Take* take = stage.session.playback.shownTake(); (take && take->lockedRig) || !exists(project, id))
        return {id};
    const PosedCreature* creature = stage.creatureHolding(id);
    // The frame may be older than a recutting of the picture, which can turn a chain into a leg.
    if (const int limb = creature ? stage.limbOf(*creature, id) : -1;
        limb >= 0 && creature->body->limbs[limb].part.kind() != partOf(project.rig, id)->kind())
        return {id};
    return {id, withId(stage.frame.props, id), creature};
}

} // namespace

std::optional<Transformable> transformableOf(const Stage& stage, Id id) {
    const auto [edited, prop, creature] = editableOf(stage, id);
    if (prop)
        return transformableProp(stage, *prop);
    return creature ? std::optional(CreatureHandles(stage, *creature, edited).transformable()) : std::nullopt;
}

std::vector<Handle> rigHandles(const Stage& stage, Id id) {
    const auto [edited, prop, creature] = editableOf(stage, id);
    if (prop)
        return propHandles(stage, *prop);
    return creature ? CreatureHandles(stage, *creature, edited).make() : std::vector<Handle>();
}

} // namespace tendril
