#include "core/sim/economy/citizens.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/connections.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/society.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Village : Board {
    Village() : Board(meadow(9, 5)) { use_frozen_numbers(); }
    Item item(const char* key) const {
        return {rules().units.find(key), rules().buildings.find(key)};
    }
    PlayerId ruler = player("ruler");
    CityId home = city(ruler, 2, 2);
};

class EmpireTest : public QObject {
    Q_OBJECT

private slots:
    void a_settler_founds_a_capital_that_owns_its_ring() {
        Board board = Board::meadow(9, 3);
        const PlayerId egypt = board.player("egypt");
        board.state.players[egypt].civilization = board.id<CivilizationId>("egypt");
        const UnitId first = board.unit("settler", egypt, 1, 1);
        const UnitId second = board.unit("settler", egypt, 4, 1);
        Game game = turn_of(board, egypt);
        give(game, order::FoundCity{first});
        QCOMPARE(game[CityId(1)].name, "Thebes");
        QCOMPARE(game[CityId(1)].capital_of, egypt);
        QCOMPARE(game.holdings(egypt).tiles, 7);
        VERIFY_REFUSED(ask(game, order::FoundCity{second}), "Thebes is too close");
    }

    void a_city_grows_on_its_surplus_and_starves_without() {
        Village village;
        Game game = turn_of(village, village.ruler);
        next_turn(game, 7);  // 2 spare food a turn toward 15.
        QCOMPARE(game[village.home].size, 1);
        next_turn(game);
        QCOMPARE(std::pair(game[village.home].size, game[village.home].food), std::pair(2, 1));

        village.state.cities[village.home].size = 8;
        game = turn_of(village, village.ruler);
        next_turn(game);
        QCOMPARE(game[village.home].size, 7);
    }

    void focus_locks_and_specialists_steer_the_citizens() {
        Village village;
        const Tile hill = village.at(3, 2);
        village.state.map.relief.set(hill, Relief::hill);
        village.state.cities[village.home].buildings = {village.id<BuildingId>("library")};
        Game game = turn_of(village, village.ruler);
        const auto works = [&] { return assign_citizens(game, game[village.home]).tiles.back(); };
        QVERIFY(works() != hill);
        give(game, order::SetFocus{village.home, Focus::production});
        QCOMPARE(works(), hill);
        give(game, order::LockTile{village.home, village.at(1, 2)});
        QCOMPARE(works(), village.at(1, 2));

        const auto scientist = village.id<SpecialistId>("scientist");
        VERIFY_REFUSED(ask(game, order::SetSpecialists{village.home, scientist, 2}), "room for 1");
        give(game, order::SetSpecialists{village.home, scientist, 1});
        next_turn(game, 33);
        QCOMPARE(game[village.ruler].science.count, 33 * 700);
        QVERIFY(game.state().units.empty());
        next_turn(game);
        QCOMPARE(game[UnitId(1)].type, village.id<UnitTypeId>("great_scientist"));
    }

    void borders_grow_toward_resources_and_can_be_bought() {
        Village village;
        village.state.map.resource.set(village.at(4, 2), village.id<ResourceId>("wine"));
        village.state.players[village.ruler].gold = 20;
        Game game = turn_of(village, village.ruler);
        VERIFY_REFUSED(ask(game, order::BuyTile{village.home, village.at(0, 2)}), "costs 37 gold");
        next_turn(game, 15);
        QCOMPARE(game.map().owner[village.at(4, 2)], village.ruler);
        give(game, order::BuyTile{village.home, village.at(0, 2)});
        QCOMPARE(game.holdings(village.ruler).tiles, 9);
    }

    void a_queue_is_built_in_order_and_loses_no_production() {
        Village village;
        village.set("cities.growth.base=9000");
        Game game = turn_of(village, village.ruler);
        VERIFY_REFUSED(ask(game, order::SetQueue{village.home, {village.item("library")}}),
                       "Library needs Writing");
        give(game,
             order::SetQueue{village.home, {village.item("scout"), village.item("monument")}});
        next_turn(game, 8);  // 4 a turn: 25 for the scout, 7 toward the monument.
        QCOMPARE(game.state().units.size(), 1U);
        QCOMPARE(value_at(game[village.home].progress, village.item("monument")), 7);

        game.set(village.ruler, &Player::gold, 4 * 33);
        give(game, order::Buy{village.home, village.item("monument")});
        QCOMPARE(game[village.ruler].gold, 0);
        QVERIFY(game[village.home].queue.empty());
    }

