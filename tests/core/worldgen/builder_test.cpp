#include "core/edit/problems.h"
#include "core/io/scenario.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/sim/map/connections.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"
#include "core/worldgen/candidates.h"
#include "core/worldgen/resources.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace hexmarch::worldgen;

namespace {

Candidate small_world(int seed, const std::string& era = "ancient") {
    const Shape shape = enum_values<Shape>[seed % enum_values<Shape>.size()];
    return must(make_candidate(standard_rules(),
                               {.seed = seed, .width = 44, .height = 28, .shape = shape},
                               {.players = 4, .era = era}));
}

std::string first_problem(const GameState& state) {
    const std::vector<Problem> problems = find_problems(state);
    return problems.empty() ? "" : problems.front().message;
}

class BuilderTest : public QObject {
    Q_OBJECT

private slots:
    void a_score_counts_the_best_eighteen_tiles_within_three_rings() {
        Board board = Board::meadow(12, 9);
        board.state.players[board.player("rome")].start = board.at(4, 4);
        board.state.map.resource.set(board.at(7, 4), board.id<ResourceId>("wine"));
        board.state.map.resource.set(board.at(8, 4), board.id<ResourceId>("gems"));
        board.improve("farm", 5, 4);
        board.camp(10, 4);
        const StartScore start = score_starts(board.state).at(0);
        QVERIFY(start.yields == Yields({.food = 36, .gold = 2}));
        QCOMPARE(start.luxuries, 1);
        QCOMPARE(start.room, 12 * 9 - 37);
        QVERIFY(start.nearest_camp == 6 && !start.nearest_rival);
    }

    void starts_are_fair_at_the_usual_size() {
        for (int seed = 1; seed <= 4; ++seed) {
            const Candidate world = must(make_candidate(standard_rules(), {.seed = seed}, {}));
            QCOMPARE(world.starts.size(), 8U);
            QVERIFY(fairness(world.starts) >= 80);
            for (const StartScore& start : world.starts) {
                QVERIFY(start.nearest_rival >= 8 && start.nearest_camp > 6 && start.luxuries >= 2);
            }
        }
    }

    void every_start_can_found_a_city_and_expand() {
        for (int seed = 0; seed < 15; ++seed) {
            const Candidate world = small_world(seed);
            QCOMPARE(first_problem(world.state), "");
            QVERIFY(std::ranges::min(world.starts, {}, &StartScore::room).room > 0);
            Game game(world.state);
            for (const StartScore& start : world.starts) {
                begin_turn(game, start.player);
                must(give_order(game, start.player, order::FoundCity{game.at(start.at).civilian}));
                end_turn(game);
            }
            QCOMPARE(game.state().cities.size(), world.state.cities.size() + 4);
        }
    }

    void later_starts_have_states_and_live_through_twenty_idle_turns() {
        for (int seed = 0; seed < 6; ++seed) {
            const std::string era = seed % 2 == 0 ? "classical" : "medieval";
            Game game(small_world(seed, era).state);
            const GameState& state = game.state();
            QCOMPARE(first_problem(state), "");
            QVERIFY(state.cities.size() >= 8 && !state.relations.empty());
            QVERIFY(std::ranges::count(state.map.improvement,
                                       game.rules().improvements.find("farm")) > 0);
            for (const PlayerId player : state.civilized_players()) {
                QCOMPARE(connected_cities(game, player).size() + 1,
                         game.holdings(player).cities.size());
                QVERIFY(game[player].techs.size() >= (era == "classical" ? 12 : 21));
            }
            Events events;
            game.record_events(&events);
            while (game.turn() < 20) {
                begin_turn(game, player_to_move(game));
                end_turn(game);
                for (const PlayerId player : state.civilized_players())
                    QVERIFY(game[player].gold > 0);
            }
            QCOMPARE(std::ranges::count(events, EventKind::city_starved, &Event::kind), 0);
        }
    }

    void one_seed_gives_one_file_that_loads() {
        const std::string text = scenario_text(small_world(3, "medieval").state);
        QCOMPARE(scenario_text(small_world(3, "medieval").state), text);
        QCOMPARE(scenario_text(must(read_game(text, "world", standard_rules())).state), text);
    }

