#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// How one player stands: a row of a game's per-turn series.
struct Standing {
    bool alive = false;
    int cities = 0;
    int units = 0;
    int techs = 0;
    int policies = 0;
    int wonders = 0;
    int score = 0;
    int citizens = 0;
    int tiles = 0;
    int army = 0;  ///< The strength of its soldiers, wounds taken off.
    int treasury = 0;
    int happiness = 0;
    int wars = 0;        ///< The civilized teams that it is at war with.
    int production = 0;  ///< This and the rest are for one turn.
    int gold = 0;
    int science = 0;
    int diffusion = 0;  ///< The bonus, in percent, on the tech that it is researching.
    int culture = 0;
    int faith = 0;
    bool operator==(const Standing&) const = default;
};
HEXMARCH_FIELDS(Standing, alive, cities, units, techs, policies, wonders, score, citizens, tiles,
                army, treasury, happiness, wars, production, gold, science, diffusion, culture,
                faith)

Standing standing_of(const Game& game, PlayerId player);
/// How each player stands, the barbarians left out.
std::vector<Standing> standings_of(const Game& game);

/// The barbarians' soldiers.
int count_raiders(const Game& game);

/// The columns of the series: the fields of `Standing`; then, of the world, "tech_gap", "camps" and
/// "raiders"; then each kind of event, counted up from the start.
std::vector<std::string_view> series_keys();
bool counts_events(std::string_view key);

}  // namespace hexmarch
