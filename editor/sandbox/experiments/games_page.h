#pragma once

#include <QWidget>

#include "core/experiments/record/game_result.h"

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
    void display(const experiments::Outline& outline, const experiments::Design* design,
                 std::vector<experiments::GameResult> games);

signals:
    void asked(hexmarch::experiments::GameKey game, int turn);

private:
    class Model;

    /// Null if none is chosen.
    const experiments::GameResult* chosenGame() const;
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
