#pragma once

// What one player remembers and plans. The rules note what it sees and what is done to it
// (core/sim/recollection.h). The AI adds its chart and its plans, by a `MemoryUpdate`.

#include <optional>
#include <vector>

#include "core/model/story.h"

namespace hexmarch {

/// A foreign soldier as it was last seen. It has no id, since nobody can tell two archers apart.
struct UnitSighting {
    PlayerId owner;
    UnitTypeId type;
    Tile at;
    int hp = unit_health;
    int turn = 0;

    bool operator==(const UnitSighting&) const = default;
};
HEXMARCH_FIELDS(UnitSighting, owner, type, at, hp, turn)
HEXMARCH_FIELD(UnitSighting::owner, .required = true);
HEXMARCH_FIELD(UnitSighting::type, .required = true);
HEXMARCH_FIELD(UnitSighting::at, .required = true);
HEXMARCH_FIELD(UnitSighting::hp, .min = 1, .max = unit_health);
HEXMARCH_FIELD(UnitSighting::turn, .max = max_turn);

/// A foreign city as it was last seen.
struct CitySighting {
    Tile at;
    PlayerId capital_of;
    int size = 1;
    int strength = 0;  ///< In hundredths; 0 if only an embassy has shown the city.
    int turn = 0;

    bool operator==(const CitySighting&) const = default;
};
HEXMARCH_FIELDS(CitySighting, at, capital_of, size, strength, turn)
HEXMARCH_FIELD(CitySighting::at, .required = true);
HEXMARCH_FIELD(CitySighting::size, .min = 1, .max = 255);
HEXMARCH_FIELD(CitySighting::strength, .max = max_store);
HEXMARCH_FIELD(CitySighting::turn, .max = max_turn);

// clang-format off
HEXMARCH_ENUM(Deed,
    declared_war, broke_word, took_city, seized_civilian, pillaged,
    made_peace, gave_gift, traded, declined_offer, made_demand, refused_demand, paid_tribute)
// clang-format on

/// All the times that one rival did one thing to the player.
struct Incident {
    PlayerId by;
    Deed deed{};
    int turn = 0;    ///< Of the last time.
    int amount = 0;  ///< The gold of a gift or a tribute; otherwise how often it happened.

    bool operator==(const Incident&) const = default;
};
HEXMARCH_FIELDS(Incident, by, deed, turn, amount)
HEXMARCH_FIELD(Incident::by, .required = true);
HEXMARCH_FIELD(Incident::deed, .required = true);
HEXMARCH_FIELD(Incident::turn, .max = max_turn);
HEXMARCH_FIELD(Incident::amount, .max = max_store);

/// Explored land that a soldier could walk over, or water that a ship could sail, with the known
/// cities on it or on its coast.
struct ChartedRegion {
    bool water = false;
    int tiles = 0;
    std::vector<Tile> cities;

    bool operator==(const ChartedRegion&) const = default;
};
HEXMARCH_FIELDS(ChartedRegion, water, tiles, cities)
HEXMARCH_FIELD(ChartedRegion::tiles, .max = Grid::max_tiles);

/// The lie of the land, as far as it was explored on `turn`.
struct AgentChart {
    int turn = 0;
    std::vector<ChartedRegion> regions;  ///< Only those that have a city.
    std::vector<Tile> chokepoints;       ///< Near the player's own cities.

