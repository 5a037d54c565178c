#include "core/rules/comparison.h"

#include "core/base/content_hash.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/rules/load.h"
#include "core/rules/sections.h"
#include "core/rules/tuning.h"

namespace hexmarch {
namespace {

void add_names(std::vector<std::string>& lines, std::string_view table, std::string_view change,
               std::span<const std::string> names) {
    constexpr std::size_t most = 12;
    if (names.empty()) return;
    const std::string rest =
        names.size() > most ? fmt::format(" and {} more", names.size() - most) : "";
    lines.push_back(fmt::format("{} {}: {}{}", humanize(table), change,
                                fmt::join(names.first(std::min(most, names.size())), ", "), rest));
}

template <class I, class T>
void compare_table(std::vector<std::string>& lines, std::string_view table, const Roster<I, T>& now,
                   const Ruleset& before, const Ruleset& after) {
    const Roster<I, T>& old = before.roster(I());
    std::vector<std::string> added;
    std::vector<std::string> changed;
    std::vector<std::string> removed;
    for (const T& entry : now) {
        if (!is_listed_in(table, entry)) continue;
        const I was = old.find(entry.key);
        if (!was) {
            added.push_back(entry.name);
        } else if (content_hash(old[was], before) != content_hash(entry, after) ||
                   icon_of(old[was]) != icon_of(entry)) {
            changed.push_back(entry.name);
        }
    }
    for (const T& entry : old) {
        if (is_listed_in(table, entry) && !now.find(entry.key)) removed.push_back(entry.name);
    }
    add_names(lines, table, "added", added);
    add_names(lines, table, "changed", changed);
    add_names(lines, table, "removed", removed);
}

}  // namespace

std::vector<std::string> rule_differences(const Ruleset& before, const Ruleset& after) {
    std::vector<std::string> lines;
    for_each_table(after, [&](std::string_view table, const auto& roster) {
        compare_table(lines, table, roster, before, after);
    });
    bool weights = false;
    for (const Rule& rule : list_rules(after, before)) {
        if (rule.value == rule.before || std::ranges::count(table_names(), rule.keys.front()) > 0)
            continue;
        if (rule.keys.front() == "ai" || rule.keys.front() == "agents") {
            weights = true;
        } else {
            lines.push_back(fmt::format("{}: {} → {}", rule.path,
                                        rule.before.is_null() ? "none" : json_line(rule.before),
                                        json_line(rule.value)));
        }
    }
    if (weights) lines.emplace_back("The AI's weights change");
    return lines;
}

}  // namespace hexmarch
