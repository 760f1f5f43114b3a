#include "rigging/backdrop/backdrop.h"

#include "base/id.h"
#include "image/art_pixel.h"
#include "image/memory.h"
#include "rigging/analysis/holes.h"
#include "rigging/backdrop/backdrop_color.h"
#include "rigging/backdrop/backdrop_pattern.h"
#include "rigging/backdrop/line_drawing.h"

#include <unordered_set>

namespace tendril::analysis {
namespace {

bool hasFewHardColors(const Grid<QRgb>& pixels) {
    constexpr std::size_t mostColors = 96;
    std::unordered_set<QRgb> colors;
    for (int pixel = 0; pixel < pixels.count(); ++pixel) {
        const QRgb color = pixels[pixel];
        if (qAlpha(color) == 0 || (pixel > 0 && color == pixels[pixel - 1]))
            continue;
        colors.insert(color);
        // A shadow or a ghost has a level or two of opacity; a soft edge has many.
        if (colors.size() > mostColors ||
            std::ranges::count_if(colors, [](QRgb each) { return qAlpha(each) < 255; }) > 8)
            return false;
    }
    return true;
}

/// Whether nearly all of the outline is fully opaque. A soft shadow or a glow round a sprite then does not matter.
bool hasHardOutline(const Grid<QRgb>& pixels) {
    int outline = 0;
    int opaque = 0;
    for (int pixel = 0; pixel < pixels.count(); ++pixel) {
        bool isOutermost = false;
        pixels.around(pixel, [&](int next, float distance) {
            isOutermost = isOutermost || (distance == 1 && qAlpha(pixels[next]) < 128);
        });
        outline += isOutermost && qAlpha(pixels[pixel]) >= 128 ? 1 : 0;
        opaque += isOutermost && qAlpha(pixels[pixel]) == 255 ? 1 : 0;
    }
    constexpr double leastOpaque = 0.87; // a crisply anti-aliased outline reaches about 0.75
    return opaque > leastOpaque * outline;
}

/// Pixel art is small, or changes colour only on the lines of a coarser grid.
void findArtPixel(Subject& subject) {
    constexpr int largestUnscaled = 256;
    const Grid<QRgb>& pixels = subject.pixels;
    // A tiny sprite may have a colour for nearly every pixel, but its outline is still hard.
    constexpr int largestTiny = 96;
    const bool isTinyAndHard = std::max(pixels.width, pixels.height) <= largestTiny && hasHardOutline(pixels);
    if (!isTinyAndHard && !hasFewHardColors(pixels))
        return;
    const ArtPixel found = artPixelOf(pixels.values, pixels.width);
    subject.artCorner = found.corner;
    if (found.side > 1 || std::max(pixels.width, pixels.height) <= largestUnscaled)
        subject.artPixel = found.side;
}

/// The pixels of the backdrop's colour, except markings on the subject such as the whites of its eyes. Markings are
/// looked for only on a white, grey or black backdrop, since art is full of those colours. On any other backdrop every
/// such pixel is a gap, and so is an area that shows the backdrop's pattern.
Mask outsideOfPainting(const Mask& ink, Silhouette shape, const Grid<QRgb>& pixels, const Grid<QRgb>& plain,
                       QRgb behind) {
    constexpr int mostNeutral = 40; // the spread of a colour's channels
    const auto [least, most] = std::minmax({qRed(behind), qGreen(behind), qBlue(behind)});
    if (most - least > mostNeutral)
        return inverseOf(ink);
    fillMarkings(shape.mask);
    const Grid<float> room = nearestIn(ink).distance;
    const auto isPattern = [&](int pixel) { return room[pixel] > 2 && contrastOf(pixels[pixel], plain[pixel]) > 20; };
    const Regions blanks = regionsOf(inverseOf(ink), Touching::BySides);
    Mask outside(ink.width, ink.height);
    for (const std::vector<int>& blank : blanks.cells) {
        const auto isInShape = [&](int pixel) { return shape.holds(shape.fromPicture(ink.centreOf(pixel))); };
        if (2 * std::ranges::count_if(blank, isInShape) <= countOf(blank) ||
            8 * std::ranges::count_if(blank, isPattern) > countOf(blank))
            for (const int pixel : blank)
                outside[pixel] = 1;
    }
    return outside;
}

/// The colour that gives `seen` when drawn over `behind` at `opacity`. The opacity is raised if no colour could.
QRgb unmixed(QRgb seen, QRgb behind, double opacity) {
    const std::array<int (*)(QRgb), 3> channels{qRed, qGreen, qBlue};
    for (const auto channel : channels) {
        const double change = channel(seen) - channel(behind);
        if (change != 0)
            opacity = std::max(opacity, change / ((change > 0 ? 255 : 0) - channel(behind)));
    }
    const auto own = [&](int (*channel)(QRgb)) {
        return std::clamp(qRound(channel(behind) + (channel(seen) - channel(behind)) / opacity), 0, 255);
    };
    return opacity < 0.02 ? 0 : qRgba(own(qRed), own(qGreen), own(qBlue), qRound(255 * opacity));
}

/// Clears the outside. A pixel at the edge is taken to be a mix of the backdrop and the strongest colour near it.
void clearOutside(Grid<QRgb>& pixels, const Mask& outside, const Grid<QRgb>& behind, const Grid<int>& contrasts,
                  bool hasSoftEdges) {
    constexpr float softWidth = 2;
    const Grid<float> depth = nearestIn(outside).distance;
    for (int pixel = 0; pixel < pixels.count(); ++pixel) {
        if (outside[pixel] != 0) {
            pixels[pixel] = 0;
        } else if (hasSoftEdges && depth[pixel] <= softWidth) {
            int strongest = 1;
            pixels.inDisc(pixels.centreOf(pixel), softWidth + 1.5 - depth[pixel],
                          [&](int near) { strongest = std::max(strongest, contrasts[near]); });
            pixels[pixel] = unmixed(pixels[pixel], behind[pixel], 1.0 * contrasts[pixel] / strongest);
        }
    }
}

/// Clears grain, dust and JPEG ripples: specks, and marks that are faint throughout.
void dropSpecks(Mask& ink, const Grid<int>& contrasts, int faint) {
    const int fewest = std::min(ink.count() / 40'000, 12);
    const int bold = std::min(2 * faint, std::ranges::max(contrasts.values));
    for (const std::vector<int>& mark : regionsOf(ink, Touching::ByCorners).cells)
        if (countOf(mark) <= fewest || std::ranges::none_of(mark, [&](int pixel) { return contrasts[pixel] >= bold; }))
            for (const int pixel : mark)
                ink[pixel] = 0;
}

/// Clears the JPEG ripples that cling to a bold edge, which are far fainter than the edge.
void dropRipples(Mask& ink, const Grid<int>& contrasts, int faint) {
    for (int pixel = 0; pixel < ink.count(); ++pixel) {
        if (ink[pixel] == 0 || contrasts[pixel] > 4 * faint)
            continue;
        int strongest = 0;
        int blanks = 0;
        ink.inDisc(ink.centreOf(pixel), 3, [&](int near) {
            strongest = std::max(strongest, contrasts[near]);
            blanks += contrasts[near] <= faint ? 1 : 0;
        });
        if (blanks > 3 && strongest > 5 * contrasts[pixel])
            ink[pixel] = 0;
    }
}

/// Returns false if nothing is left. `plain` is the picture without any pattern in its backdrop.
bool removeBackdrop(Subject& subject, const Grid<QRgb>& plain, const BackdropColor& color) {
    Grid<QRgb>& pixels = subject.pixels;
    const Grid<QRgb> behind = color.painted(pixels.width, pixels.height);
    const Grid<int> contrasts = pixels.map([&](int pixel) { return contrastOf(plain[pixel], behind[pixel]); });
    const int faint = 9 + 2 * color.grain;
    Mask ink = pixels.map([&](int pixel) { return contrasts[pixel] > faint; });
    if (subject.artPixel == 0) {
        dropRipples(ink, contrasts, faint);
        dropSpecks(ink, contrasts, faint);
    }
    if (areaOf(ink) == 0)
        return false;
    const Silhouette shape = paintedSilhouetteOf(ink.map([&](int pixel) { return ink[pixel] != 0 ? ~QRgb() : 0; }));
    const std::optional<Mask> aroundDrawing = outsideOfDrawing(ink, shape);
    subject.backdrop = aroundDrawing ? Backdrop::Paper : Backdrop::Plain;
    clearOutside(pixels, aroundDrawing ? *aroundDrawing : outsideOfPainting(ink, shape, pixels, plain, behind[0]),
                 behind, contrasts, subject.artPixel == 0);
    return std::ranges::max(pixels.values) > 0;
}

} // namespace

Subject wholeSubjectOf(const QImage& picture) {
    Subject subject{gridOf(allocated(picture.convertToFormat(QImage::Format_ARGB32)))};
    std::ranges::replace_if(subject.pixels.values, [](QRgb pixel) { return qAlpha(pixel) == 0; }, 0);
    findArtPixel(subject);
    return subject;
}

Result<Subject> subjectOf(const QImage& picture) {
    Subject subject = wholeSubjectOf(picture);
    const std::vector<QRgb>& pixels = subject.pixels.values;
    const QRgb mostOpaque = std::ranges::max(pixels);
    if (mostOpaque == 0)
        return failure(say("the picture is empty: all of it is clear"));
    const auto isClear = [&](QRgb pixel) { return qAlpha(pixel) < qAlpha(mostOpaque) / 2; };
    if (std::ranges::count_if(pixels, isClear) > countOf(pixels) / 100)
        return subject;
    // Try without a border first. If little is then left, the colour inside the border was the subject, not a backdrop.
    Subject unframed = subject;
    paintOverBorder(unframed.pixels);
    if (unframed.pixels.values != pixels) {
        const Grid<QRgb> plain = withoutPattern(unframed.pixels);
        const auto isLeft = [](QRgb pixel) { return pixel != 0; };
        if (const std::optional<BackdropColor> color = backdropColorOf(plain);
            color && removeBackdrop(unframed, plain, *color) &&
            std::ranges::count_if(unframed.pixels.values, isLeft) > countOf(pixels) / 20)
            return unframed;
    }
    const Grid<QRgb> plain = withoutPattern(subject.pixels);
    const std::optional<BackdropColor> color = backdropColorOf(plain);
    subject.backdrop = Backdrop::Busy;
    if (color && !removeBackdrop(subject, plain, *color))
        return failure(say("the picture is all one colour, so there is nothing in it to bring to life"));
    return subject;
}

} // namespace tendril::analysis
