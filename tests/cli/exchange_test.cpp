#include <QFile>

#include "tests/cli/program.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CliExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void import_lists_unknown_names_and_takes_a_file_of_them() {
        const Scratch folder;
        QStringList import{"import", folder.write("game", unciv_game.c_str()), "-o",
                           folder.filePath("out"), "--json"};
        QCOMPARE(cli(import).at("names.0.name") + cli(import).at("names.0.becomes"),
                 "\"Griffon\"\"warrior\"");
        import << "--names" << folder.write("names", "{\"units\": {\"Griffon\": \"knight\"}}");
        QCOMPARE(cli(import).at("names.0.becomes"), "\"knight\"");
        QVERIFY(content_of(folder.filePath("out")).contains("knight"));
    }

    void any_command_says_when_a_foreign_map_does_not_come_in_whole() {
        const Scratch folder;
        QVERIFY(cli({"info", folder.write("game", unciv_game.c_str())})
                    .err.contains("`import` lists what"));
        QCOMPARE(cli({"info", raid}).err, "");
    }

    void import_can_keep_only_the_land() {
        const Scratch folder;
        const QString out = folder.filePath("out");
        for (const QString& source : {folder.write("game", unciv_game.c_str()), raid}) {
            const Outcome whole = cli({"import", source, "-o", out, "--json"});
            const Outcome land = cli({"import", source, "--land-only", "-o", out, "--json"});
            QCOMPARE(land.code, 0);
            QCOMPARE(land.at("map"), whole.at("map"));
            QCOMPARE(land.at("names"), "[]");
            QVERIFY(land.out.contains("only the land was asked for"));
            for (const char* gone : {"rome", "brute", "farm"}) {
                QVERIFY2(!content_of(out).contains(gone), gone);
            }
        }
    }

    void export_takes_the_format_that_the_hexes_allow() {
        const Scratch folder;
        const Outcome done = cli({"export", raid, "-o", folder.filePath("map"), "--json"});
        QCOMPARE(done.at("format") + done.at("dropped.0.what"), "\"civ5\"\"cities\"");
        QCOMPARE(cli({"info", folder.filePath("map"), "--json"}).at("map.hills"), "1");
        const QString flat = folder.raid_with("odd-r", "odd-q");
        QCOMPARE(cli({"export", flat, "-o", folder.filePath("map"), "--json"}).at("format"),
                 "\"unciv\"");
        QCOMPARE(cli({"export", flat, "-o", folder.filePath("no.Civ5Map")}).code, 1);
        QVERIFY(!QFile::exists(folder.filePath("no.Civ5Map")));
    }

    void edits_may_end_their_lines_in_any_way() {
        const Scratch folder;
        const QByteArrayList lines{"// Grow", R"({"type": "resize", "north": 2})",
                                   R"({"type": "resize", "south": 1})", ""};
        for (const char* end : {"\n", "\r\n", "\r"}) {
            QCOMPARE(cli({"edit", raid, folder.write("edits", lines.join(end)), "--json"})
                         .at("map.height"),
                     "7");
        }
    }

    void edits_may_be_one_list() {
        const Scratch folder;
        const QString edits = folder.write("edits",
                                           "[\n{\"type\": \"resize\",\n\"north\": 1, \"fill\": "
                                           "\"ocean\"},\n{\"type\": \"paint\"},]");
        QVERIFY(cli({"edit", raid, edits}).err.contains("edits: line 4"));
    }
};

}  // namespace

HEXMARCH_SUITE(CliExchangeTest);
#include "exchange_test.moc"
