#include "creature_node.h"

#include "runtime/maths/trigonometry.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace tendril::extension {
namespace {

EngineMethod globalTransform("CanvasItem", "get_global_transform", 3814499831);
EngineMethod viewportTransform("CanvasItem", "get_viewport_transform", 3814499831);
EngineMethod pointerPlace("CanvasItem", "get_global_mouse_position", 3341600327);
EngineMethod globalPosition("Node2D", "get_global_position", 3341600327);
EngineMethod setGlobalPosition("Node2D", "set_global_position", 743155724);
EngineMethod canProcess("Node", "can_process", 36873697);
EngineMethod isProcessing("Node", "is_processing", 36873697);
EngineMethod isPhysicsProcessing("Node", "is_physics_processing", 36873697);
EngineMethod childCount("Node", "get_child_count", 894402480);
EngineMethod updateVertices("RenderingServer", "mesh_surface_update_vertex_region", 2900195149);
EngineMethod setCustomRect("RenderingServer", "canvas_item_set_custom_rect", 1333997032);

void* renderingServer() {
    static void* server = nullptr;
    return server = server ? server : singleton("RenderingServer");
}

double lengthOf(const Vector2& vector) {
    return std::sqrt(double{vector.x} * vector.x + double{vector.y} * vector.y);
}

} // namespace

CreatureNode::CreatureNode(tendril_world* world, const tendril_rig_info& info, const std::array<std::uint64_t, 3>& ids)
    : world_(world), info_(info), id_(ids[0]), canvasItem_(ids[1]), mesh_(ids[2]), object_(objectOf(id_)) {}

bool CreatureNode::isDue(bool inPhysics) const {
    return settings.isInTree && settings.isInPhysics == inPhysics &&
           (inPhysics ? isPhysicsProcessing : isProcessing).call(object_) && canProcess.call(object_);
}

bool CreatureNode::steer(SharedFrame& frame) {
    const auto place = globalTransform.call<Transform2D>(object_);
    const double width = lengthOf(place.x) * settings.pixelsPerUnit;
    const double height = lengthOf(place.y) * settings.pixelsPerUnit;
    if (!(std::min(width, height) > 1e-5))
        return false;
    for (const tendril_creature creature : creatures) {
        tendril_set_scale(world_, creature, place.determinant() < 0 ? -width : width, -height);
        tendril_run(world_, creature, settings.isRunning ? 1 : 0);
    }
    const tendril_creature own = creatures.front();
    const auto [x, y] = place.origin;
    if (settings.steering == Steering::Node && settings.facesTravel) {
        tendril_place_facing_travel(world_, own, x, y);
    } else if (settings.steering == Steering::Node || settings.steering == Steering::InEditor) {
        const runtime::Vec2f home = runtime::unitAt(static_cast<float>(-info_.home_heading / 360));
        const runtime::Vec2f way{place.x.x * home.x + place.y.x * home.y, place.x.y * home.x + place.y.y * home.y};
        tendril_place(world_, own, x, y, 360.0 * runtime::turnsOf(way));
    } else {
        if (x != leftAt_.x || y != leftAt_.y)
            for (const tendril_creature creature : creatures)
                tendril_shift(world_, creature, x - leftAt_.x, y - leftAt_.y);
        steerItself(frame);
    }
    leftAt_ = place.origin;
    if (creatures.size() > 1)
        tendril_steer_crowd(world_, &creatures[1], static_cast<int>(creatures.size()) - 1, x, y, settings.schoolRadius);
    return true;
}

void CreatureNode::steerItself(SharedFrame& frame) {
    const tendril_creature own = creatures.front();
    double x = settings.goalX;
    double y = settings.goalY;
    if (settings.steering == Steering::Pointer) {
        const auto view = viewportTransform.call<Transform2D>(object_);
        if (std::bit_cast<std::array<float, 6>>(std::exchange(frame.pointerView, view)) !=
            std::bit_cast<std::array<float, 6>>(view))
            frame.pointer = pointerPlace.call<Vector2>(object_);
        x = frame.pointer.x;
        y = frame.pointer.y;
    } else if (void* target = settings.steering == Steering::Target ? objectOf(settings.target) : nullptr) {
        const auto place = globalPosition.call<Vector2>(target);
        x = place.x;
        y = place.y;
    }
    if (settings.steering == Steering::Axes)
        tendril_steer_by_axes(world_, own, settings.axisX + frame.keys.x, settings.axisY + frame.keys.y);
    else if (settings.steering != Steering::Take && std::isfinite(x + y))
        tendril_steer_toward(world_, own, x, y);
    else
        tendril_steer_by_axes(world_, own, 0, 0);
}

void CreatureNode::followHead() {
    if (settings.steering == Steering::Node || settings.steering == Steering::InEditor)
        return;
    const tendril_event* events = nullptr;
    std::int32_t count = 0;
    tendril_get_events(world_, creatures.front(), &events, &count);
    leaps_ = leaps_ || std::ranges::count(std::span(events, count), TENDRIL_BLOCKED, &tendril_event::kind) > 0;
    tendril_transform place{};
    tendril_get_place(world_, creatures.front(), &place);
    // A walker's head goes up and down with the ground.
    if (tendril_transform head{}; info_.needs_ground != 0 && tendril_get_socket(world_, creatures[0], 0, &head) == 0)
        place.y = head.y;
    const Vector2 position{static_cast<float>(place.x), static_cast<float>(place.y)};
    setGlobalPosition.call(object_, &position);
    settle();
}

void CreatureNode::settle() {
    leftAt_ = globalPosition.call<Vector2>(object_);
}

