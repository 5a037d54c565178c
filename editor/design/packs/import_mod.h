#pragma once

#include <QDialog>

#include "core/mods/import_rules.h"

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace hexmarch {

class PackTarget;

/// Turns a mod of Unciv into a pack. It is accepted once the pack is written.
class ImportModDialog : public QDialog {
public:
    /// `source` is the mod's folder or zip file, if that is known already.
    ImportModDialog(QWidget* parent, const QString& source);

    QString folder() const;
    const mods::ImportedRules& imported() const { return imported_; }

private:
    QWidget* makeSourceRow(QLineEdit* line, const char* name);
    void examine();
    void enableImport();
    Result<bool> importAndWrite();

    mods::ImportedRules imported_;
    bool extension_ = false;
    QString examined_;
    QFormLayout* rows_;
    QLineEdit* mod_;
    QLineEdit* base_;
    QWidget* base_row_ = nullptr;
    PackTarget* target_ = nullptr;
    QLabel* extension_hint_;
    QLabel* complaint_;
    QPushButton* import_ = nullptr;
};

}  // namespace hexmarch
