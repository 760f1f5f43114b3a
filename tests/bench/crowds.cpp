#include "tests/bench/crowds.h"

#include "tendril.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <dlfcn.h>
#include <fstream>
#include <set>
#include <stdexcept>
#include <vector>

namespace tendril::bench {
namespace {

namespace fs = std::filesystem;

// crowds.mjs has the same scenes.
constexpr int creaturesInCrowd = 200;
constexpr int crowdFrames = 300;
constexpr int stairCount = 11;
constexpr double stairRun = 1.2;
constexpr double stairRise = 0.4;

struct CrowdScene {
    std::string name;
    fs::path rigFile;
    bool isOnStairs = false;
};

/// Microseconds for each creature in a frame.
struct FrameCost {
    double step = 0;
    double mesh = 0;

    double total() const { return step + mesh; }
};

double threadMicroseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) * 1e-3;
}

/// A closed ground of 24 edges, which rises to the right.
std::vector<double> stairCorners() {
    std::vector<double> corners{-8, -3};
    for (int stair = 0; stair < stairCount; ++stair)
        corners.insert(corners.end(), {stair == 0 ? -8 : stair * stairRun, stair * stairRise,
                                       stair + 1 == stairCount ? 20 : (stair + 1) * stairRun, stair * stairRise});
    corners.insert(corners.end(), {20, -3});
    return corners;
}

/// The calls of one build of the library.
struct Build {
    void* library;

    explicit Build(const fs::path& libraries) : library(dlopen((libraries / "libtendril.so").c_str(), RTLD_NOW)) {
        if (!library)
            throw std::runtime_error(dlerror());
    }
    template <typename Call>
    Call* find(const char* name) const {
        return reinterpret_cast<Call*>(dlsym(library, name));
    }
};

class LoadedCrowd {
public:
    LoadedCrowd(const Build& build, const CrowdScene& scene)
        : build_(build), isOnStairs_(scene.isOnStairs), world_(build.find<decltype(tendril_open)>("tendril_open")()) {
        std::ifstream file(scene.rigFile, std::ios::binary);
        const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
        check(build.find<decltype(tendril_load_rig)>("tendril_load_rig")(world_, bytes.data(), bytes.size(), &rig_));
        const std::vector<double> corners = stairCorners();
        const tendril_collider stairs{0, 0.3, 0, 0, TENDRIL_POLYGON, static_cast<int>(corners.size() / 2)};
        for (int index = 0; index < creaturesInCrowd; ++index) {
            const auto [x, y] = isOnStairs_ ? overStairs(index, 0) : std::array{index % 32 * 0.5, index % 31 * 0.5};
            const tendril_definition definition{x, y, isOnStairs_ ? 90.0 : 0.0, 1, 1, index * 0.01, 0};
            check(build.find<decltype(tendril_create)>("tendril_create")(world_, rig_, &definition, &crowd_[index]));
            if (isOnStairs_)
                check(build.find<decltype(tendril_add_collider)>("tendril_add_collider")(world_, crowd_[index], &stairs,
                                                                                         corners.data()));
        }
    }
    LoadedCrowd(const LoadedCrowd&) = delete;
    LoadedCrowd& operator=(const LoadedCrowd&) = delete;
    ~LoadedCrowd() { build_.find<decltype(tendril_close)>("tendril_close")(world_); }

    /// Frames are a little longer than steps, so that poses are shown between two, as they are in a game.
    void playFrame(int frame) {
        const auto steer = build_.find<decltype(tendril_steer_toward)>("tendril_steer_toward");
        const auto place = build_.find<decltype(tendril_place)>("tendril_place");
        const auto advance = build_.find<decltype(tendril_advance)>("tendril_advance");
        const auto getMesh = build_.find<decltype(tendril_get_mesh)>("tendril_get_mesh");
        const int turn = frame / 50;
        const double start = threadMicroseconds();
        for (int index = 0; index < creaturesInCrowd; ++index) {
            const auto [x, y] = overStairs(index, frame);
            check(isOnStairs_ ? place(world_, crowd_[index], x, y, 90)
                              : steer(world_, crowd_[index], (index + turn * 7) % 13, (index + turn * 5) % 7));
        }
        check(advance(world_, rig_, 1 / 59.9));
        const double stepped = threadMicroseconds();
        tendril_mesh mesh{};
        for (const tendril_creature creature : crowd_)
            check(getMesh(world_, creature, &mesh));
        costs_.push_back({(stepped - start) / creaturesInCrowd, (threadMicroseconds() - stepped) / creaturesInCrowd});
    }

