#include "core/text/encyclopedia.h"

#include <QRegularExpression>

#include "core/rules/load.h"
#include "core/text/facts.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QString body_of(const Ruleset& rules, std::string_view key) {
    const std::vector<Article> all = encyclopedia(rules);
    const auto found = std::ranges::find(all, key, &Article::key);
    return found == all.end() ? QString() : QString::fromStdString(found->body);
}

RulesetPtr first_rules() {
    return built_in_rules(BuiltInRuleset::standard_1);
}

RulesetPtr rules_with(std::string_view setting) {
    return must(patch_rules(standard_rules(), must(parse_setting(setting))));
}

class EncyclopediaTest : public QObject {
    Q_OBJECT

private slots:
    void every_number_is_filled_in_and_every_link_leads_somewhere() {
        const RulesetPtr partial =
            must(patch_rules(first_rules(), must(parse_setting("unrest.enabled=true"))));
        for (const RulesetPtr& rules : {standard_rules(), first_rules(), partial}) {
            const std::vector<Article> all = encyclopedia(*rules);
            const QRegularExpression link("help:([^)>]+)");
            int links = 0;
            for (const Article& article : all) {
                const QString body = QString::fromStdString(article.body);
                QVERIFY2(!body.trimmed().isEmpty() && !body.contains('{'), article.key.c_str());
                for (const QRegularExpressionMatch& match : link.globalMatch(body)) {
                    QVERIFY2(std::ranges::count(all, match.captured(1).toStdString(),
                                                &Article::key) == 1,
                             qPrintable(match.captured(1)));
                    ++links;
                }
            }
            QVERIFY(links > 100);
        }
    }

    void a_mechanic_is_explained_only_under_rules_that_have_it() {
        for (const char* key :
             {"page/discoveries", "page/city_states", "page/religion", "page/unrest",
              "page/conquest", "page/sea", "page/great_people", "feature/uluru",
              "reward of ruins/buried_hoard", "kind of player/maritime", "belief/lord_of_the_hunt",
              "dilemma/common_pasture"}) {
            QVERIFY2(!body_of(*standard_rules(), key).isEmpty(), key);
            QVERIFY2(body_of(*first_rules(), key).isEmpty(), key);
        }
        const RulesetPtr no_dilemmas = rules_with("court.dilemma_every=0");
        const QString page = body_of(*no_dilemmas, "page/unrest");
        QVERIFY(page.contains("## Unrest") && !page.contains("## Dilemmas"));
        QVERIFY(body_of(*no_dilemmas, "dilemma/common_pasture").isEmpty());
        QVERIFY(!body_of(*first_rules(), "page/cities").contains("sell"));
    }

    void the_entries_of_finds_city_states_beliefs_and_dilemmas_follow_the_ruleset() {
        for (const auto& [setting, key, words] : std::vector<std::array<const char*, 3>>{
                 {"natural_wonders.uluru.first_finder[0].amount=77", "feature/uluru", "77 faith"},
                 {"ruin_rewards.buried_hoard.effects[0].amount=77", "reward of ruins/buried_hoard",
                  "77 gold"},
                 {"player_kinds.militaristic.unit_rate=10", "kind of player/militaristic",
                  "every 10 turns"},
                 {"beliefs.lord_of_the_hunt.effects[0].amount=7", "belief/lord_of_the_hunt",
                  "+7 food"},
                 {"dilemmas.common_pasture.options[0].turns=77", "dilemma/common_pasture",
                  "for 77 turns"},
                 {"units.legion.strength=77", "civilization/rome", "Strength 77"},
                 {"influence.ally_at=77", "page/city_states", "77, is its ally"},
                 {"techs.compass.name=Lodestone", "page/sea", "Lodestone"}}) {
            QVERIFY2(body_of(*rules_with(setting), key).contains(words), setting);
        }
    }

    void a_page_gives_the_numbers_of_the_games_speed() {
        const RulesetPtr slow = rules_with("pace.speed=marathon");
        const int limit = 3 * standard_rules()->victory.turn_limit;
        QVERIFY(body_of(*slow, "page/victory").contains(QString("at turn %1").arg(limit)));
    }

    void a_tech_names_only_what_the_civilization_can_build() {
        const Ruleset& rules = *standard_rules();
        const TechId iron = rules.techs.find("iron_working");
        QCOMPARE(facts_of(rules, iron, rules.civilizations.find("rome")).front(), "Units: Legion");
        QCOMPARE(facts_of(rules, iron, rules.civilizations.find("mali")).front(),
                 "Units: Swordsman");
    }

    void entries_and_written_pages_follow_the_ruleset() {
        QVERIFY(body_of(*rules_with("units.warrior.strength=77"), "unit/warrior")
                    .contains("Strength 77"));
        QVERIFY(body_of(*rules_with("diffusion.max=37"), "page/diffusion").contains("37%"));
        QVERIFY(body_of(*rules_with("units.swordsman.name=*<b>"), "unit/warrior")
                    .contains(R"(\*\<b\>)"));
    }

    void a_search_puts_titles_first_and_needs_every_word() {
        const std::vector<Article> all = encyclopedia(*standard_rules());
        QCOMPARE(search(all, "DIFFUSION").front()->title, "Diffusion");
        QCOMPARE(search(all, "library great").front()->title, "Great Library");
        QVERIFY(search(all, "library zeppelin").empty());
        QVERIFY(search(all, "help:").empty());
        QCOMPARE(search(all, "").size(), all.size());
    }

    void a_whole_title_comes_before_those_that_hold_it() {
        const std::vector<Article> all{{.title = "Archery"}, {.title = "Archer"}};
        QCOMPARE(search(all, "archer").front()->title, "Archer");
        QCOMPARE(search(all, "arch").front()->title, "Archery");
    }

    void an_effect_reads_as_a_phrase() {
        const Ruleset& rules = *standard_rules();
        QCOMPARE(effect_words(rules, {Stat::build_speed,
                                      EffectOp::percent,
                                      15,
                                      Scope::cities,
                                      {.is = {Circumstance::for_wonder}}}),
                 "+15% production toward wonders in every city");
        QCOMPARE(effect_words(rules, {.stat = Stat::tile_food,
                                      .amount = -1,
                                      .where = {.improvement = rules.improvements.find("mine")}}),
                 "−1 food from each Mine");
        QCOMPARE(effect_words(rules, {.stat = Stat::free_units,
                                      .amount = 2,
                                      .where = {.unit = rules.units.find("worker")}}),
                 "Gives 2 Workers");
    }
};

}  // namespace

HEXMARCH_SUITE(EncyclopediaTest);
#include "encyclopedia_test.moc"
