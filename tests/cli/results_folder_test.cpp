// A results folder says which rules and which build played it, and means the same everywhere.

#include <QDir>
#include <QDirIterator>

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QString tinyExperiment(const Scratch& scratch, const QByteArray& more_keys = {}) {
    return scratch.write("e.json", "{" + more_keys + R"("world": {"size": "24x16", "players": 2},
        "turns": 20, "seeds": {"from": 1, "to": 4}})");
}

/// An add-on that changes a rule, a unit and the AI, and adds a unit.
QString addOnIn(const Scratch& scratch) {
    QDir(scratch.path()).mkdir("mod");
    scratch.write("mod/a.json", R"({"ai": {"empire": {"scout": 0}}, "diffusion": {"max": 30.0},
        "units": {"<b>slinger": {"class": "ranged", "strength": 3, "ranged": 9, "range": 2, "cost": 9},
                  "warrior": {"strength": 13}}})");
    return scratch.filePath("mod");
}

QString copyOf(const QString& frozen, const Scratch& scratch) {
    const QString copy = scratch.filePath("copy");
    std::filesystem::copy(frozen.toStdString(), copy.toStdString(),
                          std::filesystem::copy_options::recursive);
    return copy;
}

QMap<QString, QByteArray> contentsBelow(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        files[QDir(folder).relativeFilePath(it.fileInfo().absoluteFilePath())] = content_of(path);
    }
    return files;
}

class ResultsFolderTest : public QObject {
    Q_OBJECT

private slots:
    void the_file_or_its_version_names_the_ruleset_and_the_option_overrides_it() {
        const auto base = [](const QByteArray& keys, const QStringList& options = {}) {
            const Scratch scratch;
            return cli(QStringList{"batch", tinyExperiment(scratch, keys), "-o",
                                   scratch.filePath("out"), "--shard", "1/4", "--json"} +
                       options)
                .at("ruleset.base");
        };
        QCOMPARE(base(""), R"("standard-2")");
        QCOMPARE(base(R"("version": 2,)"), R"("standard-2")");
        QCOMPARE(base(R"("version": 1,)"), R"("standard-1")");
        QCOMPARE(base(R"("ruleset": "standard-1",)"), R"("standard-1")");
        QCOMPARE(base(R"("version": 1, "ruleset": "standard-2",)"), R"("standard-2")");
        QCOMPARE(base(R"("version": 1,)", {"--rules", "standard-2"}), R"("standard-2")");
        QCOMPARE(base(R"("ruleset": "standard-2",)", {"--rules", "standard-1"}), R"("standard-1")");
        const Scratch mods;
        QCOMPARE(base(R"("version": 1,)", {"--rules", addOnIn(mods)}), R"("standard-1")");
    }

