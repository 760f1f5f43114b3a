#include "views/viewport/viewport.h"

#include "render/bounds.h"
#include "render/shape.h"
#include "views/common/input.h"
#include "views/common/widgets.h"
#include "views/viewport/badge.h"
#include "views/viewport/game_shapes.h"
#include "views/viewport/holds.h"
#include "views/viewport/live_events.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QtMath>

namespace tendril {
namespace {

/// Qt extends a selection only with Ctrl, but artists expect Shift to do so too.
QMouseEvent withShiftAsControl(const QMouseEvent& event) {
    const bool adds = event.modifiers().testFlag(Qt::ShiftModifier);
    return {event.type(),   event.position(), event.globalPosition(),
            event.button(), event.buttons(),  adds ? Qt::ControlModifier : event.modifiers()};
}

} // namespace

Viewport::Viewport(Session& session) : scene_(session), liveBar_(new LiveBar(session)) {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setScene(&scene_);
    scene_.addItem(&exportFrame_);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(NoViewportUpdate); // items move during a paint, which must not ask for another
    setMinimumSize(240, 160);
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(tool().cursor());
    auto* over = new QVBoxLayout(this);
    over->setSizeConstraint(QLayout::SetNoConstraint);
    over->addWidget(liveBar_, 0, Qt::AlignHCenter | Qt::AlignBottom);
    showLiveBar();
    connect(liveBar_, &LiveBar::aboutToPlay, this, [this] { setTool(ToolKind::Steer); });
    connect(this, &Viewport::toolChanged, this, &Viewport::showLiveBar);
    connect(&session.playback, &Playback::stateChanged, this, &Viewport::showLiveBar);
    connect(&session.document, &Document::projectChanged, this, &Viewport::showLiveBar);

    connect(&session.playback, &Playback::frameChanged, this, &Viewport::showNewFrame);
    connect(&session.playback, &Playback::stateChanged, this, &Viewport::followPlayback);
    connect(&session.document, &Document::selectionChanged, this, &Viewport::showSelection);
    connect(&session.document, &Document::modeChanged, this, [this] {
        abort();
        if (stage_.session.document.isAnimating() && toolKind_ != ToolKind::DrawChain)
            setTool(ToolKind::Edit);
        viewport()->update();
    });
    connect(&session.document, &Document::projectChanged, this, [this] { creatures_.forgetTrail(); });
    connect(&session.document, &Document::currentTakeChanged, this, [this] { creatures_.forgetTrail(); });
    connect(&session.document, &Document::wasReset, this, [this] { setTool(ToolKind::Steer); });
    connect(&exportFrame_, &ExportFrame::changed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &SceneView::moved, this, [this] {
        stage_.camera = camera();
        viewport()->update();
    });
}

void Viewport::showNewFrame() {
    // Following moves the view, which asks for a paint. So catch up before the paint that is due, not during it.
    if (!std::exchange(stale_, true) && followingSlack())
        QMetaObject::invokeMethod(this, &Viewport::catchUp, Qt::QueuedConnection);
    viewport()->update();
}

void Viewport::showSelection() {
    const Project& project = stage_.session.project();
    for (const Id id : stage_.session.document.selection()) {
        const Prop* prop = withId(project.rig.props, id);
        if (prop && toolKind_ == ToolKind::DrawChain)
            setTool(ToolKind::Edit); // a new prop is to be dragged into place
        const Vec2 place = prop ? Vec2(prop->position() - stage_.frame.travel) : Vec2::Zero();
        if (prop && !withId(stage_.frame.props, id) && !QRectF(rect()).contains(stage_.camera.toPixel(place)))
            fitter_.keepInSight(place, 0.35);
    }
    viewport()->update();
}

bool Viewport::abort() {
    const bool wasBanding = !rubberBandRect().isNull();
    setDragMode(NoDrag); // which ends a rubber band
    const std::array wasBusy{wasBanding, exportFrame_.abort(), scene_.abortDrag(), tool().abort()};
    return contains(wasBusy, true);
}

Tool& Viewport::tool() {
    switch (toolKind_) {
    case ToolKind::Steer:
        return steerTool_;
    case ToolKind::DrawChain:
        return drawTool_;
    case ToolKind::DrawPath:
        return pathTool_;
    case ToolKind::DrawGround:
        return groundTool_;
    case ToolKind::Picture:
        return previewTool_;
    case ToolKind::Edit:
        break;
    }
    return editTool_;
}

void Viewport::setTool(ToolKind kind) {
    Playback& playback = stage_.session.playback;
    if (kind != ToolKind::Steer && playback.isRecording())
        return;
    if (kind != toolKind_) {
        abort();
        toolKind_ = kind;
        steerTool_.leave();
        stale_ = true;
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

void Viewport::showLiveBar() {
    liveBar_->setVisible(toolKind_ == ToolKind::Steer && stage_.session.playback.mode() == Playback::Mode::Live &&
                         !stage_.session.project().takes.empty());
}

void Viewport::setPictureHint(const QString& hint) {
    previewTool_.skeletonHint = hint;
    viewport()->update();
}

void Viewport::setOptions(const ViewOptions& options) {
    stage_.options = options;
    stale_ = true;
    viewport()->update();
}

void Viewport::rigPicture(const QStringList& paths, const Vec2& place) {
    const Result<Id> made = stage_.session.rigPictureFiles(paths, place);
    if (made == Id::None)
        return;
    if (!made)
        return showError(this, tr("Cannot Rig the Picture"), toQt(made.error()));
    setTool(ToolKind::Picture); // before framing, since the tool's panels take room
    catchUp();
    fitter_.frame(boundsOf(stage_.frame, {*made}), std::min(width(), height()) * 0.2);
}

std::optional<double> Viewport::followingSlack() const {
    if (stage_.options.follow)
        return 0.12;
    return isDrivenByKeys() ? std::optional(0.35) : std::nullopt; // keys could steer it out of sight
}

void Viewport::catchUp() {
    if (std::exchange(stale_, false)) {
        scene_.showFrame(stage_.session.playback.frame());
        const std::optional<Performer> performer = stage_.session.document.performer();
        const PosedCreature* posed = performer ? stage_.frame.creature(performer->id) : nullptr;
        if (const std::optional<double> slack = followingSlack(); slack && posed)
            fitter_.keepInSight(posed->pose.travelled(), *slack);
    }
    const bool steering = toolKind_ == ToolKind::Steer;
    scene_.showUse(
        {.selects = toolKind_ == ToolKind::Edit,
         .outlinesSelection = !steering && toolKind_ != ToolKind::Picture && !stage_.session.playback.isPlaying(),
         .showsSockets = !steering,
         .handles = tool().handles()});
    exportFrame_.place();
}

QString Viewport::hint() {
    const Handle* handle = scene_.hoveredHandle();
    if (!handle)
        return tool().hint();
    QStringList hints{handle->label, stage_.options.snap ? tr("Ctrl frees it") : tr("Ctrl snaps")};
    if (handle->removal)
        hints << tr("Double-click removes it");
    return hints.join(QStringLiteral("  ·  "));
}

void Viewport::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    if (window()->size() != paintedWindowSize_) // the view keeps its scale when only a panel is resized
        fitter_.refit();
}

void Viewport::paintEvent(QPaintEvent* event) {
    paintedWindowSize_ = window()->size();
    catchUp();
    if (toolKind_ == ToolKind::Steer)
        steerTool_.publish();
    SceneView::paintEvent(event);
    if (const QString now = hint(); std::exchange(hint_, now) != now)
        Q_EMIT hintChanged(now);
}

void Viewport::drawBackground(QPainter* painter, const QRectF& /*rect*/) {
    const double ratio = painter->device()->devicePixelRatio();
    if (const QSize size(qCeil(viewport()->width() * ratio), qCeil(viewport()->height() * ratio));
        size != canvas_.size())
        canvas_ = QImage(size, QImage::Format_RGB32);
    if (canvas_.isNull())
        return;
    canvas_.setDevicePixelRatio(ratio);
    paintGrid(canvas_, stage_);
    QPainter onCanvas(&canvas_);
    paintFloorsBeyond(onCanvas, stage_);
    const bool showsExport = exportFrame_.paintPixels(onCanvas);
    onCanvas.end();
    if (!showsExport)
        creatures_.paint(canvas_, stage_);
    painter->save();
    painter->setTransform({});
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->drawImage(0, 0, canvas_);
    painter->restore();
}

void Viewport::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const bool steering = toolKind_ == ToolKind::Steer;
    painter->save();
    painter->setTransform({});
    painter->setFont(font());
    if (steering)
        paintLiveEvents(*painter, stage_);
    paintHolds(*painter, stage_);
    if (stage_.options.gameShapes)
        paintGameShapes(*painter, stage_);
    creatures_.paintTrail(*painter, stage_);
    tool().paint(*painter);
    paintBadge(*painter, stage_, tool(), steering);
    painter->restore();
}

void Viewport::track(const QMouseEvent& event) {
    catchUp();
    viewport()->update();
    stage_.pointer = {event.position(), stage_.camera.toWorld(event.position()), event.modifiers()};
}

bool Viewport::isForItems(const QMouseEvent& event) const {
    return toolKind_ == ToolKind::Edit || std::ranges::any_of(items(event.pos()), [](const QGraphicsItem* item) {
               return item->acceptedMouseButtons() != Qt::NoButton;
           });
}

bool Viewport::isDrivenByKeys() const {
    return toolKind_ == ToolKind::Steer && steerTool_.steering() == Steering::Keys;
}

bool Viewport::steersWith(const QKeyEvent& event, const QObject& focused) const {
    if (toolKind_ != ToolKind::Steer || event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const int key = keyByPlace(event);
    if (key == Qt::Key_E)
        return &focused == this;
    // WASD still steers after a click in a panel, unless a text field or the menu bar has the focus.
    return isDrivenByKeys() && contains(std::array{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}, key) &&
           !qobject_cast<const QLineEdit*>(&focused) && !focused.inherits("QMenuBar");
}

bool Viewport::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((isPress || event->type() == QEvent::ShortcutOverride) && watched == window()->focusWidget() &&
        steersWith(*static_cast<QKeyEvent*>(event), *watched)) {
        event->accept();
        if (isPress) {
            setFocus();
            keyPressEvent(static_cast<QKeyEvent*>(event));
        }
        return true;
    }
    return SceneView::eventFilter(watched, event);
}

void Viewport::takeKeyboard() {
    if (toolKind_ == ToolKind::Steer && isActiveWindow() && !qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        setFocus();
}

bool Viewport::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Enter)
        takeKeyboard();
    if (event->type() == QEvent::Leave) {
        tool().leave();
        viewport()->update();
    }
    return SceneView::viewportEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    Document& document = stage_.session.document;
    track(*event);
    setDragMode(toolKind_ == ToolKind::Edit ? RubberBandDrag : NoDrag);
    if (event->button() != Qt::LeftButton || isForItems(*event)) {
        QMouseEvent press = withShiftAsControl(*event);
        SceneView::mousePressEvent(&press);
        if (event->button() == Qt::LeftButton && !scene_.mouseGrabberItem() &&
            !press.modifiers().testFlag(Qt::ControlModifier))
            document.select({}); // this also deselects what has no item, such as a take
    } else {
        tool().press(stage_.pointer);
    }
    if (toolKind_ != ToolKind::Edit && toolKind_ != ToolKind::DrawGround && !document.performer())
        Q_EMIT document.refused(tr("There is no creature. Add one with Add > Creature."));
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (isPanning())
        SceneView::mouseMoveEvent(event);
    track(*event);
    if (!isPanning())
        SceneView::mouseMoveEvent(event);
    if (scene_.mouseGrabberItem())
        return;
    tool().move(stage_.pointer);
    if (isPanning() || std::ranges::none_of(items(event->pos()), &QGraphicsItem::hasCursor))
        viewport()->setCursor(isPanning() ? Qt::ClosedHandCursor : tool().cursor());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == Qt::LeftButton && !scene_.mouseGrabberItem())
        tool().release(stage_.pointer);
    QMouseEvent release = withShiftAsControl(*event);
    SceneView::mouseReleaseEvent(&release);
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
    } else if (isForItems(*event)) {
        QMouseEvent press = withShiftAsControl(*event);
        SceneView::mouseDoubleClickEvent(&press);
    } else {
        tool().doubleClick(stage_.pointer);
    }
}

