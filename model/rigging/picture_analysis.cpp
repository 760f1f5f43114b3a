#include "rigging/picture_analysis.h"

#include "base/id.h"
#include "base/numbers.h"
#include "image/memory.h"
#include "image/picture.h"
#include "rigging/analysis/areas.h"
#include "rigging/analysis/cutting.h"
#include "rigging/analysis/drawn_layout.h"
#include "rigging/analysis/far_legs.h"
#include "rigging/analysis/repairs.h"
#include "rigging/analysis/roles.h"
#include "rigging/analysis/strip.h"
#include "rigging/backdrop/shadow.h"
#include "rigging/guessing/skeleton_guess.h"

namespace tendril::analysis {
namespace {

/// The limbs of a shape, and the paths through it along which repairs can find more.
struct Found {
    std::optional<Ways> ways;
    Layout layout;
};

Found limbsIn(const Silhouette& shape, Rooting rooting) {
    // A Cut repair may have removed the start or the trunk's tip, or separated the two.
    const Ways ways(shape, shape.holds(rooting.start) ? shape.mask.cellAt(rooting.start)
                                                      : nearestIn(shape.mask).cell.at(rooting.start));
    if (rooting.trunkTip && !ways.reach(shape.mask.cellAt(*rooting.trunkTip)))
        rooting.trunkTip = shape.mask.centreOf(ways.bulkiest());
    return {ways, layoutOf(shape, ways, rooting)};
}

bool swapsTrunk(const Repair& repair, const Layout& layout, const std::vector<Vec2>& places) {
    if (repair.kind != Repair::Kind::SwapEnds || places.empty() || layout.limbs.empty() || !layout.limbs[0].isTrunk)
        return false;
    const std::optional<int> part = partAt(layout, places.front());
    return part && *part <= 0;
}

class AnatomyMaker {
public:
    AnatomyMaker(const PictureAnalysis& analysis, const Tracing& tracing)
        : analysis_(analysis), tracing_(tracing), shape_(withCuts(analysis.shape, tracing.repairs, analysis.size())) {
        anatomy_.hasRoles = tracing.hasRoles;
        anatomy_.plans = analysis.likeness.plans();
        anatomy_.backdrop = analysis.subject.backdrop;
        anatomy_.frames = analysis.subject.frames;
        anatomy_.pixelArt = analysis.subject.artPixel > 0;
        anatomy_.artPixel = {std::max(analysis.subject.artPixel, 1), analysis.subject.artCorner};
    }

    Anatomy make() && {
        const bool frontFollowsLimbs = chooseBearing();
        Layout layout = repairedLayout();
        anatomy_.trunk = !layout.limbs.empty() && layout.limbs.front().isTrunk ? 1 : -1;
        settleFront(layout, frontFollowsLimbs);
        addAreas(layout);
        Pieces pieces = cutUp(analysis_.subject, shape_, layout);
        const Owners& owners = pieces.owners;
        anatomy_.owners = allocated(
            QImage(owners.values.data(), owners.width, owners.height, owners.width, QImage::Format_Grayscale8).copy());
        anatomy_.cutOuts = std::move(pieces.cutOuts);
        addShadow();
        assignRoles(anatomy_);
        addFarLegs(anatomy_);
        noteSkeleton(layout);
        addNotes(layout.isCapped);
        return std::move(anatomy_);
    }

private:
    bool chooseBearing() {
        if (!tracing_.hasRoles) {
            anatomy_.plan = tracing_.plan.value_or(analysis_.measures.plan());
            anatomy_.front = tracing_.front.value_or(0);
            return !tracing_.front;
        }
        const auto [bearing, follows] = analysis_.likeness.bearingFor(tracing_, analysis_.measures);
        static_cast<Bearing&>(anatomy_) = bearing;
        return follows;
    }

    /// The nearest body plan among those that ShapeMeasures knows.
    BodyPlan measuredPlan() const {
        if (anatomy_.hasLegs())
            return BodyPlan::Walker;
        if (anatomy_.plan == BodyPlan::Fish)
            return BodyPlan::Serpent;
        return anatomy_.plan == BodyPlan::Flyer ? BodyPlan::Swimmer : anatomy_.plan;
    }

