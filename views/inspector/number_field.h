#pragma once

#include "views/inspector/field.h"

class QLineEdit;

namespace tendril {

/// A number that is dragged like a slider, or clicked and typed. It takes a decimal point or a comma in any locale,
/// and leaves the wheel and the undo keys alone, which Qt's spin boxes do not.
class NumberField : public DragField {
    Q_OBJECT

public:
    explicit NumberField(const PropertyInfo& property);

    void showValue(const Value& value, bool mixed) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Value valueNear(double number, bool fine) const;
    void startTyping();
    void stopTyping(bool accept);

    double number_ = 0;
    QString gloss_;
    bool mixed_ = false;
    bool pressed_ = false;
    double lastX_ = 0;
    double dragged_ = 0; ///< before rounding
    QLineEdit* typing_ = nullptr;
};

} // namespace tendril
