#include "views/inspector/swatches.h"

#include "rig/tables.h"

#include <bit>
#include <map>

namespace tendril {

std::vector<Color> colorsIn(const Rig& rig) {
    std::vector<Color> uses;
    const auto collect = [&uses](const auto& object) {
        for (const auto& property : tableOf(object)) {
            if (property.template holds<Color>() && property.matters(object))
                uses.push_back(std::get<Color>(property.get(object)));
            if (property.template holds<Gradient>() && property.matters(object)) {
                const Gradient gradient = std::get<Gradient>(property.get(object));
                std::ranges::transform(gradient.stops, std::back_inserter(uses), &GradientStop::color);
            }
        }
    };
    forEachPiece(rig, collect);
    std::ranges::for_each(rig.props, collect);

    std::vector<Color> colors;
    std::map<std::uint32_t, int> counts;
    for (const Color& color : uses)
        if (++counts[std::bit_cast<std::uint32_t>(color)] == 1)
            colors.push_back(color);
    std::ranges::stable_sort(colors, std::greater(),
                             [&counts](const Color& color) { return counts[std::bit_cast<std::uint32_t>(color)]; });
    return colors;
}

} // namespace tendril
