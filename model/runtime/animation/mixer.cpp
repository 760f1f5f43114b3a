#include "runtime/animation/mixer.h"

#include "runtime/animation/transitions.h"
#include "runtime/fight/aiming.h"
#include "runtime/fight/holding.h"
#include "runtime/solver/head.h"

namespace tendril::runtime::game {
namespace {

double fadeRateOf(const RigFile& file, double seconds) {
    const double step = file.tables.summary().stepSeconds;
    return step / std::max(seconds, step);
}

/// Each take on a layer moves the value by its share of the way from the value `under` that layer, so a cross-fade
/// leaves no dip. At a share of 1 the result is the take's own value, to the last bit.
template <typename Real>
Real mixedIn(Real value, Real under, Real own, double share) {
    return share >= 1 ? own : value + (own - under) * static_cast<Real>(share);
}

class TakeMixer {
public:
    TakeMixer(const LoadedRig& rig, const Memory& memory) : rig_(rig), tables_(rig.tables), memory_(memory) {}

    void start(const Take& take) const {
        for (const Track& track : take.tracks.of(tables_.tracks))
            rig_.mixedChannels[track.channel] = memory_.channels[track.channel];
        for (const PoseTrack& track : take.poses.of(tables_.poseTracks))
            std::ranges::copy(pointsOf(track).of(memory_.links), pointsOf(track).of(rig_.mixedLinks).begin());
    }

    /// The channels that an aim or a hold may change, whatever the takes key.
    std::array<int, 6> fightChannels() const {
        return {shiftX(),
                shiftX() + 1,
                ofHead(offsetof(HeadParameters, shiftAngle)),
                ofHead(offsetof(HeadParameters, face)),
                ofHead(offsetof(HeadParameters, turnTime)),
                ofHead(offsetof(HeadParameters, solidPoses))};
    }

    void startLayer(const Take& take) const {
        for (const Track& track : take.tracks.of(tables_.tracks))
            rig_.underChannels[track.channel] = rig_.mixedChannels[track.channel];
        for (const PoseTrack& track : take.poses.of(tables_.poseTracks))
            std::ranges::copy(pointsOf(track).of(rig_.mixedLinks), pointsOf(track).of(rig_.underLinks).begin());
    }

    double shownValueOf(const Playing& playing, const Track& track, const TransitionShare& blend) const {
        double own = valueOf(tables_, tables_.takes[playing.take], track, playing.step);
        if (blend.transition && (blend.isEnd ? track.blendsAtEnd : track.blendsAtStart) != 0)
            own = mix(own, blend.isEnd ? track.endValue : track.startValue,
                      track.sampling == Track::Held ? std::round(blend.share) : blend.share);
        return playing.turn.side < 0 && isSideways(track.channel) ? -own : own;
    }

    void mixIn(const Playing& playing, const Track& track, double own) const {
        const double share = playing.share();
        double& value = rig_.mixedChannels[track.channel];
        if (track.kind == Track::Lasting && !playing.isStopping())
            value = memory_.channels[track.channel] = own;
        else if (track.kind == Track::Mixed)
            value = mixedIn(value, rig_.underChannels[track.channel], own, share);
        else if (track.kind == Track::Impulse)
            value += playing.hasMoved != 0 && !playing.isStopping() ? own : 0;
        else if (track.kind == Track::Switched && (playing.isStopping() ? share >= 0.5 : share > 0))
            value = track.channel == hitAngle() ? playing.turn.ofHeading(own) : own;
    }

