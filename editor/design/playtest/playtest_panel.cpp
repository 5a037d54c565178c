#include "editor/design/playtest/playtest_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

#include "editor/design/playtest/findings_tree.h"
#include "editor/design/playtest/playtest_form.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

PlaytestPanel::PlaytestPanel(Workspace& workspace, ShowFighting show_fighting)
    : Panel(workspace),
      show_fighting_(std::move(show_fighting)),
      form_(new PlaytestForm),
      run_(makeButton("run_playtest", {}, {})),
      status_(makeLabel()),
      fighting_(new QCheckBox(tr("Heat map"))),
      open_(makeButton("open_finding", icon("sandbox"), tr("Open"))),
      tree_(new FindingsTree) {
    arrange();
    connect(run_, &QToolButton::clicked, this, &PlaytestPanel::startOrStop);
    connect(open_, &QToolButton::clicked, this, &PlaytestPanel::openChosen);
    connect(fighting_, &QCheckBox::toggled, this, &PlaytestPanel::showFighting);
    connect(tree_, &QTreeWidget::itemActivated, this, &PlaytestPanel::openChosen);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this, &workspace] {
        showStatus();
        const playtest::Finding* finding = tree_->chosen();
        if (finding && finding->scene) workspace.lookAt(finding->scene->at);
    });

    connect(&runner_, &PlaytestRunner::reported, this, &PlaytestPanel::showReport);
    connect(&runner_, &PlaytestRunner::progressed, this, &PlaytestPanel::showStatus);
    connect(&runner_, &PlaytestRunner::refused, this, [&workspace](const Error& error) {
        workspace.notices().tell(Notice::refusal, sentence(error));
    });
    connect(&runner_, &PlaytestRunner::opened, this, [&workspace](const Sandbox& game, Tile at) {
        if (workspace.mode() == Mode::play) return;
        workspace.debug(game);
        workspace.jumpTo(at);
        workspace.notices().tell(Notice::done, tr("The playtest's game with seed %1, on turn %2.")
                                                   .arg(game.state().header.seed)
                                                   .arg(game.state().header.turn));
    });
    connect(&workspace.document(), &Document::replaced, &runner_, &PlaytestRunner::clear);
    connect(&workspace.document(), &Document::changed, this, [this] {
        outdated_ = true;
        showFighting();
    });
    showStatus();
}

void PlaytestPanel::setInSight(bool in_sight) {
    in_sight_ = in_sight;
    showFighting();
}

void PlaytestPanel::arrange() {
    status_->setObjectName("playtest_status");
    fighting_->setObjectName("show_fighting");
    fighting_->setChecked(true);
    fighting_->setToolTip(tr("Colours the map in Design by how often each tile was attacked"));
    open_->setToolTip(tr("Plays a game that shows this row again, and opens it in Sandbox"));
    run_->setProperty("framed", true);
    open_->setProperty("framed", true);

    auto* settings = new QHBoxLayout;
    settings->setContentsMargins(6, 2, 6, 2);
    settings->addWidget(run_);
    settings->addWidget(form_, 1);
    auto* outcome = new QHBoxLayout;
    outcome->setContentsMargins(6, 0, 6, 2);
    outcome->addWidget(status_, 1);
    outcome->addWidget(fighting_);
    outcome->addWidget(open_);
    for (QHBoxLayout* row : {settings, outcome}) row->setSpacing(6);
    column()->setContentsMargins({});
    column()->setSpacing(0);
    column()->addLayout(settings);
    column()->addLayout(outcome);
    column()->addWidget(tree_, 1);
}

void PlaytestPanel::refresh() {
    form_->fitTo(workspace().document().state());
    showStatus();
}

void PlaytestPanel::startOrStop() {
    if (runner_.running()) return runner_.stop();
    Result<playtest::Playtest> test =
        playtest::Playtest::of(workspace().document().state(), form_->settings());
    if (!test) return workspace().notices().tell(Notice::refusal, sentence(test.error()));
    outdated_ = false;
    runner_.start(*std::move(test));
}

void PlaytestPanel::openChosen() {
    const playtest::Finding* finding = tree_->chosen();
    if (!finding || !finding->scene) return;
    workspace().notices().tell(
        Notice::news,
        tr("Playing seed %1 up to turn %2…").arg(finding->scene->seed).arg(finding->scene->turn));
    runner_.open(*finding->scene, finding->subject + ": " + finding->outcome);
}

void PlaytestPanel::showReport() {
    if (const playtest::Playtest* test = runner_.test()) {
        tree_->display(test->scenario(), findings_of(test->scenario(), runner_.report()));
    } else {
        tree_->display(state(), {});
    }
    showStatus();
    showFighting();
}

void PlaytestPanel::showStatus() {
    const bool running = runner_.running();
    const playtest::Playtest* test = runner_.test();
    run_->setIcon(icon(running ? "stop" : "run"));
    run_->setText(running ? tr("Stop") : tr("Playtest"));
    form_->setEnabled(!running);
    for (QWidget* part : std::initializer_list<QWidget*>{status_, fighting_, open_})
        part->setVisible(test != nullptr);
    open_->setEnabled(tree_->chosen() && tree_->chosen()->scene);
    if (!test) return;

    const playtest::Report& report = runner_.report();
    QStringList words;
    if (running) {
        words << qs(runner_.progress().text()) + '.';
    } else {
        if (report.games() + report.failed() < test->settings().games) words << tr("Stopped.");
        words << qs(verdict_of(test->scenario(), report));
    }
    if (const PlayerId idle = test->settings().idle)
        words << tr("Idle: %1.").arg(nameOf(test->scenario(), idle));
    if (outdated_) words << tr("The scenario has been edited since.");
    status_->setText(words.join(' '));
}

void PlaytestPanel::showFighting() {
    const playtest::Playtest* test = runner_.test();
    const playtest::Report& report = runner_.report();
    if (!test || !in_sight_ || !fighting_->isChecked() || report.fights.empty() ||
        test->scenario().grid() != workspace().document().state().grid()) {
        return show_fighting_(nullptr);
    }
    HeatMap heat{tr("Attacks in %1").arg(qs(counted(report.games(), "game"))),
                 std::vector<int>(test->scenario().grid().size())};
    for (const auto& [tile, count] : report.fights)
        heat.values[tile.index()] =
            static_cast<int>(std::min<std::int64_t>(count.times, max_store));
    show_fighting_(std::make_shared<const HeatMap>(std::move(heat)));
}

}  // namespace hexmarch
