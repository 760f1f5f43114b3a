#pragma once

#include "render/raster/pixel_lanes.h"
#include "render/raster/triangle.h"

namespace tendril::raster {

/// Fills a triangle, as many pixels at a time as a `Real` has lanes. What is left over of each row is put aside, and
/// filled together with that of other rows: so slivers, which most triangles are, waste few lanes.
template <typename Real>
class Filler {
public:
    explicit Filler(const Triangle& triangle) : triangle_(triangle) {
        if (triangle.isFlat)
            flatColor_ = gradientAt(Real{}, Real{});
    }

    void fill() {
        for (int row = triangle_.firstRow; row < triangle_.endRow; row += lanes) {
            const Real y = Lanes::real(row + Lanes::indices()) + 0.5F;
            const Words one = columnAt(crossing(triangle_.whole, y));
            const Words other =
                columnAt(y < triangle_.lower.y ? crossing(triangle_.upper, y) : crossing(triangle_.lower, y));
            const auto firsts = std::bit_cast<Column>(runtime::smaller(one, other));
            const auto ends = std::bit_cast<Column>(runtime::larger(one, other));
            for (int lane = 0; lane < lanes && row + lane < triangle_.endRow; ++lane)
                addRow(row + lane, firsts[lane], ends[lane]);
            if (leftOver_ > capacity - lanes * (lanes + 1))
                fillLeftOver();
        }
        fillLeftOver();
    }

private:
    using Lanes = PixelLanes<Real>;
    using Words = typename Lanes::Words;
    using Colors = typename Lanes::Colors;
    using Pairs = typename Lanes::Pairs;
    using Places = typename Lanes::Places;
    static constexpr int lanes = Lanes::count;
    static constexpr int capacity = 256;
    using Column = std::array<std::int32_t, lanes>;

    static Real crossing(const TriangleSide& side, Real y) { return side.x + (y - side.y) * side.slope; }
    static Real valueAt(const Plane& plane, Real x, Real y) { return plane.atTop + plane.perY * y + plane.perX * x; }
    static Real within(Real value, float most) { return runtime::atMost(runtime::atLeast(value, 0), most); }

    /// The first column whose centre is at or past `x`.
    Words columnAt(Real x) const {
        const Real inside = within(x - 0.5F, static_cast<float>(triangle_.width));
        const Words whole = Lanes::whole(inside);
        return Lanes::real(whole) < inside ? whole + 1 : whole;
    }

    void addRow(int row, int first, int end) {
        const int whole = (end - first) / lanes * lanes;
        if (whole > 0)
            fillSpan(row, first, first + whole);
        storeTo(&columns_[leftOver_], first + whole + Lanes::indices());
        storeTo(&rows_[leftOver_], row + Words{});
        leftOver_ += end - first - whole;
    }

    [[gnu::noinline]] void fillSpan(int row, int first, int end) const {
        std::uint32_t* pixels = triangle_.pixels + std::ptrdiff_t{row} * triangle_.stride;
        for (Colors colors; first < end; first += lanes)
            if (shade(first + Lanes::indices(), row + Words{}, colors))
                storeTo(pixels + first, Lanes::areOpaque(colors)
                                            ? Lanes::narrow(colors)
                                            : Lanes::over(colors, loadFrom<Words>(pixels + first)));
    }

    void fillLeftOver() {
        if (leftOver_ == 0)
            return;
        // Spare lanes repeat the last pixel.
        storeTo(&columns_[leftOver_], columns_[leftOver_ - 1] + Words{});
        storeTo(&rows_[leftOver_], rows_[leftOver_ - 1] + Words{});
        std::uint32_t* pixels = triangle_.pixels + std::ptrdiff_t{triangle_.firstRow} * triangle_.stride;
        for (int next = 0; next < leftOver_; next += lanes) {
            const auto columns = loadFrom<Words>(&columns_[next]);
            const auto rows = loadFrom<Words>(&rows_[next]);
            if (Colors colors; shade(columns, rows, colors)) {
                const Places at((rows - triangle_.firstRow) * triangle_.stride + columns);
                Lanes::scatter(pixels, at,
                               Lanes::areOpaque(colors) ? Lanes::narrow(colors)
                                                        : Lanes::over(colors, Lanes::gather(pixels, at)));
            }
        }
        leftOver_ = 0;
    }

    /// False where all of those pixels are clear, as much of most pictures is.
    [[gnu::always_inline]] bool shade(Words columns, Words rows, Colors& colors) const {
        if (!paint(columns, rows, colors))
            return false;
        if (triangle_.flash != 0)
            colors = flashed(colors);
        return true;
    }

    Colors flashed(const Colors& colors) const {
        const auto strength = static_cast<std::int32_t>(triangle_.flash >> 24U);
        const Words alpha = Lanes::alphaOf(colors) | Lanes::alphaOf(colors) << 16;
        const Colors opaque = Lanes::widen(static_cast<std::int32_t>(triangle_.flash | 0xff000000U) + Words{});
        return Lanes::mix(colors, Lanes::multiply(opaque, {alpha, alpha}), strength + strength / 128 + Words{});
    }

