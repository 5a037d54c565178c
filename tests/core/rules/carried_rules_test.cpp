#include <QDir>
#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/scenario.h"
#include "core/io/state_patch.h"
#include "core/model/compare.h"
#include "core/rules/base_rules.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

const char* const old_file = "tests/compat/v1_by_hand.hexmarch";

Value json(std::string_view text) {
    return must(parse_json(text, "test"));
}

RulesetPtr standard_1() {
    return built_in_rules(BuiltInRuleset::standard_1);
}

GameState opened_under(const RulesetPtr& rules) {
    return must(open_game(old_file, rules)).state;
}

/// As on a machine that has no mod.
GameState saved_and_opened(const GameState& state, const RulesetPtr& rules = standard_rules()) {
    return must(read_game(scenario_text(state), "saved", rules)).state;
}

int warrior_strength(const GameState& state) {
    return state.rules->units[state.rules->units.find("warrior")].strength;
}

std::string hash_after_play(GameState state) {
    Game game(std::move(state));
    PlayRecord record;
    play_rounds(game, 25, AtVictory::play_on, record);
    return state_hash(game.state());
}

class CarriedRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;

    std::string folder(const QString& name, const Value& rules) const {
        QDir(scratch_.path()).mkdir(name);
        must(write_file(scratch_.filePath(name + "/rules.json").toStdString(), json_text(rules)));
        return scratch_.filePath(name).toStdString();
    }
    std::string whole_mod(const QString& name, std::string_view patch) const {
        Value rules = resolved_rules(*standard_1());
        rules.merge(json(patch));
        return folder(name, rules);
    }
    static RulesetPtr chosen(const std::vector<std::string>& names) {
        return must(choose_rules(names));
    }

