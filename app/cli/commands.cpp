#include "app/cli/commands.h"

#include "export/exporter.h"
#include "export/formats.h"
#include "import/unity/import.h"
#include "io/file_kind.h"
#include "io/interruption.h"
#include "io/json_writer.h"
#include "io/locks.h"
#include "io/palette_file.h"
#include "io/path_csv.h"
#include "io/picture_warnings.h"
#include "io/project/presets.h"
#include "io/project/project_file.h"
#include "moves/moves.h"
#include "moves/rehearsal.h"
#include "moves/retargeting.h"
#include "project/address.h"
#include "project/objects.h"
#include "project/pictures.h"
#include "project/take_edits.h"
#include "project/validate.h"
#include "rig/value_text.h"
#include "rigging/picture_rig.h"
#include "rigging/recutting/registration.h"
#include "rigging/recutting/reloading.h"

#include <iostream>
#include <set>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tendril::cli {
namespace {

/// Prints each warning only once, since a picture's flaw may be found both on reloading and on exporting.
void warn(const std::string& message) {
    static std::set<std::string> told;
    if (told.insert(message).second)
        std::cerr << "tendril: warning: " << message << '\n';
}

/// Loads a project and reloads its pictures from their files, as the window does.
Result<Project> openProject(const std::string& file) {
    return loadProject(toQt(file)).map([](Project project) {
        const std::vector<std::string> known = pictureWarnings(project);
        std::ranges::for_each(reloadSources(project), warn);
        for (const std::string& warning : pictureWarnings(project))
            if (!contains(known, warning))
                warn(warning);
        return project;
    });
}

/// Opens the file and runs `use`, whose errors are then reported with the file's name.
Result<> withProject(const std::string& file, const std::function<Result<>(Project&)>& use) {
    auto project = openProject(file);
    if (!project)
        return failure(project.error());
    if (const auto used = use(*project); !used)
        return fileFailure(toQt(file), used.error());
    return {};
}

Result<> replaceProject(const Project& project, const std::string& file) {
    return withEditLock(toQt(file), commandPatience, [&] { return saveWithBackup(project, toQt(file)); }).map([&] {
        std::ranges::for_each(pictureWarnings(project), warn);
    });
}

Result<> editProject(const std::string& file, const std::function<Result<>(Project&)>& change) {
    Project changed;
    const auto apply = [&](Project& project) {
        const Project before = project;
        return change(project).and_then([&] { return validate(project); }).and_then([&] {
            refitMoves(before, project);
            return validate(changed = project);
        });
    };
    return withEditLock(toQt(file), commandPatience, [&] {
        return withProject(file, apply).and_then([&] { return saveWithBackup(changed, toQt(file)); });
    });
}

Result<Value> parseFor(const Project& project, const Address& address, const std::string& text) {
    if (address.property->holds<Id>())
        return findReference(project, address.object, address.property->key, text);
    if (!address.property->holds<Image>())
        return parseValue(*address.property,
                          address.property->unit == "s" ? withFramesAsSeconds(text, project.rig.frameRate) : text);
    // The text that `get` prints for a picture still names the embedded copy, if it has no file or the file has gone.
    std::optional<Image> embedded;
    forEachPicture(project, [&](const Image& image, const std::string&) {
        if (valueText(image) == text && !QFile::exists(toQt(text)))
            embedded = image;
    });
    if (embedded || text.empty())
        return embedded.value_or(Image());
    return readImage(toQt(text));
}

Result<> assign(Project& project, const std::string& assignment) {
    const std::size_t equals = findUnescaped(assignment, '=');
    const std::string target = assignment.substr(0, equals);
    return findAddress(project, target).and_then([&](const Address& address) -> Result<> {
        const auto value = parseFor(project, address, assignment.substr(equals + 1));
        if (!value)
            return failure(target + ": " + value.error());
        if (address.property->isImpulse && *value != address.property->defaultValue)
            return failure(target + ": it happens at a time, so use `tendril key`");
        if (!address.note.empty())
            warn(address.note);
        if (const auto* image = std::get_if<Image>(&*value))
            std::ranges::for_each(pictureWarnings(*image, target), warn);
        return setValue(project, address.object, address.property->key, *value);
    });
}

Result<> assignKey(Project& project, Take& take, double time, std::optional<Ease> ease, const std::string& assignment) {
    const std::size_t equals = findUnescaped(assignment, '=');
    const std::string target = assignment.substr(0, equals);
    const Project named{take.rigOr(project.rig), {take}};
    return findAddress(named, target).and_then([&](const Address& address) -> Result<> {
        const PropertyInfo& property = *address.property;
        const auto value = parseFor(named, address, assignment.substr(equals + 1));
        if (!value || !property.keyable)
            return failure(target + ": " + (property.keyable ? value.error() : "it cannot be keyed"));
        if (!address.note.empty() && !property.isPerCopy)
            warn(address.note);
        if (const auto* image = std::get_if<Image>(&*value))
            std::ranges::for_each(pictureWarnings(*image, target), warn);
        Key& key = putKey(take, address.object, property.key, time, *value, property.isPerCopy ? address.copy : 0);
        key.ease = ease.value_or(property.isHeld ? Ease::Hold : key.ease);
        return {};
    });
}

double playedDuration(const Take& take, const Rig& rig) {
    return rounded(take.loop ? take.cycle(take.rigOr(rig).frameRate).length() : take.duration(), 9);
}

std::string infoJson(const Project& project) {
    JsonWriter json;
    json.beginObject().key("stepRate").number(project.rig.stepRate).key("creatures").beginArray();
    for (const Creature& creature : project.rig.creatures) {
        json.beginObject()
            .key("name")
            .text(creature.name)
            .key("hidden")
            .boolean(creature.hidden)
            .key("parts")
            .beginArray();
        const Body body = compileBody(creature);
        for (const Limb& limb : body.limbs) {
            if (limb.part.isSocket())
                continue;
            json.beginObject(JsonWriter::OneLine)
                .key("name")
                .text(limb.part.name)
                .key("kind")
                .text(kindName(limb.part.kind()));
            json.key("points").number(limb.pointCount()).key("hidden").boolean(!limb.visible);
            json.key("part").text(creature.parts[limb.copy.part].name).key("role").text(roleName(limb.part.role)).end();
        }
        json.end().key("sockets").beginArray(JsonWriter::OneLine);
        for (const Limb& limb : body.limbs)
            if (limb.part.isSocket())
                json.text(limb.part.name);
        json.end().end();
    }
    json.end().key("props").beginArray();
    for (const Prop& prop : project.rig.props)
        json.beginObject(JsonWriter::OneLine).key("name").text(prop.name).end();
    json.end().key("controls").beginArray();
    for (const Control& control : project.rig.controls)
        json.beginObject(JsonWriter::OneLine)
            .key("name")
            .text(control.name)
            .key("kind")
            .text(controlKindNames[static_cast<int>(control.kind)])
            .end();
    json.end().key("takes").beginArray();
    for (const Take& take : project.takes) {
        json.beginObject(JsonWriter::OneLine)
            .key("name")
            .text(take.name)
            .key("duration")
            .number(playedDuration(take, project.rig));
        json.key("loop").boolean(take.loop).key("default").boolean(&take == project.currentTake()).end();
    }
    return json.end().end().take().toStdString();
}

std::string infoText(const Project& project) {
    std::string text;
    for (const Creature& creature : project.rig.creatures) {
        text += "creature " + creature.name + (creature.hidden ? " (hidden)\n" : "\n");
        for (const Limb& limb : compileBody(creature).limbs) {
            text += std::string("  ") + kindName(limb.part.kind()) + ' ' + limb.part.name;
            text += limb.part.hasPoints() ? ", " + std::to_string(limb.pointCount()) + " points" : "";
            text += limb.visible ? "\n" : " (hidden)\n";
        }
    }
    for (const Prop& prop : project.rig.props)
        text += "prop " + prop.name + '\n';
    for (const Control& control : project.rig.controls)
        text += "control " + control.name + ", " + controlKindNames[static_cast<int>(control.kind)] + '\n';
    for (const Take& take : project.takes)
        text += "take " + take.name + ", " + numberText(rounded(playedDuration(take, project.rig), 3)) + " s" +
                (take.loop ? ", loop" : "") + (&take == project.currentTake() ? " (default)\n" : "\n");
    return text;
}

Result<Id> findPerformer(const Rig& rig, const std::optional<std::string>& name) {
    if (name && name->starts_with("prop:") && !withName(rig.creatures, *name))
        return findNamed(rig.props, name->substr(5), "prop");
    if (name)
        return findNamed(rig.creatures, *name, "creature");
    if (rig.creatures.size() == 1)
        return rig.creatures.front().id;
    return failure(rig.creatures.empty() ? "there is no creature to record"
                                         : "there are several creatures: name one with --creature");
}

/// Each percentage leaves the cursor at the start of its line, so whatever is printed next covers it.
ProgressMeter terminalMeter(double from, double to) {
    const ProgressMeter meter([onTerminal = isatty(2) != 0](double share) {
        if (onTerminal && share > 0)
            std::cerr << "rigging " + std::to_string(static_cast<int>(share * 100)) + "%\r";
        return true;
    });
    return meter.between(from, to);
}

Result<> exportWithProgress(const Project& project, const std::string& file, const ExportSettings& settings) {
    const bool onTerminal = isatty(2) != 0;
    int shown = -1;
    bool isCancelled = false;
    const auto report = runExport(project, settings, toQt(file), [&](double share) {
        if (const int percent = static_cast<int>(share * 100);
            onTerminal && !isCancelled && std::exchange(shown, percent) != percent)
            std::cerr << "\rexporting " << percent << '%' << std::flush;
        if (isInterrupted() && !std::exchange(isCancelled, true))
            std::cerr << (onTerminal ? "\r" : "") << "tendril: " << exportCancelled << '\n';
        return true;
    });
    if (onTerminal)
        std::cerr << "\r              \r";
    return report.map([](const ExportReport& done) { std::ranges::for_each(done.warnings, warn); });
}

} // namespace

