#include "core/session/standing.h"

#include "core/ai/influence.h"
#include "core/base/codec.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/resources.h"
#include "core/sim/story/victory.h"

namespace hexmarch {

Standing standing_of(const Game& game, PlayerId player) {
    const Player& owner = game[player];
    const Holdings& held = game.holdings(player);
    Standing standing{.alive = game.is_alive(player),
                      .cities = static_cast<int>(held.cities.size()),
                      .units = static_cast<int>(held.units.size()),
                      .techs = owner.techs.size(),
                      .policies = owner.policies.size(),
                      .wonders = wonders_held(game, player),
                      .score = score(game, player),
                      .citizens = population(game, player),
                      .tiles = held.tiles,
                      .treasury = owner.gold};
    for (const UnitId id : held.units)
        standing.army += power_of(game.rules(), game[id]) / unit_health;
    // A player who is out takes no turns, so it earns nothing and wages no war.
    if (!standing.alive) return standing;

    const Ledger ledger = draw_up_ledger(game, player);
    standing.happiness = ledger.happiness;
    standing.wars = static_cast<int>(std::ranges::count_if(
        game.living_teams(), [&](TeamId other) { return game.at_war(owner.team, other); }));
    for (const CityAccount& account : ledger.cities) {
        deposit(standing.production, account.yields.production);
    }
    standing.gold = income(game, ledger, Yield::gold);
    standing.science = income(game, ledger, Yield::science);
    standing.diffusion = owner.researching ? diffusion_bonus(game, player, owner.researching) : 0;
    standing.culture = income(game, ledger, Yield::culture);
    standing.faith = income(game, ledger, Yield::faith);
    return standing;
}

std::vector<Standing> standings_of(const Game& game) {
    std::vector<Standing> standings;
    for (const PlayerId id : game.state().civilized_players()) {
        standings.push_back(standing_of(game, id));
    }
    return standings;
}

int count_raiders(const Game& game) {
    return static_cast<int>(std::ranges::count_if(game.holdings(barbarians).units, [&](UnitId id) {
        return !game.type_of(game[id]).civilian();
    }));
}

std::vector<std::string_view> series_keys() {
    std::vector<std::string_view> keys =
        field_keys<Standing>(std::array<std::string_view, 3>{"tech_gap", "camps", "raiders"});
    std::ranges::copy(enum_names<EventKind>, std::back_inserter(keys));
    return keys;
}

bool counts_events(std::string_view key) {
    return std::ranges::count(enum_names<EventKind>, key) > 0;
}

}  // namespace hexmarch
