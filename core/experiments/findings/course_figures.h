#pragma once

// How a variant's untreated games end, and how they go on the way.

#include "core/experiments/record/game_result.h"
#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

inline constexpr std::string_view no_victory = "none";

struct Ending {
    std::string victory;  ///< Or `no_victory`.
    std::int64_t games = 0;
    Estimate share;
};

/// The spread of a whole number that each game gives, or each seat.
struct CourseFigure {
    std::string key;
    std::int64_t count = 0;
    Estimate mean;
    // Each is the least number that so many of the values do not exceed.
    int tenth = 0;
    int median = 0;
    int ninetieth = 0;
};

class CourseSums {
public:
    /// Takes one seed's games.
    void add(std::span<const GameResult> games);
    std::vector<Ending> endings() const;
    /// None for games that recorded no course.
    std::vector<CourseFigure> figures() const;

private:
    struct EndingSums {
        std::int64_t games = 0;
        Share share;
    };
    struct FigureSums {
        std::string_view key;
        std::map<int, std::int64_t> tally;
        Mean mean;
    };

    /// Takes one seed's values.
    void add_figure(std::string_view key, const std::vector<int>& values);

    std::map<std::string_view, EndingSums> endings_;
    std::vector<FigureSums> figures_;
};

}  // namespace hexmarch::experiments
