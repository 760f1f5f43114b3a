#include "rigging/skin_grid.h"

#include "base/id.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "image/memory.h"
#include "rigging/spine_curve.h"

#include <map>
#include <optional>
#include <span>
#include <utility>

namespace tendril {
namespace {

constexpr int rigidCellsAcross = 6;
constexpr double fewestCellsAlong = 14;
constexpr double mostCellsAlong = 40;
constexpr double mostGridCells = 4000;
/// Pixels up to this far along the spine are on the cut, and are welded to the parent.
constexpr float weldedPlace = 0.5F;
constexpr float beyondAnyPlace = std::numeric_limits<float>::infinity();

/// The ink of one turn of a limb, in and just round one cell.
struct GridTile {
    QPoint cell;
    float low = 0; ///< `low` and `high` bound the pixels' places along the spine
    float high = 0;
    int count = 0;
    double places = 0; ///< `places` and `positions` are sums over `count` pixels
    Vec2 positions = Vec2::Zero();
    Vec2 holds = Vec2::Zero(); ///< x is the sum of the pixels' holds, and y is how many pixels have one
    /// `turnBefore` and `turnAfter` are the nearest places of the limb's other turns in this cell.
    float turnBefore = -beyondAnyPlace;
    float turnAfter = beyondAnyPlace;
    int sheet = 0;
    std::array<int, 4> corners{}; ///< its vertices, row by row

    void absorb(const GridTile& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
        count += other.count;
        places += other.places;
        positions += other.positions;
        holds += other.holds;
    }
};

/// A region of the image, with a stretch of the limb that does not come near itself.
struct GridSheet {
    float low = 0;
    float high = 0;
    float nextTurn = 0; ///< the lowest place of another turn in any of its cells
    QRect area;         ///< in the cut-out's pixels
    QPoint shift;       ///< from the cut-out's pixels to the image's
};

const QRgb* inkRow(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QRect inkBoxOf(const QImage& image) {
    const auto isInk = [](QRgb pixel) { return qAlpha(pixel) > 0; };
    QRect box;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(inkRow(image, y), image.width());
        if (const auto first = std::ranges::find_if(row, isInk); first != row.end())
            box |= QRect(static_cast<int>(first - row.begin()), y,
                         static_cast<int>(std::find_if(row.rbegin(), row.rend(), isInk).base() - first), 1);
    }
    return box;
}

class GridMaker {
public:
    /// A `lean` grid has no clear border and keeps no turns apart, so its image is no larger than the cut-out.
    GridMaker(const CutOut& cutOut, const QRect& ink, bool lean)
        : cutOut_(cutOut), spine_(cutOut), isRigid_(cutOut.places.empty()), lean_(lean), side_(cellSide(ink)),
          apron_(std::clamp(side_ / 4, 1, 4)), box_(lean ? ink : withApron(ink)) {}

    /// Returns nothing if the grid or its image would exceed a project file's limits.
    std::optional<SkinGrid> make() {
        for (int row = 0; row * side_ < box_.height(); ++row)
            for (int column = 0; column * side_ < box_.width(); ++column)
                addTiles({column, row});
        std::ranges::stable_sort(tiles_, {}, &GridTile::low);
        sortIntoSheets();
        const QSize size = packSheets();
        addVertices();
        if (std::max(size.width(), size.height()) > limits::imageSide ||
            qint64{size.width()} * size.height() > limits::imagePixels ||
            countOf(grid_.vertices) > limits::skinVertices)
            return std::nullopt;
        for (const GridTile& tile : tiles_) {
            const auto [topLeft, topRight, bottomLeft, bottomRight] = tile.corners;
            grid_.triangles.insert(grid_.triangles.end(),
                                   {{topLeft, bottomLeft, topRight}, {topRight, bottomLeft, bottomRight}});
        }
        if (!tiles_.empty())
            paintSheets(size);
        return std::move(grid_);
    }

private:
    int cellSide(const QRect& ink) const {
        if (isRigid_)
            return std::max(ink.width(), ink.height()) / rigidCellsAcross + 4;
        const double wanted =
            std::clamp(spine_.meanRadius(), spine_.length() / mostCellsAlong, spine_.length() / fewestCellsAlong);
        return static_cast<int>(std::max({wanted, std::sqrt(ink.width() * ink.height() / mostGridCells) + 1, 2.0}));
    }

