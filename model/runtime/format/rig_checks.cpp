#include "runtime/format/checks.h"
#include "runtime/solver/parameters.h"
#include "runtime/solver/state.h"

namespace tendril::runtime::game {
namespace {

/// Each check may rely on those before it.
class RigChecks {
public:
    explicit RigChecks(const Rig& rig) : rig_(rig), header_(rig.header()) {}

    /// Sizes are bounded by the tables, so that a small file cannot ask for much memory.
    bool header() const {
        const std::int64_t links = std::ssize(rig_.links) + 3 * std::ssize(rig_.limbs);
        return !rig_.creatures.empty() && header_.performers == std::ssize(rig_.creatures) && has(header_.wind) &&
               isBetween(header_.oscillators, 0, 6 * std::ssize(rig_.creatures) + 6 * std::ssize(rig_.parts)) &&
               isBetween(header_.stateFloats, 0, 4 * links) && isBetween(header_.posePoints, 0, links) &&
               isBetween(header_.tuningFloats, 0, std::ssize(rig_.batches) * fieldsPerTuning * mostLanes) &&
               isBetween(header_.longestChain, 0, links) &&
               isBetween(header_.bends, 0, header_.longestChain * std::ssize(rig_.bindings)) &&
               isBetween(header_.mostBodyColliders, 0, capsulesPerChain * std::ssize(rig_.limbs)) &&
               std::ssize(rig_.poses) <= header_.posePoints;
    }

    bool parts() const {
        return each(rig_.parts, [this](const Part& part, int index) {
            const bool isChain = part.kind == PartKind::Chain;
            const int points = part.kind == PartKind::Leg ? 3 : 0;
            const int oscillators = isChain ? ChainOscillatorCount : (part.kind == PartKind::Attachment ? 1 : 0);
            return isUpTo(part.kind, PartKind::Leg) && isUpTo(part.motion, lastMotion) &&
                   isIn(part.creature, rig_.creatures) && isIn(part.limbs, rig_.limbs) &&
                   isBetween(part.subtreeEnd, 0, std::ssize(rig_.limbs)) &&
                   (isChain ? isBetween(part.points, 2, header_.longestChain) : part.points == points) &&
                   fits(part.firstOscillator, oscillators, header_.oscillators) && isIn(part.widthCurve, rig_.curves) &&
                   (part.points == 0 || part.widthCurve.count > 0) &&
                   has(part.mount, part.size, part.pace, part.pulse, part.chain, part.leg) &&
                   each(part.limbs.of(rig_.limbs), [index](const Limb& limb, int) { return limb.part == index; });
        });
    }

    bool parameters() const {
        return rig_.retunes.size() == rig_.parameters.size() && each(rig_.retunes, [this](int retuned, int index) {
                   if (!isIn(retuned, rig_.parts))
                       return retuned == -1;
                   const Part& part = rig_.parts[retuned];
                   return part.kind != PartKind::Chain || index - part.chain.index < numbersIn<ChainParameters>;
               });
    }

    bool limbs() const {
        return each(rig_.limbs, [this](const Limb& limb, int index) {
            if (!isIn(limb.part, rig_.parts) || !isBetween(limb.parent, -1, index - 1))
                return false;
            const Part& part = rig_.parts[limb.part];
            return isBetween(index, part.limbs.first, part.limbs.end() - 1) &&
                   fits(limb.firstPoint, part.points, header_.posePoints) &&
                   (part.kind == PartKind::Leg ? isIn(limb.leg, rig_.legs) : limb.leg == -1) &&
                   (part.points == 0 ? limb.points == limb.free
                                     : holds(limb.points, part.points, 2) && holds(limb.free, part.points, 2)) &&
                   (part.kind != PartKind::Chain || isSoundChain(limb)) && isIn(limb.bindings, rig_.bindingLists) &&
                   isIn(limb.carriedProps, rig_.carriedProps);
        });
    }

    bool legs() const {
        return each(rig_.legs, [this](const Leg& leg, int) {
            return is(leg.limb, PartKind::Leg) && std::ranges::all_of(leg.neighbours, [this](int limb) {
                       return limb < 0 || is(limb, PartKind::Leg);
                   });
        });
    }

    bool creatures() const {
        return each(rig_.creatures, [this](const Creature& creature, int) {
            return has(creature.steering, creature.head, creature.gait, creature.pace, creature.pulse) &&
                   isIn(creature.parts, rig_.parts) && isIn(creature.limbs, rig_.limbs) &&
                   isIn(creature.legs, rig_.legs) && isIn(creature.bindings, rig_.bindingLists) &&
                   (creature.legs.count == 0 || isIn(creature.leadingLeg, rig_.legs)) &&
                   fits(creature.firstOscillator, HeadOscillatorCount, header_.oscillators);
        });
    }

    bool batches() const {
        return each(rig_.batches, [this](const Batch& batch, int) {
            if (!isUpTo(batch.motion, lastMotion) || (batch.width != 1 && batch.width != 4 && batch.width != 8) ||
                !isIn(batch.limbs, rig_.batchLimbs) || !isBetween(batch.limbs.count, 1, batch.width) ||
                !isBetween(batch.points, 2, header_.longestChain))
                return false;
            const std::int64_t cells = std::int64_t{batch.points} * batch.width;
            return fits(batch.firstLink, cells * fieldsPerLink, std::ssize(rig_.links)) &&
                   fits(batch.firstFloat, cells * fieldsPerPoint(batch.motion), header_.stateFloats) &&
                   fits(batch.firstTuning, std::int64_t{fieldsPerTuning} * batch.width, header_.tuningFloats) &&
                   each(batch.limbs.of(rig_.batchLimbs), [&](int limb, int lane) {
                       return is(limb, PartKind::Chain) && rig_.partOf(limb).points <= batch.points &&
                              rig_.limbs[limb].firstTuning == batch.firstTuning + lane;
                   });
        });
    }

