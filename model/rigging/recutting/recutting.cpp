#include "rigging/recutting/recutting.h"

#include "base/numbers.h"
#include "image/memory.h"
#include "project/painted_edits.h"
#include "rig/copies.h"
#include "rig/step_order.h"
#include "rigging/analysis/roles.h"
#include "rigging/layers/lineage.h"
#include "rigging/picture_loops.h"
#include "rigging/picture_rig.h"
#include "rigging/recutting/loop_updates.h"
#include "rigging/recutting/rebuilding.h"

#include <span>

namespace tendril {
namespace {

/// Whether keys, named poses, controls or props refer to the part.
bool isReferredTo(const Project& project, Id part) {
    const auto keysIt = [part](const Take& take) {
        return !take.lockedRig && contains(take.keys, part, &KeyTrack::object);
    };
    const auto posesIt = [part](const NamedPose& pose) {
        return contains(pose.entries, part, &NamedPose::Entry::chain);
    };
    const auto usesIt = [part](const Control& control) {
        return control.subject == part || contains(control.targets(), part);
    };
    return std::ranges::any_of(project.takes, keysIt) || std::ranges::any_of(project.poses, posesIt) ||
           std::ranges::any_of(project.rig.controls, usesIt) || contains(project.rig.props, part, &Prop::parent);
}

/// The tracing, with every position in the picture moved as the art has moved.
Tracing registeredTracing(Tracing tracing, const Tracing& old, const Registrations& registrations) {
    const Vec2 before = sizeOf(*old.picture.file);
    const Vec2 after = sizeOf(*tracing.picture.file);
    const auto carry = [&](std::vector<Vec2>& points, const Registration& registration) {
        if (before != after || !registration.onlyShifts() || !registration.shift.isZero())
            for (Vec2& point : points)
                point = registration(point.cwiseProduct(before)).cwiseQuotient(after).cwiseMax(-50).cwiseMin(50);
    };
    for (Repair& repair : tracing.repairs) {
        carry(repair.points, registrations.of(repair.layer));
        repair.layer = tracing.layers.empty() ? 0 : repair.layer;
    }
    for (TracedLimb& limb : tracing.skeleton)
        carry(limb.pins, registrations.whole);
    for (TracedArea& area : tracing.areas) {
        carry(area.points, registrations.whole);
        area.brush = std::min(area.brush * registrations.whole.scale() * before.maxCoeff() / after.maxCoeff(), 1.0);
    }
    if (tracing.front)
        tracing.front = registrations.whole.degreesAfter(*tracing.front);
    // Art that has grown on the same canvas is meant to be larger. On a resized canvas it only has finer pixels.
    if (before != after && registrations.whole.isSure)
        tracing.pixelsPerUnit = std::clamp(rounded(old.pixelsPerUnit * registrations.whole.scale(), 4), 0.01, 1e5);
    return tracing;
}

/// Projects of format 3 and before hold no guesses, so those are made again from the old picture.
Creature withGuesses(Creature creature, const Anatomy& anatomy) {
    std::vector<Guess>& guesses = creature.tracing.guesses;
    if (guesses.empty())
        guesses = guessedCreature(anatomy, creature.tracing, creature.id).tracing.guesses;
    for (const Part& part : creature.parts)
        if (isCutFromPicture(creature, part))
            guesses.resize(std::max(countOf(guesses), part.as<Appearance>().painting.cutOut + 1));
    return creature;
}

/// Works out what a new tracing makes of each of a creature's parts.
class Recutter {
public:
    Recutter(const Project& project, const Creature& old, const Anatomy& before, const Tracing& asked,
             const Registrations& registrations, const ProgressMeter& meter)
        : project_(project), old_(old), before_(before), asked_(asked), registrations_(registrations), meter_(meter),
          tracing_(registeredTracing(asked, old.tracing, registrations)),
          newRepairs_(std::span(asked.repairs).subspan(std::min(old.tracing.repairs.size(), asked.repairs.size()))),
          isRepainted_(asked.picture != old.tracing.picture ||
                       !std::ranges::equal(asked.layers, old.tracing.layers, {}, paintOfLayer, paintOfLayer)) {}

