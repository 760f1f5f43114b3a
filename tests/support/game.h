#pragma once

#include "export/live/live_rig.h"
#include "tendril.h"

namespace tendril::test {

/// The rig file of the project's first creature, as a live export writes it.
QByteArray rigFileOf(const Project& project);

/// A world of the C library with one rig, and one creature at home on its stage.
class Game {
public:
    explicit Game(const QByteArray& rigFile);
    explicit Game(const Project& project) : Game(rigFileOf(project)) {}
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() { tendril_close(world); }

    /// Makes a call on the creature, which must succeed.
    template <typename Function, typename... Arguments>
    void call(Function function, Arguments... arguments) const {
        if (function(world, creature, arguments...) != TENDRIL_OK)
            qFatal("%s", tendril_message(world));
    }

    tendril_definition home() const { return {info.home_x, info.home_y, info.home_heading, 1, 1, 0, 1}; }
    /// -1 for none.
    int find(tendril_list list, const char* name) const;
    void play(const char* take, const tendril_playing& how = {0.1, 0.25}) const;
    /// Returns the events of those steps.
    std::vector<tendril_event> step(int count = 1) const;
    std::vector<Vec2> points() const;
    Vec2 socket(const char* name) const;
    tendril_mesh mesh() const;
    /// Where the corners of its triangles are.
    std::vector<Vec2> corners() const;
    std::uint64_t hash() const;
    QByteArray save() const;

    tendril_world* world = tendril_open();
    tendril_rig rig = 0;
    tendril_rig_info info{};
    tendril_creature creature = 0;
};

} // namespace tendril::test