    FrameCost medianCost() {
        std::ranges::sort(costs_, {}, &FrameCost::total);
        return costs_[costs_.size() / 2];
    }

private:
    /// Up the stairs and down again at 2 units a second, so low that its arms drag.
    static std::array<double, 2> overStairs(int index, int frame) {
        const double x = std::abs((index * 7 + frame) % 720 - 360) / 30.0;
        return {x, x * stairRise / stairRun + 1.5};
    }

    void check(tendril_result result) const {
        if (result != TENDRIL_OK)
            throw std::runtime_error(build_.find<decltype(tendril_message)>("tendril_message")(world_));
    }

    Build build_;
    bool isOnStairs_;
    tendril_world* world_;
    tendril_rig rig_ = 0;
    std::array<tendril_creature, creaturesInCrowd> crowd_{};
    std::vector<FrameCost> costs_;
};

/// The release's and ours.
using CostPair = std::array<FrameCost, 2>;

CostPair nativeCosts(const Build& release, const Build& own, const CrowdScene& scene) {
    std::array<LoadedCrowd, 2> crowds{LoadedCrowd(release, scene), LoadedCrowd(own, scene)};
    for (int frame = 0; frame < crowdFrames; ++frame)
        for (LoadedCrowd& crowd : crowds)
            crowd.playFrame(frame);
    return {crowds[0].medianCost(), crowds[1].medianCost()};
}

CostPair wasmCosts(const fs::path& release, const fs::path& own, const CrowdScene& scene) {
    std::string command = "node";
    for (const fs::path& argument :
         {fs::path(TENDRIL_SOURCE "/tests/bench/crowds.mjs"), scene.rigFile, release / "tendril.wasm",
          own / "tendril.wasm", fs::path(scene.isOnStairs ? "stairs" : "free")})
        command += " '" + argument.string() + "'";
    std::FILE* node = popen(command.c_str(), "r");
    CostPair costs;
    const int found =
        node ? std::fscanf(node, "%lf %lf %lf %lf", &costs[0].step, &costs[0].mesh, &costs[1].step, &costs[1].mesh) : 0;
    if (!node || pclose(node) != 0 || found != 4)
        throw std::runtime_error("this failed: " + command);
    return costs;
}

std::vector<CrowdScene> scenesIn(const fs::path& rigs) {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(rigs))
        if (entry.path().extension() == ".rig")
            files.insert(entry.path());
    std::vector<CrowdScene> scenes;
    scenes.reserve(files.size() + 1);
    for (const fs::path& file : files)
        scenes.push_back({file.parent_path().filename().string(), file});
    scenes.push_back({"octopus on stairs", rigs / "octopus/Octopus.rig", true});
    return scenes;
}

template <typename CostsOf>
void printCrowdTable(const char* title, const std::vector<CrowdScene>& scenes, const CostsOf& costsOf) {
    std::printf("| %s | Release: step, mesh (µs) | Now | Step | Mesh | Frame |\n|---|---|---|---|---|---|\n", title);
    double logarithms = 0;
    int free = 0;
    for (const CrowdScene& scene : scenes) {
        const auto [before, now] = costsOf(scene);
        std::printf("| %s | %.1f, %.1f | %.1f, %.1f | %.2f× | %.2f× | %.2f× |\n", scene.name.c_str(), before.step,
                    before.mesh, now.step, now.mesh, before.step / now.step, before.mesh / now.mesh,
                    before.total() / now.total());
        logarithms += scene.isOnStairs ? 0 : std::log(before.total() / now.total());
        free += scene.isOnStairs ? 0 : 1;
    }
    if (free > 1)
        std::printf("| geometric mean of the presets | | | | | %.2f× |\n", std::exp(logarithms / free));
    std::printf("\n");
}

} // namespace

void printCrowds(const fs::path& release, const fs::path& libraries, const std::string& only) {
    const fs::path released = release / "lib/tendril";
    const auto scenesOf = [&](const std::string& table) {
        std::vector<CrowdScene> scenes = scenesIn(release / "rigs");
        std::erase_if(scenes, [&](const CrowdScene& scene) {
            return (table + " " + scene.name + ".").find(only) == std::string::npos;
        });
        return scenes;
    };
    if (const auto scenes = scenesOf("native"); !scenes.empty()) {
        const Build before(released);
        const Build now(libraries);
        printCrowdTable("Native", scenes, [&](const CrowdScene& scene) { return nativeCosts(before, now, scene); });
    }
    if (const auto scenes = scenesOf("wasm"); !scenes.empty())
        printCrowdTable("Wasm", scenes, [&](const CrowdScene& scene) { return wasmCosts(released, libraries, scene); });
}

} // namespace tendril::bench