    /// The result points into this Recutter, which must outlive it.
    Result<Recut> plan() {
        keepGuesses();
        return anatomyOf(tracing_, meter_).map([this](const std::shared_ptr<const Anatomy>& found) {
            after_ = found;
            // The gait depends on the legs, so motion is guessed again when the user changes the limbs' roles.
            const bool isSameKind = after_->plan == before_.plan && after_->view == before_.view &&
                                    facesAsBefore(*after_) && after_->hasRoles == before_.hasRoles &&
                                    (isRepainted_ || !changesRoles());
            listOldLimbs();
            matches_ = matchLimbs(oldLimbs_, *after_);
            for (const LimbLine& limb : oldLimbs_)
                keepEnds(limb);
            for (const LimbLine* lost : lostAmong(matches_))
                findAgain(*lost);
            Recut recut{tracing_,    *after_,     registrations_,
                        matches_,    goneParts(), isSameKind ? Reguess::Shape : Reguess::Everything,
                        isRepainted_};
            keepKinds(recut);
            return recut;
        });
    }

private:
    static std::tuple<Image, int, int> paintOfLayer(const TracedLayer& layer) {
        return {layer.image, layer.left, layer.top};
    }

    bool changesRoles() const {
        return asked_.skeleton != old_.tracing.skeleton || asked_.frame != old_.tracing.frame ||
               asked_.areas != old_.tracing.areas || after_->stands() ||
               std::ranges::any_of(newRepairs_, [](const Repair& repair) { return repair.role.has_value(); });
    }

    double oldFront() const { return registrations_.whole.degreesAfter(before_.front); }
    bool facesAsBefore(const Anatomy& anatomy) const {
        return std::abs(shortestTurn(oldFront(), anatomy.front)) < 0.01;
    }

    /// Neither a repaint nor a repair may change the kind of creature, so where a guess would change, the old one is
    /// set explicitly. Only a new plan, or swapping the trunk's ends, allows a new front.
    void keepGuesses() {
        for (const auto keep : {withBackdropKept, withUsesKept})
            if (const auto guessed = anatomyOf(tracing_, meter_); guessed && isRepainted_)
                tracing_ = keep({old_.tracing, before_}, {tracing_, **guessed});
        // Guess afresh if the user changed the bearing, or lassoed a busy scene, whose earlier guess meant nothing.
        if (asked_.plan != old_.tracing.plan || asked_.front != old_.tracing.front ||
            asked_.view != old_.tracing.view ||
            (before_.backdrop == Backdrop::Busy && asked_.areas != old_.tracing.areas))
            return;
        if (const auto guessed = anatomyOf(tracing_, meter_); guessed && (*guessed)->plan != before_.plan)
            tracing_.plan = before_.plan;
        if (const auto guessed = anatomyOf(tracing_, meter_);
            guessed && (*guessed)->view != before_.view && tracing_.hasRoles)
            tracing_.view = before_.view;
        if (const auto guessed = anatomyOf(tracing_, meter_);
            guessed && !facesAsBefore(**guessed) && !contains(newRepairs_, Repair::Kind::SwapEnds, &Repair::kind))
            tracing_.front = oldFront();
    }

    const Guess& guessFor(const Part& part) const {
        return old_.tracing.guesses[part.as<Appearance>().painting.cutOut];
    }

    bool hasNewUse(int key) const {
        const auto was = std::ranges::find(old_.tracing.layers, key, &TracedLayer::key);
        const auto now = std::ranges::find(asked_.layers, key, &TracedLayer::key);
        return was != old_.tracing.layers.end() && now != asked_.layers.end() && was->use != now->use;
    }

