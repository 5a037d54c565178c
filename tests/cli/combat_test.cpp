#include <QDir>

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class CombatCommandTest : public QObject {
    Q_OBJECT

private slots:
    void ranksTheUnitsUnderTheGivenRules() {
        const Scratch scratch;
        // The second run replaces the files of the first.
        for (const QString unit : {"warrior", "spearman"}) {
            const Outcome outcome =
                cli({"combat", "-o", scratch.filePath("out"), "--units", "warrior,spearman",
                     "--seeds", "2", "--set", "units." + unit + ".strength=30", "--json"});
            QCOMPARE(outcome.code, 0);
            QVERIFY(outcome.value("units.0.unit") == Value(unit.toStdString()));
            QVERIFY(outcome.value("cells.11.ground") == Value("cover"));
            QVERIFY(content_of(scratch.filePath("out/combat_units.csv"))
                        .contains("\n1," + unit.toUtf8()));
        }
    }

    void takesUpTheFightsThatShardsHaveKept() {
        const Scratch scratch;
        const QStringList bench{"combat", "--units", "warrior,archer,horseman", "--seeds", "3",
                                "--json", "-o"};
        const QStringList whole = bench + QStringList{scratch.filePath("whole")};
        const QStringList parts = bench + QStringList{scratch.filePath("parts")};
        QCOMPARE(cli(parts + QStringList{"--shard", "1/4"}).at("pairings"), "5");
        QCOMPARE(cli(parts + QStringList{"--shard", "4/4"}).at("pairings"), "4");

        const QDir folder(scratch.filePath("parts"));
        const QString first = "parts/" + folder.entryList({"fights-*"}).value(0) + "/0.json";
        const QByteArray kept = content_of(scratch.filePath(first));
        scratch.write(first, "[0]");
        QVERIFY(cli(parts).err.contains("not whole"));
        scratch.write(first, kept);
        QCOMPARE(cli(parts).at("cells"), cli(whole).at("cells"));
        QVERIFY(QDir(folder.path()).entryList({"fights-*"}).empty());
    }

    void refusesAnUnknownUnitAndWritesNothing() {
        const Scratch scratch;
        const Outcome outcome = cli({"combat", "-o", scratch.filePath("out"), "--units", "warior"});
        QCOMPARE(outcome.code, 1);
        QVERIFY(outcome.err.contains("did you mean \"warrior\""));
        QVERIFY(!QDir(scratch.filePath("out")).exists());
    }

    void keepsAFileOfAnotherKind() {
        const Scratch scratch;
        const QString notes = scratch.write("combat.csv", "my notes");
        QCOMPARE(cli({"combat", "-o", scratch.path(), "--units", "warrior"}).code, 1);
        QCOMPARE(content_of(notes), "my notes");
    }
};

}  // namespace

HEXMARCH_SUITE(CombatCommandTest);
#include "combat_test.moc"