    void add(const Playing& playing) const {
        const Take& take = tables_.takes[playing.take];
        const double share = playing.share();
        const TransitionShare blend = transitionAt(tables_, playing, playing.step);
        const AimShares aimed = aimSharesOf(tables_, playing);
        const bool turnsShift = playing.turn.degrees != 0 || aimed.strike;
        Vec2 shift;
        for (const Track& track : take.tracks.of(tables_.tracks)) {
            const double own = shownValueOf(playing, track, blend);
            if (turnsShift && (track.channel == shiftX() || track.channel == shiftX() + 1))
                (track.channel == shiftX() ? shift.x : shift.y) = own - rig_.underChannels[track.channel];
            else
                mixIn(playing, track, own);
        }
        if (aimed.strike)
            shift = addAim(playing, aimed, shift);
        else if (turnsShift)
            shift = shift.turned(direction(playing.turn.degrees));
        if (turnsShift) {
            rig_.mixedChannels[shiftX()] += shift.x * share;
            rig_.mixedChannels[shiftX() + 1] += shift.y * share;
        }
        addPoses(take, playing, aimed);
    }

    /// Returns the take's own shift, turned and with the lunge.
    Vec2 addAim(const Playing& playing, const AimShares& aimed, const Vec2& shift) const {
        const Creature& creature = rig_.rig.creatures.front();
        const CreatureState& state = memory_.state.creatures.front();
        const auto channel = [this](std::size_t byteOffset) -> double& {
            return rig_.mixedChannels[ofHead(byteOffset)];
        };
        const double turn = playing.aim.turn * aimed.turn;
        channel(offsetof(HeadParameters, shiftAngle)) += turn * playing.share();
        if (playing.share() > 0 && playing.step < aimed.strike->until) {
            constexpr double longestTurn = 0.4; // seconds
            const double windup = (aimed.strike->impact - aimed.strike->from) * tables_.summary().stepSeconds;
            channel(offsetof(HeadParameters, turnTime)) = std::min(0.8 * windup, longestTurn);
            channel(offsetof(HeadParameters, solidPoses)) = 1;
            if (creature.facing == Facing::Flip)
                channel(offsetof(HeadParameters, face)) = state.wantedSide;
        }
        return playing.aim.lunge * aimed.reach + (creature.facing == Facing::Rotate
                                                      ? shift.turned(direction(playing.turn.degrees + turn))
                                                      : Vec2{shift.x * std::abs(state.flip), shift.y});
    }

    void addPoses(const Take& take, const Playing& playing, const AimShares& aimed) const {
        const double share = playing.share();
        for (const PoseTrack& track : take.poses.of(tables_.poseTracks)) {
            const std::span<PoseLink> links = pointsOf(track).of(rig_.mixedLinks);
            const std::span<const PoseLink> under = pointsOf(track).of(rig_.underLinks);
            forEachLinkOf(rig_, take, track, playing.step, [&](int point, PoseLink own) {
                if (aimed.strike && aimed.strike->limb == track.limb)
                    own.turns = playing.aim.warp.warped(
                        own.turns, static_cast<float>(point) / static_cast<float>(links.size() - 1),
                        static_cast<float>(aimed.turn), static_cast<float>(aimed.reach));
                links[point] = {mixedIn(links[point].turns, under[point].turns, own.turns, share),
                                mixedIn(links[point].share, under[point].share, own.share, share)};
            });
        }
    }

    void finish(const Take& take, Channels& channels) const {
        for (const Track& track : take.tracks.of(tables_.tracks))
            channels.set(track.channel, rig_.mixedChannels[track.channel]);
        for (const PoseTrack& track : take.poses.of(tables_.poseTracks))
            channels.setPose(track.limb, rig_.mixedLinks);
    }

private:
    Range pointsOf(const PoseTrack& track) const {
        return {rig_.rig.limbs[track.limb].firstPoint, rig_.rig.partOf(track.limb).points};
    }
    int ofHead(std::size_t byteOffset) const { return channelOf(rig_.rig.creatures.front().head, byteOffset); }
    int shiftX() const { return ofHead(offsetof(HeadParameters, shiftX)); }
    int hitAngle() const { return ofHead(offsetof(HeadParameters, hitAngle)); }
    /// Whether a channel is measured to the right in the world, and so changes sign in a take that is played mirrored.
    bool isSideways(int channel) const {
        return channel == shiftX() || channel == ofHead(offsetof(HeadParameters, lean)) ||
               channel == ofHead(offsetof(HeadParameters, face));
    }

