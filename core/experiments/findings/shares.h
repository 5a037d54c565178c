#pragma once

// Who wins, by what the winners were. Only a seat, a side and a civilization are given by lot: a
// policy tree's share also shows who chooses it.

#include "core/experiments/record/game_result.h"
#include "core/experiments/statistics/verdict.h"

namespace hexmarch::experiments {

/// What players are grouped by for their share of the wins. Only a scenario has sides.
HEXMARCH_ENUM(Group, seat, side, civilization, personality, first_tree, any_tree)

/// "Seat", "First policy tree" ...
std::string_view title_of(Group group);

struct WinShare {
    Group group{};
    std::string name;
    std::int64_t seats = 0;  ///< How many seats such a player took.
    Estimate share;          ///< A team that plays alone gets no verdict.
    double fair = 0;         ///< One over the number of teams that play.

    /// "Seat 2", "Carthage", "Honor"
    std::string label() const;
};

class ShareSums {
public:
    /// Takes one seed's games.
    void add(std::span<const GameResult> games);
    /// The scrutiny's comparisons are multiplied by the number of shares.
    std::vector<WinShare> shares(const Outline& outline, Scrutiny scrutiny) const;

private:
    struct Kind {
        Group group{};
        std::size_t seat = 0;
        std::string key;
        auto operator<=>(const Kind&) const = default;
    };
    static std::vector<Kind> kinds_of(const SeatResult& seat, std::size_t number);

    std::map<Kind, Share> wins_;
    double fair_ = 0;
};

}  // namespace hexmarch::experiments
