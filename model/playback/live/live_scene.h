#pragma once

#include "compile/frame.h"
#include "playback/head_sample.h"
#include "playback/solver.h"
#include "take/take.h"

namespace tendril {

/// The rig alive with no take: for trying it out. Nothing is kept, so edits act on the creatures where they are.
class LiveScene {
public:
    void load(const Rig& rig);
    /// Moves a creature or a target.
    void place(Id performer, const HeadSample& head);
    /// `performer` gets the input, if there is any. The others idle.
    void advance(double seconds, Id performer, const std::optional<Input>& input);
    /// The grab key has gone down or up.
    void grip(Id performer, bool pressed);

    Frame frame() const;
    std::optional<HeadSample> headOf(Id performer) const;

private:
    struct LiveIsland {
        Solver solver;
        std::vector<Pose> previous = {};
    };

    void settle(LiveIsland& island, const std::vector<HeadSample>& heads) const;
    LiveIsland carriedOver(LiveIsland fresh, const Rig& rig) const;

    Rig rig_;
    std::vector<std::shared_ptr<const Body>> bodies_;
    std::shared_ptr<MeshCache> meshes_;
    std::vector<LiveIsland> islands_;
    std::vector<Marker> markers_;
    double time_ = 0;
    double unstepped_ = 0; ///< seconds
};

} // namespace tendril
