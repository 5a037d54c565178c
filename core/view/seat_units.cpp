#include "core/view/seat_units.h"

#include "core/sim/diplomacy/influence.h"
#include "core/sim/map/work.h"
#include "core/sim/society/beliefs.h"
#include "core/text/facts.h"

namespace hexmarch {
namespace {

WorkKind kind_of_work(const SeatView& view, const Unit& unit, ImprovementId id) {
    const Ruleset& rules = view.rules();
    const Ground ground = view.known().ground(unit.at);
    if (rules[unit.type].creates.contains(id)) return WorkKind::create;
    if (id == rules.road) return ground.road == Road::pillaged ? WorkKind::repair : WorkKind::road;
    if (rules[id].clearing) return WorkKind::clear;
    return ground.improvement == id ? WorkKind::repair : WorkKind::build;
}

AbilityOffer sermon_of(const SeatView& view, const Unit& unit) {
    const bool prophet = view.rules()[unit.type].can(Ability::found_religion);
    const Creed* creed = view.creed();
    const City* city = view.known().city(unit.at);
    if (prophet && city && can_enhance(view.game(), *city)) {
        return {AbilityUse::enhance_religion,
                fmt::format("Makes room for two more beliefs in {}", city->religion)};
    }
    const bool has_religion = creed && !creed->religion.empty();
    if (prophet && !has_religion && std::ranges::none_of(view.cities(), &City::holy)) {
        return {AbilityUse::found_religion, "Founds a religion in the city that it stands in"};
    }
    std::string words = "Spreads the state religion in a city on or beside its tile";
    if (prophet && has_religion && !creed->enhanced)
        words += fmt::format(". In the holy city it would enhance {} instead", creed->religion);
    return {AbilityUse::spread_religion, words};
}

}  // namespace

std::vector<WorkOffer> work_offers(const SeatView& view, const Unit& own) {
    const Ruleset& rules = view.rules();
    const Ground ground = view.known().ground(own.at);
    std::vector<WorkOffer> offers;
    for (const ImprovementId id : rules.improvements.ids()) {
        if (own.job == id || !view.can_make(own.type, id)) continue;
        WorkOffer offer{.order = {own.id, id}, .kind = kind_of_work(view, own, id)};
        const Allowed<Plan> plan = view.check(offer.order);
        if (!plan && (offer.kind != WorkKind::create || !view.is_for_me(id))) continue;
        offer.turns = plan ? plan->turns : 0;
        if (ground.feature && !improved(rules, ground, id).feature) {
            offer.cleared = ground.feature;
            offer.timber = rules[ground.feature].clear_production;
        }
        offers.push_back(offer);
    }
    return offers;
}

bool builds_roads(const SeatView& view, const Unit& own) {
    const ImprovementId road = view.rules().road;
    return road && view.can_make(own.type, road) && view.knows(view.rules()[road].tech);
}

std::optional<AbilityOffer> ability_offer(const SeatView& view, const Unit& own) {
    const Ruleset& rules = view.rules();
    const UnitType& type = rules[own.type];
    const auto plain = [&](AbilityUse use, Ability ability) {
        return AbilityOffer{use, ability_words(rules, ability)};
    };
    if (type.can(Ability::discover_tech))
        return plain(AbilityUse::discover_tech, Ability::discover_tech);
    if (type.can(Ability::bestow)) {
        return AbilityOffer{AbilityUse::bestow,
                            fmt::format("{}", fmt::join(facts_of(rules, type.effects), "\n"))};
    }
    if (type.can(Ability::found_religion) || type.can(Ability::spread_religion))
        return sermon_of(view, own);
    if (type.can(Ability::trade_mission)) return plain(AbilityUse::trade, Ability::trade_mission);
    if (type.can(Ability::hurry_production))
        return plain(AbilityUse::hurry, Ability::hurry_production);
    return {};
}

std::vector<Tile> swap_places(const SeatView& view, const Unit& own) {
    std::vector<Tile> places;
    for (const Tile tile : view.grid().within(own.at, 1)) {
        if (tile != own.at && view.aim(own, tile, Intent::swap)) places.push_back(tile);
    }
    return places;
}

std::optional<int> turns_to_heal(const SeatView& view, const Unit& own) {
    const int rate = view.healing_rate(own);
    if (rate <= 0) return {};
    // It does not heal in a turn in which it has moved.
    return (unit_health - own.hp + rate - 1) / rate + (own.moves_used > 0 ? 1 : 0);
}

std::optional<SoldierGift> soldier_gift(const SeatView& view, const Unit& own) {
    const PlayerId landlord = view.known().ground(own.at).owner;
    if (view.rules()[own.type].civilian() || !landlord || !view.is_minor(landlord) ||
        view.is_enemy(landlord))
        return {};
    SoldierGift gift{landlord};
    influence_for_unit(view.game(), own, &gift.influence);
    return gift;
}

}  // namespace hexmarch
