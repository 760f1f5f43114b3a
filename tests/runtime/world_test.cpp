#include "project/new_objects.h"
#include "project/take_edits.h"
#include "tests/support/allocations.h"
#include "tests/support/game.h"
#include "tests/support/scenes.h"

#include <map>
#include <random>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tendril::test {

// Games have these sizes compiled in.
static_assert(sizeof(tendril_world_collider) == 64 && sizeof(tendril_movement) == 56 && sizeof(tendril_hit) == 48);

class WorldTest : public QObject {
    Q_OBJECT

    struct Wall {
        tendril_shape shape = TENDRIL_LINE;
        std::vector<double> points;
        double radius = 0;
        std::uint32_t layers = 1;
        double oneWayY = 0;

        int count() const { return countOf(points) / 2; }
        Vec2 at(int index) const { return {points[2 * (index % count())], points[2 * (index % count()) + 1]}; }
    };

    /// A world with any number of species, which are all off their stages.
    struct Level {
        std::unique_ptr<tendril_world, decltype(&tendril_close)> owned{tendril_open(), tendril_close};
        tendril_world* world = owned.get();
        std::map<QString, tendril_rig> rigs;
        std::map<tendril_creature, tendril_rig> rigOf;

        template <typename Function, typename... Arguments>
        void call(Function function, Arguments... arguments) const {
            if (function(world, arguments...) != TENDRIL_OK)
                qFatal("%s", tendril_message(world));
        }
        tendril_creature create(const QString& name, const tendril_definition& start) {
            static std::map<QString, QByteArray> files;
            if (!files.contains(name))
                files[name] = rigFileOf(preset(name));
            if (!rigs.contains(name))
                call(tendril_load_rig, files[name].constData(), files[name].size(), &rigs[name]);
            tendril_creature creature = 0;
            call(tendril_create, rigs[name], &start, &creature);
            rigOf[creature] = rigs[name];
            return creature;
        }
        tendril_collider_id add(const Wall& wall) const {
            const tendril_world_collider collider{
                sizeof collider, wall.layers, wall.shape, wall.count(), wall.radius, 0.3, 0, 0, 0, wall.oneWayY};
            tendril_collider_id id = 0;
            call(tendril_add_world_collider, &collider, wall.points.data(), &id);
            return id;
        }
        int find(tendril_creature creature, tendril_list list, const char* name) {
            std::int32_t index = 0;
            call(tendril_find, rigOf[creature], list, name, &index);
            return index;
        }
        void set(tendril_creature creature, const char* property, double value) {
            call(tendril_set, creature, find(creature, TENDRIL_PROPERTIES, property), value);
        }
        void step(int count) const {
            for (int done = 0; done < count; ++done)
                call(tendril_step_world);
        }
        Vec2 placeOf(tendril_creature creature) const {
            tendril_transform place{};
            call(tendril_get_place, creature, &place);
            return {place.x, place.y};
        }
        Vec2 socketOf(tendril_creature creature, int socket) const {
            tendril_transform place{};
            call(tendril_get_socket, creature, socket, &place);
            return {place.x, place.y};
        }
        std::vector<Vec2> pointsOf(tendril_creature creature) {
            tendril_rig_info info{};
            const double* numbers = nullptr;
            call(tendril_get_rig_info, rigOf[creature], &info);
            call(tendril_get_points, creature, &numbers);
            std::vector<Vec2> all(info.point_count);
            for (std::size_t point = 0; point < all.size(); ++point)
                all[point] = {numbers[2 * point], numbers[2 * point + 1]};
            return all;
        }
        std::uint64_t hashOf(tendril_creature creature) const {
            std::uint64_t hash = 0;
            call(tendril_get_hash, creature, &hash);
            return hash;
        }
    };

    static Wall boxOf(double left, double bottom, double right, double top) {
        return {TENDRIL_POLYGON, {left, bottom, right, bottom, right, top, left, top}};
    }

