#pragma once

#include "compile/mesh/compiled_mesh.h"
#include "runtime/draw/update.h"

namespace tendril {

/// A mesh, and the memory that its vertices move in.
class PosedMesh {
public:
    PosedMesh(std::shared_ptr<const CompiledMesh> mesh, const Pose& pose);

    const CompiledMesh& mesh() const { return *mesh_; }
    /// Relative to the pose's origin.
    std::span<const runtime::Vec2f> positions() const { return positions_; }
    std::span<const runtime::Vec2f> outwards() const { return outwards_; }
    std::span<const runtime::Vec2f> uvs() const { return uvs_; }

private:
    std::shared_ptr<const CompiledMesh> mesh_;
    std::vector<runtime::Vec2f> positions_;
    std::vector<runtime::Vec2f> outwards_;
    std::vector<runtime::Vec2f> uvs_;
};

} // namespace tendril
