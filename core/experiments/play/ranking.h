#pragma once

#include "core/sim/game.h"

namespace hexmarch::experiments {

/// What a player's techs cost, and what it has put into others, in hundredths.
std::int64_t research_of(const Game& game, PlayerId id);

/// Ranks the seats that played as the game began, and favours none of them in a tie.
class Ranking {
public:
    explicit Ranking(const Game& game);

    const std::vector<PlayerId>& seats() const { return seats_; }
    bool plays(PlayerId id) const { return std::ranges::count(seats_, id) > 0; }
    int tech_gap() const;
    /// The teams that are furthest in research.
    Set<TeamId> leaders() const;
    /// Ignores a victory from before the experiment began.
    Set<TeamId> winners() const;
    /// The winners or, with none, the teams with the highest score.
    Set<TeamId> firsts() const;

private:
    std::vector<PlayerId> living() const;

    const Game& game_;
    std::vector<PlayerId> seats_;
    bool won_before_;
};

}  // namespace hexmarch::experiments
