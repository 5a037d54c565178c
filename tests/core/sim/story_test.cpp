#include <rapidcheck.h>

#include "core/model/compare.h"
#include "core/sandbox/sandbox.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"
#include "core/view/objectives.h"
#include "tests/core/sim/stage.h"
#include "tests/support/random_edit.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class StoryRulesTest : public QObject {
    Q_OBJECT

private slots:
    void each_condition_turns_true_with_its_fact() {
        using namespace condition;
        Stage s;
        GameState& state = s.state;
        s.objective({});
        const auto writing = s.id<TechId>("writing");
        const auto scout = s.id<UnitTypeId>("scout");
        const std::vector<std::pair<StoryCondition, std::function<void()>>> cases{
            {Turn{3}, [&] { state.header.turn = 3; }},
            {AreaEntered{s.rome, scout, {s.at(5, 5), s.at(9, 0)}},
             [&] { s.unit("scout", s.rome, 9, 0); }},
            {AreaEntered{.area = {s.at(12, 0)}}, [&] { s.unit("scout", s.tyre, 12, 0); }},
            {HasUnits{s.rome, 2, scout}, [&] { s.unit("scout", s.rome, 9, 1); }},
            {HasCities{s.rome, 1, 4}, [&] { state.cities[s.roma].size = 4; }},
            {HasImprovements{s.rome}, [&] { s.improve("farm", 2, 1); }},
            {TechKnown{{}, writing}, [&] { s.teach(s.tyre, {"writing"}); }},
            {CityTaken{s.sidon}, [&] { state.cities[s.sidon].taken_from = s.rome; }},
            {CityTaken{s.sidon, s.rome}, [&] { state.cities[s.sidon].owner = s.rome; }},
            {CampTaken{s.lair},
             [&] {
                 state.camps.erase(s.lair);
                 s.camp(10, 6);
             }},
            {CampsCleared{}, [&] { state.camps = {}; }},
            {UnitLost{s.guard}, [&] { state.units.erase(s.guard); }},
            {PlayerOut{s.tyre}, [&] { state.story.losers.insert(s.tyre); }},
            {ObjectiveIs{ObjectiveId(1)},
             [&] { state.story.objectives.begin()->status = ObjectiveStatus::achieved; }},
        };
        for (const auto& [part, make_true] : cases) {
            QVERIFY2(!holds(state, part), clause_of(state, part).c_str());
            make_true();
            QVERIFY2(holds(state, part), clause_of(state, part).c_str());
        }
        // What is not filled in, or never was there, is not thereby lost.
        QVERIFY(!holds(state, UnitLost{}) && !holds(state, UnitLost{UnitId(99)}));
    }

    void a_raid_comes_with_its_message_as_often_as_it_should() {
        Stage s;
        s.state.story.events.add(
            {.times = 2,
             .every = 3,
             .when = {condition::Turn{2}},
             .then = {action::Message{s.rome, "Raiders {0}!"},
                      action::Spawn{barbarians, s.id<UnitTypeId>("brute"), 3, s.at(11, 3)}}});
        Game game(s.state);
        Events events;
        game.record_events(&events);
        pass_until(game, 12);
        QCOMPARE(texts_of(events, EventKind::message), "2 Raiders {0}!;5 Raiders {0}!;");
        QCOMPARE(game.holdings(barbarians).units.size(), 6U);
        QCOMPARE(fault_in(game), "");
    }

    void an_order_sets_off_gifts_and_a_reveal_at_once() {
        Stage s;
        const auto writing = s.id<TechId>("writing");
        s.event({condition::AreaEntered{.area = {s.at(4, 5)}}},
                {action::Give{.player = s.rome, .gold = 70, .techs = {writing}},
                 action::Reveal{s.rome, {s.at(12, 0)}}});
        Game game = turn_of(s, s.rome);
        QCOMPARE(game[s.rome].gold, 0);
        give(game, order::Move{s.guard, s.at(4, 5)});
        QCOMPARE(game[s.rome].gold, 70);
        QVERIFY(game[s.rome].techs.contains(writing));
        QVERIFY(game.state().teams[game.team_of(s.rome)].explored[s.at(12, 0)]);
        QVERIFY(!game.state().teams[game.team_of(s.tyre)].explored[s.at(12, 0)]);
    }

    void treaties_change_whatever_was_sworn() {
        Stage s;
        s.meet(s.rome, s.tyre).permanent = true;
        s.meet(s.rome, s.tyre).treaties = {Treaty::open_borders};
        const UnitId guest = s.unit("warrior", s.rome, 17, 1);
        s.event({condition::Turn{1}}, {action::SetTreaties{s.rome, s.tyre, true}});
        s.event({condition::Turn{2}},
                {action::SetTreaties{s.rome, s.tyre, false, true, {Treaty::defensive_pact}}});
        Game game(s.state);
        pass_until(game, 1);
        QVERIFY(game.at_war(s.rome, s.tyre));
        QVERIFY(game.map().owner[game[guest].at] != s.tyre);
        pass_until(game, 2);
        const Relation& relation = game.state().relations.front();
        QVERIFY(!relation.war && relation.treaties == Set{Treaty::defensive_pact});
        QCOMPARE(relation.embassies.size(), 2);
        QCOMPARE(fault_in(game), "");
    }

    void the_last_needed_objective_wins_the_game() {
        Stage s;
        s.objective({.deadline = 5, .when = {condition::CampsCleared{}}});
        s.objective({.text = "Endure", .after = ObjectiveId(1), .when = {condition::Turn{8}}});
        s.objective({.optional = true, .deadline = 1, .when = {condition::HasCities{s.rome, 3}}});
        s.objective({.fails_when = {condition::UnitLost{s.guard}}});
        Game game = turn_of(s, s.rome);
        std::vector<ObjectiveLine> lines = objectives_of(game.state(), s.rome);
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0].text, "To achieve: every camp is cleared");
        QCOMPARE(lines[0].progress, "1 camp left, 5 turns left");
        QCOMPARE(lines[1].progress, "1 of 3, 1 turn left");
        QVERIFY(objectives_of(game.state(), s.tyre).empty());

        give(game, order::Move{s.guard, s.at(6, 5)});
        lines = objectives_of(game.state(), s.rome);
        QVERIFY(lines[0].status == ObjectiveStatus::achieved);
        QCOMPARE(lines[1].text, "Endure");
        pass_until(game, 7);
        QVERIFY(!game.state().header.winner);
        pass_until(game, 8);
        QVERIFY(game.state().header.winner == game.team_of(s.rome));
        QVERIFY(game.state().header.victory == Victory::objectives);
    }

    void a_missed_deadline_puts_the_player_out() {
        Stage s;
        s.objective({.deadline = 2, .when = {condition::CampsCleared{}}});
        Game game(s.state);
        pass_until(game, 2);
        QVERIFY(game.is_alive(s.rome));
        pass_until(game, 3);
        QVERIFY(!game.is_alive(s.rome));
        QVERIFY(player_to_move(game) == s.tyre);
        QVERIFY(game.state().header.winner == game.team_of(s.tyre));

        s.set("victory.objectives=false");
        Game endless(s.state);
        pass_until(endless, 3);
        QVERIFY(endless.is_alive(s.rome) && !endless.state().header.winner);
    }

    void among_three_a_loser_ends_nothing_and_cannot_win() {
        Stage s;
        const PlayerId ur = s.player("ur");
        s.city(ur, 10, 1);
        s.event({}, {action::Lose{s.tyre}, action::Win{s.tyre}});
        s.event({condition::Turn{2}}, {action::Win{ur}});
        Game game = turn_of(s, s.rome);
        end_turn(game);
        QVERIFY(!game.state().header.winner);
        QVERIFY(player_to_move(game) == ur);
        pass_until(game, 2);
        QVERIFY(game.state().header.winner == game.team_of(ur));
    }

    void stepping_back_takes_an_event_back() {
        Stage s;
        s.event({condition::Turn{1}},
                {action::Spawn{barbarians, s.id<UnitTypeId>("brute"), 2, s.at(11, 3)}});
        Sandbox sandbox(s.state);
        sandbox.step_round({});
        const GameState once = sandbox.state();
        QCOMPARE(once.units.size(), 3U);
        sandbox.step_back();
        QCOMPARE(first_difference(sandbox.state(), s.state), "");
        sandbox.step_round({});
        QCOMPARE(first_difference(sandbox.state(), once), "");
    }

    void any_story_keeps_the_game_sound_and_goes_on_after_a_save() {
        int happened = 0;
        QVERIFY(rc::check([&](std::uint32_t seed) {
            Dice dice(seed, "stories");
            Game game(random_state(dice, 100));
            pass_until(game, 3);
            Game twin(reloaded(game.state()));
            pass_until(game, 9);
            pass_until(twin, 9);
            RC_ASSERT(fault_in(game) == "");
            RC_ASSERT(first_difference(game.state(), twin.state()) == "");
            for (const StoryEvent& event : game.state().story.events) happened += event.happened;
        }));
        QVERIFY(happened > 0);
    }
};

}  // namespace

HEXMARCH_SUITE(StoryRulesTest);
#include "story_test.moc"
