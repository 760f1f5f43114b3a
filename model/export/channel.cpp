#include "export/channel.h"

#include <cmath>

namespace tendril {

bool Channel::reaches(double time, const std::vector<double>& sample) const {
    const std::span<const double> from = key(keyCount() - 1);
    for (int index = 0; index < countOf(sample); ++index) {
        const double change = sample[index] - from[index];
        const double slope = change / (time - times_.back());
        if (slope < slopes_[index].first || slope > slopes_[index].second || std::abs(change) > longestStride_)
            return false;
    }
    return true;
}

void Channel::keyLast() {
    if (!times_.empty() && times_.back() == lastTime_)
        return;
    times_.push_back(lastTime_);
    values_.insert(values_.end(), last_.begin(), last_.end());
    constexpr double steepest = std::numeric_limits<double>::infinity();
    slopes_.assign(last_.size(), {-steepest, steepest});
}

void Channel::add(double time, std::vector<double> sample) {
    if (!times_.empty() && !reaches(time, sample))
        keyLast();
    lastTime_ = time;
    last_ = std::move(sample);
    if (times_.empty()) {
        keyLast();
        return;
    }
    const std::span<const double> from = key(keyCount() - 1);
    const double since = time - times_.back();
    for (int index = 0; index < countOf(last_); ++index) {
        auto& [least, most] = slopes_[index];
        least = std::max(least, (last_[index] - from[index] - tolerance_) / since);
        most = std::min(most, (last_[index] - from[index] + tolerance_) / since);
        moved_ = moved_ || std::abs(last_[index] - values_[index]) > tolerance_;
    }
}

void Channel::finish() {
    if (moved_) {
        keyLast();
    } else if (!times_.empty()) {
        times_.resize(1);
        values_.resize(last_.size());
    }
}

} // namespace tendril
