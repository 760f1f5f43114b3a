#include "playback/clip.h"
#include "project/new_objects.h"
#include "project/take_edits.h"
#include "tests/support/scenes.h"

#include <QLineF>

namespace tendril::test {

class LegsTest : public QObject {
    Q_OBJECT

    /// What the legs did over a clip, in units. The clip is moved along x at `groundSpeed`.
    struct Survey {
        double drift = 0;       ///< of a planted foot, from where it landed
        double lengthError = 0; ///< as a share
        double longestJump = 0; ///< of a knee in one frame, relative to its hip
        int kneeFlips = 0;
        double plantedShare = 0;
    };

    static Survey survey(const Clip& clip, int frames, double groundSpeed = 0) {
        Survey found;
        std::map<int, Vec2> landed;
        std::map<int, Vec2f> lastKnee;
        for (int index = 0; index < frames; ++index) {
            const auto [body, pose] = clip.frame(index).creatures.front();
            for (const Limb& leg : body->limbs) {
                if (!leg.part.isLeg())
                    continue;
                const auto points = pose.pointsOf(leg);
                const Vec2f thigh = points[1] - points[0];
                const Vec2f shin = points[2] - points[1];
                found.lengthError =
                    std::max({found.lengthError,
                              std::abs(thigh.norm() / (leg.part.as<Leg>().length * leg.part.as<Leg>().knee) - 1),
                              std::abs(shin.norm() / (leg.part.as<Leg>().length * (1 - leg.part.as<Leg>().knee)) - 1)});
                found.kneeFlips += cross(thigh, shin) * pose.anchors[leg.index].side *
                                               (leg.part.as<Leg>().kneeSide == KneeSide::Left ? 1.0F : -1.0F) >
                                           1e-6F
                                       ? 1
                                       : 0;
                if (index > 0)
                    found.longestJump =
                        std::max<double>(found.longestJump, (thigh - lastKnee[leg.index]).norm() / thigh.norm());
                lastKnee[leg.index] = thigh;
                const Vec2 foot = pose.inWorld(points[2]) + Vec2(groundSpeed * index / clip.fps(), 0);
                if (!pose.isPlanted(leg)) {
                    landed.erase(leg.index);
                    continue;
                }
                found.plantedShare += 1.0 / frames / body->legCount;
                found.drift = std::max(found.drift, (foot - landed.try_emplace(leg.index, foot).first->second).norm());
            }
        }
        return found;
    }

    static Clip clipOf(const Project& project, const Take& take, double fps, bool loop = false, bool inPlace = false) {
        return Clip::make(project.rig, take, project.takes, {fps, {}, {}, loop, inPlace}).value();
    }

    /// Straight, a tight circle, stops and starts, and reversals at a run.
    static std::vector<std::function<Input(double)>> hardPaths() {
        return {
            [](double time) { return Input{{2.4 * time, 0}}; },
            [](double time) { return Input{Vec2(std::sin(2 * time), 1 - std::cos(2 * time)) * 1.3, time * 114.6}; },
            [](double time) { return Input{{3 * (std::floor(time / 1.5) + std::min(std::fmod(time, 1.5), 1.0)), 0}}; },
            [](double time) {
                return Input{{4 * std::sin(1.4 * time), std::sin(2.8 * time)},
                             degreesOf({2 * std::cos(1.4 * time), std::cos(2.8 * time)}),
                             time > 2};
            }};
    }

    static Project sideWalker() {
        Project project = plainProject();
        Creature& creature = project.rig.creatures[0];
        creature.legView = LegView::Side;
        creature.facing = Facing::Flip;
        creature.standHeight = 0.9;
        addPart(project, creatureId, PartKind::Leg);
        addPart(project, creatureId, PartKind::Leg);
        addProp(project, PropShape::Floor, {0, -3});
        return project;
    }

    static Project foxOn(const Polygon& line) {
        Project project = preset("fox");
        Prop& ground = project.rig.props[0];
        ground.moveTo(Vec2::Zero());
        ground.points = line;
        ground.radius = 0;
        ground.closed = false;
        return project;
    }

