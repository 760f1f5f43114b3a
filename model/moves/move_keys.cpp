#include "moves/move_keys.h"

#include "base/numbers.h"
#include "moves/limb_shapes.h"
#include "project/take_edits.h"
#include "rig/tables.h"
#include "take/poses.h"

#include <numeric>

namespace tendril {
namespace {

constexpr double shakeRate = 12; // swings a second

/// Makes phases add up to `wanted` frames, or to one frame each. The longest gives way first, so a strike stays quick.
void fitFrames(std::span<double> frames, double wanted) {
    double extra = wanted - std::accumulate(frames.begin(), frames.end(), 0.0);
    for (; extra < 0 && std::ranges::max(frames) > 1; ++extra)
        --*std::ranges::max_element(frames);
    *std::ranges::max_element(frames) += std::max(extra, 0.0);
}

class MoveKeyer {
public:
    MoveKeyer(Take& take, const Actor& actor, const Cast& cast, const AimCorrection& aim)
        : take_(take), actor_(actor), cast_(cast), aim_(aim), phases_(cast.recipe.phases), ends_(take.move.phaseEnds),
          size_(take.move.size), strength_(size_ * (1 + 0.35 * take.move.weight)) {}

    void key() {
        take_.length = ends_.back();
        for (int index = 0; index < countOf(phases_); ++index) {
            if (index > 0 && index == cast_.recipe.impactPhase())
                addMarker(take_, ends_[index - 1], std::string(activeMarker));
            if (!phases_[index].marker.empty())
                addMarker(take_, ends_[index], phases_[index].marker);
        }
        keyFacing();
        keyPlace();
        keyLook();
        for (const Limb& limb : actor_.limbs()) {
            const std::optional<LimbGroup> group = limb.index == cast_.limb ? LimbGroup::Striker : actor_.groupOf(limb);
            if (group && std::ranges::any_of(phases_, [&](const Phase& phase) { return phase.limbs.contains(*group); }))
                limb.part.isLeg() ? keyFoot(limb, *group) : keyChain(limb, *group);
            else if (isPaintedSpine(limb))
                stiffen(limb);
        }
    }

private:
    /// Adds a key at the start and at the end of each phase, unless the value never leaves `rest`. `shake` converts
    /// each degree of a phase's shake to the value's unit.
    void keyTrack(Id object, const char* property, int copy, const Value& rest,
                  const std::function<Value(const Phase&)>& valueIn, double shake = 0) {
        KeyTrack track{object, property, {{0, rest}}, copy};
        bool changes = false;
        for (int index = 0; index < countOf(phases_); ++index) {
            const Phase& phase = phases_[index];
            Value value = valueIn(phase);
            if (auto* number = std::get_if<double>(&value))
                *number = rounded(*number, 4);
            changes = changes || value != rest || phase.shake * shake > 0;
            track.keys.back().ease = phase.ease;
            if (phase.shake * shake > 0)
                std::tie(track.keys.back().shake, track.keys.back().shakeRate) =
                    std::pair(rounded(phase.shake * shake, 4), shakeRate);
            track.put({ends_[index], value, Ease::Auto});
        }
        if (changes)
            take_.keys.push_back(std::move(track));
    }

    void keyBody(const char* property, double rest, const std::function<double(const Phase&)>& valueIn,
                 double shake = 0) {
        const PropertyInfo& info = *tableOf(actor_.rest).find(property);
        keyTrack(
            actor_.rest.id, property, 0, rest, [&](const Phase& phase) { return info.withinRange(valueIn(phase)); },
            shake);
    }

    /// The creature turns to a target behind it as it winds up, and turns back as it recovers.
    void keyFacing() {
        if (!actor_.turnsRound || cast_.recipe.striker == Striker::None)
            return;
        const double side = actor_.ahead.x();
        for (const auto& [time, face] :
             {std::pair(0.0, -side), {0.001, side}, {ends_[std::max(countOf(ends_) - 2, 0)], -side}})
            putKey(take_, actor_.rest.id, "face", time, face, 0, Ease::Hold);
    }

