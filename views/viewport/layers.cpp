#include "views/viewport/layers.h"

#include "export/clip_metadata.h"
#include "render/bounds.h"
#include "render/memory.h"
#include "render/shape.h"
#include "views/common/theme.h"

#include <QPainter>

namespace tendril {
namespace {

constexpr int onionSkins = 2;       // on each side
constexpr double onionGap = 0.1;    // seconds
constexpr double trailSeconds = 10; // a long take's trail is drawn this much at a time

/// The picked point, where it is on the selection; otherwise the selected part's tip, or the performer's head.
PointRef trailedPoint(const Stage& stage) {
    const Document& document = stage.session.document;
    const Id selected = document.selection().empty() ? Id::None : document.selection().back();
    const PosedCreature* creature = stage.creatureHolding(selected);
    if (!creature)
        return {document.performer() ? document.performer()->id : Id::None};
    const PointRef tip{creature->body->head.id, stage.limbOf(*creature, selected), std::numeric_limits<int>::max()};
    return stage.picked.creature == tip.creature && stage.picked.limb == tip.limb ? stage.picked : tip;
}

} // namespace

void paintGrid(QPainter& painter, const Stage& stage) {
    const QRect area({}, stage.camera.size);
    painter.fillRect(area, theme::stage);
    if (!stage.options.grid)
        return;
    Camera camera = stage.camera;
    camera.centre += stage.frame.travel;
    const double gap = std::pow(10, std::ceil(std::log10(14 / camera.pixelsPerUnit))); // units
    const Vec2 first = (camera.toWorld(area.bottomLeft()) / gap).array().floor();
    const int lines = static_cast<int>(std::max(area.width(), area.height()) / camera.pixelsPerUnit / gap) + 2;
    const auto colorOf = [](double line) {
        return theme::withAlpha(theme::dim, line == 0 ? 62 : (std::fmod(line, 10) == 0 ? 34 : 15));
    };
    for (int index = 0; index < lines; ++index) {
        const Vec2 line = first + Vec2::Constant(index);
        const QPoint pixel = camera.toPixel(line * gap).toPoint();
        painter.fillRect(pixel.x(), 0, 1, area.height(), colorOf(line.x()));
        painter.fillRect(0, pixel.y(), area.width(), 1, colorOf(line.y()));
    }
}

void paintFloorsBeyond(QPainter& painter, const Stage& stage) {
    const Camera& camera = stage.camera;
    const double reach = (camera.size.width() + camera.size.height()) / camera.pixelsPerUnit;
    for (const Prop& prop : stage.frame.props) {
        if (prop.shape != PropShape::Floor || !prop.solid || prop.hidden)
            continue;
        const Vec2 axis = direction(prop.angle);
        const double height = cross<Vec2>(axis, camera.centre - prop.position());
        const Vec2 middle = camera.centre - leftOf(axis) * std::clamp(height, -reach, reach);
        const auto corner = [&](double along, double down) {
            return camera.toPixel(middle + (axis * along - leftOf(axis) * down) * reach);
        };
        const QColor color(prop.color.red, prop.color.green, prop.color.blue);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::withAlpha(color, 45));
        painter.drawPolygon(QPolygonF({corner(-1, 0), corner(1, 0), corner(1, 2), corner(-1, 2)}));
        painter.setPen(QPen(color, 1, Qt::DashLine));
        painter.drawLine(corner(-1, 0), corner(1, 0));
    }
}

void paintHighlights(QPainter& painter, const Stage& stage, bool showSelection) {
    std::vector<Id> ids = showSelection ? stage.session.document.selection() : std::vector<Id>();
    for (const Control& control : stage.session.project().rig.controls)
        if (contains(ids, control.id))
            ids.insert(ids.end(), {control.subject, control.target});
    if (stage.dropTarget != Id::None)
        ids = {stage.dropTarget};
    QList<QLineF> lines;
    for (const Shape& shape : stage.shapes) {
        if (shape.isEye || !contains(ids, shape.owner))
            continue;
        for (const runtime::Edge& edge : shape.edges)
            if (const Vec2 from = shape.outsideAt(edge.from), to = shape.outsideAt(edge.to); from != to)
                lines.append({stage.camera.toPixel(from), stage.camera.toPixel(to)});
    }
    painter.setPen(QPen(stage.dropTarget == Id::None ? theme::withAlpha(theme::accent, 190) : theme::key, 0));
    painter.drawLines(lines);
}

