#include "views/viewport/viewport.h"

#include "skin/skin.h"
#include "views/common/widgets.h"
#include "views/viewport/badge.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace tendril {
namespace {

double allowedZoom(double pixelsPerUnit) {
    return std::clamp(pixelsPerUnit, 0.5, 5000.0);
}

} // namespace

Viewport::Viewport(Session& session) : stage_{session} {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    layers_ = {new PaintedItem([this](QPainter& painter) { paintGrid(painter, stage_); }),
               new PaintedItem([this](QPainter& painter) { creatures_.paint(painter, stage_); }),
               new PaintedItem([this](QPainter& painter) { paintOverlay(painter); })};
    for (PaintedItem* layer : layers_)
        scene()->addItem(layer);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(240, 160);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(tool().cursor());

    connect(&session.playback, &Playback::frameChanged, this, [this] {
        stale_ = true;
        viewport()->update();
    });
    connect(&session.playback, &Playback::stateChanged, this, &Viewport::followPlayback);
    connect(&session.document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session.document, &Document::projectChanged, this, [this] { creatures_.forgetTrail(); });
    connect(&session.document, &Document::currentTakeChanged, this, [this] { creatures_.forgetTrail(); });
    connect(&session.document, &Document::wasReset, this, [this] {
        setTool(ToolKind::Steer);
        opening_ = true;
        frameOpening();
    });
}

Tool& Viewport::tool() {
    return *std::array<Tool*, 4>{&steerTool_, &editTool_, &drawTool_, &pathTool_}[static_cast<int>(toolKind_)];
}

void Viewport::setTool(ToolKind kind) {
    Playback& playback = stage_.session.playback;
    if (kind != ToolKind::Steer && playback.isRecording())
        return;
    if (kind != toolKind_) {
        tool().abort();
        toolKind_ = kind;
        steerTool_.leave();
    }
    if (kind == ToolKind::Steer) {
        playback.goLive();
        if (viewport()->underMouse())
            steerTool_.move(
                {viewport()->mapFromGlobal(QPointF(QCursor::pos())), Vec2::Zero(), QApplication::keyboardModifiers()});
    }
    if (kind != ToolKind::Edit)
        setFocus();
    viewport()->setCursor(tool().cursor());
    viewport()->update();
    Q_EMIT toolChanged();
}

void Viewport::followPlayback() {
    const Playback& playback = stage_.session.playback;
    if (playback.isRecording())
        setTool(ToolKind::Steer);
    else if (playback.shownTake() && toolKind_ == ToolKind::Steer)
        setTool(ToolKind::Edit);
}

void Viewport::setOption(bool ViewOptions::* option, bool on) {
    stage_.options.*option = on;
    stale_ = true;
    viewport()->update();
}

void Viewport::catchUp() {
    if (!std::exchange(stale_, false))
        return;
    stage_.frame = stage_.session.playback.frame();
    stage_.shapes = shapesOf(stage_.frame);
    if (stage_.options.follow)
        followPerformer();
}

void Viewport::followPerformer() {
    const Creature* performer = stage_.session.document.performer();
    const PosedCreature* posed = performer ? stage_.frame.creature(performer->id) : nullptr;
    if (!posed)
        return;
    // The head may roam the middle of the view, and pushes the camera only at the edge of that.
    Camera& camera = stage_.camera;
    const Vec2 slack = Vec2(camera.size.width(), camera.size.height()) * 0.12 / camera.pixelsPerUnit;
    camera.centre = camera.centre.cwiseMax(posed->pose.origin - slack).cwiseMin(posed->pose.origin + slack);
}

void Viewport::lookAt(const tendril::Box& box, double margin) {
    stage_.camera = Camera::fitting(box, viewport()->size(), margin);
    stage_.camera.pixelsPerUnit = allowedZoom(stage_.camera.pixelsPerUnit);
    viewport()->update();
}

void Viewport::frameOpening() {
    LiveScene home;
    home.load(stage_.session.project().rig);
    // With room to swim in, and with the origin, which takes start near, in the middle.
    tendril::Box box = boundsWithoutFloors(home.frame());
    const double size = box.empty() ? 4 : box.size().maxCoeff();
    box.include(Vec2::Zero(), std::max(size * 0.8, 4.0));
    lookAt(box, 0);
}

void Viewport::frameSelection() {
    catchUp();
    opening_ = false;
    const tendril::Box selected = boundsOf(stage_.frame, stage_.session.document.selection());
    lookAt(selected.empty() ? boundsWithoutFloors(stage_.frame) : selected, std::min(width(), height()) * 0.14);
}