    /// Circles, capsules, lines and triangles, none of which comes within `clear` of the origin.
    static std::vector<Wall> rubble(Dice& dice, int count, double clear, double spread) {
        std::vector<Wall> walls;
        while (countOf(walls) < count) {
            const Vec2 centre(dice.between(-spread, spread), dice.between(-spread, spread));
            const int kind = dice.below(4);
            Wall wall{std::array{TENDRIL_CAPSULE, TENDRIL_CAPSULE, TENDRIL_LINE, TENDRIL_POLYGON}[kind],
                      {},
                      kind < 2 ? dice.between(0.1, 0.5) : 0};
            for (int point = 0; point < std::min(kind + 1, 3); ++point)
                wall.points.insert(wall.points.end(),
                                   {centre.x() + dice.between(-1, 1), centre.y() + dice.between(-1, 1)});
            if (centre.norm() > clear + 2)
                walls.push_back(wall);
        }
        return walls;
    }

    static double crossOf(const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); }

    /// The share of the way at which it crosses an edge, or more than 1.
    static double crossing(const Wall& wall, const Vec2& from, const Vec2& to) {
        double first = 2;
        for (int edge = 0; edge < wall.count() - (wall.shape == TENDRIL_POLYGON ? 0 : 1); ++edge) {
            const Vec2 side = wall.at(edge + 1) - wall.at(edge);
            const double share = crossOf(wall.at(edge) - from, side) / crossOf(to - from, side);
            const double along = crossOf(wall.at(edge) - from, to - from) / crossOf(to - from, side);
            if (share >= 0 && along >= 0 && along <= 1)
                first = std::min(first, share);
        }
        return first;
    }

    /// Below 0 inside.
    static double distanceTo(const Wall& wall, const Vec2& place) {
        double least = 1e9;
        int turns = 0;
        for (int edge = 0; edge < std::max(wall.count() - (wall.shape == TENDRIL_POLYGON ? 0 : 1), 1); ++edge) {
            const Vec2 side = wall.at(edge + 1) - wall.at(edge);
            const Vec2 offset = place - wall.at(edge);
            const double along = std::clamp(offset.dot(side) / std::max(side.squaredNorm(), 1e-30), 0.0, 1.0);
            least = std::min(least, (offset - side * along).norm());
            turns += crossOf(side, offset) > 0 ? 1 : -1;
        }
        return wall.shape == TENDRIL_POLYGON && std::abs(turns) == wall.count() ? -least : least - wall.radius;
    }

    static double distanceTo(const std::vector<Wall>& walls, const Vec2& place) {
        double least = 1e9;
        for (const Wall& wall : walls)
            least = std::min(least, distanceTo(wall, place));
        return least;
    }

    static void chase(const Level& level, tendril_creature creature, int step, const Vec2& scale = {1, 1}) {
        const int turn = step / 50;
        level.call(tendril_steer_toward, creature, (turn * 7 % 13 - 6) * scale.x(), (turn * 5 % 7 - 3) * scale.y());
    }

    /// Where its points are after a chase, in rig units.
    static std::vector<Vec2> pointsAmong(const QString& name, const std::vector<Wall>& walls, bool areOwn = false,
                                         const Vec2& scale = {1, 1}) {
        Level level;
        const tendril_creature creature =
            level.create(name, {0, 0, scale.x() < 0 ? 180.0 : 0.0, scale.x(), scale.y(), 0, 1});
        for (Wall wall : walls) {
            for (std::size_t index = 0; index < wall.points.size(); ++index)
                wall.points[index] *= scale[static_cast<int>(index % 2)];
            wall.radius *= std::abs(scale.x());
            const tendril_collider own{wall.radius, 0.3, 0, 0, wall.shape, wall.count()};
            if (areOwn)
                level.call(tendril_add_collider, creature, &own, wall.points.data());
            else
                level.add(wall);
        }
        for (int step = 0; step < 300; ++step) {
            chase(level, creature, step, scale);
            level.step(1);
        }
        std::vector<Vec2> points = level.pointsOf(creature);
        for (Vec2& point : points)
            point = point.cwiseQuotient(scale);
        return points;
    }

