#pragma once

#include "project/project.h"

#include <QFutureWatcher>
#include <QListWidget>
#include <QThreadPool>
#include <QTimer>

namespace tendril {

/// A list whose rows each loop a take of one creature. The frames are drawn on another thread.
class PreviewTiles : public QListWidget {
    Q_OBJECT

public:
    /// Gives a row its take. Returns false once the job has been cancelled.
    using Show = std::function<bool(int row, const Project& project, Id take, Id creature)>;

    /// `side` is the width and height of a tile's picture, in pixels.
    explicit PreviewTiles(int side);
    ~PreviewTiles() override;

    QListWidgetItem* addTile(const QString& label);
    void removeTiles();
    /// Runs `make` on another thread, and cancels any earlier job. A row keeps its old frames until it has new ones.
    void play(const std::function<void(const Show&)>& make);

private:
    using Tile = std::pair<int, std::vector<QImage>>;

    void animate();

    std::map<int, std::vector<QImage>> frames_;
    QThreadPool pool_;
    QFutureWatcher<Tile> drawing_;
    QTimer clock_;
    std::size_t frame_ = 0;
};

} // namespace tendril