/// Toggles recording on a non-Latin layout, where Qt's shortcut finds R only if the system has a Latin layout too.
void Viewport::recordByPlace(const QKeyEvent& event) {
    if (!event.isAutoRepeat() && !(event.modifiers() & ~Qt::ShiftModifier))
        stage_.session.playback.toggleRecording();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    viewport()->update();
    if (event->key() == Qt::Key_Escape)
        event->setAccepted(abort());
    else if (keyByPlace(*event) == Qt::Key_R && event->key() != Qt::Key_R)
        recordByPlace(*event);
    else
        event->setAccepted(event->isAutoRepeat() || tool().key(keyByPlace(*event), true));
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    // Auto-repeat sends releases too.
    event->setAccepted(event->isAutoRepeat() || tool().key(keyByPlace(*event), false));
}

void Viewport::focusOutEvent(QFocusEvent* event) {
    abort(); // the releases of keys and buttons will go elsewhere
    SceneView::focusOutEvent(event);
}

Id Viewport::pieceUnder(const QPointF& pixel) {
    catchUp();
    const auto* shape = stage_.shapeAt(stage_.camera.toWorld(pixel));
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
    const QStringList paths = draggedPictures(event->mimeData());
    if (target == Id::None || paths.size() > 1) {
        // Queued, so that the program that the file was dragged from does not wait for the rigging.
        QMetaObject::invokeMethod(
            this, [this, paths, place = stage_.camera.toWorld(event->position())] { rigPicture(paths, place); },
            Qt::QueuedConnection);
        return;
    }
    stage_.session.document.select({target});
    setTool(ToolKind::Edit); // its handles size the picture and place the pivot
    stage_.session.placeImageFile({target}, draggedFile(event->mimeData()));
}

} // namespace tendril
