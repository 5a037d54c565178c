#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch::test;

namespace {

class CliFilesTest : public QObject {
    Q_OBJECT

private slots:
    void info_counts() {
        const Outcome info = cli({"info", raid, "--json"});
        QCOMPARE(info.code, 0);
        QCOMPARE(info.err, "");
        QCOMPARE(info.at("name"), R"("Raid on the ford")");
        QCOMPARE(info.at("players") + info.at("cities") + info.at("units") + info.at("camps"),
                 "2131");
        QCOMPARE(info.at("map"),
                 R"({"width": 10, "height": 4, "layout": "odd-r", "wrap": false, "tiles": 40, )"
                 R"("water": 8, "hills": 1, "mountains": 1, "river_edges": 0, "resources": 0})");
        QCOMPARE(cli({"--json", "info", raid}).out, info.out);
        QVERIFY(cli({"info", raid}).out.contains("cities           1\n"));
        QVERIFY(cli({"info", "--set", "diffusion.max=3", raid, "--json"}).at("ruleset.hash") !=
                info.at("ruleset.hash"));
        QCOMPARE(info.at("ruleset.base"), "\"standard-1\"");
    }

    void wrong_usage_exits_with_2() {
        for (const QStringList& arguments : QList<QStringList>{{},
                                                               {"inf", raid},
                                                               {"info"},
                                                               {"info", raid, raid},
                                                               {"info", raid, "--jsn"},
                                                               {"info", raid, "--set", "max"},
                                                               {"import", raid}}) {
            const Outcome outcome = cli(arguments);
            QCOMPARE(outcome.code, 2);
            QVERIFY(outcome.out.isEmpty() && !outcome.err.isEmpty());
        }
        QCOMPARE(cli({"--help"}).code, 0);
    }

    void refused_input_exits_with_1_and_writes_nothing() {
        const Scratch folder;
        const QString broken = folder.raid_with("\"gold\"", "\"glod\"");
        const Outcome outcome = cli({"import", broken, "-o", folder.filePath("out"), "--json"});
        QCOMPARE(outcome.code, 1);
        QVERIFY(
            outcome.err.contains(R"(players[0].glod: unknown key "glod"; did you mean "gold")"));
        QVERIFY(outcome.at("error").find("glod") != std::string::npos);
        QVERIFY(!QFile::exists(folder.filePath("out")));
        QCOMPARE(cli({"info", folder.filePath("absent")}).code, 1);
        QCOMPARE(cli({"info", raid, "--set", "diffusion.maks=1"}).code, 1);
    }

    void the_input_is_never_the_output() {
        const Scratch folder;
        const QString input = folder.write("in", content_of(raid));
        QVERIFY(QFile::link(input, folder.filePath("link")));
        QCOMPARE(cli({"import", input, "-o", folder.filePath("link")}).code, 1);
        QCOMPARE(content_of(input), content_of(raid));
    }

    void import_writes_what_it_reports() {
        const QString map = "../shared/maps/civ5/earth_1936_v11.Civ5Map";
        if (!QFile::exists(map)) QSKIP("../shared/maps is not there");
        const Scratch folder;
        const Outcome outcome = cli({"import", map, "-o", folder.filePath("地图"), "--json"});
        QCOMPARE(outcome.code, 0);
        QVERIFY(outcome.at("dropped").find(R"("what": "river_edges", "count": 31, "why")") !=
                std::string::npos);
        QCOMPARE(cli({"info", folder.filePath("地图"), "--json"}).at("hash"), outcome.at("hash"));
    }

    void check_fails_on_errors_but_not_on_warnings() {
        const Scratch folder;
        QCOMPARE(cli({"check", raid, "--json"}).at(""), R"({"problems": []})");
        const Outcome warned = cli({"check", folder.raid_with("[6, 1]", "[1, 0]"), "--json"});
        QCOMPARE(warned.code, 0);
        QCOMPARE(warned.at("problems.0.severity"), R"("warning")");
        const Outcome failed = cli({"check", folder.raid_with("[0, 0]", "[2, 1]"), "--json"});
        QCOMPARE(failed.code, 1);
        QCOMPARE(failed.at("problems.0.at") + failed.at("problems.1.at"), "[2, 1][2, 1]");
        const Outcome unread = cli({"check", folder.write("cut", "{"), "--json"});
        QCOMPARE(unread.code, 1);
        QCOMPARE(unread.at("problems.0.severity"), R"("error")");
    }

    void rules_are_resolved_in_order() {
        QCOMPARE(cli({"rules", "--json"}).at("techs.pottery.cost"), "35");
        const Outcome changed =
            cli({"--set", "techs.pottery.cost=1", "rules", raid, "--json", "--set",
                 "barbarians.spawn_camps=true", "--set", "diffusion.max=4"});
        QCOMPARE(changed.at("techs.pottery.cost") + changed.at("diffusion.max"), "14");
        QCOMPARE(changed.at("barbarians.spawn_camps"), "true");
        QCOMPARE(changed.at("barbarians.spawn_units"), "false");
    }

    void printed_rules_are_a_ruleset_that_check_lints() {
        const Scratch folder;
        folder.write("a.json", cli({"rules"}).out.toUtf8());
        folder.write("b.json", R"({"techs": {"pottery": {"cost": 7}}})");
        QCOMPARE(cli({"check", folder.path()}).code, 0);
        QCOMPARE(cli({"rules", "--rules", folder.path(), "--json"}).at("techs.pottery.cost"), "7");

        folder.write("b.json",
                     R"({"techs": {"pottery": {"cost": 0}, "mining": {"needs": ["x"]}}})");
        const Outcome linted = cli({"check", folder.path()});
        QCOMPARE(linted.code, 1);
        QVERIFY(linted.out.contains("b.json: line 1, rules.techs.pottery.cost"));
        QVERIFY(linted.out.contains("2 errors"));
        QCOMPARE(cli({"info", raid, "--rules", folder.path()}).code, 1);
    }
};

}  // namespace

HEXMARCH_SUITE(CliFilesTest);
#include "files_test.moc"
