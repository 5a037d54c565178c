#include "core/edit/mends.h"

#include "core/edit/colors.h"
#include "core/edit/hardship.h"
#include "core/model/naming.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/sim/economy/resources.h"
#include "core/sim/society/happiness.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/candidates.h"
#include "tests/core/edit/editing.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string hardships_of(const GameState& state) {
    std::string text;
    for (const Problem& problem : find_problems(state)) text += problem.message + '\n';
    return text;
}

Mend offered(const GameState& state, MendKind kind) {
    for (const Problem& problem : find_problems(state)) {
        if (problem.mend && problem.mend->kind == kind) return *problem.mend;
    }
    qFatal("%s is not offered", std::string(key_of(kind)).c_str());
}

/// Makes the mend by its edits, and gives what it says that it did.
std::string mend_by_edits(Board& board, MendKind kind) {
    const Mended mended = must(mend_problem(board.state, offered(board.state, kind)));
    for (const Edit& edit : mended.edits) make(board, edit);
    return board.state == mended.state ? mended.done.at(0) : "(the edits lead elsewhere)";
}

int events_in_idle_play(const GameState& state, EventKind kind, int rounds) {
    Game game(state);
    Events events;
    game.record_events(&events);
    PlayRecord record;
    play_rounds(game, rounds, AtVictory::play_on, record);
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

Board land_of(char terrain, int width, int height) {
    return Board(std::vector(static_cast<std::size_t>(height), std::string(width, terrain)));
}

class MendsTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_that_would_starve_gets_land_and_farms_and_then_does_not() {
        Board board = land_of('p', 9, 9);
        const PlayerId rome = board.player("rome");
        board.teach(rome, {"agriculture"});
        const CityId roma = board.city(rome, 4, 4, 8);
        board.state.cities[roma].name = "Roma";
        QCOMPARE(hardships_of(board.state),
                 "Roma is starving: it is 8 food short, and loses a citizen at once\n");
        QVERIFY(events_in_idle_play(board.state, EventKind::city_starved, 1) > 0);

        QCOMPARE(mend_by_edits(board, MendKind::make_viable).substr(0, 10), "Roma gets ");
        QCOMPARE(hardships_of(board.state), "");
        QCOMPARE(board.state.cities[roma].size, 8);
        QVERIFY(!board.state.cities[roma].capital_of);
        QVERIFY(std::ranges::count(board.state.map.owner, rome) > 7);
        QVERIFY(std::ranges::count(board.state.map.improvement, board.id<ImprovementId>("farm")) >=
                8);
        QCOMPARE(events_in_idle_play(board.state, EventKind::city_starved, 15), 0);
    }

    void a_full_granary_and_a_hamlet_are_no_cause_for_alarm() {
        Board board = land_of('p', 9, 9);
        const PlayerId rome = board.player("rome");
        const CityId roma = board.city(rome, 2, 2, 3);
        board.state.cities[roma].food = 19;
        QVERIFY(hardships_of(board.state).ends_with("loses a citizen in 20 turns\n"));
        board.state.cities[roma].food = 20;
        QCOMPARE(hardships_of(board.state), "");
        board.set("cities.food_per_citizen=5");
        board.state.cities[roma].size = 1;
        QCOMPARE(hardships_of(board.state), "");
    }

    void the_mend_follows_other_rules_and_takes_nobodys_land() {
        Board board = land_of('p', 12, 9);
        make(board, edit::PatchRules{Value::object(
                        {{"improvements",
                          Value::object({{"farm", Value::object({{"buildable", false}})}})}})});
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.teach(rome, {"agriculture", "pottery"});
        const CityId roma = board.city(rome, 4, 4, 5);
        board.city(tyre, 8, 4);
        mend_by_edits(board, MendKind::make_viable);
        QVERIFY(board.state.cities[roma].buildings.contains(board.id<BuildingId>("granary")));
        QCOMPARE(std::ranges::count(board.state.map.owner, tyre), 7);
        QVERIFY(!famine_in(Game(board.state), board.state.cities[roma]));
    }

    void a_city_that_nothing_can_feed_shrinks() {
        Board board({"^^^", "^g^", "^^^"});
        const CityId roma = board.city(board.player("rome"), 1, 1, 4);
        board.state.cities[roma].name = "Roma";
        QCOMPARE(mend_by_edits(board, MendKind::make_viable), "Roma loses 3 citizens");
    }

    void citizens_locked_on_barren_tiles_are_set_free() {
        Board board({"ggggg", "ggddg", "ggggg"});
        const CityId roma = board.city(board.player("rome"), 2, 1, 2);
        board.state.cities[roma].name = "Roma";
        board.state.cities[roma].locked = {board.at(3, 1)};
        board.set("cities.food_per_citizen=3");
        board.improve("farm", 1, 1);
        board.improve("farm", 2, 0);
        QCOMPARE(mend_by_edits(board, MendKind::make_viable),
                 "Roma puts its people back on the land");
        QCOMPARE(hardships_of(board.state), "");
    }

    void misery_is_mended_with_the_luxuries_at_hand_and_then_with_more() {
        Board board = Board::meadow(24, 7);
        const PlayerId rome = board.player("rome");
        board.state.players[rome].gold = 1000;
        for (const int x : {3, 9, 15, 21}) board.city(rome, x, 3, 5);
        board.state.map.resource.set(board.at(4, 3), board.id<ResourceId>("wine"));
        QCOMPARE(hardships_of(board.state),
                 "the realm of Rome is in misery: at happiness -20 no city grows, and its attacks "
                 "are weak\n");
        mend_by_edits(board, MendKind::content_people);
        const Game game(board.state);
        QVERIFY(!is_miserable(game, rome));
        QVERIFY(resource_supply(game, rome, board.id<ResourceId>("wine")) > 0);
    }

    void a_missing_resource_is_revealed_worked_and_enlarged() {
        Board board = Board::meadow(9, 9);
        const PlayerId rome = board.player("rome");
        const PlayerId mate = board.player("antium", "rome");
        const ResourceId iron = board.id<ResourceId>("iron");
        board.city(rome, 4, 4);
        board.unit("scout", mate, 8, 8);
        for (const int x : {0, 1, 2, 3}) board.unit("swordsman", rome, x, 0);
        QCOMPARE(hardships_of(board.state),
                 "the realm of Rome lacks Iron: it uses 4 and is missing 4\n");

        Board with_ore = board;
        with_ore.state.map.resource.set(board.at(5, 4), iron);
        for (Board* each : {&board, &with_ore}) {
            mend_by_edits(*each, MendKind::supply_resource);
            QCOMPARE(hardships_of(each->state), "");
            QCOMPARE(spare_resource(Game(each->state), rome, iron), 0);
            QCOMPARE(std::ranges::count(each->state.map.resource, iron), 1);
        }
        QVERIFY(with_ore.state.map.resource[board.at(5, 4)] == iron);
    }

    void an_army_without_land_is_warned_and_offered_nothing() {
        Board board = Board::meadow(3, 3);
        board.unit("swordsman", board.player("rome"), 1, 1);
        board.unit("swordsman", barbarians, 0, 0);
        const std::vector<Problem> problems = find_problems(board.state);
        QCOMPARE(problems.size(), 1U);
        QVERIFY(!problems[0].mend);
        QVERIFY(must(mend_all(board.state)).edits.empty());
    }

    void an_army_that_cannot_be_paid_gets_a_treasury() {
        Board board = Board::meadow(12, 6);
        const PlayerId rome = board.player("rome");
        board.city(rome, 4, 4);
        for (int x = 0; x < 12; ++x) board.unit("warrior", rome, x, 0);
        QCOMPARE(hardships_of(board.state),
                 "the realm of Rome runs into debt at once: it has 0 gold, and loses 5 a turn\n");
        QVERIFY(events_in_idle_play(board.state, EventKind::bankrupt, 1) > 0);
        QCOMPARE(mend_by_edits(board, MendKind::pay_debt), "Rome gets 200 gold");
        QCOMPARE(events_in_idle_play(board.state, EventKind::bankrupt, 39), 0);
    }

    void colours_that_look_alike_are_parted() {
        Board board = Board::meadow(5, 1);
        int x = 0;
        for (const char* color : {"#3050f0", "#3050f0", "#3858e8", "#282828", "#e83020"}) {
            const PlayerId id = board.player(fmt::format("p{}", x + 1));
            board.state.players[id].color = color;
            board.unit("scout", id, x++, 0);
        }
        QCOMPARE(hardships_of(board.state),
                 "the realm of P2 has the same colour as P1\n"
                 "the realm of P3 has nearly the same colour as P1\n"
                 "the realm of P4 has nearly the same colour as Barbarians\n"
                 "the realm of P5 has nearly the same colour as Barbarians\n");
        const Mended mended = must(mend_all(board.state));
        QCOMPARE(hardships_of(mended.state), "");
        QCOMPARE(mended.state.players[PlayerId(1)].color, "#3050f0");
    }

    void a_city_state_may_share_its_colour_only_with_its_own_kind() {
        Board board = Board::meadow(30, 5);
        const auto add = [&](const char* key, const char* kind, int x, const char* color) {
            board.state.players[board.city_state(key, kind, x, 2)].color = color;
        };
        add("delphi", "cultured", 2, "#3050f0");
        add("ur", "cultured", 9, "#a888b8");
        add("kish", "cultured", 16, "#a888b8");
        add("byblos", "maritime", 23, "#a888c0");
        const PlayerId rome = board.player("rome");
        board.state.players[rome].color = "#3050f0";
        board.unit("scout", rome, 28, 2);
        const auto warnings = [](const GameState& state) {
            std::string text;
            for (const Problem& problem : find_problems(state)) {
                if (problem.mend && problem.mend->kind == MendKind::recolor)
                    text += problem.message + '\n';
            }
            return text;
        };
        QCOMPARE(warnings(board.state),
                 "the realm of Delphi has the same colour as Rome\n"
                 "the realm of Byblos has nearly the same colour as Ur\n");
        const Mended mended = must(mend_all(board.state));
        QCOMPARE(warnings(mended.state), "");
        QCOMPARE(mended.state.players[rome].color, "#3050f0");
    }

    void mending_all_also_pays_for_what_it_gave() {
        Board board = land_of('p', 30, 9);
        const PlayerId rome = board.player("rome");
        board.teach(rome, {"agriculture", "pottery", "animal_husbandry", "trapping"});
        for (const int x : {3, 9, 15, 21, 27}) board.city(rome, x, 4, 7);
        board.unit("horseman", rome, 0, 0);
        const Mended mended = must(mend_all(board.state));
        QCOMPARE(hardships_of(mended.state), "");
        for (const Edit& edit : mended.edits) make(board, edit);
        QVERIFY(board.state == mended.state);
        QCOMPARE(events_in_idle_play(board.state, EventKind::bankrupt, 15), 0);
        QVERIFY(must(mend_all(board.state)).edits.empty());
    }

    void a_mend_with_nothing_to_do_is_refused() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        const CityId roma = board.city(rome, 1, 1);
        for (const MendKind kind : enum_values<MendKind>) {
            VERIFY_REFUSED(mend_problem(board.state, {kind, rome, roma, ResourceId(0)}), "nothing");
        }
        VERIFY_REFUSED(mend_problem(board.state, {MendKind::make_viable, rome}), "no such city");
        VERIFY_REFUSED(mend_problem(board.state, {MendKind::recolor}), "no such player");
    }

    void a_new_world_of_any_era_or_crowd_has_no_warning() {
        int seed = 0;
        for (const Era& era : standard_rules()->eras) {
            const worldgen::Candidate world = must(worldgen::make_candidate(
                standard_rules(), {.seed = ++seed, .width = 44, .height = 28},
                {.players = 4, .era = era.key}));
            QCOMPARE(hardships_of(world.state), "");
        }
        const GameState crowd =
            must(worldgen::make_playable(Board::meadow(80, 60).state, {.players = max_players}))
                .state;
        for (const PlayerId id : crowd.civilized_players()) QVERIFY(!lookalike_of(crowd, id));
    }
};

}  // namespace

HEXMARCH_SUITE(MendsTest);
#include "mends_test.moc"
