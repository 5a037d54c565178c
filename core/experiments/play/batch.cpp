#include "core/experiments/play/batch.h"

#include <atomic>
#include <mutex>

#include "core/base/platform/parallel.h"
#include "core/base/text.h"
#include "core/experiments/record/seed_reader.h"

namespace hexmarch::experiments {
namespace {

using Clock = std::chrono::steady_clock;

/// Plays games on any thread, and takes their results one at a time.
class Batch {
public:
    Batch(const Design& design, const BatchOptions& options, const Archive& archive,
          GameWriter& writer)
        : design_(design), options_(options), writer_(writer), seeds_(archive) {
        check_stop();
    }

    /// Plays the game of that number in the shard, unless it is done. False ends the batch.
    bool play(std::int64_t number) {
        if (is_finished(number)) return !enough_;
        const Cancelled stopped = [this] { return broken_ || enough_ || options_.cancelled(); };
        if (stopped()) return false;
        try {
            const GameKey game = design_.outline().game_at(number, options_.shard);
            if (const auto result = play_game(design_, game, stopped)) keep(*result);
        } catch (const std::bad_alloc&) {
            const std::scoped_lock lock(mutex_);
            give_up({"out of memory; try fewer jobs"});
        }
        return true;
    }

    Progress progress() const {
        if (enough_) return {seeds_.games(), writer_.failed(), seeds_.games()};
        Progress now{writer_.finished().count(), writer_.failed(), total_};
        for (const StopTest& entry : seeds_.stopping().tests()) {
            now.likely =
                std::max(now.likely, entry.test.seeds_needed * design_.outline().games_per_seed());
        }
        const std::int64_t end = now.likely > now.done ? std::min(now.likely, total_) : total_;
        if (const std::int64_t played = now.done - done_before_; played > 0) {
            now.left = std::chrono::ceil<std::chrono::seconds>(
                std::chrono::duration<double>(Clock::now() - began_) / played * (end - now.done));
        }
        return now;
    }

    Result<Progress> outcome() const {
        if (broken_) return tl::unexpected(error_);
        return progress();
    }

private:
    bool is_finished(std::int64_t number) {
        const std::scoped_lock lock(mutex_);
        return writer_.finished().has(number);
    }

    void keep(const GameResult& result) {
        const std::scoped_lock lock(mutex_);
        if (broken_) return;  // Nothing may follow a line that was cut off.
        if (const Result<> added = writer_.add(result); !added) return give_up(added.error());
        check_stop();
        options_.watch(progress());
    }

    void check_stop() {
        if (!design_.outline().stop) return;
        if (const Result<> read = seeds_.catch_up(); !read) give_up(read.error());
        enough_ = seeds_.stopping().met();
    }

    void give_up(Error error) {
        if (!broken_.exchange(true)) error_ = std::move(error);
    }

    const Design& design_;
    const BatchOptions& options_;
    GameWriter& writer_;
    SeedReader seeds_;
    const std::int64_t total_ = design_.outline().games(options_.shard);
    const std::int64_t done_before_ = writer_.finished().count();
    const Clock::time_point began_ = Clock::now();
    std::mutex mutex_;
    std::atomic<bool> broken_ = false;
    std::atomic<bool> enough_ = false;
    Error error_;
};

}  // namespace

std::string Progress::text() const {
    std::string words = fmt::format("{} of {}", done, counted(total, "game"));
    if (failed > 0) words += fmt::format(", {} failed", failed);
    if (likely > done) words += fmt::format(", about {} needed", likely);
    if (!left || done == total) return words;
    const std::int64_t seconds = left->count();
    const std::int64_t minutes = (seconds + 30) / 60;
    return words + (seconds < 90 ? fmt::format(", about {} s left", seconds)
                    : minutes < 90
                        ? fmt::format(", about {} min left", minutes)
                        : fmt::format(", about {} h {} min left", minutes / 60, minutes % 60));
}

Result<Progress> run_batch(const Design& design, const std::filesystem::path& folder,
                           const BatchOptions& options) {
    const Archive archive{folder, design.outline(), options.shard};
    const auto writer = GameWriter::open(archive, experiment_text(design.experiment()));
    if (!writer) return failure(writer);
    Batch batch(design, options, archive, **writer);
    const Progress start = batch.progress();
    options.watch(start);

    parallel_for(design.outline().games(options.shard),
                 options.jobs > 0 ? options.jobs : usable_cores(),
                 [&](std::int64_t number) { return batch.play(number); });
    return batch.outcome();
}

}  // namespace hexmarch::experiments
