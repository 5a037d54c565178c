#include "core/sim/economy/ledger.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/society.h"
#include "core/view/choices.h"
#include "core/view/embassy.h"
#include "core/view/seat_wares.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// A Roman stands before Tyre's town of Akko, which is about to fall.
struct Siege : Lands {
    Siege() {
        patch(
            R"({"people": {"enabled": true}, "court": {"dilemma_every": 0}, "conquest": {"resistance_percent": 100},
                  "cities": {"capture_size_percent": 50}})");
        meet(rome, tyre).war = true;
        (*this)[akko].hp = 1;
        (*this)[rome].gold = 1000;
    }
    Game stormed() const {
        Game game = turn_of(*this, rome);
        give(game, order::Attack{soldier, at(12, 4)});
        return game;
    }
    order::Choose choose(CityFate fate) const { return {static_cast<int>(fate)}; }

    CityId akko = city(tyre, 12, 4, 8);
    UnitId soldier = unit("swordsman", rome, 11, 4);
};

class OccupationTest : public QObject {
    Q_OBJECT

private slots:
    void a_taken_city_resists_for_as_many_turns_as_it_has_citizens() {
        const Siege s;
        Game game = s.stormed();
        QCOMPARE(choices_of(game.state(), s.rome).at(0).options.size(), 3U);
        give(game, s.choose(CityFate::annex));
        const order::Buy buy{s.akko, {.building = s.id<BuildingId>("monument")}};
        game.change_header([](Header& header) { header.turn = 4; });
        QCOMPARE(account_of(game, game[s.akko], 0).yields.science, 0);
        VERIFY_REFUSED(ask(game, buy), "resists");
        game.change_header([](Header& header) { header.turn = 5; });
        QVERIFY(account_of(game, game[s.akko], 0).yields.science > 0);
        QVERIFY(ask(game, buy));
    }

    void a_puppet_is_cheaper_to_hold_and_takes_no_orders_until_annexed() {
        Siege s;
        s[s.rome].policies_bought = 12;
        Game game = s.stormed();
        const order::SetQueue arm{s.akko, {{s.id<UnitTypeId>("warrior")}}};
        give(game, arm);
        const int annexed = happiness(game, s.rome);
        const int dear = policy_cost(game, s.rome);
        give(game, s.choose(CityFate::puppet));
        QVERIFY(happiness(game, s.rome) > annexed);
        QVERIFY(policy_cost(game, s.rome) < dear);
        QVERIFY(game[s.akko].queue ==
                std::vector<Item>({{.building = s.id<BuildingId>("monument")}}));
        VERIFY_REFUSED(ask(game, arm), "puppet");
        give(game, order::Annex{s.akko});
        QVERIFY(ask(game, arm));
        QCOMPARE(happiness(game, s.rome), annexed);
    }

    void a_capital_cannot_be_razed_and_a_town_can() {
        Siege s;
        Game game = s.stormed();
        give(game, s.choose(CityFate::raze));
        QVERIFY(game[s.akko].razing);
        s[s.akko].capital_of = s.tyre;
        QCOMPARE(choices_of(s.stormed().state(), s.rome).at(0).options.size(), 2U);
    }

    void a_city_changes_hands_in_a_peace_and_its_garrison_leaves() {
        Siege s;
        const UnitId garrison = s.unit("warrior", s.tyre, 12, 4);
        s.reveal(s.rome);
        Game game = turn_of(s, s.rome);
        VERIFY_REFUSED(
            ask(game, order::Propose{s.tyre, {.peace = true, .give = {.cities = {s.at(2, 4)}}}}),
            "capital");
        VERIFY_REFUSED(
            ask(game, order::Propose{s.tyre, {.peace = true, .take = {.cities = {s.at(5, 5)}}}}),
            "no such city");
        for (const std::vector<Tile>& cities :
             {std::vector{s.at(27, 4)}, {s.at(12, 4), s.at(12, 4)}, {s.at(12, 4)}}) {
            give(game, order::Propose{s.tyre, {.peace = true, .take = {.cities = cities}}});
            const Result<> answered =
                give_order(game, s.tyre, order::Answer{game.state().proposals.begin()->id, true});
            QCOMPARE(answered.has_value(), cities == std::vector{s.at(12, 4)});
        }
        QCOMPARE(game[s.akko].owner, s.rome);
        QVERIFY(game.map().owner[game[garrison].at] != s.rome);
        VERIFY_REFUSED(ask(game, order::Propose{s.tyre, {.give = {.cities = {s.at(12, 4)}}}}),
                       "only in a peace");
        QCOMPARE(fault_in(game), "");
    }

    void only_an_embassy_shows_gold_and_spare_goods() {
        Lands s;
        s[s.tyre].gold = 77;
        const auto salt = s.id<ResourceId>("salt");
        s.state.map.resource.set(s[s.sidon].at, salt);
        s.meet(s.rome, s.tyre).embassies = {s.state.team_of(s.rome)};
        const Game game(s.state);
        QVERIFY(embassy_report(game, s.rome, s.tyre) == EmbassyReport({s.tyre, 77, {{salt, 1}}}));
        QVERIFY(!embassy_report(game, s.tyre, s.rome));

        SeatIds ids(game, s.rome);
        const SeatView seat(seat_state(game, ids));
        const PlayerId tyre = ids.players().to_seat(s.tyre);
        QVERIFY(seat.embassy_with(tyre) == EmbassyReport({tyre, 77, {{salt, 1}}}));
    }

    void a_capital_that_is_only_remembered_is_not_offered_for_a_peace() {
        Siege s;
        s[s.sidon].capital_of = s.tyre;
        s.reveal(s.rome);
        Game game = turn_of(s, s.rome);
        for (const bool outdated : {false, true}) {
            if (outdated) {
                Ground ground = game.map().ground(s.at(27, 4));
                ground.terrain = s.id<TerrainId>("plains");
                game.set_ground(s.at(27, 4), ground);
            }
            SeatIds ids(game, s.rome);
            const SeatView seat(seat_state(game, ids));
            const Wares wares = wares_of(seat, ids.players().to_seat(s.tyre));
            QCOMPARE(wares.cities.size(), 1U);
            QVERIFY(wares.cities[0].at == s.at(12, 4));
        }
    }
};

}  // namespace

HEXMARCH_SUITE(OccupationTest);
#include "occupation_test.moc"
