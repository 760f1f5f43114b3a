#include "import/unity/line.h"

#include "base/limits.h"
#include "base/numbers.h"

#include <QJsonArray>

#include <map>
#include <set>

namespace tendril::unity {
namespace {

/// How far along its span a key's handle reaches. `side` is that handle's bit in the key's weightedMode.
double weightOf(const QJsonValue& key, const char* name, int side) {
    const bool weighted = (static_cast<int>(std::clamp(numberOf(key["weightedMode"]), 0.0, 3.0)) & side) != 0;
    return weighted ? std::clamp(numberOf(key[name], 1 / 3.0), 0.0, 1.0) : 1 / 3.0;
}

double cubicBezier(const std::array<double, 4>& points, double t) {
    const double s = 1 - t;
    return s * s * s * points[0] + 3 * s * t * (s * points[1] + t * points[2]) + t * t * t * points[3];
}

struct CurveKey {
    struct Handle {
        double slope;
        double weight;
        bool isStep;
    };
    double time;
    double value;
    Handle in;
    Handle out;
};

std::vector<CurveKey> curveKeysOf(const QJsonArray& all) {
    std::vector<CurveKey> keys;
    for (const QJsonValue key : all) {
        const auto handle = [&key](const char* slope, const char* weight, int side) {
            return CurveKey::Handle{numberOf(key[slope]), weightOf(key, weight, side),
                                    key[slope].toString().contains("Inf")};
        };
        keys.push_back({numberOf(key["time"]), numberOf(key["value"], 1), handle("inSlope", "inWeight", 1),
                        handle("outSlope", "outWeight", 2)});
    }
    return keys;
}

/// Unity's AnimationCurve: Bezier spans, held at the ends.
double widthAt(const std::vector<CurveKey>& keys, double place) {
    const auto after = std::ranges::find_if(keys, [place](const CurveKey& key) { return key.time > place; });
    if (after == keys.begin())
        return keys.empty() ? 1 : after->value;
    const CurveKey& from = after[-1];
    if (after == keys.end() || from.out.isStep || after->in.isStep)
        return from.value;
    const CurveKey& to = *after;
    const double span = to.time - from.time;
    const double share = (place - from.time) / span;
    const double leave = from.out.weight;
    const double arrive = to.in.weight;
    double t = 0.5;
    for (int halving = 2; halving < 40; ++halving)
        t += std::ldexp(cubicBezier({0, leave, 1 - arrive, 1}, t) < share ? 1.0 : -1.0, -halving);
    return cubicBezier(
        {from.value, from.value + leave * span * from.out.slope, to.value - arrive * span * to.in.slope, to.value}, t);
}

/// Our curves have no slopes to set, so points are added where they would stray from Unity's.
Curve widthCurveOf(const std::vector<CurveKey>& keys) {
    constexpr int samples = 200;
    const auto wanted = [&keys](double place) { return rounded(std::clamp(widthAt(keys, place), 0.0, 100.0), 5); };
    std::map<double, double> points{{0, wanted(0)}, {1, wanted(1)}};
    for (const CurveKey& key : keys)
        if (const double place = rounded(std::clamp(key.time, 0.0, 1.0), 4); countOf(points) < limits::curvePoints / 2)
            points[place] = wanted(place);
    std::vector<CurvePoint> sampled;
    for (int sample = 0; sample <= samples; ++sample)
        sampled.push_back({static_cast<double>(sample) / samples, wanted(static_cast<double>(sample) / samples)});
    const double allowed = 0.004 * std::ranges::max(sampled, {}, &CurvePoint::value).value;
    for (int added = 0;; ++added) {
        Curve curve;
        for (const auto& [place, value] : points)
            curve.points.push_back({place, value});
        const auto error = [&curve](const CurvePoint& point) { return std::abs(curve.at(point.at) - point.value); };
        const CurvePoint worst = std::ranges::max(sampled, {}, error);
        if (error(worst) <= allowed || added == 48)
            return curve;
        points[worst.at] = worst.value;
    }
}

/// The colours, or the alphas, of a Unity gradient: they have their own times and counts.
Gradient channelOf(const QJsonValue& gradient, const char* count, const char* timePrefix) {
    std::map<double, Color> keys;
    for (int key = 0; key < std::clamp(numberOf(gradient[count], 2), 1.0, 8.0); ++key)
        keys[rounded(std::clamp(numberOf(gradient[timePrefix + QString::number(key)]) / 65535, 0.0, 1.0), 4)] =
            colorOf(gradient["key" + QString::number(key)]);
    Gradient channel{{}};
    for (const auto& [place, color] : keys) {
        // In the fixed mode, a key's colour holds from the key before.
        if (const double step = channel.stops.empty() ? place : channel.stops.back().at + 5e-5;
            numberOf(gradient["m_Mode"]) == 1 && step < place)
            channel.stops.push_back({step, color});
        channel.stops.push_back({place, color});
    }
    return channel;
}

Gradient gradientOf(const QJsonValue& gradient) {
    const Gradient colors = channelOf(gradient, "m_NumColorKeys", "ctime");
    const Gradient alphas = channelOf(gradient, "m_NumAlphaKeys", "atime");
    std::set<double> places;
    for (const Gradient* channel : {&colors, &alphas})
        for (const GradientStop& stop : channel->stops)
            places.insert(stop.at);
    Gradient merged{{}};
    for (const double place : places)
        merged.stops.emplace_back(GradientStop{place, colors.at(place)}).color.alpha = alphas.at(place).alpha;
    return merged;
}

enum TextureMode { Stretch, Tile, DistributePerSegment, RepeatPerSegment, Static };

/// Lays the texture along the chain as the line's texture coordinates do. What the chain's own properties cannot
/// say, such as an offset or a clamped edge, is drawn into a new picture.
Result<Image> fitTexture(Chain& chain, const QJsonValue& line, const MaterialEffect& surface, Textures& textures) {
    const UnityTexture& texture = *surface.texture;
    const auto mode = static_cast<int>(std::clamp(numberOf(line["textureMode"]), 0.0, 4.0));
    const bool byDistance = mode == Tile || mode == Static;
    const bool once = !byDistance && mode != RepeatPerSegment;
    const double segments = chain.points - 1;
    const Vec2 scale = surface.tiling.cwiseProduct(pairOf(line["textureScale"], 1));
    TextureView view{surface.offset, scale, surface.opacity, surface.cutoff};

    const double unit = byDistance ? 1 : chain.spacing * (once ? segments : 1);
    const bool repeats = texture.wrap[0] == Wrap::Repeat || texture.wrap[0] == Wrap::Mirror;
    if (repeats && unit > 0 && scale.x() != 0 && (!once || std::abs(scale.x()) > 1)) {
        const double period = texture.wrap[0] == Wrap::Mirror ? 2 : 1;
        chain.imageFit = ImageFit::Tile;
        chain.tileLength = std::max(rounded(period * unit / std::abs(scale.x()), 6), 1e-6);
        chain.tilesStretch = !byDistance;
        view.extent.x() = std::copysign(period, scale.x());
    } else if (!once) {
        view.extent.x() *= byDistance ? chain.restLength() : segments;
    }
    return textures.redrawn(texture, view);
}

} // namespace

void takeLineLook(Chain& chain, const QJsonObject& renderer) {
    const QJsonValue line = renderer["m_Parameters"];
    chain.width = numberOf(line["widthMultiplier"], 1);
    chain.widthCurve = widthCurveOf(curveKeysOf(line["widthCurve"]["m_Curve"].toArray()));
    chain.gradient = gradientOf(line["colorGradient"]);
    chain.caps = numberOf(line["numCapVertices"]) > 0 ? Caps::Round : Caps::Flat;
}

Result<> takeSurface(Chain& chain, const QJsonObject& renderer, const MaterialEffect& surface, Textures& textures) {
    chain.tint = surface.tint;
    if (!surface.takesRendererColor)
        chain.gradient = {};
    for (GradientStop& stop : chain.gradient.stops)
        stop.color.alpha = surface.opacity == Opacity::Solid ? 255 : stop.color.alpha;
    if (!surface.texture)
        return {};
    return fitTexture(chain, renderer["m_Parameters"], surface, textures).map([&](const Image& image) {
        chain.image = image;
        chain.imageDirection = ImageDirection::Right;
        chain.imageFilter = surface.texture->filter;
        chain.gradientOnImage = surface.takesRendererColor;
    });
}

} // namespace tendril::unity
