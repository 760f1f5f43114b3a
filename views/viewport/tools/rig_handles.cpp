#include "motion/tick.h"
#include "project/objects.h"
#include "rig/value_text.h"
#include "skin/figure.h"
#include "views/viewport/tools/handles.h"

#include <QCoreApplication>

namespace tendril {
namespace {

double tidyAngle(double degrees, bool snap) {
    return snap ? std::round(degrees / 15) * 15 : rounded(degrees, 1);
}

/// An object's values as they are when a drag begins, and the way to change them.
class Subject {
public:
    Subject(const Stage& stage, Id id) : session_(&stage.session), id_(id) {}

    double number(const char* key) const { return std::get<double>(session_->keying.value(id_, key)); }
    Vec2 pair(const char* xKey, const char* yKey) const { return {number(xKey), number(yKey)}; }

    Change set(const std::vector<std::pair<const char*, Value>>& values) const {
        std::vector<Assignment> assignments;
        for (const auto& [key, value] : values)
            if (const PropertyInfo* property = findProperty(session_->project(), id_, key))
                assignments.push_back({id_, key, property->withinRange(value)});
        return session_->keying.assign(assignments);
    }

    /// Moves a pair of properties as far as the drag goes from `grabbed`, measured in `frame`.
    Drag mover(const char* xKey, const char* yKey, const Vec2& grabbed, const Anchor& frame = {}) const {
        return [*this, xKey, yKey, grabbed, frame, start = pair(xKey, yKey)](const Vec2& world, bool snap) {
            const Vec2 moved = tidyPosition(start + frame.unturn((world - grabbed).cast<float>()).cast<double>(), snap);
            return set({{xKey, moved.x()}, {yKey, moved.y()}});
        };
    }

private:
    Session* session_;
    Id id_;
};

/// The handles of one creature's head or parts. Those of a part sit on one of its copies, so that a drag is measured
/// against that copy and applied to the part.
class CreatureHandles {
    Q_DECLARE_TR_FUNCTIONS(CreatureHandles)

public:
    CreatureHandles(const Stage& stage, const PosedCreature& creature, Id id)
        : stage_(stage), body_(*creature.body), pose_(creature.pose), creature_(creature), subject_(stage, id),
          id_(id) {}

    std::vector<Handle> make() {
        const int index = stage_.limbOf(creature_, id_);
        if (index < 0) {
            addHeadMover();
            addFigure(body_.head, pose_.head);
            return handles_;
        }
        const Limb& limb = body_.limbs[index];
        const Anchor root = rootAnchor(body_, pose_, limb);
        addRoot(limb, root);
        if (limb.part.isChain()) {
            addDirection(limb, root);
            addWidths(limb, index);
        } else if (limb.part.isLeg()) {
            addFoot(limb, root);
            addWidths(limb, index);
        } else {
            addTurn(limb, root, std::abs(fromFigureBox(limb.part, {0.5, 0}).x()) + 28 / stage_.camera.pixelsPerUnit,
                    false);
            if (!limb.part.isSocket())
                addFigure(limb.part, pose_.anchors[index]);
        }
        return handles_;
    }

private:
    void addHeadMover() {
        const Take* take = stage_.session.playback.shownTake();
        const Vec2 head = pose_.inWorld(pose_.head.position);
        if (take && withId(take->tracks, id_))
            handles_.push_back({Handle::Move, head, tr("Offset the path"), subject_.mover("shiftX", "shiftY", head)});
        else
            handles_.push_back(
                {Handle::Move, head, tr("Move its home"), [subject = subject_](const Vec2& world, bool snap) {
                     const Vec2 home = tidyPosition(world - subject.pair("shiftX", "shiftY"), snap);
                     return subject.set({{"x", home.x()}, {"y", home.y()}});
                 }});
    }

    void addRoot(const Limb& limb, const Anchor& root) {
        const Vec2 position = pose_.inWorld(root.position);
        if (limb.copy.parent < 0 || !body_.limbs[limb.copy.parent].part.hasPoints()) {
            handles_.push_back(
                {Handle::Move, position, tr("Move the root"), subject_.mover("offsetX", "offsetY", position, root)});
            return;
        }
        const Vec2 offset = position - pose_.inWorld(parentAnchor(body_, pose_, limb).position);
        handles_.push_back(
            {Handle::Move, position, tr("Slide the root along its parent"),
             [subject = subject_, creature = creature_, parent = limb.copy.parent, flipped = limb.part.flipped, offset,
              shift = subject_.number("along") - limb.part.along](const Vec2& world, bool snap) {
                 const Vec2f wanted = (world - offset - creature.pose.origin).cast<float>();
                 const Part& chain = creature.body->limbs[parent].part;
                 const double along =
                     nearestAlong(*creature.body, creature.pose, parent, wanted, snap ? chain.pointCount() - 1 : 200);
                 const float toLeft = anchorAlong(*creature.body, creature.pose, parent, along).localOf(wanted).y();
                 const bool onEdge = std::abs(toLeft) > chain.halfWidthAt(along) * 0.6;
                 const std::string side = onEdge ? ((toLeft > 0) != flipped ? "left" : "right") : "centre";
                 return subject.set({{"along", rounded(along + shift, 4)}, {"side", side}});
             }});
    }