void Viewport::frameTake() {
    Playback& playback = stage_.session.playback;
    playback.showTake();
    if (!playback.isSimulated())
        return;
    constexpr int glances = 200;
    const TimeRange span = playback.player().span();
    tendril::Box box;
    for (int glance = 0; glance <= glances; ++glance)
        box.include(boundsWithoutFloors(playback.player().frameAt(span.from + span.length() * glance / glances)));
    opening_ = false;
    lookAt(box, 24);
}

void Viewport::zoomBy(double factor, const QPointF& pixel) {
    Camera& camera = stage_.camera;
    const Vec2 under = camera.toWorld(pixel);
    camera.pixelsPerUnit = allowedZoom(camera.pixelsPerUnit * factor);
    camera.centre += under - camera.toWorld(pixel);
    opening_ = false;
    viewport()->update();
}

void Viewport::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    stage_.camera.size = viewport()->size();
    setSceneRect(viewport()->rect());
    for (PaintedItem* layer : layers_)
        layer->resize(viewport()->size());
    if (opening_)
        frameOpening();
}

void Viewport::paintEvent(QPaintEvent* event) {
    catchUp();
    if (toolKind_ == ToolKind::Steer)
        steerTool_.publish();
    QGraphicsView::paintEvent(event);
}

void Viewport::paintOverlay(QPainter& painter) {
    const bool steering = toolKind_ == ToolKind::Steer;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    paintHighlights(painter, stage_, !steering && !stage_.session.playback.isPlaying());
    if (!steering)
        paintSockets(painter, stage_);
    paintTargets(painter, stage_);
    creatures_.paintTrail(painter, stage_);
    tool().paint(painter);
    paintBadge(painter, stage_, tool(), steering);
}

PointerEvent Viewport::pointerEvent(const QMouseEvent& event) {
    catchUp();
    viewport()->update();
    return {event.position(), stage_.camera.toWorld(event.position()), event.modifiers()};
}

void Viewport::takeKeyboard() {
    if (toolKind_ == ToolKind::Steer && isActiveWindow() && !qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        setFocus();
}

bool Viewport::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Enter)
        takeKeyboard();
    if (event->type() == QEvent::Leave)
        tool().leave();
    return QGraphicsView::viewportEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        tool().press(pointerEvent(*event));
    else
        panFrom_ = event->position();
    if (toolKind_ != ToolKind::Edit && !stage_.session.document.performer())
        Q_EMIT stage_.session.document.refused(tr("There is no creature. Add one with Add > Creature."));
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        stage_.camera.centre += stage_.camera.toWorld(*std::exchange(panFrom_, event->position())) -
                                stage_.camera.toWorld(event->position());
        opening_ = false;
    }
    tool().move(pointerEvent(*event));
    viewport()->setCursor(panFrom_ ? Qt::ClosedHandCursor : tool().cursor());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        tool().release(pointerEvent(*event));
    else
        panFrom_.reset();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        tool().doubleClick(pointerEvent(*event));
    else
        mousePressEvent(event);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    viewport()->update();
    if (event->key() == Qt::Key_Escape)
        event->setAccepted(tool().abort());
    else
        event->setAccepted(event->isAutoRepeat() || tool().key(event->key(), true));
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    // Auto-repeat sends releases too.
    event->setAccepted(event->isAutoRepeat() || tool().key(event->key(), false));
}

void Viewport::focusOutEvent(QFocusEvent* event) {
    tool().abort(); // the releases will go elsewhere
    QGraphicsView::focusOutEvent(event);
}

Id Viewport::pieceUnder(const QPointF& pixel) {
    catchUp();
    const auto* shape = stage_.shapeUnder(pixel);
    return shape ? shape->owner : Id::None;
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(mayBePicture(draggedFile(event->mimeData())));
}

void Viewport::dragMoveEvent(QDragMoveEvent* event) {
    stage_.dropTarget = pieceUnder(event->position());
    viewport()->update();
    event->accept();
}

void Viewport::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    stage_.dropTarget = Id::None;
    viewport()->update();
}

void Viewport::dropEvent(QDropEvent* event) {
    // A waving tentacle may have moved on since it was highlighted.
    const Id highlighted = std::exchange(stage_.dropTarget, Id::None);
    const Id target = highlighted != Id::None ? highlighted : pieceUnder(event->position());
    if (target == Id::None) {
        Q_EMIT stage_.session.document.refused(tr("Drop the picture on a head, a part or a prop."));
        return;
    }
    stage_.session.document.select({target});
    stage_.session.placeImageFile({target}, draggedFile(event->mimeData()));
}

} // namespace tendril