    void listOldLimbs() {
        const auto add = [this](LimbLine cutOut, int layer, int index) {
            // A guessed skeleton's keys are the indices of its cut-outs. A far leg's key is minus its near leg's.
            if (index < countOf(before_.cutOuts) && !before_.cutOuts[index].isShadow) {
                const CutOut& own = before_.cutOuts[index];
                cutOut.key = !old_.tracing.skeleton.empty() ? own.limb : (own.nearLeg < 0 ? index : -own.nearLeg);
            }
            cutOut.layer = layerCarryingOn(layer, {old_.tracing, before_}, {tracing_, *after_});
            cutOut.isRepainted = isRepainted_;
            cutOut.mayChangeKind = hasNewUse(layer) || contains(newRepairs_, layer, &Repair::layer);
            oldLimbs_.push_back(std::move(cutOut));
        };
        for (const Part& part : old_.parts)
            if (isCutFromPicture(old_, part))
                add(limbLineOf(part, registrations_.of(guessFor(part).layer)), guessFor(part).layer,
                    part.as<Appearance>().painting.cutOut);
        for (int index = 1; index < countOf(before_.cutOuts); ++index) {
            const CutOut& cutOut = before_.cutOuts[index];
            const Part* part = withId(old_.parts, pieceOfCutOut(old_, index));
            if ((!part || !isCutFromPicture(old_, *part)) && !hasNewUse(cutOut.layer))
                add(limbLineOf(cutOut, registrations_.of(cutOut.layer)), cutOut.layer, index);
        }
    }

    bool hasEdits(const Part& part) const {
        const auto keepsItsParent = [&](const Part& child) {
            return child.parent == part.id && (!isCutFromPicture(old_, child) || isRemounted(old_, child));
        };
        return isReferredTo(project_, part.id) || !chosenIn(part, guessFor(part)).empty() || isRemounted(old_, part) ||
               std::ranges::any_of(old_.parts, keepsItsParent);
    }

    /// Whether the user's change is meant to remove an unmatched part. Removing a limb leaves all the others as they
    /// were, so the part that is left unmatched is the one that was meant.
    bool isAskedToGo(const Part& part) const {
        const bool removes =
            contains(newRepairs_, Repair::Kind::RemoveLimb, &Repair::kind) ||
            (!asked_.skeleton.empty() && asked_.skeleton.size() < before_.skeleton.size() && !isRepainted_);
        const int cutOut = part.as<Appearance>().painting.cutOut;
        const bool isFarLeg = cutOut < countOf(before_.cutOuts) && before_.cutOuts[cutOut].nearLeg >= 0;
        return hasNewUse(guessFor(part).layer) || (isFarLeg && !isRepainted_) || (removes && !guessFor(part).isGone);
    }

    /// The old limbs that have no match, but whose parts have edits and so must stay.
    std::vector<const LimbLine*> lostAmong(const std::vector<const LimbLine*>& matches) const {
        std::vector<const LimbLine*> lost;
        for (const LimbLine& cutOut : oldLimbs_)
            if (cutOut.part && !contains(matches, &cutOut) && !isAskedToGo(*cutOut.part) && hasEdits(*cutOut.part))
                lost.push_back(&cutOut);
        return lost;
    }

    /// Tries a repair, and keeps it if it restores the limb without losing another.
    bool tryRepair(const Repair& repair, const LimbLine& limb) {
        Tracing repaired = tracing_;
        repaired.repairs.push_back(repair);
        if (const auto guessed = anatomyOf(repaired); guessed && (*guessed)->front != after_->front)
            repaired.front = after_->front;
        const auto found = anatomyOf(repaired);
        if (!found || (*found)->plan != after_->plan)
            return false;
        const std::vector<const LimbLine*> matches = matchLimbs(oldLimbs_, **found);
        const auto match = std::ranges::find(matches, &limb);
        const auto wasMatched = [this](const LimbLine* lost) { return contains(matches_, lost); };
        if (match == matches.end() || !liesExactlyOn((*found)->cutOuts[match - matches.begin()], limb) ||
            std::ranges::any_of(lostAmong(matches), wasMatched))
            return false;
        std::tie(tracing_, after_, matches_) = std::tie(repaired, *found, matches);
        return true;
    }