    bool operator==(const AgentChart&) const = default;
};
HEXMARCH_FIELDS(AgentChart, turn, regions, chokepoints)
HEXMARCH_FIELD(AgentChart::turn, .max = max_turn);

using OperationId = Id<struct OperationTag, std::int32_t>;

/// A `landing` takes a city across water. `hold` and `go` come only from a scenario.
HEXMARCH_ENUM(OperationKind, defend, take_city, landing, raid, escort, clear_camp, blockade, hold,
              go)

/// The force is raised, gathers at the rally point, follows the route, and engages at the goal.
HEXMARCH_ENUM(OperationStage, raise, muster, march, engage, ended)

/// Why an operation ended, or what holds up one that a directive keeps alive.
// clang-format off
HEXMARCH_ENUM(Setback, none,
    achieved, goal_gone, no_force, too_weak, no_way, stalled, home_in_danger, bound_to_peace,
    odds_turned, superseded)
// clang-format on

/// A standing plan for some units.
struct Operation {
    OperationId id;
    OperationKind kind{};
    Tile goal;
    int radius = 0;    ///< How far from the goal it reaches.
    PlayerId against;  ///< None for whoever comes.
    std::vector<UnitId> force;
    int wanted = 0;  ///< The strength that the force should have.
    OperationStage stage = OperationStage::raise;
    int begun = 0;
    int stage_since = 0;
    Tile rally;               ///< Where the force is to be next.
    std::vector<Tile> route;  ///< What is left of the way to the goal.
    int least_left = 0;       ///< The least that has remained to do: tiles to go, or city health.
    int advanced_on = 0;      ///< The last turn on which that fell.
    Setback setback = Setback::none;
    DirectiveId directive;  ///< The scenario's order that it carries out.
    ObjectiveId objective;  ///< The objective that it serves.

    bool is_running() const { return stage != OperationStage::ended; }
    bool operator==(const Operation&) const = default;
};
HEXMARCH_FIELDS(Operation, id, kind, goal, radius, against, force, wanted, stage, begun,
                stage_since, rally, route, least_left, advanced_on, setback, directive, objective)
HEXMARCH_FIELD(Operation::id, .required = true);
HEXMARCH_FIELD(Operation::kind, .required = true);
HEXMARCH_FIELD(Operation::goal, .required = true);
HEXMARCH_FIELD(Operation::radius, .max = max_directive_radius);
HEXMARCH_FIELD(Operation::wanted, .max = max_store);
HEXMARCH_FIELD(Operation::begun, .max = max_turn);
HEXMARCH_FIELD(Operation::stage_since, .max = max_turn);
HEXMARCH_FIELD(Operation::least_left, .max = max_store);
HEXMARCH_FIELD(Operation::advanced_on, .max = max_turn);

/// One piece's part in a line that the tactical search has found.
struct Manoeuvre {
    UnitId unit;  ///< None for a city's shot.
    Tile from;
    Tile to;
    Tile target;         ///< None if it only moves or stays.
    int target_hp = 0;   ///< The health that the target should have before the blow.
    bool kills = false;  ///< The rest of the line counts on the target's fall.

    bool operator==(const Manoeuvre&) const = default;
};
HEXMARCH_FIELDS(Manoeuvre, unit, from, to, target, target_hp, kills)
HEXMARCH_FIELD(Manoeuvre::from, .required = true);
HEXMARCH_FIELD(Manoeuvre::to, .required = true);
HEXMARCH_FIELD(Manoeuvre::target_hp, .max = city_health);

/// The manoeuvres of one group, in the order in which they are made.
using TacticalLine = std::vector<Manoeuvre>;

struct AgentMemory {
    std::vector<UnitSighting> sightings;
    std::vector<CitySighting> cities;  ///< In tile order.
    std::vector<Incident> incidents;
    AgentChart chart;
    /// Oldest first. One that has ended stays for a while, so that it is not tried again at once.
    std::vector<Operation> operations;
    TacticalLine line;  ///< Lasts only for the turn.

    bool operator==(const AgentMemory&) const = default;
};
HEXMARCH_FIELDS(AgentMemory, sightings, cities, incidents, chart, operations, line)

/// What one decision changes in its player's memory. A history stores it with the orders, so that
/// the step can be taken again without the AI.
struct MemoryUpdate {
    std::vector<Operation> operations;  ///< Each replaces the one with its id, or is added.
    std::vector<OperationId> forgotten;
    std::optional<AgentChart> chart;
    std::optional<TacticalLine> line;

    bool operator==(const MemoryUpdate&) const = default;
};
HEXMARCH_FIELDS(MemoryUpdate, operations, forgotten, chart, line)

void apply_update(AgentMemory& memory, const MemoryUpdate& update);

/// Drops each entry whose tile or player an edit has removed.
void forget_the_removed(AgentMemory& memory);

}  // namespace hexmarch
