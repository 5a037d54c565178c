#include "tests/support/board.h"

#include "core/base/json.h"
#include "core/model/naming.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

RulesetPtr quieted(const RulesetPtr& rules) {
    return must(patch_rules(rules, must(parse_json(R"({"people": {"enabled": false},
        "barbarians": {"spawn_camps": false, "spawn_units": false}})",
                                                   "quiet"))));
}

RulesetPtr quiet_rules() {
    static const RulesetPtr rules = quieted(standard_rules());
    return rules;
}

}  // namespace

Board::Board(const std::vector<std::string>& rows, Layout layout, bool wrap) {
    const Grid grid = must(Grid::make(std::ssize(rows.front()), std::ssize(rows), layout, wrap));
    state = GameState::empty(quiet_rules(), Map::filled(grid, {}));
    for (const Tile tile : grid.tiles()) {
        const char letter = rows[grid.coord(tile).y].at(grid.coord(tile).x);
        Ground ground{.terrain = letter == 'x' ? TerrainId() : id<TerrainId>("grassland")};
        for (const TerrainId terrain : rules().terrains.ids()) {
            if (rules()[terrain].symbol[0] == letter) ground.terrain = terrain;
        }
        if (letter == 'h') ground.relief = Relief::hill;
        if (letter == '^') ground.relief = Relief::mountain;
        if (letter == 'f') ground.feature = id<FeatureId>("forest");
        state.map.set_ground(tile, ground);
    }
}

Board Board::meadow(int width, int height) {
    return Board(std::vector(height, std::string(width, 'g')));
}

void Board::use_frozen_numbers() {
    static const RulesetPtr frozen = must(patch_rules(
        quieted(built_in_rules(BuiltInRuleset::standard_1)),
        must(parse_json(
            R"({"cities": {"safe_placement": true}, "economy": {"debt_costs_science": true},
                            "diplomacy": {"last_instalment_arrives": true}})",
            "mends"))));
    state.rules = frozen;
}

PlayerId Board::city_state(const std::string& key, std::string_view kind, int x, int y) {
    const PlayerId minor = player(key);
    state.players[minor].kind = id<PlayerKindId>(kind);
    state.players[minor].control = Control::ai;
    city(minor, x, y);
    return minor;
}

void Board::set(std::string_view setting) {
    state.rules = must(patch_rules(state.rules, must(parse_setting(setting))));
}

PlayerId Board::player(const std::string& key, const std::string& team) {
    const std::string& team_key = team.empty() ? key : team;
    const TeamId known = state.teams.find(team_key);
    return state.players.add({
        .key = key,
        .team = known ? known : state.add_team(team_key),
        .control = Control::idle,
        .techs = known ? state.players[*state.members(known).begin()].techs : Set<TechId>(),
    });
}

UnitId Board::unit(std::string_view type, PlayerId owner, int x, int y, int hp) {
    return state.units.add({.type = id<UnitTypeId>(type), .owner = owner, .at = at(x, y), .hp = hp})
        .id;
}

CityId Board::city(PlayerId owner, int x, int y, int size) {
    for (const Tile tile : state.grid().within(at(x, y), 1)) {
        if (state.map.exists(tile) && !state.map.owner[tile]) state.map.owner.set(tile, owner);
    }
    state.map.owner.set(at(x, y), owner);
    return state.cities
        .add({.name = unused_city_name(state, owner), .owner = owner, .at = at(x, y), .size = size})
        .id;
}

CampId Board::camp(int x, int y) {
    return state.camps.add(state.new_camp(at(x, y))).id;
}

void Board::improve(std::string_view improvement, int x, int y) {
    const auto built = id<ImprovementId>(improvement);
    if (built == rules().road) {
        state.map.road.set(at(x, y), Road::intact);
    } else {
        state.map.improvement.set(at(x, y), built);
    }
}

void Board::teach(PlayerId player, std::initializer_list<std::string_view> techs) {
    for (const PlayerId member : state.members(state.team_of(player))) {
        for (const std::string_view tech : techs) {
            state.players[member].techs.insert(id<TechId>(tech));
        }
    }
}

void Board::reveal(PlayerId player) {
    state.teams[state.team_of(player)].explored = Layer(state.grid().size(), true);
}

}  // namespace hexmarch::test
