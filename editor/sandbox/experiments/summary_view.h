#pragma once

#include "editor/sandbox/experiments/summary_page.h"

class QTabWidget;

namespace hexmarch {

class GameOpener;
class Headlines;

/// A run's headlines, above the tabs that apply to it.
class SummaryView : public QWidget {
public:
    explicit SummaryView(GameOpener& opener);
    void display(const ShownRun& run);

private:
    Headlines* headlines_;
    QTabWidget* tabs_;
    SummaryPage* shares_;
    std::vector<SummaryPage*> pages_;
    std::filesystem::path shown_;  ///< The folder of the last run.
};

}  // namespace hexmarch
