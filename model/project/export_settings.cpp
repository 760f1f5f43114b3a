#include "project/export_settings.h"

#include "rig/limits.h"

namespace tendril {
namespace {

using Settings = ExportSettings;

void addTime(PropertyTable<Settings>& table, std::optional<double> Settings::* time, const char* key, const char* label,
             const char* tooltip) {
    table
        .add([time](const Settings& settings) { return Value((settings.*time).value_or(0)); },
             [time](Settings& settings, const Value& value) { settings.*time = std::get<double>(value); }, key, label,
             tooltip)
        .range(0, limits::takeSeconds, "s")
        .slider(0, 10)
        .when([time](const Settings& settings) { return (settings.*time).has_value(); });
}

PropertyTable<Settings> makeExportTable() {
    PropertyTable<Settings> table({}, false);
    table.group("Clip");
    table.add(&Settings::fps, "fps", "Frame rate", "Frames a second. The motion is the same at any rate.")
        .range(0.1, 1000, "fps")
        .slider(1, 60);
    table.add(&Settings::loop, "loop", "Loop",
              "Closes the range into a cycle, even where the take is not marked as a loop.");
    table.add(&Settings::inPlace, "inPlace", "In place", "Subtracts the travel, even where the take is not marked so.");
    table
        .add([](const Settings& settings) { return Value(settings.from || settings.to); },
             [](Settings& settings, const Value& on) {
                 settings.from = std::get<bool>(on) ? std::optional(settings.from.value_or(0)) : std::nullopt;
                 settings.to = std::get<bool>(on) ? std::optional(settings.to.value_or(1)) : std::nullopt;
             },
             "useRange", "Part of the take", "Exports only the range below.")
        .saved = false;
    addTime(table, &Settings::from, "from", "From", "Take time of the first frame.");
    addTime(table, &Settings::to, "to", "To", "Take time at which it ends.");
    table.group("Picture");
    table.add(&Settings::pixelsPerUnit, "pixelsPerUnit", "Scale", "Pixels for each world unit, where no size is given.")
        .range(0.01, 10000, "px/u")
        .slider(8, 300)
        .when([](const Settings& settings) { return settings.width == 0 && settings.height == 0; });
    table.add(&Settings::width, "width", "Width", "Width of a frame; 0 to follow the take.")
        .range(0, limits::pictureSide, "px")
        .slider(0, 2048)
        .zeroIs("auto");
    table.add(&Settings::height, "height", "Height", "Height of a frame; 0 to follow the take.")
        .range(0, limits::pictureSide, "px")
        .slider(0, 2048)
        .zeroIs("auto");
    table.add(&Settings::background, "background", "Background", "The colour behind the creatures; clear by default.");
    table.group("Sheet");
    table
        .add(&Settings::pageSize, "pageSize", "Page size",
             "The longest side of a page. More pages are added as needed.")
        .range(64, 16384, "px")
        .slider(512, 8192);
    table
        .add(&Settings::frameNames, "frameNames", "Frame names",
             "Numbers (0, 1), which Phaser needs, or the take's name and a number (swim_0000).")
        .oneOf({"numbers", "takes"});
    return table;
}

} // namespace

const PropertyTable<ExportSettings>& tableOf(const ExportSettings& /*settings*/) {
    static const auto table = makeExportTable();
    return table;
}

} // namespace tendril
