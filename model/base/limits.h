#pragma once

/// Bounds that keep a small file from asking for huge things. docs/file-format.md lists them.
namespace tendril::limits {

constexpr int pointsPerChain = 1000;
constexpr int copiesPerPart = 512;
constexpr int partsPerCreature = 2000;
constexpr int limbsPerProject = 20'000;
constexpr int pointsPerProject = 200'000;
constexpr int creatures = 10'000;
constexpr int props = 10'000;
constexpr int controls = 1000;
constexpr int controlledPoints = 200'000;
constexpr int curvePoints = 256;
constexpr int skinVertices = 20'000;
constexpr int skinVerticesPerProject = 2'000'000;
constexpr int strokePoints = 100'000;
constexpr int nameBytes = 200;
constexpr int lowestOrder = -32768;
constexpr int highestOrder = 32767;
constexpr double takeSeconds = 4 * 3600;
constexpr double coordinate = 1e6;
constexpr int imageSide = 8192;
constexpr int imagePixels = 4096 * 4096;
constexpr double projectPixels = 64.0 * imagePixels;
constexpr int imageBytes = 32 << 20;
constexpr int layeredBytes = 512 << 20;
constexpr int layers = 1000;
constexpr int layerNesting = 16;
constexpr int layerSide = 30'000;
constexpr int layerPixels = 2 * imagePixels;
constexpr double layeredPixels = 128.0 * imagePixels;
constexpr double paintedPixels = 12.0 * imagePixels;
constexpr int fileBytes = 256 << 20;
constexpr int pictureSide = 8192;
constexpr int exportFrames = 1'000'000;
constexpr double exportPixels = 1e12;
constexpr int unityBytes = 64 << 20;
constexpr int unityObjects = 100'000;
constexpr int yamlNesting = 64;

} // namespace tendril::limits
