#include "core/sim/diplomacy/quests.h"

#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/requirements.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/pressure.h"

namespace hexmarch {
namespace {

/// By tile: whether it is at most `steps` steps from one of `ends`, over ground that is `open`.
template <class Open>
std::vector<bool> tiles_within_steps(const Game& game, std::vector<Tile> ends, int steps,
                                     Open open) {
    std::vector<bool> reached(game.grid().size());
    for (const Tile tile : ends) reached[tile.index()] = true;
    for (int step = 0; step < steps && !ends.empty(); ++step) {
        for (const Tile end : std::exchange(ends, {})) {
            for (const Tile next : game.grid().neighbours(end)) {
                if (!next || reached[next.index()] || !game.map().exists(next)) continue;
                const Footing& there = game.caches().footings[next.index()];
                if (there.impassable || !open(there)) continue;
                reached[next.index()] = true;
                ends.push_back(next);
            }
        }
    }
    return reached;
}

/// Where the player's soldiers could go from its cities in half of a quest's time, at a tile a
/// turn.
std::vector<bool> marching_range(const Game& game, PlayerId player) {
    std::vector<Tile> homes;
    for (const CityId id : game.holdings(player).cities) homes.push_back(game[id].at);
    const bool embarks = has_effect(game, player, Stat::embark);
    const bool crosses_ocean = has_effect(game, player, Stat::ocean);
    const TeamId team = game.team_of(player);
    const Set<TeamId> open = game.caches().ties[team.index()].open_land | Set{team};
    return tiles_within_steps(
        game, std::move(homes), game.rules().influence.quest_turns / 2, [&](const Footing& there) {
            return (!there.water || embarks) && (!there.deep || crosses_ocean) &&
                   (!there.owner || open.contains(game.team_of(there.owner)));
        });
}

/// Where one worker could take the capital's roads in a quest's time.
std::vector<bool> paving_range(const Game& game, PlayerId player) {
    const Ruleset& rules = game.rules();
    std::vector<Tile> roads;
    for (const Tile tile : game.grid().tiles()) {
        if (game.holdings(player).road_network[tile.index()]) roads.push_back(tile);
    }
    const int steps = std::min(rules.influence.quest_radius,
                               rules.influence.quest_turns / (rules[rules.road].turns + 1));
    return tiles_within_steps(game, std::move(roads), steps, [&](const Footing& there) {
        return !there.water && (!there.owner || there.owner == player);
    });
}

/// A city-state with a city, and a civilization at peace with it. It asks only for what that
/// civilization has the means to do in time.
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
            case QuestKind::build_road: return reaches_border(game_.holdings(player_).road_network);
        }
        return false;
    }

    bool is_hopeless(const Quest& quest) const {
        if (quest.kind == QuestKind::clear_camp) return !quest.at || !game_.at(quest.at).camp;
        return quest.wonder && is_wonder_taken(game_, quest.wonder);
    }

    /// A camp at its door comes before all else. Otherwise each kind of quest is as likely.
    std::optional<Quest> draw() const {
        const std::vector<bool> range = marching_range(game_, player_);
        if (const Tile camp = nearest_camp(range)) return Quest{QuestKind::clear_camp, camp};
        std::vector<std::vector<Quest>> kinds{wonders_to_find(range), luxuries(),
                                              wonders_to_build()};
        if (can_spread_religion()) kinds.push_back({{QuestKind::spread_religion}});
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
    bool can_spread_religion() const {
        return has_religion() && religious_pressure(game_, city_, religion()) > 0;
    }

    bool touches(const std::vector<bool>& tiles, Tile place) const {
        return std::ranges::any_of(game_.grid().within(place, 1),
                                   [&](Tile tile) { return tiles[tile.index()]; });
    }
    /// A road need go no further, since nobody builds on another's land.
    bool reaches_border(const std::vector<bool>& tiles) const {
        return std::ranges::any_of(
            game_.grid().within(city_.at, rules_.cities.claim_radius), [&](Tile tile) {
                return game_.map().owner[tile] == city_.owner && touches(tiles, tile);
            });
    }
    bool can_build_road() const {
        return knows(game_[player_], rules_[rules_.road].tech) &&
               reaches_border(paving_range(game_, player_));
    }

    Tile nearest_camp(const std::vector<bool>& range) const {
        Tile nearest;
        int limit = rules_.influence.quest_radius + 1;
        for (const Camp& camp : game_.state().camps) {
            const int distance = game_.grid().distance(camp.at, city_.at);
            if (distance >= limit || !range[camp.at.index()]) continue;
            nearest = camp.at;
            limit = distance;
        }
        return nearest;
    }

    std::vector<Quest> wonders_to_find(const std::vector<bool>& range) const {
        std::vector<Quest> quests;
        for (const Tile tile : game_.caches().natural_wonders) {
            if (touches(range, tile))
                quests.push_back({QuestKind::find_wonder, {}, game_.map().feature[tile]});
        }
        return quests;
    }

    /// Those on the player's land that it knows how to improve.
    Set<ResourceId> resources_at_home() const {
        Set<ResourceId> found;
        for (const Tile tile : game_.grid().tiles()) {
            const ResourceId id = game_.map().resource[tile];
            if (!id || game_.map().owner[tile] != player_) continue;
            const ImprovementId works = rules_[id].improvement;
            if (works && knows(game_[player_], rules_[works].tech)) found.insert(id);
        }
        return found;
    }

    /// Whether a civilization that the player could trade with has some to spare.
    bool is_on_offer(ResourceId id) const {
        const auto offers = [&](PlayerId other) {
            return other != player_ && game_.has_met(player_, other) &&
                   !game_.at_war(player_, other) && resource_supply(game_, other, id) > 1;
        };
        return rules_[id].can_be_traded() &&
               std::ranges::any_of(game_.state().major_players(), offers);
    }

    std::vector<Quest> luxuries() const {
        const Set<ResourceId> at_home = resources_at_home();
        std::vector<Quest> quests;
        for (const ResourceId id : rules_.resources.ids()) {
            if (rules_[id].kind == ResourceKind::luxury &&
                knows(game_[player_], rules_[id].revealed_by) &&
                (at_home.contains(id) || is_on_offer(id))) {
                quests.push_back({.kind = QuestKind::bring_luxury, .luxury = id});
            }
        }
        return quests;
    }

    /// Those that the capital could finish with a quarter of the time to spare.
    std::vector<Quest> wonders_to_build() const {
        const CityId seat = game_.holdings(player_).capital;
        if (!seat) return {};
        const City& capital = game_[seat];
        const int production =
            account_of(game_, capital, happiness(game_, player_)).yields.production;
        const std::int64_t turns = rules_.influence.quest_turns * 3 / 4;
        std::vector<Quest> quests;
        for (const BuildingId id : rules_.buildings.ids()) {
            const Item item{.building = id};
            if (!rules_[id].wonder || !can_build(game_, capital, item)) continue;
            const int left = item_cost(game_, capital, item) - value_at(capital.progress, item);
            if (left <= turns * build_rate(game_, capital, item, production))
                quests.push_back({.kind = QuestKind::build_wonder, .wonder = id});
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
