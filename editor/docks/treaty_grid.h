#pragma once

#include <QTableView>

#include "core/sim/game.h"

namespace hexmarch {

/// The research points that `giver` would give the first member of `learner` under `relation`.
/// Empty if the diffusion model does not use such points.
std::optional<int> researchPoints(const Game& game, TeamId learner, TeamId giver,
                                  const Relation& relation);

/// What each member of one team first thinks of each member of the other, zeros included.
std::vector<StartingOpinion> opinionsBetween(const GameState& state, TeamId holder, TeamId about);

/// A grid of the relations between all teams. Each cell shows a pair from the point of view of the
/// row's team.
class TreatyGrid : public QTableView {
    Q_OBJECT

public:
    TreatyGrid();

    void display(const Game& game);
    /// Narrows the grid to the teams whose name has this in it. Several names
    /// can be given with commas between them.
    void filter(const QString& names);

    /// The row's team and the column's; none of either while no cell is current.
    std::pair<TeamId, TeamId> pair() const;

    /// What the letters in the cells stand for.
    static QString legend();

signals:
    void pairChanged();

private:
    class Cells;
    class Model;
    class Names;
    Model* model_;
    QString filter_;
};

}  // namespace hexmarch
