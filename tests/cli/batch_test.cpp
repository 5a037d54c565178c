#include <csignal>

#include <QDir>
#include <QProcess>

#include "tests/cli/program.h"
#include "tests/support/cli_path.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QString experimentIn(const Scratch& scratch, int seeds = 5, const QString& name = "e.json") {
    const QString text = R"({"world": {"size": "24x16", "players": 2}, "turns": 25,
        "seeds": {"from": 1, "to": %1},
        "variants": {"base": {}, "calm": {"barbarians": {"spawn_units": false}}}})";
    return scratch.write(name, text.arg(seeds).toUtf8());
}

QByteArray resultsIn(const QString& folder) {
    QByteArray all;
    for (const QString name :
         {"games.csv", "players.csv", "comparison.csv", "shares.csv", "report.html"})
        all += content_of(folder + '/' + name);
    return all;
}

QByteArray recordIn(const QString& folder) {
    const QString path = folder + "/record/games.jsonl";
    return QFile::exists(path) ? content_of(path) : QByteArray();
}

/// Starts a batch, and sends it a signal once it has recorded some more games.
Outcome interrupt(const QString& experiment, const QString& folder, int signal) {
    const qsizetype enough = recordIn(folder).count('\n') + 3;
    QProcess batch;
    batch.start(cli_path(), {"batch", experiment, "-o", folder, "--jobs", "2"});
    while (recordIn(folder).count('\n') < enough) {
        if (batch.waitForFinished(2) || batch.state() == QProcess::NotRunning)
            qFatal("the batch ended early");
    }
    ::kill(static_cast<pid_t>(batch.processId()), signal);
    batch.waitForFinished(-1);
    return {batch.exitStatus() == QProcess::NormalExit ? batch.exitCode() : -1,
            batch.readAllStandardOutput(), batch.readAllStandardError()};
}

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void a_row_is_the_game_that_generate_and_run_play() {
        const Scratch scratch;
        const Outcome batch = cli({"batch", experimentIn(scratch), "-o", scratch.filePath("out"),
                                   "--set", "diffusion.max=30", "--json"});
        QCOMPARE(batch.code, 0);
        QCOMPARE(
            batch.at("games") + " " + batch.at("failed") + " " + batch.at("comparison.1.pairs"),
            "10 0 5");
        QVERIFY(batch.err.contains("10 of 10 games"));
        const QString world = scratch.filePath("w.hexmarch");
        cli({"generate", "--seed", "4", "--size", "24x16", "--players", "2", "-o", world, "--set",
             "diffusion.max=30", "--set", "barbarians.spawn_units=false"});
        const Value hash = cli({"run", world, "--turns", "25", "--json"}).value("hash");
        const QByteArrayList rows = content_of(scratch.filePath("out/games.csv")).split('\n');
        QCOMPARE(rows.size(), 12);
        QVERIFY(rows[9].startsWith("calm,4,25,,," +
                                   QByteArray::fromStdString(*hash.as<std::string>())));
    }

    void jobs_and_shards_change_nothing() {
        const Scratch scratch;
        const QString experiment = experimentIn(scratch);
        QCOMPARE(cli({"batch", experiment, "-o", scratch.filePath("one"), "--jobs", "1"}).code, 0);
        QCOMPARE(cli({"batch", experiment, "-o", scratch.filePath("many"), "--jobs", "7"}).code, 0);
        QCOMPARE(resultsIn(scratch.filePath("many")), resultsIn(scratch.filePath("one")));

        // More shards than seeds, so that one is empty.
        QProcess script;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(
            "PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
        environment.insert("HOME", scratch.path());
        script.setProcessEnvironment(environment);
        const QString folder = scratch.filePath("it's $far; 用户");
        script.start("docs/examples/parallel.sh", {experiment, folder, "6"});
        QVERIFY(script.waitForFinished(-1));
        QVERIFY2(script.exitCode() == 0, script.readAllStandardError());
        QCOMPARE(resultsIn(folder), resultsIn(scratch.filePath("one")));
    }

    void no_finished_game_is_lost_to_a_cancel_or_a_kill() {
        const Scratch scratch;
        const QString experiment = experimentIn(scratch, 100);
        const QString folder = scratch.filePath("out");
        const Outcome cancelled = interrupt(experiment, folder, SIGINT);
        QCOMPARE(cancelled.code, 1);
        const QByteArray first = recordIn(folder);
        QVERIFY(cancelled.err.contains(
            QString("stopped with %1 of 200 games kept").arg(first.count('\n'))));
        QVERIFY(!QFile::exists(folder + "/games.csv"));

        QCOMPARE(interrupt(experiment, folder, SIGKILL).code, -1);
        const QByteArray second = recordIn(folder).left(recordIn(folder).lastIndexOf('\n') + 1);
        QVERIFY(second.startsWith(first));
        scratch.write("out/record/games.jsonl", second + second.left(40));

        const Outcome resumed = cli({"batch", experiment, "-o", folder});
        QCOMPARE(resumed.code, 0);
        QVERIFY(resumed.err.startsWith(QString("%1 of 200 games").arg(second.count('\n'))));
        QVERIFY(recordIn(folder).startsWith(second));
        QCOMPARE(cli({"batch", experiment, "-o", scratch.filePath("straight")}).code, 0);
        QCOMPARE(resultsIn(folder), resultsIn(scratch.filePath("straight")));
    }

    void a_folder_of_anything_else_is_refused_and_left_alone() {
        const Scratch scratch;
        const QString experiment = experimentIn(scratch, 1);
        const QString folder = scratch.filePath("out");
        cli({"batch", experiment, "-o", folder});
        const QByteArray before = resultsIn(folder) + recordIn(folder);
        const auto refusal = [&](const QStringList& arguments) {
            const Outcome outcome = cli(QStringList{"batch", "-o", folder} + arguments);
            return outcome.code == 1 ? outcome.err : "accepted";
        };
        QVERIFY(refusal({experiment, "--seeds", "2:3"}).contains("differs in its seeds"));
        QVERIFY(
            refusal({experiment, "--set", "diffusion.max=1"}).contains("differs in its variants"));
        QVERIFY(refusal({experiment, "--shard", "1/2"}).contains("holds shard 1/1, not 1/2"));
        QFile::remove(folder + "/record/run.json");
        QVERIFY(refusal({experiment}).contains("choose another folder"));
        QCOMPARE(resultsIn(folder) + recordIn(folder), before);

        const QString never = scratch.filePath("never");
        QCOMPARE(cli({"batch", experiment, "-o", never, "--shard", "0/2"}).code, 2);
        QCOMPARE(cli({"batch", experiment, "-o", never, "--set", "diffusion.maks=1"}).code, 1);
        QVERIFY(!QFile::exists(never));
    }

    void merge_names_the_shard_that_is_wrong() {
        const Scratch scratch;
        const QString experiment = experimentIn(scratch, 3);
        const auto shard = [&](const QString& name, const QString& part,
                               const QStringList& more = {}) {
            cli(QStringList{"batch", experiment, "-o", scratch.filePath(name), "--shard", part} +
                more);
            return scratch.filePath(name);
        };
        const QString whole = scratch.filePath("whole");
        const auto refusal = [&](const QStringList& shards) {
            const Outcome outcome = cli(QStringList{"merge", "-o", whole} + shards);
            return outcome.code == 1 && !QFile::exists(whole) ? outcome.err : "accepted";
        };
        const QString a = shard("a", "1/3");
        const QString b = shard("b", "2/3");
        const QString c = shard("c", "3/3");
        QVERIFY(refusal({a, c}).contains("shard 2/3 is missing"));
        QVERIFY(refusal({b}).contains("shards 1/3, 3/3 are missing"));
        QVERIFY(refusal({a, b, c, shard("twin", "2/3")}).contains("2/3 is given twice: as " + b));
        QVERIFY(refusal({a, b, shard("half", "1/2")}).contains("half is shard 1/2"));
        QVERIFY(refusal({a, b, shard("other", "3/3", {"--set", "diffusion.max=1"})})
                    .contains("other is of another experiment"));
        QVERIFY(
            refusal({a, b, scratch.filePath("gone")}).contains("gone: there is no such folder"));
        scratch.write("c/record/games.jsonl", recordIn(c).chopped(1));
        QVERIFY(refusal({a, b, c}).contains(c + ", shard 3/3, has only 1 of its 2 games"));

        shard("c", "3/3");
        QCOMPARE(cli({"merge", c, a, b, "-o", a}).code, 1);
        for (int again = 0; again < 2; ++again)
            QCOMPARE(cli({"merge", c, a, b, "-o", whole, "--json"}).at("games"), "6");
    }

    void a_failed_game_is_counted_apart_with_its_seed() {
        const Scratch scratch;
        const QString experiment =
            scratch.write("e.json", R"({"world": {"size": "24x16", "players": 2},
            "seeds": {"from": 7, "to": 8}, "turns": 2,
            "variants": {"base": {}, "crowded": {"cities": {"min_distance": 20}}}})");
        const Outcome batch = cli({"batch", experiment, "-o", scratch.filePath("out"), "--json"});
        QCOMPARE(batch.code, 0);
        QCOMPARE(batch.at("games") + " " + batch.at("failed") + " " + batch.at("failures.1.seed"),
                 "2 2 8");
        QVERIFY(content_of(scratch.filePath("out/failures.csv")).contains("\ncrowded,7,0,"));
        QVERIFY(!content_of(scratch.filePath("out/games.csv")).contains("crowded"));
    }
};

}  // namespace

HEXMARCH_SUITE(BatchTest);
#include "batch_test.moc"
