#include "rigging/guessing/bearing_guess.h"

#include "base/id.h"
#include "rigging/guessing/feet.h"
#include "rigging/guessing/kind_network.h"

namespace tendril::analysis {
namespace {

/// Whether the shape has legs of which few point down, as a lizard has when seen from above.
bool sprawls(const ShapeMeasures& measures) {
    const std::vector<FoundLimb>& limbs = measures.radial().limbs;
    const auto hangs = [](const FoundLimb& limb) { return limb.line.chord().normalized().y() > 0.6; };
    return measures.plan() == BodyPlan::Walker && limbs.size() >= 4 &&
           5 * std::ranges::count_if(limbs, hangs) <= 2 * countOf(limbs);
}

/// What the shape's measures add to a kind's score, which is a logarithm of its odds. The network sees only 32 pixels
/// across, so it misses thin limbs and the cut end of a tentacle.
float evidenceFor(BodyPlan plan, const ShapeMeasures& measures) {
    constexpr float likely = 1.5F; // about four to one; stronger evidence overruled the network too often
    const auto whips = std::ranges::count_if(
        measures.radial().limbs, [](const FoundLimb& limb) { return limb.line.length() > 9 * limb.line.meanRadius(); });
    if (plan == BodyPlan::Quadruped)
        return sprawls(measures) && measures.hasTrunk() && whips < 6 ? 2 * likely : 0;
    if (plan != measures.plan())
        return 0;
    if (plan == BodyPlan::Swimmer && whips >= 3 && 3 * whips >= 2 * std::ssize(measures.radial().limbs))
        return likely;
    const bool isTube = measures.axis().length() > 16 * measures.axis().meanRadius() && measures.hasTrunk();
    return isTube && plan == BodyPlan::Plant ? likely : 0;
}

} // namespace

Likeness::Likeness(const Grid<QRgb>& pixels, const Silhouette& shape, const ShapeMeasures& measures)
    : symmetry_(shape.uprightSymmetry()), feet_(countOf(legsOf(shape, 8, 0.12))),
      isTall_(shape.mask.height > 0.6 * shape.mask.width) {
    KindScores scores = kindScoresOf(pixels);
    facesRight_ = scores.facesRight;
    for (auto& [score, plan] : scores.kinds)
        score += evidenceFor(plan, measures);
    std::ranges::sort(scores.kinds, std::greater());
    for (const auto& [score, plan] : scores.kinds)
        plans_.push_back(plan);
}

bool Likeness::isFromAbove(BodyPlan plan, std::optional<double> front, const ShapeMeasures& measures) const {
    const bool isLevel = !front || std::abs(direction(*front).x()) > 0.9;
    const bool isUpward = front && direction(*front).y() > 0.9;
    switch (plan) {
    case BodyPlan::Quadruped:
        return !isLevel || (!front && (measures.hasLegsOnBothSides() || sprawls(measures)));
    case BodyPlan::Crawler:
        return measures.hasLegsOnBothSides() || (!isLevel && !isUpward) || (feet_ < 3 && (!front || !isLevel));
    case BodyPlan::Fish:
        return !isLevel;
    case BodyPlan::Serpent:
        return !isLevel || !isTall_ || measures.axis().chord().norm() >= 0.65 * measures.axis().length();
    case BodyPlan::Plant:
        return !isUpward && (front || measures.plan() == BodyPlan::Plant);
    case BodyPlan::Blob:
        return !isLevel && !isUpward;
    default:
        return false;
    }
}

Viewpoint Likeness::viewOf(BodyPlan plan, std::optional<double> front, const ShapeMeasures& measures) const {
    if (isFromAbove(plan, front, measures))
        return Viewpoint::Top;
    // Spread wings are seldom painted quite alike.
    const bool isSymmetric = symmetry_ > (plan == BodyPlan::Flyer ? 0.78 : 0.87);
    switch (plan) {
    case BodyPlan::Biped:
    case BodyPlan::Flyer:
    case BodyPlan::Crawler:
        return isSymmetric || (front && std::abs(direction(*front).x()) <= 0.9) ? Viewpoint::Front : Viewpoint::Side;
    case BodyPlan::Quadruped:
        return isSymmetric && isTall_ ? Viewpoint::Front : Viewpoint::Side;
    case BodyPlan::Fish:
    case BodyPlan::Serpent:
    case BodyPlan::Plant:
    case BodyPlan::Blob:
        return Viewpoint::Side;
    case BodyPlan::Swimmer:
    case BodyPlan::Walker:
        break;
    }
    return Viewpoint::Front;
}

std::pair<Bearing, bool> Likeness::bearingFor(const Tracing& choices, const ShapeMeasures& measures) const {
    Bearing bearing{choices.plan.value_or(plans_.front())};
    if (bearing.plan == BodyPlan::Walker)
        bearing.plan = *std::ranges::find_if(plans_, [](BodyPlan plan) { return Bearing{plan}.hasLegs(); });
    bearing.view = choices.view.value_or(viewOf(bearing.plan, choices.front, measures));
    const bool isStill =
        bearing.plan == BodyPlan::Plant || (bearing.plan == BodyPlan::Flyer && bearing.view == Viewpoint::Front);
    bearing.front = choices.front.value_or(isStill ? 90 : (facesRight_ || bearing.view == Viewpoint::Front ? 0 : 180));
    const bool followsLimbs =
        bearing.view == Viewpoint::Top || bearing.plan == BodyPlan::Swimmer || bearing.plan == BodyPlan::Serpent;
    return {bearing, !choices.front && followsLimbs};
}

} // namespace tendril::analysis
