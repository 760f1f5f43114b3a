#include "rigging/analysis/far_legs.h"

#include "base/id.h"
#include "rigging/analysis/morphology.h"

#include <set>

namespace tendril::analysis {
namespace {

/// Pixel art takes the nearest of its own colours.
QImage inShade(const QImage& leg, bool isPixelArt) {
    constexpr double light = 0.72; // about how dark animators paint a far limb
    const Grid<QRgb> pixels = gridOf(leg);
    std::set<QRgb> palette;
    if (isPixelArt)
        std::ranges::copy_if(pixels.values, std::inserter(palette, palette.end()),
                             [](QRgb color) { return qAlpha(color) == 255; });
    return imageOf(pixels.map([&](int at) -> QRgb {
        const QRgb own = pixels[at];
        const auto dim = [](int channel) { return static_cast<int>(light * channel); };
        // A soft edge is thinned, or it would darken the near leg's own edge at rest.
        const QRgb dark = qRgba(dim(qRed(own)), dim(qGreen(own)), dim(qBlue(own)),
                                static_cast<int>(255 * std::pow(qAlpha(own) / 255.0, 4)));
        if (qAlpha(dark) == 0 || palette.empty())
            return qAlpha(dark) == 0 ? 0 : dark;
        return qAlpha(own) < 255 ? 0 : std::ranges::min(palette, {}, std::bind_front(contrastOf, dark));
    }));
}

} // namespace

void addFarLegs(Anatomy& anatomy) {
    std::vector<CutOut>& cutOuts = anatomy.cutOuts;
    const auto legs = std::ranges::count(cutOuts, runtime::PartKind::Leg, &CutOut::kind);
    const bool showsHalf =
        (anatomy.plan == BodyPlan::Biped && legs == 1) || (anatomy.plan == BodyPlan::Quadruped && legs == 2);
    // A stout leg never steps clear of its copy, so the two would look like one that stands still.
    const auto isStout = [](const CutOut& leg) {
        return leg.kind == runtime::PartKind::Leg && leg.spineLength() < 3.6 * leg.radii[1];
    };
    if (anatomy.view != Viewpoint::Side || !showsHalf || (legs > 1 && std::ranges::any_of(cutOuts, isStout)))
        return;
    // Two legs that are close together are a near and a far one already.
    Box feet;
    for (const CutOut& cutOut : cutOuts)
        if (cutOut.kind == runtime::PartKind::Leg)
            feet.include(cutOut.spine.back());
    if (legs > 1 && feet.size().x() < 0.28 * anatomy.bounds().width())
        return;
    int order = 0;
    for (const CutOut& cutOut : cutOuts)
        order = cutOut.isShadow ? order : std::min(order, cutOut.order - 1);
    for (int index = 0, count = countOf(cutOuts); index < count; ++index) {
        if (cutOuts[index].kind != runtime::PartKind::Leg)
            continue;
        CutOut copy = cutOuts[index];
        copy.name = "Far " + copy.name;
        copy.order = order;
        copy.pixels = inShade(copy.pixels, anatomy.pixelArt);
        copy.limb = -copy.limb;
        copy.nearLeg = index;
        cutOuts.push_back(std::move(copy));
    }
}

} // namespace tendril::analysis
