// Real mods are other people's work, so they lie beside the checkout and not in it; without them
// these tests skip.

#include "core/base/cursor.h"
#include "core/base/json.h"
#include "core/mods/import_rules.h"
#include "core/rules/load.h"
#include "core/rules/pack.h"
#include "core/session/play.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const std::filesystem::path real_mods = "../shared/mods";

class RealModsTest : public QObject {
    Q_OBJECT

private slots:
    void each_is_accounted_for_and_plays() {
        if (!exists(real_mods)) QSKIP("there are no real mods beside the checkout");
        const Value expected = must(read_json_file(real_mods / "expected.json"));
        for (const auto& [name, counts] : Cursor(expected).members()) {
            std::vector sources{real_mods / name};
            if (!must(mods::is_base_ruleset(sources[0])))
                sources.insert(sources.begin(), real_mods / "gods_and_kings");
            const mods::ImportedRules imported = must(mods::import_rules(sources));
            const mods::ModReport& report = imported.reports.back();
            for (const auto& [kind, count] : Cursor(counts).members()) {
                std::int64_t all = report.kept.at(kind);
                for (const mods::Loss& loss : report.dropped)
                    all += loss.what == kind ? std::ssize(loss.names) : 0;
                QCOMPARE(all, Cursor(count).integer(0, 5000));
                if (kind != "nations" && kind != "promotions")
                    QVERIFY(report.kept.at(kind) >= 0.8 * static_cast<double>(all));
            }
            QVERIFY2(report.uniques.percent_understood() >= 55, name.c_str());
            if (name == "gods_and_kings") {
                QCOMPARE(report.up_to_era[2].first, "Medieval era");
                QVERIFY(report.up_to_era[2].second.percent_understood() >= 85);
            }

            const RulesetPtr rules = must(
                stack_packs(standard_rules(), std::array{Pack{.parts = {imported.pack.rules}}}));
            const GameState land =
                must(worldgen::generate_world(rules, {.seed = 3, .width = 32, .height = 20})).state;
            Game game(must(worldgen::make_playable(land, {.players = 3})).state);
            PlayRecord record;
            play_rounds(game, 120, AtVictory::play_on, record);
            QVERIFY2(record.refused_orders == 0,
                     (name + ": " + record.last_refused.value_or(RefusedOrder()).cause).c_str());
            QCOMPARE(fault_in(game), "");
        }
    }
};

}  // namespace

HEXMARCH_SUITE(RealModsTest);
#include "real_mods_test.moc"
