#pragma once

#include "editor/docks/panel.h"

class QCheckBox;
class QLineEdit;
class QTreeView;

namespace hexmarch {

class RuleModel;

/// Every number of the ruleset, to search and to change while the game stands still.
class RulesPanel : public Panel {
public:
    explicit RulesPanel(Workspace& workspace);

    /// Finds the rule with this path, and opens its value for typing.
    void showRule(const QString& path);

private:
    void refresh() override;
    void showButtons();
    void setTyped();
    void loadPatch();

    QLineEdit* search_;
    QCheckBox* only_changed_;
    RuleModel* model_;
    QTreeView* view_;
    QToolButton* revert_ = nullptr;
    QToolButton* save_ = nullptr;
};

/// What has been tuned in Sandbox since its game began, as a merge patch.
Value tunedRules(const Workspace& workspace);

}  // namespace hexmarch
