// The trial `games`.

#include <map>

#include "tests/bench/trials/averages.h"
#include "tests/bench/trials/trial.h"
#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {
namespace {

void print_personalities(const std::vector<Outcome>& games) {
    std::map<std::string, std::vector<Seat>> kinds;
    for (const Outcome& game : games) {
        for (const Seat& seat : game.seats) kinds[seat.personality].push_back(seat);
    }
    fmt::print(
        "  personality seats  won cities citizens  army techs policies wonders wars declared\n");
    for (const auto& [name, seats] : kinds) {
        const auto mean = [&list = seats](auto figure) {
            return total(list, figure) / static_cast<double>(list.size());
        };
        fmt::print("  {:11} {:5} {:4} {:6.1f} {:8.1f} {:5.0f} {:5.1f} {:8.1f} {:7.1f} {:13.2f}\n",
                   name, seats.size(), total(seats, &Seat::won), mean(of_seat(&Standing::cities)),
                   mean(of_seat(&Standing::citizens)), mean(of_seat(&Standing::army)),
                   mean(of_seat(&Standing::techs)), mean(of_seat(&Standing::policies)),
                   mean(of_seat(&Standing::wonders)), mean(&Seat::wars_declared));
    }
}

void print_wars(const std::vector<Outcome>& games) {
    constexpr int early = 80;
    fmt::print(
        "  games with a war declared before turn {}: {}\n", early,
        total(games, [&](const Outcome& game) { return game.first_war.value_or(early) < early; }));
    fmt::print(
        "  games in which a city was taken across water: {} ({} before the victory)\n",
        total(games, [](const Outcome& game) { return game.first_taken_overseas.has_value(); }),
        total(games, [](const Outcome& game) {
            return game.first_taken_overseas &&
                   (!game.victory || *game.first_taken_overseas <= game.victory_turn);
        }));
}

void print_leftovers(const std::vector<Outcome>& games) {
    const auto summary = [&](auto count) {
        return fmt::format("{:.1f} (most {})",
                           total(games, count) / static_cast<double>(games.size()),
                           std::invoke(count, *std::ranges::max_element(games, {}, count)));
    };
    fmt::print(
        "  left at the end of a game, mean: {} settlers, {} missionaries, {} great people other "
        "than generals; together {}\n",
        summary(&Outcome::settlers_left), summary(&Outcome::missionaries_left),
        summary(&Outcome::great_people_left), summary([](const Outcome& game) {
            return game.settlers_left + game.missionaries_left + game.great_people_left;
        }));
}

/// The barbarians' cases are counted apart, and give no example.
void print_anomalies(const std::vector<Outcome>& games) {
    fmt::print("  anomaly              cases  barbarian  the longest\n");
    for (const experiments::AnomalyKind kind : enum_values<experiments::AnomalyKind>) {
        int cases = 0;
        int barbarian_cases = 0;
        int longest = -1;
        std::string example;
        for (const Outcome& game : games) {
            for (const experiments::Anomaly& one : game.anomalies) {
                if (one.kind != kind) continue;
                const bool barbarian = one.player == "barbarians";
                (barbarian ? barbarian_cases : cases) += one.cases;
                if (barbarian || one.turns <= longest) continue;
                longest = one.turns;
                example =
                    fmt::format("  seed {}, {}, {} at ({}, {}), turn {}, for {} turns", game.seed,
                                one.player, one.subject, one.x, one.y, one.turn, one.turns);
            }
        }
        fmt::print("  {:20} {:5} {:10}{}\n", key_of(kind), cases, barbarian_cases, example);
    }
}

}  // namespace

/// The AI plays the same until someone wins, so one game serves with victory on and ignored.
void whole_games(const Series& series) {
    const RulesetPtr rules = series.rules();
    const auto games = series.for_each_seed([&](int seed) {
        return play(series, "games", world_of(rules, seed, {}),
                    {.to_the_end = true, .finds_anomalies = true});
    });
    fmt::print(
        "  medians at turn 250: {} cities, {} units, {} techs for the middle player, {} wonders\n",
        median(games,
               [](const Outcome& game) { return total(game.seats, of_seat(&Standing::cities)); }),
        median(games,
               [](const Outcome& game) { return total(game.seats, of_seat(&Standing::units)); }),
        median(games,
               [](const Outcome& game) { return median(game.seats, of_seat(&Standing::techs)); }),
        median(games, &Outcome::wonders));
    fmt::print("  {} refused orders; at most {} decisions in a turn; {:.1f}% of unit-turns idle\n",
               total(games, &Outcome::refused_orders),
               std::ranges::max(games, {}, &Outcome::longest_turn).longest_turn,
               100 * total(games, &Outcome::idle_turns) / total(games, &Outcome::unit_turns));
    const auto games_with = [&](int Outcome::*count) {
        return total(games, [&](const Outcome& game) { return game.*count > 0; });
    };
    fmt::print(
        "  games in which a city was taken before the victory: {} (median {}); with a vassal: {}; "
        "with a crossing: {}\n",
        games_with(&Outcome::cities_taken), median(games, &Outcome::cities_taken),
        games_with(&Outcome::vassals), games_with(&Outcome::crossings));
    fmt::print(
        "  medians: {} camps cleared, {} civilians lost to them, victory on turn {}\n  victories:",
        median(games, &Outcome::camps_cleared), median(games, &Outcome::civilians_lost),
        median(games, &Outcome::victory_turn));
    for (const Victory victory : enum_values<Victory>) {
        fmt::print(" {} {}", key_of(victory),
                   std::ranges::count(games, std::optional(victory), &Outcome::victory));
    }
    fmt::print("\n");
    print_wars(games);
    print_leftovers(games);
    print_anomalies(games);
    print_personalities(games);
}

}  // namespace hexmarch::trials
