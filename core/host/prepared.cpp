#include "core/host/prepared.h"

namespace hexmarch::hosting {
namespace {

CityId city_in(const Order& order) {
    if (const auto* queue = std::get_if<order::SetQueue>(&order)) return queue->city;
    if (const auto* focus = std::get_if<order::SetFocus>(&order)) return focus->city;
    return {};
}

}  // namespace

bool can_be_prepared(const Order& order) {
    return city_in(order) || std::holds_alternative<order::Research>(order);
}

void add_prepared(std::vector<Order>& prepared, const Order& order) {
    std::erase_if(prepared, [&](const Order& earlier) {
        return earlier.index() == order.index() && city_in(earlier) == city_in(order);
    });
    prepared.push_back(order);
}

void show_prepared(GameState& board, PlayerId player, const Order& order) {
    if (const auto* research = std::get_if<order::Research>(&order)) {
        board.players[player].researching = research->tech;
        board.players[player].research_queue = research->then;
    }
    City* city = board.cities.find(city_in(order));
    if (!city) return;
    if (const auto* queue = std::get_if<order::SetQueue>(&order)) city->queue = queue->items;
    if (const auto* focus = std::get_if<order::SetFocus>(&order)) city->focus = focus->focus;
}

}  // namespace hexmarch::hosting
