#pragma once

#include "base/words.h"

#include <functional>

namespace tendril {

/// Hears how far some work has come, from any thread, and may stop it.
class ProgressMeter {
public:
    ProgressMeter() = default;
    /// It is given a share from 0 to 1, and returns whether to go on.
    explicit ProgressMeter(std::function<bool(double)> listener) : listener_(std::move(listener)) {}

    /// False where the work should stop, and fail with stopped().
    bool reach(double share) const { return !listener_ || listener_(share); }
    /// For a stage of the work.
    ProgressMeter between(double from, double to) const {
        return ProgressMeter(
            [whole = *this, from, to](double share) { return whole.reach(from + share * (to - from)); });
    }
    static std::string stopped() { return say("it was cancelled"); }

private:
    std::function<bool(double)> listener_;
};

} // namespace tendril
