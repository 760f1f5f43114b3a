#pragma once

#include "project/project.h"
#include "rig/tables.h"

namespace tendril::test {

/// Calls `visit` with the title and the table of every kind of object.
template <typename Visitor>
void forEachTable(const Visitor& visit) {
    visit("Project", tableOf(Rig()));
    visit("Creature", tableOf(Creature()));
    visit("Chain", tableOf(defaultPart(PartKind::Chain)));
    visit("Attachment", tableOf(defaultPart(PartKind::Attachment)));
    visit("Socket", tableOf(defaultPart(PartKind::Socket)));
    visit("Leg", tableOf(defaultPart(PartKind::Leg)));
    visit("Reach control", tableOf(Control{.kind = ControlKind::Reach}));
    visit("Two-bone control", tableOf(Control{.kind = ControlKind::TwoBone}));
    visit("Aim control", tableOf(Control{.kind = ControlKind::Aim}));
    visit("Follow control", tableOf(Control{.kind = ControlKind::Follow}));
    visit("Grab control", tableOf(Control{.kind = ControlKind::Grab}));
    visit("Pin control", tableOf(Control{.kind = ControlKind::Pin}));
    visit("Prop", tableOf(Prop()));
    visit("Take", tableOf(Take()));
    visit("Export", tableOf(ExportSettings()));
}

} // namespace tendril::test
