#include "core/sim/story/story_conditions.h"

#include "core/base/random.h"

namespace hexmarch {
namespace {

bool is_among(std::span<const Tile> area, Tile tile) {
    return std::ranges::find(area, tile) != area.end();
}

bool is_or_any(auto wanted, auto found) {
    return !wanted || wanted == found;
}

bool is_astray(const Unit& unit) {
    return unit.captured_from || unit.lost_by;
}

struct Measure {
    const GameState& state;
    ChanceKey key;

    static Headway yes_if(bool fact) { return {fact ? 1 : 0}; }

    /// What `count` gives for the player, or with none for the civilization that has most.
    template <class Count>
    int best(PlayerId player, Count count) const {
        if (player) return static_cast<int>(count(player));
        int most = 0;
        for (const PlayerId id : state.civilized_players()) {
            most = std::max(most, static_cast<int>(count(id)));
        }
        return most;
    }

    template <class T, class Test>
    int owned(const Entities<T>& pieces, PlayerId player, Test test) const {
        return best(player, [&](PlayerId id) {
            return std::ranges::count_if(
                pieces, [&](const T& piece) { return piece.owner == id && test(piece); });
        });
    }

    /// Whether a unit has borne the name, and none that does is free or on its way.
    bool is_name_lost(const std::string& name) const {
        bool borne = std::ranges::count(state.story.annals.names, name) > 0;
        for (const Unit& unit : state.units) {
            if (unit.name != name) continue;
            if (!is_astray(unit)) return false;
            borne = true;
        }
        return borne && std::ranges::none_of(state.players, [&](const Player& player) {
                   return std::ranges::count(player.owed_units, name, &OwedUnit::name) > 0;
               });
    }

    /// Whether `test(relation, team of player)` holds between the two, or for any that are left
    /// open.
    template <class Test>
    Headway related(PlayerId player, PlayerId other, Test test) const {
        const TeamId ours = player ? state.team_of(player) : TeamId();
        const TeamId theirs = other ? state.team_of(other) : TeamId();
        return yes_if(std::ranges::any_of(state.relations, [&](const Relation& relation) {
            return std::ranges::any_of(relation.teams, [&](TeamId team) {
                return is_or_any(ours, team) && is_or_any(theirs, relation.other(team)) &&
                       test(relation, team);
            });
        }));
    }

