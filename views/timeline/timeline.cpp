#include "views/timeline/timeline.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/timeline/key_curve.h"
#include "views/timeline/key_rows.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace tendril {

Timeline::Timeline(Session& session, TransportActions& transport, TakeActions& takeActions)
    : session_(session), state_(session), takeList_(new ObjectTree(session)), canvases_(new QStackedWidget),
      time_(plainLabel()), seam_(plainLabel({}, true)), warnings_(plainLabel()) {
    takeList_->setObjectName("takeList");
    takeList_->setAccessibleName(tr("Takes"));
    takeList_->setRootIsDecorated(false);
    takeList_->setSelectionMode(QAbstractItemView::SingleSelection);
    takeList_->setContextMenuPolicy(Qt::ActionsContextMenu);
    takeList_->addAction(makeAction(this, {"renameTake", tr("Rename")}, [this] { takeList_->renameSelected(); }));
    takeList_->addActions(takeActions.managing);
    canvases_->addWidget(new KeyRows(state_));
    canvases_->addWidget(new KeyCurve(state_));
    addKeyMenu();

    auto* splitter = new QSplitter;
    splitter->addWidget(takeList_);
    splitter->addWidget(canvases_);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({190, 700});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeTransportBar(transport, takeActions));
    layout->addWidget(warnings_);
    layout->addWidget(splitter, 1);
    warnings_->setProperty("tone", "warning");
    warnings_->setContentsMargins(8, 0, 8, 4);
    warnings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(takeList_, &QTreeWidget::itemPressed, this, [this] { session_.playback.showTake(); });
    connect(&session.document, &Document::selectionChanged, this, [this] {
        for (const Id id : session_.document.selection())
            session_.document.setCurrentTake(id);
    });
    const auto refresh = [this] {
        listTakes();
        showSeam();
    };
    connect(&session.document, &Document::projectChanged, this, refresh);
    connect(&session.document, &Document::currentTakeChanged, this, refresh);
    connect(&session.playback, &Playback::stateChanged, this, refresh);
    connect(&session.playback, &Playback::simulated, this, &Timeline::showSeam);
    connect(&state_, &TimelineState::changed, this, &Timeline::showTime);
    refresh();
    showTime();
}

QToolBar* Timeline::makeTransportBar(TransportActions& transport, TakeActions& takeActions) {
    QToolBar* bar = makeToolBar({transport.record});
    showNamedAction(bar, transport.record);
    QToolButton* options = makeMenuButton(tr("Recording options"), "down", transport.recordOptions);
    options->setToolButtonStyle(Qt::ToolButtonIconOnly);
    options->setToolTip(tr("Layers, punch-in, slow recording and the countdown"));
    bar->addWidget(options);
    bar->addWidget(makeMenuButton(tr("Take"), "add", takeActions.making));
    fill(bar, QList<QAction*>{nullptr} + transport.playing);
    time_->setObjectName("time");
    time_->setAlignment(Qt::AlignCenter);
    time_->setMinimumWidth(fontMetrics().horizontalAdvance("00.00 s / 00.00 s") + 8);
    bar->addWidget(time_);

    QAction* frames = makeToggle(this, {"showFrames", tr("Frames"), tr("Count in frames instead of seconds")}, false,
                                 [this](bool on) {
                                     state_.showsFrames = on;
                                     Q_EMIT state_.changed();
                                 });
    QAction* fit =
        makeAction(this, {"fitTimeline", tr("Fit the Take"), tr("Show all of the take; the wheel zooms"), "frame"},
                   [this] { state_.fitTake(); });
    QAction* curves = makeToggle(
        this, {"showCurve", tr("Curve Editor"), tr("Show the last row that was clicked as a curve"), "curves"}, false,
        [this](bool on) { canvases_->setCurrentIndex(on ? 1 : 0); });
    viewing = {frames, fit, curves};
    fill(bar, {frames, fit, nullptr, transport.autoKey, takeActions.addMarker, curves, nullptr, takeActions.loop});
    showNamedAction(bar, takeActions.loop);
    seam_->setObjectName("seam");
    seam_->setIndent(6);
    seam_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy policy = seam_->sizePolicy();
    policy.setHorizontalStretch(1);
    seam_->setSizePolicy(policy);
    bar->addWidget(seam_);
    return bar;
}

