#include "rigging/backdrop/shadow.h"

#include "base/id.h"
#include "rigging/analysis/morphology.h"

#include <map>

namespace tendril::analysis {
namespace {

int colorGapOf(QRgb one, QRgb other) {
    return contrastOf(one | qRgb(0, 0, 0), other | qRgb(0, 0, 0));
}

QRect boxOf(const Mask& mask) {
    QRect box;
    for (int row = 0; row < mask.height; ++row) {
        const auto line = mask.values.begin() + std::ptrdiff_t{row} * mask.width;
        if (const auto first = std::find(line, line + mask.width, 1); first != line + mask.width) {
            const auto end = std::find(std::reverse_iterator(line + mask.width), std::reverse_iterator(line), 1).base();
            box |= QRect(static_cast<int>(first - line), row, static_cast<int>(end - first), 1);
        }
    }
    return box;
}

/// The pixels below the lowest clear row, where all of them are of one dark or see-through colour.
Mask lyingApart(const Grid<QRgb>& pixels, const Mask& ink, const QRect& box) {
    int top = box.bottom();
    while (top > box.top() && std::find(&ink[(top - 1) * ink.width], &ink[top * ink.width], 1) != &ink[top * ink.width])
        --top;
    const Mask apart = ink.map([&](int pixel) { return ink[pixel] != 0 && pixel >= top * ink.width; });
    const QRgb boldest =
        *std::max_element(pixels.values.begin() + std::ptrdiff_t{top} * ink.width, pixels.values.end());
    const auto isOther = [&](int pixel) {
        return apart[pixel] != 0 && qAlpha(pixels[pixel]) > 40 && colorGapOf(pixels[pixel], boldest) > 50;
    };
    const bool isShade = qAlpha(boldest) < 230 || qGray(boldest) < 200;
    return top > box.top() && isShade && 10 * areaOf(ink.map(isOther)) < areaOf(apart) ? apart : Mask();
}

/// The pixels of the commonest dark and see-through colour, where that is painted as a flat area in the lower half.
Mask flatShade(const Grid<QRgb>& pixels, const Mask& ink, const QRect& box) {
    std::map<QRgb, int> areas;
    for (const QRgb pixel : pixels.values)
        if (qAlpha(pixel) > 40 && qAlpha(pixel) < 215 && qGray(pixel) < 110)
            ++areas[pixel];
    const auto commonest = std::ranges::max_element(areas, {}, [](const auto& each) { return each.second; });
    if (commonest == areas.end() || 25 * commonest->second < areaOf(ink))
        return {};
    const Mask shade = ink.map([&](int pixel) { return pixels[pixel] == commonest->first; });
    const auto countIn = [&](const auto& isCounted) { return areaOf(shade.map(isCounted)); };
    const Grid<float> depth = depthOf(shade);
    const bool isOutline = 10 * countIn([&](int pixel) { return depth[pixel] > 1; }) < commonest->second;
    const int above = countIn([&](int pixel) { return shade[pixel] != 0 && pixel < box.center().y() * ink.width; });
    const Mask withItsRim = ink.map([&](int pixel) {
        const bool isFainter =
            qAlpha(pixels[pixel]) < qAlpha(commonest->first) && colorGapOf(pixels[pixel], commonest->first) < 30;
        return shade[pixel] != 0 || (ink[pixel] != 0 && isFainter && pixel >= box.center().y() * ink.width);
    });
    return isOutline || 3 * above > commonest->second ? Mask() : withItsRim;
}

/// The dark and see-through pixels near the bottom of an opaque creature, unless they are only its soft edge.
Mask seenThrough(const Grid<QRgb>& pixels, const Mask& ink, const QRect& box) {
    const int first = (box.bottom() - box.height() / 3) * ink.width;
    const Mask faint = ink.map([&](int pixel) {
        return pixel >= first && ink[pixel] != 0 && qAlpha(pixels[pixel]) < 215 && qGray(pixels[pixel]) < 110;
    });
    if (60 * areaOf(faint) < areaOf(ink))
        return {};
    const Grid<float> gaps = nearestIn(ink.map([&](int pixel) { return qAlpha(pixels[pixel]) >= 215; })).distance;
    // An edge or a glow is as wide round the upper half, where there is no shadow.
    std::vector<float> upperGaps{0};
    for (int pixel = 0; pixel < box.center().y() * ink.width; ++pixel)
        if (gaps[pixel] > 0 && ink[pixel] != 0 && qGray(pixels[pixel]) < 200)
            upperGaps.push_back(gaps[pixel]);
    const bool hasRim = countOf(upperGaps) > box.width();
    const float softEdge =
        std::max(1.5F + static_cast<float>(box.width()) / 200, hasRim ? quantileOf(upperGaps, 0.9) + 0.5F : 0);
    const Mask clear = ink.map([&](int pixel) { return faint[pixel] != 0 && gaps[pixel] > softEdge; });
    const bool isOpaque = 2 * std::ranges::count(gaps.values, 0.0F) > areaOf(ink);
    if (!isOpaque || 3 * areaOf(clear) < areaOf(faint))
        return {};
    // A shadow that is offset from the whole creature, as clip art has, goes on above and belongs to the creature.
    const Mask higher = ink.map([&](int pixel) {
        return pixel < first && ink[pixel] != 0 && gaps[pixel] > softEdge && qGray(pixels[pixel]) < 110;
    });
    if (4 * areaOf(higher) > areaOf(clear))
        return {};
    const QRect near = boxOf(clear).adjusted(-2, -1, 2, 2);
    return ink.map([&](int pixel) { return faint[pixel] != 0 && near.contains(pixel % ink.width, pixel / ink.width); });
}

/// A flat pool of solid black round the feet of pixel art, beyond their own black outline.
Mask pooled(const Grid<QRgb>& pixels, const Mask& ink, const QRect& box, int artPixel) {
    const Mask colored = ink.map([&](int pixel) { return ink[pixel] != 0 && qGray(pixels[pixel]) > 16; });
    if (artPixel == 0 || 2 * areaOf(colored) < areaOf(ink))
        return {};
    const int first = (box.bottom() - box.height() / 4) * ink.width;
    const Grid<float> gaps = nearestIn(colored).distance;
    std::vector<double> higherGaps{1.0 * artPixel};
    for (int pixel = 0; pixel < box.center().y() * ink.width; ++pixel)
        if (ink[pixel] != 0 && colored[pixel] == 0)
            higherGaps.push_back(gaps[pixel]);
    const double outline = 25 * countOf(higherGaps) < areaOf(ink) ? 0 : 1.1 * quantileOf(higherGaps, 0.8);
    const Mask pool = ink.map([&](int pixel) { return pixel >= first && ink[pixel] != 0 && gaps[pixel] > outline; });
    const Regions pieces = regionsOf(pool, Touching::BySides);
    const Mask widest = pool.map(
        [&, largest = pieces.largest()](int pixel) { return pool[pixel] != 0 && pieces.index[pixel] == largest; });
    // Reject a thick outline, which has too little area; a black foot, which is too narrow; and a dark gap between
    // limbs, which does not reach the ground.
    const int width = boxOf(widest).width();
    if (5 * width <= 2 * box.width() || 2 * areaOf(widest) <= 3 * width * artPixel ||
        boxOf(widest).bottom() < box.bottom() - artPixel)
        return {};
    const int top = boxOf(widest).top() * ink.width;
    return pool.map([&](int pixel) { return pool[pixel] != 0 && pixel >= top; });
}

} // namespace

Grid<QRgb> takeShadow(Grid<QRgb>& pixels, int artPixel) {
    const Mask ink = pixels.map([&](int pixel) { return pixels[pixel] != 0; });
    const QRect box = boxOf(ink);
    for (const Mask& found : {lyingApart(pixels, ink, box), flatShade(pixels, ink, box), seenThrough(pixels, ink, box),
                              pooled(pixels, ink, box, artPixel)}) {
        const QRect own = boxOf(found);
        // Solid paint must be flatter and lower than see-through paint to pass for a shadow.
        const bool isSolid =
            areaOf(found.map([&](int pixel) { return found[pixel] != 0 && qAlpha(pixels[pixel]) >= 215; })) > 0;
        if (own.width() < (isSolid ? 2 : 1) * own.height() || 5 * own.width() < box.width() ||
            areaOf(found) > (isSolid ? 0.5 : 0.6) * areaOf(ink) ||
            own.bottom() < box.bottom() - box.height() / (isSolid ? 12 : 5))
            continue;
        Grid<QRgb> shadow =
            pixels.map([&](int pixel) { return found[pixel] != 0 ? std::exchange(pixels[pixel], 0) : 0; });
        // Continue the shadow under the feet, which will be lifted off it.
        for (int row = own.top(); row <= own.bottom(); ++row) {
            QRgb* line = &shadow[row * shadow.width];
            const QRgb color = *std::max_element(line, line + shadow.width);
            const auto isInk = [](QRgb pixel) { return pixel != 0; };
            const QRgb* end =
                std::find_if(std::reverse_iterator(line + shadow.width), std::reverse_iterator(line), isInk).base();
            for (QRgb* pixel = std::find_if(line, line + shadow.width, isInk); pixel < end; ++pixel)
                *pixel = qAlpha(pixels[static_cast<int>(pixel - shadow.values.data())]) == 255 ? color : *pixel;
        }
        return shadow;
    }
    return {};
}

} // namespace tendril::analysis
