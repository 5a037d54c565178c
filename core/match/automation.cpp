#include "core/match/automation.h"

#include "core/match/by_hand.h"

namespace hexmarch {

bool finds_no_work(const Decided& decided) {
    const auto* hold =
        decided.orders.size() == 1 ? std::get_if<order::Hold>(decided.orders.data()) : nullptr;
    return hold && hold->stance == Stance::asleep;
}

SmallMap<UnitId, int> attacked_while_automated(const Game& game, const SeatNews& news) {
    SmallMap<UnitId, int> damage;
    for (const NewsItem& item : std::span(news.items()).last(news.fresh())) {
        const Event& event = item.event;
        const Unit* unit =
            event.kind == EventKind::attacked ? game.state().units.find(event.defender) : nullptr;
        if (unit && unit->owner == news.ids().seat() && unit->role != Role::none &&
            is_kept_by_people(unit->role))
            damage[unit->id] += event.amount;
    }
    return damage;
}

std::vector<Order> orders_to_release(UnitId unit) {
    return {order::Hold{unit}, order::Assign{unit}};
}

}  // namespace hexmarch
