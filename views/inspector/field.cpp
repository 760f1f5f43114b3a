#include "views/inspector/field.h"

#include "document/property_text.h"
#include "io/text.h"
#include "render/renderer.h"
#include "rig/value_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/inspector/color_picker.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QPainter>

namespace tendril {

void Field::set(const Value& value) {
    preview(value);
    commit();
}

void Field::setFromText(const QString& text) {
    if (const auto value = parseValue(info, info.unit == "s" ? withFramesAsSeconds(text.toStdString(), frameRate())
                                                             : text.toStdString()))
        set(*value);
    else
        refuse(labelOf(info).toStdString() + ": " + value.error());
}

void Field::askForText(const Value& start) {
    QInputDialog* prompt = openPrompt(this, labelOf(info), tr("Each point as position:value, with spaces between:"));
    prompt->setTextValue(toQt(valueText(start)));
    connect(prompt, &QInputDialog::textValueSelected, this, &Field::setFromText);
}

void Field::pickColor(const Color& start, const std::function<Value(const Color&)>& valueWith) {
    auto* dialog = new ColorPicker(this, toQColor(start), swatches());
    dialog->setWindowTitle(labelOf(info));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ColorPicker::colorChanged, this,
            [this, valueWith](const QColor& color) { preview(valueWith(fromQColor(color))); });
    connect(dialog, &QDialog::accepted, this, [this] { commit(); });
    connect(dialog, &QDialog::rejected, this, [this] { cancel(); });
    dialog->open();
}

DragField::DragField(const PropertyInfo& property) : Field(property) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(70);
}

void DragField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && std::exchange(dragging, false))
        cancel();
    else
        event->ignore();
}

void DragField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(dragging, false))
        commit();
}

void DragField::paintWell(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.setPen(hasFocus() ? theme::faint : theme::field);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace tendril
