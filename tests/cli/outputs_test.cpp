// No output replaces an input, another output or a file of another kind.

#include <sys/resource.h>

#include <QDirIterator>
#include <QProcess>

#include "tests/cli/program.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/support/cli_path.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// The bytes of every file below a folder, by its name there.
QMap<QString, QByteArray> files_below(const QString& folder) {
    QMap<QString, QByteArray> files;
    QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (each.hasNext()) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = content_of(path);
    }
    return files;
}

/// Why the command was refused, provided that it left the folder as it was.
QString refusal_in(const Scratch& folder, const QStringList& arguments) {
    const auto before = files_below(folder.path());
    const Outcome outcome = cli(arguments);
    if (files_below(folder.path()) != before) return "(files changed)";
    return outcome.code == 1 ? outcome.err : "(not refused)";
}

#define VERIFY_KEPT(folder, part, ...)                        \
    do {                                                      \
        const QString said = refusal_in(folder, __VA_ARGS__); \
        QVERIFY2(said.contains(part), qPrintable(said));      \
    } while (false)

const QStringList tiny_world{"generate", "--size", "12x10", "--players", "0"};
const QByteArray one_short_game = R"({"world": {"size": "16x12", "players": 2}, "turns": 1,
    "seeds": {"from": 1, "to": 1}})";

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void an_output_replaces_its_own_kind_and_no_other() {
        const Scratch folder;
        const QString no_edits = folder.write("edits", "// None.\n");
        const QString replay = folder.filePath("input");
        QCOMPARE(cli({"record", raid, "--turns", "1", "-o", replay}).code, 0);
        const std::vector<std::pair<QString, QStringList>> writers{
            {"scenario", {"import", raid, "-o"}},
            {"scenario", {"edit", raid, no_edits, "-o"}},
            {"scenario", {"run", raid, "--turns", "1", "-o"}},
            {"scenario", {"step", raid, "--player", "barbarians", "-o"}},
            {"scenario", {"replay", replay, "-o"}},
            {"scenario", tiny_world + QStringList{"-o"}},
            {"replay", {"record", raid, "--turns", "1", "-o"}},
            {"picture", {"render", raid, "--width", "40", "-o"}},
            {"picture", tiny_world + QStringList{"--sheet"}},
            {"series", {"run", raid, "--turns", "1", "--series"}},
            {"map", {"export", raid, "-o"}}};
        for (const auto& [kind, command] : writers) {
            const Outcome outcome = cli(command + QStringList{folder.filePath(kind)});
            QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
        }
        folder.write("notes", "Buy milk.\n");
        for (const auto& [kind, command] : writers) {
            QCOMPARE(cli(command + QStringList{folder.filePath(kind)}).code, 0);
            for (const QString other :
                 {"scenario", "replay", "picture", "series", "map", "notes"}) {
                if (other == kind) continue;
                VERIFY_KEPT(folder, "does not replace",
                            command + QStringList{folder.filePath(other)});
            }
        }
        const QString notes = folder.filePath("notes");
        VERIFY_KEPT(folder, "does not replace", {"playable", raid, "-o", notes});
        VERIFY_KEPT(folder, "does not replace",
                    {"serve", raid, "--player", "barbarians", "-o", notes});
        VERIFY_KEPT(folder, "does not replace",
                    {"export", raid, "-o", folder.write("save", unciv_game.c_str())});
        QCOMPARE(cli({"import", raid, "-o", folder.write("empty", "")}).code, 0);
    }

    void no_input_is_replaced_under_any_name() {
        const Scratch folder;
        const QString input = folder.write("in", content_of(raid));
        QVERIFY(QDir(folder.path()).mkdir("sub") && QFile::link(input, folder.filePath("link")) &&
                QFile::link(folder.path(), folder.filePath("sub/up")));
        std::filesystem::create_hard_link(input.toStdString(),
                                          folder.filePath("hard").toStdString());
        for (const char* name : {"in", "link", "hard", "sub/../in", "sub/up/in"}) {
            VERIFY_KEPT(folder, "never changed",
                        {"run", input, "--turns", "1", "-o", folder.filePath(name)});
        }
        const QString patch = folder.write("patch", "{}");
        VERIFY_KEPT(folder, "never changed", {"import", raid, "--patch", patch, "-o", patch});
        VERIFY_KEPT(folder, "never changed", {"import", raid, "--names", patch, "-o", patch});
        const QString edits = folder.write("edits", "");
        VERIFY_KEPT(folder, "never changed", {"edit", raid, edits, "-o", edits});

        const QString rules = folder.write("sub/rules.json", cli({"rules"}).out.toUtf8());
        const QStringList modded{"import", raid, "--rules", folder.filePath("sub"), "-o"};
        VERIFY_KEPT(folder, "never changed", modded + QStringList{rules});
        VERIFY_KEPT(folder, "never changed", modded + QStringList{folder.filePath("sub/new.json")});
        QCOMPARE(cli(modded + QStringList{folder.filePath("sub/world.hexmarch")}).code, 0);
    }

    void two_outputs_are_never_one_file() {
        const Scratch folder;
        const QString out = folder.filePath("out");
        QVERIFY(QFile::link(out, folder.filePath("link")));
        for (const char* name : {"./out", "link"}) {
            VERIFY_KEPT(
                folder, "two outputs",
                {"run", raid, "--turns", "1", "-o", out, "--series", folder.filePath(name)});
        }
        VERIFY_KEPT(
            folder, "two outputs",
            tiny_world + QStringList{"--candidates", "2", "-o", out, "--sheet", out + "-1"});
        VERIFY_KEPT(folder, "two outputs",
                    tiny_world + QStringList{"--export", out, "--sheet", out + "/tiles.png"});
        VERIFY_KEPT(folder, "this is a folder",
                    tiny_world + QStringList{"--export", out, "-o", out});
        QVERIFY(!QFile::exists(out));
    }

    void stages_replace_only_stages() {
        const Scratch folder;
        const QStringList command = tiny_world + QStringList{"--export", folder.path()};
        for (int again = 0; again < 2; ++again) QCOMPARE(cli(command).code, 0);
        folder.write("rivers.json", content_of(raid));
        VERIFY_KEPT(folder, "rivers.json: this is a scenario", command);
    }

    /// A million turns would outlast the test.
    void paths_are_checked_before_the_work() {
        const Scratch folder;
        for (const char* command : {"run", "record"}) {
            const QStringList endless{command, raid, "--turns", "1000000", "-o"};
            VERIFY_KEPT(folder, "does not exist", endless + QStringList{folder.filePath("no/out")});
            VERIFY_KEPT(folder, "this is a folder", endless + QStringList{folder.path()});
        }
    }

    void a_command_that_cannot_write_one_file_writes_none() {
        const Scratch folder;
        // There is room for a short series, but not for a scenario or a stage.
        const auto with_room = [](rlim_t room, const QStringList& arguments) {
            QProcess process;
            process.setChildProcessModifier([room] {
                const rlimit limit{room, room};
                ::setrlimit(RLIMIT_FSIZE, &limit);
            });
            process.start(cli_path(), arguments);
            process.waitForFinished(-1);
            return process.readAllStandardError();
        };
        QVERIFY(with_room(500, {"run", raid, "--turns", "1", "--series", folder.filePath("series"),
                                "-o", folder.filePath("out")})
                    .contains("out: cannot write"));
        QVERIFY(with_room(500, tiny_world + QStringList{"--export", folder.filePath("new/stages")})
                    .contains("cannot write"));
        QVERIFY(
            QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void a_batch_and_a_merge_replace_no_file_of_a_stranger() {
        const Scratch scratch;
        const QString experiment = scratch.write("e.json", one_short_game);
        const QString done = scratch.filePath("done");
        QCOMPARE(cli({"batch", experiment, "-o", done}).code, 0);
        const auto written = files_below(done);
        QVERIFY(written.contains("players.csv"));
        for (const auto& [name, bytes] : written.asKeyValueRange()) {
            const Scratch folder;
            QVERIFY(QDir(folder.path()).mkpath(QFileInfo(name).path()));
            folder.write(name, "name,score\nAda,3\n");
            VERIFY_KEPT(folder, folder.path(), {"batch", experiment, "-o", folder.path()});
            VERIFY_KEPT(folder, folder.path(), {"merge", done, "-o", folder.path()});
        }
        VERIFY_KEPT(scratch, "never changed", {"merge", done, "-o", done});
        QCOMPARE(cli({"batch", done + "/record/experiment.json", "-o", done}).code, 0);
        scratch.write("done/players.csv", "name,score\nAda,3\n");
        VERIFY_KEPT(scratch, "players.csv: this is a file of another kind",
                    {"batch", experiment, "-o", done});
    }
};

}  // namespace

HEXMARCH_SUITE(OutputsTest);
#include "outputs_test.moc"
