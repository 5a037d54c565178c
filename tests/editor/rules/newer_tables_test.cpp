// The rules editor's tables of discoveries, city-states, beliefs and dilemmas.

#include <QComboBox>

#include "core/rules/load.h"
#include "editor/design/rules/model/tables.h"
#include "tests/editor/rules/rule_maker.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

GameState meadowOfStandardRules() {
    GameState state = Board::meadow(6, 4).state;
    state.rules = standard_rules();
    return state;
}

class NewerTablesTest : public QObject {
    Q_OBJECT

private slots:
    void each_table_takes_a_new_entry_that_does_something() {
        const RuleMaker me(meadowOfStandardRules());
        const RulesetPtr before = standard_rules();
        for (const char* table :
             {"Natural wonders", "Rewards of ruins", "City-states", "Beliefs", "Dilemmas"}) {
            me.add(table, "Ægir's Own");
            QCOMPARE(me.title(), "Ægir's Own");
            RuleMaker::keep(me.editor(), QString(table).replace(' ', '_'));
        }
        const Ruleset& rules = me.rules();
        const Feature& wonder = rules[FeatureId(before->features.size())];
        QVERIFY(wonder.wonder && !wonder.effects.empty());
        QVERIFY(!rules[RuinRewardId(before->ruin_rewards.size())].effects.empty());
        QVERIFY(rules[rules[CityStateId(before->city_states.size())].kind].minor);
        QVERIFY(!rules[BeliefId(before->beliefs.size())].effects.empty());
        QCOMPARE(rules[DilemmaId(before->dilemmas.size())].options.size(), 2U);
    }

    void a_dilemma_s_options_are_cards() {
        const RuleMaker me(meadowOfStandardRules());
        const auto options = [&] {
            return me.rules()[me.rules().dilemmas.find("common_pasture")].options;
        };
        me.open("Dilemmas", "The Common Pasture");
        RuleMaker::keep(me.editor(), "dilemma");
        click(me.field("add_option"));
        type(me.field("option_2/text"), "Share it");
        RuleMaker::inDialog(me.field("option_2/effects/add"), [](QWidget&) {});
        QVERIFY2(me.refusal().contains("needs turns"), qPrintable(me.refusal()));
        type(me.field("option_2/turns"), "8");
        QVERIFY(options().at(2).text == "Share it" && options().at(2).effects.size() == 1);
        click(me.field("option_0/remove_option"));
        QCOMPARE(options().at(0).text, "Give it to the kilns");
        QCOMPARE(options().size(), 2U);
    }

    void forms_offer_only_what_suits_the_entry() {
        const RuleMaker me(meadowOfStandardRules());
        const auto has = [](const char* table, const char* key) {
            return std::ranges::count(rules_editor::fieldsOfEntry({table, {}}), key,
                                      &rules_editor::RuleField::key) > 0;
        };
        QVERIFY(has("natural_wonders", "first_finder") && !has("features", "first_finder"));
        QVERIFY(has("features", "clear_turns") && !has("natural_wonders", "clear_turns"));

        me.open("Rewards of ruins", "Old songs");
        QStringList offered;
        RuleMaker::inDialog(me.field("effects/add"), [&](QWidget& dialog) {
            const auto* stats = control<QComboBox>(dialog, "stat");
            for (int row = 0; row < stats->count(); ++row) offered << stats->itemText(row);
        });
        QVERIFY(offered.contains("Once: free faith"));
        QCOMPARE(offered.filter("Once: "), offered);
        QCOMPARE(me.refusal(), "");
    }

    void numbers_are_shown_and_copied_as_stated_at_any_speed() {
        const RuleMaker me(meadowOfStandardRules());
        const auto cost = [&](const char* unit) {
            return me.rules()[me.rules().units.find(unit)].cost;
        };
        const int stated = cost("warrior");
        me.open("Constants", "Pace");
        pick(me.field("speed"), "Marathon, 300%");
        QCOMPARE(cost("warrior"), 3 * stated);
        me.open("Units", "Warrior");
        QCOMPARE(me.field("cost")->property("value").toInt(), stated);
        me.duplicate("Guard");
        QCOMPARE(cost("guard"), 3 * stated);
    }
};

}  // namespace

HEXMARCH_SUITE(NewerTablesTest);

}  // namespace hexmarch::test

#include "newer_tables_test.moc"
