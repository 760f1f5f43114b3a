#include "moves/moves.h"

#include "base/numbers.h"
#include "moves/hand_edits.h"
#include "moves/move_keys.h"
#include "moves/staging.h"
#include "project/take_edits.h"

namespace tendril {
namespace {

constexpr double leastInSight = 0.7; // the share of a striking limb that must be visible

std::optional<Vec2> targetOf(const Move& move) {
    return move.isAimed ? std::optional(move.target()) : std::nullopt;
}

double usualHitStop(double weight) {
    return rounded(mix(0.07, 0.15, weight), 3);
}

/// Keys one move on one creature.
class MoveFitter {
public:
    MoveFitter(const Project& project, Actor actor, Take blank)
        : actor_(std::move(actor)), rehearsal_(project, actor_.rest.id), blank_(std::move(blank)) {}

    /// A draft is aimed in fewer rounds, and is not kept above the ground.
    MoveFitter& asDraft(bool isDraft) {
        isDraft_ = isDraft;
        return *this;
    }

    /// With `mayRecast`, another arm strikes where the cast's own would be hidden.
    Take fit(Cast cast, bool mayRecast) {
        blank_.move.recipe = cast.recipe.name;
        blank_.move.phaseEnds = phaseEndsOf(actor_, cast.recipe, blank_.move, rehearsal_.frameRate());
        const bool strikes = cast.recipe.striker != Striker::None;
        target_ = targetOf(blank_.move);
        const Take low = strikes ? blowInSight(cast, mayRecast) : keyed(cast, {});
        Take take = low;
        if (!isDraft_)
            keepAboveGround(take, rehearsal_, actor_);
        if (strikes && target_ && take != low) { // keepAboveGround() has lifted the blow off its target
            *target_ -= landingOf(take, cast) - landingOf(low, cast);
            take = blowInSight(cast, false);
            keepAboveGround(take, rehearsal_, actor_);
        }
        if (strikes)
            noteBlow(take, cast);
        noteFittedKeys(take);
        return take;
    }

private:
    Take keyed(const Cast& cast, const AimCorrection& aim) const {
        Take take = blank_;
        keyMove(take, actor_, cast, aim);
        return take;
    }

    double endOf(int phase) const { return blank_.move.phaseEnds[std::max(phase, 0)]; }

    Take blow(const Cast& cast) {
        return aimBlow(
            rehearsal_, actor_,
            {cast.limb, endOf(cast.recipe.impactPhase()), [&](const AimCorrection& aim) { return keyed(cast, aim); }},
            target_, isDraft_ ? 3 : 10);
    }

    Vec2 landingOf(const Take& take, const Cast& cast) {
        rehearsal_.load(take);
        return strikerIn(rehearsal_.at(endOf(cast.recipe.impactPhase())), actor_, cast.limb) - actor_.posed.pose.origin;
    }

    /// The visible share of the striker: the lesser of that at the top of the wind-up and that at the impact.
    double inSight(const Take& take, const Cast& cast) {
        rehearsal_.load(take);
        return std::min(shareInSight(rehearsal_.frameAt(endOf(cast.recipe.impactPhase() - 1)), cast.limb),
                        shareInSight(rehearsal_.frameAt(endOf(cast.recipe.impactPhase())), cast.limb));
    }

    Take blowInSight(Cast& cast, bool mayRecast) {
        constexpr std::size_t mostArms = 4;
        std::vector<int> limbs =
            mayRecast && cast.recipe.striker == Striker::Arm ? actor_.strikingArms() : std::vector{cast.limb};
        limbs.resize(std::clamp<std::size_t>(limbs.size(), 1, mostArms), cast.limb);
        std::vector<Take> takes;
        for (const int limb : limbs) {
            cast.limb = limb;
            if (takes.push_back(blow(cast)); limb < 0 || inSight(takes.back(), cast) >= leastInSight)
                return takes.back();
        }
        const double frame = 1 / rehearsal_.frameRate();
        std::vector<double> shares;
        for (Take& take : takes) {
            cast.limb = limbs[shares.size()];
            bringToFront(take, actor_, cast.limb,
                         {std::min(3 * frame, endOf(cast.recipe.impactPhase() - 1)), take.length - frame});
            shares.push_back(std::min(inSight(take, cast), leastInSight));
        }
        const auto best = std::ranges::max_element(shares) - shares.begin();
        cast.limb = limbs[best];
        return takes[best];
    }

    void noteBlow(Take& take, const Cast& cast) {
        const int limb = cast.limb >= 0 ? cast.limb : actor_.noseLimb;
        take.move.striker = limb < 0 ? actor_.rest.id : actor_.limbs()[limb].part.id;
        take.move.strikerCopy = limb < 0 ? 0 : copyNumberOf(*actor_.posed.body, actor_.limbs()[limb]);
        if (take.move.isAimed)
            return;
        const Vec2 landing = landingOf(take, cast);
        take.move.setTarget({rounded(landing.x(), 3), rounded(landing.y(), 3)});
    }

