#pragma once

#include "motion/frame.h"
#include "motion/step.h"

#include <optional>

namespace tendril {

/// The rig alive with no take: for trying it out. Nothing is kept, so edits act on the creatures where they are.
class LiveScene {
public:
    void load(const Rig& rig);
    void place(Id creature, const HeadSample& head);
    /// `performer` gets the input, if there is any. The other creatures idle.
    void advance(double seconds, Id performer, const std::optional<Input>& input);

    Frame frame() const;
    std::optional<HeadSample> headOf(Id creature) const;

private:
    struct Actor {
        Id id;
        std::shared_ptr<const Body> body;
        Group group;
        Helm helm;
        State state;
        Pose previous;

        void settle();
    };

    std::vector<Actor> actors_;
    std::vector<Prop> props_;
    double stepSeconds_ = 1;
    double unstepped_ = 0; ///< seconds
};

} // namespace tendril
