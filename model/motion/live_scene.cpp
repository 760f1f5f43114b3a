#include "motion/live_scene.h"

namespace tendril {

void LiveScene::Actor::settle() {
    const int steps = group.rig.stepRate;
    state = restState(group, {&helm.head, 1}, steps * group.stepSeconds);
    for (int count = 0; count < steps; ++count)
        step(group, state, {&helm.head, 1});
    previous = state.creatures.front().pose;
}

void LiveScene::load(const Rig& rig) {
    std::vector<Actor> oldActors = std::exchange(actors_, {});
    props_ = rig.props;
    stepSeconds_ = 1.0 / rig.stepRate;
    Rig alone = rig;
    for (const Creature& creature : rig.creatures) {
        if (creature.hidden)
            continue;
        alone.creatures = {creature};
        Group group(alone, stepSeconds_);
        auto body = std::make_shared<const Body>(group.bodies.front());
        Actor& actor = actors_.emplace_back(Actor{creature.id, body, std::move(group), {homeOf(creature)}, {}, {}});
        Actor* old = withId(oldActors, creature.id);
        const bool staysPut = old && homeOf(old->body->head) == homeOf(creature);
        if (staysPut)
            actor.helm = old->helm;
        if (staysPut && sameLayout(*old->body, *body) && old->state.props.size() == rig.props.size()) {
            actor.state = std::move(old->state);
            actor.previous = std::move(old->previous);
        } else {
            actor.settle();
        }
    }
}

void LiveScene::place(Id creature, const HeadSample& head) {
    if (Actor* actor = withId(actors_, creature)) {
        actor->helm = {head};
        actor->settle();
    }
}

void LiveScene::advance(double seconds, Id performer, const std::optional<Input>& input) {
    // Nothing is being kept, so after a stall it is better to lose time than to catch up.
    unstepped_ += std::min(seconds, 0.1);
    const int steps = static_cast<int>(unstepped_ / stepSeconds_);
    unstepped_ -= steps * stepSeconds_;
    for (Actor& actor : actors_) {
        const Creature& head = actor.body->head;
        for (int count = 0; count < steps; ++count) {
            if (actor.id == performer && input)
                actor.helm.steer(head, head.steering, *input, true, stepSeconds_);
            else
                actor.helm.steer(head, Steering::Keys, {}, false, stepSeconds_); // coasts to a stop
            actor.previous = actor.state.creatures.front().pose;
            step(actor.group, actor.state, {&actor.helm.head, 1});
        }
    }
}

Frame LiveScene::frame() const {
    Frame frame{{}, props_};
    for (const Actor& actor : actors_)
        frame.creatures.push_back({actor.body, interpolate(actor.previous, actor.state.creatures.front().pose,
                                                           std::min(unstepped_ / stepSeconds_, 1.0))});
    return frame;
}

std::optional<HeadSample> LiveScene::headOf(Id creature) const {
    const Actor* actor = withId(actors_, creature);
    return actor ? std::optional(actor->helm.head) : std::nullopt;
}

} // namespace tendril
