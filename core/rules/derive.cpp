#include "core/rules/derive.h"

#include "core/rules/sections.h"

namespace hexmarch {
namespace {

template <class I, class T>
void list_variants(Roster<I, T>& table) {
    for (const I id : table.ids()) {
        if (const I replaced = table[id].replaces) table[replaced].variants.insert(id);
    }
}

Set<Stat> stats_of(const Effects& effects) {
    Set<Stat> stats;
    for (const Effect& effect : effects) stats.insert(effect.stat);
    return stats;
}

void note_effects(Ruleset& rules, const Effects& effects) {
    for (const Effect& effect : effects) {
        rules.stats_in_use.insert(effect.stat);
        if (effect.where.ability) rules.granted_abilities.insert(*effect.where.ability);
        rules.widest_aura = std::max(rules.widest_aura, effect.where.radius);
    }
}

void derive_eras(Ruleset& rules) {
    for (const TechId id : rules.techs.ids()) {
        EraId& era = rules.techs[id].era;
        if (!era) era = EraId(0);
        rules.eras[era].techs_from_here.insert(id);
    }
    Set<TechId> later;
    for (Era& era : rules.eras | std::views::reverse) {
        later = era.techs_from_here = era.techs_from_here | later;
    }
}

void derive_land(Ruleset& rules) {
    for (const ImprovementId id : rules.improvements.ids()) {
        if (rules[id].road) rules.road = id;
        if (rules[id].ruins && !rules.ruins) rules.ruins = id;
        rules.has_harmful_works |= rules[id].harm > 0;
    }
    for (const ResourceId id : rules.resources.ids()) {
        Resource& resource = rules.resources[id];
        resource.effects_if_spare = resource.effects;
        for (Effect& effect : resource.effects_if_spare) {
            effect.where.all.emplace_back(requirement::Spare{id});
        }
    }
}

}  // namespace

void derive_rules(Ruleset& rules) {
    derive_eras(rules);
    derive_land(rules);
    list_variants(rules.units);
    list_variants(rules.buildings);
    list_variants(rules.improvements);
    for (Promotion& promotion : rules.promotions) promotion.stats = stats_of(promotion.effects);
    for (UnitType& type : rules.units) {
        type.stats = stats_of(type.effects);
        for (const PromotionId id : type.promotions) type.stats = type.stats | rules[id].stats;
    }
    for (const BuildingId id : rules.buildings.ids()) {
        rules.automatic_buildings.set(id, rules[id].automatic);
    }
    for (const PlayerKindId id : rules.player_kinds.ids() | std::views::reverse) {
        if (!rules[id].minor) (rules[id].realm ? rules.usual_kind : rules.barbarian_kind) = id;
        note_effects(rules, rules[id].for_friends);
        note_effects(rules, rules[id].for_ally);
    }
    for_each_table(rules, [&](std::string_view, const auto& table) {
        for (const auto& entry : table) {
            if constexpr (requires { entry.effects; }) note_effects(rules, entry.effects);
        }
    });
    for (const Dilemma& dilemma : rules.dilemmas) {
        for (const DilemmaOption& option : dilemma.options) note_effects(rules, option.effects);
    }
    note_effects(rules, rules.economy.effects);
    note_effects(rules, rules.golden_age.effects);
}

}  // namespace hexmarch
