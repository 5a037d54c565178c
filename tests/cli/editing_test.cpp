#include <QFile>

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch::test;

namespace {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void edits_apply_in_order_and_diff_tells_them() {
        const Scratch folder;
        const QString script = folder.write(
            "edits.jsonl",
            "\xEF\xBB\xBF// As Windows would save it.\r\n\r\n"
            R"({"type": "paint", "tiles": [[5, 1]], "paint": {"terrain": "lake"}})"
            "\r\n"
            R"({"type": "put_event", "event": {"when": [{"type": "turn", "turn": 1}], )"
            R"("then": [{"type": "win", "player": "tyre"}]}})");
        const QString out = folder.filePath("out.hexmarch");
        const Outcome edited = cli({"edit", raid, script, "-o", out, "--json"});
        QCOMPARE(edited.at("edits"), "2");
        QCOMPARE(edited.at("removed.0"), R"({"line": 3, "what": "Farm", "at": [5, 1]})");
        const Outcome played = cli({"run", out, "--turns", "5", "--json"});
        QCOMPARE(played.at("victory"), R"("objectives")");
        QCOMPARE(played.at("turn"), "1");

        const Outcome diff = cli({"diff", raid, out, "--json"});
        QCOMPARE(diff.code, 0);
        QCOMPARE(diff.at("same"), "false");
        QCOMPARE(diff.at("changes.0"),
                 R"({"change": "changed", "subject": "Terrain", )"
                 R"("detail": "Plains → Lake on 1 tile", "tiles": [[5, 1]]})");
        QCOMPARE(cli({"diff", raid, out, "--check"}).code, 1);
        QCOMPARE(cli({"diff", out, out, "--check"}).out, "0 differences\n");
    }

    void bulk_work_mixes_with_other_edits() {
        const Scratch folder;
        const QString script = folder.write(
            "edits.jsonl", R"([{"type": "rename_player", "id": "tyre", "name": "Carthage"}, )"
                           R"({"type": "rename_team", "id": "carthage", "name": "Punics"}, )"
                           R"({"type": "crop", "tiles": {"rectangle": [[3, 0], [9, 3]]}}])");
        const Outcome edited = cli({"edit", raid, script, "--json"});
        QCOMPARE(edited.at("map.width"), "7");
        QCOMPARE(edited.at("removed.0.what"), R"("Brute 1")");
    }

    void a_bad_line_is_named_and_nothing_is_written() {
        const Scratch folder;
        const QString out = folder.filePath("out.hexmarch");
        const QByteArray good = R"({"type": "set_deals"})"
                                "\n\n";
        for (const auto& [line, complaint] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {"{\"type\":", "bad.jsonl: line 3: not valid JSON"},
                 {R"({"type": "pain"})",
                  R"(line 3, type: unknown type "pain"; did you mean "paint")"},
                 {R"({"type": "remove", "unit": 99})", "line 3: there is no unit 99"},
                 {R"({"type": "remove_players", "players": ["rome"], "heir": "rome"})",
                  "line 3: the heir must be another player"}}) {
            const Outcome refused =
                cli({"edit", raid, folder.write("bad.jsonl", good + line), "-o", out});
            QCOMPARE(refused.code, 1);
            QVERIFY2(refused.err.contains(complaint), qPrintable(refused.err));
            QVERIFY(!QFile::exists(out));
        }
        const QString script = folder.write("good.jsonl", good);
        QCOMPARE(cli({"edit", raid, script, "-o", script}).code, 1);
        QCOMPARE(content_of(script), good);
    }
};

}  // namespace

HEXMARCH_SUITE(EditingTest);
#include "editing_test.moc"
