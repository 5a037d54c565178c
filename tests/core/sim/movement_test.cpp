#include "core/sim/map/paths.h"
#include "core/sim/map/units.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// How far east a unit gets in one turn along a known row; 0 if it knows no way to the end.
int walk_east(Board board, const char* type, std::initializer_list<std::string_view> techs = {}) {
    const PlayerId rome = board.player("rome");
    board.teach(rome, techs);
    board.reveal(rome);
    const UnitId unit = board.unit(type, rome, 0, 0);
    Game game = turn_of(board, rome);
    return give_order(game, rome, order::Move{unit, board.at(7, 0)}) ? game[unit].at.value : 0;
}

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void ground_sets_the_pace() {
        QCOMPARE(walk_east(Board({"gggggggg"}), "warrior"), 2);
        QCOMPARE(walk_east(Board({"ghgggggg"}), "warrior"), 1);
        QCOMPARE(walk_east(Board({"ggfggggg"}), "warrior"), 2);  // Any move left is enough.
        QCOMPARE(walk_east(Board({"ghhggggg"}), "scout"), 2);
        QCOMPARE(walk_east(Board({"gggggggg"}), "horseman"), 4);
    }

    void roads_are_quick_and_cross_rivers_with_bridges() {
        Board board({"ghhhhhhg"});
        for (int x = 0; x < 8; ++x) board.improve("road", x, 0);
        QCOMPARE(walk_east(board, "warrior"), 6);
        board.state.map.set_river({board.at(1, 0), Side{0}}, Flow::clockwise);
        QCOMPARE(walk_east(board, "warrior"), 2);
        QCOMPARE(walk_east(board, "warrior", {"engineering"}), 6);
    }

    void a_long_walk_goes_on_each_turn_and_halts_at_an_enemy() {
        Board board = Board::meadow(12, 1);
        const PlayerId rome = board.player("rome");
        const UnitId scout = board.unit("scout", rome, 0, 0);
        board.unit("brute", barbarians, 8, 0);
        Game game = turn_of(board, rome);
        const order::Move far{scout, board.at(11, 0)};
        QCOMPARE(must(ask(game, far)).turns, 6);
        give(game, far);
        next_turn(game, 5);
        QCOMPARE(game[scout].at, board.at(6, 0));
        QVERIFY(!game[scout].destination);
    }

    void a_journey_ends_on_the_step_that_shows_a_new_enemy() {
        const auto ride = [](int enemy_x, int goal_x) {
            Board board = Board::meadow(16, 3);
            const PlayerId rome = board.player("rome");
            const UnitId rider = board.unit("horseman", rome, 0, 0);
            board.unit("brute", barbarians, enemy_x, 2);
            Game game = turn_of(board, rome);
            give(game, order::Move{rider, board.at(goal_x, 0)});
            if (game[rider].destination) next_turn(game);
            return std::tuple(game[rider].at.value, moves_left(game, game[rider]) / move_scale,
                              static_cast<bool>(game[rider].destination));
        };
        QCOMPARE(ride(3, 15), std::tuple(2, 2, false));
        QCOMPARE(ride(6, 15), std::tuple(5, 3, false));
        // Neither an enemy already in sight nor a walk of one turn is a reason to halt.
        QCOMPARE(ride(1, 15), std::tuple(8, 0, true));
        QCOMPARE(ride(3, 4), std::tuple(4, 0, false));
    }

    void a_way_is_found_although_the_first_turn_would_end_on_a_friend() {
        Board board = Board::meadow(6, 1);
        const PlayerId rome = board.player("rome");
        const UnitId warrior = board.unit("warrior", rome, 0, 0);
        board.unit("archer", rome, 2, 0);
        Game game = turn_of(board, rome);
        const order::Move far{warrior, board.at(5, 0)};
        QCOMPARE(must(ask(game, far)).turns, 3);
        QCOMPARE(Walker(game, Knowledge(game, rome), game[warrior]).reach().size(), 2U);
        give(game, far);
        QCOMPARE(game[warrior].at, board.at(1, 0));
        next_turn(game, 2);
        QCOMPARE(game[warrior].at, far.to);
    }

    void a_unit_that_is_hemmed_in_waits_one_turn_for_the_way_to_clear() {
        for (const bool cleared : {false, true}) {
            Board board({"ghggg"});
            const PlayerId rome = board.player("rome");
            const UnitId warrior = board.unit("warrior", rome, 0, 0);
            const UnitId archer = board.unit("archer", rome, 1, 0);
            Game game = turn_of(board, rome);
            give(game, order::Move{warrior, board.at(4, 0)});
            if (cleared) give(game, order::Disband{archer});
            next_turn(game);
            QCOMPARE(game[warrior].at, board.at(cleared ? 1 : 0, 0));
            QCOMPARE(static_cast<bool>(game[warrior].destination), cleared);
        }
    }

    void an_unseen_mountain_is_planned_through_and_then_found() {
        Board board({"gggg^ggg"});
        const PlayerId rome = board.player("rome");
        const UnitId rider = board.unit("horseman", rome, 0, 0);
        board.state.map.relief.set(board.at(1, 0), Relief::hill);
        Game game = turn_of(board, rome);
        give(game, order::Move{rider, board.at(7, 0)});
        QCOMPARE(game[rider].at, board.at(3, 0));
        VERIFY_REFUSED(ask(game, order::Move{rider, board.at(7, 0)}), "knows no way");
    }

    void units_pass_friends_but_do_not_stack() {
        Board board = Board::meadow(5, 1);
        const PlayerId rome = board.player("rome");
        const UnitId warrior = board.unit("warrior", rome, 0, 0);
        board.unit("archer", rome, 1, 0);
        board.unit("worker", rome, 2, 0);
        Game game = turn_of(board, rome);
        VERIFY_REFUSED(ask(game, order::Move{warrior, board.at(1, 0)}), "another unit stands");
        give(game, order::Move{warrior, board.at(2, 0)});
        QCOMPARE(game[warrior].at, board.at(2, 0));
        QCOMPARE(fault_in(game), "");
    }

    void a_step_along_an_enemy_ends_the_move() {
        Board board = Board::meadow(5, 2);
        const PlayerId rome = board.player("rome");
        const UnitId rider = board.unit("horseman", rome, 1, 0);
        board.unit("brute", barbarians, 1, 1);
        Game game = turn_of(board, rome);
        give(game, order::Move{rider, board.at(2, 0)});
        QCOMPARE(moves_left(game, game[rider]), 0);
    }

    void land_units_embark_with_optics_and_ships_keep_to_the_shallows() {
        QCOMPARE(walk_east(Board({"g------g"}), "warrior"), 0);
        QCOMPARE(walk_east(Board({"g------g"}), "warrior", {"optics"}), 1);
        QCOMPARE(walk_east(Board({"--------"}), "trireme"), 4);
        QCOMPARE(walk_east(Board({"---~----"}), "trireme"), 0);
        QCOMPARE(walk_east(Board({"---g----"}), "trireme"), 0);
    }

    void each_treaty_opens_borders_to_whom_it_says() {
        const auto enters = [](const char* type, Relation terms) {
            Board board = Board::meadow(5, 1);
            const PlayerId rome = board.player("rome");
            const PlayerId tyre = board.player("tyre");
            board.city(tyre, 3, 0);
            terms.teams = board.meet(rome, tyre).teams;
            board.meet(rome, tyre) = terms;
            const UnitId unit = board.unit(type, rome, 1, 0);
            return ask(turn_of(board, rome), order::Move{unit, board.at(2, 0)}).has_value();
        };
        QVERIFY(!enters("worker", {}));
        QVERIFY(enters("worker", {.treaties = {Treaty::right_of_passage}}));
        QVERIFY(enters("scout", {.treaties = {Treaty::right_of_passage}}));
        QVERIFY(!enters("warrior", {.treaties = {Treaty::right_of_passage}}));
        QVERIFY(enters("warrior", {.treaties = {Treaty::open_borders}}));
        QVERIFY(enters("warrior", {.vassal = TeamId(2)}));
        QVERIFY(enters("warrior", {.war = true}));
    }

    void paths_and_sight_cross_the_seam() {
        Board board({"gggggggg", "gggggggg"}, Layout::odd_r, true);
        const PlayerId rome = board.player("rome");
        const UnitId warrior = board.unit("warrior", rome, 0, 0);
        const Game game = turn_of(board, rome);
        QCOMPARE(must(ask(game, order::Move{warrior, board.at(6, 0)})).path.size(), 2U);
        QVERIFY(game.sees(game.team_of(rome), board.at(6, 0)));
    }

    void relief_and_forest_block_sight() {
        const auto sees_third = [](const char* row) {
            Board board({row});
            const PlayerId rome = board.player("rome");
            board.unit("warrior", rome, 0, 0);
            return Game(board.state).sees(TeamId(1), board.at(2, 0));
        };
        QVERIFY(sees_third("ggg"));
        QVERIFY(!sees_third("gfg"));
        QVERIFY(!sees_third("ghg"));
        QVERIFY(sees_third("hfg"));
        QVERIFY(sees_third("gh^"));
    }

    void teams_meet_on_sight() {
        Board board = Board::meadow(8, 1);
        const PlayerId rome = board.player("rome");
        const UnitId scout = board.unit("scout", rome, 0, 0);
        board.unit("warrior", board.player("tyre"), 4, 0);
        Game game = turn_of(board, rome);
        QVERIFY(game.state().relations.empty());
        give(game, order::Move{scout, board.at(2, 0)});
        QVERIFY(game.state().relation(TeamId(1), TeamId(2)));
    }

    void only_the_owner_orders_a_unit_and_only_in_turn() {
        Board board = Board::meadow(4, 1);
        const PlayerId rome = board.player("rome");
        const UnitId brute = board.unit("brute", barbarians, 3, 0);
        Game game = turn_of(board, rome);
        const order::Move move{brute, board.at(2, 0)};
        VERIFY_REFUSED(give_order(game, rome, move), "not yours");
        VERIFY_REFUSED(give_order(game, barbarians, move), "not this player's turn");
    }
};

}  // namespace

HEXMARCH_SUITE(MovementTest);
#include "movement_test.moc"
