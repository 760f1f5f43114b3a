#include "rigging/role_motion.h"

#include "base/numbers.h"
#include "rigging/natural_motion.h"

namespace tendril {
namespace {

constexpr double walkingRate = 1.5; // cycles a second
constexpr double runningRate = 2.5;
constexpr double beatRate = 2.5;
constexpr double hoveringTempo = 0.8;
constexpr double racingTempo = 1.6;
constexpr double paintedLegStretch = 0.35;

/// 1 where a part's angles turn it counter-clockwise in its picture, or -1.
double turnOf(const Part& part) {
    return part.as<Appearance>().painting.skin->mirrored ? -1 : 1;
}

/// The unit vector from the cut-out's root to its tip, with y up.
Vec2 wayOf(const CutOut& cutOut) {
    const Vec2 chord = (cutOut.spine.back() - cutOut.spine.front()).normalized();
    return {chord.x(), -chord.y()};
}

/// How far the paint at the bottom of a leg reaches to either side of its foot, in pixels.
double toeLengthOf(const CutOut& leg) {
    const Vec2 foot = leg.spine.back() - Vec2(leg.corner.x(), leg.corner.y());
    double longest = 1;
    for (int row = std::max(static_cast<int>(foot.y()), 0); row < leg.pixels.height(); ++row)
        for (int column = 0; column < leg.pixels.width(); ++column)
            if (qAlpha(leg.pixels.pixel(column, row)) > 127)
                longest = std::max(longest, std::abs(column + 0.5 - foot.x()) - leg.radii[1]);
    return longest;
}

/// The longest sweep of a planted foot under its hip that every leg allows.
double longestSweepOf(const Creature& creature, const Anatomy& anatomy) {
    double least = std::numeric_limits<double>::infinity();
    for (int index = 1; index < countOf(anatomy.cutOuts); ++index) {
        if (const Leg* leg = creature.parts[index - 1].find<Leg>()) {
            const Vec2 rest = wayOf(anatomy.cutOuts[index]) * leg->length * leg->footDistance;
            const double reach = leg->length * (1 + paintedLegStretch);
            least = std::min(least, 2 * (std::sqrt(reach * reach - rest.y() * rest.y()) - std::abs(rest.x())));
            // A painted foot turns with its shin, so a long one would tip far into the ground.
            constexpr double deepestToe = 0.13; // as a share of the leg's length
            const double toe = toeLengthOf(anatomy.cutOuts[index]) / anatomy.pixelsPerUnit;
            least = std::min(least, leg->length * std::max(2 * deepestToe * leg->length / toe, 0.45));
        }
    }
    return 0.85 * least;
}

/// The smallest horizontal gap between any two feet, in units.
double narrowestGapOf(const Anatomy& anatomy) {
    double least = std::numeric_limits<double>::infinity();
    for (const CutOut& one : anatomy.cutOuts)
        for (const CutOut& other : anatomy.cutOuts)
            if (&one < &other && one.kind == PartKind::Leg && other.kind == PartKind::Leg)
                least = std::min(least, std::abs(one.spine.back().x() - other.spine.back().x()) - one.radii[1] -
                                            other.radii[1]);
    return least / anatomy.pixelsPerUnit;
}

void setStrides(Creature& creature, double walking, double running, double runRate) {
    creature.stride = std::max(rounded(walking, 4), 0.01);
    creature.runStride = std::max(rounded(running, 4), 0.01);
    creature.speed = rounded(creature.stride * walkingRate, 6);
    creature.runMultiplier = rounded(creature.runStride * runRate / creature.speed, 6);
    creature.acceleration = rounded(6 * creature.speed, 2);
}

void tuneLegs(Creature& creature, const Anatomy& anatomy) {
    const double leg = creature.legLength();
    const double pixel = anatomy.artPixel.side / anatomy.pixelsPerUnit;
    const auto legs = std::ranges::count_if(creature.parts, &Part::isLeg);
    const bool marches = anatomy.view == Viewpoint::Front; // takes short steps, or its legs would cross
    const bool gallops = anatomy.plan == BodyPlan::Quadruped && !marches;
    creature.gait = legs > 4 ? Gait::Tripod : (legs > 2 ? Gait::Trot : Gait::Walk);
    creature.runGait = gallops ? Gait::Gallop : (anatomy.plan == BodyPlan::Crawler ? creature.gait : Gait::Run);
    creature.stanceShare = 0.55;
    creature.legStretch = paintedLegStretch;
    // A step of less than two pixels would not show.
    const double sweep =
        std::max(std::min(marches ? std::clamp(narrowestGapOf(anatomy), 0.15 * leg, 0.37 * leg) : 0.7 * leg,
                          longestSweepOf(creature, anatomy)),
                 std::min(2.2 * pixel, leg));
    setStrides(creature, sweep / 0.55, sweep / creature.footwork(true).stanceShare, gallops ? 2 : runningRate);
    creature.stepHeight =
        rounded(std::max(std::clamp(2.2 * pixel, (marches ? 0.43 : 0.3) * leg, 0.5 * leg), 1.3 * pixel), 4);
    creature.spineSway = rounded(std::min(std::max(0.012 * anatomy.size(), 0.6 * pixel), 0.1 * leg), 4);
    creature.rock = isCoarse(anatomy) ? 0 : 1.2;
    creature.bounce = marches || isCoarse(anatomy) ? 0.4 : 0.8;
    creature.toeAngle = marches ? 0 : creature.toeAngle;
    creature.armSwing = marches ? 7 : 14;
}

void tuneWing(Part& part, const Anatomy& anatomy, const CutOut& cutOut) {
    constexpr double lowestTop = 40; // degrees above level
    auto& chain = part.as<Chain>();
    const Vec2 way = wayOf(cutOut);
    chain.motion = Motion::Rigid;
    chain.flapRate = beatRate;
    chain.flapDownstroke = 0.45;
    chain.flapLag = 0.08;
    chain.restStrength = 0.8;
    chain.restTempo = hoveringTempo;
    chain.runTempo = racingTempo;
    if (anatomy.view == Viewpoint::Top) { // the stroke is toward the viewer, so the wing mostly shortens
        chain.flapAngle = (cross(direction(anatomy.front), way) > 0 ? -16 : 16) * turnOf(part);
        chain.flapShorten = 0.55;
        return;
    }
    // A wing that points straight up beats away from its pair, or else backward. A raised wing is taken as painted at
    // the top of its stroke.
    double back = anatomy.view == Viewpoint::Side ? 0.25 * direction(anatomy.front).x() : 0;
    for (const CutOut& other : anatomy.cutOuts)
        if (const double apart = other.spine.front().x() - cutOut.spine.front().x();
            other.role == Role::Wing && std::abs(apart) > 0.15 * anatomy.bounds().width())
            back = std::copysign(0.25, apart);
    const double up = (way.x() > back ? 1 : -1) * turnOf(part);
    const double painted = degreesOf({way.x() > back ? way.x() : -way.x(), way.y()});
    const double half = std::clamp(0.3 * painted + 30, 42.0, 55.0);
    chain.flapAngle = rounded(half * up, 1);
    chain.flapOffset = rounded((std::min(std::max(painted, lowestTop), painted + half) - half - painted) * up, 1);
    chain.flapShorten = 0.12;
    chain.flapNarrow = 0.3;
}

/// Makes the chain swing slowly about its root, without bending.
void makeStiff(Part& part, double degrees) {
    auto& chain = part.as<Chain>();
    chain.motion = Motion::Rigid;
    chain.wiggleAngle = degrees;
    chain.wiggleSpeed = rounded(2 * std::numbers::pi, 4);
}

} // namespace

void tuneStanding(Creature& creature, const Anatomy& anatomy) {
    const double pivot = anatomy.owners.height() / 2.0 - creature.y * anatomy.pixelsPerUnit;
    creature.legView = LegView::Side;
    creature.standHeight = std::max(rounded((anatomy.ground - pivot) / anatomy.pixelsPerUnit, 4), 0.001);
    creature.keepLegsClear = false;
    if (creature.hasLegs())
        return tuneLegs(creature, anatomy);
    creature.gait = creature.runGait = Gait::Hop;
    creature.bounce = 0.6;
    // A walker whose legs are not in its picture waddles, in short hops.
    const double hop = anatomy.size() * (anatomy.hasLegs() ? 0.35 : 0.6);
    setStrides(creature, hop, 1.5 * hop, 2);
}

void tuneFlying(Creature& creature, const Anatomy& anatomy) {
    creature.speed = rounded(1.5 * anatomy.size(), 2);
    creature.acceleration = rounded(4 * creature.speed, 2);
    creature.leanAngle = isCoarse(anatomy) ? 0 : 10;
    creature.wingLift = anatomy.view == Viewpoint::Top ? 0 : rounded(0.04 * anatomy.size(), 3);
    if (isCoarse(anatomy) || anatomy.view != Viewpoint::Side)
        return;
    creature.swayAngle = 5; // the body pitches with each stroke
    creature.swayRate = beatRate;
    creature.restTempo = hoveringTempo;
    creature.runTempo = racingTempo;
}

bool tuneByRole(Part& part, const Anatomy& anatomy, int cutOut) {
    const CutOut& own = anatomy.cutOuts[cutOut];
    if (own.isShadow)
        part.as<Attachment>().staysOnGround = true;
    if (Leg* leg = part.find<Leg>(); leg && anatomy.stands()) {
        // Only a leg that is several times as long as it is wide has room for a knee.
        const double slenderness = own.spineLength() / (own.radii[0] + own.radii[1]);
        leg->telescope =
            rounded(std::clamp((anatomy.view == Viewpoint::Front ? 9 : 5.5) / 3 - slenderness / 3, 0.0, 1.0), 2);
    }
    if (!part.isChain() || !anatomy.hasRoles)
        return false;
    if (own.role == Role::Wing) {
        tuneWing(part, anatomy, own);
    } else if (own.role == Role::Jaw) {
        makeStiff(part, 0);
        part.openAngle = (wayOf(own).x() > 0 ? -28 : 28) * turnOf(part);
    } else if (own.role == Role::Spine && (anatomy.stands() || anatomy.plan == BodyPlan::Flyer)) {
        makeStiff(part, 0);
    } else if (own.role == Role::Arm && anatomy.stands() && anatomy.hasLegs()) {
        makeStiff(part, isCoarse(anatomy) ? 0 : (wayOf(own).x() > 0 ? 3 : -3));
    } else if (own.role == Role::Neck && anatomy.plan != BodyPlan::Plant) {
        makeStiff(part, isCoarse(anatomy) ? 0 : 3);
    } else {
        return false;
    }
    return true;
}

} // namespace tendril
