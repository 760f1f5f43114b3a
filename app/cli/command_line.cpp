#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "base/limits.h"
#include "export/formats.h"
#include "project/address.h"
#include "rig/value_text.h"

#include <CLI/CLI.hpp>

namespace tendril::cli {
namespace {

/// Everything that any subcommand may be given.
struct Arguments {
    std::string file;
    std::string preset;
    std::string address;
    std::vector<std::string> assignments;
    std::string take;
    std::string time;
    std::optional<Ease> ease;
    std::string path;
    std::optional<std::string> creature;
    MovesArguments moves;
    std::string output;
    double frameRate = 0;
    bool list = false;
    bool json = false;
    ExportArguments exporting;
    std::vector<std::string> pictures;
    Tracing tracing;
};

/// Sets an export setting from text, through its property.
void setSetting(ExportSettings& settings, const std::string& key, const std::string& flag, const std::string& text) {
    const Property<ExportSettings>& property = *tableOf(settings).find(key);
    const auto value = parseValue(property, text);
    if (!value)
        throw CLI::ValidationError(flag, value.error());
    property.set(settings, *value);
}

void setSize(ExportSettings& settings, const std::string& text) {
    const std::size_t times = text.find_first_of("xX");
    if (times != std::string::npos) {
        setSetting(settings, "width", "--size", text.substr(0, times));
        setSetting(settings, "height", "--size", text.substr(times + 1));
    }
    if (settings.width == 0 || settings.height == 0)
        throw CLI::ValidationError("--size", inQuotes(text) + " is not a size such as 512x256");
}

void setPivot(ExportSettings& settings, const std::string& text) {
    const std::size_t comma = text.find(',');
    setSetting(settings, "pivot", "--pivot", comma == std::string::npos ? text : "point");
    if (comma != std::string::npos) {
        setSetting(settings, "pivotX", "--pivot", text.substr(0, comma));
        setSetting(settings, "pivotY", "--pivot", text.substr(comma + 1));
    }
}

CLI::Option* addOutput(CLI::App& command, std::string& output, const char* description) {
    return command.add_option("-o,--output", output, description)->check([](const std::string& text) {
        return std::string(text.empty() ? "the name is empty" : "");
    });
}

void addExportOptions(CLI::App& command, ExportArguments& arguments) {
    ExportSettings& settings = arguments.settings;
    std::vector<std::string> names;
    for (const Format& format : formats())
        names.emplace_back(format.name);
    settings.format.clear();
    CLI::Option* format = command.add_option("--format", settings.format, "What to write")->check(CLI::IsMember(names));
    format->needs(addOutput(command, settings.output, "The file or folder to write")->needs(format));
    command.add_option("--take", arguments.takeNames, "A take to export; may be repeated")
        ->allow_extra_args(false)
        ->needs(format);
    command
        .add_option_function<std::string>(
            "--size", [&settings](const std::string& text) { setSize(settings, text); }, "Size of a frame in pixels")
        ->type_name("WxH")
        ->needs(format);
    command.add_flag("--all-takes", arguments.allTakes, "Every take, with one frame size and pivot")->needs(format);
    command.add_flag("--loop", settings.loop, "Make the range a seamless cycle")->needs(format);
    command.add_flag("--in-place", settings.inPlace, "Subtract the travel")->needs(format);
    command.add_flag("--rest", settings.rest, "One frame of the rest pose, instead of a take")->needs(format);
    const auto addSetting = [&](const std::string& flag, const std::string& key, const char* type) {
        command
            .add_option_function<std::string>(
                flag, [&settings, key, flag](const std::string& text) { setSetting(settings, key, flag, text); },
                tableOf(settings).find(key)->tooltip)
            ->type_name(type)
            ->needs(format);
    };
    addSetting("--fps", "fps", "N");
    addSetting("--from", "from", "S");
    addSetting("--to", "to", "S");
    addSetting("--pixels-per-unit", "pixelsPerUnit", "N");
    addSetting("--background", "background", "#RRGGBB");
    addSetting("--page-size", "pageSize", "N");
    addSetting("--frame-names", "frameNames", "numbers|takes");
    addSetting("--camera", "camera", "fit|fixed|follow|body");
    addSetting("--camera-x", "cameraX", "X");
    addSetting("--camera-y", "cameraY", "Y");
    addSetting("--facings", "facings", "1|4|8|16");
    addSetting("--quality", "quality", "1..100");
    addSetting("--key-error", "keyError", "UNITS");
    addSetting("--pixel-error", "pixelError", "PIXELS");
    addSetting("--atlas-scale", "atlasScale", "N");
    addSetting("--only", "only", "skeleton|sprites");
    addSetting("--shapes", "shapes", "auto|on|off");
    addSetting("--columns", "columns", "N");
    addSetting("--padding", "padding", "N");
    addSetting("--colors", "colors", "N");
    command
        .add_option_function<std::string>(
            "--layout",
            [&settings, &command](const std::string& text) {
                setSetting(settings, "layout", "--layout", text);
                // Engines count cells within one picture, so a grid has the largest page unless it is given one.
                if (settings.layout == SheetLayout::Grid && command.count("--page-size") == 0)
                    settings.pageSize = static_cast<int>(tableOf(settings).find("pageSize")->max);
            },
            tableOf(settings).find("layout")->tooltip)
        ->type_name("packed|grid")
        ->needs(format);
    command
        .add_option_function<std::string>(
            "--pivot", [&settings](const std::string& text) { setPivot(settings, text); },
            "The place that an engine holds a sprite by. X,Y are shares of the frame, from its top left")
        ->type_name("head|centre|feet|X,Y")
        ->needs(format);
    command.add_option("--palette", arguments.paletteFile, tableOf(settings).find("palette")->tooltip)
        ->type_name("FILE")
        ->needs(format)
        ->excludes("--colors");
    command.add_flag("--power-of-two", settings.powerOfTwo, tableOf(settings).find("powerOfTwo")->tooltip)
        ->needs(format);
    command.add_flag("--pixel-art", settings.pixelArt, tableOf(settings).find("pixelArt")->tooltip)->needs(format);
    command.add_flag("--dither", settings.dither, tableOf(settings).find("dither")->tooltip)->needs(format);
}

/// Parses the X,Y pixels of "NAME:X,Y:X,Y...", and skips the name.
std::vector<Vec2> parsePixels(const char* option, const std::string& text) {
    std::vector<Vec2> points;
    for (const QString& field : toQt(text).split(':').mid(1)) {
        bool isX = false;
        bool isY = false;
        const Vec2 point(field.section(',', 0, 0).toDouble(&isX), field.section(',', 1).toDouble(&isY));
        if (!isX || !isY || !point.allFinite())
            throw CLI::ValidationError(option, inQuotes(field.toStdString()) + " is not a pixel such as 120,45");
        points.push_back(point);
    }
    return points;
}

/// The repairs that can be typed: all but the last, "label", which needs a role that only the window can give.
constexpr std::span typedRepairs = std::span(repairKindNames).first<repairKindNames.size() - 1>();

Repair parseRepair(const std::string& text) {
    const auto kind = std::ranges::find(typedRepairs, text.substr(0, text.find(':')));
    const Repair repair{static_cast<Repair::Kind>(kind - typedRepairs.begin()), parsePixels("--repair", text)};
    if (kind == typedRepairs.end() || repair.points.empty())
        throw CLI::ValidationError("--repair", inQuotes(text) + " is not a repair such as addLimb:120,45");
    return repair;
}

TracedLimb parseLimb(const std::string& text) {
    const bool isBehind = text.starts_with("far-");
    const std::string name = text.substr(0, text.find(':')).substr(isBehind ? 4 : 0);
    const auto* const role = std::ranges::find(roleNames, name == "body" ? "spine" : name);
    if (role == roleNames.end())
        throw CLI::ValidationError("--limb", inQuotes(name) + " is none of body, " +
                                                 joined({roleNames.begin(), roleNames.end()}, ", "));
    const TracedLimb limb{0, static_cast<Role>(role - roleNames.begin()), isBehind, parsePixels("--limb", text)};
    if (countOf(limb.pins) < (limb.role == Role::Spine ? 1 : 2))
        throw CLI::ValidationError("--limb", inQuotes(text) + " is not a stroke such as leg:98,82:93,108");
    return limb;
}

TracedArea parseArea(const std::string& text) {
    const QString name = toQt(text.substr(0, text.find(':')));
    const int limb = name.startsWith("give-") ? name.mid(5).toInt() : 0;
    const auto* const use =
        limb > 0 ? areaUseNames.begin() : std::find(areaUseNames.begin() + 1, areaUseNames.end(), name.toStdString());
    const TracedArea area{static_cast<TracedArea::Use>(use - areaUseNames.begin()), parsePixels("--lasso", text), 0,
                          limb};
    if (use == areaUseNames.end() || area.points.size() < 3)
        throw CLI::ValidationError("--lasso", inQuotes(text) + " is not an outline such as erase:0,0:40,0:0,40");
    return area;
}

TracedLayer parseLayerChoice(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const auto use = std::ranges::find(layerUseNames, text.substr(equals + 1)) - layerUseNames.begin();
    if (equals == std::string::npos || use == std::ssize(layerUseNames))
        throw CLI::ValidationError("--layer",
                                   inQuotes(text) + " is not a layer's name and its use, such as tail=chain");
    return {.name = text.substr(0, equals), .use = static_cast<LayerUse>(use)};
}

void addMovesOptions(CLI::App& command, MovesArguments& arguments) {
    command.add_option("--from", arguments.from, "Fit takes of this project to the creature; --move names them")
        ->type_name("OTHER.tendril");
    command.add_option("--creature", arguments.creature, "Which creature, where there are several");
    command
        .add_option("--move", arguments.names,
                    "Only this move, such as attack, or this variant, such as attack_stab; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        .add_option_function<std::array<double, 2>>(
            "--target",
            [&arguments](const std::array<double, 2>& place) {
                arguments.target = Vec2(place[0], place[1]);
                if (!arguments.target->allFinite())
                    throw CLI::ValidationError("--target", "it is not a place such as 3.5,1");
            },
            "Where attacks land, in world units")
        ->type_name("X,Y")
        ->delimiter(',')
        ->check(CLI::Range(-limits::coordinate, limits::coordinate));
}

void addRigOptions(CLI::App& command, Tracing& tracing) {
    const std::vector<std::string> plans(bodyPlanNames.begin(), bodyPlanNames.end());
    command
        .add_option_function<std::string>(
            "--kind",
            [&tracing](const std::string& name) {
                tracing.plan = static_cast<BodyPlan>(std::ranges::find(bodyPlanNames, name) - bodyPlanNames.begin());
            },
            "What it is, instead of the guess")
        ->check(CLI::IsMember(plans));
    command
        .add_option_function<std::string>(
            "--view",
            [&tracing](const std::string& name) {
                tracing.view = static_cast<Viewpoint>(std::ranges::find(viewNames, name) - viewNames.begin());
            },
            "Where it is seen from, instead of the guess")
        ->check(CLI::IsMember(std::vector<std::string>(viewNames.begin(), viewNames.end())));
    command
        .add_option_function<std::vector<std::string>>(
            "--limb",
            [&tracing](const std::vector<std::string>& texts) {
                for (const std::string& text : texts)
                    tracing.skeleton.emplace_back(parseLimb(text)).key = static_cast<int>(&text - texts.data()) + 1;
            },
            "A stroke from root to tip, in the picture's pixels, instead of the limbs that are found; may be repeated. "
            "ROLE is body or a role, and far- before it puts the limb behind the body")
        ->type_name("ROLE:X,Y:X,Y...")
        ->allow_extra_args(false);
    command
        .add_option_function<std::vector<std::string>>(
            "--lasso",
            [&tracing](const std::vector<std::string>& texts) {
                std::ranges::transform(texts, std::back_inserter(tracing.areas), parseArea);
            },
            "An outline, in the picture's pixels; may be repeated. USE is rigid; erase; keep, which erases the rest; "
            "or "
            "give-N, which gives the pixels to the Nth --limb")
        ->type_name("USE:X,Y:X,Y:X,Y...")
        ->allow_extra_args(false);
    command
        .add_option_function<int>(
            "--frame", [&tracing](int number) { tracing.frame = number - 1; },
            "Which frame of a sprite strip to use, from 1")
        ->check(CLI::Range(1, limits::imageSide));
    command
        .add_option("--front", tracing.front,
                    "Degrees counter-clockwise from the picture's right, instead of the guess")
        ->check(CLI::Range(-360.0, 360.0));
    command
        .add_option_function<std::vector<std::string>>(
            "--repair",
            [&tracing](const std::vector<std::string>& texts) {
                std::ranges::transform(texts, std::back_inserter(tracing.repairs), parseRepair);
            },
            "A gesture, at pixels of the picture; may be repeated. KIND is one of " +
                joined({typedRepairs.begin(), typedRepairs.end()}, ", "))
        ->type_name("KIND:X,Y[:X,Y...]")
        ->allow_extra_args(false);
    command
        .add_option_function<std::vector<std::string>>(
            "--layer",
            [&tracing](const std::vector<std::string>& texts) {
                std::ranges::transform(texts, std::back_inserter(tracing.layers), parseLayerChoice);
            },
            "What to make of a layer or a group; may be repeated. USE is one of " +
                joined({layerUseNames.begin(), layerUseNames.end()}, ", "))
        ->type_name("NAME=USE")
        ->allow_extra_args(false);
}

std::string checkAssignment(const std::string& text) {
    return findUnescaped(text, '=') == std::string::npos ? inQuotes(text) + " is not OBJECT.PROPERTY=VALUE" : "";
}

void addSubcommands(CLI::App& app, const std::shared_ptr<Arguments>& given, Subcommand& chosen) {
    const auto add = [&](const char* name, const char* description,
                         const std::function<Result<>(const Arguments&)>& run) {
        CLI::App* command = app.add_subcommand(name, description);
        command->callback([&chosen, given, run] { chosen = [given, run] { return run(*given); }; });
        if (!contains(std::array{"new", "import", "rig"}, std::string(name)))
            command->add_option("FILE", given->file, "The project")->required();
        return command;
    };

    CLI::App* command = add("new", "Write a project from a preset",
                            [](const Arguments& a) { return a.list ? listPresets() : newProject(a.preset, a.file); });
    CLI::Option* preset = command->add_option("PRESET", given->preset, "One of the names that --list prints");
    preset->needs(addOutput(*command, given->file, "The project to write")->needs(preset));
    command->add_flag("--list", given->list, "Print the presets' names")->excludes(preset);
    command->require_option();

    command = add("info", "List a project's creatures, parts and takes",
                  [](const Arguments& a) { return printInfo(a.file, a.json); });
    command->add_flag("--json", given->json, "Print JSON");

    command = add("get", "Print a property", [](const Arguments& a) { return getProperty(a.file, a.address); });
    command
        ->add_option("OBJECT.PROPERTY", given->address,
                     "OBJECT is project, Creature, Creature/Part, take:Name, prop:Name or control:Name")
        ->required();

    command = add("set", "Change properties: all of them, or none",
                  [](const Arguments& a) { return setProperties(a.file, a.assignments); });
    command->add_option("ASSIGNMENT", given->assignments, "OBJECT.PROPERTY=VALUE")->required()->check(checkAssignment);

    command = add("key", "Set keys in a take: all of them, or none",
                  [](const Arguments& a) { return setKeys(a.file, a.take, a.time, a.ease, a.assignments); });
    command->add_option("--take", given->take, "The take's name")->required();
    command->add_option("--time", given->time, "Seconds, or frames as in 12f")
        ->required()
        ->check([](const std::string& text) {
            return parseNumber(withFramesAsSeconds(text, 1)) ? "" : inQuotes(text) + " is not a time";
        });
    command
        ->add_option_function<std::string>(
            "--ease",
            [given](const std::string& name) {
                given->ease = static_cast<Ease>(std::ranges::find(easeNames, name) - easeNames.begin());
            },
            "How each key leads to the next")
        ->check(CLI::IsMember(easeNames));
    command->add_option("ASSIGNMENT", given->assignments, "OBJECT.PROPERTY=VALUE")->required()->check(checkAssignment);

    command = add("record", "Make a take from a path",
                  [](const Arguments& a) { return recordPath(a.file, a.take, a.path, a.creature, a.frameRate); });
    command->add_option("--take", given->take, "The take's name; one of that name gets a new path, and keeps the rest")
        ->required();
    command->add_option("--path", given->path, "A CSV file with time, x, y and optionally heading and running")
        ->required();
    command->add_option("--creature", given->creature, "Which creature, where there are several; or prop:Name");
    command
        ->add_option("--fps,--frame-rate,--rate", given->frameRate,
                     "Frames a second, where the file has a frame column and no time")
        ->check(CLI::Range(0.001, 1e6));

    command = add("moves", "Give a creature attacks, a roar, a hurt, a death and more",
                  [](const Arguments& a) { return addMoves(a.file, a.moves); });
    addMovesOptions(*command, given->moves);

    command = add("import", "Make a project from the tentacles of a Unity prefab or scene",
                  [](const Arguments& a) { return importProject(a.file, a.output); });
    command->add_option("UNITY_FILE", given->file, "A .prefab or .unity file")->required();
    addOutput(*command, given->output, "The project to write")->required();

    command = add("rig", "Make a living creature from a picture", [](const Arguments& a) {
        return a.file.empty() ? rigPicture(a.pictures, a.tracing, a.output) : rigVariant(a.pictures, a.file, a.output);
    });
    command
        ->add_option("PICTURE", given->pictures,
                     "Flat, or a PSD, OpenRaster or Aseprite file; several are the layers of one creature")
        ->required();
    addOutput(*command, given->output, "The project to write")->required();
    addRigOptions(*command, given->tracing);
    CLI::Option* from =
        command
            ->add_option("--from", given->file,
                         "A project whose rig and takes are kept, with this picture in place of its own")
            ->type_name("FILE");
    for (const char* choice : {"--kind", "--view", "--front", "--limb", "--lasso", "--frame", "--repair", "--layer"})
        from->excludes(choice);

    command = add("export", "Write a clip; with no options, run the project's saved exports",
                  [](const Arguments& a) { return exportProject(a.file, a.exporting); });
    addExportOptions(*command, given->exporting);
}

/// A bare word that is no file is far more likely a mistyped subcommand.
std::string checkEditorFile(const std::string& text) {
    const bool bareWord = text.find_first_of("./\\") == std::string::npos;
    return bareWord && !QFile::exists(toQt(text)) ? inQuotes(text) + " is neither a subcommand nor a file" : "";
}

} // namespace

std::variant<OpenEditor, Subcommand, ExitStatus> parseCommandLine(int argc, char** argv) {
    CLI::App app("Tendril: 2D procedural creature animation. With no subcommand, it opens the editor.", "tendril");
    app.set_version_flag("--version", "Tendril " TENDRIL_VERSION);
    app.require_subcommand(0, 1);
    OpenEditor editor;
    app.add_option("FILE", editor.file, "A project to open in the editor, or a picture to rig")->check(checkEditorFile);
    Subcommand chosen;
    addSubcommands(app, std::make_shared<Arguments>(), chosen);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : WrongUsage;
    }
    if (chosen)
        return chosen;
    return editor;
}

} // namespace tendril::cli
