#pragma once

#include <QDialog>

#include "editor/design/packs/rules_switch.h"
#include "editor/packs/rules_choice.h"

class QCheckBox;
class QPushButton;

namespace hexmarch {

class RulesChooser;

/// Chooses other rules for a scenario, and says what they would change and cost it.
class SwitchRulesDialog : public QDialog {
public:
    SwitchRulesDialog(QWidget* parent, GameState scenario, RulesChoice choice);

    const RulesChooser& chooser() const { return *chooser_; }
    /// The dialog cannot be accepted without one.
    const RulesSwitch& plan() const { return *plan_; }

private:
    void forecast();

    GameState scenario_;
    Result<RulesSwitch> plan_;
    RulesChooser* chooser_;
    QCheckBox* keep_;
    QPlainTextEdit* forecast_;
    QPushButton* switch_;
};

}  // namespace hexmarch
