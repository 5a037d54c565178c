#pragma once

// The tabs that are one table of a summary.

#include "editor/sandbox/experiments/summary_page.h"

namespace hexmarch {

SummaryPage* makeAuditPage();
SummaryPage* makeTreatmentsPage();
SummaryPage* makeStopPage();
SummaryPage* makeSharesPage();
SummaryPage* makeVictoriesPage();
SummaryPage* makeCoursePage();
SummaryPage* makeObjectivesPage();
SummaryPage* makeContentPage();

}  // namespace hexmarch
