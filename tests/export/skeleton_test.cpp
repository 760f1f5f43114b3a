#include "export/exporter.h"
#include "export/skeleton/skeleton.h"
#include "project/take_edits.h"
#include "tests/support/game.h"
#include "tests/support/scenes.h"

namespace tendril::test {

class SkeletonTest : public QObject {
    Q_OBJECT

    static std::vector<double> valueAt(const Channel& channel, double time, const std::vector<double>& unkeyed) {
        if (channel.keyCount() == 0)
            return unkeyed;
        const std::vector<double>& times = channel.times();
        const int after =
            std::min(static_cast<int>(std::ranges::lower_bound(times, time) - times.begin()), channel.keyCount() - 1);
        const int before = std::max(after - 1, 0);
        const double share = after == before ? 0 : (time - times[before]) / (times[after] - times[before]);
        std::vector<double> value(unkeyed.size());
        for (int index = 0; index < countOf(value); ++index)
            value[index] = mix(channel.key(before)[index], channel.key(after)[index], share);
        return value;
    }

    /// Plays the keys as an engine would.
    static std::vector<Placement> playedAt(const Skeleton& skeleton, double time) {
        std::vector<Placement> world;
        for (const Bone& bone : skeleton.bones) {
            const BoneKeys& keys = skeleton.clips.front()[world.size()];
            const std::vector<double> position =
                valueAt(keys.position, time, {bone.start.position.x(), bone.start.position.y()});
            const std::vector<double> scale = valueAt(keys.scale, time, {bone.start.scale.x(), bone.start.scale.y()});
            const Placement local{
                {position[0], position[1]}, valueAt(keys.angle, time, {bone.start.angle})[0], {scale[0], scale[1]}};
            world.push_back(bone.parent < 0 ? local : local.on(world[bone.parent]));
        }
        return world;
    }

    static std::map<std::string, Vec2> bonesAt(const Skeleton& skeleton, double time) {
        std::map<std::string, Vec2> positions;
        for (int bone = 0; const Placement& played : playedAt(skeleton, time))
            positions[skeleton.bones[bone++].name] = played.position;
        return positions;
    }

    static Vec2 skinned(const Skeleton& skeleton, const std::vector<Placement>& played, const SkinnedVertex& vertex) {
        Vec2 position = Vec2::Zero();
        for (const auto& [bone, weight] : vertex.weights)
            position +=
                weight *
                played[bone].place(skeleton.bones[bone].bind.localOf(vertex.position).cwiseProduct(played[bone].scale));
        return position;
    }

    /// From `wanted` to where the mesh shows a place in its picture. At a cut, where it shows it twice, the nearer.
    static Vec2 errorAt(const Skeleton& skeleton, const std::vector<Placement>& played, const SkinnedMesh& mesh,
                        const Vec2f& uv, const Vec2& wanted) {
        std::map<std::pair<double, double>, Vec2> errors; // by the texels to each triangle, and then their size
        for (const auto& [a, b, c] : mesh.triangles) {
            const auto to = [&](int corner) {
                const runtime::Vec2f off = toRuntime(mesh.vertices[corner].uv) - toRuntime(uv);
                return runtime::Vec2{1.0 * off.x * mesh.image->width, 1.0 * off.y * mesh.image->height};
            };
            const std::array areas{to(b).cross(to(c)), to(c).cross(to(a)), to(a).cross(to(b))};
            double outside = areas[0] * areas[1] > 0 && areas[0] * areas[2] > 0 ? 0 : 1e9;
            for (const auto& [from, end] : {std::pair{to(a), to(b)}, {to(b), to(c)}, {to(c), to(a)}})
                outside = std::min(
                    outside,
                    mix(from, end, std::clamp(from.dot(from - end) / (from - end).dot(from - end), 0.0, 1.0)).length());
            if (outside > 2)
                continue;
            const auto at = [&](int corner) { return skinned(skeleton, played, mesh.vertices[corner]); };
            const Vec2 error =
                (at(a) * areas[0] + at(b) * areas[1] + at(c) * areas[2]) / (areas[0] + areas[1] + areas[2]) - wanted;
            errors[{std::max(outside, 0.1), error.norm()}] = error;
        }
        return errors.empty() ? Vec2(1, 1) : errors.begin()->second;
    }

    static Skeleton skeletonOf(const Project& project, const ExportSettings& settings,
                               const SkeletonRules& rules = {}) {
        FileBatch files({}, {});
        ExportJob job{project, settings, clipsOf(project, settings).value(), files,
                      {},      {},       [](double) { return true; }};
        return makeSkeleton(job, rules).value();
    }

    static std::vector<Vec2> cornersAt(const Skeleton& skeleton, const SkinnedMesh& mesh, double time) {
        const std::vector<Placement> played = playedAt(skeleton, time);
        std::vector<Vec2> corners;
        for (const std::array<int, 3>& triangle : mesh.triangles)
            for (const int corner : triangle)
                corners.push_back(skinned(skeleton, played, mesh.vertices[corner]));
        return corners;
    }

