#include "motion/simulation.h"

namespace tendril {
namespace {

constexpr std::size_t checkpointBytes = std::size_t{64} << 20U;

} // namespace

Simulation::Simulation(Group group, KeyTracks keys, Script script, State first)
    : group_(std::move(group)), keys_(std::move(keys)), script_(std::move(script)), checkpoints_{first},
      state_(std::move(first)) {}

void Simulation::stepOnce() {
    const Cue cue = script_(++step_);
    group_.applyKeys(keys_, cue.keyTime);
    step(group_, state_, cue);
    if (step_ != lastCheckpointStep() + interval_)
        return;
    checkpoints_.push_back(state_);
    if (checkpoints_.size() > 2 && checkpoints_.size() * state_.byteSize() > checkpointBytes) {
        for (std::size_t kept = 1; 2 * kept < checkpoints_.size(); ++kept)
            checkpoints_[kept] = std::move(checkpoints_[2 * kept]);
        checkpoints_.resize((checkpoints_.size() + 1) / 2);
        interval_ *= 2;
    }
}

const State& Simulation::at(int step) {
    if (step == previousStep_)
        return previous_;
    const int checkpoint = std::min(step / interval_, countOf(checkpoints_) - 1);
    if (step < step_ || checkpoint * interval_ > step_) {
        state_ = checkpoints_[checkpoint];
        step_ = checkpoint * interval_;
    }
    while (step_ < step) {
        if (step_ == step - 1) {
            previous_ = state_;
            previousStep_ = step_;
        }
        stepOnce();
    }
    return state_;
}

std::vector<Pose> Simulation::posesAt(double step) {
    const int before = std::max(static_cast<int>(std::floor(step + 1e-6)), 0);
    std::vector<Pose> poses = posesOf(group_, at(before));
    if (const double share = step - before; share > 1e-6)
        std::ranges::transform(poses, posesOf(group_, at(before + 1)), poses.begin(),
                               [share](const Pose& from, const Pose& to) { return interpolate(from, to, share); });
    return poses;
}

void Simulation::inherit(Simulation& old, int firstChangedStep) {
    if (firstChangedStep <= 0)
        return;
    interval_ = old.interval_;
    checkpoints_ = std::move(old.checkpoints_);
    checkpoints_.resize(std::min((firstChangedStep - 1) / interval_ + 1, countOf(checkpoints_)));
}

} // namespace tendril
