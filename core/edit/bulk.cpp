#include "core/edit/bulk.h"

namespace hexmarch {

Result<Edited> apply_edits(const GameState& state, const std::vector<Edit>& edits) {
    Edited all{.state = state};
    for (const Edit& edit : edits) {
        Result<Edited> next = apply_edit(all.state, edit);
        if (!next) return next;
        all.state = std::move(next->state);
        all.removed.insert(all.removed.end(), next->removed.begin(), next->removed.end());
    }
    return all;
}

}  // namespace hexmarch
