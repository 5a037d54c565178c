#include "app/cli/experiments.h"
#include "app/cli/playing.h"
#include "core/base/platform/files.h"
#include "core/experiments/output/rows.h"
#include "core/experiments/tuning/tuning_report.h"

namespace hexmarch::cli {
namespace {

Reply tuned_reply(const experiments::Tuned& tuned, const std::filesystem::path& folder) {
    Value intervals = Value::object();
    for (std::size_t axis = 0; const experiments::Varied& key : tuned.request.varied) {
        const std::optional<experiments::Interval>& range = tuned.intervals[axis++];
        intervals[key.key] = !range
                                 ? Value()
                                 : Value::object({{"low", key.json_at(key.part_of(range->low))},
                                                  {"high", key.json_at(key.part_of(range->high))}});
    }
    const experiments::Seeds seeds = tuned.confirmation.outline.seeds;
    Value confirmed = Value::object();
    put_estimate(confirmed, "mean", tuned.confirmed);
    confirmed["seeds"] = Value::object({{"from", seeds.from}, {"to", seeds.to}});
    for (const experiments::TreatmentEffect& effect :
         tuned.confirmation.variants.front().treatments) {
        put_estimate(confirmed, "win_difference", effect.win_difference);
        confirmed["verdict"] = verdict_key(effect.win_difference.verdict);
    }
    const std::vector<std::string> sentences = headlines(tuned);
    const std::string patch = folder / "patch.json";
    const std::string report = folder / "report.html";
    return {Value::object({{"values", tuned.values()},
                           {"intervals", std::move(intervals)},
                           {"confirmed", std::move(confirmed)},
                           {"headlines", Value::List(sentences.begin(), sentences.end())},
                           {"patch", patch},
                           {"report", report}}),
            as_lines(sentences) + as_lines({fmt::format("See {} and {}", patch, report)})};
}

class Tune final : public Command {
    std::vector<Parameter> parameters() override {
        std::vector<Parameter> all = playing_.parameters();
        all.insert(all.end(),
                   {{.names = "--vary",
                     .target = &varied_,
                     .help = "One or more of KEY=LOW:HIGH, such as diffusion.max=0:100",
                     .required = true,
                     .several = true},
                    {"--target", &target_, "MEASURE=VALUE, such as tech_gap=3"},
                    {"--strongest", &strongest_, "Find the AI weights that win most"},
                    {"--prepare", &prepare_,
                     "Play nothing, but write the next stage's experiment for a cluster to play"}});
        return all;
    }

    Result<experiments::TuningRequest> request() const {
        if (strongest_ != target_.empty()) return refuse("give either --target or --strongest");
        experiments::TuningRequest made;
        for (const std::string& text : varied_) {
            const Result<experiments::Varied> key = experiments::parse_varied(text);
            if (!key) return refuse("--vary: {}", key.error().cause);
            made.varied.push_back(*key);
        }
        if (strongest_) return made;
        const Result<> read = parse_target(target_, made);
        if (!read) return refuse("--target: {}", read.error().cause);
        return made;
    }

    std::string misuse() const override {
        const Result<experiments::TuningRequest> made = request();
        return made ? playing_.misuse() : made.error().cause;
    }

    std::filesystem::path stage_file(experiments::TuningStage stage) const {
        return std::filesystem::path(playing_.folder) / fmt::format("{}.json", key_of(stage));
    }

    Paths paths() const override {
        const std::filesystem::path folder = playing_.folder;
        Paths all{.inputs = {playing_.file}, .folders = {folder}};
        std::error_code absent;
        const bool ours = exists(folder / "confirm" / "record" / "run.json", absent);
        for (const std::string_view name : experiments::tuning_file_names) {
            const FileKind kind =
                name.ends_with(".json") ? FileKind::rule_changes : FileKind::results;
            all.outputs.push_back({folder / name, ours ? kind : FileKind::nothing});
        }
        for (const auto stage : enum_values<experiments::TuningStage>) {
            const Paths own = results_paths({}, folder / key_of(stage));
            all.outputs.insert(all.outputs.end(), own.outputs.begin(), own.outputs.end());
            all.folders.insert(all.folders.end(), own.folders.begin(), own.folders.end());
            if (prepare_) all.outputs.push_back({stage_file(stage), FileKind::experiment});
        }
        return all;
    }

    Result<Reply> hand_over(const experiments::PendingStage& pending) const {
        const std::string file = stage_file(pending.stage);
        std::error_code reported_below;
        std::filesystem::create_directories(playing_.folder, reported_below);
        return write_file(file, experiment_text(pending.experiment)).map([&] {
            return Reply{Value::object({{"stage", key_of(pending.stage)},
                                        {"experiment", file},
                                        {"folder", pending.folder.string()}}),
                         as_lines({fmt::format("Play {} into {}, and then run this command again.",
                                               file, pending.folder.string())})};
        });
    }

    Result<Reply> run(const Context& context) const override {
        const Result<experiments::Experiment> experiment = playing_.open(context);
        if (!experiment) return failure(experiment);
        BatchMonitor monitor;
        const auto outcome = run_tuning(
            *experiment, context.base, request().value(), playing_.folder,
            {.batch = monitor.options(playing_.jobs),
             .play = !prepare_,
             .begins = [&](experiments::TuningStage stage) { monitor.set_stage(key_of(stage)); }});
        if (!outcome) return tl::unexpected(playing_.located(outcome.error()));
        if (const auto* pending = std::get_if<experiments::PendingStage>(&*outcome)) {
            if (prepare_) return hand_over(*pending);
            return refuse("stopped in the stage \"{}\"; the same command goes on from there",
                          key_of(pending->stage));
        }
        const auto& tuned = std::get<experiments::Tuned>(*outcome);
        return write_tuning(tuned, playing_.folder).map([&] {
            return tuned_reply(tuned, playing_.folder);
        });
    }

    Playing playing_;
    std::vector<std::string> varied_;
    std::string target_;
    bool strongest_ = false;
    bool prepare_ = false;
};

}  // namespace

std::unique_ptr<Command> tune_command() {
    return std::make_unique<Tune>();
}

}  // namespace hexmarch::cli
