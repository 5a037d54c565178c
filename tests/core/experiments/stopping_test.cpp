#include "core/experiments/record/merge.h"
#include "tests/core/experiments/lab.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

std::string tablesOf(const std::filesystem::path& folder) {
    const Archive archive = must(Archive::open(folder));
    must(write_results(archive, must(summarize(archive)), folder));
    std::string all = must(read_file(archive.experiment_file()));
    for (const char* name : {"games.csv", "content.csv", "anomalies.csv", "report.html"})
        all += must(read_file(folder / name));
    return all;
}

Result<> mergeRuns(std::initializer_list<const LabRun*> runs, const QTemporaryDir& into) {
    std::vector<std::filesystem::path> folders;
    for (const LabRun* run : runs) folders.push_back(run->archive.folder);
    return merge_shards(folders, into.path().toStdString());
}

class StoppingTest : public QObject {
    Q_OBJECT

private slots:
    void a_run_stops_at_the_same_seed_however_it_is_shared_out() {
        const char* const test = R"({"world": {"size": "16x12", "players": 2, "shape": "region"},
            "seeds": {"to": 40}, "turns": 12, "stop": {"bounds": [0, 0.2]},
            "treatments": {"more": {"grant": ["settler", "settler", "pyramids"]}}})";
        const LabRun alone(test, {.jobs = 1});
        QVERIFY(alone.summary.finished && alone.summary.seeds < 40);
        QVERIFY(alone.progress.done == alone.progress.total);
        QVERIFY(alone.summary.tests.at(0).test.outcome == TestOutcome::passed);
        QVERIFY(alone.summary.variants[0].treatments[0].win_difference.verdict ==
                Judgement::higher);
        QCOMPARE(tablesOf(LabRun(test, {.jobs = 5}).archive.folder),
                 tablesOf(alone.archive.folder));

        const LabRun first(test, {.shard = {1, 2}});
        const LabRun second(test, {.shard = {2, 2}});
        const QTemporaryDir merged;
        must(mergeRuns({&second, &first}, merged));
        QCOMPARE(tablesOf(merged.path().toStdString()), tablesOf(alone.archive.folder));

        const std::string record = must(read_file(alone.archive.games_file()));
        must(run_batch(alone.design, alone.archive.folder));
        QCOMPARE(must(read_file(alone.archive.games_file())), record);
    }

    void a_width_waits_for_a_measure() {
        const LabRun run(R"({"world": {"size": "16x12", "players": 2, "shape": "region"},
            "seeds": {"to": 500}, "stop": {"measure": "tiles@10", "width": 0.35}})");
        const Estimate& tiles = run.summary.variants[0].means.back();
        QVERIFY(run.summary.finished && run.summary.seeds < 500);
        QVERIFY(tiles.interval.value().high - tiles.interval.value().low <= 0.35);
    }

    void seeds_can_be_added_and_ranges_merged() {
        const LabRun whole(R"({"seeds": {"to": 6}})");
        const LabRun early(R"({"seeds": {"to": 2}})");
        const LabRun middle(R"({"seeds": {"from": 3, "to": 3}})");
        const LabRun late_one(R"({"seeds": {"from": 4, "to": 6}})", {.shard = {1, 2}});
        const LabRun late_two(R"({"seeds": {"from": 4, "to": 6}})", {.shard = {2, 2}});
        const QTemporaryDir merged;
        VERIFY_REFUSED(mergeRuns({&early, &late_one, &late_two}, merged),
                       "seeds 3 to 3 are missing");
        VERIFY_REFUSED(mergeRuns({&early, &whole}, merged), "both have seed 1");
        VERIFY_REFUSED(mergeRuns({&early, &middle, &late_one}, merged), "shard 2/2 is missing");
        must(mergeRuns({&late_two, &middle, &early, &late_one}, merged));
        QCOMPARE(tablesOf(merged.path().toStdString()), tablesOf(whole.archive.folder));

        std::int64_t kept = -1;
        must(run_batch(whole.design, early.archive.folder, {.watch = [&](const Progress& progress) {
                           if (kept < 0) kept = progress.done;
                       }}));
        QCOMPARE(kept, 2);
        QCOMPARE(tablesOf(early.archive.folder), tablesOf(whole.archive.folder));
        VERIFY_REFUSED(run_batch(early.design, whole.archive.folder), "differs in its seeds");
    }
};

}  // namespace

HEXMARCH_SUITE(StoppingTest);
#include "stopping_test.moc"
