#pragma once

#include "core/experiments/record/archive.h"
#include "core/experiments/record/stopping.h"

namespace hexmarch::experiments {

/// Gives the games of a run that count, seed by seed: all of them, or those up to the seed at which
/// its stop rule is met. A shard cannot know that seed, so all of its games count.
class SeedReader {
public:
    using Visit = std::function<void(const SeedGames&)>;

    explicit SeedReader(const Archive& archive)
        : archive_(archive), games_(archive), seed_(archive.outline), stopping_(archive.outline) {}

    /// Reads to the end, and also gives the seeds that lack games.
    Result<> each(const Visit& visit);
    /// Reads as far as no game is missing. It can be called again once more have been added.
    Result<> catch_up();

    const Stopping& stopping() const { return stopping_; }
    /// How many games have been given.
    std::int64_t games() const { return given_; }
    bool finished() const {
        return stopping_.met() || given_ == archive_.outline.games(archive_.shard);
    }

private:
    Result<> read(GameReader::Gaps gaps, const Visit& visit);
    void close_seed(const Visit& visit);

    const Archive& archive_;
    GameReader games_;
    SeedGames seed_;
    Stopping stopping_;
    std::int64_t given_ = 0;
};

/// Gives each game that counts.
Result<> each_game(const Archive& archive, const std::function<void(const GameResult&)>& visit);

}  // namespace hexmarch::experiments