    Found foundLimbs(bool isSwapped) const {
        if (anatomy_.plan == BodyPlan::Plant && anatomy_.view != Viewpoint::Top && !isSwapped) {
            Found found = limbsIn(shape_, uprightRootingOf(shape_));
            std::vector<FoundLimb>& limbs = found.layout.limbs;
            limbs.front().role = Role::Spine;
            // Petals and teeth belong to the head that they grow on, which does not bend. Roots stay on the ground.
            const std::optional<double> bulb = bulbStartOf(limbs.front().line);
            for (int limb = countOf(limbs) - 1; limb > 0; --limb) {
                const CentreLine& line = limbs[limb].line;
                const bool isPetal = bulb && limbs.front().line.nearestTo(line.points.front()) > *bulb &&
                                     line.length() < 7 * line.meanRadius();
                if (isPetal || std::min(line.points.front().y(), line.points.back().y()) > 0.8 * shape_.mask.height)
                    found.layout.remove(limb);
            }
            return found;
        }
        const Rooting rooting = analysis_.measures.rootingAs(measuredPlan(), isSwapped);
        // If the user has said which way a serpent faces, its head is at that end.
        const bool isBackward = anatomy_.plan == BodyPlan::Serpent && anatomy_.view == Viewpoint::Side &&
                                tracing_.front &&
                                (*analysis_.measures.rootingAs(BodyPlan::Serpent, false).trunkTip -
                                 analysis_.measures.axis().points.front())
                                        .dot(direction(-anatomy_.front)) > 0.3 * Silhouette::span;
        return limbsIn(shape_, isBackward ? analysis_.measures.rootingAs(BodyPlan::Serpent, !isSwapped) : rooting);
    }

    std::vector<TracedLimb> inShares(std::vector<TracedLimb> skeleton) const {
        for (TracedLimb& limb : skeleton) {
            for (Vec2& pin : limb.pins) {
                const Vec2 share = shape_.toPicture(pin).cwiseQuotient(analysis_.size());
                pin = {rounded(share.x(), 4), rounded(share.y(), 4)};
            }
        }
        return skeleton;
    }

    Found firstLimbs(bool isSwapped) {
        anatomy_.skeleton = tracing_.skeleton;
        if (anatomy_.skeleton.empty() && tracing_.hasRoles)
            anatomy_.skeleton = inShares(guessSkeleton(shape_, analysis_.measures, anatomy_));
        if (anatomy_.skeleton.empty())
            return foundLimbs(isSwapped);
        std::vector<TracedLimb> inCells = anatomy_.skeleton;
        for (TracedLimb& limb : inCells) {
            limb.pins = placesOf({.points = limb.pins}, shape_, analysis_.size());
            limb.key = tracing_.skeleton.empty() ? 0 : limb.key;
            if (isSwapped && limb.role == Role::Spine)
                std::ranges::reverse(limb.pins);
        }
        Found found{{}, drawnLayoutOf(shape_, inCells, anatomy_)};
        if (!tracing_.repairs.empty())
            found.ways.emplace(shape_, nearestIn(shape_.mask).cell.at(found.layout.pivot));
        return found;
    }

    /// Swapping a trunk's ends finds the limbs afresh, so the other repairs are then made again.
    Layout repairedLayout() {
        bool isSwapped = false;
        std::vector<int> others;
        const auto placesAt = [&](int index) { return placesOf(tracing_.repairs[index], shape_, analysis_.size()); };
        Found found = firstLimbs(isSwapped);
        const auto make = [&](int index) {
            return found.ways && repair(found.layout, tracing_.repairs[index], placesAt(index), shape_, *found.ways);
        };
        for (int index = 0; index < countOf(tracing_.repairs); ++index) {
            if (tracing_.repairs[index].kind == Repair::Kind::Cut) {
                if (!crosses(analysis_.shape, placesAt(index)))
                    anatomy_.idleRepairs.push_back(index);
            } else if (swapsTrunk(tracing_.repairs[index], found.layout, placesAt(index))) {
                isSwapped = !isSwapped;
                found = firstLimbs(isSwapped);
                std::ranges::for_each(others, make);
            } else {
                (make(index) ? others : anatomy_.idleRepairs).push_back(index);
            }
        }
        return std::move(found.layout);
    }

    void settleFront(const Layout& layout, bool followsLimbs) {
        double& front = anatomy_.front;
        if (followsLimbs)
            front = std::round(shortestTurn(0, -degreesOf(analysis_.measures.frontAs(measuredPlan(), layout))));
        if (followsLimbs && anatomy_.view == Viewpoint::Side && anatomy_.plan == BodyPlan::Serpent)
            front = layout.pivot.x() > shape_.centroid().x() ? 0 : 180;
        front = front == -180 ? 180 : front + 0.0;
        const double across = std::abs(direction(front).x());
        if (!tracing_.hasRoles) {
            anatomy_.sideView = analysis_.measures.isSeenFromSideAs(anatomy_.plan) && across > 0.99;
            anatomy_.view = anatomy_.sideView ? Viewpoint::Side : Viewpoint::Top;
            return;
        }
        const bool isUpright = anatomy_.view == Viewpoint::Side ||
                               (anatomy_.view == Viewpoint::Front && anatomy_.plan != BodyPlan::Swimmer);
        anatomy_.sideView = anatomy_.stands() || (isUpright && anatomy_.plan != BodyPlan::Plant && across > 0.5);
    }

    void addAreas(Layout& layout) const {
        const QTransform toCells = QTransform::fromScale(1 / shape_.cellSize.x(), 1 / shape_.cellSize.y())
                                       .translate(-shape_.corner.x(), -shape_.corner.y());
        for (const TracedArea& area : tracing_.areas) {
            if (area.erases())
                continue;
            Mask cells = maskOf(area, analysis_.size(), {shape_.mask.width, shape_.mask.height}, toCells);
            if (area.use == TracedArea::Use::Give)
                layout.gifts.emplace_back(std::move(cells), area.limb);
            else
                layout.rigidAreas.push_back(std::move(cells));
        }
    }

