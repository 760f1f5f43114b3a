#include "views/dialogs/move_gallery.h"

#include "base/words.h"
#include "io/project/project_file.h"
#include "io/project/take_library.h"
#include "moves/moves.h"
#include "moves/retargeting.h"
#include "views/common/move_labels.h"
#include "views/common/preview_tiles.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace tendril {
namespace {

constexpr int tileSide = 160; // pixels

/// Casts the move afresh, since repainting the creature's picture may have changed its limbs meanwhile.
Result<Retargeted> addMoveNamed(const std::string& name, Project& project, Id creature) {
    return castsFor(project, creature).and_then([&](const std::vector<Cast>& casts) -> Result<Retargeted> {
        const auto cast = std::ranges::find(casts, name, &Cast::name);
        if (cast == casts.end())
            return failure(say("it can no longer make the move %1", inQuotes(name)));
        return Retargeted{addMove(project, creature, *cast)};
    });
}

Result<Retargeted> addFromLibrary(const QString& path, Project& project, Id creature) {
    return loadProject(path).and_then([&](const Project& source) -> Result<Retargeted> {
        if (!source.currentTake())
            return fileFailure(path, say("it has no takes"));
        return addRetargeted(project, creature, source, source.currentTake()->id);
    });
}

} // namespace

void MoveGallery::offer(Session& session, QWidget* parent) {
    const Creature* creature = session.document.creature();
    if (!creature) {
        Q_EMIT session.document.refused(tr("There is no creature. Add one with Add > Creature."));
    } else if (auto casts = castsFor(session.project(), creature->id)) {
        (new MoveGallery(session, creature->id, *casts, parent))->open();
    } else {
        showError(parent, tr("Cannot Read the Moves"), toQt(casts.error()));
    }
}

MoveGallery::MoveGallery(Session& session, Id creature, const std::vector<Cast>& casts, QWidget* parent)
    : QDialog(parent), session_(session), creature_(creature), tiles_(new PreviewTiles(tileSide)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add Moves"));
    tiles_->setObjectName("moveTiles");
    tiles_->setAccessibleName(windowTitle());
    tiles_->setSelectionMode(QAbstractItemView::MultiSelection);
    for (const bool isBest : {true, false})
        for (const Cast& cast : casts)
            if (cast.isBest == isBest)
                addTile(cast.recipe.name == cast.move
                            ? MoveLabels::of(cast.move)
                            : tr("%1: %2").arg(MoveLabels::of(cast.move), MoveLabels::of(cast.recipe.name)),
                        std::bind_front(addMoveNamed, cast.name()))
                    ->setSelected(isBest);
    for (const QFileInfo& file : libraryTakes())
        addTile(file.completeBaseName(), std::bind_front(addFromLibrary, file.filePath()));
    playTiles();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* other = buttons->addButton(tr("From Another Project…"), QDialogButtonBox::ResetRole);
    other->setObjectName("movesFromProject");
    other->setAutoDefault(false);
    other->setToolTip(tr("Fit its takes to this creature"));
    QPushButton* add = buttons->addButton(tr("Add These"), QDialogButtonBox::AcceptRole);
    add->setObjectName("addChosenMoves");
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(tiles_);
    rows->addWidget(
        plainLabel(tr("A whole set is chosen. Click a move to add it to the set, or to leave it out."), true));
    rows->addWidget(buttons);
    add->setDefault(true); // only now that it is in the dialog
    resize(tiles_->gridSize().width() * 5 + 48, tiles_->gridSize().height() * 3 + 96);
    connect(tiles_, &QListWidget::itemSelectionChanged, add,
            [this, add] { add->setEnabled(!tiles_->selectedItems().isEmpty()); });
    connect(other, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Moves from Another Project"),
                                       QFileInfo(session_.document.path()).path(), tr("Tendril projects (*.tendril)"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, &MoveGallery::showTakesOf);
        dialog->open();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        addChosen(); // before closing, since a closed dialog may be deleted while the progress dialog is open
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QListWidgetItem* MoveGallery::addTile(const QString& label, Adder adder) {
    adders_.push_back(std::move(adder));
    return tiles_->addTile(label);
}

void MoveGallery::playTiles() {
    tiles_->play(
        [project = session_.project(), creature = creature_, adders = adders_](const PreviewTiles::Show& show) {
            for (int row = 0; row < countOf(adders); ++row) {
                Project shown = project;
                if (const auto made = adders[row](shown, creature); made && !show(row, shown, made->take, creature))
                    return;
            }
        });
}

void MoveGallery::showTakesOf(const QString& path) {
    const Result<Project> source = loadProject(path);
    if (!source || source->takes.empty())
        return showError(this, tr("Cannot Read the Moves"),
                         source ? tr("That project has no takes.") : toQt(source.error()));
    tiles_->removeTiles();
    adders_.clear();
    for (const Take& take : source->takes)
        addTile(toQt(take.name), [from = *source, id = take.id](Project& project, Id creature) {
            return addRetargeted(project, creature, from, id);
        })->setSelected(!take.loop);
    playTiles();
}

void MoveGallery::addChosen() {
    std::vector<Adder> chosen;
    for (int row = 0; row < tiles_->count(); ++row)
        if (tiles_->item(row)->isSelected())
            chosen.push_back(adders_[row]);
    tiles_->removeTiles(); // or drawing them would slow the work
    Id first = Id::None;
    std::vector<std::string> unmatched;
    const auto addEach = [&](Project& project, const ProgressMeter& meter) -> Result<> {
        for (double done = 0; const Adder& adder : chosen) {
            if (!meter.reach(done++ / countOf(chosen)))
                return failure(ProgressMeter::stopped());
            const Result<Retargeted> made = adder(project, creature_);
            if (!made)
                return failure(made.error());
            project.defaultTake = first = first == Id::None ? made->take : first;
            std::ranges::copy_if(made->unmatched, std::back_inserter(unmatched),
                                 [&](const std::string& name) { return !contains(unmatched, name); });
        }
        return {};
    };
    const bool isAdded =
        creatureOf(session_.project().rig, creature_) && session_.document.editWithProgress(tr("Add Moves"), addEach);
    if (!isAdded)
        return;
    session_.document.select({first});
    session_.playback.showTake();
    session_.playback.setPlaying(true);
    if (!unmatched.empty())
        Q_EMIT session_.document.warned(
            tr("These found no match, so their keys were left out: %1").arg(toQt(joined(unmatched, ", "))));
}

} // namespace tendril
