// Directives, and the memory that holds the AI's operations, in files and under edits.

#include "core/base/json.h"
#include "core/edit/edit_json.h"
#include "core/io/export/export.h"
#include "core/io/revisions/changes.h"
#include "core/io/scenario.h"
#include "core/io/state_patch.h"
#include "core/rules/load.h"
#include "tests/core/edit/editing.h"
#include "tests/support/play.h"

namespace hexmarch::test {
namespace {

/// Rome, which the AI plays, attacks Tyre's city with two warriors, and remembers something of
/// every kind. Ur comes first, so that removing it renumbers both.
struct Campaign : Board {
    Campaign() : Board(Board::meadow(10, 5)) {
        state.players[rome].control = Control::ai;
        state.story.directives.add({.player = rome,
                                    .type = DirectiveType::attack,
                                    .units = {first, second},
                                    .at = at(8, 2)});
        state.players[rome].memory = {.sightings = {{tyre, id<UnitTypeId>("archer"), at(7, 2)},
                                                    {ur, id<UnitTypeId>("warrior"), at(4, 4)}},
                                      .cities = {{at(8, 2), tyre}},
                                      .incidents = {{ur, Deed::pillaged}, {tyre, Deed::traded}},
                                      .chart = {.chokepoints = {at(5, 2), at(9, 2)}},
                                      .operations = {{.id = OperationId(1),
                                                      .kind = OperationKind::take_city,
                                                      .goal = at(8, 2),
                                                      .against = tyre,
                                                      .force = {first, second},
                                                      .route = {at(6, 2), at(7, 2)},
                                                      .directive = DirectiveId(1)}}};
    }

    Directive directive() const { return *state.story.directives.begin(); }
    const AgentMemory& memory() const { return state.players[id<PlayerId>("rome")].memory; }

    std::string directive_warnings() const {
        std::string text;
        for (const Problem& problem : find_problems(state)) {
            if (problem.path.starts_with("directives"))
                text += problem.path + ": " + problem.message + '\n';
        }
        return text;
    }

    PlayerId ur = player("ur");
    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId target = city(tyre, 8, 2);
    UnitId first = unit("warrior", rome, 1, 1);
    UnitId second = unit("warrior", rome, 1, 2);
};

Result<Opened> scenario_with(std::string_view keys, int version = 2) {
    return read_game(
        fmt::format(
            R"({{"format": "hexmarch", "version": {}, "map": {{"terrain": ["gggg", "gggg"]}}, {}}})",
            version, keys),
        "test", standard_rules());
}

class DirectivesTest : public QObject {
    Q_OBJECT

private slots:
    void a_file_of_either_version_may_leave_out_the_ids() {
        for (const int version : {1, 2}) {
            const GameState state = must(scenario_with(R"("players": [{"id": "red"}],
                "directives": [{"player": "red", "type": "hold", "units": [1, 2]},
                               {"player": "barbarians", "type": "raid", "at": [3, 1], "radius": 3}],
                "next_ids": {"directives": 7})",
                                                       version))
                                        .state;
            QCOMPARE(state.story.directives.size(), 2U);
            const Directive& raid = state.story.directives[DirectiveId(8)];
            QVERIFY(raid.player == barbarians && raid.at == Tile(7) && raid.radius == 3);
            QVERIFY(reloaded(state) == state);
        }
    }

    void a_malformed_file_is_told_where_and_why() {
        const auto directive = [](std::string_view entry) {
            return scenario_with(
                fmt::format(R"("players": [{{"id": "red"}}], "directives": [{}])", entry));
        };
        VERIFY_REFUSED(directive(R"({"player": "red", "type": "atack"})"), "attack");
        VERIFY_REFUSED(directive(R"({"type": "hold"})"), "player");
        VERIFY_REFUSED(directive(R"({"player": "red", "type": "go", "at": [9, 9]})"),
                       "directives[0].at");
        VERIFY_REFUSED(directive(R"({"player": "red", "type": "raid", "radius": 99})"), "radius");
        const auto memory = [](std::string_view keys) {
            return scenario_with(
                fmt::format(R"("players": [{{"id": "red", "memory": {{{}}}}}])", keys));
        };
        VERIFY_REFUSED(memory(R"("operations": [{"id": 1, "kind": "raid"}])"), "goal");
        VERIFY_REFUSED(
            memory(R"("sightings": [{"owner": "blue", "type": "archer", "at": [0, 0]}])"),
            "memory.sightings[0].owner");
        VERIFY_REFUSED(memory(R"("operations": [{"id": 1, "kind": "raid", "goal": [0, 0]},
                                                {"id": 1, "kind": "go", "goal": [1, 0]}])"),
                       "two operations of Red cannot have the id 1");
        VERIFY_REFUSED(memory(R"("cities": [{"at": [0, 0]}, {"at": [0, 0]}])"), "repeated");
        QVERIFY(memory(R"("cities": [{"at": [1, 0]}, {"at": [0, 0]}])"));
    }

    void edits_put_and_remove_one() {
        Campaign board;
        const auto edit = [&](std::string_view line) {
            return must(read_edit(board.state, must(parse_json(line, "edits"))));
        };
        make(
            board,
            edit(
                R"({"type": "put_directive", "directive": {"player": "barbarians", "type": "go", "at": [0, 0]}})"));
        QCOMPARE(board.state.story.directives.size(), 2U);
        make(board, edit(R"({"type": "remove_from_story", "directive": 1})"));
        QVERIFY(board.directive().player == barbarians && board.memory().operations.empty());
        VERIFY_REFUSED(apply_edit(board.state, edit::RemoveFromStory{.directive = DirectiveId(1)}),
                       "there is no directive 1");
    }

