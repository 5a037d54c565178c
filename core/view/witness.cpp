#include "core/view/witness.h"

#include "core/sim/knowledge.h"

namespace hexmarch {

bool Witness::saw(Tile tile) const {
    return tile &&
           (fog_before_[tile.index()] == Fog::seen || game_.sees(game_.team_of(player_), tile));
}

bool Witness::is_ours(PlayerId other) const {
    return other && game_.team_of(other) == game_.team_of(player_);
}

bool Witness::has_met(PlayerId other) const {
    return other && game_.has_met(player_, other);
}

bool Witness::learns_of(const Event& event) const {
    const bool own = event.player == player_;
    const bool concerned = own || event.other == player_;
    const bool party = is_ours(event.player) || is_ours(event.other);
    using enum EventKind;
    switch (event.kind) {
        case moved: return own || saw(event.from) || saw(event.at);
        case attacked: return concerned || saw(event.at);
        case camp_appeared: return Knowledge(game_, player_).has_camp(event.at);
        case handed_over:
        case city_founded:
        case city_captured: return party || saw(event.at);
        case city_razed: return is_ours(event.player) || saw(event.at);
        case wonder_built:
        case defeat:
        case victory: return true;
        case message: return own || !event.player;
        case story_event:
        case story_looped: return false;
        case tech_learned: return is_ours(event.player);
        case unit_lost:
        case civilian_captured:
        case pillaged:
        case camp_disbanded:
        case religion:
        case proposal: return concerned;
        case city_sacked:
        case met:
        case agreement:
        case treaty_ended:
        case war: return party;
        default: return own;
    }
}

bool Witness::is_led_away(const Event& event) const {
    const Unit* unit =
        event.kind == EventKind::moved ? game_.state().units.find(event.unit) : nullptr;
    return unit && unit->captured_from == player_ && saw(event.from);
}

std::optional<Event> Witness::perceive(Event event) const {
    if (!learns_of(event)) return {};
    const bool ours = is_ours(event.player);
    if (is_led_away(event)) {
        event.detail = EventDetail::led_away;
    } else if (event.kind == EventKind::moved && !ours && !saw(event.at)) {
        event.at = {};
    }
    if (event.kind == EventKind::attacked && !ours && !saw(event.from)) {
        if (event.defender) event.name.clear();  // It is that of the city that shot.
        event.player = {};
        event.unit = {};
        event.unit_type = {};
        event.unit_name.clear();
    }
    if (event.kind == EventKind::wonder_built && !ours &&
        !(has_met(event.player) && saw(event.at))) {
        return Event{
            .kind = event.kind, .amount = event.amount, .turn = event.turn, .item = event.item};
    }
    if (!ours && !saw(event.from)) event.from = {};

    // What another gained.
    if (event.kind == EventKind::city_captured && !ours) event.amount = 0;
    if (event.kind == EventKind::unit_lost && event.other != player_) event.amount = 0;

    if (event.kind != EventKind::victory && !has_met(event.player)) event.player = {};
    const bool other_is_secret =
        event.kind == EventKind::wonder_lost || event.kind == EventKind::defeat;
    if (other_is_secret || !has_met(event.other)) event.other = {};
    for (WarTie* tie : {&event.tie, &event.other_tie}) {
        if (tie->to && !has_met(game_.leader_of(tie->to))) tie->to = {};
    }
    return event;
}

}  // namespace hexmarch
