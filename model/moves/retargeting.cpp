#include "moves/retargeting.h"

#include "base/numbers.h"
#include "moves/aim.h"
#include "moves/limb_matching.h"
#include "moves/limb_shapes.h"
#include "moves/staging.h"
#include "playback/strikes.h"
#include "project/objects.h"
#include "project/take_edits.h"
#include "take/poses.h"

#include <set>

namespace tendril {
namespace {

/// A take, and its creature as it stands before the take.
struct Performance {
    Take take;
    Actor actor;
    std::optional<Strike> strike;
    Vec2 line; ///< from a striking chain's root to where it lands
};

/// The creature that has the most rows of keys, with a path counting as one.
Id performerIn(const Rig& rig, const Take& take) {
    return std::ranges::max_element(rig.creatures, {},
                                    [&](const Creature& creature) {
                                        const auto isOwn = [&](const KeyTrack& keys) {
                                            return creatureOf(rig, keys.object) == &creature;
                                        };
                                        return std::ranges::count_if(take.keys, isOwn) +
                                               std::ranges::count(take.tracks, creature.id, &PathTrack::id);
                                    })
        ->id;
}

Performance performanceOf(Project& source, Id id) {
    constexpr double routeTolerance = 0.02; // units
    const Id creature = performerIn(source.rig, *withId(source.takes, id));
    if (const Take& take = *withId(source.takes, id); withId(take.tracks, creature))
        convertToRoute(source, id, creature, routeTolerance);
    const Take& take = *withId(source.takes, id);
    Rehearsal rehearsal(source, creature);
    rehearsal.load(take);
    const std::vector<Strike> strikes = strikesOf(rehearsal.player());
    if (strikes.empty() || strikes.front().creature != creature)
        return {take, actorOf(source, creature), {}, Vec2::Zero()};
    const Strike& strike = strikes.front();
    const auto [body, pose] = rehearsal.at(strike.impact);
    Vec2 line = pose.head.position.cast<double>();
    if (strike.limb >= 0 && body->limbs[strike.limb].part.hasPoints())
        line = (pose.pointsOf(body->limbs[strike.limb]).back() - pose.pointsOf(body->limbs[strike.limb]).front())
                   .cast<double>();
    return {take, actorOf(source, creature, line), strike, line.normalized()};
}

class Retargeter {
public:
    Retargeter(const Performance& source, const Actor& actor, Take blank)
        : source_(source), from_(source.actor), to_(actor), blank_(std::move(blank)), growth_(to_.size / from_.size) {
        const int striker = source.strike ? source.strike->limb : -1;
        const bool hasLimb =
            striker >= 0 && from_.limbs()[striker].part.hasPoints() && !isTrunk(from_.limbs()[striker].part);
        striker_ = hasLimb ? strikerLike(from_.limbs()[striker], to_) : -1;
        matches_ = matchLimbs(from_, hasLimb ? striker : -1, to_);
        if (striker_ >= 0)
            matches_[striker_] = striker;
    }

    int striker() const { return striker_; }
    /// The source's objects whose keys have been used.
    const std::set<Id>& used() const { return used_; }

    Take keyed(const AimCorrection& aim) {
        Take take = blank_;
        addPath(take);
        for (const KeyTrack& track : source_.take.keys)
            if (track.object == from_.rest.id)
                addBodyRow(take, track);
        if (striker_ >= 0) // first, since the striker decides the rows that its part's copies share
            addLimbRows(take, to_.limbs()[striker_], aim);
        for (const Limb& limb : to_.limbs())
            if (limb.index != striker_ && matches_[limb.index] >= 0)
                addLimbRows(take, limb, aim);
        if (to_.isUpright && contains(take.keys, "pose", &KeyTrack::property))
            putKey(take, to_.rest.id, "solidPoses", take.takeTime(0), 1.0, 0, Ease::Hold);
        if (source_.strike) {
            addLunge(take, "shiftX", to_.rest.shiftX, aim.lunge.x(), *source_.strike);
            addLunge(take, "shiftY", to_.rest.shiftY, aim.lunge.y(), *source_.strike);
        }
        return take;
    }

private:
    /// 1, or -1 where the two face opposite ways.
    double mirror() const { return from_.isUpright && to_.isUpright ? from_.ahead.x() * to_.ahead.x() : 1; }

