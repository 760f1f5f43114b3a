#include "views/picture/skeleton_view.h"

#include "base/numbers.h"
#include "image/memory.h"
#include "rigging/recutting/skeleton_edits.h"
#include "views/common/theme.h"
#include "views/picture/skeleton_items.h"

#include <QMouseEvent>

namespace tendril {
namespace {

// These four lengths are in the view's pixels.
constexpr double brushRadius = 10;
constexpr double longestClick = 4;
constexpr int lineReach = 5;
constexpr double margin = 40;

/// The picture, with each limb's pixels tinted in that limb's colour.
QImage tintedPictureOf(const Anatomy& anatomy) {
    constexpr int tint = 85; // of 255
    QImage picture = pictureOf(anatomy);
    QList<QRgb> colors(mostCutOuts + 1, 0);
    for (int cutOut = 1; cutOut < countOf(anatomy.cutOuts); ++cutOut)
        if (const int key = keyOfCutOut(anatomy, cutOut); key != 0 && cutOut != anatomy.trunk)
            colors[cutOut + 1] = theme::withAlpha(colorOfLimb(key), tint).rgba();
    QImage owners(anatomy.owners.constBits(), picture.width(), picture.height(), anatomy.owners.bytesPerLine(),
                  QImage::Format_Indexed8);
    owners.setColorTable(colors);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.drawImage(0, 0, owners);
    painter.end();
    return picture;
}

QPen cosmeticPen(const QColor& color, double width) {
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

QPolygonF polygonOf(const std::vector<Vec2>& shares, const QSize& picture) {
    QPolygonF places;
    for (const Vec2& share : shares)
        places << QPointF(share.x() * picture.width(), share.y() * picture.height());
    return places;
}

/// How much longer `line` gets if `place` is inserted before its point `index`.
double detourOf(const std::vector<Vec2>& line, int index, const Vec2& place) {
    return (line[index - 1] - place).norm() + (line[index] - place).norm() - (line[index] - line[index - 1]).norm();
}

} // namespace

SkeletonView::SkeletonView(SkeletonEditor& editor) : editor_(editor) {
    setObjectName("skeletonView");
    setAccessibleName(tr("Skeleton"));
    setScene(&scene_);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(160, 100);
    viewport()->setMouseTracking(true);
    connect(&editor, &SkeletonEditor::changed, this, &SkeletonView::showSkeleton);
    connect(this, &SceneView::navigated, this, [this] { isFitted_ = false; });
}

void SkeletonView::setAreaUse(std::optional<TracedArea::Use> use) {
    use_ = use;
    showSkeleton();
}

QString SkeletonView::hint() const {
    if (editor_.isCutting())
        return tr("Cutting the picture…");
    if (!shown_)
        return tr("This creature was not made from a picture. Drop one here, or use File > New from Picture");
    if (!use_)
        return tr("Drag a pin  ·  Draw from a root to a tip to add a limb  ·  Double-click adds or removes a pin");
    return usesLasso() ? tr("Draw a lasso round the pixels")
                       : tr("Paint over the pixels  ·  Zoom in for a finer brush");
}

QPointF SkeletonView::pixelOf(const Vec2& share) const {
    return transform().map(polygonOf({share}, picture_.size()).front());
}

std::vector<Vec2> SkeletonView::sharesOf(const QPolygonF& places) const {
    std::vector<Vec2> shares;
    for (const QPointF& place : places)
        shares.emplace_back(rounded(std::clamp(place.x() / picture_.width(), -1.0, 2.0), 4),
                            rounded(std::clamp(place.y() / picture_.height(), -1.0, 2.0), 4));
    return shares;
}

void SkeletonView::showSkeleton() {
    gesture_.reset();
    scene_.clear();
    arrow_ = nullptr;
    viewport()->update();
    if (const auto old = std::exchange(shown_, editor_.anatomy()); shown_ && old != shown_) {
        picture_ = QPixmap::fromImage(
            withinMemory([this]() -> Result<QImage> { return tintedPictureOf(*shown_); }).value_or(QImage()));
        isFitted_ =
            isFitted_ || !old || !old->bounds().intersects(shown_->bounds()) || old->owners.size() != picture_.size();
    }
    if (!shown_ || picture_.isNull())
        return shown_.reset();
    for (const TracedLimb& limb : editor_.skeleton())
        scene_.addItem(new LimbItem(limb, picture_.size(), &limb == editor_.selected()));
    scene_.addItem(arrow_ = new FrontArrow);
    arrow_->setRotation(-shown_->front);
    fitPicture();
}

void SkeletonView::fitPicture() {
    if (!shown_)
        return;
    const QRectF box = shown_->bounds();
    const double zoom = std::min(std::max(width() - 2 * margin, margin) / std::max(box.width(), 1.0),
                                 std::max(height() - 2 * margin, margin) / std::max(box.height(), 1.0));
    if (isFitted_)
        moveTo({box.center() - QPointF(0, 8 / zoom), zoom});
    arrow_->setPos(box.topLeft() - QPointF(8, 20) / zoom);
}

void SkeletonView::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    fitPicture();
}

void SkeletonView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme::raised);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, shown_ && !shown_->pixelArt);
    if (shown_)
        painter->drawPixmap(0, 0, picture_);
}

