#include "rigging/natural_motion.h"

#include "base/numbers.h"
#include "rig/roles.h"
#include "rigging/role_motion.h"

#include <numeric>

namespace tendril {
namespace {

constexpr double restingTempo = moveSeconds / idleSeconds;

/// What decides how one chain moves.
struct Build {
    double slenderness; ///< the chain's length over its mean half-width
    double side;        ///< 1 if the chain reaches to the creature's left, or else -1
    double share;       ///< the chain's length as a share of the creature's size

    Build(const CutOut& cutOut, const Anatomy& anatomy)
        : slenderness(cutOut.spineLength() * countOf(cutOut.radii) /
                      std::accumulate(cutOut.radii.begin(), cutOut.radii.end(), 1.0)),
          side(cross(direction(-anatomy.front),
                     Vec2(cutOut.spine[cutOut.spine.size() / 2] - anatomy.cutOuts.front().spine.front())) < 0
                   ? 1
                   : -1),
          share(cutOut.spineLength() / anatomy.pixelsPerUnit / anatomy.size()) {}
};

/// Sets a wave that grows from nothing at the root. A stout chain gets a longer and lower wave, so that the inside of a
/// bend never folds.
void setWave(Chain& chain, const Build& build, double degrees, double rate, double count) {
    constexpr double mostSqueeze = 0.36; // the share by which the chain's inner edge may shorten
    chain.waveCount = rounded(std::min(count, 0.25 + build.slenderness / 22), 2);
    chain.waveAngle =
        rounded(std::min(degrees, mostSqueeze * build.slenderness * 57.3 / (1 + 6.28 * chain.waveCount)), 1);
    chain.waveRate = rate;
    chain.waveCurve = {{{0, 0}, {0.35, 0.55}, {1, 1}}};
}

/// Whether the wave ever makes two coils of the chain overlap that were apart in the painting.
bool coilsTouch(const Chain& chain) {
    constexpr int phases = 12;
    const auto pointsAt = [&chain](double degrees, double phase) {
        std::vector<Vec2> points{Vec2::Zero()};
        for (int point = 1; point < chain.points; ++point) {
            const double place = (point - 0.5) / (chain.points - 1);
            const double wave = degrees * chain.waveCurve.at(place) * sinTurns(phase - chain.waveCount * place);
            points.emplace_back(points.back() + direction(chain.restShape.at(place) + wave) * chain.spacing);
        }
        return points;
    };
    const auto radiusAt = [&chain](int point) { return chain.halfWidthAt(1.0 * point / (chain.points - 1)); };
    const std::vector<Vec2> painted = pointsAt(0, 0);
    for (int phase = 0; phase < phases; ++phase) {
        const std::vector<Vec2> points = pointsAt(chain.waveAngle, 1.0 * phase / phases);
        for (int one = 0; one < chain.points; ++one)
            for (int other = 0; other < one; ++other)
                if ((points[one] - points[other]).norm() <
                    0.8 * std::min(radiusAt(one) + radiusAt(other), (painted[one] - painted[other]).norm()))
                    return true;
    }
    return false;
}

void setSpring(Chain& chain, double stiffness, double waterDrag) {
    chain.stiffness = stiffness;
    chain.stiffnessCurve = {{{0, 1.4}, {0.4, 1}, {1, 0.8}}};
    chain.damping = 0.5;
    chain.waterDrag = waterDrag;
}

void setPace(runtime::PaceParameters& pace, const Anatomy& anatomy) {
    // A plant cannot travel, so running makes it sway harder instead.
    const bool isRooted = anatomy.plan == BodyPlan::Plant;
    pace = {.restStrength = 0.6, .restTempo = restingTempo, .runStrength = isRooted ? 1.7 : 1, .runTempo = 2};
}

void tuneTrunk(Chain& chain, const Build& build, const Anatomy& anatomy) {
    setSpring(chain, 0.9, 0);
    if (anatomy.plan == BodyPlan::Plant) {
        setWave(chain, build, std::min(1.3 * build.slenderness, 22.0), 0.5, 0.6);
        chain.waveCurve = {{{0, 0}, {0.3, 0.4}, {1, 1}}};
    } else if (anatomy.hasLegs()) {
        // The wave is weak near the root, so that the hips stay put for the legs while the tail swishes.
        setWave(chain, build, 26, 1, 1.2);
        chain.waveCurve = {{{0, 0}, {0.4, 0.15}, {1, 1}}};
    } else if (anatomy.plan == BodyPlan::Fish) {
        setWave(chain, build, 30, 1.5, 0.8);
        if (anatomy.hasRoles) // the tail fin is stiff, so the wave is at its strongest before it
            chain.waveCurve = {{{0, 0}, {0.65, 0.9}, {1, 1}}};
    } else {
        setWave(chain, build, 24, 1, 2);
        if (build.slenderness > 12)
            chain.waveCurve = {{{0, 0}, {0.15, 0.55}, {1, 1}}};
    }
}

void tuneLimb(Part& part, const Build& build, const Anatomy& anatomy, int index) {
    auto& chain = part.as<Chain>();
    if (anatomy.plan == BodyPlan::Swimmer) {
        // The arms stroke together, as mirror images, and each a little out of step.
        setSpring(chain, 0.68, 2.5);
        setWave(chain, build, 34, 1, 0.9);
        chain.flapAngle = rounded(std::min(0.9 * build.slenderness, 7.0), 1);
        chain.flapRate = 1;
        chain.flapDownstroke = 0.4;
        part.phase = std::round(35 * seededNumber(index, 0));
    } else {
        setSpring(chain, 0.8, 1);
        setWave(chain, build, build.share > 0.5 ? 14 : 20, anatomy.plan == BodyPlan::Plant ? 0.5 : 1, 0.6);
        if (anatomy.hasRoles && build.slenderness > 10) // a thorn or a whisker is short, thin and stiff
            chain.waveAngle = rounded(chain.waveAngle * std::min(std::pow(build.share / 0.35, 2), 1.0), 1);
        chain.wiggleAngle = 3;
        chain.wiggleSpeed = rounded(2 * std::numbers::pi * chain.waveRate, 4);
        part.phase = std::round(90 * seededNumber(index, 0));
    }
    chain.waveAngle *= build.side;
    chain.flapAngle *= build.side;
    chain.wiggleAngle *= build.side;
}

/// How far a foot can sweep in the direction of travel, centred on its rest position, before the leg is straight.
double sweepOf(const CutOut& cutOut, const Leg& leg, double front) {
    const Vec2 rest = (cutOut.spine.back() - cutOut.spine.front()).normalized() * leg.length * leg.footDistance;
    const double aside = cross(direction(-front), rest);
    return 2 * (std::sqrt(leg.length * leg.length - aside * aside) - std::abs(direction(-front).dot(rest)));
}

void tuneGait(Creature& creature, const Anatomy& anatomy, double size) {
    double sweep = 0.16 * size;
    int legs = 0;
    for (int index = 0; index < countOf(creature.parts); ++index) {
        if (const Leg* leg = creature.parts[index].find<Leg>()) {
            sweep = std::min(sweep, sweepOf(anatomy.cutOuts[index + 1], *leg, anatomy.front));
            ++legs;
        }
    }
    creature.gait = creature.runGait = legs == 4 && !anatomy.sideView ? Gait::Trot : Gait::Tripod;
    creature.stanceShare = creature.runStanceShare = 0.55;
    creature.stride = creature.runStride = std::max(std::floor(900 * sweep / creature.stanceShare) / 1000, 0.01);
    creature.speed = rounded(creature.stride * 1.5, 4);
    creature.stepHeight = rounded(0.35 * sweep, 3);
    creature.spineSway = rounded((anatomy.sideView ? 0.05 : 0.12) * sweep, 3);
}

void tuneHead(Creature& creature, const Anatomy& anatomy, double size) {
    creature.speed = rounded(0.6 * size, 2);
    creature.acceleration = rounded(4 * creature.speed, 2);
    creature.turnRate = 3;
    creature.leanAngle = 15;
    creature.teleportDistance = rounded(size, 2);
    setPace(creature, anatomy);
    switch (anatomy.plan) {
    case BodyPlan::Swimmer:
        creature.pulse = 0.045;
        break;
    case BodyPlan::Serpent:
    case BodyPlan::Fish:
        creature.sway = rounded(0.008 * size, 3);
        creature.swayAngle = 2;
        break;
    case BodyPlan::Walker:
    case BodyPlan::Quadruped:
    case BodyPlan::Biped:
    case BodyPlan::Crawler:
        creature.pulse = anatomy.trunk < 0 ? 0.012 : 0;
        if (creature.hasLegs())
            tuneGait(creature, anatomy, size);
        break;
    case BodyPlan::Plant:
    case BodyPlan::Flyer:
        break;
    case BodyPlan::Blob:
        creature.pulse = 0.06;
        creature.swayAngle = 4;
        creature.swayRate = 0.5;
        break;
    }
    if (isCoarse(anatomy) || anatomy.stands())
        creature.pulse = creature.swayAngle = 0;
    if (anatomy.stands())
        tuneStanding(creature, anatomy);
    if (anatomy.plan == BodyPlan::Flyer)
        tuneFlying(creature, anatomy);
}

Facing facingOf(const Anatomy& anatomy) {
    if (anatomy.sideView)
        return Facing::Flip;
    if (anatomy.plan == BodyPlan::Plant)
        return Facing::Upright;
    const bool hovers = anatomy.plan == BodyPlan::Flyer && anatomy.view != Viewpoint::Top;
    // An octopus that looks out of its picture would be upside down whenever it swam down.
    const bool staysUpright =
        anatomy.plan == BodyPlan::Swimmer && anatomy.view == Viewpoint::Front && direction(anatomy.front).y() > 0.6;
    return anatomy.plan == BodyPlan::Blob || hovers || staysUpright ? Facing::Lean : Facing::Rotate;
}

} // namespace

PicturePlacement placementOf(const Anatomy& anatomy) {
    return {anatomy.owners.size(), anatomy.front,
            facingOf(anatomy),     anatomy.pixelArt ? ImageFilter::Nearest : ImageFilter::Smooth,
            anatomy.pixelsPerUnit, anatomy.artPixel};
}

void giveMotion(Creature& creature, const Anatomy& anatomy) {
    tuneHead(creature, anatomy, anatomy.size());
    for (int index = 1; index < countOf(anatomy.cutOuts); ++index) {
        Part& part = creature.parts[index - 1];
        if (part.isChain())
            setPace(part.as<Chain>(), anatomy);
        if (tuneByRole(part, anatomy, index) || !part.isChain())
            continue;
        const Build build(anatomy.cutOuts[index], anatomy);
        if (index == anatomy.trunk)
            tuneTrunk(part.as<Chain>(), build, anatomy);
        else
            tuneLimb(part, build, anatomy, index);
        for (int round = 0; round < 5 && coilsTouch(part.as<Chain>()); ++round)
            part.as<Chain>().waveAngle = rounded(0.8 * part.as<Chain>().waveAngle, 1);
    }
    guessRoles(creature);
    for (int index = 1; index < countOf(anatomy.cutOuts); ++index)
        creature.parts[index - 1].role = anatomy.cutOuts[index].role.value_or(creature.parts[index - 1].role);
}

} // namespace tendril
