#pragma once

#include "playback/player.h"
#include "project/project.h"
#include "render/shape.h"

#include <QImage>
#include <QTest>

/// Fails the test, and shows both numbers, unless they are within the tolerance.
#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    do {                                                                                                               \
        const double shownActual = (actual);                                                                           \
        const double shownExpected = (expected);                                                                       \
        QVERIFY2(                                                                                                      \
            std::abs(shownActual - shownExpected) <= (tolerance),                                                      \
            qPrintable(                                                                                                \
                QStringLiteral(#actual " is %1, not %2").arg(shownActual, 0, 'g', 9).arg(shownExpected, 0, 'g', 9)));  \
    } while (false)

#define CHECK_BELOW(actual, limit)                                                                                     \
    do {                                                                                                               \
        const double shownActual = (actual);                                                                           \
        const double shownLimit = (limit);                                                                             \
        QVERIFY2(                                                                                                      \
            shownActual <= shownLimit,                                                                                 \
            qPrintable(                                                                                                \
                QStringLiteral(#actual " is %1, above %2").arg(shownActual, 0, 'g', 9).arg(shownLimit, 0, 'g', 9)));   \
    } while (false)

namespace tendril::test {

constexpr Id creatureId{2};
constexpr Id chainId{3};

/// One creature with one default chain that does not wiggle, and no takes.
Project plainProject();
Part& firstPartOf(Project& project);
/// That part's details.
Chain& chainOf(Project& project);
Part partWith(const Chain& chain);
Project preset(const QString& name);

/// Adds a take in which the first creature's head follows `head`, sampled at every step.
Take& addHeadTake(Project& project, double seconds, const std::function<Input(double time)>& head);
/// Adds a take in which the first creature chases a pointer on an open, wandering path.
Take& addWanderingTake(Project& project, double seconds, int seed = 0);

Player playerOf(const Project& project, const Take& take);
/// Of the project's last take.
Player playerOf(const Project& project);
Pose poseAt(Player& player, double time);
/// Every point of the first creature, in the world.
std::vector<Vec2> pointsAt(Player& player, double time);
/// Of every creature, and then of every prop.
std::vector<Pose> posesAt(Player& player, double time);
/// Gives a test a row for each of `count` seeds, in the column `seed`.
void addSeeds(int count);
double farthestApart(const std::vector<Vec2>& a, const std::vector<Vec2>& b);

/// The frontmost shape that has a triangle there, or null.
const Shape* shapeAt(const std::vector<Shape>& shapes, const Vec2& point);

Image imageOf(const QImage& picture);
QImage filledImage(int width, int height, const QColor& color);

/// Seeded choices, for property tests.
class Dice {
public:
    explicit Dice(int seed) : seed_(seed) {}

    double between(double low, double high) { return mix(low, high, (seededNumber(seed_, rolls_++) + 1) / 2); }
    int below(int count) { return static_cast<int>(between(0, count)); }
    /// Any allowed value: mostly in the slider's range, and with `extreme` sometimes at a limit.
    Value valueFor(const PropertyInfo& property, bool extreme);
    /// A valid project with every kind of object, and a take with every kind of steering between seeds.
    Project project(bool extreme);
    /// The same with legs, a socket and controls too.
    Project actingProject(bool extreme);

private:
    template <typename Object>
    void scramble(Object& object, bool extreme);

    int seed_;
    std::uint32_t rolls_ = 0;
};

} // namespace tendril::test
