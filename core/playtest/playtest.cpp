#include "core/playtest/playtest.h"

#include <mutex>

#include "core/base/platform/parallel.h"
#include "core/match/sides.h"
#include "core/model/story_walk.h"
#include "core/playtest/game_watch.h"

namespace hexmarch::playtest {
namespace {

/// The players whom the scenario is about: those that a person plays or may play, and those that
/// its story lets win. With none of those, all.
Set<PlayerId> sides_of(const GameState& scenario) {
    Set<PlayerId> sides;
    Set<PlayerId> all;
    for (const PlayerId id : scenario.major_players()) {
        all.insert(id);
        if (scenario.players[id].control == Control::human || side_of(scenario.story.front, id))
            sides.insert(id);
    }
    for (const Objective& objective : scenario.story.objectives) {
        if (!objective.optional) sides.insert(objective.player);
    }
    if (sides.empty() || scenario.story.empty()) return all;
    for_each_part(scenario.story, [&](const action::Win& win) {
        if (win.player) sides.insert(win.player);
    });
    return sides & all;
}

/// Nothing if it was cancelled.
std::optional<Report> play_one(const Playtest& playtest, std::int64_t seed,
                               const experiments::Cancelled& cancelled) {
    Game game(playtest.start_of(seed));
    GameWatch watch(playtest.scenario(), game);
    try {
        // As in Play, a victory ends the game only once the open turn is over.
        while (game.state().header.in_turn || !playtest.is_over(game)) {
            if (cancelled()) return {};
            watch.take(next_step(game));
        }
    } catch (const std::exception& fault) {
        return std::move(watch).failed(fault.what());
    }
    return std::move(watch).finished();
}

}  // namespace

int usual_turns(const GameState& scenario) {
    int last = scenario.rules->victory.turn_limit;
    for (const Objective& objective : scenario.story.objectives)
        last = std::max(last, objective.deadline + 1);
    for_each_part(scenario.story,
                  [&](const condition::Turn& turn) { last = std::max(last, turn.turn + 1); });
    return std::max(1, std::min(last, max_turn) - scenario.header.turn);
}

Result<Playtest> Playtest::of(const GameState& scenario, Settings settings) {
    if (scenario.major_players().empty()) return refuse("the scenario has no player");
    if (is_decided(scenario.header)) return refuse("the game is already decided");
    if (settings.games < 1 || settings.games > max_games)
        return refuse("a playtest has from 1 to {} games", max_games);
    if (settings.seed < 0 || settings.seed > INT64_MAX - settings.games)
        return refuse("the seeds must lie between 0 and {}", INT64_MAX);
    if (settings.turns == 0) settings.turns = usual_turns(scenario);
    if (settings.turns < 0 || settings.turns > max_turn - scenario.header.turn)
        return refuse("a game cannot go past turn {}", max_turn);
    if ((settings.idle && !scenario.players.has(settings.idle)) ||
        (settings.side && !scenario.players.has(settings.side))) {
        return refuse("there is no such player");
    }
    if (settings.side == barbarians) return refuse("no person plays the barbarians");
    if (settings.side && scenario.is_minor(settings.side))
        return refuse("no person plays a city-state");

    if (!settings.side && side_of(scenario.story.front, settings.idle))
        settings.side = settings.idle;
    GameState start =
        settings.side ? seated_as(scenario, settings.side) : seated_by_front(scenario);
    const Set<PlayerId> sides = sides_of(start);
    for (Player& player : start.players) {
        if (player.control == Control::human) player.control = Control::ai;
    }
    if (settings.idle) start.players[settings.idle].control = Control::idle;
    if (Game(start).living_players().empty()) return refuse("no player has a city or a unit");
    return Playtest(std::move(start), settings, sides);
}

GameState Playtest::start_of(std::int64_t seed) const {
    GameState start = start_;
    start.header.seed = seed;
    return start;
}

bool Playtest::is_over(const Game& game) const {
    if (is_decided(game.state().header) || game.turn() >= start_.header.turn + settings_.turns)
        return true;
    // A side that has no piece at the start is waiting for the story to bring it in.
    return std::ranges::all_of(sides_, [&](PlayerId side) {
        const bool began = std::ranges::count(start_.cities, side, &City::owner) > 0 ||
                           std::ranges::count(start_.units, side, &Unit::owner) > 0;
        return !game.is_alive(side) && (began || game.state().story.losers.contains(side));
    });
}

Report run(const Playtest& playtest, const experiments::BatchOptions& options,
           const ReportWatch& watch) {
    using Clock = std::chrono::steady_clock;
    const Settings& settings = playtest.settings();
    const Clock::time_point begun = Clock::now();
    Report report = Report::blank(playtest.scenario());
    std::mutex mutex;
    options.watch({.total = settings.games});
    const int jobs = options.jobs > 0 ? options.jobs : usable_cores();
    parallel_for(settings.games, jobs, [&](std::int64_t number) {
        const std::optional<Report> game =
            play_one(playtest, settings.seed + number, options.cancelled);
        if (!game) return false;
        const std::scoped_lock lock(mutex);
        report.add(*game);
        const int done = report.games() + report.failed();
        const auto left = (Clock::now() - begun) / done * (settings.games - done);
        if (watch) watch(report);
        options.watch({.done = done,
                       .failed = report.failed(),
                       .total = settings.games,
                       .left = std::chrono::ceil<std::chrono::seconds>(left)});
        return true;
    });
    return report;
}

}  // namespace hexmarch::playtest
