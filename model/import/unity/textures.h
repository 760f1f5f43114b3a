#pragma once

#include "import/unity/assets.h"
#include "rig/piece.h"

#include <QSize>

#include <array>

namespace tendril::unity {

/// What a texture shows beyond its edges, in Unity's order.
enum class Wrap { Repeat, Clamp, Mirror, MirrorOnce };
/// What a shader does with a picture's alpha.
enum class Opacity { Blend, Cutout, Solid };

struct UnityTexture {
    Result<Image> image;
    QSize size = {};           ///< pixels; it may be known where the picture cannot be read
    QJsonObject importer = {}; ///< the TextureImporter of its .meta file
    ImageFilter filter = ImageFilter::Smooth;
    std::array<Wrap, 2> wrap = {};
};

/// An area in texture coordinates, which run from 0 at the bottom left to 1. An extent below 0 mirrors it.
struct TextureView {
    Vec2 start = Vec2::Zero();
    Vec2 extent = Vec2::Ones();
    Opacity opacity = Opacity::Blend;
    double cutoff = 0.5; ///< the least alpha that a cutout keeps
};

/// A sprite's place in its texture.
struct UnitySprite {
    TextureView view;
    std::optional<Vec2> size; ///< units; empty if unknown
    Vec2 pivot;               ///< as shares of the size, from the bottom left
};

/// A project's textures, each read once.
class Textures {
public:
    explicit Textures(Assets& assets) : assets_(assets) {}

    const UnityTexture& of(const QJsonValue& reference);
    /// The picture that a view shows: the texture's own, with its source file, where the view changes nothing.
    Result<Image> redrawn(const UnityTexture& texture, const TextureView& view);

private:
    Assets& assets_;
    std::map<QString, UnityTexture> textures_;
    std::map<std::pair<const UnityTexture*, std::array<double, 6>>, Result<Image>> redrawn_;
};

/// Nothing if the texture is cut into sprites, and `fileId` is not one of them.
std::optional<UnitySprite> spriteOf(const UnityTexture& texture, qint64 fileId);

} // namespace tendril::unity
