#pragma once

#include <map>

#include <QWidget>

#include "editor/design/rules/model/tables.h"

class QLabel;
class QScrollArea;
class QStackedWidget;

namespace hexmarch {
class Workspace;
}

namespace hexmarch::rules_editor {

class RecordForm;

/// A change that is in an entry's form and not in the scenario.
struct WaitingChange {
    EntryRef entry;
    QString name;
    QString refusal;
};

/// "Horseman, Scout"
QString namesOf(const std::vector<WaitingChange>& changes);

/// The form of one entry. Changes that the rules refuse stay in it as a draft, and are applied
/// with the next change that makes them sound: a range and a ranged strength only go together.
class EntryPage : public QWidget {
    Q_OBJECT

public:
    explicit EntryPage(Workspace& workspace);

    /// The entry must exist.
    void display(const EntryRef& entry);
    bool hasDraft() const { return drafts_.contains(entry_); }
    void discardDraft();
    /// The drafts of all the entries that the rules have now.
    std::vector<WaitingChange> waiting() const;

signals:
    void draftChanged();

private:
    struct Draft {
        Value changes;  ///< A merge patch over the entry.
        QString label;  ///< For the undo step.
        QString refusal;
    };
    struct Sheet {
        QScrollArea* area = nullptr;
        RecordForm* form = nullptr;
        QLabel* portrait = nullptr;
    };

    QWidget* makeBanner();
    const Sheet& sheet();
    Result<> apply(const Value& changes, const QString& label);
    void submit(const Value& changes, const QString& label);

    Workspace& workspace_;
    EntryRef entry_;
    std::map<EntryRef, Draft> drafts_;
    std::map<const RuleFields*, Sheet> sheets_;
    QLabel* refusal_;
    QLabel* remark_;
    QWidget* banner_;
    QStackedWidget* stack_;
};

}  // namespace hexmarch::rules_editor
