#include "export/pictures/page_layout.h"

#include <algorithm>
#include <bit>

namespace tendril {

PageRules PageRules::of(const ExportSettings& settings, int sideMultiple) {
    const bool isGrid = settings.layout == SheetLayout::Grid;
    return {isGrid ? settings.padding : PageRules().padding, isGrid, sideMultiple, settings.powerOfTwo};
}

QSize PageRules::roundedUp(const QSize& used) const {
    const auto side = [this](int pixels) {
        const int whole = (pixels + sideMultiple - 1) / sideMultiple * sideMultiple;
        return powerOfTwo ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(whole))) : whole;
    };
    return {side(used.width()), side(used.height())};
}

std::optional<QPoint> PageLayout::place(const QSize& sprite, bool startsClip) {
    QRect cell(next_, rules_.cellOf(sprite));
    if (cell.right() >= mostSize_.width() || (rules_.isGrid && startsClip))
        cell.moveTopLeft({0, used_.height()});
    if (cell.right() >= mostSize_.width() || cell.bottom() >= mostSize_.height())
        return std::nullopt;
    next_ = {cell.right() + 1, cell.top()};
    used_ = used_.expandedTo({rules_.isGrid ? mostSize_.width() : cell.right() + 1, cell.bottom() + 1});
    return cell.topLeft() + QPoint(rules_.padding, rules_.padding);
}

int PageSizer::longestSideFor(const QSize& sprite) const {
    const int pageSize = settings.pageSize;
    if (rules.powerOfTwo)
        return static_cast<int>(std::bit_floor(static_cast<unsigned>(pageSize)));
    const QSize cell = rules.cellOf(sprite);
    return std::clamp(std::max(cell.width(), cell.height()), pageSize - pageSize % rules.sideMultiple, pageSize);
}

QSize PageSizer::mostSizeFor(const QSize& sprite, int framesLeft) const {
    const QSize cell = rules.cellOf(sprite);
    const int longest = longestSideFor(sprite);
    if (rules.isGrid)
        return {std::min(settings.columns > 0 ? settings.columns : longestClip, longest / cell.width()) * cell.width(),
                longest};
    // About square, if the frames to come are like this one; but always wide enough for any of them.
    const double width =
        std::max(1.25 * std::sqrt(1.0 * cell.width() * cell.height() * framesLeft), 1.0 * rules.cellOf(frame).width());
    const auto whole = static_cast<unsigned>(std::min<double>(width, longest));
    return {static_cast<int>(rules.powerOfTwo ? std::bit_ceil(whole) : whole), longest};
}

} // namespace tendril
