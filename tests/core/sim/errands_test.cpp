#include "core/sim/economy/gifts.h"
#include "core/sim/map/connections.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"
#include "core/sim/war/conquest.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class ErrandsTest : public QObject {
    Q_OBJECT

private slots:
    void two_soldiers_swap_and_each_pays_for_its_step() {
        Lands s;
        s.state.map.relief.set(s.at(9, 4), Relief::hill);
        const UnitId one = s.unit("warrior", s.rome, 8, 4);
        const UnitId other = s.unit("archer", s.rome, 9, 4);
        const UnitId worker = s.unit("worker", s.rome, 7, 4);
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(ask(game, order::Swap{one, worker}), "two soldiers");
        give(game, order::Swap{one, other});
        QCOMPARE(game[one].at, s.at(9, 4));
        QCOMPARE(game[other].at, s.at(8, 4));
        QCOMPARE(moves_left(game, game[other]), move_scale);
        VERIFY_REFUSED(ask(game, order::Swap{other, one}), "no moves");
        QCOMPARE(fault_in(game), "");
    }

    void a_soldier_does_not_swap_into_the_sea_nor_a_ship_onto_land() {
        Board board({"gg--", "gg--"});
        const PlayerId rome = board.player("rome");
        const UnitId soldier = board.unit("warrior", rome, 1, 0);
        const UnitId ship = board.unit("trireme", rome, 2, 0);
        QVERIFY(!ask(turn_of(board, rome), order::Swap{soldier, ship}));
    }

    void a_unit_on_alert_digs_in_and_wakes_at_an_enemy_and_a_healing_one_when_whole() {
        Lands s;
        const UnitId sentry = s.unit("warrior", s.rome, 9, 4);
        const UnitId patient = s.unit("warrior", s.rome, 3, 4, 65);
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(ask(game, order::Hold{sentry, Stance::healing}), "unhurt");
        give(game, order::Hold{sentry, Stance::alert});
        give(game, order::Hold{patient, Stance::healing});
        next_turn(game);
        QCOMPARE(game[patient].stance, Stance::healing);
        next_turn(game);
        QCOMPARE(game[patient].stance, Stance::ready);
        QCOMPARE(game[sentry].stance, Stance::alert);
        QCOMPARE(game[sentry].turns_fortified, 2);
        game.add_unit({.type = s.id<UnitTypeId>("brute"), .owner = barbarians, .at = s.at(11, 4)});
        next_turn(game);
        QCOMPARE(game[sentry].stance, Stance::ready);
    }

    void a_worker_builds_a_road_all_the_way_and_then_waits() {
        Lands s;
        s.teach(s.rome, {"the_wheel"});
        const CityId town = s.city(s.rome, 7, 4);
        const UnitId worker = s.unit("worker", s.rome, 2, 4);
        Game game = turn_of(s, s.rome);
        give(game, order::RoadTo{worker, s.at(7, 4)});
        next_turn(game, 11);
        QVERIFY(!is_connected(game, game[town]));
        next_turn(game, 2);
        QVERIFY(is_connected(game, game[town]));
        QVERIFY(!game[worker].road_to && !game[worker].job);
    }

    void another_order_ends_the_road() {
        Lands s;
        s.teach(s.rome, {"the_wheel"});
        const UnitId worker = s.unit("worker", s.rome, 3, 4);
        Game game = turn_of(s, s.rome);
        give(game, order::RoadTo{worker, s.at(9, 4)});
        give(game, order::Hold{worker});
        next_turn(game, 5);
        QCOMPARE(game.holdings(s.rome).roads, 0);
    }

    void clearing_a_forest_leaves_bare_land_and_timber() {
        Lands s;
        s.teach(s.rome, {"mining"});
        s.state.map.feature.set(s.at(3, 4), s.id<FeatureId>("forest"));
        const UnitId worker = s.unit("worker", s.rome, 3, 4);
        const order::Build clear{worker, s.id<ImprovementId>("clearing")};
        Game game = turn_of(s, s.rome);
        const int turns = must(ask(game, clear)).turns;
        give(game, clear);
        next_turn(game, turns);
        QVERIFY(game.map().ground(s.at(3, 4)) ==
                Ground({.terrain = s.id<TerrainId>("grassland"), .owner = s.rome}));
        QCOMPARE(game[s.roma].production, 20);
        VERIFY_REFUSED(ask(game, clear), "nothing here");
    }

    void one_building_a_turn_is_sold_and_none_that_another_needs() {
        Lands s;
        const auto sell = [&](std::string_view key) {
            return order::SellBuilding{s.roma, s.id<BuildingId>(key)};
        };
        for (const char* key : {"shrine", "temple", "monument", "stonehenge"})
            s[s.roma].buildings.insert(sell(key).building);
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(ask(game, sell("stonehenge")), "could sell");
        VERIFY_REFUSED(ask(game, sell("granary")), "could sell");
        QVERIFY(!ask(game, sell("shrine")));
        give(game, sell("temple"));
        QCOMPARE(game[s.rome].gold, s.rules()[sell("temple").building].cost / 4);
        VERIFY_REFUSED(ask(game, sell("monument")), "this turn");
        next_turn(game);
        game.set(s.roma, &City::hp, 100);
        VERIFY_REFUSED(ask(game, sell("monument")), "damaged");
        QCOMPARE(fault_in(game), "");
    }

    void a_building_that_was_given_is_never_sold() {
        Lands s;
        const auto temple = s.id<BuildingId>("temple");
        const CityId ostia = s.city(s.rome, 8, 4);
        s[s.rome].owed_buildings = {temple};
        Game game = turn_of(s, s.rome);
        give_gifts(game, s.rome,
                   {{.stat = Stat::free_building, .amount = 1, .where = {.building = temple}}},
                   ostia);
        for (const CityId city : {s.roma, ostia}) {
            QVERIFY(game[city].buildings.contains(temple));
            VERIFY_REFUSED(ask(game, order::SellBuilding{city, temple}), "could sell");
        }
        cede_city(game, ostia, s.tyre);
        cede_city(game, ostia, s.rome);
        const Game later(reloaded(game.state()));
        QVERIFY(later[ostia].given == Set{temple});
        VERIFY_REFUSED(ask(later, order::SellBuilding{s.roma, temple}), "could sell");
    }

    void a_standing_effect_s_building_is_not_sold_once_the_effect_has_gone() {
        Lands s;
        s.patch(R"({"policies": {"tradition": {"effects": [{"stat": "standing_building",
                    "amount": 1, "scope": "cities", "where": {"building": "monument"}}]}}})");
        s[s.rome].policies = {s.id<PolicyId>("tradition")};
        const order::SellBuilding sale{s.roma, s.id<BuildingId>("monument")};
        Game game = turn_of(s, s.rome);
        next_turn(game);
        game.change(s.rome, [](Player& player) { player.policies = {}; });
        QVERIFY(game[s.roma].buildings.contains(sale.building));
        VERIFY_REFUSED(ask(game, sale), "could sell");
    }

    void each_great_person_can_also_be_spent_on_an_improvement() {
        for (const UnitType& type : standard_rules()->units) {
            if (!type.great || type.unique_to) continue;
            Lands s;
            const UnitId person = s.unit(type.key, s.rome, 3, 4);
            QVERIFY2(!type.abilities.empty() && type.creates.size() == 1, type.key.c_str());
            Game game = turn_of(s, s.rome);
            give(game, order::Build{person, *type.creates.begin()});
            QCOMPARE(game.map().improvement[s.at(3, 4)], *type.creates.begin());
            QVERIFY(!game.state().units.find(person));
            QVERIFY(
                !can_make(s.rules(), s.rules()[s.id<UnitTypeId>("worker")], *type.creates.begin()));
        }
    }

    void compass_opens_the_ocean_and_harbours_join_cities_across_it() {
        Board board({"gg-~~-gg", "gg-~~-gg"});
        const PlayerId rome = board.player("rome");
        const CityId home = board.city(rome, 1, 0);
        const CityId colony = board.city(rome, 6, 0);
        const order::Move cross{board.unit("trireme", rome, 2, 0), board.at(5, 0)};
        board.reveal(rome);
        QVERIFY(!ask(turn_of(board, rome), cross));
        board.teach(rome, {"compass"});
        for (const CityId id : {home, colony})
            board.state.cities[id].buildings = {board.id<BuildingId>("harbor")};
        const Game game = turn_of(board, rome);
        QVERIFY(ask(game, cross));
        QVERIFY(is_connected(game, game[colony]));
    }

    void a_speed_scales_costs_and_the_turn_limit_and_travels_with_the_file() {
        Lands s;
        const Ruleset& usual = *standard_rules();
        s.set("pace.speed=epic");
        const GameState state = reloaded(s.state);
        const auto writing = s.id<TechId>("writing");
        QCOMPARE((*state.rules)[writing].cost, (usual[writing].cost * 3 + 1) / 2);
        QCOMPARE(state.rules->victory.turn_limit, (usual.victory.turn_limit * 3 + 1) / 2);
        QCOMPARE(state.rules->costs.growth[3], usual.costs.growth[3] * 3 / 2);
        VERIFY_REFUSED(patch_rules(state.rules, must(parse_setting("pace.speed=epik"))), "epic");
    }
};

}  // namespace

HEXMARCH_SUITE(ErrandsTest);
#include "errands_test.moc"
