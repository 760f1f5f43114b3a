#pragma once

#include "runtime/solver/state.h"

/// Contacts are resolved from root to tip, so where they contradict each other a chain can feed on their pushes for
/// ever. A damped chain that nothing drives must lose its motion: one that keeps it, and gets nowhere, is put to sleep
/// where it is, until anything that acts on it changes.
namespace tendril::runtime {

/// One number that changes when any of those that it is given does.
class Signature {
public:
    template <typename Floats>
    void add(const Floats& fields) {
        constexpr std::size_t floatBytes = sizeof(float);
        for (const float field : std::bit_cast<std::array<float, sizeof(Floats) / floatBytes>>(fields)) {
            weight_ += weight_ < 1 ? 0.618 : -0.382; // no two alike, so that changes do not cancel
            sum_ += field * weight_;
        }
    }
    double value() const { return sum_; }

private:
    double sum_ = 0;
    double weight_ = 1;
};

/// Before a step. `inputs` is the signature of all that acts on the chain.
void wakeOnChange(SleepState& sleep, double inputs);

/// After a step. `leastLoss` is the share of its motion that the chain's damping alone takes in half a second.
void watchForTrembling(SleepState& sleep, Points points, bool touched, float leastLoss, float seconds);

} // namespace tendril::runtime
