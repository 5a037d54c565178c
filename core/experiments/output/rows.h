#pragma once

// The rows of the result tables, as objects whose keys are the columns. The replies of the command
// line hold the same objects.

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

struct Table {
    Value columns;  ///< Any row, for its keys.
    Value::List rows;

    std::string csv() const;
};

std::string csv_heading(const Value& row);
std::string csv_line(const Value& row);

/// Adds `key`, and the ends of the interval as `key_low` and `key_high`.
void put_estimate(Value& row, const std::string& key, const Estimate& estimate);

Table comparison_table(const Summary& summary);
Table share_table(const Summary& summary);
Table victory_table(const Summary& summary);
Table course_table(const Summary& summary);
Table treatment_table(const Summary& summary);
Table audit_table(const Summary& summary);
Table stop_table(const Summary& summary);
Table content_table(const Summary& summary);
Table objective_table(const Summary& summary);

// The tables with rows for each game. They have the columns `treatment` and `treated` only if the
// outline has treatments.
Value game_row(const Outline& outline, std::span<const Measure> measures, const GameResult& game);
Value player_row(const Outline& outline, const GameResult& game, std::size_t seat);
Value anomaly_row(const Outline& outline, const GameResult& game, const Anomaly& anomaly);
Value failure_row(const Outline& outline, const GameResult& game);

}  // namespace hexmarch::experiments
