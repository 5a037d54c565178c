#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QComboBox;
class QLineEdit;
class QPushButton;
class QStringListModel;
class QTreeWidget;

namespace hexmarch {

class RuleBox;

/// Lists the treatments, each above what it gives.
class TreatmentsPart : public FormPart {
public:
    explicit TreatmentsPart(LabQuestion& question);

    void display(const GameState& start) override;

private:
    /// In the order of the drop-down list.
    enum class Gift : std::uint8_t { weight, field, tree, ban, grant };

    std::vector<experiments::Treatment>& treatments() const;
    Gift gift() const;
    int chosenTreatment() const;
    void list(int chosen);
    void followGift();
    void followChoice();
    void followTyping();
    void addTreatment(const QString& name);
    void removeChosen();
    void give();

    RulesetPtr rules_;
    QTreeWidget* tree_;
    QLineEdit* name_;
    QComboBox* gift_;
    RuleBox* what_;
    QLineEdit* value_;
    QStringListModel* words_;
    QPushButton* give_;
    QPushButton* remove_;
};

}  // namespace hexmarch
