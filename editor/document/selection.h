#pragma once

#include <vector>

#include <QObject>

#include "core/model/player_follower.h"

namespace hexmarch {

/// The tiles, the player and the tech that the user has selected.
class Selection : public QObject {
    Q_OBJECT

public:
    /// The selected tiles, in order.
    const std::vector<Tile>& tiles() const { return tiles_; }
    void selectTiles(std::vector<Tile> tiles);
    /// The selected tile, if there is just one.
    Tile tile() const { return tiles_.size() == 1 ? tiles_.front() : Tile(); }
    void select(Tile tile) { selectTiles({tile}); }

    /// The selected player, who is never the barbarians. None only if there are no players.
    PlayerId player() const { return player_; }
    void selectPlayer(PlayerId player);

    /// The tech whose diffusion is shown: the one picked, or else the one the player is
    /// researching.
    TechId tech(const GameState& state) const;
    void selectTech(TechId tech);

    /// Drops or replaces whatever `state` does not have. It emits no signal, because the caller
    /// goes on to announce the new state.
    void fitTo(const GameState& state);

signals:
    void tilesChanged();
    void playerChanged();
    void techChanged();

private:
    std::vector<Tile> tiles_;
    PlayerId player_;
    PlayerFollower follower_;
    TechId tech_;
    Grid grid_;                     ///< The grid that `tiles_` refers to.
    std::size_t player_count_ = 0;  ///< Includes the barbarians.
};

}  // namespace hexmarch
