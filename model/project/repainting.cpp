#include "base/numbers.h"
#include "compile/rest_pose.h"
#include "project/painted_edits.h"

#include <map>

namespace tendril {
namespace {

constexpr int traceSamples = 12;
/// Two parts whose lines are further apart than this share of their length are different limbs.
constexpr double widestMatch = 0.3;

/// Points along a painted part, as shares of the picture's size.
std::vector<Vec2> traceOf(const Part& part) {
    const Skin& skin = *part.as<Appearance>().painting.skin;
    std::vector<Vec2f> line{{-skin.length / 2, 0}, {skin.length / 2, 0}};
    if (part.hasPoints())
        line = paintedPoints(skin, part.isLeg(), traceSamples, skin.length);
    std::vector<Vec2> trace;
    for (int sample = 0; sample < traceSamples; ++sample) {
        const double along = (sample + 0.5) / traceSamples * (countOf(line) - 1);
        const int before = static_cast<int>(along);
        const Vec2 point = mix<Vec2>(line[before].cast<double>(), line[before + 1].cast<double>(), along - before);
        trace.emplace_back(skin.inPicture(point).cwiseQuotient(skin.canvas));
    }
    return trace;
}

double meanGap(const std::vector<Vec2>& from, const std::vector<Vec2>& to) {
    double sum = 0;
    for (const Vec2& point : from) {
        double least = std::numeric_limits<double>::infinity();
        for (const Vec2& other : to)
            least = std::min(least, (other - point).norm());
        sum += least;
    }
    return sum / countOf(from);
}

bool isCutFromPicture(const Creature& creature, const Part& part) {
    const auto* appearance = part.find<Appearance>();
    return appearance && appearance->painting.skin && appearance->painting.cutOut > 0 &&
           pieceOfCutOut(creature, appearance->painting.cutOut) == part.id;
}

/// A painted part, as it is compared with those from before or after.
struct PartTrace {
    const Part* part;
    int layer;
    std::vector<Vec2> points;
    Vec2 centre = Vec2::Zero(); ///< of all that are from its layer
};

std::vector<PartTrace> tracesOf(const Creature& creature, const std::vector<int>& layers) {
    std::vector<PartTrace> traces;
    std::map<int, Box> bounds;
    for (const Part& part : creature.parts) {
        if (!isCutFromPicture(creature, part))
            continue;
        const int cutOut = part.as<Appearance>().painting.cutOut;
        traces.push_back({&part, cutOut < countOf(layers) ? layers[cutOut] : 0, traceOf(part)});
        for (const Vec2& point : traces.back().points)
            bounds[traces.back().layer].include(point);
    }
    for (PartTrace& trace : traces)
        trace.centre = trace.layer == 0 ? Vec2::Zero() : bounds[trace.layer].centre();
    return traces;
}

/// Nothing for two that are different limbs. A layer that has as many as before has the same ones, wherever they are.
std::optional<double> gapBetween(const PartTrace& old, const PartTrace& fresh, bool hasAsMany) {
    if (old.layer != fresh.layer || old.part->kind() != fresh.part->kind())
        return std::nullopt;
    std::vector<Vec2> moved = old.points;
    for (Vec2& point : moved)
        point += hasAsMany ? Vec2(fresh.centre - old.centre) : Vec2::Zero();
    const auto [least, most] = std::minmax({meanGap(moved, fresh.points), meanGap(fresh.points, moved)});
    const Skin& skin = *old.part->as<Appearance>().painting.skin;
    const bool isNear = least < widestMatch * skin.length / skin.canvas.maxCoeff();
    return isNear || hasAsMany ? std::optional(least + most) : std::nullopt;
}

/// The old part that each new one stands for, by the new one's id. The nearest pairs are made first.
std::map<Id, const Part*> matchParts(const Creature& old, const Creature& fresh, const Lineage& lineage) {
    const std::vector<PartTrace> before = tracesOf(old, lineage.before);
    const std::vector<PartTrace> after = tracesOf(fresh, lineage.after);
    std::multimap<double, std::pair<Id, const Part*>> pairs;
    for (const PartTrace& trace : before) {
        const bool hasAsMany = trace.layer != 0 && std::ranges::count(before, trace.layer, &PartTrace::layer) ==
                                                       std::ranges::count(after, trace.layer, &PartTrace::layer);
        for (const PartTrace& other : after)
            if (const std::optional<double> gap = gapBetween(trace, other, hasAsMany))
                pairs.insert({*gap, {other.part->id, trace.part}});
    }
    std::map<Id, const Part*> matches;
    std::vector<const Part*> taken;
    for (const auto& [gap, pair] : pairs)
        if (!contains(taken, pair.second) && matches.insert(pair).second)
            taken.push_back(pair.second);
    return matches;
}

/// How much the user has stretched something that was `pixels` long.
double stretchOf(double size, double pixels) {
    return rounded(size * defaultPixelsPerUnit / pixels, 3);
}

void takePaint(Appearance& kept, const Appearance& fresh) {
    const Skin* skin = kept.painting.skin.get();
    kept.width = std::min(fresh.width * (skin ? stretchOf(kept.width, skin->width) : 1), 1000.0);
    kept.image = fresh.image;
    kept.painting = fresh.painting;
    kept.order = fresh.order;
}

void takeFigure(Figure& kept, const Figure& fresh) {
    const Skin* skin = kept.painting.skin.get();
    kept.length = std::min(fresh.length * (skin ? stretchOf(kept.length, skin->length) : 1), 1000.0);
    kept.pivotX = fresh.pivotX;
    kept.pivotY = fresh.pivotY;
    takePaint(kept, fresh);
}

/// The old part, with the new one's paint and shape, moved, stretched and turned as far as the user had the old ones.
Part retuned(Part kept, const Part& fresh, Id parent) {
    const Painting painted = kept.as<Appearance>().painting;
    const bool keepsMove = painted.offset && kept.parent == parent;
    const Vec2 moved = keepsMove ? Vec2(Vec2(kept.offsetX, kept.offsetY) - *painted.offset) : Vec2::Zero();
    kept.along = fresh.along;
    kept.side = fresh.side;
    kept.flipped = fresh.flipped;
    kept.offsetX = fresh.offsetX + rounded(moved.x(), 4);
    kept.offsetY = fresh.offsetY + rounded(moved.y(), 4);
    kept.angle = fresh.angle + shortestTurn(painted.angle, kept.angle);
    if (!kept.hasPoints()) {
        takeFigure(kept.as<Figure>(), fresh.as<Figure>());
        return kept;
    }
    const double stretch = stretchOf(kept.restLength(), painted.skin->length);
    takePaint(kept.as<Ribbon>(), fresh.as<Ribbon>());
    kept.as<Ribbon>().widthCurve = fresh.as<Ribbon>().widthCurve;
    if (auto* chain = kept.find<Chain>()) {
        chain->spacing = std::min(fresh.as<Chain>().spacing * stretch, 100.0);
        chain->restShape = fresh.as<Chain>().restShape;
    } else {
        auto& leg = kept.as<Leg>();
        static_cast<runtime::LegParameters&>(leg) = fresh.as<Leg>();
        leg.length = std::clamp(fresh.as<Leg>().length * stretch, 0.01, 1000.0);
        leg.kneeSide = fresh.as<Leg>().kneeSide;
    }
    return kept;
}

/// The new head, with no parts, placed so that the picture stays where it was.
Creature replacedHead(const Creature& old, const Creature& fresh, bool keepTuning) {
    Creature head = keepTuning ? old : fresh;
    head.parts.clear();
    static_cast<Piece&>(head) = old;
    if (keepTuning) {
        takeFigure(head, fresh);
        head.tracing = fresh.tracing;
        head.facing = fresh.facing == Facing::Flip || old.facing == Facing::Flip ? fresh.facing : old.facing;
        head.heading = fresh.heading;
        head.showHead = old.isPainted() == fresh.isPainted() ? old.showHead : fresh.showHead;
    }
    const Vec2 home =
        Vec2(old.x, old.y) + Vec2(fresh.x, fresh.y) - pivotInPicture(old).value_or(Vec2(fresh.x, fresh.y));
    head.x = rounded(home.x(), 3);
    head.y = rounded(home.y(), 3);
    return head;
}

/// Adds the parts that the user made, as they rested on the old creature.
void keepOwnParts(Creature& creature, const Creature& old) {
    const Vec2f moved = Vec2(old.x - creature.x, old.y - creature.y).cast<float>();
    for (const Part* own : subtreeOf(old, Id::None)) {
        if (isCutFromPicture(old, *own))
            continue;
        Part part = *own;
        part.name = uniqueName(creature.parts, part.name);
        if (auto* appearance = part.find<Appearance>())
            appearance->painting.cutOut = -1;
        if (const Part* parent = withId(old.parts, part.parent); !parent || isCutFromPicture(old, *parent)) {
            Anchor wanted = restingOn(restingParentOf(old, part), part);
            wanted.position += moved;
            part.parent = withId(creature.parts, part.parent) ? part.parent : Id::None;
            part.flipped = restingParentOf(creature, part).side != wanted.side;
            keepAt(part, restingParentOf(creature, part), wanted);
        }
        creature.parts.push_back(std::move(part));
    }
}

} // namespace

std::optional<Vec2> pivotInPicture(const Creature& creature) {
    const Skin* skin = creature.painting.skin.get();
    if (!skin)
        return std::nullopt;
    const Vec2 pixel =
        skin->inPicture({creature.pivotX * skin->length, creature.pivotY * skin->width}) - skin->canvas / 2;
    return Vec2(pixel.x(), -pixel.y()) / defaultPixelsPerUnit;
}

std::optional<Box> canvasOf(const Creature& creature) {
    const std::optional<Vec2> pivot = pivotInPicture(creature);
    if (!pivot)
        return std::nullopt;
    const Vec2 centre = Vec2(creature.x, creature.y) - *pivot;
    const Vec2 half = creature.painting.skin->canvas / 2 / defaultPixelsPerUnit;
    return Box{centre - half, centre + half};
}

void replacePaintedParts(Project& project, Id creature, const Creature& assembled, bool keepTuning,
                         const Lineage& lineage) {
    Creature& target = *withId(project.rig.creatures, creature);
    const Creature old = target;
    const std::map<Id, const Part*> matches = matchParts(old, assembled, lineage);
    Creature fresh = assembled;
    for (const auto& [id, part] : matches)
        if (keepTuning && part->isChain())
            setPaintedPoints(fresh, id, part->pointCount());

    // A new part takes no name that an old one keeps.
    std::vector<Piece> named;
    for (const Part& part : old.parts)
        if (!isCutFromPicture(old, part) || contains(matches, &part, &std::pair<const Id, const Part*>::second))
            named.push_back(part);
    std::map<Id, Id> ids{{Id::None, Id::None}};
    Id next = project.freeId();
    target = replacedHead(old, fresh, keepTuning);
    for (Part part : fresh.parts) {
        const Id id = part.id;
        const Id parent = ids.at(part.parent);
        if (const auto match = matches.find(id); match == matches.end()) {
            part.id = std::exchange(next, nextAfter(next));
            part.name = uniqueName(named, part.name);
            named.push_back(part);
        } else if (keepTuning) {
            part = retuned(*match->second, part, parent);
        } else {
            static_cast<Piece&>(part) = *match->second;
        }
        part.parent = parent;
        ids[id] = part.id;
        target.parts.push_back(std::move(part));
    }
    keepOwnParts(target, old);
    dropLooseEnds(project);
}

} // namespace tendril
