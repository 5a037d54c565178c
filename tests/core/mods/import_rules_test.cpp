#include <set>
#include <zip.h>

#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/design/catalogue.h"
#include "core/io/import/import.h"
#include "core/model/naming.h"
#include "core/mods/loose_json.h"
#include "core/picture/png.h"
#include "core/session/play.h"
#include "core/text/encyclopedia.h"
#include "core/text/facts.h"
#include "tests/core/mods/scene.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

using ZipContents = std::vector<std::pair<std::string, std::string>>;

mods::ModFiles extension_with(const std::string& table, const std::string& json) {
    return {"more", {{table, {table + ".json", json}}}};
}

int dropped_of(const mods::ModReport& report, std::string_view kind) {
    int count = 0;
    for (const mods::Loss& loss : report.dropped)
        count += loss.what == kind ? static_cast<int>(loss.names.size()) : 0;
    return count;
}

class ImportRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path zipped(const ZipContents& files) const {
        const std::filesystem::path path = folder_.filePath("Isles-master.zip").toStdString();
        zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : files) {
            zip_file_add(archive, name.c_str(),
                         zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        }
        zip_close(archive);
        return path;
    }

private slots:
    void entries_keep_their_figures_and_unciv_s_defaults() {
        const RulesetPtr rules = rules_of(must(mods::import_rules({isles()})));
        QCOMPARE(rules->eras.size(), 3U);
        QCOMPARE((*rules)[rules->techs.find("glass")].cost, 60);
        QCOMPARE((*rules)[rules->techs.find("clocks")].cost, 300);
        QCOMPARE((*rules)[rules->units.find("slinger")].range, 2);
        QCOMPARE(play_scene(rules, "cost school; cost beacon"), "100 200");
        QCOMPARE(play_scene(rules, "can guard; can reaver; swap; city 3; can guard; can reaver"),
                 "yes not_yours not_yours yes");
        QCOMPARE((*rules)[rules->civilizations.find("holm")].leaders,
                 std::vector<std::string>{"Asa"});
    }

    void every_entry_and_unique_is_accounted_for() {
        const mods::ImportedRules imported =
            must(mods::import_rules({isles_with("Barn", "Sings at dawn")}));
        const mods::ModReport& report = imported.reports[0];
        QCOMPARE(report.kept.at("units"), 10);
        QCOMPARE(dropped_of(report, "units"), 1);
        QCOMPARE(report.kept.at("nations"), 3);
        QCOMPARE(dropped_of(report, "nations"), 0);
        QCOMPARE(report.kept.at("beliefs"), 2);
        QCOMPARE(dropped_of(report, "beliefs"), 1);
        const mods::UniqueCounts& uniques = report.uniques;
        QCOMPARE(
            std::vector({uniques.total, uniques.understood, uniques.cosmetic, uniques.dropped}),
            std::vector({15, 12, 1, 2}));
        for (const char* words : {"Kite", "there are no aircraft", "Sings at dawn"}) {
            QVERIFY2(imported.pack.report.find(words) != std::string::npos, words);
        }
    }

    void what_an_entry_lost_is_in_its_help_and_in_the_lab() {
        const RulesetPtr rules =
            rules_of(must(mods::import_rules({isles_with("Barn", "Sings at dawn")})));
        const std::vector<Article> articles = encyclopedia(*rules);
        const auto barn = std::ranges::find(articles, "Barn", &Article::title);
        QVERIFY(barn->body.find("Sings at dawn") != std::string::npos);
        const experiments::Catalogue listed = experiments::catalogue_of(*rules);
        QCOMPARE(std::ranges::find(listed, "barn", &experiments::Listing::id)->name,
                 "Barn (incomplete)");
        QCOMPARE(std::ranges::find(listed, "school", &experiments::Listing::id)->name, "School");
    }

    void a_ship_s_help_says_one_thing_about_the_ocean() {
        const auto help_of_punt = [](const mods::ModFiles& mod) {
            const std::vector<Article> articles =
                encyclopedia(*rules_of(must(mods::import_rules({mod}))));
            return QString::fromStdString(
                std::ranges::find(articles, "Punt", &Article::title)->body);
        };
        QVERIFY(help_of_punt(isles()).contains("Can cross the ocean"));
        const QString bound = help_of_punt(
            isles_with("Punt", "Cannot enter ocean tiles <before discovering [Glass]>"));
        QVERIFY(bound.contains("Cannot cross the ocean unless"));
        QVERIFY(!bound.contains("Can cross the ocean"));

        const RulesetPtr coastal =
            rules_of(must(mods::import_rules({isles_with("Punt", "Cannot enter ocean tiles")})));
        const Effects& effects = (*coastal)[coastal->units.find("punt")].effects;
        QCOMPARE(effects.size(), 1U);
        QVERIFY(effects[0].amount < 0);
    }

    void a_river_s_yield_is_cut_to_the_limit_of_an_effect() {
        const mods::ImportedRules imported = must(mods::import_rules(
            {isles(),
             extension_with("Terrains", "[{name: River, type: TerrainFeature, gold: 99999}]")}));
        const RulesetPtr rules = rules_of(imported);
        QCOMPARE(std::ranges::count(rules->economy.effects, 1000, &Effect::amount), 1);
        QVERIFY(imported.pack.report.find("its gold is 99999; here 1000") != std::string::npos);
    }

    void beliefs_ruins_city_states_and_wonders_are_the_mod_s_and_not_ours() {
        const RulesetPtr rules = rules_of(must(mods::import_rules({isles()})));
        QCOMPARE(rules->beliefs.size(), 2U);
        QCOMPARE((*rules)[rules->beliefs.find("tithe")].kind, BeliefKind::founder);
        QCOMPARE(rules->ruin_rewards.size(), 1U);
        QCOMPARE((*rules)[RuinRewardId(0)].name, "Trinkets");
        QCOMPARE(rules->dilemmas.size(), 0U);
        QCOMPARE(std::ranges::count(rules->features, true, &Feature::wonder), 1);
        QCOMPARE(std::ranges::count(rules->player_kinds, true, &PlayerKind::minor), 1);

        const GameState world = generated_world(rules);
        QCOMPARE(world.minor_players().size(), 1);
        QCOMPARE(world.cities.begin()->name, "Freeport");
        QCOMPARE(std::ranges::count(world.map.feature, rules->features.find("spire")), 1);
        QVERIFY(std::ranges::count(world.map.improvement, rules->ruins) > 1);
    }

    void an_ally_gets_what_the_mod_gives_an_ally_and_no_more() {
        const mods::ImportedRules imported =
            must(mods::import_rules({isles(), extension_with("CityStateTypes", R"([{name: Maritime,
                friendBonusUniques: ["[+3 Culture]", "[+1 Faith]", "Provides military units every [20] turns"],
                allyBonusUniques: ["[+8 Culture]", "Provides a unique luxury"]}])")}));
        const RulesetPtr rules = rules_of(imported);
        const PlayerKind& kind = (*rules)[(*rules)[CityStateId(0)].kind];
        const auto total = [&](Stat stat) {
            int sum = 0;
            for (const Effects* list : {&kind.for_friends, &kind.for_ally}) {
                for (const Effect& effect : *list) sum += effect.stat == stat ? effect.amount : 0;
            }
            return sum;
        };
        QCOMPARE(kind.for_friends.size(), 2U);
        QCOMPARE(total(Stat::culture), 8);
        QCOMPARE(total(Stat::faith), 0);
        QCOMPARE(kind.unit_rate, 5);
        QVERIFY(imported.pack.report.find("lost: Provides a unique luxury") != std::string::npos);
    }

    void ruins_that_could_offer_nothing_are_not_scattered() {
        const RulesetPtr rules = rules_of(
            must(mods::import_rules({isles_with("trinkets", "Only available <on Tuesdays>")})));
        QCOMPARE(rules->ruin_rewards.size(), 0U);
        QCOMPARE(std::ranges::count(generated_world(rules).map.improvement, rules->ruins), 0);
    }

    void an_extension_adds_replaces_and_removes() {
        mods::ModFiles more = extension_with(
            "Units",
            R"([{name: Guard, unitType: Foot, strength: 11, cost: 9}, {name: Pike, unitType: Foot, strength: 9}])");
        more.tables["ModOptions"] = {"ModOptions.json", R"({"unitsToRemove": ["Slinger"]})"};
        const mods::ImportedRules imported = must(mods::import_rules({isles(), more}));
        const RulesetPtr rules = rules_of(imported);
        QCOMPARE((*rules)[rules->units.find("guard")].strength, 11);
        QVERIFY(rules->units.find("pike") && !rules->units.find("slinger"));
        QCOMPARE(imported.reports.back().kept.at("units"), 2);
        VERIFY_REFUSED(mods::import_rules({more}), "needs a base ruleset");
    }

    void what_names_nothing_is_withheld_and_told_in_the_summary() {
        mods::ModFiles more = extension_with("Units", R"([
            {name: Pike, unitType: Foot, strenght: 9, cost: 9},
            {name: Maul, unitType: Foot, strength: 9, cost: 9, requiredTech: Glass, requiredResource: Irn}])");
        more.tables["ModOptions"] = {"ModOptions.json", R"({"unitsToRemove": ["Nonesuch"]})"};
        const mods::ImportedRules imported = must(mods::import_rules({isles(), more}));
        const RulesetPtr rules = rules_of(imported);
        const UnitTypeId maul = rules->units.find("maul");
        QCOMPARE((*rules)[maul].cost, 0);
        QCOMPARE(std::ranges::count(unlocks_of(*rules, (*rules)[maul].tech).units, maul), 0);
        const std::vector<std::string> summary = mods::report_summary(imported.reports.back());
        for (const char* line :
             {"Kept, but nobody can have: 1 unit.", "Victories: capitals, score.",
              R"(A slip in Pike: unknown field "strenght"; did you mean "strength"?)",
              "A slip in Maul: requiredResource: Irn is not in the mod",
              "A slip in ModOptions: unitsToRemove: Nonesuch is not in the mod"}) {
            QVERIFY2(std::ranges::count(summary, line) == 1, line);
        }
        QVERIFY(imported.reports.front().slips.empty());
    }

    void a_constant_is_carried_over_or_reported() {
        const mods::ImportedRules imported = must(mods::import_rules(
            {isles(), extension_with("ModOptions", R"({modVersion: "2.1", constants:
                {minimalCityDistance: 2, cityWorkRange: 4, riverCountMultiplier: 1}})")}));
        const RulesetPtr rules = rules_of(imported);
        QCOMPARE(std::pair(rules->cities.min_distance, rules->cities.work_radius), std::pair(3, 4));
        QCOMPARE(imported.pack.label.version, "2.1");
        QVERIFY(imported.pack.report.find("lost: the constant riverCountMultiplier") !=
                std::string::npos);
    }

    void the_culture_victory_asks_for_as_many_trees_as_its_project() {
        mods::ModFiles more = extension_with("Buildings", R"([{name: Utopia, cost: 9, uniques: [
            "Triggers a Cultural Victory upon completion",
            "Unavailable <when number of [Completed Policy branches] is less than [2]>"]}])");
        more.tables["Policies"] = {"Policies.json", R"([
            {name: Nets, policies: [{name: Knots}, {name: Nets Complete}]},
            {name: Oars, policies: [{name: Drums}, {name: Oars Complete}]}])"};
        const RulesetPtr rules = rules_of(must(mods::import_rules({isles(), more})));
        QVERIFY(rules->victory.culture);
        QCOMPARE(rules->victory.culture_trees, 2);
    }

    void a_player_is_called_as_its_nation_is_spelt() {
        mods::ModFiles more =
            extension_with("Nations", R"([{name: "Éothéod"}, {name: "Sons of Rust"}])");
        more.tables["ModOptions"] = {"ModOptions.json", R"({"nationsToRemove": ["*"]})"};
        const GameState world =
            generated_world(rules_of(must(mods::import_rules({isles(), more}))));
        std::set<std::string> names;
        for (const PlayerId player : world.major_players()) names.insert(name_of(world, player));
        QVERIFY(names.contains("Éothéod") && names.contains("Sons of Rust"));
    }

    void a_pack_is_not_taken_for_a_mod() {
        VERIFY_REFUSED(mods::read_mod_files(zipped({{"units.json", "{}"}, {"pack.json", "{}"}})),
                       "a pack of Hexmarch");
    }

    void the_loose_dialect_reads_as_the_strict_one() {
        const Value strict =
            must(parse_json(R"([{"name": "A b", "cost": 2}, {"name": "C", "list": [1, 2]}])", "f"));
        for (const char* loose : {"[{name: A b, cost: 2}, {name: C, list: [1, 2]}]",
                                  "\xEF\xBB\xBF[ // c\r\n{\"name\": \"A b\", /* c */ \"cost\": 1, "
                                  "\"cost\": 2,}\r\n{\"name\": \"C\"\r\n\"list\": [1, 2,]},]"}) {
            QCOMPARE(json_line(must(mods::parse_loose_json(loose, "f"))), json_line(strict));
        }
    }

    void a_broken_file_is_named_with_its_line() {
        VERIFY_REFUSED(
            mods::import_rules({isles(), extension_with("Units", "[\n{name: A,\n cost: [1}\n]")}),
            "Units.json: line 3");
        VERIFY_REFUSED(
            mods::import_rules(
                {isles(),
                 extension_with("Units", "[\n{name: A, unitType: Foot,\n\n strength: many}\n]")}),
            "Units.json: line 4");
    }

    void a_zip_gives_what_its_folder_does() {
        ZipContents files;
        for (const auto& [name, file] : isles().tables)
            files.emplace_back("Isles-master/jsons/" + name + ".json", file.bytes);
        files.emplace_back("Isles-master/Images/UnitIcons/Guard.png",
                           must(encode_png(picture::Picture::filled(4, 4))));
        const mods::ImportedRules imported = must(mods::import_rules(std::array{zipped(files)}));
        QCOMPARE(imported.pack.label.name, "Isles");
        QCOMPARE(imported.reports[0].kept, must(mods::import_rules({isles()})).reports[0].kept);
        const RulesetPtr rules = rules_of(imported);
        QVERIFY((*rules)[rules->units.find("guard")].icon.text().starts_with("data:image/png"));
    }

    void a_zip_may_neither_leave_its_folder_nor_pass_the_limit() {
        VERIFY_REFUSED(
            mods::read_mod_files(zipped({{"jsons/Units.json", "[]"}, {"../out.json", "[]"}})),
            "outside");
        VERIFY_REFUSED(mods::read_mod_files(zipped(
                           {{"jsons/Units.json", std::string(mods::max_mod_bytes + 1, ' ')}})),
                       "64 MiB");
    }

    void a_world_of_its_terrains_is_generated_and_played() {
        Game game(generated_world(rules_of(must(mods::import_rules({isles()})))));
        PlayRecord record;
        play_rounds(game, 40, AtVictory::play_on, record);
        QCOMPARE(record.refused_orders, 0);
        QCOMPARE(fault_in(game), "");
        QVERIFY(game.state().cities.size() > 2);
    }

    void a_save_of_unciv_opens_under_it_with_its_own_names() {
        const Imported imported = must(import_map(
            R"({"civilizations": [{"civName": "Skerry", "tech": {"techsResearched": ["Knots"]}}],
            "tileMap": {"tileList": [{"baseTerrain": "Ash", "resource": "Tin", "improvement": "Pit", "militaryUnit": {"name": "Reaver", "owner": "Skerry"}},
            {"position": {"x": 1}, "baseTerrain": "Heath", "terrainFeatures": ["Thicket"]}]}})",
            "save", rules_of(must(mods::import_rules({isles()})))));
        const GameState& state = imported.opened.state;
        const Ruleset& rules = *state.rules;
        const Unit& unit = *state.units.begin();
        const Ground ground = state.map.ground(unit.at);
        QCOMPARE(rules[unit.type].name + rules[ground.terrain].name + rules[ground.resource].name +
                     rules[ground.improvement].name,
                 "ReaverAshTinPit");
        QCOMPARE(rules[state.players[unit.owner].civilization].name, "Skerry");
        QVERIFY(state.players[unit.owner].techs.contains(rules.techs.find("knots")));
    }

    void an_old_map_s_gold_is_the_mod_s_gold_ore() {
        const RulesetPtr rules = rules_of(must(mods::import_rules(
            {isles(),
             extension_with(
                 "TileResources",
                 "[{name: Gold Ore, resourceType: Luxury, terrainsCanBeFoundOn: [Ash]}]")})));
        const Imported imported = must(import_map(
            R"({"tileList": [{"baseTerrain": "Ash", "resource": "Gold"}]})", "map", rules));
        QCOMPARE(std::ranges::count(imported.opened.state.map.resource,
                                    rules->resources.find("gold_ore")),
                 1);
    }
};

}  // namespace

HEXMARCH_SUITE(ImportRulesTest);
#include "import_rules_test.moc"
