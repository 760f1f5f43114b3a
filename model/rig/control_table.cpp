#include "base/limits.h"
#include "rig/piece_table.h"
#include "rig/tables.h"

namespace tendril {
namespace {

using ControlTable = PropertyTable<Control>;

struct ControlWords {
    const char* subject;
    const char* subjectTip;
    const char* target;
    const char* targetTip;
};

ControlTable startTable(const ControlWords& words) {
    ControlTable table;
    piece_table::addIdentity(table);
    table.group("Control", Effect::Resimulate);
    table.add(&Control::subject, "subject", words.subject, words.subjectTip).causes(Effect::Rebuild);
    table.add(&Control::copy, "copy", "Copy", "Which of the part's copies it moves; 0 for all of them.")
        .range(0, limits::limbsPerProject)
        .slider(0, 16)
        .zeroIs("all")
        .causes(Effect::Rebuild);
    table.add(&Control::target, "target", words.target, words.targetTip).causes(Effect::Rebuild);
    table.add(&Control::weight, "weight", "Weight", "How much it takes over. Key it to blend in and out.").range(0, 1);
    return table;
}

ControlTable makeReachTable() {
    return startTable(
        {"Chain", "The chain whose tip goes to the target.", "Target", "A target, or any other prop, head or part."});
}

ControlTable makePinTable() {
    return startTable({"Chain", "The spring chain that hangs between its root and the target. Any other only reaches.",
                       "Target", "What its far end is tied to."});
}

ControlTable makeTwoBoneTable() {
    ControlTable table =
        startTable({"Chain", "The chain that is held as two straight bones.", "Target", "Where its tip goes."});
    table.add(&Control::knee, "knee", "Knee", "Where along the chain it bends: the nearest point is taken.")
        .range(0, 1)
        .unkeyable();
    table.add(&Control::kneeSide, "kneeSide", "Knee side", "The side that the knee points to, seen from the root.")
        .oneOf({"left", "right"});
    return table;
}

ControlTable makeAimTable() {
    ControlTable table = startTable({"Turns", "The head or attachment that looks.", "Target", "What it looks at."});
    table.add(&Control::aims, "aims", "Looks with", "Turns all of it, or moves only its pupils.")
        .oneOf({"whole", "eyes"})
        .causes(Effect::Rebuild);
    table.add(&Control::limit, "limit", "Limit", "The farthest that it turns to each side.").range(0, 180, "°");
    return table;
}

ControlTable makeFollowTable() {
    ControlTable table = startTable({"Moves", "The head, part or prop that follows.", "Source", "What it follows."});
    table.add(&Control::follows, "follows", "Follows", "What it takes from its sources.")
        .oneOf({"both", "position", "rotation"});
    table.group("More sources", Effect::Resimulate);
    table
        .add(&Control::targetWeight, "targetWeight", "Source share",
             "The first source's share. Key the shares to switch parents.")
        .range(0, 1);
    table.add(&Control::target2, "target2", "Source 2", "A second thing to follow.").causes(Effect::Rebuild);
    table.add(&Control::target2Weight, "target2Weight", "Share 2", "The second source's share.")
        .range(0, 1)
        .when([](const Control& control) { return control.target2 != Id::None; });
    table.add(&Control::target3, "target3", "Source 3", "A third thing to follow.")
        .causes(Effect::Rebuild)
        .when([](const Control& control) { return control.target2 != Id::None || control.target3 != Id::None; });
    table.add(&Control::target3Weight, "target3Weight", "Share 3", "The third source's share.")
        .range(0, 1)
        .when([](const Control& control) { return control.target3 != Id::None; });
    table.group("Offset", Effect::Resimulate);
    table.add(&Control::offsetX, "offsetX", "Forward", "How far in front of its source it sits.")
        .range(-1000, 1000, "u")
        .slider(-3, 3);
    table.add(&Control::offsetY, "offsetY", "Sideways", "How far to its source's left it sits.")
        .range(-1000, 1000, "u")
        .slider(-3, 3);
    table.add(&Control::offsetAngle, "offsetAngle", "Angle", "Added to its source's direction.")
        .range(-3600, 3600, "°")
        .slider(-180, 180);
    const auto isSprung = [](const Control& control) { return control.frequency > 0; };
    table.group("Feel", Effect::Resimulate);
    table.add(&Control::frequency, "frequency", "Frequency", "How quickly it catches up; 0 follows rigidly.")
        .range(0, 30, "Hz")
        .slider(0, 6)
        .zeroIs("rigid");
    table.add(&Control::damping, "damping", "Damping", "Below 1 it overshoots and swings; above, it creeps in.")
        .range(0, 5)
        .slider(0, 1.5)
        .when(isSprung);
    table
        .add(&Control::anticipation, "anticipation", "Anticipation",
             "Above 0 it winds up the other way first; below, it darts ahead.")
        .range(-5, 5)
        .slider(-2, 2)
        .when(isSprung);
    return table;
}

ControlTable makeGrabTable() {
    ControlTable table =
        startTable({"Chain", "The chain whose tip takes the prop.", "Prop", "What it takes, carries and throws."});
    table.add(&Control::reachTime, "reachTime", "Reach time", "How long before the grab marker it starts to reach.")
        .range(0.05, 10, "s")
        .slider(0.1, 1.5)
        .unkeyable();
    table.add(&Control::wrap, "wrap", "Wrap", "How far round the prop the tip curls.")
        .range(0, 720, "°")
        .slider(0, 400)
        .unkeyable();
    table.advancedGroup("Markers", Effect::Resimulate);
    table.add(&Control::grabMarker, "grabMarker", "Grabs at", "It has the prop at each marker with this name.");
    table.add(&Control::releaseMarker, "releaseMarker", "Lets go at", "It lets go at each marker with this name.");
    return table;
}

} // namespace

const PropertyTable<Control>& tableOf(const Control& control) {
    static const std::array tables{makeReachTable(),  makeTwoBoneTable(), makeAimTable(),
                                   makeFollowTable(), makeGrabTable(),    makePinTable()};
    return tables[static_cast<int>(control.kind)];
}

} // namespace tendril
