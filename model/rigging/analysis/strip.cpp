#include "rigging/analysis/strip.h"

#include "base/id.h"
#include "rigging/analysis/morphology.h"

namespace tendril::analysis {
namespace {

struct InkBand {
    int first = 0;
    int end = 0;
    qint64 ink = 0; ///< the sum of the pixels' alphas, so that a see-through shadow is less than a frame
};

/// The runs of rows or columns that have ink. A small run, such as a spark or a shadow, joins its nearer neighbour.
std::vector<InkBand> bandsOf(const std::vector<qint64>& inks) {
    std::vector<InkBand> bands;
    for (int line = 0; line < countOf(inks); ++line) {
        if (inks[line] == 0)
            continue;
        if (bands.empty() || bands.back().end < line)
            bands.push_back({line});
        bands.back().end = line + 1;
        bands.back().ink += inks[line];
    }
    while (bands.size() > 1) {
        const auto least = std::ranges::min_element(bands, {}, &InkBand::ink);
        if (3 * least->ink > std::ranges::max(bands, {}, &InkBand::ink).ink)
            break;
        const bool goesBack = least + 1 == bands.end() ||
                              (least != bands.begin() && least->first - least[-1].end < least[1].first - least->end);
        InkBand& host = least[goesBack ? -1 : 1];
        host = {std::min(host.first, least->first), std::max(host.end, least->end), host.ink + least->ink};
        bands.erase(least);
    }
    return bands;
}

} // namespace

std::vector<QRect> framesOf(const Grid<QRgb>& pixels) {
    const auto inkAt = [&](int column, int row) {
        const int alpha = qAlpha(pixels[row * pixels.width + column]);
        return alpha > 16 ? alpha : 0;
    };
    std::vector<qint64> rows(pixels.height);
    for (int row = 0; row < pixels.height; ++row)
        for (int column = 0; column < pixels.width; ++column)
            rows[row] += inkAt(column, row);
    std::vector<QRect> frames;
    std::vector<qint64> inks;
    for (const InkBand& across : bandsOf(rows)) {
        std::vector<qint64> columns(pixels.width);
        for (int row = across.first; row < across.end; ++row)
            for (int column = 0; column < pixels.width; ++column)
                columns[column] += inkAt(column, row);
        for (const InkBand& down : bandsOf(columns)) {
            frames.emplace_back(down.first, across.first, down.end - down.first, across.end - across.first);
            inks.push_back(down.ink);
        }
    }
    if (frames.size() < 2)
        return {};
    // Real frames have similar amounts of ink, unlike a head that floats over its body.
    const auto usual = static_cast<double>(quantileOf(inks));
    const double slack = frames.size() == 2 ? 0.12 : 0.35;
    const auto alike = std::ranges::count_if(
        inks, [&](qint64 ink) { return std::abs(static_cast<double>(ink) - usual) < slack * usual; });
    return 4 * alike >= 3 * countOf(frames) ? frames : std::vector<QRect>();
}

} // namespace tendril::analysis
