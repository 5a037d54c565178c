// Clearing, pasting and copying: the edits that deal in tiles with all that is on them.

#include "core/base/change_ids.h"
#include "core/edit/field_check.h"
#include "core/edit/shapes.h"
#include "core/edit/steps.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

/// The commonest terrain just outside the sorted tiles; failing that, the first one's own.
TerrainId terrain_around(const GameState& state, const std::vector<Tile>& tiles) {
    std::vector<int> counts(state.rules->terrains.size());
    for (const Tile tile : tiles) {
        for (const Tile next : state.grid().neighbours(tile)) {
            if (!state.map.exists(next) || std::ranges::binary_search(tiles, next)) continue;
            ++counts[state.map.terrain[next].index()];
        }
    }
    const auto most = std::ranges::max_element(counts);
    return *most > 0 ? TerrainId(most - counts.begin()) : state.map.terrain[tiles.front()];
}

/// Dries up the rivers around the tile for which `goes(the other bank)` holds.
template <class Goes>
void dry_up(Edited& out, Tile tile, Goes goes) {
    Map& map = out.state.map;
    for (const Side side : all_sides) {
        if (map.river({tile, side}) == Flow::none || !goes(map.grid.neighbour(tile, side)))
            continue;
        map.set_river({tile, side}, Flow::none);
        out.removed.push_back({"River", tile});
    }
}

/// Removes from a copied city whatever must be unique in a game. A moved city differs from a copy
/// in having an id.
void make_unique_in(Edited& out, City& city) {
    const GameState& state = out.state;
    const bool copied = !city.id;
    for (const City& other : state.cities) {
        if (copied && !city.name.empty() && other.name == city.name) {
            city.name = unused_city_name(state, city.owner);
        }
        if (other.capital_of == city.capital_of) city.capital_of = {};
        if (copied && other.holy && other.religion == city.religion) city.holy = false;
        for (const BuildingId building : other.buildings& city.buildings) {
            if (!(*state.rules)[building].wonder) continue;
            city.buildings.erase(building);
            out.removed.push_back({"A second " + name_of(state, building), city.at});
        }
    }
}

/// Adds those of `pieces` that landed on the map. Moved ones get their old ids back.
template <class Piece>
Result<> set_down(Edited& out, Entities<Piece>& all, std::vector<Piece> pieces, bool moved) {
    for (Piece& piece : pieces) {
        if (!piece.at) continue;
        if (!moved || piece.id >= all.next_id() || all.find(piece.id)) piece.id = {};
        if (Result<> sound = sound_fields(out.state, piece); !sound) return sound;
        if constexpr (std::same_as<Piece, City>) make_unique_in(out, piece);
        all.add(std::move(piece));
    }
    return {};
}

Result<> lay_clip_land(Edited& out, const Paste& edit, const std::vector<Tile>& landing) {
    Map& map = out.state.map;
    const Orientation orientation{edit.turns, edit.flip};
    for (std::size_t i = 0; i < landing.size(); ++i) {
        const ClipTile& copy = edit.clip.tiles[i];
        if (!landing[i]) continue;
        if (Result<> sound = sound_fields(out.state, copy.ground); !sound) return sound;
        replace_ground(out, landing[i], copy.ground);
        for (std::size_t s = 0; s < std::min(copy.rivers.size(), all_sides.size()); ++s) {
            const Side side = orientation.apply(map.grid, all_sides[s]);
            if (copy.rivers[s] == Flow::none || !map.grid.neighbour(landing[i], side)) continue;
            // On the rim of a moved clip, a river may land on one that stayed.
            if (!edit.moved_from.empty() && map.river({landing[i], side}) != Flow::none &&
                std::ranges::count(landing, map.grid.neighbour(landing[i], side)) == 0) {
                out.removed.push_back({"River", landing[i]});
            }
            map.set_river({landing[i], side}, orientation.apply(copy.rivers[s]));
        }
    }
    return {};
}

/// Makes the story and the players' starts follow the tiles that have moved.
void follow_move(GameState& state, const std::vector<Tile>& from, const std::vector<Tile>& to) {
    std::vector<Tile> now(state.grid().tiles().begin(), state.grid().tiles().end());
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
        if (to[i]) now[from[i].index()] = to[i];
    }
    const auto follow = [&](Tile tile) { return now[tile.index()]; };
    change_ids(state.story, follow);
    change_ids(state.players, follow);
}

/// Lists the land of a moved clip that has nowhere to go.
void list_overhang(Edited& out, const Paste& edit, const std::vector<Tile>& landing) {
    const Grid& grid = out.state.grid();
    const Orientation orientation{edit.turns, edit.flip};
    for (std::size_t i = 0; i < std::min(landing.size(), edit.moved_from.size()); ++i) {
        const Tile from = edit.moved_from[i];
        if (!landing[i]) {
            out.removed.push_back({"Tile beyond the map's edge", from});
            continue;
        }
        const std::vector<Flow>& rivers = edit.clip.tiles[i].rivers;
        for (std::size_t s = 0; s < std::min(rivers.size(), all_sides.size()); ++s) {
            const Side side = orientation.apply(grid, all_sides[s]);
            if (rivers[s] == Flow::none || grid.neighbour(landing[i], side)) continue;
            out.removed.push_back({"River", from});
        }
    }
}

}  // namespace

