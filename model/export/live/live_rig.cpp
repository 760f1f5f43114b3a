#include "export/live/live_rig.h"

#include "base/limits.h"
#include "compile/islands.h"
#include "compile/rest_pose.h"
#include "export/live/cards.h"
#include "export/names.h"
#include "export/pictures/png.h"

namespace tendril::live {
namespace {

double reachOf(const Body& body) {
    const Pose pose = bindPoseOf(body);
    double reach = std::max(body.head.length, body.head.width) / 2;
    for (const Vec2f& point : pose.points)
        reach = std::max<double>(reach, point.norm());
    return reach;
}

QByteArray fileOf(Draft& draft) {
    const auto write = [&draft](std::byte* block) {
        std::size_t end = sizeof(game::FileHeader);
        draft.forEachTable([&](const auto& table) { end = runtime::writeTable(block, end, std::span(table)); });
        return end;
    };
    const std::span<const std::byte> solver = draft.compiled.bytes();
    QByteArray bytes(static_cast<qsizetype>(write(nullptr) + solver.size()), '\0');
    const std::span all = std::as_writable_bytes(std::span(bytes.data(), bytes.size()));
    std::ranges::copy(solver, all.data() + write(all.data()));
    const std::span body = all.subspan(sizeof(game::FileHeader));
    const game::FileHeader header{.bytes = body.size(), .checksum = runtime::hashOf(body)};
    std::memcpy(all.data(), &header, sizeof header);
    return bytes;
}

void warnOfSlidingTiles(ExportJob& job, const Creature& creature) {
    for (const Part& part : creature.parts)
        if (const auto* chain = part.find<Chain>(); chain && chain->image && chain->imageFit == ImageFit::Tile &&
                                                    !chain->tilesStretch && runtime::isEased(chain->motion))
            job.warn(say("live, the tiles of %1 stretch with it", creature.name + '/' + part.name));
}

/// An outline is painted into the atlas with its piece, or for the order that it was authored in.
void warnOfKeyedOutlines(ExportJob& job, const Draft& draft, const Creature& creature) {
    const auto check = [&](const Piece& piece, const Appearance& paint, bool shares, const std::string& name) {
        const auto isLight = [](const Value& value) {
            const Color color = std::get<Color>(value);
            return std::max({color.red, color.green, color.blue}) > 127;
        };
        const auto isKeyed = [&](const char* property) { return !draft.keyedValues(piece.id, property).empty(); };
        if (paint.outlineWidth > 0 && isKeyed("tint") &&
            (isLight(paint.outlineColor) || std::ranges::any_of(draft.keyedValues(piece.id, "outlineColor"), isLight)))
            job.warn(say("live, the tint of %1 darkens its outline too", name));
        const auto sharesWithIt = [&](const Part& part) {
            return part.sharesOutline && (part.parent == Id::None ? creature.id : part.parent) == piece.id;
        };
        if (isKeyed("order") && (shares || std::ranges::any_of(creature.parts, sharesWithIt)))
            job.warn(say("live, the outline that %1 shares does not follow the keys of its draw order", name));
    };
    check(creature, creature, false, creature.name);
    for (const Part& part : creature.parts)
        if (const auto* paint = part.find<Appearance>())
            check(part, *paint, part.sharesOutline, creature.name + '/' + part.name);
}

/// A game makes each creature by itself, so here a solid prop that moves joins none together.
std::vector<Island> liveIslandsOf(const Rig& rig, const std::vector<Id>& keyed) {
    const std::set<Id> linked = linkedCreatures(rig);
    Rig shared = rig;
    std::erase_if(shared.creatures, [&linked](const Creature& creature) { return !linked.contains(creature.id); });
    Rig alone = rig;
    alone.controls.clear();
    std::erase_if(alone.props, [&rig](const Prop& prop) { return isMover(rig, prop, {}); });
    std::vector<Island> islands;
    for (const Creature& creature : rig.creatures) {
        alone.creatures = {creature};
        if (!linked.contains(creature.id))
            std::ranges::move(islandsOf(alone, {}, keyed), std::back_inserter(islands));
    }
    std::ranges::move(islandsOf(shared, {}, keyed), std::back_inserter(islands));
    std::erase_if(islands, [](const Island& island) { return island.rig.creatures.empty(); });
    return islands;
}

Result<LiveRig> liveRigOf(ExportJob& job, const Island& island, const std::vector<const Take*>& takes) {
    const CompiledRig compiled(island.rig);
    const Creature& lead = compiled.source().creatures.front();
    Draft draft{{}, compiled, compiled.source(), takes};
    draft.rig.props = job.project.rig.props;
    draft.summaries.push_back({1.0 / draft.rig.stepRate,
                               {{lead.x, lead.y}, lead.heading},
                               reachOf(compiled.bodies().front()),
                               countOf(draft.rig.controls)});
    if (island.scenery)
        draft.scenery = *island.scenery;
    addProperties(draft);
    addNames(draft);
    for (const Take* take : takes) {
        if (Result<> going = job.countFrame(); !going)
            return failure(going.error());
        for (const std::string& warning : addTake(draft, *take, job.project.rig))
            job.warn(warning);
    }
    for (const Creature& creature : draft.rig.creatures) {
        warnOfSlidingTiles(job, creature);
        warnOfKeyedOutlines(job, draft, creature);
    }
    return addCards(job, draft).and_then([&](const QImage& atlas) -> Result<LiveRig> {
        ++job.framesDone;
        job.texturePixels += 1.0 * atlas.width() * atlas.height();
        const QByteArray bytes = fileOf(draft);
        if (bytes.size() > limits::fileBytes)
            return failure(say("the takes of %1 are too long to play live; export fewer, or trim them", lead.name));
        return LiveRig{{}, toQt(lead.name), bytes, texturePng(atlas), lead.hasLegs() && lead.legView == LegView::Side};
    });
}

} // namespace

Result<std::vector<LiveRig>> liveRigsOf(ExportJob& job) {
    std::vector<const Take*> takes;
    std::vector<Id> keyed;
    for (const Take& take : job.project.takes) {
        if (!job.settings.takes.empty() && !contains(job.settings.takes, take.id))
            continue;
        takes.push_back(&take);
        std::ranges::transform(take.keys, std::back_inserter(keyed), &KeyTrack::object);
    }
    std::vector<LiveRig> rigs;
    Names names = Names::ofFiles();
    const std::vector<Island> islands = liveIslandsOf(job.project.rig, keyed);
    job.framesToDo = countOf(islands) * (countOf(takes) + 1); // it has no frames, so each take and atlas counts as one
    for (const Island& island : islands) {
        const Result<LiveRig> rig = liveRigOf(job, island, takes);
        if (!rig)
            return failure(rig.error());
        rigs.emplace_back(*rig).fileStem = toQt(names.claim(rig->name.toStdString()));
    }
    if (rigs.empty())
        return failure(say("the project has no creature that is shown"));
    return rigs;
}

} // namespace tendril::live