    /// Converts a direction, so that what is ahead of the source is ahead of the actor.
    Vec2 carried(const Vec2& way) const {
        const auto acrossOf = [](const Actor& actor) {
            return actor.isUpright ? Vec2::UnitY() : Vec2(-actor.ahead.y(), actor.ahead.x());
        };
        return to_.ahead * way.dot(from_.ahead) + acrossOf(to_) * way.dot(acrossOf(from_));
    }

    void addPath(Take& take) {
        const PathTrack* track = withId(source_.take.tracks, from_.rest.id);
        if (!track)
            return;
        used_.insert(from_.rest.id);
        Route route = std::get<Route>(track->segments.front().source);
        const Vec2 start = route.waypoints.front().position;
        for (Waypoint& waypoint : route.waypoints) {
            waypoint.position = to_.posed.pose.origin + carried(waypoint.position - start) * growth_;
            waypoint.velocity = carried(waypoint.velocity) * growth_;
        }
        route.startHeading = to_.rest.heading;
        take.tracks = {{to_.rest.id, {{route}}}};
    }

    /// Adds keys that are as far from the actor's rest as the source's keys are from the source's rest, times `factor`.
    template <typename Object>
    void addRow(Take& take, KeyTrack track, const Value& sourceRest, const Object& object, double factor) {
        const Property<Object>* property = tableOf(object).find(track.property);
        if (!property || !property->keyable || property->template holds<Image>() ||
            findKeys(take.keys, object.id, track.property, track.copy))
            return;
        used_.insert(std::exchange(track.object, object.id));
        const Value rest = property->get(object);
        const bool isShare = property->min == 0 && property->max == 1;
        for (Key& key : track.keys) {
            const double* number = isShare || property->isImpulse ? nullptr : std::get_if<double>(&key.value);
            if (key.value == sourceRest)
                key.value = rest;
            else if (number && property->min >= 0 && std::get<double>(sourceRest) > 0)
                key.value = rounded(std::get<double>(rest) * *number / std::get<double>(sourceRest), 4);
            else if (number)
                key.value = rounded(std::get<double>(rest) + factor * (*number - std::get<double>(sourceRest)), 4);
            else if (property->isImpulse)
                key.value = rounded(std::get<double>(key.value) * growth_, 4);
            else if (const int* whole = std::get_if<int>(&key.value))
                key.value = std::get<int>(rest) + *whole - std::get<int>(sourceRest);
            key.value = property->withinRange(key.value);
            key.shake *= std::abs(factor);
        }
        take.keys.push_back(std::move(track));
    }

    void addBodyRow(Take& take, KeyTrack track) {
        const Property<Creature>& property = *tableOf(from_.rest).find(track.property);
        Value sourceRest = property.get(from_.rest);
        double factor = property.unit == "u" ? growth_ : 1;
        if (track.property == "shiftX" || track.property == "shiftY") {
            const Vec2 way = carried(track.property == "shiftX" ? Vec2::UnitX() : Vec2::UnitY());
            const bool isAlongX = std::abs(way.x()) > std::abs(way.y());
            track.property = isAlongX ? "shiftX" : "shiftY";
            factor *= (isAlongX ? way.x() : way.y()) * to_.freedom() / std::max(from_.freedom(), 0.45);
        } else if (track.property == "lean" || track.property == "face") {
            factor = mirror();
        } else if (track.property == "shiftAngle") {
            factor = mirror() * from_.posed.pose.head.side * to_.posed.pose.head.side;
        } else if (track.property == "hitAngle") {
            for (Key& key : track.keys)
                key.value = degreesOf(carried(direction(std::get<double>(key.value))));
            sourceRest = to_.rest.hitAngle;
        }
        addRow(take, track, sourceRest, to_.rest, factor);
    }