    Actor actor_;
    Rehearsal rehearsal_;
    Take blank_;
    std::optional<Vec2> target_;
    bool isDraft_ = false;
};

Take blankFor(const Project& project, const Move& move, const Recipe& recipe) {
    constexpr double transition = 0.15; // seconds: shorter than any wind-up
    Take take = stillTake(project, move.creature);
    take.name = move.name;
    take.move = {move, move.kind, move.name, move.creature};
    take.transition = transition;
    take.startFrom = recipe.startsFromIdle ? take.startFrom : Id::None;
    take.endIn = recipe.endsInIdle ? take.endIn : Id::None;
    take.hitStop = usualHitStop(move.weight);
    return take;
}

/// The striker that the user has chosen: its best copy, unless they chose a copy too. -1 for the head, or for none.
int chosenLimbOf(const Take& take, const Actor& actor) {
    for (const int arm : take.strikerCopy == 0 ? actor.strikingArms() : std::vector<int>())
        if (actor.limbs()[arm].part.id == take.striker)
            return arm;
    return limbOfCopy(*actor.posed.body, take.striker, take.strikerCopy);
}

/// `before` is the take as it was last fitted. A move that no recipe suits any more stays as it is.
void refit(const Project& project, Take& take, const Take& before, const std::vector<Recipe>& recipes,
           bool isDraft = false) {
    const Actor actor = actorOf(project, take.move.creature, targetOf(take.move));
    const int chosen = chosenLimbOf(take, actor);
    std::vector<Cast> casts = castsFor(actor, recipes, chosen);
    std::erase_if(casts, [&take](const Cast& cast) { return cast.move != take.move.kind; });
    if (casts.empty())
        return;
    // Whichever of the striking limb and the variant the user has changed decides the other.
    const auto suitsLimb = [&](const Cast& cast) {
        return take.striker == Id::None || cast.recipe.striker == strikerKindOf(actor, chosen);
    };
    const Cast& cast = *std::ranges::max_element(casts, {}, [&](const Cast& each) {
        return std::pair(take.striker != before.striker && suitsLimb(each), each.recipe.name == take.move.recipe);
    });
    take.striker = suitsLimb(cast) ? take.striker : Id::None;
    const Take fresh = MoveFitter(project, actor, blankFor(project, take.move, cast.recipe))
                           .asDraft(isDraft)
                           .fit(cast, take.striker == Id::None);
    if (take.hitStop == usualHitStop(before.move.weight))
        take.hitStop = fresh.hitStop;
    replaceFit(take, fresh, fresh.move.recipe == before.move.recipe,
               take.move.weight != before.move.weight || take.move.impactFrame != before.move.impactFrame);
}

/// Whether `a` and `b` differ in anything that a fit reads. Names, colours and pictures do not count.
template <typename Object>
bool differsInBuild(const Object& a, const Object& b) {
    return a.id != b.id || &tableOf(a) != &tableOf(b) ||
           std::ranges::any_of(tableOf(a), [&](const Property<Object>& property) {
               const bool isPaint = property.template holds<Color>() || property.template holds<Gradient>() ||
                                    property.template holds<Image>() || property.key == "name";
               return !isPaint && property.get(a) != property.get(b);
           });
}

bool differsInBuild(const Rig& a, const Rig& b, Id creature) {
    const Creature* old = withId(a.creatures, creature);
    const Creature& now = *withId(b.creatures, creature);
    return !old || a.frameRate != b.frameRate || a.stepRate != b.stepRate || a.props != b.props ||
           (*old != now && (differsInBuild(*old, now) ||
                            !std::ranges::equal(old->parts, now.parts,
                                                [](const Part& x, const Part& y) { return !differsInBuild(x, y); })));
}

} // namespace

Result<std::vector<Cast>> castsFor(const Project& project, Id creature, const std::optional<Vec2>& target) {
    return loadRecipes().map(
        [&](const std::vector<Recipe>& recipes) { return castsFor(actorOf(project, creature, target), recipes); });
}

Id addMove(Project& project, Id creature, const Cast& cast, const std::optional<Vec2>& target) {
    addIdle(project, creature);
    const auto old = std::ranges::find_if(project.takes, [&](const Take& each) {
        return each.move.name == cast.name() && each.move.creature == creature && !each.lockedRig;
    });
    Move move = old != project.takes.end()
                    ? old->move
                    : Move{{.weight = cast.move.starts_with("heavy") ? 1.0 : 0.0}, cast.move, cast.name(), creature};
    if (target && cast.recipe.striker != Striker::None) {
        move.isAimed = true;
        move.setTarget(*target);
    }
    if (old == project.takes.end())
        return addTake(project, MoveFitter(project, actorOf(project, creature, targetOf(move)),
                                           blankFor(project, move, cast.recipe))
                                    .fit(cast, true));
    const Take before = *old; // NOLINT(performance-unnecessary-copy-initialization): the next lines change that
    old->move = move;
    refit(project, *old, before, loadRecipes().value_or(std::vector{cast.recipe}));
    return old->id;
}

void refitMoves(const Project& before, Project& project, Id only, const ProgressMeter& meter) {
    std::optional<std::vector<Recipe>> recipes;
    for (double done = 0; Take & take : project.takes) {
        if (!meter.reach(done++ / countOf(project.takes)))
            return;
        const Take* old = withId(before.takes, take.id);
        if (!take.move || !old || take.lockedRig || (only != Id::None && take.id != only) ||
            !withId(project.rig.creatures, take.move.creature) || take.move.rows != old->move.rows)
            continue; // a take whose rows differ has already been refitted
        if (static_cast<const MoveSettings&>(take.move) == static_cast<const MoveSettings&>(old->move) &&
            take.striker == old->striker && take.strikerCopy == old->strikerCopy &&
            !differsInBuild(before.rig, project.rig, take.move.creature))
            continue;
        if (!recipes)
            recipes = loadRecipes().value_or(std::vector<Recipe>());
        refit(project, take, *old, *recipes, only != Id::None);
    }
}

std::vector<Id> moveSetOf(const Project& project, const Move& move) {
    std::vector<Id> set;
    for (const Take& take : project.takes)
        if (take.move.creature == move.creature || &take == findIdle(project, move.creature) ||
            (take.loop && take.inPlace && contains(take.tracks, move.creature, &PathTrack::id)))
            set.push_back(take.id);
    return set;
}

} // namespace tendril
