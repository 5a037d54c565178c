#include "core/experiments/play/play_game.h"

#include <set>

#include "core/experiments/design/seats.h"
#include "core/experiments/play/anomalies.h"
#include "core/experiments/play/content_watch.h"
#include "core/experiments/play/course_watch.h"
#include "core/experiments/play/series_watch.h"
#include "core/model/compare.h"
#include "core/session/standing.h"
#include "core/session/step.h"
#include "core/text/story_words.h"

namespace hexmarch::experiments {
namespace {

std::string names_of(const GameState& state, const Set<TeamId>& teams) {
    std::string names;
    for (const TeamId team : teams) names += (names.empty() ? "" : "+") + state.teams[team].key;
    return names;
}

bool concerns_any(const Event& event, const Set<PlayerId>& players) {
    return (event.player && players.contains(event.player)) ||
           (event.other && players.contains(event.other));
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

void note_new_trees(const Game& game, std::span<const PlayerId> seated, GameResult& result) {
    for (std::size_t place = 0; const PlayerId id : seated) {
        std::vector<std::string>& trees = result.seats[place++].trees;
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
    result.cities = std::ranges::count_if(
        state.cities, [&](const City& city) { return !state.is_minor(city.owner); });
    std::int64_t research = 0;
    for (std::size_t place = 0; const PlayerId id : seated_players(state)) {
        const Player& player = game[id];
        const Standing standing = standing_of(game, id);
        const PersonalityId personality = player.personality || !player.civilization
                                              ? player.personality
                                              : rules[player.civilization].personality;
        SeatResult& seat = result.seats[place++];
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

std::vector<ObjectiveResult> objectives_at_end(const GameState& start, const GameState& end) {
    std::vector<ObjectiveResult> results;
    for (const Objective& objective : end.story.objectives) {
        if (objective.player && start.is_minor(objective.player)) continue;
        results.push_back({objective.id.value, seat_number(start, objective.player),
                           title_of(start, objective), objective.status, objective.closed_on});
    }
    return results;
}

/// One game, and all that watches it.
class Playing {
public:
    Playing(const GameState& start, const Outline& outline, GameResult result)
        : start_(start), outline_(outline), result_(std::move(result)) {
        result_.seats.resize(seated_.size());
    }

    std::optional<GameResult> play_out(const Cancelled& cancelled) {
        const std::vector<int> sampled = outline_.sampled_turns();
        Set<TeamId> leaders;
        for (std::int64_t& turns = result_.turns;; ++turns) {
            const bool over = turns == outline_.turns || is_won();
            note_new_trees(game_, seated_, result_);
            course_.take_stock();
            series_.take(turns, over);
            // A game that ends early keeps its last figures for the turns that it did not reach.
            if (turns == outline_.checkpoint || (over && turns < outline_.checkpoint)) {
                result_.checkpoint_gap = ranking_.tech_gap();
                leaders = ranking_.leaders();
            }
            if (over) break;
            if (turns == sampled[result_.gaps.size()]) result_.gaps.push_back(ranking_.tech_gap());
            if (cancelled()) return {};
            play_round();
        }
        result_.gaps.resize(sampled.size(), ranking_.tech_gap());
        note_end(game_, ranking_, leaders, result_);
        result_.series = series_.values();
        result_.anomalies = anomalies_.found();
        if (result_.treatment.empty()) {
            for (const PlayerId seat : ranking_.seats()) content_.survey(seat);
            result_.course = course_.course();
            result_.content = content_.uses();
            result_.objectives = objectives_at_end(start_, game_.state());
        }
        return std::move(result_);
    }

private:
    bool is_won() const { return !outline_.ignore_victory && is_decided(game_.state().header); }

    /// As `play_rounds` does, a victory ends it only once the open turn is over.
    void play_round() {
        for (bool last = false; !last && (game_.state().header.in_turn || !is_won());) {
            const TimelineStep step = next_step(game_);
            last = ends_round(game_, step);
            const PlayerId mover = game_.state().header.active;
            events_.clear();
            course_.before(step, played_.refused_orders);
            sure(take_step(game_, step, &events_, &played_));
            course_.after(events_, played_.refused_orders);
            for (const Event& event : events_) {
                if (!concerns_any(event, city_states_)) count_event(event, lost_, result_);
                series_.count(event);
            }
            content_.count(events_);
            if (std::holds_alternative<TurnEnded>(step)) content_.survey(mover);
            anomalies_.after(game_, step, events_);
        }
    }

    const GameState& start_;
    const Outline& outline_;
    GameResult result_;
    Game game_{start_};
    std::vector<PlayerId> seated_ = seated_players(start_);
    Set<PlayerId> city_states_ = start_.minor_players();
    PlayRecord played_;
    Events events_;
    std::set<UnitId> lost_;
    Ranking ranking_{game_};
    SeriesWatch series_{game_, ranking_, outline_.measures};
    ContentWatch content_{game_, ranking_.seats()};
    CourseWatch course_{game_, ranking_};
    AnomalyWatch anomalies_{game_};
};

void note_dealt(const Design& design, GameKey game, GameResult& result) {
    for (const DealtEntry& dealt : design.dealt_in(game))
        result.seats[design.outline().seats[dealt.place] - 1].dealt.push_back(dealt.entry->id);
}

}  // namespace

std::optional<GameResult> play_game(const Design& design, GameKey game,
                                    const Cancelled& cancelled) {
    const Outline& outline = design.outline();
    GameResult result{.variant = outline.variants[game.variant].name,
                      .seed = game.seed,
                      .rotation = game.rotation,
                      .treatment = game.treatment ? outline.treatments[*game.treatment].name : "",
                      .treated = game.treated};
    try {
        const Result<GameState> start = design.start_of(game);
        if (start) {
            std::optional<GameResult> played = Playing(*start, outline, result).play_out(cancelled);
            if (played) note_dealt(design, game, *played);
            return played;
        }
        result.failure = start.error().text();
    } catch (const std::bad_alloc&) {
        throw;  // The machine failed, not the game, which may succeed on another.
    } catch (const std::exception& fault) {
        result.failure = fmt::format("the program failed: {}", fault.what());
    }
    return result;
}

}  // namespace hexmarch::experiments
