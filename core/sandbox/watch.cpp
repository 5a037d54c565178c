#include "core/sandbox/watch.h"

#include "core/ai/units.h"
#include "core/base/text.h"
#include "core/text/event_words.h"

namespace hexmarch {
namespace {

/// Whether a part of a watch is left open or is one of `found`.
template <class I, class... Found>
bool admits(I wanted, Found... found) {
    return !wanted || ((wanted == found) || ...);
}

bool wants_decisions(const Watch& watch) {
    return !watch.goal.empty() || (!watch.event && !watch.lapse && !watch.at);
}

bool wants(const Watch& watch, const Event& event) {
    if (watch.lapse || !watch.goal.empty()) return false;
    // Skip a unit's moves, since the watch already fired at the decision that caused them.
    const bool kind = watch.event ? watch.event == event.kind
                                  : watch.at || (watch.unit && event.kind != EventKind::moved);
    return kind && admits(watch.player, event.player, event.other) &&
           admits(watch.unit, event.unit) && admits(watch.at, event.at);
}

std::optional<Sighting> sight_lapse(const Watch& watch, const Game& game) {
    const auto lapses = [&](Tile at, PlayerId owner) {
        return !game.at(at).military && admits(watch.at, at) && admits(watch.player, owner);
    };
    if (watch.lapse == Lapse::camp_empty) {
        for (const Camp& camp : game.state().camps) {
            if (!lapses(camp.at, barbarians)) continue;
            return Sighting{words(game.state(), "The camp at {} is empty", camp.at), camp.at};
        }
    } else {
        for (const City& city : game.state().cities) {
            if (!lapses(city.at, city.owner)) continue;
            return Sighting{words(game.state(), "{} has no garrison", city), city.at};
        }
    }
    return {};
}

}  // namespace

Result<> check_watch(const GameState& state, const Watch& watch) {
    if (watch == Watch())
        return refuse("name an event, a goal, a lapse, a player, a unit or a tile");
    if (int{watch.event.has_value()} + int{watch.lapse.has_value()} + int{!watch.goal.empty()} >
        1) {
        return refuse("name only one of an event, a goal and a lapse");
    }
    const std::vector<std::string_view> goals = unit_goals();
    if (!watch.goal.empty() && std::ranges::count(goals, watch.goal) == 0) {
        return refuse("{}", unknown_name("goal", watch.goal, goals));
    }
    if (watch.lapse && watch.unit) return refuse("a lapse is of a camp or a city, not of a unit");
    if (watch.lapse == Lapse::camp_empty && !admits(watch.player, barbarians)) {
        return refuse("only the barbarians have camps");
    }
    if (watch.player && !state.players.has(watch.player)) return refuse("its player is gone");
    if (watch.unit && !state.units.find(watch.unit)) {
        return refuse("there is no unit {}", watch.unit.value);
    }
    if (watch.at && !state.map.exists(watch.at)) return refuse("its tile is not on the map");
    return {};
}

std::string describe(const GameState& state, const Watch& watch) {
    std::string text = watch.event              ? humanize(key_of(*watch.event))
                       : watch.lapse            ? humanize(key_of(*watch.lapse))
                       : !watch.goal.empty()    ? "Goal: " + humanize(watch.goal)
                       : watch.at || watch.unit ? "Anything"
                                                : "Any decision";
    if (watch.player) {
        text += ", " + (state.players.has(watch.player) ? name_of(state, watch.player)
                                                        : "a player who is gone");
    }
    if (watch.unit) {
        const Unit* unit = state.units.find(watch.unit);
        text += ", " + (unit ? name_of(state, *unit) : fmt::format("unit {}", watch.unit.value));
    }
    if (watch.at) {
        text +=
            state.grid().has(watch.at) ? ", at " + state.grid().label(watch.at) : ", off the map";
    }
    return text;
}

std::optional<Sighting> sight_before(const Watch& watch, const GameState& state,
                                     const Decided& decided) {
    if (!wants_decisions(watch) ||
        (!watch.goal.empty() && (!decided.unit || watch.goal != decided.goal)) ||
        !admits(watch.player, decided.player) || !admits(watch.unit, decided.unit) ||
        !admits(watch.at, decided.target)) {
        return {};
    }
    const Unit* unit = state.units.find(decided.unit);
    return Sighting{fmt::format("{} chooses \"{}\"",
                                unit ? name_of(state, *unit) : name_of(state, decided.player),
                                humanize(decided.goal)),
                    unit ? unit->at : decided.target};
}

std::optional<Sighting> sight_after(const Watch& watch, const Game& game, const TimelineStep& step,
                                    std::span<const Event> events) {
    if (watch.lapse && std::holds_alternative<TurnEnded>(step)) return sight_lapse(watch, game);
    for (const Event& event : events) {
        if (wants(watch, event)) return Sighting{event_words(game.state(), event), event.at};
    }
    return {};
}

}  // namespace hexmarch
