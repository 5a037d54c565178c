// A seat's view of the map and of its units. Its empire is in seat_empire.cpp.

#include "core/view/seat_view.h"

#include "core/model/land.h"
#include "core/sim/economy/cities.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/units.h"
#include "core/sim/war/combat.h"

namespace hexmarch {
namespace {

/// Enemy soldiers this near wake a sleeping unit.
constexpr int alarm_radius = 2;
constexpr int survey_radius = 2;

template <class Test>
std::vector<Tile> tiles_where(const auto& tiles, Test test) {
    std::vector<Tile> found;
    std::ranges::copy_if(tiles, std::back_inserter(found), test);
    return found;
}

Game game_of(const SeatState& known) {
    GameState state = known.board;
    auto viewpoint = std::make_shared<Viewpoint>(known.viewpoint);
    state.header.lost_wonders = known.wonders_taken;
    for (int stranger = 0; stranger < known.unmet_teams; ++stranger) {
        Player stand_in{.team = state.add_team({})};
        for (const auto& [tech, teams] : known.unmet_knowing) {
            stand_in.techs.set(tech, stranger < teams);
        }
        viewpoint->living.insert(state.players.add(std::move(stand_in)));
    }
    return Game(std::move(state), std::move(viewpoint));
}

}  // namespace

SeatGame::SeatGame(SeatState known)
    : seat_state(std::move(known)), seat_game(game_of(seat_state)) {}

SeatView::SeatView(SeatState known)
    : SeatGame(std::move(known)),
      PlayerView(seat_game, seat_state.viewpoint.player, {seat_state.viewpoint.player}),
      board_(seat_state.board),
      ledger_(ledger()) {
    board_.players[player()].start = {};
}

const Unit* SeatView::unit(UnitId id) const {
    const Unit* found = game().state().units.find(id);
    return found && found->owner == player() ? found : nullptr;
}

const City* SeatView::city(CityId id) const {
    const City* found = game().state().cities.find(id);
    return found && found->owner == player() ? found : nullptr;
}

std::vector<Chore> SeatView::chores() const {
    std::vector<Chore> open;
    const auto any = [](auto ids, auto test) { return std::ranges::any_of(ids, test); };
    if (!state().choices.empty()) open.push_back({ChoreKind::choice});
    for (const Proposal& proposal : proposals()) {
        open.push_back({.kind = ChoreKind::proposal, .from = proposal.from});
    }
    if (me().free_great_people > 0) open.push_back({ChoreKind::great_person});
    if (any(rules().techs.ids(), [&](TechId tech) { return can_research(tech); })) {
        if (me().free_techs > 0) open.push_back({ChoreKind::free_tech});
        if (!me().researching && !holdings().cities.empty()) open.push_back({ChoreKind::research});
    }
    if (any(rules().policies.ids(), [&](PolicyId policy) { return can_adopt(policy); })) {
        open.push_back({ChoreKind::policy});
    }
    for (const BeliefId id : open_beliefs()) {
        const bool pantheon = rules()[id].kind == BeliefKind::pantheon;
        const Chore chore{pantheon ? ChoreKind::pantheon : ChoreKind::belief};
        if (std::ranges::count(open, chore) == 0) open.push_back(chore);
    }
    for (const City& own : cities()) {
        if (!own.razing && !own.puppet &&
            (!item_in_hand(own) || queue_order(own, own.queue).items.empty())) {
            open.push_back({.kind = ChoreKind::production, .city = own.id});
        }
        if (!targets(own).empty()) open.push_back({.kind = ChoreKind::bombard, .city = own.id});
    }
    for (const Unit& own : units()) {
        const auto earned = [&](PromotionId id) {
            return check(order::Promote{own.id, id}).has_value();
        };
        if (own.experience >= experience_needed(own) && any(rules().promotions.ids(), earned)) {
            open.push_back({ChoreKind::promotion, own.id});
        }
        if (is_idle(own)) open.push_back({ChoreKind::unit, own.id});
    }
    std::ranges::sort(open);
    return open;
}

bool SeatView::is_idle(const Unit& own) const {
    if (moves_left(own) == 0 || own.role != Role::none || own.destination || own.job || own.road_to)
        return false;
    if (own.stance != Stance::asleep) return own.stance == Stance::ready;
    return std::ranges::any_of(grid().within(own.at, alarm_radius), [&](Tile tile) {
        const Unit* soldier = known().military(tile);
        return soldier && is_enemy(soldier->owner);
    });
}

int SeatView::moves_per_turn(const Unit& own) const {
    return hexmarch::moves_per_turn(game(), own);
}

std::vector<Tile> SeatView::reach(const Unit& own) const {
    std::vector<Tile> tiles;
    if (moves_left(own) == 0) return tiles;
    for (const Stop& stop : walker(own).reach()) tiles.push_back(stop.at);
    return tiles;
}

std::vector<Tile> SeatView::targets(const Unit& own) const {
    if (moves_left(own) == 0) return {};
    const std::vector<Stop> stops = walker(own).reach();
    std::vector<Tile> held;
    for (const Unit& seen : board_.units) held.push_back(seen.at);
    for (const City& seen : board_.cities) held.push_back(seen.at);
    std::ranges::sort(held);
    held.erase(std::unique(held.begin(), held.end()), held.end());
    return tiles_where(held, [&](Tile tile) { return best_strike(own, stops, tile).has_value(); });
}

std::vector<Tile> SeatView::targets(const City& own) const {
    return tiles_where(grid().within(own.at, rules().cities.defense.range), [&](Tile tile) {
        return known().military(tile) && check(order::Bombard{own.id, tile}).has_value();
    });
}

const Unit* SeatView::swap_partner(const Unit& own, Tile tile) const {
    if (!rules().movement.swapping || grid().distance(own.at, tile) != 1) return nullptr;
    const Unit* other =
        rules()[own.type].civilian() ? known().civilian(tile) : known().military(tile);
    return other ? unit(other->id) : nullptr;
}

std::vector<Tile> SeatView::stops_along(const Unit& own, const std::vector<Tile>& path) const {
    const Walker way = walker(own);
    const int allowance = moves_per_turn(own) * move_scale;
    std::vector<Tile> stops;
    int time = way.now();
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Tile from = path[i - 1];
        time = way.step(from, grid().side_toward(from, path[i]), path[i], time).value_or(time);
        if ((time - 1) / allowance > std::ssize(stops)) stops.push_back(from);
    }
    return stops;
}

