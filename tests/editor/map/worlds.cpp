#include "tests/editor/map/worlds.h"

#include "core/base/random.h"
#include "core/model/land.h"

namespace hexmarch::test {

void scramble(GameState& state, Tile tile, std::uint64_t seed) {
    const Ruleset& rules = *state.rules;
    Dice dice(seed, "scramble", tile.value);
    const auto maybe = [&]<class I>(I, int percent, std::size_t count) {
        return dice.chance(percent) ? I(dice.below(int(count))) : I();
    };
    const Ground ground{.terrain = dice.chance(50) ? rules.terrains.find("grassland")
                                                   : maybe(TerrainId(), 94, rules.terrains.size()),
                        .relief = dice.chance(65)   ? Relief::flat
                                  : dice.chance(50) ? Relief::hill
                                                    : Relief::mountain,
                        .feature = maybe(FeatureId(), 20, rules.features.size()),
                        .improvement = dice.chance(25)
                                           ? rules.improvements.find("farm")
                                           : maybe(ImprovementId(), 15, rules.improvements.size()),
                        .pillaged = dice.chance(15),
                        .road = dice.chance(30) ? Road::intact : Road::none,
                        .owner = dice.chance(70) ? PlayerId(dice.between(1, 2)) : PlayerId()};
    state.map.set_ground(tile, well_formed(rules, ground));
    for (const Side side : all_sides) {
        if (!state.grid().neighbour(tile, side)) continue;
        const bool river = can_hold_river(state, {tile, side}) && dice.chance(35);
        state.map.set_river({tile, side},
                            river ? static_cast<Flow>(dice.between(1, 2)) : Flow::none);
    }
}

Board jumble(int width, int height, Layout layout, bool wrap, std::uint64_t seed) {
    Board board(std::vector(height, std::string(width, 'g')), layout, wrap);
    board.player("rome");
    board.player("tyre");
    for (const Tile tile : board.state.grid().tiles()) scramble(board.state, tile, seed);
    return board;
}

}  // namespace hexmarch::test
