#include "app/cli/experiments.h"

#include "app/cli/readable.h"
#include "core/experiments/findings/headlines.h"
#include "core/experiments/findings/notation.h"
#include "core/experiments/output/results.h"
#include "core/experiments/output/rows.h"

namespace hexmarch::cli {
namespace {

Value::List readable_comparison(const experiments::Summary& summary) {
    Value::List rows;
    for (std::size_t m = 0; m < summary.measures.size(); ++m) {
        const experiments::Measure& measure = summary.measures[m];
        for (const experiments::VariantSummary& variant : summary.variants) {
            Value& row = rows.emplace_back(Value::object());
            const bool baseline = &variant == summary.variants.data();
            if (baseline) row["measure"] = measure.title;
            row["variant"] = variant.name;
            row["mean (95% interval)"] = experiments::Notation{measure.yes_or_no}(variant.means[m]);
            if (baseline) continue;
            row["paired difference"] =
                experiments::Notation{measure.yes_or_no, true}(variant.differences[m]);
            row["verdict"] = verdict_key(variant.differences[m].verdict);
        }
    }
    return rows;
}

Value::List readable_treatments(const experiments::Summary& summary) {
    Value::List rows;
    for (const experiments::VariantSummary& variant : summary.variants) {
        for (const experiments::TreatmentEffect& effect : variant.treatments) {
            Value& row = rows.emplace_back(Value::object({{"treatment", effect.name}}));
            if (summary.variants.size() > 1) row["variant"] = variant.name;
            row["wins"] = experiments::as_percent.value(effect.win_share);
            row["gain (95% interval)"] = experiments::as_points(effect.win_difference);
            row["verdict"] = verdict_key(effect.win_difference.verdict);
            row["score"] = experiments::as_difference(effect.score_difference);
        }
    }
    return rows;
}

Value::List readable_audit(const experiments::Summary& summary) {
    Value::List rows;
    for (const auto& [entry, effect] : summary.audit.findings) {
        rows.push_back(
            Value::object({{"id", experiments::marked_in_results(entry, entry.id)},
                           {"gain in win share (95% interval)", experiments::as_points(effect)},
                           {"against the median", verdict_key(effect.verdict)}}));
    }
    return rows;
}

/// The table that answers the experiment's question.
std::string main_tables(const experiments::Summary& summary) {
    if (!summary.audit.findings.empty()) return "\n" + table(readable_audit(summary));
    const Value::List treatments = readable_treatments(summary);
    std::string first = treatments.empty() ? "" : "\n" + table(treatments);
    if (!treatments.empty() && summary.variants.size() == 1) return first;
    return first + "\n" + table(readable_comparison(summary));
}

}  // namespace

Paths results_paths(const std::vector<std::string>& inputs, const std::filesystem::path& folder) {
    Paths paths{.inputs = {inputs.begin(), inputs.end()},
                .folders = {folder, folder / "plots", folder / "record"}};
    // Until a run has begun in the folder, the files in it are not ours to replace.
    std::error_code absent;
    const bool begun = exists(folder / "record" / "run.json", absent);
    if (!begun) paths.outputs.push_back({folder / "record/experiment.json", FileKind::experiment});
    for (const std::string& name : experiments::result_file_names())
        paths.outputs.push_back({folder / name, begun ? FileKind::results : FileKind::nothing});
    return paths;
}

std::string as_lines(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) text += plain(sentence) + '\n';
    return text;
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
        failures.push_back(failure_row(summary->outline, game));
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
    const std::vector<std::string> sentences = headlines(*summary);
    if (whole && summary->played > 0) text += "\n" + as_lines(sentences) + main_tables(*summary);
    return Reply{Value::object({{"games", summary->played},
                                {"failed", summary->failed},
                                {"failures", std::move(failures)},
                                {"report", report},
                                {"ruleset", Value::object({{"base", base ? *base : Value()},
                                                           {"hash", outline.ruleset}})},
                                {"build", outline.build},
                                {"headlines", Value::List(sentences.begin(), sentences.end())},
                                {"comparison", comparison_table(*summary).rows},
                                {"shares", share_table(*summary).rows},
                                {"victories", victory_table(*summary).rows},
                                {"course", course_table(*summary).rows},
                                {"treatments", treatment_table(*summary).rows},
                                {"findings", audit_table(*summary).rows},
                                {"stop", stop_table(*summary).rows},
                                {"objectives", objective_table(*summary).rows}}),
                 text, whole && summary->played == 0};
}

}  // namespace hexmarch::cli
