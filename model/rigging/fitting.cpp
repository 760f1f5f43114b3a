#include "rigging/fitting.h"

#include "base/numbers.h"
#include "image/picture.h"
#include "io/png_file.h"
#include "project/painted_edits.h"
#include "rigging/spine_curve.h"
#include "runtime/maths/points.h"

namespace tendril {
namespace {

constexpr int fewestFittedPoints = 6;
constexpr int mostFittedPoints = 24;
constexpr int profileSpans = 6;

/// The directions of the spine's chords, in degrees with y up. Each is within half a turn of the one before.
std::vector<double> chordDirections(const SpineCurve& spine, int segments) {
    std::vector<double> degrees;
    for (int segment = 0; segment < segments; ++segment) {
        const double half = spine.length() / segments / 2;
        const Vec2 chord = spine.tangentAt(half * (2 * segment + 1), half);
        const double last = degrees.empty() ? 0 : degrees.back();
        degrees.push_back(last + shortestTurn(last, degreesOf({chord.x(), -chord.y()})));
    }
    return degrees;
}

/// A skin for a part whose origin is at `anchor`. The caller fills in its size and shape.
Skin skinAt(const Anchor& anchor, SkinGrid grid, const PictureFrame& frame) {
    const Vec2 origin = frame.inPicture(anchor.position);
    return {.canvas = frame.canvas,
            .origin = {rounded(origin.x(), 4), rounded(origin.y(), 4)},
            .axis = rounded(degreesOf(frame.corner.unturn(anchor.forward).cast<double>()), 5),
            .mirrored = anchor.side != frame.corner.side,
            .vertices = std::move(grid.vertices),
            .triangles = std::move(grid.triangles)};
}

void wear(Appearance& appearance, Skin skin, Image image, double angle) {
    appearance.image = std::move(image);
    appearance.painting = {std::make_shared<const Skin>(std::move(skin)), angle};
}

/// Roots the part at the pixel `root`, pointing at `degrees` in the picture. Returns the part's resulting anchor.
Anchor rootInPicture(Part& part, const Anchor& parent, const Vec2& root, double degrees, const PictureFrame& frame) {
    return rootAt(part, parent, {frame.inPose(root), frame.corner.turn(direction(degrees).cast<float>())});
}

Skin fitChain(Part& part, const Anchor& parent, const SpineCurve& spine, SkinGrid grid, const PictureFrame& frame) {
    auto& chain = part.as<Chain>();
    const int segments = chain.points - 1;
    const int chords = std::min(segments, 2 * mostFittedPoints);
    const std::vector<double> degrees = chordDirections(spine, chords);
    Skin skin = skinAt(rootInPicture(part, parent, spine.pointAt(0), degrees.front(), frame), std::move(grid), frame);
    double length = 0;
    chain.curl = 0;
    chain.restShape.points.clear();
    for (int chord = 0; chord < chords; ++chord) {
        length +=
            (spine.pointAt(spine.length() * (chord + 1) / chords) - spine.pointAt(spine.length() * chord / chords))
                .norm();
        chain.restShape.points.push_back({rounded((chord + 0.5) / chords, 4),
                                          rounded((degrees[chord] - degrees.front()) * (skin.mirrored ? -1 : 1), 1)});
    }
    chain.spacing = std::clamp(rounded(length * frame.unitsPerPixel() / segments, 4), 1e-4, 100.0);
    skin.shape = chain.restShape;
    for (SkinVertex& vertex : skin.vertices)
        vertex.place = rounded(vertex.place / std::max(spine.length(), 1e-6), 4);
    return skin;
}

/// A leg cannot rest quite straight or quite folded, so its knee may be a little off the painted one.
Skin fitLeg(Part& part, const Anchor& parent, const CutOut& cutOut, SkinGrid grid, const PictureFrame& frame) {
    auto& leg = part.as<Leg>();
    const SpineCurve spine(cutOut);
    const int knee = countOf(cutOut.spine) / 2;
    const Vec2 reach = cutOut.spine.back() - cutOut.spine.front();
    const double length = std::max(spine.length(), 1.0);
    const double thigh = std::clamp(spine.distanceTo(knee) / length, 0.01, 0.99);
    Skin skin = skinAt(rootInPicture(part, parent, cutOut.spine.front(), degreesOf({reach.x(), -reach.y()}), frame),
                       std::move(grid), frame);
    leg.knee = rounded(std::clamp(thigh, 0.2, 0.8), 3);
    leg.footDistance = rounded(
        std::clamp(reach.norm() / length, std::max(0.25, std::abs(2 * leg.knee - 1) + 0.15), cutOut.straightest), 3);
    leg.length =
        std::clamp(rounded(std::max(length, reach.norm() / leg.footDistance) * frame.unitsPerPixel(), 4), 0.01, 1000.0);
    leg.kneeSide = skin.localOf(cutOut.spine[knee]).y() >= 0 ? KneeSide::Left : KneeSide::Right;

    const Vec2 foot(leg.footDistance, 0);
    const Vec2 bend =
        fromRuntime(runtime::TwoBones::ofLeg(1, leg.knee, leg.kneeSide, 1).knee(toRuntime(foot).as<float>()))
            .cast<double>();
    skin.knee = leg.knee;
    skin.shape = {{{0, rounded(degreesOf(bend), 4)}, {1, rounded(degreesOf(foot - bend), 4)}}};
    for (SkinVertex& vertex : skin.vertices) {
        const double share = vertex.place / length;
        vertex.place = rounded(share < thigh ? share / thigh / 2 : 1 - (1 - share) / (1 - thigh) / 2, 4);
    }
    return skin;
}

void fitProfile(Ribbon& ribbon, const SpineCurve& spine, double unitsPerPixel) {
    std::array<double, profileSpans + 1> radii{};
    for (int point = 0; point <= profileSpans; ++point)
        radii[point] = spine.radiusAt(spine.length() * point / profileSpans);
    const double widest = std::ranges::max(radii);
    ribbon.width = std::clamp(rounded(2 * widest * unitsPerPixel, 3), 0.001, 1000.0);
    ribbon.widthCurve.points.clear();
    for (int point = 0; point <= profileSpans; ++point)
        ribbon.widthCurve.points.push_back(
            {rounded(static_cast<double>(point) / profileSpans, 3), std::max(rounded(radii[point] / widest, 2), 0.05)});
}

} // namespace

Cloth clothOf(const CutOut& cutOut) {
    Cloth cloth{gridOver(cutOut)};
    if (!cloth.grid.image.isNull())
        cloth.image = embeddedImageOf(std::exchange(cloth.grid.image, {}));
    return cloth;
}

Image embeddedImageOf(const QImage& pixels) {
    const QByteArray png = encodePng(pixels, PngEffort::Least);
    return {std::make_shared<const ImageFile>(
        ImageFile{png.toStdString(), "png", pictureHashOf(png), pixels.width(), pixels.height()})};
}

void fitFigure(Figure& figure, const Anchor& anchor, Cloth cloth, const PictureFrame& frame) {
    Box box;
    for (const SkinVertex& vertex : cloth.grid.vertices)
        box.include(anchor.localOf(frame.inPose(vertex.position)).cast<double>());
    if (box.empty())
        box.include(Vec2::Zero(), 0.1);
    figure.length = std::clamp(rounded(box.size().x(), 3), 0.001, 1000.0);
    figure.width = std::clamp(rounded(box.size().y(), 3), 0.001, 1000.0);
    figure.pivotX = std::clamp(rounded(-box.centre().x() / figure.length, 3), -10.0, 10.0);
    figure.pivotY = std::clamp(rounded(-box.centre().y() / figure.width, 3), -10.0, 10.0);
    Anchor centre = anchor;
    centre.position = anchor.place(Vec2(-figure.pivotX * figure.length, -figure.pivotY * figure.width).cast<float>());
    Skin skin = skinAt(centre, std::move(cloth.grid), frame);
    skin.length = rounded(figure.length / frame.unitsPerPixel(), 4);
    skin.width = rounded(figure.width / frame.unitsPerPixel(), 4);
    wear(figure, std::move(skin), std::move(cloth.image), 0);
}

void fitPart(Part& part, const Anchor& parent, const CutOut& cutOut, Cloth cloth, const PictureFrame& frame) {
    if (!part.hasPoints()) {
        const Anchor pivot = rootAt(part, parent, {frame.inPose(cutOut.spine.front()), parent.forward});
        fitFigure(part.as<Figure>(), pivot, std::move(cloth), frame);
        part.as<Figure>().painting.offset = Vec2(part.offsetX, part.offsetY);
        return;
    }
    const SpineCurve spine(cutOut);
    Skin skin = part.isLeg() ? fitLeg(part, parent, cutOut, std::move(cloth.grid), frame)
                             : fitChain(part, parent, spine, std::move(cloth.grid), frame);
    auto& ribbon = part.as<Ribbon>();
    fitProfile(ribbon, spine, frame.unitsPerPixel());
    skin.length = rounded(part.restLength() / frame.unitsPerPixel(), 4);
    skin.width = rounded(ribbon.width / frame.unitsPerPixel(), 4);
    skin.profile = ribbon.widthCurve;
    wear(ribbon, std::move(skin), std::move(cloth.image), part.angle);
    ribbon.painting.offset = Vec2(part.offsetX, part.offsetY);
}

int pointsFor(const CutOut& cutOut) {
    constexpr double widestTurn = 30; // degrees at a point
    const SpineCurve spine(cutOut);
    const std::vector<double> degrees = chordDirections(spine, mostFittedPoints);
    double turning = 0;
    for (std::size_t chord = 1; chord < degrees.size(); ++chord)
        turning += std::abs(degrees[chord] - degrees[chord - 1]);
    const double segments = std::max(spine.length() / spine.meanRadius(), turning / widestTurn);
    return std::clamp(static_cast<int>(segments) + 1, fewestFittedPoints, mostFittedPoints);
}

} // namespace tendril
