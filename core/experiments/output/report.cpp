#include "core/experiments/output/report.h"

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/experiments/findings/headlines.h"
#include "core/experiments/output/figures.h"
#include "core/experiments/output/html.h"
#include "core/experiments/output/setup_section.h"

namespace hexmarch::experiments {
namespace {

std::string drawn(const std::vector<Figure>& figures) {
    std::string html;
    for (const Figure& figure : figures) html += figure.svg;
    return html;
}

/// A section with a part for each variant, of which the first is unfolded. Empty if all parts are.
std::string section_by_variant(const Summary& summary, std::string_view title,
                               std::string_view note,
                               std::string (*part_of)(const VariantSummary&)) {
    std::string html;
    for (const VariantSummary& variant : summary.variants) {
        const std::string part = part_of(variant);
        if (part.empty()) continue;
        html += summary.variants.size() == 1 ? part : html_fold(variant.name, html.empty(), part);
    }
    return html.empty() ? html : fmt::format("<h2>{}</h2>\n{}{}", title, html_note(note), html);
}

/// The variants side by side.
std::string measures_section(const Summary& summary) {
    Cells heading{"Measure"};
    for (const VariantSummary& variant : summary.variants) heading.push_back(variant.name);
    std::vector<Cells> rows;
    for (std::size_t m = 0; m < summary.measures.size(); ++m) {
        Cells& row = rows.emplace_back(Cells{summary.measures[m].title});
        for (const VariantSummary& variant : summary.variants) {
            const Judgement verdict = variant.differences[m].verdict;
            row.push_back(Notation{summary.measures[m].yes_or_no}(variant.means[m]) +
                          (verdict == Judgement::none     ? ""
                           : verdict == Judgement::higher ? " ▲"
                                                          : " ▼"));
        }
    }
    return "<h2>The measures</h2>\n" +
           html_note(
               "Of the untreated games. An arrow marks a verdict against the first variant.") +
           html_table(heading, rows) +
           html_fold("Plots", summary.variants.size() > 1, drawn(measure_figures(summary)));
}

std::string shares_part(const VariantSummary& variant) {
    const bool sides = std::ranges::count(variant.shares, Group::side, &WinShare::group) > 0;
    std::string html;
    for (const Group group : enum_values<Group>) {
        if (sides && group == Group::seat) continue;
        Cells names;
        IntervalPanel panel{"Share won, %", as_percent};
        for (const WinShare& wins : variant.shares) {
            if (wins.group != group) continue;
            names.push_back(fmt::format("{}, n = {}", wins.label(), wins.seats));
            if (wins.fair < 1) panel.reference = wins.fair;
            panel.estimates.push_back(wins.share);
        }
        if (!names.empty()) html += interval_svg(std::string(title_of(group)), names, {panel});
    }
    return html;
}

std::string course_part(const VariantSummary& variant) {
    std::vector<Cells> endings;
    for (const Ending& ending : variant.endings) {
        if (ending.games == 0) continue;
        endings.push_back(
            {humanize(ending.victory), std::to_string(ending.games), as_percent(ending.share)});
    }
    std::vector<Cells> figures;
    figures.reserve(variant.course.size());
    for (const CourseFigure& figure : variant.course) {
        figures.push_back({humanize(figure.key), Notation()(figure.mean),
                           std::to_string(figure.median),
                           fmt::format("{} to {}", figure.tenth, figure.ninetieth)});
    }
    return (endings.empty() ? "" : html_table({"Victory", "Games", "Share"}, endings)) +
           (figures.empty() ? ""
                            : html_table({"Figure", "Mean", "Median", "Four in five"}, figures));
}

std::string objectives_part(const VariantSummary& variant) {
    std::vector<Cells> rows;
    rows.reserve(variant.objectives.size());
    for (const ObjectiveSummary& objective : variant.objectives) {
        rows.push_back({objective.side, objective.title, as_percent(objective.achieved),
                        Notation().value(objective.turn),
                        fmt::format("{} of {}", objective.failed, objective.games)});
    }
    return rows.empty() ? ""
                        : html_table({"Side", "Objective", "Achieved", "On turn", "Failed"}, rows);
}

std::string kind_part(const VariantSummary& variant, EntryKind kind) {
    const auto shown = [](std::optional<double> number, int decimals) {
        return number ? fmt::format("{:.{}f}", *number, decimals) : "–";
    };
    Cells heading{"Name", "Had by", "First after"};
    if (kind == EntryKind::units)
        heading.insert(heading.end(), {"Cost", "Damage", "Kills", "Losses"});
    std::vector<Cells> rows;
    Cells never;
    for (const EntrySummary& sums : variant.content) {
        if (sums.entry.kind != kind) continue;
        if (sums.never()) never.push_back(sums.entry.name);
        if (sums.had == 0) continue;
        rows.push_back({sums.entry.name, as_percent.value({1, sums.share().value_or(0)}),
                        shown(sums.first_turn(), 0) + " turns", std::to_string(sums.entry.cost),
                        shown(sums.per_cost(sums.damage), 0), shown(sums.per_cost(sums.kills), 2),
                        shown(sums.per_cost(sums.losses), 2)});
        rows.back().resize(heading.size());
    }
    if (rows.empty() && never.empty()) return {};
    return html_fold(
        humanize(key_of(kind)) + (never.empty() ? "" : fmt::format(": {} never had", never.size())),
        false,
        (never.empty() ? "" : html_note(fmt::format("Never had: {}.", fmt::join(never, ", ")))) +
            html_table(heading, rows));
}

std::string content_part(const VariantSummary& variant) {
    std::string html;
    for (const EntryKind kind : enum_values<EntryKind>) html += kind_part(variant, kind);
    return html;
}

std::string anomalies_part(const VariantSummary& variant) {
    std::vector<Cells> rows;
    rows.reserve(variant.anomalies.size());
    for (const auto& [kind, found] : variant.anomalies) {
        rows.push_back(
            {std::string(title_of(kind)), fmt::format("{} of {}", found.games, variant.games),
             std::to_string(found.cases),
             fmt::format("Seed {}, rotation {}, step {}: {}", found.worst_game.seed,
                         found.worst_game.rotation, found.worst.step, describe(found.worst))});
    }
    return rows.empty() ? "" : html_table({"Kind", "Games", "Cases", "The longest"}, rows);
}

}  // namespace

std::string report_html(const Summary& summary) {
    return html_page(
        summary.outline.name.empty() ? "Experiment" : summary.outline.name,
        html_list(headlines(summary)) + drawn(effect_figures(summary)) +
            html_note(
                "Bars, bands and brackets are 95% confidence intervals over seeds. A filled dot "
                "is a verdict, which also allows for the number of comparisons.") +
            section_by_variant(summary, "Objectives",
                               "An objective that is neither achieved nor failed was still open.",
                               objectives_part) +
            measures_section(summary) +
            section_by_variant(
                summary, "Who wins",
                "The dashed line is the fair share, and n counts the players. A game without a "
                "victory counts for the highest score, and teams that tie share it. Idle seats are "
                "left out. A policy tree's share shows who chooses it and who gets far enough to "
                "open it: only a treatment or an audit shows what it gives.",
                shares_part) +
            section_by_variant(
                summary, "How the games go",
                fmt::format(
                    "The midgame gap is in techs, halfway through each game. The turns "
                    "without research are the winner's last. The rest are counts for one seat, and "
                    "early choices are those other than moves in its first {} turns.",
                    opening_turns),
                course_part) +
            section_by_variant(
                summary, "What is built",
                "A unit's damage, kills and losses are for each 100 production spent on it.",
                content_part) +
            section_by_variant(
                summary, "Anomalies",
                "Where the AI played foolishly. anomalies.csv lists them game by game.",
                anomalies_part) +
            setup_section(summary));
}

}  // namespace hexmarch::experiments
