#include "editor/kit/rule_search.h"

#include <QRegularExpression>

#include "core/rules/load.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

bool spellsKeyOf(const QString& search, const Rule& rule) {
    static const QRegularExpression joints(R"([\s._]+)");
    const auto wordsOf = [](const QString& text) {
        return text.toLower().split(joints, Qt::SkipEmptyParts);
    };
    return wordsOf(search) == wordsOf(qs(rule.path));
}

}  // namespace

std::vector<std::size_t> searchRules(const std::vector<Rule>& rules, const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const QString text = words.empty() ? QString() : qs(rules[i].path + ' ' + rules[i].stat);
        const auto held = [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        };
        if (!std::ranges::all_of(words, held)) continue;
        const bool first = !words.empty() && spellsKeyOf(search, rules[i]);
        found.insert(first ? found.begin() : found.end(), i);
    }
    return found;
}

const Rule* ruleMeant(const std::vector<Rule>& rules, const QString& search) {
    const std::vector<std::size_t> found = searchRules(rules, search);
    if (found.empty()) return nullptr;
    const Rule& first = rules[found.front()];
    // A key typed in full may name an unlisted rule, so it is never completed to another key.
    const bool is_key = search.contains('.') && !search.trimmed().contains(' ');
    const bool meant = spellsKeyOf(search, first) || (found.size() == 1 && !is_key);
    return meant ? &first : nullptr;
}

Result<Value> patchForTyped(const Ruleset& rules, const QString& search, const QString& value) {
    const auto setting = [&](const QString& key) {
        return parse_setting((key + '=' + value.trimmed()).toStdString());
    };
    const std::vector<Rule> listed = list_rules(rules, rules);
    const Rule* rule = ruleMeant(listed, search);
    if (!rule) return setting(search.simplified().replace(' ', '.'));
    if (!isInList(*rule)) return setting(qs(rule->path));
    return setting("value").map(
        [&](const Value& typed) { return patch_for_rule(rules, *rule, *typed.find("value")); });
}

}  // namespace hexmarch
