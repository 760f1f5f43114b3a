#pragma once

#include "runtime/creature/events.h"
#include "runtime/creature/inputs.h"
#include "runtime/draw/card_mesh.h"
#include "runtime/fight/holding.h"
#include "runtime/fight/wounds.h"
#include "runtime/world/surroundings.h"

namespace tendril::runtime::game {

/// One creature in a game. Arguments to its methods have been checked, and are in the game's coordinates.
class LiveCreature {
public:
    LiveCreature(const LoadedRig& rig, Arena& arena);
    /// The creature is alone until it joins a world, which must outlive it.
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

    /// Advances up to eight creatures of one rig by `seconds`, or by one step if that is empty.
    static void advance(std::span<LiveCreature* const> creatures, std::optional<double> seconds);

    /// `goal` is a place, or with keys the axes.
    void steer(Steering steering, const Vec2& goal, std::optional<double> heading = {});
    void flip();
    void teleport(const Vec2& place);
    void setScale(const Vec2& scale);
    /// With no `place`, the target is freed.
    void moveTarget(int target, const std::optional<Vec2>& place);
    void set(int channel, double value);
    void setPose(int limb, std::span<const double> degrees);
    /// False where there is no room for another take.
    bool play(int take, const tendril_playing& how);
    /// Aims the highest take that has a strike to come, if there is one.
    void aim(const Vec2& place);
    void setStrikeLayers(std::uint32_t layers) { strikeLayers_ = layers; }
    /// Calls `change` on a limb's Wound, and then applies the result.
    template <typename Change>
    void wound(int limb, const Change& change) {
        change(memory_.woundOf(limb));
        memory_.fight().isWounded = 1;
        applyWounds(rig_->rig, memory_, channels_);
        channels_.touch();
    }
    /// With `limb` -1, chooses the chain itself. Returns false if there is no suitable chain.
    bool seize(int limb, std::uint32_t collider, const Prey& prey);

    const ShownPose& shownPose();
    /// The creature is solid to others on the layers in `solidOn`, and collides with those in `meets`.
    void setLayers(std::uint32_t solidOn, std::uint32_t meets);
    void setGroup(std::uint32_t group) { group_ = group; }
    Layers metLayers() const { return layersOf(metLayers_); }
    std::uint32_t solidLayers() const { return body_.layers; }
    /// Takes the current pose as the one that other creatures meet, until the next call.
    WorldBody& holdBody();

    tendril_transform place();
    tendril_transform socket(int index);
    std::span<const Vec2> points();
    /// In the game's coordinates, and with room to spare.
    Box bounds() const;
    /// With `fadesWhole`, an opacity that is the same for the whole mesh is left out of the vertex colours.
    CardMesh& mesh(Detail detail, bool fadesWhole);

private:
    Driver& driver() const { return memory_.driver(); }
    Instance instance() const;
    /// Finds the solids for the step whose inputs have been prepared.
    void lookAround();
    /// Returns how many steps are due.
    int startAdvance(std::optional<double> seconds);
    /// Returns how far the step is through the game's frame.
    double countStep(std::optional<double> seconds);
    void startStep(double share);
    void finishStep();
    void collectEvents();
    /// Rebuilds the channels and the solver's parameters from the creature's memory.
    void recall();
    /// Rehearses each aimed take that is due a rehearsal.
    void rehearseAims(double share);
    /// Simulates up to the impact, learns from where the striker is then, and puts the creature back.
    void rehearse(int take, const Strike& strike, double share);
    Layers layersOf(std::uint32_t bits) const;
    void finishAdvance(std::optional<double> seconds);
    /// Where the game has said that the head is, if the solver is yet to take it there.
    std::optional<Vec2> placedHead() const;
    /// A transition's poses know nothing of the game's solids, and would pass through them.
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
    WorldBody body_;
    const World* world_ = nullptr;
    std::uint32_t group_ = 0;
    std::uint32_t metLayers_ = UINT32_MAX;
    std::uint32_t strikeLayers_ = 0;
    bool isPoseFound_ = false;
};

} // namespace tendril::runtime::game
