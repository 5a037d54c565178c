#include "app/cli/experiments.h"

#include "app/cli/readable.h"
#include "core/experiments/output/results.h"

namespace hexmarch::cli {
namespace {

Value::List readable_comparison(const experiments::Summary& summary) {
    Value::List rows;
    for (std::size_t m = 0; m < experiments::measures.size(); ++m) {
        const experiments::Measure& measure = experiments::measures[m];
        for (const experiments::VariantSummary& variant : summary.variants) {
            Value& row = rows.emplace_back(Value::object());
            const bool baseline = &variant == summary.variants.data();
            if (baseline) row["measure"] = measure.title_in(summary.outline);
            row["variant"] = variant.name;
            row["mean (95% interval)"] = experiments::Notation{measure.yes_or_no}(variant.means[m]);
            if (baseline) continue;
            row["paired difference"] =
                experiments::Notation{measure.yes_or_no, true}(variant.differences[m]);
            row["verdict"] = experiments::verdict(variant.differences[m], 0);
        }
    }
    return rows;
}

Value::List unfair_shares(const experiments::Summary& summary) {
    Value::List rows;
    for (const experiments::VariantSummary& variant : summary.variants) {
        for (const experiments::WinShare& wins : variant.shares) {
            if (wins.verdict().empty()) continue;
            const experiments::Notation percent{.percent = true};
            rows.push_back(Value::object({{"variant", variant.name},
                                          {"group", key_of(wins.group)},
                                          {"name", wins.name},
                                          {"seats", wins.seats},
                                          {"won", percent(wins.share)},
                                          {"fair", percent({1, wins.fair})}}));
        }
    }
    return rows;
}

}  // namespace

Paths results_paths(const std::vector<std::string>& inputs, const std::filesystem::path& folder) {
    Paths paths{.inputs = {inputs.begin(), inputs.end()},
                .folders = {folder, folder / "plots", folder / "record"}};
    // Until a run has begun in the folder, the files in it are not ours to replace.
    std::error_code absent;
    const bool begun = exists(folder / "record" / "run.json", absent);
    if (!begun) paths.outputs.push_back({folder / "record/experiment.json", FileKind::experiment});
    const auto add = [&](const std::string& name) {
        paths.outputs.push_back({folder / name, begun ? FileKind::results : FileKind::nothing});
    };
    for (const char* name : {"games.csv", "players.csv", "failures.csv", "comparison.csv",
                             "shares.csv", "report.html", "plots/gap_by_turn.svg"}) {
        add(name);
    }
    for (const experiments::Measure& measure : experiments::measures)
        add(fmt::format("plots/{}.svg", measure.key));
    return paths;
}

Result<Reply> conclude_run(const std::string& folder) {
    const Result<experiments::Archive> archive = experiments::Archive::open(folder);
    const Result<experiments::Summary> summary = archive.and_then(experiments::summarize);
    if (!summary) return failure(summary);
    if (const Result<> written = write_results(*archive, *summary, folder); !written) {
        return failure(written);
    }
    Value::List failures;
    for (const experiments::GameResult& game : summary->failures)
        failures.push_back(failure_row(game));
    const std::string report = archive->folder / "report.html";
    std::string text =
        fmt::format("{} played, {} failed; see {}\n", counted(summary->played, "game"),
                    summary->failed, plain(report));
    const experiments::Outline& outline = summary->outline;
    text += plain(fmt::format("Ruleset: {}. Played by {}.", outline.ruleset_in_words(),
                              outline.build_in_words())) +
            "\n";
    const Value* base = outline.rules.find("ruleset");
    if (!failures.empty()) text += "\n" + table(failures);
    const bool whole = summary->shard.count == 1;
    if (whole && summary->played > 0) {
        text += "\n" + table(readable_comparison(*summary));
        if (const Value::List unfair = unfair_shares(*summary); !unfair.empty()) {
            text += "\nWin shares whose interval leaves out the fair share\n" + table(unfair);
        }
    }
    return Reply{Value::object({{"games", summary->played},
                                {"failed", summary->failed},
                                {"failures", std::move(failures)},
                                {"report", report},
                                {"ruleset", Value::object({{"base", base ? *base : Value()},
                                                           {"hash", outline.ruleset}})},
                                {"build", outline.build},
                                {"comparison", comparison_rows(*summary)},
                                {"shares", share_rows(*summary)}}),
                 text, whole && summary->played == 0};
}

}  // namespace hexmarch::cli
