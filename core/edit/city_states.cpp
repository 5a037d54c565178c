#include "core/edit/city_states.h"

#include "core/base/keys.h"
#include "core/edit/bulk.h"
#include "core/edit/colors.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/sim/diplomacy/influence.h"

namespace hexmarch {
namespace {

bool is_player_name(const GameState& state, const std::string& name) {
    return std::ranges::any_of(state.civilized_players(),
                               [&](PlayerId id) { return name_of(state, id) == name; });
}

PlayerKindId kind_for(const Ruleset& rules, const std::string& name) {
    const auto listed = std::ranges::find(rules.city_states, name, &CityState::name);
    if (listed != rules.city_states.end()) return listed->kind;
    for (const PlayerKindId id : rules.player_kinds.ids()) {
        if (rules[id].minor) return id;
    }
    return {};
}

std::string unused_city_state_name(const GameState& state, PlayerKindId kind) {
    for (const CityState& listed : state.rules->city_states) {
        if (listed.kind == kind && !is_player_name(state, listed.name)) return listed.name;
    }
    for (int number = 1;; ++number) {
        std::string name = fmt::format("City-state {}", number);
        if (!is_player_name(state, name)) return name;
    }
}

Set<TechId> common_techs(const GameState& state) {
    const Set<TeamId> teams = state.major_teams();
    Set<TechId> common;
    for (const TechId tech : state.rules->techs.ids()) {
        const auto knowing = std::ranges::count_if(teams, [&](TeamId team) {
            return state.players[*state.members(team).begin()].techs.contains(tech);
        });
        common.set(tech, knowing > 0 && 2 * knowing >= teams.size());
    }
    return common;
}

/// The strongest foot soldier that anybody with these techs could raise.
UnitTypeId garrison_for(const Ruleset& rules, const Player& owner) {
    UnitTypeId best;
    for (const UnitTypeId id : rules.units.ids()) {
        const UnitType& type = rules[id];
        if (type.civilian() || type.sails || type.resource || type.barbarian || type.unique_to ||
            type.cost == 0 || !knows(owner, type.tech))
            continue;
        if (!best || type.strength > rules[best].strength) best = id;
    }
    return best;
}

template <class Ids, class Suits>
auto first_that(const Ids& ids, Suits suits) {
    for (const auto id : ids) {
        if (suits(id)) return id;
    }
    return std::ranges::range_value_t<Ids>();
}

Tile camp_nearest_to(const GameState& state, PlayerId city_state) {
    const auto city = std::ranges::find(state.cities, city_state, &City::owner);
    const auto nearest = std::ranges::min_element(state.camps, {}, [&](const Camp& camp) {
        return city == state.cities.end() ? 0 : state.grid().distance(camp.at, city->at);
    });
    return nearest == state.camps.end() ? Tile() : nearest->at;
}

}  // namespace

Result<std::vector<Edit>> add_city_state(const GameState& state, NewCityState wanted) {
    const Ruleset& rules = *state.rules;
    auto& [at, kind, name] = wanted;
    if (!kind) kind = kind_for(rules, name);
    if (!kind) return refuse("these rules have no city-states");
    if (!rules[kind].minor) return refuse("{} is no kind of city-state", rules[kind].name);
    if (name.empty()) name = unused_city_state_name(state, kind);
    if (is_player_name(state, name)) return refuse("there is a player called {} already", name);
    if (!state.grid().has(at)) return refuse("the tile is off the map");
    if (const PlayerId owner = state.map.owner[at])
        return refuse("a city-state needs free land, and this is of {}", name_of(state, owner));

    Player player = new_player(state).player;
    player.key.clear();
    player.name = name;
    player.kind = kind;
    player.techs = player.techs | common_techs(state);
    GameState joined = state;
    const PlayerId id = joined.players.add(player);
    player.color = city_state_color(joined, id);
    const UnitTypeId garrison = garrison_for(rules, player);
    std::vector<Edit> edits{edit::PutPlayer{.player = std::move(player)},
                            edit::PutCity{{.name = name, .owner = id, .at = at}}};
    if (garrison) edits.emplace_back(edit::PutUnit{{.type = garrison, .owner = id, .at = at}});
    return edits;
}

Result<std::vector<Edit>> set_tie(const GameState& state, PlayerId player,
                                  const CityStateTie& tie) {
    if (!state.players.has(player) || !state.players.has(tie.with))
        return refuse("there is no such player");
    Player patron = state.players[player];
    std::vector<CityStateTie>& ties = patron.abroad.city_states;
    const auto old = std::ranges::find(ties, tie.with, &CityStateTie::with);
    const Favour favour = old == ties.end() ? Favour::neutral : old->favour;
    CityStateTie& changed = old == ties.end() ? ties.emplace_back() : *old;
    changed = tie;
    changed.favour = favour;

    std::vector<Edit> edits{edit::PutPlayer{player, std::move(patron)}};
    const Set teams{state.team_of(player), state.team_of(tie.with)};
    if (!state.relation(state.team_of(player), state.team_of(tie.with)))
        edits.emplace_back(edit::PutRelation{{.teams = teams}});
    const Result<Edited> stated = apply_edits(state, edits);
    if (!stated) return failure(stated);

    Game game(stated->state);
    uphold_favours(game);
    // An old ally must step down before the new one takes its place.
    for (const bool allied : {false, true}) {
        for (const PlayerId id : state.major_players()) {
            Player settled = stated->state.players[id];
            const Player was = settled;
            for (CityStateTie& each : settled.abroad.city_states) {
                const Favour due = game[id].abroad.tie_with(each.with)->favour;
                if (allied || due != Favour::allied) each.favour = due;
            }
            if (settled != was) edits.emplace_back(edit::PutPlayer{id, std::move(settled)});
        }
    }
    return edits;
}

Quest usual_quest(const GameState& state, PlayerId city_state, QuestKind kind) {
    const Ruleset& rules = *state.rules;
    Quest quest{.kind = kind, .until = state.header.turn + rules.influence.quest_turns};
    if (kind == QuestKind::clear_camp) quest.at = camp_nearest_to(state, city_state);
    if (kind == QuestKind::find_wonder) {
        const Tile place = first_that(state.grid().tiles(), [&](Tile tile) {
            return is_natural_wonder(rules, state.map.ground(tile));
        });
        if (place) quest.natural_wonder = state.map.feature[place];
    }
    if (kind == QuestKind::bring_luxury) {
        quest.luxury = first_that(rules.resources.ids(), [&](ResourceId id) {
            return rules[id].kind == ResourceKind::luxury;
        });
    }
    if (kind == QuestKind::build_wonder) {
        quest.wonder =
            first_that(rules.buildings.ids(), [&](BuildingId id) { return rules[id].wonder; });
    }
    return quest;
}

}  // namespace hexmarch
