#include "runtime/creature/inputs.h"

#include "runtime/animation/mixer.h"
#include "runtime/fight/aiming.h"
#include "runtime/solver/downed.h"

namespace tendril::runtime::game {
namespace {

/// Whether steering must ignore y. A walker with no standHeight is not held to the ground, and would fly to a pointer.
bool keepsItsHeight(const RigFile& file) {
    const Creature& lead = file.rig.creatures.front();
    return lead.walksOnGround() && file.authored(channelOf(lead.gait, offsetof(GaitParameters, standHeight))) == 0;
}

} // namespace

const Playing* steeringTakeOf(const Memory& memory) {
    const Playing* top = nullptr;
    for (const Playing& playing : memory.takes())
        if (playing.steers != 0 && !playing.isStopping())
            top = &playing;
    return top;
}

void advanceGrabs(const RigFile& file, const Memory& memory, Channels& channels) {
    for (std::size_t index = 0; index < memory.grabbing.size(); ++index) {
        const int holding = channelOf(file.tables.grabs[index].grip, offsetof(GripChannels, holding));
        const int until = channelOf(file.tables.grabs[index].grip, offsetof(GripChannels, untilGrab));
        const bool grabs = memory.grabbing[index] != 0;
        const double left = grabs ? memory.channels[until] - file.tables.summary().stepSeconds : file.authored(until);
        channels.set(until, memory.channels[until] = std::max(left, 0.0));
        channels.set(holding, memory.channels[holding] = grabs && left <= 0 ? 1 : 0);
    }
}

void Inputs::prepareRest(const Memory& memory, const SteeredPlace& start) {
    std::ranges::fill(performers_, SteeringInput());
    std::ranges::fill(grips_, Grip());
    performers_.front() = {Steering::Direct, start.position, start.heading, true};
    for (std::size_t index = 0; const Target& target : file_->tables.targets) {
        memory.targets[index++].goal.jumpTo(target.home);
        if (target.node.creature > 0)
            performers_[target.node.creature] = {Steering::Direct, target.home.position, target.home.heading, true};
    }
}

SteeringInput Inputs::headInput(const Memory& memory, double share) const {
    const Driver& driver = memory.driver();
    const SteeringState& now = memory.state.performers.front();
    const bool isPlaced = driver.steering == Steering::Direct;
    const Playing* playing = steeringTakeOf(memory);
    if (driver.teleports != 0 && (!isPlaced || playing))
        return {Steering::Direct, driver.teleport, now.heading, true, driver.running != 0, true};
    if (driver.teleports != 0 && driver.hasHeading == 0) // a teleport is not travel to turn toward
        return {Steering::Direct, driver.goal.to.position, now.heading, true, driver.running != 0, true};
    if (playing && file_->rig.creatures.front().climbs()) { // a climber is led along the path, and finds its own way
        const Path& path = headPathOf(file_->tables, *playing);
        const PathSample& to = sampleOf(file_->tables, path, playing->step);
        const Take& take = file_->tables.takes[playing->take];
        return {.mode = Steering::Pointer,
                .position = playing->ledFrom + (to.place.position - sampleOf(file_->tables, path, 0).place.position),
                .running = to.running != 0,
                .loopShare = take.loops != 0 ? 1.0 * playing->step / std::max(take.steps, 1) : -1,
                .loopTravel = travelOf(file_->tables, *playing).length()};
    }
    if (playing) {
        const Path& path = headPathOf(file_->tables, *playing);
        const SteeredPlace& from = sampleOf(file_->tables, path, playing->step - playing->hasMoved).place;
        const PathSample& to = sampleOf(file_->tables, path, playing->step);
        // A head on the take's own path stays on it to the last bit, or rounding could move a footfall by a step.
        if (playing->turn.degrees == 0 && playing->turn.side > 0 && now.position == from.position &&
            now.heading == from.heading)
            return {Steering::Direct, to.place.position, to.place.heading, true, to.running != 0};
        const double heading = file_->rig.creatures.front().facing == Facing::Rotate
                                   ? now.heading + shortestTurn(from.heading, to.place.heading)
                                   : playing->turn.ofHeading(to.place.heading);
        return {Steering::Direct, now.position + playing->turn.of(to.place.position - from.position), heading, true,
                to.running != 0};
    }
    // The dead do not steer, and are not pushed; but a climber falls.
    if (!isPlaced && isLimp(memory.state.creatures.front().effort.limp) && !file_->rig.creatures.front().climbs())
        return {Steering::Direct, now.position, now.heading, true};
    SteeredPlace goal = driver.goal.at(driver.steering == Steering::Keys ? 1 : share);
    if (!isPlaced && keepsItsHeight(*file_))
        goal.position.y = driver.steering == Steering::Keys ? 0 : now.position.y;
    return {driver.steering,        goal.position,       goal.heading,
            driver.hasHeading != 0, driver.running != 0, driver.teleports != 0};
}

bool Inputs::findAbsentProps(const Memory& memory) {
    bool hasChanged = false;
    const bool grabs = std::ranges::count(memory.grabbing, 1) > 0;
    for (std::size_t index = 0; const Target& target : file_->tables.targets) {
        const bool isMoved = memory.targets[index++].isMoved != 0;
        if (const int prop = target.node.prop; prop >= 0) {
            const std::uint8_t isAbsent =
                memory.driver().onStage == 0 && !isMoved && !grabs && memory.state.props[prop].held == PropState::Never
                    ? 1
                    : 0;
            hasChanged = std::exchange(absentProps_[prop], isAbsent) != isAbsent || hasChanged;
        }
    }
    return hasChanged;
}

SteeredPlace Inputs::placeOf(int target, const Memory& memory, double share) const {
    const Tables& tables = file_->tables;
    const Target& own = tables.targets[target];
    const SteeringInput& told = performers_.front();
    const Vec2 head = told.mode == Steering::Direct ? told.position : memory.state.performers.front().position;
    const auto besideHead = [&](const SteeredPlace& place, const SteeredPlace& authoredHead, const Turn& turn) {
        return SteeredPlace{head + turn.of(place.position - authoredHead.position), turn.ofHeading(place.heading)};
    };
    SteeredPlace place = memory.targets[target].isMoved != 0 ? memory.targets[target].goal.at(share) : own.home;
    if (own.node.prop >= 0 && memory.targets[target].isMoved == 0) {
        const int x = channelOf(file_->rig.props[own.node.prop].parameters, offsetof(PropParameters, x));
        place.position = {memory.channels[x], memory.channels[x + 1]};
    }
    const bool isLoose = own.node.prop >= 0 && file_->rig.props[own.node.prop].shape != PropShape::Target;
    if (const SteeredPlace& home = tables.summary().home;
        memory.targets[target].isMoved == 0 && memory.driver().onStage == 0 && !isLoose)
        place = besideHead(place, home, turnFrom(*file_, memory, home.heading));
    if (memory.targets[target].isMoved != 0) // what the game sets wins over a take
        return place;
    // As with channels, the takes of one layer each go their share of the way from what is under that layer.
    SteeredPlace under = place;
    for (const Playing* last = nullptr; const Playing& playing : memory.takes()) {
        if (const Playing* before = std::exchange(last, &playing); before && before->layer != playing.layer)
            under = place;
        for (const Path& path : tables.takes[playing.take].paths.of(tables.paths)) {
            if (path.target != target)
                continue;
            const SteeredPlace& lead = sampleOf(tables, headPathOf(tables, playing), playing.step).place;
            const Turn turn = playing.steers != 0 ? playing.turn : turnFrom(*file_, memory, lead.heading);
            const AimShares aimed = aimSharesOf(tables, playing);
            SteeredPlace played = besideHead(sampleOf(tables, path, playing.step).place, lead, turn);
            if (aimed.strike) // the striking limb may be led by this target
                played.position += (playing.aim.lunge + playing.aim.stretch) * aimed.reach;
            const SteeredPlace mixed = Goal{under, played}.at(playing.share());
            place = playing.share() >= 1 ? played
                                         : SteeredPlace{place.position + mixed.position - under.position,
                                                        place.heading + mixed.heading - under.heading};
        }
    }
    return place;
}

void Inputs::prepareStep(const Memory& memory, Channels& channels, double share) {
    performers_.front() = headInput(memory, share);
    for (int index = 0; index < std::ssize(memory.targets); ++index) {
        const Node& node = file_->tables.targets[index].node;
        const SteeredPlace place = placeOf(index, memory, share);
        if (node.prop < 0) {
            const bool isMoved = memory.targets[index].isMoved != 0;
            performers_[node.creature] = {Steering::Direct, place.position, place.heading, !isMoved};
            continue;
        }
        const Ref<PropParameters> prop = file_->rig.props[node.prop].parameters;
        channels.set(channelOf(prop, offsetof(PropParameters, x)), place.position.x);
        channels.set(channelOf(prop, offsetof(PropParameters, y)), place.position.y);
    }
    for (const Grab& grab : file_->tables.grabs)
        grips_[grab.control] = {channels[grab.grip].holding >= 0.5, channels[grab.grip].untilGrab};
}

} // namespace tendril::runtime::game
