#pragma once

#include "editor/docks/panel.h"
#include "editor/kit/fields.h"

class QLabel;

namespace hexmarch {

class Form;

/// The scenario's name and turn, and its changes to the rules.
class GameOptionsPanel : public Panel {
public:
    explicit GameOptionsPanel(Workspace& workspace);

private:
    void refresh() override;
    /// The form's object name is the key of its section in the ruleset.
    void showRules(Form* form, const QString& title, Fields fields);

    QLabel* ruleset_;
    Form* header_;
    Form* diffusion_;
    Form* barbarians_;
    Form* research_;
    Form* people_;
    Form* victory_;
};

}  // namespace hexmarch
