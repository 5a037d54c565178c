#include <cmath>

#include "core/base/json.h"
#include "core/io/export/writers.h"
#include "core/io/import/unciv.h"
#include "core/io/import/unciv_text.h"
#include "core/model/naming.h"

namespace hexmarch::foreign {
namespace {

/// The middle tile, if the map is a hexagon around it in a void.
Tile hexagon_centre(const Map& map) {
    const Grid& grid = map.grid;
    const int radius = grid.width() / 2;
    const Tile centre = grid.at(radius, radius);
    if (grid.width() % 2 == 0 || grid.height() != grid.width()) return {};
    const bool fits = std::ranges::all_of(grid.tiles(), [&](Tile tile) {
        return map.exists(tile) == (grid.distance(centre, tile) <= radius);
    });
    return fits ? centre : Tile();
}

/// The radius of a hexagon of as many tiles, by which Unciv picks the size class and its costs.
int equivalent_radius(const Grid& grid) {
    return static_cast<int>(
        std::lround((std::sqrt(12.0 * grid.width() * grid.height() - 3) - 3) / 6));
}

/// Each city-state starts under its own name if Unciv has that, and otherwise under a spare one.
void add_city_state_starts(Export& out, std::vector<StartRecord>& starts) {
    Value::List spare = *out.names.find("city_states")->as<Value::List>();
    for (const StartRecord& start : starts) std::erase(spare, Value(start.nation));
    std::vector<PlayerId> nameless;
    for (const PlayerId id : out.state.minor_players()) {
        const std::string name = name_of(out.state, id);
        if (!out.start_of(id)) {
            out.dropped.add("city_states", "they have no city and no start");
        } else if (std::erase(spare, Value(name)) > 0) {
            starts.push_back({out.start_of(id), name});
        } else {
            nameless.push_back(id);
        }
    }
    for (std::size_t next = 0; const PlayerId id : nameless) {
        if (next == spare.size()) {
            out.dropped.add("city_states", "the other game has no more names for them");
            continue;
        }
        starts.push_back({out.start_of(id), *spare[next++].as<std::string>()});
        out.changed.add("city_states", "one whose name the other game lacks gets a spare one",
                        name_of(out.state, id));
    }
}

std::vector<StartRecord> unciv_starts(Export& out) {
    const std::vector<Seat> seats = out.seat_players();
    // Skip labels for a nation that already has a start.
    std::vector<StartRecord> starts = out.labelled_starts([&](const StartRecord& start) {
        return !start.city_state && std::ranges::none_of(seats, [&](const Seat& seat) {
            return seat.start && !seat.nation.empty() && seat.nation == start.nation;
        });
    });
    for (const auto& [player, start, nation] : seats) {
        if (!start) continue;
        starts.push_back({.at = start,
                          .nation = std::string(nation),
                          .human = out.state.players[player].control == Control::human});
    }
    add_city_state_starts(out, starts);
    return starts;
}

Value unciv_tile(Export& out, Tile tile, Value position) {
    const Ground ground = out.state.map.ground(tile);
    const NamedGround named = out.ground(tile, unciv::camp_name);
    Value entry =
        Value::object({{"position", std::move(position)}, {"baseTerrain", named.terrain}});
    if (ground.relief == Relief::mountain) {
        entry["baseTerrain"] = "Mountain";
        entry[unciv::ground_key] = named.terrain;
    }
    Value::List features;
    if (ground.relief == Relief::hill) features.emplace_back("Hill");
    if (!named.feature.empty()) features.emplace_back(named.feature);
    if (!features.empty()) entry["terrainFeatures"] = std::move(features);
    if (!named.natural_wonder.empty()) entry["naturalWonder"] = named.natural_wonder;
    if (!named.resource.empty()) {
        entry["resource"] = named.resource;
        entry["resourceAmount"] = named.amount;
    }
    if (!named.improvement.empty()) entry["improvement"] = named.improvement;
    if (ground.pillaged) entry["improvementIsPillaged"] = true;
    if (ground.road != Road::none) entry["roadStatus"] = "Road";
    if (ground.road == Road::pillaged) entry["roadIsPillaged"] = true;
    for (std::size_t i = 0; i < unciv::river_keys.size(); ++i) {
        if (out.state.map.river({tile, all_sides[i]}) != Flow::none)
            entry[unciv::river_keys[i]] = true;
    }
    return entry;
}

}  // namespace

std::string write_unciv(Export& out) {
    const GameState& state = out.state;
    const Grid& grid = state.grid();
    const Tile centre = hexagon_centre(state.map);
    // Unciv will not start a game unless (0, 0) is the middle of the map.
    const Axial origin = grid.to_axial({grid.width() / 2, grid.height() / 2});
    const auto position = [&](Tile tile) {
        const auto [q, r] = grid.axial(tile) - origin;
        return Value::object({{"x", -q - r}, {"y", -r}});
    };

    Value::List tiles;
    for (const Tile tile : grid.tiles()) {
        if (!centre || state.map.exists(tile))
            tiles.push_back(unciv_tile(out, tile, position(tile)));
    }
    Value::List starts;
    for (const StartRecord& start : unciv_starts(out)) {
        starts.push_back(
            Value::object({{"position", position(start.at)},
                           {"nation", start.nation.empty() ? unciv::any_nation : start.nation},
                           {"usage", start.human ? "Human" : "Player"}}));
    }
    const Value size =
        Value::object({{"name", "Custom"},
                       {"radius", centre ? grid.width() / 2 : equivalent_radius(grid)},
                       {"width", grid.width()},
                       {"height", grid.height()}});
    Value map = Value::object(
        {{"mapParameters", Value::object({{"name", state.header.name},
                                          {"type", "Custom"},
                                          {"shape", centre ? "Hexagonal" : "Rectangular"},
                                          {"mapSize", size},
                                          {"worldWrap", grid.wraps()},
                                          {"baseRuleset", "Civ V - Gods & Kings"}})},
         {"description", state.header.description}});
    map["tileList"] = std::move(tiles);
    map["startingLocations"] = std::move(starts);
    return unciv::packed(json_line(map));
}

}  // namespace hexmarch::foreign
