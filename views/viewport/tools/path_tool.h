#pragma once

#include "views/viewport/tools/tool.h"

namespace tendril {

/// Makes a take from a path that is clicked out.
class PathTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    PathTool(Stage& onStage, std::function<void()> finished) : Tool(onStage), finished_(std::move(finished)) {}

    QString title() const override { return tr("Drawing a path"); }
    QString hint() const override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override { next_ = event.world; }
    void doubleClick(const PointerEvent& /*event*/) override { finish(); }
    bool key(int key, bool down) override;
    bool abort() override { return !std::exchange(points_, {}).empty(); }
    void paint(QPainter& painter) const override;

private:
    void finish();

    std::function<void()> finished_;
    std::vector<Vec2> points_;
    Vec2 next_ = Vec2::Zero();
};

} // namespace tendril
