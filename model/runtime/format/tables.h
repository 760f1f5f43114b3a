#pragma once

#include "runtime/animation/keys.h"
#include "runtime/draw/eyes.h"
#include "runtime/solver/rig.h"
#include "runtime/world/collider.h"

/// What a rig file holds besides the solver's definition: names, takes, and cards on an atlas. The rules for changing a
/// struct are those of solver/definition.h.
///
/// A channel is one number that a game or a take can set. The solver's parameters are the first channels.
namespace tendril::runtime::game {

struct FileHeader {
    static constexpr std::array<char, 8> expectedMagic{'T', 'e', 'n', 'd', 'R', 'i', 'g', '\n'};
    static constexpr std::uint64_t currentVersion = 2;

    std::array<char, 8> magic = expectedMagic;
    std::uint64_t version = currentVersion;
    std::uint64_t bytes = 0; ///< the size of all that follows the header, which `checksum` also covers
    std::uint64_t checksum = 0;
};

/// The channel of the field at `byteOffset` in a block of channels.
template <typename Block>
int channelOf(Ref<Block> block, std::size_t byteOffset) {
    return block.index + static_cast<int>(byteOffset / sizeof(double));
}

/// Where a name starts among the letters. It ends at a zero.
using Text = std::int32_t;

/// Where a head is steered, or a prop is.
struct SteeredPlace {
    Vec2 position;
    double heading = 0; ///< degrees
};

struct Summary {
    double stepSeconds = 0;
    SteeredPlace home; ///< of the first creature, which is the one that the game steers
    double reach = 0;
    std::int32_t controls = 0;
    std::int32_t firstPoseWeight = 0; ///< the channels from here on are the limbs' pose weights, and come last
};

struct Property {
    enum Kind : std::int32_t { Number, Whole, Color };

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
    SteeredPlace home;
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

/// One channel's keys in one take.
struct Track {
    enum Kind : std::int32_t {
        Mixed,    ///< mixed in by the take's weight
        Switched, ///< takes over at once, and hands back at half weight
        Impulse,  ///< added, at any weight
        Lasting,  ///< sets the channel as the game would, so the last value outlasts the take
    };
    /// How its keys give a value.
    enum Sampling : std::int32_t {
        Held,      ///< the value of the last key
        Number,    ///< eased between keys, and toward the start at a loop's end
        Whole,     ///< like Number, but rounded
        Sum,       ///< the sum of the keys within the step
        Holding,   ///< for a grab, whose keys are 1 to grab and 0 to let go
        UntilGrab, ///< seconds until the next of those keys that grabs
    };

    Kind kind = Mixed;
    std::int32_t channel = 0;
    Range keys;
    Sampling sampling = Held;
    std::int16_t blendsAtStart = 0; ///< blends from `startValue` if the take starts from another
    std::int16_t blendsAtEnd = 0;
    double min = -infinite; ///< a curve may overshoot its keys, but not the property's range
    double max = infinite;
    double startValue = 0;
    double endValue = 0;
};

struct PoseTrack {
    std::int32_t limb = 0;
    Range keys;                 ///< the keys' values are not used
    std::int32_t firstLink = 0; ///< each key has a link for each of the chain's points
    Range delay;                ///< keys of the seconds by which the tip follows the root; none for 0
};

/// A performance is input for each step, so a path has a sample for each step in which that changes.
struct PathSample {
    SteeredPlace place;
    double running = 0;
    std::int64_t step = 0;
};

struct Path {
    std::int32_t target = -1; ///< -1 for the head
    Range samples;            ///< each is held until the next
};

struct Marker {
    std::int32_t step = 0;
    Text name = 0;
};

/// One blow of a take's first creature. Its times are steps of that take.
struct Strike {
    std::int32_t limb = -1; ///< -1 for the head
    std::int32_t from = 0;  ///< aiming changes the take between `from` and `until`
    std::int32_t until = 0;
    std::int32_t activeFrom = 0; ///< the blow can hit after this step, and up to `activeTo`
    std::int32_t activeTo = 0;
    std::int32_t impact = 0;
};

struct Take {
    Text name = 0;
    std::int32_t steps = 1;
    std::int32_t loops = 0;
    Range tracks;
    Range poses;
    Range paths; ///< the head's is first
    Range markers;
    std::int32_t startFrom = -1; ///< this and `endIn` are indices in `transitions`, or -1
    std::int32_t endIn = -1;
    Range firstState; ///< in `savedStates`: the editor's state at the first frame, as tagged tables; may be empty
    std::int32_t unused = 0;
    double firstTime = 0; ///< the keys' time at step 0; `lastTime` is at the last step
    double lastTime = 0;
    double loopSeconds = 0; ///< above 0 for a loop, whose keys are eased toward the start at the end
    double rate = 1;        ///< seconds of key time for each second played
    Range strikes;

