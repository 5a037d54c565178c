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

RulesetPtr rules_with(std::string_view setting) {
    return must(patch_rules(standard_rules(), must(parse_setting(setting))));
}

class EncyclopediaTest : public QObject {
    Q_OBJECT

private slots:
    void every_number_is_filled_in_and_every_link_leads_somewhere() {
        const std::vector<Article> all = encyclopedia(*standard_rules());
        const QRegularExpression link("help:([^)>]+)");
        int links = 0;
        for (const Article& article : all) {
            const QString body = QString::fromStdString(article.body);
            QVERIFY2(!body.trimmed().isEmpty() && !body.contains('{'), article.key.c_str());
            for (const QRegularExpressionMatch& match : link.globalMatch(body)) {
                QVERIFY2(
                    std::ranges::count(all, match.captured(1).toStdString(), &Article::key) == 1,
                    qPrintable(match.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 100);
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