private Q_SLOTS:
    void neitherOrderNorFarCollidersNorUnitsChangeABit_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"octopus", "kraken", "fish", "dragon", "snake"})
            QTest::newRow(name) << name;
    }
    void neitherOrderNorFarCollidersNorUnitsChangeABit() {
        QFETCH(QString, name);
        Dice dice(1);
        std::vector<Wall> walls = rubble(dice, 40, 0, 6);
        const std::vector<Vec2> points = pointsAmong(name, walls);
        QVERIFY(points != pointsAmong(name, {}));
        std::ranges::reverse(walls);
        QCOMPARE(pointsAmong(name, walls), points);
        QCOMPARE(pointsAmong(name, walls, false, {64, -64}), points);
        QCOMPARE(pointsAmong(name, walls, false, {-0.5, 0.5}), points);
        // A creature's own colliders are never culled.
        std::ranges::copy(rubble(dice, 150, 9, 40), std::back_inserter(walls));
        const std::vector<Vec2> amongMore = pointsAmong(name, walls);
        QCOMPARE(pointsAmong(name, walls, true), amongMore);
        std::ranges::copy(rubble(dice, 5000, 60, 400), std::back_inserter(walls));
        std::ranges::shuffle(walls, std::mt19937(2));
        QCOMPARE(pointsAmong(name, walls), amongMore);
    }

    void raysAndNearestPointsAreThoseOfABruteForceSearch() {
        Dice dice(3);
        Level level;
        std::vector<Wall> walls;
        for (Wall wall : rubble(dice, 600, -2, 40)) {
            const tendril_collider_id id = level.add(wall);
            const int fate = dice.below(3);
            if (fate == 0) {
                level.call(tendril_remove_world_collider, id);
                continue;
            }
            if (fate == 1) {
                const tendril_movement movement{sizeof movement, 0, 3, -2, 90};
                level.call(tendril_move_world_collider, id, &movement);
                for (std::size_t x = 0; x < wall.points.size(); x += 2)
                    wall.points[x + 1] = std::exchange(wall.points[x], 3 - wall.points[x + 1]) - 2;
            }
            walls.push_back(wall);
        }
        int hits = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const Vec2 from(dice.between(-40, 40), dice.between(-40, 40));
            const Vec2 way = Vec2(dice.between(-1, 1), dice.between(-1, 1)).normalized();
            tendril_hit hit{sizeof hit};
            level.call(tendril_find_nearest, from.x(), from.y(), 100.0, 1U, &hit);
            if (distanceTo(walls, from) < 0) {
                QVERIFY(hit.distance < 0 || hit.distance < -distanceTo(walls, from));
                continue;
            }
            CHECK_NEAR(hit.distance, distanceTo(walls, from), 1e-6);
            CHECK_NEAR(distanceTo(walls, {hit.x, hit.y}), 0, 1e-6);
            // Each stride is as long as is sure to be clear.
            double travelled = 0;
            for (double clear = 1; clear > 1e-9 && travelled < 20; travelled += clear)
                clear = distanceTo(walls, from + way * travelled);
            level.call(tendril_cast_ray, from.x(), from.y(), from.x() + 20 * way.x(), from.y() + 20 * way.y(), 1U,
                       &hit);
            QCOMPARE(hit.collider != 0, travelled < 20);
            if (hit.collider != 0) {
                ++hits;
                CHECK_NEAR(hit.distance, travelled, 1e-4);
                CHECK_NEAR(Vec2(hit.normal_x, hit.normal_y).norm(), 1, 1e-6);
                CHECK_BELOW(Vec2(hit.normal_x, hit.normal_y).dot(way), 0);
            }
        }
        QVERIFY(hits > 100);
    }

    void tilesShareNoEdgeUntilOneIsRemoved() {
        Level level;
        const tendril_collider_id left = level.add(boxOf(0, 0, 1, 4));
        const tendril_collider_id right = level.add(boxOf(1, 0, 2, 4));
        tendril_hit hit{sizeof hit};
        level.call(tendril_find_nearest, 1.1, 2.0, 9.0, 1U, &hit);
        CHECK_NEAR(hit.distance, -0.9, 1e-9);
        level.call(tendril_remove_world_collider, left);
        level.call(tendril_cast_ray, -5.0, 2.0, 5.0, 2.0, 1U, &hit);
        QCOMPARE(hit.collider, right);
        CHECK_NEAR(hit.x, 1, 1e-9);
    }

    void aHeadThatSteersItselfNeverTunnels() {
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Level level;
            std::vector<Wall> walls = rubble(dice, 20, 0.5, 7);
            walls.push_back({TENDRIL_LINE, {-9, -9, 30, -2, -9, 9, -9, -9}}); // with one sharp corner
            for (const Wall& wall : walls)
                level.add(wall);
            const tendril_creature creature = level.create(seed % 2 == 0 ? "octopus" : "fish", {});
            level.set(creature, "speed", std::array{4, 15, 60}[seed % 3]);
            level.call(tendril_run, creature, 1);
            double travelled = 0;
            for (int step = 0; step < 600; ++step) {
                const double reach = seed < 6 ? 40 : 1;
                if (step % 40 == 0)
                    level.call(seed < 6 ? tendril_steer_toward : tendril_steer_by_axes, creature,
                               dice.between(-reach, reach), dice.between(-reach, reach));
                const Vec2 before = level.placeOf(creature);
                level.step(1);
                const Vec2 after = level.placeOf(creature);
                travelled += (after - before).norm();
                CHECK_BELOW(0.09, distanceTo(walls, after));
                QVERIFY(crossing(walls.back(), before, after) > 1);
            }
            CHECK_BELOW(10, travelled);
        }
    }

    void aHeadSlidesAlongAWallThatAPlacedOnePassesThrough() {
        Level level;
        for (int tile = -20; tile < 20; ++tile)
            level.add(boxOf(3, tile, 4, tile + 1));
        const tendril_creature steered = level.create("octopus", {});
        const tendril_creature placed = level.create("octopus", {});
        const tendril_creature ghost = level.create("octopus", {});
        level.call(tendril_set_layers, ghost, 0U, 2U);
        level.call(tendril_steer_toward, steered, 6.0, 8.0);
        level.call(tendril_steer_toward, ghost, 6.0, 8.0);
        for (int step = 1; step <= 600; ++step) {
            level.call(tendril_place, placed, step / 100.0, 0.0, 0.0);
            level.step(1);
        }
        CHECK_NEAR(level.placeOf(steered).y(), 8, 0.01);
        CHECK_NEAR(level.placeOf(steered).x(), 2.5, 0.41);
        CHECK_NEAR(level.placeOf(placed).x(), 6, 1e-9);
        CHECK_NEAR(level.placeOf(ghost).x(), 6, 1e-9);
        for (const Vec2& point : level.pointsOf(steered))
            CHECK_BELOW(point.x(), 3);
    }

    void aOneWayEdgeLetsAllOfACreatureUpAndNoneDown() {
        Level level;
        level.add({TENDRIL_LINE, {20, 2, -20, 2}, 0, 1, 1});
        const tendril_creature creature = level.create("octopus", {0, 0, 90});
        Level empty;
        const tendril_creature free = empty.create("octopus", {0, 0, 90});
        for (const auto& [each, who] : {std::pair(&level, creature), std::pair(&empty, free)}) {
            each->call(tendril_steer_toward, who, 0.0, 20.0);
            each->step(200);
        }
        CHECK_BELOW(farthestApart(level.pointsOf(creature), empty.pointsOf(free)), 0.05);
        level.call(tendril_steer_toward, creature, 3.0, -5.0);
        level.step(600);
        CHECK_NEAR(level.placeOf(creature).y(), 2.5, 0.41);
        for (const Vec2& point : level.pointsOf(creature))
            CHECK_BELOW(2, point.y());
    }

    void aMovingWallPushesAHead() {
        for (const double speed : {2.0, 60.0}) {
            Level level;
            const tendril_collider_id wall = level.add({TENDRIL_LINE, {-3, -9, -3, 9}});
            const tendril_creature creature = level.create("fish", {0, 0, 180});
            for (int step = 1; step <= 200; ++step) {
                const tendril_movement movement{sizeof movement, 0, step * speed / 60, 0, 0, speed};
                level.call(tendril_move_world_collider, wall, &movement);
                level.step(1);
                CHECK_BELOW(movement.x - 3, level.placeOf(creature).x());
            }
        }
    }

    void aWalkerCrossesSlopesStepsAndCracksButNoWall() {
        Level level;
        level.add({TENDRIL_POLYGON, {-9, 0,  4,    0,  9,    2,   12, 2,   12, 2.4, 13, 2.4, 13, 2.8, 16, 2.8,
                                     16, -5, 16.2, -5, 16.2, 2.8, 30, 2.8, 30, 9,   40, 9,   40, -9,  -9, -9}});
        const tendril_creature fox = level.create("fox", {0, 1.2});
        level.call(tendril_steer_toward, fox, 25.0, 50.0);
        for (int step = 0; step < 1200; ++step) {
            level.step(1);
            if (const Vec2 head = level.socketOf(fox, 0); head.x() > 16)
                CHECK_NEAR(head.y(), 4, 0.15);
        }
        CHECK_NEAR(level.socketOf(fox, 0).y(), 4, 0.1);
        level.call(tendril_steer_toward, fox, 35.0, 50.0);
        level.step(600);
        CHECK_NEAR(level.placeOf(fox).x(), 29.6, 0.35);
        CHECK_NEAR(level.placeOf(fox).y(), 1.2, 1e-9);
    }

    void aWalkerFindsAGroundThatIsFarBelow() {
        Level level;
        level.add(boxOf(-50, -45, 50, -40));
        const tendril_creature fox = level.create("fox", {});
        level.step(120);
        CHECK_NEAR(level.socketOf(fox, 0).y(), -38.8, 0.3);
    }

    void inAThicketACreatureMeetsTheNearest() {
        Level level;
        for (int rock = 0; rock < 20'000; ++rock) {
            const int column = rock / 200;
            level.add({TENDRIL_CAPSULE, {4 + column * 0.1, rock % 200 * 0.1 - 10}, 0.05});
        }
        const tendril_creature creature = level.create("fish", {});
        level.call(tendril_steer_toward, creature, 9.0, 0.0);
        level.step(200);
        CHECK_NEAR(level.placeOf(creature).x(), 3.5, 0.4);
    }

    void twoSpeciesDoNotPassThroughEachOther_data() {
        QTest::addColumn<double>("seconds");
        QTest::newRow("a step in a frame") << 1.0 / 60;
        QTest::newRow("many") << 0.25;
    }
    void twoSpeciesDoNotPassThroughEachOther() {
        QFETCH(double, seconds);
        for (const std::uint32_t solidOn : {0U, 2U}) {
            Level level;
            // In a passage that is too narrow for them to slide past each other.
            level.add(boxOf(-20, 0.7, 20, 3));
            level.add(boxOf(-20, -3, 20, -0.7));
            const tendril_creature octopus = level.create("octopus", {-4, 0, 0});
            const tendril_creature fish = level.create("fish", {4, 0, 180});
            for (const auto& [creature, x] : {std::pair(octopus, 9.0), std::pair(fish, -9.0)}) {
                level.call(tendril_set_layers, creature, solidOn, UINT32_MAX);
                level.call(tendril_steer_toward, creature, x, 0.0);
                level.call(tendril_run, creature, 1);
            }
            double nearest = 8;
            for (double time = 0; time < 5; time += seconds) {
                level.call(tendril_advance_world, seconds);
                nearest = std::min(nearest, level.placeOf(fish).x() - level.placeOf(octopus).x());
            }
            QCOMPARE(nearest > 0.2, solidOn != 0);
            CHECK_BELOW(nearest, 2);
        }
    }

    void creaturesMeetAlikeInAnyOrderAndHoweverTheyAreAdvanced() {
        enum Way { Whole, ByRig, Singly, Ghosts };
        const auto hashesOf = [](Way way, const std::vector<int>& order) {
            Level level;
            std::array<tendril_creature, 4> creatures{};
            for (const int index : order) {
                creatures[index] = level.create(std::array{"octopus", "fish", "octopus", "snake"}[index],
                                                {index * 4.0 - 6, index % 2 * 3.0});
                level.call(tendril_set_layers, creatures[index], way == Ghosts ? 0U : 1U, 1U);
            }
            for (int frame = 0; frame < 200; ++frame) {
                const double seconds = 0.011 * (1 + frame % 4);
                for (const int index : order) {
                    chase(level, creatures[index], frame * 2 + index * 30);
                    if (way == Singly)
                        level.call(tendril_advance, creatures[index], seconds);
                }
                for (const auto& [name, rig] : way == ByRig ? level.rigs : decltype(level.rigs)())
                    level.call(tendril_advance, rig, seconds);
                if (way == Whole || way == Ghosts)
                    level.call(tendril_advance_world, seconds);
            }
            std::array<std::uint64_t, 4> hashes{};
            std::ranges::transform(creatures, hashes.begin(), [&](tendril_creature one) { return level.hashOf(one); });
            return hashes;
        };
        const auto hashes = hashesOf(Whole, {0, 1, 2, 3});
        QVERIFY(hashes != hashesOf(Ghosts, {0, 1, 2, 3}));
        for (const Way way : {Whole, ByRig, Singly})
            QCOMPARE(hashesOf(way, {2, 3, 1, 0}), hashes);
    }

    void aRestoredCreatureSeesWhatTheSavedOneSaw() {
        Dice dice(5);
        Level level;
        for (const Wall& wall : rubble(dice, 400, 0.5, 30))
            level.add(wall);
        const tendril_creature saved = level.create("octopus", {});
        const tendril_creature restored = level.create("octopus", {25, 25, 0, -2, 2});
        tendril_rig_info info{};
        level.call(tendril_get_rig_info, level.rigOf[saved], &info);
        std::vector<char> snapshot(info.snapshot_bytes);
        for (int step = 0; step < 400; ++step) {
            if (step == 170) {
                level.call(tendril_save, saved, snapshot.data(), snapshot.size());
                level.call(tendril_restore, restored, snapshot.data(), snapshot.size());
            }
            chase(level, saved, step);
            chase(level, restored, step);
            level.step(1);
        }
        QCOMPARE(level.hashOf(restored), level.hashOf(saved));
    }

    void aFrameAllocatesNothing() {
        Dice dice(6);
        Level level;
        std::vector<tendril_collider_id> ids;
        for (const Wall& wall : rubble(dice, 200, 0.5, 15))
            ids.push_back(level.add(wall));
        const std::array creatures{level.create("octopus", {}), level.create("kraken", {1, 1})};
        for (const tendril_creature creature : creatures)
            level.call(tendril_set_layers, creature, 1U, 1U);
        const auto play = [&] {
            for (int frame = 0; frame < 200; ++frame) {
                const tendril_movement movement{sizeof movement, 0, 0.5, 0, frame * 0.1};
                tendril_hit hit{sizeof hit};
                level.call(tendril_move_world_collider, ids[frame], &movement);
                level.call(tendril_cast_ray, 0.0, 0.0, 9.0, 1.0 * frame, 1U, &hit);
                chase(level, creatures[frame % 2], frame);
                level.call(tendril_advance_world, 0.02);
            }
        };
#ifdef __GLIBC__ // the library takes its memory from malloc, which only a sanitized build counts
        const auto bytesInUse = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        const std::size_t before = bytesInUse();
        play();
        QCOMPARE(bytesInUse(), before);
#endif
        QCOMPARE(allocationsDuring(play), 0);
    }

    void badCallsAreRefused() {
        Level level;
        const std::array points{0.0, 0.0, 1.0, std::nan("")};
        tendril_collider_id id = level.add(boxOf(0, 0, 1, 1));
        const tendril_world_collider circle{sizeof circle, 1, TENDRIL_CAPSULE, 1, 1};
        std::array bad{circle, circle, circle, circle};
        bad[0].size = 0;
        bad[1].point_count = 2;
        bad[2].one_way_y = 1;
        bad[3].shape = TENDRIL_POLYGON;
        for (const tendril_world_collider& collider : bad)
            QCOMPARE(tendril_add_world_collider(level.world, &collider, points.data(), &id), TENDRIL_BAD_ARGUMENT);
        const tendril_movement nowhere{sizeof nowhere, 0, std::nan("")};
        QCOMPARE(tendril_move_world_collider(level.world, id, &nowhere), TENDRIL_BAD_ARGUMENT);
        QCOMPARE(tendril_cast_ray(level.world, 0, 0, 1, 1, 1, nullptr), TENDRIL_BAD_ARGUMENT);
        level.call(tendril_remove_world_collider, id);
        QVERIFY(level.add(boxOf(0, 0, 1, 1)) != id);
        QCOMPARE(tendril_remove_world_collider(level.world, id), TENDRIL_STALE_HANDLE);
    }

    void theDeadDoNotSteer() {
        Level level;
        level.add({TENDRIL_FLOOR, {0, -1.7, 0, 0}});
        const tendril_creature kraken = level.create("kraken", {});
        level.call(tendril_steer_by_axes, kraken, 1.0, 0.0);
        level.step(60);
        level.set(kraken, "limp", 1);
        level.step(30);
        const Vec2 fallen = level.placeOf(kraken);
        level.call(tendril_steer_toward, kraken, 50.0, 0.0);
        level.step(120);
        QCOMPARE(level.placeOf(kraken), fallen);
        level.set(kraken, "limp", 0);
        level.step(120);
        CHECK_BELOW(fallen.x() + 1, level.placeOf(kraken).x());
    }

    void aTargetThatTheGameHasMovedWinsOverATakes() {
        Level level;
        const tendril_creature kraken = level.create("kraken", {});
        const tendril_playing playing{0.1, 0.25};
        level.call(tendril_play, kraken, level.find(kraken, TENDRIL_TAKES, "idle"), &playing);
        level.call(tendril_move_target, kraken, level.find(kraken, TENDRIL_TARGETS, "Target"), 4.0, -2.0);
        level.step(90);
        CHECK_BELOW((level.socketOf(kraken, level.find(kraken, TENDRIL_SOCKETS, "Long arm")) - Vec2(4, -2)).norm(),
                    0.2);
    }

    void aRecordedPointerIsStoppedByPropsThatNeverMove() {
        Project project = plainProject();
        const Id rock = addProp(project, PropShape::Circle, {3, 0});
        withId(project.rig.props, rock)->radius = 2.5;
        withId(project.rig.props, rock)->x = 4;
        const auto nearestIn = [&](Player& player) {
            double nearest = 9;
            for (int step = 0; step <= 360; ++step)
                nearest = std::min(nearest, (poseAt(player, step / 60.0).origin - Vec2(4, 0)).norm());
            return nearest;
        };
        addWanderingTake(project, 6).smoothing = 0;
        Player player = playerOf(project);
        CHECK_NEAR(nearestIn(player), 2.8, 0.21);

        // After an edit of the head's size, it plays as if it had been opened so.
        project.rig.creatures.front().width *= 0.5;
        project.rig.creatures.front().length *= 0.5;
        player.load(project.rig, project.takes.back(), project.takes);
        Player fresh = playerOf(project);
        for (const double time : {5.0, 2.0, 3.5})
            QCOMPARE(pointsAt(player, time), pointsAt(fresh, time));

        putKey(project.takes.back(), rock, "x", 0, 4.0);
        player.load(project.rig, project.takes.back(), project.takes);
        CHECK_BELOW(nearestIn(player), 2.4);
    }
};

std::unique_ptr<QObject> worldSuite() {
    return std::make_unique<WorldTest>();
}

} // namespace tendril::test

#include "world_test.moc"
