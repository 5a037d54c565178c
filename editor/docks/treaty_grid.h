#pragma once

#include <QTableView>

#include "core/sim/game.h"

namespace hexmarch {

/// What `giver` is worth to the research of `learner`'s first member if the two stood so. Nothing
/// under a model of diffusion that counts no such points.
std::optional<int> researchPoints(const Game& game, TeamId learner, TeamId giver,
                                  const Relation& relation);

/// How every team stands to every other, a cell for each pair, read from the row's side.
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