Result<> carry_out(Edited& out, const Clear& edit) {
    GameState& state = out.state;
    if (Result<> sound = on_the_map(state, edit.tiles); !sound || edit.tiles.empty()) return sound;
    const std::vector<Tile> tiles = tidied(edit.tiles);
    const auto among = [&](Tile tile) { return std::ranges::binary_search(tiles, tile); };

    // Remove the pieces one by one, so that a city releases its first ring as it does when deleted
    // alone.
    std::vector<Remove> removals;
    const auto doom = [&](Tile at, std::string name, Remove removal) {
        if (!among(at)) return;
        out.removed.push_back({std::move(name), at});
        removals.push_back(removal);
    };
    for (const Unit& unit : state.units) doom(unit.at, name_of(state, unit), {.unit = unit.id});
    for (const City& city : state.cities) doom(city.at, name_of(state, city), {.city = city.id});
    for (const Camp& camp : state.camps) doom(camp.at, "Camp", {.camp = camp.id});
    for (const Remove& removal : removals) {
        if (Result<> gone = carry_out(out, removal); !gone) return gone;
    }
    if (edit.depth == Depth::pieces) return {};

    remove_labels(out, among);
    const Ground bare{terrain_around(state, tiles)};
    for (const Tile tile : tiles) {
        const Ground old = state.map.ground(tile);
        const bool land_too = edit.depth == Depth::land && old.terrain;
        replace_ground(out, tile, land_too ? bare : Ground{old.terrain, old.relief});
        dry_up(out, tile, [](Tile) { return true; });
    }
    repair_tiles(out, tiles);
    return {};
}

Result<> carry_out(Edited& out, const Paste& edit) {
    GameState& state = out.state;
    if (Result<> sound = on_the_map(state, std::array{edit.at}); !sound) return sound;
    if (Result<> sound = on_the_map(state, edit.moved_from); !sound) return sound;
    const std::vector<Tile> landing =
        landing_of(state.grid(), edit.clip, edit.at, {edit.turns, edit.flip});
    std::vector<Tile> covered = tidied(landing);
    std::erase(covered, Tile());
    const auto among = [&](Tile tile) { return std::ranges::binary_search(covered, tile); };

    if (Result<> cleared = carry_out(out, Clear{covered, Depth::pieces}); !cleared) return cleared;
    remove_labels(out, among);
    for (const Tile tile : covered) dry_up(out, tile, among);
    if (Result<> laid = lay_clip_land(out, edit, landing); !laid) return laid;

    Clip clip = edit.clip;
    change_ids(clip, [&](Tile place) {
        return place.index() < landing.size() ? landing[place.index()] : Tile();
    });
    const auto lost = std::ranges::count(clip.cities, Tile(), &City::at) +
                      std::ranges::count(clip.camps, Tile(), &Camp::at) +
                      std::ranges::count(clip.units, Tile(), &Unit::at);
    out.removed.insert(out.removed.begin(), lost, {"Piece beyond the map's edge"});
    const bool moved = !edit.moved_from.empty();
    if (Result<> set = set_down(out, state.cities, clip.cities, moved); !set) return set;
    if (Result<> set = set_down(out, state.camps, clip.camps, moved); !set) return set;
    if (Result<> set = set_down(out, state.units, clip.units, moved); !set) return set;
    for (const MapLabel& label : clip.labels) {
        if (!label.at) {
            out.removed.push_back({"Label beyond the map's edge"});
        } else if (Result<> put = carry_out(out, PutLabel{label}); !put) {
            return put;
        }
    }
    list_overhang(out, edit, landing);
    if (moved) follow_move(state, edit.moved_from, landing);
    repair_tiles(out, std::move(covered));
    return {};
}

Result<> carry_out(Edited& out, const CopyTiles& edit) {
    if (edit.tiles.empty()) return refuse("there are no tiles to copy");
    if (Result<> sound = on_the_map(out.state, edit.tiles); !sound) return sound;
    if (edit.from && !out.state.grid().has(edit.from)) return refuse("the tile is off the map");
    const std::vector<Tile> tiles = tidied(edit.tiles);
    Paste paste{clip_of(out.state, tiles, edit.from), edit.to, edit.turns, edit.flip};
    if (!edit.move) return carry_out(out, paste);

    const GameState before = out.state;
    if (Result<> cut = carry_out(out, Clear{tiles, Depth::land}); !cut) return cut;
    // Pasting restores everything on the tiles, but not the land that a city owned around them.
    std::erase_if(out.removed,
                  [&](const Casualty& lost) { return std::ranges::binary_search(tiles, lost.at); });
    const std::vector<Casualty> land = std::exchange(out.removed, {});
    paste.moved_from = tiles;
    if (Result<> pasted = carry_out(out, paste); !pasted) return pasted;
    std::ranges::copy_if(land, std::back_inserter(out.removed), [&](const Casualty& lost) {
        return out.state.map.owner[lost.at] != before.map.owner[lost.at];
    });
    list_emptied_fields(out, before);
    return {};
}

}  // namespace hexmarch::edit
