#include "io/project/presets.h"
#include "playback/strikes.h"
#include "tests/support/allocations.h"
#include "tests/support/game.h"
#include "tests/support/performers.h"
#include "tests/support/scenes.h"

#include <map>

namespace tendril::test {

// Games have these sizes compiled in.
static_assert(sizeof(tendril_part_hit) == 32 && sizeof(tendril_held) == 40 && sizeof(tendril_push) == 48 &&
              sizeof(tendril_view) == 48 && sizeof(tendril_capsule) == 56);

class FightTest : public QObject {
    Q_OBJECT

    struct Fighter {
        QByteArray rigFile;
        std::map<std::string, int> strikers; ///< each attack's socket
    };

    static const Fighter& fighterOf(const QString& name) {
        static std::map<QString, Fighter> fighters;
        if (fighters.contains(name))
            return fighters[name];
        Project project = projectOfBody(name);
        Fighter& fighter = fighters[name];
        for (const char* move : {"attack", "heavy_attack"}) {
            const Take take = madeMove(project, move);
            Player player = playerFor(project, take);
            fighter.strikers[take.name] = strikesOf(player).at(0).limb + 1;
        }
        madeMove(project, "death");
        fighter.rigFile = rigFileOf(project);
        return fighter;
    }

    /// Off its stage, and at rest. A walker has a floor.
    struct Arena : Game {
        explicit Arena(const QString& name) : Game(fighterOf(name).rigFile) {
            tendril_definition start = home();
            start.on_stage = 0;
            call(tendril_reset, &start);
            call(tendril_set_strike_layers, 2U);
            if (info.needs_ground != 0) {
                floor = std::ranges::min(points(), {}, [](const Vec2& point) { return point.y(); }).y();
                add(TENDRIL_FLOOR, {0, floor, 0, floor + 1}, 0, 1);
            }
            step(30);
        }

        tendril_collider_id add(tendril_shape shape, const std::vector<double>& corners, double radius,
                                std::uint32_t layers) const {
            const tendril_world_collider collider{sizeof collider, layers, shape, countOf(corners) / 2, radius, 0.3};
            tendril_collider_id id = 0;
            tendril_add_world_collider(world, &collider, corners.data(), &id);
            return id;
        }
        tendril_collider_id addBall(const Vec2& place, double radius) const {
            return add(TENDRIL_CAPSULE, {place.x(), place.y()}, radius, 2);
        }
        Vec2 at(int socket) const {
            tendril_transform place{};
            call(tendril_get_socket, socket, &place);
            return {place.x, place.y};
        }
        /// False where the event does not come.
        bool stepUntil(int kind, const std::string& name = {}) const {
            for (int count = 0; count < 400; ++count)
                for (const tendril_event& event : step())
                    if (event.kind == kind && (name.empty() || name == event.name))
                        return true;
            return false;
        }
        tendril_part_hit hitAt(const Vec2& place, double radius) const {
            tendril_part_hit hit{sizeof hit};
            call(tendril_hit_test, place.x(), place.y(), radius, &hit);
            return hit;
        }
        tendril_held held() const {
            tendril_held found{sizeof found};
            call(tendril_get_held, &found);
            return found;
        }
        tendril_drawing drawn(const tendril_view& view = {sizeof(tendril_view)}) const {
            tendril_drawing drawing{sizeof drawing};
            tendril_draw(world, &creature, 1, &view, &drawing);
            return drawing;
        }

        double floor = -1e9;
    };

    /// From a place to a chain's or a leg's tip, or else to the surface of the part.
    static double gapBetween(const Arena& game, int socket, const Vec2& place) {
        const tendril_capsule* capsules = nullptr;
        std::int32_t count = 0;
        game.call(tendril_get_capsules, &capsules, &count);
        const std::span all(capsules, count);
        const auto own = std::ranges::find(all, socket, &tendril_capsule::socket);
        if (std::ranges::count(all, socket, &tendril_capsule::socket) != 1)
            return (game.at(socket) - place).norm();
        const Vec2 from(own->from_x, own->from_y);
        const Vec2 shaft = Vec2(own->to_x, own->to_y) - from;
        const double along = std::clamp((place - from).dot(shaft) / std::max(shaft.squaredNorm(), 1e-12), 0.0, 1.0);
        return std::max((from + along * shaft - place).norm() - own->radius, 0.0);
    }

