#include "runtime/solver/walk/legs.h"

#include "runtime/solver/walk/footing.h"
#include "runtime/solver/walk/gait.h"
#include "runtime/solver/walk/leg_room.h"

#include <utility>

namespace tendril::runtime {
namespace {

/// How quickly a foot's guess at the body's velocity follows it, per second.
constexpr float guessRate = 14;

class LegMover {
public:
    LegMover(const Step& step, int index)
        : step_(step), leg_(step.rig->legs[index]), part_(step.rig->partOf(leg_.limb)),
          tuning_(step.parameters.tuningOf(leg_.limb)), creature_(step.state.creatures[part_.creature]),
          gait_(step.parameters[step.rig->creatures[part_.creature].gait]), foot_(step.state.feet[index]),
          points_(step.pointsOf(leg_.limb)), hip_(mountOf(step, leg_.limb)),
          stanceShare_(gait_.stanceShareAt(creature_.effort.running)), length_(tuning_.length), place_(points_[2]) {
        home_ = hip_.position + hip_.forward * length_ * static_cast<float>(step.parameters[part_.leg].footDistance);
        if (walker().legView == LegView::Above)
            return;
        foothold_ = holdNear(home_, hip_.position);
        grounded_ = foothold_.has_value();
        home_ = grounded_ ? foothold_->place : home_;
    }

    void move() {
        step_.resting ? rest() : walk();
        step_.state.anchors[leg_.limb] = hip_;
        points_.set(0, hip_.position);
        points_.set(2, bones().reachable(hip_.position, place_, hip_.forward));
        if (step_.rig->limbs[leg_.limb].isRead != 0 || keepsClear())
            bones().bend(points_);
    }

private:
    const Creature& walker() const { return step_.rig->creatures[part_.creature]; }
    bool keepsClear() const { return walker().keepsLegsClear != 0; }

    LegRoom room() const {
        const Vec2f parentsLeft = hip_.turn({tuning_.turn.y, tuning_.turn.x});
        return {step_, leg_, bones(), hip_.position, tuning_.turn.y < 0 ? -parentsLeft : parentsLeft};
    }

    TwoBones bones() const {
        return TwoBones::ofLeg(length_, step_.parameters[part_.leg].knee, part_.kneeSide, hip_.side);
    }

    std::optional<Foothold> holdNear(const Vec2f& wanted, const Vec2f& hip) const {
        return footholdNear(step_, creature_.origin, wanted, {hip, 0.97F * length_, tuning_.tipRadius});
    }

    /// How what is on the foot lies as it lands: flat on the ground, or from above along the shin at rest.
    Vec2f toesAtRest() const {
        if (foothold_)
            return foothold_->outward;
        return (hip_.position + bones().knee(home_ - hip_.position) - home_).unitOr(-hip_.forward);
    }

    void rest() {
        foot_ = {.steps = std::floor(foot_.steps),
                 .liftedFrom = home_,
                 .home = home_,
                 .landing = home_,
                 .toes = toesAtRest()};
        place_ = home_;
        if (!grounded_)
            dangle();
    }

    void walk() {
        const Vec2f lastHome = std::exchange(foot_.home, home_) - creature_.moved;
        foot_.liftedFrom -= creature_.moved;
        foot_.landing -= creature_.moved;
        if (creature_.isCut == 0) // a cut has no velocity
            foot_.homeVelocity =
                mix(foot_.homeVelocity, (home_ - lastHome) / static_cast<float>(step_.seconds), easing());
        if (isWithin(foot_.homeVelocity, 1e-6F))
            foot_.homeVelocity = {};
        if (!grounded_)
            dangle();
        else if (foot_.turnsLeft == 0 && creature_.effort.limp < 0.5)
            stand();
        if (grounded_ && foot_.turnsLeft > 0)
            swing();
    }

    float easing() const { return std::min(guessRate * static_cast<float>(step_.seconds), 1.0F); }

    /// Any nearer, and the knee would whip round the hip.
    float nearest() const {
        return length_ * (static_cast<float>(std::abs(2 * step_.parameters[part_.leg].knee - 1)) * 0.9F + 0.15F);
    }

    /// From above, draws a place toward the hip until the leg has a little to spare.
    Vec2f withinReach(const Vec2f& point) const {
        const Vec2f out = point - hip_.position;
        const float square = 0.96F * length_ * length_;
        return out.dot(out) > square ? hip_.position + out * std::sqrt(square / out.dot(out)) : point;
    }

    /// 0 as it should land.
    double cycleShare() const {
        const double turns = cycleOf(step_, part_.creature, leg_);
        return turns - std::floor(turns);
    }

    void dangle() {
        place_ = mix(place_, home_, easing());
        foot_ = {std::floor(foot_.steps) + 1e-3,
                 0,
                 (1 - stanceShare_) / 2,
                 place_,
                 home_,
                 foot_.homeVelocity,
                 home_,
                 mix(foot_.toes, toesAtRest(), easing()).unitOr(foot_.toes)};
    }

    void stand() {
        if (foothold_)
            rideOnGround();
        const double swingShare = 1 - stanceShare_;
        const double untilLanding = 1 - cycleShare();
        const Vec2f toFoot = place_ - hip_.position;
        const bool isDue = untilLanding <= swingShare && untilLanding > swingShare / 2 &&
                           !isWithin(place_ - home_, length_ * settledShare / 2);
        const bool isStrained = !isWithin(toFoot, 0.998F * length_) || isWithin(toFoot, nearest()) ||
                                toFoot.dot(hip_.forward) < -0.1F * length_ ||
                                (keepsClear() && !isDue && room().isCramped(place_, home_));
        if (!isDue && !isStrained)
            return;
        // A step out of turn that would end just before the proper one is stretched to take its place.
        const bool joinsGait = untilLanding > swingShare / 2 && untilLanding < swingShare + stanceShare_ * 0.45;
        foot_.turnsLeft = (joinsGait ? untilLanding : swingShare * 0.75) + creature_.strideTurns;
        foot_.swung = 0;
        foot_.liftedFrom = foot_.landing = place_;
    }