    bool props() const {
        std::int64_t edges = 0;
        return each(rig_.props,
                    [&](const Prop& prop, int) {
                        edges += prop.edges.count;
                        return has(prop.parameters) && prop.performer == -1 && isNodeOf(rig_, prop.parent) &&
                               isIn(prop.bindings, rig_.bindingLists) && isIn(prop.edges, rig_.edges);
                    }) &&
               edges <= std::ssize(rig_.edges) && each(rig_.carriedProps, [this](const CarriedProp& carried, int) {
                   return carried.grab < 0 || isIn(carried.grab, rig_.bindings);
               });
    }

    bool bindings() const {
        return each(rig_.bindings, [this](const Binding& binding, int) { return isSoundBinding(binding); }) &&
               each(rig_.bindingLists, [this](int binding, int) { return isIn(binding, rig_.bindings); }) &&
               each(rig_.limbs, [this](const Limb& limb, int index) {
                   return each(limb.bindings.of(rig_.bindingLists),
                               [&](int binding, int) { return rig_.bindings[binding].subject.limb == index; });
               });
    }

    bool schedule() const {
        const std::array counts{rig_.creatures.size(), rig_.limbs.size(), rig_.legs.size(), rig_.batches.size(),
                                rig_.props.size()};
        return rig_.schedule.size() <= rig_.creatures.size() + rig_.limbs.size() + rig_.props.size() &&
               each(rig_.schedule, [&counts](const Task& task, int) {
                   return isUpTo(task.kind, Task::Prop) && fits(task.index, 1, std::int64_t(counts[task.kind]));
               });
    }

private:
    template <typename... Blocks>
    bool has(Ref<Blocks>... blocks) const {
        return (fits(blocks.index, numbersIn<Blocks>, std::ssize(rig_.parameters)) && ...);
    }

    bool is(int limb, PartKind kind) const { return isIn(limb, rig_.limbs) && rig_.partOf(limb).kind == kind; }

    bool holds(const PointLayout& layout, int points, int fields) const {
        return isBetween(layout.stride, 1, 64) && isBetween(layout.pitch, 1, mostLanes) &&
               fits(layout.first, (points - std::int64_t{1}) * layout.stride + (fields - 1) * layout.pitch + 1,
                    header_.stateFloats);
    }

    bool isSoundChain(const Limb& limb) const {
        const Part& part = rig_.parts[limb.part];
        int bodyColliders = capsulesPerChain;
        for (int above = limb.parent; above >= 0 && part.avoidsBody != 0; above = rig_.limbs[above].parent)
            bodyColliders += capsulesPerChain;
        return holds(limb.free, part.points, 4) && (limb.points == limb.free || header_.bends > 0) &&
               fits(limb.firstTuning, (fieldsPerTuning - 1) * limb.free.pitch + 1, header_.tuningFloats) &&
               (part.avoidsBody == 0 || bodyColliders <= header_.mostBodyColliders) &&
               (!(limb.hipGap > 0) || isIn(rig_.creatures[part.creature].leadingLeg, rig_.legs));
    }

    bool isSoundBinding(const Binding& binding) const {
        const auto isNode = [this](const Node& node) { return isNodeOf(rig_, node); };
        if (!isUpTo(binding.kind, ControlKind::Pin) || !has(binding.parameters) || !isNode(binding.subject) ||
            !std::ranges::all_of(binding.targets, isNode) ||
            !fits(binding.bends.first, binding.bends.count, header_.bends))
            return false;
        return ((binding.kind == ControlKind::Follow && binding.movesEyes == 0) || binding.targets[0]) &&
               (binding.movesEyes == 0 || binding.subject.creature >= 0) &&
               (binding.kind != ControlKind::Grab || binding.targets[0].prop >= 0) &&
               (!movesChain(binding.kind) || is(binding.subject.limb, PartKind::Chain)) &&
               (!bendsChain(binding.kind) || binding.bends.count == rig_.partOf(binding.subject.limb).points - 1);
    }

    const Rig& rig_;
    const RigHeader& header_;
};

} // namespace

const char* unsoundTableOf(const Rig& rig) {
    using Check = std::pair<bool (RigChecks::*)() const, const char*>;
    for (const auto& [isSound, name] : {Check{&RigChecks::header, "sizes"}, Check{&RigChecks::parts, "parts"},
                                        Check{&RigChecks::parameters, "parameters"}, Check{&RigChecks::limbs, "limbs"},
                                        Check{&RigChecks::legs, "legs"}, Check{&RigChecks::creatures, "creatures"},
                                        Check{&RigChecks::batches, "batches"}, Check{&RigChecks::props, "props"},
                                        Check{&RigChecks::bindings, "controls"}, Check{&RigChecks::schedule, "tasks"}})
        if (!(RigChecks(rig).*isSound)())
            return name;
    return nullptr;
}

} // namespace tendril::runtime::game
