#include "editor/sandbox/experiments/runner.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/output/results.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr int glance_ms = 2000;

QString runsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/experiments";
}

experiments::Archive archiveOf(const experiments::Design& design) {
    return {toPath(runsFolder()) / design.outline().fingerprint(), design.outline()};
}

Result<std::vector<experiments::GameResult>> gamesIn(const experiments::Archive& archive) {
    std::vector<experiments::GameResult> games;
    const auto keep = [&](experiments::GameResult game) {
        game.seats = decltype(game.seats)();
        game.content = decltype(game.content)();
        game.gaps = decltype(game.gaps)();
        games.push_back(std::move(game));
    };
    return experiments::GameReader(archive).each(keep).map([&] { return std::move(games); });
}

Result<> exportRun(const experiments::Archive& run, const experiments::Summary& summary,
                   const std::filesystem::path& folder) {
    if (const auto other = experiments::Archive::open(folder);
        other && (other->outline != run.outline || other->shard != run.shard)) {
        return tl::unexpected(
            Error{"it holds the results of another run; choose another folder", folder.string()});
    }
    Value changes = Value::object();
    for (const auto& [name, rules] : run.outline.variants) changes[name] = rules;
    return write_results(run, summary, folder)
        .and_then([&] { return write_file(folder / "rule_changes.json", json_text(changes)); })
        .and_then([&] { return read_file(run.experiment_file()); })
        .and_then(
            [&](const std::string& text) { return write_file(folder / "experiment.json", text); });
}

/// Builds the design with the run's own rules, regardless of those the window was started with.
DesignPtr designOf(const experiments::Archive& run) {
    Result<experiments::Design> design =
        experiments::open_experiment(run.experiment_file(), standard_rules())
            .and_then([](experiments::Experiment experiment) {
                return experiments::Design::of(std::move(experiment), standard_rules());
            });
    if (!design || design->outline().variants.size() != run.outline.variants.size()) return nullptr;
    return std::make_shared<experiments::Design>(*std::move(design));
}

}  // namespace

std::vector<experiments::Archive> ExperimentRunner::earlierRuns() {
    std::vector<experiments::Archive> runs;
    for (const QFileInfo& folder :
         QDir(runsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (auto run = experiments::Archive::open(toPath(folder.filePath())))
            runs.push_back(*std::move(run));
    }
    return runs;
}

std::optional<experiments::Archive> ExperimentRunner::begunRun(const experiments::Design& design) {
    experiments::Archive run = archiveOf(design);
    std::error_code absent;
    if (std::filesystem::file_size(run.games_file(), absent) == 0 || absent) return {};
    return run;
}

void ExperimentRunner::start(DesignPtr design) {
    if (!run_ || run_->outline != design->outline()) run_ = archiveOf(*design);
    design_ = std::move(design);
    work(true);
}

void ExperimentRunner::recall(const experiments::Archive& run) {
    run_ = run;
    design_ = designOf(run);
    work(false);
}

void ExperimentRunner::work(bool play) {
    summary_.reset();
    running_ = true;
    cancelled_ = false;
    next_glance_.setRemainingTime(glance_ms);
    // For a folder created by the command line, write the tables at the end, as the command line
    // would.
    const bool tabulate = play && run_->folder != archiveOf(*design_).folder;
    player_.start([this, play, tabulate, design = design_, archive = *run_](
                      const std::stop_token& stop, const BackgroundJob::Post& post) {
        const auto tell = [&](const experiments::Progress& progress) {
            post([this, progress] {
                emit progressed(progress);
                if (next_glance_.hasExpired()) glance();
            });
        };
        const experiments::BatchOptions options{
            .shard = archive.shard,
            .cancelled = [&] { return cancelled_ || stop.stop_requested(); },
            .watch = tell};
        Result<experiments::Summary> summary =
            (play ? run_batch(*design, archive.folder, options) : experiments::Progress())
                .and_then([&](const experiments::Progress&) { return summarize(archive); });
        if (tabulate && summary && summary->finished) {
            if (const Result<> written = write_results(archive, *summary, archive.folder); !written)
                summary = failure(written);
        }
        auto games =
            summary.and_then([&](const experiments::Summary&) { return gamesIn(archive); });
        post([this, summary, games = std::move(games)] {
            glancer_.stop();
            running_ = false;
            if (!games) return emit failed(games.error());
            summary_ = *summary;
            emit progressed({summary->played + summary->failed, summary->failed,
                             summary->outline.games(summary->shard)});
            emit summarized();
            emit stopped(*games);
        });
    });
}

void ExperimentRunner::glance() {
    next_glance_ = QDeadlineTimer::Forever;
    glancer_.start(
        [this, archive = *run_](const std::stop_token&, const BackgroundJob::Post& post) {
            QElapsedTimer clock;
            clock.start();
            const Result<experiments::Summary> summary = summarize(archive);
            // Scale the pause so that reading the games takes a fiftieth of one core, however many
            // there are.
            post([this, summary, pause = std::max<qint64>(glance_ms, 50 * clock.elapsed())] {
                next_glance_.setRemainingTime(pause);
                if (!summary) return;
                summary_ = *summary;
                emit summarized();
            });
        });
}

void ExperimentRunner::exportTo(const std::filesystem::path& folder) {
    exporter_.start([this, folder, run = *run_, summary = *summary_](
                        const std::stop_token&, const BackgroundJob::Post& post) {
        post([this, folder, done = exportRun(run, summary, folder)] {
            if (!done) return emit failed(done.error());
            emit exported(qs(folder.string()));
        });
    });
}

}  // namespace hexmarch
