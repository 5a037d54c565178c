#include "core/edit/bulk.h"
#include "core/text/story_words.h"
#include "tests/core/edit/editing.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string warnings_of(const Board& board) {
    std::string text;
    for (const Problem& problem : find_problems(board.state)) {
        text += fmt::format("{}: {}\n", problem.path, problem.message);
    }
    return text;
}

class StoryEditsTest : public QObject {
    Q_OBJECT

private slots:
    void a_piece_that_an_edit_removes_is_not_lost_in_play() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = board.player("rome");
        board.city(rome, 0, 0);
        const UnitId hero = board.unit("warrior", rome, 4, 4);
        board.unit("brute", barbarians, 0, 4);
        make(board,
             edit::PutObjective{
                 {.player = rome, .text = "Live", .fails_when = {condition::UnitLost{hero}}}});
        QCOMPARE(warnings_of(board), "");
        QCOMPARE(make(board, edit::PaintTiles{{board.at(4, 4)}, {.relief = Relief::mountain}}),
                 "Warrior 1, The unit in Objective “Live”");
        QCOMPARE(warnings_of(board),
                 "objectives[0]: the objective “Live” needs a unit in “… is lost”\n");
    }

    void a_removed_player_takes_its_part_of_the_story_along() {
        Board board = Board::meadow(9, 3);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        make(board, edit::PutObjective{{.player = tyre, .text = "First"}});
        make(board,
             edit::PutObjective{{.player = rome, .text = "Second", .after = ObjectiveId(1)}});
        make(board, edit::PutObjective{{.player = tyre, .text = "Third", .after = ObjectiveId(2)}});
        make(board, edit::PutEvent{{.name = "Gift", .then = {action::Give{rome, 5}}}});
        make(board, edit::PutEvent{{.name = "Fall", .then = {action::Lose{tyre}}}});
        QCOMPARE(make(board, edit::RemovePlayer{rome}),
                 "Objective “Second”, Event “Gift”, The link by which Objective “Third” came after "
                 "Objective “Second”");
        const Story& story = board.state.story;
        QVERIFY(story.objectives[ObjectiveId(3)].after == ObjectiveId(1));
        QVERIFY(story.events.begin()->then[0] ==
                StoryAction(action::Lose{board.id<PlayerId>("tyre")}));
    }

    void a_removed_unit_or_area_does_not_widen_an_action() {
        Board board = Board::meadow(6, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 0, 0);
        const UnitId doomed = board.unit("warrior", rome, 2, 2);
        board.unit("warrior", rome, 1, 2);
        make(board, edit::PutArea{{.name = "Marsh", .tiles = {board.at(3, 0)}}});
        make(board, edit::PutEvent{
                        {.name = "Fever",
                         .then = {action::RemoveUnits{rome, doomed},
                                  action::RemoveUnits{.player = rome, .named_area = AreaId(1)},
                                  action::RemoveUnits{.player = rome, .area = {board.at(5, 0)}}}}});
        QCOMPARE(make(board, edit::Remove{doomed}), "The unit in Event “Fever”");
        QCOMPARE(make(board, edit::RemoveFromStory{.area = AreaId(1)}),
                 "The area in Event “Fever”");
        make(board, edit::Resize{.east = -1});
        QVERIFY(warnings_of(board).find("names a unit that is gone") != std::string::npos);
        QVERIFY(warnings_of(board).find("needs an area") != std::string::npos);
        QCOMPARE(turn_of(board, rome).state().units.size(), 1U);
    }

    void a_moved_event_takes_its_mentions_along() {
        Board board = Board::meadow(2, 2);
        for (const char* name : {"a", "b"}) make(board, edit::PutEvent{{.name = name}});
        make(board,
             edit::PutEvent{{.name = "c",
                             .when = {condition::Not{{condition::AfterEvent{StoryEventId(1)}}}}}});
        make(board, edit::MoveEvent{StoryEventId(3), StoryEventId(1)});
        make(board, edit::MoveEvent{StoryEventId(2)});
        std::string order;
        for (const StoryEvent& event : board.state.story.events) order += event.name;
        QCOMPARE(order, "cba");
        QCOMPARE(clause_of(board.state, board.state.story.events[StoryEventId(1)].when[0]),
                 "it is not so that “a” has happened");
    }

    void a_moved_player_keeps_all_that_is_its_own() {
        Board board = Board::meadow(9, 3);
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.city(tyre, 7, 1);
        make(board, edit::PutOpinion{{tyre, rome, -9}});
        const std::uint32_t color = color_of(board.state, tyre);
        make(board, edit::MovePlayer{tyre, rome});
        const PlayerId first(1);
        QCOMPARE(board.state.players[first].key, "tyre");
        QVERIFY(board.state.map.owner[board.at(7, 1)] == first &&
                board.state.story.opinions[0].player == first);
        QCOMPARE(color_of(board.state, first), color);
    }

    void slips_of_the_pen_and_loops_are_pointed_at() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        make(board, edit::PutEvent{{.name = "E",
                                    .when = {condition::Any{{condition::Variable{"piad"},
                                                             condition::UnitLost{.name = "Hano"}}}},
                                    .then = {action::SetVariable{"paid"}}}});
        make(board, edit::PutObjective{{.player = rome,
                                        .text = "O",
                                        .optional = true,
                                        .when = {condition::Turn{3}},
                                        .then = {action::AddObjective{ObjectiveId(1)}}}});
        for (const char* words : {"“piad”, which nothing sets", "“Hano”, which no unit is called",
                                  "“O” adds itself again in a loop"}) {
            QVERIFY2(warnings_of(board).find(words) != std::string::npos, words);
        }
    }

    void a_text_that_shows_an_unset_variable_is_pointed_at() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        make(board,
             edit::PutEvent{
                 {.name = "E",
                  .then = {action::SetVariable{"paid"}, action::Message{.text = "{paid} of {owed}"},
                           action::Choice{
                               .player = rome, .text = "Well?", .options = {{"Pay {fee}"}}}},
                  .hint = "{omens} are seen"}});
        make(board, edit::PutObjective{
                        {.player = rome, .text = "Build {ships}", .when = {condition::Turn{3}}}});
        make(board, edit::SetFront{{.sides = {{rome, "You have {gold}."}}}});
        const std::string warnings = warnings_of(board);
        for (const std::string name : {"owed", "fee", "omens", "ships", "gold"}) {
            QVERIFY2(warnings.find("“" + name + "”, which nothing sets") != std::string::npos,
                     name.c_str());
        }
        QVERIFY(warnings.find("“paid”, which") == std::string::npos);
    }

    void several_events_are_put_together_or_not_at_all() {
        Board board = Board::meadow(3, 3);
        const StoryEventId first = board.state.story.events.add({.name = "A"}).id;
        const StoryEventId second = board.state.story.events.add({.name = "B"}).id;
        const Edit off = edit::PutEvent{{.id = first, .off = true}};
        const Story story =
            must(apply_edits(board.state, {off, edit::PutEvent{{.id = second, .group = "G"}}}))
                .state.story;
        QVERIFY(story.events[first].off && story.events[second].group == "G");
        QVERIFY(!apply_edits(board.state, {edit::PutEvent{{.id = second, .times = 0}}, off}));
    }

    void an_objective_that_comes_too_late_or_perhaps_never_is_pointed_at() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        const std::vector<StoryCondition> rich{condition::HasGold{rome, 99}};
        make(board, edit::PutObjective{{.player = rome,
                                        .optional = true,
                                        .deadline = 9,
                                        .when = {condition::Turn{4}, rich[0]}}});
        make(board, edit::PutObjective{{.player = rome,
                                        .text = "Late",
                                        .deadline = 2,
                                        .after = ObjectiveId(1),
                                        .when = rich}});
        make(board, edit::PutObjective{
                        {.player = rome, .text = "Stuck", .after = ObjectiveId(1), .when = rich}});
        make(board,
             edit::PutObjective{
                 {.player = rome, .text = "Added", .deadline = 2, .when = rich, .waits = true}});
        make(board, edit::PutEvent{{.when = {condition::Turn{6}},
                                    .then = {action::AddObjective{ObjectiveId(4)}}}});
        for (const char* words :
             {"“Late” is not given before turn 4", "“Stuck” is needed to win, but is never given",
              "“Added” is not given before turn 6"}) {
            QVERIFY2(warnings_of(board).find(words) != std::string::npos, words);
        }
    }

    void nesting_stops_where_a_file_could_no_longer_hold_it() {
        Board board = Board::meadow(2, 2);
        const PlayerId rome = board.player("rome");
        StoryAction deep = action::Message{.text = "The end"};
        for (int i = 0; i < max_story_depth; ++i)
            deep = action::Choice{.player = rome, .options = {{"On", 1, {}, {deep}}}};
        make(board, edit::PutEvent{{.then = {deep}}});
        QVERIFY(reloaded(board.state) == board.state);
        deep = action::Choice{.player = rome, .options = {{"On", 1, {}, {deep}}}};
        VERIFY_REFUSED(apply_edit(board.state, edit::PutEvent{{.then = {deep}}}),
                       "nested more than 8 deep");
    }

    void entries_are_checked_and_ids_are_never_used_again() {
        Board board = Board::meadow(2, 2);
        const auto put = [&](const StoryEvent& event) {
            return apply_edit(board.state, edit::PutEvent{event});
        };
        VERIFY_REFUSED(put({.then = {action::Spawn{.count = 500}}}), "then.count: 500 is outside");
        VERIFY_REFUSED(put({.then = {action::Reveal{.area = {Tile(4)}}}}), "off the map");
        VERIFY_REFUSED(apply_edit(board.state, edit::PutObjective{}), "player: it must be set");
        make(board, edit::PutEvent{{.id = StoryEventId(7)}});
        make(board, edit::RemoveFromStory{.event = StoryEventId(7)});
        VERIFY_REFUSED(put({.id = StoryEventId(7)}), "there is no event 7");
    }

    void a_story_that_cannot_work_is_pointed_out() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        const condition::Turn late{9};
        auto& objectives = board.state.story.objectives;
        objectives.add({.player = rome, .text = "A"});
        objectives.add({.player = rome, .text = "B", .after = ObjectiveId(2), .when = {late}});
        objectives.add({.player = rome, .text = "C", .deadline = 5, .when = {late}});
        objectives.add({.player = rome, .text = "D", .when = {condition::CampsCleared{}}});
        board.state.story.events.add({.name = "E"});
        board.state.story.events.add({.name = "F", .then = {action::Spawn{.at = board.at(2, 2)}}});
        QCOMPARE(warnings_of(board),
                 "objectives[0]: the objective “A” has no condition\n"
                 "objectives[1]: the objective “B” waits for an objective that never comes\n"
                 "objectives[2]: the objective “C” waits for turn 9, which is past its deadline\n"
                 "objectives[3]: the objective “D” is achieved as soon as play starts\n"
                 "events[0]: the event “E” has no action\n"
                 "events[1]: the event “F” needs a unit type in “raise 1 × … for Barbarians near "
                 "(2, 2)”\n");
        QVERIFY(find_problems(board.state).back().at == board.at(2, 2));
    }

    void a_stranded_settler_and_an_unreachable_camp_are_found_and_mended() {
        Board board({"g-ggggggggg^g"});
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 0);
        board.unit("settler", rome, 0, 0);
        board.camp(12, 0);
        QCOMPARE(warnings_of(board),
                 "units[0]: Settler 1 is stranded at (0, 0): it can reach no place where a city "
                 "may stand\n"
                 "camps[0]: the camp at (12, 0) is unreachable: no land or coast leads there\n");
        make(board, edit::PaintTiles{{board.at(11, 0)}, {.terrain = board.id<TerrainId>("coast")}});
        board.teach(rome, {"agriculture", "pottery", "sailing", "optics"});
        QCOMPARE(warnings_of(board), "");

        Board islet({"gg~gggggg"});
        islet.unit("settler", islet.player("tyre"), 0, 0);
        QCOMPARE(warnings_of(islet),
                 "units[0]: Settler 1 is stranded at (0, 0): it can reach hardly any land\n");
    }
};

}  // namespace

HEXMARCH_SUITE(StoryEditsTest);
#include "story_edits_test.moc"
