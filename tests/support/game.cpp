#include "tests/support/game.h"

namespace tendril::test {

QByteArray rigFileOf(const Project& project) {
    FileBatch files({}, {});
    ExportJob job{project, {"web"}, {}, files, {}, {}, [](double) { return true; }};
    job.settings.atlasScale = 20;
    return live::liveRigsOf(job).value().front().bytes;
}

Game::Game(const QByteArray& rigFile) {
    if (tendril_load_rig(world, rigFile.data(), rigFile.size(), &rig) != TENDRIL_OK)
        qFatal("%s", tendril_message(world));
    tendril_get_rig_info(world, rig, &info);
    const tendril_definition start = home();
    tendril_create(world, rig, &start, &creature);
}

int Game::find(tendril_list list, const char* name) const {
    std::int32_t index = -1;
    tendril_find(world, rig, list, name, &index);
    return index;
}

void Game::play(const char* take, const tendril_playing& how) const {
    call(tendril_play, find(TENDRIL_TAKES, take), &how);
}

std::vector<tendril_event> Game::step(int count) const {
    std::vector<tendril_event> all;
    for (int done = 0; done < count; ++done) {
        const tendril_event* events = nullptr;
        std::int32_t found = 0;
        call(tendril_step);
        call(tendril_get_events, &events, &found);
        all.insert(all.end(), events, events + found);
    }
    return all;
}

std::vector<Vec2> Game::points() const {
    const double* numbers = nullptr;
    call(tendril_get_points, &numbers);
    std::vector<Vec2> all(info.point_count);
    for (std::size_t point = 0; point < all.size(); ++point)
        all[point] = {numbers[2 * point], numbers[2 * point + 1]};
    return all;
}

Vec2 Game::socket(const char* name) const {
    tendril_transform place{};
    call(tendril_get_socket, find(TENDRIL_SOCKETS, name), &place);
    return {place.x, place.y};
}

tendril_mesh Game::mesh() const {
    tendril_mesh drawn{};
    call(tendril_get_mesh, &drawn);
    return drawn;
}

std::vector<Vec2> Game::corners() const {
    const tendril_mesh drawn = mesh();
    std::vector<Vec2> all;
    for (const std::size_t vertex : std::span(drawn.indices, drawn.index_count))
        all.emplace_back(drawn.x + drawn.positions[2 * vertex], drawn.y + drawn.positions[2 * vertex + 1]);
    return all;
}

std::uint64_t Game::hash() const {
    std::uint64_t found = 0;
    call(tendril_get_hash, &found);
    return found;
}

QByteArray Game::save() const {
    QByteArray snapshot(info.snapshot_bytes, '\0');
    call(tendril_save, snapshot.data(), snapshot.size());
    return snapshot;
}

} // namespace tendril::test
