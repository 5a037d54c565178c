#pragma once

#include "editor/sandbox/experiments/summary_page.h"

class QLabel;

namespace hexmarch {

class FindingsTable;
class Plot;

/// Every measure with the variants side by side, and plots of the one that is chosen.
class MeasuresPage : public SummaryPage {
public:
    MeasuresPage();
    bool display(const ShownRun& run) override;

private:
    void drawChosen();
    void drawByValue(std::size_t measure);
    void drawByName(std::size_t measure);

    SummaryPtr summary_;
    FindingsTable* table_;
    QLabel* chosen_;
    Plot* means_;
    Plot* differences_;
};

/// The tech gap turn by turn.
class GapPage : public SummaryPage {
public:
    GapPage();
    bool display(const ShownRun& run) override;

private:
    Plot* plot_;
};

}  // namespace hexmarch
