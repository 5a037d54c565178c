#pragma once

#include "core/sim/economy/yields.h"

namespace hexmarch {

struct CityAccount {
    CityId city;
    Citizens citizens;
    Yields yields;
    int food_surplus = 0;
};

/// A player's economy for one turn. It is drawn up once, before anything is applied, so the turn
/// pays exactly what the panels showed.
struct Ledger {
    PlayerId player;
    int happiness = 0;
    std::vector<CityAccount> cities;
};

CityAccount account_of(const Game& game, const City& city, int happiness);
Ledger draw_up_ledger(const Game& game, PlayerId player);

/// The empire's gold, science, culture or faith for the turn. Gold is net of all upkeep.
int income(const Game& game, const Ledger& ledger, Yield yield, Breakdown* why = nullptr);

/// Whether the gold of `income` is `least` or more. It looks at no more cities than it must.
bool earns_gold(const Game& game, PlayerId player, std::int64_t least);
/// What buildings, units and roads cost each turn.
int total_upkeep(const Game& game, PlayerId player);
/// The gold for the turn without what its deals bring and take.
std::int64_t gold_before_deals(const Game& game, const Ledger& ledger);

/// Pays the turn's gold, and then its deals from what is left. A player who cannot pay its upkeep
/// loses the unit that is dearest to keep.
void collect_gold(Game& game, const Ledger& ledger);

}  // namespace hexmarch