    void addTurn(const Limb& limb, const Anchor& root, double reach, bool setsLength) {
        const Vec2 from = pose_.inWorld(root.position);
        const double shownAngle = limb.part.angle;
        handles_.push_back(
            {Handle::Turn, from + root.turn(direction(shownAngle).cast<float>()).cast<double>() * reach,
             setsLength ? tr("Set direction and length") : tr("Turn it"),
             [subject = subject_, root, from, shownAngle, setsLength, angle = subject_.number("angle"),
              spacingPerUnit = spacingPerUnit(limb)](const Vec2& world, bool snap) {
                 const Vec2 local = root.unturn((world - from).cast<float>()).cast<double>();
                 const double turnedTo = tidyAngle(angle + shortestTurn(shownAngle, degreesOf(local)), snap);
                 if (!setsLength)
                     return subject.set({{"angle", turnedTo}});
                 return subject.set(
                     {{"angle", turnedTo}, {"spacing", rounded(tidyLength(local.norm(), snap) * spacingPerUnit, 4)}});
             },
             from});
    }

    /// The part's spacing for each unit of this copy's length.
    double spacingPerUnit(const Limb& limb) const {
        const bool measurable = limb.part.isChain() && limb.part.spacing > 0;
        return (measurable ? subject_.number("spacing") / limb.part.spacing : 1) / (limb.part.points - 1);
    }

    void addDirection(const Limb& limb, const Anchor& root) {
        addTurn(limb, root, std::max(limb.part.restLength(), 24 / stage_.camera.pixelsPerUnit), true);
    }

    void addFoot(const Limb& leg, const Anchor& root) {
        const Vec2 hip = pose_.inWorld(root.position);
        const double reach = leg.part.length * leg.part.footDistance;
        handles_.push_back(
            {Handle::Turn, hip + root.turn(direction(leg.part.angle).cast<float>()).cast<double>() * reach,
             tr("Set where the foot stands"),
             [subject = subject_, root, hip, shownAngle = leg.part.angle, angle = subject_.number("angle"),
              perUnit = subject_.number("length") / reach](const Vec2& world, bool snap) {
                 const Vec2 local = root.unturn((world - hip).cast<float>()).cast<double>();
                 return subject.set({{"angle", tidyAngle(angle + shortestTurn(shownAngle, degreesOf(local)), snap)},
                                     {"length", tidyLength(local.norm() * perUnit, snap)}});
             },
             hip});
    }

    void addWidths(const Limb& limb, int index) {
        const Curve& profile = limb.part.widthCurve;
        for (int point = 0; point < countOf(profile.points) && limb.part.width > 0; ++point) {
            const Anchor rib = anchorAlong(body_, pose_, index, profile.points[point].at);
            const Vec2 centre = pose_.inWorld(rib.position);
            const Vec2 way = leftOf(rib.forward).cast<double>();
            // A little outside the edge, so that it can be told from the root where the chain is thin.
            const double gap = 10 / stage_.camera.pixelsPerUnit;
            handles_.push_back({Handle::Small, centre + way * (limb.part.halfWidthAt(profile.points[point].at) + gap),
                                tr("Set the width here"),
                                [subject = subject_, profile, point, centre, way, gap,
                                 width = limb.part.width](const Vec2& world, bool snap) {
                                    Curve changed = profile;
                                    changed.points[point].value = std::clamp(
                                        rounded(tidyLength(2 * ((world - centre).dot(way) - gap), snap) / width, 3),
                                        0.0, 100.0);
                                    return subject.set({{"widthCurve", changed}});
                                },
                                centre});
        }
    }

