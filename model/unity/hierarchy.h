#pragma once

#include "rig/geometry.h"
#include "unity/yaml.h"

#include <map>
#include <set>

namespace tendril::unity {

/// Where a GameObject is, projected on to the picture.
struct Placing {
    Vec2 position;
    Vec2 xAxis; ///< with its scale
    Vec2 yAxis;
    double angle; ///< of +x, in degrees; no scale but a mirroring one changes it
};

struct Node {
    std::string name;
    bool active = true; ///< by itself; its ancestors may not be
    Node* parent = nullptr;
    std::vector<Node*> children;
    std::vector<const Object*> components;
    QJsonObject transform;

    const Object* component(int classId) const;
    bool isWithin(const Node* ancestor) const;
    /// `wiggle` gives one ancestor, or itself, a rotation about z in place of the one that was saved.
    Placing placing(const std::set<const Node*>& unturned, std::pair<const Node*, double> wiggle = {}) const;
};

/// The GameObjects among some objects, as a tree.
class Hierarchy {
public:
    /// `objects` must outlive it.
    explicit Hierarchy(const std::vector<Object>& objects);
    Hierarchy(const Hierarchy&) = delete;
    Hierarchy& operator=(const Hierarchy&) = delete;

    /// Parents first, and siblings in their order.
    const std::vector<const Node*>& nodes() const { return inOrder_; }
    /// The GameObject that a reference leads to, through any of its components; or null.
    const Node* nodeOf(const QJsonValue& reference) const;

private:
    void list(Node& node, int depth);

    std::map<qint64, Node> nodes_;
    std::map<qint64, Node*> owners_;
    std::set<const Node*> listed_;
    std::vector<const Node*> inOrder_;
};

} // namespace tendril::unity
