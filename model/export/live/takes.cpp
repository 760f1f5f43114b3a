#include "export/live/draft.h"
#include "playback/grip.h"
#include "playback/keyed_pose.h"
#include "playback/loop.h"
#include "rig/tables.h"
#include "take/markers.h"

namespace tendril::live {
namespace {

using Kind = game::Track::Kind;

/// Samples a take at every step, with the editor's own code, so that a game needs none of its curves or timing.
class TakeSampler {
public:
    TakeSampler(Draft& draft, const Take& take)
        : draft_(draft), take_(take), rig_(draft.compiled.source()),
          seconds_(take.loop ? take.cycle(rig_.frameRate).length() : take.duration()),
          steps_(take.loop ? std::max(static_cast<int>(std::lround(seconds_ * rig_.stepRate)), 2)
                           : std::max(static_cast<int>(std::ceil(seconds_ * rig_.stepRate - 1e-6)), 1)),
          range_{take.sourceTime(take.loop ? take.range().from : 0),
                 take.sourceTime(take.loop ? take.range().to : 1.0 * steps_ / rig_.stepRate)} {}

    /// Returns the keys that it has no channel for.
    std::vector<const KeyTrack*> sample() {
        game::Take added{draft_.addText(take_.name),   steps_,
                         take_.loop ? 1 : 0,           {countOf(draft_.tracks)},
                         {countOf(draft_.poseTracks)}, {countOf(draft_.paths)},
                         {countOf(draft_.markers)}};
        std::vector<const KeyTrack*> lost;
        for (const KeyTrack& keys : take_.keys)
            if (!addKeys(keys))
                lost.push_back(&keys);
        for (const KeyedPose& pose : KeyedPose::allOf(draft_.compiled, take_.keys))
            addPose(pose);
        for (const game::Grab& grab : draft_.grabs)
            addGrip(grab);
        addPath(-1, performerOf(rig_.creatures.front()));
        for (int target = 0; target < countOf(draft_.targets); ++target)
            addTarget(target);
        addMarkers();
        added.tracks.count = countOf(draft_.tracks) - added.tracks.first;
        added.poses.count = countOf(draft_.poseTracks) - added.poses.first;
        added.paths.count = countOf(draft_.paths) - added.paths.first;
        added.markers.count = countOf(draft_.markers) - added.markers.first;
        draft_.takes.push_back(added);
        return lost;
    }

private:
    KeyTime timeOf(int step) const {
        return take_.loop ? loopKeyTime(range_, seconds_, 1.0 * step / steps_)
                          : KeyTime{take_.trimStart + step * take_.rate / rig_.stepRate};
    }

    void addTrack(Kind kind, int channel, const std::function<double(int step)>& valueAt) {
        const int first = countOf(draft_.keySteps);
        for (int step = 0; step <= steps_; ++step) {
            if (const double value = valueAt(step); step == 0 || value != draft_.keyValues.back()) {
                draft_.keySteps.push_back(step);
                draft_.keyValues.push_back(value);
            }
        }
        draft_.tracks.push_back({kind, channel, {first, countOf(draft_.keySteps) - first}});
    }

    bool isTarget(Id id) const {
        const int prop = draft_.propIndex(id);
        return prop >= 0 && contains(draft_.targets, runtime::Node{.prop = prop}, &game::Target::node);
    }

    /// False where they are left out.
    bool addKeys(const KeyTrack& keys) {
        const PropertyInfo* property = rigProperty(draft_.rig, keys.object, keys.property);
        if (!property || property->isPerCopy ||
            ((keys.property == "x" || keys.property == "y") && isTarget(keys.object)))
            return true; // another creature's, a pose's, or a path's
        const auto found = draft_.propertyIndices.find({keys.object, keys.property});
        if (found == draft_.propertyIndices.end())
            return !property->holds<double>() || !withId(draft_.rig.props, keys.object);
        const runtime::Range channels = draft_.properties[found->second].channels;
        if (property->isImpulse) {
            addTrack(Kind::Impulse, channels.first,
                     [&](int step) { return step == 0 ? 0 : keys.sumOver(timeOf(step - 1).time, timeOf(step).time); });
            if (const Creature* creature = withId(rig_.creatures, keys.object);
                !findKeys(take_.keys, keys.object, "hitAngle"))
                addTrack(Kind::Switched, draft_.compiled.parameterOf(keys.object, "hitAngle"),
                         [creature](int) { return creature->hitAngle; });
        } else if (property->holds<double>()) {
            addTrack(keys.property == "hitAngle" ? Kind::Switched : Kind::Mixed, channels.first,
                     [number = KeyedNumber{keys, property, 0}, this](int step) { return number.at(timeOf(step)); });
        } else {
            for (int index = 0; index < channels.count; ++index)
                addOther(keys, *property, channels.first, index);
        }
        return true;
    }

    /// One channel of a colour, a whole number or a picture.
    void addOther(const KeyTrack& keys, const PropertyInfo& property, int firstChannel, int index) {
        const auto at = [&](double time) {
            return draft_.channelsOf(keys.object, keys.property, property.withinRange(keys.at(time)))[index];
        };
        addTrack(property.holds<Color>() ? Kind::Mixed : Kind::Switched, firstChannel + index, [&](int step) {
            const KeyTime when = timeOf(step);
            return property.holds<Image>() ? at(when.time)
                                           : std::round(mix(at(when.time), at(when.loopStart), when.towardStart));
        });
    }

