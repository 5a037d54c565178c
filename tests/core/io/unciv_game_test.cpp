// All that a saved game of Unciv holds is kept, or has a row in the report.

#include "core/base/json.h"
#include "core/io/scenario.h"
#include "core/model/state_names.h"
#include "core/rules/load.h"
#include "tests/core/io/counts.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// A game on turn 10 between Rome and Egypt, who hold these members, on a strip of grassland.
Opened game_of(std::string_view rome, std::string_view egypt = "", std::string_view game = "",
               std::string_view first_tile = "") {
    std::string tiles = fmt::format(R"({{"baseTerrain": "Grassland", {}}})", first_tile);
    for (int y = 1; y < 6; ++y) {
        tiles += fmt::format(R"(, {{"position": {{"y": {}}}, "baseTerrain": "Grassland"}})", y);
    }
    const std::string text = fmt::format(
        R"({{"turns": 10, "civilizations": [{{"civName": "Rome", {}}}, {{"civName": "Egypt", {}}}],
             "tileMap": {{"tileList": [{}]}}, {}}})",
        rome, egypt, tiles, game);
    Opened opened = must(read_game(text, "save", standard_rules()));
    for (const Problem& problem : broken_invariants(opened.state)) {
        qFatal("broken: %s", problem.message.c_str());
    }
    return opened;
}

/// The named keys of a thing as a scenario file has them.
template <class T>
std::string saved_keys(const GameState& state, const T& thing,
                       std::initializer_list<std::string_view> keys) {
    Value all = encode(thing, StateNames{state});
    Value::List chosen;
    for (const std::string_view key : keys) chosen.push_back(all[key]);
    return json_line(chosen);
}

