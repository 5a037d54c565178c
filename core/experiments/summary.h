#pragma once

// What the games say. The seed is the unit: its rotations are averaged first, and a variant leaves
// a seed out unless all of that seed's games were played.

#include "core/experiments/archive.h"
#include "core/experiments/statistics.h"

namespace hexmarch::experiments {

/// What players are grouped by for their share of the wins.
HEXMARCH_ENUM(Group, seat, civilization, personality, first_tree, any_tree)

struct WinShare {
    Group group{};
    std::string name;
    std::int64_t seats = 0;  ///< How often such a player sat at the table.
    Estimate share;
    double fair = 0;  ///< One over the number of teams that play.

    /// As `verdict` gives it against the fair share. A team that plays alone has none to compare
    /// with.
    std::string_view verdict() const;
};

struct VariantSummary {
    std::string name;
    std::array<Estimate, measures.size()> means;
    /// Less the baseline, on the seeds that both have. The baseline's own are empty.
    std::array<Estimate, measures.size()> differences;
    std::vector<Estimate> gaps;  ///< At the outline's sampled turns.
    std::vector<WinShare> shares;
    std::map<std::string, std::int64_t> victories;
};

struct Summary {
    static constexpr std::size_t most_failures = 20;

    Outline outline;
    Shard shard;
    std::int64_t played = 0;
    std::int64_t failed = 0;
    std::vector<GameResult> failures;  ///< The first few.
    std::vector<VariantSummary> variants;

    bool finished() const { return played + failed == outline.games(shard); }
};

Result<Summary> summarize(const Archive& archive);

/// How a number is put in words.
struct Notation {
    bool percent = false;
    bool difference = false;  ///< Has a sign, and is in points where its shares are in percent.

    /// "5.22", "31.0%", "−0.74" or "+4.2 points"; a dash for no value.
    std::string value(const Estimate& estimate) const;
    /// "4.90 to 5.54"; empty if there is none.
    std::string interval(const Estimate& estimate) const;
    /// Both, the interval in brackets.
    std::string operator()(const Estimate& estimate) const;
};

/// "higher" or "lower" if the interval leaves out `reference`; otherwise empty.
std::string_view verdict(const Estimate& estimate, double reference);

}  // namespace hexmarch::experiments