    const LoadedRig& rig_;
    const Tables& tables_;
    const Memory& memory_;
};

/// Removes the takes that have faded out. They must first have been mixed at weight 0, which restores their channels.
void dropFaded(const Memory& memory) {
    const auto hasFaded = [](const Playing& playing) { return playing.isStopping() && playing.weight <= 0; };
    for (const Playing& playing : memory.takes()) // a loop's waves go back to their own rates
        for (Oscillator& oscillator :
             hasFaded(playing) && playing.isExact != 0 ? memory.state.oscillators : std::span<Oscillator>())
            oscillator.fit = 1;
    const auto faded = std::ranges::remove_if(memory.takes(), hasFaded);
    memory.driver().takeCount -= static_cast<int>(faded.size());
    std::ranges::fill(faded, Playing());
}

/// Restarts a take's fade from its current share. All the takes that a new one replaces then fall exactly as it rises,
/// so the shares keep their sum however often they are interrupted.
void fadeOutAfresh(Playing& playing, double rate) {
    playing.scale = playing.share();
    playing.weight = 1;
    playing.fadeRate = -rate;
}

/// Ends the faintest take that is fading out, or is about to. Its share goes to the strongest such take on its layer.
bool makeRoom(const LoadedRig& rig, const Memory& memory, Channels& channels, int layer) {
    const auto makesWay = [layer](const Playing& playing) { return playing.isStopping() || playing.layer == layer; };
    Playing& faintest = *std::ranges::min_element(
        memory.takes(), {}, [&](const Playing& playing) { return makesWay(playing) ? playing.share() : 2; });
    if (!makesWay(faintest))
        return false;
    const double share = faintest.share();
    faintest.weight = 0;
    faintest.fadeRate = -1;
    Playing& heir = *std::ranges::max_element(memory.takes(), {}, [&](const Playing& playing) {
        return playing.layer == faintest.layer && makesWay(playing) ? playing.share() : -1;
    });
    if (heir.share() > 0)
        heir.scale *= 1 + share / heir.share();
    mixTakes(rig, memory, channels);
    dropFaded(memory);
    return true;
}

int authoredEndingOf(const RigFile& file, const Take& take) {
    if (take.loops != 0)
        return TENDRIL_REPEAT;
    return endsDown(file, take) ? TENDRIL_HOLD : TENDRIL_FADE_OUT;
}

} // namespace

Turn turnFrom(const RigFile& file, const Memory& memory, double heading) {
    const Facing facing = file.rig.creatures.front().facing;
    if (facing == Facing::Rotate)
        return {shortestTurn(heading, memory.state.performers.front().heading)};
    if (facing == Facing::Flip)
        return {0, (isBehind(heading, 1) ? -1 : 1) * memory.state.creatures.front().wantedSide};
    // Any other creature is turned round only by its `face`, as the game or an aim last set it.
    const Ref<HeadParameters> head = file.rig.creatures.front().head;
    const int face = channelOf(head, offsetof(HeadParameters, face));
    const double own = file.authored(channelOf(head, offsetof(HeadParameters, heading)));
    return {0, uprightSideOf(memory.channels[face], own) * uprightSideOf(file.authored(face), own)};
}

const Path& headPathOf(const Tables& tables, const Playing& playing) {
    return tables.paths[tables.takes[playing.take].paths.first];
}

Vec2 travelOf(const Tables& tables, const Playing& playing) {
    const Path& path = headPathOf(tables, playing);
    return sampleOf(tables, path, tables.takes[playing.take].steps).place.position -
           sampleOf(tables, path, 0).place.position;
}

bool play(const LoadedRig& rig, const Memory& memory, Channels& channels, int take, const tendril_playing& how) {
    if (memory.driver().takeCount == TENDRIL_MOST_TAKES && !makeRoom(rig, memory, channels, how.layer))
        return false;
    const double fadeRate = fadeRateOf(rig, how.fade_in);
    const int authored = authoredEndingOf(rig, rig.tables.takes[take]);
    // A death also replaces the takes above it, or the corpse would finish its attack.
    const bool dies = how.ending == TENDRIL_AS_AUTHORED && authored == TENDRIL_HOLD;
    for (Playing& other : memory.takes()) {
        // A take that has been stopped, and will be gone before the new one has faded in, keeps its own fade.
        const bool isLeaving =
            other.isStopping() && other.isReplaced == 0 && other.weight * fadeRate <= -other.fadeRate;
        if ((other.layer == how.layer || (dies && other.layer > how.layer)) && !isLeaving) {
            fadeOutAfresh(other, fadeRate);
            other.isReplaced = 1;
        }
    }
    Playing playing{.fadeRate = fadeRate,
                    .fadeOutRate = fadeRateOf(rig, how.fade_out),
                    .take = take,
                    .layer = how.layer,
                    .ending = how.ending == TENDRIL_AS_AUTHORED ? authored : how.ending,
                    .steers = how.steers != 0 ? 1 : 0,
                    .isExact = how.steers != 0 && how.fade_in <= 0 ? 1 : 0};
    playing.turn = turnFrom(rig, memory, sampleOf(rig.tables, headPathOf(rig.tables, playing), 0).place.heading);
    playing.ledFrom = memory.state.performers.front().position;
    if (playing.isExact != 0)
        startAsInTheEditor(rig, memory, playing);
    int index = memory.driver().takeCount++;
    for (const std::span<Playing> takes = memory.takes(); index > 0 && takes[index - 1].layer > how.layer; --index)
        takes[index] = takes[index - 1];
    memory.takes()[index] = playing;
    return true;
}

void stop(const RigFile& file, const Memory& memory, int layer, double fadeOut) {
    for (Playing& playing : memory.takes())
        if (playing.layer == layer) {
            playing.fadeRate = std::min(playing.fadeRate, -fadeRateOf(file, fadeOut));
            playing.isReplaced = 0;
        }
}

void advanceTakes(const LoadedRig& rig, const Memory& memory, Channels& channels) {
    if (memory.takes().empty() && memory.hold().phase == Hold::None)
        return;
    for (Playing& playing : memory.takes()) {
        const bool isAtEnd = playing.step >= rig.tables.takes[playing.take].steps;
        playing.hasMoved = !isAtEnd || playing.ending == TENDRIL_REPEAT ? 1 : 0;
        playing.stepsPastEnd += 1 - playing.hasMoved;
        if (isAtEnd && playing.hasMoved != 0)
            playing.ledFrom += travelOf(rig.tables, playing);
        if (playing.hasMoved != 0)
            playing.step = isAtEnd ? 1 : playing.step + 1;
        else if (playing.ending == TENDRIL_FADE_OUT)
            playing.fadeRate = std::min(playing.fadeRate, -playing.fadeOutRate);
        playing.weight = clamped(playing.weight + playing.fadeRate * (1 + 1e-9), 0.0, 1.0); // rounding adds no step
    }
    mixTakes(rig, memory, channels);
    dropFaded(memory);
}

void mixTakes(const LoadedRig& rig, const Memory& memory, Channels& channels) {
    const TakeMixer mixer(rig, memory);
    for (const int channel : mixer.fightChannels())
        rig.mixedChannels[channel] = memory.channels[channel];
    startHoldPose(rig, memory);
    for (const Playing& playing : memory.takes())
        mixer.start(rig.tables.takes[playing.take]);
    for (std::span<const Playing> left = memory.takes(); !left.empty();) {
        const std::span layer = left.first(std::ranges::count(left, left.front().layer, &Playing::layer));
        for (const Playing& playing : layer)
            mixer.startLayer(rig.tables.takes[playing.take]);
        for (const Playing& playing : layer)
            mixer.add(playing);
        left = left.subspan(layer.size());
    }
    addHoldPose(rig, memory, channels);
    for (const int channel : mixer.fightChannels())
        channels.set(channel, rig.mixedChannels[channel]);
    for (const Playing& playing : memory.takes())
        mixer.finish(rig.tables.takes[playing.take], channels);
}

} // namespace tendril::runtime::game