    void only_a_changed_directive_is_taken_up_afresh() {
        Campaign board;
        Directive directive = board.directive();
        make(board, edit::PutDirective{directive});
        QCOMPARE(board.memory().operations.size(), 1U);
        directive.type = DirectiveType::raid;
        make(board, edit::PutDirective{directive});
        QVERIFY(board.memory().operations.empty());
    }

    void a_directive_goes_with_its_last_unit() {
        Campaign board;
        QCOMPARE(make(board, edit::Remove{board.first}),
                 "A unit in Directive “Attack Tyre 1 at (8, 2) with Warrior 1 and Warrior 2”");
        QVERIFY(board.directive().units == std::vector{board.second});
        QCOMPARE(make(board, edit::PaintTiles{{board.at(1, 2)}, {.relief = Relief::mountain}}),
                 "Warrior 2, Directive “Attack Tyre 1 at (8, 2) with Warrior 2”");
        QVERIFY(board.state.story.directives.empty() && board.memory().operations.empty());
    }

    void a_removed_player_is_forgotten_and_takes_its_directives_along() {
        Campaign board;
        make(board, edit::RemovePlayer{board.ur});
        const auto tyre = board.id<PlayerId>("tyre");
        QVERIFY(board.directive().player == board.id<PlayerId>("rome"));
        QCOMPARE(board.memory().sightings.size() + board.memory().incidents.size(), 2U);
        QVERIFY(board.memory().sightings[0].owner == tyre &&
                board.memory().incidents[0].by == tyre);
        QVERIFY(board.memory().operations[0].against == tyre);
        QVERIFY(make(board, edit::RemovePlayer{board.id<PlayerId>("rome"), tyre})
                    .starts_with("Directive “Attack"));
        QVERIFY(board.state.story.directives.empty());
    }

    void tiles_follow_a_resize_and_a_move() {
        Campaign board;
        make(board, edit::Resize{.west = 2});
        QVERIFY(board.directive().at == board.at(10, 2));
        QVERIFY(board.memory().operations[0].goal == board.at(10, 2));
        make(board, edit::CopyTiles{.tiles = {board.at(10, 2), board.at(3, 2)},
                                    .from = board.at(10, 2),
                                    .to = board.at(10, 0),
                                    .move = true});
        QVERIFY(board.directive().at == board.at(10, 0) && board.directive().units.size() == 2);
        QVERIFY(board.memory().cities[0].at == board.at(10, 0));

        const std::string lost = make(board, edit::Resize{.east = -2});
        QVERIFY2(lost.find("The tile of Directive") != std::string::npos, lost.c_str());
        QVERIFY(board.memory().operations.empty() && board.memory().cities.empty());
        QVERIFY(board.memory().chart.chokepoints == std::vector{board.at(7, 2)});
        QCOMPARE(
            board.directive_warnings(),
            "directives[0]: the directive “Attack … with Warrior 1 and Warrior 2” needs a tile\n");
    }

    void the_memory_outlasts_a_change_of_rules() {
        Campaign board;
        const AgentMemory before = board.memory();
        make(board, edit::PatchRules{must(parse_setting("buildings.bathhouse.cost=50"))});
        QVERIFY(board.memory() == before &&
                reloaded(board.state).players[board.rome].memory == before);
    }

    void problems_point_at_what_cannot_be_obeyed() {
        Campaign board;
        QCOMPARE(board.directive_warnings(), "");
        make(board, edit::PutDirective{{.player = board.tyre, .units = {board.first, UnitId(9)}}});
        const std::string subject =
            "directives[1]: the directive “Hold with Warrior 1 and unit 9” ";
        QCOMPARE(board.directive_warnings(),
                 subject + "is for Tyre, which is idle\n" + subject +
                     "is for Tyre, but Warrior 1 belongs to Rome\n" + subject +
                     "names Warrior 1, which already has a directive\n" + subject +
                     "names unit 9, which never existed\n");
    }

    void a_unit_that_fell_in_play_is_no_problem() {
        Campaign board;
        board.state.header.turn = 5;
        board.state.units.erase(board.first);
        QCOMPARE(board.directive_warnings(), "");
    }

    void diffs_patches_and_exports_account_for_them() {
        Campaign board;
        const GameState before = board.state;
        make(board, edit::PutDirective{{.player = barbarians}});
        board.state.story.directives[DirectiveId(1)].radius = 4;
        const std::vector<Difference> changes = changes_between(before, board.state);
        QCOMPARE(changes.size(), 2U);
        QVERIFY(changes[0].text().ends_with("radius 2 → 4"));
        QCOMPARE(changes[1].text(), "Directive “Hold with spare soldiers” added: for Barbarians");
        QCOMPARE(changes_between(board.state, before).size(), 2U);

        board.state.players[board.rome].memory.operations[0].route = {board.at(7, 2)};
        GameState patched = before;
        const Value patch = state_patch(before, board.state);
        apply_state_patch(patched, Cursor(patch), standard_rules());
        QVERIFY(patched == board.state);

        const Exported map = must(export_map(board.state, MapFormat::civ5));
        QVERIFY(std::ranges::any_of(map.report.dropped, [](const auto& note) {
            return note.what == "directives" && note.count == 2;
        }));
    }
};

}  // namespace

HEXMARCH_SUITE(DirectivesTest);

}  // namespace hexmarch::test

#include "directives_test.moc"
