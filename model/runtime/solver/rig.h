#pragma once

#include "runtime/maths/curve.h"
#include "runtime/maths/vector.h"
#include "runtime/memory/block.h"
#include "runtime/solver/copies.h"
#include "runtime/solver/kinds.h"

#include <array>
#include <optional>

/// The compiled rig: flat, immutable and shared by all of its instances. Objects refer to each other by index, with -1
/// for none, and each flag is a whole 0 or 1, so that no struct has padding.
namespace tendril::runtime {

/// Where a block of parameters starts among all of them.
template <typename Block>
struct Ref {
    std::int32_t index = 0;
};

template <typename Block>
constexpr int numbersIn = sizeof(Block) / sizeof(double);

/// A head, a limb or a prop.
struct Node {
    std::int32_t creature = -1;
    std::int32_t limb = -1; ///< -1 for the creature's head
    std::int32_t prop = -1;

    explicit operator bool() const { return creature >= 0 || prop >= 0; }
    bool operator==(const Node&) const = default;
};

/// The capsule that stands for a head or an attachment, in its anchor's frame.
struct Bulk {
    Vec2f from;
    Vec2f to;
    float radius = 0; ///< 0 for none

    bool operator==(const Bulk&) const = default;
};

struct Creature {
    Ref<SteeringParameters> steering;
    Ref<HeadParameters> head;
    Ref<GaitParameters> gait;
    Ref<PaceParameters> pace;
    Ref<PulseParameters> pulse;
    Facing facing = Facing::Rotate;
    LegView legView = LegView::Above;
    Range parts;
    Range limbs;
    Range legs;
    Range points;                ///< in a pose
    Range bindings;              ///< on its head, in Rig::bindingLists
    std::int32_t leadingLeg = 0; ///< the frontmost, which the sway keeps time with
    std::int32_t firstOscillator = 0;
    Bulk bulk;
    Vec2f hips;         ///< their middle, from the head
    float hipsSpan = 0; ///< from there to the farthest
    std::int32_t keepsLegsClear = 0;
    std::int32_t plantsToes = 0;
};

/// What the copies of a part share. Each kind has only some of the parameters.
struct Part {
    PartKind kind = PartKind::Chain;
    std::int32_t creature = 0;
    Range limbs;
    std::int32_t subtreeEnd = 0; ///< the first limb after its own and its descendants'
    std::int32_t points = 0;
    std::int32_t firstOscillator = 0;
    Side side = Side::Centre;
    Range widthCurve; ///< in Rig::curves
    Ref<MountParameters> mount;
    Ref<SizeParameters> size;
    Ref<PaceParameters> pace;
    Ref<PulseParameters> pulse;
    Ref<ChainParameters> chain;
    Ref<LegParameters> leg;
    Motion motion = Motion::Trail;
    std::int32_t collides = 0;
    std::int32_t avoidsBody = 0;
    KneeSide kneeSide = KneeSide::Left;
};

/// Where a limb's points are among the state's floats.
struct PointLayout {
    std::int32_t first = 0;
    std::int32_t stride = 2; ///< from one point to the next
    std::int32_t pitch = 1;  ///< from a point's x to its y, and on to whatever else it remembers

    bool operator==(const PointLayout&) const = default;
};

/// One copy of a part.
struct Limb {
    CopyVariation copy;
    std::int32_t part = 0;
    std::int32_t parent = -1; ///< -1 for the head
    float flip = 1;           ///< -1 where it is reflected
    /// Whether anything reads it in a step. What is neither read nor remembered is worked out only for a pose: a knee,
    /// and the whole of an attachment or a socket that has no controls.
    std::int32_t isRead = 0;
    std::int32_t firstPoint = 0; ///< in a pose
    std::int32_t leg = -1;
    PointLayout points;           ///< as they are shown
    PointLayout free;             ///< as they would be without controls; the same where none bends it
    Range bindings;               ///< in Rig::bindingLists
    std::int32_t firstTuning = 0; ///< of a chain, among the tuning's floats
    Bulk bulk;
    Range carriedProps;
    std::array<float, 3> noisePhases{};
    float gustDelay = 0; ///< turns
    /// Where a chain carries legs: how far along it the first hips are, and the gap to the next. 0 where it has no two.
    float firstHips = 0;
    float hipGap = 0;
    float poseWeight = 0; ///< as authored
};

/// A chain's pose at one segment, which points `turns` from its axis, plus whatever share of its rest shape is left.
struct PoseLink {
    float turns = 0;
    float share = 0;

    bool operator==(const PoseLink&) const = default;
};

/// When in the gait's cycle a foot lands, in turns.
struct Footfall {
    double walking = 0;
    double toRunning = 0; ///< the short way

