#include "core/experiments/record/measures.h"

#include "core/base/text.h"

namespace hexmarch::experiments {

double Measure::of(const GameResult& game) const {
    if (!value) return game.series[series];
    const auto whole = static_cast<double>(game.*value);
    return value == &GameResult::leader_won ? whole / game.leaders / game.firsts : whole;
}

double Measure::mean_of(std::span<const GameResult> games) const {
    double total = 0;
    for (const GameResult& game : games) total += of(game);
    return total / static_cast<double>(games.size());
}

std::vector<Measure> measures_of(const Outline& outline) {
    constexpr Interval share{0, 1};
    constexpr Interval count{0, no_bound};
    const std::string early = counted(outline.checkpoint, "turn");
    std::vector<Measure> all{
        {"checkpoint_gap", "Tech gap after " + early, false, count, &GameResult::checkpoint_gap},
        {"tech_gap", "Tech gap at the end", false, count, &GameResult::tech_gap},
        {"leader_won", "Leader after " + early + " wins", true, share, &GameResult::leader_won},
        {"science", "Total research", false, count, &GameResult::science},
        {"cities_sacked", "Cities sacked", false, count, &GameResult::cities_sacked},
        {"civilians_lost", "Civilians lost", false, count, &GameResult::civilians_lost},
        {"tiles_pillaged", "Tiles pillaged", false, count, &GameResult::tiles_pillaged},
        {"camps_cleared", "Camps cleared", false, count, &GameResult::camps_cleared},
        {"wars", "Wars", false, count, &GameResult::wars},
        {"cities_captured", "Cities captured", false, count, &GameResult::cities_captured},
        {"cities", "Cities at the end", false, count, &GameResult::cities},
        {"decided", "Games with a victory", true, share, &GameResult::decided},
        {"turns",
         "Turns played",
         false,
         {0, static_cast<double>(outline.turns)},
         &GameResult::turns}};
    for (std::size_t i = 0; const SeriesMeasure& measure : outline.measures) {
        const bool yes_or_no = measure.column == won_column || measure.column == "alive";
        all.push_back({measure.key, measure.title, yes_or_no,
                       yes_or_no ? share : Interval{-no_bound, no_bound}, nullptr, i++});
    }
    return all;
}

}  // namespace hexmarch::experiments
