#include "runtime/world/colliders.h"

namespace tendril::runtime::game {

int Colliders::edgeCountOf(const tendril_collider& collider) {
    if (collider.shape == TENDRIL_POLYGON)
        return collider.point_count;
    return collider.shape == TENDRIL_LINE ? collider.point_count - 1 : 1;
}

void Colliders::add(const tendril_collider& collider, std::span<const double> points, const Space& space) {
    const auto pointAt = [&](int index) {
        const std::size_t first = 2 * static_cast<std::size_t>(index % collider.point_count);
        return space.fromGame({points[first], points[first + 1]});
    };
    const Vec2 velocity = space.vectorFromGame({collider.velocity_x, collider.velocity_y});
    const std::span<Solid> added = games().subspan(count_, edgeCountOf(collider));
    double area = 0;
    for (int index = 0; Solid & solid : added) {
        const Vec2 from = pointAt(index);
        const Vec2 to = pointAt(++index);
        area += (from - pointAt(0)).cross(to - pointAt(0));
        solid = {(from + to) / 2,
                 {.axis = (to - from).unitOr({1, 0}).as<float>(),
                  .halfLength = static_cast<float>((to - from).length() / 2),
                  .radius = static_cast<float>(collider.radius / space.size()),
                  .friction = static_cast<float>(collider.friction),
                  .moved = (velocity * file_->tables.summary().stepSeconds).as<float>(),
                  .isSwept = 1}};
    }
    for (Solid& solid : added) {
        if (collider.shape == TENDRIL_FLOOR) {
            solid.position = pointAt(0);
            solid.collider.axis = -solid.collider.axis.left();
            solid.collider.halfLength = solid.collider.isSwept = 0;
            solid.collider.isFloor = 1;
        } else if (collider.shape == TENDRIL_POLYGON) {
            solid.edge = Solid::Edge::Closed;
            solid.collider.axis = solid.collider.axis * (area > 0 ? -1.0F : 1.0F);
        } else if (collider.shape == TENDRIL_LINE) {
            solid.edge = Solid::Edge::Open;
        }
    }
    count_ += static_cast<int>(added.size());
}

void Colliders::carry(const Space& change) {
    const Space stretch{{}, change.scale};
    for (Solid& solid : games().first(count_)) {
        Collider<float>& collider = solid.collider;
        const Vec2 axis = stretch.toGame(collider.axis.as<double>());
        solid.position = change.toGame(solid.position);
        collider.axis = (axis / axis.length() * change.side()).as<float>(); // so that it is solid on the same side
        collider.halfLength *= static_cast<float>(axis.length());
        collider.radius *= static_cast<float>(change.size());
        collider.moved = stretch.toGame(collider.moved.as<double>()).as<float>();
    }
}

} // namespace tendril::runtime::game