    static void addPresetRows() {
        QTest::addColumn<QString>("body");
        for (const QString& name : presetNames() + QStringList{"painted quadruped", "painted biped"})
            QTest::addRow("%s", qPrintable(name)) << name;
    }

private Q_SLOTS:
    void anAimedAttackLandsOnItsMarker_data() { addPresetRows(); }
    void anAimedAttackLandsOnItsMarker() {
        QFETCH(QString, body);
        Dice dice(static_cast<int>(body.size()));
        const Arena game(body);
        const QByteArray atRest = game.save();
        QStringList misses;
        for (const auto& [take, striker] : fighterOf(body).strikers) {
            for (int turn = 0; turn < 12; ++turn) {
                game.call(tendril_restore, atRest.constData(), atRest.size());
                const Vec2 way = direction(30 * turn + dice.between(0, 30));
                const Vec2 target = game.at(0) + way * game.info.reach * dice.between(0.5, 1);
                if (target.y() < game.floor + 0.1 * game.info.reach)
                    continue;
                game.play(take.c_str());
                game.call(tendril_aim, target.x(), target.y());
                QVERIFY(game.stepUntil(TENDRIL_MARKER, "impact"));
                if (const double miss = gapBetween(game, striker, target) / game.info.reach; miss > 0.05)
                    misses
                        << QString("%1 at %2: %3").arg(toQt(take)).arg(degreesOf(way), 0, 'f', 0).arg(miss, 0, 'f', 2);
            }
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join("; ")));
    }

    void itTurnsSmoothlyToAMovingTargetBehindIt() {
        const Arena game("kraken");
        const int striker = fighterOf("kraken").strikers.at("heavy_attack");
        const auto longestStride = [&](bool isAimed) {
            Vec2 target = game.at(0) + Vec2(-0.7, 0.1) * game.info.reach;
            game.play("heavy_attack");
            double longest = 0;
            for (bool hasLanded = false; !hasLanded;) {
                target.y() += 0.01;
                if (isAimed)
                    game.call(tendril_aim, target.x(), target.y());
                const Vec2 before = game.at(striker);
                for (const tendril_event& event : game.step())
                    hasLanded = hasLanded || std::string(event.name) == "impact";
                longest = std::max(longest, (game.at(striker) - before).norm());
            }
            const double miss = (game.at(striker) - target).norm();
            game.step(200);
            return std::pair(longest, miss);
        };
        const double plain = longestStride(false).first;
        const auto [aimed, miss] = longestStride(true);
        CHECK_BELOW(aimed, 1.5 * plain);
        CHECK_BELOW(miss, 0.05 * game.info.reach);
    }

    void aStrikeStopsAtAWallAndStrainsForWhatIsOutOfReach() {
        const int striker = fighterOf("kraken").strikers.at("heavy_attack");
        for (const bool hasWall : {false, true}) {
            const Arena game("kraken");
            const Vec2 head = game.at(0);
            const double wall = head.x() + 0.8 * game.info.reach;
            if (hasWall)
                game.add(TENDRIL_POLYGON, {wall, -20, wall + 3, -20, wall + 3, 20, wall, 20}, 0, 1);
            game.play("heavy_attack");
            game.call(tendril_aim, head.x() + 5 * game.info.reach, head.y());
            QVERIFY(game.stepUntil(TENDRIL_MARKER, "impact"));
            CHECK_NEAR(game.at(striker).x(), hasWall ? wall : head.x() + 1.6 * game.info.reach, 0.1 * game.info.reach);
            for (const Vec2& point : hasWall ? game.points() : std::vector<Vec2>())
                CHECK_BELOW(point.x(), wall + 0.01 * game.info.reach);
        }
    }

