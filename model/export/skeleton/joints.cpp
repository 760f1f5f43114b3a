#include "export/skeleton/joints.h"

#include "export/names.h"
#include "skin/spine.h"

namespace tendril {
namespace {

/// Skin bulges between joints that are further apart than this, in units, so leaves are put between them.
constexpr double longestBone = 0.25;

Placement placementAt(const Vec2& origin, const Vec2f& position, const Vec2f& forward) {
    return {origin + position.cast<double>(), degreesOf(forward.cast<double>())};
}

double sizeRatio(double size, double meshSize) {
    return meshSize > 1e-9 ? size / meshSize : 1;
}

Placement placementOf(const Layer& layer, const Layer& mesh) {
    Placement placement = placementAt(layer.origin, layer.anchor.position, layer.anchor.forward);
    if (!layer.isRibbon())
        placement.scale = {layer.anchor.scale.x() * sizeRatio(layer.look->length, mesh.look->length),
                           layer.anchor.scale.y() * sizeRatio(layer.look->width, mesh.look->width) * layer.anchor.side *
                               mesh.anchor.side};
    return placement;
}

} // namespace

JointTree::JointTree(const Frame& frame, const std::vector<Layer>& layers) {
    for (const Layer& layer : layers) {
        layerIndex_[layer.key] = countOf(layers_);
        layers_.push_back({layer.look->name, layer});
    }
    add({"Root"});
    for (int creature = 0; creature < countOf(frame.creatures); ++creature)
        addCreature(*frame.creatures[creature].body, creature);
    for (BoundLayer& bound : layers_)
        if (bound.layer.creature == Id::None)
            bound.joints = {add({bound.name, 0, Joint::Layer, 0, bound.layer.key})};
    // The points come first, so that they keep their names whatever else is called the same.
    Names names;
    for (const bool points : {true, false})
        for (Joint& joint : joints_)
            if (points == (joint.follows == Joint::Rib && !joint.isLeaf))
                joint.name = names.claim(joint.name);
}

int JointTree::add(Joint joint) {
    joints_.push_back(std::move(joint));
    return countOf(joints_) - 1;
}

BoundLayer* JointTree::find(const Layer::Key& key) {
    const auto found = layerIndex_.find(key);
    return found == layerIndex_.end() ? nullptr : &layers_[found->second];
}

void JointTree::addCreature(const Body& body, int creature) {
    const int head = add({body.head.name, 0, Joint::Anchor, creature, {body.head.id}});
    addFigure(body.head.name, {body.head.id}, head);
    std::vector<int> firstJoints(body.limbs.size());
    for (int index = 0; index < countOf(body.limbs); ++index) {
        const Limb& limb = body.limbs[index];
        if (!limb.visible)
            continue;
        int parent = head;
        if (const int above = limb.copy.parent; above >= 0)
            parent = firstJoints[above] +
                     static_cast<int>(std::lround(limb.part.along * std::max(body.limbs[above].pointCount() - 1, 0)));
        const std::string name = body.head.name + '_' + limb.part.name;
        if (limb.pointCount() > 0) {
            firstJoints[index] = addChain(body, creature, index, parent);
        } else {
            firstJoints[index] = add({limb.part.isSocket() ? name : name + "_pivot",
                                      parent,
                                      Joint::Anchor,
                                      creature,
                                      {limb.part.id, index}});
            addFigure(name, {limb.part.id, index}, firstJoints[index]);
        }
    }
}

int JointTree::addChain(const Body& body, int creature, int limb, int parent) {
    const Part& chain = body.limbs[limb].part;
    BoundLayer& bound = *find({chain.id, limb});
    bound.name = body.head.name + '_' + chain.name;
    const int segments = body.limbs[limb].pointCount() - 1;
    const int drawnSegments = countOf(bound.layer.points) - 1;
    bound.ribsPerSegment =
        std::clamp(static_cast<int>(std::ceil(chain.restLength() / drawnSegments / longestBone)), 1, 6);
    const int ribsPerPoint = drawnSegments / segments * bound.ribsPerSegment;
    const int first = countOf(joints_);
    for (int point = 0; point <= segments; ++point)
        parent = add({bound.name + '_' + std::to_string(point), parent, Joint::Rib, creature, bound.layer.key,
                      point * ribsPerPoint});
    for (int rib = 0; rib <= segments * ribsPerPoint; ++rib) {
        const int point = first + rib / ribsPerPoint;
        const std::string number = rib % ribsPerPoint > 0 ? std::to_string(rib % ribsPerPoint) : "";
        bound.joints.push_back(
            add({joints_[point].name + "_skin" + number, point, Joint::Rib, creature, bound.layer.key, rib, true}));
    }
    return first;
}

void JointTree::addFigure(const std::string& name, const Layer::Key& key, int parent) {
    static constexpr std::array discNames{"_eye", "_pupil", "_glint"};
    for (Layer::Key each = key; BoundLayer* bound = find(each); ++each.detail) {
        const int disc = each.detail - 1;
        bound->name = disc < 0 ? name : name + discNames[disc % 3] + std::to_string(disc / 3 + 1);
        bound->joints = {add({disc < 0 ? name + "_skin" : bound->name, parent, Joint::Layer, 0, each, 0, true})};
    }
}

std::vector<Placement> JointTree::placementsIn(const Frame& frame) const {
    std::vector<Placement> world(joints_.size());
    std::vector<bool> isPlaced(joints_.size());
    std::map<Layer::Key, std::vector<Rib>> ribs;
    for (const Layer& layer : layersOf(frame)) {
        const auto index = layerIndex_.find(layer.key);
        if (index == layerIndex_.end())
            continue;
        const BoundLayer& bound = layers_[index->second];
        if (bound.ribsPerSegment == 0) {
            world[bound.joints.front()] = placementOf(layer, bound.layer);
            isPlaced[bound.joints.front()] = true;
            continue;
        }
        ribs[layer.key] = evenRibs(layer.ribbon(), layer.points, layer.anchor.forward, bound.ribsPerSegment);
        for (const int joint : bound.joints)
            world[joint].scale.y() =
                sizeRatio(layer.look->width, bound.layer.look->width) * layer.anchor.side * bound.layer.anchor.side;
    }

    std::vector<Placement> local(joints_.size());
    for (int index = 1; index < countOf(joints_); ++index) {
        const Joint& joint = joints_[index];
        const Vec2 scale = world[index].scale;
        if (joint.follows == Joint::Rib) {
            const Rib& rib = ribs.at(joint.key)[joint.rib];
            world[index] = placementAt(frame.creatures[joint.creature].pose.origin, rib.centre, rib.tangent);
            world[index].scale = scale;
        } else if (joint.follows == Joint::Anchor) {
            const Pose& pose = frame.creatures[joint.creature].pose;
            const Anchor& anchor = joint.key.limb < 0 ? pose.head : pose.anchors[joint.key.limb];
            world[index] = placementAt(pose.origin, anchor.position, anchor.forward);
        } else if (!isPlaced[index]) { // an eye that keys have removed
            world[index] = {world[joint.parent].position, world[joint.parent].angle, Vec2::Zero()};
        }
        local[index] = world[index].within(world[joint.parent]);
    }
    return local;
}

} // namespace tendril
