#pragma once

#include "compile/compiled_rig.h"
#include "playback/head_sample.h"
#include "runtime/solver/solver.h"

#include <functional>

namespace tendril::test {

/// Instances of a rig that share their parameters, driven through the runtime alone, as a game would drive them.
class Crowd {
public:
    /// Where the pointer of an instance's creatures is at a step, from their homes.
    using Path = std::function<Vec2(int instance, int step)>;

    Crowd(const Rig& rig, int count, int lanes, Path path)
        : rig_(rig), path_(std::move(path)), parameters_(runtime::bytesOf<runtime::Parameters>(rig_.tables())),
          scratch_(runtime::scratchBytes(rig_.tables(), 0)), states_(count, rig_.newState()),
          inputs_(count * rig.creatures.size()), settings_{1.0 / rig.stepRate, scratch_.data(), lanes} {
        runtime::Arena arena(parameters_.data());
        runtime::Parameters shared(rig_.tables(), arena);
        shared.reset(rig_.tables());
        point();
        for (int index = 0; index < count; ++index) {
            const auto performers = std::span(inputs_).subspan(index * rig.creatures.size(), rig.creatures.size());
            instances_.push_back({&rig_.tables(), shared, rig_.stateIn(states_[index]), {performers}});
            runtime::rest(instances_.back(), settings_, 0);
        }
    }

    /// Hands the runtime `together` instances at a time.
    void step(int together) {
        ++step_;
        point();
        for (int first = 0; first < countOf(instances_); first += together)
            runtime::step(std::span(instances_).subspan(first, std::min(together, countOf(instances_) - first)),
                          settings_);
    }

    const CompiledRig& rig() const { return rig_; }
    runtime::Instance& instance(int index) { return instances_[index]; }
    std::uint64_t hashOf(int instance) const { return runtime::hashOf(states_[instance].bytes()); }

private:
    void point() {
        auto input = inputs_.begin();
        for (int index = 0; index < countOf(states_); ++index)
            for (const Creature& creature : rig_.source().creatures)
                *input++ = {Steering::Pointer, toRuntime(Vec2(Vec2(creature.x, creature.y) + path_(index, step_)))};
    }

    CompiledRig rig_;
    Path path_;
    OwnedBlock parameters_;
    OwnedBlock scratch_;
    std::vector<OwnedBlock> states_;
    std::vector<runtime::SteeringInput> inputs_;
    std::vector<runtime::Instance> instances_;
    runtime::StepSettings settings_;
    int step_ = 0;
};

} // namespace tendril::test
