#include "core/experiments/play/game_result.h"

#include <set>

#include "core/model/compare.h"
#include "core/session/play.h"
#include "core/session/standing.h"
#include "core/sim/story/victory.h"

namespace hexmarch::experiments {
namespace {

/// What its techs cost, and what it has put into others, in hundredths.
std::int64_t research_of(const Game& game, PlayerId id) {
    std::int64_t total = 0;
    for (const TechId tech : game[id].techs)
        total += Hundredths::whole(game.rules()[tech].cost).count;
    for (const auto& [tech, progress] : game[id].progress) total += progress.count;
    return total;
}

/// The teams of those players who rank highest.
template <class Rank>
Set<TeamId> best_teams(const Game& game, const std::vector<PlayerId>& players, Rank rank) {
    Set<TeamId> teams;
    if (players.empty()) return teams;
    const auto best = rank(std::ranges::max(players, {}, rank));
    for (const PlayerId id : players) {
        if (rank(id) == best) teams.insert(game.team_of(id));
    }
    return teams;
}

std::string names_of(const GameState& state, const Set<TeamId>& teams) {
    std::string names;
    for (const TeamId team : teams) names += (names.empty() ? "" : "+") + state.teams[team].key;
    return names;
}

/// Ranks the seats that play, and favours none of them in a tie.
class Ranking {
public:
    explicit Ranking(const Game& game)
        : game_(game),
          seats_(playing_seats(game.state())),
          won_before_(is_decided(game.state().header)) {}

    bool plays(PlayerId id) const { return std::ranges::count(seats_, id) > 0; }

    int tech_gap() const {
        const std::vector<PlayerId> players = living();
        if (players.empty()) return 0;
        const auto techs = [&](PlayerId id) { return game_[id].techs.size(); };
        const auto [last, first] = std::ranges::minmax(players, {}, techs);
        return techs(first) - techs(last);
    }

    Set<TeamId> leaders() const {
        return best_teams(game_, living(), [&](PlayerId id) {
            return std::pair(game_[id].techs.size(), research_of(game_, id));
        });
    }

    /// The winners, ignoring a victory from before the experiment began.
    Set<TeamId> winners() const {
        return won_before_ ? Set<TeamId>() : winners_of(game_.state().header);
    }

    Set<TeamId> firsts() const {
        if (!winners().empty()) return winners();
        return best_teams(game_, living(), [&](PlayerId id) {
            std::int64_t total = 0;
            for (const PlayerId member : game_.state().members(game_.team_of(id)))
                total += score(game_, member);
            return total;
        });
    }

private:
    std::vector<PlayerId> living() const {
        std::vector<PlayerId> players = seats_;
        std::erase_if(players, [&](PlayerId id) { return !game_.is_alive(id); });
        return players;
    }

    const Game& game_;
    std::vector<PlayerId> seats_;
    bool won_before_;
};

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

void note_end(const Game& game, const Ranking& ranking, const Set<TeamId>& leaders,
              GameResult& result) {
    const GameState& state = game.state();
    const Ruleset& rules = game.rules();
    const Set<TeamId> firsts = ranking.firsts();
    result.first = names_of(state, firsts);
    result.firsts = std::max(1, firsts.size());
    result.leader = names_of(state, leaders);
    result.leaders = std::max(1, leaders.size());
    result.leader_won = (leaders & firsts).size();
    result.winner = names_of(state, ranking.winners());
    result.decided = !result.winner.empty();
    if (result.decided && state.header.victory) result.victory = key_of(*state.header.victory);
    result.hash = state_hash(state);
    result.tech_gap = ranking.tech_gap();
    result.cities = std::ssize(state.cities);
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
                .won = firsts.contains(player.team),
                .alive = standing.alive,
                .cities = standing.cities,
                .techs = standing.techs,
                .policies = standing.policies,
                .wonders = standing.wonders,
                .score = standing.score,
                .idle = !ranking.plays(id)};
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
    const Ranking ranking(game);
    Set<TeamId> leaders;
    for (;; ++result.turns) {
        const bool over = result.turns == outline.turns ||
                          (at_victory == AtVictory::stop && is_decided(game.state().header));
        note_new_trees(game, result);
        // A game that ends early keeps its last figures for the turns that it did not reach.
        if (result.turns == outline.checkpoint || (over && result.turns < outline.checkpoint)) {
            result.checkpoint_gap = ranking.tech_gap();
            leaders = ranking.leaders();
        }
        if (over) break;
        if (result.turns == sampled[result.gaps.size()]) result.gaps.push_back(ranking.tech_gap());
        if (cancelled()) return {};
        play_rounds(game, 1, at_victory, record);
        for (const Event& event : events) count_event(event, lost, result);
        events.clear();
    }
    result.gaps.resize(sampled.size(), ranking.tech_gap());
    note_end(game, ranking, leaders, result);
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
        throw;  // The machine failed, not the game, which may succeed on another.
    } catch (const std::exception& fault) {
        result.failure = fmt::format("the program failed: {}", fault.what());
    }
    return result;
}

}  // namespace hexmarch::experiments
