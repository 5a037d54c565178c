#include "core/sim/story/story_actions.h"

#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/map/camps.h"
#include "core/sim/story/board_actions.h"
#include "core/sim/story/choice.h"
#include "core/sim/story/story_conditions.h"
#include "core/sim/story/story_objectives.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

struct Director {
    Game& game;
    StoryOutcome& outcome;

    std::string filled(std::string_view text) const {
        return with_values(game.state().story, text);
    }

    /// Lets the player, or with none everybody, have the picture. None if there is no such picture.
    PictureId show(PictureId picture, PlayerId player) const {
        if (!game.state().story.pictures.find(picture)) return {};
        game.change_story([&](Story& story) {
            for (const PlayerId id : game.state().civilized_players()) {
                if (!player || id == player) story.pictures[picture].shown_to.insert(id);
            }
        });
        return picture;
    }
    void set_variable(const std::string& name, std::int64_t value) const {
        game.change_story([&](Story& story) {
            story.variables[name] =
                static_cast<int>(std::clamp<std::int64_t>(value, -max_store, max_store));
        });
    }

    void operator()(const action::Message& a) const {
        game.report({.kind = EventKind::message,
                     .player = a.player,
                     .at = a.at,
                     .quote = filled(a.text),
                     .title = filled(a.title),
                     .picture = show(a.picture, a.player)});
    }
    void operator()(const action::Choice& a) const {
        if (!game.is_alive(a.player)) return;
        action::Choice put{a.player, filled(a.title), filled(a.text), show(a.picture, a.player),
                           a.at,     a.options};
        for (ChoiceOption& option : put.options) option.text = filled(option.text);
        put_choice(game, {std::move(put)});
    }
    void operator()(const action::SetVariable& a) const { set_variable(a.name, a.value); }
    void operator()(const action::AddToVariable& a) const {
        set_variable(a.name,
                     std::int64_t{value_at(game.state().story.variables, a.name)} + a.value);
    }
    void operator()(const action::Spawn& a) const {
        spawn_units(game, a.player,
                    {a.unit_type, a.at, true, a.toward, a.hp, a.promotions, a.name, a.directive},
                    a.count);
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
    void operator()(const action::MakeVassal& a) const {
        if (!game.is_alive(a.player) || !game.is_alive(a.master)) return;
        impose_vassalage(game, game.team_of(a.player), game.team_of(a.master), a.puppet);
    }
    void operator()(const action::Reveal& a) const {
        const std::vector<Tile> area = tiles_of(game.state().story, a.area, a.named_area);
        for (const TeamId team : game.state().teams.ids()) {
            if (a.player ? team != game.team_of(a.player) : team == barbarian_team) continue;
            for (const Tile tile : area) game.reveal(team, tile);
        }
    }
    void operator()(const action::StirCamp& a) const {
        if (game.state().camps.find(a.camp)) stir_camp(game, a.camp, a.count);
    }
    void operator()(const action::AddObjective& a) const { add_objective(game, a); }
    void operator()(const action::EndObjective& a) const { end_objective(game, a, outcome); }
    void operator()(const action::Win& a) const { outcome.winners.insert(a.player); }
    void operator()(const action::Lose& a) const { put_out(game, a.player, outcome); }
    void operator()(const auto& on_board) const { change_board(game, on_board); }
};

}  // namespace

void perform(Game& game, std::span<const StoryAction> actions, StoryOutcome& outcome) {
    for (const StoryAction& action : actions) {
        if (lack_of(game.state(), action).empty()) std::visit(Director{game, outcome}, action);
    }
}

}  // namespace hexmarch
