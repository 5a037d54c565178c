#pragma once

#include "core/io/export/export.h"
#include "core/io/import/notes.h"

namespace hexmarch::foreign {

/// A tile's contents in the other program's names, which are empty for nothing.
struct NamedGround {
    std::string_view terrain;
    std::string_view feature;
    std::string_view resource;
    std::string_view improvement;
    int amount = 0;
};

/// What the writers of the formats share.
struct Export {
    const GameState& state;
    const Value& names;  ///< The format's section of resources/import/exports.json.
    Notes dropped;
    Notes changed;

    /// Empty if the other program has nothing like it.
    std::string_view name(std::string_view kind, std::string_view key) const;
    /// Counts what is lost. Void, and no tile, are ocean.
    NamedGround ground(Tile tile, std::string_view camp_name);
    /// Its start, or else its first city; none if it has neither.
    Tile start_of(PlayerId player) const;

    Layer<bool> camps;
};

std::string write_civ5(Export& out);
std::string write_unciv(Export& out);

}  // namespace hexmarch::foreign
