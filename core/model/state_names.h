#pragma once

#include "core/base/codec.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// The codec's names for things of one game: `encode(unit, StateNames{state})`.
struct StateNames {
    const GameState& state;

    template <AnyId I>
    auto roster(I id) const -> decltype(state.roster(id)) {
        return state.roster(id);
    }

    /// A tile is [x, y].
    void read(const Cursor& at, Tile& tile) const;
    Value write(Tile tile) const;

    /// An item is the key of its unit or building.
    void read(const Cursor& at, Item& item) const;
    Value write(Item item) const;

    /// A picture is a `data:` address.
    void read(const Cursor& at, Icon& art) const;
    Value write(const Icon& art) const { return art.text(); }
};

}  // namespace hexmarch
