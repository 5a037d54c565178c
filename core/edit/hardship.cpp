#include "core/edit/hardship.h"

#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"

namespace hexmarch {
namespace {

std::optional<Drain> drain_on(int store, int flow) {
    if (flow >= 0) return {};
    const Drain drain{-flow, store / -flow + 1};
    return drain.turns <= hardship_horizon ? std::optional(drain) : std::nullopt;
}

}  // namespace

Game ready_for_income(GameState state) {
    Game game(std::move(state));
    name_capitals(game, {});
    for (const PlayerId id : game.state().civilized_players()) {
        if (game.is_alive(id) && game.kind_of(id).realm) raise_free_buildings(game, id);
    }
    return game;
}

std::optional<Drain> famine_in(const Game& game, const City& city) {
    if (city.size == 1 || city.razing) return {};
    // Happiness only slows growth, so any figure will do.
    return drain_on(city.food, food_surplus(game, city, assign_citizens(game, city), 0));
}

std::optional<Drain> deficit_of(const Game& game, PlayerId player) {
    return drain_on(game[player].gold, income(game, draw_up_ledger(game, player), Yield::gold));
}

int shortage_of(const Game& game, PlayerId player, ResourceId resource) {
    const int used = game.holdings(player).consumed[resource.index()];
    if (used == 0) return 0;
    const int store =
        game.rules()[resource].stockpiled ? value_at(game[player].stock, resource) : 0;
    const std::optional<Drain> drain =
        drain_on(store, resource_supply(game, player, resource) - used);
    return drain ? drain->per_turn : 0;
}

}  // namespace hexmarch
