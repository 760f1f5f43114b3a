#include "rigging/analysis/cutting.h"

#include "base/id.h"
#include "rigging/analysis/filling.h"
#include "rigging/analysis/welding.h"

namespace tendril::analysis {
namespace {

/// Where a part continues under its neighbours' opaque pixels, as a signed distance on the grid: positive inside.
class HiddenAreas {
public:
    HiddenAreas(const Silhouette& shape, const Layout& layout, const Owners& cells)
        : shape_(shape), layout_(layout), cells_(cells) {}

    Grid<float> of(int part) const {
        Grid<float> inside(cells_.width, cells_.height, -2);
        for (int limb = 0; limb < countOf(layout_.limbs); ++limb)
            if (limb == part || layout_.limbs[limb].parent == part)
                addJoint(inside, layout_.limbs[limb].line);
        if (const double radius = widestOver(part); radius > 0)
            addClosing(inside, part, 2.2 * radius + 2);
        if (layout_.isDrawn && part >= 0 && !layout_.limbs[part].isTrunk)
            addBone(inside, layout_.limbs[part].line);
        return inside;
    }

private:
    /// Both sides of a joint are round, so that it can turn.
    static void addJoint(Grid<float>& inside, const CentreLine& line) {
        const double radius = std::min(line.radii.front() + 1, 0.06 * Silhouette::span);
        inside.inDisc(line.points.front(), radius + 2, [&](int cell) {
            const double depth = radius - (inside.centreOf(cell) - line.points.front()).norm();
            inside[cell] = std::max(inside[cell], static_cast<float>(depth));
        });
    }

    /// A drawn limb continues under whatever crosses it, and a little way into the body.
    static void addBone(Grid<float>& inside, const CentreLine& line) {
        const Vec2 inward = -line.part(0, line.last() / 4).chord().normalized();
        for (int index = -static_cast<int>(0.5 * line.radii.front()); index <= line.last(); index += 3) {
            const Vec2 centre = index < 0 ? Vec2(line.points.front() - index * inward) : line.points[index];
            const double radius = line.radii[std::max(index, 0)] + 1;
            inside.inDisc(centre, radius + 2, [&](int cell) {
                inside[cell] =
                    std::max(inside[cell], static_cast<float>(radius - (inside.centreOf(cell) - centre).norm()));
            });
        }
    }

    /// The radius of the widest limb in front that lies over the part, or 0.
    double widestOver(int part) const {
        const int order = part < 0 ? 0 : layout_.limbs[part].order;
        double widest = 0;
        for (const FoundLimb& limb : layout_.limbs) {
            if (limb.order <= order || limb.order <= 0)
                continue;
            bool touches = false;
            for (int index = 0; index <= limb.line.last(); index += 3)
                cells_.inDisc(limb.line.points[index], limb.line.radii[index] + 3, [&](int cell) {
                    touches = touches || (cells_[cell] == ownerOf(part) && shape_.mask[cell] != 0);
                });
            if (touches)
                widest = std::max(widest, quantileOf(limb.line.radii, 0.8));
        }
        return widest;
    }

    /// Adds the gaps that a ball of `radius` cannot reach from outside the part: a morphological closing.
    void addClosing(Grid<float>& inside, int part, double radius) const {
        const Mask own = cells_.map([&](int cell) { return cells_[cell] == ownerOf(part) && shape_.mask[cell] != 0; });
        const Grid<float> gaps = nearestIn(own).distance;
        const Grid<float> depths = nearestIn(gaps.map([&](int cell) { return gaps[cell] > radius; })).distance;
        for (int cell = 0; cell < inside.count(); ++cell)
            inside[cell] = std::max(inside[cell], std::min(depths[cell] - static_cast<float>(radius), 2.0F));
    }

