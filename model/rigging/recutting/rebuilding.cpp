#include "rigging/recutting/rebuilding.h"

#include "base/numbers.h"
#include "project/painted_edits.h"
#include "rig/copies.h"
#include "rigging/assembly.h"
#include "rigging/natural_motion.h"

namespace tendril {
namespace {

int cutOutIndexOf(const Part& part) {
    return part.as<Appearance>().painting.cutOut;
}

/// The same mesh, where it would lie in the new picture.
std::shared_ptr<const Skin> registeredSkin(const Skin& old, const Registration& registration, const Vec2& canvas) {
    const double scale = registration.scale();
    Skin skin = old;
    skin.canvas = canvas;
    skin.origin = registration(old.origin);
    skin.axis = registration.degreesAfter(old.axis);
    skin.mirrored = old.mirrored != registration.mirrors();
    skin.length *= scale;
    skin.width *= scale;
    for (SkinVertex& vertex : skin.vertices)
        vertex.position = registration.onlyShifts() ? registration(vertex.position)
                                                    : skin.inPicture(old.localOf(vertex.position) * scale);
    return std::make_shared<const Skin>(std::move(skin));
}

class Rebuilder {
public:
    Rebuilder(const Creature& old, Recut recut, Id freeId)
        : old_(old), guessedHead_(asGuessed(old, old.tracing.guesses.front())), recut_(std::move(recut)),
          cutOuts_(recut_.anatomy.cutOuts), nextId_(freeId) {}

    Creature make() && {
        holdPivots();
        passOverDeleted();
        const Creature fresh = freshCreature();
        guesses_ = fresh.tracing.guesses;
        mergeHead(fresh);
        mergeParts(fresh);
        const std::vector<Id> kept = keepOtherParts();
        restoreMounts();
        for (const Id id : kept)
            reseat(*withId(made_.parts, id));
        for (const Id id : recut_.gone)
            noteGone(*withId(made_.parts, id));
        made_.tracing = recut_.tracing;
        made_.tracing.guesses = std::move(guesses_);
        return std::move(made_);
    }

private:
    const Guess& guessFor(const Part& part) const { return old_.tracing.guesses[cutOutIndexOf(part)]; }
    const Registration& registrationFor(const Part& part) const {
        return recut_.registrations.of(guessFor(part).layer);
    }
    const Part* oldPartOf(int cutOut) const { return recut_.matches[cutOut] ? recut_.matches[cutOut]->part : nullptr; }
    bool isDeleted(int cutOut) const { return recut_.matches[cutOut] && !oldPartOf(cutOut); }
    Vec2 canvas() const { return sizeOf(*recut_.tracing.picture.file); }

    /// In the old picture's pixels. A guessed home is measured from the picture's middle.
    Vec2 oldHeadPivot() const {
        const Vec2 offset = Vec2(guessedHead_.x, -guessedHead_.y) * old_.tracing.pixelsPerUnit;
        return (sizeOf(*old_.tracing.picture.file) / 2 + offset).array().round();
    }

    /// Keys and paths are measured from pivots, so each pivot stays on its pixel, whatever has been painted round it.
    void holdPivots() {
        const Vec2 head = recut_.registrations.of(old_.tracing.guesses.front().layer)(oldHeadPivot());
        const double radius = cutOuts_.front().radii.front();
        if (recut_.reguess == Reguess::Shape && recut_.anatomy.cutOutAt(head, radius) >= 0)
            cutOuts_.front().spine.front() = head;
        for (int index = 1; index < countOf(cutOuts_); ++index) {
            const Part* part = oldPartOf(index);
            if (!part || part->hasPoints() || cutOuts_[index].kind != PartKind::Attachment)
                continue;
            const auto figure = asGuessed(*part, guessFor(*part)).as<Figure>();
            const Skin& skin = *figure.painting.skin;
            cutOuts_[index].spine.front() =
                registrationFor(*part)(skin.inPicture({figure.pivotX * skin.length, figure.pivotY * skin.width}));
        }
    }

    void passOverDeleted() {
        for (CutOut& cutOut : cutOuts_)
            if (cutOut.parent > 0 && isDeleted(cutOut.parent))
                cutOut.parent = cutOuts_[cutOut.parent].parent;
    }

