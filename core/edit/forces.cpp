#include "core/edit/forces.h"

#include "core/model/story_walk.h"
#include "core/sim/effect_index.h"

namespace hexmarch::edit {
namespace {

constexpr int spawn_scatter = 2;

std::vector<Tile> changeable_tiles(const Story& story) {
    std::vector<Tile> tiles;
    for_each_part(story, [&](const action::ChangeTiles& change) {
        if (change.clear || change.terrain || change.relief || change.feature) {
            std::ranges::copy(tiles_of(story, change.area, change.named_area),
                              std::back_inserter(tiles));
        }
    });
    return tiles;
}

}  // namespace

bool can_storm(const UnitType& type) {
    return !type.civilian() && type.ranged == 0 && !type.can(Ability::no_conquest);
}

bool camps_raise_units(const BarbarianRules& rules) {
    return rules.spawn_units && rules.level != BarbarianLevel::off;
}

Forces::Forces(const GameState& state)
    : state_(state), travel_(state, changeable_tiles(state.story)), forces_(state.players.size()) {
    note_embarking();
    for (const City& city : state.cities) {
        Roaming roaming;
        travel_.extend(roaming, embarking_.contains(city.owner) ? Gait::embarks : Gait::walks,
                       city.at);
        if (!embarking_.contains(city.owner)) travel_.extend(roaming, Gait::sails, city.at);
        enlist_any(city.owner, roaming);
    }
    for (const Unit& unit : state.units)
        enlist(unit.owner, unit.type, roaming_of(unit.owner, unit.type, unit.at));
    for (const PlayerId id : state.players.ids()) {
        if (!state.players[id].owed_units.empty()) enlist_any(id, {.anywhere = true});
    }
    note_camps();
    note_story();
}

bool Forces::may_fight(PlayerId a, PlayerId b) const {
    if (state_.team_of(a) == state_.team_of(b)) return false;
    const Relation* relation = state_.relation(state_.team_of(a), state_.team_of(b));
    return story_sets_treaties_ || !relation || relation->war || !relation->permanent;
}

Roaming Forces::roaming_of(PlayerId owner, UnitTypeId id, Tile from, int radius) const {
    const UnitType& type = (*state_.rules)[id];
    const bool embarks = embarking_.contains(owner) || type.stats.contains(Stat::embark);
    Roaming roaming;
    travel_.extend(roaming,
                   type.sails ? Gait::sails
                   : embarks  ? Gait::embarks
                              : Gait::walks,
                   from, radius);
    return roaming;
}

Roaming Forces::roaming_of(const Camp& camp) const {
    Roaming roaming;
    if (camp.mix.empty()) {
        travel_.extend(roaming, Gait::walks, camp.at);
        travel_.extend(roaming, Gait::sails, camp.at);
    }
    for (const UnitTypeId type : camp.mix)
        roaming.expanses.merge(roaming_of(barbarians, type, camp.at).expanses);
    return roaming;
}

Roaming Forces::roaming_of(const action::Spawn& spawn) const {
    Roaming roaming = roaming_of(spawn.player, spawn.unit_type, spawn.at, spawn_scatter);
    roaming.anywhere = roaming.expanses.empty();
    return roaming;
}

/// Any realm may learn to embark, or be taught.
void Forces::note_embarking() {
    if (!state_.rules->stats_in_use.contains(Stat::embark)) return;
    for (const PlayerId id : state_.players.ids()) {
        embarking_.set(
            id, state_.kind_of(id).realm || !EffectIndex(state_, id, {})[Stat::embark].empty());
    }
}

void Forces::note_camps() {
    const BarbarianRules& rules = state_.rules->barbarians;
    if (rules.spawn_camps && rules.level != BarbarianLevel::off)
        return enlist_any(barbarians, {.anywhere = true});
    if (!camps_raise_units(rules)) return;
    for (const Camp& camp : state_.camps) enlist_any(barbarians, roaming_of(camp));
}

void Forces::note_story() {
    const Overloaded note{
        [&](const action::Spawn& spawn) {
            if (spawn.player && spawn.unit_type && spawn.at)
                enlist(spawn.player, spawn.unit_type, roaming_of(spawn));
        },
        [&](const action::Transfer& transfer) {
            if (transfer.player) enlist_any(transfer.player, {.anywhere = true});
        },
        [&](const action::PlaceCamp&) { enlist_any(barbarians, {.anywhere = true}); },
        [&](const action::StirCamp&) { enlist_any(barbarians, {.anywhere = true}); },
        [&](const action::SetTreaties&) { story_sets_treaties_ = true; },
        [&](const action::MakeVassal&) { story_sets_treaties_ = true; }};
    const Story& story = state_.story;
    for (const Objective& objective : story.objectives) for_each_part(objective.then, note);
    for (const StoryEvent& event : story.events) {
        if (!event.off || event.due) for_each_part(event.then, note);
    }
    for (const OpenChoice& open : story.choices) {
        for (const ChoiceOption& option : open.choice.options) for_each_part(option.then, note);
    }
}

void Forces::enlist(PlayerId owner, UnitTypeId id, const Roaming& roaming) {
    const UnitType& type = (*state_.rules)[id];
    if (type.can(Ability::found_city) && state_.kind_of(owner).realm)
        return enlist_any(owner, roaming);
    Force& force = forces_[owner.index()];
    force.present = true;
    force.armed |= !type.civilian();
    force.storms |= can_storm(type);
    force.roaming.anywhere |= roaming.anywhere;
    force.roaming.expanses.insert(roaming.expanses.begin(), roaming.expanses.end());
}

void Forces::enlist_any(PlayerId owner, const Roaming& roaming) {
    Force& force = forces_[owner.index()];
    force.present = force.armed = force.storms = true;
    force.roaming.anywhere |= roaming.anywhere;
    force.roaming.expanses.insert(roaming.expanses.begin(), roaming.expanses.end());
}

}  // namespace hexmarch::edit
