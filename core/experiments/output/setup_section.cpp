#include "core/experiments/output/setup_section.h"

#include <fmt/ranges.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/experiments/output/html.h"

namespace hexmarch::experiments {
namespace {

/// A row for each rule or entry that a patch changes.
void add_changes(std::vector<Cells>& rows, const std::string& source, const Value* patch) {
    const auto* sections = patch ? patch->as<Value::Object>() : nullptr;
    if (!sections) return;
    for (const auto& [section, change] : *sections) {
        const auto* entries = change.as<Value::Object>();
        if (!entries) {
            rows.push_back({source, section, json_line(change)});
            continue;
        }
        for (const Value::Member& entry : *entries) {
            rows.push_back({source, section + '.' + entry.key,
                            entry.value.is_null() ? "removed" : json_line(entry.value)});
        }
    }
}

std::string ruleset_section(const Outline& outline) {
    constexpr std::size_t most_unfolded = 12;
    std::string html =
        fmt::format("<p>Ruleset: {}. Played by {}{}.</p>\n", escaped(outline.ruleset_in_words()),
                    escaped(outline.build_in_words()),
                    outline.build == first_release
                        ? ", which gave a tie to the first seat and ranked idle seats too"
                        : "");
    std::vector<Cells> rows;
    if (const Value* mod = outline.rules.find("mod")) {
        add_changes(rows, "The mod", mod->find("changes"));
        add_changes(rows, "The mod, the order of a table", mod->find("order"));
    }
    add_changes(rows, "The scenario", outline.rules.find("rules"));
    if (rows.empty()) return html;
    return html + html_fold(counted(std::ssize(rows), "change") + " to the built-in ruleset",
                            rows.size() <= most_unfolded,
                            html_table({"Changed by", "Rule", "To"}, rows));
}

std::string treatment_list(const Outline& outline) {
    if (outline.treatments.empty() || !outline.audited.empty()) return {};
    std::vector<Cells> rows;
    rows.reserve(outline.treatments.size());
    for (const auto& [name, gives] : outline.treatments) rows.push_back({name, json_line(gives)});
    return html_table({"Treatment", "Gives each seat in turn"}, rows);
}

std::string failure_section(const Summary& summary) {
    if (summary.failed == 0) return {};
    std::vector<Cells> rows;
    rows.reserve(summary.failures.size());
    for (const GameResult& game : summary.failures) {
        rows.push_back(
            {game.variant, std::to_string(game.seed), std::to_string(game.rotation), game.failure});
    }
    return fmt::format(
               "<h2>{}</h2>\n<p>Their seeds are left out of their variants' figures. "
               "failures.csv lists them all.</p>\n",
               counted(summary.failed, "failed game")) +
           html_table({"Variant", "Seed", "Rotation", "Why"}, rows);
}

}  // namespace

std::string setup_section(const Summary& summary) {
    const Outline& outline = summary.outline;
    const bool stopped = outline.stop && summary.finished && summary.shard.count == 1;
    const std::int64_t last_seed =
        stopped ? outline.seeds.from + (summary.seeds - 1) : outline.seeds.to;
    std::string words = fmt::format(
        "{} on {}. Seeds {} to {}, for {}{}{}.", counted(summary.played, "game"), outline.world,
        outline.seeds.from, last_seed, outline.ignore_victory ? "" : "up to ",
        counted(outline.turns, "turn"),
        outline.rotations > 1 ? fmt::format(", in {} rotations of the seats", outline.rotations)
                              : "");
    if (summary.shard.count > 1) {
        words +=
            fmt::format(" This is only shard {}/{}.", summary.shard.number, summary.shard.count);
    }
    const bool built_in =
        outline.rules.find("ruleset") && !outline.rules.find("mod") && !outline.rules.find("rules");
    const std::string unchanged = built_in ? "none" : "those of the ruleset above";
    std::vector<Cells> rows;
    for (std::size_t v = 0; v < outline.variants.size(); ++v) {
        const auto& [name, rules] = outline.variants[v];
        Cells victories;
        for (const Ending& ending : summary.variants[v].endings) {
            if (ending.games > 0 && ending.victory != no_victory)
                victories.push_back(fmt::format("{} {}", ending.victory, ending.games));
        }
        rows.push_back({name, rules == Value::object() ? unchanged : json_line(rules),
                        victories.empty() ? "none" : fmt::to_string(fmt::join(victories, ", "))});
    }
    return "<h2>What was played</h2>\n<p>" + escaped(words) + "</p>\n" + ruleset_section(outline) +
           html_table({"Variant", "Changes", "Victories"}, rows) + treatment_list(outline) +
           failure_section(summary);
}

}  // namespace hexmarch::experiments