    double at(double running, double phaseDegrees) const { return walking + toRunning * running - phaseDegrees / 360; }
};

struct Leg {
    Footfall footfall;
    std::int32_t limb = 0;
    std::int32_t side = 0;                          ///< 0 or 1
    std::array<std::int32_t, 2> neighbours{-1, -1}; ///< the limbs before and behind it on its side
};

/// What is fixed about a point of a chain and the segment that leads to it: its part's curves, sampled there.
template <typename Real>
struct Link {
    Real restShape{}; ///< turns
    Real width{};
    Real wave{};
    Real stiffness{};
    Real damping{};
};

/// Chains with one motion that are stepped side by side. Their links, tuning and state are rows of `width` floats: one
/// row for each field.
struct Batch {
    Range limbs; ///< in Rig::batchLimbs
    Motion motion = Motion::Trail;
    std::int32_t width = 1;  ///< 1, 4 or 8
    std::int32_t points = 0; ///< of the longest
    std::int32_t firstLink = 0;
    std::int32_t firstTuning = 0;
    std::int32_t firstFloat = 0;
    std::int32_t isStraight = 0; ///< none of its chains has a rest shape
    std::int32_t isUniform = 0;  ///< they are copies of one part on one head, with no controls
    std::int32_t isLeaf = 0;     ///< nothing else in a step reads its chains
};

constexpr int fieldsPerLink = sizeof(Link<float>) / sizeof(float);

/// A chain is this many capsules to those on it that avoid their body.
constexpr int capsulesPerChain = 6;

/// A solid prop that a chain moves, through whatever carries it. The chain passes through it, or it would feed on its
/// own pushes.
struct CarriedProp {
    std::int32_t prop = 0;
    std::int32_t grab = -1; ///< the binding through which it does, and then only while that has the prop
};

/// One edge of a ground, in its prop's frame.
struct GroundEdge {
    Vec2 centre;
    Vec2f axis;
    float halfLength = 0;
    std::int32_t isClosed = 0;
};

struct Prop {
    Ref<PropParameters> parameters;
    PropShape shape = PropShape::Circle;
    std::int32_t solid = 0;
    std::int32_t isScenery = 0;  ///< it is no target, and no control, parent or performer moves it
    std::int32_t performer = -1; ///< where it is steered; the creatures are the first performers
    Node parent;
    Range bindings; ///< in Rig::bindingLists
    Range edges;
};

/// One control on one copy of its subject.
struct Binding {
    Ref<ControlParameters> parameters;
    ControlKind kind = ControlKind::Reach;
    std::int32_t control = 0; ///< which of the input's grips is its own
    Node subject;
    std::array<Node, 3> targets;
    std::int32_t movesEyes = 0;
    Follows follows = Follows::Both;
    KneeSide kneeSide = KneeSide::Left;
    Range bends; ///< in State::bends
};

/// One thing to move in each step.
struct Task {
    enum Kind : std::int32_t { Head, Attachment, Leg, Chains, Prop };
    Kind kind = Head;
    std::int32_t index = 0; ///< of the creature, limb, leg, batch or prop
};

struct RigHeader {
    static constexpr std::array<char, 8> expectedMagic{'T', 'e', 'n', 'd', 'r', 'i', 'l', '\n'};
    static constexpr std::int32_t currentVersion = 1;

    std::array<char, 8> magic = expectedMagic;
    std::int32_t version = currentVersion;
    Ref<WindParameters> wind;
    std::int32_t performers = 0;
    std::int32_t oscillators = 0;
    std::int32_t stateFloats = 0;
    std::int32_t tuningFloats = 0;
    std::int32_t bends = 0;
    std::int32_t posePoints = 0;
    std::int32_t longestChain = 0;      ///< points
    std::int32_t mostBodyColliders = 0; ///< for any one chain
};

/// The compiler fills these as vectors, and the solver reads them as spans of one block.
template <template <typename> class Table>
struct RigTables {
    Table<RigHeader> headers;    ///< exactly one
    Table<double> parameters;    ///< as authored
    Table<std::int32_t> retunes; ///< for each parameter, the part whose tuning depends on it
    Table<Creature> creatures;
    Table<Part> parts; ///< each before its descendants
    Table<Limb> limbs; ///< in the order of their parts
    Table<Leg> legs;
    Table<CurvePoint> curves;
    Table<Batch> batches;
    Table<std::int32_t> batchLimbs;
    Table<float> links;
    Table<PoseLink> poses; ///< as authored, for each point up to the last chain that has one
    Table<Prop> props;
    Table<GroundEdge> edges;
    Table<CarriedProp> carriedProps;
    Table<Binding> bindings;
    Table<std::int32_t> bindingLists;
    Table<Task> schedule; ///< each after all that it reads

    /// In the order that they are saved.
    template <typename Visitor>
    void forEachTable(const Visitor& visit) {
        [&visit](auto&... tables) { (visit(tables), ...); }(headers, parameters, retunes, creatures, parts, limbs, legs,
                                                            curves, batches, batchLimbs, links, poses, props, edges,
                                                            carriedProps, bindings, bindingLists, schedule);
    }
    const RigHeader& header() const { return headers.front(); }
    bool isPassive(int limb) const {
        return partOf(limb).points == 0 && limbs[limb].isRead == 0 && limbs[limb].bindings.count == 0;
    }
    const Part& partOf(int limb) const { return parts[limbs[limb].part]; }
};

using Rig = RigTables<TableView>;

/// A view of the compiler's bytes, which must outlive it; nothing where they are cut short or of another version.
/// It trusts the indices in them: game/checks.h has the checks for bytes from elsewhere.
std::optional<Rig> openRig(std::span<const std::byte> bytes);

} // namespace tendril::runtime
