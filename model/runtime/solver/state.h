#pragma once

#include "runtime/maths/points.h"
#include "runtime/maths/trigonometry.h"
#include "runtime/solver/rig.h"
#include "runtime/solver/steering.h"

/// All that an instance carries from one step to the next: one block of fixed size, with no pointers and no padding.
/// A checkpoint is a copy of its bytes. Floats are relative to their creature's origin, so they never drift.
namespace tendril::runtime {

/// Everything self-driven is a sum of sines, so that a loop can fit each to whole cycles.
struct Oscillator {
    double phase = 0; ///< turns
    double fit = 1;   ///< scales the rate; a loop sets it
};

/// A head has these oscillators, and an attachment only the first.
enum HeadOscillator { Pulse, Sway, Gust, SecondGust, Stride, HeadOscillatorCount };
enum ChainOscillator { Wiggle, Wave, Flap, Noise, SecondNoise, ThirdNoise, ChainOscillatorCount };

constexpr int oscillatorsOf(PartKind kind) {
    return kind == PartKind::Chain ? ChainOscillatorCount : (kind == PartKind::Attachment ? 1 : 0);
}

/// How hard a creature is working, eased so that nothing jumps.
struct Effort {
    double pace = 0;    ///< 0 when still, 1 at full speed
    double running = 0; ///< 0 to 1
    double limp = 0;    ///< 0 to 1

    /// 1 at full speed.
    double scale(double atRest, double whileRunning) const {
        return mix(atRest, 1.0, pace) * mix(1.0, whileRunning, running);
    }
    double strength(const PaceParameters& part) const {
        return scale(part.restStrength, part.runStrength) * (1 - limp);
    }
    double tempo(const PaceParameters& part) const { return scale(part.restTempo, part.runTempo); }
};

/// How far hits, and its weight while it is limp, have taken a head from where it would be.
struct Recoil {
    Vec2f offset;
    Vec2f velocity;
    float turn = 0; ///< radians
    float spin = 0;

    bool operator==(const Recoil&) const = default;
};

struct CreatureState {
    Vec2 origin; ///< the steered position
    Vec2 drift;  ///< velocity as a share of top speed, eased
    Effort effort;
    double heading = 0;     ///< as steered
    double strideTurns = 0; ///< how far the gait went in the last step
    Transform beforeCut;    ///< its head, before the last one
    Anchor head;
    Recoil recoil;
    Vec2f carried;          ///< how far the ground and its controls have taken the head from where it is steered
    Vec2f ownHeadPosition;  ///< before any control moved it
    Vec2f moved;            ///< how far the last step left its limbs behind
    float wantedSide = 1;   ///< 1 where it flips to face right, and -1 for left
    float flip = 1;         ///< how far it has got: from one of those, through 0 where it is mirrored, to the other
    float rise = 0;         ///< to stand on the ground
    std::int32_t cuts = 0;  ///< flips and teleports so far; nothing is interpolated across one
    std::int32_t isCut = 0; ///< the last step was one
};

/// Places close right up half-way through a flip, so that the mirror image is no jump.
inline constexpr float leastSquash = 0.04F;

/// A foot counts its steps, and has taken a whole number of them while it is planted.
inline bool isPlanted(double steps) {
    return steps == std::floor(steps);
}

/// How wide a creature is at that point of a flip: as a flat figure that turns about its upright.
inline float squashAt(float flip) {
    return std::abs(flip) == 1 ? 1 : sine(std::abs(flip) / 4);
}

struct FootState {
    double steps = 0;     ///< that it has taken: a whole number while it is planted
    double swung = 0;     ///< the share of its swing that is done
    double turnsLeft = 0; ///< of the gait, until it lands; 0 while it is planted
    Vec2f liftedFrom;
    Vec2f home;         ///< where it would stand at rest, in the last step
    Vec2f homeVelocity; ///< eased
    Vec2f landing;      ///< on a ground, where it was last headed
    Vec2f toes;         ///< the direction of what is on the foot, toward the knee
};

/// Of one chain: see chain/sleep.h.
struct SleepState {
    double inputs = 0;
    Vec2f start; ///< of its probe, as this window began and in the last step
    Vec2f probe;
    float seconds = 0;
    float path = 0;      ///< of the probe in this window
    float lastSpeed = 0; ///< and its mean speed in the one before
    std::int32_t windows = 0;
    std::int32_t hasTouched = 0;
    std::int16_t isQuiet = 0;
    std::int16_t isAsleep = 0;
};

struct PropState {
    enum Held : std::int64_t { Never, Now, Once };

    Vec2 position;
    Vec2 moved;        ///< in the last step
    double turned = 0; ///< degrees, in the last step
    Held held = Never;
    Vec2f forward{1, 0};
    std::int32_t cutter = -1; ///< the creature whose cut took it along in the last step
    std::int32_t cuts = 0;
};

/// A value that chases another through a spring and a damper.
template <typename T>
struct Chaser {
    T value{};
    T velocity{};
    T lastGoal{};
};

struct GrabState {
    double pull = 0; ///< these two run from 0 to 1, before easing
    double curl = 0;
    double side = 1;      ///< 1 where it curls counter-clockwise
    Vec2 contact;         ///< where the prop was when it was last reached for
    Vec2 slack;           ///< from the palm to the prop, at contact
    double slackLeft = 0; ///< falls from 1 to 0 as the prop is eased in
    double grip = 0;      ///< degrees from the hand's direction to the prop's
    std::int32_t holding = 0;
    std::int32_t passesThrough = 0; ///< its chain ignores the prop's solid
};

struct BindingState {
    double turn = 0; ///< degrees that an aim or a follow adds at full weight
    Chaser<Vec2> place;
    Chaser<double> angle;
    GrabState grab;
};

/// A view of the block.
struct State {
    std::span<SteeringState> performers;
    std::span<CreatureState> creatures;
    std::span<Oscillator> oscillators;
    std::span<FootState> feet;
    std::span<SleepState> sleep; ///< in the order of Rig::batchLimbs
    std::span<PropState> props;
    std::span<BindingState> bindings;
    std::span<double> bends;   ///< degrees that a control adds to each joint of its chain at full weight
    std::span<Anchor> anchors; ///< for each limb: a chain's root and axis, or an attachment's pivot
    std::span<float> floats;   ///< the points, in the order of the lanes

    State() = default;
    State(const Rig& rig, Arena& arena)
        : performers(arena.take<SteeringState>(rig.header().performers)),
          creatures(arena.take<CreatureState>(rig.creatures.size())),
          oscillators(arena.take<Oscillator>(rig.header().oscillators)), feet(arena.take<FootState>(rig.legs.size())),
          sleep(arena.take<SleepState>(rig.batchLimbs.size())), props(arena.take<PropState>(rig.props.size())),
          bindings(arena.take<BindingState>(rig.bindings.size())), bends(arena.take<double>(rig.header().bends)),
          anchors(arena.take<Anchor>(rig.limbs.size())), floats(arena.take<float>(rig.header().stateFloats)) {}

    Points pointsAt(const PointLayout& layout, int count) const {
        return {&floats[layout.first], count, layout.stride, layout.pitch};
    }
    /// Of a chain's free points.
    Points velocitiesAt(const PointLayout& layout, int count) const {
        return {&floats[layout.first + 2 * layout.pitch], count, layout.stride, layout.pitch};
    }
};

/// FNV-1a, of a state's block.
inline std::uint64_t hashOf(std::span<const std::byte> bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::byte byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
    return hash;
}

} // namespace tendril::runtime