    void addPose(const KeyedPose& pose) {
        addTrack(Kind::Mixed, draft_.summary().firstPoseWeight + pose.limb(),
                 [&](int step) { return pose.weightAt(timeOf(step)); });
        game::PoseTrack track{pose.limb(), {countOf(draft_.poseSteps)}, countOf(draft_.poseLinks)};
        std::vector<runtime::PoseLink> links;
        std::vector<runtime::PoseLink> last;
        for (int step = 0; step <= steps_; ++step) {
            pose.findLinks(links, timeOf(step));
            if (links == last)
                continue;
            draft_.poseSteps.push_back(step);
            std::ranges::copy(last = links, std::back_inserter(draft_.poseLinks));
            ++track.steps.count;
        }
        draft_.poseTracks.push_back(track);
    }

    void addGrip(const game::Grab& grab) {
        const std::vector controls{rig_.controls[grab.control]};
        const std::vector<Marker> markers = gripMarkers(controls, take_.markers);
        if (markers.empty())
            return;
        std::vector<runtime::Grip> grips;
        const auto gripAt = [&](int step) {
            findGrips(grips, controls, markers, timeOf(step).time,
                      take_.loop ? range_.length() / seconds_ : take_.rate);
            return grips.front();
        };
        addTrack(Kind::Switched, game::channelOf(grab.grip, offsetof(game::GripChannels, holding)),
                 [&](int step) { return gripAt(step).holding ? 1 : 0; });
        addTrack(Kind::Switched, game::channelOf(grab.grip, offsetof(game::GripChannels, untilGrab)),
                 [&](int step) { return std::min(gripAt(step).untilGrab, controls.front().reachTime); });
    }

    void addSamples(int target, const std::function<HeadSample(int step)>& sampleAt) {
        game::Path path{target, {countOf(draft_.samples)}};
        HeadSample last;
        for (int step = 0; step <= steps_; ++step) {
            const HeadSample head = sampleAt(step);
            draft_.samples.push_back({{toRuntime(head.position), head.heading}, head.running ? 1.0 : 0.0});
            if (std::exchange(last, head) != head || step == 0)
                path.samples.count = step + 1;
        }
        draft_.samples.resize(path.samples.end());
        draft_.paths.push_back(path);
    }

    double numberAt(const Prop& prop, const char* key, int step) const {
        const KeyTrack* keys = findKeys(take_.keys, prop.id, key);
        return keys ? keys->numberAt(timeOf(step)) : std::get<double>(tableOf(prop).find(key)->get(prop));
    }

    void addPath(int target, const Performer& performer) {
        HeadPath path(performer, draft_.rig, take_);
        const ClosedPath closed =
            take_.loop ? closePath(path, range_, steps_, seconds_ / steps_, take_.travel || take_.inPlace)
                       : ClosedPath();
        const Prop* prop = withId(rig_.props, performer.id);
        addSamples(target, [&](int step) {
            HeadSample head = take_.loop ? closed.heads[step] : path.atSourceTime(timeOf(step).time);
            if (prop)
                head.position += Vec2(numberAt(*prop, "shiftX", step), numberAt(*prop, "shiftY", step));
            return head;
        });
    }

    void addTarget(int target) {
        const runtime::Node node = draft_.targets[target].node;
        const Id id = node.prop < 0 ? rig_.creatures[node.creature].id : rig_.props[node.prop].id;
        if (withId(take_.tracks, id))
            addPath(target, *performerOf(rig_, id));
        else if (const Prop* prop = withId(rig_.props, id);
                 findKeys(take_.keys, id, "x") || findKeys(take_.keys, id, "y"))
            addSamples(target,
                       [&](int step) { return HeadSample{{numberAt(*prop, "x", step), numberAt(*prop, "y", step)}}; });
    }

    void addMarkers() {
        for (const Marker& marker : playedMarkers(take_, rig_.frameRate)) {
            const double step =
                (take_.sourceTime(marker.time) - range_.from) / std::max(range_.length(), sameTime) * steps_;
            draft_.markers.push_back(
                {std::clamp(static_cast<int>(std::ceil(step - 1e-3)), 1, steps_), draft_.addText(marker.name)});
        }
    }

    Draft& draft_;
    const Take& take_;
    const Rig& rig_;
    double seconds_;
    int steps_;
    TimeRange range_; ///< source seconds
};

} // namespace

std::vector<std::string> addTake(Draft& draft, const Take& take, const Rig& projectRig) {
    std::vector<std::string> warnings;
    if (take.lockedRig && *take.lockedRig != projectRig)
        warnings.push_back(say("%1 is locked to a rig of its own, but plays live on the project's", take.name));
    for (const KeyTrack* keys : TakeSampler(draft, take).sample())
        warnings.push_back(say("%1: a live creature cannot animate %2.%3, so its keys are left out", take.name,
                               withId(draft.rig.props, keys->object)->name, keys->property));
    return warnings;
}

} // namespace tendril::live
