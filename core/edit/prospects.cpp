#include "core/edit/prospects.h"

#include "core/model/naming.h"
#include "core/model/story_walk.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"

namespace hexmarch::edit {
namespace {

/// A pass follows any chain of events that is listed in the order in which they happen.
constexpr int most_story_passes = 24;

/// The first bar, if `bar_of` has one for every entry.
template <class List, class BarOf>
Bar bar_to_each(const List& list, BarOf bar_of) {
    Bar first;
    for (const auto& entry : list) {
        Bar bar = bar_of(entry);
        if (!bar) return {};
        if (!first) first = std::move(bar);
    }
    return first;
}

/// The first bar that `bar_of` has for any entry.
template <class List, class BarOf>
Bar bar_to_one(const List& list, BarOf bar_of) {
    for (const auto& entry : list) {
        if (Bar bar = bar_of(entry)) return bar;
    }
    return {};
}

template <class Condition>
constexpr bool is_compound = requires(Condition condition) {
    condition.of;
};

bool is_compound_condition(const StoryCondition& condition) {
    return std::visit([]<class T>(const T&) { return is_compound<T>; }, condition);
}

}  // namespace

/// Why a condition that does not hold now never will.
struct Prospects::Never {
    const Prospects& prospects;
    int deadline;
    const GameState& state = prospects.state_;
    const Threats& threats = prospects.threats_;

    Bar operator()(const auto&) const { return {}; }

    Bar operator()(const condition::Any& c) const { return prospects.bar_to_any(c.of, deadline); }
    Bar operator()(const condition::All& c) const {
        return bar_to_one(c.of, [&](const auto& part) { return prospects.bar_to(part, deadline); });
    }
    Bar operator()(const condition::Not& c) const {
        return bar_to_one(c.of, [&](const auto& part) { return prospects.bar_to_ceasing(part); });
    }
    Bar operator()(const condition::Turn& c) const {
        if (deadline == 0 || c.turn <= deadline) return {};
        return fmt::format("turn {} is past its deadline", c.turn);
    }
    Bar operator()(const condition::Chance& c) const {
        return c.percent == 0 ? Bar("a chance of 0% never comes") : Bar();
    }
    Bar operator()(const condition::CityTaken& c) const {
        const City* city = state.cities.find(c.city);
        return city ? prospects.bar_to_losing(*city, c.player) : Bar("the city is gone");
    }
    Bar operator()(const condition::CitySacked& c) const {
        return threats.bar_to_sacking(state.cities.find(c.city), c.player);
    }
    Bar operator()(const condition::CityDamaged& c) const {
        const City* city = state.cities.find(c.city);
        if (!city || prospects.handed_over_.contains(c.city)) return {};
        return threats.bar_to_damaging(*city);
    }
    Bar operator()(const condition::PlayerOut& c) const {
        if (c.player) return prospects.bar_to_defeat(c.player);
        return bar_to_each(state.civilized_players(),
                           [&](PlayerId id) { return prospects.bar_to_defeat(id); });
    }
    Bar operator()(const condition::UnitLost& c) const {
        const Unit* unit = state.units.find(c.unit);
        return unit && c.name.empty() ? prospects.bar_to_losing_units(unit->owner) : Bar();
    }
    Bar operator()(const condition::Kills& c) const {
        if (c.victim && !prospects.forces_[c.victim].present)
            return fmt::format("no unit ever serves {}", name_of(state, c.victim));
        return c.player ? threats.bar_to_harming(c.player) : Bar();
    }
    Bar operator()(const condition::AreaEntered& c) const {
        return threats.bar_to_entering(tiles_of(state.story, c.area, c.named_area), c.player,
                                       c.unit);
    }
    Bar operator()(const condition::PassedThrough& c) const {
        return threats.bar_to_entering(tiles_of(state.story, {}, c.named_area), c.player, c.unit);
    }
    Bar operator()(const condition::CampTaken& c) const {
        const Camp* camp = state.camps.find(c.camp);
        return camp ? bar_to_clearing(*camp) : Bar();
    }
    Bar operator()(const condition::CampsCleared& c) const {
        const std::vector<Tile> area = tiles_of(state.story, c.within, c.named_area);
        return bar_to_one(state.camps, [&](const Camp& camp) {
            const bool meant = area.empty() || std::ranges::count(area, camp.at) > 0;
            return meant ? bar_to_clearing(camp) : Bar();
        });
    }
    Bar operator()(const condition::HoldsLand& c) const {
        const std::size_t tiles = tiles_of(state.story, c.within, c.named_area).size();
        if (std::cmp_less_equal(c.count, tiles > 0 ? tiles : state.grid().size())) return {};
        return fmt::format("there are fewer than {} tiles to hold", c.count);
    }
    Bar operator()(const condition::AtWar& c) const {
        if (!c.player || !c.other || prospects.forces_.may_fight(c.player, c.other)) return {};
        return fmt::format("{} and {} can never be at war", name_of(state, c.player),
                           name_of(state, c.other));
    }
    Bar operator()(const condition::Variable& c) const {
        const std::optional<Bounds> bounds = prospects.bounds_of(c.name);
        if (!bounds) return {};
        const bool possible = c.at_least || c.at_most
                                  ? bounds->most >= c.at_least.value_or(bounds->most) &&
                                        bounds->least <= c.at_most.value_or(bounds->least)
                                  : bounds->least != 0 || bounds->most != 0;
        if (possible) return {};
        return fmt::format("nothing that can happen gives “{}” such a value", c.name);
    }
    Bar operator()(const condition::AfterEvent& c) const {
        const StoryEvent* event = state.story.events.find(c.event);
        if (!event || event->happened > 0 || prospects.events_.contains(c.event)) return {};
        return fmt::format("the event “{}” never happens", title_of(state, *event));
    }
    Bar operator()(const condition::ObjectiveIs& c) const {
        const Objective* objective = state.story.objectives.find(c.objective);
        if (!objective || c.status == ObjectiveStatus::open ||
            prospects.outcomes_.contains({c.objective, c.status})) {
            return {};
        }
        return fmt::format("the objective “{}” is never {}", title_of(state, *objective),
                           key_of(c.status));
    }

