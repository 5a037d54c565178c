#pragma once

#include <QWidget>

#include "core/lab/experiment.h"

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
    explicit VariantEditor(std::vector<lab::Variant>& variants);

    /// Shows the variants as they now are, with this one chosen.
    void list(int chosen);
    void offer(const Ruleset& rules);

signals:
    void changed();

private:
    int chosenVariant() const;
    void followChoice();
    void addVariant();
    void removeChosen();
    void setRule();

    std::vector<lab::Variant>& variants_;
    QTreeWidget* tree_;
    RuleBox* rule_;
    QLineEdit* value_;
    QPushButton* set_;
    QPushButton* remove_;
};

}  // namespace hexmarch
