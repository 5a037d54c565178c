#pragma once

// The folder `record` of a run: what was asked for, and a line for each game as it finishes.

#include <functional>
#include <map>
#include <set>

#include "core/experiments/record/game_result.h"

namespace hexmarch::experiments {

/// A run as it lies on disk, finished or not.
struct Archive {
    std::filesystem::path folder;  ///< The run's own, which holds `record`.
    Outline outline;
    Shard shard;

    static Result<Archive> open(const std::filesystem::path& folder);

    /// Whether the folder holds this run, with all of its seeds. Fails if it holds other results.
    Result<bool> is_on_disk() const;

    std::filesystem::path experiment_file() const { return folder / "record" / "experiment.json"; }
    std::filesystem::path games_file() const { return folder / "record" / "games.jsonl"; }
};

/// The set of finished games, by position. Games finish nearly in order, so only the last few need
/// to be stored individually.
class Finished {
public:
    /// Returns false if the place was already taken.
    bool add(std::int64_t place);
    bool has(std::int64_t place) const { return place < unbroken_ || ahead_.contains(place); }
    std::int64_t count() const { return unbroken_ + std::ssize(ahead_); }

private:
    std::int64_t unbroken_ = 0;
    std::set<std::int64_t> ahead_;
};

/// Gives an archive's games in the outline's order, holding only those that finished out of turn.
/// It keeps no file open, so that any number of shards can be read side by side.
class GameReader {
public:
    explicit GameReader(const Archive& archive) : archive_(archive) {}

    /// What to do when the next game in order has not been recorded, but later ones have.
    enum class Gaps : bool { skip, wait };

    /// Nothing after the last. A line that was cut off counts as not written.
    Result<std::optional<GameResult>> next(Gaps gaps = Gaps::skip);
    /// Gives all that are left to `visit`.
    Result<> each(const std::function<void(const GameResult&)>& visit);

    const Finished& finished() const { return finished_; }
    /// The length of the whole lines read so far.
    std::int64_t bytes() const { return bytes_; }

private:
    Result<bool> read_line();

    const Archive& archive_;
    Finished finished_;
    std::map<std::int64_t, GameResult> waiting_;
    std::int64_t due_ = 0;
    std::int64_t bytes_ = 0;
    std::int64_t lines_ = 0;
};

/// Adds games to an archive, which no other writer can open meanwhile.
class GameWriter {
public:
    /// Begins the archive, or goes on with it, to more seeds if it now has them. Refuses a folder
    /// that holds any other run.
    static Result<std::unique_ptr<GameWriter>> open(const Archive& archive,
                                                    std::string_view experiment_text);
    GameWriter(const Archive& archive, int file) : archive_(archive), file_(file) {}
    GameWriter(const GameWriter&) = delete;
    GameWriter& operator=(const GameWriter&) = delete;
    ~GameWriter();

    /// Once this returns, the game's result survives even if the process is killed.
    Result<> add(const GameResult& game);

    const Finished& finished() const { return finished_; }
    std::int64_t failed() const { return failed_; }

private:
    const Archive& archive_;
    int file_;
    Finished finished_;
    std::int64_t failed_ = 0;
};

}  // namespace hexmarch::experiments
