#include "core/sim/aftermath.h"

#include "core/sim/diplomacy/deals.h"
#include "core/sim/diplomacy/influence.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/map/placement.h"
#include "core/sim/story/choice.h"
#include "core/sim/story/story.h"
#include "core/sim/story/story_objectives.h"
#include "core/sim/story/victory.h"

namespace hexmarch {
namespace {

/// A player whom the story has put out keeps its land for as long as it has pieces.
void free_land_of_the_dead(Game& game) {
    for (const PlayerId player : game.state().civilized_players()) {
        const Holdings& held = game.holdings(player);
        if (held.tiles == 0 || !held.cities.empty() || !held.units.empty()) continue;
        for (const Tile tile : game.grid().tiles()) {
            if (game.map().owner[tile] == player) game.set_owner(tile, {});
        }
    }
}

void uphold_rules(Game& game) {
    // Repeat, because an expelled unit may be lost and may have been its owner's last.
    for (;;) {
        const Set<TeamId> living = game.living_teams();
        const std::size_t units = game.state().units.size();
        free_land_of_the_dead(game);
        uphold_vassalage(game);
        uphold_deals(game);
        uphold_favours(game);
        expel_trespassers(game);
        if (game.state().units.size() == units) return;
        report_defeats(game, living, {});
    }
}

void judge_victory(Game& game, const Occasion& occasion, const StoryOutcome& story) {
    const Set<TeamId> living = game.living_teams();
    Set<TeamId> achievers;
    for (const PlayerId player : story_winners(game.state().story, story)) {
        if (game.is_alive(player)) achievers.insert(game.team_of(player));
    }
    const bool may_have_submitted =
        game.rules().victory.counts_vassals() &&
        std::ranges::any_of(living, [&](TeamId team) { return !!master_of(game, team); });
    if (occasion.attack || may_have_submitted)
        declare_victory(game, conqueror(game), Victory::capitals);
    declare_victory(game, achievers, Victory::objectives);
    if (living.size() != 1) return;
    if (!(story.losers - living).empty()) declare_victory(game, living, Victory::objectives);
    if (occasion.living_before.size() > 1) declare_victory(game, living, Victory::capitals);
}

}  // namespace

void run_aftermath(Game& game, const Occasion& occasion, StoryOutcome story) {
    report_defeats(game, occasion.living_before, occasion.actor);
    const Set<TeamId> living = game.living_teams();
    if (!advance_story(game, story) && occasion.harmless) return;
    // Those whom the story has left with nothing. It has reported those that it put out.
    report_defeats(game, living - story.losers, {});
    do {
        uphold_rules(game);
    } while (advance_story(game, story));
    restate_choices(game);
    judge_victory(game, occasion, story);
}

void settle_choice(Game& game, PlayerId player, std::optional<int> option) {
    const Set<TeamId> living = game.living_teams();
    StoryOutcome story;
    answer_choice(game, player, option, story);
    const Occasion occasion{living - story.losers, player};
    run_aftermath(game, occasion, story);
}

}  // namespace hexmarch