class UncivGameTest : public QObject {
    Q_OBJECT

private slots:
    void a_player_keeps_its_research_faith_and_points() {
        const auto [state, report] = game_of(R"(
            "tech": {"techsResearched": ["Agriculture"], "overflowScience": 4,
                     "techsToResearch": ["Radar", "Writing", "Pottery"],
                     "techsInProgress": {"Pottery": 20, "Radar": 900}},
            "religionManager": {"storedFaith": 70},
            "goldenAges": {"storedHappiness": 55, "turnsLeftForCurrentGoldenAge": 3},
            "greatPeople": {"greatPersonPointsCounter": {
                "Great Scientist": {"class": "java.lang.Integer", "value": 12}, "Great Bard": 5}})",
                                             "", R"("currentPlayer": "Egypt")");
        const Player& rome = state.players[PlayerId(1)];
        QCOMPARE(saved_keys(state, rome, {"researching", "research_queue", "progress", "science"}),
                 R"(["pottery", ["writing"], {"pottery": 20}, 4])");
        QCOMPARE(saved_keys(state, rome,
                            {"faith", "golden_age_points", "golden_age_turns", "great_points"}),
                 R"([70, 55, 3, {"great_scientist": 12}])");
        QVERIFY(state.header.active == PlayerId(2));
        QCOMPARE(counts(report->dropped), "1 great_people, 2 research, ");
    }

    void a_city_keeps_its_queue_and_its_stores() {
        const auto [state, report] = game_of(R"("cities": [{"name": "Roma", "health": 250,
            "population": {"population": 2, "foodStored": 9, "specialistAllocations": {"Scientist": 1}},
            "manualSpecialists": true, "expansion": {"cultureStored": 6}, "cityAIFocus": "GoldFocus",
            "lockedTiles": [{"y": 1}],
            "cityConstructions": {"builtBuildings": ["Library"], "productionOverflow": 2,
                "constructionQueue": ["Monument", "Archer", "Horse Fair", "Library", "Monument"],
                "inProgressConstructions": {"Monument": 30, "Archer": 5, "Horse Fair": 7}}}])");
        const City& city = *state.cities.begin();
        QCOMPARE(saved_keys(state, city,
                            {"queue", "production", "food", "culture", "focus", "specialists"}),
                 R"([["monument", "archer"], 2, 9, 6, "gold", {"scientist": 1}])");
        QCOMPARE(value_at(city.progress, city.queue[0]), 30);
        QCOMPARE(value_at(city.progress, city.queue[1]), 5);
        QCOMPARE(city.locked.size(), 1U);
        QCOMPARE(counts(report->dropped), "1 production, 1 queues, 1 queues, 1 queues, ");
        QCOMPARE(counts(report->changed), "1 health, 1 territory, ");
    }

    void a_conquered_capital_stays_its_founders_and_a_holy_city_holy() {
        const auto [state, report] = game_of(
            R"("cities": [{"name": "Thebes", "foundingCiv": "Egypt", "isOriginalCapital": true,
                           "religion": {"religionThisIsTheHolyCityOf": "Taoism"}}])",
            R"("cities": [{"name": "Memphis", "location": {"y": 4},
                           "religion": {"pressures": {"Taoism": 900, "None": 100}},
                           "cityConstructions": {"builtBuildings": ["Palace"]}}])",
            R"("religions": {"Taoism": {"displayName": "The Way", "foundingCivName": "Rome",
                                        "founderBeliefs": ["Tithe"]}})");
        const std::initializer_list<std::string_view> keys{"capital_of", "taken_from", "religion",
                                                           "holy"};
        QCOMPARE(saved_keys(state, state.cities[CityId(1)], keys),
                 R"(["egypt", "egypt", "The Way", true])");
        QCOMPARE(saved_keys(state, state.cities[CityId(2)], keys),
                 R"([null, null, "The Way", null])");
        QCOMPARE(state.players[PlayerId(1)].religion, "The Way");
        QCOMPARE(counts(report->dropped), "1 beliefs, 2 religious_pressure, ");
    }

    void a_trade_counts_once_whichever_side_states_it() {
        const auto side = [](const char* other, const char* rome_gives, const char* egypt_gives) {
            return fmt::format(R"("diplomacy": {{"{}": {{"diplomaticStatus": "Peace", "trades": [{{
                "{}": [{{"name": "Gems", "type": "Luxury_Resource", "duration": 20}},
                       {{"name": "Accept Embassy", "type": "Embassy"}}, {{"name": "Gold", "amount": 50}}],
                "{}": [{{"name": "Gold per turn", "type": "Gold_Per_Turn", "amount": 7, "duration": 5}},
                       {{"name": "Peace Treaty", "type": "Treaty", "duration": 8}},
                       {{"name": "Research Agreement", "type": "Treaty", "duration": 9}}]}}]}}}})",
                               other, rome_gives, egypt_gives);
        };
        const std::string rome = side("Egypt", "ourOffers", "theirOffers");
        const std::string egypt = side("Rome", "theirOffers", "ourOffers");
        for (const auto& [state, report] :
             {game_of(rome, egypt), game_of(rome), game_of("", egypt)}) {
            std::vector<Deal> deals = state.deals;
            std::ranges::sort(deals, {}, &Deal::until);
            QCOMPARE(json_line(encode(deals, StateNames{state})),
                     R"([{"from": "egypt", "to": "rome", "gold_per_turn": 7, "until": 15}, )"
                     R"({"from": "rome", "to": "egypt", "resources": {"gems": 1}, "until": 30}])");
            QCOMPARE(saved_keys(state, state.relations.at(0), {"embassies", "peace_until"}),
                     R"([["egypt"], 18])");
            QCOMPARE(counts(report->dropped), "1 trades, ");
        }
    }

    void units_keep_their_orders_and_their_work() {
        const auto [state, report] = game_of("", "", "", R"(
            "improvementInProgress": "Farm", "turnsToImprovement": 1,
            "civilianUnit": {"name": "Worker", "owner": "Rome", "originalOwner": "Egypt"},
            "militaryUnit": {"name": "Warrior", "owner": "Rome", "action": "moveTo 0,3"})");
        const Unit& warrior = state.units[UnitId(1)];
        QCOMPARE(state.grid().distance(warrior.at, warrior.destination), 3);
        QCOMPARE(saved_keys(state, state.units[UnitId(2)], {"job", "captured_from"}),
                 R"(["farm", "egypt"])");
        const Ground ground = state.map.ground(warrior.at);
        QCOMPARE(ground.progress, 100 * ((*state.rules)[ground.project].turns - 1));
        QCOMPARE(counts(report->dropped), "");
    }

    void a_word_counts_in_any_case_and_an_unknown_one_has_a_row() {
        const Opened lower =
            game_of(R"("playerType": "human", "diplomacy": {"Egypt": {"diplomaticStatus": "war"}})",
                    "", "", R"("roadStatus": "road")");
        QVERIFY(lower.state.players[PlayerId(1)].control == Control::human &&
                lower.state.relations.at(0).war);
        QCOMPARE(std::ranges::count(lower.state.map.road, Road::intact), 1);
        const Opened modded = game_of(R"("diplomacy": {"Egypt": {"diplomaticStatus": "Peace",
                                          "trades": [{"ourOffers": [{"name": "World Map"}]}]}})",
                                      "", "", R"("roadStatus": "Maglev")");
        QCOMPARE(counts(modded.report->dropped), "1 roads, 1 trades, ");
    }

    void all_else_has_a_row_and_even_a_key_of_a_later_version() {
        const auto [state, report] = game_of(R"(
            "espionageManager": {"spyList": [{}, {}]}, "questManager": {}, "dragons": [1, 2, 3],
            "goldenAges": {"storedHappiness": [4]},
            "diplomacy": {"Egypt": {"diplomaticStatus": "Protector", "influence": 30.5}})",
                                             "", R"("difficulty": "Emperor", "weather": false)");
        QCOMPARE(counts(report->dropped),
                 "1 alliances, 1 influence, 1 other_data, 3 other_data, 1 settings, 2 spies, ");
        QVERIFY(report->dropped[2].why.ends_with("goldenAges.storedHappiness"));
        QVERIFY(report->dropped[3].why.ends_with("dragons"));
    }
};

}  // namespace

HEXMARCH_SUITE(UncivGameTest);
#include "unciv_game_test.moc"
