#pragma once

// The stages that turn any source into a state, in order, and what they share.

#include "core/base/cursor.h"
#include "core/io/import/counterparts.h"
#include "core/io/import/name_table.h"

namespace hexmarch::foreign {

struct Import {
    const Source& source;
    GameState state;
    Counterparts counterparts;
    Notes dropped;
    Notes changed;
    SmallMap<Owner, PlayerId> owners;

    /// None for an owner that was not imported.
    PlayerId player(Owner owner) const { return value_at(owners, owner); }

    /// The id of the name's counterpart, without counting it as used.
    template <AnyId I>
    I find(Name name) {
        return name ? state.rules->roster(I()).find(counterparts.of<I>(name).key) : I();
    }

    /// Like `find`, but reports a missing or only similar counterpart under `what`.
    template <AnyId I>
    I take(std::string_view what, Name name) {
        if (!name) return {};
        Counterpart& found = counterparts.of<I>(name);
        ++found.uses;
        const I id = find<I>(name);
        const bool chosen = found.likeness == Likeness::chosen;
        if (!id) {
            dropped.add(what, chosen ? "as chosen" : "the rules have nothing like them",
                        found.name);
        } else if (found.likeness != Likeness::same) {
            changed.add(what, chosen ? "replaced as chosen" : "replaced by their nearest kin",
                        fmt::format("{} by {}", found.name, (*state.rules)[id].name));
        }
        return id;
    }

    template <AnyId I>
    Set<I> take_all(std::string_view what, const std::vector<Name>& names) {
        Set<I> ids;
        for (const Name name : names) {
            if (const I id = take<I>(what, name)) ids.insert(id);
        }
        return ids;
    }

    /// Clamps `value` to a range, and reports it under `what` if it was outside.
    int limited(std::string_view what, std::int64_t value, int min, int max) {
        const std::int64_t held = std::clamp<std::int64_t>(value, min, max);
        if (held != value) changed.add(what, fmt::format("brought within {} to {}", min, max));
        return static_cast<int>(held);
    }
    int stored(std::string_view what, std::int64_t value) {
        return limited(what, value, 0, max_store);
    }
    /// The turn number `turns` after the game's current turn.
    int turn_after(std::string_view what, std::int64_t turns) {
        return limited(what, state.header.turn + turns, 0, 2 * max_turn);
    }
};

void import_players(Import& import);
/// Throws `ReadFailure`, but only if none of the map's names leads to a terrain in the rules.
void import_land(Import& import);
void import_rivers(Import& import);
void import_starts(Import& import);
void import_pieces(Import& import);
void import_deals(Import& import);

/// Imports what a player or city is working on. Call it once its techs or buildings are set.
void import_progress(Import& import, const PlayerRecord& record, Player& player);
void import_progress(Import& import, const CityRecord& record, City& city);

}  // namespace hexmarch::foreign
