#include "core/sim/story.h"

#include "core/sim/movement.h"
#include "core/sim/research.h"
#include "core/sim/resources.h"
#include "core/sim/story_conditions.h"
#include "core/sim/story_words.h"
#include "core/sim/victory.h"
#include "core/sim/war.h"

namespace hexmarch {
namespace {

/// How near to its goal a march ends when the goal itself is a city or is taken.
constexpr int march_slack = 3;

void put_out(Game& game, PlayerId player) {
    const GameState& state = game.state();
    if (!game.rules().victory.objectives || is_decided(state.header) ||
        state.story.losers.contains(player)) {
        return;
    }
    game.edit_story().losers.insert(player);
    game.report({EventKind::defeat, player}, "{} has lost", player);
    if (const Set<TeamId> living = game.living_teams();
        living.size() == 1 && !living.contains(game.team_of(player))) {
        declare_victory(game, living, Victory::objectives);
    }
}

void let_win(Game& game, PlayerId player) {
    if (game.is_alive(player)) declare_victory(game, {game.team_of(player)}, Victory::objectives);
}

struct Director {
    Game& game;

    void operator()(const action::Message& a) const {
        game.report({.kind = EventKind::message, .player = a.player, .at = a.at}, "{}", a.text);
    }
    void operator()(const action::Spawn& a) const {
        for (int i = 0; i < a.count; ++i) {
            const Tile at = free_tile_near(game, a.player, a.unit_type, a.at, Grid::max_side);
            if (!at) return;
            const Tile goal =
                a.toward ? free_tile_near(game, a.player, a.unit_type, a.toward, march_slack)
                         : Tile();
            const Unit& unit = game[game.add_unit(
                {.type = a.unit_type, .owner = a.player, .at = at, .destination = goal})];
            game.report({EventKind::unit_raised, a.player, {}, unit.id, at, at},
                        "{} of {} appeared at {}", unit, a.player, at);
        }
    }
    void operator()(const action::Give& a) const {
        deposit(game.edit(a.player).gold, a.gold);
        deposit(game.edit(a.player).culture, a.culture);
        deposit(game.edit(a.player).faith, a.faith);
        for (const TechId tech : a.techs - game[a.player].techs) learn(game, a.player, tech);
    }
    void operator()(const action::SetTreaties& a) const {
        const Set<TeamId> teams{game.team_of(a.player), game.team_of(a.other)};
        impose_relation(game, {.teams = teams,
                               .war = a.war,
                               .treaties = a.treaties,
                               .embassies = a.embassies ? teams : Set<TeamId>()});
    }
    void operator()(const action::Reveal& a) const {
        for (const TeamId team : game.state().teams.ids()) {
            if (a.player ? team != game.team_of(a.player) : team == barbarian_team) continue;
            for (const Tile tile : a.area) game.reveal(team, tile);
        }
    }
    void operator()(const action::Win& a) const { let_win(game, a.player); }
    void operator()(const action::Lose& a) const { put_out(game, a.player); }
};

void perform(Game& game, std::span<const StoryAction> actions) {
    for (const StoryAction& action : actions) {
        if (lack_of(game.state(), action).empty()) std::visit(Director{game}, action);
    }
}

bool advance_event(Game& game, StoryEvent& event) {
    const bool rested = event.happened == 0 || game.turn() >= event.happened_on + event.every;
    if (event.happened >= event.times || !rested || !all_hold(game.state(), event.when)) {
        return false;
    }
    ++event.happened;
    event.happened_on = game.turn();
    game.report({EventKind::story_event}, "Event: {}", title_of(game.state(), event));
    perform(game, event.then);
    return true;
}

ObjectiveStatus verdict_on(const Game& game, const Objective& objective) {
    const auto holding = [&](const StoryCondition& part) { return holds(game.state(), part); };
    const bool late = objective.deadline > 0 && game.turn() > objective.deadline;
    // One with nothing to achieve is something to avoid, and its deadline is the end of the danger.
    if (late) return objective.when.empty() ? ObjectiveStatus::achieved : ObjectiveStatus::failed;
    if (std::ranges::any_of(objective.fails_when, holding)) return ObjectiveStatus::failed;
    const bool done = game.is_alive(objective.player) && !objective.when.empty() &&
                      all_hold(game.state(), objective.when);
    return done ? ObjectiveStatus::achieved : ObjectiveStatus::open;
}

bool is_needed_to_win(const Objective& objective) {
    return !objective.optional && (!objective.when.empty() || objective.deadline > 0);
}

bool advance_objective(Game& game, Objective& objective) {
    const Story& story = game.state().story;
    const PlayerId player = objective.player;
    if (objective.status != ObjectiveStatus::open || player == barbarians ||
        story.losers.contains(player) || !is_revealed(story, objective)) {
        return false;
    }
    const auto announce = [&](EventKind kind, std::string_view what) {
        game.report({kind, player}, "{} for {}: {}", what, player,
                    title_of(game.state(), objective));
    };
    if (!std::exchange(objective.announced, true)) {
        announce(EventKind::objective_set, "New objective");
    }
    objective.status = verdict_on(game, objective);
    if (objective.status == ObjectiveStatus::open) return false;
    objective.closed_on = game.turn();
    if (objective.status == ObjectiveStatus::failed) {
        announce(EventKind::objective_failed, "Objective failed");
        if (!objective.optional) put_out(game, player);
        return true;
    }
    announce(EventKind::objective_achieved, "Objective achieved");
    perform(game, objective.then);
    const auto stands_in_the_way = [&](const Objective& other) {
        return other.player == player && is_needed_to_win(other) &&
               other.status != ObjectiveStatus::achieved;
    };
    if (is_needed_to_win(objective) && std::ranges::none_of(story.objectives, stands_in_the_way)) {
        let_win(game, player);
    }
    return true;
}

}  // namespace

void advance_story(Game& game) {
    // It ends: an event happens at most once a turn, and an objective closes once.
    Story& story = game.edit_story();
    for (bool moved = true; moved;) {
        moved = false;
        for (StoryEvent& event : story.events) moved |= advance_event(game, event);
        for (Objective& objective : story.objectives) moved |= advance_objective(game, objective);
    }
}

}  // namespace hexmarch
