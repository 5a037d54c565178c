#include "core/match/autoplay.h"

namespace hexmarch {

std::optional<Alarm> alarm_of(const Event& event, PlayerId player) {
    switch (event.kind) {
        case EventKind::war: return Alarm::war;
        case EventKind::met: return Alarm::contact;
        case EventKind::tech_learned: return Alarm::tech;
        case EventKind::city_sacked:
        case EventKind::city_captured:
            return event.other == player ? std::optional(Alarm::city_lost) : std::nullopt;
        case EventKind::civilian_captured:
            return event.other == player ? std::optional(Alarm::unit_lost) : std::nullopt;
        case EventKind::unit_lost:
            return event.player == player ? std::optional(Alarm::unit_lost) : std::nullopt;
        default: return {};
    }
}

}  // namespace hexmarch