void paintSockets(QPainter& painter, const Stage& stage) {
    painter.setPen(QPen(theme::key, 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const Spot& socket : socketsOf(stage.frame)) {
        const QPointF at = stage.camera.toPixel(socket.position);
        const QPointF way = Camera::flipped(direction(socket.angle));
        painter.drawEllipse(at, 4, 4);
        painter.drawLine(at + way * 4, at + way * 13);
    }
}

void paintTargets(QPainter& painter, const Stage& stage) {
    const Document& document = stage.session.document;
    painter.setBrush(Qt::NoBrush);
    for (const Prop& prop : stage.frame.props) {
        if (!prop.isTarget() || prop.hidden)
            continue;
        const QPointF at = stage.camera.toPixel(prop.position());
        painter.setPen(
            QPen(document.performer() && document.performer()->id == prop.id ? theme::key : theme::path, 1.6));
        painter.drawEllipse(at, 8, 8);
        for (int arm = 0; arm < 4; ++arm) {
            const QPointF way = Camera::flipped(direction(prop.angle + 90 * arm));
            painter.drawLine(at + way * 4, at + way * 13);
        }
    }
}

void CreaturePainter::paintFrame(QPainter& painter, const Camera& camera, const Frame& frame,
                                 const std::vector<Shape>& shapes, const QColor& wash) {
    const Box box = boundsOf(frame);
    if (box.empty())
        return;
    // Only the part of the viewport that has anything in it, in the display's own pixels.
    const double ratio = painter.device()->devicePixelRatio();
    const Camera device{camera.centre, camera.pixelsPerUnit * ratio, camera.size * ratio};
    const QRectF covered =
        QRectF(device.toPixel(box.low), device.toPixel(box.high)).normalized().adjusted(-2, -2, 2, 2);
    const QRect area = covered.intersected(QRectF({}, device.size)).toAlignedRect();
    if (area.isEmpty())
        return;
    pixels_.resize(std::max(pixels_.size(), static_cast<std::size_t>(area.width()) * area.height()));
    QImage picture(reinterpret_cast<uchar*>(pixels_.data()), area.width(), area.height(),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    renderer_.draw(shapes, {device.toWorld(QRectF(area).center()), device.pixelsPerUnit, area.size()}, picture);
    if (wash.isValid()) {
        QPainter washer(&picture);
        washer.setCompositionMode(QPainter::CompositionMode_SourceIn);
        washer.fillRect(picture.rect(), wash);
    }
    picture.setDevicePixelRatio(ratio);
    painter.drawImage(QPointF(area.topLeft()) / ratio, picture);
}

void CreaturePainter::paintEchoes(QPainter& painter, const Stage& stage) {
    Playback& playback = stage.session.playback;
    const auto paintEcho = [&](Frame frame, const QColor& wash) {
        frame.props.clear();
        paintFrame(painter, stage.camera, frame, shapesOf(frame), wash);
    };
    if (const auto ghost = playback.ghostFrame())
        paintEcho(*ghost, theme::withAlpha(theme::text, 60));
    if (!stage.options.onionSkins || !playback.isSimulated())
        return;
    const TimeRange span = playback.player().span();
    for (int skin = -onionSkins; skin <= onionSkins; ++skin) {
        const double time = playback.time() + skin * onionGap;
        if (skin != 0 && (playback.shownTake()->loop || (time >= span.from && time <= span.to)))
            paintEcho(playback.player().frameAt(time),
                      theme::withAlpha(skin < 0 ? theme::record : theme::accent, 80 / std::abs(skin)));
    }
}

void CreaturePainter::paint(QPainter& painter, const Stage& stage) {
    if (withinMemory([&] {
            paintCreatures(painter, stage);
            return Result<>();
        }))
        return;
    renderer_.spareMemory();
    Q_EMIT stage.session.document.warned(
        tr("There is not enough memory, so the viewport shows large pictures in less detail."));
}

void CreaturePainter::paintCreatures(QPainter& painter, const Stage& stage) {
    paintEchoes(painter, stage);
    paintFrame(painter, stage.camera, stage.frame, stage.shapes);
}

void CreaturePainter::paintTrail(QPainter& painter, const Stage& stage) {
    Playback& playback = stage.session.playback;
    const PointRef point = trailedPoint(stage);
    const auto now = positionOf(stage.frame, point);
    if (!stage.options.trail || !playback.isSimulated() || !now)
        return;
    Player& player = playback.player();
    const double page = std::floor(2 * playback.time() / trailSeconds) * trailSeconds / 2;
    const TimeRange range{std::max(player.span().from, page - trailSeconds / 2),
                          std::min(player.span().to, page + trailSeconds)};
    if (trail_.point != point || trail_.range != range) {
        trail_ = {point, range, {}};
        for (int frame = 0; frame <= range.length() * player.rig().frameRate + sameTime; ++frame)
            trail_.positions.push_back(
                positionOf(player.frameAt(range.from + frame / player.rig().frameRate), point).value_or(*now));
    }
    QPolygonF line;
    for (const Vec2& position : trail_.positions)
        line << stage.camera.toPixel(position);
    painter.setPen(QPen(theme::withAlpha(theme::key, 140), 0));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme::key, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(line);
    painter.setPen(QPen(theme::key, 9, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(stage.camera.toPixel(*now));
}

} // namespace tendril
