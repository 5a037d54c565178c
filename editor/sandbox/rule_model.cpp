#include "editor/sandbox/rule_model.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "editor/kit/look.h"
#include "editor/kit/rule_search.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// "AI › Goals › Attack › Base"; an effect's amount goes by what it changes: "Wonders › Pyramids ›
/// Work speed".
QString ruleName(const Rule& rule) {
    QStringList parts;
    for (const std::string& key : rule.keys) {
        bool counts = false;
        const int place = qs(key).toInt(&counts);
        if (counts && !rule.stat.empty()) {
            parts.back() = titled(rule.stat);
        } else if (key != "amount" || rule.stat.empty()) {
            parts << (counts ? QString::number(place + 1) : titled(key));
        }
    }
    return parts.join(" › ");
}

QString valueText(const Value& value) {
    if (const auto* text = value.as<std::string>()) return qs(*text);
    if (const auto* on = value.as<bool>()) return *on ? QObject::tr("on") : QObject::tr("off");
    return value.is_null() ? QObject::tr("unset") : qs(json_line(value));
}

}  // namespace

void RuleModel::display(const RulesetPtr& now, const RulesetPtr& original, const QString& search,
                        bool only_changed) {
    std::vector<Rule> rules =
        listed_ == std::pair(now, original) ? rules_ : list_rules(*now, *original);
    std::vector<std::size_t> rows = searchRules(rules, search.section('=', 0, 0));
    if (only_changed) {
        std::erase_if(rows, [&](std::size_t i) { return rules[i].value == rules[i].before; });
    }
    // If the rows are unchanged, the view keeps its scroll position and selection.
    const bool same = rows == rows_;
    // With no news at all, a value that is open for typing is left as it is.
    if (same && listed_ == std::pair(now, original)) return;
    if (!same) beginResetModel();
    listed_ = {now, original};
    rules_ = std::move(rules);
    rows_ = std::move(rows);
    if (!same) return endResetModel();
    if (!rows_.empty()) emit dataChanged(index(0, name), index(rowCount() - 1, before));
}

bool RuleModel::anyChanged() const {
    return std::ranges::any_of(rules_, [](const Rule& rule) { return rule.value != rule.before; });
}

Result<> RuleModel::set(const Rule& rule, const Value& to) {
    const Value patch = patch_for_rule(*listed_.first, rule, to);
    return workspace_.apply(qs(rule.path) + " = " + valueText(to), {edit::PatchRules{patch}});
}

int RuleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant RuleModel::data(const QModelIndex& index, int role) const {
    const Rule& shown = rule(index.row());
    const bool changed = shown.value != shown.before;
    const bool* on = index.column() == value ? shown.value.as<bool>() : nullptr;
    switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            if (index.column() == name) return ruleName(shown);
            if (index.column() == value) return valueText(shown.value);
            return changed ? valueText(shown.before) : QString();
        case Qt::CheckStateRole:
            return on ? QVariant(*on ? Qt::Checked : Qt::Unchecked) : QVariant();
        case Qt::ToolTipRole: return plainTip(ruleName(shown) + '\n' + qs(shown.path));
        case Qt::ForegroundRole:
            return index.column() == before ? colors::dim : changed ? colors::accent : colors::text;
        case Qt::TextAlignmentRole:
            return QVariant::fromValue(Qt::AlignVCenter |
                                       (index.column() == name ? Qt::AlignLeft : Qt::AlignRight));
        default: return {};
    }
}

QVariant RuleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return std::array{tr("Rule"), tr("Value"), tr("Was")}[static_cast<std::size_t>(section)];
}

Qt::ItemFlags RuleModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (!index.isValid() || index.column() != value) return plain;
    return plain |
           (rule(index.row()).value.as<bool>() ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RuleModel::setData(const QModelIndex& index, const QVariant& entry, int role) {
    // An editor left open commits its text as Sandbox closes. That must not change the scenario.
    if (!workspace_.run()) return false;
    const std::string text = entry.toString().trimmed().toStdString();
    // In a merge patch, null would remove the rule.
    const Value typed = parse_json(text, {}).value_or(Value());
    const Value to = role == Qt::CheckStateRole ? Value(entry.toInt() == Qt::Checked)
                     : typed.is_null()          ? Value(text)
                                                : typed;
    return to == rule(index.row()).value || set(rule(index.row()), to).has_value();
}

}  // namespace hexmarch