    /// It goes along with what it stands on. Where that has gone or been covered, it does not slide to anything else.
    void rideOnGround() {
        const LegReach any{place_ + foothold_->up * (length_ / 2), 2 * length_, tuning_.tipRadius};
        const auto under = footholdNear(step_, creature_.origin, place_, any);
        if (!under)
            return;
        const Vec2f carried = place_ + under->moved;
        const auto now = carried == place_ ? under : footholdNear(step_, creature_.origin, carried, any);
        place_ = now && isWithin(now->place - carried, length_ / 4) ? now->place : place_;
    }

    /// Where to land, so that the hip passes over the foot half-way through its stance.
    Vec2f landing() const {
        const double landsAt = cycleShare() + foot_.turnsLeft;
        const double untilLift = stanceShare_ - (landsAt - std::floor(landsAt + 1 - stanceShare_));
        const auto longest = static_cast<float>(1.3 * gait_.strideAt(creature_.effort.running));
        Vec2f perTurn = foot_.homeVelocity * static_cast<float>(step_.seconds / std::max(creature_.strideTurns, 1e-9));
        if (!isWithin(perTurn, longest))
            perTurn = perTurn * (longest / perTurn.length());
        const Vec2f ahead = perTurn * static_cast<float>(std::min(untilLift, stanceShare_) / 2);
        const Vec2f travel = perTurn * static_cast<float>(foot_.turnsLeft);
        if (!foothold_)
            return withinReach(home_ + ahead) + travel;
        // Late in its swing, it keeps to the ledge that it has chosen.
        const Vec2f wanted = foot_.swung > 0.6 ? foot_.landing : home_ + ahead + travel;
        return holdNear(wanted, hip_.position + travel).value_or(*foothold_).place;
    }

    /// Over a ground, the foot is at the higher of its two ledges for most of the way, so that it clears the corner.
    Vec2f overGround(float lastShare, float share) {
        foot_.landing = landing();
        // `liftedFrom` goes along with it, so that it never jumps where it changes its mind.
        const Vec2f& up = foothold_->up;
        const Vec2f left = foot_.landing - foot_.liftedFrom;
        const float rise = left.dot(up);
        const auto cube = [](float value) { return value * value * value; };
        const float kept = (1 - share) / std::max(1 - lastShare, 1e-6F);
        const float keptHeight = rise > 0 ? cube(kept) : (1 - cube(share)) / std::max(1 - cube(lastShare), 1e-6F);
        return foot_.liftedFrom = foot_.landing - ((left - up * rise) * kept + up * (rise * keptHeight));
    }

    void swing() {
        const double turns = std::min(std::max(creature_.strideTurns, 1e-4), foot_.turnsLeft);
        const double lastShare = smoothStep(foot_.swung);
        foot_.swung += (1 - foot_.swung) * turns / foot_.turnsLeft;
        if (walker().plantsToes != 0)
            foot_.toes = mix(foot_.toes, toesAtRest(), static_cast<float>(turns / foot_.turnsLeft)).unitOr(foot_.toes);
        foot_.turnsLeft -= turns;
        const bool lands = foot_.turnsLeft < 1e-6;
        const double share = smoothStep(foot_.swung);
        foot_.turnsLeft = lands ? 0 : foot_.turnsLeft;
        foot_.steps = std::floor(foot_.steps) + (lands ? 1 : clamped(share, 1e-3, 1 - 1e-3));
        place_ = foothold_ ? overGround(static_cast<float>(lastShare), static_cast<float>(share))
                           : mix(foot_.liftedFrom, landing(), static_cast<float>(share));
        const float height =
            lands ? 0 : static_cast<float>(gait_.stepHeight) * sine(static_cast<float>(foot_.swung / 2));
        place_ += foothold_ ? foothold_->up * height : hip_.forward * (-height / 2);
        if (keepsClear())
            place_ = room().cleared(place_, home_);
        const Vec2f toFoot = place_ - hip_.position;
        if (isWithin(toFoot, 1.05F * nearest()) || !isWithin(toFoot, 0.99F * length_))
            place_ = hip_.position +
                     toFoot.unitOr(hip_.forward) * clamped(toFoot.length(), 1.05F * nearest(), 0.99F * length_);
    }

    const Step& step_;
    const Leg& leg_;
    const Part& part_;
    const LimbTuning& tuning_;
    const CreatureState& creature_;
    const GaitParameters& gait_;
    FootState& foot_;
    Points points_;
    Anchor hip_; ///< facing the way that the leg stands
    double stanceShare_;
    float length_;
    Vec2f place_;
    Vec2f home_;
    std::optional<Foothold> foothold_; ///< at its home; from above it needs none
    bool grounded_ = true;
};

} // namespace

TwoBones bonesOf(const Instance& instance, int limb) {
    const Part& part = instance.rig->partOf(limb);
    return TwoBones::ofLeg(instance.parameters.tuningOf(limb).length, instance.parameters[part.leg].knee, part.kneeSide,
                           instance.state.anchors[limb].side);
}

[[gnu::flatten]] void moveLeg(const Step& step, int leg) {
    LegMover(step, leg).move();
}

} // namespace tendril::runtime
