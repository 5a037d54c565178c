#pragma once

#include <QWidget>

#include "core/experiments/design/experiment.h"

class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace hexmarch {

class RuleBox;

/// Lists variants, each above its changes to the rules, and edits them in place.
class VariantEditor : public QWidget {
    Q_OBJECT

public:
    explicit VariantEditor(std::vector<experiments::Variant>& variants);

    /// The initial variants of an experiment: the unchanged rules, and one for tuned rules.
    static std::vector<experiments::Variant> oldAndNew();

    /// Shows the variants as they now are, with this one chosen.
    void list(int chosen);
    void offer(const GameState& start);
    /// Puts Sandbox's tuned rules in the variant meant for them. If the user has removed that
    /// variant, they go in the next one that is added.
    void propose(const Value& tuned);

signals:
    void changed();

private:
    int chosenVariant() const;
    void followChoice();
    void addVariant();
    void removeChosen();
    void setRule();

    std::vector<experiments::Variant>& variants_;
    RulesetPtr rules_;
    Value tuned_ = Value::object();
    QTreeWidget* tree_;
    RuleBox* rule_;
    QLineEdit* value_;
    QPushButton* set_;
    QPushButton* remove_;
};

}  // namespace hexmarch
