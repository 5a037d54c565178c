#include "editor/document/recovery.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/rules/load.h"
#include "editor/kit/text.h"
#include "tests/editor/support/waiting.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// A document with its journal, as a window has them.
struct Sitting {
    explicit Sitting(const QString& home) : recovery(document, home + "/journals") {}

    /// The state after each step is known from the step's number, which is its turn.
    static GameState afterStep(int step) {
        Board board = Board::meadow(40, 30);
        board.state.header.turn = step;
        board.state.map.terrain.set(Tile(step % 1200), board.id<TerrainId>("desert"));
        return board.state;
    }
    void step(int number) { document.commit(QString("Step %1").arg(number), afterStep(number)); }

    Document document{standard_rules()};
    Recovery recovery;
};

class RecoveryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> home;
    QString path;

    QStringList journals() const {
        return QDir(home->filePath("journals")).entryList({"*.journal"});
    }

    /// Leaves a copy of the only journal, as if its window had died.
    QString abandonCopy() const {
        const QString copy = home->filePath("journals/dead.journal");
        QFile::copy(home->filePath("journals/" + journals().front()), copy);
        return copy;
    }

    /// Tells of each step that it has finished.
    static void editUntilKilled(const QString& folder) {
        Sitting sitting(folder);
        must(sitting.document.open(folder + "/战役.hexmarch"));
        for (int number = 1; number < 100'000; ++number) {
            sitting.step(number);
            std::fprintf(stderr, "done %d\n", number);
        }
    }

