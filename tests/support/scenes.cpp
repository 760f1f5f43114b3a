#include "tests/support/scenes.h"

#include "image/picture.h"
#include "io/project/presets.h"
#include "project/control_edits.h"
#include "project/new_objects.h"
#include "project/take_edits.h"
#include "project/validate.h"

#include <QBuffer>

namespace tendril::test {

Project plainProject() {
    Project project;
    Creature& creature = project.rig.creatures.emplace_back();
    creature.id = creatureId;
    creature.name = "Beast";
    Part& chain = creature.parts.emplace_back();
    chain.id = chainId;
    chain.name = "Tail";
    chain.as<Chain>().wiggleAngle = 0;
    return project;
}

Part& firstPartOf(Project& project) {
    return project.rig.creatures.front().parts.front();
}

Chain& chainOf(Project& project) {
    return firstPartOf(project).as<Chain>();
}

Part partWith(const Chain& chain) {
    Part part;
    part.details = chain;
    return part;
}

Project preset(const QString& name) {
    return loadPreset(name).value();
}

namespace {

Take& addRecordedTake(Project& project, double seconds, Steering steering, const std::function<Input(double)>& input) {
    InputSamples samples;
    for (int step = 0; step <= seconds * project.rig.stepRate + 1e-9; ++step) {
        const double time = static_cast<double>(step) / project.rig.stepRate;
        samples.push_back({time, input(time)});
    }
    const Creature& creature = project.rig.creatures.front();
    const Recording recording{steering, Vec2::Zero(), creature.heading, steering == Steering::Direct,
                              std::make_shared<const InputSamples>(samples)};
    addTake(project, takeOf("take", creature.id, recording, seconds));
    return project.takes.back();
}

} // namespace

Take& addHeadTake(Project& project, double seconds, const std::function<Input(double)>& head) {
    return addRecordedTake(project, seconds, Steering::Direct, head);
}

Take& addWanderingTake(Project& project, double seconds, int seed) {
    return addRecordedTake(project, seconds, Steering::Pointer, [seed](double time) {
        return Input{
            {1.1 * time + 2 * std::sin(1.3 * time + seed), 2.5 * std::sin(0.9 * time) + std::sin(2.1 * time + seed)}};
    });
}

Player playerOf(const Project& project, const Take& take) {
    Player player;
    player.load(project.rig, take, project.takes);
    return player;
}

Player playerOf(const Project& project) {
    return playerOf(project, project.takes.back());
}

Pose poseAt(Player& player, double time) {
    return player.frameAt(time).creatures.front().pose;
}

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("%d", seed) << seed;
}

std::vector<Pose> posesAt(Player& player, double time) {
    std::vector<Pose> poses;
    const Frame frame = player.frameAt(time);
    poses.reserve(frame.creatures.size() + frame.props.size());
    for (const PosedCreature& creature : frame.creatures)
        poses.push_back(creature.pose);
    for (const Prop& prop : frame.props)
        poses.push_back({prop.id, prop.position(), {.forward = direction(prop.angle).cast<float>()}});
    return poses;
}

std::vector<Vec2> pointsAt(Player& player, double time) {
    const Pose pose = poseAt(player, time);
    std::vector<Vec2> points(pose.points.size());
    std::ranges::transform(pose.points, points.begin(), [&pose](const Vec2f& point) { return pose.inWorld(point); });
    return points;
}

double farthestApart(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    double farthest = a.size() == b.size() && !a.empty() ? 0 : std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < std::min(a.size(), b.size()); ++index)
        if (const double distance = (a[index] - b[index]).norm(); !(distance <= farthest))
            farthest = distance;
    return farthest;
}

const Shape* shapeAt(const std::vector<Shape>& shapes, const Vec2& point) {
    const auto found = std::find_if(shapes.rbegin(), shapes.rend(), [&point](const Shape& shape) {
        return std::ranges::any_of(shape.triangles, [&](const runtime::Triangle& corners) {
            const auto side = [&](int edge) {
                const runtime::Vec2f& from = shape.positions[corners[edge]];
                return (shape.positions[corners[(edge + 1) % 3]] - from)
                    .cross(toRuntime(Vec2(point - shape.origin)).as<float>() - from);
            };
            const auto [least, most] = std::minmax({side(0), side(1), side(2)});
            return (least >= 0 && most > 0) || (most <= 0 && least < 0);
        });
    });
    return found == shapes.rend() ? nullptr : &*found;
}

