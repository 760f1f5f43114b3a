#include "compile/schedule.h"

#include "runtime/solver/parameters.h"

#include <map>

namespace tendril {
namespace {

using runtime::mostLanes;
using runtime::Node;
using runtime::Task;

class Scheduler {
public:
    Scheduler(FlatRig& rig, const std::vector<const Part*>& parts)
        : rig_(rig), parts_(parts), readyAt_(rig.creatures.size() + rig.limbs.size()) {}

    void run(const std::vector<Node>& order) {
        findReadLimbs();
        // A chain sees a moving prop before or after its move, as the order has them, so nothing crosses a prop.
        for (const Node& node : order) {
            if (node.prop >= 0) {
                flush();
                rig_.schedule.push_back({Task::Prop, node.prop});
            } else if (node.limb < 0 || !rig_.isPassive(node.limb)) {
                enqueue(node);
            }
        }
        flush();
    }

private:
    /// What can be moved once some number of generations of chains have been.
    struct Level {
        std::vector<Task> singles;
        std::vector<int> readChains;
        std::vector<int> leafChains;
    };

    runtime::RigHeader& header() { return rig_.headers.front(); }
    int pointsOf(int limb) const { return rig_.partOf(limb).points; }
    Motion motionOf(int limb) const { return rig_.partOf(limb).motion; }
    int& readyAt(const Node& node) {
        return readyAt_[node.limb < 0 ? node.creature : countOf(rig_.creatures) + node.limb];
    }

    void findReadLimbs() {
        const auto markRead = [this](int limb) {
            if (limb >= 0)
                rig_.limbs[limb].isRead = 1;
        };
        for (const runtime::Binding& binding : rig_.bindings)
            for (const Node& target : binding.targets)
                markRead(target.limb);
        for (const runtime::Prop& prop : rig_.props)
            markRead(prop.parent.limb);
        for (int index = countOf(rig_.limbs) - 1; index >= 0; --index)
            if (!rig_.isPassive(index))
                markRead(rig_.limbs[index].parent);
    }

    void enqueue(const Node& node) {
        int depth = std::max(firstDepth_, node.limb < 0 ? 0 : readyAt({node.creature, rig_.limbs[node.limb].parent}));
        for (const int binding : bindingsOf(rig_, node).of(std::span(rig_.bindingLists)))
            for (const Node& target : rig_.bindings[binding].targets)
                depth = std::max(depth, target.creature >= 0 ? readyAt(target) : 0);
        Level& level = levels_[depth];
        readyAt(node) = depth;
        if (node.limb < 0) {
            level.singles.push_back({Task::Head, node.creature});
        } else if (runtime::Limb& limb = rig_.limbs[node.limb]; limb.leg >= 0) {
            limb.points = limb.free = {takeFloats(2 * 3)};
            level.singles.push_back({Task::Leg, limb.leg});
        } else if (pointsOf(node.limb) == 0) {
            level.singles.push_back({Task::Attachment, node.limb});
        } else {
            (limb.isRead != 0 ? level.readChains : level.leafChains).push_back(node.limb);
            ++readyAt(node);
        }
    }

    /// A chain that nothing reads waits for a spare lane, or for the end.
    void flush() {
        std::vector<int> waiting;
        for (const auto& [depth, level] : levels_) {
            std::ranges::copy(level.singles, std::back_inserter(rig_.schedule));
            std::ranges::copy(level.leafChains, std::back_inserter(waiting));
            for (std::vector<int>& chains : batched(level.readChains)) {
                fillLanes(chains, waiting);
                addBatch(chains);
            }
            firstDepth_ = depth + 1;
        }
        for (const std::vector<int>& chains : batched(waiting))
            addBatch(chains);
        levels_.clear();
    }

    void fillLanes(std::vector<int>& chains, std::vector<int>& waiting) const {
        // A chain alone is quicker in floats, and leaves its lanes to other instances.
        for (auto leaf = waiting.begin(); leaf != waiting.end() && chains.size() > 1 && chains.size() < mostLanes;) {
            if (motionOf(*leaf) != motionOf(chains.front()) || pointsOf(*leaf) > pointsOf(chains.front())) {
                ++leaf;
                continue;
            }
            chains.push_back(*leaf);
            leaf = waiting.erase(leaf);
        }
    }

