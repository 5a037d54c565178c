#include "core/edit/symmetry.h"

#include "core/model/naming.h"

namespace hexmarch {

Tile Reflection::of(const Grid& grid, Tile tile) const {
    return grid.at(grid.axial(centre) + orientation.apply(grid, grid.offset(centre, tile)));
}

std::vector<Tile> Reflection::of(const Grid& grid, const std::vector<Tile>& tiles) const {
    std::vector<Tile> twins;
    for (const Tile tile : tiles) {
        if (const Tile twin = of(grid, tile)) twins.push_back(twin);
    }
    return twins;
}

std::optional<Edit> Reflection::of(const GameState& state, const Edit& edit) const {
    using Twin = std::optional<Edit>;
    const Grid& grid = state.grid();
    const auto on_tiles = [&](auto twin) -> Twin {
        twin.tiles = of(grid, twin.tiles);
        return twin;
    };
    const auto place = [&](auto& piece) {
        piece.at = of(grid, piece.at);
        return piece.at && !piece.id;
    };
    const Overloaded reflect{
        [&](const edit::PaintTiles& kind) { return on_tiles(kind); },
        [&](const edit::Explore& kind) { return on_tiles(kind); },
        [&](const edit::Clear& kind) { return on_tiles(kind); },
        [&](const edit::PaintRivers& kind) -> Twin {
            edit::PaintRivers twin;
            for (const auto& [at, side, flow] : kind.pieces) {
                const Tile bank = of(grid, at);
                if (!bank) continue;
                twin.pieces.push_back(
                    {bank, orientation.apply(grid, side), orientation.apply(flow)});
            }
            return twin;
        },
        [&](edit::PutUnit twin) { return place(twin.unit) ? Twin(twin) : Twin(); },
        [&](edit::PutCamp twin) { return place(twin.camp) ? Twin(twin) : Twin(); },
        [&](edit::PutCity twin) {
            twin.city.name = unused_city_name(state, twin.city.owner);
            return place(twin.city) ? Twin(twin) : Twin();
        },
        [&](const edit::Paste& kind) -> Twin {
            const Tile at = of(grid, kind.at);
            if (!at || at == kind.at) return {};
            const auto [turns, flip] = Orientation{kind.turns, kind.flip}.then(orientation);
            return edit::Paste{kind.clip, at, turns, flip};
        },
        [](const auto&) { return Twin(); },
    };
    return std::visit(reflect, edit);
}

Tile middle_of(const Grid& grid) {
    return grid.at((grid.width() - 1) / 2, (grid.height() - 1) / 2);
}

std::vector<Reflection> reflections(Symmetry symmetry, Tile centre) {
    const auto turn = [=](int turns) { return Reflection{centre, {turns, false}}; };
    const Reflection east_west{centre, {0, true}};
    const Reflection north_south{centre, {3, true}};
    switch (symmetry) {
        case Symmetry::east_west: return {east_west};
        case Symmetry::north_south: return {north_south};
        case Symmetry::four_way: return {east_west, north_south, turn(3)};
        case Symmetry::half_turn: return {turn(3)};
        case Symmetry::third_turn: return {turn(2), turn(4)};
        case Symmetry::sixth_turn: return {turn(1), turn(2), turn(3), turn(4), turn(5)};
        case Symmetry::none: break;
    }
    return {};
}

}  // namespace hexmarch
