#pragma once

#include <QDialog>

#include "core/rules/ruleset.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace hexmarch {

class PackTarget;

/// Saves a scenario's own changes to the rules, or all of its rules, as a pack. It is accepted once
/// the pack is written.
class SavePackDialog : public QDialog {
public:
    /// `beneath` are the paths of the packs that the scenario's rules are built on.
    SavePackDialog(QWidget* parent, RulesetPtr rules, QStringList beneath);

    QString folder() const;

private:
    Result<bool> write() const;

    RulesetPtr rules_;
    QStringList beneath_;
    QComboBox* contents_;
    PackTarget* target_ = nullptr;
    QLineEdit* version_;
    QLineEdit* description_;
    QLabel* complaint_;
};

}  // namespace hexmarch
