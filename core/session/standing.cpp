#include "core/session/standing.h"

#include "core/ai/influence.h"
#include "core/sim/cities.h"
#include "core/sim/resources.h"
#include "core/sim/victory.h"

namespace hexmarch {

Standing standing_of(const Game& game, PlayerId player) {
    if (!game.is_alive(player)) {
        return {.techs = game[player].techs.size(),
                .policies = game[player].policies.size(),
                .score = score(game, player)};
    }
    const Player& owner = game[player];
    const Holdings& held = game.holdings(player);
    const Ledger ledger = draw_up_ledger(game, player);
    int army = 0;
    for (const UnitId id : held.units) army += power_of(game.rules(), game[id]) / unit_health;
    int production = 0;
    for (const CityAccount& account : ledger.cities) deposit(production, account.yields.production);
    return {
        .alive = true,
        .cities = static_cast<int>(held.cities.size()),
        .units = static_cast<int>(held.units.size()),
        .techs = owner.techs.size(),
        .policies = owner.policies.size(),
        .wonders = wonders_held(game, player),
        .score = score(game, player),
        .citizens = population(game, player),
        .tiles = held.tiles,
        .army = army,
        .treasury = owner.gold,
        .happiness = ledger.happiness,
        .wars = static_cast<int>(std::ranges::count_if(
            game.living_teams(), [&](TeamId other) { return game.at_war(owner.team, other); })),
        .production = production,
        .gold = income(game, ledger, Yield::gold),
        .science = income(game, ledger, Yield::science),
        .diffusion = owner.researching ? diffusion_bonus(game, player, owner.researching) : 0,
        .culture = income(game, ledger, Yield::culture),
        .faith = income(game, ledger, Yield::faith),
    };
}

}  // namespace hexmarch
