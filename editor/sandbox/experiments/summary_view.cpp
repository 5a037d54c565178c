#include "editor/sandbox/experiments/summary_view.h"

#include <QBoxLayout>
#include <QTabWidget>

#include "core/experiments/findings/headlines.h"
#include "editor/sandbox/experiments/anomalies_page.h"
#include "editor/sandbox/experiments/games_page.h"
#include "editor/sandbox/experiments/headlines_box.h"
#include "editor/sandbox/experiments/measures_page.h"
#include "editor/sandbox/experiments/table_pages.h"

namespace hexmarch {

SummaryView::SummaryView(GameOpener& opener)
    : headlines_(new Headlines), tabs_(new QTabWidget), shares_(makeSharesPage()) {
    tabs_->setObjectName("results");
    tabs_->setDocumentMode(true);
    const auto add = [this](SummaryPage* page, const QString& title) {
        pages_.push_back(page);
        tabs_->addTab(page, title);
    };
    add(makeAuditPage(), tr("Ranking"));
    add(makeTreatmentsPage(), tr("Treatments"));
    add(new MeasuresPage, tr("Measures"));
    add(makeStopPage(), tr("Stop rule"));
    add(new GapPage, tr("Tech gap"));
    add(shares_, tr("Win shares"));
    add(makeVictoriesPage(), tr("Victories"));
    add(makeCoursePage(), tr("Course"));
    add(makeObjectivesPage(), tr("Objectives"));
    add(makeContentPage(), tr("Content"));
    add(new AnomaliesPage(opener), tr("Anomalies"));
    add(new GamesPage(opener), tr("Games"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(headlines_);
    column->addWidget(tabs_, 1);
}

void SummaryView::display(const ShownRun& run) {
    headlines_->display(headlines(*run.summary));
    std::vector<SummaryPage*> applying;
    QWidget* chosen = tabs_->currentWidget();
    for (int tab = 0; SummaryPage * page : pages_) {
        const bool applies = page->display(run);
        if (tabs_->isTabVisible(tab) != applies) tabs_->setTabVisible(tab, applies);
        if (applies) applying.push_back(page);
        ++tab;
    }
    if (std::exchange(shown_, run.archive.folder) != run.archive.folder ||
        std::ranges::count(applying, chosen) == 0) {
        // With nothing else to compare, a run compares its players.
        const experiments::Outline& outline = run.archive.outline;
        const bool of_players = outline.variants.size() == 1 && outline.treatments.empty() &&
                                outline.measures.empty() &&
                                std::ranges::count(applying, shares_) > 0;
        chosen = of_players ? shares_ : applying.front();
    }
    tabs_->setCurrentWidget(chosen);
}

}  // namespace hexmarch
