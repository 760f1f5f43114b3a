#include "views/timeline/simulation_labels.h"

#include "views/common/widgets.h"
#include "views/timeline/timeline.h"

namespace tendril {
namespace {

void keepShowing(Session& session, QLabel* label, void (*show)(QLabel&, Playback&)) {
    const auto refresh = [&session, label, show] { show(*label, session.playback); };
    QObject::connect(&session.document, &Document::projectChanged, label, refresh);
    QObject::connect(&session.document, &Document::currentTakeChanged, label, refresh);
    QObject::connect(&session.playback, &Playback::stateChanged, label, refresh);
    QObject::connect(&session.playback, &Playback::simulated, label, refresh);
    refresh();
}

void showSeam(QLabel& label, Playback& playback) {
    Player& player = playback.player();
    const LoopReport* report = playback.isSimulated() ? player.loopReport() : nullptr;
    if (!report) {
        label.clear();
        label.setToolTip({});
        return;
    }
    const auto pixels = [](double seam) { return QString::number(seam, 'f', 2); };
    const QString seam = report->spread
                             ? Timeline::tr("%1 → %2").arg(pixels(report->seamBefore), pixels(report->seamAfter))
                             : pixels(report->seamAfter);
    const int frames = qRound(player.span().length() * player.rig().frameRate);
    label.setText(Timeline::tr("seam %1 px · %n frames", nullptr, frames).arg(seam));
    label.setToolTip(
        report->spread
            ? Timeline::tr("It had not quite settled after %n cycles, so the rest of the gap was spread over the loop.",
                           nullptr, report->cycles)
            : Timeline::tr("It repeated by itself after %n cycles.", nullptr, report->cycles));
}

void showWarnings(QLabel& label, Playback& playback) {
    QStringList warnings;
    if (playback.isSimulated())
        std::ranges::transform(playback.player().warnings(), std::back_inserter(warnings), toQt);
    label.setVisible(!warnings.isEmpty());
    const QString all = warnings.join(QStringLiteral("  ·  "));
    label.setText(warnings.size() > 1 ? Timeline::tr("%n warnings: %1", nullptr, countOf(warnings)).arg(all) : all);
    label.setToolTip(plainTip(warnings.join('\n')));
}

} // namespace

QLabel* makeSeamLabel(Session& session) {
    QLabel* label = plainLabel({}, true);
    label->setObjectName("seam");
    label->setIndent(6);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHorizontalStretch(1);
    label->setSizePolicy(policy);
    keepShowing(session, label, showSeam);
    return label;
}

QLabel* makeWarningsLabel(Session& session) {
    QLabel* label = plainLabel();
    label->setProperty("tone", "warning");
    label->setContentsMargins(8, 0, 8, 4);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepShowing(session, label, showWarnings);
    return label;
}

} // namespace tendril
