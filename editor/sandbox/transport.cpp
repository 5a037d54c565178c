#include "editor/sandbox/transport.h"

#include <QBoxLayout>
#include <QLabel>

#include "editor/kit/actions.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"

namespace hexmarch {

Transport::Transport(Workspace& workspace) : workspace_(workspace), mover_(new PlayerBox("mover")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto step = [this](void (Run::*command)()) {
        return [this, command] { (workspace_.run()->*command)(); };
    };
    back_ = addCommand(
        "step_back", tr("Step &Back"), tr("Back"), {Qt::Key_F7, Qt::Key_Comma, QKeySequence::Undo},
        tr("Take back the last step or change, or go back one decision"), step(&Run::stepBack));
    addCommand("step_decision", tr("Step One &Decision"), tr("Decision"),
               {Qt::Key_F8, Qt::Key_Period}, tr("Carry out the order shown on the map"),
               step(&Run::stepDecision));
    addCommand("step_turn", tr("Step One &Turn"), tr("Turn"), {Qt::Key_F9},
               tr("Finish this player's turn"), step(&Run::stepTurn));
    addCommand("step_round", tr("Step One R&ound"), tr("Round"), {Qt::Key_F10},
               tr("Play on until the barbarians have moved"), step(&Run::stepRound));
    run_ = addCommand("run", tr("&Run"), {}, {Qt::Key_F5},
                      tr("Play turn after turn up to a stop, or halt"), [this] {
                          workspace_.sandbox().running() ? workspace_.sandbox().pause()
                                                         : workspace_.run()->play();
                      });
    // So that the buttons beside it stay where they are when it turns into Stop.
    QWidget* run_button = layout()->itemAt(layout()->count() - 1)->widget();
    run_button->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Stop")) + 48);

    auto* caption = new QLabel(tr("Next to move"));
    caption->setContentsMargins(12, 0, 4, 0);
    mover_->setToolTip(tr("Pick a player to go straight to its turn"));
    mover_->setMinimumContentsLength(10);
    mover_->setFocusPolicy(Qt::TabFocus);
    row->addWidget(caption);
    row->addWidget(mover_);
    row->addSpacing(12);
    connect(mover_, &PlayerBox::picked, this, [this](PlayerId player) {
        if (player != workspace_.run()->mover()) {
            workspace_.run()->command([&](Sandbox& sandbox) { sandbox.hand_turn_to(player); });
        }
        if (workspace_.run()->mover() != player) {
            workspace_.notices().tell(Notice::refusal,
                                      tr("%1: nothing to decide this turn, so play passes on.")
                                          .arg(nameOf(workspace_.state(), player)));
        }
    });

    addCommand("restart", tr("Re&start"), {}, {tr("Shift+F5")},
               tr("Start again from the scenario, and keep this run among the earlier ones"),
               [this] { workspace_.restart(); });
    addCommand("edit_from_here", tr("&Edit from Here"), tr("Edit from here"), {},
               tr("Make this moment the scenario and go to Design, where it can be undone"),
               [this] { workspace_.editFromHere(); })
        ->setIcon(icon("design"));

    connect(&workspace, &Workspace::stateChanged, this, &Transport::follow);
    connect(&workspace.sandbox(), &SandboxController::busyChanged, this, &Transport::follow);
    follow();
}

QAction* Transport::addCommand(const QString& name, const QString& text, const QString& caption,
                               const QList<QKeySequence>& keys, const QString& help,
                               std::function<void()> command) {
    QAction* action = makeAction(this, name, text, {}, std::move(command));
    action->setShortcuts(keys);
    action->setIconText(caption);
    action->setToolTip(keys.empty() ? help : help + " (" + keys.front().toString() + ')');
    layout()->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
    commands_ << action;
    return action;
}

void Transport::follow() {
    const Run* run = workspace_.run();
    for (QAction* command : commands_) {
        command->setEnabled(run && (command != back_ || run->sandbox().can_step_back()));
    }
    if (!run) return;
    run_->setText(run->busy() ? tr("Sto&p") : tr("&Run"));
    run_->setIcon(icon(run->busy() ? "stop" : "run"));
    mover_->display(workspace_.state(), run->mover(), {.barbarians = true});
}

}  // namespace hexmarch
