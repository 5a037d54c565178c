#include "core/edit/edit.h"

#include "core/edit/audit.h"
#include "core/edit/steps.h"

namespace hexmarch {
namespace {

/// Brush edits need no invariant check, which keeps a stroke cheap however many pieces there are.
bool is_brush(const Edit& edit) {
    return std::holds_alternative<edit::PaintTiles>(edit) ||
           std::holds_alternative<edit::PaintRivers>(edit) ||
           std::holds_alternative<edit::Explore>(edit);
}

}  // namespace

Result<Edited> apply_edit(const GameState& before, const Edit& edit) {
    Edited out{before};
    const Result<> done = std::visit([&](const auto& kind) { return carry_out(out, kind); }, edit);
    if (!done) return failure(done);
    edit::repair_story(out, before);
    edit::repair_memories(out.state, before);
    edit::repair_offers_and_quests(out, before);
    if (is_brush(edit)) return out;
    const std::vector<Problem> broken = broken_beside_tiles(out.state);
    if (!broken.empty()) return refuse("{}", broken.front().message);
    return out;
}

}  // namespace hexmarch