    /// Grows an area by the distance that texture filtering reads beyond the ink.
    QRect withApron(const QRect& area) const { return area.adjusted(-apron_, -apron_, apron_, apron_); }
    QRect areaOf(const QPoint& cell) const { return QRect(box_.topLeft() + cell * side_, QSize(side_, side_)) & box_; }

    /// Calls `visit` with the column, row, colour and place of each pixel of ink in an area.
    template <typename Visitor>
    void forEachInk(const QRect& area, const Visitor& visit) const {
        const QRect within = area & cutOut_.pixels.rect();
        for (int y = within.top(); y <= within.bottom(); ++y) {
            const QRgb* row = inkRow(cutOut_.pixels, y);
            const std::size_t first = static_cast<std::size_t>(y) * cutOut_.pixels.width();
            for (int x = within.left(); x <= within.right(); ++x)
                if (qAlpha(row[x]) > 0)
                    if (const float place = isRigid_ ? 0 : cutOut_.places[first + x]; std::isfinite(place))
                        visit(x, y, row[x], place);
        }
    }

    /// Whether ink from `next` on belongs to the same turn as ink that ends at `end`.
    bool runsOn(float end, float next) const {
        return lean_ || next - end < std::max(1.5 * side_, 2.5 * spine_.radiusAt((end + next) / 2));
    }

    void addTiles(const QPoint& cell) {
        std::vector<GridTile> found;
        const auto slack = static_cast<float>(side_);
        forEachInk(withApron(areaOf(cell)), [&](int x, int y, QRgb, float place) {
            GridTile pixel{cell, place, place, 1, place, {x + 0.5, y + 0.5}};
            if (const std::size_t at = static_cast<std::size_t>(y) * cutOut_.pixels.width() + x;
                !cutOut_.holds.empty() && std::isfinite(cutOut_.holds[at]))
                pixel.holds = {cutOut_.holds[at], 1};
            const auto near = std::ranges::find_if(
                found, [&](const GridTile& tile) { return place > tile.low - slack && place < tile.high + slack; });
            near == found.end() ? found.push_back(pixel) : near->absorb(pixel);
        });
        std::ranges::sort(found, {}, &GridTile::low);
        for (int index = 0; index < countOf(found); ++index) {
            GridTile& tile = found[index];
            if (index > 0 && runsOn(tiles_.back().high, tile.low)) {
                tiles_.back().absorb(tile);
                continue;
            }
            if (index > 0) {
                tile.turnBefore = tiles_.back().high;
                tiles_.back().turnAfter = tile.low;
            }
            tiles_.push_back(tile);
        }
    }

    void sortIntoSheets() {
        for (GridTile& tile : tiles_) {
            if (sheets_.empty() || tile.turnBefore >= sheets_.back().low || tile.high >= sheets_.back().nextTurn ||
                tile.turnAfter <= sheets_.back().high)
                sheets_.push_back({tile.low, tile.high, tile.turnAfter});
            GridSheet& sheet = sheets_.back();
            sheet.high = std::max(sheet.high, tile.high);
            sheet.nextTurn = std::min(sheet.nextTurn, tile.turnAfter);
            sheet.area |= areaOf(tile.cell);
            tile.sheet = countOf(sheets_) - 1;
        }
        for (GridSheet& sheet : sheets_)
            sheet.area = sheets_.size() > 1 ? withApron(sheet.area) : sheet.area;
    }

    /// Packs the sheets in rows. Returns the size of the image.
    QSize packSheets() {
        const int widest = withApron(box_).width();
        QRect all;
        QPoint next;
        for (GridSheet& sheet : sheets_) {
            if (next.x() + sheet.area.width() > widest)
                next = {0, all.height()};
            sheet.shift = next - sheet.area.topLeft();
            all |= QRect(next, sheet.area.size());
            next.rx() += sheet.area.width();
        }
        return all.size();
    }

