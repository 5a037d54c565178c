// What a scenario tells the AI to do: its directives and its objectives.

#include "core/ai/aims.h"
#include "tests/core/ai/front.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Runs a test for a civilization and for the barbarians, on land that neither has explored.
template <class Test>
void for_both_sides(Test test) {
    for (const bool raiders : {false, true}) {
        Front board(28, 7);
        board.state.teams[board.state.team_of(board.rome)].explored =
            Layer<bool>(board.state.grid().size());
        board.go_to_war();
        board.city(board.rome, 1, 0);
        test(board, raiders ? barbarians : board.rome);
    }
}

std::vector<UnitId> band_of(Front& board, PlayerId side, int count, int x) {
    std::vector<UnitId> band;
    band.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) band.push_back(board.unit("swordsman", side, x, 1 + i));
    return band;
}

class ObeyingTest : public QObject {
    Q_OBJECT

private slots:
    void hold_stays_though_there_is_prey_beside_it() {
        for_both_sides([](Front& board, PlayerId side) {
            const std::vector<UnitId> band = band_of(board, side, 1, 12);
            board.unit("worker", board.tyre, 13, 1);
            board.unit("warrior", board.tyre, 11, 1, 10);
            board.state.story.directives.add({.player = side, .units = band});
            Game game(board.state);
            board.play(game, 6);
            QCOMPARE(game[band[0]].at, board.at(12, 1));
        });
    }

    void go_walks_into_the_unexplored() {
        for_both_sides([](Front& board, PlayerId side) {
            const std::vector<UnitId> band = band_of(board, side, 2, 8);
            const Tile goal = board.at(26, 5);
            board.state.story.directives.add({{}, side, DirectiveType::go, band, goal});
            Game game(board.state);
            for (int turn = 0; turn < 14 && !game.at(goal).military; ++turn) board.play(game);
            QVERIFY(game.at(goal).military);
        });
    }

    void defend_kills_an_intruder_and_keeps_to_its_place() {
        for_both_sides([](Front& board, PlayerId side) {
            const std::vector<UnitId> band = band_of(board, side, 2, 10);
            const Tile post = board.at(16, 3);
            const UnitId intruder = board.unit("warrior", board.tyre, 17, 3);
            const UnitId bait = board.unit("warrior", board.tyre, 23, 3);
            board.state.story.directives.add({{}, side, DirectiveType::defend, band, post, 2});
            Game game(board.state);
            board.play(game, 15);
            QVERIFY(!game.state().units.find(intruder));
            QCOMPARE(game[bait].hp, unit_health);
            for (const UnitId id : band) QVERIFY(game.grid().distance(game[id].at, post) <= 2);
        });
    }

    void attack_takes_or_sacks_a_city_that_it_has_never_seen() {
        for_both_sides([](Front& board, PlayerId side) {
            const CityId prize = board.city(board.tyre, 25, 3);
            board.state.story.directives.add(
                {{}, side, DirectiveType::attack, band_of(board, side, 5, 9), board.at(25, 3)});
            Game game(board.state);
            board.play(game, 18);
            QVERIFY(side == barbarians ? game[prize].safe_until > 0 : game[prize].owner == side);
        });
    }

    void raid_wrecks_the_land_that_it_is_sent_to() {
        for_both_sides([](Front& board, PlayerId side) {
            board.city(board.tyre, 22, 3);
            board.improve("farm", 21, 3);
            board.state.story.directives.add(
                {{}, side, DirectiveType::raid, band_of(board, side, 2, 9), board.at(21, 3), 2});
            Game game(board.state);
            board.play(game, 12);
            QVERIFY(game.map().pillaged[board.at(21, 3)]);
        });
    }

    void it_says_why_it_cannot_obey() {
        const auto excuse = [](const char* row, bool sworn) {
            Front board(std::vector<std::string>(7, row));
            board.meet(board.rome, board.tyre).permanent = sworn;
            board.city(board.tyre, 10, 3);
            board.state.story.directives.add({{},
                                              board.rome,
                                              DirectiveType::attack,
                                              band_of(board, board.rome, 3, 1),
                                              board.at(10, 3)});
            Game game(board.state);
            const std::vector<Decision> decisions = board.play(game, 2);
            const Decision* report = first_choice_of(decisions, "cannot_obey");
            return report ? report->choice().why : "";
        };
        QCOMPARE(excuse("gggg~~~ggggg", false), "Take city at (10, 3): no way there is known");
        QCOMPARE(excuse("gggggggggggg", true), "Take city at (10, 3): we may not declare war");
        QCOMPARE(excuse("gggggggggggg", false), "");
    }

