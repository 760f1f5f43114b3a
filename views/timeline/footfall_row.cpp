#include "views/timeline/footfall_row.h"

#include "playback/footfalls.h"

#include <QDeadlineTimer>

namespace tendril {

FootfallRow::FootfallRow(Session& session) : session_(session) {
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &FootfallRow::findMore);
    connect(&session.document, &Document::projectChanged, this, &FootfallRow::restart);
    connect(&session.document, &Document::currentTakeChanged, this, &FootfallRow::restart);
    connect(&session.playback, &Playback::stateChanged, &timer_, qOverload<>(&QTimer::start));
    connect(&session.playback, &Playback::simulated, &timer_, qOverload<>(&QTimer::start));
    restart();
}

bool FootfallRow::isWanted() const {
    const Take* take = session_.document.currentTake();
    return take && std::ranges::any_of(take->rigOr(session_.project().rig).creatures, &Creature::hasLegs);
}

void FootfallRow::restart() {
    found_.clear();
    stepsDone_ = 0;
    timer_.start();
}

void FootfallRow::findMore() {
    if (!isWanted() || !session_.playback.isSimulated()) {
        timer_.stop();
        return;
    }
    Player& player = session_.playback.player();
    const TimeRange span = player.span();
    const int steps = static_cast<int>(std::lround(span.length() * player.rig().stepRate));
    const auto timeOf = [&](int step) { return span.from + span.length() * step / std::max(steps, 1); };
    Frame last = player.frameAt(timeOf(stepsDone_));
    for (const QDeadlineTimer slice(5); stepsDone_ < steps && !slice.hasExpired();) {
        Frame now = player.frameAt(timeOf(++stepsDone_));
        std::ranges::move(footfallsBetween(last, now, timeOf(stepsDone_)), std::back_inserter(found_));
        last = std::move(now);
    }
    if (stepsDone_ == steps)
        timer_.stop();
    Q_EMIT changed();
}

} // namespace tendril
