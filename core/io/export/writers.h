#pragma once

#include <functional>

#include "core/io/export/export.h"
#include "core/io/import/source.h"

namespace hexmarch::foreign {

/// A tile's contents in the other program's names, which are empty for nothing.
struct NamedGround {
    std::string_view terrain;
    std::string_view feature;
    std::string_view resource;
    std::string_view improvement;
    int amount = 0;
    std::string_view natural_wonder;
};

/// One of our players in the other game.
struct Seat {
    PlayerId player;
    Tile start;
    std::string_view nation;  ///< Empty if the other game has run out of nations.
};

/// What the writers of the formats share.
struct Export {
    const GameState& state;
    const Value& names;  ///< The format's section of resources/import/exports.json.
    Notes dropped;
    Notes changed;

    /// Empty if the other program has nothing like it.
    std::string_view name(std::string_view kind, std::string_view key) const;
    /// The same wonder, or else one that looks like it.
    std::string_view natural_wonder(const Feature& wonder);
    /// Translates a tile's ground and counts what is lost. Void and off-map tiles become ocean.
    NamedGround ground(Tile tile, std::string_view camp_name);
    /// Its start tile, or else its first city; none if it has neither.
    Tile start_of(PlayerId player) const;
    /// Gives each civilization a nation of its own: that of its civilization or its name, or a
    /// spare one. Those past the first `most` get none.
    std::vector<Seat> seat_players(std::size_t most = max_players);
    /// The starts that map labels stand for. A label is dropped unless `takes` accepts all of its
    /// starts.
    std::vector<StartRecord> labelled_starts(const std::function<bool(const StartRecord&)>& takes);

    Layer<bool> camps;
};

/// The height of the exported map. Its southern row must not be shifted east, so it may need an
/// extra row.
inline int civ5_height(const Grid& grid) {
    return grid.height() + ((grid.height() % 2 == 0) == (grid.layout() == Layout::odd_r) ? 1 : 0);
}

std::string write_civ5(Export& out);
std::string write_unciv(Export& out);

}  // namespace hexmarch::foreign
