#pragma once

#include "editor/docks/panel.h"
#include "editor/kit/fields.h"

class QLabel;

namespace hexmarch {

class CreedForms;
class Form;

/// The scenario's name and turn, and its changes to the rules.
class GameOptionsPanel : public Panel {
public:
    explicit GameOptionsPanel(Workspace& workspace);

private:
    void refresh() override;
    /// `section` is the key in the ruleset under which the fields stand.
    void showRules(Form* form, const QString& section, const QString& title, Fields fields);

    QLabel* ruleset_;
    Form* header_;
    Form* pace_;
    CreedForms* creeds_;
    Form* diffusion_;
    Form* barbarians_;
    Form* research_;
    Form* people_;
    Form* victory_;
};

}  // namespace hexmarch
