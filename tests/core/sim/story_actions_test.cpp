#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/session/step.h"
#include "core/sim/diplomacy/war.h"
#include "tests/core/sim/stage.h"
#include "tests/support/random_play.h"
#include "tests/support/random_story.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// The game once these actions have run, as Rome's first turn begins.
Game after(Stage s, std::vector<StoryAction> actions) {
    s.event({}, std::move(actions));
    Game game = turn_of(s, s.rome);
    if (const std::string fault = fault_in(game); !fault.empty()) qFatal("%s", fault.c_str());
    return game;
}

class StoryActionsTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_changes_hands_whole_and_its_garrison_leaves() {
        Stage s;
        const CityId ostia = s.city(s.rome, 9, 3, 6);
        const UnitId garrison = s.unit("warrior", s.rome, 9, 3);
        const UnitId turncoat = s.unit("worker", s.rome, 9, 3);
        const Game game = after(s, {action::Transfer{ostia, turncoat, "", s.tyre}});
        QVERIFY(game[ostia].owner == s.tyre && game[ostia].size == 6);
        QVERIFY(game.map().owner[s.at(10, 3)] == s.tyre);
        QVERIFY(game[turncoat].owner == s.tyre && game[turncoat].at == s.at(9, 3));
        QVERIFY(game[garrison].owner == s.rome && game.map().owner[game[garrison].at] != s.tyre);
    }

    void handing_over_the_last_city_ends_the_game() {
        const Stage s;
        const Game game = after(s, {action::Transfer{.city = s.sidon, .player = s.rome}});
        QVERIFY(game.state().header.winner == game.team_of(s.rome));
    }

    void only_the_units_that_match_everything_are_removed_or_wounded() {
        Stage s;
        const UnitId scout = s.unit("scout", s.rome, 9, 3);
        const UnitId foreign = s.unit("scout", s.tyre, 12, 3);
        const Game game = after(
            s,
            {action::WoundUnits{.player = s.rome, .area = {s.at(5, 5), s.at(12, 3)}, .damage = 100},
             action::RemoveUnits{.player = s.rome, .unit_type = s.id<UnitTypeId>("scout")},
             action::RemoveUnits{}});
        QCOMPARE(game[s.guard].hp, 1);
        QCOMPARE(game[foreign].hp, unit_health);
        QVERIFY(!game.state().units.find(scout));
    }

    void a_vassal_is_made_even_of_an_enemy_and_a_master() {
        Stage s;
        const PlayerId ur = s.player("ur");
        s.city(ur, 10, 1);
        s.meet(s.rome, s.tyre).war = s.meet(s.rome, ur).war = true;
        s.meet(s.tyre, ur).vassal = s.state.team_of(ur);
        const Game game = after(s, {action::MakeVassal{s.tyre, s.rome}});
        QVERIFY(master_of(game, game.team_of(s.tyre)) == game.team_of(s.rome));
        QVERIFY(!master_of(game, game.team_of(ur)) && !game.at_war(s.rome, s.tyre));
    }

    void a_flood_spares_the_tiles_of_pieces() {
        Stage s;
        s.improve("farm", 2, 1);
        const Game game =
            after(s, {action::ChangeTiles{.area = {s.at(1, 1), s.at(2, 1), s.at(5, 5)},
                                          .terrain = s.id<TerrainId>("coast")},
                      action::ChangeTiles{.area = {s.at(9, 3)},
                                          .improvement = s.id<ImprovementId>("farm"),
                                          .owner = s.tyre}});
        QVERIFY(is_water(game.state(), s.at(2, 1)) && !game.map().improvement[s.at(2, 1)]);
        QVERIFY(is_land(game.state(), s.at(1, 1)) && is_land(game.state(), s.at(5, 5)));
        QVERIFY(game.map().improvement[s.at(9, 3)] && game.map().owner[s.at(9, 3)] == s.tyre);
    }

    void a_camp_is_pitched_outside_borders_and_stirred() {
        const Stage s;
        const Game pitched = after(s, {action::PlaceCamp{s.at(18, 1)}});
        QCOMPARE(pitched.state().camps.size(), 2U);
        QCOMPARE(s.state.grid().distance(std::prev(pitched.state().camps.end())->at, s.at(18, 1)),
                 2);
        QCOMPARE(after(s, {action::StirCamp{s.lair, 3}}).holdings(barbarians).units.size(), 3U);
    }

    void a_spawn_has_its_health_promotions_and_name() {
        const Stage s;
        const PromotionId drill(0);
        const Game game = after(s, {action::Spawn{.player = s.tyre,
                                                  .unit_type = s.id<UnitTypeId>("warrior"),
                                                  .at = s.at(12, 3),
                                                  .hp = 40,
                                                  .promotions = {drill},
                                                  .name = "Hanno"}});
        const Unit& hanno = game[game.at(s.at(12, 3)).military];
        QVERIFY(hanno.hp == 40 && hanno.promotions.contains(drill) && hanno.name == "Hanno");
    }

    void spawned_units_and_the_raiders_of_a_camp_obey() {
        Stage s;
        s.state.units.erase(s.guard);
        const Tile goal = s.at(12, 5);
        s.state.story.directives.add(
            {.player = barbarians, .type = DirectiveType::go, .at = goal, .camp = s.lair});
        s.state.players[s.tyre].control = Control::ai;
        Game game = after(
            s, {action::StirCamp{s.lair}, action::Spawn{.player = s.tyre,
                                                        .unit_type = s.id<UnitTypeId>("warrior"),
                                                        .at = s.at(17, 3),
                                                        .toward = s.at(7, 0),
                                                        .directive = DirectiveType::go}});
        const UnitId raider = game.holdings(barbarians).units.at(0);
        const UnitId marcher = game.holdings(s.tyre).units.at(0);
        int nearest_raider = 99;
        int nearest_marcher = 99;
        for (int round = 0; round < 7; ++round) {
            ai_turn(game, s.tyre);
            ai_turn(game, barbarians);
            nearest_raider = std::min(nearest_raider, game.grid().distance(game[raider].at, goal));
            nearest_marcher =
                std::min(nearest_marcher, game.grid().distance(game[marcher].at, s.at(7, 0)));
        }
        QCOMPARE(nearest_raider, 0);
        QCOMPARE(nearest_marcher, 0);
    }

    void the_ai_takes_each_unit_that_an_objective_names_to_its_place() {
        Stage s;
        s.state.camps = {};
        s.state.players[s.rome].control = Control::ai;
        const UnitId general = s.unit("great_general", s.rome, 1, 1);
        const AreaId ford = s.state.story.areas.add({.tiles = {s.at(9, 5)}}).id;
        s.objective({.when = {condition::PassedThrough{.unit = s.guard, .named_area = ford},
                              condition::PassedThrough{.unit = general, .named_area = ford}}});
        Game game(s.state);
        for (int turn = 0; turn < 10; ++turn) ai_turn(game, s.rome);
        QVERIFY(game.state().header.winner == game.team_of(s.rome));
    }

    void a_new_directive_takes_its_units_from_the_old() {
        Stage s;
        s.state.story.directives.add({.player = s.rome, .units = {s.guard}});
        Game game =
            after(s, {action::SetDirective{.player = s.rome, .at = s.at(18, 1), .unit = s.guard}});
        QCOMPARE(game.state().story.directives.size(), 1U);
        QVERIFY(game.state().story.directives.begin()->type == DirectiveType::attack);
        give(game, order::Disband{s.guard});
        next_turn(game);
        QVERIFY(game.state().story.directives.empty());
    }

    void an_added_objective_delays_the_victory_that_was_due() {
        Stage s;
        s.objective({.when = {condition::Turn{1}}});
        s.objective({.when = {condition::Turn{3}}, .waits = true});
        s.event({condition::ObjectiveIs{ObjectiveId(1)}},
                {action::AddObjective{ObjectiveId(2), 5}});
        Game game(s.state);
        pass_until(game, 2);
        QVERIFY(!is_decided(game.state().header));
        QCOMPARE(game.state().story.objectives[ObjectiveId(2)].deadline, 6);
        pass_until(game, 3);
        QVERIFY(game.state().header.winner == game.team_of(s.rome));
    }

    void withdrawing_the_last_objective_wins_only_for_one_who_has_achieved_another() {
        for (const bool achieved_another : {false, true}) {
            Stage s;
            s.objective({.when = {condition::Turn{50}}});
            if (achieved_another) s.objective({.when = {condition::Turn{1}}});
            s.event({condition::Turn{2}}, {action::EndObjective{ObjectiveId(1)}});
            Game game(s.state);
            pass_until(game, 3);
            QCOMPARE(is_decided(game.state().header), achieved_another);
        }
    }

    void a_loop_is_stopped_and_named_also_through_a_choice() {
        const action::AddObjective again{ObjectiveId(1)};
        for (const bool by_choice : {false, true}) {
            Stage s;
            const action::Choice ask_again{.player = s.rome,
                                           .options = {{"Again", 1, {}, {again}}}};
            s.objective({.text = "Sisyphus",
                         .optional = true,
                         .when = {condition::Turn{0}},
                         .then = {by_choice ? StoryAction(ask_again) : again}});
            s.state.players[s.rome].control = Control::ai;
            Game game(s.state);
            Events events;
            game.record_events(&events);
            ai_turn(game, s.rome);
            QCOMPARE(texts_of(events, EventKind::story_looped), "0 Sisyphus;");
        }
    }

    void an_event_fired_by_hand_happens_at_once() {
        Stage s;
        s.state.story.events.add(
            {.when = {condition::Turn{50}}, .then = {action::Message{.text = "Now"}}, .off = true});
        Game game(s.state);
        Events events;
        must(take_step(game, Changed{"", {edit::FireEvent{StoryEventId(1)}}}, &events));
        pass_until(game, 51);
        QCOMPARE(texts_of(events, EventKind::message), "0 Now;");
        QCOMPARE(game.state().story.events.begin()->happened, 1);
    }

    void no_story_breaks_a_game() {
        int happened = 0;
        for (int seed = 1; seed <= 24; ++seed) {
            Dice dice(static_cast<std::uint64_t>(seed), "stories");
            GameState state = random_world(seed);
            state.story = {};
            state.story.areas.add({.tiles = {Tile(35), Tile(36), Tile(59), Tile(60)}});
            for (const PlayerId id : state.civilized_players()) {
                state.players[id].control = Control::ai;
                state.story.objectives.add({.player = id,
                                            .optional = true,
                                            .when = {random_condition(state, dice)},
                                            .then = {random_action(state, dice)}});
            }
            for (int i = 0; i < 60; ++i) {
                const StoryAction action = random_action(state, dice);
                if (std::holds_alternative<action::Lose>(action)) continue;
                state.story.events.add({.times = 3,
                                        .every = 3,
                                        .when = {condition::Turn{dice.below(12)}},
                                        .then = {action}});
            }
            Game game(state);
            while (game.turn() < 16) {
                ai_turn(game, player_to_move(game));
                QVERIFY2(fault_in(game).empty(),
                         fmt::format("seed {}: {}", seed, fault_in(game)).c_str());
            }
            QCOMPARE(first_difference(reloaded(game.state()), game.state()), "");
            for (const StoryEvent& event : game.state().story.events) happened += event.happened;
        }
        QVERIFY(happened > 1000);
    }
};

}  // namespace

HEXMARCH_SUITE(StoryActionsTest);
#include "story_actions_test.moc"