    /// Batches, each with its longest chain first, that have the fewest rows in all.
    std::vector<std::vector<int>> batched(std::vector<int> chains) const {
        constexpr int setUp = 3; // what a batch costs before its first row, in rows
        std::ranges::stable_sort(chains, {}, [this](int limb) { return std::pair(motionOf(limb), -pointsOf(limb)); });
        const int count = countOf(chains);
        std::vector<int> rowsFrom(count + 1);
        std::vector<int> endOf(count);
        for (int first = count - 1; first >= 0; --first) {
            int end = endOf[first] = first + 1;
            for (; end <= std::min(first + mostLanes, count) && motionOf(chains[end - 1]) == motionOf(chains[first]);
                 ++end)
                endOf[first] = rowsFrom[end] <= rowsFrom[endOf[first]] ? end : endOf[first];
            rowsFrom[first] = setUp + pointsOf(chains[first]) + rowsFrom[endOf[first]];
        }
        std::vector<std::vector<int>> batches;
        for (int first = 0; first < count; first = endOf[first])
            batches.emplace_back(chains.begin() + first, chains.begin() + endOf[first]);
        return batches;
    }

    /// Rows start on a whole vector.
    int takeFloats(int count, int alignment = 1) {
        const int first = (header().stateFloats + alignment - 1) / alignment * alignment;
        header().stateFloats = first + count;
        return first;
    }

    void addBatch(const std::vector<int>& chains) {
        runtime::Batch batch{.limbs = {countOf(rig_.batchLimbs), countOf(chains)},
                             .motion = motionOf(chains.front()),
                             .width = chains.size() == 1 ? 1 : (chains.size() <= 4 ? 4 : mostLanes),
                             .points = pointsOf(chains.front()),
                             .firstLink = (countOf(rig_.links) + mostLanes - 1) / mostLanes * mostLanes,
                             .firstTuning = header().tuningFloats,
                             .isStraight = 1,
                             .isUniform = 1,
                             .isLeaf = 1};
        header().tuningFloats += (runtime::fieldsPerTuning * batch.width + mostLanes - 1) / mostLanes * mostLanes;
        const int stride = runtime::fieldsPerPoint(batch.motion) * batch.width;
        batch.firstFloat = takeFloats(batch.points * stride, batch.width);
        rig_.links.resize(batch.firstLink + batch.points * runtime::fieldsPerLink * batch.width);
        for (int lane = 0; lane < countOf(chains); ++lane) {
            runtime::Limb& limb = rig_.limbs[chains[lane]];
            limb.points = limb.free = {batch.firstFloat + lane, stride, batch.width};
            if (std::ranges::any_of(limb.bindings.of(std::span(rig_.bindingLists)),
                                    [this](int binding) { return rig_.bindings[binding].bends.count > 0; }))
                limb.points = {takeFloats(2 * pointsOf(chains[lane]))};
            batch.isLeaf = limb.isRead != 0 || limb.bindings.count > 0 ? 0 : batch.isLeaf;
            limb.firstTuning = batch.firstTuning + lane;
            if (limb.part != rig_.limbs[chains.front()].part || limb.parent >= 0 || limb.bindings.count > 0)
                batch.isUniform = 0;
            const auto& chain = parts_[limb.part]->as<Chain>();
            if (std::ranges::any_of(chain.restShape.points, std::identity(), &CurvePoint::value))
                batch.isStraight = 0;
            writeLinks(chain, &rig_.links[batch.firstLink + lane], batch.width);
            rig_.batchLimbs.push_back(chains[lane]);
        }
        header().longestChain = std::max(header().longestChain, batch.points);
        rig_.schedule.push_back({Task::Chains, countOf(rig_.batches)});
        rig_.batches.push_back(batch);
    }

    static void writeLinks(const Chain& chain, float* row, int width) {
        const int segments = chain.points - 1;
        for (int point = 0; point <= segments; ++point) {
            const double place = static_cast<double>(point) / segments;
            const double middle = std::max(point - 0.5, 0.0) / segments;
            const runtime::Link<double> link{.restShape = chain.restShape.at(middle) / 360,
                                             .width = chain.widthCurve.at(place) / 2,
                                             .wave = chain.waveCurve.at(place),
                                             .stiffness = chain.stiffnessCurve.at(middle),
                                             .damping = chain.dampingCurve.at(place)};
            for (int field = 0; field < runtime::fieldsPerLink; ++field)
                row[(point * runtime::fieldsPerLink + field) * width] = static_cast<float>(numbersOf(link)[field]);
        }
    }

    FlatRig& rig_;
    const std::vector<const Part*>& parts_;
    std::vector<int> readyAt_; ///< for each head and limb: the first depth that may read it
    std::map<int, Level> levels_;
    int firstDepth_ = 0;
};

} // namespace

runtime::Range& bindingsOf(FlatRig& rig, const Node& node) {
    if (node.prop >= 0)
        return rig.props[node.prop].bindings;
    return node.limb < 0 ? rig.creatures[node.creature].bindings : rig.limbs[node.limb].bindings;
}

void schedule(FlatRig& rig, const std::vector<Node>& order, const std::vector<const Part*>& parts) {
    Scheduler(rig, parts).run(order);
}

} // namespace tendril
