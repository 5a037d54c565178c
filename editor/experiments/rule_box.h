#pragma once

#include <QLineEdit>

#include "core/rules/ruleset.h"

class QStringListModel;

namespace hexmarch {

/// One value inside a ruleset or a patch, and the keys that lead to it.
struct RuleLeaf {
    QStringList path;
    Value value;
};
QList<RuleLeaf> leavesOf(const Value& tree);

/// Takes the name of a rule, such as diffusion.max, and offers those that contain what is typed.
class RuleBox : public QLineEdit {
public:
    explicit RuleBox(const char* name);

    void offer(const Ruleset& rules);
    /// What the rule that is typed stands at; empty if the ruleset does not state it.
    QString usualValue() const { return values_.value(text().trimmed()); }

private:
    QStringListModel* names_;
    QMap<QString, QString> values_;
};

}  // namespace hexmarch