    void addShadow() {
        const Grid<QRgb>& shadow = analysis_.subject.shadow;
        QRect box;
        for (int pixel = 0; pixel < shadow.count(); ++pixel)
            if (shadow[pixel] != 0)
                box |= QRect(pixel % shadow.width, pixel / shadow.width, 1, 1);
        if (!box.isEmpty())
            anatomy_.cutOuts.push_back({.parent = 0,
                                        // behind any far legs too
                                        .order = std::ranges::min(anatomy_.cutOuts, {}, &CutOut::order).order - 2,
                                        .pixels = allocated(imageOf(shadow).copy(box)),
                                        .corner = box.topLeft(),
                                        .spine = {Vec2(box.center().x(), box.center().y())},
                                        .radii = {box.height() / 2.0},
                                        .role = Role::Trim,
                                        .isShadow = true});
    }

    /// A line with no key yet takes its cut-out's index, so that its part is recognised after a skeleton edit.
    void noteSkeleton(const Layout& layout) {
        const bool isRepaired =
            std::ranges::any_of(tracing_.repairs, [](const Repair& each) { return each.kind != Repair::Kind::Cut; });
        for (const CutOut& cutOut : anatomy_.cutOuts)
            anatomy_.keys.push_back(cutOut.limb);
        if (!tracing_.skeleton.empty() && !isRepaired)
            return;
        const std::vector<TracedLimb> exact =
            std::exchange(anatomy_.skeleton, inShares(skeletonOf(layout, anatomy_.cutOuts)));
        int unused = mostCutOuts;
        for (const TracedLimb& limb : tracing_.skeleton)
            unused = std::max(unused, limb.key);
        for (int index = 0; TracedLimb & limb : anatomy_.skeleton) {
            const int cutOut = index++ + std::max(anatomy_.trunk, 0);
            if (limb.key == 0)
                limb.key = tracing_.skeleton.empty() && cutOut > 0 ? cutOut : ++unused;
            anatomy_.keys[cutOut] = limb.key;
            // Keep the guessed pins where possible, because they reproduce exactly the same cut-outs.
            const auto same = std::ranges::find_if(exact, [&limb](const TracedLimb& guess) {
                return guess.role == limb.role &&
                       (limb.role == Role::Spine || (guess.pins.back() - limb.pins.back()).norm() < 1e-3);
            });
            if (!isRepaired && same != exact.end())
                limb.pins = same->pins;
        }
    }

    void addNotes(bool isCapped) {
        std::vector<std::string>& notes = anatomy_.notes;
        if (anatomy_.backdrop == Backdrop::Busy)
            notes.push_back(
                say("The picture has no clear or plain backdrop, so all of it is taken as the creature. Draw a "
                    "lasso round the creature to leave the rest out."));
        if (anatomy_.frames > 1)
            notes.push_back(say("The picture is a strip of %1 frames, of which frame %2 is used.", anatomy_.frames,
                                std::min(tracing_.frame + 1, anatomy_.frames)));
        if (anatomy_.cutOuts.size() == 1)
            notes.push_back(anatomy_.stands() ? say("No limbs were found in the picture, so it is a body that hops.")
                                              : say("No limbs were found in the picture, so it is a body that bobs."));
        if (isCapped)
            notes.push_back(say("A picture can have %1 limbs, so the rest stay on its body.", mostLimbs));
    }

    const PictureAnalysis& analysis_;
    const Tracing& tracing_;
    Silhouette shape_;
    Anatomy anatomy_;
};

void keepFrame(Subject& subject, int frame) {
    const std::vector<QRect> frames = framesOf(subject.pixels);
    if (frames.empty())
        return;
    subject.frames = countOf(frames);
    const QRect kept = frames[std::min(frame, subject.frames - 1)].adjusted(-1, -1, 1, 1);
    for (int pixel = 0; pixel < subject.pixels.count(); ++pixel)
        if (!kept.contains(pixel % subject.pixels.width, pixel / subject.pixels.width))
            subject.pixels[pixel] = 0;
}

} // namespace

Result<Subject> subjectIn(const Tracing& tracing) {
    return subjectOf(decodePicture(*tracing.picture.file)).and_then([&](Subject subject) -> Result<Subject> {
        if (tracing.hasRoles)
            keepFrame(subject, tracing.frame);
        for (const TracedArea& area : tracing.areas)
            if (area.erases())
                erase(subject, area);
        if (std::ranges::max(subject.pixels.values) == 0)
            return failure(say("nothing would be left of the picture"));
        if (tracing.hasRoles)
            subject.shadow = takeShadow(subject.pixels, subject.artPixel);
        return subject;
    });
}

Anatomy anatomyIn(const PictureAnalysis& analysis, const Tracing& tracing) {
    return AnatomyMaker(analysis, tracing).make();
}

} // namespace tendril::analysis
