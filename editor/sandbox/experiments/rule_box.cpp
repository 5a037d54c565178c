#include "editor/sandbox/experiments/rule_box.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

#include "core/base/json.h"
#include "editor/kit/rule_search.h"
#include "editor/kit/text.h"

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

void eraseLeaf(Value& patch, const QStringList& path) {
    const std::string key = path.front().toStdString();
    if (path.size() > 1) eraseLeaf(patch[key], path.mid(1));
    if (path.size() == 1 || patch[key] == Value::object()) patch.erase(key);
}

Value typedValue(const QString& text) {
    const std::string word = text.trimmed().toStdString();
    return parse_json(word, {}).value_or(Value(word));
}

RuleBox::RuleBox(const char* name) : found_(new QStringListModel(this)) {
    setObjectName(name);
    setPlaceholderText(tr("Search the rules"));
    auto* search = new QCompleter(found_, this);
    search->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    search->setMaxVisibleItems(14);
    search->popup()->setMinimumWidth(320);
    setCompleter(search);
    connect(this, &QLineEdit::textEdited, this, &RuleBox::suggest);
    connect(this, &QLineEdit::returnPressed, search->popup(), &QWidget::hide);
    connect(this, &QLineEdit::editingFinished, this, [this] { setText(key()); });
}

void RuleBox::mouseReleaseEvent(QMouseEvent* event) {
    QLineEdit::mouseReleaseEvent(event);
    if (!text().isEmpty()) return;
    suggest({});
    completer()->setCompletionPrefix({});
    completer()->complete();
}

void RuleBox::suggest(const QString& words) {
    QStringList keys;
    for (const std::size_t i : searchRules(rules_, words)) keys << qs(rules_[i].path);
    found_->setStringList(keys);
}

QString RuleBox::key() const {
    const Rule* rule = ruleMeant(rules_, text());
    return rule ? qs(rule->path) : text().trimmed();
}

QString RuleBox::usualValue() const {
    const Rule* rule = ruleMeant(rules_, text());
    return rule && !rule->value.is_null() ? qs(json_line(rule->value)) : QString();
}

}  // namespace hexmarch