    void aSmallTargetIsStruckOnceAtAnyFrameRate_data() { addPresetRows(); }
    void aSmallTargetIsStruckOnceAtAnyFrameRate() {
        QFETCH(QString, body);
        const Arena game(body);
        const QByteArray atRest = game.save();
        game.call(tendril_set_layers, 0U, 1U);
        for (const auto& [take, striker] : fighterOf(body).strikers) {
            // The target lies between the places that the striker has in the two steps before its impact.
            game.call(tendril_restore, atRest.constData(), atRest.size());
            game.play(take.c_str());
            std::vector<Vec2> path{game.at(striker)};
            for (bool hasLanded = false; !hasLanded; path.push_back(game.at(striker)))
                for (const tendril_event& event : game.step())
                    hasLanded = hasLanded || std::string(event.name) == "impact";
            const tendril_collider_id ball = game.addBall((path.back() + path[path.size() - 2]) / 2, 0.05);
            for (const int rate : {20, 30, 47, 60, 90, 144}) {
                game.call(tendril_restore, atRest.constData(), atRest.size());
                game.play(take.c_str());
                int struck = 0;
                for (int frame = 0; frame < 3 * rate; ++frame) {
                    const tendril_event* events = nullptr;
                    std::int32_t count = 0;
                    game.call(tendril_advance, 1.0 / rate);
                    game.call(tendril_get_events, &events, &count);
                    for (const tendril_event& event : std::span(events, count))
                        struck += event.kind == TENDRIL_STRUCK && std::cmp_equal(event.index, ball) ? 1 : 0;
                }
                QVERIFY2(struck == 1, qPrintable(QString("%1 at %2: %3").arg(toQt(take)).arg(rate).arg(struck)));
            }
            tendril_remove_world_collider(game.world, ball);
        }
    }

    void aCircleOrARayFindsThePartAndThePlaceAlongIt() {
        const Arena game("kraken");
        const int arm = game.find(TENDRIL_SOCKETS, "Long arm");
        const Vec2 tip = game.at(arm);
        QCOMPARE(game.hitAt(tip, 0.01).socket, arm);
        CHECK_NEAR(game.hitAt(tip, 0.01).along, 1, 0.03);
        QCOMPARE(game.hitAt(game.at(0) + Vec2(0, 50), 1).socket, -1);
        tendril_part_hit hit{sizeof hit};
        game.call(tendril_cast_ray_at, game.at(0).x(), 50.0, game.at(0).x(), game.at(0).y(), &hit);
        QVERIFY(hit.socket >= 0 && hit.y > game.at(0).y());
        QCOMPARE(game.hitAt({hit.x, hit.y + 0.02}, 0.005).socket, -1);
        QCOMPARE(game.hitAt({hit.x, hit.y - 0.02}, 0.005).socket, hit.socket);
        game.call(tendril_hide_part, arm, 1);
        QVERIFY(game.hitAt(tip, 0.01).socket != arm);
    }

    void aWoundActsOnOneCopyOfAPart() {
        const Arena whole("octopus");
        const Arena hurt("octopus");
        const int one = hurt.find(TENDRIL_SOCKETS, "Arm_1");
        const int other = hurt.find(TENDRIL_SOCKETS, "Arm_4");
        const auto apartAfter = [&](int steps, int socket) {
            whole.step(steps);
            hurt.step(steps);
            return Vec2(hurt.at(socket) - whole.at(socket));
        };
        hurt.call(tendril_impulse, one, 0.9, 0.0, 8.0);
        CHECK_BELOW(0.1, apartAfter(5, one).y());
        CHECK_BELOW(apartAfter(0, other).norm(), 0.005);

        hurt.call(tendril_flash_part, one, 0xff0000ffU, 0.2);
        const tendril_drawing drawing = hurt.drawn();
        QVERIFY(drawing.flashes);
        int flashed = 0;
        for (int vertex = 0; vertex < drawing.vertex_count; ++vertex)
            flashed += drawing.flashes[4 * vertex + 3] > 0 ? 1 : 0;
        QVERIFY(flashed > 0 && flashed < drawing.vertex_count / 4);
        apartAfter(15, one);
        QVERIFY(!hurt.drawn().flashes);

        hurt.call(tendril_sever, one, 0.4);
        for (const Arena* game : {&whole, &hurt})
            game->call(tendril_steer_toward, 30.0, 0.0);
        CHECK_BELOW(3, apartAfter(240, one).norm());
        CHECK_BELOW(apartAfter(0, other).norm(), 0.005);
        hurt.call(tendril_heal, one);
        CHECK_BELOW(apartAfter(240, one).norm(), 0.1);
    }

    void aDeathEndsAnAttackOnAHigherLayer() {
        for (const bool dies : {false, true}) {
            const Arena game("octopus");
            game.play("heavy_attack", {0.1, 0.25, 1});
            game.step(12);
            if (dies)
                game.play("death");
            QCOMPARE(game.stepUntil(TENDRIL_MARKER, "impact"), !dies);
        }
    }

