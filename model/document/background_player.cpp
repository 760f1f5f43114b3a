#include "document/background_player.h"

#include <QElapsedTimer>

namespace tendril {

BackgroundPlayer::BackgroundPlayer() {
    thread_.setMaxThreadCount(1);
}

BackgroundPlayer::~BackgroundPlayer() {
    wanted_ = -1;
    thread_.waitForDone();
}

void BackgroundPlayer::load(const Project& project, const Take& take) {
    ++loads_;
    wanted_ = -1;
    player_.load(project.rig, take, project.takes);
}

bool BackgroundPlayer::canShow(double takeTime) {
    if (player_.isInstantAt(takeTime))
        return true;
    if (wanted_.exchange(loads_) != loads_)
        startTwin();
    return false;
}

void BackgroundPlayer::startTwin() {
    constexpr int reportMilliseconds = 40;
    thread_.start([this, load = loads_, rig = player_.rig(), take = player_.take(), done = player_.simulated()] {
        if (wanted_ != load)
            return;
        Player twin;
        twin.load(rig, take);
        twin.adopt(done);
        QElapsedTimer sinceReport;
        const auto report = [&] {
            QMetaObject::invokeMethod(this, [this, load, work = twin.simulated()] {
                if (load != loads_)
                    return;
                player_.adopt(work);
                Q_EMIT progressed();
            });
            sinceReport.start();
        };
        sinceReport.start();
        twin.simulateAll([&] {
            if (sinceReport.hasExpired(reportMilliseconds))
                report();
            return wanted_ == load;
        });
        report();
    });
}

} // namespace tendril
