#include "editor/experiments/runner.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/lab/results.h"
#include "editor/document/text.h"

namespace hexmarch {
namespace {

constexpr int glance_ms = 2000;

QString runsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/experiments";
}

lab::Archive archiveOf(const lab::Design& design) {
    return {toPath(runsFolder()) / design.outline().fingerprint(), design.outline()};
}

Result<std::vector<lab::GameResult>> gamesIn(const lab::Archive& archive) {
    std::vector<lab::GameResult> games;
    const auto keep = [&](lab::GameResult game) {
        game.seats = decltype(game.seats)();
        game.gaps = decltype(game.gaps)();
        games.push_back(std::move(game));
    };
    return lab::GameReader(archive).each(keep).map([&] { return std::move(games); });
}

Result<> exportRun(const lab::Design& design, const lab::Summary& summary,
                   const std::filesystem::path& folder) {
    Value changes = Value::object();
    for (const auto& [name, rules] : design.outline().variants) changes[name] = rules;
    return write_results(archiveOf(design), summary, folder)
        .and_then([&] { return write_file(folder / "rule_changes.json", json_text(changes)); })
        .and_then([&] {
            return write_file(folder / "experiment.json", experiment_text(design.experiment()));
        });
}

}  // namespace

std::vector<lab::Archive> ExperimentRunner::earlierRuns() {
    std::vector<lab::Archive> runs;
    for (const QFileInfo& folder :
         QDir(runsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (auto run = lab::Archive::open(toPath(folder.filePath())))
            runs.push_back(*std::move(run));
    }
    return runs;
}

bool ExperimentRunner::hasBegun(const lab::Design& design) {
    std::error_code absent;
    return std::filesystem::file_size(archiveOf(design).games_file(), absent) > 0 && !absent;
}

void ExperimentRunner::work(DesignPtr design, bool only_look) {
    design_ = std::move(design);
    summary_.reset();
    running_ = true;
    cancelled_ = only_look;
    next_glance_.setRemainingTime(glance_ms);
    player_.start([this, design = design_, archive = archiveOf(*design_)](
                      const std::stop_token& stop, const BackgroundJob::Post& post) {
        const auto tell = [&](const lab::Progress& progress) {
            post([this, progress] {
                emit progressed(progress);
                if (next_glance_.hasExpired()) glance();
            });
        };
        const Result<lab::Summary> summary =
            run_batch(
                *design, archive.folder,
                {.cancelled = [&] { return cancelled_ || stop.stop_requested(); }, .watch = tell})
                .and_then([&](const lab::Progress&) { return summarize(archive); });
        auto games = summary.and_then([&](const lab::Summary&) { return gamesIn(archive); });
        post([this, summary, games = std::move(games)] {
            glancer_.stop();
            running_ = false;
            if (!games) return emit failed(games.error());
            summary_ = *summary;
            emit summarized();
            emit stopped(*games);
        });
    });
}

void ExperimentRunner::glance() {
    next_glance_ = QDeadlineTimer::Forever;
    glancer_.start([this, archive = archiveOf(*design_)](const std::stop_token&,
                                                         const BackgroundJob::Post& post) {
        QElapsedTimer clock;
        clock.start();
        const Result<lab::Summary> summary = summarize(archive);
        // However many games there are, reading them takes a fiftieth of one core.
        post([this, summary, pause = std::max<qint64>(glance_ms, 50 * clock.elapsed())] {
            next_glance_.setRemainingTime(pause);
            if (!summary) return;
            summary_ = *summary;
            emit summarized();
        });
    });
}

void ExperimentRunner::exportTo(const std::filesystem::path& folder) {
    exporter_.start([this, folder, design = design_, summary = *summary_](
                        const std::stop_token&, const BackgroundJob::Post& post) {
        post([this, folder, done = exportRun(*design, summary, folder)] {
            if (!done) return emit failed(done.error());
            emit exported(qs(folder.string()));
        });
    });
}

}  // namespace hexmarch
