// Measures how well the AI plays. Usage: hexmarch_trials [TRIAL|all [WORLDS [KEY=VALUE...]]]

#include <cmath>
#include <map>

#include "core/base/platform/parallel.h"
#include "tests/bench/trials/trial.h"

namespace hexmarch::trials {
namespace {

constexpr int full_game = 250;

struct Series {
    int worlds = 50;
    std::vector<std::string> settings;
};

/// `one(setup)` for the seeds from 1 up, on every core.
template <class One>
std::vector<Outcome> for_each_world(const Series& series, One one) {
    std::vector<Outcome> outcomes(static_cast<std::size_t>(series.worlds));
    parallel_for(series.worlds, usable_cores(), [&](std::int64_t i) {
        outcomes[i] = one(Setup{.seed = static_cast<int>(i) + 1, .settings = series.settings});
        return true;
    });
    return outcomes;
}

double median(const auto& items, auto figure) {
    std::vector<double> values;
    values.reserve(items.size());
    for (const auto& item : items) values.push_back(static_cast<double>(std::invoke(figure, item)));
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double total(const auto& items, auto figure) {
    double sum = 0;
    for (const auto& item : items) sum += static_cast<double>(std::invoke(figure, item));
    return sum;
}

auto of_seat(int Standing::*figure) {
    return [figure](const Seat& seat) { return seat.standing.*figure; };
}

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

/// The AI plays the same until someone wins, so one game serves with victory on and ignored.
void whole_games(const Series& series) {
    const auto games = for_each_world(
        series, [](const Setup& setup) { return play(world_of(setup), full_game, true); });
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
    print_personalities(games);
}

/// The seat that the AI under test takes goes round with the seed.
template <class Weaken>
void contest(const Series& series, std::string_view opponents, const Setup& shape, Weaken weaken) {
    const auto hero = [&](int seed) { return static_cast<std::size_t>(seed % shape.players); };
    const auto games = for_each_world(series, [&](const Setup& setup) {
        GameState state =
            world_of({setup.seed, shape.width, shape.height, shape.players, setup.settings});
        for (const PlayerId id : state.civilized_players()) {
            if (id.index() - 1 != hero(setup.seed)) weaken(state.players[id], *state.rules);
            if (shape.players == 2 && !state.players[id].personality)
                state.players[id].personality = state.rules->personalities.find("balanced");
        }
        return play(std::move(state), full_game, false);
    });
    std::vector<int> lost;
    for (int seed = 1; seed <= series.worlds; ++seed) {
        if (!games[static_cast<std::size_t>(seed) - 1].seats[hero(seed)].won) lost.push_back(seed);
    }
    fmt::print("  against {}: won {} of {}; lost on seeds [{}]\n", opponents,
               series.worlds - std::ssize(lost), series.worlds, fmt::join(lost, " "));
}

void against_random(const Series& series) {
    contest(series, "seven random players", {},
            [](Player& player, const Ruleset&) { player.control = Control::random; });
}

/// A duel's world has as much room for each player as the others.
void duels(const Series& series) {
    for (const std::string_view copy : {"pacifist", "hermit"}) {
        contest(series, copy, {.width = 40, .height = 26, .players = 2},
                [copy](Player& player, const Ruleset& rules) {
                    player.personality = rules.personalities.find(copy);
                });
    }
}

void diffusion(const Series& series) {
    constexpr int turn = 120;
    const auto gaps = [&](const std::string& model) {
        Series variant = series;
        variant.settings.push_back("diffusion.model=" + model);
        std::vector<double> found;
        for (const Outcome& game : for_each_world(
                 variant, [](const Setup& setup) { return play(world_of(setup), turn, true); })) {
            const auto [last, first] =
                std::ranges::minmax(game.seats | std::views::transform(of_seat(&Standing::techs)));
            found.push_back(first - last);
        }
        return found;
    };
    const std::vector<double> with = gaps("treaties");
    std::vector<double> change = gaps("off");
    const double count = series.worlds;
    const double without = total(change, std::identity()) / count;
    std::ranges::transform(with, change, change.begin(), std::minus());
    const double mean = total(change, std::identity()) / count;
    const double variance = total(change, [&](double one) { return (one - mean) * (one - mean); }) /
                            std::max(1.0, count - 1);
    fmt::print(
        "  mean gap in techs at turn {}: {:.2f} with treaties, {:.2f} with it off; change {:+.2f}, "
        "standard error {:.2f}\n",
        turn, without + mean, without, mean, std::sqrt(variance / count));
}

int run(const std::vector<std::string>& arguments) {
    constexpr std::array all{std::pair("games", &whole_games), std::pair("random", &against_random),
                             std::pair("duels", &duels), std::pair("diffusion", &diffusion)};
    const std::string wanted = arguments.empty() ? "all" : arguments.front();
    Series series;
    if (arguments.size() > 1)
        series = {std::max(1, std::stoi(arguments[1])), {arguments.begin() + 2, arguments.end()}};
    bool found = false;
    for (const auto& [name, trial] : all) {
        if (wanted != "all" && wanted != name) continue;
        found = true;
        fmt::print("{}, over {} worlds\n", name, series.worlds);
        trial(series);
    }
    if (!found) fmt::print(stderr, "the trials are games, random, duels and diffusion\n");
    return found ? 0 : 2;
}

}  // namespace
}  // namespace hexmarch::trials

int main(int count, char** arguments) {
    try {
        return hexmarch::trials::run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