    KeyTime keyTimeAt(int step) const {
        const double share = 1.0 * step / steps;
        return loopSeconds > 0 ? loopKeyTime(firstTime, lastTime, loopSeconds, share)
                               : KeyTime{mix(firstTime, lastTime, share)};
    }
};

/// Poses of the take that a one-shot starts from or ends in, for the first creature and relative to its origin. They
/// are evenly spaced, from the seam to `steps` away from it.
struct Transition {
    double steps = 0;
    std::int32_t poses = 0;       ///< at least 2, or 0 if only keyed values are blended
    std::int32_t firstAnchor = 0; ///< each pose has the head's anchor, and then one for each limb
    std::int32_t firstPoint = 0;  ///< each pose has its points, and then how far the ground has carried the head
    std::int32_t unused = 0;
};

/// A solid prop that never moves, or one edge of such a ground.
struct SceneryPiece {
    enum Shape : std::int32_t { Capsule, Floor, OpenEdge, ClosedEdge };

    Vec2 position;
    Vec2f axis;
    float halfLength = 0;
    float radius = 0;
    float friction = 0;
    Shape shape = Capsule;
};

/// Red, green, blue and alpha, from 0 to 255.
using ColorChannels = std::array<double, 4>;

/// The channels of a head's, a part's or a prop's look that are applied while drawing, and not painted in.
struct LookChannels {
    ColorChannels tint{255, 255, 255, 255};
    double order = 0;
    Vec2 pivot;
    EyeParameters eyes;
    ColorChannels eyeColor{};
    ColorChannels pupilColor{};
};

/// The channels of a whole creature's look that are applied while drawing.
struct OverlayChannels {
    ColorChannels flash{};
    double opacity = 1;
};

/// A head, a part or a prop. Its other looks are painted into the atlas, once for each of its variants.
struct Piece {
    ColorChannels paintedTint{};
    Vec2 paintedPivot;
    Ref<LookChannels> look;
    Ref<OverlayChannels> overlay;
    std::int32_t length = -1; ///< this and `width` are channels; -1 if nothing resizes the piece
    std::int32_t width = -1;
    Range painted;          ///< the channels that are painted into the atlas
    Range variants;         ///< in `variantValues`: a weight for each painted channel, then each variant's values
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
        // The last two forms are never in a file: draw/card_sets.h makes them from ribbons.
        CoarseRibbon,
        RimmedRibbon, ///< rows of five, of which the outer two are its outline
    };

    Form form = Form::Figure;
    std::int32_t piece = 0;
    std::int32_t variant = 0;
    Node node; ///< none for scenery that the solver does not know, which is placed from the origin
    std::int32_t order = 0;
    Vec2f size{1, 1}; ///< the size as painted, in the terms of the solver's tuning or the piece's channels
    Range vertices;
    Range triangles;
    std::array<SkinParent, 2> skinParents;
    std::int32_t eyes = 0; ///< `eyes`, `eye` and `disc` are only for Form::Eye
    std::int32_t eye = 0;
    std::int32_t disc = 0;
    float rim = 0; ///< for an eye, above 0 on the outline's disc; for a ribbon, the width of its outline and margin

