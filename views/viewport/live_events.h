#pragma once

#include "views/viewport/stage.h"

class QPainter;

namespace tendril {

/// While a take is tried on the live creature, shows what a game would be told, where it happened: a label for a marker
/// or a take's end, and a ring for a footfall or a contact.
void paintLiveEvents(QPainter& painter, const Stage& stage);

} // namespace tendril
