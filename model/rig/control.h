#pragma once

#include "rig/part.h"

namespace tendril {

enum class ControlKind { Reach, TwoBone, Aim, Follow, Grab };
enum class Aims { Whole, Eyes };
enum class Follows { Both, Position, Rotation };

inline constexpr std::array controlKindNames{"reach", "twoBone", "aim", "follow", "grab"};

/// Makes one thing, its subject, answer to another. The property tables say what each field means.
struct Control {
    Id id = Id::None;
    std::string name;
    bool hidden = false;
    ControlKind kind = ControlKind::Reach;

    Id subject = Id::None;
    int copy = 0;
    Id target = Id::None;
    double weight = 1;

    // Two bones
    double knee = 0.5;
    KneeSide kneeSide = KneeSide::Left;

    // Aim
    Aims aims = Aims::Whole;
    double limit = 60;

    // Follow
    Follows follows = Follows::Both;
    double targetWeight = 1;
    Id target2 = Id::None;
    double target2Weight = 0;
    Id target3 = Id::None;
    double target3Weight = 0;
    double offsetX = 0;
    double offsetY = 0;
    double offsetAngle = 0;
    double frequency = 0;
    double damping = 0.6;
    double anticipation = 0;

    // Grab
    std::string grabMarker = "grab";
    std::string releaseMarker = "release";
    double reachTime = 0.45;
    double wrap = 250;

    std::array<Id, 3> targets() const { return {target, target2, target3}; }
    bool bendsChain() const { return kind != ControlKind::Aim && kind != ControlKind::Follow; }
    /// Nothing depends on where eyes look, so they may look at anything.
    bool onlyLooks() const { return kind == ControlKind::Aim && aims == Aims::Eyes; }
    bool operator==(const Control&) const = default;
};

} // namespace tendril