    bool isRibbon() const { return form == Form::Ribbon || form >= Form::CoarseRibbon; }
    int columns() const { return form == Form::RimmedRibbon ? 5 : 3; }
    int ribCount() const { return isRibbon() ? vertices.count / columns() - 2 : 0; }
};

/// The exporter fills these as vectors, and a game reads them as spans.
template <template <typename> class Table>
struct GameTables {
    Table<Summary> summaries;       ///< exactly one
    Table<std::int32_t> blockSizes; ///< see format/blocks.h
    Table<char> letters;
    Table<double> channels; ///< as authored, after the solver's
    Table<Property> properties;
    Table<Socket> sockets;
    Table<Target> targets;
    Table<Grab> grabs;
    Table<std::int32_t> shownLimbs; ///< the limbs whose points a game is given
    Table<SceneryPiece> sceneryPieces;
    Table<Solid> scenery; ///< made from `sceneryPieces` on loading
    Table<Take> takes;
    Table<Track> tracks;
    Table<Key> keys;
    Table<PoseTrack> poseTracks;
    Table<PoseLink> poseLinks;
    Table<Path> paths;
    Table<PathSample> samples;
    Table<Marker> markers;
    Table<Strike> strikes;
    Table<Transition> transitions;
    Table<ShownAnchor> transitionAnchors;
    Table<Vec2f> transitionPoints;
    Table<std::byte> savedStates;
    Table<Piece> pieces; ///< the first head is first
    Table<double> variantValues;
    Table<Card> cards;    ///< by layer, and then in drawing order for cards whose `order` is equal
    Table<Vec2f> offsets; ///< `offsets`, `uvs` and `colors` have one element for each vertex
    Table<Vec2f> uvs;
    Table<Rgba> colors;
    Table<Triangle> triangles;
    Table<Influence> influences;

    /// Calls `visit` for each table, with its tag in a file and that table from each of `all`.
    template <typename Visitor, typename... All>
    static void forEachTable(const Visitor& visit, All&... all) {
        visit("Summ", all.summaries...);
        visit("Bloc", all.blockSizes...);
        visit("Text", all.letters...);
        visit("Chan", all.channels...);
        visit("Prty", all.properties...);
        visit("Sock", all.sockets...);
        visit("Targ", all.targets...);
        visit("Grab", all.grabs...);
        visit("Show", all.shownLimbs...);
        visit("Scen", all.sceneryPieces...);
        visit("Take", all.takes...);
        visit("Trac", all.tracks...);
        visit("Keys", all.keys...);
        visit("PosT", all.poseTracks...);
        visit("PosL", all.poseLinks...);
        visit("Path", all.paths...);
        visit("Samp", all.samples...);
        visit("Mark", all.markers...);
        visit("Stri", all.strikes...);
        visit("Tran", all.transitions...);
        visit("TraA", all.transitionAnchors...);
        visit("TraP", all.transitionPoints...);
        visit("Stat", all.savedStates...);
        visit("Piec", all.pieces...);
        visit("Vari", all.variantValues...);
        visit("Card", all.cards...);
        visit("Offs", all.offsets...);
        visit("UVs ", all.uvs...);
        visit("Colo", all.colors...);
        visit("Tria", all.triangles...);
        visit("Infl", all.influences...);
    }
    const Summary& summary() const { return summaries.front(); }
    const char* text(Text start) const { return &letters[start]; }
};

using Tables = GameTables<TableSpan>;

// These are held within structs that files store, so a change to one is a new version of the file.
static_assert(sizeof(Node) == 12 && sizeof(BodyCapsule) == 20 && sizeof(CopyVariation) == 32 &&
              sizeof(Footfall) == 16 && sizeof(SteeredPlace) == 24 && sizeof(SkinParent) == 28 &&
              sizeof(EyeParameters) == 56);

} // namespace tendril::runtime::game