    void aHitStopHoldsItStillAndLosesNothing() {
        const Arena plain("kraken");
        const Arena stopped("kraken");
        const std::vector<Vec2> before = stopped.points();
        stopped.call(tendril_hit_stop, 6 * stopped.info.step_seconds);
        stopped.step(6);
        QVERIFY(stopped.points() == before);
        stopped.step(10);
        plain.step(10);
        QVERIFY(stopped.points() == plain.points());
    }

    void itCatchesWhatIsInReachAndThrowsItAtAPlace() {
        for (const char* body : {"kraken", "octopus", "squidling"}) {
            const Arena game(body);
            game.call(tendril_seize, -1, game.addBall(game.at(0) + Vec2(3, 0) * game.info.reach, 0.2));
            QVERIFY2(game.stepUntil(TENDRIL_MISSED), body);
            game.step(60);
            const Vec2 place = game.at(0) + Vec2(-0.5, -0.2) * game.info.reach;
            const tendril_collider_id ball = game.addBall(place, 0.15);
            game.call(tendril_seize, -1, ball);
            QVERIFY2(game.stepUntil(TENDRIL_CAUGHT), body);
            QCOMPARE(game.held().collider, ball);
            CHECK_BELOW((Vec2(game.held().x, game.held().y) - place).norm(), 0.25);
            game.call(tendril_throw, 9.0, 2.0, 0.8, -10.0);
            Vec2 last = place;
            for (int count = 0; count < 100 && game.held().collider != 0; ++count, game.step())
                last = {game.held().x, game.held().y};
            const Vec2 landing = last + 0.8 * Vec2(game.held().velocity_x, game.held().velocity_y - 10 * 0.8 / 2);
            CHECK_BELOW((landing - Vec2(9, 2)).norm(), 0.1);
        }
    }

    void aChainPushesWhatItMeetsButNotItsOwnGroup() {
        for (const std::uint32_t group : {0, 7}) {
            const Arena game("kraken");
            const Vec2 place = game.at(0) + Vec2(0.7, 0) * game.info.reach;
            const tendril_collider_id ball = game.addBall(place, 0.3);
            tendril_set_collider_group(game.world, ball, 7);
            game.call(tendril_set_group, group);
            game.play("heavy_attack");
            game.call(tendril_aim, place.x(), place.y());
            double hardest = 0;
            for (int count = 0; count < 120; ++count) {
                game.step();
                tendril_push push{sizeof push};
                QCOMPARE(tendril_get_push(game.world, ball, &push), TENDRIL_OK);
                hardest = std::max(hardest, Vec2(push.velocity_x, push.velocity_y).norm());
            }
            QVERIFY2(group == 0 ? hardest > 2 : hardest == 0, qPrintable(QString::number(hardest)));
        }
    }

    void rollbackThroughAFightGivesTheSameHash() {
        const Arena game("kraken");
        const Vec2 place = game.at(0) + Vec2(-0.5, 0.1) * game.info.reach;
        const tendril_collider_id ball = game.addBall(place, 0.2);
        const int arm = game.find(TENDRIL_SOCKETS, "Long arm");
        const auto playFrame = [&](int frame) {
            if (frame == 5)
                game.play("heavy_attack");
            game.call(tendril_aim, place.x(), place.y() + 0.002 * frame);
            if (frame == 60 || frame == 200) {
                game.call(tendril_impulse, arm, 0.5, 3.0, 4.0);
                game.call(tendril_hit_stop, 0.05);
            }
            if (frame == 120)
                game.call(tendril_seize, -1, ball);
            if (frame == 170)
                game.call(tendril_throw, 5.0, 0.0, 0.5, -10.0);
            if (frame == 220)
                game.call(tendril_sever, arm, 0.3);
            game.call(tendril_advance, 1.0 / 50);
        };
        constexpr int frames = 260;
        std::vector<QByteArray> snapshots;
        std::vector<std::uint64_t> hashes;
        for (int frame = 0; frame < frames; ++frame) {
            snapshots.push_back(game.save());
            playFrame(frame);
            hashes.push_back(game.hash());
        }
        for (int first = 0; first < frames; first += 9) {
            game.call(tendril_restore, snapshots[first].constData(), snapshots[first].size());
            for (int frame = first; frame < frames; ++frame) {
                QCOMPARE(allocationsDuring([&] { playFrame(frame); }), 0);
                QCOMPARE(game.hash(), hashes[frame]);
            }
        }
    }

