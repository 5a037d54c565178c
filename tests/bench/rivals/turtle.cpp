#include "tests/bench/rivals/turtle.h"

#include <numeric>

namespace hexmarch::rivals {
namespace {

constexpr int turtle_cities = 6;

/// Whether an offer to the player costs it nothing that it cares for.
bool is_harmless(const Terms& terms) {
    return terms.take == Goods{.embassy = terms.take.embassy} &&
           !terms.treaties.contains(Treaty::defensive_pact);
}

}  // namespace

Turtle::Turtle(Seat& seat) : Greedy(seat) {
    // clang-format off
    first_techs_ = {
        "pottery", "mining", "animal_husbandry", "archery", "writing", "calendar", "trapping",
        "masonry", "the_wheel", "construction", "sailing", "philosophy", "drama", "mathematics",
        "currency", "horseback_riding", "engineering", "civil_service", "theology", "education",
        "bronze_working", "optics", "iron_working", "metal_casting", "guilds", "compass"};
    first_policies_ = {
        "liberty", "republic", "collective_rule", "citizenship", "meritocracy", "representation",
        "tradition", "oligarchy", "legalism", "monarchy", "landed_elite"};
    // clang-format on
}

void Turtle::talk() {
    const PlayerView view = seat_.view();
    for (const Proposal& offer : view.proposals())
        seat_.order(order::Answer{offer.id, is_harmless(offer.terms)});
    adopt_civics({"scholarship", "foreign_trade"});
    // Only one offer to a rival can be open, so peace and trade take turns.
    for (const PlayerId rival : view.rivals()) {
        const Relation& relation = view.relation_with(rival);
        if (view.turn() % 2 == 0) {
            befriend(rival, view.turn() % 4 == 0);
        } else if (relation.war) {
            const int price = std::min(view.me().gold, 20 * (view.turn() - relation.war_since));
            seat_.order(order::Propose{rival, {.peace = true, .give = {.gold = price}}});
        } else {
            trade_with(rival);
        }
    }
}

/// Goes through the resources, one to an offer: it sells what it can spare and bids for the
/// luxuries that it lacks. The price changes from one offer to the next.
void Turtle::trade_with(PlayerId rival) {
    const PlayerView view = seat_.view();
    const Ruleset& rules = view.rules();
    const int round = view.turn() / 2;
    std::vector<Terms> offers;
    for (const ResourceId resource : rules.resources.ids()) {
        const ResourceKind kind = rules[resource].kind;
        const int spare = view.spare(resource);
        const Goods goods{.resources = {{resource, 1}}};
        if (kind == ResourceKind::luxury && spare > 1) {
            // Selling comes up more often, as it is more often possible.
            for (const int price : {7, 4, 2})
                offers.push_back({.give = goods, .take = {.gold_per_turn = price}});
        } else if (kind == ResourceKind::luxury && spare == 0 && happiness_ < 4) {
            offers.push_back({.give = {.gold_per_turn = 4 + round % 5}, .take = goods});
        } else if (kind == ResourceKind::strategic && spare > 0 &&
                   view.relation_with(rival).permanent) {
            offers.push_back({.give = goods, .take = {.gold_per_turn = 1}});
        }
    }
    if (!offers.empty()) seat_.order(order::Propose{rival, offers[round % offers.size()]});
}

/// A free tech waits for one of the dearest, unless there are enough to finish with.
void Turtle::take_free_techs() {
    const Ruleset& rules = seat_.rules();
    const Player& me = seat_.me();
    const std::vector<TechId> unknown = unknown_techs();
    int dearest = 0;
    for (const TechId tech : unknown) dearest = std::max(dearest, rules[tech].cost);
    const bool finishes = me.free_techs >= static_cast<int>(rules.techs.size()) - me.techs.size();
    for (const TechId tech : unknown) {
        const bool begun = value_at(me.progress, tech) != Hundredths();
        if (finishes || (rules[tech].cost == dearest && !begun))
            seat_.order(order::TakeFreeTech{tech});
    }
}

/// The city whose citizens could find the most production, were they to leave the farms.
CityId Turtle::academy_site() const {
    const PlayerView view = seat_.view();
    const auto output = [&](const City& city) {
        std::vector<int> tiles;
        for (const Tile tile : view.grid().within(city.at, view.rules().cities.work_radius)) {
            if (!view.known().sees(tile)) continue;
            const Ground ground = view.known().ground(tile);
            const auto is_nearer = [&](const City& other) {
                return seat_.distance(other.at, tile) < seat_.distance(city.at, tile);
            };
            if (ground.owner != view.player() || std::ranges::any_of(cities_, is_nearer)) continue;
            tiles.push_back(view.yields_of(ground).production);
        }
        std::ranges::sort(tiles, std::greater());
        tiles.resize(static_cast<std::size_t>(city.size));
        return std::accumulate(tiles.begin(), tiles.end(), city.size / 2);
    };
    return std::ranges::max_element(cities_, {}, output)->id;
}

int Turtle::scientists_for(const City& city) const {
    return std::min(scientist_places(city), std::max(0, city.size - 3));
}

void Turtle::wish(const City& city, const Stock& have, Wishes& wishes) const {
    const int turn = seat_.turn();
    const int count = city_count();
    const PlayerView view = seat_.view();
    const std::vector<PlayerId> rivals = view.rivals();
    const bool safe = !rivals.empty() && std::ranges::all_of(rivals, [&](PlayerId rival) {
        return view.relation_with(rival).permanent && !view.is_enemy(rival);
    });
    const int guards = at_war_ ? 2 * count + 2
                       : safe  ? count / 2 + 2
                               : count + 1 + (solvent_ ? turn / 40 : 0);
    const bool has_room = count + have.of("settler") < turtle_cities && turn < 130;
    wishes.add_if(turn < 5 && have.of("scout") == 0, {"scout"});
    wishes.add_if(count == 1, {"monument"});
    wishes.add_if(turn > 10 && have.of("worker") == 0, {"worker"});
    wishes.add_if(at_war_, {"walls"});
    wishes.add_if(have.of_all(bowmen) + have.of_all(footmen) < guards, bowmen);
    wishes.add_if(has_room && !at_war_ && can_afford_settler(city, have), {"settler"});
    wishes.add_if(have.of("worker") < count && turn < 150, {"worker"});
    wishes.add_if(city.size >= 5 && have.of("great_library") == 0, {"great_library"});
    wishes.add({"university", "library", "granary"});
    wishes.add_if(happiness_ < 6, {"circus", "colosseum"});
    wishes.add_if(!safe && turn > 60, {"walls"});
    wishes.add({"monument"});
    wishes.add_if(!solvent_, {"market"});
    wishes.add({"water_mill", "workshop", "aqueduct", "garden"});
    wishes.add_if(happiness_ < 6 && city.size >= 8, {"courthouse"});
    Wishes rest;
    Greedy::wish(city, have, rest);
    std::erase(rest.keys, "settler");
    wishes.add(rest.keys);
    wishes.add({"walls", "castle"});
}

void Turtle::spend() {
    const BuildingId university = seat_.rules().buildings.find("university");
    for (const City& city : cities_) seat_.order(order::Buy{city.id, {.building = university}});
    Greedy::spend();
}

void Turtle::shoot_from_walls(const Unit& garrison) {
    std::vector<std::pair<int, Tile>> weakest_first;
    for (const auto& [at, hp] : field_.foes) {
        if (seat_.distance(at, garrison.at) <= 3) weakest_first.emplace_back(hp, at);
    }
    std::ranges::sort(weakest_first);
    for (const auto& [hp, at] : weakest_first) {
        if (seat_.order(order::Attack{garrison.id, at, garrison.at})) return;
    }
}

/// In a war each city keeps the nearest bowman. The other soldiers are left to the game's roles.
void Turtle::command() {
    for (const City& city : cities_) {
        if (!at_war_) break;
        const auto way = [&](const Unit& unit) {
            return std::pair(!is_shooter(seat_.rules()[unit.type]),
                             seat_.distance(unit.at, city.at));
        };
        const auto nearest = std::ranges::min_element(field_.army, {}, way);
        if (nearest == field_.army.end() || way(*nearest) > std::pair(false, 4)) continue;
        if (nearest->role != Role::none) seat_.order(order::Assign{nearest->id});
        if (nearest->at == city.at) {
            shoot_from_walls(*nearest);
        } else if (!seat_.order(order::Move{nearest->id, city.at})) {
            nearest->role = Role::none;
            continue;
        }
        field_.army.erase(nearest);
    }
    Greedy::command();
}

}  // namespace hexmarch::rivals