    /// Swaps back a limb that a repaint has reversed, so that its keys do not run backward: which end of a serpent is
    /// its head is a close guess. A limb on its own layer is left alone, since it is rooted by how it lies on its
    /// parent, which the user may have changed.
    void keepEnds(const LimbLine& limb) {
        const auto match = std::ranges::find(matches_, &limb);
        if (!isRepainted_ || !limb.part || match == matches_.end() || limb.layer != after_->cutOuts.front().layer)
            return;
        if (const auto swap = repairToTurn(after_->cutOuts[match - matches_.begin()], limb, *after_))
            tryRepair(*swap, limb);
    }

    /// A limb that is still painted, but no longer stands out enough to be found, is restored with a repair.
    void findAgain(const LimbLine& lost) {
        if (!lost.isSure || !tracing_.skeleton.empty() || (guessFor(*lost.part).isGone && !isRepainted_))
            return;
        for (const Repair& repair : repairsToFind(lost, *after_))
            if (contains(matches_, &lost) || tryRepair(repair, lost))
                return;
    }

    /// The lost parts that are kept, with any unmatched ancestors. Each comes before its children.
    std::vector<Id> goneParts() const {
        std::vector<Id> lost;
        for (const LimbLine* cutOut : lostAmong(matches_))
            lost.push_back(cutOut->part->id);
        std::vector<Id> gone;
        for (const Part* part : subtreeOf(old_, Id::None)) {
            const auto cutOut = std::ranges::find(oldLimbs_, part, &LimbLine::part);
            const auto isLost = [&lost](const Part* under) { return contains(lost, under->id); };
            if (cutOut != oldLimbs_.end() && !contains(matches_, &*cutOut) && !isAskedToGo(*part) &&
                std::ranges::any_of(subtreeOf(old_, part->id), isLost))
                gone.push_back(part->id);
        }
        return gone;
    }

    /// A leg and a chain have different keys and controls, so a part keeps its kind. It changes only if the user
    /// chooses its layer's use, edits the skeleton, or asks for another kind of creature while nothing refers to the
    /// part.
    void keepKinds(Recut& recut) const {
        for (int index = 1; index < countOf(matches_); ++index) {
            const Part* part = matches_[index] ? matches_[index]->part : nullptr;
            CutOut& cutOut = recut.anatomy.cutOuts[index];
            if (!part || !part->hasPoints() || cutOut.kind == PartKind::Attachment || cutOut.kind == part->kind() ||
                hasNewUse(guessFor(*part).layer) || (cutOut.limb != 0 && asked_.skeleton != old_.tracing.skeleton) ||
                (recut.reguess == Reguess::Everything && !isReferredTo(project_, part->id)))
                continue;
            cutOut.role = part->role;
            if (part->isChain())
                cutOut.kind = PartKind::Chain;
            else if (cutOut.spine.size() > 2)
                analysis::makeLeg(cutOut);
        }
    }

