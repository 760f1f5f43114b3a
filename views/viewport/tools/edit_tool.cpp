#include "views/viewport/tools/edit_tool.h"

#include "views/common/theme.h"

#include <QPainter>

namespace tendril {
namespace {

constexpr double handleReach = 9; // pixels

/// Under a handle, in its colour.
void paintCaption(QPainter& painter, const QString& text, const QPointF& at) {
    QRectF pill(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 0));
    pill.moveCenter(at + QPointF(0, handleReach + 1 + pill.height() / 2));
    painter.drawRoundedRect(pill, 5, 5);
    painter.drawText(pill, Qt::AlignCenter, text);
}

void paintHandle(QPainter& painter, Handle::Look look, const QPointF& at) {
    painter.setPen(QPen(theme::stage, 1.5));
    painter.setBrush(look == Handle::Move ? theme::accent : (look == Handle::PathKey ? theme::path : theme::text));
    if (look == Handle::Bend || look == Handle::Pivot)
        painter.setBrush(theme::key);
    if (look == Handle::Size)
        painter.drawRect(QRectF(at - QPointF(4.5, 4.5), QSizeF(9, 9)));
    else if (look == Handle::Turn)
        painter.drawPolygon(QPolygonF({{0, -7.5}, {7.5, 0}, {0, 7.5}, {-7.5, 0}}).translated(at));
    else
        painter.drawEllipse(at, look == Handle::Small ? 4 : 6.5, look == Handle::Small ? 4 : 6.5);
    if (look == Handle::Pivot) {
        painter.drawLines({QLineF(-4, 0, 4, 0).translated(at), QLineF(0, -4, 0, 4).translated(at)});
        paintCaption(painter, EditTool::tr("Pivot"), at);
    }
}

} // namespace

QString EditTool::hint() const {
    if (hovered_) {
        QStringList hints{hovered_->label, stage.options.snap ? tr("Ctrl frees it") : tr("Ctrl snaps")};
        if (hovered_->removal)
            hints << tr("Double-click removes it");
        return hints.join(QStringLiteral("  ·  "));
    }
    return stage.session.document.isAnimating()
               ? tr("Drag a chain or its handles to key a pose  ·  3 draws one  ·  K to rig")
               : tr("Click to select  ·  Drag a handle, or a selected chain  ·  1 to steer  ·  K to animate");
}

bool EditTool::showsRoutes() const {
    const Take* take = stage.session.playback.shownTake();
    return take && stage.session.document.selection() == std::vector{take->id};
}

std::vector<Handle> EditTool::handles() const {
    if (showsRoutes())
        return routeHandles(stage);
    const std::vector<Id>& selection = stage.session.document.selection();
    return selection.size() == 1 ? rigHandles(stage, selection.front()) : std::vector<Handle>();
}

std::optional<Handle> EditTool::handleAt(const QPointF& pixel) const {
    const std::vector<Handle> all = handles();
    const auto distance = [&](const Handle& handle) {
        return QLineF(stage.camera.toPixel(handle.position), pixel).length();
    };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) <= handleReach ? std::optional(*nearest) : std::nullopt;
}

void EditTool::select(const PointerEvent& event) {
    const Shape* shape = stage.shapeUnder(event.pixel);
    const Id marked = stage.markUnder(event.pixel);
    const Id clicked = marked == Id::None && shape ? shape->owner : marked;
    if (shape)
        stage.picked = stage.nearestPoint(*shape, event.world);
    if (shape && pickedChain())
        stage.session.keying.pickCopy(shape->owner, ShownChain(*pickedChain(), stage.picked.limb).copy);
    std::vector<Id> selection;
    if (event.modifiers & (Qt::ShiftModifier | Qt::ControlModifier))
        selection = stage.session.document.selection();
    if (std::erase(selection, clicked) == 0 && clicked != Id::None)
        selection.push_back(clicked);
    stage.session.document.select(selection);
}

