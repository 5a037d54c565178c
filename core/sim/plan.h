#pragma once

#include <optional>
#include <vector>

#include "core/model/order.h"
#include "core/sim/game.h"

namespace hexmarch {

struct DamageRange {
    int least = 0;
    int likely = 0;
    int most = 0;
};

/// How a fight will go, as far as the attacker can tell.
struct Forecast {
    bool ranged = false;
    int attack = 0;  ///< Strengths are in hundredths.
    int defense = 0;
    int attacker_hp = 0;
    int defender_hp = 0;
    DamageRange dealt;
    DamageRange taken;

    bool sure_kill() const { return dealt.least >= defender_hp; }
    bool may_die() const { return taken.most >= attacker_hp; }
};

/// What an order that passed its check will do. Each order has a `check`, which changes nothing
/// and gives this or a refusal, and a `carry_out`, which follows it.
struct Plan {
    std::vector<Tile> path;  ///< The tiles to walk, after the unit's own.
    int turns = 0;           ///< For the walk or the work; 1 is this turn.
    int cost = 0;            ///< Gold or faith.
    std::optional<Forecast> forecast;
};

}  // namespace hexmarch
