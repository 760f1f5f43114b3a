#pragma once

#include "document/session.h"
#include "moves/casting.h"
#include "moves/retargeting.h"

#include <QDialog>

class QListWidgetItem;

namespace tendril {

class PreviewTiles;

/// Plays every move that a creature can make, and the takes of the library or of another project, on that creature.
/// The chosen tiles are added as takes.
class MoveGallery : public QDialog {
    Q_OBJECT

public:
    /// Opens the gallery for the current creature, or tells the user why it cannot.
    static void offer(Session& session, QWidget* parent);

private:
    /// Adds one take for a creature.
    using Adder = std::function<Result<Retargeted>(Project&, Id creature)>;

    MoveGallery(Session& session, Id creature, const std::vector<Cast>& casts, QWidget* parent);

    QListWidgetItem* addTile(const QString& label, Adder adder);
    void playTiles();
    /// Replaces the tiles with the takes of the project at `path`.
    void showTakesOf(const QString& path);
    void addChosen();

    Session& session_;
    Id creature_;
    std::vector<Adder> adders_; ///< for each tile
    PreviewTiles* tiles_;
};

} // namespace tendril
