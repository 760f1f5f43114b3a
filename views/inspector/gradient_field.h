#pragma once

#include "views/inspector/field.h"

namespace tendril {

/// Colours from root to tip. Double-click to pick a stop's colour or add a stop, drag to move one, and right-click to
/// remove one.
class GradientField : public DragField {
    Q_OBJECT

public:
    explicit GradientField(const PropertyInfo& property);

    void showValue(const Value& value, bool mixed) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRectF bar() const;
    double positionAt(double x) const;
    /// The stop under x, or -1.
    int stopAt(double x) const;

    Gradient gradient_;
    bool mixed_ = false;
    int held_ = 0;
};

} // namespace tendril