    /// The new guess. Its head has the facing that the merged head will have, and its chains keep their point counts.
    Creature freshCreature() {
        const bool keepsMotion = recut_.reguess == Reguess::Shape;
        PicturePlacement placement = placementOf(recut_.anatomy);
        if (keepsMotion)
            placement.facing = guessedHead_.facing;
        else if (contains(chosenIn(old_, old_.tracing.guesses.front()), "facing"))
            placement.facing = old_.facing;
        Creature fresh = assemble(cutOuts_, placement, nextId_);
        giveMotion(fresh, recut_.anatomy);
        for (int index = 1; index < countOf(cutOuts_); ++index)
            if (const Part* part = oldPartOf(index);
                part && part->isChain() && fresh.parts[index - 1].isChain() &&
                (keepsMotion || contains(chosenIn(*part, guessFor(*part)), "points")))
                setPaintedPoints(fresh, fresh.parts[index - 1].id, part->pointCount());
        recordGuesses(fresh, recut_.anatomy);
        return fresh;
    }

    /// Copies the old guess's values and chosen keys to the guess for a cut-out.
    Guess& inheritGuess(int cutOut, const Guess& old) {
        guesses_[cutOut].values = old.values;
        guesses_[cutOut].chosen = old.chosen;
        return guesses_[cutOut];
    }

    void mergeHead(const Creature& fresh) {
        made_ = mergedWith(old_, fresh, inheritGuess(0, old_.tracing.guesses.front()), recut_.reguess);
        made_.parts.clear();
        if (!old_.painting.skin || !old_.image.source.empty()) {
            // The user has given the head another picture, or none.
            static_cast<Figure&>(made_) = old_;
            made_.showHead = old_.showHead;
            if (old_.painting.skin)
                made_.painting.skin = registeredSkin(*old_.painting.skin, recut_.registrations.whole, canvas());
        }
        // The art keeps its place in the world, so the home moves only where the pivot has moved on the art.
        const Vec2 moved = cutOuts_.front().spine.front() - recut_.registrations.whole(oldHeadPivot());
        made_.x = old_.x;
        made_.y = old_.y;
        if (moved.norm() > 1e-6) {
            const Vec2 onGrid =
                moved + Vec2(cutOuts_.front().spine.front().array().round()) - cutOuts_.front().spine.front();
            made_.x = rounded(old_.x + onGrid.x() / recut_.tracing.pixelsPerUnit, 3);
            made_.y = rounded(old_.y - onGrid.y() / recut_.tracing.pixelsPerUnit, 3);
        }
    }

    bool survives(const Part& part) const {
        const auto isIts = [&part](const LimbLine* match) { return match && match->part == &part; };
        return !isCutFromPicture(old_, part) || contains(recut_.gone, part.id) ||
               std::ranges::any_of(recut_.matches, isIts);
    }

    void mergeParts(const Creature& fresh) {
        // A new name must differ from the names of the old parts that survive.
        std::vector<Piece> named;
        std::ranges::copy_if(old_.parts, std::back_inserter(named),
                             [this](const Part& part) { return survives(part); });
        std::map<Id, Id> ids{{Id::None, Id::None}};
        for (int index = 1; index < countOf(cutOuts_); ++index) {
            if (isDeleted(index))
                continue;
            const Part& guessed = fresh.parts[index - 1];
            const Part* own = oldPartOf(index);
            Part part = guessed;
            if (!own)
                part.id = std::exchange(nextId_, nextAfter(nextId_));
            else if (own->kind() == guessed.kind())
                part = mergedWith(*own, guessed, inheritGuess(index, guessFor(*own)), recut_.reguess);
            else
                part = convertedTo(*own, guessed, inheritGuess(index, guessFor(*own)));
            if (own && own->role != part.role && !contains(guesses_[index].chosen, "name"))
                part.name = guessed.name;
            if (!own || own->name != part.name) {
                guesses_[index].values["name"] = part.name = uniqueName(named, part.name);
                named.push_back(part);
            }
            part.parent = ids.at(guessed.parent);
            ids[guessed.id] = part.id;
            made_.parts.push_back(std::move(part));
        }
    }

    /// Adds the user's own parts and those that are gone from the picture. Returns them, parents first.
    std::vector<Id> keepOtherParts() {
        std::vector<Id> kept;
        for (const Part* own : subtreeOf(old_, Id::None)) {
            if (!survives(*own) || withId(made_.parts, own->id))
                continue;
            Part& part = made_.parts.emplace_back(*own);
            if (auto* appearance = part.find<Appearance>(); appearance && !contains(recut_.gone, part.id))
                appearance->painting.cutOut = -1;
            part.parent = withId(made_.parts, part.parent) ? part.parent : Id::None;
            kept.push_back(part.id);
        }
        return kept;
    }

