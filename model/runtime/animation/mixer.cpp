#include "runtime/animation/mixer.h"

#include "runtime/solver/downed.h"

namespace tendril::runtime::game {
namespace {

double fadeRateOf(const RigFile& file, double seconds) {
    const double step = file.tables.summary().stepSeconds;
    return step / std::max(seconds, step);
}

/// Which of a track's keys holds at a step.
int keyAt(std::span<const std::int32_t> steps, int step) {
    return std::max(static_cast<int>(std::ranges::upper_bound(steps, step) - steps.begin()) - 1, 0);
}

/// Takes on one layer each move the value by their share of the way from what is `under` that layer, so one that takes
/// over from another leaves no dip. At full weight it is the take's own value, to the last bit.
template <typename Real>
Real mixedIn(Real value, Real under, Real own, double weight) {
    return weight >= 1 ? own : value + (own - under) * static_cast<Real>(smoothStep(weight));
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

    void startLayer(const Take& take) const {
        for (const Track& track : take.tracks.of(tables_.tracks))
            rig_.underChannels[track.channel] = rig_.mixedChannels[track.channel];
        for (const PoseTrack& track : take.poses.of(tables_.poseTracks))
            std::ranges::copy(pointsOf(track).of(rig_.mixedLinks), pointsOf(track).of(rig_.underLinks).begin());
    }

    void add(const Playing& playing) const {
        const Take& take = tables_.takes[playing.take];
        for (const Track& track : take.tracks.of(tables_.tracks)) {
            const double own =
                tables_.keyValues[track.keys.first + keyAt(track.keys.of(tables_.keySteps), playing.step)];
            double& value = rig_.mixedChannels[track.channel];
            if (track.kind == Track::Mixed)
                value = mixedIn(value, rig_.underChannels[track.channel], own, playing.weight);
            else if (track.kind == Track::Impulse)
                value += playing.hasMoved != 0 && !playing.isStopping() ? own : 0;
            else if (playing.isStopping() ? playing.weight >= 0.5 : playing.weight > 0)
                value = track.channel == hitAngle() ? playing.turn.ofHeading(own) : own;
        }
        for (const PoseTrack& track : take.poses.of(tables_.poseTracks)) {
            const Range points = pointsOf(track);
            const int key = keyAt(track.steps.of(tables_.poseSteps), playing.step);
            const PoseLink* own = &tables_.poseLinks[track.firstLink + key * points.count];
            const PoseLink* under = points.of(rig_.underLinks).data();
            for (PoseLink& link : points.of(rig_.mixedLinks)) {
                link = {mixedIn(link.turns, under->turns, own->turns, playing.weight),
                        mixedIn(link.share, under->share, own->share, playing.weight)};
                ++own;
                ++under;
            }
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
    int hitAngle() const { return channelOf(rig_.rig.creatures.front().head, offsetof(HeadParameters, hitAngle)); }

    const LoadedRig& rig_;
    const Tables& tables_;
    const Memory& memory_;
};

/// They must have been mixed with no weight, which gives their channels back.
void dropFaded(const Memory& memory) {
    const auto faded = std::ranges::remove_if(
        memory.takes(), [](const Playing& playing) { return playing.isStopping() && playing.weight <= 0; });
    memory.driver().takeCount -= static_cast<int>(faded.size());
    std::ranges::fill(faded, Playing());
}

/// Whether a take leaves any creature of the rig limp or invisible that is not so as it was authored.
bool endsDown(const RigFile& file, const Take& take) {
    const Tables& tables = file.tables;
    const auto authored = [&file](int channel) { return file.authored(channel); };
    const auto last = [&](int channel) {
        const std::span tracks = take.tracks.of(tables.tracks);
        const auto track = std::ranges::find(tracks, channel, &Track::channel);
        return track == tracks.end() ? authored(channel) : track->keys.of(tables.keyValues).back();
    };
    const auto shows = [&tables](int creature, const auto& valueOf) {
        return std::ranges::any_of(tables.cards, [&](const Card& card) {
            const Piece& piece = tables.pieces[card.piece];
            const int alpha = channelOf(piece.look, offsetof(LookChannels, tint)) + 3;
            const int opacity = channelOf(piece.coat, offsetof(CoatChannels, opacity));
            return piece.layer == creature && !isInvisible(valueOf(opacity) * valueOf(alpha) / 255);
        });
    };
    for (int creature = 0; creature < std::ssize(file.rig.creatures); ++creature) {
        const int limp = channelOf(file.rig.creatures[creature].head, offsetof(HeadParameters, limp));
        if ((isLimp(last(limp)) && !isLimp(authored(limp))) || (!shows(creature, last) && shows(creature, authored)))
            return true;
    }
    return false;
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
    const float side = cosTurns(heading / 360) < -0.15 ? -1 : 1;
    return {0, facing == Facing::Flip ? side * memory.state.creatures.front().wantedSide : 1};
}

const PathSample& sampleOf(const Tables& tables, const Path& path, int step) {
    return tables.samples[path.samples.first + clamped(step, 0, path.samples.count - 1)];
}

const Path& headPathOf(const Tables& tables, const Playing& playing) {
    return tables.paths[tables.takes[playing.take].paths.first];
}

bool play(const LoadedRig& rig, const Memory& memory, Channels& channels, int take, const tendril_playing& how) {
    const auto makesWay = [&how](const Playing& playing) { return playing.isStopping() || playing.layer == how.layer; };
    if (memory.driver().takeCount == TENDRIL_MOST_TAKES) {
        Playing& faintest = *std::ranges::min_element(
            memory.takes(), {}, [&](const Playing& playing) { return makesWay(playing) ? playing.weight : 2; });
        if (!makesWay(faintest))
            return false;
        faintest.weight = 0;
        faintest.fadeRate = -1;
        mixTakes(rig, memory, channels);
        dropFaded(memory);
    }
    stop(rig, memory, how.layer, how.fade_in);
    const int authored = authoredEndingOf(rig, rig.tables.takes[take]);
    Playing playing{.fadeRate = fadeRateOf(rig, how.fade_in),
                    .fadeOutRate = fadeRateOf(rig, how.fade_out),
                    .take = take,
                    .layer = how.layer,
                    .ending = how.ending == TENDRIL_AS_AUTHORED ? authored : how.ending,
                    .steers = how.steers != 0 ? 1 : 0};
    playing.turn = turnFrom(rig, memory, sampleOf(rig.tables, headPathOf(rig.tables, playing), 0).place.heading);
    int index = memory.driver().takeCount++;
    for (const std::span<Playing> takes = memory.takes(); index > 0 && takes[index - 1].layer > how.layer; --index)
        takes[index] = takes[index - 1];
    memory.takes()[index] = playing;
    return true;
}

void stop(const RigFile& file, const Memory& memory, int layer, double fadeOut) {
    for (Playing& playing : memory.takes())
        if (playing.layer == layer)
            playing.fadeRate = std::min(playing.fadeRate, -fadeRateOf(file, fadeOut));
}

void advanceTakes(const LoadedRig& rig, const Memory& memory, Channels& channels) {
    if (memory.takes().empty())
        return;
    for (Playing& playing : memory.takes()) {
        const bool isAtEnd = playing.step >= rig.tables.takes[playing.take].steps;
        playing.hasMoved = !isAtEnd || playing.ending == TENDRIL_REPEAT ? 1 : 0;
        if (playing.hasMoved != 0)
            playing.step = isAtEnd ? 1 : playing.step + 1;
        else if (playing.ending == TENDRIL_FADE_OUT)
            playing.fadeRate = std::min(playing.fadeRate, -playing.fadeOutRate);
        playing.weight = clamped(playing.weight + playing.fadeRate * (1 + 1e-9), 0.0, 1.0); // with no step left over
    }
    mixTakes(rig, memory, channels);
    dropFaded(memory);
}

void mixTakes(const LoadedRig& rig, const Memory& memory, Channels& channels) {
    const TakeMixer mixer(rig, memory);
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
    for (const Playing& playing : memory.takes())
        mixer.finish(rig.tables.takes[playing.take], channels);
}

} // namespace tendril::runtime::game