    void keyPlace() {
        const Creature& rest = actor_.rest;
        const auto liftsFeet = [](const Phase& phase) { return phase.limbs.contains(LimbGroup::HindLegs); };
        const double freedom = rest.hasLegs() && std::ranges::any_of(phases_, liftsFeet) ? 1 : actor_.freedom();
        const auto shiftIn = [&](const Phase& phase) -> Vec2 {
            const Vec2 own = actor_.ahead * phase.bodyOr("ahead") + Vec2(0, actor_.isUpright ? phase.bodyOr("up") : 0);
            return own * actor_.size * strength_ * freedom + aim_.lunge * phase.bodyOr("reach");
        };
        const double raising = actor_.isUpright ? std::copysign(actor_.isRooted ? 1.8 : 1, actor_.ahead.x()) : 0;
        // A walker's feet would follow a body that shook along the ground.
        keyBody(
            "shiftX", rest.shiftX, [&](const Phase& phase) { return rest.shiftX + shiftIn(phase).x(); },
            rest.hasLegs() ? 0 : 0.002 * actor_.size);
        keyBody("shiftY", rest.shiftY, [&](const Phase& phase) { return rest.shiftY + shiftIn(phase).y(); });
        keyBody(
            "lean", rest.lean,
            [&](const Phase& phase) { return rest.lean + raising * strength_ * phase.bodyOr("pitch"); }, 0.3);
        keyBody("squash", rest.squash,
                [&](const Phase& phase) { return rest.squash + strength_ * phase.bodyOr("squash"); });
        keyBody("scale", rest.scale, [&](const Phase& phase) { return rest.scale * phase.bodyOr("scale", 1); });
        for (int index = 0; index < countOf(phases_); ++index) {
            const Phase& phase = phases_[index];
            if (phase.body.contains("jump"))
                putKey(take_, rest.id, "jump", ends_[index],
                       rounded(std::clamp(phase.body.at("jump") * actor_.size, 0.0, 100.0), 4));
            if (rest.facing == Facing::Flip && std::abs(phase.bodyOr("turn")) > 90) {
                putKey(take_, rest.id, "face", 0, actor_.ahead.x(), 0, Ease::Hold);
                putKey(take_, rest.id, "face", ends_[index], -actor_.ahead.x(), 0, Ease::Hold);
            }
        }
        if (!actor_.isUpright)
            keyBody("shiftAngle", rest.shiftAngle,
                    [&](const Phase& phase) { return rest.shiftAngle + phase.bodyOr("turn"); });
    }

    void keyLook() {
        const Creature& rest = actor_.rest;
        for (const auto& [property, value] : {std::pair("jaw", rest.jaw),
                                              {"eyesClosed", rest.eyesClosed},
                                              {"limp", rest.limp},
                                              {"opacity", rest.opacity},
                                              {"glide", rest.glide},
                                              {"wingFold", rest.wingFold}})
            keyBody(property, value,
                    [key = property, own = value](const Phase& phase) { return phase.bodyOr(key, own); });
        keyTrack(rest.id, "flash", 0, rest.flash, [&](const Phase& phase) { return phase.flash.value_or(rest.flash); });
        // A limp creature gets no gravity in three cases: seen from above, it would slide down the picture; a painted
        // spine would fold; and a recipe may lay the body down itself.
        const auto weightless = [](const Phase& phase) { return phase.bodyOr("falls", 1) == 0; };
        const bool crumples =
            std::ranges::any_of(actor_.limbs(), [this](const Limb& limb) { return isPaintedSpine(limb); });
        if (findKeys(take_.keys, rest.id, "limp") &&
            (!actor_.isUpright || crumples || std::ranges::any_of(phases_, weightless)))
            putKey(take_, rest.id, "limpGravity", 0, 0.0);
    }

    LimbGoal goalIn(const Phase& phase, LimbGroup group) const {
        LimbGoal goal = phase.limbs.contains(group) ? phase.limbs.at(group) : LimbGoal{.weight = 0};
        for (double* amount : {&goal.turn, &goal.bend, &goal.wave, &goal.ahead, &goal.up})
            *amount *= size_;
        return goal;
    }

    bool isPaintedSpine(const Limb& limb) const {
        return actor_.groupOf(limb) == LimbGroup::Spines && limb.part.isPainted();
    }

    /// Stiffens a painted spine, which would otherwise crumple as the head drew back into it.
    void stiffen(const Limb& limb) {
        const double own = limb.part.as<Chain>().poseWeight;
        if (findKeys(take_.keys, actor_.rest.id, "shiftX") || findKeys(take_.keys, actor_.rest.id, "shiftY"))
            keyTrack(limb.part.id, "poseWeight", copyNumberOf(*actor_.posed.body, limb), own,
                     [&](const Phase& phase) { return &phase == &phases_.back() ? own : std::max(own, 0.85); });
    }

