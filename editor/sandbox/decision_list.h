#pragma once

#include "core/sandbox/decision_search.h"
#include "editor/docks/panel.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace hexmarch {

class DecisionModel;
class PlayerBox;

/// Lists the decisions of the branch, to search and to filter. A click goes to just before one.
class DecisionListPanel : public Panel {
public:
    /// `show_reasons` brings up the Decision panel.
    DecisionListPanel(Workspace& workspace, std::function<void()> show_reasons);

private:
    void refresh() override;
    void offerPieces();
    void offerGoals(const std::vector<std::string>& goals);
    DecisionFilter filter() const;
    void goTo(const QModelIndex& index);

    std::function<void()> show_reasons_;
    DecisionModel* model_;
    QTreeView* view_;
    QLineEdit* search_;
    PlayerBox* player_;
    QComboBox* subject_;
    QComboBox* goal_;
    QComboBox* piece_;
    QLabel* count_;
    std::vector<DecisionFilter> subjects_;  ///< One for each entry of `subject_`.
    std::vector<std::string> goals_{""};    ///< One for each entry of `goal_`.
    std::vector<std::optional<PieceId>> pieces_{std::nullopt};  ///< One for each entry of `piece_`.
};

}  // namespace hexmarch
