#include "export/godot/godot_polygons.h"

#include "export/godot/godot_text.h"
#include "export/names.h"

#include <set>

namespace tendril::godot {
namespace {

/// A polygon of more bones than this is mostly zero weights.
constexpr int usualBonesInMerged = 32;
/// Past this many polygons, draw calls cost a game more than those zeros do.
constexpr int mostPolygonsInMerged = 4;
constexpr int mostBonesInPolygon = 200;

void append(SkinnedMesh& whole, const SkinnedMesh& mesh) {
    const int first = countOf(whole.vertices);
    whole.vertices.insert(whole.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    for (const auto& [a, b, c] : mesh.triangles)
        whole.triangles.push_back({first + a, first + b, first + c});
}

std::vector<SkinnedMesh> joinedWhereAlike(const std::vector<SkinnedMesh>& meshes) {
    std::vector<SkinnedMesh> wholes;
    for (const SkinnedMesh& mesh : meshes) {
        if (!wholes.empty() && wholes.back().image == mesh.image && wholes.back().nearest == mesh.nearest &&
            wholes.back().paintKeys == mesh.paintKeys) {
            wholes.back().name = "Mesh";
            append(wholes.back(), mesh);
        } else {
            wholes.push_back(mesh);
        }
    }
    return wholes;
}

/// Where each run of triangles ends, so that none has more than `mostBones`.
std::vector<int> endsOfRuns(const SkinnedMesh& mesh, int mostBones) {
    std::vector<int> ends;
    std::set<int> bones;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        std::set<int> own;
        for (const int corner : mesh.triangles[triangle])
            for (const JointWeight& share : mesh.vertices[corner].weights)
                own.insert(share.joint);
        bones.insert(own.begin(), own.end());
        if (countOf(bones) > mostBones) {
            ends.push_back(triangle);
            bones = own;
        }
    }
    ends.push_back(countOf(mesh.triangles));
    return ends;
}

SkinnedMesh runOf(const SkinnedMesh& mesh, int first, int end) {
    SkinnedMesh run{mesh.name, mesh.image, mesh.repeatsInX, mesh.repeatsInY, mesh.nearest, {}, {}, mesh.paintKeys};
    std::map<int, int> renumbered;
    for (int triangle = first; triangle < end; ++triangle) {
        for (int& corner : run.triangles.emplace_back(mesh.triangles[triangle])) {
            const auto [number, isNew] = renumbered.try_emplace(corner, countOf(run.vertices));
            if (isNew)
                run.vertices.push_back(mesh.vertices[corner]);
            corner = number->second;
        }
    }
    return run;
}

} // namespace

std::vector<SkinnedMesh> polygonsOf(const std::vector<SkinnedMesh>& meshes, bool merged) {
    std::vector<SkinnedMesh> polygons;
    for (const SkinnedMesh& mesh : merged ? joinedWhereAlike(meshes) : meshes) {
        int mostBones = merged ? usualBonesInMerged : mostBonesInPolygon;
        std::vector<int> ends = endsOfRuns(mesh, mostBones);
        while (countOf(ends) > mostPolygonsInMerged && mostBones < mostBonesInPolygon)
            ends = endsOfRuns(mesh, mostBones += 4);
        for (int first = 0; const int end : ends)
            polygons.push_back(ends.size() == 1 ? mesh : runOf(mesh, std::exchange(first, end), end));
    }
    Names names(notInNodeNames);
    for (SkinnedMesh& polygon : polygons)
        polygon.name = names.claim(polygon.name);
    return polygons;
}

} // namespace tendril::godot