    void a_modded_run_is_resumed_merged_and_played_again_without_the_mod() {
        for (const bool scenario : {false, true}) {
            const Scratch scratch;
            const QString world = scratch.filePath("w.hexmarch");
            cli({"generate", "--seed", "1", "--size", "24x16", "--players", "2", "-o", world,
                 "--set", "barbarians.bounty=7"});
            const QString experiment =
                scenario
                    ? scratch.write(
                          "e.json",
                          R"({"scenario": "w.hexmarch", "turns": 20, "seeds": {"from": 1, "to": 4}})")
                    : tinyExperiment(scratch);
            const QString mod = addOnIn(scratch);
            const auto batch = [&](const QString& file, const char* folder,
                                   const QStringList& more) {
                return cli(QStringList{"batch", file, "-o", scratch.filePath(folder), "--json"} +
                           more);
            };
            const auto games = [&](const QString& folder) {
                return content_of(scratch.filePath(folder + "/games.csv"));
            };
            const Outcome whole = batch(experiment, "whole", {"--rules", mod});
            QVERIFY2(whole.code == 0, qPrintable(whole.err));
            if (scenario)
                QCOMPARE(whole.at("ruleset"),
                         cli({"info", world, "--rules", mod, "--json"}).at("ruleset"));
            QCOMPARE(batch(experiment, "a", {"--rules", mod, "--shard", "1/2"}).code, 0);
            const QString record = scratch.filePath("a/record/experiment.json");
            QCOMPARE(batch(record, "a", {"--rules", mod, "--shard", "1/2"}).code, 0);
            QVERIFY(QDir(mod).removeRecursively());

            const QByteArray report = content_of(scratch.filePath("whole/report.html"));
            for (const char* stated :
                 {"standard-2 with a mod", "units.warrior", "ai.empire", "&#60;b&#62;slinger"})
                QVERIFY2(report.contains(stated), stated);
            QVERIFY(report.contains(whole.value("ruleset.hash").as<std::string>()->c_str()));
            QVERIFY(!report.contains("<td>base</td><td>none"));
            QCOMPARE(report.contains("barbarians.bounty"), scenario);

            QVERIFY(batch(experiment, "whole", {}).err.contains("differs in its"));
            QCOMPARE(batch(experiment, "plain", {}).code, 0);
            QVERIFY(games("plain") != games("whole"));

            scratch.write("a/record/games.jsonl", "");
            QCOMPARE(batch(record, "a", {"--shard", "1/2"}).code, 0);
            QCOMPARE(batch(record, "b", {"--shard", "2/2"}).code, 0);
            QCOMPARE(cli({"merge", scratch.filePath("a"), scratch.filePath("b"), "-o",
                          scratch.filePath("joined")})
                         .code,
                     0);
            QCOMPARE(games("joined"), games("whole"));
            QCOMPARE(content_of(scratch.filePath("joined/report.html")), report);
        }
    }

    void frozen_folders_open_whole_and_take_no_games_of_this_build() {
        for (const QString version : {"1", "2"}) {
            const Scratch scratch;
            const QString frozen = "tests/compat/v" + version + "_results";
            const QString copy = copyOf(frozen, scratch);
            const Outcome merged = cli({"merge", copy, "-o", scratch.filePath("read"), "--json"});
            QVERIFY2(merged.code == 0, qPrintable(merged.err));
            QCOMPARE(merged.at("ruleset.base"), "\"standard-" + version.toStdString() + '"');
            for (const QString table : {"/games.csv", "/players.csv"})
                QCOMPARE(content_of(scratch.filePath("read") + table), content_of(frozen + table));

            for (const QString& folder : {copy, scratch.filePath("read")}) {
                const Outcome batch =
                    cli({"batch", copy + "/record/experiment.json", "-o", folder});
                QVERIFY(batch.code == 1 && batch.err.contains("another build"));
            }
            QCOMPARE(contentsBelow(copy), contentsBelow(frozen));

            const Outcome anew = cli({"batch", copy + "/record/experiment.json", "-o",
                                      scratch.filePath("anew"), "--json"});
            QCOMPARE(anew.at("games") + anew.at("ruleset.base"),
                     merged.at("games") + merged.at("ruleset.base"));
            QVERIFY(anew.at("build") != merged.at("build"));
            QCOMPARE(cli({"merge", scratch.filePath("anew"), "-o", copy}).code, 1);
            QCOMPARE(contentsBelow(copy), contentsBelow(frozen));
        }
    }

    void shards_of_two_builds_are_not_merged() {
        const Scratch scratch;
        const auto shard = [&](const QString& part) {
            return cli({"batch", tinyExperiment(scratch), "-o", scratch.filePath(part), "--shard",
                        part + "/2", "--json"});
        };
        const QByteArray build = QByteArray::fromStdString(shard("1").at("build"));
        shard("2");
        scratch.write("2/record/run.json", content_of(scratch.filePath("2/record/run.json"))
                                               .replace(build, R"("0123456789abcdef")"));
        const Outcome merged = cli(
            {"merge", scratch.filePath("1"), scratch.filePath("2"), "-o", scratch.filePath("out")});
        QVERIFY(merged.code == 1 && merged.err.contains("build 0123456789abcdef"));
        QVERIFY(shard("2").err.contains("another build"));
    }
};

}  // namespace

HEXMARCH_SUITE(ResultsFolderTest);
#include "results_folder_test.moc"
