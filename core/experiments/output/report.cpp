#include "core/experiments/output/report.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/experiments/output/svg.h"

namespace hexmarch::experiments {
namespace {

constexpr std::string_view report_style = R"(
body { font: 15px/1.5 sans-serif; color: #1f242c; background: #fff; max-width: 960px;
  margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h2 { margin-top: 1.8em; border-bottom: 2px solid #e8b44f; }
table { border-collapse: collapse; margin: 1em 0; }
th, td { text-align: left; vertical-align: top; padding: 3px 18px 3px 0;
  border-bottom: 1px solid #e3e7ed; }
th, .note { color: #5b6675; }
svg { display: block; width: 100%; margin: 8px 0; break-inside: avoid; }
summary { cursor: pointer; font-weight: bold; }
)";

using Cells = std::vector<std::string>;

std::string html_table(const Cells& heading, const std::vector<Cells>& rows) {
    std::string html = "<table>\n";
    const auto add = [&](const Cells& cells, std::string_view tag) {
        html += "<tr>";
        for (const std::string& cell : cells)
            html += fmt::format("<{0}>{1}</{0}>", tag, escaped(cell));
        html += "</tr>\n";
    };
    add(heading, "th");
    for (const Cells& row : rows) add(row, "td");
    return html + "</table>\n";
}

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
    return html +
           fmt::format("<details{}><summary>{} to the built-in ruleset</summary>\n{}</details>\n",
                       rows.size() <= most_unfolded ? " open" : "",
                       counted(std::ssize(rows), "change"),
                       html_table({"Changed by", "Rule", "To"}, rows));
}

std::string setup_section(const Summary& summary) {
    const Outline& outline = summary.outline;
    std::string words = fmt::format(
        "{} on {}. Seeds {} to {}, for {}{}{}.", counted(summary.played, "game"), outline.world,
        outline.seeds.from, outline.seeds.to, outline.ignore_victory ? "" : "up to ",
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
        for (const auto& [victory, count] : summary.variants[v].victories)
            victories.push_back(fmt::format("{} {}", victory, count));
        rows.push_back({name, rules == Value::object() ? unchanged : json_line(rules),
                        victories.empty() ? "none" : fmt::to_string(fmt::join(victories, ", "))});
    }
    return "<p>" + escaped(words) + "</p>\n" + ruleset_section(outline) +
           html_table({"Variant", "Rule changes", "Victories"}, rows);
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

std::string findings_section(const Summary& summary) {
    if (summary.variants.size() < 2) return {};
    std::vector<Cells> rows;
    for (std::size_t m = 0; m < measures.size(); ++m) {
        for (const VariantSummary& variant : summary.variants) {
            const Estimate& difference = variant.differences[m];
            if (!difference.differs_from(0)) continue;
            rows.push_back({measures[m].title_in(summary.outline), variant.name,
                            Notation{measures[m].yes_or_no, true}(difference),
                            std::to_string(difference.seeds)});
        }
    }
    const auto has_interval = [](const VariantSummary& variant) {
        return std::ranges::any_of(variant.differences, [](const Estimate& difference) {
            return difference.interval.has_value();
        });
    };
    if (std::ranges::none_of(summary.variants | std::views::drop(1), has_interval)) {
        return fmt::format("<h2>What differs from {}</h2>\n<p>The seeds are too few to tell.</p>\n",
                           escaped(summary.variants.front().name));
    }
    return fmt::format(
        "<h2>What differs from {}</h2>\n{}<p class=\"note\">Of {}, about one in twenty would be "
        "listed here even if the rules made no difference.</p>\n",
        escaped(summary.variants.front().name),
        rows.empty()
            ? "<p>No interval of a paired difference leaves out zero.</p>\n"
            : html_table({"Measure", "Variant", "Difference (95% interval)", "Paired seeds"}, rows),
        counted(std::ssize(measures) * (std::ssize(summary.variants) - 1), "comparison"));
}

std::string shares_section(const Summary& summary) {
    std::string html =
        "<h2>Who wins</h2>\n<p class=\"note\">The dashed line is the fair share, and n counts the "
        "players. A game without a "
        "victory counts for the highest score, and teams that tie share it. Idle seats are left "
        "out. Strong players open more policy trees, so compare "
        "the trees with each other.</p>\n";
    for (const VariantSummary& variant : summary.variants) {
        html +=
            fmt::format("<details{}><summary>{}</summary>\n",
                        &variant == summary.variants.data() ? " open" : "", escaped(variant.name));
        for (const Group group : enum_values<Group>) {
            Cells names;
            IntervalPanel panel{"Share won, %", {.percent = true}};
            for (const WinShare& wins : variant.shares) {
                if (wins.group != group) continue;
                names.push_back(fmt::format("{}{}, n = {}", group == Group::seat ? "Seat " : "",
                                            humanize(wins.name), wins.seats));
                if (wins.fair < 1) panel.reference = wins.fair;
                panel.estimates.push_back(wins.share);
            }
            if (!names.empty()) html += interval_svg(std::string(title_of(group)), names, {panel});
        }
        html += "</details>\n";
    }
    return html;
}

}  // namespace

std::string_view title_of(Group group) {
    constexpr std::array titles{"Seat", "Civilization", "Personality", "First policy tree",
                                "Any policy tree"};
    return titles[index_of(group)];
}

std::string Figure::file_text() const {
    return R"(<svg xmlns="http://www.w3.org/2000/svg")" + svg.substr(svg.find(' '));
}

std::vector<Figure> figures_of(const Summary& summary) {
    Cells names;
    std::vector<Course> courses;
    for (const VariantSummary& variant : summary.variants) {
        names.push_back(variant.name);
        courses.push_back({variant.name, variant.gaps});
    }
    std::vector<Figure> figures;
    for (std::size_t m = 0; m < measures.size(); ++m) {
        const bool percent = measures[m].yes_or_no;
        std::vector<IntervalPanel> panels{
            {percent ? "Share, %" : "Mean", {percent}},
            {"Paired difference from the first", {percent, true}, 0.0}};
        for (const VariantSummary& variant : summary.variants) {
            panels[0].estimates.push_back(variant.means[m]);
            panels[1].estimates.push_back(variant.differences[m]);
        }
        if (names.size() == 1) panels.pop_back();
        figures.push_back({std::string(measures[m].key),
                           interval_svg(measures[m].title_in(summary.outline), names, panels)});
    }
    figures.push_back(
        {"gap_by_turn", course_svg("Tech gap by turn", summary.outline.sampled_turns(), courses)});
    return figures;
}

std::string report_html(const Summary& summary) {
    std::string plots;
    for (const Figure& figure : figures_of(summary)) plots += figure.svg;
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{0}</title>\n"
        "<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n{2}{3}{4}<h2>The measures</h2>\n"
        "<p class=\"note\">Bars, bands and brackets are 95% confidence intervals over seeds. A "
        "filled "
        "dot's interval leaves out the dashed line.</p>\n{5}{6}</body>\n</html>\n",
        escaped(summary.outline.name.empty() ? "Experiment" : summary.outline.name), report_style,
        setup_section(summary), failure_section(summary), findings_section(summary), plots,
        shares_section(summary));
}

}  // namespace hexmarch::experiments
