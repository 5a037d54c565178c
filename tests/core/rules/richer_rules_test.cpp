// What rules can say beyond the standard ones.

#include "core/base/json.h"
#include "core/edit/edit.h"
#include "core/model/compare.h"
#include "core/rules/doubts.h"
#include "core/rules/load.h"
#include "core/rules/pack.h"
#include "core/rules/removal.h"
#include "core/rules/sections.h"
#include "core/session/play.h"
#include "core/sim/economy/production.h"
#include "core/sim/map/units.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

RulesetPtr with_changes(const RulesetPtr& rules, std::string_view json) {
    return must(patch_rules(rules, must(parse_json(json, "changes"))));
}

Game played_world(const RulesetPtr& rules, const std::string& era, int rounds) {
    const GameState land =
        must(worldgen::generate_world(rules, {.seed = 2, .width = 28, .height = 18})).state;
    Game game(must(worldgen::make_playable(land, {.players = 3, .era = era})).state);
    PlayRecord record;
    play_rounds(game, rounds, AtVictory::play_on, record);
    if (record.last_refused) qFatal("refused: %s", record.last_refused->cause.c_str());
    return game;
}

class RicherRulesTest : public QObject {
    Q_OBJECT

private slots:
    void a_unique_unit_replaces_another_for_its_civilization_alone() {
        Board board = Board::meadow(9, 3);
        board.state.rules = with_changes(board.state.rules,
                                         R"({"units": {"axeman": {"class": "melee", "strength": 15,
            "cost": 70, "unique_to": "egypt", "replaces": "swordsman"}}})");
        const PlayerId rome = board.player("rome");
        const PlayerId egypt = board.player("egypt");
        board.state.players[egypt].civilization = board.id<CivilizationId>("egypt");
        const CityId roma = board.city(rome, 1, 1);
        const CityId thebes = board.city(egypt, 7, 1);
        board.teach(egypt, {"iron_working"});
        const Game game(board.state);
        const auto axeman = board.id<UnitTypeId>("axeman");
        const auto swordsman = board.id<UnitTypeId>("swordsman");
        QVERIFY(can_build(game, game[thebes], {axeman}));
        VERIFY_REFUSED(can_build(game, game[roma], {axeman}), "not_yours");
        VERIFY_REFUSED(can_build(game, game[thebes], {swordsman}), "not_yours");
        QCOMPARE(upgrade_of(game, egypt, board.id<UnitTypeId>("warrior")), axeman);
        QCOMPARE(upgrade_of(game, rome, board.id<UnitTypeId>("warrior")), swordsman);
    }

    void a_wonder_and_its_replacement_are_built_once_between_them() {
        Board board = Board::meadow(9, 3);
        board.state.rules = with_changes(board.state.rules, R"({"wonders": {"arch": {"cost": 50},
            "needle": {"cost": 50, "unique_to": "egypt", "replaces": "arch"}}})");
        const PlayerId egypt = board.player("egypt");
        board.state.players[egypt].civilization = board.id<CivilizationId>("egypt");
        const std::array cities{board.city(board.player("rome"), 1, 1), board.city(egypt, 7, 1)};
        const std::array wonders{board.id<BuildingId>("arch"), board.id<BuildingId>("needle")};
        for (const int first : {0, 1}) {
            GameState state = board.state;
            const Item other{.building = wonders[1 - first]};
            state.cities[cities[1 - first]].queue = {other};
            Game game(state);
            QVERIFY(can_build(game, game[cities[1 - first]], other));
            finish_building(game, cities[first], wonders[first]);
            VERIFY_REFUSED(can_build(game, game[cities[1 - first]], other), "wonder_taken");
            QVERIFY(game[cities[1 - first]].queue.empty());
        }
    }

    void a_game_can_begin_in_an_added_era() {
        const RulesetPtr rules = with_changes(
            standard_rules(), R"({"eras": {"steam": {"order": 40}, "bronze": {"order": 15}},
            "techs": {"pistons": {"era": "steam", "cost": 900, "needs": ["machinery"]}}})");
        QCOMPARE(rules->eras.find("bronze").index(), 1U);
        QCOMPARE(doubts_about(*rules).size(), 1U);
        QCOMPARE(doubts_about(*rules)[0].id, "bronze");
        const Game game = played_world(rules, "steam", 1);
        QVERIFY(game[PlayerId(1)].techs.contains(rules->techs.find("machinery")));
        QCOMPARE(fault_in(game), "");
    }

    void a_table_holds_four_thousand_entries() {
        Value patch = Value::object();
        for (int i = 0; i < 4000; ++i) {
            patch["buildings"][fmt::format("hut_{}", i)] =
                Value::object({{"cost", 50}, {"tech", fmt::format("idea_{}", i)}});
            patch["techs"][fmt::format("idea_{}", i)] =
                Value::object({{"cost", 50}, {"era", "ancient"}});
        }
        Board board = Board::meadow(5, 5);
        board.state.rules = must(patch_rules(board.state.rules, patch));
        const PlayerId rome = board.player("rome");
        const CityId city = board.city(rome, 2, 2);
        board.state.players[rome].gold = 1000;
        board.teach(rome, {"idea_3999"});
        const auto last = board.id<BuildingId>("hut_3999");
        Game game = turn_of(board, rome);
        give(game, order::Buy{city, {.building = last}});
        QVERIFY(!ask(game, order::Buy{city, {.building = board.id<BuildingId>("hut_3998")}}));
        QVERIFY(reloaded(game.state()).cities[city].buildings == Set{last});
        ai_turn(game, rome);
        QCOMPARE(fault_in(game), "");
    }

    void a_world_with_none_of_our_ids_is_generated_and_played() {
        const Value ours = resolved_rules(*standard_rules());
        Value foreign = ours;
        foreign["terrains"] = must(parse_json(R"({"lava": {"water": true, "color": "#c03010"},
            "regolith": {"yields": {"food": 2, "production": 1}, "color": "#808080"}})",
                                              "f"));
        for (const char* table :
             {"features", "specialists", "promotions", "resources", "buildings", "wonders",
              "traits", "ruler_traits", "civics", "policies", "civilizations", "natural_wonders",
              "ruin_rewards", "beliefs", "dilemmas"})
            foreign[table] = Value::object();
        foreign["improvements"] =
            Value::object({{"road", *ours.find("improvements")->find("road")}});
        foreign["techs"] = must(parse_json(R"({"airlocks": {"era": "ancient", "cost": 30}})", "f"));
        foreign["improvements"]["road"].erase("tech");
        foreign["units"] = must(parse_json(R"({"lander": {"cost": 50, "abilities": ["found_city"]},
            "drone": {"class": "melee", "strength": 8, "cost": 40}})",
                                           "f"));
        const RulesetPtr rules =
            must(stack_packs(standard_rules(), std::array{Pack{.parts = {foreign}}}));
        const Game game = played_world(rules, "", 30);
        QVERIFY(game.state().cities.size() >= 3);
        QCOMPARE(first_difference(reloaded(game.state()), game.state()), "");
    }

    void a_kind_of_player_is_data() {
        for (const bool clears : {true, false}) {
            Board board = Board::meadow(4, 1);
            board.set(fmt::format("player_kinds.nomads.clears_camps={}", clears));
            const PlayerId huns = board.player("huns");
            board.state.players[huns].kind = board.id<PlayerKindId>("nomads");
            const UnitId rider = board.unit("warrior", huns, 0, 0);
            board.camp(1, 0);
            Game game = turn_of(board, huns);
            const order::Move onto{rider, board.at(1, 0)};
            if (ask(game, onto)) give(game, onto);
            QCOMPARE(game.state().camps.size(), clears ? 0U : 1U);
        }
    }

    void players_of_any_kind_are_played_by_the_ai() {
        int played = 0;
        for (int seed = 0; seed < 64; seed += 3) {
            GameState state = ai_world(seed);
            Value kind = Value::object();
            for (int bit = 0; const char* rule : {"realm", "takes_cities", "clears_camps", "learns",
                                                  "ransoms", "outlaw"}) {
                kind[rule] = (seed >> bit++ & 1) == 1;
            }
            const Result<Edited> ruled = apply_edit(
                state, edit::PatchRules{
                           Value::object({{"player_kinds", Value::object({{"odd", kind}})}})});
            if (!ruled) continue;
            Player odd = ruled->state.players[PlayerId(1)];
            odd.kind = ruled->state.rules->player_kinds.find("odd");
            const Result<Edited> edited =
                apply_edit(ruled->state, edit::PutPlayer{PlayerId(1), odd});
            if (!edited) continue;
            Game game(edited->state);
            PlayRecord record;
            play_rounds(game, 12, AtVictory::play_on, record);
            QVERIFY2(!record.last_refused,
                     fmt::format("{}: {}", seed, record.last_refused.value_or(RefusedOrder()).cause)
                         .c_str());
            QCOMPARE(fault_in(game), "");
            ++played;
        }
        QVERIFY(played > 8);
    }

    void any_entry_but_the_usual_kind_of_player_can_be_removed_with_its_mentions() {
        const GameState state = played_world(standard_rules(), "medieval", 5).state();
        std::string refused;
        for_each_table(*state.rules, [&](std::string_view table, const auto& roster) {
            for (int number = 0; const auto& entry : roster) {
                if (!is_listed_in(table, entry) || number++ % 4 != 0) continue;
                const Result<Edited> edited = apply_edit(
                    state, edit::PatchRules{plan_removal(*state.rules, table, entry.key).patch});
                if (!edited) {
                    refused += fmt::format("{}.{} ", table, entry.key);
                    continue;
                }
                QVERIFY(!resolved_rules(*edited->state.rules)[table].find(entry.key));
                QCOMPARE(fault_in(Game(edited->state)), "");
                QCOMPARE(first_difference(reloaded(edited->state), edited->state), "");
            }
        });
        QCOMPARE(QString::fromStdString(refused), "player_kinds.civilization ");
    }
};

}  // namespace

HEXMARCH_SUITE(RicherRulesTest);
#include "richer_rules_test.moc"
