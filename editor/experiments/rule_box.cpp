#include "editor/experiments/rule_box.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

#include "core/base/json.h"
#include "core/rules/load.h"
#include "editor/document/text.h"

namespace hexmarch {

QList<RuleLeaf> leavesOf(const Value& tree) {
    const auto* members = tree.as<Value::Object>();
    if (!members) return {{{}, tree}};
    QList<RuleLeaf> leaves;
    for (const auto& [key, branch] : *members) {
        for (RuleLeaf& leaf : leavesOf(branch)) {
            leaf.path.prepend(qs(key));
            leaves.append(std::move(leaf));
        }
    }
    return leaves;
}

RuleBox::RuleBox(const char* name) : names_(new QStringListModel(this)) {
    setObjectName(name);
    setPlaceholderText(tr("Search the rules"));
    auto* search = new QCompleter(names_, this);
    search->setFilterMode(Qt::MatchContains);
    search->setCaseSensitivity(Qt::CaseInsensitive);
    search->setMaxVisibleItems(14);
    search->popup()->setMinimumWidth(320);
    setCompleter(search);
    connect(this, &QLineEdit::returnPressed, search->popup(), &QWidget::hide);
}

void RuleBox::offer(const Ruleset& rules) {
    values_.clear();
    for (const auto& [path, value] : leavesOf(resolved_rules(rules)))
        values_[path.join('.')] = qs(json_line(value));
    names_->setStringList(values_.keys());
}

}  // namespace hexmarch
