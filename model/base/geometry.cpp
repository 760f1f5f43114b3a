#include "base/geometry.h"

namespace tendril {

double seededNumber(int seed, std::uint32_t purpose) {
    // The SplitMix64 finaliser: the standard distributions differ between libraries.
    std::uint64_t bits = (std::uint64_t{static_cast<std::uint32_t>(seed)} << 32U | purpose) + 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ bits >> 31U) >> 11U) * 0x1p-52 - 1;
}

} // namespace tendril