    static double heightOf(const Polygon& line, double x) {
        const auto after = std::ranges::upper_bound(line, x, {}, [](const Vec2& corner) { return corner.x(); });
        return mix(after[-1].y(), after->y(), (x - after[-1].x()) / (after->x() - after[-1].x()));
    }

    /// Of a place outside a floor, a circle or a capsule.
    static double heightOver(const Prop& prop, const Vec2& place) {
        const Vec2 local = turned<Vec2>(place - prop.position(), direction(-prop.angle));
        const double half = prop.shape == PropShape::Capsule ? prop.length / 2 : 0;
        return prop.shape == PropShape::Floor
                   ? local.y()
                   : std::hypot(std::max(std::abs(local.x()) - half, 0.0), local.y()) - prop.radius;
    }

    /// Planted feet are on the nearest prop and do not slide, none is in any, and in the end all stand still.
    static void checkWalkOverProps(const Project& project, const Take& take) {
        const Clip clip = clipOf(project, take, 60);
        const Survey found = survey(clip, clip.frameCount());
        CHECK_BELOW(found.drift, 1e-3);
        CHECK_BELOW(0.5, found.plantedShare);
        for (int index = 0; index < clip.frameCount(); ++index) {
            const auto [body, pose] = clip.frame(index).creatures.front();
            for (const Limb& leg : body->limbs) {
                if (!leg.part.isLeg())
                    continue;
                double height = 1e9;
                for (const Prop& prop : project.rig.props)
                    height = std::min(height, heightOver(prop, pose.inWorld(pose.pointsOf(leg)[2])));
                CHECK_BELOW(0, height);
                if (pose.isPlanted(leg))
                    CHECK_NEAR(height, leg.radiusAt(2), 0.011);
                QVERIFY(pose.isPlanted(leg) || index < clip.frameCount() - 30);
            }
        }
    }

    static Prop& addAt(Project& project, PropShape shape, const Vec2& place, double radius = 0) {
        Prop& prop = *withId(project.rig.props, addProp(project, shape, place));
        prop.moveTo(place);
        prop.radius = radius;
        return prop;
    }

    /// The shares of the frames in which two legs cross, and in which a knee is on the body's side of its hip.
    static std::pair<double, double> tangles(const Clip& clip) {
        double crossed = 0;
        double folded = 0;
        for (int index = 0; index < clip.frameCount(); ++index) {
            const auto [body, pose] = clip.frame(index).creatures.front();
            std::vector<std::pair<int, QLineF>> bones;
            bool crosses = false;
            bool folds = false;
            for (const Limb& leg : body->limbs) {
                const auto points = pose.pointsOf(leg);
                for (int bone = 0; leg.part.isLeg() && bone < 2; ++bone) {
                    const QLineF line(points[bone].x(), points[bone].y(), points[bone + 1].x(), points[bone + 1].y());
                    for (const auto& [owner, other] : bones)
                        crosses |= owner != leg.index && line.intersects(other) == QLineF::BoundedIntersection;
                    bones.emplace_back(leg.index, line);
                }
                folds |= leg.part.isLeg() &&
                         rootAnchor(*body, pose, leg).unturn(points[1] - points[0]).y() < -0.1 * leg.part.restLength();
            }
            crossed += crosses ? 1.0 / clip.frameCount() : 0;
            folded += folds ? 1.0 / clip.frameCount() : 0;
        }
        return {crossed, folded};
    }

private Q_SLOTS:
    void feetHoldBonesKeepAndKneesNeverFlip() {
        for (const char* name : {"lizard", "spider", "centipede"}) {
            for (const auto& path : hardPaths()) {
                Project project = preset(name);
                // At 144 frames a second, most frames fall between steps.
                const Clip clip = clipOf(project, addHeadTake(project, 6, path), 144);
                const Survey found = survey(clip, clip.frameCount());
                CHECK_BELOW(found.drift, 1e-4);
                CHECK_BELOW(found.lengthError, 1e-4);
                QCOMPARE(found.kneeFlips, 0);
                CHECK_BELOW(found.longestJump, 0.9);
                CHECK_BELOW(0.33, found.plantedShare);
            }
        }
    }

