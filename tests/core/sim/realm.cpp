#include "tests/core/sim/realm.h"

#include "core/sim/knowledge.h"
#include "core/sim/map/camps.h"

namespace hexmarch::test {
namespace {

constexpr PlayerId tyre{2};
constexpr int dear = 9000;

RulesetPtr still_rules(Ruleset rules) {
    const CurveTable flat({.base = dear, .divisor = 1, .round_to = 1}, 1);
    CostTables& costs = rules.costs;
    costs.growth = costs.borders = costs.golden_ages = flat;
    costs.great_people = costs.generals = costs.prophets = flat;
    for (UnitType& unit : rules.units) unit.cost *= 100;
    for (Building& building : rules.buildings) {
        building.cost *= 100;
        building.specialists = {};
    }
    rules.economy.free_units = 0;
    const auto each_city = [](Stat stat, int amount) {
        return Effect{.stat = stat, .amount = amount, .scope = Scope::cities};
    };
    rules.economy.effects = {each_city(Stat::food, 89),     each_city(Stat::production, 99),
                             each_city(Stat::gold, 95),     each_city(Stat::science, 100),
                             each_city(Stat::culture, 100), each_city(Stat::faith, 100),
                             each_city(Stat::happiness, 50)};
    return std::make_shared<Ruleset>(std::move(rules));
}

UnitId soldier_on(const Game& game, int x, int y) {
    return game.at(game.grid().at(x, y)).military;
}

UnitTypeId unit_type(const Game& game, const char* key) {
    return game.rules().units.find(key);
}

/// How much `read` rises while `act` is done.
Probe change(const Probe& read, const std::function<void(Game&)>& act) {
    return [=](Game& game) {
        const int before = read(game);
        act(game);
        return read(game) - before;
    };
}

Probe over_a_turn(const Probe& read) {
    return change(read, [](Game& game) { next_turn(game); });
}

Probe held(int Player::*store) {
    return [store](Game& game) { return game[rome].*store; };
}

order::Attack attack(const Game& game, int x, int y, int target_x, int target_y) {
    return {soldier_on(game, x, y), game.grid().at(target_x, target_y), game.grid().at(x, y)};
}

void kill_tyrian(Game& game) {
    give(game, attack(game, 11, 0, 12, 0));
}

Probe accepted(const std::function<Order(const Game&)>& make) {
    return [make](Game& game) { return give_order(game, rome, make(game)) ? 1 : 0; };
}

const Unit& buy(Game& game, const char* type) {
    const UnitId next = game.state().units.next_id();
    give(game, order::Buy{capital, {unit_type(game, type)}});
    return game[next];
}

}  // namespace

GameState realm() {
    Board board({"-ggggggggggggggg", "-d^ggggggggggggg", "-ggggggggggggggg", "ddgggggggggggggg",
                 "gggggggggggggggg", "----------------"});
    GameState& state = board.state;
    state.rules = still_rules(board.rules());
    board.player("rome");
    board.player("tyre");
    board.meet(rome, tyre).war = true;
    board.reveal(rome);
    Player& player = state.players[rome];
    for (const TechId tech : board.rules().techs.ids()) player.techs.insert(tech);
    player.techs.erase(board.id<TechId>("physics"));
    player.gold = 1'000'000;
    player.faith = 1000;
    player.religion = "sun";
    player.policies_bought = 10;

    board.city(rome, 1, 2, 10);
    board.city(rome, 6, 2, 10);
    board.city(tyre, 13, 3);
    state.cities[capital].religion = "sun";
    state.cities[capital].holy = true;
    state.map.owner.set(board.at(2, 1), rome);
    state.map.resource.set(board.at(2, 2), board.id<ResourceId>("marble"));
    state.map.feature.set(board.at(0, 3), board.id<FeatureId>("flood_plains"));
    state.map.feature.set(board.at(1, 3), board.id<FeatureId>("oasis"));
    for (int x = 2; x <= 5; ++x) board.improve("road", x, 2);

    for (const auto [x, y] : {Coord{1, 2}, {11, 0}, {3, 3}, {12, 3}})
        board.unit("warrior", rome, x, y);
    board.unit("archer", rome, 10, 0);
    board.unit("archer", rome, 6, 2);
    board.unit("trireme", rome, 5, 5);
    board.unit("worker", rome, 5, 2);
    board.unit("great_scientist", rome, 6, 2);
    board.unit("warrior", tyre, 12, 0, 1);
    board.unit("warrior", tyre, 8, 2);
    board.unit("brute", barbarians, 3, 2, 1);
    return turn_of(board, rome).state();
}

namespace probe {

Probe gold() {
    return over_a_turn(held(&Player::gold));
}
Probe faith() {
    return over_a_turn(held(&Player::faith));
}
Probe happiness() {
    return over_a_turn(held(&Player::golden_age_points));
}
Probe golden_turns() {
    return held(&Player::golden_age_turns);
}

Probe science() {
    return over_a_turn([](Game& game) { return static_cast<int>(game[rome].science.count / 100); });
}

Probe culture(CityId city) {
    return over_a_turn([city](Game& game) { return game[city].culture; });
}

Probe growth(CityId city) {
    return over_a_turn([city](Game& game) { return game[city].food; });
}

Probe food(CityId city) {
    return [city](Game& game) { return growth(city)(game) + 2 * game[city].size; };
}

Probe production(const char* key, CityId city) {
    return [=](Game& game) {
        const Item item{unit_type(game, key), game.rules().buildings.find(key)};
        if (item.building && game.rules()[item.building].needs) {
            game.set(city, &City::buildings,
                     game[city].buildings | Set{game.rules()[item.building].needs});
        }
        game.set(city, &City::production, 0);
        give(game, order::SetQueue{city, {item}});
        next_turn(game);
        return value_at(game[city].progress, item);
    };
}

Probe points(const char* key) {
    return over_a_turn(
        [key](Game& game) { return value_at(game[rome].great_points, unit_type(game, key)); });
}

Probe work() {
    return [](Game& game) {
        const Tile field = game.grid().at(5, 2);
        give(game, order::Build{game.at(field).civilian, game.rules().improvements.find("farm")});
        next_turn(game);
        return int{game.map().progress[field]};
    };
}

Probe units(const char* key) {
    return [key](Game& game) {
        return static_cast<int>(
            std::ranges::count(game.state().units, unit_type(game, key), &Unit::type));
    };
}

Probe has(const char* key) {
    return [key](Game& game) {
        return game[capital].buildings.contains(game.rules().buildings.find(key)) ? 1 : 0;
    };
}

Probe tile_price() {
    return [](Game& game) {
        return must(ask(game, order::BuyTile{capital, game.grid().at(1, 0)})).cost;
    };
}

Probe upgrade_price() {
    return [](Game& game) { return must(ask(game, order::Upgrade{soldier_on(game, 6, 2)})).cost; };
}

Probe policy_price() {
    return [](Game& game) {
        game.set(rome, &Player::culture, dear);
        game.set(rome, &Player::policies_bought, 20);
        return must(ask(game, order::AdoptPolicy{game.rules().policies.find("piety")})).cost;
    };
}

Probe free_tech() {
    return accepted(
        [](const Game& game) { return order::TakeFreeTech{game.rules().techs.find("physics")}; });
}

Probe free_policy() {
    return [](Game& game) {
        game.set(rome, &Player::culture, 0);
        return give_order(game, rome, order::AdoptPolicy{game.rules().policies.find("piety")}) ? 1
                                                                                               : 0;
    };
}

Probe free_great_person() {
    return accepted(
        [](const Game& game) { return order::TakeGreatPerson{unit_type(game, "great_merchant")}; });
}

Probe gold_for_spending_a_scientist() {
    return change(held(&Player::gold), [](Game& game) {
        give(game, order::UseAbility{game.at(game.grid().at(6, 2)).civilian});
    });
}

Probe length_of_next_golden_age() {
    return change(golden_turns(), [](Game& game) {
        game.set(rome, &Player::golden_age_points, dear);
        next_turn(game);
    });
}

Probe promotions_of_new_warrior() {
    return [](Game& game) { return buy(game, "warrior").promotions.size(); };
}

Probe charges_of_new_missionary() {
    return [](Game& game) { return buy(game, "missionary").extra_charges; };
}

Probe attack_on_city() {
    return [](Game& game) { return must(ask(game, attack(game, 12, 3, 13, 3))).forecast->attack; };
}

Probe attack_on_barbarian() {
    return [](Game& game) { return must(ask(game, attack(game, 3, 3, 3, 2))).forecast->attack; };
}

Probe attack_beside_friend() {
    return [](Game& game) { return must(ask(game, attack(game, 11, 0, 12, 0))).forecast->attack; };
}

Probe city_shot() {
    return [](Game& game) {
        return must(ask(game, order::Bombard{capital, game.grid().at(3, 2)})).forecast->attack;
    };
}

Probe culture_for_a_barbarian() {
    return change(held(&Player::culture), [](Game& game) { give(game, attack(game, 3, 3, 3, 2)); });
}

Probe gold_for_a_kill() {
    return change(held(&Player::gold), kill_tyrian);
}

Probe experience_for_a_kill() {
    return [](Game& game) {
        kill_tyrian(game);
        return game[soldier_on(game, 12, 0)].experience;
    };
}

Probe general_points_for_a_kill() {
    return change(
        [](Game& game) {
            return value_at(game[rome].great_points, unit_type(game, "great_general"));
        },
        kill_tyrian);
}

Probe ship_speed() {
    return [](Game& game) {
        const UnitId ship = soldier_on(game, 5, 5);
        give(game, order::Move{ship, game.grid().at(15, 5)});
        return game.grid().coord(game[ship].at).x - 5;
    };
}

Probe ship_sees_three() {
    return [](Game& game) { return Knowledge(game, rome).sees(game.grid().at(8, 5)) ? 1 : 0; };
}

Probe moves_an_invader_pays() {
    return [](Game& game) {
        const UnitId invader = soldier_on(game, 8, 2);
        begin_turn(game, tyre);
        give(game, order::Move{invader, game.grid().at(7, 2)});
        return game[invader].moves_used / move_scale;
    };
}

Probe knows_of_new_camp() {
    return [](Game& game) {
        const Tile far = game.grid().at(15, 0);
        pitch_camp(game, far);
        return Knowledge(game, rome).has_camp(far) ? 1 : 0;
    };
}

}  // namespace probe
}  // namespace hexmarch::test