    /// The source's shape relative to the line of its blow, laid along the line of the actor's blow.
    std::vector<double> strikingAnglesFor(const Limb& limb, const Limb& old, const Curve& pose,
                                          const AimCorrection& aim) const {
        const Anchor axis = axisOf(from_.posed, old);
        const double sense = from_.raisingOf(old) * axis.side;
        const KeyTrack& poses = *keysFor(source_.take.keys, old.part.id, "pose", copyNumberOf(*from_.posed.body, old));
        const auto& chain = old.part.as<Chain>();
        const double landed =
            wayOf(anglesOf(chain, poseAt(chain, poses, source_.take.sourceTime(source_.strike->impact))));
        const double line =
            landed + shortestTurn(landed, degreesOf(axis.unturn(source_.line.cast<float>()).cast<double>()));
        const double way = wayOf(anglesOf(chain, pose));
        const Vec2 usualLine = to_.isUpright && from_.isUpright ? carried(source_.line) : to_.ahead;
        return strikingAngles(to_, limb, aim.line.value_or(usualLine), sense * (way - line),
                              [&](double place) { return sense * (pose.at(place) - way); });
    }

    /// The limb's own rest shape, bent as much as the source's pose is bent from the source's rest shape.
    std::vector<double> bentAnglesFor(const Limb& limb, const Limb& old, const Curve& pose) const {
        const auto& chain = limb.part.as<Chain>();
        const double share = upwardSenseOf(from_, old) * upwardSenseOf(to_, limb) *
                             std::min(supplenessOf(limb.part) / supplenessOf(old.part), 1.0);
        std::vector<double> angles = anglesOf(chain, {});
        for (int point = 1; point < chain.points; ++point) {
            const double place = segmentPlace(chain, point);
            angles[point - 1] += share * (pose.at(place) - old.part.as<Chain>().restAngleAt(place));
        }
        return angles;
    }

    void addPoses(Take& take, KeyTrack track, const Limb& limb, const Limb& old, const AimCorrection& aim) {
        used_.insert(std::exchange(track.object, limb.part.id));
        const int landing = source_.strike ? track.spanAt(take.sourceTime(source_.strike->impact)).from : 0;
        for (int index = 0; index < countOf(track.keys); ++index) {
            auto& pose = std::get<Curve>(track.keys[index].value);
            if (pose.points.empty())
                continue;
            const bool strikes = limb.index == striker_;
            std::vector<double> angles =
                strikes ? strikingAnglesFor(limb, old, pose, aim) : bentAnglesFor(limb, old, pose);
            for (int segment = 0; strikes && index >= landing && segment < countOf(aim.bend); ++segment)
                angles[segment] += aim.bend[segment];
            pose = poseWith(withinBendLimits(limb, angles));
        }
        take.keys.push_back(std::move(track));
    }

    void addLimbRows(Take& take, const Limb& limb, const AimCorrection& aim) {
        const Limb& old = from_.limbs()[matches_[limb.index]];
        const Part& oldPart = *withId(from_.rest.parts, old.part.id);
        const double growth = old.part.restLength() > 0 ? limb.part.restLength() / old.part.restLength() : growth_;
        for (const Property<Part>& property : tableOf(oldPart)) {
            const KeyTrack* keys =
                keysFor(source_.take.keys, oldPart.id, property.key, copyNumberOf(*from_.posed.body, old));
            if (!keys)
                continue;
            KeyTrack track = *keys;
            track.copy = property.isPerCopy ? copyNumberOf(*to_.posed.body, limb) : 0;
            if (property.key == "pose")
                addPoses(take, track, limb, old, aim);
            else
                addRow(take, track, property.get(oldPart), *withId(to_.rest.parts, limb.part.id),
                       property.unit == "u" ? growth : 1);
        }
    }

