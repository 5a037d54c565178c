#include "core/lab/game_result.h"

#include <set>

#include "core/model/compare.h"
#include "core/session/play.h"
#include "core/session/standing.h"
#include "core/sim/victory.h"

namespace hexmarch::lab {
namespace {

/// What its techs cost, and what it has put into others, in hundredths.
std::int64_t research_of(const Game& game, PlayerId id) {
    std::int64_t total = 0;
    for (const TechId tech : game[id].techs)
        total += Hundredths::whole(game.rules()[tech].cost).count;
    for (const auto& [tech, progress] : game[id].progress) total += progress.count;
    return total;
}

int tech_gap_of(const Game& game) {
    const std::vector<PlayerId> living = game.living_players();
    if (living.empty()) return 0;
    const auto techs = [&](PlayerId id) { return game[id].techs.size(); };
    const auto [last, first] = std::ranges::minmax(living, {}, techs);
    return techs(first) - techs(last);
}

std::string leader_of(const Game& game) {
    const std::vector<PlayerId> living = game.living_players();
    if (living.empty()) return {};
    const PlayerId leader = std::ranges::max(living, {}, [&](PlayerId id) {
        return std::pair(game[id].techs.size(), research_of(game, id));
    });
    return game.state().teams[game.team_of(leader)].key;
}

TeamId first_of(const Game& game) {
    const Set<TeamId> living = game.living_teams();
    if (game.state().header.winner || living.empty()) return game.state().header.winner;
    return std::ranges::max(living, {}, [&](TeamId team) {
        std::int64_t total = 0;
        for (const PlayerId member : game.state().members(team)) total += score(game, member);
        return total;
    });
}

/// A civilian that changes hands again and again is `lost` once.
void count_event(const Event& event, std::set<UnitId>& lost, GameResult& result) {
    using enum EventKind;
    result.cities_sacked += event.kind == city_sacked;
    result.civilians_lost += event.kind == civilian_captured && event.other != barbarians &&
                             lost.insert(event.unit).second;
    result.tiles_pillaged += event.kind == pillaged;
    result.camps_cleared += event.kind == camp_cleared;
    result.wars += event.kind == war;
    result.cities_captured += event.kind == city_captured;
}

void note_new_trees(const Game& game, GameResult& result) {
    for (const PlayerId id : game.state().civilized_players()) {
        std::vector<std::string>& trees = result.seats[id.index() - 1].trees;
        for (const PolicyId adopted : game[id].policies) {
            const Policy& policy = game.rules()[adopted];
            if (!policy.tree && std::ranges::count(trees, policy.key) == 0) {
                trees.push_back(policy.key);
            }
        }
    }
}

void note_end(const Game& game, GameResult& result) {
    const GameState& state = game.state();
    const Ruleset& rules = game.rules();
    const TeamId first = first_of(game);
    if (first) result.first = state.teams[first].key;
    if (state.header.winner) result.winner = result.first;
    if (state.header.victory) result.victory = key_of(*state.header.victory);
    result.hash = state_hash(state);
    result.tech_gap = tech_gap_of(game);
    result.leader_won = first && result.leader == result.first;
    result.cities = std::ssize(state.cities);
    result.decided = !result.winner.empty();
    std::int64_t research = 0;
    for (const PlayerId id : state.civilized_players()) {
        const Player& player = game[id];
        const Standing standing = standing_of(game, id);
        const PersonalityId personality = player.personality || !player.civilization
                                              ? player.personality
                                              : rules[player.civilization].personality;
        SeatResult& seat = result.seats[id.index() - 1];
        seat = {.player = player.key,
                .team = state.teams[player.team].key,
                .civilization = player.civilization ? rules[player.civilization].key : "",
                .personality = personality ? rules[personality].key : "",
                .trees = std::move(seat.trees),
                .won = player.team == first,
                .alive = standing.alive,
                .cities = standing.cities,
                .techs = standing.techs,
                .policies = standing.policies,
                .wonders = standing.wonders,
                .score = standing.score};
        research += research_of(game, id);
    }
    result.science = research / 100;
}

std::optional<GameResult> play_out(GameState start, const Outline& outline, GameResult result,
                                   const Cancelled& cancelled) {
    Game game(std::move(start));
    Events events;
    game.record_events(&events);
    result.seats.resize(game.state().players.size() - 1);
    const std::vector<int> sampled = outline.sampled_turns();
    const AtVictory at_victory = outline.ignore_victory ? AtVictory::play_on : AtVictory::stop;
    PlayRecord record;
    std::set<UnitId> lost;
    for (;; ++result.turns) {
        const bool over = result.turns == outline.turns ||
                          (at_victory == AtVictory::stop && game.state().header.winner);
        note_new_trees(game, result);
        // A game that ends early keeps its last figures for the turns that it did not reach.
        if (result.turns == outline.checkpoint || (over && result.turns < outline.checkpoint)) {
            result.checkpoint_gap = tech_gap_of(game);
            result.leader = leader_of(game);
        }
        if (over) break;
        if (result.turns == sampled[result.gaps.size()]) result.gaps.push_back(tech_gap_of(game));
        if (cancelled()) return {};
        play_rounds(game, 1, at_victory, record);
        for (const Event& event : events) count_event(event, lost, result);
        events.clear();
    }
    result.gaps.resize(sampled.size(), tech_gap_of(game));
    note_end(game, result);
    return result;
}

}  // namespace

std::optional<GameResult> play_game(const Design& design, GameKey game,
                                    const Cancelled& cancelled) {
    GameResult result{design.outline().variants[game.variant].name, game.seed, game.rotation};
    try {
        Result<GameState> start = design.start_of(game);
        if (start) return play_out(*std::move(start), design.outline(), result, cancelled);
        result.failure = start.error().text();
    } catch (const std::bad_alloc&) {
        throw;  // That is the machine's failure, and the game may do better on another.
    } catch (const std::exception& fault) {
        result.failure = fmt::format("the program failed: {}", fault.what());
    }
    return result;
}

}  // namespace hexmarch::lab