    void anInPlaceLoopHoldsItsFeetAtItsSpeed() {
        for (const char* name : {"lizard", "spider", "centipede"}) {
            Project project = preset(name);
            const double speed = project.rig.creatures[0].speed;
            addTake(project, takeOf("line", project.rig.creatures[0].id, straightRoute({0, 0}, 0, speed, 1.3), 1.3));
            const Clip clip = clipOf(project, project.takes.back(), 30, true, true);
            CHECK_BELOW(clip.player().loopReport()->seamAfter, 0.1);
            const Survey found = survey(clip, 3 * clip.frameCount(), speed); // through two seams
            CHECK_BELOW(found.drift, 0.005);
            CHECK_NEAR(found.plantedShare, project.rig.creatures[0].stanceShare, 0.08);
        }
    }

    void theGaitSetsTheOrderOfFootfalls_data() {
        QTest::addColumn<QString>("take");
        QTest::addColumn<QList<double>>("lags"); // behind the left hind foot: left front, right hind, right front
        QTest::newRow("walk") << "walk" << QList{0.25, 0.5, 0.75};
        QTest::newRow("trot") << "run" << QList{0.5, 0.5, 0.0};
    }
    void theGaitSetsTheOrderOfFootfalls() {
        QFETCH(QString, take);
        QFETCH(QList<double>, lags);
        const Project project = preset("lizard");
        const Clip clip = clipOf(project, *withName(project.takes, take.toStdString()), 30);
        const int strides = take == "walk" ? 4 : 3;
        const std::vector<Marker> markers = clip.markers();
        QCOMPARE(countOf(markers), 4 * strides);
        const auto turnsAt = [&](const char* leg) {
            return withName(markers, std::string("footfall ") + leg)->time / clip.duration() * strides;
        };
        int index = 0;
        for (const char* leg : {"Front leg_1", "Hind leg_2", "Front leg_2"})
            CHECK_NEAR(shortestTurn(360 * lags[index++], 360 * (turnsAt(leg) - turnsAt("Hind leg_1"))) / 360, 0, 0.06);
    }

    void atRestTheFeetSettleAndStay() {
        Project project = preset("spider");
        addHeadTake(project, 6, [](double time) { return Input{{3 * std::min(time, 1.13), 0}}; });
        Player player = playerOf(project);
        const Pose start = poseAt(player, 0);
        const Pose rested = poseAt(player, 4);
        QCOMPARE(poseAt(player, 6).feet, rested.feet);
        const auto body = player.frameAt(0).creatures[0].body;
        for (const Limb& leg : body->limbs) {
            if (leg.part.isLeg()) {
                QVERIFY(rested.isPlanted(leg));
                CHECK_BELOW((rested.pointsOf(leg)[2] - start.pointsOf(leg)[2]).norm(), 0.1 * leg.part.as<Leg>().length);
            }
        }
    }

    void fromTheSideFeetStandOnTheFloorAndLiftByTheStepHeight() {
        Project project = sideWalker();
        const Clip clip = clipOf(project, addHeadTake(project, 3, hardPaths().front()), 60);
        const Survey found = survey(clip, clip.frameCount());
        CHECK_BELOW(found.drift, 1e-4);
        CHECK_NEAR(found.plantedShare, 0.65, 0.08);
        double highest = 0;
        for (int index = 0; index < clip.frameCount(); ++index) {
            const auto [body, pose] = clip.frame(index).creatures.front();
            const Limb& leg = body->limbs.back();
            const double height = pose.inWorld(pose.pointsOf(leg)[2]).y() + 3 - leg.radiusAt(2);
            CHECK_BELOW(pose.isPlanted(leg) ? std::abs(height) : -height, 1e-4);
            highest = std::max(highest, height);
        }
        CHECK_NEAR(highest, 0.2, 0.02);
    }