    static double areaOfTriangles(const std::vector<Vec2>& corners) {
        double area = 0;
        for (std::size_t first = 0; first < corners.size(); first += 3)
            area += std::abs(cross<Vec2>(corners[first + 1] - corners[first], corners[first + 2] - corners[first])) / 2;
        return area;
    }

private Q_SLOTS:
    void droppedKeysStayWithinTheError() {
        for (const char* name : {"snake", "dragon"}) {
            for (const double error : {0.002, 0.3}) {
                ExportSettings settings{"glb", {}, {}, 60, 0.0, 2.0};
                settings.keyError = error;
                const Skeleton skeleton = skeletonOf(preset(name), settings);
                const Clip clip = clipsOf(preset(name), settings).value().front();
                double worst = 0;
                for (int frame = 0; frame < clip.frameCount(); ++frame) {
                    const auto bones = bonesAt(skeleton, frame / 60.0);
                    const auto [body, pose] = clip.frame(frame).creatures.front();
                    for (const Limb& limb : body->limbs)
                        for (int point = 0; point < limb.pointCount(); ++point)
                            worst = std::max(
                                worst, (bones.at(body->head.name + '_' + limb.part.name + '_' + std::to_string(point)) -
                                        pose.inWorld(pose.pointsOf(limb)[point]))
                                           .norm());
                }
                CHECK_BELOW(worst, error);
                QVERIFY(worst > error / 100);
            }
        }
    }

    void aLightSkeletonStaysWithinItsError() {
        for (const char* name : {"octopus", "dragon", "lizard", "squidling"}) {
            ExportSettings settings{"glb", {}, {}, 10, 0.5, 1.5};
            settings.pixelError = 1e-6;
            const Skeleton exact = skeletonOf(preset(name), settings);
            settings.pixelError = 2;
            const Skeleton light = skeletonOf(preset(name), settings);
            CHECK_BELOW(countOf(light.bones), countOf(exact.bones) * 0.7);
            double worst = 0;
            for (const double time : {0.0, 0.4, 1.0}) {
                const std::vector<Placement> wanted = playedAt(exact, time);
                const std::vector<Placement> played = playedAt(light, time);
                for (int index = 0; index < countOf(light.meshes); ++index) {
                    const SkinnedMesh& mesh = light.meshes[index];
                    QCOMPARE(mesh.image, light.meshes.front().image);
                    for (const SkinnedVertex& vertex : exact.meshes[index].vertices) {
                        const Vec2 off = errorAt(light, played, mesh, vertex.uv, skinned(exact, wanted, vertex));
                        // Plain colours may slide four times as far along their edge.
                        const Vec2 local = turned(off, direction(-wanted[vertex.weights.front().joint].angle));
                        const bool isChain = exact.meshes[index].vertices.size() > 4;
                        const double shown = name == QStringLiteral("squidling")
                                                 ? off.norm()
                                                 : std::max(off.norm() / 4, isChain ? std::abs(local.y()) : 0);
                        worst = std::max(worst, shown * defaultPixelsPerUnit);
                        QVERIFY2(worst <= 2, qPrintable(toQt(mesh.name) + ' ' + QString::number(worst)));
                    }
                }
            }
            QVERIFY(worst > 0.5);
        }
    }

    void theRootOfAPaintedLimbThinsWithItInBonesAndInAGame() {
        for (const double share : {0.0, 0.1, 0.5}) {
            Project project = preset("squidling");
            Creature& creature = project.rig.creatures.front();
            creature.showHead = false;
            const Part limb = *std::ranges::find_if(creature.parts, &Part::isChain);
            creature.parts = {limb};
            project.takes.resize(1);
            Take& take = project.takes.front();
            project.defaultTake = take.id;
            take.loop = false;
            for (const auto& [time, scale] : {std::pair{0.0, share}, {0.5, 1.0}, {0.8, share}})
                putKey(take, limb.id, "width", time, limb.as<Chain>().width * scale);

            const Shape shape = shapesOf(playerOf(project).frameAt(1)).front();
            std::vector<Vec2> drawn;
            for (const runtime::Triangle& triangle : shape.triangles)
                for (const int corner : triangle)
                    drawn.emplace_back(fromRuntime(shape.positions[corner]).cast<double>());
            const Skeleton skeleton = skeletonOf(project, {"glb", {}, {}, 10, 0.0, 1.0});
            const double whole = areaOfTriangles(cornersAt(skeleton, skeleton.meshes.front(), 0.5));
            QVERIFY(whole > limb.restLength() * limb.as<Chain>().width / 2);
            const double tolerance = 0.01 * whole;
            CHECK_NEAR(areaOfTriangles(cornersAt(skeleton, skeleton.meshes.front(), 1)), areaOfTriangles(drawn),
                       tolerance);
            const Game game(project);
            game.play(take.name.c_str());
            game.step(60);
            CHECK_NEAR(areaOfTriangles(game.corners()), areaOfTriangles(drawn), tolerance);
        }
    }

