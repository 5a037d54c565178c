#include "core/experiments/play/content_watch.h"

namespace hexmarch::experiments {

ContentWatch::ContentWatch(const Game& game, std::span<const PlayerId> seats)
    : game_(game), first_turn_(game.turn()) {
    for (const PlayerId seat : seats) {
        Had& had = had_[seat];
        if (game[seat].civilization) note_had(had.civilizations, Set{game[seat].civilization});
        for (const CityId city : game.holdings(seat).cities) {
            for (const BuildingId building : game[city].buildings) ++use_of(building).made;
        }
        survey(seat);
    }
}

template <AnyId I>
void ContentWatch::note_had(Set<I>& had, const Set<I>& now) {
    for (const I id : now - had) {
        had.insert(id);
        ++use_of(id).seats;
        use_of(id).first_turns += game_.turn() - first_turn_;
    }
}

void ContentWatch::note_unit(PlayerId seat, UnitId id, UnitTypeId type) {
    note_had(had_[seat].units, Set{type});
    if (std::exchange(counted_[id], type) != type) ++use_of(type).made;
}

void ContentWatch::note_blow(const Event& blow, std::span<const Event> later) {
    // The blow's deaths are reported before the next blow.
    const auto end = std::ranges::find(later, EventKind::attacked, &Event::kind);
    const auto fell = [&](UnitId unit) {
        return unit && std::any_of(later.begin(), end, [&](const Event& event) {
                   return event.kind == EventKind::unit_lost && event.unit == unit;
               });
    };
    const auto credit = [&](PlayerId owner, UnitTypeId type, int damage, UnitId foe) {
        if (!type || !had_.contains(owner)) return;
        use_of(type).damage += damage;
        use_of(type).kills += fell(foe) ? 1 : 0;
    };
    credit(blow.player, blow.unit_type, blow.amount, blow.defender);
    credit(blow.other, blow.defender_type, blow.other_amount, blow.unit);
}

void ContentWatch::count(std::span<const Event> events) {
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = events[i];
        if (event.kind == EventKind::attacked) note_blow(event, events.subspan(i + 1));
        if (!had_.contains(event.player)) continue;
        if (event.kind == EventKind::unit_raised)
            note_unit(event.player, event.unit, event.unit_type);
        if (event.kind == EventKind::unit_lost && event.other) ++use_of(event.unit_type).losses;
        if (event.kind == EventKind::built || event.kind == EventKind::wonder_built) {
            note_had(had_[event.player].buildings, Set{event.item.building});
            ++use_of(event.item.building).made;
        }
    }
}

void ContentWatch::survey(PlayerId seat) {
    if (!had_.contains(seat)) return;
    Had& had = had_[seat];
    for (const UnitId unit : game_.holdings(seat).units) note_unit(seat, unit, game_[unit].type);
    for (const CityId city : game_.holdings(seat).cities)
        note_had(had.buildings, game_[city].buildings);
    note_had(had.techs, game_[seat].techs);
    note_had(had.policies, game_[seat].policies);
    if (const Creed* creed = creed_of(game_.state().header, seat))
        note_had(had.beliefs, creed->beliefs);
}

std::vector<EntryUse> ContentWatch::uses() const {
    std::vector<EntryUse> all;
    std::ranges::copy(uses_ | std::views::values, std::back_inserter(all));
    return all;
}

}  // namespace hexmarch::experiments
