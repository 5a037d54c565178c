#include "editor/design/problems.h"

#include <QBoxLayout>
#include <QScrollBar>

#include "editor/docks/place_list.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : Panel(workspace), list_(new PlaceList(workspace, "problem_list", tr("No problems found."))) {
    column()->setContentsMargins({});
    column()->addWidget(list_);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::announce);
    connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::announce);
}

void ProblemsPanel::announce() {
    if (list_->currentRow() < 0) return;
    const QString path = qs(problems_[static_cast<std::size_t>(list_->currentRow())].path);
    emit picked(path.section('[', 0, 0), path.section('[', 1).remove(']').toInt());
}

void ProblemsPanel::refresh() {
    const QIcon error = icon("error");
    const QIcon warning = icon("warning");
    const int scrolled = list_->verticalScrollBar()->value();
    problems_ = find_problems(state());
    list_->clear();
    for (const Problem& problem : problems_) {
        list_->addLine(problem.severity == Severity::error ? error : warning,
                       sentence(problem.message).simplified(), problem.at);
    }
    // Keep the scroll position, so that a user working down a long list does not lose their place.
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
}

}  // namespace hexmarch
