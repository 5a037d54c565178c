#pragma once

#include "editor/sandbox/experiments/summary_page.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace hexmarch {

class GameOpener;
class RunListing;

/// Where the AI was foolish, to open at the decision.
class AnomaliesPage : public SummaryPage {
public:
    explicit AnomaliesPage(GameOpener& opener);
    bool display(const ShownRun& run) override;

private:
    void list();

    ShownRun run_;
    RunListing* table_;
    QComboBox* kind_;
    QLabel* note_;
    QPushButton* open_;
};

}  // namespace hexmarch
