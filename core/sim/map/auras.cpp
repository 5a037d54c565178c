#include "core/sim/map/auras.h"

#include "core/sim/effects.h"

namespace hexmarch {

int aura_on(const Game& game, const Knowledge& known, const Unit& unit, Tile at, Stat stat) {
    int strongest = 0;
    if (!game.rules().stats_in_use.contains(stat)) return strongest;
    for (const Tile tile : known.occupied_within(at, game.rules().widest_aura)) {
        for (const Unit* bearer : {known.military(tile), known.civilian(tile)}) {
            if (!bearer || bearer->id == unit.id) continue;
            if (stat == Stat::dread ? !game.at_war(bearer->owner, unit.owner)
                                    : bearer->owner != unit.owner)
                continue;
            Situation situation = Situation::of(*bearer);
            situation.other = &unit;
            int amount = 0;
            const auto add = [&](const Effect& effect, std::string_view) {
                if (game.grid().distance(tile, at) <= effect.where.radius) amount += effect.amount;
            };
            for_each_effect(game, stat, situation, std::cref(add));
            strongest = std::max(strongest, amount);
        }
    }
    return strongest;
}

}  // namespace hexmarch
