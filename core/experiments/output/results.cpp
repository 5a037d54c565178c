#include "core/experiments/output/results.h"

#include <cmath>
#include <fstream>
#include <unistd.h>

#include "core/base/csv.h"
#include "core/base/platform/files.h"
#include "core/experiments/output/report.h"

namespace hexmarch::experiments {
namespace {

namespace fs = std::filesystem;

Value rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;  // Adding zero turns -0.0 into 0.0.
}

/// Without a tie the part is 0 or 1, which is written as an integer.
Value part_cell(double part) {
    return part == std::floor(part) ? Value(static_cast<int>(part)) : rounded(part);
}

void put_estimate(Value& row, const std::string& key, const Estimate& estimate) {
    row[key] = estimate.seeds > 0 ? rounded(estimate.value) : Value();
    row[key + "_low"] = estimate.interval ? rounded(estimate.interval->low) : Value();
    row[key + "_high"] = estimate.interval ? rounded(estimate.interval->high) : Value();
}

Value game_row(const GameResult& game) {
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
    for (const Measure& measure : measures)
        row[measure.key] = measure.yes_or_no ? part_cell(measure.of(game)) : game.*measure.value;
    return row;
}

Value key_row(const GameResult& game) {
    return Value::object(
        {{"variant", game.variant}, {"seed", game.seed}, {"rotation", game.rotation}});
}

Value player_row(const GameResult& game, const SeatResult& seat, std::size_t number) {
    Value row = key_row(game);
    row["seat"] = number;
    const auto cell = Overloaded{[](bool yes) { return Value(yes ? 1 : 0); },
                                 [](const std::vector<std::string>& words) {
                                     return Value(fmt::to_string(fmt::join(words, " ")));
                                 },
                                 [](const auto& other) { return Value(other); }};
    for_each_field<SeatResult>(
        [&](const FieldInfo& info, auto member) { row[info.key] = cell(seat.*member); });
    row["won"] = part_cell(game.win_of(seat));
    row.erase("idle");
    return row;
}

Value share_row(const std::string& variant, const WinShare& wins) {
    Value row = Value::object({{"variant", variant},
                               {"group", key_of(wins.group)},
                               {"name", wins.name},
                               {"seats", wins.seats}});
    put_estimate(row, "share", wins.share);
    row["fair"] = rounded(wins.fair);
    row["verdict"] = wins.verdict();
    return row;
}

std::string heading_of(const Value& row) {
    Value::List cells;
    for (const Value::Member& member : *row.as<Value::Object>()) cells.emplace_back(member.key);
    return csv_row(cells);
}

std::string line_of(const Value& row) {
    Value::List cells;
    for (const Value::Member& member : *row.as<Value::Object>()) cells.push_back(member.value);
    return csv_row(cells);
}

std::string small_table(const Value& sample, const Value::List& rows) {
    std::string text = heading_of(sample);
    for (const Value& row : rows) text += line_of(row);
    return text;
}

/// A table of any length, sorted by variant. The games come seed by seed, so each variant's lines
/// wait in a file of their own.
Result<> write_long_table(const Archive& archive, const fs::path& path, const Value& sample,
                          const std::function<std::string(const GameResult&)>& lines_of) {
    const fs::path draft = path.parent_path() / fmt::format(".hexmarch-{}-table.part", ::getpid());
    const auto unwritten = [&] {
        const Error error{"cannot write: " + std::generic_category().message(errno), path.string()};
        ::unlink(draft.c_str());
        return tl::unexpected(error);
    };
    std::map<std::string, std::fstream> parts;
    for (const Variant& variant : archive.outline.variants) {
        std::fstream& part = parts[variant.name];
        part.open(draft, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
        if (!part || ::unlink(draft.c_str()) != 0) return unwritten();
    }
    Result<> read = GameReader(archive).each(
        [&](const GameResult& game) { parts[game.variant] << lines_of(game); });
    if (!read) return read;

    return write_file_in_pieces(path, [&](const AppendBytes& append) -> Result<> {
        Result<> written = append(heading_of(sample));
        std::string piece(std::size_t{64} << 10, '\0');
        for (auto& [name, part] : parts) {
            if (!part.flush() || !part.seekg(0)) return unwritten();
            while (written && part.read(piece.data(), std::ssize(piece)).gcount() > 0) {
                written = append({piece.data(), static_cast<std::size_t>(part.gcount())});
            }
            if (part.bad()) return unwritten();
        }
        return written;
    });
}

std::string player_lines(const GameResult& game) {
    std::string lines;
    for (std::size_t seat = 0; seat < game.seats.size(); ++seat)
        lines += line_of(player_row(game, game.seats[seat], seat + 1));
    return lines;
}

}  // namespace

Value::List comparison_rows(const Summary& summary) {
    Value::List rows;
    for (std::size_t m = 0; m < measures.size(); ++m) {
        for (const VariantSummary& variant : summary.variants) {
            Value row = Value::object({{"measure", measures[m].key},
                                       {"variant", variant.name},
                                       {"seeds", variant.means[m].seeds}});
            put_estimate(row, "mean", variant.means[m]);
            row["pairs"] = variant.differences[m].seeds;
            put_estimate(row, "difference", variant.differences[m]);
            row["verdict"] = verdict(variant.differences[m], 0);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

Value::List share_rows(const Summary& summary) {
    Value::List rows;
    for (const VariantSummary& variant : summary.variants) {
        for (const WinShare& wins : variant.shares) rows.push_back(share_row(variant.name, wins));
    }
    return rows;
}

Value failure_row(const GameResult& game) {
    Value row = key_row(game);
    row["failure"] = game.failure;
    return row;
}

Result<> write_results(const Archive& archive, const Summary& summary, const fs::path& folder) {
    if (std::error_code error; !fs::create_directories(folder / "plots", error) && error) {
        return tl::unexpected(
            Error{"cannot make the folder: " + error.message(), folder / "plots"});
    }
    const Value::List comparison = comparison_rows(summary);
    std::vector<std::pair<fs::path, std::string>> files{
        {"comparison.csv", small_table(comparison.front(), comparison)},
        {"shares.csv", small_table(share_row({}, {}), share_rows(summary))},
        {"report.html", report_html(summary)}};
    for (const Figure& figure : figures_of(summary))
        files.emplace_back("plots/" + figure.key + ".svg", figure.file_text());
    for (const auto& [name, text] : files) {
        if (Result<> written = write_file(folder / name, text); !written) return written;
    }
    const auto failure_lines = [](const GameResult& game) {
        return game.failure.empty() ? "" : line_of(failure_row(game));
    };
    const auto game_lines = [](const GameResult& game) {
        return game.failure.empty() ? line_of(game_row(game)) : "";
    };
    // games.csv comes last, so a script that finds it finds the rest.
    return write_long_table(archive, folder / "failures.csv", failure_row({}), failure_lines)
        .and_then([&] {
            return write_long_table(archive, folder / "players.csv", player_row({}, {}, 0),
                                    player_lines);
        })
        .and_then([&] {
            return write_long_table(archive, folder / "games.csv", game_row({}), game_lines);
        });
}

}  // namespace hexmarch::experiments
