#include "core/rules/load.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Result<RulesetPtr> with(std::string_view setting) {
    return patch_rules(standard_rules(), must(parse_setting(setting)));
}

class RulesetTest : public QObject {
    Q_OBJECT

private slots:
    void the_standard_ruleset_is_whole() {
        const Ruleset& rules = *standard_rules();
        QCOMPARE(rules.techs.size(), 31U);
        QCOMPARE(std::ranges::count_if(rules.buildings, &Building::wonder), 22);
        QCOMPARE(rules.policies.size(), 28U);
        QCOMPARE(rules.civilizations.size(), 12U);
        QVERIFY(check_rules("resources/ruleset").empty());
    }

    void curves_are_exact() {
        const CostTables& costs = built_in_rules(BuiltInRuleset::standard_1)->costs;
        QCOMPARE(costs.growth[0], 15);
        QCOMPARE(costs.growth[4], 15 + 32 + 8);
        QCOMPARE(costs.growth[9], 15 + 72 + 27);
        QCOMPARE(costs.borders[1], 25);          // 15 + floor(12.59), down to a multiple of 5
        QCOMPARE(costs.policies[10], 25 + 310);  // floor(30 ^ 2.01) is 931
    }

    void a_setting_changes_one_rule() {
        const RulesetPtr rules = must(with("diffusion.max=30"));
        QCOMPARE(rules->diffusion.max, 30);
        QCOMPARE(rules->diffusion.points.open_borders, 45);
        QCOMPARE(standard_rules()->diffusion.max, 40);
        QVERIFY(must(with("diffusion.model=mnai"))->diffusion.model == DiffusionModel::mnai);
    }

    void a_wrong_setting_names_its_place_and_the_nearest_word() {
        VERIFY_REFUSED(with("diffusion.maks=30"),
                       R"(--set diffusion.maks=30: rules.diffusion.maks: unknown key "maks"; )"
                       R"(did you mean "max"?)");
        VERIFY_REFUSED(with("diffusion.max=lots"), "expected a whole number, found text");
        VERIFY_REFUSED(with("units.archer.tech=archerie"), R"(did you mean "archery"?)");
        VERIFY_REFUSED(with("techs.archery=null"), R"(unknown tech "archery")");
        VERIFY_REFUSED(with("units.scout.moves=0"), "0 is outside the range 1 to 20");
        VERIFY_REFUSED(with(R"(techs.agriculture.needs=["steel"])"), "cycle");
        VERIFY_REFUSED(parse_setting("diffusion.max"), "expected KEY=VALUE");
    }

    void an_effect_that_could_do_nothing_is_refused() {
        VERIFY_REFUSED(
            with(R"(buildings.shrine.effects=[{"stat": "food", "amount": 1, "scope": "empire"}])"),
            "rules.buildings.shrine.effects[0]: this statistic is never read in this scope");
        VERIFY_REFUSED(with(R"(policies.honor.effects=[{"stat": "gold", "amount": 1}])"),
                       "no place of its own");
        VERIFY_REFUSED(with(R"(policies.honor.effects=[{"stat": "free_units", "amount": 1}])"),
                       "must name the unit");
        VERIFY_REFUSED(with(R"(difficulties.hard.effects=[{"stat": "gold", "amount": 1}])"),
                       "rules.difficulties.hard.effects[0]: this has no place of its own");
    }
};

}  // namespace

HEXMARCH_SUITE(RulesetTest);
#include "ruleset_test.moc"
