#include "editor/shell/sandbox_docks.h"

#include <QMainWindow>
#include <QMenu>

#include "core/sandbox/replay_file.h"
#include "editor/kit/actions.h"
#include "editor/kit/text.h"
#include "editor/sandbox/arena.h"
#include "editor/sandbox/branches.h"
#include "editor/sandbox/decision.h"
#include "editor/sandbox/decision_list.h"
#include "editor/sandbox/earlier_runs.h"
#include "editor/sandbox/experiments/experiments_window.h"
#include "editor/sandbox/files.h"
#include "editor/sandbox/flow.h"
#include "editor/sandbox/layers.h"
#include "editor/sandbox/log.h"
#include "editor/sandbox/operations.h"
#include "editor/sandbox/plots.h"
#include "editor/sandbox/rules.h"
#include "editor/sandbox/stops.h"
#include "editor/sandbox/timeline_bar.h"
#include "editor/sandbox/what_if.h"
#include "editor/shell/docks.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

ExperimentsWindow* makeExperiments(QMainWindow& window, const Docks& docks, Workspace& workspace) {
    auto* lab = new ExperimentsWindow(workspace.document().baseRules(), &window);
    QObject::connect(lab, &ExperimentsWindow::gameOpened, &workspace,
                     [&](const GameState& start, int turn) {
                         workspace.debug(Sandbox(start, fmt::format("Seed {}", start.header.seed)));
                         workspace.run()->goToTurn(turn);
                         window.raise();
                         window.activateWindow();
                     });
    QObject::connect(lab, &ExperimentsWindow::decisionOpened, &workspace,
                     [&](const Sandbox& sandbox, Tile subject) {
                         workspace.debug(sandbox);
                         workspace.jumpTo(subject);
                         docks.bringUp("decision");
                         window.raise();
                         window.activateWindow();
                     });
    QObject::connect(
        lab, &ExperimentsWindow::applyAsked, &workspace, [lab, &workspace](const Value& patch) {
            workspace.setMode(Mode::design);
            const Result<> applied = workspace.apply(QMainWindow::tr("Apply the tuned rules"),
                                                     {edit::PatchRules{patch}});
            lab->say(applied ? QMainWindow::tr(
                                   "Applied to the open scenario. Undo in Design takes it back.")
                             : sentence(applied.error()),
                     !applied);
        });
    return lab;
}

}  // namespace

ExperimentsWindow& showExperiments(QMainWindow& window, const Docks& docks, Workspace& workspace) {
    auto* lab = window.findChild<ExperimentsWindow*>();
    if (!lab) lab = makeExperiments(window, docks, workspace);
    workspace.sandbox().pause();
    const Run* run = workspace.run();
    lab->propose(run ? run->sandbox().opening(run->timeline().start().rules) : workspace.state(),
                 tunedRules(workspace));
    lab->show();
    lab->raise();
    lab->activateWindow();
    return *lab;
}

void addSandboxDocks(Docks& docks, Workspace& workspace) {
    docks.add("layers", QMainWindow::tr("Layers"), new LayersPanel(workspace));
    docks.add("stops", QMainWindow::tr("Stops"), new StopsPanel(workspace));
    auto* rules = new RulesPanel(workspace);
    const auto showRule = [&docks, rules](const QString& path) {
        docks.bringUp("rules");
        rules->showRule(path);
    };
    docks.add("decision", QMainWindow::tr("Decision"), new DecisionPanel(workspace, showRule));
    docks.add("rules", QMainWindow::tr("Rules"), rules);
    docks.add("log", QMainWindow::tr("Log"), new LogPanel(workspace));
    docks.add("decisions", QMainWindow::tr("Decisions"),
              new DecisionListPanel(workspace, [&docks] { docks.bringUp("decision"); }));
    docks.add("operations", QMainWindow::tr("Operations"), new OperationsPanel(workspace));
    docks.add("branches", QMainWindow::tr("Branches"), new BranchesPanel(workspace));
    docks.add("plots", QMainWindow::tr("Plots"), new PlotsPanel(workspace));
    docks.add("flow", QMainWindow::tr("Flow"), new FlowPanel(workspace));
    docks.add("what_if", QMainWindow::tr("What If"), new WhatIfPanel(workspace));
    docks.add("arena", QMainWindow::tr("Arena"), new ArenaPanel(workspace));
    for (const char* tall :
         {"decisions", "operations", "branches", "plots", "flow", "what_if", "arena"})
        docks.growWhenRaised(tall, 16);
    docks.addStrip(Mode::sandbox, new TimelineBar(workspace));
}

void addLabCommands(QMainWindow& window, QMenu& menu, const Docks& docks, Workspace& workspace,
                    RunKeeper& keeper) {
    QAction* replay = makeAction(&menu, "save_replay", QMainWindow::tr("Save Repla&y…"), {}, [&] {
        saveAs(&window, workspace, QMainWindow::tr("the replay"), "game.hexreplay",
               FileKind::replay, [&](const auto& path) {
                   return save_replay(workspace.run()->sandbox().branch(), path);
               });
    });
    replay->setIcon(icon("save"));
    replay->setEnabled(false);
    QObject::connect(&workspace, &Workspace::modeChanged, replay,
                     [replay, &workspace] { replay->setEnabled(workspace.run() != nullptr); });
    QAction* experiments =
        makeAction(&menu, "open_experiments", QMainWindow::tr("E&xperiments…"),
                   QMainWindow::tr("Ctrl+E"), [&] { showExperiments(window, docks, workspace); });
    experiments->setIcon(icon("graphs"));
    QAction* earlier = makeAction(&menu, "earlier_sandbox_runs", QMainWindow::tr("E&arlier Runs…"),
                                  {}, [&] { EarlierRunsDialog(&window, keeper).exec(); });
    earlier->setIcon(icon("history"));
    menu.addSeparator();
    menu.addActions({earlier, replay, experiments});
}

}  // namespace hexmarch
