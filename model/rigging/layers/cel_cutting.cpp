#include "rigging/layers/cel_cutting.h"

#include "base/id.h"
#include "rigging/analysis/cutting.h"
#include "rigging/analysis/repairs.h"
#include "rigging/picture_analysis.h"

namespace tendril::layering {
namespace {

using namespace analysis;

Vec2 cornerOf(const Cel& cel) {
    return {cel.pixels.corner.x(), cel.pixels.corner.y()};
}

Vec2 extentOf(const Cel& cel) {
    return {cel.pixels.image.width(), cel.pixels.image.height()};
}

Subject subjectFor(const CutOrder& order) {
    Subject subject = wholeSubjectOf(order.stack.cels[order.cel].pixels.image);
    subject.artPixel = order.isPixelArt ? std::max(subject.artPixel, 1) : 0;
    return subject;
}

/// The cel's repairs, with their points converted to shares of the cel's size.
std::vector<Repair> repairsFor(const CutOrder& order) {
    const Cel& cel = order.stack.cels[order.cel];
    const Vec2 canvas(order.tracing.picture.file->width, order.tracing.picture.file->height);
    std::vector<Repair> repairs;
    for (const int index : order.repairs)
        for (Vec2& point : repairs.emplace_back(order.tracing.repairs[index]).points)
            point = (point.cwiseProduct(canvas) - cornerOf(cel)).cwiseQuotient(extentOf(cel));
    return repairs;
}

std::vector<CutOut> onCanvas(std::vector<CutOut> cutOuts, const Cel& cel) {
    for (CutOut& cutOut : cutOuts) {
        cutOut.corner += cel.pixels.corner;
        for (Vec2& point : cutOut.spine)
            point += cornerOf(cel);
    }
    return cutOuts;
}

CutOut rigidCutOut(const Cel& cel, const Vec2& pivot, const Board& board) {
    return {.pixels = cel.pixels.image,
            .corner = cel.pixels.corner,
            .spine = {pivot},
            .radii = {cel.footprint.radius * board.side()}};
}

/// The middle of the ink that is inside `within`, or of all the ink if none is.
Vec2 middleOf(const Footprint& print, const Mask& within, const Board& board) {
    const bool touches = print.shareIn(within) > 0;
    Vec2 sum = Vec2::Zero();
    int count = 0;
    for (const int cell : print.cells) {
        if (!touches || within[cell] != 0) {
            sum += board.centreOf(cell);
            ++count;
        }
    }
    return sum / count;
}

/// Finds the limbs of a cel by how it lies on its parent.
class LimbCutter {
public:
    explicit LimbCutter(const CutOrder& order)
        : order_(order), board_(order.stack.board), cel_(order.stack.cels[order.cel]),
          parent_(order.stack.cels[cel_.parent].footprint), repairs_(repairsFor(order)),
          joint_(middleOf(cel_.footprint, parent_.near, board_)) {}

    CutCel cut() && {
        if (mayBend() || !std::ranges::all_of(repairs_, isLift)) {
            const Subject subject = subjectFor(order_);
            const Silhouette whole = silhouetteOf(subject.pixels);
            shape_ = withCuts(whole, repairs_, extentOf(cel_));
            const Ways ways(shape_, findLayout());
            makeRepairs(whole, ways);
            if (!layout_.limbs.empty())
                return cutIntoLimbs(subject);
        }
        for (int index = 0; index < countOf(repairs_); ++index)
            if (isLift(repairs_[index]))
                lift(index);
        made_.cutOuts = {rigidCutOut(cel_, joint_, board_)};
        made_.cutOuts.front().isShadow = cel_.isShadow;
        return std::move(made_);
    }

private:
    static bool isLift(const Repair& repair) {
        return repair.kind == Repair::Kind::InFront || repair.kind == Repair::Kind::Behind;
    }
    void lift(int index) {
        made_.lift = (order_.repairs[index] + 1) * (repairs_[index].kind == Repair::Kind::InFront ? 1 : -1);
    }

    /// Whether the cel may be a limb. A mouth or a stripe is long too, but lies wholly on its parent.
    bool mayBend() const {
        if (cel_.use || cel_.isShadow)
            return cel_.use == LayerUse::Chain || cel_.use == LayerUse::Limbs;
        const Footprint& print = cel_.footprint;
        const bool isMarking = cel_.parent < order_.cel && print.shareIn(parent_.near) > 0.97 &&
                               std::max(print.box.width(), print.box.height()) < 2.2 * parent_.radius;
        return print.elongation() > 4 && (!isMarking || namesLimb(cel_.hint));
    }