    void workers_clear_improve_and_repair_and_bring_resources_in() {
        Village village;
        const Tile tile = village.at(3, 2);
        const auto iron = village.id<ResourceId>("iron");
        village.state.map.feature.set(tile, village.id<FeatureId>("forest"));
        village.state.map.resource.set(tile, iron);
        const UnitId worker = village.unit("worker", village.ruler, 3, 2);
        const order::Build mine{worker, village.id<ImprovementId>("mine")};
        village.teach(village.ruler, {"mining"});
        VERIFY_REFUSED(ask(turn_of(village, village.ruler), mine), "does not suit");

        village.teach(village.ruler, {"bronze_working", "iron_working"});
        Game game = turn_of(village, village.ruler);
        const order::SetQueue swords{village.home, {village.item("swordsman")}};
        VERIFY_REFUSED(ask(game, swords), "needs spare Iron");
        QCOMPARE(must(ask(game, mine)).turns, 9);
        give(game, mine);
        next_turn(game, 9);
        QVERIFY(!game.map().feature[tile]);
        QCOMPARE(game[village.home].production, 20);
        QCOMPARE(spare_resource(game, village.ruler, iron), 3);
        QVERIFY(ask(game, swords));

        Ground ruined = game.map().ground(tile);
        ruined.pillaged = true;
        game.set_ground(tile, ruined);
        QCOMPARE(spare_resource(game, village.ruler, iron), 0);
        give(game, mine);
        next_turn(game, 2);
        QCOMPARE(spare_resource(game, village.ruler, iron), 3);
    }

    void a_work_boat_becomes_the_fishery() {
        Board board({"g--"});
        const PlayerId tyre = board.player("tyre");
        board.city(tyre, 0, 0);
        board.teach(tyre, {"sailing"});
        board.state.map.resource.set(board.at(1, 0), board.id<ResourceId>("pearls"));
        const UnitId boat = board.unit("work_boat", tyre, 0, 0);
        Game game = turn_of(board, tyre);
        const int before = happiness(game, tyre);
        give(game, order::Move{boat, board.at(1, 0)});
        give(game, order::Build{boat, board.id<ImprovementId>("fishing_boats")});
        next_turn(game);
        QVERIFY(game.state().units.empty());
        QCOMPARE(happiness(game, tyre), before + 4);
    }

    void an_unbroken_road_connects_a_city() {
        Village village;
        const CityId port = village.city(village.ruler, 6, 2, 4);
        for (int x = 3; x <= 5; ++x) village.improve("road", x, 2);
        QCOMPARE(connected_cities(Game(village.state), village.ruler), std::vector{port});
        village.state.map.road.set(village.at(4, 2), Road::pillaged);
        QVERIFY(connected_cities(Game(village.state), village.ruler).empty());
    }

    void unhappiness_slows_growth_and_misery_stops_it() {
        const auto surplus = [](const char* setting) {
            Village village;
            village.set(setting);
            for (const Tile tile : village.state.grid().neighbours(village.at(2, 2))) {
                village.state.map.feature.set(tile, village.id<FeatureId>("flood_plains"));
            }
            return draw_up_ledger(Game(village.state), village.ruler).cities[0].food_surplus;
        };
        QCOMPARE(surplus("happiness.per_city=11"), 4);
        QCOMPARE(surplus("happiness.per_city=12"), 1);
        QCOMPARE(surplus("happiness.per_city=21"), 0);
    }

    void happiness_builds_to_a_golden_age_that_ends() {
        Village village;
        village.set("cities.growth.base=9000");
        Game game = turn_of(village, village.ruler);
        const auto gold = [&] {
            return income(game, draw_up_ledger(game, village.ruler), Yield::gold);
        };
        next_turn(game, 400 / 8);
        QCOMPARE(game[village.ruler].golden_age_turns, 10);
        QCOMPARE(game.holdings(village.ruler).effects[Stat::production].back().source,
                 "Golden age");
        next_turn(game, 10);
        QCOMPARE(game[village.ruler].golden_age_turns, 0);
        QCOMPARE(gold(), 3);
        QCOMPARE(fault_in(game), "");
    }

    void an_army_that_cannot_be_paid_deserts_one_by_one() {
        Village village;
        for (int x = 0; x < 9; ++x) village.unit("warrior", village.ruler, x, 0);
        Game game = turn_of(village, village.ruler);
        next_turn(game, 5);
        QCOMPARE(game.state().units.size(), 4U + 3U);  // Free support, and the palace's gold.
    }

    void a_prophet_founds_a_religion_that_a_missionary_spreads() {
        Village village;
        const CityId neighbour = village.city(village.ruler, 6, 2);
        village.state.players[village.ruler].faith = 200 + 150;
        Game game = turn_of(village, village.ruler);
        VERIFY_REFUSED(ask(game, order::AdoptReligion{"Sun"}), "no city");
        next_turn(game);
        give(game, order::UseAbility{UnitId(1)});
        QVERIFY(game[village.home].holy);
        give(game, order::AdoptReligion{"Sun"});
        give(game, order::Buy{village.home, village.item("missionary")});
        next_turn(game);
        give(game, order::Move{UnitId(2), village.at(5, 2)});
        give(game, order::UseAbility{UnitId(2)});
        QCOMPARE(game[neighbour].religion, "Sun");
        QVERIFY(game.state().units.find(UnitId(2)));  // It has a second charge.
    }

