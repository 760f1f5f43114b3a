#include "render/shape.h"

#include "compile/mesh/mesh_cache.h"
#include "render/ink.h"

namespace tendril {
namespace {

void addShapes(std::vector<Shape>& shapes, std::shared_ptr<const CompiledMesh> mesh, const Pose& pose) {
    const auto posed = std::make_shared<const PosedMesh>(std::move(mesh), pose);
    for (const int index : posed->mesh().tables().drawOrder)
        if (posed->mesh().looks()[index].drawn)
            shapes.emplace_back(posed, index, pose.origin);
}

bool showsInkAt(const Shape& skin, const runtime::Vec2f& point) {
    return std::ranges::any_of(skin.triangles, [&](const runtime::Triangle& corners) {
        const auto [a, b, c] = corners;
        const runtime::Vec2f toB = skin.positions[b] - skin.positions[a];
        const runtime::Vec2f toC = skin.positions[c] - skin.positions[a];
        const float ofB = (point - skin.positions[a]).cross(toC) / toB.cross(toC);
        const float ofC = toB.cross(point - skin.positions[a]) / toB.cross(toC);
        return ofB >= 0 && ofC >= 0 && ofB + ofC <= 1 &&
               hasInkAt(*skin.picture,
                        skin.uvs[a] + (skin.uvs[b] - skin.uvs[a]) * ofB + (skin.uvs[c] - skin.uvs[a]) * ofC);
    });
}

/// A skin's triangles reach past its ink, over its neighbours.
bool touchesInk(const Shape& skin, const runtime::Vec2f& point, float tolerance) {
    constexpr int ways = 12;
    for (int way = 0; way < ways; ++way)
        if (showsInkAt(skin, point + runtime::direction(360.0 * way / ways).as<float>() *
                                         (tolerance / static_cast<float>(1 + way % 2))))
            return true;
    return showsInkAt(skin, point);
}

bool touches(const Shape& shape, const runtime::Vec2f& point, float tolerance) {
    const auto isInside = [&](const runtime::Triangle& corners) {
        const auto side = [&](int edge) {
            const runtime::Vec2f& from = shape.positions[corners[edge]];
            return (shape.positions[corners[(edge + 1) % 3]] - from).cross(point - from);
        };
        const auto [least, most] = std::minmax({side(0), side(1), side(2)});
        return (least >= 0 && most > 0) || (most <= 0 && least < 0);
    };
    const auto isNear = [&](const runtime::Edge& edge) {
        const runtime::Vec2f& from = shape.positions[edge.from];
        const runtime::Vec2f along = shape.positions[edge.to] - from;
        const float share = std::clamp((point - from).dot(along) / std::max(along.dot(along), 1e-12F), 0.0F, 1.0F);
        return (from + along * share - point).length() <= tolerance;
    };
    return (std::ranges::any_of(shape.triangles, isInside) || std::ranges::any_of(shape.edges, isNear)) &&
           (shape.submesh->form != runtime::Submesh::Form::Skin || touchesInk(shape, point, tolerance));
}

} // namespace

Shape::Shape(std::shared_ptr<const PosedMesh> posedMesh, int index, Vec2 poseOrigin)
    : posed(std::move(posedMesh)), origin(std::move(poseOrigin)) {
    const CompiledMesh& mesh = posed->mesh();
    const runtime::Mesh& tables = mesh.tables();
    const Look::Identity& id = mesh.looks()[index].id;
    submesh = &tables.submeshes[index];
    owner = id.owner;
    limb = id.limb;
    isEye = id.disc > 0;
    isOutline = id.isOutline;
    picture = submesh->picture < 0 ? nullptr : mesh.pictures()[submesh->picture].get();
    positions = submesh->vertices.of(posed->positions());
    outwards = submesh->vertices.of(posed->outwards());
    uvs = submesh->vertices.of(posed->uvs());
    colors = submesh->vertices.of(tables.colors);
    bindPoints = submesh->vertices.of(tables.bindPoints);
    triangles = submesh->triangles.of(tables.triangles);
    edges = submesh->edges.of(tables.edges);
}

std::vector<Shape> shapesOf(const Frame& frame) {
    const std::shared_ptr<MeshCache> meshes = frame.meshes ? frame.meshes : std::make_shared<MeshCache>();
    std::vector<Shape> shapes;
    for (const Prop& prop : frame.props)
        if (prop.isDrawn())
            addShapes(shapes, meshes->meshOf(prop), poseOf(prop));
    for (const auto& [body, pose] : frame.creatures) {
        const std::size_t first = shapes.size();
        addShapes(shapes, meshes->meshOf(body), pose);
        for (Shape& shape : std::span(shapes).subspan(first)) {
            shape.flash = body->head.flash;
            shape.opacity = body->head.opacity;
        }
    }
    return shapes;
}

Shape shapeOf(Look look, const Anchor& anchor, std::vector<Vec2f> points) {
    look.mount = {};
    if (auto* ribbon = std::get_if<RibbonForm>(&look.form))
        ribbon->firstPoint = 0;
    auto mesh = std::make_shared<const CompiledMesh>(std::vector{std::move(look)});
    const Pose pose{.head = anchor, .points = std::move(points)};
    return {std::make_shared<const PosedMesh>(std::move(mesh), pose), 0, pose.origin};
}

const Shape* shapeAt(const std::vector<Shape>& shapes, const Vec2& point, double tolerance) {
    const auto found = std::find_if(shapes.rbegin(), shapes.rend(), [&](const Shape& shape) {
        return touches(shape, toRuntime(Vec2(point - shape.origin)).as<float>(), static_cast<float>(tolerance));
    });
    return found == shapes.rend() ? nullptr : &*found;
}

} // namespace tendril
