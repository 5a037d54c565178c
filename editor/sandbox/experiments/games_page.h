#pragma once

#include "editor/sandbox/experiments/summary_page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace hexmarch {

class GameOpener;
class RunListing;

/// A run's games, to filter, to sort by any measure and to open.
class GamesPage : public SummaryPage {
public:
    explicit GamesPage(GameOpener& opener);
    bool display(const ShownRun& run) override;

private:
    void offerFilters();
    void list();
    void followChoice();

    ShownRun run_;
    RunListing* table_;
    QComboBox* variant_;
    QComboBox* treatment_;
    QComboBox* outcome_;
    QLineEdit* search_;
    QLabel* note_;
    QSpinBox* turn_;
    QPushButton* open_;
};

}  // namespace hexmarch