    void engineers_hurry_and_merchants_trade() {
        Village village;
        const UnitId engineer = village.unit("great_engineer", village.ruler, 2, 2);
        const UnitId merchant = village.unit("great_merchant", village.ruler, 3, 2);
        village.teach(village.ruler, {"drama"});
        Game game = turn_of(village, village.ruler);
        VERIFY_REFUSED(ask(game, order::UseAbility{engineer}), "building something");
        give(game, order::SetQueue{village.home, {village.item("parthenon")}});
        give(game, order::UseAbility{engineer});
        give(game, order::Move{merchant, village.at(2, 2)});
        give(game, order::UseAbility{merchant});
        QCOMPARE(game[village.ruler].gold, 400);
        next_turn(game);
        QVERIFY(game[village.home].buildings.contains(village.id<BuildingId>("parthenon")));
    }

    void a_civic_replaces_its_rival_and_then_stays_a_while() {
        Village village;
        const auto trade = village.id<CivicId>("foreign_trade");
        const auto closed = village.id<CivicId>("isolationism");
        village.state.players[village.ruler].civics = {closed};
        VERIFY_REFUSED(ask(turn_of(village, village.ruler), order::AdoptCivic{trade}),
                       "needs Sailing");
        village.teach(village.ruler, {"sailing", "masonry"});
        Game game = turn_of(village, village.ruler);
        give(game, order::AdoptCivic{trade});
        QVERIFY(game[village.ruler].civics == Set{trade});
        VERIFY_REFUSED(ask(game, order::AdoptCivic{closed}), "before turn 10");
    }

    void a_reward_waits_for_a_city_and_for_room_and_comes_once() {
        Board board({"~~~", "~g~", "~~~"});
        const PlayerId ruler = board.player("ruler");
        const UnitId founder = board.unit("settler", ruler, 1, 1);
        Player& player = board.state.players[ruler];
        player.policies = {board.id<PolicyId>("liberty"), board.id<PolicyId>("republic")};
        player.free_policies = 2;
        Game game = turn_of(board, ruler);
        give(game, order::AdoptPolicy{board.id<PolicyId>("collective_rule")});
        give(game, order::AdoptPolicy{board.id<PolicyId>("citizenship")});
        QCOMPARE(game.state().units.size(), 1U);

        give(game, order::FoundCity{founder});
        next_turn(game, 2);
        QCOMPARE(game[UnitId(2)].type, board.id<UnitTypeId>("settler"));
        game = Game(reloaded(game.state()));
        give(game, order::Disband{UnitId(2)});
        next_turn(game);
        QCOMPARE(game[UnitId(3)].type, board.id<UnitTypeId>("worker"));
        give(game, order::Disband{UnitId(3)});
        next_turn(game, 2);
        QVERIFY(game.state().units.empty());
    }

    void of_two_who_finish_a_wonder_the_earlier_has_it_and_the_other_is_paid() {
        Village village;
        const PlayerId rival = village.player("rival");
        const CityId theirs = village.city(rival, 7, 2);
        const Item wonder = village.item("stonehenge");
        for (City& city : village.state.cities) {
            village.teach(city.owner, {"calendar"});
            city.queue = {wonder};
            city.progress[wonder] = 184;
        }
        Game game(village.state);
        Events events;
        game.record_events(&events);
        ai_turn(game, village.ruler);
        QCOMPARE(game[rival].gold, 184);
        ai_turn(game, rival);
        QVERIFY(game[village.home].buildings.contains(wonder.building));
        QVERIFY(game[theirs].buildings.empty() && game[theirs].queue.empty());
        QVERIFY(has_event(events, EventKind::wonder_lost));
        VERIFY_REFUSED(check_order(game, rival, order::SetQueue{theirs, {wonder}}),
                       "already been built");
    }

    void a_wonder_needs_its_site_and_its_policy() {
        Village village;
        village.teach(village.ruler, {"optics", "masonry", "currency", "theology", "guilds"});
        const Game game = turn_of(village, village.ruler);
        const auto build = [&](const char* key) {
            return ask(game, order::SetQueue{village.home, {village.item(key)}});
        };
        VERIFY_REFUSED(build("great_lighthouse"), "on the coast");
        VERIFY_REFUSED(build("pyramids"), "the policy Liberty");
        VERIFY_REFUSED(build("petra"), "beside Desert");
        VERIFY_REFUSED(build("borobudur"), "a holy city");
        VERIFY_REFUSED(build("machu_picchu"), "a mountain of its own");
        VERIFY_REFUSED(ask(game, order::Buy{village.home, village.item("mausoleum")}),
                       "cannot be bought");
    }
};

}  // namespace

HEXMARCH_SUITE(EmpireTest);
#include "empire_test.moc"