Allowed<Aim> SeatView::aim(const Unit& own, Tile tile, Intent intent) const {
    if (!board_.map.exists(tile)) return refuse(RefusalCode::off_the_map);
    const Unit* soldier = known().military(tile);
    const City* town = known().city(tile);
    Aim aim{order::Move{own.id, tile}, {own.at}};
    if (intent == Intent::road) {
        aim.order = order::RoadTo{own.id, tile};
    } else if (const Unit* partner = swap_partner(own, tile)) {
        aim.order = order::Swap{own.id, partner->id};
    } else if (intent == Intent::swap) {
        return refuse(RefusalCode::cannot_swap, {.unit = own.id});
    } else if ((soldier && is_enemy(soldier->owner)) || (town && is_enemy(town->owner))) {
        aim.order = order::Attack{own.id, tile};
    }
    const Allowed<Plan> plan = check(aim.order);
    if (!plan) return failure(plan);
    aim.path.insert(aim.path.end(), plan->path.begin(), plan->path.end());
    if (std::holds_alternative<order::Attack>(aim.order)) {
        aim.fight = *figures_of_attack(game(), own.id, tile);
    } else if (std::holds_alternative<order::Move>(aim.order)) {
        aim.stops = stops_along(own, aim.path);
        aim.stops.push_back(tile);
    }
    return aim;
}

Allowed<Aim> SeatView::aim(const City& own, Tile tile) const {
    const order::Bombard shot{own.id, tile};
    if (const Allowed<Plan> plan = check(shot); !plan) return failure(plan);
    FightBreakdown why;
    const Forecast odds = forecast_fight(game(), known(), {nullptr, &own, own.at, tile}, &why);
    return Aim{shot, {own.at}, {}, FightFigures{own.at, odds, why.attack, why.defense}};
}

SiteSurvey SeatView::survey(Tile site) const {
    SiteSurvey found{.river = board_.map.beside_river(site)};
    for (const Tile tile : grid().within(site, survey_radius)) {
        if (!known().has_explored(tile)) {
            ++found.unexplored;
            continue;
        }
        const Ground ground = board_.map.ground(tile);
        if (!ground.terrain) continue;
        const Yields yields = yields_of(ground);
        for (const Yield yield : enum_values<Yield>) found.yields[yield] += yields[yield];
        if (ground.resource) found.resources.insert(ground.resource);
        found.coast |= grid().distance(site, tile) == 1 && is_water(rules(), ground) &&
                       !rules()[ground.terrain].fresh_water;
    }
    return found;
}

Yields SeatView::yields_at(Tile explored) const {
    if (!board_.map.exists(explored)) return {};
    for (const City& own : cities()) {
        if (belongs_to(game(), explored, own)) return tile_yields(game(), own, explored);
    }
    return yields_of(known().ground(explored));
}

}  // namespace hexmarch