    /// Whether a line is long enough for a chain, measured in its own half-widths.
    bool isLong(const CentreLine& line) const {
        const double slenderness = line.length() / line.meanRadius();
        if (namesLimb(cel_.hint))
            return slenderness > 4.5;
        return slenderness > (cel_.hint == Hint::Rigid || cel_.hint == Hint::Head ? 24 : 7);
    }

    int boardCellOf(const Vec2& place) const { return board_.cellAt(shape_.toPicture(place) + cornerOf(cel_)); }

    /// The share of a stretch of a line that is on the parent.
    double heldShareOf(const CentreLine& line) const {
        const auto isHeld = [this](const Vec2& place) { return parent_.near[boardCellOf(place)] != 0; };
        return static_cast<double>(std::ranges::count_if(line.points, isHeld)) / countOf(line.points);
    }

    /// The line, starting from the end that is on the parent or clearly nearer to it, or else from the thick end.
    CentreLine rooted(const CentreLine& line) const {
        const auto claimOf = [this](const CentreLine& way) {
            const double gap = parent_.gapTo(boardCellOf(way.points.front())) * board_.side() / shape_.cellSize.x();
            return heldShareOf(way.part(0, way.last() / 5)) - 4 * gap / way.length() +
                   0.4 * way.meanRadius(0, 0.4) / way.meanRadius();
        };
        const bool isSwapped = std::ranges::count(repairs_, Repair::Kind::SwapEnds, &Repair::kind) % 2 == 1;
        return (claimOf(line) >= claimOf(line.reversed())) != isSwapped ? line : line.reversed();
    }

    /// A belt or a collar lies across the front of its parent, with both ends alike.
    bool isWorn(const CentreLine& line) const {
        const auto held = [&](double from, double to) {
            return heldShareOf(line.part(static_cast<int>(from * line.last()), static_cast<int>(to * line.last())));
        };
        return order_.tracing.hasRoles && cel_.parent < order_.cel && !namesLimb(cel_.hint) && held(0.35, 0.65) > 0.9 &&
               std::abs(held(0, 0.35) - held(0.65, 1)) < 0.35;
    }

    /// Paint hidden behind the parent must stay hidden, so the chain begins just before the line emerges.
    void layChain(const CentreLine& line) {
        int root = 0;
        while (cel_.parent > order_.cel && root < line.last() && parent_.ink[boardCellOf(line.points[root])] != 0)
            ++root;
        root = std::clamp(root - static_cast<int>(line.radii[root]), 0, line.last() / 3);
        layout_ = {line.points[root], {{line.part(root, line.last())}}, {{line.part(0, root), 0}}};
        isChain_ = true;
    }

    /// Returns the cell from which limbs are looked for.
    int findLayout() {
        const int thickest = shape_.thickest();
        const Ways fromThickest(shape_, thickest);
        const int hub = std::ranges::min(
            fromThickest.farthestFirst(), {}, [joint = shape_.fromPicture(joint_ - cornerOf(cel_)), this](int cell) {
                return (shape_.mask.centreOf(cell) - joint).norm() - 1.5 * shape_.depth[cell];
            });
        layout_ = {shape_.mask.centreOf(hub), {}, {{lineThrough(shape_, {hub})}}};
        if (!mayBend())
            return hub;
        const Ways fromEnd(shape_, fromThickest.bulkiest());
        const CentreLine way = lineThrough(shape_, fromEnd.to(fromEnd.bulkiest()));
        const CentreLine axis =
            rooted(withCentredTip(shape_, withCentredTip(shape_, way).reversed()).reversed().smoothed());
        if (cel_.use != LayerUse::Chain) {
            Mask covered(shape_.mask.width, shape_.mask.height);
            cover(covered, way);
            const bool branches =
                5 * areaOf(covered.map([&](int cell) { return covered[cell] == 0 && fromEnd.reach(cell); })) >
                areaOf(shape_.mask);
            const bool isHeldMidway = heldShareOf(axis.part(0, axis.last() / 5)) == 0 &&
                                      heldShareOf(axis.part(axis.last() / 3, axis.last() * 2 / 3)) > 0.2;
            if ((cel_.use || branches || isHeldMidway) && layHub(hub))
                return hub;
        }
        if (cel_.use || (isLong(axis) && !isWorn(axis)))
            layChain(axis);
        return hub;
    }

