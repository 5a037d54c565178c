#pragma once

// The stages of an import, in order, and what they share.

#include "core/io/import/civ5_file.h"
#include "core/io/import/name_table.h"
#include "core/io/import/notes.h"

namespace hexmarch::civ5 {

inline NameTable table(std::string_view section) {
    return {"civ5.json", section};
}

struct Import {
    const File& file;
    GameState state;
    Notes dropped;
    Notes changed;
    /// By the file's owner numbers; none for an owner that was not imported.
    std::array<PlayerId, 256> owners;

    template <AnyId I>
    Counterparts<I> counterparts(std::string_view section, const Names& names) const {
        return {table(section), *state.rules, names};
    }

    /// The counterpart's id. One that is missing or only similar is counted among `what`.
    template <AnyId I>
    I take(std::string_view what, const Counterpart<I>& found) {
        if (!found.id) {
            dropped.add(what, "the rules have nothing like them", found.name);
        } else if (!found.exact) {
            changed.add(what, "replaced by their nearest kin",
                        fmt::format("{} by {}", found.name, (*state.rules)[found.id].name));
        }
        return found.id;
    }

    /// The counterparts of the names whose bits are set.
    template <AnyId I>
    Set<I> take_all(std::string_view what, const Counterparts<I>& known, Bits bits) {
        Set<I> ids;
        for (const std::size_t position : bits.positions()) {
            if (const I id = take(what, known[position])) ids.insert(id);
        }
        return ids;
    }

    /// `value` held within a range, and counted among `what` if it was not.
    int limited(std::string_view what, std::int64_t value, int min, int max) {
        const std::int64_t held = std::clamp<std::int64_t>(value, min, max);
        if (held != value) changed.add(what, fmt::format("brought within {} to {}", min, max));
        return static_cast<int>(held);
    }
};

void import_players(Import& import);
/// Fails only under rules that have none of the terrains that the names lead to.
Result<> import_land(Import& import);
void import_pieces(Import& import);

/// The file has a barbarian camp as an improvement; here it is a piece.
inline bool holds_camp(const File& file, const Plot& plot) {
    return plot.improvement < file.improvements.size() &&
           file.improvements[plot.improvement] == "IMPROVEMENT_BARBARIAN_CAMP";
}

}  // namespace hexmarch::civ5
