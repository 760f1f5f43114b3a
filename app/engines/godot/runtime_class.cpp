#include "interface.h"
#include "tendril.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <utility>

/// Godot's class TendrilRuntime: one rig and its creatures, with the calls of tendril.h. Those that have joined one key
/// share a world. A call that fails prints why, and gives null. tendril_creature.gd is the node over it.
namespace tendril::extension {
namespace {

struct Runtime {
    std::shared_ptr<tendril_world> world{tendril_open(), tendril_close};
    tendril_rig rig = 0;
    tendril_rig_info info{};
    tendril_mesh mesh{}; ///< the last that was asked for, until any other call

    Runtime() = default;
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime() { tendril_unload_rig(world.get(), rig); }

    /// Makes a call of tendril.h.
    template <typename Function, typename... Arguments>
    bool run(Function function, Arguments... arguments) {
        mesh = {};
        const bool isDone = function(world.get(), arguments...) == TENDRIL_OK;
        if (!isDone)
            printError(tendril_message(world.get()));
        return isDone;
    }
};

/// What is no whole number of 32 bits becomes one that no call accepts.
template <typename Number>
Number argument(const Call& call, std::size_t index) {
    const double number = call.number(index);
    if constexpr (std::is_floating_point_v<Number>)
        return number;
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

void giveNumbers(const Call& call, std::span<const double> numbers) {
    call.giveArray(Type::Doubles, numbers.size(), std::as_bytes(numbers));
}

/// Before it loads its rig.
void join(Runtime& runtime, const Call& call) {
    static std::map<double, std::weak_ptr<tendril_world>> worlds;
    const double key = call.number(0);
    if (runtime.rig != 0 || std::isnan(key))
        return printError("a world is joined by a number, before a rig is loaded");
    std::erase_if(worlds, [](const auto& each) { return each.second.expired(); });
    runtime.world = worlds.try_emplace(key, runtime.world).first->second.lock();
}

void loadRig(Runtime& runtime, const Call& call) {
    const auto bytes = call.array<std::byte>(0, Type::Bytes);
    if (runtime.run(tendril_load_rig, bytes.data(), bytes.size(), &runtime.rig))
        call.give(runtime.run(tendril_get_rig_info, runtime.rig, &runtime.info));
}

void getRigInfo(Runtime& runtime, const Call& call) {
    const tendril_rig_info& info = runtime.info;
    giveNumbers(call, std::array{info.step_seconds, info.home_x, info.home_y, info.home_heading, info.reach,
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
        giveNumbers(call, std::array{1.0 * hit.collider, hit.x, hit.y, hit.normal_x, hit.normal_y, hit.distance});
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
    runtime.run(tendril_set_pose, creatureOf(call), argument<int>(call, 1), degrees.data(),
                static_cast<int>(degrees.size()));
}

void play(Runtime& runtime, const Call& call) {
    const tendril_playing playing{call.number(2), call.number(3), argument<int>(call, 4), argument<int>(call, 5),
                                  argument<int>(call, 6)};
    runtime.run(tendril_play, creatureOf(call), argument<int>(call, 1), &playing);
}

void getPlace(Runtime& runtime, const Call& call) {
    if (tendril_transform place{}; runtime.run(tendril_get_place, creatureOf(call), &place))
        giveNumbers(call, std::array{place.x, place.y, place.heading, place.side});
}

void getSocket(Runtime& runtime, const Call& call) {
    if (tendril_transform place{}; runtime.run(tendril_get_socket, creatureOf(call), argument<int>(call, 1), &place))
        giveNumbers(call, std::array{place.x, place.y, place.heading, place.side});
}

void getPoints(Runtime& runtime, const Call& call) {
    if (const double* points = nullptr; runtime.run(tendril_get_points, creatureOf(call), &points))
        giveNumbers(call, {points, 2 * static_cast<std::size_t>(runtime.info.point_count)});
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
        byName ? call.give(event.name) : giveNumbers(call, std::array{1.0 * event.kind, event.x, event.y, event.speed});
    }
}

void getMesh(Runtime& runtime, const Call& call) {
    if (tendril_mesh& mesh = runtime.mesh; runtime.run(tendril_get_mesh, creatureOf(call), &mesh))
        giveNumbers(call, std::array<double, 8>{mesh.x, mesh.y, mesh.flash[0], mesh.flash[1], mesh.flash[2],
                                                mesh.flash[3], 1.0 * mesh.revision, 1.0 * mesh.first_flashed});
}

template <auto vectors>
void meshVectors(Runtime& runtime, const Call& call) {
    const auto vertices = static_cast<std::size_t>(runtime.mesh.vertex_count);
    call.giveArray(Type::Vectors, vertices, std::as_bytes(std::span(runtime.mesh.*vectors, 2 * vertices)));
}

void meshColors(Runtime& runtime, const Call& call) {
    std::vector<float> shares(4 * static_cast<std::size_t>(runtime.mesh.vertex_count));
    std::ranges::transform(std::span(runtime.mesh.colors, shares.size()), shares.begin(),
                           [](std::uint8_t channel) { return static_cast<float>(channel) / 255; });
    call.giveArray(Type::Colors, runtime.mesh.vertex_count, std::as_bytes(std::span(shares)));
}

void meshIndices(Runtime& runtime, const Call& call) {
    const std::span indices(runtime.mesh.indices, runtime.mesh.index_count);
    call.giveArray(Type::Ints, indices.size(), std::as_bytes(indices));
}

void save(Runtime& runtime, const Call& call) {
    std::vector<std::byte> snapshot(runtime.info.snapshot_bytes);
    if (runtime.run(tendril_save, creatureOf(call), snapshot.data(), snapshot.size()))
        call.giveArray(Type::Bytes, snapshot.size(), snapshot);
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
    method<getMesh>("get_mesh"),
    method<meshVectors<&tendril_mesh::positions>>("mesh_positions"),
    method<meshVectors<&tendril_mesh::uvs>>("mesh_uvs"),
    method<meshColors>("mesh_colors"),
    method<meshIndices>("mesh_indices"),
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
