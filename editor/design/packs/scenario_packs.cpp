#include "editor/design/packs/scenario_packs.h"

#include <QPushButton>
#include <QScopedValueRollback>

#include "editor/design/packs/switch_dialog.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/kit/typing.h"
#include "editor/packs/rules_chooser.h"
#include "editor/packs/text_page.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

ScenarioPacks::ScenarioPacks(QWidget& window, Workspace& workspace)
    : QObject(&window), window_(window), workspace_(workspace) {
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::milliseconds(300));
    connect(&retry_, &QTimer::timeout, this, &ScenarioPacks::reloadWhenFree);
    connect(&watcher_, &PackWatcher::changed, this, [this] {
        due_ = true;
        reloadWhenFree();
    });
    connect(&workspace, &Workspace::modeChanged, &retry_, qOverload<>(&QTimer::start));
    connect(&workspace.document(), &Document::changed, this, [this] {
        if (!applying_ && rules().base->packs != linked_->packs) findPacks();
    });
    connect(&workspace.document(), &Document::replaced, this, &ScenarioPacks::findPacks);
    findPacks();
}

const Ruleset& ScenarioPacks::rules() const {
    return *workspace_.document().state().rules;
}

RulesChoice ScenarioPacks::choice() const {
    if (choice_.packs.empty()) return choiceBehind(rules());
    RulesChoice choice = choice_;
    choice.built_in = rules().base->built_in;
    return choice;
}

void ScenarioPacks::askToSwitch(RulesChoice proposed) {
    workspace_.setMode(Mode::design);
    SwitchRulesDialog dialog(&window_, workspace_.document().state(), std::move(proposed));
    if (dialog.exec() != QDialog::Accepted) return;
    const QString title = rulesTitle(*dialog.plan().rules->base);
    if (!apply(tr("Switch the rules to %1").arg(title), dialog.plan())) return;
    rememberPacks(dialog.chooser().loaded());
    follow(dialog.chooser().choice(), dialog.chooser().loaded());
}

void ScenarioPacks::findPacks() {
    const RulesChoice found = choiceBehind(rules());
    follow(found, found.packs.empty() ? LoadedRules() : loadRules(found));
    if (in_step_ || found.packs.empty()) return;
    workspace_.notices().tell(Notice::news,
                              tr("The scenario's copy of %1 differs from the files "
                                 "on this machine. Edit ▸ Ruleset and Packs shows how.")
                                  .arg(rulesTitle(*linked_)));
}

void ScenarioPacks::follow(RulesChoice choice, const LoadedRules& loaded) {
    choice_ = std::move(choice);
    linked_ = rules().base;
    last_read_ = loaded.rules;
    in_step_ = last_read_ && last_read_->base->same_as(*linked_);
    due_ = false;
    watcher_.watch(choice_.packs);
}

/// A change to the scenario would end a run in Sandbox, and upset a dialog or a stroke.
void ScenarioPacks::reloadWhenFree() {
    if (!due_ || workspace_.mode() != Mode::design) return;
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QGuiApplication::mouseButtons() != Qt::NoButton) {
        return retry_.start();
    }
    due_ = false;
    finishTyping();
    reload();
}

void ScenarioPacks::reload() {
    const QString title = rulesTitle(*rules().base);
    const auto complain = [&](const Error& error) {
        last_read_ = nullptr;
        workspace_.notices().tell(Notice::refusal,
                                  tr("%1 was not reloaded, and the scenario is unchanged. %2")
                                      .arg(title, sentence(error)));
    };
    const LoadedRules loaded = loadRules(choice());
    if (!loaded.rules) return complain(loaded.errors.front());
    const BaseRules& read = *loaded.rules->base;
    if (last_read_ && last_read_->base->same_as(read)) return;
    last_read_ = loaded.rules;
    if (read.same_as(*rules().base)) {
        in_step_ = true;
        return workspace_.notices().tell(
            Notice::done, tr("The files of %1 agree with the scenario again.").arg(title));
    }
    const Result<RulesSwitch> plan =
        planSwitch(workspace_.document().state(), loaded.rules, OwnChanges::keep);
    if (!plan) return complain(plan.error());
    if ((!in_step_ || !plan->losses.empty()) && !agreesToReload(*plan)) return;
    if (!apply(tr("Reload %1").arg(rulesTitle(read)), *plan)) return;
    rememberPacks(loaded);
    linked_ = rules().base;
    in_step_ = true;
    if (plan->losses.empty()) {
        workspace_.notices().tell(
            Notice::done, tr("Reloaded %1. %2").arg(rulesTitle(read), plan->changes.join("; ")));
    }
}

bool ScenarioPacks::agreesToReload(const RulesSwitch& plan) {
    QDialog dialog(&window_);
    dialog.setWindowTitle(tr("A pack has changed"));
    QPlainTextEdit* page = makeTextPage("forecast");
    describeSwitch(*page, plan);
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::NoButton);
    buttons->addButton(tr("&Reload"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
    // It comes unasked, so a stray Enter must lose nothing.
    buttons->addButton(tr("&Keep the Old Rules"), QDialogButtonBox::RejectRole)->setDefault(true);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(makeLabel(tr("The files of %1 have changed. Reload them into the scenario?")
                                    .arg(rulesTitle(*rules().base))));
    column->addWidget(page, 1);
    column->addWidget(buttons);
    fitToScreen(dialog, {620, 380});
    return dialog.exec() == QDialog::Accepted;
}

bool ScenarioPacks::apply(const QString& label, const RulesSwitch& plan) {
    const QScopedValueRollback own(applying_, true);
    return withWaitCursor([&] { return workspace_.apply(label, {plan.edit()}); }).has_value();
}

}  // namespace hexmarch