Image imageOf(const QImage& picture) {
    QBuffer buffer;
    picture.save(&buffer, "png");
    return {imageFileOf(buffer.data()).value(), {}};
}

QImage filledImage(int width, int height, const QColor& color) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

Value Dice::valueFor(const PropertyInfo& property, bool extreme) {
    const auto number = [&] {
        if (extreme && property.effect != Effect::Rebuild && below(6) == 0)
            return below(2) == 0 ? property.min : property.max;
        return between(property.sliderMin, property.sliderMax);
    };
    const auto color = [this] {
        return Color{toChannel(below(256)), toChannel(below(256)), toChannel(below(256)), toChannel(below(256))};
    };
    if (property.holds<bool>())
        return below(2) == 0;
    if (property.holds<int>())
        return static_cast<int>(number());
    if (property.holds<double>())
        return number();
    if (property.holds<Color>())
        return color();
    if (property.holds<Curve>())
        return Curve{{{0, number()}, {between(0.1, 0.9), number()}, {1, number()}}};
    if (property.holds<Gradient>())
        return Gradient{{{between(0, 0.5), color()}, {1, color()}}};
    if (!property.choices.empty())
        return property.choices[below(countOf(property.choices))];
    return property.defaultValue;
}

template <typename Object>
void Dice::scramble(Object& object, bool extreme) {
    // Climbing has dice of its own, so that each seed's rig is otherwise the one that it has been tried as.
    Dice climbing(seed_ + static_cast<int>(rolls_));
    for (const Property<Object>& property : tableOf(object)) {
        Dice& dice = property.group == "Climbing" || property.key == "grips" ? climbing : *this;
        if (property.saved && !property.group.empty() && !property.template holds<Id>() && dice.below(2) == 0)
            property.set(object, dice.valueFor(property, extreme));
    }
}

Project Dice::project(bool extreme) {
    Project project = plainProject();
    for (int count = below(4); count > 0; --count) {
        const std::vector<Part>& parts = project.rig.creatures.front().parts;
        addPart(project, below(3) == 0 ? creatureId : parts[below(countOf(parts))].id,
                below(3) == 0 ? PartKind::Attachment : PartKind::Chain);
    }
    if (below(3) == 0)
        addCreature(project);
    for (int count = below(3); count > 0; --count)
        addProp(project, PropShape::Circle, Vec2::Zero());
    scramble(project.rig, extreme);
    forEachPiece(project.rig, [&](auto& piece) { scramble(piece, extreme); });
    for (Prop& prop : project.rig.props)
        scramble(prop, extreme);
    for (Creature& creature : project.rig.creatures)
        for (Part& part : creature.parts)
            part.copies = 1 + part.copies % 2;

    const auto steering = static_cast<Steering>(below(3));
    Input input;
    addRecordedTake(project, 4, steering, [&](double) {
        if (below(20) == 0) // jumps, which are the hardest input there is
            input = {steering == Steering::Keys ? Vec2(below(3) - 1, below(3) - 1)
                                                : Vec2(between(-9, 9), between(-9, 9)),
                     between(-180, 180), below(3) == 0};
        return input;
    }).settle = below(3) * 0.5;
    return project;
}

Project Dice::actingProject(bool extreme) {
    Project made = project(extreme);
    for (const PartKind kind : {PartKind::Leg, PartKind::Socket}) {
        Part& part = *partOf(made.rig, addPart(made, below(2) == 0 ? creatureId : chainId, kind));
        scramble(part, extreme);
        part.copies = part.isLeg() ? 1 + part.copies % 2 : 1;
    }
    for (int count = 1 + below(4); count > 0; --count) {
        const auto kind = static_cast<ControlKind>(below(6));
        static_cast<void>(
            addControl(made, kind, {kind == ControlKind::Aim || below(3) == 0 ? creatureId : chainId, chainId}, {})
                .map([&](const auto&) { scramble(made.rig.controls.back(), extreme); }));
        if (!validate(made)) // a cycle
            made.rig.controls.pop_back();
    }
    addMarker(made.takes[0], between(0, 2), "grab");
    addMarker(made.takes[0], between(2, 3), "release");
    return made;
}

} // namespace tendril::test
