#include "views/viewport/export_frame.h"

#include "base/limits.h"
#include "base/numbers.h"
#include "document/export_draft.h"
#include "document/job_pool.h"
#include "export/exporter.h"
#include "export/formats.h"
#include "export/pictures/fades.h"
#include "render/memory.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>
#include <QtConcurrentRun>

namespace tendril {
namespace {

constexpr double frameReach = 6; // pixels

bool isCorner(Qt::Edges edges) {
    return edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge) && edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
}

} // namespace

ExportFrame::ExportFrame(const Stage& stage, QWidget& canvas) : stage_(stage), canvas_(canvas) {
    canvas.installEventFilter(this);
    for (const auto changed : {&Document::projectChanged, &Document::currentTakeChanged})
        connect(&stage.session.document, changed, this, [this] {
            stale_ = true;
            canvas_.update();
        });
    connect(&stage.session.document, &Document::aboutToReset, this, [this] {
        abort();
        shot_.reset();
    });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        shot_ = watcher_.result();
        canvas_.update();
    });
}

ExportFrame::~ExportFrame() {
    ++*latest_;
}

std::shared_ptr<const ExportFrame::Shot> ExportFrame::makeShot(const Project& project, const ExportSettings& settings,
                                                               const Progress& progress) {
    ExportSettings used = readBy(**findFormat(settings.format), settings);
    used.rest = used.rest || project.takes.empty();
    auto framing = clipsOf(project, used).and_then([&](const std::vector<Clip>& clips) {
        return withinMemory([&] { return frameClips(clips, used, progress); });
    });
    if (!framing)
        return nullptr;
    const Player& player = framing->clips.front().player();
    // The stage travels where only the export plays in place.
    framing->view.follows = framing->view.follows || used.inPlace;
    return std::make_shared<const Shot>(Shot{used, *framing, player.lead()});
}

bool ExportFrame::catchUp() {
    if (std::exchange(stale_, false))
        watcher_.setFuture(
            QtConcurrent::run(jobPool(), makeShot, stage_.session.project(), nextExportOf(stage_.session.document),
                              [latest = latest_, request = ++*latest_](double) { return *latest == request; }));
    return shot_ != nullptr;
}

Frame ExportFrame::viewed() const {
    return shot_->framing.view.of(stage_.frame, shot_->lead);
}

Camera ExportFrame::cameraOnStage() const {
    if (drag_)
        return drag_->now;
    Camera camera = shot_->framing.camera;
    camera.centre += viewed().travel - stage_.frame.travel;
    return camera;
}

QRectF ExportFrame::areaOf(const Camera& camera) const {
    return {stage_.camera.toPixel(camera.toWorld({0, 0})),
            QSizeF(camera.size) * stage_.camera.pixelsPerUnit / camera.pixelsPerUnit};
}

bool ExportFrame::paintPixels(QPainter& painter) {
    if (!stage_.options.exportedPixels || !catchUp() || drag_)
        return false;
    const Camera& full = shot_->framing.camera;
    const QRectF area = areaOf(cameraOnStage());
    const double zoom = area.width() / full.size.width();
    // Only the pixels that are in sight.
    const QRect seen =
        (QRectF(-area.topLeft() / zoom, QSizeF(stage_.camera.size) / zoom) & QRectF({}, full.size)).toAlignedRect();
    if (seen.isEmpty())
        return true;
    const Camera camera{full.toWorld(QRectF(seen).center()), full.pixelsPerUnit, seen.size(), full.crisp};
    const auto drawn = withinMemory([&]() -> Result<QImage> {
        return pictureInColors(renderer_, viewed(), camera, shot_->settings.background, shot_->framing.palette);
    });
    if (drawn)
        painter.drawImage(QRectF(area.topLeft() + QPointF(seen.topLeft()) * zoom, QSizeF(seen.size()) * zoom), *drawn);
    return drawn.has_value();
}

