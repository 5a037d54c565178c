#include "editor/sandbox/arena.h"

#include <QBoxLayout>

#include "core/base/text.h"
#include "core/model/player_follower.h"
#include "editor/docks/place_list.h"
#include "editor/kit/text.h"
#include "editor/sandbox/files.h"
#include "editor/sandbox/parts.h"
#include "editor/sandbox/watch_editor.h"
#include "editor/workspace/run.h"

namespace hexmarch {

ArenaPanel::ArenaPanel(Workspace& workspace)
    : Panel(workspace),
      editor_(new WatchEditor(workspace)),
      list_(new PlaceList(workspace, "expectations",
                          tr("Add what must and must not happen. Saved with the board, it is a "
                             "check that hexmarch-cli arena runs."))),
      from_(makeChoice(
          "arena_from",
          tr("The board that is tried and saved. Either way it has the rules as they are now."),
          {tr("From the start"), tr("From this moment")})),
      seeds_(makeSpin("arena_seeds", 1, Arena::most_seeds,
                      tr("All must hold on this many rolls of the dice"))) {
    refreshOn(&Selection::tilesChanged);
    seeds_->setPrefix(tr("Seeds: "));
    list_->setWordWrap(true);
    list_->setUniformItemSizes(false);
    need_expectations_ = {
        makeCommand("check_arena", "run", tr("Check"), tr("Play the arena and judge each line"),
                    [this] { check(); }),
        makeCommand("save_arena", "save", {}, tr("Save the board with its expectations"),
                    [this, &workspace] {
                        saveAs(this, workspace, tr("the arena"), "arena.hexarena", FileKind::arena,
                               [this](const auto& path) { return save_arena(arena(), path); });
                    }),
        makeCommand("remove_expectation", "delete", {}, tr("Remove the selected expectation"),
                    [this] {
                        change([row = list_->currentRow()](Watchlist& watchlist) {
                            if (row < 0 || row >= std::ssize(watchlist.expectations)) return;
                            watchlist.expectations.erase(watchlist.expectations.begin() + row);
                        });
                    })};

    auto* top = new QHBoxLayout;
    top->addLayout(makeEditor(), 4);
    top->addWidget(list_, 5);
    column()->setContentsMargins(6, 4, 6, 4);
    column()->setSpacing(4);
    column()->addLayout(top, 1);
    column()->addLayout(rowOf(QList<QWidget*>{from_, seeds_} + need_expectations_));

    connect(&workspace.sandbox(), &SandboxController::watchlistChanged, this,
            &ArenaPanel::forgetVerdicts);
    connect(from_, &QComboBox::activated, this, &ArenaPanel::forgetVerdicts);
    connect(seeds_, &QSpinBox::valueChanged, this,
            [this](int seeds) { change([&](Watchlist& watchlist) { watchlist.seeds = seeds; }); });
    // Verdicts are valid only for the board and rules that were tested.
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (tried_ && (!this->workspace().run() || *tried_ != arena().start)) forgetVerdicts();
    });
}

QLayout* ArenaPanel::makeEditor() {
    QComboBox* never = makeChoice("never", {}, {tr("Must happen"), tr("Must never happen")});
    QSpinBox* turns = makeSpin("within", 1, 999, tr("Counted in barbarian turns that end"));
    turns->setPrefix(tr("Turns: "));
    turns->setValue(Expectation().turns);
    QToolButton* add =
        makeCommand("add_expectation", "add", tr("Add"), tr("Expect this"), [=, this] {
            const std::optional<Watch> watch = editor_->watch();
            if (!watch) return;
            change([&](Watchlist& watchlist) {
                watchlist.expectations.push_back(
                    {*watch, never->currentIndex() == 1, turns->value()});
            });
        });
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addWidget(editor_);
    layout->addWidget(never);
    layout->addLayout(rowOf({turns, add}));
    layout->addStretch();
    return layout;
}

void ArenaPanel::refresh() {
    editor_->refresh();
    const Watchlist& watchlist = workspace().sandbox().watchlist();
    const int current = list_->currentRow();
    list_->clear();
    for (std::size_t i = 0; i < watchlist.expectations.size(); ++i) {
        const QString wanted = qs(describe(state(), watchlist.expectations[i]));
        if (verdicts_.empty()) {
            list_->addLine(icon("unknown"), tried_ ? wanted + tr("\nChecking…") : wanted, {});
            continue;
        }
        const auto& [met, text, at] = verdicts_[i];
        list_->addLine(
            icon(met ? "done" : "error"),
            wanted + (met ? tr("\nMet: %1") : tr("\nFailed: %1")).arg(qs(text).simplified()), at);
    }
    list_->setCurrentRow(current < 0 || current >= list_->count() ? list_->count() - 1 : current);
    const QSignalBlocker quiet(seeds_);
    seeds_->setValue(watchlist.seeds);
    for (QWidget* button : need_expectations_) button->setEnabled(list_->count() > 0);
}

void ArenaPanel::change(const std::function<void(Watchlist&)>& change) {
    Watchlist watchlist = workspace().sandbox().watchlist();
    change(watchlist);
    workspace().sandbox().setWatchlist(watchlist);
}

void ArenaPanel::forgetVerdicts() {
    job_.stop();
    verdicts_.clear();
    tried_.reset();
    invalidate();
}

Arena ArenaPanel::arena() const {
    const Watchlist& watchlist = workspace().sandbox().watchlist();
    Arena whole{
        from_->currentIndex() == 0 ? workspace().run()->sandbox().opening(state().rules) : state(),
        watchlist.expectations, watchlist.seeds};
    for (Expectation& expectation : whole.expectations) {
        PlayerFollower(state()).follow(whole.start, {&expectation.what.player});
    }
    return whole;
}

void ArenaPanel::check() {
    workspace().sandbox().pause();
    forgetVerdicts();
    const Arena whole = arena();
    tried_ = whole.start;
    job_.start([this, whole](const std::stop_token& stop, const BackgroundJob::Post& post) {
        post([this, verdicts = run_arena(whole, stop)] {
            invalidate();
            if (!verdicts) {
                tried_.reset();
                return workspace().notices().tell(Notice::refusal, sentence(verdicts.error()));
            }
            verdicts_ = *verdicts;
            const auto failed = std::ranges::count(verdicts_, false, &Verdict::met);
            workspace().notices().tell(
                failed == 0 ? Notice::done : Notice::refusal,
                failed == 0 ? tr("The arena meets every expectation.")
                            : tr("The arena fails %1.").arg(qs(counted(failed, "expectation"))));
        });
    });
}

}  // namespace hexmarch
