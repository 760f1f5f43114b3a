#pragma once

#include "runtime/draw/eyes.h"
#include "runtime/solver/rig.h"
#include "runtime/world/collider.h"

/// What a rig file holds besides the solver's own tables: names, takes, and cards on an atlas. As there, no struct has
/// padding. Released files must go on loading, so a change to any of them is a new version of the file.
///
/// A channel is one number that a game or a take can set. The solver's parameters are the first channels.
namespace tendril::runtime::game {

struct FileHeader {
    static constexpr std::array<char, 8> expectedMagic{'T', 'e', 'n', 'd', 'R', 'i', 'g', '\n'};
    static constexpr std::uint64_t currentVersion = 1;

    std::array<char, 8> magic = expectedMagic;
    std::uint64_t version = currentVersion;
    std::uint64_t bytes = 0; ///< these two are of all that follows
    std::uint64_t checksum = 0;
};

/// Of the field at `byteOffset` in a block of channels.
template <typename Block>
int channelOf(Ref<Block> block, std::size_t byteOffset) {
    return block.index + static_cast<int>(byteOffset / sizeof(double));
}

/// Where a name starts among the letters. It ends at a zero.
using Text = std::int32_t;

/// Where a head is steered, or a prop is.
struct Placement {
    Vec2 position;
    double heading = 0; ///< degrees
};

struct Summary {
    double stepSeconds = 0;
    Placement home; ///< of the first creature, which is the one that the game steers
    double reach = 0;
    std::int32_t controls = 0;
    std::int32_t firstPoseWeight = 0; ///< the channels from here on are the limbs' pose weights, and come last
};

struct Property {
    enum Kind : std::int32_t { Number, Whole, Colour };

    double min = 0;
    double max = 0;
    Text name = 0;
    Kind kind = Number;
    Range channels; ///< a colour's four; otherwise each gets the same value
};

struct Socket {
    Text name = 0;
    Node node;
};

struct Target {
    Placement home;
    Text name = 0;
    Node node; ///< a prop with no parent, or a head
};

/// What a grab control is told, as channels.
struct GripChannels {
    double holding = 0;
    double untilGrab = 0; ///< seconds; at rest, the control's reach time
};

struct Grab {
    Text name = 0;
    std::int32_t control = 0;
    Ref<GripChannels> grip;
};

/// A track has a key at step 0 and at each step where its value changes.
struct Track {
    enum Kind : std::int32_t {
        Mixed,    ///< it is mixed in by the take's weight
        Switched, ///< it takes over at once, and hands back at half weight
        Impulse,  ///< it is added, at any weight
    };

    Kind kind = Mixed;
    std::int32_t channel = 0;
    Range keys;
};

struct PoseTrack {
    std::int32_t limb = 0;
    Range steps;                ///< in `poseSteps`
    std::int32_t firstLink = 0; ///< each key has a link for each of the chain's points
};

struct PathSample {
    Placement place;
    double running = 0;
};

struct Path {
    std::int32_t target = -1; ///< -1 for the head
    Range samples;            ///< one for each step from 0; the last is held
};

struct Marker {
    std::int32_t step = 0;
    Text name = 0;
};

struct Take {
    Text name = 0;
    std::int32_t steps = 1;
    std::int32_t loops = 0;
    Range tracks;
    Range poses;
    Range paths; ///< the head's is first
    Range markers;
};

/// Red, green, blue and alpha, from 0 to 255.
using ColourChannels = std::array<double, 4>;

/// What is drawn live of a head, a part or a prop.
struct LookChannels {
    ColourChannels tint{255, 255, 255, 255};
    double order = 0;
    Vec2 pivot;
    EyeParameters eyes;
    ColourChannels eyeColour{};
    ColourChannels pupilColour{};
};

/// What is drawn live of a whole creature.
struct CoatChannels {
    ColourChannels flash{};
    double opacity = 1;
};

/// A head, a part or a prop. Its other looks are painted into the atlas, once for each of its variants.
struct Piece {
    ColourChannels paintedTint{};
    Vec2 paintedPivot;
    Ref<LookChannels> look;
    Ref<CoatChannels> coat;
    std::int32_t length = -1; ///< these two are channels; -1 where nothing resizes it
    std::int32_t width = -1;
    Range painted;          ///< channels
    Range variants;         ///< in `variantValues`: how much each of those counts, and then each variant's values
    std::int32_t layer = 0; ///< its creature, or -1 for a prop
    std::int32_t isScenery = 0;

    int variantCount() const { return painted.count == 0 ? 1 : variants.count / painted.count - 1; }
};

/// One copy of a piece, or one disc of an eye, as a picture on a few vertices. Its shading, its outline and its soft
/// edge are in the picture.
struct Card {
    enum class Form : std::int32_t {
        Figure, ///< its offsets are from its anchor
        Ribbon, ///< rows of three: one beyond its root, one for each rib, and one beyond its tip
        Skin,
        Eye, ///< its offsets are for a disc of size 1
    };
    static constexpr int columns = 3;

    Form form = Form::Figure;
    std::int32_t piece = 0;
    std::int32_t variant = 0;
    Node node; ///< none for scenery that the solver does not know, which is placed from the origin
    std::int32_t order = 0;
    Vec2f size{1, 1}; ///< that it was painted at, as the solver's tuning or its piece's channels would give it
    Range vertices;
    Range triangles;
    std::array<Carrier, 2> carriers;
    std::int32_t eyes = 0; ///< these are of an eye
    std::int32_t eye = 0;
    std::int32_t disc = 0;
    float rim = 0; ///< above 0 for the disc that is its outline

    int ribCount() const { return form == Form::Ribbon ? vertices.count / columns - 2 : 0; }
};

/// The exporter fills these as vectors, and a game reads them as spans of one block.
template <template <typename> class Table>
struct GameTables {
    Table<Summary> summaries; ///< exactly one
    Table<char> letters;
    Table<double> channels; ///< as authored, after the solver's
    Table<Property> properties;
    Table<Socket> sockets;
    Table<Target> targets;
    Table<Grab> grabs;
    Table<std::int32_t> shownLimbs; ///< whose points a game is given
    Table<Solid> scenery;
    Table<Take> takes;
    Table<Track> tracks;
    Table<std::int32_t> keySteps;
    Table<double> keyValues;
    Table<PoseTrack> poseTracks;
    Table<std::int32_t> poseSteps;
    Table<PoseLink> poseLinks;
    Table<Path> paths;
    Table<PathSample> samples;
    Table<Marker> markers;
    Table<Piece> pieces; ///< the first head is first
    Table<double> variantValues;
    Table<Card> cards;    ///< by layer, and then as they are drawn where their orders are equal
    Table<Vec2f> offsets; ///< these three are for each vertex
    Table<Vec2f> uvs;
    Table<Rgba> colors;
    Table<Triangle> triangles;
    Table<Influence> influences;

    /// In the order that they are saved, after the header and before the solver's.
    template <typename Visitor>
    void forEachTable(const Visitor& visit) {
        [&visit](auto&... tables) {
            (visit(tables), ...);
        }(summaries, letters, channels, properties, sockets, targets, grabs, shownLimbs, scenery, takes, tracks,
          keySteps, keyValues, poseTracks, poseSteps, poseLinks, paths, samples, markers, pieces, variantValues, cards,
          offsets, uvs, colors, triangles, influences);
    }
    const Summary& summary() const { return summaries.front(); }
    const char* text(Text start) const { return &letters[start]; }
};

using Tables = GameTables<TableView>;

} // namespace tendril::runtime::game
