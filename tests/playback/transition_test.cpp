#include "document/session.h"
#include "playback/clip.h"
#include "project/take_edits.h"
#include "render/renderer.h"
#include "tests/support/game.h"
#include "tests/support/scenes.h"

namespace tendril::test {

/// How takes start and end, in the editor and in a game.
class TransitionTest : public QObject {
    Q_OBJECT

    /// The painted preset, with a one-shot of a second as its last take.
    static Project withOneShot() {
        Project project = preset("squidling");
        Take take = oneShotOn(project.takes.front(), 1);
        take.name = "shot";
        project.defaultTake = addTake(project, take);
        return project;
    }

    static Id firstChainOf(const Project& project) {
        return std::ranges::find_if(project.rig.creatures.front().parts, &Part::isChain)->id;
    }

    static int pixelsApart(const Frame& one, const Frame& other) {
        const Camera camera{Vec2::Zero(), 20, {200, 200}};
        const QImage first = Renderer().picture(shapesOf(one), camera);
        const QImage second = Renderer().picture(shapesOf(other), camera);
        int count = 0;
        for (int y = 0; y < first.height(); ++y)
            for (int x = 0; x < first.width(); ++x)
                count += first.pixel(x, y) != second.pixel(x, y) ? 1 : 0;
        return count;
    }

    /// Keys the one-shot to end in that way.
    static void keyEnding(Project& project, const QString& ending) {
        const Creature& creature = project.rig.creatures.front();
        const auto fade = [&project](Id object, const char* property, const Value& from, const Value& to) {
            putKey(project.takes.back(), object, property, 0, from);
            putKey(project.takes.back(), object, property, 0.5, to);
        };
        if (ending == "limp" || ending == "weak")
            fade(creature.id, "limp", 0.0, ending == "limp" ? 1.0 : 0.2);
        if (ending == "invisible" || ending == "faint")
            fade(creature.id, "opacity", 1.0, ending == "invisible" ? 0.0 : 0.6);
        if (ending == "clear" || ending == "clear head")
            fade(creature.id, "tint", Color{}, Color{255, 255, 255, 0});
        for (const Part& part : creature.parts)
            if (ending == "clear" && !part.isSocket())
                fade(part.id, "tint", Color{}, Color{255, 255, 255, 0});
    }

    static void addEndings() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<bool>("stays");
        for (const char* ending : {"limp", "invisible", "clear"})
            QTest::newRow(ending) << ending << true;
        for (const char* ending : {"weak", "faint", "clear head"})
            QTest::newRow(ending) << ending << false;
    }

private Q_SLOTS:
    void everythingKeyedMeetsTheLoopAtBothEnds() {
        const Project plain = withOneShot();
        const Id head = plain.rig.creatures.front().id;
        const Id limb = firstChainOf(plain);
        const std::vector<std::tuple<Id, const char*, Value>> changes{
            {limb, "offsetY", -3.0}, {limb, "angle", 20.0},
            {limb, "spacing", 0.5},  {limb, "width", 1.0},
            {limb, "order", 50},     {limb, "tint", Color{255, 0, 0}},
            {head, "length", 3.0},   {head, "pivotY", 0.4},
            {head, "opacity", 0.6},  {head, "image", imageOf(filledImage(30, 40, Qt::red))}};
        for (const auto& [object, property, value] : changes) {
            for (const bool isInLoop : {false, true}) {
                Project project = plain;
                putKey(isInLoop ? project.takes.front() : project.takes.back(), object, property, 0, value);
                const Frame idle = playerOf(project, project.takes.front()).frameAt(0);
                Player player = playerOf(project);
                QVERIFY2(pixelsApart(player.frameAt(0), idle) == 0, property);
                QVERIFY2(pixelsApart(player.frameAt(1), idle) == 0, property);
                const Frame middle = player.frameAt(0.5);
                project.takes.back().startFrom = project.takes.back().endIn = Id::None;
                QVERIFY2(pixelsApart(middle, playerOf(project).frameAt(0.5)) == 0, property);
            }
        }
    }

    void aKeyedPropGoesBackByDegrees() {
        Project project = withOneShot();
        Prop& prop = project.rig.props.emplace_back();
        prop.id = Id{900};
        prop.solid = false;
        putKey(project.takes.back(), prop.id, "x", 0, 4.0);
        putKey(project.takes.back(), prop.id, "angle", 0, 350.0);
        Player player = playerOf(project);
        for (const auto& [time, x] : {std::pair{0.0, 0.0}, {0.5, 4.0}, {0.9, 2.0}, {1.0, 0.0}}) {
            const Frame frame = player.frameAt(time);
            CHECK_NEAR(frame.props.front().x + frame.travel.x(), x, 0.05);
            CHECK_NEAR(shortestTurn(0, frame.props.front().angle), -2.5 * x, 0.05);
        }
    }

