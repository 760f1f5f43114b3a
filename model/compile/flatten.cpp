#include "compile/flatten.h"

#include "compile/carried_props.h"
#include "compile/gait.h"
#include "compile/islands.h"
#include "compile/schedule.h"
#include "compile/solids.h"
#include "rig/step_order.h"
#include "runtime/solver/state.h"
#include "take/poses.h"

#include <map>
#include <utility>

namespace tendril {
namespace {

using runtime::Node;

/// What a part's seed is asked for. Saved projects depend on these numbers.
enum SeedPurpose : std::uint32_t { NoisePhase = 105, GustDelay = 108 };

/// The solver reads a size for every part, though a socket has none of its own.
constexpr runtime::SizeParameters socketSize;

class Flattener {
public:
    Flattener(const Rig& rig, ParameterList& parameters) : rig_(rig), parameters_(parameters) {}

    FlatRig flatten(const std::vector<Body>& bodies, const std::vector<Id>& steered) {
        flat_.headers.emplace_back();
        header().wind = parameters_.add<runtime::WindParameters>(rig_);
        header().performers = countOf(bodies);
        for (int index = 0; index < countOf(bodies); ++index)
            addCreature(rig_.creatures[index], bodies[index]);
        for (const Prop& prop : rig_.props)
            addProp(prop, steered);
        for (int index = 0; index < countOf(rig_.props); ++index)
            flat_.props[index].parent = firstNodeOf(rig_.props[index].parent);
        for (int index = 0; index < countOf(rig_.controls); ++index)
            addBindings(index);
        listBindings();
        listCarriedProps(flat_);
        std::vector<Node> order;
        for (const Id id : stepOrder(rig_).value_or(std::vector<Id>()))
            std::ranges::copy(nodes_[id], std::back_inserter(order));
        schedule(flat_, order, partSources_);
        flat_.parameters = parameters_.values();
        flat_.retunes.resize(flat_.parameters.size(), -1);
        return std::move(flat_);
    }

private:
    runtime::RigHeader& header() { return flat_.headers.front(); }
    int takeOscillators(int count) { return std::exchange(header().oscillators, header().oscillators + count); }

    Node firstNodeOf(Id id) { return nodes_[id].empty() ? Node() : nodes_[id].front(); }

    void addCreature(const Creature& creature, const Body& body) {
        nodes_[creature.id] = {{countOf(flat_.creatures)}};
        runtime::Creature flat{.steering = parameters_.add<runtime::SteeringParameters>(creature),
                               .head = parameters_.add<runtime::HeadParameters>(creature),
                               .gait = parameters_.add<runtime::GaitParameters>(creature),
                               .pace = parameters_.add<runtime::PaceParameters>(creature),
                               .pulse = parameters_.add<runtime::PulseParameters>(creature),
                               .facing = creature.facing,
                               .legView = creature.legView,
                               .parts = {countOf(flat_.parts)},
                               .limbs = {countOf(flat_.limbs), countOf(body.limbs)},
                               .legs = {countOf(flat_.legs), body.legCount},
                               .points = {header().posePoints, body.pointCount},
                               .firstOscillator = takeOscillators(runtime::HeadOscillatorCount),
                               .bulk = creature.showHead ? bulkOf(creature) : runtime::Bulk(),
                               .hips = toRuntime(body.hips),
                               .hipsSpan = body.hipsSpan,
                               .keepsLegsClear = creature.keepLegsClear && creature.legView == LegView::Above ? 1 : 0,
                               .plantsToes = creature.plantToes ? 1 : 0};
        for (const Limb& limb : body.limbs) {
            if (limb.index == 0 || limb.copy.part != body.limbs[limb.index - 1].copy.part)
                addPart(creature.parts[limb.copy.part]);
            addLimb(creature, limb, flat);
        }
        for (const Limb& limb : body.limbs)
            if (limb.part.isLeg() && flat.keepsLegsClear != 0)
                std::ranges::transform(neighboursOf(body, limb.legPlace),
                                       flat_.legs[flat.legs.first + limb.legPlace.foot].neighbours.begin(),
                                       [&flat](int other) { return other < 0 ? -1 : flat.limbs.first + other; });
        flat.parts.count = countOf(flat_.parts) - flat.parts.first;
        if (body.legCount > 0)
            flat.leadingLeg = flat_.limbs[flat.limbs.first + body.leadingLeg].leg;
        header().posePoints += body.pointCount;
        flat_.creatures.push_back(flat);
    }

