#pragma once

#include <string>
#include <vector>

#include "core/base/hundredths.h"
#include "core/model/abroad.h"
#include "core/model/agent_memory.h"
#include "core/model/court.h"
#include "core/model/map.h"
#include "core/model/relations.h"

namespace hexmarch {

/// `idle` gives no orders. `random` gives random legal ones, as a baseline for the AI to beat.
HEXMARCH_ENUM(Control, human, ai, idle, random)
HEXMARCH_ENUM(Alignment, good, neutral, evil)

/// A unit that a player has earned and gets as soon as there is room.
struct OwedUnit {
    UnitTypeId type;
    Tile near;             ///< None for the capital.
    bool spawned = false;  ///< Spawned by the story, so it appears at `near` rather than at a city.
    Tile toward;           ///< Where a spawned unit marches to.
    int hp = unit_health;
    Set<PromotionId> promotions;
    std::string name;
    std::optional<DirectiveType> directive;  ///< What a spawned unit does at `toward`.
    bool operator==(const OwedUnit&) const = default;
};
HEXMARCH_FIELDS(OwedUnit, type, near, spawned, toward, hp, promotions, name, directive)
HEXMARCH_FIELD(OwedUnit::type, .required = true);
HEXMARCH_FIELD(OwedUnit::spawned, .since = 2);
HEXMARCH_FIELD(OwedUnit::toward, .since = 2);
HEXMARCH_FIELD(OwedUnit::hp, .min = 1, .max = unit_health, .since = 2);
HEXMARCH_FIELD(OwedUnit::promotions, .since = 2);
HEXMARCH_FIELD(OwedUnit::name, .since = 2);
HEXMARCH_FIELD(OwedUnit::directive, .since = 2);

/// Some of the things that a player can come to have.
struct Entries {
    Set<UnitTypeId> units;
    Set<BuildingId> buildings;  ///< The wonders too.
    Set<TechId> techs;
    Set<PolicyId> policies;
    Set<BeliefId> beliefs;
    bool operator==(const Entries&) const = default;
};
HEXMARCH_FIELDS(Entries, units, buildings, techs, policies, beliefs)
HEXMARCH_FIELD(Entries::buildings, .label = "Buildings and wonders");

struct Player {
    std::string key;
    std::string name;  ///< May be empty: see `name_of`.
    TeamId team;
    Control control = Control::ai;
    CivilizationId civilization;
    PersonalityId personality;
    DifficultyId difficulty;
    std::string color;  ///< May be empty: see `color_of`.
    Tile start;
    int gold = 0;

    Set<TechId> techs;  ///< The same for every member of a team.
    TechId researching;
    std::vector<TechId> research_queue;  ///< What follows `researching`.
    SmallMap<TechId, Hundredths> progress;
    Hundredths science;
    Set<TechId> traded_techs;

    Alignment alignment = Alignment::neutral;
    std::string religion;
    Set<CivicId> civics;
    Set<TraitId> traits;
    int civics_fixed_until = 0;

    Person ruler;
    Person heir;
    /// The turns of its recent great acts of state, kept like those of broken treaties.
    std::vector<int> great_acts;
    std::vector<int> broken_treaties;

    Set<PolicyId> policies;
    int policies_bought = 0;
    int culture = 0;
    int faith = 0;
    int golden_age_turns = 0;
    int golden_age_points = 0;
    int golden_ages = 0;
    SmallMap<UnitTypeId, int> great_points;
    SmallMap<UnitTypeId, int> great_people;

    int free_techs = 0;
    int free_policies = 0;
    int free_great_people = 0;
    std::vector<OwedUnit> owed_units;
    Set<BuildingId> owed_buildings;

    int decisions = 0;  ///< The AI's position in this turn's list of questions and pieces.

    std::vector<Agreement> agreements;
    std::vector<Debt> debts;  ///< The oldest is paid first.

