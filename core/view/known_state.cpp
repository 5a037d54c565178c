#include "core/view/known_state.h"

namespace hexmarch {
namespace {

City outside_of(const City& city, const PlayerKind& viewer) {
    return {.id = city.id,
            .name = city.name,
            .owner = city.owner,
            .at = city.at,
            .size = city.size,
            .hp = city.hp,
            .capital_of = city.capital_of,
            .buildings = city.buildings,
            .religion = city.religion,
            .holy = city.holy,
            .safe_until = viewer.takes_cities ? 0 : city.safe_until};
}

Unit outside_of(const Unit& unit) {
    return {.id = unit.id,
            .type = unit.type,
            .owner = unit.owner,
            .at = unit.at,
            .hp = unit.hp,
            .promotions = unit.promotions,
            .turns_fortified = unit.turns_fortified,
            .name = unit.name};
}

}  // namespace

std::vector<std::uint8_t> fog_of(const PlayerView& view) {
    std::vector<std::uint8_t> fog;
    for (const Tile tile : view.grid().tiles()) {
        fog.push_back(view.known().sees(tile) ? 2 : view.known().has_explored(tile) ? 1 : 0);
    }
    return fog;
}

CityId stand_in_id(Tile site) {
    return CityId(CityId::none - 2 - site.index());
}

GameState known_state(const Game& game, PlayerId player) {
    const Knowledge known(game, player);
    const GameState& truth = game.state();
    GameState state = GameState::empty(truth.rules, Map::filled(truth.grid(), TerrainId(0)));
    state.header.turn = truth.header.turn;
    for (const TeamId id : truth.civilized_teams()) {
        state.teams[state.add_team(truth.teams[id].key)].name = truth.teams[id].name;
    }
    for (const PlayerId id : truth.civilized_players()) {
        const Player& other = truth.players[id];
        state.players.add(id == player ? other
                                       : Player{.key = other.key,
                                                .name = other.name,
                                                .team = other.team,
                                                .control = other.control,
                                                .civilization = other.civilization,
                                                .color = other.color,
                                                .kind = other.kind});
    }
    // The AI's notes and plans are no part of what the seat is shown.
    state.players[player].memory = {};
    for (const Tile tile : truth.grid().tiles()) {
        if (!known.has_explored(tile)) continue;
        const Memory look = known.look_at(tile);
        state.map.set_ground(tile, look.ground);
        for (const Side side : all_sides) {
            const Flow flow = known.river({tile, side});
            if (flow != Flow::none) state.map.set_river({tile, side}, flow);
        }
        if (look.camp) state.camps.add({.at = tile});
        if (const City* city = known.city(tile)) {
            state.cities.add(city->owner == player ? *city
                                                   : outside_of(*city, game.kind_of(player)));
        }
        for (const Unit* unit : {known.military(tile), known.civilian(tile)}) {
            if (unit) state.units.add(unit->owner == player ? *unit : outside_of(*unit));
        }
    }
    for (const Tile tile : truth.grid().tiles()) {
        if (known.sees(tile) || !known.city_owner(tile)) continue;
        const Memory look = known.look_at(tile);
        // The id may be taken, if an edit has since moved the city to another tile that the player
        // knows.
        const bool usable = look.city && !state.cities.find(look.city);
        const bool sole = std::ranges::count(state.cities, look.capital_of, &City::capital_of) == 0;
        state.cities.add({.id = usable ? look.city : stand_in_id(tile),
                          .name = look.city_name,
                          .owner = look.city_owner,
                          .at = tile,
                          .capital_of = sole ? look.capital_of : PlayerId()});
    }
    std::ranges::copy_if(truth.labels, std::back_inserter(state.labels),
                         [&](const MapLabel& label) { return known.has_explored(label.at); });
    return state;
}

}  // namespace hexmarch
