#pragma once

// The pages that show a summary.

#include <QWidget>

#include "core/experiments/findings/summary.h"

class QComboBox;
class QTreeWidget;

namespace hexmarch {

class Plot;

/// Every measure of every variant, and plots of the one that is chosen.
class ComparisonPage : public QWidget {
public:
    ComparisonPage();
    void display(const experiments::Summary& summary);

private:
    void drawChosen();

    experiments::Summary summary_;
    QTreeWidget* table_;
    Plot* means_;
    Plot* differences_;
};

/// Shows who wins how often, compared with a fair share.
class SharesPage : public QWidget {
public:
    SharesPage();
    void display(const experiments::Summary& summary);

private:
    void drawChosen();

    std::vector<experiments::VariantSummary> variants_;
    QComboBox* variant_;
    QComboBox* group_;
    QTreeWidget* table_;
    Plot* plot_;
};

void drawGapByTurn(Plot& plot, const experiments::Summary& summary);

}  // namespace hexmarch
