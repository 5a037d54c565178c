#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/experiments/combat/combat_tables.h"
#include "core/io/file_kind.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

RulesetPtr benchRulesWith(std::string_view setting) {
    return must(patch_rules(standard_rules(), must(parse_setting(setting))));
}

class CombatBenchTest : public QObject {
    Q_OBJECT

private slots:
    void theGroundsComeFromTheRuleset() {
        const auto names = [](const RulesetPtr& rules) {
            std::string text;
            for (const Battlefield& field : battlefields_of(*rules)) text += field.name + ";";
            return text;
        };
        QCOMPARE(names(standard_rules()), "Grassland;Grassland hills;Forest;Coast;");
        QCOMPARE(names(benchRulesWith("features.forest.cover.rough=false")),
                 "Grassland;Grassland hills;Jungle;Coast;");
    }

    void armiesCostNearlyTheSame() {
        const RulesetPtr rules = benchRulesWith("units.spearman.cost=56");
        const auto counts = [&](std::string_view a, std::string_view b) {
            const auto [ours, theirs] =
                armies_of_equal_cost(*rules, rules->units.find(a), rules->units.find(b));
            return std::pair(ours.count, theirs.count);
        };
        QCOMPARE(counts("warrior", "spearman"), std::pair(7, 5));
        QCOMPARE(counts("spearman", "warrior"), std::pair(5, 7));
        QCOMPARE(counts("warrior", "warrior"), std::pair(4, 4));
    }

    void aTypeAgainstItselfComesOutEven() {
        const CombatBench bench = must(run_combat_bench(
            standard_rules(), {.units = {"warrior", "archer", "trireme"}, .seeds = 6}));
        QCOMPARE(std::ssize(bench.cells), 3 * 4 + 1);
        for (const CombatCell& cell : bench.cells) {
            QVERIFY(cell.outcome.interval);
            if (cell.army.type == cell.opponent.type) QCOMPARE(cell.outcome.value, 0.0);
        }
        // A ship that has no other to fight comes last, with no figure.
        QCOMPARE(bench.ranking.back().type, bench.rules->units.find("trireme"));
        QCOMPARE(bench.ranking.back().overall.seeds, 0);
    }

    void equalArmiesFightToADecisionOnEveryGround() {
        const RulesetPtr rules = must(battle_rules(standard_rules()));
        for (const Battlefield& field : battlefields_of(*rules)) {
            const bool wet = field.kind == BattleGround::water;
            for (const char* key : {wet ? "trireme" : "warrior", wet ? "galleass" : "archer"}) {
                const Army army{rules->units.find(key), 4};
                QVERIFY2(fight_battle(rules, field.ground, army, army, 1) != 0, key);
            }
        }
    }

    void aPlantedUnitComesFirst() {
        const CombatOptions options{.units = {"scout", "warrior", "archer", "spearman", "knight"},
                                    .seeds = 6};
        const UnitTypeId warrior = standard_rules()->units.find("warrior");
        QVERIFY(must(run_combat_bench(standard_rules(), options)).ranking.front().type != warrior);

        const CombatBench bench =
            must(run_combat_bench(benchRulesWith("units.warrior.strength=20"), options));
        QCOMPARE(bench.ranking.front().type, warrior);
        QVERIFY(bench.ranking.front().overall.interval->low >
                bench.ranking[1].overall.interval->high);
        QVERIFY(bench.ranking.front().in_era.interval->low > 0);
    }

    void aUnitPaysNothingForItsResourceOrUpkeep() {
        const CombatOptions options{.units = {"swordsman", "spearman"}, .seeds = 2};
        const auto cells = [&](const RulesetPtr& rules) {
            return combat_cell_rows(must(run_combat_bench(rules, options)));
        };
        const Value::List usual = cells(standard_rules());
        QVERIFY(cells(benchRulesWith("units.spearman.resource=iron")) == usual);
        QVERIFY(cells(benchRulesWith("units.spearman.upkeep=100")) == usual);
    }

    void theFilesAreTheSameForAnyJobs() {
        const auto files = [](int jobs) {
            const QTemporaryDir scratch;
            const std::filesystem::path folder = scratch.filePath("out").toStdString();
            const CombatOptions options{
                .units = {"warrior", "archer", "horseman"}, .seeds = 3, .jobs = jobs};
            must(write_combat_results(
                must(run_combat_bench(benchRulesWith("units.archer.name=<Bow>"), options)),
                folder));
            std::vector<std::string> texts;
            texts.reserve(combat_files.size());
            for (const std::string_view name : combat_files)
                texts.push_back(must(read_file(folder / name)));
            return texts;
        };
        const std::vector<std::string> alone = files(1);
        QVERIFY(files(4) == alone);
        for (const std::string& text : alone) QCOMPARE(identify(text), FileKind::results);
        QCOMPARE(std::ranges::count(alone.front(), '\n'), 1 + 3 * 9);
        QVERIFY(alone.back().find("&#60;Bow") != std::string::npos);
        QVERIFY(alone.back().find("<Bow") == std::string::npos);
    }

    void itReportsProgressAndCanBeCancelled() {
        std::vector<std::pair<std::int64_t, std::int64_t>> told;
        const auto watch = [&](std::int64_t done, std::int64_t total) {
            told.emplace_back(done, total);
        };
        VERIFY_REFUSED(
            run_combat_bench(standard_rules(), {.units = {"warrior", "archer"},
                                                .seeds = 1,
                                                .jobs = 1,
                                                .cancelled = [&] { return told.size() == 2; },
                                                .watch = watch}),
            "cancelled");
        QVERIFY((told == decltype(told){{1, 9}, {2, 9}}));
    }

    void onlySoldiersWithACostEnter() {
        VERIFY_REFUSED(run_combat_bench(standard_rules(), {.units = {"warior"}}), "\"warrior\"");
        VERIFY_REFUSED(run_combat_bench(standard_rules(), {.units = {"worker"}}), "not a soldier");
        VERIFY_REFUSED(run_combat_bench(standard_rules(), {.units = {"brute"}}),
                       "no production cost");
        VERIFY_REFUSED(run_combat_bench(standard_rules(), {.seeds = 0}), "seeds");
    }
};

}  // namespace

HEXMARCH_SUITE(CombatBenchTest);
#include "combat_bench_test.moc"  // core/sim has a test of the same name.
