#include "export/skeleton/cards.h"

#include "export/pictures/packing.h"
#include "export/pictures/sheet_page.h"
#include "io/png_file.h"
#include "render/memory.h"
#include "render/picture.h"
#include "render/renderer.h"

namespace tendril {
namespace {

constexpr int longestCard = Packed::longestSide - 16;
constexpr double cardMargin = 1.5;        // texels
constexpr double mostDrawnTexels = 1.6e7; // of one card

QImage resized(const QImage& picture, const QSize& size, bool nearest) {
    return allocated(picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                    nearest ? Qt::FastTransformation : Qt::SmoothTransformation));
}

class CardMaker {
public:
    CardMaker(const BoundDrawable& bound, const std::vector<Placement>& bind, const ExportSettings& settings)
        : bound_(bound), root_(bind[bound.joints.front()]), shape_(restShapeOf(bound)), crisp_(settings.pixelArt) {
        for (int vertex = 0; vertex < shape_.submesh->fillVertexCount(); ++vertex)
            box_.include(shape_.outsideAt(vertex));
        if (box_.empty())
            return;
        density_ = std::min({settings.scale(), std::sqrt(mostDrawnTexels / std::max(box_.size().prod(), 1e-9)),
                             8 * Packed::longestSide / std::max(box_.size().maxCoeff(), 1e-9)});
        box_ = {((box_.low * density_).array() - cardMargin).floor() / density_,
                ((box_.high * density_).array() + cardMargin).ceil() / density_};
    }

    Card make() {
        if (box_.empty())
            return {};
        const QSize size = QSizeF(box_.size().x() * density_, box_.size().y() * density_).toSize();
        card_.picture = resized(Renderer(1).picture({shape_}, {box_.centre(), density_, size, crisp_}),
                                size.boundedTo({longestCard, longestCard}), crisp_);
        card_.slack = cardMargin / 2;
        card_.mesh.name = bound_.name;
        card_.mesh.nearest = crisp_;
        if (bound_.ribsPerSegment > 0)
            addRibbonRows();
        else
            for (const double x : {box_.low.x(), box_.high.x()})
                addRow(x, {box_.high.y(), box_.low.y()}, bound_.joints.front());
        if (!shape_.picture)
            addSlides();
        return std::move(card_);
    }

private:
    /// From top to bottom, and joined to the row before it.
    void addRow(double x, const std::vector<double>& ys, int joint) {
        std::vector<SkinnedVertex>& vertices = card_.mesh.vertices;
        const int first = countOf(vertices);
        for (const double y : ys) {
            const Vec2 uv = Vec2(x - box_.low.x(), box_.high.y() - y).cwiseQuotient(box_.size());
            vertices.push_back({root_.place({x, y}), uv.cast<float>(), {}, {{joint, 1}}});
        }
        for (int upper = first; first > 0 && upper + 1 < countOf(vertices); ++upper) {
            const int before = upper - countOf(ys);
            card_.mesh.triangles.insert(card_.mesh.triangles.end(),
                                        {{before, before + 1, upper}, {before + 1, upper + 1, upper}});
        }
    }

    void addSlides() {
        const Look& look = bound_.drawable.look;
        const bool isDisc = !look.isRibbon() && look.figure().shape == FigureShape::Ellipse &&
                            box_.size().maxCoeff() < 1.5 * box_.size().minCoeff();
        for (const SkinnedVertex& vertex : card_.mesh.vertices) {
            const int joint = vertex.weights.front().joint;
            if (isDisc)
                card_.slides.push_back(leftOf<Vec2>(vertex.position - root_.place(box_.centre())).normalized());
            else if (joint != bound_.joints.front() && joint != bound_.joints.back())
                card_.slides.push_back(direction(root_.angle));
            else
                card_.slides.emplace_back(Vec2::Zero());
        }
    }

    /// One at each joint, as wide as the ink on either side of it; and one beyond each end.
    void addRibbonRows() {
        const RibbonForm& ribbon = bound_.drawable.look.ribbon();
        const double gap = boundSegmentLength(ribbon) / bound_.ribsPerSegment;
        const int last = countOf(bound_.joints) - 1;
        const auto addRowAt = [&](double x, int rib) {
            double radius = 0;
            for (const double beside : {-0.5, -0.25, 0.0, 0.25, 0.5})
                radius = std::max(radius, ribbon.radiusAt(std::clamp((rib + beside) / last, 0.0, 1.0)));
            const double reach = std::min(radius + shape_.submesh->outlineWidth + cardMargin / density_, box_.high.y());
            addRow(x, {reach, 0, -reach}, bound_.joints[rib]);
        };
        addRowAt(box_.low.x(), 0);
        for (int rib = 0; rib <= last; ++rib)
            addRowAt(gap * rib, rib);
        addRowAt(box_.high.x(), last);
    }

    const BoundDrawable& bound_;
    Placement root_;
    Shape shape_;
    bool crisp_;
    Box box_;            ///< of the picture, in the frame of the first joint
    double density_ = 1; ///< texels in a unit
    Card card_;
};

} // namespace

Card cardOf(const BoundDrawable& bound, const std::vector<Placement>& bind, const ExportSettings& settings) {
    return CardMaker(bound, bind, settings).make();
}

Card cardOfPainted(SkinnedMesh mesh, const ExportSettings& settings) {
    const QImage whole = decodePicture(*mesh.image);
    double units = 0;
    double texels = 1e-9;
    for (const auto& [a, b, c] : mesh.triangles) {
        units += (mesh.vertices[a].position - mesh.vertices[b].position).norm();
        texels += (mesh.vertices[a].uv - mesh.vertices[b].uv)
                      .cast<double>()
                      .cwiseProduct(Vec2(whole.width(), whole.height()))
                      .norm();
    }
    const double shown = settings.scale() * units / texels;
    const double scale = mesh.nearest || shown > 0.9 ? 1 : shown; // a small saving is not worth the blur
    mesh.nearest = mesh.nearest || settings.pixelArt;
    const QImage picture = resized(whole, (whole.size() * scale).boundedTo({longestCard, longestCard}), mesh.nearest);
    return {std::move(mesh), picture, 0.05};
}

Result<std::vector<SkinnedMesh>> meshesOnAtlas(ExportJob& job, std::vector<Card> cards) {
    std::vector<SkinnedMesh> meshes;
    if (cards.empty())
        return meshes;
    std::vector<PictureToPack> pictures;
    pictures.reserve(cards.size());
    for (const Card& card : cards)
        pictures.push_back({card.picture, card.mesh.nearest});
    const Packed packed = packPictures(job, pictures, PageRules().padding);
    const auto atlas = imageFileOf(encodePng(packed.image));
    if (!atlas)
        return failure(atlas.error());
    for (int index = 0; index < countOf(cards); ++index) {
        SkinnedMesh& mesh = meshes.emplace_back(std::move(cards[index].mesh));
        mesh.image = *atlas;
        for (SkinnedVertex& vertex : mesh.vertices)
            vertex.uv = packed.uvOf(index, vertex.uv);
    }
    return meshes;
}

} // namespace tendril