    bool layHub(int hub) {
        Layout found = layoutOf(shape_, Ways(shape_, hub), {shape_.mask.centreOf(hub)});
        const auto limbs = std::ranges::count_if(
            found.limbs, [this](const analysis::FoundLimb& limb) { return cel_.use || isLong(limb.line); });
        if (limbs > 1)
            layout_ = std::move(found);
        return limbs > 1;
    }

    void makeRepairs(const Silhouette& whole, const Ways& ways) {
        for (int index = 0; index < countOf(repairs_); ++index) {
            const Repair::Kind kind = repairs_[index].kind;
            const std::vector<Vec2> places = placesOf(repairs_[index], shape_, extentOf(cel_));
            if (isLift(repairs_[index]) && layout_.limbs.size() < 2)
                lift(index);
            else if (kind == Repair::Kind::SwapEnds && isChain_)
                continue;
            else if (kind == Repair::Kind::Cut ? !crosses(whole, places)
                                               : !repair(layout_, repairs_[index], places, shape_, ways))
                made_.idleRepairs.push_back(order_.repairs[index]);
        }
        if (isChain_ && layout_.limbs.size() == 1)
            for (Flesh& flesh : layout_.flesh)
                flesh.owner = 0;
    }

    CutCel cutIntoLimbs(const Subject& subject) {
        made_.cutOuts = onCanvas(cutUp(subject, shape_, layout_).cutOuts, cel_);
        made_.use = layout_.limbs.size() > 1 ? LayerUse::Limbs : LayerUse::Chain;
        if (const QImage hub = made_.cutOuts.front().pixels; layered::Pixels{hub}.trimmed(hub.rect()).isEmpty()) {
            made_.cutOuts.erase(made_.cutOuts.begin());
            for (CutOut& cutOut : made_.cutOuts)
                --cutOut.parent;
        }
        return std::move(made_);
    }

    const CutOrder& order_;
    const Board& board_;
    const Cel& cel_;
    const Footprint& parent_;
    std::vector<Repair> repairs_;
    Vec2 joint_; ///< the middle of where the cel meets its parent, on the canvas
    Silhouette shape_;
    Layout layout_;
    bool isChain_ = false;
    CutCel made_;
};

} // namespace

CutCel cutLimb(const CutOrder& order) {
    return LimbCutter(order).cut();
}

CutCel cutBody(const CutOrder& order, const Anatomy& whole) {
    const Cel& cel = order.stack.cels[order.cel];
    if (cel.use == LayerUse::Attachment) {
        const Vec2 middle = middleOf(cel.footprint, cel.footprint.ink, order.stack.board);
        return {.cutOuts = {rigidCutOut(cel, middle, order.stack.board)}, .idleRepairs = order.repairs};
    }
    const bool isAlone = order.stack.cels.size() == 1;
    const bool hasLimbs = std::ranges::any_of(order.stack.cels, [&cel](const Cel& other) {
        return &other != &cel && !other.isShadow && (namesLimb(other.hint) || other.footprint.elongation() > 7);
    });
    const bool hasRoles = whole.hasRoles && !hasLimbs && cel.use != LayerUse::Chain;
    Tracing own{.repairs = repairsFor(order),
                .plan = whole.plan,
                .front = whole.front,
                .view = whole.view,
                .hasRoles = hasRoles};
    if (cel.use == LayerUse::Chain)
        own.plan = BodyPlan::Plant;
    else if (!hasRoles && (whole.stands() || (!isAlone && cel.footprint.elongation() < 6)))
        own.plan = BodyPlan::Swimmer;
    Anatomy anatomy = anatomyIn(PictureAnalysis(subjectFor(order)), own);
    CutCel made{onCanvas(std::move(anatomy.cutOuts), cel), LayerUse::Body, anatomy.trunk};
    for (CutOut& cutOut : made.cutOuts) // the roles are assigned later, from the whole creature
        cutOut.role =
            hasRoles || std::ranges::any_of(own.repairs, [&](const Repair& each) { return each.role == cutOut.role; })
                ? cutOut.role
                : std::nullopt;
    for (const int idle : anatomy.idleRepairs)
        made.idleRepairs.push_back(order.repairs[idle]);
    return made;
}

} // namespace tendril::layering
