#include "core/sim/effect_index.h"

#include <numeric>

namespace hexmarch {
namespace {

bool is_lasting(const Effect& effect) {
    return !is_gift(effect.stat) && effect.scope != Scope::itself;
}

std::vector<ActiveEffect> effects_in_force(const GameState& state, PlayerId player,
                                           std::span<const CityId> cities) {
    if (!state.kind_of(player).realm) return {};
    const Ruleset& rules = *state.rules;
    const Player& owner = state.players[player];

    std::vector<ActiveEffect> found;
    const auto take = [&](const Effects& effects, std::string_view source, CityId city = {}) {
        for (const Effect& effect : effects) {
            if (is_lasting(effect)) found.push_back({&effect, source, city});
        }
    };
    const auto take_all = [&](const auto& ids, CityId city = {}) {
        for (const auto id : ids) take(rules[id].effects, rules[id].name, city);
    };

    for (const Effect& effect : rules.economy.effects) {
        if (!is_lasting(effect)) continue;
        const bool capital = effect.scope == Scope::capital;
        found.push_back({&effect, capital                     ? "Palace"
                                  : effect.where.per_citizens ? "Citizens"
                                                              : "Base"});
    }
    for (const Resource& resource : rules.resources) take(resource.effects_if_spare, resource.name);
    Set<TraitId> traits = owner.traits;
    if (owner.civilization && rules[owner.civilization].trait) {
        traits.insert(rules[owner.civilization].trait);
    }
    take_all(traits);
    if (owner.difficulty) take_all(Set{owner.difficulty});
    if (rules.people.enabled) take_all(owner.ruler.traits);
    take_all(owner.civics);
    take_all(owner.techs);
    take_all(owner.policies);
    take(state.kind_of(player).effects, state.kind_of(player).name);
    take_all(owner.abroad.natural_wonders);
    take_all(beliefs_serving(state, player));
    for (const CityStateTie& tie : owner.abroad.city_states) {
        const PlayerKind& giver = state.kind_of(tie.with);
        if (tie.favour != Favour::neutral) take(giver.for_friends, giver.name);
        if (tie.favour == Favour::allied) take(giver.for_ally, giver.name);
    }
    for (const Decree& decree : owner.court.decrees) {
        const Dilemma& dilemma = rules[decree.dilemma];
        const auto option = static_cast<std::size_t>(decree.option);
        if (option < dilemma.options.size()) take(dilemma.options[option].effects, dilemma.name);
    }
    for (const CityId city : cities) take_all(state.cities[city].buildings, city);
    if (owner.golden_age_turns > 0) take(rules.golden_age.effects, "Golden age");
    return found;
}

bool is_conditional(const Conditions& where) {
    return !where.is.empty() || where.terrain || where.feature || !where.resources.empty() ||
           where.improvement || where.unit || !where.classes.empty() || where.building ||
           where.occupation || where.ability || !where.all.empty() || !where.none.empty();
}

}  // namespace

EffectIndex::EffectIndex(const GameState& state, PlayerId player, std::span<const CityId> cities)
    : EffectIndex(effects_in_force(state, player, cities)) {}

EffectIndex::EffectIndex(std::span<const ActiveEffect> found) {
    // A counting sort, which keeps their order within each statistic.
    for (const ActiveEffect& active : found) ++starts_[index_of(active.effect->stat) + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    effects_.resize(found.size());
    auto next = starts_;
    for (const ActiveEffect& active : found) {
        effects_[next[index_of(active.effect->stat)]++] = active;
    }
    fill_shelves();
}

void EffectIndex::add_building(const GameState& state, const City& city, BuildingId building) {
    const Ruleset& rules = *state.rules;
    const bool golden_age = state.players[city.owner].golden_age_turns > 0;
    for (const Effect& effect : rules[building].effects) {
        if (!is_lasting(effect)) continue;
        const auto count_in = [&](std::span<const Effect> effects) {
            return std::ranges::count_if(effects, [&](const Effect& other) {
                return other.stat == effect.stat && is_lasting(other);
            });
        };
        // Its place in the order of `effects_in_force`.
        const std::span<const ActiveEffect> alike = (*this)[effect.stat];
        auto place = std::partition_point(
            alike.begin(), alike.end() - (golden_age ? count_in(rules.golden_age.effects) : 0),
            [&](const ActiveEffect& other) { return !other.city || other.city < city.id; });
        for (const BuildingId other : city.buildings) {
            if (other < building) place += count_in(rules[other].effects);
        }
        place += count_in({rules[building].effects.data(), &effect});
        insert(static_cast<std::uint32_t>(starts_[index_of(effect.stat)] + (place - alike.begin())),
               {&effect, rules[building].name, city.id});
    }
}

void EffectIndex::insert(std::uint32_t position, const ActiveEffect& active) {
    const Effect& effect = *active.effect;
    effects_.insert(effects_.begin() + position, active);
    for (int& start : std::span(starts_).subspan(index_of(effect.stat) + 1)) ++start;

    for (Entry& entry : entries_) entry.position += entry.position >= position ? 1 : 0;
    const auto order = [&](const Entry& entry) {
        return std::pair(effect.scope == Scope::local ? entry.city : CityId(), entry.position);
    };
    const std::size_t number = shelf_number(effect);
    const Entry added = entry_at(position);
    entries_.insert(std::ranges::lower_bound(entries_.begin() + shelf_starts_[number],
                                             entries_.begin() + shelf_starts_[number + 1],
                                             order(added), {}, order),
                    added);
    for (int& start : std::span(shelf_starts_).subspan(number + 1)) ++start;
}

std::size_t EffectIndex::shelf_number(const Effect& effect) {
    return shelf_number(effect.stat, effect.scope == Scope::empire  ? Shelf::empire
                                     : effect.scope == Scope::local ? Shelf::local
                                                                    : Shelf::cities);
}

EffectIndex::Entry EffectIndex::entry_at(std::uint32_t position) const {
    const ActiveEffect& active = effects_[position];
    const Effect& effect = *active.effect;
    const bool conditional = is_conditional(effect.where);
    return {.city = active.city,
            .position = position,
            .conditional = conditional,
            .capital_only = effect.scope == Scope::capital,
            .fixed = !conditional && !effect.where.per && effect.where.per_citizens <= 0,
            .op = effect.op,
            .amount = effect.amount};
}

void EffectIndex::fill_shelves() {
    for (const ActiveEffect& active : effects_) ++shelf_starts_[shelf_number(*active.effect) + 1];
    std::partial_sum(shelf_starts_.begin(), shelf_starts_.end(), shelf_starts_.begin());
    entries_.resize(effects_.size());
    auto next = shelf_starts_;
    for (std::uint32_t position = 0; position < effects_.size(); ++position) {
        entries_[next[shelf_number(*effects_[position].effect)]++] = entry_at(position);
    }
    for (const Stat stat : enum_values<Stat>) {
        const std::size_t number = shelf_number(stat, Shelf::local);
        const std::span locals(entries_.data() + shelf_starts_[number],
                               entries_.data() + shelf_starts_[number + 1]);
        if (!std::ranges::is_sorted(locals, {}, &Entry::city))
            std::ranges::stable_sort(locals, {}, &Entry::city);
    }
}

}  // namespace hexmarch