void ExportFrame::paint(QPainter& painter) {
    if (!(stage_.options.exportFrame || stage_.options.exportedPixels) || !catchUp())
        return;
    const Camera camera = cameraOnStage();
    const QRectF area = areaOf(camera);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(stage_.options.exportFrame ? theme::key : theme::faint, hovered_ ? 2 : 1));
    painter.drawRect(area);
    painter.drawText(area.topLeft() + QPointF(8, -6),
                     tr("Export: %1 × %2").arg(camera.size.width()).arg(camera.size.height()));
    for (const QPointF& corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()})
        if (stage_.options.exportFrame)
            painter.fillRect(QRectF(corner - QPointF(4, 4), QSizeF(8, 8)), theme::key);
}

Qt::Edges ExportFrame::edgesAt(const QPointF& pixel) const {
    const QRectF area = areaOf(cameraOnStage());
    Qt::Edges edges;
    if (!area.adjusted(-frameReach, -frameReach, frameReach, frameReach).contains(pixel))
        return edges;
    edges.setFlag(Qt::LeftEdge, pixel.x() < area.left() + frameReach);
    edges.setFlag(Qt::RightEdge, pixel.x() > area.right() - frameReach);
    edges.setFlag(Qt::TopEdge, pixel.y() < area.top() + frameReach);
    edges.setFlag(Qt::BottomEdge, pixel.y() > area.bottom() - frameReach);
    return edges;
}

void ExportFrame::dragTo(Drag& drag, const QPointF& pixel) const {
    const Camera& start = drag.start;
    const QPointF moved = (pixel - drag.from) * start.pixelsPerUnit / stage_.camera.pixelsPerUnit;
    if (!isCorner(drag.edges)) {
        drag.now.centre = start.toWorld(start.middle() + moved.toPoint());
        return;
    }
    const int right = drag.edges.testFlag(Qt::RightEdge) ? 1 : -1;
    const int down = drag.edges.testFlag(Qt::BottomEdge) ? 1 : -1;
    const auto side = [](double pixels) { return qRound(std::clamp<double>(pixels, 8, limits::pictureSide)); };
    drag.now.size = {side(start.size.width() + right * moved.x()), side(start.size.height() + down * moved.y())};
    const QSizeF grown = drag.now.size - start.size;
    drag.now.centre = start.toWorld(start.middle() + QPointF(right * grown.width(), down * grown.height()) / 2);
}

void ExportFrame::fixCameraAt(const Camera& camera) {
    ExportSettings settings = nextExportOf(stage_.session.document);
    const auto set = [&settings](const char* key, const Value& value) {
        const Property<ExportSettings>& property = *tableOf(settings).find(key);
        property.set(settings, property.withinRange(value));
    };
    settings.camera = CameraMode::Fixed;
    set("cameraX", rounded(camera.centre.x(), 4));
    set("cameraY", rounded(camera.centre.y(), 4));
    set("pixelsPerUnit", rounded(camera.pixelsPerUnit, 4));
    set("width", camera.size.width());
    set("height", camera.size.height());
    Shot fixed = *shot_; // until it has been framed again
    fixed.framing.camera = camera;
    fixed.framing.view = {};
    shot_ = std::make_shared<const Shot>(std::move(fixed));
    keepExportDraft(stage_.session.document, settings);
}

bool ExportFrame::handle(const QMouseEvent& event) {
    const bool isLeft = event.button() == Qt::LeftButton;
    if (drag_) {
        dragTo(*drag_, event.position());
        if (event.type() == QEvent::MouseButtonRelease && isLeft) {
            const Drag done = *drag_;
            drag_.reset();
            if (QLineF(done.from, event.position()).length() >= 3)
                fixCameraAt(done.now);
        }
        canvas_.update();
        return true;
    }
    const Qt::Edges edges = edgesAt(event.position());
    if (edges && event.type() == QEvent::MouseButtonPress && isLeft)
        drag_ = Drag{edges, event.position(), cameraOnStage(), cameraOnStage()};
    hovered_ = edges && (drag_ || event.buttons() == Qt::NoButton);
    return drag_.has_value();
}

bool ExportFrame::abort() {
    return std::exchange(drag_, std::nullopt).has_value();
}

bool ExportFrame::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isMouse = event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress ||
                         event->type() == QEvent::MouseButtonRelease;
    return isMouse && stage_.options.exportFrame && shot_ && !stage_.session.playback.isRecording() &&
           handle(*static_cast<QMouseEvent*>(event));
}

} // namespace tendril
