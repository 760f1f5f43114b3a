#include "tests/bench/world.h"

#include "tendril.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <dlfcn.h>
#include <fstream>
#include <numbers>
#include <stdexcept>
#include <vector>

namespace tendril::bench {
namespace {

// world.mjs has the same levels.
constexpr int octopuses = 200;
constexpr int levelFrames = 400;

enum class Level { Free, Room, OwnRoom, Hundred, TenThousand, Stairs, OwnStairs };

/// A closed wall of 24 edges, as a line, that arms come within about a unit of.
std::vector<double> roomWall() {
    std::vector<double> corners;
    for (int corner = 0; corner <= 24; ++corner)
        corners.insert(corners.end(),
                       {7 * std::cos(corner * std::numbers::pi / 12), 7 * std::sin(corner * std::numbers::pi / 12)});
    return corners;
}

/// A closed ground of 24 edges that rises to the right.
std::vector<double> flightOfStairs() {
    std::vector<double> corners{-8, -3};
    for (int stair = 0; stair < 11; ++stair)
        corners.insert(corners.end(),
                       {stair == 0 ? -8 : stair * 1.2, stair * 0.4, stair == 10 ? 20 : (stair + 1) * 1.2, stair * 0.4});
    corners.insert(corners.end(), {20, -3});
    return corners;
}

/// A crowd in one level, in one build of the library.
class LevelCrowd {
public:
    LevelCrowd(const std::filesystem::path& libraries, const std::vector<char>& rigFile, Level level)
        : library_(dlopen((libraries / "libtendril.so").c_str(), RTLD_NOW)),
          isOnStairs_(level == Level::Stairs || level == Level::OwnStairs) {
        if (!library_)
            throw std::runtime_error(dlerror());
        world_ = find<decltype(tendril_open)>("tendril_open")();
        call<decltype(tendril_load_rig)>("tendril_load_rig", rigFile.data(), rigFile.size(), &rig_);
        const std::vector<double> corners = isOnStairs_ ? flightOfStairs() : roomWall();
        const int shape = isOnStairs_ ? TENDRIL_POLYGON : TENDRIL_LINE;
        const bool isOwn = level == Level::OwnRoom || level == Level::OwnStairs;
        for (int index = 0; index < octopuses; ++index) {
            const auto [x, y] = goalOf(index, 0);
            const tendril_definition start{x, y, 0, 1, 1, index * 0.01, 0};
            const tendril_collider own{0, 0.3, 0, 0, shape, static_cast<int>(corners.size() / 2)};
            call<decltype(tendril_create)>("tendril_create", rig_, &start, &crowd_[index]);
            if (isOwn)
                call<decltype(tendril_add_collider)>("tendril_add_collider", crowd_[index], &own, corners.data());
        }
        if (level != Level::Free && !isOwn)
            addToWorld(shape, corners);
        const int rocks = level == Level::TenThousand ? 2494 : (level == Level::Hundred ? 19 : 0);
        for (int rock = 0; rock < rocks; ++rock) {
            // A spiral round the room, so that the larger level is the smaller with more beyond it.
            const double x = std::sqrt(81 + 20 * rock) * std::cos(rock * 2.4);
            const double y = std::sqrt(81 + 20 * rock) * std::sin(rock * 2.4);
            addToWorld(TENDRIL_POLYGON, {x - 1, y, x, y - 1, x + 1, y, x, y + 1});
        }
    }
    LevelCrowd(const LevelCrowd&) = delete;
    LevelCrowd& operator=(const LevelCrowd&) = delete;
    ~LevelCrowd() { find<decltype(tendril_close)>("tendril_close")(world_); }

