#include "core/match/autoplay.h"

#include "core/text/event_words.h"

namespace hexmarch {

std::optional<Alarm> alarm_of(const Event& event, PlayerId player) {
    switch (event.kind) {
        case EventKind::war: return Alarm::war;
        case EventKind::met: return Alarm::contact;
        case EventKind::tech_learned: return Alarm::tech;
        case EventKind::city_sacked:
        case EventKind::city_captured:
            return event.other == player ? std::optional(Alarm::city_lost) : std::nullopt;
        case EventKind::handed_over:
            if (event.player != player) return {};
            return event.unit_type ? Alarm::unit_lost : Alarm::city_lost;
        case EventKind::unrest:
            return event.detail != EventDetail::calmed ? std::optional(Alarm::unrest)
                                                       : std::nullopt;
        case EventKind::civilian_captured:
            return event.other == player ? std::optional(Alarm::unit_lost) : std::nullopt;
        case EventKind::unit_lost:
            return event.player == player ? std::optional(Alarm::unit_lost) : std::nullopt;
        default: return {};
    }
}

std::string alarm_in(const SeatUpdate& update, const Set<Alarm>& alarms) {
    const GameState& board = update.state.board;
    const PlayerId player = update.state.viewpoint.player;
    for (const Event& event : update.events) {
        const std::optional<Alarm> raised = alarm_of(event, player);
        if (raised && alarms.contains(*raised)) return event_words(board, event, {player});
    }
    const bool offer = std::ranges::count(board.proposals, player, &Proposal::to) > 0;
    return offer && alarms.contains(Alarm::offer) ? "an offer has arrived" : "";
}

}  // namespace hexmarch
