#include "render/raster/rasteriser.h"

#include "render/raster/filler.h"

#include <QtConcurrentMap>

#include <atomic>
#include <bit>

namespace tendril {
namespace {

constexpr int bandRows = 64; // few enough to stay in a core's cache

/// The first pixel whose centre is at or past `coordinate`, within 0 to `limit`.
int pixelFrom(float coordinate, int limit) {
    const float inside = coordinate > 0.5F ? std::min(coordinate - 0.5F, static_cast<float>(limit)) : 0;
    const int whole = static_cast<int>(inside);
    return static_cast<float>(whole) < inside ? whole + 1 : whole;
}

raster::TriangleSide sideBetween(const Vec2f& from, const Vec2f& to) {
    return {from.x(), from.y(), to.y() > from.y() ? (to.x() - from.x()) / (to.y() - from.y()) : 0};
}

/// Finds how values change across one triangle.
class PlaneFitter {
public:
    PlaneFitter(const Vec2f& toB, const Vec2f& toC, float area) : toB_(toB / area), toC_(toC / area) {}

    raster::Plane through(float a, float b, float c) const {
        return {a, (b - a) * toC_.y() - (c - a) * toB_.y(), (c - a) * toB_.x() - (b - a) * toC_.x()};
    }

private:
    Vec2f toB_;
    Vec2f toC_;
};

/// How often, in 256ths, the texture must be halved for a texel to be the size of a pixel.
int halvingsFor(const QSize& size, const raster::Plane& u, const raster::Plane& v) {
    const float squaredTexels = std::max((Vec2f(u.perX, u.perY) * static_cast<float>(size.width())).squaredNorm(),
                                         (Vec2f(v.perX, v.perY) * static_cast<float>(size.height())).squaredNorm());
    // A float's bits are its logarithm, made linear between powers of two: so every machine draws the same bytes.
    return squaredTexels > 1 ? (std::bit_cast<std::int32_t>(squaredTexels) - std::bit_cast<std::int32_t>(1.0F)) >> 16
                             : 0;
}

/// Picks the level whose texels are nearest in size to a pixel, so that small pictures do not shimmer. Midway between
/// two levels it blends them, so that the change does not show.
void setPicture(raster::Triangle& triangle, const Fill& fill, const std::vector<raster::Level>& levels) {
    const int halvings = std::clamp(fill.nearest ? 0 : halvingsFor(fill.texture->size, triangle.u, triangle.v),
                                    fill.texture->finestLevel * 256, static_cast<int>(levels.size() - 1) * 256);
    const int share = 2 * (halvings % 256 - 96);
    triangle.fine = &levels[halvings / 256 + (share >= 256 ? 1 : 0)];
    triangle.coarse = share > 0 && share < 256 ? triangle.fine + 1 : nullptr;
    triangle.coarseShare = share;
    triangle.repeatsInX = fill.repeatsInX;
    triangle.repeatsInY = fill.repeatsInY;
    triangle.nearest = fill.nearest;
}

/// False where the corners, which run from top to bottom, enclose nothing.
bool setCorners(raster::Triangle& triangle, const Corner& a, const Corner& b, const Corner& c) {
    const Vec2f toB = b.position - a.position;
    const Vec2f toC = c.position - a.position;
    const float area = cross(toB, toC);
    if (!(std::abs(area) > 1e-9F))
        return false;
    triangle.whole = sideBetween(a.position, c.position);
    triangle.upper = sideBetween(a.position, b.position);
    triangle.lower = sideBetween(b.position, c.position);
    const PlaneFitter fitter(toB, toC, area);
    for (int channel = 0; channel < 4; ++channel)
        triangle.color[channel] = fitter.through(a.color[channel], b.color[channel], c.color[channel]);
    triangle.isFlat = (a.color == b.color).all() && (a.color == c.color).all();
    triangle.isWhite = triangle.isFlat && (a.color == 255).all();
    triangle.u = fitter.through(a.uv.x(), b.uv.x(), c.uv.x());
    triangle.v = fitter.through(a.uv.y(), b.uv.y(), c.uv.y());
    return true;
}

void fillInLanes(const raster::Triangle& triangle, [[maybe_unused]] int lanes) {
#ifdef TENDRIL_AVX2
    if (lanes == 8)
        return raster::fillInEights(triangle);
#endif
#ifdef __GNUC__
    if (lanes >= 4)
        return raster::Filler<runtime::Floats4>(triangle).fill();
#endif
    raster::Filler<float>(triangle).fill();
}

} // namespace

Rasteriser::Rasteriser(QImage& target)
    : pixels_(reinterpret_cast<std::uint32_t*>(target.bits())), size_(target.size()),
      stride_(static_cast<int>(target.bytesPerLine() / 4)) {
    for (int row = 0; row < size_.height(); row += bandRows)
        bands_.push_back({row, std::min(row + bandRows, size_.height()), {}});
}

int Rasteriser::add(const Corner& corner) {
    corners_.push_back(corner);
    rows_.push_back(pixelFrom(corner.position.y(), size_.height()));
    return cornerCount() - 1;
}

int Rasteriser::add(const Fill& fill) {
    std::vector<raster::Level>& levels = fills_.emplace_back(Paint{fill, {}}).levels;
    if (fill.texture)
        for (const QImage& image : *fill.texture->levels)
            levels.push_back({reinterpret_cast<const std::uint32_t*>(image.constBits()), image.width(), image.height(),
                              static_cast<int>(image.bytesPerLine() / 4), static_cast<float>(image.width() * 256),
                              static_cast<float>(image.height() * 256),
                              !fill.repeatsInX && !fill.repeatsInY && image.width() > 1 && image.height() > 1});
    return static_cast<int>(fills_.size()) - 1;
}

void Rasteriser::addTriangle(int a, int b, int c, int fill) {
    if (rows_[a] == rows_[b] && rows_[a] == rows_[c])
        return;
    const auto order = [this](int& upper, int& lower) {
        if (corners_[lower].position.y() < corners_[upper].position.y())
            std::swap(upper, lower);
    };
    order(a, b);
    order(b, c);
    order(a, b);
    const auto [left, right] =
        std::minmax({corners_[a].position.x(), corners_[b].position.x(), corners_[c].position.x()});
    if (right < 0 || left > static_cast<float>(size_.width()))
        return;
    for (int band = rows_[a] / bandRows; band * bandRows < rows_[c]; ++band)
        bands_[band].faces.push_back({{a, b, c}, fill});
}

void Rasteriser::draw(const Band& band, int lanes) const {
    raster::Triangle triangle{pixels_, size_.width(), stride_};
    for (const auto& [corners, fill] : band.faces) {
        const auto [a, b, c] = corners;
        triangle.firstRow = std::max(rows_[a], band.firstRow);
        triangle.endRow = std::min(rows_[c], band.endRow);
        if (!setCorners(triangle, corners_[a], corners_[b], corners_[c]))
            continue;
        triangle.fine = nullptr;
        triangle.flash = fills_[fill].fill.flash;
        if (const Paint& paint = fills_[fill]; paint.fill.texture)
            setPicture(triangle, paint.fill, paint.levels);
        fillInLanes(triangle, lanes);
    }
}

void Rasteriser::draw(int threads, int lanes) {
    // The fullest bands go first, so that the threads finish together.
    std::vector<Band*> waiting;
    for (Band& band : bands_)
        if (!band.faces.empty())
            waiting.push_back(&band);
    std::ranges::sort(waiting, std::greater(), [](const Band* band) { return band->faces.size(); });
    std::atomic<std::size_t> next = 0;
    const auto work = [&](int /*thread*/) {
        for (std::size_t index = next++; index < waiting.size(); index = next++)
            draw(*waiting[index], lanes);
    };
    std::vector<int> workers(std::min<std::size_t>(threads, waiting.size()));
    workers.size() > 1 ? QtConcurrent::blockingMap(workers, work) : work(0);
    for (Band* band : waiting)
        band->faces.clear();
    corners_.clear();
    rows_.clear();
    fills_.clear();
}

} // namespace tendril
