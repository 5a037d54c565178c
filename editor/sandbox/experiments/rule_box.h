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

/// A field for a rule's name, such as diffusion.max. It suggests rules that contain the typed
/// words.
class RuleBox : public QLineEdit {
public:
    explicit RuleBox(const char* name);

    void offer(std::vector<Rule> rules) { rules_ = std::move(rules); }
    /// The key of the rule that the text matches, or else the text itself.
    QString key() const;
    /// The matched rule's current value; empty if no rule matches.
    QString usualValue() const;

private:
    QStringListModel* found_;
    std::vector<Rule> rules_;
};

}  // namespace hexmarch
