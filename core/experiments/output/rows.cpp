#include "core/experiments/output/rows.h"

#include <cmath>

#include <fmt/ranges.h>

#include "core/base/csv.h"

namespace hexmarch::experiments {
namespace {

Value rounded(std::optional<double> value) {
    if (!value) return {};
    return std::round(*value * 1e4) / 1e4 + 0.0;  // Adding zero turns -0.0 into 0.0.
}

/// A whole number is written as an integer.
Value number_cell(double number) {
    return number == std::floor(number) ? Value(static_cast<std::int64_t>(number))
                                        : rounded(number);
}

Value key_row(const GameResult& game) {
    return Value::object(
        {{"variant", game.variant}, {"seed", game.seed}, {"rotation", game.rotation}});
}

Value with_treatment(Value row, const Outline& outline, const GameResult& game) {
    if (outline.treatments.empty()) return row;
    row["treatment"] = game.treatment;
    row["treated"] = game.treated > 0 ? Value(game.treated) : Value();
    return row;
}

/// A row for each item of each variant, which begins with the variant's name.
template <class Item>
Table table_by_variant(const Summary& summary, std::vector<Item> VariantSummary::*items,
                       void (*fill)(Value& row, const Item& item)) {
    const auto row_of = [&](const std::string& variant, const Item& item) {
        Value row = Value::object({{"variant", variant}});
        fill(row, item);
        return row;
    };
    Table table{row_of({}, {})};
    for (const VariantSummary& variant : summary.variants) {
        for (const Item& item : variant.*items) table.rows.push_back(row_of(variant.name, item));
    }
    return table;
}

void fill_share(Value& row, const WinShare& wins) {
    row["group"] = key_of(wins.group);
    row["name"] = wins.name;
    row["seats"] = wins.seats;
    put_estimate(row, "share", wins.share);
    row["fair"] = rounded(wins.fair);
    row["verdict"] = verdict_key(wins.share.verdict);
}

void fill_ending(Value& row, const Ending& ending) {
    row["victory"] = ending.victory;
    row["games"] = ending.games;
    put_estimate(row, "share", ending.share);
}

void fill_course(Value& row, const CourseFigure& figure) {
    row["figure"] = figure.key;
    row["count"] = figure.count;
    put_estimate(row, "mean", figure.mean);
    row["p10"] = figure.tenth;
    row["median"] = figure.median;
    row["p90"] = figure.ninetieth;
}

void fill_treatment(Value& row, const TreatmentEffect& effect) {
    row["name"] = effect.name;
    row["games"] = effect.games;
    put_estimate(row, "win_share", effect.win_share);
    put_estimate(row, "win_difference", effect.win_difference);
    row["verdict"] = verdict_key(effect.win_difference.verdict);
    put_estimate(row, "score_difference", effect.score_difference);
    row["score_verdict"] = verdict_key(effect.score_difference.verdict);
    put_estimate(row, "elo", effect.elo);
    row["games_needed"] = effect.games_needed ? Value(*effect.games_needed) : Value();
}

void fill_content(Value& row, const EntrySummary& sums) {
    const EntryKind kind = sums.entry.kind;
    const bool built =
        kind == EntryKind::units || kind == EntryKind::buildings || kind == EntryKind::wonders;
    row["kind"] = key_of(kind);
    row["id"] = sums.entry.id;
    row["name"] = sums.entry.name;
    row["cost"] = sums.entry.cost > 0 ? Value(sums.entry.cost) : Value();
    row["seats"] = sums.seats;
    row["had"] = sums.had;
    row["share"] = rounded(sums.share());
    row["first_turn"] = rounded(sums.first_turn());
    row["never"] = sums.never() ? 1 : 0;
    row["made"] = built ? Value(sums.made) : Value();
    row["damage_per_cost"] = rounded(sums.per_cost(sums.damage));
    row["kills_per_cost"] = rounded(sums.per_cost(sums.kills));
    row["losses_per_cost"] = rounded(sums.per_cost(sums.losses));
    row["lost"] = sums.entry.lost;
}

void fill_objective(Value& row, const ObjectiveSummary& objective) {
    row["side"] = objective.side;
    row["objective"] = objective.id;
    row["title"] = objective.title;
    row["games"] = objective.games;
    put_estimate(row, "achieved", objective.achieved);
    row["failed"] = objective.failed;
    put_estimate(row, "turn", objective.turn);
}

Value finding_row(const AuditFinding& finding) {
    Value row =
        Value::object({{"id", finding.entry.id},
                       {"name", finding.entry.name},
                       {"cost", finding.entry.cost > 0 ? Value(finding.entry.cost) : Value()},
                       {"seeds", finding.effect.seeds}});
    put_estimate(row, "effect", finding.effect);
    row["verdict"] = verdict_key(finding.effect.verdict);
    row["lost"] = finding.entry.lost;
    return row;
}

Value stop_row(const Summary& summary, const StopTest& entry) {
    const Outline& outline = summary.outline;
    const SequentialTest& test = entry.test;
    const bool bounded = outline.stop && !outline.stop->bounds.empty();
    Value row = Value::object(
        {{"variant", outline.variants[entry.variant].name},
         {"treatment", entry.treatment ? outline.treatments[*entry.treatment].name : ""},
         {"outcome", key_of(test.outcome)},
         {"seeds", test.estimate.seeds}});
    put_estimate(row, "estimate", test.estimate);
    row["evidence"] = bounded ? rounded(test.evidence) : Value();
    row["fails_at"] = bounded ? rounded(test.ends.low) : Value();
    row["passes_at"] = bounded ? rounded(test.ends.high) : Value();
    row["games_needed"] =
        test.seeds_needed > 0 ? Value(test.seeds_needed * outline.games_per_seed()) : Value();
    return row;
}

}  // namespace

std::string csv_heading(const Value& row) {
    Value::List cells;
    for (const Value::Member& member : *row.as<Value::Object>()) cells.emplace_back(member.key);
    return csv_row(cells);
}

std::string csv_line(const Value& row) {
    Value::List cells;
    for (const Value::Member& member : *row.as<Value::Object>()) cells.push_back(member.value);
    return csv_row(cells);
}

std::string Table::csv() const {
    std::string text = csv_heading(columns);
    for (const Value& row : rows) text += csv_line(row);
    return text;
}

void put_estimate(Value& row, const std::string& key, const Estimate& estimate) {
    row[key] = estimate.seeds > 0 ? rounded(estimate.value) : Value();
    row[key + "_low"] = estimate.interval ? rounded(estimate.interval->low) : Value();
    row[key + "_high"] = estimate.interval ? rounded(estimate.interval->high) : Value();
}

Table comparison_table(const Summary& summary) {
    Table table;
    for (std::size_t m = 0; m < summary.measures.size(); ++m) {
        for (const VariantSummary& variant : summary.variants) {
            Value row = Value::object({{"measure", summary.measures[m].key},
                                       {"variant", variant.name},
                                       {"seeds", variant.means[m].seeds}});
            put_estimate(row, "mean", variant.means[m]);
            row["pairs"] = variant.differences[m].seeds;
            put_estimate(row, "difference", variant.differences[m]);
            row["verdict"] = verdict_key(variant.differences[m].verdict);
            table.rows.push_back(std::move(row));
        }
    }
    table.columns = table.rows.front();
    return table;
}

Table share_table(const Summary& summary) {
    return table_by_variant(summary, &VariantSummary::shares, fill_share);
}

Table victory_table(const Summary& summary) {
    return table_by_variant(summary, &VariantSummary::endings, fill_ending);
}

Table course_table(const Summary& summary) {
    return table_by_variant(summary, &VariantSummary::course, fill_course);
}

Table treatment_table(const Summary& summary) {
    return table_by_variant(summary, &VariantSummary::treatments, fill_treatment);
}

Table content_table(const Summary& summary) {
    return table_by_variant(summary, &VariantSummary::content, fill_content);
}

Table objective_table(const Summary& summary) {
    return table_by_variant(summary, &VariantSummary::objectives, fill_objective);
}

Table audit_table(const Summary& summary) {
    Table table{finding_row({})};
    std::ranges::transform(summary.audit.findings, std::back_inserter(table.rows), finding_row);
    return table;
}

Table stop_table(const Summary& summary) {
    Table table{stop_row(summary, {})};
    for (const StopTest& test : summary.tests) table.rows.push_back(stop_row(summary, test));
    return table;
}

Value game_row(const Outline& outline, std::span<const Measure> measures, const GameResult& game) {
    Value row = Value::object({{"variant", game.variant},
                               {"seed", game.seed},
                               {"turns", game.turns},
                               {"winner", game.winner},
                               {"victory", game.victory},
                               {"hash", game.hash},
                               {"tech_gap", game.tech_gap},
                               {"science", game.science},
                               {"rotation", game.rotation},
                               {"first", game.first},
                               {"leader", game.leader}});
    for (const Measure& measure : measures) {
        const bool count = measure.value && !measure.yes_or_no;
        row[measure.key] = count ? game.*measure.value : number_cell(measure.of(game));
    }
    return with_treatment(std::move(row), outline, game);
}

Value player_row(const Outline& outline, const GameResult& game, std::size_t seat) {
    Value row = key_row(game);
    row["seat"] = seat + 1;
    const auto cell = Overloaded{[](bool yes) { return Value(yes ? 1 : 0); },
                                 [](const std::vector<std::string>& words) {
                                     return Value(fmt::to_string(fmt::join(words, " ")));
                                 },
                                 [](const auto& other) { return Value(other); }};
    for_each_field<SeatResult>([&](const FieldInfo& info, auto member) {
        row[info.key] = cell(game.seats[seat].*member);
    });
    row["won"] = number_cell(game.win_of(game.seats[seat]));
    row.erase("idle");
    if (outline.audited.empty()) row.erase("dealt");
    return with_treatment(std::move(row), outline, game);
}

Value anomaly_row(const Outline& outline, const GameResult& game, const Anomaly& anomaly) {
    Value row = with_treatment(key_row(game), outline, game);
    row["kind"] = key_of(anomaly.kind);
    row["player"] = anomaly.player;
    row["turn"] = anomaly.turn;
    row["step"] = anomaly.step;
    row["unit"] = anomaly.unit > 0 ? Value(anomaly.unit) : Value();
    row["x"] = anomaly.x;
    row["y"] = anomaly.y;
    row["turns"] = anomaly.turns;
    row["cases"] = anomaly.cases;
    row["text"] = describe(anomaly);
    return row;
}

Value failure_row(const Outline& outline, const GameResult& game) {
    Value row = key_row(game);
    row["failure"] = game.failure;
    return with_treatment(std::move(row), outline, game);
}

}  // namespace hexmarch::experiments