    /// Borders that grow over a camp disband it, and the story's new land may too.
    Bar bar_to_clearing(const Camp& camp) const {
        if (prospects.changes_tiles_ || state.map.owner[camp.at]) return {};
        return threats.bar_to_clearing(camp);
    }
};

/// Why a condition that holds now always will.
struct Prospects::Always {
    const Prospects& prospects;
    const GameState& state = prospects.state_;

    Bar operator()(const auto&) const { return {}; }

    Bar operator()(const condition::Any& c) const {
        return bar_to_one(c.of, [&](const auto& part) { return prospects.bar_to_ceasing(part); });
    }
    Bar operator()(const condition::All& c) const {
        return bar_to_each(c.of, [&](const auto& part) { return prospects.bar_to_ceasing(part); });
    }
    Bar operator()(const condition::Not& c) const { return prospects.bar_to_any(c.of); }
    Bar operator()(const condition::Turn& c) const {
        return fmt::format("turn {} has come", c.turn);
    }
    Bar operator()(const condition::Chance& c) const {
        return c.percent == 100 ? Bar("a chance of 100% never misses") : Bar();
    }
    Bar operator()(const condition::TechKnown& c) const {
        return fmt::format("{} is known for good", name_of(state, c.tech));
    }
    Bar operator()(const condition::CityTaken& c) const {
        const City* city = state.cities.find(c.city);
        return city ? prospects.bar_to_losing(*city) : Bar("the city is gone");
    }
    Bar operator()(const condition::HasCities& c) const {
        if (!c.player || c.size > 1) return {};
        if (c.building) return prospects.bar_to_fewer_cities(c.player, cities_of(c.player));
        return prospects.bar_to_fewer_cities(c.player, c.count);
    }
    Bar operator()(const condition::HoldsLand& c) const {
        if (!c.player || prospects.changes_tiles_) return {};
        return prospects.bar_to_fewer_cities(c.player, cities_of(c.player));
    }
    Bar operator()(const condition::HasUnits& c) const {
        return c.player ? prospects.bar_to_losing_units(c.player) : Bar();
    }
    Bar operator()(const condition::Variable& c) const {
        const std::optional<Bounds> bounds = prospects.bounds_of(c.name);
        if (!bounds) return {};
        const bool certain = c.at_least || c.at_most
                                 ? bounds->least >= c.at_least.value_or(bounds->least) &&
                                       bounds->most <= c.at_most.value_or(bounds->most)
                                 : bounds->least > 0 || bounds->most < 0;
        if (!certain) return {};
        return fmt::format("nothing that can happen moves “{}” off such a value", c.name);
    }

