#pragma once

#include "rig/geometry.h"

#include <span>

namespace tendril {

/// A weight on the end of a rigid rod, which is hinged on the one before.
struct Rod {
    Vec2f end;       ///< where the weight would coast to; solveRods() moves it
    Vec2f restWay;   ///< the direction that its spring turns it toward
    float mass;      ///< in any unit, the same for all
    float stiffness; ///< the spring's force for each unit that the end is moved, times the step squared
    float tension;   ///< in the last step, times the step squared; solveRods() updates it

    // Working values.
    Vec2f way = Vec2f::Zero();
    Vec2f correction = Vec2f::Zero();
    Eigen::Matrix2f load = Eigen::Matrix2f::Zero(); ///< how the weights from here to the tip resist being moved
    Vec2f pull = Vec2f::Zero();                     ///< and how they pull where they are not
    float resistance = 0;                           ///< to a sideways move of this end alone
};

/// Moves the weights as little as gives every rod its length and balances the springs. It is one Newton step of an
/// implicit time step, solved exactly in a pass from the tip and a pass from the root, so it is stable at any
/// stiffness. What error is left in the lengths is of second order.
void solveRods(const Vec2f& root, std::span<Rod> rods, float length);

} // namespace tendril