Result<> listPresets() {
    for (const QString& name : presetNames())
        std::cout << name.toStdString() << '\n';
    return {};
}

Result<> newProject(const std::string& preset, const std::string& file) {
    return loadPreset(toQt(preset)).and_then([&file](const Project& project) { return replaceProject(project, file); });
}

Result<> printInfo(const std::string& file, bool asJson) {
    return withProject(file, [asJson](const Project& project) -> Result<> {
        std::cout << (asJson ? infoJson(project) : infoText(project));
        return {};
    });
}

Result<> getProperty(const std::string& file, const std::string& address) {
    return withProject(file, [&address](const Project& project) {
        return findAddress(project, address).map([&project](const Address& found) {
            const Value value = valueOf(project, found.object, found.property->key);
            const auto* reference = std::get_if<Id>(&value);
            std::cout << (reference ? referenceText(project, found.object, *reference) : valueText(value)) << '\n';
        });
    });
}

Result<> setProperties(const std::string& file, const std::vector<std::string>& assignments) {
    return editProject(file, [&assignments](Project& project) {
        Result<> result;
        for (const std::string& assignment : assignments)
            result = result.and_then([&] { return assign(project, assignment); });
        return result;
    });
}

Result<> setKeys(const std::string& file, const std::string& takeName, const std::string& time,
                 std::optional<Ease> ease, const std::vector<std::string>& assignments) {
    return editProject(file, [&](Project& project) {
        return findNamed(project.takes, takeName, "take").and_then([&](Id id) -> Result<> {
            Take& take = *withId(project.takes, id);
            const double seconds =
                parseNumber(withFramesAsSeconds(time, take.rigOr(project.rig).frameRate)).value_or(-1);
            if (seconds < 0 || seconds > take.duration() + sameTime)
                return failure("the time " + time + " is outside take " + inQuotes(take.name) + ", which lasts " +
                               numberText(rounded(take.duration(), 3)) + " s");
            Result<> result;
            for (const std::string& assignment : assignments)
                result = result.and_then([&] { return assignKey(project, take, seconds, ease, assignment); });
            return result;
        });
    });
}

