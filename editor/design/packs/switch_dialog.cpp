#include "editor/design/packs/switch_dialog.h"

#include <QCheckBox>
#include <QPushButton>

#include "core/rules/identity.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/text.h"
#include "editor/packs/rules_chooser.h"
#include "editor/packs/text_page.h"

namespace hexmarch {

SwitchRulesDialog::SwitchRulesDialog(QWidget* parent, GameState scenario, RulesChoice choice)
    : QDialog(parent),
      scenario_(std::move(scenario)),
      chooser_(new RulesChooser(std::move(choice))),
      keep_(new QCheckBox(tr("&Keep the scenario's own changes on top"))),
      forecast_(makeTextPage("forecast")) {
    setWindowTitle(tr("Ruleset and packs"));
    keep_->setObjectName("keep_changes");
    keep_->setChecked(true);
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    switch_ = buttons->addButton(tr("Switch"), QDialogButtonBox::AcceptRole);
    switch_->setObjectName("switch");
    switch_->setToolTip(tr("One step, which Undo takes back"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(chooser_, 1);
    column->addWidget(keep_);
    column->addWidget(makeLabel(tr("If the scenario switches to these rules"), Tone::dim));
    column->addWidget(forecast_, 1);
    column->addWidget(buttons);
    keep_->setVisible(scenario_.rules->patch != Value::object());
    fitToScreen(*this, {800, 640});

    connect(chooser_, &RulesChooser::changed, this, &SwitchRulesDialog::forecast);
    connect(keep_, &QCheckBox::toggled, this, &SwitchRulesDialog::forecast);
    forecast();
}

void SwitchRulesDialog::forecast() {
    const RulesetPtr& chosen = chooser_->loaded().rules;
    const OwnChanges own = keep_->isChecked() ? OwnChanges::keep : OwnChanges::drop;
    plan_ = chosen ? withWaitCursor([&] { return planSwitch(scenario_, chosen, own); })
                   : Result<RulesSwitch>(refuse("the packs have errors"));
    switch_->setEnabled(plan_ && !same_rules(*plan_->rules, *scenario_.rules));
    if (plan_) return describeSwitch(*forecast_, *plan_);
    forecast_->clear();
    addSection(*forecast_, tr("It cannot switch"), colors::danger, {sentence(plan_.error())});
}

}  // namespace hexmarch