    void a_painted_map_keeps_what_its_author_placed() {
        Board board = Board::meadow(30, 20);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        const CityId city = board.city(rome, 4, 4, 3);
        board.state.players[tyre].start = board.at(20, 10);
        const Built built = must(make_playable(board.state, {.players = 3}));
        QCOMPARE(built.players_placed, 2);
        QVERIFY(built.state.cities[city] == board.state.cities[city]);
        QVERIFY(built.state.players[rome] == board.state.players[rome]);
        QVERIFY(home_of(built.state, tyre) == board.at(20, 10));
        QVERIFY(built.state.map.terrain == board.state.map.terrain);
        QVERIFY(scarce_kinds(built.state).empty() && built.camps_added > 0);
        QVERIFY(broken_invariants(built.state).empty());
        // It is then playable, and a second time finds nothing to do.
        QVERIFY(must(make_playable(built.state, {.players = 3})).state == built.state);
    }

    void resources_and_camps_can_be_left_out() {
        const Board board = Board::meadow(30, 20);
        const GameState state =
            must(
                make_playable(board.state,
                              {.players = 2, .resources = false, .camps = false, .city_states = 0}))
                .state;
        QVERIFY(state.map == board.state.map && state.camps.empty());
        QCOMPARE(state.units.size(), 4U);
    }

    void settled_players_go_only_when_asked() {
        Board board = Board::meadow(30, 20);
        board.city(board.player("rome"), 4, 4);
        board.city(board.player("tyre"), 14, 4);
        board.player("ur");
        QCOMPARE(must(make_playable(board.state, {.players = 2})).players_removed, 1);
        VERIFY_REFUSED(make_playable(board.state, {.players = 1}),
                       "2 players with cities or units");
        const Built built = must(
            make_playable(board.state, {.players = 1, .replace_players = true, .city_states = 0}));
        QVERIFY(built.state.cities.empty() && built.starts.size() == 1);
    }

    void a_map_without_room_is_refused() {
        VERIFY_REFUSED(make_playable(Board({"~~~", "~^~"}).state, {}), "room for 0 starts, not 8");
        VERIFY_REFUSED(make_playable(Board::meadow(2, 2).state, {}), "room for 1 start, not 8");
        VERIFY_REFUSED(make_playable(Board::meadow(2, 2).state, {.players = 65}), "from 1 to 64");
    }

    void there_can_be_more_players_than_civilizations() {
        const Built built = must(make_playable(Board::meadow(40, 30).state, {.players = 20}));
        QCOMPARE(built.starts.size(), 20U);
        QVERIFY(broken_invariants(built.state).empty());
    }

    void the_greatest_earth_becomes_a_game_of_eight() {
        const char* path = "../shared/maps/civ5/greatest_earth_v12.Civ5Map";
        if (!QFile::exists(path)) QSKIP("the real maps are absent");
        const Built built = must(make_playable(must(open_game(path, standard_rules())).state, {}));
        QCOMPARE(built.starts.size(), 8U);
        QVERIFY(fairness(built.starts) >= 80 && !built.state.camps.empty());
        QVERIFY(scarce_kinds(built.state).empty() && broken_invariants(built.state).empty());
    }

    void candidates_do_not_depend_on_the_threads_and_can_be_stopped() {
        const Settings settings{.seed = 7, .width = 24, .height = 16};
        std::vector<std::string> texts(5);
        make_candidates(standard_rules(), settings, {.players = 2}, 5, 3,
                        [&](int index, const Result<Candidate>& made) {
                            texts[index] = scenario_text(must(made).state);
                        });
        for (int index = 0; index < 5; ++index) {
            Settings own = settings;
            own.seed += index;
            QCOMPARE(
                texts[index],
                scenario_text(must(make_candidate(standard_rules(), own, {.players = 2})).state));
        }

        std::stop_source stop;
        int done = 0;
        const auto stop_at_first = [&](int, const Result<Candidate>&) {
            ++done;
            stop.request_stop();
        };
        make_candidates(standard_rules(), settings, {.players = 0}, 5, 1, stop_at_first,
                        stop.get_token());
        QCOMPARE(done, 1);
    }
};

}  // namespace

HEXMARCH_SUITE(BuilderTest);
#include "builder_test.moc"