    AgentId agent;
    std::vector<PolicyId> preferred_trees;
    Entries banned;
    AgentMemory memory;
    PlayerKindId kind;
    SmallMap<ResourceId, int> stock;
    Court court;
    Abroad abroad;
    bool operator==(const Player&) const = default;
};
HEXMARCH_FIELDS(Player, key, name, team, control, civilization, personality, difficulty, color,
                start, gold, techs, researching, research_queue, progress, science, traded_techs,
                alignment, religion, civics, traits, civics_fixed_until, ruler, heir, great_acts,
                broken_treaties, policies, policies_bought, culture, faith, golden_age_turns,
                golden_age_points, golden_ages, great_points, great_people, free_techs,
                free_policies, free_great_people, owed_units, owed_buildings, decisions, agreements,
                debts, agent, preferred_trees, banned, memory, kind, stock, court, abroad)
HEXMARCH_FIELD(Player::key, .key = "id", .help = "Its name in files and commands.",
               .required = true);
HEXMARCH_FIELD(Player::civilization, .help = "Gives a trait, a colour and city names.");
HEXMARCH_FIELD(Player::personality, .help = "How the AI plays it; with none, as its civilization.");
HEXMARCH_FIELD(Player::difficulty,
               .help = "How hard an opponent it is made: handicaps for or against it.");
HEXMARCH_FIELD(Player::research_queue, .help = "What it researches next, in order.");
HEXMARCH_FIELD(Player::color, .label = "Colour");
HEXMARCH_FIELD(Player::start, .label = "Start tile");
HEXMARCH_FIELD(Player::gold, .max = max_store);
HEXMARCH_FIELD(Player::techs, .help = "Shared by the whole team.");
HEXMARCH_FIELD(Player::progress, .max = max_store, .label = "Research done");
HEXMARCH_FIELD(Player::science, .max = max_store, .label = "Banked science",
               .help = "Not yet put into a tech; it gets that tech's bonus when it is.");
HEXMARCH_FIELD(Player::traded_techs, .help = "With no brokering, these cannot be traded on.");
HEXMARCH_FIELD(Player::religion, .label = "State religion");
HEXMARCH_FIELD(Player::civics_fixed_until, .max = 2 * max_turn);
HEXMARCH_FIELD(Player::policies_bought, .help = "Each costs more than the last.");
HEXMARCH_FIELD(Player::culture, .max = max_store);
HEXMARCH_FIELD(Player::faith, .max = max_store);
HEXMARCH_FIELD(Player::golden_age_turns, .max = max_store);
HEXMARCH_FIELD(Player::golden_age_points, .max = max_store);
HEXMARCH_FIELD(Player::golden_ages, .max = max_store, .label = "Golden ages earned");
HEXMARCH_FIELD(Player::great_points, .max = max_store, .label = "Great person points");
HEXMARCH_FIELD(Player::great_people, .max = max_store, .label = "Great people earned");
HEXMARCH_FIELD(Player::free_techs, .max = max_store);
HEXMARCH_FIELD(Player::free_policies, .max = max_store);
HEXMARCH_FIELD(Player::free_great_people, .max = max_store);
HEXMARCH_FIELD(Player::great_acts, .max = max_turn, .internal = true);
HEXMARCH_FIELD(Player::broken_treaties, .max = max_turn, .internal = true);
HEXMARCH_FIELD(Player::owed_units, .internal = true);
HEXMARCH_FIELD(Player::owed_buildings, .internal = true);
HEXMARCH_FIELD(Player::decisions, .internal = true);
HEXMARCH_FIELD(Player::agreements, .internal = true, .since = 2);
HEXMARCH_FIELD(Player::debts, .internal = true, .since = 2);
HEXMARCH_FIELD(Player::agent, .help = "The AI weights that it plays by; with none, the ruleset's.",
               .since = 2);
HEXMARCH_FIELD(Player::preferred_trees,
               .help = "The AI fills these policy trees first, in this order.", .since = 2);
HEXMARCH_FIELD(Player::banned, .help = "What it may not build, buy, research or adopt.",
               .since = 2);

HEXMARCH_FIELD(Player::kind, .help = "Which rules hold for it; with none, the usual ones.",
               .since = 2);
HEXMARCH_FIELD(Player::stock, .max = max_store,
               .help = "Its store of each resource that is stockpiled.", .since = 2);
HEXMARCH_FIELD(Player::court, .since = 2);
HEXMARCH_FIELD(Player::abroad, .since = 2);
HEXMARCH_FIELD(Player::memory, .internal = true, .since = 2);

/// Also true for an empty tech id, so anything without a required tech is open to all.
inline bool knows(const Player& player, TechId tech) {
    return !tech || player.techs.contains(tech);
}

/// How a tile looked when a team last saw it.
struct Memory {
    Tile at;
    Ground ground;
    bool camp = false;
    PlayerId city_owner;  ///< None if no city stood there.
    std::string city_name;
    CityId city;  ///< A file may leave it out.
    PlayerId
        capital_of;  ///< Kept only where the rules let cities be ceded, as a capital cannot be.
    bool operator==(const Memory&) const = default;
};
HEXMARCH_FIELDS(Memory, at, ground, camp, city_owner, city_name, city, capital_of)
HEXMARCH_FIELD(Memory::at, .required = true);
HEXMARCH_FIELD(Memory::city, .since = 2);
HEXMARCH_FIELD(Memory::capital_of, .since = 2);

struct Team {
    std::string key;
    std::string name;
    /// Tiles seen in the past. The team also knows whatever it sees now.
    Layer<bool> explored;
    /// Kept only for explored tiles that have changed since they were last seen, in tile order.
    std::vector<Memory> memories;
    bool operator==(const Team&) const = default;
};
HEXMARCH_FIELDS(Team, key, name, explored, memories)
HEXMARCH_FIELD(Team::key, .key = "id", .required = true);
HEXMARCH_FIELD(Team::explored, .internal = true);
HEXMARCH_FIELD(Team::memories, .internal = true);

}  // namespace hexmarch
