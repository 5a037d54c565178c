#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CliPacksTest : public QObject {
    Q_OBJECT

    Scratch folder;
    QString isles = "tests/core/mods/isles";

    QString add_on(const QString& name, int cost) {
        return folder.write(
            name + ".json",
            QString(
                R"({"pack": {"name": "%1", "version": "2"}, "units": {"warrior": {"cost": %2}}})")
                .arg(name)
                .arg(cost)
                .toUtf8());
    }

private slots:
    void the_later_pack_has_its_way_and_the_clash_is_listed() {
        const Outcome listed = cli({"packs", add_on("cheap", 10), add_on("dear", 99), "--json"});
        QCOMPARE(listed.at("clashes.0.rule"), "\"units.warrior.cost\"");
        QCOMPARE(listed.at("clashes.0.later"), "\"dear\"");
        QCOMPARE(cli({"packs", add_on("cheap", 10), add_on("same", 10), "--json"}).at("clashes"),
                 "[]");

        const QString out = folder.filePath("stacked.hexmarch");
        QCOMPARE(
            cli({"switch-rules", raid, add_on("cheap", 10), add_on("dear", 99), "-o", out}).code,
            0);
        QVERIFY(content_of(out).contains("\"cost\": 99"));
        QCOMPARE(cli({"info", out, "--json"}).at("ruleset.packs.1.name"), "\"dear\"");
        QCOMPARE(
            cli({"switch-rules", out, add_on("third", 50), "--json"}).at("ruleset.packs.2.name"),
            "\"third\"");
    }

    void a_stack_s_doubts_are_listed() {
        const QString empty_era =
            folder.write("era.json", R"({"eras": {"late": {"name": "Late"}}})");
        QCOMPARE(cli({"packs", empty_era, "--json"}).at("doubts.0.rule"), "\"eras.late\"");
        QVERIFY(cli({"packs", empty_era}).out.contains("Late has no tech"));
        QCOMPARE(cli({"packs", add_on("cheap", 10), "--json"}).at("doubts"), "[]");
    }

    void switching_says_what_changes_and_writes_only_when_asked() {
        const QString old = "tests/compat/v1_by_hand.hexmarch";
        const Outcome told = cli({"switch-rules", old, "standard-2"});
        QVERIFY(told.out.contains("Nothing was written"));
        QVERIFY(cli({"switch-rules", old, "standard-2", "--json"}).at("changes") != "[]");
        QCOMPARE(cli({"switch-rules", old, "standard-1", "--json"}).at("changes"), "[]");
    }

    void a_scenario_s_changes_become_a_pack_with_its_icons() {
        QVERIFY(QDir().mkdir(folder.filePath("art")));
        folder.write("art/ram.svg",
                     "<svg xmlns='http://www.w3.org/2000/svg'><circle r='3'/></svg>");
        folder.write("art/units.json", R"({"units": {"ram": {"icon": "ram.svg"}}})");
        const QString scenario = folder.filePath("own.hexmarch");
        QCOMPARE(cli({"import", raid, "--rules", folder.filePath("art"), "--set",
                      "units.ram.cost=7", "-o", scenario})
                     .code,
                 0);
        const QString hash =
            QString::fromStdString(cli({"info", scenario, "--json"}).at("ruleset.hash"));

        const QString whole = folder.filePath("whole");
        QCOMPARE(cli({"save-pack", scenario, "-o", whole, "--name", "Whole", "--whole"}).code, 0);
        QCOMPARE(cli({"packs", whole, "--json"}).at("ruleset.hash"), hash.toStdString());
        const QString changes = folder.filePath("changes");
        QCOMPARE(cli({"save-pack", scenario, "-o", changes, "--name", "Changes"}).code, 0);
        QCOMPARE(cli({"packs", changes, "--json"}).at("packs.0.whole"), "false");

        folder.write("art/units.json", R"({"units": {"ram": {"icon": "../own.hexmarch"}}})");
        QVERIFY(cli({"packs", folder.filePath("art")}).err.contains("outside the pack"));
    }

    void a_pack_of_one_file_is_checked_like_a_folder() {
        const auto checked = [&](const char* json) {
            return cli({"check", folder.write("one.json", json)});
        };
        QCOMPARE(checked(R"({"units": {"warrior": {"cost": 20}}})").code, 0);
        QCOMPARE(checked(R"({"pack": {"name": "A"}, "units": {"warrior": {"cost": 20}}})").code, 0);
        const Outcome wrong = checked(R"({"pack": {"name": "A"}, "unitz": {}})");
        QCOMPARE(wrong.code, 1);
        QVERIFY(wrong.out.contains("unitz"));
    }

    void a_mod_becomes_a_pack_that_is_checked_generated_and_played() {
        const QString pack = folder.filePath("isles");
        QCOMPARE(cli({"import-rules", isles, "-o", pack, "--json"}).at("kept.units"), "10");
        QCOMPARE(cli({"check", pack}).code, 0);
        const QString world = folder.filePath("isles.hexmarch");
        QCOMPARE(
            cli({"generate", "--rules", pack, "--size", "24x16", "--players", "2", "-o", world})
                .code,
            0);
        QVERIFY(QDir(pack).removeRecursively());
        QCOMPARE(cli({"run", world, "--turns", "20", "--json"}).at("refused_orders"), "0");
    }

    void an_import_replaces_only_a_pack_that_nobody_has_changed() {
        const QString pack = folder.filePath("again");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(cli({"import-rules", isles, "-o", pack}).code, 0);
        QVERIFY(cli({"import-rules", isles, "-o", pack, "--set", "diffusion.max=3"})
                    .err.contains("--set cannot"));
        folder.write("again/notes.txt", "mine");
        QCOMPARE(cli({"import-rules", isles, "-o", pack}).code, 1);
        QCOMPARE(content_of(pack + "/notes.txt"), "mine");
    }

    void a_failed_import_writes_nothing() {
        QVERIFY(QDir().mkdir(folder.filePath("broken")));
        folder.write("broken/Units.json", "[\n{\"name\": \"A\"");
        const QStringList before = QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden);
        const Outcome refused =
            cli({"import-rules", isles, folder.filePath("broken"), "-o", folder.filePath("none")});
        QVERIFY2(refused.err.contains("Units.json: line 2"), qPrintable(refused.err));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden), before);
    }
};

}  // namespace

HEXMARCH_SUITE(CliPacksTest);
#include "packs_test.moc"
