#include <QFile>

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QString labFile(const Scratch& scratch, const QByteArray& more = {}) {
    return scratch.write("lab.json",
                         R"({"world": {"size": "16x12", "players": 2, "shape": "region"},
        "turns": 8, "seeds": {"from": 1, "to": 6})" +
                             more + "}");
}

class LabCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void batch_reports_treatments_and_takes_more_seeds() {
        const Scratch scratch;
        const QString file =
            labFile(scratch, R"(, "treatments": {"rich": {"player": {"gold": 800}}})");
        const QString out = scratch.filePath("out");
        QCOMPARE(cli({"batch", file, "-o", out, "--json"}).at("treatments.0.games"), "12");
        const Outcome more = cli({"batch", file, "-o", out, "--seeds", "1:9", "--json"});
        QCOMPARE(more.at("treatments.0.name") + more.at("treatments.0.games"), "\"rich\"18");
        for (const QString key :
             {"win_difference", "win_difference_low", "win_difference_high", "verdict", "elo"})
            QVERIFY(!more.value("treatments.0." + key).is_null());
        QVERIFY(content_of(out + "/anomalies.csv")
                    .startsWith("variant,seed,rotation,treatment,treated,kind,"));
        QCOMPARE(cli({"batch", file, "-o", out, "--seeds", "9:1"}).code, 2);

        const QString game = scratch.filePath("game.hexmarch");
        QCOMPARE(
            cli({"reopen", out, "--seed", "8", "--treatment", "rich", "--treated", "2", "-o", game})
                .code,
            0);
        const Outcome replayed = cli({"run", game, "--turns", "8", "--json"});
        QVERIFY(content_of(out + "/games.csv")
                    .contains(replayed.value("hash").as<std::string>()->c_str()));
        QVERIFY(cli({"reopen", out, "--seed", "8", "--treatment", "ritch", "--treated", "2", "-o",
                     game})
                    .err.contains("did you mean \"rich\""));
    }

    void an_audit_in_shards_is_the_same_audit() {
        const Scratch scratch;
        const QStringList audit{"audit", labFile(scratch), "--kind", "policies", "--json", "-o"};
        const Outcome whole = cli(audit + QStringList{scratch.filePath("whole")});
        QCOMPARE(whole.at("games"), "18");
        for (const QString shard : {"1", "2"})
            QCOMPARE(
                cli(audit + QStringList{scratch.filePath(shard), "--shard", shard + "/2"}).code, 0);
        const Outcome merged = cli({"merge", scratch.filePath("1"), scratch.filePath("2"), "-o",
                                    scratch.filePath("both"), "--json"});
        QVERIFY(!whole.value("findings.0.effect").is_null());
        QCOMPARE(merged.at("findings"), whole.at("findings"));
    }

    void a_tuning_whose_stages_are_played_elsewhere_is_the_same_tuning() {
        const Scratch scratch;
        const QStringList tune{"tune",
                               labFile(scratch),
                               "--vary",
                               "ai.empire.scout=0:900",
                               "ai.empire.worker=0:900",
                               "--strongest",
                               "--json",
                               "-o"};
        const Outcome here = cli(tune + QStringList{scratch.filePath("here")});
        QCOMPARE(here.code, 0);
        QVERIFY(!here.value("confirmed.mean_low").is_null());
        const QStringList prepare = tune + QStringList{scratch.filePath("there"), "--prepare"};
        for (const QString stage : {"search", "refine", "confirm"}) {
            QCOMPARE(cli(prepare).at("stage"), '"' + stage.toStdString() + '"');
            const QString folder = scratch.filePath("there/" + stage);
            QCOMPARE(cli({"batch", folder + ".json", "-o", folder}).code, 0);
        }
        const Outcome there = cli(prepare);
        QCOMPARE(there.at("values") + there.at("confirmed"),
                 here.at("values") + here.at("confirmed"));
        QCOMPARE(cli(prepare).code, 0);
        QCOMPARE(cli({"info", raid, "--patch", scratch.filePath("there/patch.json")}).code, 0);
    }
};

}  // namespace

HEXMARCH_SUITE(LabCommandsTest);
#include "lab_test.moc"