    void aStrideThatIsTooLongIsWarnedOfAndStillDoesNotSlide() {
        Project project = preset("lizard");
        addHeadTake(project, 4, hardPaths().front());
        QVERIFY(playerOf(project).warnings().empty());
        project.rig.creatures[0].stride = 4;
        QVERIFY(playerOf(project).warnings().front().starts_with("Lizard: the stride is 4 units and Front leg allows"));
        const Clip clip = clipOf(project, project.takes.back(), 60);
        CHECK_BELOW(survey(clip, clip.frameCount()).drift, 1e-4);
    }

    void feetHoldOnStepsAndSlopes_data() {
        QTest::addColumn<Polygon>("line");
        QTest::addColumn<double>("slope"); // at x = 6
        const double rise = std::tan(std::numbers::pi / 6) * 20;
        QTest::newRow("up 30°") << Polygon{{-9, 0}, {1, 0}, {21, rise}} << 30.0;
        QTest::newRow("down 30°") << Polygon{{-9, 0}, {1, 0}, {21, -rise}} << -30.0;
        for (const double height : {0.3, -0.3}) {
            Polygon stairs{{-9, 0}};
            for (int stair = 0; stair < 20; ++stair)
                stairs.insert(stairs.end(), {{0.9 * stair, height * stair}, {0.9 * stair, height * (stair + 1)}});
            QTest::addRow("steps of %g", height) << stairs << degreesOf({0.9, height});
        }
    }
    void feetHoldOnStepsAndSlopes() {
        QFETCH(Polygon, line);
        QFETCH(double, slope);
        Project project = foxOn(line);
        const Clip clip =
            clipOf(project, addHeadTake(project, 6, [](double time) { return Input{{2 * time - 2, 2}}; }), 60);
        const Survey found = survey(clip, clip.frameCount());
        CHECK_BELOW(found.drift, 1e-3);
        CHECK_BELOW(found.longestJump, 0.5);
        CHECK_NEAR(found.plantedShare, project.rig.creatures[0].stanceShare, 0.15);
        CHECK_NEAR(degreesOf(clip.frameAt(5).creatures[0].pose.head.forward.cast<double>()), slope, 3);
        for (int index = 0; index < clip.frameCount(); ++index) {
            const auto [body, pose] = clip.frame(index).creatures.front();
            for (const Limb& leg : body->limbs) {
                if (!leg.part.isLeg())
                    continue;
                const Vec2 foot = pose.inWorld(pose.pointsOf(leg)[2]);
                const double height = foot.y() - heightOf(line, foot.x());
                CHECK_BELOW(0, height);
                if (pose.isPlanted(leg))
                    CHECK_NEAR(height, leg.radiusAt(2) * 1.08, leg.radiusAt(2) * 0.09);
            }
        }
    }

    void feetHoldOnBouldersAndLogs() {
        for (int seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Project project = preset("fox");
            project.rig.props.clear();
            addAt(project, PropShape::Floor, Vec2::Zero());
            for (double x = 2; x < 12;) {
                const double radius = dice.between(0.2, 2.5);
                const double height = dice.between(0.1, std::min(radius * 0.6, 0.8));
                const PropShape shape = dice.below(2) == 0 ? PropShape::Circle : PropShape::Capsule;
                Prop& prop = addAt(project, shape, {x, height - radius}, radius);
                prop.length = dice.between(0.5, 2);
                prop.angle = dice.between(-10, 10) + 180 * (seed % 2);
                x += dice.between(2, 4);
            }
            const double stop = dice.between(8, 12);
            checkWalkOverProps(project, addHeadTake(project, 10, [stop](double time) {
                                   return Input{{std::min(2 * time - 2, stop), 1.5}};
                               }));
        }
    }

    void feetHoldOnAFloorAtAnyAngleAndFarFromItsMiddle() {
        for (const double angle : {0.0, 25.0, -70.0, 90.0, 180.0}) {
            Project project = sideWalker();
            project.rig.creatures[0].facing = Facing::Rotate;
            project.rig.creatures[0].standHeight = 0;
            project.rig.props[0].angle = angle;
            project.rig.props[0].moveTo(direction(angle) * -900);
            checkWalkOverProps(project, addHeadTake(project, 7, [angle](double time) {
                                   return Input{turned<Vec2>({1.5 * std::min(time, 3.0), 0.9}, direction(angle)),
                                                angle};
                               }));
        }
    }

