#include "motion/rods.h"

namespace tendril {

void solveRods(const Vec2f& root, std::span<Rod> rods, float length) {
    Eigen::Matrix2f load = Eigen::Matrix2f::Zero();
    Vec2f pull = Vec2f::Zero();
    for (auto rod = rods.rbegin(); rod != rods.rend(); ++rod) {
        const Vec2f span = rod->end - (rod + 1 == rods.rend() ? root : (rod + 1)->end);
        rod->way = unitOr(span, rod->restWay);
        const Vec2f across = leftOf(rod->way);
        // A taut rod resists being turned, as a string does. Without that, a heavy chain would zigzag.
        const float turning = rod->stiffness + rod->tension / std::max(length, 1e-4F);
        const float sprung = turning > 0 ? across.dot(rod->restWay) * length * (rod->stiffness / turning) : 0;
        rod->correction = rod->way * (length - span.norm()) + across * sprung;
        rod->load = load + Eigen::Matrix2f::Identity() * rod->mass;
        rod->pull = pull;

        // What is left of the load once this hinge has given way is what the rod before it feels.
        const Vec2f sideways = rod->load * across;
        rod->resistance = across.dot(sideways) + turning;
        load = rod->load - sideways * sideways.transpose() / rod->resistance;
        pull -= sideways * (across.dot(pull) / rod->resistance) + load * rod->correction;
    }

    Vec2f moved = Vec2f::Zero();
    for (Rod& rod : rods) {
        const Vec2f across = leftOf(rod.way);
        moved += rod.correction;
        moved += across * (across.dot(rod.pull - rod.load * moved) / rod.resistance);
        rod.tension = std::max(rod.way.dot(rod.pull - rod.load * moved), 0.0F);
        rod.end += moved;
    }
}

} // namespace tendril