    int cities_of(PlayerId player) const {
        return static_cast<int>(std::ranges::count(state.cities, player, &City::owner));
    }
};

Prospects::Prospects(const GameState& state, const Forces& forces)
    : state_(state), forces_(forces), threats_(state, forces), losers_(state.story.losers) {
    const Story& story = state.story;
    const auto declare = [&](const std::string& name) {
        const int value = value_at(story.variables, name);
        variables_[name] = {value, value};
    };
    for_each_part(story, Overloaded{[&](const action::SetVariable& set) { declare(set.name); },
                                    [&](const action::AddToVariable& add) { declare(add.name); }});
    for (const OpenChoice& open : story.choices) admit({open.choice});
    for (int pass = 0; pass < most_story_passes && !settled_; ++pass) {
        settled_ = true;
        for (const StoryEvent& event : story.events) settled_ &= !admit(event);
        for (const Objective& objective : story.objectives) settled_ &= !admit(objective);
    }
}

/// True if it is newly found possible.
bool Prospects::admit(const StoryEvent& event) {
    if (events_.contains(event.id)) return false;
    if (!event.due && (event.off || event.happened >= event.times || bar_to_all(event.when)))
        return false;
    events_.insert(event.id);
    admit(event.then);
    return true;
}

/// True if one of its ends is newly found possible.
bool Prospects::admit(const Objective& objective) {
    using enum ObjectiveStatus;
    const ObjectiveId id = objective.id;
    const bool tasked = !objective.when.empty();
    const bool timed = objective.deadline > 0 || objective.waits;
    bool found = false;
    if (!outcomes_.contains({id, achieved}) && (may_be_ended(id, action::ObjectiveEnd::achieved) ||
                                                (tasked ? !bar_to_all(objective.when) : timed))) {
        found = outcomes_.insert({id, achieved}).second;
        admit(objective.then);
    }
    if (!outcomes_.contains({id, failed}) &&
        (may_be_ended(id, action::ObjectiveEnd::failed) || (tasked && timed) ||
         (!objective.fails_when.empty() &&
          !bar_to_any(objective.fails_when, objective.waits ? 0 : objective.deadline)))) {
        found = outcomes_.insert({id, failed}).second;
        if (!objective.optional) losers_.insert(objective.player);
    }
    return found;
}

void Prospects::admit(const std::vector<StoryAction>& actions) {
    const Overloaded note{
        [&](const action::SetVariable& set) {
            Bounds& bounds = variables_[set.name];
            bounds = {std::min(bounds.least, set.value), std::max(bounds.most, set.value)};
        },
        [&](const action::AddToVariable& add) {
            if (add.value > 0) variables_[add.name].most = max_store;
            if (add.value < 0) variables_[add.name].least = -max_store;
        },
        [&](const action::Transfer& transfer) {
            if (transfer.city) handed_over_.insert(transfer.city);
            takes_units_ = true;
        },
        [&](const action::RemoveUnits&) { takes_units_ = true; },
        [&](const action::ChangeTiles&) { takes_units_ = changes_tiles_ = true; },
        [&](const action::Lose& lose) {
            if (lose.player) losers_.insert(lose.player);
        },
        [&](const action::EndObjective& end) {
            ended_.insert({end.objective, end.as});
        }};
    for_each_part(actions, note);
}

std::optional<Prospects::Bounds> Prospects::bounds_of(const std::string& variable) const {
    const auto found = variables_.find(variable);
    return found == variables_.end() ? std::nullopt : std::optional(found->second);
}

Bar Prospects::bar_to(const StoryCondition& condition, int deadline) const {
    const bool simple = !is_compound_condition(condition);
    // A condition that is not filled in has a warning of its own.
    if (simple && !lack_of(state_, condition).empty()) return {};
    Bar bar = std::visit(Never{*this, deadline}, condition);
    return bar && simple && holds(state_, condition) ? Bar() : bar;
}

Bar Prospects::bar_to_ceasing(const StoryCondition& condition) const {
    const bool simple = !is_compound_condition(condition);
    if (simple && !lack_of(state_, condition).empty()) return {};
    Bar bar = std::visit(Always{*this}, condition);
    return bar && simple && !holds(state_, condition) ? Bar() : bar;
}

Bar Prospects::bar_to_all(std::span<const StoryCondition> conditions) const {
    return bar_to_one(conditions, [&](const StoryCondition& part) { return bar_to(part); });
}

Bar Prospects::bar_to_any(std::span<const StoryCondition> conditions, int deadline) const {
    return bar_to_each(conditions,
                       [&](const StoryCondition& part) { return bar_to(part, deadline); });
}

Bar Prospects::bar_to_defeat(PlayerId player) const {
    if (losers_.contains(player)) return {};
    if (Bar bar = bar_to_fewer_cities(player, 1)) return bar;
    return std::ranges::count(state_.units, player, &Unit::owner) > 0 ? bar_to_losing_units(player)
                                                                      : Bar();
}

Bar Prospects::bar_to_losing(const City& city, PlayerId taker) const {
    if (city.razing || handed_over_.contains(city.id)) return {};
    return threats_.bar_to_taking(city, taker);
}

Bar Prospects::bar_to_fewer_cities(PlayerId player, int count) const {
    Bar first;
    for (const City& city : state_.cities) {
        Bar bar = city.owner == player ? bar_to_losing(city) : Bar();
        if (!bar) continue;
        if (!first) first = std::move(bar);
        if (--count <= 0) return first;
    }
    return {};
}

Bar Prospects::bar_to_losing_units(PlayerId player) const {
    return takes_units_ ? Bar() : threats_.bar_to_harming(player);
}

}  // namespace hexmarch::edit
