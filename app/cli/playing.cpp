#include "app/cli/playing.h"

#include <atomic>
#include <charconv>
#include <csignal>
#include <iostream>
#include <unistd.h>

#include "app/cli/experiments.h"

namespace hexmarch::cli {
namespace {

std::atomic<bool> interrupted = false;

Result<experiments::Seeds> parse_seeds(std::string_view text) {
    experiments::Seeds seeds{-1, -1};
    const char* end = std::from_chars(text.begin(), text.end(), seeds.from).ptr;
    if (end != text.end() && *end == ':') end = std::from_chars(end + 1, text.end(), seeds.to).ptr;
    if (end != text.end() || seeds.from < 0 || seeds.to < 0)
        return refuse("expected FROM:TO, such as 1:200, not {}", text);
    return check_seeds(seeds).map([&] { return seeds; });
}

}  // namespace

std::vector<Parameter> Playing::parameters() {
    return {
        {"EXPERIMENT", &file, "An experiment file", true},
        output_folder(folder),
        {"--jobs", &jobs, "Games to play at once; by default one for each core", false, 1, 1024},
        {"--seeds", &seeds, "FROM:TO, in place of the file's seeds"}};
}

std::string Playing::misuse() const {
    if (folder.empty()) return "--output needs a folder's name";
    if (seeds.empty()) return {};
    const Result<experiments::Seeds> range = parse_seeds(seeds);
    return range ? "" : "--seeds: " + range.error().cause;
}

Result<experiments::Experiment> Playing::open(const Context& context) const {
    Result<experiments::Experiment> experiment = experiments::open_experiment(file, context.base);
    if (!experiment) return experiment;
    experiment->rules.compose(context.overrides);
    if (!seeds.empty()) experiment->seeds = parse_seeds(seeds).value();
    return experiment;
}

Error Playing::located(Error error) const {
    if (error.file.empty()) error.file = file;
    return error;
}

BatchMonitor::BatchMonitor() : terminal_(::isatty(STDERR_FILENO) != 0) {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            interrupted = true;
            std::signal(received, SIG_DFL);
        });
    }
}

BatchMonitor::~BatchMonitor() {
    if (terminal_ && shown_) std::cerr << '\n';
}

experiments::BatchOptions BatchMonitor::options(int jobs, experiments::Shard shard) {
    return {.jobs = jobs,
            .shard = shard,
            .cancelled = [] { return interrupted.load(); },
            .watch = [this](const experiments::Progress& progress) { show(progress); }};
}

void BatchMonitor::set_stage(std::string_view stage) {
    stage_ = humanize(stage) + ": ";
}

// One line that is written over on a terminal, and a line now and then in a log.
void BatchMonitor::show(const experiments::Progress& progress) {
    using namespace std::chrono_literals;
    const auto now = std::chrono::steady_clock::now();
    if (shown_ && progress.done < progress.total && now - *shown_ < (terminal_ ? 100ms : 5s))
        return;
    shown_ = now;
    const std::string line = stage_ + progress.text();
    std::cerr << (terminal_ ? "\r" + line + "\033[K" : line + '\n');
}

}  // namespace hexmarch::cli
