#include "core/sim/diplomacy/quests.h"

#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/requirements.h"

namespace hexmarch {
namespace {

/// A city-state with a city, and a civilization at peace with it.
class Petition {
public:
    Petition(const Game& game, PlayerId player, const City& city)
        : game_(game), rules_(game.rules()), player_(player), city_(city) {}

    bool is_done(const Quest& quest) const {
        switch (quest.kind) {
            case QuestKind::clear_camp: break;
            case QuestKind::find_wonder:
                return quest.natural_wonder &&
                       game_[player_].abroad.natural_wonders.contains(quest.natural_wonder);
            case QuestKind::bring_luxury:
                return quest.luxury && resource_supply(game_, player_, quest.luxury) > 0;
            case QuestKind::build_wonder:
                return quest.wonder && cities_with(game_, player_, quest.wonder) > 0;
            case QuestKind::spread_religion: return has_religion() && city_.religion == religion();
            case QuestKind::build_road:
                return game_.holdings(player_).road_network[city_.at.index()];
        }
        return false;
    }

    bool is_hopeless(const Quest& quest) const {
        if (quest.kind == QuestKind::clear_camp) return !quest.at || !game_.at(quest.at).camp;
        return quest.wonder && is_wonder_taken(game_, quest.wonder);
    }

    /// A camp at its door comes before all else. Otherwise each kind of quest is as likely.
    std::optional<Quest> draw() const {
        if (const Tile camp = nearest_camp()) return Quest{QuestKind::clear_camp, camp};
        std::vector<std::vector<Quest>> kinds{wonders_to_find(), luxuries(), wonders_to_build()};
        if (has_religion()) kinds.push_back({{QuestKind::spread_religion}});
        if (can_build_road()) kinds.push_back({{QuestKind::build_road}});
        for (std::vector<Quest>& kind : kinds) {
            std::erase_if(kind, [&](const Quest& quest) { return is_done(quest); });
        }
        std::erase_if(kinds, [](const std::vector<Quest>& kind) { return kind.empty(); });
        if (kinds.empty()) return {};
        Dice dice = game_.dice("quest", player_.value, city_.owner.value);
        return dice.pick(dice.pick(kinds));
    }

private:
    const std::string& religion() const { return game_[player_].religion; }
    bool has_religion() const { return !religion().empty() && !city_.holy; }
    bool is_near(Tile tile) const {
        return game_.grid().distance(tile, city_.at) <= rules_.influence.quest_radius;
    }
    bool can_build_road() const {
        return knows(game_[player_], rules_[rules_.road].tech) &&
               std::ranges::any_of(game_.holdings(player_).cities,
                                   [&](CityId id) { return is_near(game_[id].at); });
    }

    Tile nearest_camp() const {
        const auto nearest = std::ranges::min_element(
            game_.state().camps, {},
            [&](const Camp& camp) { return game_.grid().distance(camp.at, city_.at); });
        return nearest != game_.state().camps.end() && is_near(nearest->at) ? nearest->at : Tile();
    }

    std::vector<Quest> wonders_to_find() const {
        std::vector<Quest> quests;
        for (const Tile tile : game_.caches().natural_wonders) {
            quests.push_back({QuestKind::find_wonder, {}, game_.map().feature[tile]});
        }
        return quests;
    }

    /// Only those that somebody has to trade.
    std::vector<Quest> luxuries() const {
        std::vector<Quest> quests;
        for (const ResourceId id : rules_.resources.ids()) {
            const auto has_spare = [&](const Holdings& held) {
                return held.resources[id.index()] > 1;
            };
            if (rules_[id].kind == ResourceKind::luxury &&
                std::ranges::any_of(game_.caches().holdings, has_spare)) {
                quests.push_back({.kind = QuestKind::bring_luxury, .luxury = id});
            }
        }
        return quests;
    }

    std::vector<Quest> wonders_to_build() const {
        std::vector<Quest> quests;
        const CityId capital = game_.holdings(player_).capital;
        for (const BuildingId id : rules_.buildings.ids()) {
            if (capital && rules_[id].wonder &&
                can_build(game_, game_[capital], {.building = id})) {
                quests.push_back({.kind = QuestKind::build_wonder, .wonder = id});
            }
        }
        return quests;
    }

    const Game& game_;
    const Ruleset& rules_;
    PlayerId player_;
    const City& city_;
};

void report_quest(const Game& game, PlayerId player, PlayerId city_state, const Quest& quest,
                  EventDetail detail) {
    game.report({.kind = EventKind::quest,
                 .detail = detail,
                 .player = player,
                 .other = city_state,
                 .at = quest.at,
                 .amount = game.rules().influence.quest,
                 .quest = Boxed(quest)});
}

void close_quest(Game& game, PlayerId player, PlayerId city_state, const Quest& quest, bool done) {
    const InfluenceRules& rules = game.rules().influence;
    report_quest(game, player, city_state, quest,
                 done ? EventDetail::quest_done : EventDetail::quest_lapsed);
    change_tie(game, player, city_state, [&](CityStateTie& tie) {
        tie.quest.reset();
        tie.next_quest = game.turn() + rules.quest_every;
    });
    if (done) add_influence(game, player, city_state, 100 * rules.quest);
}

}  // namespace

void review_quest(Game& game, PlayerId player, PlayerId city_state) {
    const InfluenceRules& rules = game.rules().influence;
    const CityStateTie tie = *game[player].abroad.tie_with(city_state);
    const CityId city = game.holdings(city_state).capital;
    if (!city || game.at_war(player, city_state)) {
        if (tie.quest) close_quest(game, player, city_state, *tie.quest, false);
        return;
    }
    const Petition petition(game, player, game[city]);
    if (tie.quest) {
        const bool done = petition.is_done(*tie.quest);
        if (done || game.turn() >= tie.quest->until || petition.is_hopeless(*tie.quest)) {
            close_quest(game, player, city_state, *tie.quest, done);
        }
        return;
    }
    if (rules.quest_every == 0 || game.turn() < tie.next_quest) return;
    std::optional<Quest> quest = petition.draw();
    if (quest) {
        quest->until = game.turn() + rules.quest_turns;
        if (quest->at) game.reveal(game.team_of(player), quest->at);
        report_quest(game, player, city_state, *quest, EventDetail::none);
    }
    change_tie(game, player, city_state, [&](CityStateTie& changed) {
        changed.quest = quest;
        changed.next_quest = game.turn() + rules.quest_every;
    });
}

void note_cleared_camp(Game& game, PlayerId player, Tile camp) {
    for (const CityStateTie& tie : std::vector(game[player].abroad.city_states)) {
        if (tie.quest && tie.quest->kind == QuestKind::clear_camp && tie.quest->at == camp) {
            close_quest(game, player, tie.with, *tie.quest, true);
        }
    }
}

}  // namespace hexmarch
