#include "core/sim/map/camps.h"

#include "core/model/land.h"
#include "core/view/known_state.h"
#include "core/view/player_view.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CampsTest : public QObject {
    Q_OBJECT

private slots:
    void over_a_thousand_seeds_no_camp_appears_where_it_may_not() {
        Board board(std::vector<std::string>(6, "ggggggggggg^^--gggghhffggg"));
        board.set(R"(barbarians={"spawn_camps": true})");
        const PlayerId rome = board.player("rome");
        const Tile city = board.state.cities[board.city(rome, 1, 2)].at;
        board.state.map.owner.set(board.at(8, 5), rome);
        board.unit("worker", rome, 17, 0);
        board.unit("brute", barbarians, 9, 0);
        const Tile old_camp = board.state.camps[board.camp(25, 5)].at;
        const Game before(board.state);
        int appeared = 0;
        for (int seed = 0; seed < 1000; ++seed) {
            Game game = before;
            game.change_header([&](Header& header) { header.seed = seed; });
            spawn_camp(game, barbarians);
            const Camp* camp = game.state().camps.find(CampId(2));
            if (!camp) continue;
            ++appeared;
            QVERIFY(is_habitable(board.rules(), game.map().ground(camp->at)));
            QVERIFY(!game.map().owner[camp->at] && !before.occupier(camp->at));
            QVERIFY(!before.sees(TeamId(1), camp->at));
            QVERIFY(game.grid().distance(camp->at, city) > 4);
            QVERIFY(game.grid().distance(camp->at, old_camp) > 7);
            QVERIFY(game.at(camp->at).military);
        }
        QVERIFY2(appeared > 440 && appeared < 560, qPrintable(QString::number(appeared)));
    }

    void camps_stop_at_one_for_27_unseen_tiles() {
        const auto camps_after = [](const char* rules) {
            Board board = Board::meadow(60, 1);
            board.set(rules);
            Game game = turn_of(board, barbarians);
            next_turn(game, 40);
            return game.state().camps.size();
        };
        QCOMPARE(camps_after(R"(barbarians={"spawn_camps": true})"), 2U);
        QCOMPARE(camps_after(R"(barbarians={"spawn_camps": true, "level": "raging"})"), 4U);
        QCOMPARE(camps_after(R"(barbarians={"spawn_camps": true, "level": "off"})"), 0U);
    }

    void a_camp_raises_a_unit_every_8_to_12_turns_until_it_is_crowded() {
        Board board = Board::meadow(5, 5);
        board.set("barbarians.spawn_units=true");
        board.camp(2, 2);
        for (int seed = 0; seed < 20; ++seed) {
            board.state.header.seed = seed;
            Game game = turn_of(board, barbarians);
            next_turn(game, 7);
            QCOMPARE(game.state().units.size(), 0U);
            next_turn(game, 5);
            QCOMPARE(game.state().units.size(), 1U);
            next_turn(game, 60);
            QCOMPARE(game.state().units.size(), 3U);
        }
    }

    void an_island_camp_waits_rather_than_send_units_elsewhere() {
        Board board({"~~~~gg", "~g~~gg", "~~~~gg"});
        board.set("barbarians.spawn_units=true");
        board.camp(1, 1);
        board.unit("brute", barbarians, 1, 1);
        Game game = turn_of(board, barbarians);
        next_turn(game, 40);
        QCOMPARE(game.state().units.size(), 1U);
    }

    void they_field_what_three_quarters_of_the_teams_could_build() {
        Board board = Board::meadow(8, 1);
        for (int x = 0; x < 4; ++x) board.unit("scout", board.player(std::to_string(x)), x, 0);
        const auto arsenal = [&] {
            std::string keys;
            for (const UnitTypeId id : barbarian_arsenal(Game(board.state))) {
                keys += board.rules()[id].key + " ";
            }
            return keys;
        };
        board.teach(PlayerId(1), {"archery", "sailing"});
        board.teach(PlayerId(2), {"archery", "sailing"});
        QCOMPARE(arsenal(), "brute ");
        board.teach(PlayerId(3), {"archery", "sailing"});
        QCOMPARE(arsenal(), "brute archer galley ");
    }

    void a_camp_inside_borders_disbands() {
        Board board = Board::meadow(4, 1);
        board.camp(2, 0);
        board.city(board.player("rome"), 1, 0);
        QVERIFY(turn_of(board, barbarians).state().camps.empty());
    }

    void a_sack_takes_the_citys_share_to_the_nearest_camp() {
        Board board = Board::meadow(14, 1);
        const PlayerId rome = board.player("rome");
        board.state.players[rome].gold = 120;
        board.city(rome, 0, 0, 3);
        const CityId town = board.city(rome, 5, 0, 1);
        board.state.cities[town].hp = 3;
        const CampId far = board.camp(13, 0);
        const CampId near = board.camp(9, 0);
        const UnitId brute = board.unit("brute", barbarians, 6, 0);
        Game game = turn_of(board, barbarians);
        const order::Attack assault{brute, board.at(5, 0)};
        give(game, assault);
        QCOMPARE(game[rome].gold, 90);
        QCOMPARE(std::pair(game[near].bounty, game[far].bounty), std::pair(55, 25));
        QCOMPARE(std::pair(game[town].owner, game[town].hp), std::pair(rome, 1));
        next_turn(game, 9);
        VERIFY_REFUSED(ask(game, assault), "safe from another sack until turn 10");
        next_turn(game);
        QVERIFY(ask(game, assault));
    }

    void barbarians_are_never_defeated_and_return() {
        Board board = Board::meadow(40, 1);
        board.set("barbarians.spawn_camps=true");
        const PlayerId rome = board.player("rome");
        const UnitId knight = board.unit("knight", rome, 0, 0);
        board.unit("brute", barbarians, 1, 0, 1);
        Game game = turn_of(board, rome);
        Events events;
        game.record_events(&events);
        give(game, order::Attack{knight, board.at(1, 0)});
        end_turn(game);
        QCOMPARE(player_to_move(game), barbarians);
        for (int turn = 0; turn < 20; ++turn) ai_turn(game);
        QVERIFY(!has_event(events, EventKind::defeat));
        QVERIFY(!game.holdings(barbarians).units.empty());
    }

    void a_new_camp_does_not_show_through_fog() {
        Board board = Board::meadow(12, 1);
        const PlayerId rome = board.player("rome");
        board.reveal(rome);
        const UnitId rider = board.unit("horseman", rome, 0, 0);
        Game game = turn_of(board, rome);
        const GameState before = known_state(game, rome);
        pitch_camp(game, board.at(6, 0));
        QVERIFY(known_state(game, rome).camps.empty());
        QVERIFY(known_state(game, rome).units == before.units);
        give(game, order::Move{rider, board.at(4, 0)});
        QCOMPARE(known_state(game, rome).camps.size(), 1U);
    }
};

}  // namespace

HEXMARCH_SUITE(CampsTest);

#include "camps_test.moc"