    void it_reports_a_barrier_that_it_finds_on_the_way_and_learns_to_cross_it() {
        Front board(std::vector<std::string>(7, "gggggggg-----ggggg"));
        board.state.teams[board.state.team_of(board.rome)].explored =
            Layer<bool>(board.state.grid().size());
        board.go_to_war();
        board.city(board.rome, 1, 0, 6);
        board.city(board.tyre, 16, 3);
        board.state.story.directives.add({{},
                                          board.rome,
                                          DirectiveType::attack,
                                          band_of(board, board.rome, 3, 2),
                                          board.at(16, 3)});
        Game game(board.state);
        board.play(game, 15);
        QCOMPARE(game[board.rome].memory.operations.front().setback, Setback::no_way);
        QVERIFY(aims_of(PlayerView(game, board.rome)).techs.contains(board.id<TechId>("optics")));
    }

    void it_reports_a_closed_border_and_a_force_that_cannot_storm() {
        const auto excuse = [](DirectiveType type, int x) {
            Front board(12, 7);
            board.city(board.tyre, 10, 3);
            board.state.story.directives.add(
                {{}, board.rome, type, {board.unit("archer", board.rome, 1, 3)}, board.at(x, 3)});
            Game game(board.state);
            const std::vector<Decision> decisions = board.play(game);
            const Decision* report = first_choice_of(decisions, "cannot_obey");
            return report ? report->choice().why : "";
        };
        QCOMPARE(excuse(DirectiveType::go, 9),
                 "Go at (9, 3): the place lies behind a closed border");
        QCOMPARE(excuse(DirectiveType::go, 6), "");
        QCOMPARE(excuse(DirectiveType::attack, 10),
                 "Take city at (10, 3): only a melee unit can take a city, and it has none");
    }

    void thrift_disbands_no_more_than_saves_gold_and_no_unit_under_orders() {
        Front board(12, 7);
        board.set("buildings.monument.upkeep=9");
        board.state.cities[board.city(board.rome, 1, 3)].buildings.insert(
            board.id<BuildingId>("monument"));
        const UnitId sentry = board.unit("warrior", board.rome, 5, 0);
        board.state.story.directives.add({{}, board.rome, DirectiveType::hold, {sentry}});
        for (int y = 1; y < 7; ++y) board.guard("spearman", 5, y);
        Game game(board.state);
        for (const Decision& decision : board.play(game)) {
            if (decision.choice().goal != "disband") continue;
            QCOMPARE(decision.choice().orders.size(), 3U);
        }
        QCOMPARE(std::ssize(game.holdings(board.rome).units), game.rules().economy.free_units);
        QVERIFY(game.state().units.find(sentry));
    }

    void an_objective_sends_the_army_on_and_not_home() {
        Front board(30, 7);
        board.go_to_war();
        for (int x = 1; x < 10; x += 4) board.city(board.rome, x, 3);
        board.city(board.tyre, 19, 0);
        const CityId prize = board.city(board.tyre, 27, 4);
        band_of(board, board.rome, 5, 16);
        board.state.players[board.rome].gold = 100;
        board.state.story.objectives.add({.player = board.rome,
                                          .deadline = 50,
                                          .when = {condition::CityTaken{prize, board.rome}}});
        Game game(board.state);
        board.play(game, 16);
        QCOMPARE(game.state().header.winner, game.team_of(board.rome));
    }

    void peaceful_objectives_steer_research_building_and_walking() {
        Front board(20, 5);
        board.city(board.rome, 2, 2, 4);
        board.unit("warrior", board.rome, 2, 2);
        board.unit("warrior", board.rome, 3, 2);
        board.unit("warrior", board.tyre, 19, 0);
        board.teach(board.rome, {"agriculture"});
        board.state.story.objectives.add(
            {.player = board.rome,
             .when = {condition::HasCities{.player = board.rome,
                                           .building = board.id<BuildingId>("barracks")},
                      condition::AreaEntered{.player = board.rome, .area = {board.at(15, 4)}}}});
        Game game(board.state);
        board.play(game, 40);
        QCOMPARE(game.state().header.winner, game.team_of(board.rome));
    }

    void a_unit_that_must_not_be_lost_is_not_risked() {
        const auto attacks = [](bool hero) {
            Front board(12, 5);
            board.go_to_war();
            const UnitId ours = board.guard("swordsman", 4, 2);
            board.unit("warrior", board.tyre, 5, 2, 40);
            board.unit("warrior", board.tyre, 6, 2);
            if (hero) {
                board.state.story.objectives.add({.player = board.rome,
                                                  .when = {condition::Turn{99}},
                                                  .fails_when = {condition::UnitLost{ours}}});
            }
            Game game(board.state);
            return first_choice_of(board.play(game), "attack") != nullptr;
        };
        QVERIFY(attacks(false));
        QVERIFY(!attacks(true));
    }
};

}  // namespace

HEXMARCH_SUITE(ObeyingTest);
#include "obeying_test.moc"
