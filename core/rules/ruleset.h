#pragma once

#include <memory>

#include "core/base/cursor.h"
#include "core/rules/city_state_rules.h"
#include "core/rules/constants.h"
#include "core/rules/court_rules.h"
#include "core/rules/curve.h"
#include "core/rules/definitions.h"
#include "core/rules/discoveries.h"
#include "core/rules/land.h"
#include "core/rules/people_rules.h"
#include "core/rules/religion_rules.h"

namespace hexmarch {

struct AiWeights;
struct BaseRules;

inline constexpr int max_city_size = 255;

struct CostTables {
    CurveTable growth;  ///< By size - 1.
    CurveTable borders;
    CurveTable policies;
    CurveTable golden_ages;
    CurveTable great_people;
    CurveTable generals;
    CurveTable prophets;
};

/// An AI with weights of its own, which a player can be given.
struct Agent {
    std::string key;
    std::string name;
    std::shared_ptr<const AiWeights> ai;  ///< The ruleset's weights, with the agent's changes.
};

/// The rules of one game, compiled to indices. Immutable, and shared by all snapshots and threads.
struct Ruleset {
    /// What it is compiled from: the base, and a scenario's changes to it as a JSON merge patch.
    std::shared_ptr<const BaseRules> base;
    Value patch;

    Roster<TerrainId, Terrain> terrains;
    Reliefs reliefs;
    Roster<FeatureId, Feature> features;  ///< The natural wonders too.
    Roster<ResourceId, Resource> resources;
    Roster<ImprovementId, Improvement> improvements;
    Roster<EraId, Era> eras;  ///< The earliest first.
    Roster<TechId, Tech> techs;
    Roster<UnitGroupId, UnitGroup> unit_groups;
    Roster<UnitTypeId, UnitType> units;
    Roster<PromotionId, Promotion> promotions;
    Roster<BuildingId, Building> buildings;  ///< The wonders too.
    Roster<SpecialistId, Specialist> specialists;
    Roster<PolicyId, Policy> policies;
    Roster<CivicId, Civic> civics;
    Roster<TraitId, Trait> traits;
    Roster<RulerTraitId, Trait> ruler_traits;
    Roster<CivilizationId, Civilization> civilizations;
    Roster<PersonalityId, Personality> personalities;
    Roster<DifficultyId, Trait> difficulties;  ///< Handicaps, for or against a player.
    Roster<PlayerKindId, PlayerKind> player_kinds;
    Roster<CityStateId, CityState> city_states;
    Roster<RuinRewardId, RuinReward> ruin_rewards;
    Roster<BeliefId, Belief> beliefs;
    Roster<DilemmaId, Dilemma> dilemmas;

    DiffusionRules diffusion;
    ResearchRules research;
    BarbarianRules barbarians;
    MovementRules movement;
    CombatRules combat;
    HealingRules healing;
    CityRules cities;
    HappinessRules happiness;
    GoldenAgeRules golden_age;
    GreatPeopleRules great_people;
    EconomyRules economy;
    SocietyRules society;
    PeopleRules people;
    DiplomacyRules diplomacy;
    VictoryRules victory;
    DiscoveryRules discoveries;
    InfluenceRules influence;
    ReligionRules religion;
    CourtRules court;
    UnrestRules unrest;
    ConquestRules conquest;
    PaceRules pace;
    /// Declared in ai_weights.h, so that tuning the AI recompiles only the AI.
    std::shared_ptr<const AiWeights> ai;
    Roster<AgentId, Agent> agents;  ///< Unlike the tables above, a ruleset may leave it out.

    CostTables costs;
    ImprovementId road;
    ImprovementId ruins;  ///< The first such improvement, if there is one.
    /// The kinds of the players that state none: the first with a realm, and for the barbarians the
    /// first without.
    PlayerKindId usual_kind;
    PlayerKindId barbarian_kind;
    // What anything in these rules can do at all, so that play need not look for the rest.
    Set<Stat> stats_in_use;
    Set<Ability> granted_abilities;
    Set<BuildingId> automatic_buildings;
    int widest_aura = 0;
    bool has_harmful_works = false;

    const auto& roster(EraId) const { return eras; }
    const auto& roster(UnitGroupId) const { return unit_groups; }
    const auto& roster(PlayerKindId) const { return player_kinds; }
    const auto& roster(TerrainId) const { return terrains; }
    const auto& roster(FeatureId) const { return features; }
    const auto& roster(ResourceId) const { return resources; }
    const auto& roster(ImprovementId) const { return improvements; }
    const auto& roster(TechId) const { return techs; }
    const auto& roster(UnitTypeId) const { return units; }
    const auto& roster(PromotionId) const { return promotions; }
    const auto& roster(BuildingId) const { return buildings; }
    const auto& roster(SpecialistId) const { return specialists; }
    const auto& roster(PolicyId) const { return policies; }
    const auto& roster(CivicId) const { return civics; }
    const auto& roster(TraitId) const { return traits; }
    const auto& roster(RulerTraitId) const { return ruler_traits; }
    const auto& roster(CivilizationId) const { return civilizations; }
    const auto& roster(PersonalityId) const { return personalities; }
    const auto& roster(DifficultyId) const { return difficulties; }
    const auto& roster(CityStateId) const { return city_states; }
    const auto& roster(RuinRewardId) const { return ruin_rewards; }
    const auto& roster(BeliefId) const { return beliefs; }
    const auto& roster(DilemmaId) const { return dilemmas; }
    const auto& roster(AgentId) const { return agents; }

    /// The definition of any id: `rules[unit.type].strength`.
    template <AnyId I>
    const auto& operator[](I id) const {
        return roster(id)[id];
    }

    // For the codec. An icon is no rule, so it is in no hash.
    static void read(const Cursor& at, Icon& icon);
    static Value write(const Icon& icon) { return icon.text(); }
    static std::uint64_t hash(const Icon&) { return 0; }
};
// The sections that can be decoded directly. The tables need their keys collected first.
HEXMARCH_FIELDS(Ruleset, reliefs, diffusion, research, barbarians, movement, combat, healing,
                cities, happiness, golden_age, great_people, economy, society, people, diplomacy,
                victory, discoveries, influence, religion, court, unrest, conquest, pace)

template <class I>
concept RuleId = AnyId<I> && requires(const Ruleset& rules, I id) {
    rules.roster(id);
};

using RulesetPtr = std::shared_ptr<const Ruleset>;

/// The unit, building or improvement that a civilization has in the place of this one, which may be
/// another civilization's version of it. None if it has nothing there.
template <AnyId I>
I version_for(const Ruleset& rules, CivilizationId civilization, I id) {
    if (!id) return id;
    if (const CivilizationId owner = rules[id].unique_to) {
        if (owner == civilization) return id;
        id = rules[id].replaces;
        if (!id || rules[id].unique_to) return {};
    }
    for (const I variant : rules[id].variants) {
        if (civilization && rules[variant].unique_to == civilization) return variant;
    }
    return id;
}

/// Whether the set has this building, or one that replaces it.
inline bool has_like(const Ruleset& rules, const Set<BuildingId>& standing, BuildingId id) {
    return standing.contains(id) || standing.intersects(rules[id].variants);
}

}  // namespace hexmarch
