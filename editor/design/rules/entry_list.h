#pragma once

#include <QTreeView>

#include "editor/design/rules/model/tables.h"

namespace hexmarch::rules_editor {

class EntryRows;

QIcon iconOfLine(const EntryLine& line);

/// The entries of one table, or those that a search found.
class EntryList : public QTreeView {
    Q_OBJECT

public:
    EntryList();

    void display(std::vector<EntryLine> lines, const EntryRef& chosen, const QString& if_empty);

signals:
    /// Emitted only for the user's own choice.
    void picked(const hexmarch::rules_editor::EntryRef& entry);

private:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

    EntryRows* rows_;
    QString if_empty_;
    bool displaying_ = false;
};

}  // namespace hexmarch::rules_editor
