#include "core/view/player_view.h"

#include "core/base/text.h"
#include "core/sim/combat.h"
#include "core/sim/conquest.h"
#include "core/sim/orders.h"
#include "core/sim/research.h"
#include "core/sim/units.h"

namespace hexmarch {
namespace {

City outside_of(const City& city) {
    return {city.id,   city.name, city.owner,      city.at,
            city.size, city.hp,   city.capital_of, city.buildings};
}

Unit outside_of(const Unit& unit) {
    return {.id = unit.id,
            .type = unit.type,
            .owner = unit.owner,
            .at = unit.at,
            .hp = unit.hp,
            .promotions = unit.promotions,
            .turns_fortified = unit.turns_fortified};
}

}  // namespace

std::vector<Tile> PlayerView::own_camps() const {
    std::vector<Tile> tiles;
    if (player_ != barbarians) return tiles;
    for (const Camp& camp : game_.state().camps) tiles.push_back(camp.at);
    return tiles;
}

int PlayerView::moves_left(const Unit& own) const {
    return hexmarch::moves_left(game_, own);
}

int PlayerView::attack_range(const Unit& own) const {
    return hexmarch::attack_range(game_, own);
}

Result<Plan> PlayerView::check(const Order& order) const {
    return check_order(game_, player_, order);
}

int PlayerView::science() const {
    return income(game_, draw_up_ledger(game_, player_), Yield::science);
}

std::optional<int> PlayerView::turns_to_learn(TechId tech, int science) const {
    return hexmarch::turns_to_learn(game_, player_, tech, science);
}

bool PlayerView::can_research(TechId tech) const {
    return hexmarch::can_research(game_, player_, tech);
}

int PlayerView::strength_of(const City& seen) const {
    return city_strength(game_, seen);
}

int PlayerView::plunder_of(const City& seen) const {
    return hexmarch::plunder_of(game_, seen);
}

Forecast PlayerView::forecast(const Unit& own, Tile from, Tile target) const {
    return forecast_fight(game_, known_, {&own, nullptr, from, target});
}

Diffusion PlayerView::diffusion(TechId tech) const {
    Diffusion report;
    diffusion_bonus(game_, player_, tech, &report);
    if (const auto unmet = std::erase_if(report.teams, std::not_fn(&DiffusionSource::met))) {
        const std::string label =
            counted(static_cast<std::int64_t>(unmet), "team") + " not yet met";
        report.teams.push_back({.terms = {{label, "0"}}});
    }
    return report;
}

std::vector<std::uint8_t> fog_of(const PlayerView& view) {
    std::vector<std::uint8_t> fog;
    for (const Tile tile : view.grid().tiles()) {
        fog.push_back(view.known().sees(tile) ? 2 : view.known().has_explored(tile) ? 1 : 0);
    }
    return fog;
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
                                       : Player{other.key, other.name, other.team, other.control,
                                                other.civilization, other.color});
    }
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
            state.cities.add(city->owner == player ? *city : outside_of(*city));
        }
        for (const Unit* unit : {known.military(tile), known.civilian(tile)}) {
            if (unit) state.units.add(unit->owner == player ? *unit : outside_of(*unit));
        }
    }
    for (const Tile tile : truth.grid().tiles()) {
        if (const PlayerId owner = known.sees(tile) ? PlayerId() : known.city_owner(tile)) {
            state.cities.add({.name = known.look_at(tile).city_name, .owner = owner, .at = tile});
        }
    }
    return state;
}

}  // namespace hexmarch
