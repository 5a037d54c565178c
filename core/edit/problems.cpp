#include "core/edit/problems.h"

#include "core/edit/audit.h"
#include "core/edit/field_check.h"
#include "core/edit/forces.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/rules/color.h"
#include "core/rules/doubts.h"

namespace hexmarch {
namespace {

template <class T>
void audit_fields_of(Audit& audit, const T& thing, const Place& place) {
    if (const auto fault = check_fields(audit.state, thing)) {
        audit.add(place, "{}: {}", fault->field, fault->cause);
    }
}

void audit_fields(Audit& audit) {
    const GameState& state = audit.state;
    const auto check = [&](const auto& thing, const Place& at) {
        audit_fields_of(audit, thing, at);
    };
    check(state.header, {});
    for (const PlayerId id : state.players.ids()) check(state.players[id], place_of(id));
    for (const Team& team : state.teams) check(team, {"teams"});
    for_each_placed("relations", state.relations, check);
    for_each_placed("deals", state.deals, check);
    for_each_placed("proposals", state.proposals, check);
    for_each_placed("cities", state.cities, check);
    for_each_placed("units", state.units, check);
    for_each_placed("camps", state.camps, check);
    for_each_placed("objectives", state.story.objectives, check);
    for_each_placed("events", state.story.events, check);
    for_each_placed("directives", state.story.directives, check);
    for_each_placed("areas", state.story.areas, check);
    for_each_placed("pictures", state.story.pictures, check);
    for_each_placed("opinions", state.story.opinions, check);
    for_each_placed("choices", state.story.choices, check);
    check(state.story.front, {"front"});
    check(state.story.annals, {"annals"});
    for_each_placed("labels", state.labels, check);
}

void audit_tile_fields(Audit& audit) {
    Ground last;
    for (const Tile tile : audit.state.grid().tiles()) {
        const Ground ground = audit.state.map.ground(tile);
        // Skip a tile that equals the previous one, as most do.
        if (std::exchange(last, ground) != ground) {
            audit_fields_of(audit, ground, {.section = "map", .at = tile});
        }
    }
}

void audit_rivers(Audit& audit, const Place& place) {
    const GameState& state = audit.state;
    const Grid& grid = state.grid();
    for (const Side side : all_sides) {
        const Flow flow = state.map.river({place.at, side});
        if (flow == Flow::none) continue;
        const Tile across = grid.neighbour(place.at, side);
        const auto object = [&](std::string_view why) {
            audit.add(place, "the river on the {} side of {} {}", grid.side_names()[index_of(side)],
                      grid.label(place.at), why);
        };
        if (!across || reversed(state.map.river({across, opposite(side)})) != flow) {
            object("is not the same from its other bank");
        } else if (index_of(side) < 3 && !can_hold_river(state, {place.at, side})) {
            object("needs land on both banks");
        }
    }
}

void audit_tiles(Audit& audit) {
    const GameState& state = audit.state;
    for (const Tile tile : state.grid().tiles()) {
        const Place place{.section = "map", .at = tile};
        if (const auto fault = ground_fault(state, state.map.ground(tile))) {
            audit.add(place, "{} at {}", *fault, state.grid().label(tile));
        }
        if (state.map.beside_river(tile)) audit_rivers(audit, place);
    }
}

void audit_entries(Audit& audit) {
    audit_players(audit);
    audit_diplomacy(audit);
    audit_pieces(audit);
    audit_story(audit);
    audit_city_states(audit);
    audit_society(audit);
}

void warn_of_research(Audit& audit, PlayerId id) {
    const GameState& state = audit.state;
    const Player& player = state.players[id];
    if (player.researching && player.techs.contains(player.researching)) {
        audit.add(place_of(id), "the research of {} is {}, which is known already",
                  name_of(state, id), name_of(state, player.researching));
    }
    for (const TechId tech : player.techs) {
        const Set<TechId> lacking = (*state.rules)[tech].needs - player.techs;
        if (lacking.empty()) continue;
        audit.add(place_of(id), "the techs of {} include {} without {}", name_of(state, id),
                  name_of(state, tech), name_of(state, *lacking.begin()));
        return;
    }
}

void warn_of_players(Audit& audit) {
    const GameState& state = audit.state;
    Set<PlayerId> present;
    for (const City& city : state.cities) present.insert(city.owner);
    for (const Unit& unit : state.units) present.insert(unit.owner);
    for (const PlayerId id : state.civilized_players()) {
        const Player& player = state.players[id];
        Place place = place_of(id);
        place.at = player.start;
        if (!present.contains(id) && !state.is_minor(id)) {
            audit.add(place, "no city and no unit belongs to {}", name_of(state, id));
        }
        if (player.start && !is_habitable(*state.rules, state.map.ground(player.start))) {
            audit.add(place, "the start of {} is on {}", name_of(state, id),
                      footing(state, state.map.ground(player.start)));
        }
        if (!player.color.empty() && !parse_color(player.color)) {
            audit.add(place, "the colour of {} is not of the form #rrggbb", name_of(state, id));
        }
        warn_of_research(audit, id);
    }
}

void warn_of_pieces(Audit& audit) {
    const GameState& state = audit.state;
    Layer<CityId> cities(state.grid().size());
    for_each_placed("cities", state.cities, [&](const City& city, const Place& place) {
        for (const Tile near : state.grid().neighbours(city.at)) {
            if (!near || !cities[near]) continue;
            audit.add(place, "{} is right beside {}", name_of(state, city),
                      name_of(state, state.cities[cities[near]]));
        }
        cities.set(city.at, city.id);
    });
    for_each_placed("camps", state.camps, [&](const Camp& camp, const Place& place) {
        if (const PlayerId owner = state.map.owner[camp.at]) {
            audit.add(place, "the camp at {} is inside the borders of {}, so play disbands it",
                      state.grid().label(camp.at), name_of(state, owner));
        }
    });
    for_each_placed("units", state.units, [&](const Unit& unit, const Place& place) {
        const TerrainId terrain = state.map.terrain[unit.at];
        if (terrain && (*state.rules)[terrain].deep &&
            !state.rules->stats_in_use.contains(Stat::ocean)) {
            audit.add(place, "{} is on deep water at {}, where no unit can sail",
                      name_of(state, unit), state.grid().label(unit.at));
        }
    });
}

/// What only the rules of play can tell.
void warn_of_play(Audit& audit) {
    const Story& story = audit.state.story;
    warn_of_economy(audit);
    if (story.empty() && story.directives.empty()) return;
    const edit::Forces forces(audit.state);
    warn_of_prospects(audit, forces);
    warn_of_obedience(audit, forces);
}

/// With `warnings`, also what is merely doubtful.
std::vector<Problem> audit_whole(const GameState& state, bool warnings) {
    Audit audit{state};
    audit_fields(audit);
    audit_tile_fields(audit);
    if (!audit.found.empty()) return audit.found;
    audit_tiles(audit);
    audit_entries(audit);
    if (warnings) {
        const bool sound = audit.found.empty();
        audit.severity = Severity::warning;
        warn_of_players(audit);
        warn_of_pieces(audit);
        warn_of_reach(audit);
        warn_of_story(audit);
        warn_of_directives(audit);
        warn_of_colors(audit);
        warn_of_creeds(audit);
        warn_of_natural_wonders(audit);
        if (sound) warn_of_city_states(audit);
        if (sound) warn_of_play(audit);
        for (const RuleDoubt& doubt : doubts_about(*state.rules)) {
            audit.found.push_back({Severity::warning,
                                   doubt.message,
                                   {},
                                   fmt::format("rules.{}.{}", doubt.table, doubt.id)});
        }
    }
    return audit.found;
}

}  // namespace

std::vector<Problem> broken_beside_tiles(const GameState& state) {
    Audit audit{state};
    audit_fields(audit);
    if (audit.found.empty()) audit_entries(audit);
    return audit.found;
}

std::vector<Problem> broken_invariants(const GameState& state) {
    return audit_whole(state, false);
}

std::vector<Problem> find_problems(const GameState& state) {
    return audit_whole(state, true);
}

}  // namespace hexmarch