Result<> recordPath(const std::string& file, const std::string& takeName, const std::string& pathFile,
                    const std::optional<std::string>& creatureName, double frameRate) {
    return readPathCsv(toQt(pathFile), frameRate).and_then([&](const PathTable& table) {
        return editProject(file, [&](Project& project) {
            Take* old = withName(project.takes, takeName);
            const Rig& rig = old ? old->rigOr(project.rig) : project.rig;
            return findPerformer(rig, creatureName).map([&](Id performer) {
                Performer head = performerOf(rig, performer).value_or(Performer());
                head.steering = withId(rig.props, performer) ? Steering::Direct : head.steering;
                if (old) {
                    replacePath(*old, performer, recordingOf(table, head));
                    project.defaultTake = old->id;
                } else {
                    addTake(project, takeOf(takeName, performer, recordingOf(table, head), table.samples.back().time));
                }
            });
        });
    });
}

namespace {

/// Each name is either a move, which picks its best recipe, or a move and a recipe, as in attack_stab.
Result<std::vector<Cast>> castsNamed(const std::vector<Cast>& casts, const std::vector<std::string>& names) {
    std::vector<Cast> chosen;
    std::ranges::copy_if(casts, std::back_inserter(chosen),
                         [&names](const Cast& cast) { return names.empty() && cast.isBest; });
    for (const std::string& name : names) {
        const auto cast = std::ranges::find(casts, name, &Cast::name);
        if (cast == casts.end()) {
            std::vector<std::string> known;
            std::ranges::transform(casts, std::back_inserter(known), &Cast::name);
            return failure("it has no move " + inQuotes(name) + "; it has " + joined(known, ", "));
        }
        chosen.push_back(*cast);
    }
    return chosen;
}

Result<> addOwnMoves(Project& project, Id creature, const std::vector<std::string>& names,
                     const std::optional<Vec2>& target) {
    return castsFor(project, creature, target)
        .and_then([&names](const std::vector<Cast>& casts) { return castsNamed(casts, names); })
        .map([&](const std::vector<Cast>& casts) {
            for (const Cast& cast : casts) {
                const Id id = addMove(project, creature, cast, target);
                std::cout << nameOf(project, id) << ": " << withId(project.takes, id)->move.recipe << '\n';
            }
        });
}

/// With no `names`, adds every take that does not loop.
Result<> addTakesFrom(const std::string& file, Project& project, Id creature, const std::vector<std::string>& names,
                      const std::optional<Vec2>& target) {
    const Result<Project> source = loadProject(toQt(file));
    if (!source)
        return failure(source.error());
    std::vector<std::string> wanted = names;
    for (const Take& take : source->takes)
        if (names.empty() && !take.loop)
            wanted.push_back(take.name);
    if (wanted.empty())
        return fileFailure(toQt(file), "it has no one-shot, so name a take with --move");
    for (const std::string& name : wanted) {
        const Result<Retargeted> made = findNamed(source->takes, name, "take").and_then([&](Id take) {
            return addRetargeted(project, creature, *source, take, target);
        });
        if (!made)
            return fileFailure(toQt(file), made.error());
        std::cout << nameOf(project, made->take) << ": from " << name << '\n';
        if (!made->unmatched.empty())
            warn(name + ": no match for " + joined(made->unmatched, ", "));
    }
    return {};
}

} // namespace

