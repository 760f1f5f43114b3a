#include "export/framing.h"

#include "rig/limits.h"
#include "rig/value_text.h"
#include "skin/skin.h"

namespace tendril {
namespace {

/// A size that is not asked for stays within this many pixels, margins included, so that it fits a default page.
constexpr double longestAutomaticSide = 4080;
constexpr double automaticMargin = 4; // pixels

Box boundsAt(Player& player, double time) {
    Frame frame = exportedPart(player.frameAt(time));
    // A floor has no end, and in place the scenery drifts away, so neither should shrink the creatures.
    std::erase_if(frame.props,
                  [&](const Prop& prop) { return prop.shape == PropShape::Floor || player.take().inPlace; });
    return boundsOf(frame);
}

Result<Box> boundsOfTakes(std::vector<Clip>& clips, const Progress& progress) {
    Box box;
    for (Clip& clip : clips) {
        Player& player = clip.player();
        const TimeRange span = player.span();
        const int steps = std::max(static_cast<int>(std::ceil(span.length() * player.rig().stepRate - 1e-6)), 1);
        for (int step = 0; step <= steps; ++step) {
            if (!progress(0))
                return failure(exportCancelled);
            box.include(boundsAt(player, mix(span.from, span.to, static_cast<double>(step) / steps)));
        }
    }
    if (box.empty())
        box.include(Vec2::Zero(), 0.5);
    return box;
}

Framing framingAtScale(const Box& box, const Vec2& pivot, double pixelsPerUnit) {
    Framing framing;
    const double scale =
        std::min(pixelsPerUnit, (longestAutomaticSide - 2 * automaticMargin - 2) / box.size().maxCoeff());
    if (scale < pixelsPerUnit)
        framing.warnings.push_back("the take covers so much ground that it is drawn at " +
                                   numberText(rounded(scale, 2)) + " pixels a unit; play it in place, or give a size");
    // The pivot falls on a pixel's corner, so that engines do not resample the sprite.
    const Vec2 low = ((box.low - pivot) * scale).array().floor() - automaticMargin;
    const Vec2 high = ((box.high - pivot) * scale).array().ceil() + automaticMargin;
    framing.camera = {pivot + (low + high) / 2 / scale,
                      scale,
                      {static_cast<int>(high.x() - low.x()), static_cast<int>(high.y() - low.y())}};
    return framing;
}

Framing framingAtSize(const Box& box, int width, int height) {
    const double aspect = std::max(box.size().x(), 1e-3) / std::max(box.size().y(), 1e-3);
    const auto side = [](int given, double derived) {
        return given > 0 ? given : static_cast<int>(std::clamp<double>(std::round(derived), 1, limits::pictureSide));
    };
    const QSize size(side(width, height * aspect), side(height, width / aspect));
    return {Camera::fitting(box, size, 1.5 + std::min(size.width(), size.height()) * 0.015)};
}

} // namespace

Result<Framing> frameClips(std::vector<Clip>& clips, const ExportSettings& settings, const Progress& progress) {
    return boundsOfTakes(clips, progress).map([&](const Box& box) {
        Player& player = clips.front().player();
        const Frame first = player.frameAt(player.span().from);
        const PosedCreature* lead = first.creature(player.lead());
        const Vec2 pivot = lead ? lead->pose.origin : Vec2::Zero();
        Framing framing = settings.width > 0 || settings.height > 0
                              ? framingAtSize(box, settings.width, settings.height)
                              : framingAtScale(box, pivot, settings.pixelsPerUnit);
        framing.pivot = framing.camera.toPixel(pivot);
        return framing;
    });
}

Result<Framing> frameJob(ExportJob& job) {
    auto framing = frameClips(job.clips, job.settings, job.progress);
    if (framing)
        std::ranges::copy(framing->warnings, std::back_inserter(job.warnings));
    return framing;
}

} // namespace tendril
