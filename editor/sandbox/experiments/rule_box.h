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
/// Takes one change out of a patch, and the sections that it leaves empty.
void eraseLeaf(Value& patch, const QStringList& path);
/// What was typed, as JSON or else as a word.
Value typedValue(const QString& text);

/// A field for a rule's name, such as diffusion.max. It suggests rules that contain the typed
/// words, and all of them when it is clicked while empty.
class RuleBox : public QLineEdit {
public:
    explicit RuleBox(const char* name);

    void offer(std::vector<Rule> rules) { rules_ = std::move(rules); }
    /// The key of the rule that the text matches, or else the text itself.
    QString key() const;
    /// The matched rule's current value; empty if no rule matches or it has none.
    QString usualValue() const;

private:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void suggest(const QString& words);

    QStringListModel* found_;
    std::vector<Rule> rules_;
};

}  // namespace hexmarch
