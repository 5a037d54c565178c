#pragma once

#include <QLineEdit>

#include "core/rules/tuning.h"

class QStringListModel;

namespace hexmarch {

/// One value inside a ruleset or a patch, and the keys that lead to it.
struct RuleLeaf {
    QStringList path;
    Value value;
    bool operator==(const RuleLeaf&) const = default;
};
QList<RuleLeaf> leavesOf(const Value& tree);

/// Takes the name of a rule, such as diffusion.max, and offers those that hold the words typed.
class RuleBox : public QLineEdit {
public:
    explicit RuleBox(const char* name);

    void offer(std::vector<Rule> rules) { rules_ = std::move(rules); }
    /// That of the rule that is meant, or else the text as it is.
    QString key() const;
    /// What that rule stands at; empty if none is meant.
    QString usualValue() const;

private:
    QStringListModel* found_;
    std::vector<Rule> rules_;
};

}  // namespace hexmarch
