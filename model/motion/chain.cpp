#include "motion/chain.h"

#include "motion/limiter.h"
#include "motion/rods.h"

namespace tendril {
namespace {

/// Values that decay for ever become denormal, which makes arithmetic ten times slower.
Vec2f flushed(const Vec2f& vector) {
    constexpr float tiny = 1e-12F;
    return {std::abs(vector.x()) < tiny ? 0 : vector.x(), std::abs(vector.y()) < tiny ? 0 : vector.y()};
}

double noiseAt(const ChainStep& chain, double place) {
    const auto layer = [&](Driver driver, double wavesAlong) {
        return sinTurns(chain.rhythm[driver].phase + seededNumber(chain.limb.part.seed, 100 + driver) -
                        wavesAlong * place);
    };
    return (0.3 + 0.7 * place) *
           (0.45 * layer(Noise, 0.5) + 0.35 * layer(SecondNoise, 0.2) + 0.2 * layer(ThirdNoise, 1.1));
}

/// A standing wave that turns each pair of hips against the pair before, as a lizard's trunk does.
double swayAngle(const ChainStep& chain, double place) {
const Limb& spine = chain.limb;
return chain.spineSway * 180 / (spine.hipGap * spine.part.restLength()) * cosTurns((place - spine.firstHips) / spine.hipGap / 2);
}

/// Where the segment to `point` should aim, from the chain's axis: its rest shape, wave, noise and sway.
Vec2f drivenTurn(const ChainStep& chain, int point) {
    const Part& part = chain.limb.part;
    const Link& link = chain.limb.links[point];
    if (part.waveAngle == 0 && part.noiseAngle == 0 && chain.spineSway == 0)
        return link.restTurn;
    const double place = static_cast<double>(point) / (part.points - 1);
    double angle = 0;
    if (part.waveAngle != 0)
        angle += part.waveAngle * link.waveShare *
                 sinTurns(chain.rhythm[Wave].phase + chain.limb.phase - part.waveCount * place);
    if (part.noiseAngle != 0)
        angle += part.noiseAngle * noiseAt(chain, place);
    return direction(link.restAngle + angle * chain.strength + (chain.spineSway != 0 ? swayAngle(chain, place) : 0)).cast<float>();
}

/// Unity's SmoothDamp: a critically damped spring that never passes its goal.
Vec2f smoothDamp(const Vec2f& position, Vec2f& velocity, const Vec2f& goal, const Link& link, float seconds) {
    const Vec2f offset = position - goal;
    const Vec2f push = (velocity + link.omega * offset) * seconds;
    const Vec2f remaining = (offset + push) * link.decay;
    if (offset.dot(remaining) < 0) {
        velocity.setZero();
        return goal;
    }
    velocity = flushed((velocity - link.omega * push) * link.decay);
    return goal + remaining;
}

Vec2f followDirection(const ChainStep& chain, int point, const Vec2f& aim) {
    Vec2f way = unitOr(chain.points[point] - chain.points[point - 1], chain.root.forward);
    // A followed chain has no direction of its own to bend, so it is turned by the change in its drive.
    Vec2f& lastAim = chain.memory[point].aim;
    if (aim != lastAim)
        way = turned(way, Vec2f(lastAim.dot(aim), cross(lastAim, aim) * chain.root.side));
    lastAim = aim;
    return way;
}

void stepEased(const ChainStep& chain) {
    const Part& part = chain.limb.part;
    const auto spacing = static_cast<float>(part.spacing);
    Limiter limiter(chain);
    for (int point = 1; point < part.points; ++point) {
        chain.points[point] += limiter.carried();
        const Vec2f aim = drivenTurn(chain, point);
        const Vec2f way =
            limiter.allowed(part.motion == Motion::Follow ? followDirection(chain, point, aim) : chain.root.turn(aim));
        const Vec2f eased = smoothDamp(chain.points[point], chain.memory[point].velocity,
                                       chain.points[point - 1] + way * spacing, chain.limb.links[point], chain.seconds);
        chain.points[point] = flushed(limiter.limit(point, eased));
    }
}

/// Where each point would go if it were free, with its velocity damped and pushed.
std::vector<Rod> coast(const ChainStep& chain, const Vec2f& rootVelocity, const Limiter& limiter) {
    const Part& part = chain.limb.part;
    const Vec2f push =
        (chain.wind * static_cast<float>(part.windResponse) - Vec2f(0, static_cast<float>(part.gravity))) *
        chain.seconds;
    const float drag = static_cast<float>(part.waterDrag) * chain.seconds;
    std::vector<Rod> rods;
    rods.reserve(part.points - 1);
    Vec2f restWay = chain.root.forward;
    for (int point = 1; point < part.points; ++point) {
        const Link& link = chain.limb.links[point];
        const PointMemory& memory = chain.memory[point];
        restWay = limiter.allowedAfter(restWay, chain.root.turn(drivenTurn(chain, point)));
        const Vec2f damped = mix(memory.velocity, rootVelocity, link.damping);
        const Vec2f tangent = unitOr(chain.points[point] - chain.points[point - 1], restWay);
        const Vec2f along = tangent * tangent.dot(damped);
        const Vec2f velocity = along / (1 + drag / 4) + (damped - along) / (1 + drag) + push;
        rods.push_back(
            {chain.points[point] + velocity * chain.seconds, restWay, link.mass, link.stiffness, memory.tension});
    }
    return rods;
}

/// Position-based dynamics: predict, solve the constraints, and take the velocity from the move.
void stepSpring(const ChainStep& chain, const Vec2f& rootVelocity) {
    const auto spacing = static_cast<float>(chain.limb.part.spacing);
    Limiter limiter(chain);
    std::vector<Rod> rods = coast(chain, rootVelocity, limiter);
    solveRods(chain.points[0], rods, spacing);
    for (int point = 1; point < countOf(chain.points); ++point) {
        const Rod& rod = rods[point - 1];
        const Vec2f& before = chain.points[point - 1];
        const Vec2f place =
            flushed(limiter.limit(point, before + unitOr(rod.end + limiter.carried() - before, rod.way) * spacing));
        chain.memory[point].velocity = flushed((place - chain.points[point]) / chain.seconds);
        chain.memory[point].tension = rod.tension < 1e-12F ? 0 : rod.tension;
        chain.points[point] = place;
    }
}

} // namespace

void restChain(const ChainStep& chain) {
    chain.points[0] = chain.root.position;
    Limiter limiter(chain);
    for (int point = 1; point < chain.limb.part.points; ++point) {
        const Vec2f aim = drivenTurn(chain, point);
        chain.memory[point].aim = aim;
        chain.points[point] =
            chain.points[point - 1] + chain.root.turn(aim) * static_cast<float>(chain.limb.part.spacing);
        chain.points[point] = limiter.limit(point, chain.points[point]);
    }
}

void stepChain(const ChainStep& chain) {
    const Vec2f rootVelocity = (chain.root.position - chain.points[0]) / chain.seconds;
    chain.points[0] = chain.root.position;
    if (chain.limb.part.motion == Motion::Spring)
        stepSpring(chain, rootVelocity);
    else
        stepEased(chain);
}

} // namespace tendril
