#include "import/unity/figure_maker.h"

#include "base/numbers.h"
#include "import/unity/material.h"
#include "io/files.h"

namespace tendril::unity {
namespace {

/// The white square and circle of Unity's 2D Sprite package, which are one unit wide and are not among a project's
/// assets.
std::optional<FigureShape> stockShapeOf(const QJsonValue& sprite) {
    if (sprite["guid"] == "311925a002f4447b3a28927169b83ea6")
        return FigureShape::Box;
    if (sprite["guid"] == "a86470a33a6bf42c4b3595704624658b")
        return FigureShape::Ellipse;
    return std::nullopt;
}

void mirrorSprite(UnitySprite& sprite, int axis) {
    sprite.pivot[axis] = 1 - sprite.pivot[axis];
    sprite.view.start[axis] += sprite.view.extent[axis];
    sprite.view.extent[axis] = -sprite.view.extent[axis];
}

MaterialEffect spriteSurface(const Piece& piece, const QJsonObject& renderer, Source& source, Remarks& remarks) {
    const auto surface = surfaceOf(renderer, source.assets, source.textures);
    if (!surface)
        remarks.missing(piece, say("is drawn without its material: %1", surface.error()));
    else
        for (const std::string& doubt : surface->doubts)
            remarks.guessed(piece, say("may look different in Unity: %1", doubt));
    return surface.value_or(MaterialEffect());
}

} // namespace

void takeSprite(const Piece& piece, Figure& figure, const QJsonObject& renderer, const Vec2& scale, Source& source,
                Remarks& remarks) {
    const QJsonValue reference = renderer["m_Sprite"];
    const MaterialEffect surface = spriteSurface(piece, renderer, source, remarks);
    const UnityTexture& texture = source.textures.of(reference);
    const std::optional<UnitySprite> found = spriteOf(texture, fileIdOf(reference));
    UnitySprite sprite = found.value_or(UnitySprite{{}, {}, {0.5, 0.5}});
    sprite.view.opacity = surface.opacity;
    sprite.view.cutoff = surface.cutoff;
    for (const int axis : {0, 1})
        if (scale[axis] < 0)
            mirrorSprite(sprite, axis);

    // In the Simple draw mode Unity ignores the renderer's size, which is often that of an earlier sprite.
    const bool isSimple = numberOf(renderer["m_DrawMode"]) == 0;
    const Result<Image> image = found ? source.textures.redrawn(texture, sprite.view)
                                      : fileFailure(source.assets.pathOf(reference), say("it has no such sprite"));
    if (image) {
        figure.image = *image;
        figure.imageFilter = texture.filter;
    } else if (const auto shape = stockShapeOf(reference)) {
        figure.shape = *shape;
        figure.gradient = {};
        sprite.size = Vec2::Ones();
    } else {
        figure.shading = 0.5;
        remarks.missing(piece, isSimple && !sprite.size ? say("has an ellipse for its sprite, of the size that its "
                                                              "renderer saved (m_Size), which may be stale: %1",
                                                              image.error())
                                                        : say("has an ellipse for its sprite: %1", image.error()));
    }

    const Vec2 saved = pairOf(renderer["m_Size"], 1);
    const Vec2 size = (isSimple ? sprite.size.value_or(saved) : saved).cwiseProduct(scale).cwiseAbs();
    if (isSimple && !sprite.size && image)
        remarks.guessed(piece, say("has the size that its renderer saved (m_Size), which may be stale"));
    if (!isSimple && image)
        remarks.guessed(piece, say("stretches its sprite, which Unity slices or tiles"));
    figure.length = rounded(size.x(), 5);
    figure.width = rounded(size.y(), 5);
    figure.pivotX = rounded(sprite.pivot.x() - 0.5, 5);
    figure.pivotY = rounded(sprite.pivot.y() - 0.5, 5);
    figure.tint = multiplied(surface.tint, surface.takesRendererColor ? colorOf(renderer["m_Color"]) : Color());
}

} // namespace tendril::unity
