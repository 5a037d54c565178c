#include "tests/bench/rivals/campaign.h"

#include "tests/bench/rivals/marches.h"

namespace hexmarch::rivals {

bool Campaign::is_besieging(PlayerId rival) const {
    const PlayerView view = seat_.view();
    return waited_ > 0 && goal_ && view.known().city_owner(goal_) == rival && view.is_enemy(rival);
}

bool Campaign::advance() {
    look();
    choose_goal();
    if (field_.army.empty() || !goal_) return false;
    costs_ = measure_marches(seat_.view(), field_, goal_);
    note_wounded();
    for (const Unit& unit : field_.army) {
        if (unit.role != Role::none) seat_.order(order::Assign{unit.id});
    }
    const int line = plan_advance();
    look();
    if (!storming_) shoot();
    std::vector<Unit> army = field_.army;
    std::ranges::stable_sort(
        army, {}, [&](const Unit& unit) { return std::pair(!shoots(unit), cost(unit.at)); });
    for (const Unit& unit : army) {
        if (!unit.attacked && !strike(unit)) step(unit, line);
    }
    look();
    shoot();
    for (const Unit& unit : std::vector(field_.army)) strike(unit);
    move_generals();
    return true;
}

/// The goal is the nearest city that may be a first capital: a remembered one does not say.
void Campaign::choose_goal() {
    Tile best;
    int least = 0;
    for (const auto& [at, town] : field_.towns) {
        if (town.province) provinces_.insert(at);
        if (provinces_.contains(at)) continue;
        int way = 0;
        for (const Unit& unit : field_.army)
            way += seat_.distance(unit.at, at) - (at == goal_ ? 6 : 0);
        if (best && way >= least) continue;
        best = at;
        least = way;
    }
    if (style_.takes_provinces && best) {
        if (storming_ && field_.towns.contains(goal_)) return;
        if (const Tile nearer = city_in_the_way(best)) best = nearer;
    }
    if (best == goal_) return;
    goal_ = best;
    storming_ = false;
    waited_ = 0;
}

/// The enemy city that has the most of the army about it, if that is more than the capital has.
Tile Campaign::city_in_the_way(Tile capital) const {
    const auto gathered_at = [&](Tile city) {
        return std::ranges::count_if(field_.army, [&](const Unit& unit) {
            return seat_.distance(unit.at, city) <= (city == goal_ ? 5 : 4);
        });
    };
    Tile best;
    auto most = gathered_at(capital) + 3;
    for (const auto& [at, town] : field_.towns) {
        if (!town.hostile || gathered_at(at) <= most) continue;
        best = at;
        most = gathered_at(at);
    }
    return best;
}

void Campaign::note_wounded() {
    std::set<UnitId> wounded;
    for (const Unit& unit : field_.army) {
        const int fit_from = resting_.contains(unit.id) ? 80 : storming_ ? 25 : 50;
        if (unit.hp < fit_from) wounded.insert(unit.id);
    }
    resting_ = std::move(wounded);
}

/// Whether the unit stands at a border that no treaty opens.
bool Campaign::is_shut_out(const Unit& unit, PlayerId owner) const {
    const PlayerView view = seat_.view();
    if (view.has_met(owner) && !view.relation_with(owner).treaties.empty()) return false;
    return std::ranges::any_of(view.grid().neighbours(unit.at), [&](Tile tile) {
        return tile && view.known().has_explored(tile) && view.known().ground(tile).owner == owner;
    });
}

/// Declares war and starts the assault when it is time. Returns how near to the goal units may go.
int Campaign::plan_advance() {
    const Town town = field_.towns.at(goal_);
    std::vector<int> shooters;  // How far each has to go.
    int melee = out_of_reach;   // How far the nearest has to go.
    int near = 0;               // Fit shooters within 9 moves.
    int close = 0;              // Fit shooters within 3 tiles.
    bool shut_out = false;
    for (const Unit& unit : field_.army) {
        if (!shoots(unit)) {
            melee = std::min(melee, cost(unit.at));
            continue;
        }
        shooters.push_back(cost(unit.at));
        if (resting_.contains(unit.id)) continue;
        if (cost(unit.at) <= 9) ++near;
        if (seat_.distance(unit.at, goal_) <= 3) ++close;
        shut_out = shut_out || is_shut_out(unit, town.owner);
    }
    std::ranges::sort(shooters);
    storming_ = storming_ && near >= (town.hp > 80 ? 3 : 1);
    if (storming_) return deploy;

    const int count = static_cast<int>(shooters.size());
    if (count < style_.wave - (near > 2 ? 1 : 0) || melee == out_of_reach) {
        // Too few: they muster, no nearer than they are.
        waited_ = 0;
        const PlayerView view = seat_.view();
        int muster = shooters.empty() ? out_of_reach : shooters[shooters.size() / 2];
        for (const City& city : view.cities()) muster = std::min(muster, cost(city.at) - 2);
        return std::max(9, muster);
    }
    // Nobody runs far ahead of the rest.
    const int line = std::max({1, shooters[std::min(count, style_.wave) - 1] - 5, melee - 7});
    if (!town.hostile) {
        if (shut_out || close >= 3) ++waited_;
        const int patience = (close >= style_.wave && melee <= 5) || shut_out ? 2 : 9;
        if (waited_ <= patience ||
            !seat_.order(order::DeclareWar{seat_.view().team_of(town.owner)}))
            return close > 0 ? deploy : line;
    }
    if (close > 0) ++waited_;
    storming_ = melee <= 8 && (close >= 4 || (near >= 4 && waited_ > 4));
    return storming_ ? deploy : line;
}

/// A general shares a tile with the middle of the army.
void Campaign::move_generals() {
    std::vector<Tile> places;
    places.reserve(field_.army.size());
    for (const Unit& unit : field_.army) places.push_back(unit.at);
    if (places.empty()) return;
    std::ranges::stable_sort(places, {}, [&](Tile tile) { return cost(tile); });
    const Tile middle = places[std::min<std::size_t>(places.size(), 4) - 1];
    for (const Unit& unit : field_.units) {
        if (seat_.rules()[unit.type].can(Ability::lead)) seat_.order(order::Move{unit.id, middle});
    }
}

}  // namespace hexmarch::rivals
