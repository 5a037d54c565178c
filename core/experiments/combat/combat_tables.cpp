#include "core/experiments/combat/combat_tables.h"

#include <cmath>

#include "core/base/csv.h"
#include "core/base/platform/files.h"
#include "core/experiments/combat/combat_page.h"
#include "core/experiments/design/catalogue.h"

namespace hexmarch::experiments {
namespace {

void put_combat_outcome(Value& row, const std::string& key, const Estimate& estimate) {
    const auto rounded = [](double value) {
        constexpr double places = 10'000;
        return Value(static_cast<double>(std::llround(value * places)) / places);
    };
    row[key] = estimate.seeds > 0 ? rounded(estimate.value) : Value();
    row[key + "_low"] = estimate.interval ? rounded(estimate.interval->low) : Value();
    row[key + "_high"] = estimate.interval ? rounded(estimate.interval->high) : Value();
}

std::string combat_csv(const Value::List& rows) {
    std::string text;
    for (const Value& row : rows) {
        Value::List keys;
        Value::List cells;
        for (const auto& [key, cell] : *row.as<Value::Object>()) {
            keys.emplace_back(key);
            cells.push_back(cell);
        }
        if (text.empty()) text = csv_row(keys);
        text += csv_row(cells);
    }
    return text;
}

}  // namespace

Value::List combat_cell_rows(const CombatBench& bench) {
    Value::List rows;
    for (const auto& [ground, army, opponent, outcome] : bench.cells) {
        const UnitType& ours = (*bench.rules)[army.type];
        const UnitType& theirs = (*bench.rules)[opponent.type];
        rows.push_back(Value::object({{"ground", key_of(ground)},
                                      {"unit", ours.key},
                                      {"opponent", theirs.key},
                                      {"count", army.count},
                                      {"opponent_count", opponent.count},
                                      {"cost", army.count * ours.cost},
                                      {"opponent_cost", opponent.count * theirs.cost},
                                      {"seeds", outcome.seeds}}));
        put_combat_outcome(rows.back(), "outcome", outcome);
    }
    return rows;
}

Value::List combat_unit_rows(const CombatBench& bench) {
    Value::List rows;
    for (const CombatStanding& standing : bench.ranking) {
        const UnitType& type = (*bench.rules)[standing.type];
        rows.push_back(Value::object({{"rank", rows.size() + 1},
                                      {"unit", type.key},
                                      {"class", key_of(type.unit_class)},
                                      {"era", (*bench.rules)[standing.era].key},
                                      {"cost", type.cost}}));
        put_combat_outcome(rows.back(), "overall", standing.overall);
        put_combat_outcome(rows.back(), "in_era", standing.in_era);
        rows.back()["lost"] = losses_in_results(type);
    }
    return rows;
}

Result<> write_combat_results(const CombatBench& bench, const std::filesystem::path& folder) {
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error)
        return tl::unexpected(Error{"cannot make the folder: " + error.message(), folder.string()});
    const std::array texts{combat_csv(combat_cell_rows(bench)), combat_csv(combat_unit_rows(bench)),
                           combat_page(bench)};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (Result<> written = write_file(folder / combat_files[i], texts[i]); !written)
            return written;
    }
    return {};
}

}  // namespace hexmarch::experiments