    const Silhouette& shape_;
    const Layout& layout_;
    const Owners& cells_;
};

std::vector<QRect> boundsOf(const Owners& owners, int parts) {
    std::vector<QRect> bounds(parts + 1);
    for (int row = 0; row < owners.height; ++row) {
        const std::uint8_t* line = &owners[row * owners.width];
        for (int column = 0, end = 0; column < owners.width; column = end) {
            while (end < owners.width && line[end] == line[column])
                ++end;
            bounds[line[column]] |= QRect(column, row, end - column, 1);
        }
    }
    return {bounds.begin() + 1, bounds.end()};
}

class Cutter {
public:
    Cutter(const Subject& subject, const Silhouette& shape, Layout layout)
        : subject_(subject), shape_(shape), layout_(std::move(layout)), cells_(cellOwnersOf(shape, layout_)),
          places_(cellPlacesOf(shape, layout_, cells_)),
          holds_(layout_.isDrawn ? holdsOf(shape, layout_, cells_, places_) : Grid<float>()),
          owners_(pixelOwnersOf(subject.pixels, shape, cells_)) {
        if (subject.artPixel > 1)
            keepSquaresWhole(owners_, subject.artPixel, subject.artCorner);
    }

    Pieces cut() && {
        std::vector<CutOut> cutOuts;
        const std::vector<QRect> bounds = boundsOf(owners_, countOf(layout_.limbs) + 1);
        for (int part = -1; part < countOf(layout_.limbs); ++part) {
            CutOut& cutOut = cutOuts.emplace_back(outlineOf(part));
            QRect own = bounds[part + 1];
            for (int jaw = 0; jaw < countOf(layout_.limbs) && !own.isEmpty(); ++jaw)
                if (layout_.limbs[jaw].role == Role::Jaw && layout_.limbs[jaw].parent == part)
                    own |= bounds[jaw + 1];
            paint(cutOut, part, own);
        }
        return {std::move(cutOuts), std::move(owners_)};
    }

private:
    int orderOf(int part) const { return part < 0 ? 0 : layout_.limbs[part].order; }
    /// Among parts of equal order, later ones are drawn over earlier ones, and the head is drawn last.
    bool isInFront(int part, int other) const {
        const auto rankOf = [this](int each) { return std::pair(orderOf(each), each < 0 ? mostLimbs : each); };
        return rankOf(part) > rankOf(other);
    }

    CutOut outlineOf(int part) const {
        CutOut cutOut;
        cutOut.order = orderOf(part);
        if (part < 0) {
            cutOut.spine = {shape_.toPicture(layout_.pivot)};
            cutOut.radii = {shape_.depth.at(layout_.pivot) * shape_.cellSize.x()};
            return cutOut;
        }
        const FoundLimb& limb = layout_.limbs[part];
        cutOut.kind = runtime::PartKind::Chain;
        cutOut.parent = limb.parent + 1;
        cutOut.role = limb.role;
        cutOut.limb = limb.key;
        cutOut.stiffSpans = stiffSpansOf(part);
        for (int index = 0; index <= limb.line.last(); ++index) {
            cutOut.spine.push_back(shape_.toPicture(limb.line.points[index]));
            cutOut.radii.push_back(limb.line.radii[index] * shape_.cellSize.x());
        }
        return cutOut;
    }

    /// The stretches of a limb that the user has made rigid, and any head at its end.
    std::vector<std::pair<double, double>> stiffSpansOf(int part) const {
        constexpr int fewestCells = 20;
        const FoundLimb& limb = layout_.limbs[part];
        const double length = limb.line.length();
        std::vector<std::pair<double, double>> spans;
        for (const Mask& area : layout_.rigidAreas) {
            std::vector<double> places;
            for (int cell = 0; cell < area.count(); ++cell)
                if (area[cell] != 0 && shape_.mask[cell] != 0 && cells_[cell] == ownerOf(part))
                    places.push_back(places_[cell]);
            if (countOf(places) >= fewestCells)
                spans.emplace_back(quantileOf(places, 0.02), quantileOf(places, 0.98));
        }
        if (limb.role == Role::Neck)
            spans.emplace_back(0.45 * length, length);
        else if (limb.finStart)
            spans.emplace_back(*limb.finStart, length);
        else if (const std::optional<double> bulb = bulbStartOf(limb.line); bulb && limb.role == Role::Spine)
            spans.emplace_back(*bulb, length);
        std::ranges::sort(spans);
        for (auto& [from, to] : spans)
            std::tie(from, to) = std::pair(std::max(from, 0.0) * shape_.cellSize.x(), to * shape_.cellSize.x());
        return spans;
    }