    void addPart(const Part& part) {
        const int index = countOf(flat_.parts);
        runtime::Part flat{.kind = part.kind(),
                           .creature = countOf(flat_.creatures),
                           .limbs = {countOf(flat_.limbs)},
                           .points = part.pointCount(),
                           .side = part.side};
        flat_.retunes.resize(parameters_.values().size(), -1);
        flat.mount = parameters_.add<runtime::MountParameters>(part);
        const auto* size = part.find<runtime::SizeParameters>();
        flat.size = parameters_.add(size ? *size : socketSize);
        flat_.retunes.resize(parameters_.values().size(), index);
        if (const auto* chain = part.find<Chain>()) {
            flat.chain = parameters_.add<runtime::ChainParameters>(*chain);
            flat_.retunes.resize(parameters_.values().size(), index);
            flat.motion = chain->motion;
            flat.collides = chain->collide ? 1 : 0;
            flat.avoidsBody = chain->avoidBody ? 1 : 0;
            flat.firstOscillator = takeOscillators(runtime::ChainOscillatorCount);
        } else if (const auto* leg = part.find<Leg>()) {
            flat.leg = parameters_.add<runtime::LegParameters>(*leg);
            flat.kneeSide = leg->kneeSide;
        } else if (const auto* attachment = part.find<Attachment>()) {
            flat.pulse = parameters_.add<runtime::PulseParameters>(*attachment);
            flat.firstOscillator = takeOscillators(1);
        }
        if (const auto* pace = part.find<runtime::PaceParameters>())
            flat.pace = parameters_.add(*pace);
        if (const auto* ribbon = part.find<Ribbon>()) {
            flat.widthCurve = {countOf(flat_.curves), countOf(ribbon->widthCurve.points)};
            std::ranges::copy(ribbon->widthCurve.points, std::back_inserter(flat_.curves));
        }
        flat_.parts.push_back(flat);
        partSources_.push_back(&part);
    }

    void addLimb(const Creature& creature, const Limb& limb, const runtime::Creature& owner) {
        const int index = countOf(flat_.limbs);
        const auto roll = [&limb](std::uint32_t purpose) {
            return static_cast<float>(seededNumber(limb.part.seed, purpose));
        };
        nodes_[limb.part.id].push_back({countOf(flat_.creatures), index});
        flat_.limbs.push_back({.copy = variationOf(creature.parts[limb.copy.part], limb.copy.index),
                               .part = countOf(flat_.parts) - 1,
                               .parent = limb.copy.parent < 0 ? -1 : owner.limbs.first + limb.copy.parent,
                               .flip = limb.part.flipped ? -1.0F : 1.0F,
                               .firstPoint = owner.points.first + limb.firstPoint,
                               .leg = limb.part.isLeg() ? countOf(flat_.legs) : -1,
                               .bulk = limb.part.find<Figure>() ? bulkOf(limb.part.as<Figure>()) : runtime::Bulk(),
                               .noisePhases = {roll(NoisePhase), roll(NoisePhase + 1), roll(NoisePhase + 2)},
                               .gustDelay = 0.1F * roll(GustDelay),
                               .firstHips = static_cast<float>(limb.firstHips),
                               .hipGap = static_cast<float>(limb.hipGap)});
        if (const auto* chain = limb.part.find<Chain>();
            chain && (!chain->pose.points.empty() || chain->poseWeight > 0))
            addPose(*chain, flat_.limbs.back());
        if (limb.part.isLeg())
            flat_.legs.push_back({footfallOf(creature, limb.legPlace), index, limb.legPlace.side});
        ++flat_.parts.back().limbs.count;
        int depth = 0;
        for (int above = index; above >= 0; above = flat_.limbs[above].parent, ++depth)
            flat_.parts[flat_.limbs[above].part].subtreeEnd = index + 1;
        if (flat_.parts.back().avoidsBody != 0)
            header().mostBodyColliders = std::max(header().mostBodyColliders, depth * runtime::capsulesPerChain);
    }

