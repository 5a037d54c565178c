#pragma once

#include "core/hex/layer.h"
#include "core/model/ids.h"
#include "core/rules/land.h"

namespace hexmarch {

HEXMARCH_ENUM(Road, none, intact, pillaged)

/// Which way a river runs along an edge, around the tile from which the edge is named.
HEXMARCH_ENUM(Flow, none, clockwise, anticlockwise)

constexpr Flow reversed(Flow flow) {
    return flow == Flow::none        ? Flow::none
           : flow == Flow::clockwise ? Flow::anticlockwise
                                     : Flow::clockwise;
}

/// Everything on one tile except rivers and pieces.
struct Ground {
    TerrainId terrain;  ///< None for void.
    Relief relief = Relief::flat;
    FeatureId feature;
    ResourceId resource;
    std::uint8_t amount = 0;
    ImprovementId improvement;
    bool pillaged = false;
    Road road = Road::none;
    PlayerId owner;
    ImprovementId project;
    std::uint16_t progress = 0;

    /// The improvement, unless it lies in ruins.
    ImprovementId working_improvement() const { return pillaged ? ImprovementId() : improvement; }
    bool operator==(const Ground&) const = default;
};
HEXMARCH_FIELDS(Ground, terrain, relief, feature, resource, amount, improvement, pillaged, road,
                owner, project, progress)
HEXMARCH_FIELD(Ground::amount, .max = 255, .help = "How much of it; 0 for the usual amount.");
HEXMARCH_FIELD(Ground::project, .label = "Being built");
HEXMARCH_FIELD(Ground::progress, .max = 60'000, .label = "Work done",
               .help = "A worker adds 100 a turn.");

/// The generator's data for each tile, kept only for display; no rule reads it. Each layer holds
/// levels from 0 to `top`, or is empty if the map was not generated.
struct Survey {
    static constexpr int top = 63;
    static constexpr int metres = 100;  ///< What one level stands for.
    static constexpr int millimetres = 50;
    static constexpr int percent = 2;

    Layer<std::uint8_t> height;
    Layer<std::uint8_t> plates;
    Layer<std::uint8_t> rainfall;
    Layer<std::uint8_t> fertility;
    bool operator==(const Survey&) const = default;
};
HEXMARCH_FIELDS(Survey, height, plates, rainfall, fertility)

/// The land, as one layer for each field of `Ground` and one for rivers.
struct Map {
    Grid grid;
    Layer<TerrainId> terrain;
    Layer<Relief> relief;
    Layer<FeatureId> feature;
    Layer<ResourceId> resource;
    Layer<std::uint8_t> amount;
    Layer<ImprovementId> improvement;
    Layer<bool> pillaged;
    Layer<Road> road;
    Layer<PlayerId> owner;
    Layer<ImprovementId> project;
    Layer<std::uint16_t> progress;
    /// Two bits of Flow for each of the six sides. `set_river` keeps both banks in step.
    Layer<std::uint16_t> rivers;
    Survey survey;

    static Map filled(const Grid& grid, TerrainId terrain);

    /// False for no tile and for void.
    bool exists(Tile tile) const { return grid.has(tile) && terrain[tile]; }

    /// Always inlined, so that a caller reads only the layers that it uses.
    [[gnu::always_inline]] Ground ground(Tile tile) const {
        return {terrain[tile], relief[tile],      feature[tile],  resource[tile],
                amount[tile],  improvement[tile], pillaged[tile], road[tile],
                owner[tile],   project[tile],     progress[tile]};
    }
    void set_ground(Tile tile, const Ground& ground);

    Flow river(Edge edge) const {
        return static_cast<Flow>((rivers[edge.tile] >> (2 * index_of(edge.side))) & 3);
    }
    bool beside_river(Tile tile) const { return rivers[tile] != 0; }
    /// The edge must have a tile on its other side.
    void set_river(Edge edge, Flow flow);
    /// Every river edge once, named from the tile that has it among its first three sides.
    std::vector<Edge> river_edges() const;

    bool operator==(const Map&) const = default;
};
HEXMARCH_FIELDS(Map, grid, terrain, relief, feature, resource, amount, improvement, pillaged, road,
                owner, project, progress, rivers, survey)

/// Words written on the map: the name of a sea, a range or a pass. No rule reads them.
struct MapLabel {
    Tile at;
    std::string text;
    bool operator==(const MapLabel&) const = default;
};
HEXMARCH_FIELDS(MapLabel, at, text)
HEXMARCH_FIELD(MapLabel::at, .label = "Tile", .required = true);
HEXMARCH_FIELD(MapLabel::text, .required = true);

}  // namespace hexmarch
