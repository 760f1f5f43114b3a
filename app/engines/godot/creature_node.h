#pragma once

#include "interface.h"
#include "tendril.h"

namespace tendril::extension {

/// Vector2, Rect2 and Transform2D have the memory layouts of Godot's types of the same names.
struct Vector2 {
    float x = 0;
    float y = 0;
};

struct Rect2 {
    Vector2 position;
    Vector2 size;
};

struct Transform2D {
    Vector2 x;
    Vector2 y;
    Vector2 origin;

    float determinant() const { return x.x * y.y - x.y * y.x; }
};

/// What all the nodes of a frame share.
struct SharedFrame {
    double seconds = 0;
    Vector2 keys; ///< the direction that Godot's four ui actions give
    /// Reading the pointer may block on the window system, so `pointer` is cached for the view `pointerView`.
    Transform2D pointerView;
    Vector2 pointer;
};

/// The work that a node of tendril_creature.gd needs in every frame, which would be slow in a script.
class CreatureNode {
public:
    enum class Steering { Pointer, Target, Axes, Node, Take, InEditor };

    /// The node's properties, which the script sends when one changes.
    struct Settings {
        Steering steering = Steering::Node;
        std::uint64_t target = 0; ///< a node's id
        double goalX = 0;
        double goalY = 0;
        double axisX = 0;
        double axisY = 0;
        double speedScale = 1;
        double pixelsPerUnit = 100;
        double schoolRadius = 0;
        bool facesTravel = false;
        bool isRunning = false;
        bool isInPhysics = false;
        bool meetsShapes = false;
        bool isInTree = false;
        bool isOnScreen = false;
        bool needsScript = false; ///< the script must run in every frame
    };

    /// `ids` are those of the node, of its canvas item and of its mesh.
    CreatureNode(tendril_world* world, const tendril_rig_info& info, const std::array<std::uint64_t, 3>& ids);

    /// Whether Godot would process the node in this kind of frame: physics or idle.
    bool isDue(bool inPhysics) const;
    /// A frame calls steer(), advances the creatures, then calls followHead() and mesh(). If steer() returns false, the
    /// rest is skipped.
    bool steer(SharedFrame& frame);
    void followHead();
    void mesh();

    bool isSeen() const;
    /// True if the script asks to run, or if the node has events, children or a mesh that must be rebuilt.
    bool needsScript() const;
    /// Records that the node is now where the creature is, so that only later moves of the node shift the creature.
    void settle();
    /// The square in which the game's collision shapes may touch the creature.
    Rect2 surroundings() const;
    std::uint64_t id() const { return id_; }

    /// Gives the script what it needs to rebuild the mesh, if the mesh has changed: see tendril_drawing.gd.
    void giveMeshFacts(const Call& call);
    void giveVertices(const Call& call) { call.give(vertices_); }
    void giveAttributes(const Call& call) { call.give(attributes_); }
    void giveIndices(const Call& call) { call.give(indices_); }

    Settings settings;
    std::vector<tendril_creature> creatures; ///< the node's own, and then the rest of its school

private:
    void steerItself(SharedFrame& frame);
    void copyAttributes();
    void copyIndices();
    void fitBounds(const Vector2& low, const Vector2& high);

    tendril_world* world_;
    tendril_rig_info info_;
    std::uint64_t id_;
    std::uint64_t canvasItem_;
    std::uint64_t mesh_;
    void* object_;
    Vector2 leftAt_; ///< the node's position when it last matched the creature's
    tendril_drawing drawing_{};
    Value vertices_{Type::Bytes};
    Value attributes_{Type::Bytes};
    Value indices_{Type::Bytes};
    Rect2 bounds_;
    bool leaps_ = false; ///< set once a climber has been blocked, since it then looks farther for rock
    bool spreadsFar_ = true;
    bool hasNewMesh_ = false;
};

} // namespace tendril::extension
