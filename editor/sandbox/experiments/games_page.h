#pragma once

#include <QWidget>

#include "core/experiments/game_result.h"

class QLabel;
class QPushButton;
class QSortFilterProxyModel;
class QSpinBox;
class QTableView;

namespace hexmarch {

/// A run's games, to sort by any measure and to open.
class GamesPage : public QWidget {
    Q_OBJECT

public:
    GamesPage();
    /// Without a design, no game can be opened.
    void display(const lab::Outline& outline, const lab::Design* design,
                 std::vector<lab::GameResult> games);

signals:
    void asked(hexmarch::lab::GameKey game, int turn);

private:
    class Model;

    /// Null if none is chosen.
    const lab::GameResult* chosenGame() const;
    void followChoice();

    Model* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* table_;
    QLabel* note_;
    QSpinBox* turn_;
    QPushButton* open_;
    bool can_open_ = false;
};

}  // namespace hexmarch
