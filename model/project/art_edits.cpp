#include "project/art_edits.h"

#include "base/numbers.h"
#include "playback/head_sample.h"
#include "playback/solver.h"
#include "take/shaping.h"

namespace tendril {
namespace {

/// The way that a picture must point to be seen upright on this figure at rest.
ImageDirection uprightOn(const Rig& rig, Id id) {
    Rig alone;
    alone.creatures = {*creatureOf(rig, id)};
    Solver solver(std::make_shared<const CompiledRig>(alone), 1);
    solver.rest({{placedAt(homeOf(performerOf(alone.creatures.front())))}}, 0);
    const Pose pose = solver.poses().front();
    const std::vector<Limb>& limbs = solver.rig().bodies().front().limbs;
    const auto limb = std::ranges::find_if(limbs, [id](const Limb& each) { return each.part.id == id; });
    const Vec2f forward = limb == limbs.end() ? pose.head.forward : pose.anchors[limb - limbs.begin()].forward;
    if (std::abs(forward.x()) >= std::abs(forward.y()))
        return forward.x() > 0 ? ImageDirection::Right : ImageDirection::Left;
    return forward.y() > 0 ? ImageDirection::Up : ImageDirection::Down;
}

void fitToRibbon(Ribbon& ribbon, double restLength) {
    ribbon.imageDirection = ImageDirection::Auto;
    // A long picture is the part itself, with its own taper and ends. A squarish one is a pattern for it.
    if (const double aspect = aspectAlong(*ribbon.image.file, pointing(ribbon, true));
        aspect >= 1.5 && restLength > 0) {
        ribbon.width = std::min(rounded(restLength / aspect, 3), 1000.0);
        ribbon.widthCurve = Curve::flat(1);
        ribbon.caps = Caps::Flat;
        ribbon.imageFit = ImageFit::Stretch;
        ribbon.outlineWidth = 0;
    }
}

void fitToFigure(Figure& figure, ImageDirection upright) {
    const double aspect = aspectAlong(*figure.image.file, upright);
    const double longest = std::max(figure.length, figure.width);
    figure.imageDirection = upright;
    figure.length = rounded(longest * std::min(aspect, 1.0), 3);
    figure.width = rounded(longest / std::max(aspect, 1.0), 3);
    figure.outlineWidth = 0;
}

} // namespace

void placeImage(Project& project, Id id, const Image& image) {
    if (Prop* prop = withId(project.rig.props, id))
        prop->image = image;
    Part* part = partOf(project.rig, id);
    if (!creatureOf(project.rig, id) || (part && part->isSocket()))
        return;
    Appearance& appearance = part ? part->as<Appearance>() : *creatureOf(project.rig, id);
    appearance.image = image;
    appearance.painting = {};
    appearance.gradientOnImage = false;
    appearance.tint = {255, 255, 255, appearance.tint.alpha};
    if (part && part->hasPoints())
        fitToRibbon(part->as<Ribbon>(), part->restLength());
    else
        fitToFigure(part ? part->as<Figure>() : *creatureOf(project.rig, id), uprightOn(project.rig, id));
}

void replaceImage(Project& project, const Image& image) {
    const auto repaint = [&image](Appearance* appearance) {
        if (appearance && appearance->image.source == image.source)
            appearance->setImage(image);
    };
    for (Creature& creature : project.rig.creatures) {
        repaint(&creature);
        for (Part& part : creature.parts)
            repaint(part.find<Appearance>());
    }
    for (Prop& prop : project.rig.props)
        if (prop.image.source == image.source)
            prop.image = image;
    for (Take& take : project.takes)
        for (KeyTrack& keys : take.keys)
            for (Key& key : keys.keys)
                if (auto* keyed = std::get_if<Image>(&key.value); keyed && keyed->source == image.source)
                    *keyed = image;
}

void shapeAfterStroke(Part& part, const std::vector<Vec2>& stroke) {
    double length = 0;
    for (std::size_t index = 1; index < stroke.size(); ++index)
        length += (stroke[index] - stroke[index - 1]).norm();
    auto& chain = part.as<Chain>();
    chain.points = std::clamp(static_cast<int>(length / 0.14), 6, 48);
    chain.spacing = std::min(rounded(length / (chain.points - 1), 4), 100.0);
    // Few enough points to edit in the inspector.
    std::vector<double> angles = shapeOfStroke(stroke, std::min(chain.points - 1, 16), 180);
    part.angle = rounded(angles.front(), 1);
    for (double& angle : angles)
        angle -= part.angle;
    chain.restShape = poseWith(angles);
}

} // namespace tendril
