#include "runtime/solver/rig.h"

#include <bit>

namespace tendril::runtime {

static_assert(std::endian::native == std::endian::little, "a compiled rig is little-endian, and is read in place");

std::optional<Rig> openRig(std::span<const std::byte> bytes) {
    Rig rig;
    bool whole = true;
    rig.forEachTable([&](auto& table) { whole = whole && readTable(bytes, table); });
    if (!whole || rig.headers.size() != 1 || rig.header().magic != RigHeader::expectedMagic ||
        rig.header().version != RigHeader::currentVersion)
        return std::nullopt;
    return rig;
}

} // namespace tendril::runtime
