#include "motion/chain.h"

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

/// Where the segment to `point` should aim, from the chain's axis: its rest shape, wave and noise.
Vec2f drivenTurn(const ChainStep& chain, int point) {
    const Part& part = chain.limb.part;
    const Link& link = chain.limb.links[point];
    if (part.waveAngle == 0 && part.noiseAngle == 0)
        return link.restTurn;
    const double place = static_cast<double>(point) / (part.points - 1);
    double angle = 0;
    if (part.waveAngle != 0)
        angle += part.waveAngle * link.waveShare *
                 sinTurns(chain.rhythm[Wave].phase + chain.limb.phase - part.waveCount * place);
    if (part.noiseAngle != 0)
        angle += part.noiseAngle * noiseAt(chain, place);
    return direction(link.restAngle + angle * chain.strength).cast<float>();
}

/// Holds each point, from root to tip, to the limits. Bend yields to length, and length to collision.
class Limiter {
public:
    explicit Limiter(const ChainStep& chain)
        : chain_(chain), part_(chain.limb.part), bendLimit_(direction(part_.bendLimit).cast<float>()),
          heading_(chain.root.forward), colliders_(part_.collide ? chain.colliders : Colliders()) {
        if (part_.motion != Motion::Spring && part_.stretchLimit > 0)
            longest_ = static_cast<float>(part_.spacing * std::max(part_.stretchLimit, 1.0));
    }

    Vec2f limit(int point, const Vec2f& wanted) {
        if (part_.bendLimit >= 180 && std::isinf(longest_) && colliders_.empty())
            return wanted;
        const Vec2f& before = chain_.points[point - 1];
        const float length = std::min((wanted - before).norm(), longest_);
        Vec2f place = within(before, wanted, length);
        const float radius = chain_.limb.links[point].radius;
        if (const Collider* collider = overlapped(colliders_, place, radius)) {
            const Vec2f stuck = chain_.points[point] + collider->moved;
            place = collide(before, place, stuck, collider->friction, radius);
        }
        heading_ = unitOr(place - before, heading_);
        return place;
    }

private:
    /// Toward `wanted` as far as the bend limit allows, and no more than `length` from the point before.
    Vec2f within(const Vec2f& before, const Vec2f& wanted, float length) const {
        const Vec2f way = unitOr(wanted - before, heading_);
        if (part_.bendLimit >= 180 || way.dot(heading_) >= bendLimit_.x())
            return before + way * length;
        const Vec2f allowed =
            turned(heading_, Vec2f(bendLimit_.x(), std::copysign(bendLimit_.y(), cross(heading_, way))));
        // Stretch counts only as far as it lies along the allowed way. Kept whole, it would leave the next point
        // further behind still, and the chain would grow without bound.
        return before +
               allowed * std::max(length * way.dot(allowed), std::min(length, static_cast<float>(part_.spacing)));
    }

    Vec2f collide(const Vec2f& before, const Vec2f& place, const Vec2f& stuck, float friction, float radius) const {
        const Vec2f held = mix(place, stuck, friction * friction * 0.9F);
        const Vec2f pushed = pushedOut(colliders_, held, radius);
        // A spring keeps its length exactly. The others may be squashed, so they are only swung when pushed too far.
        const float length =
            part_.motion == Motion::Spring ? (place - before).norm() : std::min((pushed - before).norm(), longest_);
        return swungOut(colliders_, before, within(before, pushed, length), radius);
    }

    const ChainStep& chain_;
    const Part& part_;
    Vec2f bendLimit_; ///< as a unit vector
    Vec2f heading_;   ///< of the last segment
    Colliders colliders_;
    float longest_ = std::numeric_limits<float>::infinity();
};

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
        const Vec2f aim = drivenTurn(chain, point);
        const Vec2f way = part.motion == Motion::Follow ? followDirection(chain, point, aim) : chain.root.turn(aim);
        const Vec2f eased = smoothDamp(chain.points[point], chain.memory[point].velocity,
                                       chain.points[point - 1] + way * spacing, chain.limb.links[point], chain.seconds);
        chain.points[point] = flushed(limiter.limit(point, eased));
    }
}

/// Position-based dynamics in one pass from root to tip (Müller, Kim and Chentanez's "follow the leader"), which
/// keeps the length exactly. Each correction is handed back to the point before as a reaction in the next step.
void stepSpring(const ChainStep& chain, const Vec2f& rootVelocity) {
    const Part& part = chain.limb.part;
    const float seconds = chain.seconds;
    const auto spacing = static_cast<float>(part.spacing);
    const Vec2f acceleration =
        chain.wind * static_cast<float>(part.windResponse) - Vec2f(0, static_cast<float>(part.gravity));
    const float drag = static_cast<float>(part.waterDrag) * seconds;
    const float keptAcross = 1 / (1 + drag);
    const float keptAlong = 1 / (1 + drag / 4);
    // A little of each reaction is lost, as if the chain grew lighter toward its tip. That keeps the pass stable.
    const float reaction = 1 - 2 / static_cast<float>(part.points + 2);

    Limiter limiter(chain);
    for (int point = 1; point < part.points; ++point) {
        const Link& link = chain.limb.links[point];
        const Vec2f& before = chain.points[point - 1];
        const Vec2f old = chain.points[point];
        const Vec2f restWay = chain.root.turn(drivenTurn(chain, point));
        PointMemory& memory = chain.memory[point];

        const Vec2f damped = mix(memory.velocity, rootVelocity, link.damping);
        const Vec2f tangent = unitOr(old - before, restWay);
        const Vec2f along = tangent * tangent.dot(damped);
        const Vec2f velocity = along * keptAlong + (damped - along) * keptAcross + acceleration * seconds + memory.pull;
        const Vec2f predicted = old + velocity * seconds;

        const Vec2f sprung = mix<Vec2f>(predicted, before + restWay * spacing, link.stiffness);
        const Vec2f held = before + unitOr(sprung - before, tangent) * spacing;
        chain.points[point] = flushed(limiter.limit(point, held));
        memory.velocity = flushed((chain.points[point] - old) / seconds);
        chain.memory[point - 1].pull = flushed((predicted - held) * (reaction / seconds));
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