void SkeletonView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    for (const TracedArea& area : editor_.tracing().areas) {
        if (!shown_ || area.use != TracedArea::Use::Rigid)
            continue;
        QPainterPath path;
        path.addPolygon(polygonOf(area.points, picture_.size()));
        const QBrush hatch = theme::withAlpha(theme::key, 70);
        const double width = 2 * area.brush * std::max(picture_.width(), picture_.height());
        area.brush > 0 ? painter->strokePath(path, QPen(hatch, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                       : painter->fillPath(path, hatch);
    }
    if (!gesture_ || gesture_->pin || gesture_->turnsFront)
        return;
    const bool isBrush = use_ && !usesLasso();
    const QColor color = use_ == TracedArea::Use::Erase ? theme::record : theme::accent;
    painter->setPen(cosmeticPen(theme::withAlpha(color, isBrush ? 130 : 255), isBrush ? 2 * brushRadius : 2.5));
    painter->setBrush(theme::withAlpha(color, 50));
    use_ && !isBrush ? painter->drawPolygon(gesture_->places, Qt::WindingFill)
                     : painter->drawPolyline(gesture_->places);
}

template <typename Item>
Item* SkeletonView::itemNear(const QPoint& pixel) const {
    Item* nearest = nullptr;
    const auto gapTo = [&](const Item* item) { return QLineF(mapFromScene(item->scenePos()), pixel).length(); };
    for (QGraphicsItem* item : items(pixel))
        if (auto* own = qgraphicsitem_cast<Item*>(item); own && !use_ && (!nearest || gapTo(own) < gapTo(nearest)))
            nearest = own;
    return nearest;
}

int SkeletonView::keyAt(const QPoint& pixel) const {
    const QPointF place = mapToScene(pixel);
    const QPainterPathStroker stroker(QPen(Qt::black, 2 * lineReach));
    for (QGraphicsItem* item : items())
        if (const auto* limb = qgraphicsitem_cast<LimbItem*>(item);
            limb && stroker.createStroke(transform().map(limb->path())).contains(pixel))
            return limb->key();
    return keyOfCutOut(*shown_, shown_->cutOutAt({place.x(), place.y()}));
}

double SkeletonView::frontToward(const QPointF& place) const {
    return shortestTurn(0, std::round(QLineF(arrow_->pos(), place).angle() / 15) * 15);
}

void SkeletonView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !shown_)
        return SceneView::mousePressEvent(event);
    // With Shift, a new limb can start on a pin.
    const auto pinThere = [&] {
        return event->modifiers().testFlag(Qt::ShiftModifier) ? nullptr : itemNear<PinItem>(event->pos());
    };
    if (const PinItem* pin = pinThere())
        editor_.select(pin->limb().key()); // this rebuilds the items, so the pin is found again below
    gesture_ = {{placeAt(event->position())}, pinThere(), itemNear<FrontArrow>(event->pos()) != nullptr};
}