private slots:
    void standard_1_has_every_rule_of_the_first_release() {
        const Value frozen = must(read_json_file("tests/compat/standard-1.json"));
        const Value now = resolved_rules(*standard_1());
        Value merged = now;
        merged.merge(frozen);
        QCOMPARE(json_line(patch_between(now, merged)), "{}");

        // Nor has it gained an entry, a mechanic or another order.
        Value whole = frozen;
        for (const char* of_players : {"ai", "personalities"}) {
            whole[of_players] = *now.find(of_players);
        }
        QCOMPARE(ruleset_hash(*chosen({folder("frozen", whole)})), ruleset_hash(*standard_1()));
        QCOMPARE(ruleset_hash(*standard_1()), "251a0bcedec125c9");
    }

    /// Files name it by this hash. Changed rules are a new ruleset.
    void standard_2_stays_as_it_is() {
        QCOMPARE(ruleset_hash(*chosen({"standard-2"})), "349a9c22238d426f");
    }

    void a_file_has_the_ruleset_that_it_names_or_else_that_of_its_version() {
        const auto base_of = [](std::string_view keys) {
            const std::string text =
                fmt::format(R"({{"format": "hexmarch", {}, "map": {{"terrain": ["g"]}}}})", keys);
            return read_game(text, "f", standard_rules()).map([](const Opened& opened) {
                return std::string(name_of(opened.state.rules->base->built_in));
            });
        };
        QCOMPARE(must(base_of(R"("version": 1)")), "standard-1");
        QCOMPARE(must(base_of(R"("version": 2)")), "standard-2");
        QCOMPARE(must(base_of(R"("version": 1, "ruleset": "Standard 2")")), "standard-2");
        QCOMPARE(must(base_of(R"("version": 2, "ruleset": "standard-1")")), "standard-1");
        VERIFY_REFUSED(base_of(R"("version": 2, "ruleset": "standard-3")"), "unknown ruleset");
        QVERIFY(!opened_under(standard_rules()).rules->economy.debt_costs_science);
        QVERIFY(opened_under(chosen({"standard-2"})).rules->economy.debt_costs_science);
    }

    void a_file_made_under_a_mod_is_the_same_game_without_it() {
        Value mod = resolved_rules(*standard_1());
        mod.merge(json(R"({"units": {"warrior": {"strength": 11}, "archer": {"tech": null}},
                           "wonders": {"stonehenge": null}})"));
        std::ranges::reverse(*mod["techs"].as<Value::Object>());
        const RulesetPtr rules = chosen({folder("reversed", mod)});
        const GameState modded = must(read_game(scenario_text(ai_world(3)), "f", rules)).state;
        const GameState elsewhere = saved_and_opened(modded);
        QCOMPARE(first_difference(elsewhere, modded), "");
        QCOMPARE(warrior_strength(elsewhere), 11);
        QCOMPARE(ruleset_hash(*elsewhere.rules), ruleset_hash(*modded.rules));
        QVERIFY(ruleset_hash(*rules) != ruleset_hash(*standard_1()));
        QCOMPARE(scenario_text(elsewhere), scenario_text(modded));
        QCOMPARE(hash_after_play(elsewhere), hash_after_play(modded));
    }

    void a_file_carries_only_what_differs() {
        const RulesetPtr rules =
            chosen({whole_mod("strong", R"({"units": {"warrior": {"strength": 11}}})")});
        QCOMPARE(json_line(ruleset_keys(*rules)),
                 R"({"ruleset": "standard-1", "mod": {"changes": {"units": {"warrior": )"
                 R"({"strength": 11}}}}})");
        QCOMPARE(json_line(ruleset_keys(*chosen({"resources/ruleset"}))),
                 R"({"ruleset": "standard-1"})");
        QCOMPARE(json_line(ruleset_keys(*chosen({folder("2", resolved_rules(*standard_rules()))}))),
                 R"({"ruleset": "standard-2"})");
    }

    void a_newer_edition_of_a_mod_replaces_the_one_that_a_file_carries() {
        const GameState first = opened_under(
            chosen({whole_mod("first", R"({"units": {"warrior": {"strength": 11}}})")}));
        const GameState second =
            saved_and_opened(first, chosen({whole_mod("second", R"({"healing": {"field": 11}})")}));
        QCOMPARE(warrior_strength(second), warrior_strength(opened_under(standard_1())));
        QCOMPARE(second.rules->healing.field, 11);
        QVERIFY(!second.rules->barbarians.spawn_camps);  // The scenario's own change stays.
    }

    void add_ons_lie_over_the_ruleset_of_a_file_and_over_each_other() {
        const std::string one = folder("one", json(R"({"units": {"warrior": {"strength": 11}},
                                                       "healing": {"field": 11}})"));
        const std::string two = folder("two", json(R"({"Healing": {"Field": "12"}})"));
        for (const GameState& state :
             {opened_under(chosen({one, two})),
              saved_and_opened(opened_under(chosen({one})), chosen({two}))}) {
            const GameState elsewhere = saved_and_opened(state);
            QCOMPARE(warrior_strength(elsewhere), 11);
            QCOMPARE(elsewhere.rules->healing.field, 12);
            QVERIFY(elsewhere.rules->base->built_in == BuiltInRuleset::standard_1);
        }
        QVERIFY(opened_under(chosen({"standard-2", one})).rules->economy.debt_costs_science);
        QCOMPARE(opened_under(chosen({one, "standard-2"})).rules->healing.field, 10);
        VERIFY_REFUSED(
            choose_rules(std::vector{folder("bad", json(R"({"healing": {"feild": 1}})"))}),
            "bad/rules.json: line 1, rules.healing.feild");
        VERIFY_REFUSED(choose_rules(std::vector<std::string>{"standard-9"}), "standard-1 and");
    }

    void unused_entries_and_the_order_of_tables_leave_the_hash_of_a_state_alone() {
        Game game(ai_world(2));
        PlayRecord record;
        play_rounds(game, 40, AtVictory::play_on, record);
        Value mod = resolved_rules(*standard_rules());
        mod.merge(json(R"({"units": {"griffon": {}}, "buildings": {"sauna": {"cost": 40}}})"));
        for (const char* table : {"units", "techs", "buildings", "terrains", "civilizations"}) {
            std::ranges::reverse(*mod[table].as<Value::Object>());
        }
        GameState state = saved_and_opened(game.state(), chosen({folder("shuffled", mod)}));
        QCOMPARE(state_hash(state), state_hash(game.state()));
        state.units.begin()->type = state.rules->units.find("griffon");
        QVERIFY(state_hash(state) != state_hash(game.state()));
    }

    void how_the_ai_plays_is_no_part_of_the_ruleset() {
        const auto hash_with = [](std::string_view setting) {
            return ruleset_hash(*must(patch_rules(standard_rules(), must(parse_setting(setting)))));
        };
        const std::string plain = ruleset_hash(*standard_rules());
        QCOMPARE(hash_with("ai.goals.pillage.most=1"), plain);
        QCOMPARE(hash_with("personalities.builder.army=1"), plain);
        QCOMPARE(hash_with(fmt::format("diffusion.max={}", standard_rules()->diffusion.max)),
                 plain);
        QVERIFY(hash_with("diffusion.max=99") != plain);
        QVERIFY(hash_with("units.scout.tech=pottery") != plain);
        QVERIFY(ruleset_hash(*standard_1()) != plain);
    }

    void null_reverts_a_value_and_removes_an_entry_a_list_or_a_reference() {
        const RulesetPtr changed = must(patch_rules(
            standard_rules(), json(R"({"diffusion": {"max": 30, "model": "off"}, "cities": {
                "growth": {"base": 1}}, "units": {"archer": {"range": 1}}})")));
        const RulesetPtr reverted = must(
            patch_rules(changed, json(R"({"diffusion": {"max": null, "model": null}, "cities": null,
                "victory": {"science": null}, "units": {"archer": {"range": null}},
                "ai": {"goals": {"pillage": {"most": null}}}})")));
        QCOMPARE(json_line(reverted->patch), "{}");
        QCOMPARE(reverted->diffusion.max, standard_rules()->diffusion.max);

        const RulesetPtr removed =
            must(patch_rules(standard_rules(), json(R"({"units": {"archer": {"tech": null}},
                "wonders": {"stonehenge": null}, "golden_age": {"effects": null}})")));
        QVERIFY(!removed->units[removed->units.find("archer")].tech);
        QVERIFY(!removed->buildings.find("stonehenge"));
        QVERIFY(removed->golden_age.effects.empty());
    }

    void a_patch_of_a_state_follows_it_to_another_ruleset() {
        const GameState before = opened_under(standard_rules());
        const GameState after = opened_under(
            chosen({"standard-2", folder("kind", json(R"({"healing": {"field": 11}})"))}));
        for (auto [from, to] : {std::pair(before, after), std::pair(after, before)}) {
            const Value patch = state_patch(from, to);
            apply_state_patch(from, Cursor(patch), standard_rules());
            QCOMPARE(first_difference(from, to), "");
        }
    }
};

}  // namespace

HEXMARCH_SUITE(CarriedRulesTest);
#include "carried_rules_test.moc"
