#pragma once

#include "runtime/creature/events.h"
#include "runtime/creature/inputs.h"
#include "runtime/draw/card_mesh.h"
#include "runtime/world/surroundings.h"

namespace tendril::runtime::game {

/// One creature in a game. Its arguments have been checked, and are in the game's coordinates.
class LiveCreature {
public:
    LiveCreature(const LoadedRig& rig, Arena& arena);
    /// It is alone until it joins one, which must outlive it.
    void join(const World& world) { world_ = &world; }

    const LoadedRig& rig() const { return *rig_; }
    const Memory& memory() const { return memory_; }
    const Space& space() const { return memory_.driver().space; }
    Channels& channels() { return channels_; }
    Surroundings& surroundings() { return surroundings_; }
    const Events& events() const { return events_; }

    void reset(const tendril_definition& definition);
    /// `bytes` are the memory of a creature of the same rig.
    void restore(std::span<const std::byte> bytes);

    /// Takes up to eight creatures of one rig through some time, or through one step where there is none.
    static void advance(std::span<LiveCreature* const> creatures, std::optional<double> seconds);

    /// `goal` is a place, or with keys the axes.
    void steer(Steering steering, const Vec2& goal, std::optional<double> heading = {});
    void flip();
    void teleport(const Vec2& place);
    void setScale(const Vec2& scale);
    /// With no place, it is freed.
    void moveTarget(int target, const std::optional<Vec2>& place);
    void set(int channel, double value);
    void setPose(int limb, std::span<const double> degrees);
    /// False where there is no room for another take.
    bool play(int take, const tendril_playing& how);

    const ShownPose& shownPose();
    /// It is solid to others on the first layers, and meets what is on the second.
    void setLayers(std::uint32_t solidOn, std::uint32_t meets);
    std::uint32_t solidLayers() const { return body_.layers; }
    /// Takes its pose as the one that the others meet, until the next call.
    Body& holdBody();

    tendril_transform place();
    tendril_transform socket(int index);
    std::span<const Vec2> points();
    tendril_mesh mesh() { return mesh_.update(*rig_, memory_, channels_, shownPose()); }

private:
    Driver& driver() const { return memory_.driver(); }
    Instance instance() const;
    /// Finds the solids for the step whose inputs have been prepared.
    void lookAround();
    /// Returns how many steps are due.
    int startAdvance(std::optional<double> seconds);
    void startStep(std::optional<double> seconds);
    void finishStep();
    void finishAdvance(std::optional<double> seconds);
    /// Where the game has said that the head is, if the solver is yet to take it there.
    std::optional<Vec2> placedHead() const;
    /// The poses that a take blends with know nothing of those, and would go through them.
    bool isNearTheGamesSolids() const;
    void rescale(const Vec2& scale);

    const LoadedRig* rig_;
    Memory memory_;
    Channels channels_;
    Inputs inputs_;
    Events events_;
    Surroundings surroundings_;
    ShownPose pose_;
    CardMesh mesh_;
    std::span<Vec2> points_;
    std::span<Surface> capsules_;
    Body body_;
    const World* world_ = nullptr;
    std::uint32_t metLayers_ = UINT32_MAX;
    bool isPoseFound_ = false;
};

} // namespace tendril::runtime::game