    void theRootOfAPaintedLimbMovesWithItInBonesAndInAGame() {
        Project project = preset("squidling");
        Creature& creature = project.rig.creatures.front();
        creature.showHead = false;
        creature.parts.resize(1);
        project.takes.resize(1);
        Take& take = project.takes.front();
        project.defaultTake = take.id;
        take.loop = false;
        putKey(take, creature.parts.front().id, "offsetY", 0, creature.parts.front().offsetY);
        putKey(take, creature.parts.front().id, "offsetY", 0.5, 4.0);
        const Skeleton skeleton = skeletonOf(project, {"glb", {}, {}, 10, 0.0, 2.0});
        const Game game(project);
        game.play(take.name.c_str());
        game.step(120);
        // The head faces up, so the limb has moved to the left. A root that stayed behind would be within a unit of it.
        for (const std::vector<Vec2>& corners : {cornersAt(skeleton, skeleton.meshes.front(), 2), game.corners()})
            for (const Vec2& corner : corners)
                CHECK_BELOW(corner.x(), -2.5);
    }

    void aKeyedPictureOfAnotherSizeLiesOnBonesAsItIsDrawn() {
        Project project = preset("squidling");
        const Creature& creature = project.rig.creatures.front();
        project.takes.resize(1);
        Take& take = project.takes.front();
        project.defaultTake = take.id;
        for (const Id piece : {creature.id, std::ranges::find_if(creature.parts, &Part::isChain)->id}) {
            const Image picture = imageOf(filledImage(10, 90, Qt::red));
            take.keys.clear();
            putKey(take, piece, "image", 0,
                   piece == creature.id ? creature.image : partOf(project.rig, piece)->as<Chain>().image);
            putKey(take, piece, "image", 0.5, picture);
            const Skeleton skeleton = skeletonOf(project, {"godot", {}, {}, 10, 0.0, 1.0}, {.keysPaint = true});
            const auto mesh = std::ranges::find(skeleton.meshes, picture.file, &SkinnedMesh::image);
            QVERIFY(mesh != skeleton.meshes.end());
            const std::vector<Shape> shapes = shapesOf(playerOf(project).frameAt(1));
            const Shape& shape = *std::ranges::find(shapes, picture.file.get(), &Shape::picture);
            QCOMPARE(mesh->vertices.size(), shape.positions.size());
            const std::vector<Placement> played = playedAt(skeleton, 1);
            for (int vertex = 0; vertex < countOf(shape.positions); ++vertex) {
                const Vec2 drawn = shape.origin + fromRuntime(shape.positions[vertex]).cast<double>();
                CHECK_BELOW((skinned(skeleton, played, mesh->vertices[vertex]) - drawn).norm(), 0.02);
                QVERIFY(mesh->vertices[vertex].uv == fromRuntime(shape.uvs[vertex]));
            }
        }
    }

    void theBoneLimitIsExactAndFailsEarly() {
        const Project project = preset("lizard");
        const ExportSettings settings{"glb", {}, {}, 10, 0.0, 2.0};
        const int bones = countOf(skeletonOf(project, settings).bones);
        for (const int most : {bones, bones - 1, 10}) {
            FileBatch files({}, {});
            ExportJob job{project, settings, clipsOf(project, settings).value(), files,
                          {},      {},       [](double) { return true; }};
            QCOMPARE(makeSkeleton(job, {most}).has_value(), most == bones);
            QCOMPARE(job.framesDone == 0, most == 10);
            QCOMPARE(job.framesDone > frameCountOf(job.clips), most == bones);
        }
    }

    void aSteadyGlideNeedsTwoKeys() {
        Project project = plainProject();
        addHeadTake(project, 12, [](double time) { return Input{{2 * time, 0}}; }).trimStart = 10;
        const Skeleton skeleton = skeletonOf(project, {});
        QCOMPARE(skeleton.bones[1].name, project.rig.creatures[0].name);
        QCOMPARE(skeleton.clips[0][1].position.keyCount(), 2);
        for (const BoneKeys& keys : skeleton.clips[0])
            CHECK_BELOW(keys.position.keyCount() + keys.angle.keyCount(), 2);
    }

    void aSpinIsNeverWrappedAndAFlipNeverSweeps() {
        Project project = plainProject();
        addHeadTake(project, 2, [](double time) { return Input{Vec2::Zero(), 360 * time}; });
        const Channel spin = skeletonOf(project, {}).clips[0][1].angle;
        CHECK_NEAR(spin.key(spin.keyCount() - 1)[0], 720, 1e-3);

        project.rig.creatures[0].facing = Facing::Flip;
        const Skeleton flipping = skeletonOf(project, {});
        for (int frame = 0; frame < 60; ++frame)
            CHECK_NEAR(bonesAt(flipping, (frame + 0.5) / 30).at(flipping.bones[1].name + "_Tail_29").y(), 0, 1e-3);
    }
};

std::unique_ptr<QObject> skeletonSuite() {
    return std::make_unique<SkeletonTest>();
}

} // namespace tendril::test

#include "skeleton_test.moc"
