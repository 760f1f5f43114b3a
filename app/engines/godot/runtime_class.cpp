#include "shared_world.h"

#include <cmath>
#include <utility>

/// Godot's class TendrilRuntime: one rig and its creatures, with the calls of tendril.h. Instances that join the same
/// key share a world. A failed call prints why, and returns null. tendril_creature.gd is the node that uses this class.
namespace tendril::extension {
namespace {

struct Runtime {
    SharedWorld* world = SharedWorld::join(0);
    tendril_rig rig = 0;
    tendril_rig_info info{};

    Runtime() = default;
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime() {
        tendril_unload_rig(world->get(), rig);
        world->leave();
    }

    /// Makes a call of tendril.h.
    template <typename Function, typename... Arguments>
    bool run(Function function, Arguments... arguments) {
        const bool isDone = function(world->get(), arguments...) == TENDRIL_OK;
        if (!isDone)
            printError(tendril_message(world->get()));
        return isDone;
    }
};

/// Reads a numeric argument. For an integer, NaN or a value beyond 32 bits becomes -1, which no call accepts.
template <typename Number>
Number argument(const Call& call, std::size_t index) {
    const double number = call.number(index);
    if constexpr (std::is_floating_point_v<Number>)
        return static_cast<Number>(number);
    else
        return static_cast<Number>(std::abs(number) <= UINT32_MAX ? static_cast<std::int64_t>(number) : -1);
}

tendril_creature creatureOf(const Call& call) {
    return argument<tendril_creature>(call, 0);
}

template <typename... Numbers>
void pass(Runtime& runtime, const Call& call, tendril_result (*function)(tendril_world*, Numbers...)) {
    [&]<std::size_t... index>(std::index_sequence<index...>) {
        if (runtime.run(function, argument<Numbers>(call, index)...))
            call.give(true);
    }(std::index_sequence_for<Numbers...>());
}

/// For a call that takes only numbers.
template <auto function>
void passOn(Runtime& runtime, const Call& call) {
    pass(runtime, call, function);
}

/// Joins the world with the given key. Does nothing once the rig has been loaded.
void join(Runtime& runtime, const Call& call) {
    if (runtime.rig == 0)
        std::exchange(runtime.world, SharedWorld::join(call.whole(0)))->leave();
}

void loadRig(Runtime& runtime, const Call& call) {
    const auto bytes = call.array<std::byte>(0, Type::Bytes);
    if (runtime.run(tendril_load_rig, bytes.data(), bytes.size(), &runtime.rig))
        call.give(runtime.run(tendril_get_rig_info, runtime.rig, &runtime.info));
}

void getRigInfo(Runtime& runtime, const Call& call) {
    const tendril_rig_info& info = runtime.info;
    call.giveNumbers(std::array{info.step_seconds, info.home_x, info.home_y, info.home_heading, info.reach,
                                1.0 * info.needs_ground});
}

void count(Runtime& runtime, const Call& call) {
    if (std::int32_t found = 0; runtime.run(tendril_count, runtime.rig, argument<int>(call, 0), &found))
        call.give(std::int64_t{found});
}

void getListed(Runtime& runtime, const Call& call) {
    if (const char* name = nullptr;
        runtime.run(tendril_get_name, runtime.rig, argument<int>(call, 0), argument<int>(call, 1), &name))
        call.give(name);
}

void find(Runtime& runtime, const Call& call) {
    if (std::int32_t index = 0;
        runtime.run(tendril_find, runtime.rig, argument<int>(call, 0), call.text(1).data(), &index))
        call.give(std::int64_t{index});
}

void create(Runtime& runtime, const Call& call) {
    const tendril_definition anywhere{};
    tendril_creature creature = 0;
    runtime.run(tendril_create, runtime.rig, &anywhere, &creature);
    call.give(std::int64_t{creature});
}

void reset(Runtime& runtime, const Call& call) {
    const tendril_definition start{call.number(1), call.number(2), call.number(3),        call.number(4),
                                   call.number(5), call.number(6), argument<int>(call, 7)};
    runtime.run(tendril_reset, creatureOf(call), &start);
}

std::vector<double> pointsOf(const Call& call, std::size_t index) {
    std::vector<double> points;
    for (const auto& [x, y] : call.array<std::array<float, 2>>(index, Type::Vectors))
        points.insert(points.end(), {x, y});
    return points;
}

void addWorldCollider(Runtime& runtime, const Call& call) {
    const std::vector<double> points = pointsOf(call, 1);
    const tendril_world_collider collider{.size = sizeof collider,
                                          .layers = argument<std::uint32_t>(call, 6),
                                          .shape = argument<int>(call, 0),
                                          .point_count = static_cast<int>(points.size() / 2),
                                          .radius = call.number(2),
                                          .friction = call.number(3),
                                          .velocity_x = call.number(4),
                                          .velocity_y = call.number(5),
                                          .one_way_x = call.number(7),
                                          .one_way_y = call.number(8)};
    if (tendril_collider_id id = 0; runtime.run(tendril_add_world_collider, &collider, points.data(), &id))
        call.give(std::int64_t{id});
}

void moveWorldCollider(Runtime& runtime, const Call& call) {
    const tendril_movement movement{
        sizeof movement, 0, call.number(1), call.number(2), call.number(3), call.number(4), call.number(5),
        call.number(6)};
    runtime.run(tendril_move_world_collider, argument<tendril_collider_id>(call, 0), &movement);
}

void giveHit(const Call& call, const tendril_hit& hit) {
    if (hit.collider != 0)
        call.giveNumbers(std::array{1.0 * hit.collider, hit.x, hit.y, hit.normal_x, hit.normal_y, hit.distance});
}

void castRay(Runtime& runtime, const Call& call) {
    tendril_hit hit{.size = sizeof hit};
    runtime.run(tendril_cast_ray, call.number(0), call.number(1), call.number(2), call.number(3),
                argument<std::uint32_t>(call, 4), &hit);
    giveHit(call, hit);
}

void findNearest(Runtime& runtime, const Call& call) {
    tendril_hit hit{.size = sizeof hit};
    runtime.run(tendril_find_nearest, call.number(0), call.number(1), call.number(2), argument<std::uint32_t>(call, 3),
                &hit);
    giveHit(call, hit);
}

void addCollider(Runtime& runtime, const Call& call) {
    const std::vector<double> points = pointsOf(call, 2);
    const tendril_collider collider{call.number(3), call.number(4),         call.number(5),
                                    call.number(6), argument<int>(call, 1), static_cast<int>(points.size() / 2)};
    runtime.run(tendril_add_collider, creatureOf(call), &collider, points.data());
}

void getNumber(Runtime& runtime, const Call& call) {
    if (double value = 0; runtime.run(tendril_get, creatureOf(call), argument<int>(call, 1), &value))
        call.give(value);
}

void setPose(Runtime& runtime, const Call& call) {
    const auto degrees = call.array<double>(2, Type::Doubles);
    if (runtime.run(tendril_set_pose, creatureOf(call), argument<int>(call, 1), degrees.data(),
                    static_cast<int>(degrees.size())))
        call.give(true);
}

void play(Runtime& runtime, const Call& call) {
    const tendril_playing playing{call.number(2), call.number(3), argument<int>(call, 4), argument<int>(call, 5),
                                  argument<int>(call, 6)};
    if (runtime.run(tendril_play, creatureOf(call), argument<int>(call, 1), &playing))
        call.give(true);
}

void getPlace(Runtime& runtime, const Call& call) {
    if (tendril_transform place{}; runtime.run(tendril_get_place, creatureOf(call), &place))
        call.giveNumbers(std::array{place.x, place.y, place.heading, place.side});
}

void getSocket(Runtime& runtime, const Call& call) {
    if (tendril_transform place{}; runtime.run(tendril_get_socket, creatureOf(call), argument<int>(call, 1), &place))
        call.giveNumbers(std::array{place.x, place.y, place.heading, place.side});
}

void getPoints(Runtime& runtime, const Call& call) {
    if (const double* points = nullptr; runtime.run(tendril_get_points, creatureOf(call), &points))
        call.giveNumbers({points, 2 * static_cast<std::size_t>(runtime.info.point_count)});
}

std::span<const tendril_event> eventsOf(Runtime& runtime, const Call& call) {
    const tendril_event* events = nullptr;
    std::int32_t found = 0;
    runtime.run(tendril_get_events, creatureOf(call), &events, &found);
    return {events, static_cast<std::size_t>(found)};
}

void countEvents(Runtime& runtime, const Call& call) {
    call.give(static_cast<std::int64_t>(eventsOf(runtime, call).size()));
}

template <bool byName>
void getEvent(Runtime& runtime, const Call& call) {
    const auto index = argument<std::uint32_t>(call, 1);
    if (const auto events = eventsOf(runtime, call); index < events.size()) {
        const tendril_event& event = events[index];
        byName ? call.give(event.name)
               : call.giveNumbers(std::array{1.0 * event.kind, event.x, event.y, event.speed, 1.0 * event.index});
    }
}

void givePart(const Call& call, const tendril_part_hit& hit) {
    if (hit.socket >= 0)
        call.giveNumbers(std::array{1.0 * hit.socket, hit.along, hit.x, hit.y});
}

void hitTest(Runtime& runtime, const Call& call) {
    tendril_part_hit hit{.size = sizeof hit, .socket = -1};
    runtime.run(tendril_hit_test, creatureOf(call), call.number(1), call.number(2), call.number(3), &hit);
    givePart(call, hit);
}

void castRayAt(Runtime& runtime, const Call& call) {
    tendril_part_hit hit{.size = sizeof hit, .socket = -1};
    runtime.run(tendril_cast_ray_at, creatureOf(call), call.number(1), call.number(2), call.number(3), call.number(4),
                &hit);
    givePart(call, hit);
}

void getCapsules(Runtime& runtime, const Call& call) {
    const tendril_capsule* capsules = nullptr;
    std::int32_t found = 0;
    runtime.run(tendril_get_capsules, creatureOf(call), &capsules, &found);
    std::vector<double> numbers;
    for (const tendril_capsule& each : std::span(capsules, found))
        numbers.insert(numbers.end(), {each.from_x, each.from_y, each.to_x, each.to_y, each.radius});
    call.giveNumbers(numbers);
}

void getHeld(Runtime& runtime, const Call& call) {
    if (tendril_held held{.size = sizeof held}; runtime.run(tendril_get_held, creatureOf(call), &held))
        call.giveNumbers(std::array{1.0 * held.collider, held.x, held.y, held.velocity_x, held.velocity_y});
}

void getPush(Runtime& runtime, const Call& call) {
    tendril_push push{.size = sizeof push};
    if (runtime.run(tendril_get_push, argument<tendril_collider_id>(call, 0), &push) && push.area > 0)
        call.giveNumbers(std::array{push.x, push.y, push.velocity_x, push.velocity_y, push.area});
}

void addNode(Runtime& runtime, const Call& call) {
    runtime.world->add(creatureOf(call), runtime.info, {call.whole(1), call.whole(2), call.whole(3)});
}

void removeNode(Runtime& runtime, const Call& call) {
    runtime.world->remove(creatureOf(call));
}

/// For a call on the node of a creature.
template <void (*function)(CreatureNode&, const Call&)>
void onNode(Runtime& runtime, const Call& call) {
    if (CreatureNode* node = runtime.world->find(creatureOf(call)))
        function(*node, call);
}

void setUpNode(CreatureNode& node, const Call& call) {
    const auto isOn = [&](std::size_t index) { return call.number(index) == 1; };
    node.settings = {.steering = static_cast<CreatureNode::Steering>(std::clamp(argument<int>(call, 1), 0, 5)),
                     .target = call.whole(2),
                     .goalX = call.number(3),
                     .goalY = call.number(4),
                     .axisX = call.number(5),
                     .axisY = call.number(6),
                     .speedScale = call.number(7),
                     .pixelsPerUnit = call.number(8),
                     .schoolRadius = call.number(9),
                     .facesTravel = isOn(10),
                     .isRunning = isOn(11),
                     .isInPhysics = isOn(12),
                     .meetsShapes = isOn(13),
                     .isInTree = isOn(14),
                     .isOnScreen = isOn(15),
                     .needsScript = isOn(16)};
}

void setSchool(CreatureNode& node, const Call& call) {
    if (auto creatures = call.array<tendril_creature>(1, Type::Ints); !creatures.empty())
        node.creatures = std::move(creatures);
}

SharedFrame frameOf(const Call& call) {
    return {call.number(1), {argument<float>(call, 2), argument<float>(call, 3)}};
}

void advanceNode(Runtime& runtime, const Call& call) {
    CreatureNode* node = runtime.world->find(creatureOf(call));
    if (SharedFrame frame = frameOf(call); node && node->steer(frame) &&
                                           runtime.run(tendril_advance_crowd, node->creatures.data(),
                                                       static_cast<int>(node->creatures.size()), frame.seconds)) {
        node->followHead();
        call.give(true);
    }
}

void advanceNodes(Runtime& runtime, const Call& call) {
    call.giveArray<std::uint64_t>(Type::Longs, runtime.world->advance(call.number(0) == 1, frameOf(call)));
}

void getWantedCells(Runtime& runtime, const Call& call) {
    std::vector<std::int32_t> numbers;
    for (const auto& cell : runtime.world->wantedCells())
        std::ranges::copy(cell, std::back_inserter(numbers));
    call.giveArray<std::int32_t>(Type::Ints, numbers);
}

template <auto function>
void tellNode(CreatureNode& node, const Call& call) {
    if constexpr (requires { (node.*function)(); })
        (node.*function)();
    else
        (node.*function)(call);
}

void save(Runtime& runtime, const Call& call) {
    std::vector<std::byte> snapshot(runtime.info.snapshot_bytes);
    if (runtime.run(tendril_save, creatureOf(call), snapshot.data(), snapshot.size()))
        call.giveArray<std::byte>(Type::Bytes, snapshot);
}

void restore(Runtime& runtime, const Call& call) {
    const auto snapshot = call.array<std::byte>(1, Type::Bytes);
    call.give(runtime.run(tendril_restore, creatureOf(call), snapshot.data(), snapshot.size()));
}

void getHash(Runtime& runtime, const Call& call) {
    if (std::uint64_t hash = 0; runtime.run(tendril_get_hash, creatureOf(call), &hash))
        call.give(static_cast<std::int64_t>(hash));
}

template <void (*function)(Runtime&, const Call&)>
constexpr Method method(const char* name) {
    return {name, [](void* object, const Call& call) { function(*static_cast<Runtime*>(object), call); }};
}

constexpr std::array methods{
    method<join>("join"),
    method<loadRig>("load_rig"),
    method<getRigInfo>("get_rig_info"),
    method<count>("count"),
    method<getListed>("get_listed"),
    method<find>("find"),
    method<create>("create"),
    method<reset>("reset"),
    method<passOn<tendril_destroy>>("destroy"),
    method<passOn<tendril_advance>>("advance"),
    method<passOn<tendril_step>>("step"),
    method<passOn<tendril_steer_toward>>("steer_toward"),
    method<passOn<tendril_steer_by_axes>>("steer_by_axes"),
    method<passOn<tendril_place>>("place"),
    method<passOn<tendril_place_facing_travel>>("place_facing_travel"),
    method<passOn<tendril_run>>("run"),
    method<passOn<tendril_flip>>("flip"),
    method<passOn<tendril_teleport>>("teleport"),
    method<passOn<tendril_set_scale>>("set_scale"),
    method<passOn<tendril_shift>>("shift"),
    method<addCollider>("add_collider"),
    method<passOn<tendril_clear_colliders>>("clear_colliders"),
    method<addWorldCollider>("add_world_collider"),
    method<moveWorldCollider>("move_world_collider"),
    method<passOn<tendril_remove_world_collider>>("remove_world_collider"),
    method<passOn<tendril_set_layers>>("set_layers"),
    method<castRay>("cast_ray"),
    method<findNearest>("find_nearest"),
    method<passOn<tendril_move_target>>("move_target"),
    method<passOn<tendril_free_target>>("free_target"),
    method<passOn<tendril_grab>>("grab"),
    method<passOn<tendril_set>>("set_number"),
    method<passOn<tendril_set_color>>("set_color"),
    method<getNumber>("get_number"),
    method<setPose>("set_pose"),
    method<play>("play"),
    method<passOn<tendril_stop>>("stop"),
    method<getPlace>("get_place"),
    method<getSocket>("get_socket"),
    method<getPoints>("get_points"),
    method<countEvents>("count_events"),
    method<getEvent<false>>("get_event"),
    method<getEvent<true>>("get_event_name"),
    method<passOn<tendril_set_collider_group>>("set_collider_group"),
    method<passOn<tendril_set_group>>("set_group"),
    method<passOn<tendril_aim>>("aim"),
    method<passOn<tendril_set_strike_layers>>("set_strike_layers"),
    method<hitTest>("hit_test"),
    method<castRayAt>("cast_ray_at"),
    method<getCapsules>("get_capsules"),
    method<passOn<tendril_impulse>>("impulse"),
    method<passOn<tendril_flash_part>>("flash_part"),
    method<passOn<tendril_tint_part>>("tint_part"),
    method<passOn<tendril_hide_part>>("hide_part"),
    method<passOn<tendril_limp_part>>("limp_part"),
    method<passOn<tendril_sever>>("sever"),
    method<passOn<tendril_heal>>("heal"),
    method<passOn<tendril_hit_stop>>("hit_stop"),
    method<passOn<tendril_seize>>("seize"),
    method<passOn<tendril_throw>>("throw"),
    method<passOn<tendril_release>>("release"),
    method<getHeld>("get_held"),
    method<getPush>("get_push"),
    method<addNode>("add_node"),
    method<removeNode>("remove_node"),
    method<onNode<setUpNode>>("set_up_node"),
    method<onNode<setSchool>>("set_school"),
    method<advanceNode>("advance_node"),
    method<advanceNodes>("advance_nodes"),
    method<getWantedCells>("get_wanted_cells"),
    method<onNode<tellNode<&CreatureNode::settle>>>("settle_node"),
    method<onNode<tellNode<&CreatureNode::followHead>>>("follow_head"),
    method<onNode<tellNode<&CreatureNode::mesh>>>("mesh_node"),
    method<onNode<tellNode<&CreatureNode::giveMeshFacts>>>("get_new_mesh"),
    method<onNode<tellNode<&CreatureNode::giveVertices>>>("get_vertices"),
    method<onNode<tellNode<&CreatureNode::giveAttributes>>>("get_attributes"),
    method<onNode<tellNode<&CreatureNode::giveIndices>>>("get_indices"),
    method<save>("save"),
    method<restore>("restore"),
    method<getHash>("get_hash"),
};

constexpr Class runtimeClass{"TendrilRuntime", []() -> void* { return new Runtime; },
                             [](void* object) { delete static_cast<Runtime*>(object); }, methods};

} // namespace
} // namespace tendril::extension

// NOLINTNEXTLINE(readability-identifier-naming): tendril.gdextension names it
extern "C" TENDRIL_API bool tendril_godot_init(tendril::extension::FunctionFinder finder, void* library,
                                               tendril::extension::Initialization* initialization) {
    startExtension(finder, library, *initialization, tendril::extension::runtimeClass);
    return true;
}
