#pragma once

#include "export/skeleton/placement.h"
#include "skin/layer.h"

#include <map>

namespace tendril {

struct Joint {
    enum Follows { Nothing, Anchor, Rib, Layer };

    std::string name;
    int parent = -1;
    Follows follows = Nothing;
    int creature = 0; ///< index in the frame
    tendril::Layer::Key key;
    int rib = 0;
    bool isLeaf = false; ///< it only carries skin, and is not needed where it never leaves its parent
};

/// A layer as its mesh is built, and the joints that carry it: one, or one for each rib of a ribbon that bends.
struct BoundLayer {
    std::string name;
    Layer layer;
    std::vector<int> joints;
    int ribsPerSegment = 0;
};

/// Every joint that a scene could need, parents first, and where they are in any frame.
class JointTree {
public:
    /// `layers` are the frame's, with the looks that the meshes are built from.
    JointTree(const Frame& frame, const std::vector<Layer>& layers);

    const std::vector<Joint>& joints() const { return joints_; }
    const std::vector<BoundLayer>& layers() const { return layers_; }
    /// Each relative to its parent, and scaled relative to its layer's mesh.
    std::vector<Placement> placementsIn(const Frame& frame) const;

private:
    int add(Joint joint);
    void addCreature(const Body& body, int creature);
    int addChain(const Body& body, int creature, int limb, int parent);
    void addFigure(const std::string& name, const Layer::Key& key, int parent);
    BoundLayer* find(const Layer::Key& key);

    std::vector<Joint> joints_;
    std::vector<BoundLayer> layers_; ///< back to front
    std::map<Layer::Key, int> layerIndex_;
};

} // namespace tendril
