#include "core/match/by_hand.h"

namespace hexmarch {
namespace {

/// The unit that an order takes direct control of. None for a promotion, which leaves it at its
/// job.
UnitId unit_in_hand(const Order& order) {
    return std::visit(
        []<class T>(const T& given) {
            if constexpr (requires { UnitId(given.unit); } && !std::same_as<T, order::Promote> &&
                          !std::same_as<T, order::Assign>) {
                return given.unit;
            } else {
                return UnitId();
            }
        },
        order);
}

}  // namespace

std::vector<Order> orders_by_hand(const Game& game, const Order& order) {
    if (const UnitId taken = unit_in_hand(order); taken && game[taken].role != Role::none) {
        return {order::Assign{taken}, order};
    }
    if (const auto* assign = std::get_if<order::Assign>(&order);
        assign && assign->role != Role::none) {
        return {order::Hold{assign->unit}, order};
    }
    return {order};
}

Decided step_of(const Game& game, std::vector<Order> orders) {
    const PlayerId player = game.state().header.active;
    return {.player = player, .orders = std::move(orders), .progress = game[player].decisions};
}

}  // namespace hexmarch