    /// The lunge rises through the strike, and falls away after the recovery.
    void addLunge(Take& take, const char* property, double rest, double lunge, const Strike& strike) const {
        if (lunge == 0)
            return;
        const KeyTrack* old = findKeys(take.keys, to_.rest.id, property);
        const KeyTrack before = old ? *old : KeyTrack{to_.rest.id, property, {{0, rest}}};
        for (const double time : {strike.active.from, strike.impact, strike.recover, take.duration()})
            putKey(take, to_.rest.id, property, time, before.numberAt({take.sourceTime(time)}), 0, Ease::Auto);
        for (Key& key : findKeys(take.keys, to_.rest.id, property)->keys) {
            const double time = take.takeTime(key.time);
            const double share =
                std::min((time - strike.active.from) / std::max(strike.impact - strike.active.from, sameTime),
                         (take.duration() - time) / std::max(take.duration() - strike.recover, sameTime));
            key.value = tableOf(to_.rest).find(property)->withinRange(
                rounded(std::get<double>(key.value) + lunge * std::clamp(share, 0.0, 1.0), 4));
        }
    }

    const Performance& source_;
    const Actor& from_;
    const Actor& to_;
    Take blank_;
    double growth_;
    int striker_ = -1;
    std::vector<int> matches_;
    std::set<Id> used_;
};

/// A take with no keys, with the source's timing and markers, on the creature's own idle.
Take blankLike(const Take& source, Project& project, Id creature) {
    if (source.startFrom != Id::None || source.endIn != Id::None)
        addIdle(project, creature);
    const Take still = stillTake(project, creature);
    Take take = source;
    take.tracks = still.tracks;
    take.keys.clear();
    take.move = {};
    take.striker = Id::None;
    take.startFrom = source.startFrom == Id::None ? Id::None : still.startFrom;
    take.endIn = source.endIn == Id::None ? Id::None : still.endIn;
    take.inPlace = take.startFrom == Id::None && take.endIn == Id::None ? source.inPlace : still.inPlace;
    return take;
}

} // namespace

Result<Retargeted> addRetargeted(Project& project, Id creature, Project source, Id take,
                                 const std::optional<Vec2>& target) {
    if (const auto locked = std::exchange(withId(source.takes, take)->lockedRig, nullptr))
        source.rig = *locked;
    if (source.rig.creatures.empty())
        return failure(say("take %1 has no creature", inQuotes(nameOf(source, take))));
    const Performance performance = performanceOf(source, take);
    const Take blank = blankLike(performance.take, project, creature);
    // A creature that flips strikes the way it faces. Any other upright one strikes to the same side as the source.
    const bool flips = creatureOf(project.rig, creature)->facing == Facing::Flip;
    const Actor actor =
        actorOf(project, creature, flips ? std::nullopt : std::optional(target.value_or(performance.actor.ahead)));
    Retargeter retargeter(performance, actor, blank);
    Rehearsal rehearsal(project, creature);
    Take fitted = performance.strike ? aimBlow(rehearsal, actor,
                                               {retargeter.striker(), performance.strike->impact,
                                                [&](const AimCorrection& aim) { return retargeter.keyed(aim); }},
                                               target)
                                     : retargeter.keyed({});
    if (const int limb = retargeter.striker() >= 0 ? retargeter.striker() : actor.noseLimb; performance.strike) {
        fitted.striker = limb < 0 ? creature : actor.limbs()[limb].part.id;
        fitted.strikerCopy = limb < 0 ? 0 : copyNumberOf(*actor.posed.body, actor.limbs()[limb]);
    }
    if (!fitted.loop && fitted.startFrom != Id::None)
        keepAboveGround(fitted, rehearsal, actor);
    Retargeted made{addTake(project, std::move(fitted))};
    const auto report = [&](Id object) {
        if (const std::string name = pathOf(source, object);
            !retargeter.used().contains(object) && !contains(made.unmatched, name))
            made.unmatched.push_back(name);
    };
    std::ranges::for_each(performance.take.keys, report, &KeyTrack::object);
    std::ranges::for_each(performance.take.tracks, report, &PathTrack::id);
    return made;
}

} // namespace tendril
