#include "core/edit/bulk.h"

#include "core/edit/steps.h"

namespace hexmarch {

Result<Edited> apply_edits(const GameState& state, const std::vector<Edit>& edits) {
    Edited all{.state = state};
    for (auto step = edits.begin(); step != edits.end(); ++step) {
        // Putting an event removes nothing, so a run of them is copied and checked only at its end.
        const auto* put = std::get_if<edit::PutEvent>(&*step);
        if (put && step + 1 != edits.end() && std::holds_alternative<edit::PutEvent>(step[1])) {
            if (const Result<> done = edit::carry_out(all, *put); !done) return failure(done);
            continue;
        }
        Result<Edited> next = apply_edit(all.state, *step);
        if (!next) return next;
        all.state = std::move(next->state);
        all.removed.insert(all.removed.end(), next->removed.begin(), next->removed.end());
    }
    return all;
}

}  // namespace hexmarch