    /// An opening jaw uncovers the inside of the mouth. That is dark red, or in pixel art the picture's darkest colour.
    void paintMouth(Patch& patch, int part, const QRect& bounds) const {
        for (int jaw = 0; jaw < countOf(layout_.limbs); ++jaw) {
            if (layout_.limbs[jaw].role != Role::Jaw || layout_.limbs[jaw].parent != part)
                continue;
            const auto darkness = [](QRgb pixel) { return qAlpha(pixel) == 255 ? qGray(pixel) : 256; };
            const QRgb inside =
                subject_.artPixel > 0 ? std::ranges::min(subject_.pixels.values, {}, darkness) : qRgb(74, 18, 30);
            const double length = layout_.limbs[jaw].line.length();
            for (int at = 0; at < patch.pixels.count(); ++at) {
                const Vec2 pixel = Vec2(bounds.left(), bounds.top()) + patch.pixels.centreOf(at);
                const int cell = cells_.cellAt(shape_.fromPicture(pixel));
                if (owners_.at(pixel) == ownerOf(jaw) && qAlpha(subject_.pixels.at(pixel)) == 255 &&
                    shape_.depth[cell] > 3 && places_[cell] > 0.12 * length && places_[cell] < 0.85 * length) {
                    patch.pixels[at] = inside;
                    if (patch.places.count() > 0)
                        patch.places[at] = placeBeside(layout_.limbs[part].line, pixel);
                }
            }
        }
    }

    float placeBeside(const CentreLine& line, const Vec2& pixel) const {
        return static_cast<float>(line.nearestTo(shape_.fromPicture(pixel)) * shape_.cellSize.x());
    }

    /// Each pixel's hold. A pixel filled in under a neighbour is held (1) behind the root and free (0) far from the
    /// root. In between it is NaN, which the skin ignores.
    std::vector<float> holdsIn(const Patch& patch, int part, const QPoint& corner) const {
        const double rootReach = 0.2 * layout_.limbs[part].line.length() * shape_.cellSize.x();
        return patch.pixels
            .map([&](int at) {
                const int cell =
                    cells_.cellAt(shape_.fromPicture(Vec2(corner.x(), corner.y()) + patch.pixels.centreOf(at)));
                if (patch.pixels[at] == 0 || cells_[cell] == ownerOf(part))
                    return patch.pixels[at] == 0 ? 0 : holds_[cell];
                return patch.places[at] < 0
                           ? 1
                           : (patch.places[at] < rootReach ? std::numeric_limits<float>::quiet_NaN() : 0);
            })
            .values;
    }

    QRect withHiddenArea(QRect bounds, const Grid<float>& hidden) const {
        Box box;
        for (int cell = 0; cell < hidden.count(); ++cell)
            if (hidden[cell] > 0 && shape_.mask[cell] != 0)
                box.include(shape_.toPicture(hidden.centreOf(cell)), shape_.cellSize.x());
        if (!box.empty())
            bounds |= QRectF(box.low.x(), box.low.y(), box.size().x(), box.size().y()).toAlignedRect();
        return bounds.adjusted(-seamOverlap, -seamOverlap, seamOverlap, seamOverlap) &
               QRect(0, 0, owners_.width, owners_.height);
    }

