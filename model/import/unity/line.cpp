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

/// Unity's AnimationCurve: Bezier spans, held at the ends.
double widthAt(const QJsonArray& keys, double place) {
    qsizetype after = 0;
    while (after < keys.size() && numberOf(keys[after]["time"]) <= place)
        ++after;
    if (after == 0 || after == keys.size())
        return numberOf(keys[std::max<qsizetype>(after - 1, 0)]["value"], 1);
    const QJsonValue from = keys[after - 1];
    const QJsonValue to = keys[after];
    if (from["outSlope"].toString().contains("Inf") || to["inSlope"].toString().contains("Inf"))
        return numberOf(from["value"]);
    const double span = numberOf(to["time"]) - numberOf(from["time"]);
    const double share = (place - numberOf(from["time"])) / span;
    const double leave = weightOf(from, "outWeight", 2);
    const double arrive = weightOf(to, "inWeight", 1);
    double t = 0.5;
    for (int halving = 2; halving < 40; ++halving)
        t += std::ldexp(cubicBezier({0, leave, 1 - arrive, 1}, t) < share ? 1.0 : -1.0, -halving);
    const double first = numberOf(from["value"]);
    const double last = numberOf(to["value"]);
    return cubicBezier({first, first + leave * span * numberOf(from["outSlope"]),
                        last - arrive * span * numberOf(to["inSlope"]), last},
                       t);
}

/// Our curves have no slopes to set, so points are added where they would stray from Unity's.
Curve widthCurveOf(const QJsonArray& keys) {
    constexpr int samples = 200;
    std::set<double> places{0, 1};
    for (const QJsonValue key : keys)
        if (countOf(places) < limits::curvePoints / 2)
            places.insert(rounded(std::clamp(numberOf(key["time"]), 0.0, 1.0), 4));
    const auto wanted = [&keys](double place) { return rounded(std::clamp(widthAt(keys, place), 0.0, 100.0), 5); };
    std::vector<CurvePoint> sampled;
    for (int sample = 0; sample <= samples; ++sample)
        sampled.push_back({static_cast<double>(sample) / samples, wanted(static_cast<double>(sample) / samples)});
    const double allowed = 0.004 * std::ranges::max(sampled, {}, &CurvePoint::value).value;
    for (int added = 0;; ++added) {
        Curve curve;
        for (const double place : places)
            curve.points.push_back({place, wanted(place)});
        const auto error = [&curve](const CurvePoint& point) { return std::abs(curve.at(point.at) - point.value); };
        const CurvePoint worst = std::ranges::max(sampled, {}, error);
        if (error(worst) <= allowed || added == 48)
            return curve;
        places.insert(worst.at);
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
Result<Image> fitTexture(Chain& chain, const QJsonValue& line, const Surface& surface, Textures& textures) {
    const Texture& texture = *surface.texture;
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
    chain.widthCurve = widthCurveOf(line["widthCurve"]["m_Curve"].toArray());
    chain.gradient = gradientOf(line["colorGradient"]);
    chain.caps = numberOf(line["numCapVertices"]) > 0 ? Caps::Round : Caps::Flat;
}

Result<> takeSurface(Chain& chain, const QJsonObject& renderer, const Surface& surface, Textures& textures) {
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