    const Project& project_;
    const Creature& old_;
    const Anatomy& before_;
    const Tracing& asked_;
    const Registrations& registrations_;
    const ProgressMeter& meter_;
    Tracing tracing_;
    std::span<const Repair> newRepairs_;
    bool isRepainted_;
    std::shared_ptr<const Anatomy> after_;
    std::vector<LimbLine> oldLimbs_;
    std::vector<const LimbLine*> matches_;
};

/// Removes the controls, pose entries and keys that no longer suit a part whose kind has changed.
void dropMisfits(Project& project) {
    dropLooseEnds(project);
    const Rig& rig = project.rig;
    for (int index = countOf(rig.controls) - 1; index >= 0; --index)
        if (const Control& control = rig.controls[index];
            control.subject != Id::None && !canBeSubject(rig, control, control.subject))
            project.rig.controls.erase(project.rig.controls.begin() + index);
    for (NamedPose& pose : project.poses)
        std::erase_if(pose.entries,
                      [&rig](const NamedPose::Entry& entry) { return !partOf(rig, entry.chain)->isChain(); });
    for (Take& take : project.takes)
        for (KeyTrack& keys : take.keys)
            for (Key& key : keys.keys)
                key.value = rigProperty(take.rigOr(rig), keys.object, keys.property)->withinRange(key.value);
    dropLooseEnds(project);
}

Result<> recutCreature(Project& project, const Creature& old, const Anatomy& before, const Tracing& tracing,
                       const Registrations& registrations, const ProgressMeter& meter) {
    Recutter recutter(project, old, before, tracing, registrations, meter);
    return recutter.plan().map([&](const Recut& recut) {
        Creature made = rebuilt(old, recut, project.freeId());
        renameAfterLayers(made, old, before, recut.anatomy);
        Creature& placed = *creatureOf(project.rig, old.id) = std::move(made);
        updateFloor(project, old, placed);
        updateLoops(project, loopsOf(old, before), loopsOf(placed, recut.anatomy), recut.reguess);
        dropMisfits(project);
    });
}

std::string whyIdle(Repair::Kind kind, const Anatomy& anatomy) {
    const bool adds = kind == Repair::Kind::AddLimb || kind == Repair::Kind::Trace;
    if (adds && anatomy.fates.empty() && countOf(anatomy.cutOuts) > mostLimbs)
        return say("a picture can have %1 limbs at most", mostLimbs);
    if (kind == Repair::Kind::AddLimb)
        return say("no tip stands out there: trace a limb that lies over the body");
    if (kind == Repair::Kind::Cut || kind == Repair::Kind::Trace)
        return say("the stroke is not over the picture");
    return say("there is no limb there");
}

/// A repair that puts a limb in front or behind overrides any order that the user typed before.
void takeGuessedOrder(Creature& creature, const Repair& repair, const Anatomy& anatomy) {
    const Vec2 size(anatomy.owners.width(), anatomy.owners.height());
    const int cutOut = anatomy.cutOutAt(placeOf(repair).cwiseProduct(size), 0.05 * size.maxCoeff());
    if (Part* part = withId(creature.parts, pieceOfCutOut(creature, cutOut)); part && cutOut > 0) {
        part->as<Appearance>().order = anatomy.cutOuts[cutOut].order;
        std::erase(creature.tracing.guesses[cutOut].chosen, "order");
    }
}

} // namespace

Result<> retrace(Project& project, Id creature, const Tracing& tracing, const Registrations& registrations,
                 const ProgressMeter& meter) {
    const Creature& old = *creatureOf(project.rig, creature);
    return anatomyOf(old.tracing, meter.between(0, 0.5)).and_then([&](const std::shared_ptr<const Anatomy>& before) {
        return withinMemory(
            [&] { return recutCreature(project, withGuesses(old, *before), *before, tracing, registrations, meter); });
    });
}

Result<> addRepair(Project& project, Id creature, const Repair& repair, const ProgressMeter& meter) {
    Tracing tracing = creatureOf(project.rig, creature)->tracing;
    // Ask for the anatomy before the repair first, so that anatomyOf() keeps both in its cache.
    const auto before = anatomyOf(tracing, meter.between(0, 0.5));
    tracing.repairs.emplace_back(repair).layer = before ? layerUnder(repair, **before) : 0;
    return anatomyOf(tracing, meter).and_then([&](const std::shared_ptr<const Anatomy>& anatomy) -> Result<> {
        if (contains(anatomy->idleRepairs, countOf(tracing.repairs) - 1))
            return failure(whyIdle(repair.kind, *anatomy));
        return retrace(project, creature, tracing, {}, meter).map([&] {
            Creature& made = *creatureOf(project.rig, creature);
            if (repair.kind == Repair::Kind::InFront || repair.kind == Repair::Kind::Behind)
                anatomyOf(made.tracing).map([&](const auto& after) { takeGuessedOrder(made, repair, *after); });
        });
    });
}

} // namespace tendril
