#pragma once

#include "views/timeline/time_canvas.h"

namespace tendril {

/// Which rows of the current take a canvas shows, and where they and their items are in it.
class RowLayout {
public:
    static constexpr int rowHeight = 22;

    RowLayout(const TimeCanvas& canvas, const TimelineState& state) : canvas_(canvas), state_(state) {}

    /// Those that are not folded away.
    std::vector<Row> rows() const;
    /// A row itself, or those that a summary stands for.
    std::vector<Row> rowsIn(const Row& row) const;
    std::vector<double> timesIn(const Take& take, const Row& row) const;
    void addItems(Items& items, const Row& row, const TimeRange& range) const;
    bool isSelected(const Row& row, double time) const;

    /// The middle of a row; rows that the take does not have are above the top.
    double yOf(const Row& row) const;
    std::optional<Row> rowAt(double y) const;
    std::optional<double> itemAt(const Take& take, const Row& row, double x) const;
    /// Those within a rectangle of the canvas's viewport.
    Items itemsIn(const QRectF& box) const;
    /// Where the grip is that scales the selection by its start or its end; nothing unless it spans some time.
    std::optional<double> gripX(bool atEnd) const;

private:
    const TimeCanvas& canvas_;
    const TimelineState& state_;
};

} // namespace tendril