    void paint(CutOut& cutOut, int part, const QRect& ownBounds) const {
        const Grid<float> hidden = HiddenAreas(shape_, layout_, cells_).of(part);
        const QRect bounds = ownBounds.isEmpty() ? QRect(0, 0, 1, 1) : withHiddenArea(ownBounds, hidden);
        std::vector<Cover> covers(layout_.limbs.size() + ownerOf(0), Cover::None);
        for (int other = -1; other < countOf(layout_.limbs); ++other)
            covers[ownerOf(other)] = isInFront(other, part) ? Cover::Beside : Cover::None;
        Patch patch(bounds.width(), bounds.height());
        for (int row = bounds.top(), at = 0; row <= bounds.bottom(); ++row) {
            for (int column = bounds.left(); column <= bounds.right(); ++column, ++at) {
                const int pixel = row * owners_.width + column;
                if (owners_[pixel] == ownerOf(part))
                    patch.pixels[at] = subject_.pixels[pixel];
                else if (covers[owners_[pixel]] != Cover::None && qAlpha(subject_.pixels[pixel]) == 255)
                    patch.covers[at] = isIn(hidden, column, row) ? Cover::Over : Cover::Beside;
            }
        }
        if (part >= 0)
            placeAlong(patch, layout_.limbs[part].line, ownerOf(part), bounds.topLeft());
        fillHidden(patch, subject_.artPixel == 0);
        paintMouth(patch, part, bounds);
        if (layout_.isDrawn && part >= 0 && !layout_.limbs[part].isTrunk)
            cutOut.holds = holdsIn(patch, part, bounds.topLeft());
        cutOut.pixels = imageOf(patch.pixels);
        cutOut.corner = bounds.topLeft();
        cutOut.places = std::move(patch.places.values);
    }

    bool isIn(const Grid<float>& area, int column, int row) const {
        const Vec2 place = shape_.fromPicture({column + 0.5, row + 0.5});
        return area.at(place) > -1 && area.blendedAt(place) > 0;
    }

    /// Sets the distance along the line for the limb's own pixels, and for those that may be filled in around its root.
    void placeAlong(Patch& patch, const CentreLine& line, std::uint8_t owner, const QPoint& corner) const {
        patch.places = {patch.pixels.width, patch.pixels.height, std::numeric_limits<float>::quiet_NaN()};
        const double spacing = std::max((line.points[1] - line.points[0]).norm(), 1e-6);
        std::vector<Vec2> tangents;
        for (int index = 0; index <= line.last(); ++index)
            tangents.push_back(line.tangentAt(index));
        for (int at = 0; at < patch.pixels.count(); ++at) {
            if (patch.pixels[at] == 0 && patch.covers[at] != Cover::Over)
                continue;
            const Vec2 place = shape_.fromPicture(Vec2(corner.x(), corner.y()) + patch.pixels.centreOf(at));
            int cell = cells_.cellAt(place);
            if (cells_[cell] != owner)
                cells_.around(cell, [&](int next, float) { cell = cells_[next] == owner ? next : cell; });
            double along = 0;
            if (cells_[cell] == owner) {
                const int index = std::clamp(static_cast<int>(places_[cell] / spacing), 0, line.last());
                along = places_[cell] + (place - cells_.centreOf(cell)).dot(tangents[index]);
            } else {
                const bool isAtRoot = (place - line.points.front()).norm() < line.radii.front() + 2;
                const int index = isAtRoot ? 0 : line.nearestTo(place);
                along = index * spacing + (place - line.points[index]).dot(tangents[index]);
            }
            patch.places[at] = static_cast<float>(along * shape_.cellSize.x());
        }
    }

    const Subject& subject_;
    const Silhouette& shape_;
    Layout layout_;
    Owners cells_;
    Grid<float> places_;
    Grid<float> holds_; ///< empty unless the layout is drawn
    Owners owners_;
};

} // namespace

Pieces cutUp(const Subject& subject, const Silhouette& shape, const Layout& layout) {
    return Cutter(subject, shape, layout).cut();
}

} // namespace tendril::analysis