void Timeline::addKeyMenu() {
    const auto ease = [this](const char* name, const QString& text, Ease kind) {
        return makeAction(this, {name, text}, [this, kind] { state_.setEaseOfSelected(kind); });
    };
    canvases_->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto go = [this](const ActionSpec& spec, int way) {
        return makeAction(this, spec, [this, way] {
            state_.goToKey(way);
            canvases_->currentWidget()->setFocus();
        });
    };
    const auto nudge = [this](const ActionSpec& spec, int frames) {
        return makeAction(this, spec, [this, frames] { state_.nudgeSelected(frames); });
    };
    keying = {
        go({"previousKey",
            tr("Previous Key"),
            tr("Go to a key or marker, and select it"),
            nullptr,
            {Qt::Key_BracketLeft}},
           -1),
        go({"nextKey", tr("Next Key"), tr("Go to a key or marker, and select it"), nullptr, {Qt::Key_BracketRight}}, 1),
        nudge({"keysEarlier", tr("Move Keys a Frame Earlier"), {}, nullptr, {Qt::ALT | Qt::Key_Left}}, -1),
        nudge({"keysLater", tr("Move Keys a Frame Later"), {}, nullptr, {Qt::ALT | Qt::Key_Right}}, 1),
        nullptr,
        ease("easeHold", tr("Hold"), Ease::Hold),
        ease("easeLinear", tr("Linear"), Ease::Linear),
        ease("easeBezier", tr("Bezier"), Ease::Bezier),
        nullptr,
        makeAction(this, {"copyKeys", tr("Copy Keys")}, [this] { state_.copySelected(); }),
        makeAction(this, {"pasteKeys", tr("Paste at the Playhead")}, [this] { state_.paste(); }),
        makeAction(this, {"deleteKeys", tr("Delete Keys")}, [this] { state_.removeSelected(); })};
    fill(canvases_, keying);
}

bool Timeline::ownsEditKeys() const {
    return canvases_->currentWidget()->hasFocus();
}

void Timeline::listTakes() {
    std::vector<ObjectTree::Entry> entries;
    for (const Take& take : session_.project().takes) {
        const char* icon = take.starred ? "star" : (take.loop ? "loop" : "take");
        if (take.id == session_.playback.ghost())
            icon = "ghost";
        const char* badge = take.lockedRig ? "lock" : "";
        entries.push_back({take.id, Id::None, toQt(take.name), icon, tr("%1 s").arg(take.duration(), 0, 'f', 1), badge,
                           false, &take == session_.document.currentTake()});
    }
    takeList_->showEntries(entries);
    takeList_->setEnabled(!session_.playback.isRecording());
}

void Timeline::showTime() {
    const Take* take = session_.document.currentTake();
    const QString now = state_.timeText(session_.playback.time());
    time_->setText(take && !session_.playback.isRecording() ? now + " / " + state_.timeText(take->duration()) : now);
}

void Timeline::showSeam() {
    Player& player = session_.playback.player();
    const LoopReport* report = session_.playback.isSimulated() ? player.loopReport() : nullptr;
    QStringList warnings;
    seam_->clear();
    if (report) {
        const auto pixels = [](double seam) { return QString::number(seam, 'f', 2); };
        const QString seam = report->spread ? tr("%1 → %2").arg(pixels(report->seamBefore), pixels(report->seamAfter))
                                            : pixels(report->seamAfter);
        seam_->setText(
            tr("seam %1 px · %2 frames").arg(seam).arg(std::lround(player.span().length() * player.rig().frameRate)));
        seam_->setToolTip(
            report->spread
                ? tr("It had not quite settled after %1 cycles, so the rest of the gap was spread over the loop.")
                      .arg(report->cycles)
                : tr("It repeated by itself after %1 cycles.").arg(report->cycles));
    }
    if (session_.playback.isSimulated())
        std::ranges::transform(player.warnings(), std::back_inserter(warnings), toQt);
    warnings_->setVisible(!warnings.isEmpty());
    warnings_->setText((warnings.size() > 1 ? tr("%1 warnings. ").arg(warnings.size()) : QString()) +
                       warnings.join(". "));
    warnings_->setToolTip(plainTip(warnings.join('\n')));
}

} // namespace tendril
