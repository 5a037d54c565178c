#include "editor/panels/problems.h"

#include <QBoxLayout>

#include "core/edit/problems.h"
#include "editor/document/look.h"
#include "editor/document/text.h"
#include "editor/panels/place_list.h"

namespace hexmarch {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : Panel(workspace), list_(new PlaceList(workspace, "problem_list", tr("No problems found."))) {
    column()->setContentsMargins({});
    column()->addWidget(list_);
}

void ProblemsPanel::refresh() {
    const QIcon error = icon("error");
    const QIcon warning = icon("warning");
    list_->clear();
    for (const Problem& problem : find_problems(state())) {
        list_->addLine(problem.severity == Severity::error ? error : warning,
                       sentence(problem.message), problem.at);
    }
}

}  // namespace hexmarch
