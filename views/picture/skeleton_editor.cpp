#include "views/picture/skeleton_editor.h"

#include "document/job_pool.h"
#include "document/property_text.h"
#include "rig/tables.h"
#include "rigging/recutting/recutting.h"
#include "rigging/recutting/skeleton_edits.h"
#include "views/common/widgets.h"

#include <QFileDialog>
#include <QtConcurrentRun>

namespace tendril {
namespace {

/// Whether cutting takes about a tenth of a second or less, so that the window may wait for it.
bool isQuickToCut(const Tracing& tracing) {
    constexpr int mostPixels = 1 << 19;
    return !tracing.picture ||
           (tracing.layers.empty() && tracing.picture.file->width * tracing.picture.file->height <= mostPixels);
}

} // namespace

QString roleLabel(Role role) {
    return role == Role::Spine ? SkeletonEditor::tr("Body")
                               : capitalised(propertyText(*tableOf(Part()).find("role"), roleName(role)));
}

SkeletonEditor::SkeletonEditor(Session& session) : session_(session) {
    connect(&session.document, &Document::projectChanged, this, &SkeletonEditor::follow);
    connect(&session.document, &Document::selectionChanged, this, &SkeletonEditor::follow);
    connect(&cutting_, &QFutureWatcherBase::resultReadyAt, this, [this] { show(cutting_.result()); });
}

void SkeletonEditor::setActive(bool active) {
    isActive_ = active;
    follow();
}

void SkeletonEditor::follow() {
    const Creature* creature = isActive_ ? session_.document.creature() : nullptr;
    const Id id = creature ? creature->id : Id::None;
    Tracing tracing = creature ? creature->tracing : Tracing();
    tracing.guesses.clear(); // guesses change as the creature is tuned, and nothing here shows them
    if (id == creature_ && tracing == tracing_)
        return;
    selected_ = std::exchange(creature_, id) == id ? selected_ : 0;
    tracing_ = std::move(tracing);
    const auto cut = [tracing = tracing_] { return anatomyOf(tracing).value_or(nullptr); };
    const std::shared_ptr<const Anatomy> anatomy = isQuickToCut(tracing_) ? cut() : cachedAnatomyOf(tracing_);
    cutting_.setFuture(anatomy || !tracing_.picture ? QFuture<std::shared_ptr<const Anatomy>>()
                                                    : QtConcurrent::run(jobPool(), cut));
    show(anatomy);
}

void SkeletonEditor::show(std::shared_ptr<const Anatomy> anatomy) {
    anatomy_ = std::move(anatomy);
    skeleton_ = anatomy_ ? skeletonOf(*anatomy_) : std::vector<TracedLimb>();
    Q_EMIT changed();
}

const TracedLimb* SkeletonEditor::selected() const {
    const auto found = std::ranges::find(skeleton_, selected_, &TracedLimb::key);
    return found == skeleton_.end() ? nullptr : &*found;
}

void SkeletonEditor::select(int key) {
    if (std::exchange(selected_, key) != key)
        Q_EMIT changed();
}

void SkeletonEditor::drawLimb(const std::vector<Vec2>& stroke) {
    const TracedLimb limb = limbAlong(*anatomy_, stroke);
    if (session_.editCut(tr("Draw a Limb"), [&](Project& project, const ProgressMeter& meter) {
            return putLimb(project, creature_, limb, meter);
        }))
        select(limb.key);
}

void SkeletonEditor::changeSelected(const QString& label, const std::function<void(TracedLimb&)>& change) {
    if (!selected())
        return;
    TracedLimb limb = *selected();
    change(limb);
    if (limb != *selected())
        session_.editCut(label, [&](Project& project, const ProgressMeter& meter) {
            return putLimb(project, creature_, limb, meter);
        });
    Q_EMIT changed(); // so that the widgets drop a change that was refused
}

void SkeletonEditor::removeSelected() {
    const auto remove = [this, key = selected_](Project& project, const ProgressMeter& meter) {
        return removeLimb(project, creature_, key, meter);
    };
    if (selected() && session_.editCut(tr("Remove Limb"), remove))
        select(0);
}

void SkeletonEditor::addArea(TracedArea area) {
    if (area.use == TracedArea::Use::Give && !selected()) {
        Q_EMIT session_.document.refused(tr("First click the limb or the body that is to have the pixels."));
        return;
    }
    area.limb = area.use == TracedArea::Use::Give ? selected_ : 0;
    const std::array labels{tr("Give Pixels"), tr("Make Pixels Rigid"), tr("Erase Pixels"),
                            tr("Keep Only These Pixels")};
    session_.editCut(labels[static_cast<int>(area.use)], [&](Project& project, const ProgressMeter& meter) {
        return tendril::addArea(project, creature_, area, meter);
    });
}

void SkeletonEditor::choose(const QString& label, const std::function<void(Tracing&)>& change) {
    if (!anatomy_)
        return;
    Tracing tracing = creatureOf(session_.project().rig, creature_)->tracing;
    change(tracing);
    session_.editCut(label, [&](Project& project, const ProgressMeter& meter) {
        return retrace(project, creature_, tracing, {}, meter);
    });
}

void SkeletonEditor::chooseKind(BodyPlan plan) {
    choose(tr("Change the Kind"), [plan](Tracing& tracing) {
        tracing.plan = plan;
        tracing.hasRoles = true;
    });
    const std::vector<Take>& takes = session_.project().takes;
    const auto move = std::ranges::find_if(takes, [this](const Take& take) {
        return take.name.starts_with("move") && contains(take.tracks, creature_, &PathTrack::id);
    });
    if (move != takes.end() && session_.playback.isPlaying()) {
        session_.document.setCurrentTake(move->id);
        session_.playback.setPlaying(true);
    }
}

void SkeletonEditor::guessAgain() {
    if (anatomy_)
        session_.editCut(tr("Guess Again"), [this](Project& project, const ProgressMeter& meter) {
            return tendril::guessAgain(project, creature_, meter);
        });
}

void SkeletonEditor::replacePicture(QWidget* parent) {
    const Creature* creature = session_.document.creature();
    if (!creature || !creature->tracing.picture) {
        Q_EMIT session_.document.refused(tr("Select a creature that was made from a picture."));
        return;
    }
    const Id id = creature->id;
    const QStringList paths = QFileDialog::getOpenFileNames(parent, tr("Replace the Picture"),
                                                            QFileInfo(toQt(creature->tracing.picture.source)).path(),
                                                            tr("Images (%1);;All files (*)").arg(picturePatterns));
    if (paths.isEmpty())
        return;
    if (const auto done = session_.replacePicture(id, paths); !done)
        showError(parent, tr("Cannot Replace the Picture"), toQt(done.error()));
}

} // namespace tendril
