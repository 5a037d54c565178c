#include "tests/core/edit/editing.h"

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
