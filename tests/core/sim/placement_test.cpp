#include "tests/core/sim/powers.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// A port at (3, 2) with one tile of coast, and a lake two tiles away.
struct Harbour : Board {
    Harbour() : Board({"ggggggg", "ggggggg", "ggggglg", "ggg-ggg", "gg~~~gg"}) {
        city(player("a"), 3, 2, 5);
        teach(a, {"agriculture", "pottery", "sailing"});
    }
};

void nearly_build(Board& board, const char* type) {
    City& city = board.state.cities[CityId(1)];
    city.queue = {{board.id<UnitTypeId>(type)}};
    city.progress[city.queue.front()] = board.rules()[city.queue.front().unit].cost;
}

void paint(Board& board, PlayerId owner, Coord from, Coord to) {
    for (int y = from.y; y <= to.y; ++y) {
        for (int x = from.x; x <= to.x; ++x) board.state.map.owner.set(board.at(x, y), owner);
    }
}

const Unit& newest_unit(const Game& game, PlayerId player) {
    return game[game.holdings(player).units.back()];
}

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void a_ship_waits_for_the_sea_whether_built_or_spawned() {
        for (const bool built : {true, false}) {
            Harbour harbour;
            const auto trireme = harbour.id<UnitTypeId>("trireme");
            harbour.unit("warrior", a, 3, 2);
            const UnitId old = harbour.unit("trireme", a, 3, 3);
            if (built) nearly_build(harbour, "trireme");
            if (!built) {
                harbour.state.story.events.add(
                    {.then = {action::Spawn{a, trireme, 1, harbour.at(3, 3)}}});
            }
            Game game = turn_of(harbour, a);
            next_turn(game);
            QCOMPARE(game.state().units.size(), 2U);
            game = Game(reloaded(game.state()));
            give(game, order::Disband{old});
            next_turn(game);
            QCOMPARE(newest_unit(game, a).type, trireme);
            QCOMPARE(newest_unit(game, a).at, harbour.at(3, 3));
        }
    }

    void a_soldier_is_not_built_beyond_water_or_mountains() {
        for (const char wall : {'-', '^'}) {
            std::vector<std::string> rows(5, "xxg?gggggggg");
            for (std::string& row : rows) row[3] = wall;
            rows[0][2] = rows[1][2] = rows[3][2] = rows[4][2] = wall;
            Board board(rows);
            board.city(board.player("a"), 2, 2);
            board.unit("warrior", a, 2, 2);
            nearly_build(board, "warrior");
            Game game = turn_of(board, a);
            next_turn(game, 2);
            QCOMPARE(game.state().units.size(), 1U);
            QCOMPARE(game[a].owed_units.size(), 1U);
        }
    }

    void a_camp_raises_no_ship_in_a_lake() {
        Board board({"ggggg", "gglgg", "ggggg"});
        board.set("barbarians.spawn_units=true");
        Camp& camp = board.state.camps[board.camp(1, 1)];
        camp.mix = {board.id<UnitTypeId>("trireme")};
        Game game = turn_of(board, barbarians);
        next_turn(game, 15);
        QVERIFY(game.state().units.empty());
    }

    void an_expelled_ship_goes_where_it_can_sail_home() {
        for (const int x : {6, 9}) {
            Board board({"gggggggggggg", "gggggggggggg", "ggggggllgggg", "gggggggggggg",
                         "gggggggggggg", "------------", "~~~~~~~~~~~~"});
            board.city(board.player("a"), 0, 4);
            board.city(board.player("b"), 6, 4);
            paint(board, b, {2, 5}, {10, 5});
            board.meet(a, b).war = true;
            const UnitId ship = board.unit("trireme", a, x, 5);
            Game game(board.state);
            agree(game, b, a, {.peace = true});
            QCOMPARE(game[ship].at, board.at(1, 5));
        }
    }

    void a_unit_expelled_from_an_island_goes_home() {
        Board board({"ggg~gg~g", "ggg~gg~x", "ggg~gg~x"});
        board.city(board.player("a"), 0, 1);
        board.city(board.player("b"), 4, 1);
        paint(board, b, {4, 0}, {5, 2});
        board.meet(a, b).war = true;
        const UnitId soldier = board.unit("warrior", a, 5, 0);
        Game game(board.state);
        agree(game, b, a, {.peace = true});
        QCOMPARE(game[soldier].at, board.at(0, 1));
    }

    void a_new_settler_keeps_away_from_a_raider_in_sight() {
        int exposed = 0;
        for (const bool safe : {false, true}) {
            for (const Axial step : side_steps) {
                Board board = Board::meadow(11, 11);
                board.set(fmt::format("cities.safe_placement={}", safe));
                const Tile home = board.state.cities[board.city(board.player("a"), 5, 5, 3)].at;
                board.unit("worker", a, 5, 5);
                const Grid& grid = board.state.grid();
                const Coord lair = grid.coord(grid.at(grid.axial(home) + step + step));
                const UnitId raider = board.unit("brute", barbarians, lair.x, lair.y);
                nearly_build(board, "settler");
                Game game = turn_of(board, a);
                next_turn(game);
                const bool in_reach = grid.distance(newest_unit(game, a).at, game[raider].at) <= 2;
                QVERIFY(!safe || !in_reach);
                exposed += in_reach ? 1 : 0;
            }
        }
        QVERIFY(exposed > 0);
    }

    void a_kill_carries_nobody_into_closed_land() {
        Powers powers;
        const UnitId rider = powers.unit("horseman", a, 5, 1);
        powers.unit("brute", barbarians, 6, 1, 5);
        Game game = turn_of(powers, a);
        give(game, order::Attack{rider, powers.at(6, 1)});
        QVERIFY(game.holdings(barbarians).units.empty());
        QVERIFY(!game.map().owner[game[rider].at]);
    }

    void nobody_stays_in_land_that_closes_around_it() {
        Powers powers;
        powers.state.players[a].gold = 500;
        const UnitId by_file = powers.unit("warrior", b, 2, 1);
        const UnitId by_purchase = powers.unit("worker", b, 3, 1);
        const UnitId by_founding = powers.unit("warrior", c, 10, 0);
        powers.set("cities.min_distance=3");
        const UnitId settler = powers.unit("settler", a, 10, 1);
        powers.state = reloaded(powers.state);
        Game game = turn_of(powers, a);
        give(game, order::BuyTile{CityId(1), powers.at(3, 1)});
        give(game, order::FoundCity{settler});
        for (const UnitId id : {by_file, by_purchase, by_founding}) {
            QVERIFY(game.map().owner[game[id].at] != a);
        }
        QCOMPARE(fault_in(game), "");
    }

    void units_pass_the_cities_of_friends_but_stop_in_none() {
        for (const std::string_view tie : {"team", "open borders", "war", "none"}) {
            Board board({"ggg~~~ggg", "ggggggggg", "ggg~~~ggg"});
            board.player("a", "t");
            board.city(board.player("b", tie == "team" ? "t" : ""), 4, 1);
            if (tie == "open borders") board.meet(a, b).treaties = {Treaty::open_borders};
            if (tie == "war") board.meet(a, b).war = true;
            board.reveal(a);
            const UnitId rider = board.unit("horseman", a, 2, 1);
            Game game = turn_of(board, a);
            VERIFY_REFUSED(ask(game, order::Move{rider, board.at(4, 1)}), "cannot stop");
            const order::Move onward{rider, board.at(6, 1)};
            QCOMPARE(ask(game, onward).has_value(), tie == "team" || tie == "open borders");
            if (!ask(game, onward)) continue;
            give(game, onward);
            QCOMPARE(game[rider].at, board.at(6, 1));
        }
    }

    void an_order_tells_unexplored_void_from_land_no_more_than_sight_does() {
        std::vector<std::string> plans;
        for (const char* row : {"gggggggggg", "ggggggxxgg"}) {
            Board board({"gggggggggg", row, "gggggggggg"});
            const UnitId soldier = board.unit("warrior", board.player("a"), 0, 1);
            const Game game = turn_of(board, a);
            std::string& told = plans.emplace_back();
            for (const int x : {6, 9}) {
                for (const Tile on : must(ask(game, order::Move{soldier, board.at(x, 1)})).path) {
                    told += game.grid().label(on);
                }
            }
        }
        QCOMPARE(plans[0], plans[1]);
    }
};

}  // namespace

HEXMARCH_SUITE(PlacementTest);
#include "placement_test.moc"