    Headway operator()(const condition::Turn& c) const {
        return yes_if(state.header.turn >= c.turn);
    }
    Headway operator()(const condition::AreaEntered& c) const {
        const NamedArea* named = state.story.areas.find(c.named_area);
        return {owned(state.units, c.player, [&](const Unit& unit) {
            return is_or_any(c.unit_type, unit.type) && is_or_any(c.unit, unit.id) &&
                   (is_among(c.area, unit.at) || (named && is_among(named->tiles, unit.at)));
        })};
    }
    Headway operator()(const condition::CityTaken& c) const {
        const City* city = state.cities.find(c.city);
        if (!c.player) return yes_if(!city || city->taken_from);
        return yes_if(city && state.team_of(city->owner) == state.team_of(c.player));
    }
    Headway operator()(const condition::CampTaken& c) const {
        return yes_if(!state.camps.find(c.camp));
    }
    Headway operator()(const condition::CampsCleared& c) const {
        return yes_if(camps_within(state, tiles_of(state.story, c.within, c.named_area)) == 0);
    }
    Headway operator()(const condition::TechKnown& c) const {
        return {
            best(c.player, [&](PlayerId id) { return state.players[id].techs.contains(c.tech); })};
    }
    Headway operator()(const condition::UnitLost& c) const {
        const Unit* unit = state.units.find(c.unit);
        return yes_if(c.unit ? !unit || is_astray(*unit) : is_name_lost(c.name));
    }
    Headway operator()(const condition::HasCities& c) const {
        const auto counts = [&](const City& city) {
            return city.size >= c.size && (!c.building || city.buildings.contains(c.building));
        };
        return {owned(state.cities, c.player, counts), c.count};
    }
    Headway operator()(const condition::HasUnits& c) const {
        const auto counts = [&](const Unit& unit) {
            return !c.unit_type || unit.type == c.unit_type;
        };
        return {owned(state.units, c.player, counts), c.count};
    }
    Headway operator()(const condition::HasImprovements& c) const {
        const Map& map = state.map;
        const auto count = [&](PlayerId id) {
            return std::ranges::count_if(state.grid().tiles(), [&](Tile tile) {
                if (map.owner[tile] != id) return false;
                if (c.improvement && c.improvement == state.rules->road) {
                    return map.road[tile] == Road::intact;
                }
                const ImprovementId built = map.ground(tile).working_improvement();
                return built && (!c.improvement || built == c.improvement);
            });
        };
        return {best(c.player, count), c.count};
    }
    Headway operator()(const condition::PlayerOut& c) const {
        return {best(c.player, [&](PlayerId id) {
            const auto any = [](const auto&) { return true; };
            return state.story.losers.contains(id) ||
                   owned(state.cities, id, any) + owned(state.units, id, any) == 0;
        })};
    }
    Headway operator()(const condition::ObjectiveIs& c) const {
        const Objective& objective = state.story.objectives[c.objective];
        return yes_if(objective.status == c.status && is_revealed(state.story, objective));
    }
    Headway operator()(const condition::CitySacked& c) const {
        std::int64_t times = 0;
        for (const SackCount& sack : state.story.annals.sacks) {
            if (is_or_any(c.city, sack.city) && is_or_any(c.player, sack.owner))
                times += sack.count;
        }
        return {static_cast<int>(std::min<std::int64_t>(times, max_store)), c.times};
    }
    Headway operator()(const condition::CityDamaged& c) const {
        const City* city = state.cities.find(c.city);
        return yes_if(city && city->hp < c.below);
    }
    Headway operator()(const condition::AtWar& c) const {
        if (c.player == barbarians || c.other == barbarians) return yes_if(c.player != c.other);
        return related(c.player, c.other,
                       [](const Relation& relation, TeamId) { return relation.war; });
    }
    Headway operator()(const condition::HasTreaty& c) const {
        return related(c.player, c.other, [&](const Relation& relation, TeamId) {
            return c.treaty ? relation.has(*c.treaty) : !relation.treaties.empty();
        });
    }
    Headway operator()(const condition::IsVassal& c) const {
        return related(c.player, c.master, [](const Relation& relation, TeamId team) {
            return relation.vassal == team;
        });
    }
    Headway operator()(const condition::HasGold& c) const {
        return {best(c.player, [&](PlayerId id) { return state.players[id].gold; }), c.count};
    }
    Headway operator()(const condition::Kills& c) const {
        const auto count = [&](PlayerId id) {
            std::int64_t sum = 0;
            for (const KillCount& kills : state.story.annals.kills) {
                if (kills.player == id && is_or_any(c.victim, kills.victim)) sum += kills.count;
            }
            return std::min<std::int64_t>(sum, max_store);
        };
        return {best(c.player, count), c.count};
    }
    Headway operator()(const condition::HoldsLand& c) const {
        const std::vector<Tile> area = tiles_of(state.story, c.within, c.named_area);
        const auto count = [&](PlayerId id) {
            const auto is_held = [&](Tile tile) { return state.map.owner[tile] == id; };
            return area.empty() ? std::ranges::count(state.map.owner, id)
                                : std::ranges::count_if(area, is_held);
        };
        return {best(c.player, count), c.count};
    }
    Headway operator()(const condition::PassedThrough& c) const {
        const auto counts = [&](const AreaVisit& visit) {
            return (c.player ? visit.player == c.player : visit.player != barbarians) &&
                   is_or_any(c.unit_type, visit.unit_type) && is_or_any(c.unit, visit.unit);
        };
        if (std::ranges::any_of(state.story.areas[c.named_area].visits, counts))
            return yes_if(true);
        return (*this)(condition::AreaEntered{c.player, c.unit_type, {}, c.named_area, c.unit});
    }
    Headway operator()(const condition::Variable& c) const {
        const int value = value_at(state.story.variables, c.name);
        if (c.at_least && !c.at_most) return {value, *c.at_least};
        if (!c.at_most) return yes_if(value != 0);
        return yes_if(value >= c.at_least.value_or(value) && value <= *c.at_most);
    }
    Headway operator()(const condition::Chance& c) const {
        Dice dice(static_cast<std::uint64_t>(state.header.seed), "story chance", state.header.turn,
                  key.value);
        return yes_if(dice.chance(c.percent));
    }
    Headway operator()(const condition::AfterEvent& c) const {
        const StoryEvent& event = state.story.events[c.event];
        return yes_if(event.happened > 0 && state.header.turn >= event.happened_on + c.turns);
    }
    Headway operator()(const condition::Any& c) const {
        return yes_if(any_holds(state, c.of, key));
    }
    Headway operator()(const condition::All& c) const { return yes_if(all_hold(state, c.of, key)); }
    Headway operator()(const condition::Not& c) const {
        return yes_if(!any_holds(state, c.of, key));
    }
};

}  // namespace

ChanceKey ChanceKey::of(const StoryEvent& event) {
    return {mix(event.id.index(), "event")};
}

ChanceKey ChanceKey::of(const Objective& objective) {
    return {mix(objective.id.index(), "objective")};
}

ChanceKey ChanceKey::at(std::size_t index) const {
    return {mix(value, index)};
}

Headway headway(const GameState& state, const StoryCondition& condition, ChanceKey key) {
    // One unfinished condition among several does not spoil `any`, as it would spoil `not`.
    const bool askable =
        std::holds_alternative<condition::Any>(condition) || lack_of(state, condition).empty();
    return askable ? std::visit(Measure{state, key}, condition) : Headway();
}

bool holds(const GameState& state, const StoryCondition& condition, ChanceKey key) {
    const auto [have, need] = headway(state, condition, key);
    return have >= need;
}

bool all_hold(const GameState& state, std::span<const StoryCondition> conditions, ChanceKey key) {
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (!holds(state, conditions[i], key.at(i))) return false;
    }
    return true;
}

bool any_holds(const GameState& state, std::span<const StoryCondition> conditions, ChanceKey key) {
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (holds(state, conditions[i], key.at(i))) return true;
    }
    return false;
}

EventHindrance hindrance_of(const GameState& state, const StoryEvent& event) {
    if (event.off) return EventHindrance::switched_off;
    if (event.happened >= event.times) return EventHindrance::spent;
    if (event.happened > 0 && state.header.turn < event.happened_on + event.every) {
        return EventHindrance::resting;
    }
    return all_hold(state, event.when, ChanceKey::of(event)) ? EventHindrance::none
                                                             : EventHindrance::conditions;
}

int camps_within(const GameState& state, std::span<const Tile> area) {
    return static_cast<int>(std::ranges::count_if(
        state.camps, [&](const Camp& camp) { return area.empty() || is_among(area, camp.at); }));
}

}  // namespace hexmarch