    void playFrame(int frame) {
        const auto steer = find<decltype(tendril_steer_toward)>("tendril_steer_toward");
        const auto eventsOf = find<decltype(tendril_get_events)>("tendril_get_events");
        for (int index = 0; index < octopuses; ++index)
            steer(world_, crowd_[index], goalOf(index, frame)[0], goalOf(index, frame)[1]);
        const std::clock_t start = std::clock();
        call<decltype(tendril_step)>("tendril_step", rig_);
        times_.push_back(1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / octopuses);
        for (const tendril_creature creature : crowd_) {
            const tendril_event* events = nullptr;
            std::int32_t count = 0;
            eventsOf(world_, creature, &events, &count);
            contacts_ += count;
        }
    }

    /// For each octopus, in the median frame.
    double microseconds() {
        std::ranges::sort(times_);
        return times_[times_.size() / 2];
    }
    int contacts() const { return contacts_; }

private:
    template <typename Call>
    Call* find(const char* name) const {
        return reinterpret_cast<Call*>(dlsym(library_, name));
    }
    template <typename Call, typename... Arguments>
    void call(const char* name, Arguments... arguments) const {
        if (find<Call>(name)(world_, arguments...) != TENDRIL_OK)
            throw std::runtime_error(find<decltype(tendril_message)>("tendril_message")(world_));
    }

    void addToWorld(int shape, const std::vector<double>& corners) const {
        const tendril_world_collider collider{sizeof collider, 1, shape, static_cast<int>(corners.size() / 2), 0, 0.3};
        tendril_collider_id id = 0;
        call<decltype(tendril_add_world_collider)>("tendril_add_world_collider", &collider, corners.data(), &id);
    }

    /// Up and down the stairs, just over them; or round the middle of the room.
    std::array<double, 2> goalOf(int index, int frame) const {
        const double phase = index + frame * 0.02;
        const double x = 6 + 6 * std::sin(phase / 2);
        return isOnStairs_ ? std::array{x, x / 3 + 0.9} : std::array{2 * std::cos(phase), 2 * std::sin(phase)};
    }

    void* library_;
    bool isOnStairs_;
    tendril_world* world_ = nullptr;
    tendril_rig rig_ = 0;
    std::array<tendril_creature, octopuses> crowd_{};
    std::vector<double> times_;
    int contacts_ = 0;
};

} // namespace

void printWorld(const std::filesystem::path& release, const std::filesystem::path& libraries) {
    std::ifstream file(release / "rigs/octopus/Octopus.rig", std::ios::binary);
    const std::vector<char> rigFile(std::istreambuf_iterator<char>(file), {});
    std::deque<LevelCrowd> crowds;
    for (const Level level :
         {Level::Free, Level::Room, Level::OwnRoom, Level::Hundred, Level::TenThousand, Level::Stairs})
        crowds.emplace_back(libraries, rigFile, level);
    crowds.emplace_back(release / "lib/tendril", rigFile, Level::OwnStairs);
    // They take turns, so that whatever else the machine does slows all alike.
    for (int frame = 0; frame < levelFrames; ++frame)
        for (LevelCrowd& crowd : crowds)
            crowd.playFrame(frame);
    const auto print = [&crowds](const char* name, const char* goal, int over, int under) {
        std::printf("| %s | %s | %.2f | %.2f / %.2f | %d / %d |\n", name, goal,
                    crowds[over].microseconds() / crowds[under].microseconds(), crowds[over].microseconds(),
                    crowds[under].microseconds(), crowds[over].contacts(), crowds[under].contacts());
    };
    std::puts("| Octopuses, natively | Goal | Measured | Microseconds | Contacts |\n|---|---|---|---|---|");
    print("Near walls, against free", "at most 1.5", 1, 0);
    print("Near walls of their own, against free", "at most 1.5", 2, 0);
    print("Among 10,000 edges, against 100", "at most 1.2", 4, 3);
    print("The release on stairs, against us", "at least 3", 6, 5);
    std::puts("");
    std::fflush(stdout);
    const std::string node =
        "node '" TENDRIL_SOURCE "/tests/bench/world.mjs' '" + release.string() + "' '" + libraries.string() + "'";
    if (std::system(node.c_str()) != 0)
        throw std::runtime_error("node failed");
}

} // namespace tendril::bench