void EditTool::press(const PointerEvent& event) {
    if (const auto handle = handleAt(event.pixel)) {
        grab_ = {*handle, event};
        return;
    }
    const std::vector<Id> before = stage.session.document.selection();
    select(event);
    // Dragging a thing by its body moves it, and a chain bends. In Rig that needs a second press, so that a slip of a
    // click cannot change the rig.
    const Part* part = stage.session.document.selection().empty()
                           ? nullptr
                           : partOf(stage.session.project().rig, stage.session.document.selection().front());
    if (const std::vector<Handle> all = handles(); !all.empty() && !(part && part->hasPoints()))
        grab_ = {all.front(), event};
    else if (part && !all.empty() && pickedChain() && stage.picked.point > 0 &&
             (stage.session.document.isAnimating() || before == std::vector{part->id}))
        grab_ = {pullHandle(stage, *pickedChain(), stage.picked.limb, stage.picked.point), event};
}

const PosedCreature* EditTool::pickedChain() const {
    const PosedCreature* creature = stage.frame.creature(stage.picked.creature);
    const bool isChain = creature && stage.picked.limb >= 0 && stage.picked.limb < countOf(creature->body->limbs) &&
                         creature->body->limbs[stage.picked.limb].part.isChain();
    return isChain ? creature : nullptr;
}

void EditTool::move(const PointerEvent& event) {
    if (!grab_) {
        hovered_ = handleAt(event.pixel);
        return;
    }
    grab_->moved = grab_->moved || QLineF(grab_->start.pixel, event.pixel).length() >= 3;
    if (grab_->moved) {
        if (stage.session.document.isAnimating()) // or it would key every frame that goes by
            stage.session.playback.setPlaying(false);
        const bool snap = stage.options.snap != event.modifiers.testFlag(Qt::ControlModifier);
        // By pixels, because a camera that follows may have moved.
        const Vec2 moved = event.world - stage.camera.toWorld(grab_->start.pixel);
        stage.session.document.preview(grab_->handle.drag(grab_->handle.position + moved, snap));
    }
}

void EditTool::release(const PointerEvent& /*event*/) {
    if (const auto grab = std::exchange(grab_, std::nullopt); grab && grab->moved)
        stage.session.document.commit(grab->handle.label);
}

void EditTool::doubleClick(const PointerEvent& event) {
    if (const auto handle = handleAt(event.pixel); handle && handle->removal)
        stage.session.document.edit(tr("Remove Point"), *handle->removal);
    else
        press(event);
}

bool EditTool::abort() {
    hovered_.reset();
    if (!std::exchange(grab_, std::nullopt))
        return false;
    stage.session.document.cancel();
    return true;
}

void EditTool::paintRoutes(QPainter& painter) const {
    painter.setPen(QPen(theme::path, 1.5));
    for (const Track& track : stage.session.playback.shownTake()->tracks) {
        for (const Segment& segment : track.segments) {
            const auto* route = std::get_if<Route>(&segment.source);
            const int steps = route ? std::min(countOf(route->waypoints) * 24, 20000) : -1;
            QPolygonF line;
            for (int step = 0; step <= steps; ++step)
                line << stage.camera.toPixel(route->at(route->duration() * step / steps).position + segment.offset -
                                             stage.frame.travel);
            painter.drawPolyline(line);
        }
    }
}

void EditTool::paint(QPainter& painter) const {
    if (showsRoutes())
        paintRoutes(painter);
    const std::vector<Handle> all = handles();
    painter.setPen(QPen(theme::withAlpha(theme::text, 150), 1, Qt::DashLine));
    for (const Handle& handle : all)
        if (handle.tether)
            painter.drawLine(stage.camera.toPixel(*handle.tether), stage.camera.toPixel(handle.position));
    for (int index = countOf(all) - 1; index >= 0; --index) // the first on top
        paintHandle(painter, all[index].look, stage.camera.toPixel(all[index].position));
}

} // namespace tendril