    [[gnu::always_inline]] bool paint(Words columns, Words rows, Colors& colors) const {
        const Real x = Lanes::real(columns) + (0.5F - triangle_.whole.x);
        const Real y = Lanes::real(rows) + (0.5F - triangle_.whole.y);
        if (!triangle_.fine) {
            colors = triangle_.isFlat ? flatColor_ : gradientAt(x, y);
            return true;
        }
        const Real u = wrapped(valueAt(triangle_.u, x, y), triangle_.repeatsInX);
        const Real v = wrapped(valueAt(triangle_.v, x, y), triangle_.repeatsInY);
        colors = triangle_.nearest ? nearestTexels(u, v) : smoothTexels(*triangle_.fine, u, v);
        if (triangle_.coarse)
            colors = Lanes::mix(colors, smoothTexels(*triangle_.coarse, u, v), triangle_.coarseShare + Words{});
        if (Lanes::areAllZero(colors.greenAlpha))
            return false;
        if (!triangle_.isWhite)
            colors = Lanes::multiply(colors, triangle_.isFlat ? flatColor_ : gradientAt(x, y));
        return true;
    }

    [[gnu::always_inline]] Colors gradientAt(Real x, Real y) const {
        const Real alpha = within(valueAt(triangle_.color[3], x, y), 255);
        const auto channel = [&](int index) {
            return Lanes::whole(runtime::smaller(runtime::atLeast(valueAt(triangle_.color[index], x, y), 0), alpha) +
                                0.5F);
        };
        return {channel(0) | channel(1) << 16, channel(2) | Lanes::whole(alpha + 0.5F) << 16};
    }

    static Real wrapped(Real coordinate, bool repeats) {
        return repeats ? coordinate - runtime::nearestWhole(coordinate - 0.5F) : coordinate;
    }

    Colors nearestTexels(Real u, Real v) const {
        const Level& level = *triangle_.fine;
        const auto texelAt = [](Real coordinate, float length) {
            return Lanes::whole(within(coordinate * length, length - 1)) >> 8;
        };
        const Places at(texelAt(v, level.lengthY) * level.stride + texelAt(u, level.lengthX));
        return Lanes::widen(Lanes::gather(level.texels, at));
    }

    /// In 256ths of a texel from the first texel's centre. Rounded, so that a picture at its own size is drawn exactly.
    static Words placeOf(Real coordinate, float length, bool repeats) {
        const Real place = coordinate * length - 127.5F;
        return Lanes::whole(repeats ? within(place < 0 ? place + length : place, length - 1)
                                    : within(place, length - 256));
    }

    [[gnu::always_inline]] static Colors mixed(const Pairs& upper, const Pairs& lower, Words shareX, Words shareY) {
        if (Lanes::areAllZero(upper.left | upper.right | lower.left | lower.right))
            return {Words{}, Words{}};
        return Lanes::mix(Lanes::mix(Lanes::widen(upper.left), Lanes::widen(upper.right), shareX),
                          Lanes::mix(Lanes::widen(lower.left), Lanes::widen(lower.right), shareX), shareY);
    }

    [[gnu::always_inline]] Colors smoothTexels(const Level& level, Real u, Real v) const {
        if (!level.isPlain)
            return wrappedTexels(level, u, v);
        const Words x = placeOf(u, level.lengthX, false);
        const Words y = placeOf(v, level.lengthY, false);
        const Words left = runtime::smaller(x >> 8, level.width - 2 + Words{});
        const Words top = runtime::smaller(y >> 8, level.height - 2 + Words{});
        const Places at(top * level.stride + left);
        return mixed(Lanes::gatherPairs(level.texels, at), Lanes::gatherPairs(level.texels + level.stride, at),
                     x - (left << 8), y - (top << 8));
    }

    /// Like smoothTexels(), for a level that repeats or is one texel across: the texel after the last is the first.
    [[gnu::always_inline]] Colors wrappedTexels(const Level& level, Real u, Real v) const {
        const Words x = placeOf(u, level.lengthX, triangle_.repeatsInX);
        const Words y = placeOf(v, level.lengthY, triangle_.repeatsInY);
        const auto after = [](Words texel, int size) { return texel + 1 == size ? Words{} : texel + 1; };
        const Words right = after(x >> 8, level.width);
        const auto pairsIn = [&](Words row) {
            const Words start = row * level.stride;
            const Places left(start + (x >> 8));
            return Lanes::areAllZero(right == 0)
                       ? Lanes::gatherPairs(level.texels, left)
                       : Pairs{Lanes::gather(level.texels, left), Lanes::gather(level.texels, Places(start + right))};
        };
        return mixed(pairsIn(y >> 8), pairsIn(after(y >> 8, level.height)), x & 255, y & 255);
    }

    const Triangle& triangle_;
    Colors flatColor_{Words{}, Words{}};
    int leftOver_ = 0;
    std::array<std::int32_t, capacity> columns_;
    std::array<std::int32_t, capacity> rows_;
};

} // namespace tendril::raster