bool CreatureNode::isSeen() const {
    // An off-screen mesh is not updated, and just moves with its node. That is wrong for scenery or a severed limb, so
    // a mesh that spreads far always counts as seen.
    return settings.isOnScreen || spreadsFar_;
}

void CreatureNode::mesh() {
    const auto place = globalTransform.call<Transform2D>(object_);
    const float area = place.determinant();
    const tendril_view view{.size = sizeof view,
                            .fades_whole = 1,
                            .pixels = std::sqrt(std::abs(viewportTransform.call<Transform2D>(object_).determinant()))};
    const tendril_drawing before = std::exchange(drawing_, {.size = sizeof drawing_});
    if (area == 0 || tendril_draw(world_, creatures.data(), static_cast<int>(creatures.size()), &view, &drawing_) != 0)
        drawing_.vertex_count = drawing_.index_count = 0;
    const auto count = static_cast<std::size_t>(drawing_.vertex_count);
    const bool isResized = drawing_.vertex_count != before.vertex_count;
    if (isResized || drawing_.revision != before.revision || drawing_.opacity != before.opacity) {
        hasNewMesh_ = true;
        copyAttributes(); // now, since drawing another school of this rig may reuse the memory
        copyIndices();
    }
    auto* vertices = static_cast<Vector2*>(isResized || count == 0 ? vertices_.resize(count * sizeof(Vector2))
                                                                   : vertices_.elements());
    if (!vertices)
        return;

    const Vector2 across{place.y.y / area, -place.x.y / area};
    const Vector2 down{-place.y.x / area, place.x.x / area};
    const Vector2 shift{static_cast<float>(drawing_.x - place.origin.x),
                        static_cast<float>(drawing_.y - place.origin.y)};
    Vector2 low;
    Vector2 high;
    for (std::size_t index = 0; index < count; ++index) {
        const float x = drawing_.positions[2 * index] + shift.x;
        const float y = drawing_.positions[2 * index + 1] + shift.y;
        const Vector2 own{across.x * x + down.x * y, across.y * x + down.y * y};
        vertices[index] = own;
        low = {std::min(low.x, own.x), std::min(low.y, own.y)};
        high = {std::max(high.x, own.x), std::max(high.y, own.y)};
    }
    fitBounds(low, high);
    if (constexpr std::int64_t first = 0; !hasNewMesh_)
        updateVertices.call(renderingServer(), &mesh_, &first, &first, vertices_.data());
}

/// Godot draws and lights an item by these bounds, and says when they come on to a screen.
void CreatureNode::fitBounds(const Vector2& low, const Vector2& high) {
    const auto usual = static_cast<float>(1.5 * (info_.reach * settings.pixelsPerUnit + settings.schoolRadius));
    const float radius = std::max({-low.x, -low.y, high.x, high.y});
    spreadsFar_ = radius > usual;
    const float half = std::max(1.2F * radius, 1.2F * usual);
    if (const float known = bounds_.size.x / 2; radius <= known && known < 2 * half && known >= usual)
        return;
    bounds_ = {{-half, -half}, {2 * half, 2 * half}};
    constexpr bool isUsed = true;
    setCustomRect.call(renderingServer(), &canvasItem_, &isUsed, &bounds_);
}

bool CreatureNode::needsScript() const {
    constexpr bool withInternal = false;
    const tendril_event* events = nullptr;
    std::int32_t count = 0;
    tendril_get_events(world_, creatures.front(), &events, &count);
    return settings.needsScript || hasNewMesh_ || count > 0 ||
           childCount.call<std::int64_t>(object_, &withInternal) > 0;
}

Rect2 CreatureNode::surroundings() const {
    const auto place = globalTransform.call<Transform2D>(object_);
    const auto radius = static_cast<float>(
        ((leaps_ ? 3 : 1.5) * info_.reach + 1) * settings.pixelsPerUnit * lengthOf(place.x) + settings.schoolRadius);
    return {{place.origin.x - radius, place.origin.y - radius}, {2 * radius, 2 * radius}};
}

void CreatureNode::giveMeshFacts(const Call& call) {
    if (!hasNewMesh_)
        return;
    hasNewMesh_ = false;
    call.giveNumbers(std::array<double, 4>{1.0 * drawing_.vertex_count, 1.0 * drawing_.index_count, drawing_.opacity,
                                           drawing_.flashes ? 1.0 : 0.0});
}

void CreatureNode::copyAttributes() {
    // Each vertex has four bytes of colour, its place in the atlas, and perhaps its flash's strength and colour.
    const std::ptrdiff_t floats = drawing_.flashes ? 7 : 3;
    auto* all = static_cast<float*>(attributes_.resize(drawing_.vertex_count * floats * sizeof(float)));
    for (std::ptrdiff_t index = 0; all && index < drawing_.vertex_count; ++index) {
        float* own = all + index * floats;
        std::memcpy(own, drawing_.colors + 4 * index, 4);
        std::copy_n(drawing_.uvs + 2 * index, 2, own + 1);
        for (int channel = 0; drawing_.flashes && channel < 4; ++channel)
            own[3 + (channel + 1) % 4] = static_cast<float>(drawing_.flashes[4 * index + channel]) / 255;
    }
}

void CreatureNode::copyIndices() {
    const auto write = [&]<typename Index>(Index) {
        if (auto* all = static_cast<Index*>(indices_.resize(drawing_.index_count * sizeof(Index))))
            std::transform(drawing_.indices, drawing_.indices + drawing_.index_count, all,
                           [](std::uint32_t index) { return static_cast<Index>(index); });
    };
    // Godot infers the size of an index from the number of vertices.
    drawing_.vertex_count <= 65536 ? write(std::uint16_t{}) : write(std::uint32_t{});
}

} // namespace tendril::extension
