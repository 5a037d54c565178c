#include "editor/play/saves.h"

#include <QFile>

#include "core/base/platform/files.h"
#include "editor/kit/text.h"
#include "editor/play/current_match.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class SavesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sitter> me;

    static Board village(const std::string& name) {
        Board board = Board::meadow(5, 5);
        board.state.header.name = name;
        board.city(addPerson(board, "rome"), 2, 2);
        return board;
    }

    static QStringList autosaves(const QString& turn = "*") {
        return play::saveFolder().entryList({"autosave-*-turn-" + turn + ".hexmarch"});
    }

    static bool allStand(const QStringList& names) {
        return std::ranges::all_of(
            names, [](const QString& name) { return play::saveFolder().exists(name); });
    }

    void playTurns(int turns) const {
        me->endTurn(turns);
        QVERIFY(me->window->match().putAway());
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }
    void cleanup() {
        if (me->window->match().seat()) me->command("leave_game");
        QVERIFY(play::saveFolder().removeRecursively());
    }

    void each_attempt_and_each_line_keeps_its_own_autosaves() {
        me->sitAt(village("A/B: 100%1 [x]"));
        playTurns(1);
        me->key(Qt::Key_F5);
        playTurns(5);
        const QStringList first = autosaves();
        QCOMPARE(first.size(), 5);

        me->key(Qt::Key_F9);
        playTurns(5);
        QVERIFY(allStand(first));
        const QStringList both = autosaves();
        QCOMPARE(both.size(), 10);

        me->sitAt(village("A/B: 100%1 [x]"));
        playTurns(2);
        QVERIFY(allStand(both));
        QCOMPARE(autosaves().size(), 12);
        QCOMPARE(play::recentSaves().size(), 4);
        QCOMPARE(play::gameOfSave(play::recentSaves().front()), "A B 100 1 x");
    }

    void deleting_an_autosave_takes_its_line_and_no_other() {
        me->sitAt(village("Kept"));
        playTurns(2);
        const QStringList kept = autosaves();
        me->sitAt(village("Dropped"));
        playTurns(3);
        me->command("leave_game");
        const QStringList both = autosaves();
        me->press("door_saves");
        me->press("delete_save");
        me->press("cancel");
        QCOMPARE(autosaves(), both);
        me->press("delete_save");
        me->press("agree");
        QCOMPARE(autosaves(), kept);
    }

    void loading_the_autosave_of_this_turn_keeps_it_and_what_was_given_up() {
        Board board = village("Village");
        const UnitId warrior = board.unit("warrior", PlayerId(1), 2, 2);
        me->sitAt(board);
        playTurns(2);
        const QString path = play::saveFolder().filePath(autosaves("2").front());
        const std::string before = must(read_file(toPath(path)));
        me->give(order::Disband{warrior});
        must(me->window->match().playFile(path));
        QCOMPARE(must(read_file(toPath(path))), before);
        QCOMPARE(autosaves("2").size(), 2);

        me->command("leave_game");
        must(me->window->match().playFile(path));
        QVERIFY(me->game().state().units.find(warrior));
    }

    void a_line_goes_on_only_from_its_last_save_and_in_one_window() {
        me->sitAt(village("Village"));
        playTurns(2);
        const QFileInfo last(play::saveFolder(), autosaves("2").front());
        must(play::GameSaves("Village", last).autosave(me->seat().match()));
        QCOMPARE(autosaves("2").size(), 2);

        me->command("leave_game");
        must(me->window->match().playFile(play::saveFolder().filePath(autosaves("1").front())));
        playTurns(1);
        QCOMPARE(autosaves("2").size(), 3);

        must(me->window->match().playFile(last.filePath()));
        playTurns(1);
        QVERIFY(QFile::exists(last.filePath().replace("turn-2", "turn-3")));
    }

    void the_last_save_of_a_game_outlasts_any_number_of_others() {
        Match match = must(Match::begin(village("Village").state));
        match.advance();
        const Match early = match;
        match.end_turn();
        match.advance();
        const QString foreign = play::saveFolder().filePath("autosave-0123abcd-turn-7.hexmarch");
        must(early.save(foreign.toStdString()));
        for (int game = 0; game < 110; ++game) {
            const play::GameSaves saves("Village", {});
            must(saves.autosave(early));
            must(saves.autosave(match));
        }
        QCOMPARE(autosaves("1").size(), 110);
        QCOMPARE(autosaves("0").size(), 100);
        QVERIFY(QFile::exists(foreign));
    }

    void each_game_has_its_own_quick_save() {
        me->sitAt(village("First"));
        playTurns(1);
        me->key(Qt::Key_F5);
        playTurns(1);
        const QString first = play::saveFolder().filePath(autosaves("2").front());
        me->sitAt(village("Second"));
        me->key(Qt::Key_F5);
        must(me->window->match().playFile(first));
        me->key(Qt::Key_F9);
        QCOMPARE(me->game().state().header.name, "First");
        QCOMPARE(me->game().turn(), 1);
    }

    void a_game_that_cannot_be_autosaved_is_not_dropped_unasked() {
        me->sitAt(village("Village"));
        playTurns(1);
        const QString path = play::saveFolder().filePath(autosaves().front());
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        me->give(order::SetFocus{CityId(1), Focus::gold});
        onDialog([](QWidget& dialog) { press(dialog, "Cancel"); });
        me->command("leave_game");
        QVERIFY(me->window->match().seat());
        onDialog([](QWidget& dialog) { press(dialog, "Discard"); });
        me->command("leave_game");
        QVERIFY(!me->window->match().seat());
    }
};

}  // namespace

HEXMARCH_SUITE(SavesTest);

}  // namespace hexmarch::test

#include "saves_test.moc"