void SkeletonView::mouseMoveEvent(QMouseEvent* event) {
    SceneView::mouseMoveEvent(event);
    if (!gesture_) {
        const bool isOnHandle = itemNear<PinItem>(event->pos()) || itemNear<FrontArrow>(event->pos());
        return viewport()->setCursor(isOnHandle ? Qt::OpenHandCursor : Qt::CrossCursor);
    }
    if (QLineF(transform().map(gesture_->places.back()), event->position()).length() < longestClick)
        return;
    const QPointF place = placeAt(event->position());
    if (gesture_->turnsFront)
        arrow_->setRotation(-frontToward(place));
    else if (PinItem* pin = gesture_->pin)
        pin->limb().movePin(pin->index(), place);
    gesture_->places << place;
    viewport()->update();
}

void SkeletonView::mouseReleaseEvent(QMouseEvent* event) {
    SceneView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !gesture_)
        return;
    finish(*std::exchange(gesture_, std::nullopt), event->pos());
    showSkeleton();
}

void SkeletonView::finish(const Gesture& gesture, const QPoint& pixel) {
    const bool isClick = gesture.places.size() == 1;
    const std::vector<Vec2> shares = sharesOf(gesture.places);
    if (gesture.turnsFront) {
        const double front = isClick ? shortestTurn(0, shown_->front + 180) : frontToward(gesture.places.back());
        editor_.choose(tr("Change the Front"), [front](Tracing& tracing) { tracing.front = front; });
    } else if (gesture.pin) {
        if (const int index = gesture.pin->index(); !isClick)
            editor_.changeSelected(tr("Move a Pin"), [&](TracedLimb& limb) { limb.pins[index] = shares.back(); });
    } else if (isClick && (!use_ || use_ == TracedArea::Use::Give || usesLasso())) {
        editor_.select(keyAt(pixel));
    } else if (!use_) {
        editor_.drawLimb(shares);
    } else {
        const double brush = brushRadius / position().zoom / std::max(picture_.width(), picture_.height());
        editor_.addArea({*use_, shares, usesLasso() ? 0 : std::clamp(rounded(brush, 5), 1e-5, 1.0)});
    }
}

void SkeletonView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || use_ || !shown_ || itemNear<FrontArrow>(event->pos()))
        return mousePressEvent(event);
    const PinItem* pin = itemNear<PinItem>(event->pos());
    const int index = pin ? pin->index() : -1;
    const Vec2 share = sharesOf({placeAt(event->position())}).front();
    editor_.select(pin ? pin->limb().key() : keyAt(event->pos()));
    editor_.changeSelected(index < 0 ? tr("Add a Pin") : tr("Remove a Pin"), [&](TracedLimb& limb) {
        std::vector<Vec2>& pins = limb.pins;
        int before = 1;
        for (int each = 2; each < countOf(pins); ++each)
            before = detourOf(pins, each, share) < detourOf(pins, before, share) ? each : before;
        if (index < 0)
            pins.insert(pins.begin() + before, share);
        else if (pins.size() > 2)
            pins.erase(pins.begin() + index);
    });
}

bool SkeletonView::event(QEvent* event) {
    // Claims Delete and Backspace, or the window's shortcut would remove the whole creature.
    if (event->type() == QEvent::ShortcutOverride &&
        contains(std::array{Qt::Key_Delete, Qt::Key_Backspace}, static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

void SkeletonView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        editor_.removeSelected();
    else if (event->key() == Qt::Key_Escape && gesture_)
        showSkeleton();
    else
        event->ignore();
}

void SkeletonView::focusOutEvent(QFocusEvent* event) {
    if (gesture_) // the mouse's release will go elsewhere
        showSkeleton();
    SceneView::focusOutEvent(event);
}

} // namespace tendril
