#include "import/unity/material.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace tendril::unity {
namespace {

constexpr int spriteQueue = 3000; // Transparent; a material that leaves the queue to its shader has -1

/// A material keeps the properties of every shader that it has ever had, so only its shader says which count.
struct Shader {
    bool takesRendererColor = true;
    QStringList tints = {"_Color"}; ///< the tint is the first of these properties that the material has
    QStringList textures = {"_MainTex"};
    std::optional<Opacity> opacity = Opacity::Blend; ///< none where the material chooses
    double gain = 1;
    std::string doubt = {};
    bool isForSprites = false;
};

/// By the file id of a built-in shader, or the GUID of one from the Universal Render Pipeline.
std::optional<Shader> knownShader(const QString& id) {
    const auto isOneOf = [&id](const char* ids) { return QString(ids).split(' ').contains(id); };
    const std::string lit = say("its shader is lit, and Tendril has no lights");
    const std::string blended = say("its shader adds to or multiplies what is behind it");
    const QStringList main{"_MainTex"};
    const QStringList baseColor{"_BaseColor", "_Color"};
    const QStringList baseMap{"_BaseMap", "_MainTex"};
    if (isOneOf("10753 10800 13c02b14c4d048fa9653293d54f6e0e1 e260cfa7296ee7642b167f1eb5be5023"))
        return Shader{.isForSprites = true};
    if (isOneOf("10750 10751 10752")) // Unlit: Transparent, Transparent Cutout and Texture
        return Shader{false, {}, main, static_cast<Opacity>(id.toInt() - 10750)};
    if (id == "10755") // Unlit/Color
        return Shader{false, {"_Color"}, {}, Opacity::Solid};
    if (isOneOf("7 45 46")) // Diffuse and Standard
        return Shader{false, {"_Color"}, main, {}, 1, lit};
    if (isOneOf("200 203")) // the old particle shaders, whose neutral tint is grey
        return Shader{true, {"_TintColor"}, main, Opacity::Blend, 2, id == "200" ? blended : ""};
    if (isOneOf("202 205 10720 10723"))
        return Shader{true, {}, main, Opacity::Blend, 1, blended};
    if (isOneOf("207 10721")) // particles with no tint
        return Shader{true, {}};
    if (isOneOf("210 211")) // Particles/Standard
        return Shader{true, {"_Color"}, main, {}};
    if (id == "650dd9526735d5b46b79224bc6e94025") // Unlit
        return Shader{false, baseColor, baseMap, {}};
    if (isOneOf("933532a4fcc9baf4fa0491de14d08ed7 8d2bb70cbf9db8d4da26e15b26e74248")) // Lit and Simple Lit
        return Shader{false, baseColor, baseMap, {}, 1, lit};
    if (id == "0406db5a14f94604a8c57ccfbc9f3b46") // Particles/Unlit
        return Shader{true, baseColor, baseMap, {}};
    return std::nullopt;
}

Shader shaderOf(const QJsonValue& reference, Assets& assets) {
    if (const auto known = knownShader(reference[isUnitysOwn(reference) ? "fileID" : "guid"].toString()))
        return *known;
    static const QRegularExpression readsVertexColor(
        R"(:\s*COLOR0?\s*;|VertexColorNode|Sprite\w*SubTarget|UnitySprites|appdata_full)");
    const QString source = assets.sourceOf(reference);
    Shader shader{
        source.isEmpty() || source.contains(readsVertexColor), {"_Color", "_BaseColor"}, {"_MainTex", "_BaseMap"}};
    const QString name = QFileInfo(assets.pathOf(reference)).fileName();
    if (fileIdOf(reference) != 0)
        shader.doubt =
            say("its shader, %1, is not one that Tendril knows",
                (name.isEmpty() ? reference[isUnitysOwn(reference) ? "fileID" : "guid"].toString().left(32) : name)
                    .toStdString());
    return shader;
}

/// A material's properties are a list of maps with one entry each.
QJsonValue savedProperty(const QJsonValue& list, const QStringList& names) {
    for (const QString& name : names) {
        for (const QJsonValue entry : list.toArray()) {
            const QJsonValue value = entry["first"]["name"] == name ? entry["second"] : entry[name];
            if (!value.isUndefined() && (value["m_Texture"].isUndefined() || fileIdOf(value["m_Texture"]) != 0))
                return value;
        }
    }
    return {};
}

Opacity chosenOpacity(const QJsonValue& floats, bool isUniversal) {
    const auto number = [&floats](const char* name) { return numberOf(savedProperty(floats, {name})); };
    if (isUniversal ? number("_Surface") != 0 : number("_Mode") > 1)
        return Opacity::Blend;
    return number(isUniversal ? "_AlphaClip" : "_Mode") != 0 ? Opacity::Cutout : Opacity::Solid;
}

Color gained(const Color& color, double gain) {
    return {toChannel(color.red * gain), toChannel(color.green * gain), toChannel(color.blue * gain),
            toChannel(color.alpha * gain)};
}

MaterialEffect surfaceFrom(const Shader& shader, const QJsonValue& saved, Textures& textures) {
    const QJsonValue map = savedProperty(saved["m_TexEnvs"], shader.textures);
    MaterialEffect surface{
        shader.takesRendererColor,
        gained(colorOf(savedProperty(saved["m_Colors"], shader.tints)), shader.gain),
        shader.opacity.value_or(chosenOpacity(saved["m_Floats"], shader.textures.contains("_BaseMap"))),
        numberOf(savedProperty(saved["m_Floats"], {"_Cutoff"}), 0.5),
        map.isObject() ? &textures.of(map["m_Texture"]) : nullptr,
        pairOf(map["m_Scale"], 1),
        pairOf(map["m_Offset"], 0)};
    if (!shader.doubt.empty())
        surface.doubts.push_back(shader.doubt);
    if (surface.opacity == Opacity::Solid)
        surface.tint.alpha = 255;
    if (shader.isForSprites && !(surface.tiling.isOnes() && surface.offset.isZero()))
        surface.doubts.push_back(say("it takes its material's tiling and offset, which a sprite shader may ignore"));
    return surface;
}

} // namespace

Result<MaterialEffect> surfaceOf(const QJsonObject& renderer, Assets& assets, Textures& textures) {
    static const QStringList spriteMaterials{"a97c105638bdf8b4a8650670310a4cd3", "9dfc825aed78fcd4ba02077103263b40"};
    const QJsonValue reference = renderer["m_Materials"][0];
    // Default-Diffuse and Default-Material are plain white, with the Standard shader.
    if (isUnitysOwn(reference) && (fileIdOf(reference) == 10302 || fileIdOf(reference) == 10303))
        return surfaceFrom(knownShader("46").value_or(Shader()), {}, textures);
    if (isUnitysOwn(reference) || spriteMaterials.contains(reference["guid"].toString()))
        return MaterialEffect();
    return assets.fieldsOf(reference, Material).map([&](const QJsonObject& material) {
        MaterialEffect surface =
            surfaceFrom(shaderOf(material["m_Shader"], assets), material["m_SavedProperties"], textures);
        if (const int queue = static_cast<int>(std::clamp(numberOf(material["m_CustomRenderQueue"]), 0.0, 5000.0));
            queue != 0 && queue != spriteQueue)
            surface.doubts.push_back(say("its material is in render queue %1, which the draw order ignores", queue));
        return surface;
    });
}

} // namespace tendril::unity
