#include "export/pictures/framing.h"

#include "base/limits.h"
#include "base/numbers.h"
#include "export/names.h"
#include "export/pictures/palette_samples.h"
#include "export/pictures/sheet_page.h"
#include "export/pictures/texture_budget.h"
#include "export/rest.h"
#include "io/palette_file.h"
#include "render/bounds.h"
#include "render/renderer.h"

namespace tendril {
namespace {

/// An automatic size stays within this many pixels, margins included, so that it fits a default page.
constexpr double longestAutomaticSide = 4080;
constexpr double automaticMargin = 4; // pixels

constexpr int fixedSide = 512; // pixels, where a fixed camera is given no size

Box boundsAt(const Clip& clip, double time, bool sceneryDrifts) {
    Frame frame = clip.frameAt(time);
    if (sceneryDrifts) // scenery that drifts away should not shrink the creatures
        frame.props.clear();
    return boundsWithoutFloors(std::move(frame));
}

Result<Box> boundsOfTakes(const std::vector<Clip>& clips, bool follows, const Progress& progress) {
    Box box;
    for (const Clip& clip : clips) {
        const Player& player = clip.player();
        const TimeRange span = player.span();
        const int steps = std::max(static_cast<int>(std::ceil(span.length() * player.rig().stepRate - 1e-6)), 1);
        for (int step = 0; step <= steps; ++step) {
            if (!progress(0))
                return failure(say(exportCancelled));
            box.include(boundsAt(clip, mix(span.from, span.to, static_cast<double>(step) / steps),
                                 follows || player.take().inPlace));
        }
    }
    if (box.empty())
        box.include(Vec2::Zero(), 0.5);
    return box;
}

std::vector<Clip> viewsOf(const std::vector<Clip>& clips, const ExportSettings& settings, const View& view) {
    const int facings = settings.facingCount();
    std::vector<Clip> views;
    for (const Clip& clip : clips) {
        if (facings == 1)
            views.push_back(clip.seenFrom(view, clip.name()));
        for (int facing = 0; facings > 1 && facing < facings; ++facing) {
            const double heading = 360.0 * facing / facings;
            const QString suffix = QStringLiteral("_%1").arg(qRound(heading), 3, 10, QChar('0'));
            View turnedView = view;
            turnedView.turn = heading - clip.player().leadHeading();
            views.push_back(clip.seenFrom(turnedView, clip.name() + suffix.toStdString()));
        }
    }
    return views;
}

/// Whether the take carries the creature further than its own length, as a loop, an attack or a hit does not.
bool roams(const Clip& clip) {
    constexpr int samples = 32; // enough to see the far end of any path that is long enough to count
    Player& player = clip.player();
    const Take& take = player.take();
    if (take.loop || take.inPlace || take.startFrom != Id::None || take.endIn != Id::None)
        return false;
    const TimeRange span = player.span();
    const Box body = boundsOf(player.frameAt(span.from), {player.lead()});
    Box path;
    for (int sample = 0; sample <= samples && !body.empty(); ++sample) {
        path.include(clip.leadPosition(clip.frameAt(mix(span.from, span.to, 1.0 * sample / samples))));
        if (path.size().maxCoeff() > body.size().maxCoeff())
            return true;
    }
    return false;
}

/// The body camera centres the creature once, so that it does not sway with a tail or jerk back from a strike. Only
/// where every take roams does it centre each frame, since a long creature then points every way.
Result<View> viewFor(const std::vector<Clip>& clips, const ExportSettings& settings, const Progress& progress) {
    const Clip& first = clips.front();
    Player& player = first.player();
    const Frame start = player.frameAt(player.span().from);
    const PosedCreature* lead = start.creature(player.lead());
    View view{settings.camera == CameraMode::Follow || settings.camera == CameraMode::Body};
    if (lead) {
        view.pivot = lead->pose.origin;
        view.held = lead->pose.travelled();
    }
    if (settings.camera != CameraMode::Body)
        return view;
    view.centres = std::ranges::all_of(clips, roams);
    if (view.centres)
        return view;
    return boundsOfTakes({first.seenFrom(view, {})}, true, progress).map([&view](const Box& box) {
        view.held += view.pivot - box.centre();
        return view;
    });
}

/// The pixel under the middle of the creatures, at the start of the take. In a walk, a toe may dip or all feet may be
/// in the air just then, so there its height is the median over the cycle.
QPointF feetIn(const Framing& framing) {
    const Clip& clip = framing.clips.front();
    const auto inkAt = [&](double share) {
        Frame frame = clip.frameAt(clip.player().span().from + share * clip.player().span().length());
        frame.props.clear();
        return SheetPage::inkOf(Renderer(1).picture(shapesOf(frame), framing.camera));
    };
    const QRect start = inkAt(0);
    const bool walks = clip.loops() && clip.player().take().inPlace &&
                       std::ranges::any_of(clip.player().rig().creatures, &Creature::walksOnGround);
    constexpr int samples = 11; // a prime, so that they do not keep falling on one phase of the gait
    std::vector bottoms{start.y() + start.height()};
    for (int sample = 1; walks && sample < samples; ++sample)
        bottoms.push_back(inkAt(1.0 * sample / samples).bottom() + 1);
    std::ranges::sort(bottoms);
    return QPoint(start.x() + start.width() / 2, bottoms[bottoms.size() / 2]);
}

QPointF pivotIn(const Framing& framing, const ExportSettings& settings) {
    const QSize size = framing.camera.size;
    switch (settings.pivot) {
    case SpritePivot::Centre:
        return framing.camera.middle();
    case SpritePivot::Feet:
        return feetIn(framing);
    case SpritePivot::Point:
        return {settings.pivotX * size.width(), settings.pivotY * size.height()};
    case SpritePivot::Head:
        break;
    }
    // With several directions or a centred creature the head moves, so the view's pivot is the only fixed place.
    const View& view = framing.view;
    if (settings.camera != CameraMode::Body || view.centres || settings.facingCount() > 1)
        return framing.camera.toPixel(view.pivot);
    return framing.camera.toPixel(view.held);
}

Result<std::vector<QRgb>> paletteFor(const Framing& framing, const ExportSettings& settings, const Progress& progress) {
    if (settings.palette)
        return paletteColorsOf(*settings.palette.file);
    return settings.colors > 0 ? ownColorsOf(framing.clips, framing.camera, settings, progress) : std::vector<QRgb>();
}

Result<> checkSize(const std::vector<Clip>& clips, QSize size) {
    double frames = 0;
    for (const Clip& clip : clips)
        frames += clip.frameCount();
    if (frames > limits::exportFrames || frames * size.width() * size.height() > limits::exportPixels)
        return failure(say("that is %1 pictures, and an export may have %2, with %3 megapixels in all",
                           numberText(frames), limits::exportFrames, numberText(limits::exportPixels / 1e6)));
    return {};
}

/// If the settings give no size, the picture shows the same stretch of the world at any `scale`.
Framing fixedFraming(const ExportSettings& settings, double scale) {
    const int given = std::max(settings.width, settings.height);
    const int unasked = given > 0 ? given : std::max(qRound(fixedSide * scale / settings.scale()), 1);
    const auto side = [unasked](int wanted) { return wanted > 0 ? wanted : unasked; };
    return {{{settings.cameraX, settings.cameraY}, scale, {side(settings.width), side(settings.height)}}};
}

Framing framingAtScale(const Box& box, const Vec2& pivot, double pixelsPerUnit) {
    Framing framing;
    const double scale =
        std::min(pixelsPerUnit, (longestAutomaticSide - 2 * automaticMargin - 2) / box.size().maxCoeff());
    if (scale < pixelsPerUnit)
        framing.warnings.push_back(
            say("the take covers so much ground that it is drawn at %1 pixels a unit; play it in place, or give a size",
                numberText(rounded(scale, 2))));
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

/// Frames the picture that a creature was cut from; nothing if that does not hold all of `box`.
std::optional<Framing> framingOfCanvas(const Box& canvas, const Box& box, const ExportSettings& settings) {
    constexpr double clearBorder = 5 / defaultPixelsPerUnit; // a skin reaches this far past its ink
    if (std::max((canvas.low - box.low).maxCoeff(), (box.high - canvas.high).maxCoeff()) > clearBorder)
        return std::nullopt;
    if (settings.hasSize())
        return Framing{Camera::fitting(canvas, framingAtSize(canvas, settings.width, settings.height).camera.size, 0)};
    const Vec2 size = (canvas.size() * settings.scale()).array().round().max(1);
    if (size.maxCoeff() > limits::pictureSide)
        return std::nullopt;
    return Framing{{canvas.centre(), settings.scale(), {static_cast<int>(size.x()), static_cast<int>(size.y())}}};
}

/// Chooses the camera, at the scale that the settings give or that their budget of texture allows.
Result<Framing> fitCamera(const std::vector<Clip>& views, const View& view, const ExportSettings& settings,
                          const Progress& progress) {
    const bool isFixed = settings.camera == CameraMode::Fixed;
    const Result<Box> box = isFixed ? Box() : boundsOfTakes(views, view.follows, progress);
    if (!box)
        return failure(box.error());
    const std::optional<Box> canvas = settings.rest && !isFixed ? canvasOf(views.front().player().rig()) : std::nullopt;
    if (const auto whole = canvas ? framingOfCanvas(*canvas, *box, settings) : std::nullopt)
        return *whole;
    const auto framingAt = [&](double scale) {
        if (isFixed)
            return fixedFraming(settings, scale);
        return settings.hasSize() ? framingAtSize(*box, settings.width, settings.height)
                                  : framingAtScale(*box, view.pivot, scale);
    };
    Framing full = framingAt(settings.scale());
    if (settings.hasSize() || settings.pixelsPerUnit > 0 || !writesSheet(settings))
        return full;
    const auto cameraAt = [&framingAt](double scale) { return framingAt(scale).camera; };
    return scaleWithinBudget(views, settings, full.camera.pixelsPerUnit, cameraAt, progress).map([&](double scale) {
        if (scale == full.camera.pixelsPerUnit)
            return full;
        Framing fitted = framingAt(scale);
        fitted.warnings = {say("the sprites are drawn at %1 pixels a unit, so that they fit their pages and %2 MiB of "
                               "texture; for more detail, export fewer frames, or give a size or a scale",
                               numberText(rounded(scale, 2)), numberText(textureBudget / (1 << 20)))};
        return fitted;
    });
}

} // namespace

bool isPixelArt(const ExportSettings& settings) {
    return settings.pixelArt || settings.palette || settings.colors > 0;
}

Result<Framing> frameClips(const std::vector<Clip>& clips, const ExportSettings& settings, const Progress& progress) {
    // Prepare first: asking for a frame would solve any loop, with no way to cancel.
    for (const Clip& clip : clips)
        if (!clip.player().prepare(clip.player().span().from, [&progress] { return progress(0); }))
            return failure(say(exportCancelled));
    const auto view = viewFor(clips, settings, progress);
    if (!view)
        return failure(view.error());
    Player& player = clips.front().player();
    const Frame first = player.frameAt(player.span().from);
    const PosedCreature* lead = first.creature(player.lead());
    std::vector<Clip> views = viewsOf(clips, settings, *view);
    if (const auto fits = checkSize(views, {settings.width, settings.height}); !fits)
        return failure(fits.error());
    auto framing = fitCamera(views, *view, settings, progress);
    if (!framing)
        return framing;
    if (const auto fits = checkSize(views, framing->camera.size); !fits)
        return failure(fits.error());
    framing->camera.crisp = isPixelArt(settings);
    framing->view = *view;
    framing->clips = std::move(views);
    framing->pivot = pivotIn(*framing, settings);
    if (framing->camera.crisp) // snap the pivot to whole pixels, as the creature is
        framing->pivot = (framing->pivot + QPointF(0.001, 0.001)).toPoint();
    if (lead && lead->body->head.facing != Facing::Rotate && settings.facingCount() > 1)
        framing->warnings.push_back(
            say("%1 is seen from the side, so its directions lie down and hang upside down", lead->body->head.name));
    return paletteFor(*framing, settings, progress).map([&framing](std::vector<QRgb> colors) {
        framing->palette = std::move(colors);
        return std::move(*framing);
    });
}

Result<Framing> frameJob(ExportJob& job) {
    auto framing = frameClips(job.clips, job.settings, job.progress);
    if (framing) {
        for (const std::string& warning : framing->warnings)
            job.warn(warning);
        job.palette = framing->palette;
        job.framesToDo += frameCountOf(framing->clips) - frameCountOf(job.clips);
    }
    return framing;
}

Result<> writeEachClip(ExportJob& job,
                       const std::function<Result<>(const Clip&, const Camera&, const QString&)>& write) {
    return frameJob(job).and_then([&](const Framing& framing) {
        const std::vector<QString> names = fileNamesFor(framing.clips, job.fileName);
        Result<> result = names.size() > 1 ? job.folder.claimForTakes(job.fileName) : Result<>();
        for (int index = 0; index < countOf(names); ++index)
            job.folder.markOfTake(names[index], framing.clips[index].player().take());
        for (int index = 0; result && index < countOf(names); ++index)
            result = write(framing.clips[index], framing.camera, names[index]);
        return result;
    });
}

} // namespace tendril
