#include "runtime/world/surroundings.h"

namespace tendril::runtime::game {
namespace {

/// Room for this many moving solids and bodies is kept free, however many still colliders are in view.
constexpr std::size_t leastForMovers = 128;
constexpr std::size_t leastForBodies = 128;

Box inGame(const Box& box, const Space& space) {
    return Box().with(space.toGame(box.low)).with(space.toGame(box.high));
}

void sortByGeometry(std::span<Solid> solids) {
    // A heap sort, because it is a fifth of the code of the library's usual one.
    const auto isBefore = [](const Solid& one, const Solid& other) {
        if (one.position.x != other.position.x)
            return one.position.x < other.position.x;
        if (one.position.y != other.position.y)
            return one.position.y < other.position.y;
        using Bits = std::array<std::uint32_t, sizeof one.collider / sizeof(float)>;
        return one.edge != other.edge ? one.edge < other.edge
                                      : std::bit_cast<Bits>(one.collider) < std::bit_cast<Bits>(other.collider);
    };
    std::ranges::make_heap(solids, isBefore);
    std::ranges::sort_heap(solids, isBefore);
}

/// Collects the solids in a view. If they do not all fit, as in a thicket, it keeps the nearest.
class Gatherer {
public:
    Gatherer(const Surroundings::View& view, double stepSeconds, std::span<Solid> room)
        : view_(view), stepSeconds_(stepSeconds), room_(room), box_(view.box) {}

    /// `search` must offer() each surface whose box meets the box passed to it.
    template <typename Search>
    std::size_t gather(const Search& search) {
        constexpr double kept = 0.85;
        constexpr int mostTries = 40; // by then the box is 1/1000 of its size, so the solids are piled on one spot
        for (int tries = 0; tries < mostTries; ++tries) {
            count_ = 0;
            search(inGame(box_, view_.space));
            if (hasRoom()) {
                sortByGeometry(room_.first(count_));
                return count_;
            }
            box_ = {mix(view_.eye, box_.low, kept), mix(view_.eye, box_.high, kept)};
        }
        return 0;
    }

    void offer(const Surface& surface) {
        if (count_++ < room_.size())
            room_[count_ - 1] = surface.solidIn(view_.space, stepSeconds_);
    }
    bool hasRoom() const { return count_ <= room_.size(); }
    const Box& box() const { return box_; }

private:
    const Surroundings::View& view_;
    double stepSeconds_;
    std::span<Solid> room_;
    Box box_;
    std::size_t count_ = 0;
};

} // namespace

void Surroundings::reset() {
    std::ranges::copy(scenery_, solids_.begin());
    own_ = 0;
    horizon_ = {};
    view_ = {};
}

void Surroundings::add(const Outline& outline, const Space& space) {
    for (int edge = 0; edge < outline.edgeCount(); ++edge)
        afterScenery()[own_++] = outline.surfaceAt(edge).solidIn(space, stepSeconds_);
    isSorted_ = false;
}

void Surroundings::clear() {
    isSorted_ = isSorted_ && own_ == 0;
    own_ = 0;
}

void Surroundings::carry(const Space& change) {
    const Space stretch{{}, change.scale};
    for (Solid& solid : afterScenery().first(own_)) {
        Collider<float>& collider = solid.collider;
        const Vec2 axis = stretch.toGame(collider.axis.as<double>());
        solid.position = change.toGame(solid.position);
        collider.axis = (axis / axis.length() * change.side()).as<float>(); // so that it is solid on the same side
        collider.halfLength *= static_cast<float>(axis.length());
        collider.radius *= static_cast<float>(change.size());
        collider.moved = stretch.toGame(collider.moved.as<double>()).as<float>();
    }
    isSorted_ = false;
}

void Surroundings::sortOwn() {
    if (isSorted_)
        return;
    sortByGeometry(afterScenery().first(own_));
    isSorted_ = true;
    view_ = {}; // the cached world solids were stored after the creature's own
}

void Surroundings::lookAtOwn() {
    sortOwn();
    horizon_ = {};
    view_ = {};
}

void Surroundings::lookAt(const World& world, const View& view, const Box& close, const WorldBody& self) {
    sortOwn();
    if (view != view_ || world.revision() != revision_)
        gatherStill(world, view);
    horizon_ = still_;
    gatherColliders(world, view, World::Among::Moving, mostSolids - leastForBodies);
    horizon_.depth += world.depthAt(view.space.toGame(horizon_.landmark), view.layers, World::Among::Moving);
    if (world.hasBodies())
        gatherBodies(world, view, inGame(close, view.space), self);
}

Box Surroundings::gatherColliders(const World& world, const View& view, World::Among among, std::size_t most) {
    Gatherer gatherer(view, stepSeconds_, afterScenery().first(most).subspan(own_ + horizon_.solids));
    horizon_.solids += gatherer.gather([&](const Box& box) {
        world.search(
            view.layers, [&](const Box& other) { return gatherer.hasRoom() && other.meets(box); },
            [&](const World::Piece& piece) { gatherer.offer(piece.surface); }, among);
    });
    return gatherer.box();
}

void Surroundings::gatherStill(const World& world, const View& view) {
    horizon_ = {.hasSolids = world.hasAny(view.layers, false), .hasTerrain = world.hasAny(view.layers, true)};
    const Box box = gatherColliders(world, view, World::Among::Still, mostSolids - leastForBodies - leastForMovers);
    still_ = horizon_;
    still_.box = box;
    // The landmark is at no round share of the box, so that it does not lie on an edge.
    still_.landmark = box.centre() + Vec2{box.half().x * 0.01371, box.half().y * 0.03197};
    still_.depth = world.depthAt(view.space.toGame(still_.landmark), view.layers, World::Among::Still);
    view_ = view;
    revision_ = world.revision();
}

void Surroundings::gatherBodies(const World& world, const View& view, const Box& close, const WorldBody& self) {
    Gatherer gatherer(view, stepSeconds_, afterScenery().subspan(own_ + horizon_.solids));
    horizon_.bodies = gatherer.gather([&](const Box& box) {
        world.forEachBodyIn(box, [&](const WorldBody& body) {
            if (&body == &self || (body.layers & view.layers.bits) == 0)
                return;
            for (const Surface& capsule : body.capsules.first(body.box.meets(close) ? body.capsules.size() : 1))
                if (const Box own = capsule.box();
                    own.meets(box) && (&capsule == body.capsules.data() || own.meets(close)))
                    gatherer.offer(capsule);
        });
    });
    horizon_.solids += horizon_.bodies;
    horizon_.metHead = self.layers == 0 ? std::nullopt : std::optional(view.space.fromGame(self.capsules.front().from));
}

} // namespace tendril::runtime::game
