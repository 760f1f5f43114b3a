#include "runtime/draw/mesh.h"

namespace tendril::runtime {

bool readMesh(std::span<const std::byte>& bytes, Mesh& mesh) {
    bool isWhole = true;
    forEachMeshTable(mesh, [&](auto& table) { isWhole = isWhole && readTable(bytes, table); });
    return isWhole;
}

void writeIndices(const Mesh& mesh, std::span<const std::int32_t> order, std::span<std::int32_t> indices) {
    auto index = indices.begin();
    for (const std::int32_t next : order) {
        const Submesh& submesh = mesh.submeshes[next];
        for (const Triangle& triangle : submesh.triangles.of(mesh.triangles))
            for (const std::int32_t corner : triangle)
                *index++ = submesh.vertices.first + corner;
    }
}

} // namespace tendril::runtime
