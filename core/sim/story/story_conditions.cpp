#include "core/sim/story/story_conditions.h"

namespace hexmarch {
namespace {

/// True even for a piece that is gone, but false for an id that was never given out.
template <class T>
bool has_existed(const Entities<T>& pieces, typename Entities<T>::id_type id) {
    return id && id < pieces.next_id();
}

bool is_civilized(PlayerId player) {
    return player && player != barbarians;
}

bool is_among(std::span<const Tile> area, Tile tile) {
    return std::ranges::find(area, tile) != area.end();
}

std::string_view unless(bool given, std::string_view what) {
    return given ? "" : what;
}

struct Measure {
    const GameState& state;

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

    Headway operator()(const condition::Turn& c) const {
        return yes_if(state.header.turn >= c.turn);
    }
    Headway operator()(const condition::AreaEntered& c) const {
        return {owned(state.units, c.player, [&](const Unit& unit) {
            return (!c.unit_type || unit.type == c.unit_type) && is_among(c.area, unit.at);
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
        return yes_if(camps_within(state, c.within) == 0);
    }
    Headway operator()(const condition::TechKnown& c) const {
        return {
            best(c.player, [&](PlayerId id) { return state.players[id].techs.contains(c.tech); })};
    }
    Headway operator()(const condition::UnitLost& c) const {
        const Unit* unit = state.units.find(c.unit);
        return yes_if(!unit || unit->captured_from || unit->lost_by);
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
};

}  // namespace

Headway headway(const GameState& state, const StoryCondition& condition) {
    return lack_of(state, condition).empty() ? std::visit(Measure{state}, condition) : Headway();
}

bool holds(const GameState& state, const StoryCondition& condition) {
    const auto [have, need] = headway(state, condition);
    return have >= need;
}

bool all_hold(const GameState& state, std::span<const StoryCondition> conditions) {
    return std::ranges::all_of(conditions, [&](const auto& each) { return holds(state, each); });
}

int camps_within(const GameState& state, std::span<const Tile> area) {
    return static_cast<int>(std::ranges::count_if(
        state.camps, [&](const Camp& camp) { return area.empty() || is_among(area, camp.at); }));
}

std::string_view lack_of(const GameState& state, const StoryCondition& condition) {
    using namespace condition;
    return std::visit(
        Overloaded{
            [](const AreaEntered& c) { return unless(!c.area.empty(), "an area"); },
            [&](const CityTaken& c) { return unless(has_existed(state.cities, c.city), "a city"); },
            [&](const CampTaken& c) { return unless(has_existed(state.camps, c.camp), "a camp"); },
            [&](const UnitLost& c) { return unless(has_existed(state.units, c.unit), "a unit"); },
            [](const TechKnown& c) { return unless(static_cast<bool>(c.tech), "a tech"); },
            [&](const ObjectiveIs& c) {
                return unless(state.story.objectives.find(c.objective) != nullptr, "an objective");
            },
            [](const auto&) { return std::string_view(); },
        },
        condition);
}

std::string_view lack_of(const GameState& state, const StoryAction& action) {
    using namespace action;
    return std::visit(
        Overloaded{
            [](const Message& a) { return unless(!a.text.empty(), "a text"); },
            [](const Spawn& a) {
                if (!a.player) return std::string_view("an owner");
                return a.unit_type ? unless(static_cast<bool>(a.at), "a tile") : "a unit type";
            },
            [&](const SetTreaties& a) {
                return unless(is_civilized(a.player) && is_civilized(a.other) &&
                                  state.team_of(a.player) != state.team_of(a.other),
                              "civilizations of two different teams");
            },
            [](const Reveal& a) { return unless(!a.area.empty(), "an area"); },
            [](const auto& a) { return unless(is_civilized(a.player), "a civilization"); },
        },
        action);
}

}  // namespace hexmarch
