#include "core/experiments/combat/combat_page.h"

#include <cmath>

#include "core/base/text.h"
#include "core/experiments/design/catalogue.h"
#include "core/experiments/output/html.h"
#include "core/rules/identity.h"

namespace hexmarch::experiments {
namespace {

constexpr std::string_view combat_style =
    "body{font:15px/1.4 sans-serif;margin:2em;color:#1c1c1c;background:#fff}p{max-width:48em}"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "th,td{padding:.3em .6em;border:1px solid #ddd;text-align:center}"
    "th{font-size:13px}th[scope=row]{text-align:left}.clear{font-weight:bold}";

std::string combat_number(double value) {
    const long hundredths = std::lround(value * 100);
    return hundredths == 0 ? "0.00" : fmt::format("{:+.2f}", static_cast<double>(hundredths) / 100);
}

/// Blue for a win and orange for a loss, which the colour-blind can tell apart too.
std::string combat_tile(const Estimate& outcome, const std::string& text, const std::string& hint) {
    constexpr double deepest = 0.7;
    return fmt::format(R"(<td{} style="background:rgba({},{:.2f});" title="{}">{}</td>)",
                       outcome.differs_from(0) ? R"( class="clear")" : "",
                       outcome.value > 0 ? "49,130,210" : "235,120,30",
                       deepest * std::abs(outcome.value), escaped(hint), text);
}

std::string combat_ranking_table(const CombatBench& bench) {
    std::string html =
        "<h2>Ranking</h2>\n<table>\n<tr><th>Unit</th><th>Era</th><th>Cost</th>"
        "<th>Against all others</th><th>Against its own era</th></tr>\n";
    for (const auto& [id, era, overall, in_era] : bench.ranking) {
        const UnitType& type = (*bench.rules)[id];
        html += fmt::format(
            "<tr><th scope=\"row\">{}</th><td>{}</td><td>{}</td>{}{}</tr>\n",
            escaped(name_in_results(type)), escaped((*bench.rules)[era].name), type.cost,
            combat_tile(overall, combat_outcome_text(overall), name_in_results(type)),
            combat_tile(in_era, combat_outcome_text(in_era), name_in_results(type)));
    }
    return html + "</table>\n";
}

std::string combat_matrix(const CombatBench& bench, const Battlefield& field) {
    const Ruleset& rules = *bench.rules;
    std::string head;
    std::string body;
    UnitTypeId row;
    for (const auto& [ground, army, opponent, outcome] : bench.cells) {
        if (ground != field.kind) continue;
        if (army.type != row) {
            const std::string name = escaped(name_in_results(rules[army.type]));
            head += fmt::format("<th scope=\"col\">{}</th>", name);
            body += fmt::format("</tr>\n<tr><th scope=\"row\">{}</th>", name);
            row = army.type;
        }
        body += combat_tile(
            outcome, combat_number(outcome.value),
            fmt::format("{} × {} against {} × {}: {}", army.count,
                        name_in_results(rules[army.type]), opponent.count,
                        name_in_results(rules[opponent.type]), combat_outcome_text(outcome)));
    }
    return fmt::format("<h2>{}</h2>\n<table>\n<tr><td></td>{}{}</tr>\n</table>\n",
                       escaped(field.name), head, body);
}

}  // namespace

std::string combat_outcome_text(const Estimate& outcome) {
    if (outcome.seeds == 0) return "-";
    if (!outcome.interval) return combat_number(outcome.value);
    return fmt::format("{} ({} to {})", combat_number(outcome.value),
                       combat_number(outcome.interval->low), combat_number(outcome.interval->high));
}

std::string combat_page(const CombatBench& bench) {
    std::string tables = combat_ranking_table(bench);
    for (const Battlefield& field : bench.fields) tables += combat_matrix(bench, field);
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Combat bench</title>\n"
        "<style>{}</style>\n</head>\n<body>\n<h1>Combat bench</h1>\n"
        "<p>Armies of nearly equal cost fight for up to {} turns, on {} with each side moving "
        "first "
        "once. The ruleset's hash is {}.</p>\n"
        "<p>A figure is the share of the enemy's cost that the row's army destroyed, less the "
        "share "
        "of its own that it lost: from -1 to +1. It is bold if its 95% interval leaves out 0. "
        "Point "
        "at a cell for its armies and its interval.</p>\n{}</body>\n</html>\n",
        combat_style, battle_turns, counted(bench.seeds, "seed"), ruleset_hash(*bench.rules),
        tables);
}

}  // namespace hexmarch::experiments
