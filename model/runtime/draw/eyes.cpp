#include "runtime/draw/eyes.h"

namespace tendril::runtime {

void EyeParameters::resizeEyes(const Vec2& scale) {
    eyeSize *= std::sqrt(scale.x * scale.y);
    eyeForward *= scale.x;
    eyeSpacing *= scale.y;
    eyeSideways *= scale.y;
}

double EyeParameters::blinkAt(double seconds, double cycle) const {
    constexpr double blinkSeconds = 0.22;
    if (blinkEvery == 0 || (cycle > 0 && cycle < blinkEvery / 2))
        return 0;
    const double wait = cycle > 0 ? cycle / std::round(cycle / blinkEvery) : blinkEvery;
    const double away = std::abs(seconds / wait - std::floor(seconds / wait) - 0.7) * wait;
    return smoothStep(1.3 - 2.6 * away / blinkSeconds);
}

std::array<EyeDisc, 3> discsOf(const EyeParameters& eyes, int count, int eye, const Vec2f& centre, double limp) {
    const double pupil = eyes.eyeSize * eyes.pupilSize;
    // An eye narrows as it closes, and its pupil spreads to become the line of its lids.
    const double open = (1 - eyes.eyesClosed) * (1 - smoothStep(limp));
    const double lids = 1 - smoothStep(open * 2.5);
    const auto gazeReach = static_cast<float>((eyes.eyeSize - pupil) / 2 * open * (1 - lids));
    const Vec2f shine = Vec2f{-0.17F, 0.19F} * static_cast<float>(pupil * open);
    const Vec2f offset =
        centre + Vec2{eyes.eyeForward, eyes.eyeSideways + eyes.eyeSpacing * (eye - (count - 1) / 2.0)}.as<float>();
    // A lone eye is seen from the side, so its lids meet across the figure.
    const auto sized = [count](double along, double across) {
        return count == 1 ? Vec2{across, along} : Vec2{along, across};
    };
    const double glint = pupil * 0.34 * std::max(open - lids, 0.001);
    return {EyeDisc{sized(std::max(open, 0.1) * eyes.eyeSize, eyes.eyeSize), {Mount::Kind::Eye, -1, offset}},
            EyeDisc{sized(std::max(pupil * open, 0.1 * eyes.eyeSize * lids), mix(pupil, eyes.eyeSize, lids)),
                    {Mount::Kind::Eye, -1, offset, gazeReach}},
            EyeDisc{{glint, glint}, {Mount::Kind::Glint, -1, offset, gazeReach, shine}}};
}

} // namespace tendril::runtime