    void aFlashAFadeInAndALookThatStartsAsTheLoopsAreShownAsKeyed() {
        Project project = withOneShot();
        const Id head = project.rig.creatures.front().id;
        for (const auto& [property, from, to] :
             {std::tuple<const char*, Value, Value>{"flash", Color{}, Color{255, 255, 255, 0}},
              {"opacity", 0.0, 1.0},
              {"tint", Color{}, Color{255, 0, 0}}}) {
            putKey(project.takes.back(), head, property, 0, from);
            putKey(project.takes.back(), head, property, 0.1, to);
        }
        Player player = playerOf(project);
        QCOMPARE(player.frameAt(0).creatures.front().body->head.flash.alpha, 255);
        QCOMPARE(player.frameAt(0).creatures.front().body->head.opacity, 0.0);
        QCOMPARE(player.frameAt(0.1).creatures.front().body->head.tint.green, 0);
    }

    void aDownedCreatureIsNotBlendedIntoItsIdle_data() { addEndings(); }
    void aDownedCreatureIsNotBlendedIntoItsIdle() {
        QFETCH(QString, ending);
        QFETCH(bool, stays);
        Project project = withOneShot();
        keyEnding(project, ending);
        const Frame last = playerOf(project).frameAt(1);
        QCOMPARE(pixelsApart(last, playerOf(project, project.takes.front()).frameAt(0)) > 0, stays);
        project.takes.back().endIn = Id::None;
        QCOMPARE(pixelsApart(last, playerOf(project).frameAt(1)) == 0, stays);
    }

    void aGameHoldsADownedCreatureUntilAnotherTakePlays_data() { addEndings(); }
    void aGameHoldsADownedCreatureUntilAnotherTakePlays() {
        QFETCH(QString, ending);
        QFETCH(bool, stays);
        Project project = withOneShot();
        keyEnding(project, ending);
        const Game game(project);
        const auto looks = [&game] {
            std::array<double, 3> values{};
            for (int index = 0; const char* name : {"limp", "opacity", "Squidling.tint"})
                game.call(tendril_get, game.find(TENDRIL_PROPERTIES, name), &values[index++]);
            return values;
        };
        const std::array alive = looks();
        game.play("shot");
        game.step(55);
        const std::array keyed = looks();
        QVERIFY(keyed != alive);
        QCOMPARE(std::ranges::count(game.step(200), TENDRIL_TAKE_END, &tendril_event::kind), 1);
        QCOMPARE(looks(), stays ? keyed : alive);
        game.play("idle");
        game.step(30);
        QCOMPARE(looks(), alive);
        game.play("shot", {.ending = TENDRIL_FADE_OUT});
        game.step(70);
        QCOMPARE(looks(), alive);
    }

    void theEditorStopsOnACorpse() {
        Project project = withOneShot();
        keyEnding(project, "limp");
        Session session;
        session.document.reset(project, {});
        session.playback.seek(0.95);
        session.playback.setPlaying(true);
        QVERIFY(session.playback.isRepeating() && session.playback.isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(!session.playback.isPlaying(), 30'000);
        QCOMPARE(session.playback.time(), 1.0);
    }

    void aMarkerOnALoopsEndIsOnItsSeamOnceACycle() {
        // The second length is rounded up to a frame, and the third down.
        for (const auto& [length, end] : {std::pair{1.0, 1.0}, {0.99, 1.0}, {1.01, 1.01}}) {
            Project project = plainProject();
            Take& take = addHeadTake(project, 2, [](double) { return Input{Vec2::Zero()}; });
            take.loop = true;
            take.trimStart = 0.25;
            take.rangeStart = 0.5;
            take.rangeEnd = 0.5 + length;
            take.markers = {{0.75, "both"}, {0.75 + end, "both"}, {0.75 + end, "end"}, {1.9, "outside"}};
            const std::vector<Marker> exported = Clip::make(project.rig, take, {}, {30}).value().markers();
            QVERIFY((exported == std::vector<Marker>{{0, "both"}, {0, "end"}}));

            const Game game(project);
            game.play(take.name.c_str());
            std::map<std::string, std::vector<int>> steps;
            for (int step = 1; step <= 120; ++step)
                for (const tendril_event& event : game.step())
                    if (event.kind == TENDRIL_MARKER)
                        steps[event.name].push_back(step);
            QVERIFY((steps == decltype(steps){{"both", {1, 61}}, {"end", {60, 120}}}));
        }
    }
};

std::unique_ptr<QObject> transitionSuite() {
    return std::make_unique<TransitionTest>();
}

} // namespace tendril::test

#include "transition_test.moc"