    /// A part that the user has rooted elsewhere stays there, and only turns as its paint has.
    void restoreMounts() {
        for (int index = 1; index < countOf(cutOuts_); ++index) {
            const Part* own = oldPartOf(index);
            if (!own || !isRemounted(old_, *own))
                continue;
            Part& part = *withId(made_.parts, own->id);
            const Part* parent = withId(made_.parts, own->parent);
            if (own->parent != Id::None && (!parent || descendsFrom(made_, *parent, {part.id})))
                continue;
            const Painting& was = own->as<Appearance>().painting;
            Painting& painting = part.as<Appearance>().painting;
            const double turn =
                part.hasPoints() && own->hasPoints()
                    ? shortestTurn(registrationFor(*own).degreesAfter(was.skin->axis), painting.skin->axis)
                    : 0;
            const double turned = contains(guesses_[index].chosen, "angle") ? 0
                                  : painting.skin->mirrored                 ? -turn
                                                                            : turn;
            std::tie(part.parent, part.along, part.side, part.flipped, part.offsetX, part.offsetY) =
                std::tie(own->parent, own->along, own->side, own->flipped, own->offsetX, own->offsetY);
            part.angle = own->angle + rounded(turned, 3);
            painting.angle = was.angle + rounded(turned, 3);
            painting.offset = was.offset;
            if (!contains(guesses_[index].chosen, "parent"))
                guesses_[index].chosen.emplace_back("parent");
        }
    }

    /// A kept part goes along with a parent that has been repainted. Otherwise it stays where it rested.
    void reseat(Part& part) const {
        // A smaller movement is only rounding, and does not justify changing the user's numbers.
        constexpr float stillness = 0.005F;
        const Part& own = *withId(old_.parts, part.id);
        const Part* parent = withId(old_.parts, own.parent);
        const Vec2f homeShift = Vec2(old_.x - made_.x, old_.y - made_.y).cast<float>();
        const bool goesAlong =
            parent ? recut_.isRepainted || !isCutFromPicture(old_, *parent) : recut_.isRepainted && homeShift.isZero();
        if (part.parent == own.parent && goesAlong)
            return;
        Anchor wanted = restingOn(restingParentOf(old_, own), own);
        wanted.position += homeShift;
        const Anchor now = restingOn(restingParentOf(made_, part), part);
        if (now.side == wanted.side && (now.position - wanted.position).norm() < stillness &&
            (now.forward - wanted.forward).norm() < stillness)
            return;
        part.flipped = restingParentOf(made_, part).side != wanted.side;
        keepAt(part, restingParentOf(made_, part), wanted);
    }

    /// Marks a part as gone. Its skin follows the picture, so that the part is recognised if its limb comes back.
    void noteGone(Part& part) {
        const Part& own = *withId(old_.parts, part.id);
        const Part* parent = withId(made_.parts, part.parent);
        Guess guess = guessFor(own);
        guess.isGone = true;
        guess.parent = parent && !parent->isSocket() ? std::max(cutOutIndexOf(*parent), 0) : 0;
        if (isRemounted(old_, own) && !contains(guess.chosen, "parent"))
            guess.chosen.emplace_back("parent");
        Painting& painting = part.as<Appearance>().painting;
        painting.skin = registeredSkin(*painting.skin, registrationFor(own), canvas());
        painting.cutOut = countOf(guesses_);
        guesses_.push_back(std::move(guess));
    }

    const Creature& old_;
    const Creature guessedHead_;
    Recut recut_;
    std::vector<CutOut>& cutOuts_;
    Id nextId_;
    Creature made_;
    std::vector<Guess> guesses_;
};

} // namespace

bool isRemounted(const Creature& creature, const Part& part) {
    const Guess& guess = creature.tracing.guesses[cutOutIndexOf(part)];
    const Part* parent = withId(creature.parts, part.parent);
    const int parentCutOut = !parent ? 0 : isCutFromPicture(creature, *parent) ? cutOutIndexOf(*parent) : -1;
    const std::vector<std::string> chosen = chosenIn(part, guess);
    return parentCutOut != guess.parent ||
           std::ranges::any_of(std::array{"parent", "along", "side", "flipped"},
                               [&chosen](const char* key) { return contains(chosen, key); });
}

Creature rebuilt(const Creature& old, Recut recut, Id freeId) {
    return Rebuilder(old, std::move(recut), freeId).make();
}

} // namespace tendril
