#include "runtime/solver/parameters.h"

#include "runtime/maths/trigonometry.h"

#include <utility>

namespace tendril::runtime {

Parameters::Parameters(const Rig& rig, Arena& arena)
    : values_(arena.take<double>(rig.parameters.size())), limbs_(arena.take<LimbTuning>(rig.limbs.size())),
      chains_(arena.take<float>(rig.header().tuningFloats)), poses_(arena.take<PoseLink>(rig.header().posePoints)),
      hasPoses_(arena.take<std::int32_t>(1)) {}

void Parameters::reset(const Rig& rig) {
    std::ranges::copy(rig.parameters, values_.begin());
    std::ranges::fill(limbs_, LimbTuning());
    std::ranges::fill(chains_, 0.0F);
    std::ranges::fill(poses_, PoseLink());
    std::ranges::copy(rig.poses, poses_.begin());
    hasPoses_.front() = rig.poses.empty() ? 0 : 1;
    for (std::size_t limb = 0; limb < limbs_.size(); ++limb)
        limbs_[limb].poseWeight = rig.limbs[limb].poseWeight;
    for (const Part& part : rig.parts) {
        retune(rig, part);
        if (part.kind != PartKind::Chain)
            continue;
        for (int field = 0; field < numbersIn<ChainParameters>; ++field)
            copyToLanes(rig, part, part.chain.index + field);
        for (const Limb& limb : part.limbs.of(rig.limbs))
            setInLane(limb, offsetof(ChainTuning<float>, noisePhase),
                      {limb.noisePhases[0], limb.noisePhases[1], limb.noisePhases[2], limb.gustDelay, limb.firstHips,
                       limb.hipGap});
    }
}

void Parameters::set(const Rig& rig, int index, double value) {
    if (values_[index] == value)
        return;
    values_[index] = value;
    if (rig.retunes[index] < 0)
        return;
    // Most of a chain's numbers are the same for all of its copies.
    const Part& part = rig.parts[rig.retunes[index]];
    const bool isChainNumber = part.kind == PartKind::Chain && index >= part.chain.index;
    if (isChainNumber)
        copyToLanes(rig, part, index);
    if (!isChainNumber || &values_[index] == &(*this)[part.chain].spacing)
        retune(rig, part);
}

void Parameters::setPose(const Rig& rig, int limb, std::span<const PoseLink> links) {
    std::ranges::copy(links, poses_.begin() + rig.limbs[limb].firstPoint);
    hasPoses_.front() = 1;
}

void Parameters::setPoseWeight(int limb, float weight) {
    limbs_[limb].poseWeight = weight;
    hasPoses_.front() |= weight > 0 ? 1 : 0;
}

void Parameters::copyToLanes(const Rig& rig, const Part& part, int index) {
    for (const Limb& limb : part.limbs.of(rig.limbs))
        setInLane(limb, (index - part.chain.index) * sizeof(float), {static_cast<float>(values_[index])});
}

void Parameters::setInLane(const Limb& limb, std::size_t byteOffset, std::initializer_list<float> fields) {
    std::size_t at = limb.firstTuning + byteOffset / sizeof(float) * limb.free.pitch;
    for (const float field : fields)
        chains_[std::exchange(at, at + limb.free.pitch)] = field;
}

void Parameters::retune(const Rig& rig, const Part& part) {
    const MountParameters& shared = (*this)[part.mount];
    const SizeParameters& size = (*this)[part.size];
    const bool isChain = part.kind == PartKind::Chain;
    const double length = isChain ? (*this)[part.chain].spacing : size.length;
    const double tipShare = part.points > 0 ? rig.curves[part.widthCurve.end() - 1].value / 2 : 0;
    bool phasesChange = false;
    for (int index = part.limbs.first; index < part.limbs.end(); ++index) {
        const Limb& limb = rig.limbs[index];
        const MountParameters mount = limb.copy.appliedTo(shared);
        LimbTuning& tuning = limbs_[index];
        phasesChange = phasesChange || mount.phase != tuning.ownPhase;
        tuning.along = mount.along;
        tuning.ownPhase = mount.phase;
        tuning.offset = Vec2{mount.offsetX, mount.offsetY}.as<float>();
        tuning.angle = static_cast<float>(wrappedTurns(mount.angle / 360));
        tuning.width = static_cast<float>(size.width * limb.copy.size);
        tuning.length = static_cast<float>(length * limb.copy.lengthScale(shared));
        tuning.tipRadius = static_cast<float>(size.width * limb.copy.size * tipShare);
        if (isChain)
            setInLane(limb, offsetof(ChainTuning<float>, offset),
                      {tuning.offset.x, tuning.offset.y, limb.flip, tuning.angle, tuning.phase,
                       static_cast<float>(part.points - 1), tuning.length, tuning.width});
        else
            tuning.turn = unitAt(tuning.angle);
        if (part.side != Side::Centre && limb.parent >= 0 && rig.partOf(limb.parent).points > 0) {
            const double share = curveAt(rig.partOf(limb.parent).widthCurve.of(rig.curves), mount.along) / 2;
            tuning.edge = static_cast<float>(part.side == Side::Left ? share : -share) * limb.flip;
        }
    }
    if (phasesChange)
        inheritPhases(rig, part);
}

void Parameters::inheritPhases(const Rig& rig, const Part& part) {
    for (int index = part.limbs.first; index < part.subtreeEnd; ++index) {
        const int parent = rig.limbs[index].parent;
        limbs_[index].phase =
            static_cast<float>(wrappedTurns(limbs_[index].ownPhase / 360 + (parent < 0 ? 0 : limbs_[parent].phase)));
        if (rig.partOf(index).kind == PartKind::Chain)
            setInLane(rig.limbs[index], offsetof(ChainTuning<float>, phase), {limbs_[index].phase});
    }
}

} // namespace tendril::runtime
