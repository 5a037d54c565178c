#include "core/view/seat_wares.h"

namespace hexmarch {
namespace {

Wares public_wares(const SeatView& view, PlayerId giver, PlayerId taker) {
    Wares wares;
    if (view.rules().research.tech_trading)
        wares.techs = view.techs_of(giver) - view.techs_of(taker);
    if (!view.rules().diplomacy.cities_in_peace || !view.game().at_war(giver, taker)) return wares;
    for (const City& city : view.board().cities) {
        if (city.owner == giver && !city.capital_of && city.id != view.holdings().capital)
            wares.cities.push_back({city.at, view.name(city)});
    }
    return wares;
}

bool is_known_ware(const SeatView& view, ResourceId id) {
    return view.rules()[id].can_be_traded() && view.knows(view.rules()[id].revealed_by);
}

}  // namespace

Wares wares_for(const SeatView& view, PlayerId rival) {
    Wares wares = public_wares(view, view.player(), rival);
    wares.gold = view.me().gold;
    for (const ResourceId id : view.rules().resources.ids()) {
        if (is_known_ware(view, id) && view.spare(id) > 0) wares.resources[id] = view.spare(id);
    }
    return wares;
}

Wares wares_of(const SeatView& view, PlayerId rival) {
    Wares wares = public_wares(view, rival, view.player());
    if (const std::optional<EmbassyReport> report = view.embassy_with(rival)) {
        wares.gold = report->gold;
        wares.resources = report->spare;
        return wares;
    }
    for (const ResourceId id : view.rules().resources.ids()) {
        if (is_known_ware(view, id)) wares.resources[id] = field_info<&Goods::resources>.max;
    }
    return wares;
}

}  // namespace hexmarch
