// Plays each line of uniques.txt with its unique and without it.

#include <QFile>
#include <QTest>

#include "core/mods/conversion.h"
#include "core/mods/unique_text.h"
#include "tests/core/mods/scene.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct UniqueCase {
    std::string entry;
    std::string unique;
    std::string script;
    std::string without;
    std::string with;
};

std::vector<UniqueCase> unique_cases() {
    std::vector<UniqueCase> cases;
    QFile file("tests/core/mods/uniques.txt");
    if (!file.open(QFile::ReadOnly)) qFatal("the cases are missing");
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('#')) continue;
        const auto part = [&](int i) { return line.section('|', i, i).trimmed().toStdString(); };
        cases.push_back({part(0), part(1), part(2), part(3), part(4)});
    }
    return cases;
}

class UniquesTest : public QObject {
    Q_OBJECT

private slots:
    void a_unique_changes_the_game_as_it_says() {
        const mods::ImportedRules plain = must(mods::import_rules({isles()}));
        const RulesetPtr plain_rules = rules_of(plain);
        std::string faults;
        for (const auto& [entry, unique, script, without, with] : unique_cases()) {
            const mods::ImportedRules imported =
                must(mods::import_rules({isles_with(entry, unique)}));
            const std::string before = play_scene(plain_rules, script);
            const std::string after = play_scene(rules_of(imported), script);
            const bool understood =
                imported.reports[0].uniques.understood == plain.reports[0].uniques.understood + 1;
            if (understood && before == without && after == with && with != without) continue;
            faults += fmt::format("{} | {} | {} | {} | {}{}\n", entry, unique, script, before,
                                  after, understood ? "" : " (not understood)");
        }
        fmt::print("{}", faults);
        QVERIFY(faults.empty());
    }

    void every_pattern_that_is_understood_has_a_case() {
        std::set<std::string> tried;
        for (const UniqueCase& each : unique_cases()) {
            const mods::Unique unique = mods::parse_unique(each.unique);
            tried.insert(unique.main.pattern);
            for (const mods::Phrase& condition : unique.conditions) tried.insert(condition.pattern);
        }
        std::string untried;
        for (const char* table : {"uniques", "conditions"}) {
            for (const Value& row : *mods::mod_words(table).as<Value::List>()) {
                if (row.find("cosmetic") || row.find("dropped") || row.find("moot") ||
                    row.find("never"))
                    continue;
                for (const std::string& text : mods::Entry{.json = row}.texts("text")) {
                    if (!tried.contains(mods::parse_phrase(text).pattern)) untried += '\n' + text;
                }
            }
        }
        QVERIFY2(untried.empty(), untried.c_str());
    }

    void a_unique_with_a_condition_that_cannot_be_expressed_is_dropped_whole() {
        const RulesetPtr plain = rules_of(must(mods::import_rules({isles()})));
        for (const char* condition :
             {"<on Tuesdays>", "<after discovering [Nothing]>", "<for [10] turns>",
              "<with [50]% chance>", "<when at war> <on Tuesdays>", "<when religion is disabled>",
              "<vs [City-States]>"}) {
            const std::string unique = fmt::format("[+5 Gold] [in all cities] {}", condition);
            const RulesetPtr rules =
                rules_of(must(mods::import_rules({isles_with("Barn", unique)})));
            QCOMPARE(play_scene(rules, "build barn; yield gold"),
                     play_scene(plain, "build barn; yield gold"));
            QVERIFY2(!(*rules)[rules->buildings.find("barn")].lost.empty(), condition);
        }
    }

    void an_effect_on_an_entry_that_can_have_none_is_dropped() {
        const mods::ImportedRules imported =
            must(mods::import_rules({isles_with("Scribe", "[+1 Gold]")}));
        QVERIFY(imported.pack.report.find("such an entry has no effects here") !=
                std::string::npos);
    }

    void an_entry_whose_restriction_cannot_be_expressed_is_withheld() {
        const RulesetPtr rules = rules_of(
            must(mods::import_rules({isles_with("Barn", "Only available <on Tuesdays>")})));
        QCOMPARE(play_scene(rules, "can barn; can school"), "not_buildable yes");
        const RulesetPtr no_custom = rules_of(must(mods::import_rules(
            {isles_with("Custom", "Unavailable <before the [Dusk]> <when at war>")})));
        QCOMPARE(play_scene(no_custom, "open custom"), "false");
    }
};

}  // namespace

HEXMARCH_SUITE(UniquesTest);
#include "uniques_test.moc"
