#include "export/skeleton/skinned_mesh.h"

#include "skin/skin.h"

namespace tendril {
namespace {

/// The layer's shape in the frame of its first joint.
Shape restShapeOf(const BoundLayer& bound) {
    Layer layer = bound.layer;
    const Anchor unturned{layer.anchor.position, layer.anchor.forward};
    if (bound.ribsPerSegment > 0)
        layer.points = straightPoints(layer);
    else
        std::ranges::transform(layer.points, layer.points.begin(),
                               [&](const Vec2f& point) { return unturned.localOf(point); });
    layer.anchor = {Vec2f::Zero(), Vec2f::UnitX(), Vec2f::Ones(), layer.anchor.side};
    return shapeOf(layer);
}

void addTriangle(SkinnedMesh& mesh, const std::array<int, 3>& corners) {
    const auto at = [&](int corner) -> const Vec2& { return mesh.vertices[corners[corner]].position; };
    const double area = cross<Vec2>(at(1) - at(0), at(2) - at(0));
    if (std::abs(area) > 1e-10) // counter-clockwise, which is facing the viewer
        mesh.triangles.push_back(area > 0 ? corners : std::array{corners[0], corners[2], corners[1]});
}

} // namespace

std::vector<Vec2f> straightPoints(const Layer& ribbon) {
    // Triangles with no area would be dropped, though a chain with no length at rest may stretch.
    const auto spacing =
        static_cast<float>(std::max(ribbon.ribbon().restLength() / (countOf(ribbon.points) - 1), 0.01));
    std::vector<Vec2f> points;
    points.reserve(ribbon.points.size());
    for (int point = 0; point < countOf(ribbon.points); ++point)
        points.emplace_back(spacing * static_cast<float>(point), 0);
    return points;
}

std::vector<SkinnedMesh> meshesOf(const BoundLayer& bound, const std::vector<Placement>& bind) {
    const Shape shape = restShapeOf(bound);
    const int lastJoint = countOf(bound.joints) - 1;
    const auto skinned = [&](const Vertex& vertex, float outward, const Color& color) -> SkinnedVertex {
        const double along = static_cast<double>(vertex.place) * lastJoint;
        const int before = std::min(static_cast<int>(along + 1e-4), lastJoint);
        return {bind[bound.joints.front()].place((vertex.position + vertex.outward * outward).cast<double>()),
                vertex.uv,
                color,
                {bound.joints[before], bound.joints[std::min(before + 1, lastJoint)]},
                along - before < 1e-3 ? 0 : along - before};
    };
    SkinnedMesh fill{bound.name, shape.image, shape.repeatsInX, shape.repeatsInY};
    for (const Vertex& vertex : shape.vertices)
        fill.vertices.push_back(skinned(vertex, 0, vertex.color));

    SkinnedMesh ownOutline{bound.name + "_outline"};
    SkinnedMesh& outline = shape.image ? ownOutline : fill;
    std::map<int, int> rims; ///< for a vertex on the edge, the first of its two in the outline
    const auto rimOf = [&](int vertex) {
        const auto [rim, isNew] = rims.emplace(vertex, countOf(outline.vertices));
        for (int ring = 0; isNew && ring < 2; ++ring)
            outline.vertices.push_back(
                skinned(shape.vertices[vertex], ring == 0 ? 0 : shape.outlineWidth, shape.outlineColor));
        return rim->second;
    };
    auto edge = shape.edges.begin();
    for (int drawn = 1; drawn <= countOf(shape.triangles); ++drawn) {
        addTriangle(fill, shape.triangles[drawn - 1]);
        for (; shape.outlineWidth > 0 && edge != shape.edges.end() && edge->triangles <= drawn; ++edge) {
            const int from = rimOf(edge->from);
            const int to = rimOf(edge->to);
            addTriangle(outline, {from, to, from + 1});
            addTriangle(outline, {to, to + 1, from + 1});
        }
    }
    std::vector meshes{std::move(ownOutline), std::move(fill)};
    std::erase_if(meshes, [](const SkinnedMesh& mesh) { return mesh.triangles.empty(); });
    return meshes;
}

} // namespace tendril