    void aPlacedWalkerFollowsAJumpAndLands() {
        const Arena game("fox");
        const Vec2 start = game.at(0);
        const auto lowest = [&] {
            return std::ranges::min(game.points(), {}, [](const Vec2& at) { return at.y(); }).y();
        };
        tendril_transform place{};
        game.call(tendril_get_place, &place);
        for (int count = 0; count <= 120; ++count) {
            const double time = count / 60.0;
            const double height = std::max(6 * time - 6 * time * time, 0.0);
            game.call(tendril_place_facing_travel, place.x + 2 * time, place.y + height);
            game.step();
            if (count == 30) {
                CHECK_NEAR(game.at(0).y(), start.y() + 1.5, 0.15);
                CHECK_BELOW(game.floor + 1, lowest());
            }
        }
        CHECK_NEAR(game.at(0).y(), start.y(), 0.15);
        CHECK_NEAR(lowest(), game.floor, 0.1);
    }

    void aWalkerFacesByItsTravelOverAMovingPlatform() {
        const Arena game("fox");
        const tendril_collider_id platform =
            game.add(TENDRIL_LINE, {-9, game.floor + 0.05, 9, game.floor + 0.05}, 0, 1);
        tendril_transform start{};
        game.call(tendril_get_place, &start);
        tendril_transform place{};
        for (int count = 1; count <= 90; ++count) {
            const tendril_movement movement{.size = sizeof movement, .x = -3.0 * count / 60, .velocity_x = -3};
            tendril_move_world_collider(game.world, platform, &movement);
            game.call(tendril_place_facing_travel, start.x - 2.0 * count / 60, start.y + 0.05);
            game.step();
            game.call(tendril_get_place, &place);
        }
        QCOMPARE(place.side, start.side);
    }

    void whatIsSmallOrUnseenHasFewerVerticesAndAFadeIsWhole() {
        const Arena game("octopus");
        const int all = game.drawn().vertex_count;
        CHECK_BELOW(game.drawn({.size = sizeof(tendril_view), .pixels = 8}).vertex_count, 0.6 * all);
        QCOMPARE(game.drawn({sizeof(tendril_view), 0, 50, 50, 60, 60}).index_count, 0);
        game.call(tendril_set, game.find(TENDRIL_PROPERTIES, "opacity"), 0.5);
        const tendril_drawing faded = game.drawn({sizeof(tendril_view), 1});
        CHECK_NEAR(faded.opacity, 0.5, 0.01);
        QCOMPARE(faded.colors[4 * faded.indices[0] + 3], 255);
    }

    void aCrowdIsItsCreaturesInOneMesh() {
        const Arena game("fish");
        std::vector<tendril_creature> crowd(20);
        for (int index = 0; index < countOf(crowd); ++index) {
            const tendril_definition start{.x = 1.0 * index, .age = 0.3 * index};
            tendril_create(game.world, game.rig, &start, &crowd[index]);
        }
        for (int count = 0; count < 900; ++count) {
            QCOMPARE(tendril_steer_crowd(game.world, crowd.data(), countOf(crowd), 3, 4, 5), TENDRIL_OK);
            QCOMPARE(tendril_advance_crowd(game.world, crowd.data(), countOf(crowd), 1.0 / 60), TENDRIL_OK);
        }
        const auto cornersOf = [&](std::span<const tendril_creature> some) {
            const tendril_view view{sizeof view};
            tendril_drawing drawing{sizeof drawing};
            tendril_draw(game.world, some.data(), countOf(some), &view, &drawing);
            std::vector<Vec2> corners;
            for (const std::size_t vertex : std::span(drawing.indices, drawing.index_count))
                corners.emplace_back(drawing.x + drawing.positions[2 * vertex],
                                     drawing.y + drawing.positions[2 * vertex + 1]);
            return corners;
        };
        std::vector<Vec2> singly;
        for (const tendril_creature& one : crowd)
            std::ranges::copy(cornersOf({&one, 1}), std::back_inserter(singly));
        QCOMPARE(cornersOf(crowd).size(), singly.size());
        CHECK_BELOW(farthestApart(cornersOf(crowd), singly), 1e-4);
        for (const Vec2& corner : singly)
            CHECK_BELOW((corner - Vec2(3, 4)).norm(), 5 + 2 * game.info.reach);
    }
};

std::unique_ptr<QObject> fightSuite() {
    return std::make_unique<FightTest>();
}

} // namespace tendril::test

#include "fight_test.moc"