    void aWalkerStandsOnABallButNotOnOneThatItCarries() {
        Project project = preset("fox");
        project.rig.props.clear();
        addAt(project, PropShape::Floor, Vec2::Zero());
        Prop& ball = addAt(project, PropShape::Circle, {0, 1.5}, 1.5);
        const double standHeight = project.rig.creatures[0].standHeight;
        addHeadTake(project, 2, [=](double) { return Input{{0, 3 + standHeight}}; });
        const auto headHeight = [&project] {
            const Pose pose = clipOf(project, project.takes.back(), 30).frameAt(1.9).creatures[0].pose;
            return pose.inWorld(pose.head.position).y();
        };
        CHECK_NEAR(headHeight(), 3 + standHeight, 0.2);
        ball.parent = project.rig.creatures[0].id;
        ball.moveTo({0, -0.8});
        ball.radius = 0.3;
        CHECK_NEAR(headHeight(), standHeight, 0.05);
    }

    void legsAreSpreadAlongABody() {
        Project project = sideWalker();
        project.rig.creatures[0].parts.pop_back();
        project.rig.creatures[0].parts.back().copies = 3;
        project.rig.creatures[0].parts.back().spreadForward = 2;
        const auto [body, pose] =
            clipOf(project, addHeadTake(project, 1, hardPaths().front()), 30).frame(9).creatures[0];
        for (int leg = 0; leg < 6; ++leg)
            CHECK_BELOW((pose.anchors[1 + leg].position - pose.head.place({1 - leg % 3, 0})).norm(), 1e-5);
    }

    void fromAboveLegsKeepClearOfEachOtherAndOfTheBody() {
        for (const char* name : {"lizard", "spider"}) {
            double without = 0;
            for (const auto& path : hardPaths()) {
                Project project = preset(name);
                const Take take = addHeadTake(project, 6, path);
                const auto [crossed, folded] = tangles(clipOf(project, take, 30));
                project.rig.creatures[0].keepLegsClear = false;
                const auto [crossedWithout, foldedWithout] = tangles(clipOf(project, take, 30));
                CHECK_BELOW(crossed, 0.05);
                QCOMPARE(folded, 0);
                without += crossedWithout + foldedWithout;
            }
            CHECK_BELOW(0.02, without);
        }
    }

    void plantedToesDoNotSwivel() {
        Project project = preset("lizard");
        const Clip clip = clipOf(project, addHeadTake(project, 4, hardPaths()[1]), 60);
        for (int index = 1; index < clip.frameCount(); ++index) {
            const Pose last = clip.frame(index - 1).creatures[0].pose;
            const auto [body, pose] = clip.frame(index).creatures.front();
            for (const Limb& toe : body->limbs) {
                if (toe.copy.parent < 0 || !body->limbs[toe.copy.parent].part.isLeg())
                    continue;
                const double turn = (pose.anchors[toe.index].forward - last.anchors[toe.index].forward).norm();
                CHECK_BELOW(turn,
                            last.isPlanted(body->limbs[toe.copy.parent]) && pose.isPlanted(body->limbs[toe.copy.parent])
                                ? 1e-5
                                : 0.5);
            }
        }
    }

    void aFootfallSaysWhichSideItIsOn() {
        const Project project = preset("lizard");
        const Clip clip = clipOf(project, *withName(project.takes, "walk"), 30);
        QVERIFY(!clip.markers().empty());
        for (const Marker& marker : clip.markers()) {
            const auto [body, pose] = clip.frameAt(marker.time).creatures.front();
            const auto leg = std::ranges::find(body->limbs, marker.name,
                                               [](const Limb& limb) { return "footfall " + limb.part.name; });
            QVERIFY(marker.foot == (pose.pointsOf(*leg)[2].y() > 0 ? Side::Left : Side::Right));
        }
    }
};

std::unique_ptr<QObject> legsSuite() {
    return std::make_unique<LegsTest>();
}

} // namespace tendril::test

#include "legs_test.moc"