Result<> addMoves(const std::string& file, const MovesArguments& arguments) {
    return editProject(file, [&](Project& project) -> Result<> {
        const std::vector<Creature>& creatures = project.rig.creatures;
        if (!arguments.creature && creatures.size() != 1)
            return failure("it has " + std::to_string(creatures.size()) + " creatures, so name one with --creature");
        const Result<Id> creature =
            findNamed(creatures, arguments.creature ? *arguments.creature : creatures.front().name, "creature");
        if (!creature)
            return failure(creature.error());
        std::optional<Vec2> target = arguments.target;
        if (target)
            *target -= actorOf(project, *creature).posed.pose.origin;
        const Id shown = project.defaultTake;
        const Result<> added = arguments.from
                                   ? addTakesFrom(*arguments.from, project, *creature, arguments.names, target)
                                   : addOwnMoves(project, *creature, arguments.names, target);
        project.defaultTake = shown == Id::None ? project.defaultTake : shown;
        return added;
    });
}

Result<> importProject(const std::string& unityFile, const std::string& file) {
    if (QFileInfo(toQt(file)) == QFileInfo(toQt(unityFile)) && QFile::exists(toQt(file)))
        return fileFailure(toQt(file), "the project would replace the file that it is imported from");
    if (const std::string kind = kindOfFile(toQt(unityFile)); !kind.empty())
        return fileFailure(toQt(unityFile), say("its type is %1, so it is not a Unity prefab or scene", kind));
    return importUnity(toQt(unityFile)).and_then([&file](const UnityImport& made) {
        return replaceProject(made.project, file).map([&made] { std::cout << joined(made.report, "\n") << '\n'; });
    });
}

namespace {

Result<Artwork> artworkFor(const std::vector<std::string>& pictures, const std::string& file) {
    QStringList paths;
    for (const std::string& picture : pictures)
        if (QFileInfo(toQt(file)) == QFileInfo(paths.emplace_back(toQt(picture))) && QFile::exists(toQt(file)))
            return fileFailure(toQt(file), "the project would replace the picture that it is made from");
    return readArtwork(paths, terminalMeter(0, 0.5));
}

/// Turns pixels into shares of the picture.
Result<> placeInPicture(Tracing& choices) {
    const Vec2 size = sizeOf(*choices.picture.file);
    const auto toShares = [&size](std::vector<Vec2>& points) {
        for (Vec2& point : points)
            point = point.cwiseQuotient(size).cwiseMax(-1).cwiseMin(2);
    };
    for (Repair& repair : choices.repairs)
        toShares(repair.points);
    for (TracedArea& area : choices.areas) {
        if (area.limb > countOf(choices.skeleton))
            return failure("a lasso gives its pixels to limb " + std::to_string(area.limb) +
                           ", and there is no such --limb");
        toShares(area.points);
    }
    for (TracedLimb& limb : choices.skeleton) {
        if (std::ranges::none_of(
                limb.pins, [&size](const Vec2& pin) { return pin.minCoeff() >= 0 && (size - pin).minCoeff() >= 0; }))
            return failure("limb " + std::to_string(limb.key) + " is outside the picture, which is " +
                           numberText(size.x()) + " x " + numberText(size.y()) + " pixels");
        toShares(limb.pins);
    }
    return {};
}

} // namespace