    void addFigure(const Piece& figure, const Anchor& anchor) {
        const Vec2 size(figure.length, figure.width);
        const Vec2 pivot(figure.pivotX, figure.pivotY);
        const auto inWorld = [&](const Vec2& inBox) {
            return pose_.inWorld(anchor.place(fromFigureBox(figure, inBox)));
        };
        const auto inBox = [anchor, origin = pose_.origin, size, pivot](const Vec2& world) -> Vec2 {
            return anchor.localOf((world - origin).cast<float>()).cast<double>().cwiseQuotient(size.cwiseMax(1e-6)) +
                   pivot;
        };
        // The front left corner, unless the pivot is too near it to measure a drag by.
        const Vec2 corner(pivot.x() > 0.35 ? -0.5 : 0.5, pivot.y() > 0.35 ? -0.5 : 0.5);
        handles_.push_back({Handle::Size, inWorld(corner), tr("Resize it"),
                            [subject = subject_, inBox, corner, pivot, start = subject_.pair("length", "width"),
                             keepsShape = static_cast<bool>(figure.image)](const Vec2& world, bool snap) {
                                Vec2 factor = (inBox(world) - pivot).cwiseQuotient(corner - pivot).cwiseMax(0.01);
                                if (keepsShape)
                                    factor.setConstant(factor.mean());
                                const Vec2 resized = tidyPosition(start.cwiseProduct(factor), snap && !keepsShape);
                                return subject.set({{"length", resized.x()}, {"width", resized.y()}});
                            }});
        const Vec2 grip(-corner.x(), 0);
        handles_.push_back({Handle::Pivot, inWorld(grip), tr("Slide the picture over its pivot"),
                            [subject = subject_, inBox, grip, pivot](const Vec2& world, bool snap) {
                                const Vec2 moved = tidyPosition(pivot + grip - inBox(world), snap);
                                return subject.set({{"pivotX", moved.x()}, {"pivotY", moved.y()}});
                            }});
        const bool hasRoom = size.maxCoeff() * stage_.camera.pixelsPerUnit > 70; // or they would bury the other handles
        if (figure.image || figure.shape != FigureShape::Polygon || !hasRoom)
            return;
        const Polygon& polygon = figure.polygon;
        const auto cornerMover = [&](const Polygon& corners, int index) -> Drag {
            return [subject = subject_, inBox, corners, index](const Vec2& world, bool snap) {
                Polygon changed = corners;
                changed[index] = tidyPosition(inBox(world), snap).cwiseMax(-0.5).cwiseMin(0.5);
                return subject.set({{"polygon", changed}});
            };
        };
        for (int index = 0; index < countOf(polygon); ++index) {
            Polygon grown = polygon;
            grown.insert(grown.begin() + index + 1, (polygon[index] + polygon[(index + 1) % polygon.size()]) / 2);
            handles_.push_back(
                {Handle::PathKey, inWorld(polygon[index]), tr("Move the corner"), cornerMover(polygon, index)});
            Polygon shrunk = polygon;
            shrunk.erase(shrunk.begin() + index);
            if (shrunk.size() >= 3)
                handles_.back().removal = subject_.set({{"polygon", shrunk}});
            handles_.push_back(
                {Handle::Small, inWorld(grown[index + 1]), tr("Add a corner"), cornerMover(grown, index + 1)});
        }
    }

    const Stage& stage_;
    const Body& body_;
    const Pose& pose_;
    const PosedCreature& creature_;
    Subject subject_;
    Id id_;
    std::vector<Handle> handles_;
};

Handle propMover(const Stage& stage, const Prop& prop) {
    const Subject subject(stage, prop.id);
    const Take* take = stage.session.playback.shownTake();
    if (take && withId(take->tracks, prop.id))
        return {Handle::Move, prop.position(), QObject::tr("Offset the path"),
                subject.mover("shiftX", "shiftY", prop.position())};
    Anchor parent;
    if (const PosedCreature* creature = stage.creatureHolding(prop.parent)) {
        const Site site = siteOf(*creature->body, creature->pose, stage.limbOf(*creature, prop.parent));
        parent = {Vec2f::Zero(), site.forward.cast<float>(), Vec2f::Ones(), static_cast<float>(site.side)};
    } else if (const Prop* carrier = withId(stage.frame.props, prop.parent)) {
        parent.forward = direction(carrier->angle).cast<float>();
    }
    return {Handle::Move, prop.position(), QObject::tr("Move the prop"),
            subject.mover("x", "y", prop.position(), parent)};
}

std::vector<Handle> propHandles(const Stage& stage, const Prop& prop) {
    const Subject subject(stage, prop.id);
    const Vec2 centre = prop.position();
    const Vec2 axis = direction(prop.angle);
    const bool isFloor = prop.shape == PropShape::Floor;
    std::vector<Handle> handles{propMover(stage, prop)};
    if (prop.isTarget())
        return handles;
    if (!isFloor)
        handles.push_back({Handle::Size, centre + leftOf(axis) * prop.radius, QObject::tr("Set the radius"),
                           [subject, centre](const Vec2& world, bool snap) {
                               return subject.set({{"radius", tidyLength((world - centre).norm(), snap)}});
                           }});
    if (prop.shape != PropShape::Circle)
        handles.push_back({Handle::Turn, centre + axis * (isFloor ? 2 : prop.length / 2), QObject::tr("Turn the prop"),
                           [subject, centre, isFloor, length = prop.length](const Vec2& world, bool snap) {
                               return subject.set(
                                   {{"angle", tidyAngle(degreesOf(world - centre), snap)},
                                    {"length", isFloor ? length : tidyLength(2 * (world - centre).norm(), snap)}});
                           },
                           centre});
    return handles;
}

} // namespace

double tidyLength(double length, bool snap) {
    return rounded(length, snap ? 1 : 3);
}

Vec2 tidyPosition(const Vec2& position, bool snap) {
    return {tidyLength(position.x(), snap), tidyLength(position.y(), snap)};
}

std::vector<Handle> rigHandles(const Stage& stage, Id id) {
    const Take* take = stage.session.playback.shownTake();
    if ((take && take->lockedRig) || !exists(stage.session.project(), id))
        return {};
    if (const Control* control = withId(stage.session.project().rig.controls, id))
        id = control->target;
    if (const Prop* prop = withId(stage.frame.props, id))
        return propHandles(stage, *prop);
    const PosedCreature* creature = stage.creatureHolding(id);
    return creature ? CreatureHandles(stage, *creature, id).make() : std::vector<Handle>();
}

} // namespace tendril
