#include "rig/property.h"

#include "base/limits.h"
#include "base/numbers.h"

namespace tendril {
namespace {

Result<> checkCount(int count, int least) {
    if (count >= least && count <= limits::curvePoints)
        return {};
    return failure(say("it needs from %1 to %2 points", least, limits::curvePoints));
}

template <typename Point>
Result<> checkPositions(const std::vector<Point>& points, double leastGap) {
    double lowest = 0;
    for (const Point& point : points) {
        if (!(point.at >= lowest && point.at <= 1))
            return failure(say("positions must rise from 0 to 1, and %1 does not", numberText(point.at)));
        lowest = point.at + leastGap;
    }
    return checkCount(countOf(points), 1);
}

Result<> checkCurve(const Curve& curve, double min, double max) {
    for (const CurvePoint& point : curve.points)
        if (auto inRange = checkRange(point.value, min, max); !inRange)
            return inRange;
    return checkPositions(curve.points, 1e-9);
}

Result<> checkPolygon(const Polygon& polygon, const PropertyInfo& property) {
    for (const Vec2& corner : polygon)
        for (const double coordinate : {corner.x(), corner.y()})
            if (auto inRange = checkRange(coordinate, property.min, property.max); !inRange)
                return inRange;
    return checkCount(countOf(polygon), property.fewestCorners);
}

} // namespace

Result<> checkRange(double number, double min, double max) {
    if (number >= min && number <= max)
        return {};
    return failure(
        say("%1 is out of range: it must be from %2 to %3", numberText(number), numberText(min), numberText(max)));
}

Value PropertyInfo::withinRange(const Value& value) const {
    if (const auto* number = std::get_if<double>(&value))
        return std::clamp(*number, min, max);
    if (const auto* whole = std::get_if<int>(&value))
        return static_cast<int>(std::clamp<double>(*whole, min, max));
    return value;
}

Result<> PropertyInfo::check(const Value& value) const {
    if (value.index() != defaultValue.index())
        return failure(say("it is a value of another type"));
    if (const auto* number = std::get_if<double>(&value))
        return checkRange(*number, min, max);
    if (const auto* number = std::get_if<int>(&value))
        return checkRange(*number, min, max);
    if (const auto* curve = std::get_if<Curve>(&value))
        return curve->points.empty() && value == defaultValue ? Result<>() : checkCurve(*curve, min, max);
    if (const auto* gradient = std::get_if<Gradient>(&value))
        return checkPositions(gradient->stops, 0);
    if (const auto* polygon = std::get_if<Polygon>(&value))
        return checkPolygon(*polygon, *this);
    if (!choices.empty() && !contains(choices, std::get<std::string>(value)))
        return failure(say("%1 is not one of %2", inQuotes(std::get<std::string>(value)), joined(choices, ", ")));
    return {};
}

} // namespace tendril
