#include "core/ai/random_player.h"

#include "core/ai/reasoner.h"
#include "core/view/legal_orders.h"

namespace hexmarch {
namespace {

template <class... Kinds>
bool is_one_of(const Order& order) {
    return (std::holds_alternative<Kinds>(order) || ...);
}

/// Picks a kind of order first and then an order of that kind, so that moves do not crowd out the
/// rest.
Option draw(const Reasoner& reasoner, std::vector<Order> orders, Dice dice) {
    std::erase_if(orders, is_one_of<order::Disband, order::Raze, order::Assign, order::RoadTo>);
    std::vector<std::vector<const Order*>> kinds(std::variant_size_v<Order>);
    for (const Order& order : orders) kinds[order.index()].push_back(&order);
    const auto take = [&](auto& list) {
        std::swap(list[static_cast<std::size_t>(dice.below(static_cast<int>(list.size())))],
                  list.back());
        auto last = std::move(list.back());
        list.pop_back();
        return last;
    };
    while (!kinds.empty()) {
        for (std::vector<const Order*> kind = take(kinds); !kind.empty();) {
            const Order& order = *take(kind);
            if (!reasoner.view.check(order)) continue;
            const std::string_view name =
                std::visit([](const auto& one) { return one.kind; }, order);
            return {std::string(name), 1, reasoner.say("drawn at random"), {}, {order}};
        }
    }
    return {"pass", 1, reasoner.say("no order is legal")};
}

}  // namespace

std::optional<Decision> decide_at_random(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain);
    const PlayerId player = view.player();
    const auto decided = [&](UnitId unit, CityId city, std::string subject, Option option) {
        return Decision{.player = player,
                        .unit = unit,
                        .city = city,
                        .subject = std::move(subject),
                        .options = {std::move(option)},
                        .progress = 1};
    };
    if (view.me().decisions == 0) {
        std::vector<Order> orders = conceivable_orders(view);
        const bool busy =
            view.me().researching || std::ranges::none_of(orders, is_one_of<order::Research>);
        std::erase_if(
            orders, [&](const Order& order) { return is_one_of<order::Research>(order) == busy; });
        return decided({}, {}, reasoner.say("Empire"),
                       draw(reasoner, orders, view.dice("random empire", player.value)));
    }
    for (const City& city : view.cities()) {
        if (city.decided) continue;
        std::vector<Order> orders = conceivable_orders(view, city);
        std::erase_if(orders, [&](const Order& order) {
            return is_one_of<order::SetQueue>(order) != city.queue.empty();
        });
        return decided({}, city.id, reasoner.say("{}", city),
                       draw(reasoner, orders, view.dice("random city", city.id.value)));
    }
    for (const Unit& unit : view.units()) {
        if (unit.decided || unit.job || view.moves_left(unit) == 0) continue;
        const Dice dice = view.dice("random unit", unit.id.value);
        return decided(unit.id, {}, reasoner.say("{}", unit),
                       draw(reasoner, conceivable_orders(view, unit), dice));
    }
    return {};
}

}  // namespace hexmarch
