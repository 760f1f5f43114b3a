#include "export/vector/patches.h"

#include "image/memory.h"

#include <Eigen/LU>
#include <QPainter>

#include <map>
#include <set>

namespace tendril {
namespace {

constexpr int mostPatches = 16;

QPointF pointOf(const Vec2& vector) {
    return {vector.x(), vector.y()};
}

/// The triangles' texels, where they were painted. `box` holds them.
QImage inkOf(const Skin& skin, const std::vector<std::array<int, 3>>& triangles, const QImage& picture, double zoom,
             const Box& box) {
    QImage ink = allocated(QImage(QSizeF(box.size().x() * zoom, box.size().y() * zoom).toSize().expandedTo({1, 1}),
                                  QImage::Format_ARGB32_Premultiplied));
    ink.fill(Qt::transparent);
    QPainter painter(&ink);
    painter.setPen(Qt::NoPen);
    for (const std::array<int, 3>& corners : triangles) {
        const SkinVertex& first = skin.vertices[corners[0]];
        QPolygonF polygon;
        for (const int corner : corners)
            polygon.append(pointOf((skin.vertices[corner].position - box.low) * zoom));
        painter.setBrush(picture);
        painter.setBrushOrigin(pointOf((first.position - first.texel - box.low) * zoom));
        painter.drawPolygon(polygon);
    }
    return ink;
}

/// `degrees` is the way that the part runs there, as it is seen in the painting.
RigidPatch patchOf(const Look& look, const std::vector<std::array<int, 3>>& triangles, const QImage& picture,
                   double degrees) {
    const Skin& skin = *look.skin->skin;
    const double zoom = static_cast<double>(picture.width()) / look.paint.image->width;
    std::set<int> vertices;
    Box box;
    for (const std::array<int, 3>& corners : triangles)
        vertices.insert(corners.begin(), corners.end());
    for (const int vertex : vertices)
        box.include(skin.vertices[vertex].position);

    const QImage ink = inkOf(skin, triangles, picture, zoom, box);
    const QTransform turn = QImage::trueMatrix(QTransform().rotate(degrees), ink.width(), ink.height());
    const auto inPatch = [&](int vertex) {
        return turn.map(pointOf((skin.vertices[vertex].position - box.low) * zoom));
    };
    RigidPatch patch{
        allocated(ink.transformed(turn, Qt::SmoothTransformation)), {}, {vertices.begin(), vertices.end()}};
    for (const int vertex : vertices)
        patch.pivot += inPatch(vertex) / countOf(vertices);
    for (const int vertex : vertices)
        patch.offsets.emplace_back(inPatch(vertex).x() - patch.pivot.x(), patch.pivot.y() - inPatch(vertex).y());
    return patch;
}

} // namespace

Placement fittedPlacement(const std::vector<Vec2>& offsets, const std::vector<Vec2>& positions) {
    Vec2 centre = Vec2::Zero();
    Eigen::Matrix2d moved = Eigen::Matrix2d::Zero();
    Eigen::Matrix2d spread = Eigen::Matrix2d::Identity() * 1e-9;
    for (int index = 0; index < countOf(positions); ++index) {
        centre += positions[index] / countOf(positions);
        moved += positions[index] * offsets[index].transpose();
        spread += offsets[index] * offsets[index].transpose();
    }
    // Least squares, and then without the shear.
    const Eigen::Matrix2d fit = moved * spread.inverse();
    const double angle = degreesOf(fit.col(0));
    return {centre, angle, {fit.col(0).norm(), cross<Vec2>(direction(angle), fit.col(1))}};
}

Placement RigidPatch::placementOn(const Shape& shape) const {
    std::vector<Vec2> positions;
    positions.reserve(vertices.size());
    for (const int vertex : vertices)
        positions.emplace_back(fromRuntime(shape.positions[vertex]).cast<double>());
    Placement placement = fittedPlacement(offsets, positions);
    placement.position += shape.origin;
    return placement;
}

std::vector<RigidPatch> patchesOf(const Look& look, const QImage& picture) {
    const Skin& skin = *look.skin->skin;
    const int count = look.isRibbon() ? std::clamp(look.ribbon().segmentCount(), mostPatches / 2, mostPatches) : 1;
    const auto patchAt = [&](int vertex) {
        return std::min(static_cast<int>(skin.vertices[vertex].place * count), count - 1);
    };
    std::map<int, std::vector<std::array<int, 3>>> stretches;
    for (const auto& [a, b, c] : skin.triangles)
        for (const int patch : std::set{patchAt(a), patchAt(b), patchAt(c)})
            stretches[patch].push_back({a, b, c});
    std::vector<RigidPatch> patches;
    patches.reserve(stretches.size());
    for (const auto& [index, triangles] : stretches)
        patches.push_back(patchOf(look, triangles, picture,
                                  skin.axis + skin.shape.at((index + 0.5) / count) * (skin.mirrored ? -1 : 1)));
    return patches;
}

} // namespace tendril
