#pragma once

#include "core/model/refusal.h"
#include "core/model/state_names.h"

namespace hexmarch::protocol {

/// Thrown for a request that is well formed, but names something that the seat knows nothing of.
struct Misnamed {
    RefusalCode code{};
    Error error;
};

/// Returns what `read` does, and throws its failure as `Misnamed`.
template <class Read>
auto read_name(RefusalCode code, const Read& read) {
    auto found = catching(read);
    if (!found) throw Misnamed{code, std::move(found.error())};
    return *std::move(found);
}

/// The one of `seats` that `name` names. Throws `Misnamed` if there is none.
PlayerId seat_named(const Cursor& name, const GameState& state, const Set<PlayerId>& seats);

/// The codec's names for a request, which tell a wrong name from a wrong form.
struct RequestNames : StateNames {
    using StateNames::read;
    void read(const Cursor& at, Tile& tile) const;
    void read(const Cursor& at, PlayerId& player) const;
    void read(const Cursor& at, TeamId& team) const;
};

}  // namespace hexmarch::protocol
