#include "core/sim/story/story_objectives.h"

#include "core/sim/story/story_actions.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

ObjectiveStatus verdict_on(const Game& game, const Objective& objective) {
    const ChanceKey key = ChanceKey::of(objective);
    const bool late = objective.deadline > 0 && game.turn() > objective.deadline;
    // An objective with no `when` conditions is about avoiding something, so reaching its deadline
    // achieves it.
    if (late) return objective.when.empty() ? ObjectiveStatus::achieved : ObjectiveStatus::failed;
    if (any_holds(game.state(), objective.fails_when, key.at(objective.when.size()))) {
        return ObjectiveStatus::failed;
    }
    const bool done = game.is_alive(objective.player) && !objective.when.empty() &&
                      all_hold(game.state(), objective.when, key);
    return done ? ObjectiveStatus::achieved : ObjectiveStatus::open;
}

bool is_in_play(const Story& story, const Objective& objective) {
    return objective.status == ObjectiveStatus::open && objective.player != barbarians &&
           !story.losers.contains(objective.player) && is_revealed(story, objective);
}

void announce(const Game& game, const Objective& objective, EventKind kind) {
    game.report({.kind = kind,
                 .player = objective.player,
                 .quote = title_for_owner(game.state(), objective)});
}

void close_objective(Game& game, const Objective& objective, ObjectiveStatus status,
                     StoryOutcome& outcome) {
    if (game.state().story.losers.contains(objective.player)) return;
    game.change_story([&](Story& changed) {
        changed.objectives[objective.id].status = status;
        changed.objectives[objective.id].closed_on = game.turn();
    });
    if (status == ObjectiveStatus::failed) {
        announce(game, objective, EventKind::objective_failed);
        if (!objective.optional) put_out(game, objective.player, outcome);
        return;
    }
    announce(game, objective, EventKind::objective_achieved);
    if (is_needed_to_win(objective)) outcome.finishers.insert(objective.player);
}

bool has_finished(const Story& story, PlayerId player) {
    bool any = false;
    for (const Objective& objective : story.objectives) {
        if (objective.player != player || !is_needed_to_win(objective)) continue;
        if (objective.status != ObjectiveStatus::achieved) return false;
        any = true;
    }
    return any;
}

}  // namespace

/// All objectives are judged on the same state and failures count first, so their order does not
/// matter.
bool advance_objectives(Game& game, StoryOutcome& outcome) {
    const Story& story = game.state().story;
    std::vector<std::pair<const Objective*, ObjectiveStatus>> verdicts;
    for (const Objective& objective : story.objectives) {
        if (!is_in_play(story, objective)) continue;
        if (!objective.announced) {
            game.change_story(
                [&](Story& changed) { changed.objectives[objective.id].announced = true; });
            if (!objective.hidden) announce(game, objective, EventKind::objective_set);
        }
        const ObjectiveStatus verdict = verdict_on(game, objective);
        if (verdict != ObjectiveStatus::open) verdicts.emplace_back(&objective, verdict);
    }
    std::vector<const Objective*> achieved;
    for (const ObjectiveStatus status : {ObjectiveStatus::failed, ObjectiveStatus::achieved}) {
        for (const auto& [objective, verdict] : verdicts) {
            if (verdict != status) continue;
            close_objective(game, *objective, status, outcome);
            if (objective->status == ObjectiveStatus::achieved) achieved.push_back(objective);
        }
    }
    for (const Objective* objective : achieved) perform(game, objective->then, outcome);
    return !verdicts.empty();
}

void add_objective(Game& game, const action::AddObjective& addition) {
    const Objective& objective = game.state().story.objectives[addition.objective];
    if (objective.status == ObjectiveStatus::open && !objective.waits) return;
    if (objective.added_on == game.turn()) {
        return game.report({.kind = EventKind::story_looped,
                            .player = objective.player,
                            .quote = title_of(game.state(), objective)});
    }
    game.change_story([&](Story& story) {
        Objective& added = story.objectives[addition.objective];
        added.status = ObjectiveStatus::open;
        added.waits = added.announced = false;
        added.added_on = game.turn();
        if (addition.turns > 0) added.deadline = std::min(game.turn() + addition.turns, max_turn);
    });
}

void end_objective(Game& game, const action::EndObjective& end, StoryOutcome& outcome) {
    const Story& story = game.state().story;
    const Objective& objective = story.objectives[end.objective];
    if (end.as != action::ObjectiveEnd::withdrawn) {
        if (!is_in_play(story, objective)) return;
        const bool achieved = end.as == action::ObjectiveEnd::achieved;
        close_objective(game, objective,
                        achieved ? ObjectiveStatus::achieved : ObjectiveStatus::failed, outcome);
        if (achieved) perform(game, objective.then, outcome);
        return;
    }
    if (objective.status != ObjectiveStatus::open || objective.waits) return;
    if (objective.announced && !objective.hidden)
        announce(game, objective, EventKind::objective_withdrawn);
    if (is_needed_to_win(objective)) outcome.finishers.insert(objective.player);
    game.change_story([&](Story& changed) { changed.objectives[end.objective].waits = true; });
}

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

Set<PlayerId> story_winners(const Story& story, const StoryOutcome& outcome) {
    Set<PlayerId> winners = outcome.winners;
    for (const PlayerId player : outcome.finishers) {
        if (has_finished(story, player)) winners.insert(player);
    }
    return winners;
}

}  // namespace hexmarch
