#include "views/common/preview_tiles.h"

#include "image/memory.h"
#include "playback/player.h"
#include "render/bounds.h"
#include "render/renderer.h"

#include <QtConcurrentRun>

namespace tendril {
namespace {

constexpr int frameRate = 20;
constexpr double longestTake = 6; // seconds

std::vector<QImage> framesOf(const Project& project, const Take& take, Id creature, int side) {
    Player player;
    player.load(project.rig, take, project.takes);
    std::vector<Frame> frames;
    Box all;
    for (int index = 0; index < std::min(player.span().length(), longestTake) * frameRate; ++index) {
        const Frame whole = player.frameAt(player.span().from + 1.0 * index / frameRate);
        if (const PosedCreature* posed = whole.creature(creature))
            all.include(boundsOf(frames.emplace_back(Frame{.creatures = {*posed}, .meshes = whole.meshes})));
    }
    Renderer renderer(1);
    std::vector<QImage> pictures;
    pictures.reserve(frames.size());
    for (const Frame& frame : frames)
        pictures.push_back(renderer.picture(shapesOf(frame), Camera::fitting(all, {side, side}, 0)));
    return pictures;
}

} // namespace

PreviewTiles::PreviewTiles(int side) {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({side, side});
    setGridSize({side + 18, side + fontMetrics().height() + 10});
    pool_.setMaxThreadCount(1);
    pool_.setThreadPriority(QThread::LowestPriority);
    clock_.setInterval(1000 / frameRate);
    connect(&clock_, &QTimer::timeout, this, &PreviewTiles::animate);
    connect(&drawing_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        const auto [row, frames] = drawing_.resultAt(index);
        frames_[row] = frames;
    });
}

PreviewTiles::~PreviewTiles() {
    drawing_.cancel();
}

QListWidgetItem* PreviewTiles::addTile(const QString& label) {
    auto* tile = new QListWidgetItem(label, this);
    tile->setSizeHint(gridSize() - QSize(4, 2));
    clock_.start();
    return tile;
}

void PreviewTiles::removeTiles() {
    drawing_.cancel();
    clock_.stop();
    frames_.clear();
    clear();
}

void PreviewTiles::play(const std::function<void(const Show&)>& make) {
    drawing_.cancel();
    drawing_.setFuture(QtConcurrent::run(
        &pool_, [make, side = qRound(iconSize().width() * devicePixelRatio())](QPromise<Tile>& tiles) {
            // If memory runs out, the tiles just stay blank.
            static_cast<void>(withinMemory([&]() -> Result<> {
                make([&](int row, const Project& project, Id take, Id creature) {
                    return tiles.addResult(Tile(row, framesOf(project, *withId(project.takes, take), creature, side)));
                });
                return {};
            }));
        }));
}

void PreviewTiles::animate() {
    ++frame_;
    for (int row = 0; row < count(); ++row) {
        QPixmap picture(iconSize() * devicePixelRatio());
        picture.fill(Qt::transparent);
        if (const std::vector<QImage>& frames = frames_[row]; !frames.empty())
            picture = QPixmap::fromImage(frames[frame_ % frames.size()]);
        picture.setDevicePixelRatio(devicePixelRatio());
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        item(row)->setIcon(icon);
    }
}

} // namespace tendril
