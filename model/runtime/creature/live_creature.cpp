#include "runtime/creature/live_creature.h"

#include "runtime/animation/mixer.h"
#include "runtime/creature/body.h"
#include "runtime/fight/aiming.h"
#include "runtime/solver/downed.h"

namespace tendril::runtime::game {
namespace {

/// After a stall it is better to lose time than to stall again catching up.
constexpr double longestAdvance = 0.25;
/// In units. A thrown prop that finds no ground then returns, or it would stretch the mesh for ever.
constexpr double longestFall = 100;

} // namespace

LiveCreature::LiveCreature(const LoadedRig& rig, Arena& arena)
    : rig_(&rig), memory_(rig, arena), channels_(rig, arena), inputs_(rig, arena), events_(arena),
      surroundings_(rig.tables.scenery, rig.tables.summary().stepSeconds, arena), pose_(rig.rig, arena),
      mesh_(rig, arena), points_(arena.take<Vec2>(rig.shownPointCount())),
      capsules_(arena.take<Surface>(mostCapsulesOf(rig.rig))) {}

Instance LiveCreature::instance() const {
    const bool onStage = driver().onStage != 0;
    return {&rig_->rig,
            channels_.parameters(),
            memory_.state,
            {inputs_.performers(), inputs_.grips(), surroundings_.solids(onStage), onStage,
             onStage ? rig_->tables.scenery.size() : 0, &surroundings_.horizon(), inputs_.absentProps()}};
}

Layers LiveCreature::layersOf(std::uint32_t bits) const {
    // The held collider is ignored until the hold ends, so that a thrown one is clear of the arm before it is solid.
    return {bits, group_, memory_.hold().phase == Hold::None ? 0 : memory_.hold().collider};
}

void LiveCreature::lookAround() {
    if (!world_ || world_->isEmpty() || metLayers_ == 0)
        return surroundings_.lookAtOwn();
    const Instance now = instance();
    surroundings_.lookAt(*world_, viewOf(*rig_, memory_, now, *world_, metLayers()),
                         world_->hasBodies() ? closeBoxOf(now) : Box(), body_);
}

void LiveCreature::setLayers(std::uint32_t solidOn, std::uint32_t meets) {
    body_.layers = solidOn;
    metLayers_ = meets;
}

WorldBody& LiveCreature::holdBody() {
    body_.capsules = capsulesOf(*rig_, memory_, instance(), capsules_);
    return body_;
}

void LiveCreature::reset(const tendril_definition& definition) {
    const Vec2 scale{definition.scale_x == 0 ? 1 : definition.scale_x,
                     definition.scale_y == 0 ? 1 : definition.scale_y};
    Space space{{}, scale};
    // Off its stage the creature starts at home, with the space shifted to `place`, so its props start beside it.
    const Vec2 place{definition.x, definition.y};
    const Vec2 start = definition.on_stage != 0 ? space.fromGame(place) : rig_->tables.summary().home.position;
    if (definition.on_stage == 0)
        space.offset = place - space.toGame(start);

    std::ranges::fill(memory_.bytes(), std::byte());
    driver() = {.space = space, .scale = scale, .age = definition.age, .onStage = definition.on_stage != 0 ? 1 : 0};
    for (int channel = 0; channel < rig_->channelCount(); ++channel)
        memory_.channels[channel] = rig_->authored(channel);
    std::ranges::copy(rig_->rig.poses, memory_.links.begin());
    std::ranges::fill(memory_.wounds, Wound());
    channels_.reset();
    surroundings_.reset();
    events_.keep(0);
    inputs_.findAbsentProps(memory_);
    inputs_.prepareRest(memory_, {start, space.heading(definition.heading)});
    rest(instance(), rig_->settings(), 0 - definition.age);
    memory_.previous.copy(memory_.state);
    isPoseFound_ = false;
}

void LiveCreature::restore(std::span<const std::byte> bytes) {
    const Space before = space();
    std::ranges::copy(bytes, memory_.bytes().begin());
    if (space() != before)
        surroundings_.carry(before.into(space()));
    recall();
    events_.keep(0);
}

void LiveCreature::recall() {
    channels_.reset();
    for (int channel = 0; channel < rig_->channelCount(); ++channel)
        channels_.set(channel, memory_.channels[channel]);
    for (int limb = 0; limb < std::ssize(rig_->rig.limbs); ++limb)
        channels_.setPose(limb, memory_.links);
    applyWounds(rig_->rig, memory_, channels_);
    mixTakes(*rig_, memory_, channels_);
    inputs_.findAbsentProps(memory_);
    isPoseFound_ = false;
}

int LiveCreature::startAdvance(std::optional<double> seconds) {
    events_.keep(0);
    const double step = rig_->tables.summary().stepSeconds;
    const double stopped = std::min(memory_.fight().stoppedFor, seconds.value_or(step));
    memory_.fight().stoppedFor -= stopped;
    if (!seconds)
        return stopped > step / 2 ? 0 : 1;
    driver().unstepped += *seconds - stopped;
    const int due = wholeWithin(driver().unstepped / step + 1e-6, 0, static_cast<int>(longestAdvance / step) + 2);
    // A move long enough to be a teleport is not shared among the steps, which would make several teleports, or none.
    const double farthest = channels_.parameters()[rig_->rig.creatures.front().head].teleportDistance;
    Goal& goal = driver().goal;
    if (driver().steering == Steering::Direct && farthest > 0 &&
        (goal.to.position - goal.from.position).length() > farthest * std::max(*seconds / step, 1.0))
        goal.from = goal.to;
    return due;
}

double LiveCreature::countStep(std::optional<double> seconds) {
    double share = 1;
    if (seconds && *seconds > 0) {
        driver().unstepped = std::max(driver().unstepped - rig_->tables.summary().stepSeconds, 0.0);
        share = driver().unstepped < 1e-9 ? 1 : std::max(1 - driver().unstepped / *seconds, 0.0);
    }
    return share;
}

void LiveCreature::startStep(double share) {
    memory_.previous.copy(memory_.state);
    advanceGrabs(*rig_, memory_, channels_);
    if (inputs_.findAbsentProps(memory_))
        channels_.touch();
    advanceWounds(rig_->rig, memory_, channels_, rig_->tables.summary().stepSeconds);
    for (Playing& playing : memory_.takes())
        followAim(*rig_, memory_, instance(), playing);
    if (world_ && memory_.hold().phase != Hold::None)
        advanceHold(*rig_, memory_, instance(), *world_, events_);
    advanceTakes(*rig_, memory_, channels_);
    inputs_.prepareStep(memory_, channels_, share);
    lookAround();
}

void LiveCreature::finishStep() {
    driver().teleports = 0;
    // A limp creature loses its velocity, or it would go on at its old speed when revived.
    if (isLimp(memory_.state.creatures.front().effort.limp) && !rig_->rig.creatures.front().climbs())
        memory_.state.performers.front().velocity = memory_.state.performers.front().axes = {};
    driver().age += rig_->tables.summary().stepSeconds;
    for (PropState& prop : memory_.state.props)
        if (driver().onStage == 0 && prop.held == PropState::Once &&
            prop.position.y < memory_.state.creatures.front().origin.y - longestFall)
            prop.held = PropState::Never;
    for (const Creature& creature : rig_->rig.creatures)
        for (const std::size_t impulse : {offsetof(HeadParameters, hit), offsetof(HeadParameters, jump)})
            if (const int channel = channelOf(creature.head, impulse); channels_[channel] != 0)
                channels_.set(channel, memory_.channels[channel] = 0);
}

void LiveCreature::collectEvents() {
    events_.collect(*rig_, memory_, instance());
    if (world_)
        events_.collectStrikes(*rig_, memory_, channels_.parameters(), *world_, layersOf(strikeLayers_));
}

void LiveCreature::finishAdvance(std::optional<double> seconds) {
    if (seconds == 0.0)
        return;
    driver().shown = seconds ? driver().unstepped / rig_->tables.summary().stepSeconds : 1;
    driver().goal.from = driver().goal.to;
    for (TargetState& target : memory_.targets)
        target.goal.from = target.goal.to;
    isPoseFound_ = false;
}

void LiveCreature::advance(std::span<LiveCreature* const> creatures, std::optional<double> seconds) {
    if (seconds)
        seconds = std::min(*seconds, longestAdvance);
    std::array<int, mostLanes> due{};
    std::ranges::transform(creatures, due.begin(), [&](LiveCreature* one) { return one->startAdvance(seconds); });
    for (int done = 0; done < std::ranges::max(due); ++done) {
        std::array<Instance, mostLanes> instances;
        std::size_t count = 0;
        for (std::size_t index = 0; index < creatures.size(); ++index) {
            if (done >= due[index])
                continue;
            const double share = creatures[index]->countStep(seconds);
            creatures[index]->rehearseAims(share);
            creatures[index]->startStep(share);
            instances[count++] = creatures[index]->instance();
        }
        step(std::span(instances).first(count), creatures.front()->rig_->settings());
        for (std::size_t index = 0; index < creatures.size(); ++index)
            if (done < due[index]) {
                creatures[index]->finishStep();
                creatures[index]->collectEvents();
            }
    }
    for (LiveCreature* creature : creatures)
        creature->finishAdvance(seconds);
}

void LiveCreature::steer(Steering steering, const Vec2& goal, std::optional<double> heading) {
    SteeringState& now = memory_.state.performers.front();
    if (steering != driver().steering)
        now.velocity = now.axes = {};
    const Vec2 axes{goal.x * std::copysign(1.0, space().scale.x), goal.y * std::copysign(1.0, space().scale.y)};
    Goal& own = driver().goal;
    own.to = {steering == Steering::Keys ? axes : space().fromGame(goal), heading ? space().heading(*heading) : 0};
    if (steering != driver().steering)
        own.from = steering == Steering::Direct ? SteeredPlace{now.position, now.heading} : own.to;
    if (heading && driver().hasHeading == 0)
        own.from.heading = now.heading;
    if (driver().teleports != 0)
        own.from = own.to;
    driver().steering = steering;
    driver().hasHeading = heading ? 1 : 0;
    isPoseFound_ = false;
}

void LiveCreature::rescale(const Vec2& scale) {
    const Space after = space().rescaled(scale, shownPose().originOf(0).position);
    const Space change = space().into(after);
    const auto carry = [&change](Goal& goal) {
        for (SteeredPlace* place : {&goal.from, &goal.to})
            place->position = change.toGame(place->position);
    };
    if (driver().steering == Steering::Pointer)
        carry(driver().goal);
    if (Vec2& axes = driver().goal.to.position; driver().steering == Steering::Keys)
        axes = {change.scale.x < 0 ? -axes.x : axes.x, change.scale.y < 0 ? -axes.y : axes.y};
    for (TargetState& target : memory_.targets)
        carry(target.goal);
    for (Playing& playing : memory_.takes())
        playing.aim.target = change.toGame(playing.aim.target);
    memory_.hold().throwAt = change.toGame(memory_.hold().throwAt);
    surroundings_.carry(change);
    driver().space = after;
}

void LiveCreature::setScale(const Vec2& scale) {
    if (scale == driver().scale)
        return;
    const bool isFlipped = space().scale.x * driver().scale.x < 0;
    driver().scale = scale;
    rescale({isFlipped ? -scale.x : scale.x, scale.y});
}

void LiveCreature::flip() {
    if (rig_->rig.creatures.front().facing != Facing::Flip)
        return rescale({-space().scale.x, space().scale.y});
    SteeringState& now = memory_.state.performers.front();
    now.velocity = now.axes = {}; // otherwise the creature would turn back to face its drift
    now.heading = memory_.state.creatures.front().wantedSide > 0 ? 180 : 0;
    driver().goal.from.heading = driver().goal.to.heading = now.heading;
}

void LiveCreature::teleport(const Vec2& place) {
    driver().teleports = 1;
    driver().teleport = space().fromGame(place);
    memory_.state.creatures.front().rise = 0; // a walker looks for the ground from the new place
    memory_.state.creatures.front().ride = 0;
    if (driver().steering == Steering::Direct)
        driver().goal.jumpTo({driver().teleport, driver().goal.to.heading});
    isPoseFound_ = false;
}

void LiveCreature::moveTarget(int target, const std::optional<Vec2>& place) {
    TargetState& state = memory_.targets[target];
    if (place)
        state.goal.to.position = space().fromGame(*place);
    if (state.isMoved == 0)
        state.goal.from = state.goal.to;
    state.isMoved = place ? 1 : 0;
    if (const int prop = rig_->tables.targets[target].node.prop;
        prop >= 0 && memory_.state.props[prop].held == PropState::Once)
        memory_.state.props[prop].held = PropState::Never;
}

void LiveCreature::set(int channel, double value) {
    channels_.set(channel, memory_.channels[channel] = value);
    mixTakes(*rig_, memory_, channels_);
}

void LiveCreature::setPose(int limb, std::span<const double> degrees) {
    const int segments = rig_->rig.partOf(limb).points - 1;
    const int last = static_cast<int>(degrees.size()) - 1;
    for (int segment = 0; segment < segments; ++segment) {
        const double along = 1.0 * segment * last / std::max(segments - 1, 1);
        const int before = static_cast<int>(along);
        const double angle = last < 0 ? 0 : mix(degrees[before], degrees[std::min(before + 1, last)], along - before);
        memory_.links[rig_->rig.limbs[limb].firstPoint + segment + 1] = {static_cast<float>(angle / 360),
                                                                         last < 0 ? 0.0F : 1.0F};
    }
    channels_.setPose(limb, memory_.links);
    mixTakes(*rig_, memory_, channels_);
}

bool LiveCreature::play(int take, const tendril_playing& how) {
    isPoseFound_ = false;
    return game::play(*rig_, memory_, channels_, take, how);
}

std::optional<Vec2> LiveCreature::placedHead() const {
    if (driver().steering == Steering::Direct && !steeringTakeOf(memory_))
        return driver().goal.to.position;
    return driver().teleports != 0 ? std::optional(driver().teleport) : std::nullopt;
}

bool LiveCreature::isNearTheGamesSolids() const {
    return !surroundings_.solids(false).empty();
}

const ShownPose& LiveCreature::shownPose() {
    if (!isPoseFound_)
        pose_.find(*rig_, memory_, channels_.parameters(), driver().shown, placedHead(), !isNearTheGamesSolids());
    isPoseFound_ = true;
    return pose_;
}

tendril_transform LiveCreature::place() {
    const SteeredPlace& origin = shownPose().originOf(0);
    const auto [x, y] = space().toGame(origin.position);
    return {x, y, space().heading(origin.heading), shownPose().viewOf(0).head.side * space().side()};
}

tendril_transform LiveCreature::socket(int index) {
    const Transform own = shownPose().transformOf(rig_->rig, rig_->tables.sockets[index].node);
    const auto [x, y] = space().toGame(own.position);
    return {x, y, shortestTurn(0, space().heading(degreesOf(own.forward))), own.side * space().side()};
}

Box LiveCreature::bounds() const {
    const bool hasProps = std::ranges::count(inputs_.absentProps(), 0) > 0 && !rig_->tables.targets.empty();
    if (driver().onStage != 0 || hasProps || driver().teleports != 0) // the mesh may then be anywhere
        return Box::around({}, infinite);
    const Box own = closeBoxOf(instance()).grown(rig_->tables.summary().reach / 2);
    return Box().with(space().toGame(own.low)).with(space().toGame(own.high));
}

CardMesh& LiveCreature::mesh(Detail detail, bool fadesWhole) {
    if (inputs_.findAbsentProps(memory_))
        channels_.touch();
    mesh_.update({*rig_, memory_, channels_, shownPose(), inputs_.absentProps()}, detail, fadesWhole);
    return mesh_;
}

std::span<const Vec2> LiveCreature::points() {
    pose_.find(*rig_, memory_, channels_.parameters(), 1, std::nullopt, !isNearTheGamesSolids());
    isPoseFound_ = false;
    auto point = points_.begin();
    for (const int limb : rig_->tables.shownLimbs) {
        const Part& part = rig_->rig.partOf(limb);
        for (const Vec2f& own : pose_.viewOf(0).points.subspan(rig_->rig.limbs[limb].firstPoint, part.points))
            *point++ = space().toGame(pose_.originOf(part.creature).position + own.as<double>());
    }
    return points_;
}

} // namespace tendril::runtime::game
