#include "export/destinations.h"

#include "export/exporter.h"

namespace tendril {
namespace {

/// Under 16 MiB, with room for padding and for the gaps between rows.
constexpr double spriteBudget = 3.4e6; // pixels

ExportSettings spriteSettings(const char* format, SheetLayout layout) {
    ExportSettings settings{format};
    settings.camera = CameraMode::Body;
    settings.width = settings.height = 256;
    settings.layout = layout;
    return settings;
}

std::vector<Destination> makeDestinations() {
    ExportSettings skeleton{"godot"};
    skeleton.contents = ExportContents::Skeleton;
    skeleton.inPlace = true;
    skeleton.pixelError = 1;
    ExportSettings godotSprites = spriteSettings("godot", SheetLayout::Packed);
    godotSprites.contents = ExportContents::Sprites;
    ExportSettings strip = spriteSettings("sheet", SheetLayout::Grid);
    strip.pageSize = 16384;
    ExportSettings post{"gif"};
    post.fps = 25;
    post.width = 640;
    post.height = 480;
    post.background = {24, 28, 44};
    return {{sayLater("A web game (PixiJS, Phaser)"), true, spriteSettings("sheet", SheetLayout::Packed)},
            {sayLater("Godot, as a skeleton"), true, skeleton},
            {sayLater("Godot, as sprites"), true, godotSprites},
            {sayLater("Unity"), true, spriteSettings("unity", SheetLayout::Packed)},
            {sayLater("GameMaker, LÖVE or any grid"), true, strip},
            {sayLater("A web page or game, live"), true, {"web"}},
            {sayLater("Godot 4, live"), true, {"godot-live"}},
            {sayLater("Unity, live"), true, {"unity-live"}},
            {sayLater("A social post"), false, post}};
}

} // namespace

ExportSettings Destination::settingsFor(const Project& project, const ExportSettings& earlier) const {
    ExportSettings suited = settings;
    if (isGame) // whose loops are then those that the viewport plays
        suited.fps = project.rig.frameRate;
    suited.output = earlier.output;
    suited.projectToken = earlier.projectToken;
    suited.takes = earlier.takes;
    suited.from = earlier.from;
    suited.to = earlier.to;
    suited.loop = earlier.loop;
    const auto clips = clipsOf(project, suited);
    if (!isGame || suited.width == 0 || !clips)
        return suited;
    const int longest = std::ranges::max(*clips, {}, &Clip::frameCount).frameCount();
    const bool isGrid = suited.layout == SheetLayout::Grid;
    const int cells = isGrid ? longest * countOf(*clips) : frameCountOf(*clips);
    const double side = std::min(std::sqrt(spriteBudget / cells), isGrid ? 1.0 * suited.pageSize / longest : 1e9);
    suited.width = suited.height = std::clamp(static_cast<int>(side / 16) * 16, 32, suited.width);
    return suited;
}

const std::vector<Destination>& destinations() {
    static const std::vector<Destination> all = makeDestinations();
    return all;
}

const Destination* destinationOf(const ExportSettings& settings) {
    const auto found = std::ranges::find_if(destinations(), [&settings](const Destination& each) {
        const ExportSettings& own = each.settings;
        return own.format == settings.format && own.contents == settings.contents &&
               (own.format != "sheet" || own.layout == settings.layout);
    });
    return found == destinations().end() ? nullptr : &*found;
}

} // namespace tendril