    void addPose(const Chain& chain, runtime::Limb& limb) {
        limb.poseWeight = static_cast<float>(chain.poseWeight);
        flat_.poses.resize(limb.firstPoint);
        std::ranges::copy(linksOf(chain, chain.pose), std::back_inserter(flat_.poses));
    }

    void addProp(const Prop& prop, const std::vector<Id>& steered) {
        const std::vector<runtime::GroundEdge> edges = edgesOf(prop);
        nodes_[prop.id] = {{.prop = countOf(flat_.props)}};
        flat_.props.push_back({.parameters = parameters_.add<runtime::PropParameters>(prop),
                               .shape = prop.shape,
                               .solid = prop.isSolid() ? 1 : 0,
                               .isScenery = prop.isTarget() || isMover(rig_, prop, steered) ? 0 : 1,
                               .performer = contains(steered, prop.id) ? header().performers++ : -1,
                               .edges = {countOf(flat_.edges), countOf(edges)}});
        std::ranges::copy(edges, std::back_inserter(flat_.edges));
    }

    void addBindings(int index) {
        const Control& control = rig_.controls[index];
        runtime::Binding binding{.parameters = parameters_.add<runtime::ControlParameters>(control),
                                 .kind = control.kind,
                                 .control = index,
                                 .movesEyes = control.onlyLooks() ? 1 : 0,
                                 .follows = control.follows,
                                 .kneeSide = control.kneeSide};
        std::ranges::transform(control.targets(), binding.targets.begin(), [this](Id id) { return firstNodeOf(id); });
        std::vector<Node> subjects = nodes_[control.subject];
        if (control.hidden || subjects.empty() || binding.targets == std::array<Node, 3>())
            return;
        if (control.copy > 0 || control.kind == ControlKind::Grab) // only one can hold a prop
            subjects = {subjects[std::clamp(control.copy, 1, countOf(subjects)) - 1]};
        for (const Node& subject : subjects) {
            binding.subject = subject;
            if (control.kind == ControlKind::Pin && runtime::isEased(flat_.partOf(subject.limb).motion))
                binding.kind = ControlKind::Reach; // it has no weight to hang by
            binding.bends = {header().bends,
                             runtime::bendsChain(binding.kind) ? flat_.partOf(subject.limb).points - 1 : 0};
            header().bends = binding.bends.end();
            flat_.bindings.push_back(binding);
        }
    }

    /// Gives each subject the list of the bindings that move it in a step.
    void listBindings() {
        std::map<std::array<int, 3>, std::vector<int>> lists;
        for (int index = 0; index < countOf(flat_.bindings); ++index)
            if (const runtime::Binding& binding = flat_.bindings[index]; binding.movesEyes == 0)
                lists[{binding.subject.creature, binding.subject.limb, binding.subject.prop}].push_back(index);
        for (const auto& [subject, list] : lists) {
            bindingsOf(flat_, {subject[0], subject[1], subject[2]}) = {countOf(flat_.bindingLists), countOf(list)};
            std::ranges::copy(list, std::back_inserter(flat_.bindingLists));
        }
    }

    const Rig& rig_;
    ParameterList& parameters_;
    FlatRig flat_;
    std::map<Id, std::vector<Node>> nodes_; ///< of each object: one for each copy
    std::vector<const Part*> partSources_;
};

} // namespace

std::vector<runtime::PoseLink> linksOf(const Chain& chain, const Curve& pose) {
    std::vector<runtime::PoseLink> links(chain.points);
    for (int point = 1; point < chain.points && !pose.points.empty(); ++point)
        links[point] = {static_cast<float>(pose.at(segmentPlace(chain, point)) / 360), 1};
    return links;
}

FlatRig flatten(const Rig& rig, const std::vector<Body>& bodies, const std::vector<Id>& steered,
                ParameterList& parameters) {
    return Flattener(rig, parameters).flatten(bodies, steered);
}

} // namespace tendril
