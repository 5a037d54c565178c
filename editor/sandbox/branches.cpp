#include "editor/sandbox/branches.h"

#include <QBoxLayout>
#include <QListWidget>

#include "core/base/text.h"
#include "editor/kit/figure_tree.h"
#include "editor/kit/text.h"
#include "editor/sandbox/parts.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

Figure sideFigure(const std::string& branch, const BranchComparison::Side& side) {
    const Decision& decision = side.decision;
    const Option& choice = decision.choice();
    Figure figure{.label = QObject::tr("%1: %2 of %3 chooses %4, %5")
                               .arg(qs(branch), qs(decision.subject), qs(side.player),
                                    titled(choice.goal), qs(choice.why)),
                  .value = QString::number(choice.score)};
    std::vector<Option> options = decision.options;
    std::ranges::stable_sort(options, std::greater(), &Option::score);
    for (const Option& option : options) {
        figure.rows.push_back(
            {qs(humanize(option.goal) + ": " + option.why), QString::number(option.score)});
    }
    return figure;
}

std::vector<Figure> comparisonFigures(const Run::Compared& compared) {
    constexpr std::size_t most_listed = 200;
    const auto& [first, turn, differences] = compared.result;
    Figure decision{.label = QObject::tr("No decision differs up to turn %1").arg(turn),
                    .open = true,
                    .strong = true};
    if (first) {
        decision.label =
            QObject::tr("The first decision that differs, in turn %1").arg(first->back().turn);
        decision.rows = {sideFigure(compared.names[0], first->front()),
                         sideFigure(compared.names[1], first->back())};
    }
    Figure board{.label = QObject::tr("Differences on the board in turn %1").arg(turn),
                 .value = QString::number(differences.size()),
                 .strong = true};
    for (const Difference& difference : differences | std::views::take(most_listed)) {
        board.rows.push_back({qs(difference.text())});
    }
    return {decision, board};
}

}  // namespace

BranchesPanel::BranchesPanel(Workspace& workspace)
    : Panel(workspace), list_(new QListWidget), comparison_(new FigureTree("comparison")) {
    list_->setObjectName("branches");
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumSize(0, 2 * fontMetrics().height());
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QToolButton* fork =
        makeCommand("fork", "add", {}, tr("Start a branch at this moment"), [&workspace] {
            workspace.run()->command([](Sandbox& sandbox) {
                sandbox.fork(fmt::format("From turn {}", sandbox.game().turn()));
            });
        });
    need_another_ = {
        makeCommand("compare", "branch", tr("Compare"),
                    tr("Compare the selected branch with the one that is shown, playing both on "
                       "until a decision differs"),
                    [this, &workspace] {
                        workspace.run()->compareWith(static_cast<std::size_t>(list_->currentRow()));
                    }),
        makeCommand("show_branch", "watch", {}, tr("Show the selected branch"),
                    [this] { withSelected(&Sandbox::switch_to); }),
        makeCommand("remove_branch", "delete", {}, tr("Delete the selected branch"),
                    [this] { withSelected(&Sandbox::remove); })};

    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    left->addWidget(list_, 1);
    left->addLayout(rowOf(need_another_ + QList<QWidget*>{fork}));
    auto* both = new QHBoxLayout;
    both->addLayout(left, 1);
    both->addWidget(comparison_, 2);
    column()->setContentsMargins(4, 4, 0, 4);
    column()->addLayout(both);

    connect(&workspace.sandbox(), &SandboxController::busyChanged, this,
            &BranchesPanel::invalidate);
    connect(list_, &QListWidget::currentRowChanged, this, &BranchesPanel::invalidate);
    connect(list_, &QListWidget::itemChanged, this, [this, &workspace](QListWidgetItem* line) {
        if (!workspace.run() || line->text().trimmed().isEmpty()) return invalidate();
        workspace.run()->command([&](Sandbox& sandbox) {
            sandbox.rename(static_cast<std::size_t>(list_->row(line)), line->text().toStdString());
        });
    });
}

void BranchesPanel::refresh() {
    const Run* run = workspace().run();
    if (!run) return;
    const std::vector<Branch>& branches = run->sandbox().branches();
    const int shown = static_cast<int>(run->sandbox().current());
    const int count = static_cast<int>(branches.size());
    const QSignalBlocker quiet(list_);
    while (list_->count() > count) delete list_->item(count);
    for (int row = 0; const Branch& branch : branches) {
        QListWidgetItem* line =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const Timeline& timeline = branch.timeline;
        line->setFlags(line->flags() | Qt::ItemIsEditable);
        line->setText(qs(branch.name));
        line->setIcon(icon(row++ == shown ? "watch" : "branch"));
        line->setToolTip(plainTip(
            tr("%1\nTurns %2 to %3. Double-click to rename.")
                .arg(qs(branch.name), QString::number(timeline.round(branch.fork.round).turn),
                     QString::number(timeline.round(timeline.end().round).turn))));
    }
    // By default, compare a newly shown branch with the one before it in the list.
    if (std::exchange(shown_, shown) != shown || list_->currentRow() < 0) {
        list_->setCurrentRow(shown > 0 ? shown - 1 : count - 1);
    }
    for (QWidget* button : need_another_)
        button->setEnabled(list_->currentRow() != shown && !run->busy());
    comparison_->display(
        run->compared()
            ? comparisonFigures(*run->compared())
            : std::vector<Figure>{{tr("Changing the board or a rule in mid-run starts a branch. "
                                      "Compare finds the first decision that differs.")}});
}

void BranchesPanel::withSelected(void (Sandbox::*command)(std::size_t)) {
    const auto index = static_cast<std::size_t>(list_->currentRow());
    workspace().run()->command([&](Sandbox& sandbox) { (sandbox.*command)(index); });
}

}  // namespace hexmarch
