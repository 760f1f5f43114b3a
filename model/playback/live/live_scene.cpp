#include "playback/live/live_scene.h"

#include "compile/mesh/mesh_cache.h"
#include "playback/eyes.h"
#include "playback/grip.h"

namespace tendril {
namespace {

/// -1 where the island does not have it.
int performerIn(const Solver& solver, Id id) {
    const std::vector<Id>& performers = solver.rig().performers();
    const auto found = std::ranges::find(performers, id);
    return found == performers.end() ? -1 : static_cast<int>(found - performers.begin());
}

} // namespace

void LiveScene::settle(LiveIsland& island, const std::vector<HeadSample>& heads) const {
    const Rig& rig = island.solver.rig().source();
    StepInput input;
    std::ranges::transform(heads, std::back_inserter(input.performers), placedAt);
    findGrips(input.grips, rig.controls, markers_, time_, 1);
    island.solver.rest(input, 1);
    for (int step = 0; step < rig.stepRate; ++step)
        island.solver.step(input);
    island.previous = island.solver.poses();
}

LiveScene::LiveIsland LiveScene::carriedOver(LiveIsland fresh, const Rig& rig) const {
    const CompiledRig& compiled = fresh.solver.rig();
    std::vector<HeadSample> heads;
    std::vector<int> rehomed;
    for (const Id id : compiled.performers()) {
        const HeadSample home = homeOf(*performerOf(rig, id));
        const std::optional<HeadSample> now = headOf(id);
        if (!now || homeOf(*performerOf(rig_, id)) != home)
            rehomed.push_back(countOf(heads));
        heads.push_back(contains(rehomed, countOf(heads)) ? home : *now);
    }
    const auto old = std::ranges::find_if(
        islands_, [&compiled](const LiveIsland& island) { return island.solver.rig().hasLayoutOf(compiled); });
    if (old == islands_.end() || (!rehomed.empty() && rehomed.front() < countOf(compiled.bodies()))) {
        settle(fresh, heads);
        return fresh;
    }
    fresh.solver.restore(old->solver.snapshot());
    fresh.previous = old->previous;
    const runtime::State& state = fresh.solver.state();
    for (const int target : rehomed)
        state.performers[target] = {toRuntime(heads[target].position)};
    // A prop that has been thrown goes back when it is edited.
    for (int prop = 0; prop < countOf(state.props); ++prop)
        if (compiled.source().props[prop] != old->solver.rig().source().props[prop] &&
            state.props[prop].held == runtime::PropState::Once)
            state.props[prop].held = runtime::PropState::Never;
    return fresh;
}

void LiveScene::load(const Rig& rig) {
    std::vector<Id> targets;
    for (const Prop& prop : rig.props)
        if (prop.isTarget() && prop.parent == Id::None)
            targets.push_back(prop.id);
    std::vector<LiveIsland> islands;
    for (Island& island : islandsOf(rig, targets))
        islands.push_back(carriedOver(
            {{std::make_shared<const CompiledRig>(std::move(island.rig), targets), 1.0 / rig.stepRate, island.scenery}},
            rig));
    islands_ = std::move(islands);
    rig_ = rig;
    bodies_ = visibleBodies(rig);
    meshes_ = std::make_shared<MeshCache>();
}

void LiveScene::place(Id performer, const HeadSample& head) {
    for (LiveIsland& island : islands_) {
        if (const int index = performerIn(island.solver, performer); index >= 0) {
            std::vector<HeadSample> heads;
            std::ranges::transform(island.solver.state().performers, std::back_inserter(heads), sampleOf);
            heads[index] = head;
            settle(island, heads);
        }
    }
}

void LiveScene::grip(Id performer, bool pressed) {
    if (const Control* grab = grabControlFor(rig_, performer))
        markGrip(markers_, *grab, pressed, time_, 1);
}

void LiveScene::advance(double seconds, Id performer, const std::optional<Input>& input) {
    const double stepSeconds = 1.0 / rig_.stepRate;
    const Creature* creature = withId(rig_.creatures, performer);
    StepInput told;
    // Nothing is being kept, so after a stall it is better to lose time than to catch up.
    for (unstepped_ += std::min(seconds, 0.1); unstepped_ >= stepSeconds; unstepped_ -= stepSeconds) {
        time_ += stepSeconds;
        for (LiveIsland& island : islands_) {
            told.performers.assign(island.solver.rig().performers().size(),
                                   {}); // with no key held, it coasts to a stop
            if (const int index = performerIn(island.solver, performer); index >= 0 && input)
                told.performers[index] = steeringInput(creature ? creature->steering : Steering::Pointer, *input, true);
            findGrips(told.grips, island.solver.rig().source().controls, markers_, time_, 1);
            island.previous = island.solver.poses();
            island.solver.step(told);
        }
    }
}

Frame LiveScene::frame() const {
    std::vector<Pose> poses;
    for (const LiveIsland& island : islands_)
        std::ranges::transform(island.previous, island.solver.poses(), std::back_inserter(poses),
                               [this](const Pose& from, const Pose& to) {
                                   return interpolate(from, to, std::min(unstepped_ * rig_.stepRate, 1.0));
                               });
    if (!isBlinking(rig_, time_, 0))
        return frameOf(bodies_, rig_.props, std::move(poses), meshes_);
    Rig blinking = rig_;
    showBlinks(blinking, time_, 0);
    return frameOf(visibleBodies(blinking), rig_.props, std::move(poses), meshes_);
}

std::optional<HeadSample> LiveScene::headOf(Id performer) const {
    for (const LiveIsland& island : islands_)
        if (const int index = performerIn(island.solver, performer); index >= 0)
            return sampleOf(island.solver.state().performers[index]);
    return std::nullopt;
}

} // namespace tendril
