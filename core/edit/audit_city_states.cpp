// City-states, and how the civilizations stand with them.

#include <map>

#include "core/edit/audit.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

void check_city_state(Audit& audit, PlayerId id) {
    const GameState& state = audit.state;
    const Player& player = state.players[id];
    const auto object = [&](std::string_view why) {
        audit.add(place_of(id), "the city-state {} {}", name_of(state, id), why);
    };
    if (player.team && state.members(player.team).size() > 1) object("must be alone in its team");
    if (player.control == Control::human) object("cannot be played by a person");
    if (std::ranges::count(state.story.front.sides, id, &PlayableSide::player) > 0)
        object("cannot be a playable side");
}

/// `allies` holds the ally of each city-state, among the players checked so far.
void check_ties(Audit& audit, PlayerId id, std::map<PlayerId, PlayerId>& allies) {
    const GameState& state = audit.state;
    Set<PlayerId> seen;
    for (const CityStateTie& tie : state.players[id].abroad.city_states) {
        const auto object = [&](std::string_view why) {
            audit.add(place_of(id), "the influence of {} with {}: {}", name_of(state, id),
                      name_of(state, tie.with), why);
        };
        if (id == barbarians || state.is_minor(id)) {
            object("only a civilization has influence");
        } else if (!state.is_minor(tie.with)) {
            object("that is no city-state");
        } else if (seen.contains(tie.with)) {
            object("it is stated twice");
        } else if (tie.favour == Favour::allied && std::exchange(allies[tie.with], id)) {
            object("a city-state has only one ally");
        }
        seen.insert(tie.with);
    }
}

/// Empty if the quest can be done.
std::string_view bar_to_quest(const GameState& state, const Quest& quest) {
    if (quest.until <= state.header.turn) return "its last turn has passed";
    const Map& map = state.map;
    const auto shows_wonder = [&](Tile tile) { return map.feature[tile] == quest.natural_wonder; };
    switch (quest.kind) {
        case QuestKind::clear_camp:
            return std::ranges::count(state.camps, quest.at, &Camp::at) > 0 ? ""
                                                                            : "it names no camp";
        case QuestKind::find_wonder:
            return quest.natural_wonder && (*state.rules)[quest.natural_wonder].wonder &&
                           std::ranges::any_of(state.grid().tiles(), shows_wonder)
                       ? ""
                       : "it names no natural wonder that is on the map";
        case QuestKind::bring_luxury: return quest.luxury ? "" : "it names no luxury";
        case QuestKind::build_wonder: return quest.wonder ? "" : "it names no wonder";
        default: return "";
    }
}

void warn_of_ties(Audit& audit, PlayerId id) {
    const GameState& state = audit.state;
    // Play settles a quest only as a turn begins, so in a game under way a spent one is usual.
    const bool unplayed = !state.header.active;
    for (const CityStateTie& tie : state.players[id].abroad.city_states) {
        if (!state.relation(state.team_of(id), state.team_of(tie.with))) {
            audit.add(place_of(id),
                      "{} and {} have not met, though there is influence between them",
                      name_of(state, id), name_of(state, tie.with));
        }
        if (!tie.quest || !unplayed) continue;
        if (const std::string_view bar = bar_to_quest(state, *tie.quest); !bar.empty()) {
            audit.add(place_of(id), "the quest of {} for {} cannot be done: {}",
                      name_of(state, tie.with), name_of(state, id), bar);
        }
    }
}

}  // namespace

void audit_city_states(Audit& audit) {
    std::map<PlayerId, PlayerId> allies;
    for (const PlayerId id : audit.state.players.ids()) {
        if (audit.state.is_minor(id)) check_city_state(audit, id);
        check_ties(audit, id, allies);
    }
}

void warn_of_city_states(Audit& audit) {
    const GameState& state = audit.state;
    for (const PlayerId id : state.major_players()) warn_of_ties(audit, id);
    for (const PlayerId id : state.minor_players()) {
        const auto cities = std::ranges::count(state.cities, id, &City::owner);
        const bool conquered = std::ranges::count(state.cities, id, &City::taken_from) > 0;
        if (cities == 0 && !conquered) {
            audit.add(place_of(id), "the city-state {} has no city", name_of(state, id));
        } else if (cities > 1) {
            audit.add(place_of(id), "the city-state {} has {} cities, where one is usual",
                      name_of(state, id), cities);
        }
    }
    for_each_placed("objectives", state.story.objectives,
                    [&](const Objective& goal, const Place& at) {
                        if (!state.is_minor(goal.player) || goal.optional) return;
                        audit.add(at, "an objective is for the city-state {}, which cannot win",
                                  name_of(state, goal.player));
                    });
}

}  // namespace hexmarch
