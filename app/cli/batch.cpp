#include "core/experiments/play/batch.h"

#include <atomic>
#include <csignal>
#include <iostream>
#include <unistd.h>

#include "app/cli/experiments.h"

namespace hexmarch::cli {
namespace {

std::atomic<bool> interrupted = false;

/// Ctrl+C, or a scheduler's time limit, stops the games. A second signal ends the program at once.
void stop_on_signals() {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            interrupted = true;
            std::signal(received, SIG_DFL);
        });
    }
}

/// One line that is written over on a terminal, and a line now and then in a log.
class ProgressLine {
public:
    void show(const experiments::Progress& progress) {
        using namespace std::chrono_literals;
        const auto now = std::chrono::steady_clock::now();
        if (shown_ && progress.done < progress.total && now - *shown_ < (terminal_ ? 100ms : 5s))
            return;
        shown_ = now;
        std::cerr << (terminal_ ? "\r" + progress.text() + "\033[K" : progress.text() + '\n');
    }
    void finish() const {
        if (terminal_ && shown_) std::cerr << '\n';
    }

private:
    bool terminal_ = ::isatty(STDERR_FILENO) != 0;
    std::optional<std::chrono::steady_clock::time_point> shown_;
};

class Batch final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"EXPERIMENT", &file_, "An experiment file", true},
                output_folder(folder_),
                {"--jobs", &jobs_, "Games to play at once; by default one for each core", false, 1,
                 1024},
                {"--shard", &shard_, "I/N plays only every Nth seed, from the Ith"}};
    }

    std::string misuse() const override {
        if (folder_.empty()) return "--output needs a folder's name";
        const Result<experiments::Shard> shard = experiments::parse_shard(shard_);
        return shard ? "" : "--shard: " + shard.error().cause;
    }

    Paths paths() const override { return results_paths({file_}, folder_); }

    Result<Reply> run(const Context& context) const override {
        Result<experiments::Experiment> experiment =
            experiments::open_experiment(file_, context.base);
        if (!experiment) return failure(experiment);
        experiment->rules.compose(context.overrides);
        Result<experiments::Design> design =
            experiments::Design::of(*std::move(experiment), context.base);
        if (!design) {
            if (design.error().file.empty()) design.error().file = file_;
            return failure(design);
        }

        stop_on_signals();
        ProgressLine line;
        const Result<experiments::Progress> reached = run_batch(
            *design, folder_,
            {.jobs = jobs_,
             .shard = *experiments::parse_shard(shard_),
             .cancelled = [] { return interrupted.load(); },
             .watch = [&](const experiments::Progress& progress) { line.show(progress); }});
        line.finish();
        if (!reached) return failure(reached);
        if (reached->done < reached->total) {
            return refuse("stopped with {} of {} games kept; the same command goes on from there",
                          reached->done, reached->total);
        }
        return conclude_run(folder_);
    }

    std::string file_;
    std::string folder_;
    int jobs_ = 0;
    std::string shard_ = "1/1";
};

}  // namespace

std::unique_ptr<Command> batch_command() {
    return std::make_unique<Batch>();
}

}  // namespace hexmarch::cli