    void keyFoot(const Limb& limb, LimbGroup group) {
        const auto& leg = limb.part.as<Leg>();
        const int copy = copyNumberOf(*actor_.posed.body, limb);
        keyTrack(limb.part.id, "footForward", copy, leg.footForward,
                 [&](const Phase& phase) { return leg.footForward + goalIn(phase, group).ahead * leg.length; });
        keyTrack(limb.part.id, "footUp", copy, leg.footUp,
                 [&](const Phase& phase) { return leg.footUp + goalIn(phase, group).up * leg.length; });
    }

    std::vector<double> aimedAngles(const Limb& limb, const Phase& phase) const {
        const LimbGoal goal = goalIn(phase, LimbGroup::Striker);
        const double usualAim = actor_.raisingOf(limb) * (actor_.isUpright ? cast_.recipe.aim : 12);
        // A stout limb that is behind the body would be hidden if it were pulled right back.
        constexpr double highestBehind = 65; // degrees
        const bool hides = supplenessOf(limb.part) < 0.5 && limb.part.order() < actor_.rest.order;
        std::vector<double> angles =
            strikingAngles(actor_, limb, aim_.line.value_or(turned(actor_.ahead, direction(usualAim))),
                           hides ? std::min(goal.turn, highestBehind) : goal.turn,
                           [&goal](double place) { return goal.bend * (place - 0.5); });
        for (int index = 0; &phase >= &phases_[cast_.recipe.impactPhase()] && index < countOf(aim_.bend); ++index)
            angles[index] += aim_.bend[index];
        return angles;
    }

    void keyChain(const Limb& limb, LimbGroup group) {
        const auto& chain = limb.part.as<Chain>();
        const int copy = copyNumberOf(*actor_.posed.body, limb);
        const auto poseIn = [&](const Phase& phase) -> Value {
            if (!phase.limbs.contains(group))
                return chain.pose;
            return poseWith(withinBendLimits(limb, group == LimbGroup::Striker
                                                       ? aimedAngles(limb, phase)
                                                       : bracedAngles(actor_, limb, goalIn(phase, group))));
        };
        keyTrack(limb.part.id, "pose", copy, chain.pose, poseIn, group == LimbGroup::Spines ? 0 : 1);
        keyTrack(limb.part.id, "poseWeight", copy, chain.poseWeight, [&](const Phase& phase) {
            return phase.limbs.contains(group) ? phase.limbs.at(group).weight : chain.poseWeight;
        });
        if (actor_.isUpright && actor_.rest.solidPoses == 0)
            putKey(take_, actor_.rest.id, "solidPoses", 0, 1.0, 0, Ease::Hold);
        if (group == LimbGroup::Striker && chain.poseDelay != 0) // or the striker's tip would land late
            putKey(take_, limb.part.id, "poseDelay", 0, 0.0);
    }

    Take& take_;
    const Actor& actor_;
    const Cast& cast_;
    const AimCorrection& aim_;
    const std::vector<Phase>& phases_;
    std::vector<double> ends_;
    double size_;     ///< scales what the limbs do
    double strength_; ///< scales what the body does
};

} // namespace

std::vector<double> phaseEndsOf(const Actor& actor, const Recipe& recipe, const MoveSettings& settings,
                                double frameRate) {
    // Recipes are timed for a creature of this size, in units. Like a pendulum, a larger one takes longer.
    constexpr double usualSize = 2.5;
    const double slowness = std::clamp(std::sqrt(actor.size / usualSize), 0.9, 1.3);
    std::vector<double> frames;
    for (const Phase& phase : recipe.phases) {
        const double seconds = slowness * mix(phase.lightSeconds, phase.heavySeconds, settings.weight);
        frames.push_back(seconds > 0 ? std::max(std::round(seconds * frameRate), 1.0) : 0);
    }
    if (settings.impactFrame > 0 && recipe.impactPhase() < countOf(frames))
        fitFrames(std::span(frames).first(recipe.impactPhase() + 1), settings.impactFrame);
    std::partial_sum(frames.begin(), frames.end(), frames.begin());
    for (double& end : frames)
        end /= frameRate;
    return frames;
}

void keyMove(Take& take, const Actor& actor, const Cast& cast, const AimCorrection& aim) {
    MoveKeyer(take, actor, cast, aim).key();
}

} // namespace tendril
