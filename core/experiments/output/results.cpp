#include "core/experiments/output/results.h"

#include <fstream>
#include <unistd.h>

#include "core/base/platform/files.h"
#include "core/experiments/output/figures.h"
#include "core/experiments/output/report.h"
#include "core/experiments/output/rows.h"
#include "core/experiments/record/seed_reader.h"

namespace hexmarch::experiments {
namespace {

namespace fs = std::filesystem;

struct ShortTable {
    std::string_view name;
    Table (*make)(const Summary&);
    bool always = true;  ///< Otherwise it is written only if it has rows.
};

constexpr std::array short_tables{ShortTable{"comparison.csv", comparison_table},
                                  ShortTable{"shares.csv", share_table},
                                  ShortTable{"victories.csv", victory_table},
                                  ShortTable{"course.csv", course_table, false},
                                  ShortTable{"content.csv", content_table},
                                  ShortTable{"treatments.csv", treatment_table, false},
                                  ShortTable{"audit.csv", audit_table, false},
                                  ShortTable{"stop.csv", stop_table, false},
                                  ShortTable{"objectives.csv", objective_table, false}};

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
    Result<> read =
        each_game(archive, [&](const GameResult& game) { parts[game.variant] << lines_of(game); });
    if (!read) return read;

    return write_file_in_pieces(path, [&](const AppendBytes& append) -> Result<> {
        Result<> written = append(csv_heading(sample));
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

/// games.csv comes last, so a script that finds it finds the rest.
Result<> write_long_tables(const Archive& archive, std::span<const Measure> measures,
                           const fs::path& folder) {
    const Outline& outline = archive.outline;
    const auto failures = [&](const GameResult& game) {
        return game.failure.empty() ? "" : csv_line(failure_row(outline, game));
    };
    const auto anomalies = [&](const GameResult& game) {
        std::string lines;
        for (const Anomaly& anomaly : game.anomalies)
            lines += csv_line(anomaly_row(outline, game, anomaly));
        return lines;
    };
    const auto players = [&](const GameResult& game) {
        std::string lines;
        for (std::size_t seat = 0; seat < game.seats.size(); ++seat)
            lines += csv_line(player_row(outline, game, seat));
        return lines;
    };
    const auto games = [&](const GameResult& game) {
        return game.failure.empty() ? csv_line(game_row(outline, measures, game)) : "";
    };
    const GameResult blank{.seats = {{}}, .series = std::vector<double>(outline.measures.size())};
    const auto write = [&](const char* name, const Value& sample, const auto& lines_of) {
        return write_long_table(archive, folder / name, sample, lines_of);
    };
    return write("failures.csv", failure_row(outline, blank), failures)
        .and_then(
            [&] { return write("anomalies.csv", anomaly_row(outline, blank, {}), anomalies); })
        .and_then([&] { return write("players.csv", player_row(outline, blank, 0), players); })
        .and_then([&] { return write("games.csv", game_row(outline, measures, blank), games); });
}

}  // namespace

std::vector<std::string> result_file_names() {
    std::vector<std::string> names{
        "games.csv",   "players.csv",           "anomalies.csv",        "failures.csv",
        "report.html", "plots/gap_by_turn.svg", "plots/treatments.svg", "plots/audit.svg"};
    for (const ShortTable& table : short_tables) names.emplace_back(table.name);
    for (const Measure& measure : measures_of(Outline()))
        names.push_back(fmt::format("plots/{}.svg", measure.key));
    return names;
}

Result<> write_results(const Archive& archive, const Summary& summary, const fs::path& folder) {
    if (std::error_code error; !fs::create_directories(folder / "plots", error) && error) {
        return tl::unexpected(
            Error{"cannot make the folder: " + error.message(), folder / "plots"});
    }
    std::vector<std::pair<fs::path, std::string>> files{{"report.html", report_html(summary)}};
    for (const auto& [name, make, always] : short_tables) {
        if (const Table table = make(summary); always || !table.rows.empty())
            files.emplace_back(name, table.csv());
    }
    for (const auto& figures : {effect_figures(summary), measure_figures(summary)}) {
        for (const Figure& figure : figures)
            files.emplace_back("plots/" + figure.key + ".svg", figure.file_text());
    }
    for (const auto& [name, text] : files) {
        if (Result<> written = write_file(folder / name, text); !written) return written;
    }
    return write_long_tables(archive, summary.measures, folder);
}

}  // namespace hexmarch::experiments
