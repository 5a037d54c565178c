#include "editor/design/problems.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QToolButton>

#include "core/match/sequel_file.h"
#include "editor/docks/place_list.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : Panel(workspace),
      list_(new PlaceList(workspace, "problem_list", tr("No problems found."))),
      mends_(new QWidget),
      mend_(makeButton("mend", icon("wand"), {})),
      mend_all_(makeButton("mend_all", icon("make_playable"), {})) {
    auto* buttons = new QVBoxLayout(mends_);
    buttons->setContentsMargins(6, 2, 6, 0);
    buttons->setSpacing(2);
    for (QToolButton* button : {mend_, mend_all_}) {
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    // As wide as its longest caption, so that the list keeps its width from line to line.
    for (const MendKind kind : enum_values<MendKind>) {
        mend_->setText(qs(title_of(kind)));
        mend_->setMinimumWidth(std::max(mend_->minimumWidth(), mend_->sizeHint().width()));
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(list_, 1);
    row->addWidget(mends_);
    column()->setContentsMargins({});
    column()->addLayout(row);
    mends_->hide();

    // Saving may put the scenario beside its sequel.
    connect(&workspace.document(), &Document::statusChanged, this, &ProblemsPanel::invalidate);
    connect(mend_, &QToolButton::clicked, this, &ProblemsPanel::mendChosen);
    connect(mend_all_, &QToolButton::clicked, this, [this] {
        applyMend(tr("Mend all problems"), withWaitCursor([this] { return mend_all(state()); }));
    });
    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::offerMends);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::announce);
    connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::announce);
}

void ProblemsPanel::announce() {
    if (!chosen()) return;
    const QString path = qs(chosen()->path);
    emit picked(path.section('[', 0, 0), path.section('[', 1).remove(']').toInt());
}

const Problem* ProblemsPanel::chosen() const {
    const int row = list_->currentRow();
    return row < 0 ? nullptr : &problems_[static_cast<std::size_t>(row)];
}

void ProblemsPanel::offerMends() {
    const auto count = std::ranges::count_if(
        problems_, [](const Problem& problem) { return problem.mend.has_value(); });
    const Problem* problem = chosen();
    const bool offered = problem && problem->mend;
    mends_->setVisible(count > 0);
    mend_all_->setText(tr("Mend all (%1)").arg(count));
    mend_->setEnabled(offered);
    mend_->setText(offered ? qs(title_of(problem->mend->kind)) : tr("Mend"));
}

void ProblemsPanel::mendChosen() {
    const Problem* problem = chosen();
    if (!problem || !problem->mend) return;
    const Mend mend = *problem->mend;
    const QString label =
        mend.city ? tr("Make %1 viable").arg(nameOf(state(), state().cities[mend.city]))
                  : nameOf(state(), mend.player) + ": " + qs(title_of(mend.kind)).toLower();
    workspace().lookAt(problem->at);
    applyMend(label, withWaitCursor([&] { return mend_problem(state(), mend); }));
}

void ProblemsPanel::applyMend(const QString& label, const Result<Mended>& mended) {
    constexpr int told_in_full = 2;
    Notices& notices = workspace().notices();
    if (!mended) return notices.tell(Notice::refusal, sentence(mended.error()));
    if (mended->edits.empty())
        return notices.tell(Notice::refusal, tr("Nothing that could be given would help"));
    if (!workspace().apply(label, mended->edits)) return;
    QStringList done;
    for (const std::string& line : mended->done) done << qs(line) + '.';
    notices.tell(
        Notice::done,
        done.size() <= told_in_full
            ? done.join(' ')
            : tr("Made %1 mends. The Changes tab lists all that they gave.").arg(done.size()));
}

void ProblemsPanel::refresh() {
    const QIcon error = icon("error");
    const QIcon warning = icon("warning");
    const int scrolled = list_->verticalScrollBar()->value();
    const QSignalBlocker quiet(list_);
    list_->clear();
    problems_ = find_problems(state());
    const Document& document = workspace().document();
    const QString& file = document.path().isEmpty() ? document.original() : document.path();
    if (std::optional<Problem> sequel = sequel_problem(state(), toPath(file)))
        problems_.push_back(*std::move(sequel));
    for (const Problem& problem : problems_) {
        list_->addLine(problem.severity == Severity::error ? error : warning,
                       sentence(problem.message).simplified(), problem.at);
    }
    // Keep the scroll position, so that a user working down a long list does not lose their place.
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    offerMends();
}

}  // namespace hexmarch