Result<> rigPicture(const std::vector<std::string>& pictures, Tracing choices, const std::string& file) {
    auto artwork = artworkFor(pictures, file);
    if (!artwork)
        return failure(artwork.error());
    if (const auto chosen = chooseUses(artwork->layers, choices.layers); !chosen)
        return fileFailure(toQt(pictures.front()), chosen.error());
    choices.picture = artwork->picture;
    choices.layers = artwork->layers;
    if (const auto placed = placeInPicture(choices); !placed)
        return fileFailure(toQt(pictures.front()), placed.error());
    Project project;
    const auto add = [&](const auto&) { return addTracedCreature(project, choices); };
    if (const auto made =
            anatomyOf(choices, terminalMeter(0.5, 1)).and_then(add).and_then([&](Id) { return validate(project); });
        !made)
        return fileFailure(toQt(pictures.front()), made.error());
    return replaceProject(project, file).and_then([&] { return anatomyOf(choices); }).map([&](const auto& anatomy) {
        std::cout << joined(reportOf(*anatomy, choices), "\n") << '\n';
        for (const auto& notes : {anatomy->notes, artwork->notes})
            for (const std::string& note : notes)
                std::cout << note << '\n';
        std::ranges::for_each(artwork->losses, warn);
        for (const TracedLimb& limb : choices.skeleton)
            if (limb.role != Role::Spine && !contains(anatomy->cutOuts, limb.key, &CutOut::limb))
                warn("limb " + std::to_string(limb.key) + " is too short or is not over the creature, and is left out");
        for (const int repair : anatomy->idleRepairs)
            warn("repair " + std::to_string(repair + 1) + " found nothing to change");
    });
}

Result<> rigVariant(const std::vector<std::string>& pictures, const std::string& from, const std::string& file) {
    return openProject(from).and_then([&](Project project) -> Result<> {
        std::vector<Id> traced;
        for (const Creature& creature : project.rig.creatures)
            if (creature.tracing.picture)
                traced.push_back(creature.id);
        if (traced.size() != 1)
            return fileFailure(toQt(from), "it has " + std::to_string(traced.size()) +
                                               " creatures that were made from a picture, and --from needs just one");
        return artworkFor(pictures, file).and_then([&](const Artwork& artwork) -> Result<> {
            const auto news = replacePicture(project, traced.front(), artwork);
            if (!news)
                return fileFailure(toQt(pictures.front()), news.error());
            std::ranges::for_each(*news, warn);
            return replaceProject(project, file);
        });
    });
}

Result<> exportProject(const std::string& file, ExportArguments arguments) {
    const auto project = openProject(file);
    if (!project)
        return failure(project.error());
    ExportSettings& settings = arguments.settings;
    for (const std::string& name : arguments.takeNames) {
        const auto take = findNamed(project->takes, name, "take");
        if (!take)
            return fileFailure(toQt(file), take.error());
        if (!contains(settings.takes, *take))
            settings.takes.push_back(*take);
    }
    for (const Take& take : arguments.allTakes ? project->takes : std::vector<Take>())
        if (!contains(settings.takes, take.id))
            settings.takes.push_back(take.id);
    if (arguments.paletteFile) {
        const auto palette = readPalette(toQt(*arguments.paletteFile));
        if (!palette)
            return failure(palette.error());
        settings.palette = *palette;
    }
    if (settings.layout != SheetLayout::Grid && (settings.columns > 0 || settings.padding > 0))
        warn("--columns and --padding apply only with --layout grid");
    if (settings.format.empty() && project->exports.empty())
        return fileFailure(toQt(file), "the project has no saved exports: give --format and -o");

    if (const auto format = findFormat(settings.format))
        for (const Property<ExportSettings>& property : tableOf(settings))
            if (property.get(readBy(**format, settings)) != property.get(settings))
                warn("the " + settings.format + " format does not use the setting " + inQuotes(property.label));

    Result<> result;
    for (const ExportSettings& each : settings.format.empty() ? project->exports : std::vector{settings})
        result = result.and_then([&] { return exportWithProgress(*project, file, each); });
    return result;
}

} // namespace tendril::cli
