#pragma once

#include "rigging/anatomy.h"
#include "rigging/assembly.h"

/// The motion that suits each body plan. Lengths and speeds scale with the creature, so it looks alike at any size.
namespace tendril {

/// The lengths of the loops. Every rate fits a whole number of beats into `move` and `run`, and into `idle` at the
/// resting tempo, so that all three loops close.
constexpr double moveSeconds = 2;
constexpr double idleSeconds = 4;

PicturePlacement placementOf(const Anatomy& anatomy);

/// Tunes a creature that has just been assembled from the anatomy's cut-outs.
void giveMotion(Creature& creature, const Anatomy& anatomy);

/// Whether the creature has so few art pixels that turning or scaling its face a little would scramble it.
inline bool isCoarse(const Anatomy& anatomy) {
    constexpr double fewestPixels = 100;
    return anatomy.hasRoles && anatomy.pixelArt &&
           anatomy.size() * anatomy.pixelsPerUnit < fewestPixels * anatomy.artPixel.side;
}

} // namespace tendril