private slots:
    void init() {
        home = std::make_unique<QTemporaryDir>();
        path = home->filePath("战役.hexmarch");
        must(save_game(Sitting::afterStep(0), toPath(path)));
    }

    void a_kill_loses_at_most_the_step_in_progress() {
        constexpr auto victim = "HEXMARCH_TEST_VICTIM";
        if (qEnvironmentVariableIsSet(victim)) return editUntilKilled(qEnvironmentVariable(victim));

        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victim, home->path());
        environment.insert("TMPDIR", home->path());
        child.setProcessEnvironment(environment);
        child.setReadChannel(QProcess::StandardError);
        child.start(QCoreApplication::applicationFilePath(),
                    {"editor/document/recovery", QTest::currentTestFunction()});
        QByteArray told;
        while (!told.contains("done 130\n")) {
            QVERIFY2(child.waitForReadyRead(patience), told);
            told += child.readAll();
        }
        Sitting next(home->path());
        QVERIFY(next.recovery.leftovers().empty());  // Its owner is still alive.
        child.kill();
        QVERIFY(child.waitForFinished(patience));
        told += child.readAll();
        const int finished = told.mid(told.lastIndexOf("done ") + 5).trimmed().toInt();

        const std::vector<Leftover> left = next.recovery.leftovers();
        QCOMPARE(left.size(), 1U);
        must(next.recovery.recover(left.front().journal));
        const int recovered = next.document.state().header.turn;
        QVERIFY(recovered == finished || recovered == finished + 1);
        QVERIFY(next.document.state() == Sitting::afterStep(recovered));
        QCOMPARE(next.document.path(), path);
        QVERIFY(next.document.modified() && next.recovery.leftovers().empty());
        QCOMPARE(must(read_file(toPath(path))), scenario_text(Sitting::afterStep(0)));
        next.document.history().undo();
        QVERIFY(next.document.state() == Sitting::afterStep(0) && !next.document.modified());
    }

    void a_journal_lasts_as_long_as_there_is_unsaved_work() {
        {
            Sitting sitting(home->path());
            must(sitting.document.open(path));
            QCOMPARE(journals().size(), 0);
            sitting.step(1);
            QCOMPARE(journals().size(), 1);
            must(sitting.document.save(path));
            QCOMPARE(journals().size(), 0);
            sitting.document.history().undo();
            QCOMPARE(journals().size(), 1);
            must(sitting.document.open(path));
            QCOMPARE(journals().size(), 0);
            sitting.step(2);
        }
        QVERIFY(QDir(home->filePath("journals")).isEmpty());
    }

    void undo_is_recovered_too_and_needs_no_file() {
        Sitting first(home->path());
        first.step(1);
        first.step(2);
        first.document.history().undo();
        const QString dead = abandonCopy();

        Sitting second(home->path());
        Sitting third(home->path());
        QCOMPARE(second.recovery.leftovers().size(), 1U);
        must(second.recovery.recover(dead));
        QVERIFY(second.document.state() == Sitting::afterStep(1));
        QVERIFY(second.document.modified() && second.document.path().isEmpty());
        QCOMPARE(journals().size(), 2);
        VERIFY_REFUSED(third.recovery.recover(dead), "another window");
    }

    void a_large_map_is_never_a_step_behind() {
        Sitting first(home->path());
        GameState state = Board::meadow(130, 100).state;
        for (state.header.turn = 1; state.header.turn <= 3; ++state.header.turn) {
            first.document.commit("Step", state);
        }
        Sitting second(home->path());
        must(second.recovery.recover(abandonCopy()));
        QCOMPARE(second.document.state().header.turn, 3);
        QCOMPARE(journals().size(), 2);
    }

    void a_failed_save_leaves_the_work_open_and_recoverable() {
        Sitting first(home->path());
        must(first.document.open(path));
        first.step(1);
        VERIFY_REFUSED(first.document.save(path + "/below"), "cannot write");
        QVERIFY(first.document.modified() && first.document.path() == path);
        Sitting second(home->path());
        must(second.recovery.recover(abandonCopy()));
        QVERIFY(second.document.state() == Sitting::afterStep(1));
    }

    void a_journal_that_cannot_be_read_changes_nothing_and_stays() {
        Sitting sitting(home->path());
        sitting.step(1);
        const QString dead = abandonCopy();
        QVERIFY(QFile::resize(dead, 200));
        VERIFY_REFUSED(sitting.recovery.recover(dead), "dead.journal: line 1");
        QVERIFY(sitting.document.state() == Sitting::afterStep(1));
        QVERIFY(QFile::exists(dead));
    }

    void a_journal_that_cannot_be_written_is_told_of_once() {
        Sitting sitting(path);  // No folder can be made below a file.
        int told = 0;
        connect(&sitting.recovery, &Recovery::failed, this, [&] { ++told; });
        sitting.step(1);
        sitting.step(2);
        QCOMPARE(told, 1);
    }

    void a_change_on_disk_is_seen_and_reloading_can_be_undone() {
        Sitting sitting(home->path());
        Document& document = sitting.document;
        must(document.open(path));
        sitting.step(1);
        QCOMPARE(document.onDisk(), OnDisk::same);
        must(save_game(Sitting::afterStep(7), toPath(path)));
        QCOMPARE(document.onDisk(), OnDisk::changed);
        must(document.reload());
        QVERIFY(document.state() == Sitting::afterStep(7) && !document.modified());
        document.history().undo();
        QVERIFY(document.state() == Sitting::afterStep(1) && document.modified());
        QVERIFY(QFile::remove(path));
        QCOMPARE(document.onDisk(), OnDisk::gone);
    }

    void recovered_work_stands_to_its_file_as_it_would_without_the_crash_data() {
        QTest::addColumn<QString>("story");
        QTest::addColumn<OnDisk>("expected");
        // e: an edit, c: another program changes the file, r: removes it, k: Keep Mine, !: the
        // crash.
        for (const auto& [story, expected] : {std::pair{"e!", OnDisk::same},
                                              {"e!c", OnDisk::changed},
                                              {"ec!", OnDisk::changed},
                                              {"ce!", OnDisk::changed},
                                              {"eck!", OnDisk::same},
                                              {"eck!c", OnDisk::changed},
                                              {"erk!c", OnDisk::changed},
                                              {"e!r", OnDisk::gone}}) {
            QTest::newRow(story) << QString(story) << expected;
        }
    }
    void recovered_work_stands_to_its_file_as_it_would_without_the_crash() {
        QFETCH(const QString, story);
        QFETCH(const OnDisk, expected);
        Sitting first(home->path());
        must(first.document.open(path));
        QString dead;
        for (int step = 1; const QChar what : story) {
            if (what == 'e') first.step(++step);
            if (what == 'c') must(save_game(Sitting::afterStep(++step), toPath(path)));
            if (what == 'r') QVERIFY(QFile::remove(path));
            if (what == 'k') first.document.disregardDisk();
            if (what == '!') dead = abandonCopy();
        }
        Sitting second(home->path());
        must(second.recovery.recover(dead));
        QCOMPARE(first.document.onDisk(), expected);
        QCOMPARE(second.document.onDisk(), expected);
        QVERIFY(second.document.state() == first.document.state());
    }

    void work_is_offered_whatever_a_dead_windows_lock_says() {
        Sitting first(home->path());
        first.step(1);
        const QString dead = abandonCopy();
        const QString journal = dead + ".copy";
        QVERIFY(QFile::rename(dead, journal));
        QLockFile living(home->filePath("living.lock"));
        QVERIFY(living.tryLock(0));
        const std::string reused_number = must(read_file(toPath(living.fileName())));
        for (const std::string& lock :
             {std::string(), std::string("garbage"), reused_number,
              std::string("4242\nhexmarch\nanother-machine\nid\nboot\n")}) {
            QVERIFY(QFile::copy(journal, dead));
            must(write_file(toPath(dead + ".lock"), lock));
            const QString idle = home->filePath("journals/idle.journal.lock");
            must(write_file(toPath(idle), lock));
            Sitting next(home->path());
            QCOMPARE(next.recovery.leftovers().size(), 1U);  // Not that of `first`, which lives.
            must(write_file(toPath(dead + ".lock"), lock));
            must(next.recovery.recover(dead));
            QVERIFY(next.document.state() == Sitting::afterStep(1));
            QVERIFY(!QFile::exists(dead + ".lock") && !QFile::exists(idle));
        }
    }

    void a_file_with_comments_opens_and_reloads_as_a_copy() {
        GameState state = Sitting::afterStep(3);
        state.header.name = R"(North/South \"// and /* that */ \)";
        const std::string plain = scenario_text(state);
        const auto utf16 = [](const std::string& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16BE,
                                             QStringEncoder::Flag::WriteBom)(qs(text)))
                .toStdString();
        };
        for (const std::string& text :
             {"// Mine\n" + plain, plain + "/* Mine */", std::string(plain).insert(1, "// \"\n"),
              utf16(plain + "//")}) {
            Document document(standard_rules());
            must(write_file(toPath(path), plain));
            must(document.open(path));
            QCOMPARE(document.path(), path);
            must(write_file(toPath(path), text));
            must(document.reload());
            QVERIFY(document.path().isEmpty());
            must(document.open(path));
            QVERIFY(document.path().isEmpty() && document.original() == path);
            QVERIFY(document.state() == state);
        }
    }

    void a_saved_match_opens_as_a_copy() {
        std::string text = scenario_text(Sitting::afterStep(3));
        must(write_file(toPath(path), text.insert(1, R"("match": {},)")));
        Document document(standard_rules());
        must(document.open(path));
        QVERIFY(document.state() == Sitting::afterStep(3) && document.path().isEmpty());
    }
};

}  // namespace

HEXMARCH_SUITE(RecoveryTest);

}  // namespace hexmarch::test

#include "recovery_test.moc"
