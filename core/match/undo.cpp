#include "core/match/undo.h"

#include "core/sim/knowledge.h"

namespace hexmarch {

Findings::Findings(const Game& game, PlayerId player)
    : outdated_(game.state().teams[game.team_of(player)].memories.size()) {
    const Knowledge known(game, player);
    explored_ = std::ranges::count_if(game.grid().tiles(),
                                      [&](Tile tile) { return known.has_explored(tile); });
    for (const Unit& unit : game.state().units) {
        if (game.team_of(unit.owner) != game.team_of(player) && known.sees(unit.at)) {
            strangers_.push_back(unit.id);
        }
    }
}

bool Findings::exceeds(const Findings& before) const {
    return explored_ > before.explored_ || outdated_ < before.outdated_ ||
           !std::ranges::includes(before.strangers_, strangers_);
}

std::optional<RefusalCode> undo_barrier(const Events& events, const Findings& before,
                                        const Findings& after) {
    for (const Event& event : events) {
        if (event.detail == EventDetail::offer_not_kept) return RefusalCode::discovery_made;
        switch (event.kind) {
            case EventKind::attacked: return RefusalCode::dice_rolled;
            case EventKind::met:
            case EventKind::war:
            case EventKind::tech_learned:
            case EventKind::choice:
            case EventKind::ruins_explored:
            case EventKind::wonder_found:
            case EventKind::story_event: return RefusalCode::discovery_made;
            default: break;
        }
    }
    return after.exceeds(before) ? std::optional(RefusalCode::discovery_made) : std::nullopt;
}

}  // namespace hexmarch
