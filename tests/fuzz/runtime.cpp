#include "runtime/creature/snapshot.h"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

namespace {

using namespace tendril::runtime;
using Bytes = std::vector<std::byte>;

constexpr int mostVertices = 20'000; // more are only slow

struct FirstSnapshotHeader {
    std::uint64_t rig = 0;
    std::uint64_t checksum = 0;
};

/// So that a change gets past the checksum, to the checks behind it.
template <typename Header, typename Mender>
void mendHeader(Bytes& bytes, const Mender& mend) {
    if (Header header; bytes.size() >= sizeof header) {
        std::memcpy(&header, bytes.data(), sizeof header);
        mend(header);
        header.checksum = hashOf(std::span(bytes).subspan(sizeof header));
        std::memcpy(bytes.data(), &header, sizeof header);
    }
}

class Player {
public:
    explicit Player(Bytes file) {
        mendHeader<game::FileHeader>(file, [&](auto& header) { header.bytes = file.size() - sizeof header; });
        const tendril_definition start{.on_stage = static_cast<int>(file.size() / 8 % 2)};
        if (tendril_load_rig(world(), file.data(), file.size(), &rig_) == TENDRIL_OK &&
            tendril_get_rig_info(world(), rig_, &info_) == TENDRIL_OK && info_.vertex_count < mostVertices &&
            info_.point_count < mostVertices)
            tendril_create(world(), rig_, &start, &creature_);
    }

    /// Starts every take and grab, and gives it something to touch.
    void direct() const {
        const std::array ledge{-1.0, -1.0, 2.0, -0.5, 2.0, -3.0};
        const tendril_collider collider{.shape = TENDRIL_POLYGON, .point_count = 3};
        tendril_add_collider(world(), creature_, &collider, ledge.data());
        tendril_set_layers(world(), creature_, 1, UINT32_MAX);
        tendril_steer_toward(world(), creature_, 3, 1);
        for (int index = 0; index < TENDRIL_MOST_TAKES; ++index) {
            const tendril_playing playing{0, 0, index, TENDRIL_AS_AUTHORED, index % 2};
            tendril_play(world(), creature_, index, &playing);
            tendril_grab(world(), creature_, index, 1);
            tendril_set(world(), creature_, index * 37, 1);
        }
    }

    /// Reads all that a game would.
    void play() const {
        tendril_mesh mesh{};
        tendril_transform place{};
        const double* points = nullptr;
        for (int frame = 0; frame < 3; ++frame) {
            tendril_advance(world(), creature_, std::min(2.5 * info_.step_seconds, 1.0));
            tendril_get_points(world(), creature_, &points);
            for (int socket = 0; tendril_get_socket(world(), creature_, socket, &place) == TENDRIL_OK;)
                ++socket;
            tendril_get_mesh(world(), creature_, &mesh);
            for (const std::uint32_t vertex : std::span(mesh.indices, mesh.index_count))
                if (vertex >= static_cast<std::uint32_t>(mesh.vertex_count))
                    std::abort();
        }
    }

    Bytes save() const {
        Bytes snapshot(info_.snapshot_bytes);
        if (tendril_save(world(), creature_, snapshot.data(), snapshot.size()) != TENDRIL_OK)
            std::abort();
        return snapshot;
    }

    /// Each six bytes of `changes` put four at one place in the snapshot.
    void restoreChanged(Bytes snapshot, std::span<const std::byte> changes) const {
        const bool isFirstVersion = std::memcmp(snapshot.data(), game::SnapshotHeader::expectedMagic.data(), 8) != 0;
        for (; changes.size() >= 6; changes = changes.subspan(6)) {
            const std::size_t word = std::to_integer<std::size_t>(changes[0]) * 256 + std::to_integer<int>(changes[1]);
            std::memcpy(&snapshot[word % (snapshot.size() / 4) * 4], &changes[2], 4);
        }
        if (isFirstVersion)
            mendHeader<FirstSnapshotHeader>(snapshot, [](auto&) {});
        else
            mendHeader<game::SnapshotHeader>(snapshot, [](auto&) {});
        tendril_restore(world(), creature_, snapshot.data(), snapshot.size());
    }

private:
    tendril_world* world() const { return world_.get(); }

    std::unique_ptr<tendril_world, decltype(&tendril_close)> world_{tendril_open(), tendril_close};
    tendril_rig rig_ = 0;
    tendril_rig_info info_{};
    tendril_creature creature_ = 0;
};

Bytes fixture(const char* name) {
    std::ifstream file(TENDRIL_SOURCE "/tests/fixtures/" + std::string(name), std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const std::span bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

} // namespace

/// TENDRIL_READER is rig or snapshot.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
    static const char* const reader = std::getenv("TENDRIL_READER");
    static const std::array rigs{fixture("rig_1/Kraken.rig"), fixture("rig_1/Walker.rig"), fixture("rig_2/Kraken.rig"),
                                 fixture("rig_2/Walker.rig")};
    static const std::array snapshots{fixture("snapshot_1/Kraken.snapshot"), fixture("snapshot_1/Walker.snapshot"),
                                      fixture("snapshot_2/Kraken.snapshot"), fixture("snapshot_2/Walker.snapshot")};
    const bool restores = reader && std::string_view(reader) == "snapshot";
    const Player player(restores ? rigs[size % rigs.size()] : Bytes(data, data + size));
    player.direct();
    // The size chooses a snapshot of its own, or one of either version of the same creature.
    if (const std::size_t kind = size / rigs.size() % 3; restores)
        player.restoreChanged(kind == 2 ? player.save() : snapshots[2 * kind + size % 2], {data, size});
    player.play();
    return 0;
}
