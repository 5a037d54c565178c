#pragma once

#include <QWidget>

#include "editor/packs/pack_watcher.h"
#include "editor/packs/rules_choice.h"

class QComboBox;
class QMenu;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace hexmarch {

/// Edits a choice of rules: a built-in ruleset and the packs over it. It lists their errors and
/// clashes, and reads them again when their files change.
class RulesChooser : public QWidget {
    Q_OBJECT

public:
    explicit RulesChooser(RulesChoice choice);

    const RulesChoice& choice() const { return choice_; }
    const LoadedRules& loaded() const { return loaded_; }

signals:
    void changed();

private:
    QLayout* makeButtons();
    void listOffers(QMenu& menu);
    void add(const QString& path);
    void movePack(int by);
    void reload(int row);
    void showPacks(int row);
    void showFindings();
    void enableButtons();
    int currentRow() const;

    RulesChoice choice_;
    LoadedRules loaded_;
    PackWatcher watcher_;
    QComboBox* beneath_;
    QTreeWidget* stack_;
    QPlainTextEdit* findings_;
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
    QPushButton* remove_ = nullptr;
};

}  // namespace hexmarch
