#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/model/game_state.h"
#include "editor/map/mesh.h"

namespace hexmarch::scene {

enum class Sight : std::uint8_t { unexplored, remembered, in_sight };

enum class Condition : std::uint8_t { sound, unfinished, pillaged };

struct Town {
    int size = 0;  ///< 0 where there is no city.
    bool walls = false;
    bool capital = false;
    Rgb color;
    bool operator==(const Town&) const = default;
};

/// A wonder, or another building with a model, at one of a tile's corners.
struct Monument {
    static constexpr float radius = 0.4F;

    BuildingModel model{};
    Vec2 offset;              ///< From the tile's centre.
    bool drawn_here = false;  ///< Three tiles make room for it, and one of them draws it.
    bool operator==(const Monument&) const = default;
};

/// Everything that is drawn for one tile, except units and labels. Meshes depend on nothing else,
/// so they need rebuilding exactly when a nearby look changes.
struct Look {
    bool exists = false;
    bool water = false;
    Sight sight = Sight::in_sight;
    Relief relief = Relief::flat;
    std::optional<Growth> growth;
    std::optional<NaturalModel> wonder;
    std::optional<WorksModel> works;
    bool sunken = false;  ///< Terraces that are not made for hills lead down to water.
    Condition condition = Condition::sound;
    std::optional<WorksModel> next_works;  ///< Being built to replace `works`.
    bool being_cleared = false;
    Road road = Road::none;
    bool road_unfinished = false;
    bool camp = false;
    PlayerId owner;
    std::array<Flow, 6> rivers{};
    std::array<std::uint8_t, 6> volumes{};  ///< For each side, how many river edges flow into it.
    Rgb color;
    Rgb owner_color;
    Town town;
    std::vector<Monument> monuments;

    bool settled() const { return camp || town.size > 0; }
    /// The colour of something on this tile, under its fog.
    Rgb shaded(Rgb color) const;
    bool operator==(const Look&) const = default;
};

/// The look of every tile of a game, kept up to date from the difference of two states.
class Landscape {
public:
    /// Returns the tiles whose look has changed. `fog` is as in `MapContent`.
    std::vector<Tile> update(const GameState& state, const std::vector<std::uint8_t>& fog);

    /// In the strategic view the land is flat, and each tile keeps to its own hex.
    bool strategic() const { return strategic_; }
    void set_strategic(bool strategic) { strategic_ = strategic; }

    const GameState& state() const { return state_; }
    const Grid& grid() const { return state_.grid(); }
    /// Returns the look of a void tile if `tile` is none.
    const Look& operator[](Tile tile) const { return tile ? looks_[tile.index()] : nothing_; }
    const Look& across(Tile tile, Side side) const { return (*this)[grid().neighbour(tile, side)]; }
    Flow river(Edge edge) const { return (*this)[edge.tile].rivers[index_of(edge.side)]; }
    Vec2 centre(Tile tile) const { return to_vec(grid().centre(tile)); }
    Vec2 centre(Coord coord) const { return to_vec(grid().centre(coord)); }
    Vec2 corner_offset(Side side) const { return to_vec(grid().corner_offset(side)); }
    /// From a tile's centre to its neighbour's.
    Vec2 step(Side side) const { return corner_offset(side) + corner_offset(turned(side, 1)); }

    /// Smooth noise in [-1, 1] with bumps about `size` apart. It is continuous across the map's
    /// seam.
    float noise(Vec2 place, float size) const;

private:
    std::vector<Tile> suspects(const GameState& state, const std::vector<std::uint8_t>& fog) const;
    Look look_of(Tile tile, const City* city, bool camp) const;
    /// Adds to `changed` the tiles whose monuments differ.
    void update_monuments(std::vector<Tile>& changed);

    GameState state_;
    std::vector<std::uint8_t> fog_;
    std::vector<std::array<std::uint8_t, 6>> volumes_;
    std::vector<Look> looks_;
    std::vector<Tile> beside_monuments_;
    Look nothing_;
    float lap_ = 1;
    bool strategic_ = false;
};

/// The same edge, named from the tile across it.
inline Edge flipped(const Grid& grid, Edge edge) {
    return {grid.neighbour(edge.tile, edge.side), opposite(edge.side)};
}

/// The two edges that continue from the clockwise end of `edge`, to the right and to the left. The
/// second has no tile at the border of the map.
inline std::array<Edge, 2> edges_after(const Grid& grid, Edge edge) {
    const Side next = turned(edge.side, 1);
    return {Edge{edge.tile, next}, Edge{grid.neighbour(edge.tile, next), turned(edge.side, -1)}};
}

}  // namespace hexmarch::scene
