#pragma once

#include "runtime/solver/rig.h"

#include <functional>
#include <vector>

namespace tendril {

/// Which of a block's numbers `field` is; -1 where it is not in that block.
inline int indexWithin(std::span<const double> block, const double* field) {
    const std::less<> precedes;
    return precedes(field, block.data()) || !precedes(field, block.data() + block.size())
               ? -1
               : static_cast<int>(field - block.data());
}

template <typename Block>
std::span<const double> numbersOf(const Block& block) {
    return {reinterpret_cast<const double*>(&block), sizeof(Block) / sizeof(double)};
}

/// Numbers the fields of authored objects, which must stay where they are, as the solver's parameters.
class ParameterList {
public:
    template <typename Block>
    runtime::Ref<Block> add(const Block& block) {
        const runtime::Ref<Block> first{static_cast<std::int32_t>(values_.size())};
        blocks_.push_back(numbersOf(block));
        values_.insert(values_.end(), blocks_.back().begin(), blocks_.back().end());
        return first;
    }

    const std::vector<double>& values() const { return values_; }

    /// -1 where it is not a parameter.
    int indexOf(const double* field) const {
        for (int first = 0; const std::span<const double>& block : blocks_) {
            if (const int index = indexWithin(block, field); index >= 0)
                return first + index;
            first += static_cast<int>(block.size());
        }
        return -1;
    }

private:
    std::vector<std::span<const double>> blocks_;
    std::vector<double> values_;
};

} // namespace tendril