    void paintSheets(const QSize& size) {
        grid_.image = allocated(QImage(size, QImage::Format_ARGB32));
        grid_.image.fill(0);
        auto* texels = reinterpret_cast<QRgb*>(grid_.image.bits());
        for (const GridSheet& sheet : sheets_)
            forEachInk(sheet.area, [&](int x, int y, QRgb color, float place) {
                if (place >= sheet.low && place <= sheet.high)
                    texels[qsizetype{y + sheet.shift.y()} * size.width() + x + sheet.shift.x()] = color;
            });
    }

    struct TileCorner {
        GridTile* tile;
        int corner;
    };

    void addVertices() {
        std::map<std::pair<int, int>, std::vector<TileCorner>> nodes;
        for (GridTile& tile : tiles_)
            for (int corner = 0; corner < 4; ++corner)
                nodes[{tile.cell.y() + corner / 2, tile.cell.x() + corner % 2}].push_back({&tile, corner});
        for (const auto& [node, corners] : nodes) {
            const Vec2 position(box_.left() + std::min(node.second * side_, box_.width()),
                                box_.top() + std::min(node.first * side_, box_.height()));
            for (auto first = corners.begin(), next = first; first != corners.end(); first = next) {
                for (float end = first->tile->high; next != corners.end() && runsOn(end, next->tile->low); ++next)
                    end = std::max(end, next->tile->high);
                addVertex(position, {first, next});
            }
        }
    }

    /// For the tiles of one turn that meet at a point: one vertex for each sheet, which all move alike.
    void addVertex(const Vec2& position, std::span<const TileCorner> corners) {
        double places = 0;
        double count = 0;
        Vec2 holds = Vec2::Zero();
        for (const auto& [tile, corner] : corners) {
            holds += tile->holds;
            const Vec2 tangent = spine_.tangentAt(tile->places / tile->count, side_);
            places += tile->places + tangent.dot(position * tile->count - tile->positions);
            count += tile->count;
        }
        const double place = std::clamp(places / count, 0.0, spine_.length());
        double hold = isRigid_ ? 0 : (corners.front().tile->low <= weldedPlace ? 1 : holdAt(place));
        if (holds.y() > 0) // a weld is only the edge of its tiles, so a mean of 0.85 counts as fully held
            hold = smoothStep(holds.x() / holds.y() / 0.85);
        for (int sheet = -1; const auto& [tile, corner] : corners) {
            if (std::exchange(sheet, tile->sheet) != tile->sheet)
                grid_.vertices.push_back({position + Vec2(cutOut_.corner.x(), cutOut_.corner.y()),
                                          position + Vec2(sheets_[sheet].shift.x(), sheets_[sheet].shift.y()),
                                          stiffened(place), rounded(hold, 3)});
            tile->corners[corner] = countOf(grid_.vertices) - 1;
        }
    }

    /// Remaps a place so that a whole stiff span follows the bone at its start. Later places spread over the remainder,
    /// unless that is so short that it would be flicked about by the chain's tip.
    double stiffened(double place) const {
        double moved = place;
        for (const auto& [from, to] : cutOut_.stiffSpans) {
            const double remainder = spine_.length() - to;
            if (place > from)
                moved = std::min(moved, place <= to || 4 * remainder < to - from
                                            ? from
                                            : std::lerp(from, spine_.length(), (place - to) / remainder));
        }
        return std::min(moved, spine_.length());
    }

    double holdAt(double place) const {
        const double fade = std::max(std::min(2 * spine_.radiusAt(0), spine_.length() / 3), 2.0 * side_);
        return 1 - smoothStep((place - side_ / 2.0) / fade);
    }

    const CutOut& cutOut_;
    SpineCurve spine_;
    bool isRigid_;
    bool lean_;
    int side_; ///< of a cell, in pixels
    int apron_;
    QRect box_;                   ///< what the cells cover, in the cut-out's own pixels
    std::vector<GridTile> tiles_; ///< from root to tip, so that a tip is drawn over its root
    std::vector<GridSheet> sheets_;
    SkinGrid grid_;
};

} // namespace

SkinGrid gridOver(const CutOut& cutOut) {
    const QRect ink = inkBoxOf(cutOut.pixels);
    if (ink.isEmpty())
        return {};
    if (std::optional<SkinGrid> grid = GridMaker(cutOut, ink, false).make())
        return std::move(*grid);
    return GridMaker(cutOut, ink, true).make().value_or(SkinGrid());
}

} // namespace tendril
