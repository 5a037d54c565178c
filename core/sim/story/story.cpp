#include "core/sim/story/story.h"

#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

void put_out(Game& game, PlayerId player, StoryOutcome& outcome) {
    const GameState& state = game.state();
    if (!game.rules().victory.objectives || is_decided(state.header) ||
        state.story.losers.contains(player)) {
        return;
    }
    game.change_story([&](Story& story) { story.losers.insert(player); });
    outcome.losers.insert(game.team_of(player));
    game.report({.kind = EventKind::defeat, .detail = EventDetail::put_out, .player = player});
}

struct Director {
    Game& game;
    StoryOutcome& outcome;

    void operator()(const action::Message& a) const {
        game.report({.kind = EventKind::message, .player = a.player, .at = a.at, .quote = a.text});
    }
    void operator()(const action::Spawn& a) const {
        spawn_units(game, a.player, {a.unit_type, a.at, true, a.toward}, a.count);
    }
    void operator()(const action::Give& a) const {
        deposit(game, a.player, &Player::gold, a.gold);
        deposit(game, a.player, &Player::culture, a.culture);
        deposit(game, a.player, &Player::faith, a.faith);
        for (const TechId tech : a.techs - game[a.player].techs) learn(game, a.player, tech);
    }
    void operator()(const action::SetTreaties& a) const {
        const Set<TeamId> teams{game.team_of(a.player), game.team_of(a.other)};
        impose_relation(game, game.team_of(a.player),
                        {.teams = teams,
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
    void operator()(const action::Win& a) const { outcome.winners.insert(a.player); }
    void operator()(const action::Lose& a) const { put_out(game, a.player, outcome); }
};

void perform(Game& game, std::span<const StoryAction> actions, StoryOutcome& outcome) {
    for (const StoryAction& action : actions) {
        if (lack_of(game.state(), action).empty()) std::visit(Director{game, outcome}, action);
    }
}

bool advance_event(Game& game, const StoryEvent& event, StoryOutcome& outcome) {
    const bool rested = event.happened == 0 || game.turn() >= event.happened_on + event.every;
    if (event.happened >= event.times || !rested || !all_hold(game.state(), event.when)) {
        return false;
    }
    game.change_story([&](Story& story) {
        ++story.events[event.id].happened;
        story.events[event.id].happened_on = game.turn();
    });
    game.report({.kind = EventKind::story_event, .quote = title_of(game.state(), event)});
    perform(game, event.then, outcome);
    return true;
}

ObjectiveStatus verdict_on(const Game& game, const Objective& objective) {
    const auto holding = [&](const StoryCondition& part) { return holds(game.state(), part); };
    const bool late = objective.deadline > 0 && game.turn() > objective.deadline;
    // An objective with no `when` conditions is about avoiding something, so reaching its deadline
    // achieves it.
    if (late) return objective.when.empty() ? ObjectiveStatus::achieved : ObjectiveStatus::failed;
    if (std::ranges::any_of(objective.fails_when, holding)) return ObjectiveStatus::failed;
    const bool done = game.is_alive(objective.player) && !objective.when.empty() &&
                      all_hold(game.state(), objective.when);
    return done ? ObjectiveStatus::achieved : ObjectiveStatus::open;
}

bool is_needed_to_win(const Objective& objective) {
    return !objective.optional && (!objective.when.empty() || objective.deadline > 0);
}

void announce(const Game& game, const Objective& objective, EventKind kind) {
    game.report({.kind = kind,
                 .player = objective.player,
                 .quote = title_for_owner(game.state(), objective)});
}

void close_objective(Game& game, const Objective& objective, ObjectiveStatus status,
                     StoryOutcome& outcome) {
    const Story& story = game.state().story;
    const PlayerId player = objective.player;
    if (story.losers.contains(player)) return;
    game.change_story([&](Story& changed) {
        changed.objectives[objective.id].status = status;
        changed.objectives[objective.id].closed_on = game.turn();
    });
    if (status == ObjectiveStatus::failed) {
        announce(game, objective, EventKind::objective_failed);
        if (!objective.optional) put_out(game, player, outcome);
        return;
    }
    announce(game, objective, EventKind::objective_achieved);
    const auto stands_in_the_way = [&](const Objective& other) {
        return other.player == player && is_needed_to_win(other) &&
               other.status != ObjectiveStatus::achieved;
    };
    if (is_needed_to_win(objective) && std::ranges::none_of(story.objectives, stands_in_the_way)) {
        outcome.winners.insert(player);
    }
}

/// All objectives are judged on the same state and failures count first, so their order does not
/// matter.
bool advance_objectives(Game& game, StoryOutcome& outcome) {
    const Story& story = game.state().story;
    std::vector<std::pair<const Objective*, ObjectiveStatus>> verdicts;
    for (const Objective& objective : story.objectives) {
        if (objective.status != ObjectiveStatus::open || objective.player == barbarians ||
            story.losers.contains(objective.player) || !is_revealed(story, objective)) {
            continue;
        }
        if (!objective.announced) {
            game.change_story(
                [&](Story& changed) { changed.objectives[objective.id].announced = true; });
            announce(game, objective, EventKind::objective_set);
        }
        const ObjectiveStatus verdict = verdict_on(game, objective);
        if (verdict != ObjectiveStatus::open) verdicts.emplace_back(&objective, verdict);
    }
    for (const ObjectiveStatus status : {ObjectiveStatus::failed, ObjectiveStatus::achieved}) {
        for (const auto& [objective, verdict] : verdicts) {
            if (verdict == status) close_objective(game, *objective, status, outcome);
        }
    }
    for (const auto& [objective, verdict] : verdicts) {
        if (objective->status == ObjectiveStatus::achieved) perform(game, objective->then, outcome);
    }
    return !verdicts.empty();
}

}  // namespace

bool advance_story(Game& game, StoryOutcome& outcome) {
    // The loop terminates, because an event happens at most once a turn and an objective closes
    // only once.
    for (bool happened = false;; happened = true) {
        bool moved = false;
        for (const StoryEvent& event : game.state().story.events) {
            moved |= advance_event(game, event, outcome);
        }
        if (!advance_objectives(game, outcome) && !moved) return happened;
    }
}

}  // namespace hexmarch
