#include "editor/document/document.h"

#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/edit/problems.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "editor/document/samples.h"
#include "editor/kit/text.h"
#include "editor/workspace/workspace.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class DocumentTest : public QObject {
    Q_OBJECT

    static edit::PaintTiles flood(const Board& board, int x, int y) {
        return {{board.at(x, y)}, {.terrain = board.id<TerrainId>("coast")}};
    }

private slots:
    void only_save_writes_the_file() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("用户/Štěpán"));
        const QString path = folder.filePath("用户/Štěpán/map.hexmarch");
        const Board board = Board::meadow(4, 4);
        must(save_game(board.state, toPath(path)));
        const std::string first = must(read_file(toPath(path)));

        Workspace workspace(standard_rules());
        Document& document = workspace.document();
        QVERIFY(!must(document.open(path)).has_value());
        must(workspace.apply("Flood", {flood(board, 1, 1)}));
        QVERIFY(document.modified());
        QCOMPARE(must(read_file(toPath(path))), first);

        must(document.save(document.path()));
        QVERIFY(!document.modified());
        QCOMPARE(must(read_file(toPath(path))), scenario_text(document.state()));
        document.history().undo();
        QVERIFY(document.modified());
    }

    void a_failed_load_or_save_changes_nothing() {
        const QTemporaryDir folder;
        const QString broken = folder.filePath("broken.hexmarch");
        must(write_file(toPath(broken), R"({"format": "hexmarch", "version": 1, "map": {)"));
        const Board board = Board::meadow(4, 4);
        Workspace workspace(standard_rules());
        Document& document = workspace.document();
        document.reset(board.state);
        must(workspace.apply("Flood", {flood(board, 1, 1)}));
        const std::string hash = state_hash(document.state());

        VERIFY_REFUSED(document.open(broken), "broken.hexmarch");
        VERIFY_REFUSED(document.save(folder.filePath("no/such/folder.hexmarch")),
                       "folder.hexmarch");
        QCOMPARE(state_hash(document.state()), hash);
        QCOMPARE(document.history().count(), 1);
        QVERIFY(document.modified());
        QVERIFY(document.path().isEmpty());
    }

    void a_file_too_large_for_memory_is_refused_and_the_work_stays() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("the sanitizer ends the program where memory runs out");
#endif
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.hexmarch"));
        QVERIFY(huge.open(QIODevice::WriteOnly) &&
                huge.resize(static_cast<qint64>(max_file_bytes)));
        const Board board = Board::meadow(4, 4);
        Workspace workspace(standard_rules());
        Document& document = workspace.document();
        document.reset(board.state);
        must(workspace.apply("Flood", {flood(board, 1, 1)}));
        const GameState work = document.state();

        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        if (pages == 0) QSKIP("The size of this process is unknown.");
        rlimit usual{};
        ::getrlimit(RLIMIT_AS, &usual);
        const rlimit tight{pages * static_cast<rlim_t>(::getpagesize()) + max_file_bytes / 2,
                           usual.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_AS, &tight), 0);
        const auto opened = document.open(huge.fileName());
        ::setrlimit(RLIMIT_AS, &usual);

        QVERIFY(!opened && sentence(opened.error()).contains("not enough memory"));
        QVERIFY(document.modified() && document.state() == work);
    }

    void several_edits_are_one_entry_and_all_or_nothing() {
        const Board board = Board::meadow(4, 4);
        Workspace workspace(standard_rules());
        workspace.document().reset(board.state);
        const edit::PutCamp camp{board.state.new_camp(board.at(1, 1))};

        VERIFY_REFUSED(workspace.apply("Both", {flood(board, 1, 1), camp}), "camp");
        QVERIFY(workspace.state() == board.state);
        must(workspace.apply("Nothing new", {edit::SetHeader{board.state.header}}));
        QCOMPARE(workspace.document().history().count(), 0);
        must(workspace.apply("Both", {flood(board, 2, 2), camp}));
        QCOMPARE(workspace.document().history().count(), 1);
    }

    void what_an_edit_removed_is_told_and_comes_back() {
        Board board = Board::meadow(4, 4);
        board.improve("farm", 1, 1);
        board.state.map.set_river({board.at(1, 1), Side{0}}, Flow::clockwise);
        board.state.map.set_river({board.at(1, 1), Side{1}}, Flow::clockwise);
        Workspace workspace(standard_rules());
        workspace.document().reset(board.state);
        const QSignalSpy notices(&workspace.notices(), &Notices::told);

        must(workspace.apply("Flood", {flood(board, 1, 1)}));
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0][1].toString().contains("Farm"));
        QVERIFY(notices[0][1].toString().contains("River ×2"));
        workspace.document().history().undo();
        QVERIFY(workspace.state() == board.state);
    }

    void new_players_never_clash_up_to_the_limit() {
        GameState state = Board::meadow(4, 4).state;
        for (int i = 0; i < max_players; ++i)
            state = must(apply_edit(state, new_player(state))).state;
        QCOMPARE(state.teams.size(), std::size_t{max_players + 1});
        VERIFY_REFUSED(apply_edit(state, new_player(state)), "64");
    }

    void every_sample_is_described_and_its_story_begins() {
        for (const Sample& sample : listSamples()) {
            QVERIFY(!sample.title.isEmpty() && sample.summary.size() > 20);
            QVERIFY2(sample.summary.size() < 80, qPrintable(sample.summary));
            Document document(standard_rules());
            must(document.open(sample.path));
            Game game(document.state());
            Events events;
            game.record_events(&events);
            PlayRecord record;
            play_rounds(game, 2, AtVictory::stop, record);
            QCOMPARE(fault_in(game), "");
            QVERIFY(!game.state().header.winner && game.state().story.losers.empty());
            QVERIFY(has_event(events, EventKind::objective_set));
            const ScenarioFront& front = game.state().story.front;
            QVERIFY(front.picture && !front.sides.empty() && !front.sides[0].briefing.empty());
        }
    }

    void every_sample_is_sound_and_stored_as_saving_writes_it() {
        const QFileInfoList samples = QDir(":/scenarios").entryInfoList();
        QVERIFY(!samples.empty());
        for (const QFileInfo& sample : samples) {
            Document document(standard_rules());
            must(document.open(sample.filePath()));
            QVERIFY(document.path().isEmpty());
            for (const Problem& problem : find_problems(document.state())) {
                QFAIL(problem.message.c_str());
            }
            QCOMPARE(must(read_file(toPath("resources/scenarios/" + sample.fileName()))),
                     scenario_text(document.state()));
        }
    }
};

}  // namespace

HEXMARCH_SUITE(DocumentTest);

}  // namespace hexmarch::test

#include "document_test.moc"
