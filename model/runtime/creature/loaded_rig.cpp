#include "runtime/creature/loaded_rig.h"

#include "runtime/creature/memory.h"
#include "runtime/draw/rib_rows.h"

namespace tendril::runtime::game {
namespace {

int mostRibsOf(const Tables& tables) {
    int most = 0;
    for (const Card& card : tables.cards)
        most = card.form == Card::Form::Skin ? std::max({most, card.carriers[0].ribs, card.carriers[1].ribs})
                                             : std::max(most, card.ribCount());
    return most;
}

} // namespace

int RigFile::shownPointCount() const {
    int count = 0;
    for (const int limb : tables.shownLimbs)
        count += rig.partOf(limb).points;
    return count;
}

LoadedRig::LoadedRig(const RigFile& file, Arena& arena)
    : RigFile(file), parameters(rig, arena), solverScratch(arena.take<std::byte>(scratchBytes(rig, mostSolids()))),
      mixedChannels(arena.take<double>(channelCount())), mixedLinks(arena.take<PoseLink>(rig.header().posePoints)),
      underChannels(arena.take<double>(channelCount())), underLinks(arena.take<PoseLink>(rig.header().posePoints)),
      between(rig, arena), ribs(arena.take<Rib>(mostRibsOf(tables) + Ribs::spare)),
      trialSnapshot(arena.take<std::byte>(bytesOf<Memory>(file))) {}

} // namespace tendril::runtime::game
