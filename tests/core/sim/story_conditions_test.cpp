#include "core/sim/story/story_conditions.h"

#include "core/sim/war/conquest.h"
#include "core/text/story_words.h"
#include "tests/core/sim/stage.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class StoryConditionsTest : public QObject {
    Q_OBJECT

private slots:
    void each_turns_true_with_its_fact() {
        using namespace condition;
        Stage s;
        GameState& state = s.state;
        s.event({}, {});
        const AreaId ford =
            state.story.areas.add({.name = "the ford", .tiles = {s.at(9, 3), s.at(10, 3)}}).id;
        const std::vector<std::pair<StoryCondition, std::function<void()>>> cases{
            {CityDamaged{s.roma, 150}, [&] { state.cities[s.roma].hp = 149; }},
            {HasTreaty{s.rome, {}, Treaty::open_borders},
             [&] { s.meet(s.rome, s.tyre).treaties = {Treaty::open_borders}; }},
            {IsVassal{s.tyre, s.rome},
             [&] { s.meet(s.rome, s.tyre).vassal = state.team_of(s.tyre); }},
            {AtWar{s.tyre, s.rome}, [&] { s.meet(s.rome, s.tyre).war = true; }},
            {HasGold{{}, 70}, [&] { state.players[s.tyre].gold = 70; }},
            {HoldsLand{s.rome, 1, {}, ford}, [&] { state.map.owner.set(s.at(9, 3), s.rome); }},
            {HoldsLand{s.rome, 9}, [&] { state.map.owner.set(s.at(10, 3), s.rome); }},
            {AreaEntered{.player = s.rome, .named_area = ford, .unit = s.guard},
             [&] { state.units[s.guard].at = s.at(9, 3); }},
            {Variable{"paid"}, [&] { state.story.variables["paid"] = -1; }},
            {Variable{"paid", 2}, [&] { state.story.variables["paid"] = 2; }},
            {Variable{"paid", 1, 1}, [&] { state.story.variables["paid"] = 1; }},
            {Variable{"paid", {}, 0}, [&] { state.story.variables.clear(); }},
            {AfterEvent{StoryEventId(1)}, [&] { state.story.events.begin()->happened = 1; }},
            {AfterEvent{StoryEventId(1), 3}, [&] { state.header.turn = 3; }},
            {Any{{Turn{9}, UnitLost{}, Turn{4}}}, [&] { state.header.turn = 4; }},
            {All{{Turn{4}, Turn{5}}}, [&] { state.header.turn = 5; }},
            {Not{{Turn{9}, HasGold{s.tyre}}}, [&] { state.players[s.tyre].gold = 0; }},
        };
        for (const auto& [part, make_true] : cases) {
            QVERIFY2(!holds(state, part), clause_of(state, part).c_str());
            make_true();
            QVERIFY2(holds(state, part), clause_of(state, part).c_str());
        }
        QVERIFY(!holds(state, IsVassal{s.rome, s.tyre}));
        // What is not filled in does not hold by being denied.
        QVERIFY(!holds(state, Not{{UnitLost{}}}) && !holds(state, Not{}));
    }

    void a_sack_and_a_kill_are_remembered() {
        Stage s;
        s.unit("brute", barbarians, 4, 5, 1);
        s.event({condition::Turn{99}}, {});
        Game game = turn_of(s, s.rome);
        const StoryCondition slain = condition::Kills{s.rome, barbarians};
        QVERIFY(!holds(game.state(), slain));
        give(game, order::Attack{s.guard, s.at(4, 5)});
        sack_city(game, s.roma, barbarians);
        const GameState state = reloaded(game.state());
        QVERIFY(holds(state, slain) && !holds(state, condition::Kills{s.rome, s.tyre}));
        QVERIFY(holds(state, condition::CitySacked{s.roma}) &&
                holds(state, condition::CitySacked{{}, s.rome}));
        QVERIFY(!holds(state, condition::CitySacked{s.sidon}) &&
                !holds(state, condition::CitySacked{s.roma, {}, 2}));
    }

    void passing_through_counts_also_past_a_friend() {
        for (const bool friend_in_the_way : {false, true}) {
            Board board({"ggg"});
            const PlayerId rome = board.player("rome");
            const UnitId hero = board.unit("warrior", rome, 0, 0);
            if (friend_in_the_way) board.unit("warrior", rome, 1, 0);
            const AreaId pass = board.state.story.areas.add({.tiles = {board.at(1, 0)}}).id;
            const StoryCondition crossed =
                condition::PassedThrough{.unit = hero, .named_area = pass};
            Game game = turn_of(board, rome);
            QVERIFY(!holds(game.state(), crossed));
            give(game, order::Move{hero, board.at(2, 0)});
            QVERIFY(game[hero].at == board.at(2, 0) && holds(game.state(), crossed));
        }
    }

    void a_named_unit_is_lost_only_once_it_has_lived() {
        Stage s;
        s.event({condition::Turn{1}}, {action::Spawn{.player = s.rome,
                                                     .unit_type = s.id<UnitTypeId>("scout"),
                                                     .at = s.at(9, 3),
                                                     .name = "Hanno"}});
        s.event({condition::Turn{2}}, {action::RemoveUnits{.name = "Hanno"}});
        Game game(s.state);
        for (const int turn : {0, 1, 2}) {
            pass_until(game, turn);
            QCOMPARE(holds(game.state(), condition::UnitLost{.name = "Hanno"}), turn == 2);
        }
    }

    void a_chance_is_rolled_once_a_turn_and_apart_from_the_others() {
        Stage s;
        for (int i = 0; i < 2; ++i)
            s.state.story.events.add({.times = 999, .when = {condition::Chance{25}}});
        Game game(s.state);
        Events events;
        game.record_events(&events);
        pass_until(game, 400);
        std::array<std::vector<int>, 2> turns;
        for (const Event& event : events) {
            if (event.story_event) turns.at(event.story_event.index() - 1).push_back(event.turn);
        }
        for (const std::vector<int>& fired : turns)
            QVERIFY(fired.size() > 75 && fired.size() < 125);
        QVERIFY(turns[0] != turns[1]);
    }

    void an_event_says_what_holds_it_back() {
        Stage s;
        StoryEvent event{.times = 2, .every = 3, .when = {condition::Turn{1}}, .off = true};
        const auto hindrance = [&] { return key_of(hindrance_of(s.state, event)); };
        QCOMPARE(hindrance(), "switched_off");
        event.off = false;
        QCOMPARE(hindrance(), "conditions");
        s.state.header.turn = 1;
        QCOMPARE(hindrance(), "none");
        event.happened = 1;
        QCOMPARE(hindrance(), "resting");
        event.happened = 2;
        QCOMPARE(hindrance(), "spent");
    }
};

}  // namespace

HEXMARCH_SUITE(StoryConditionsTest);
#include "story_conditions_test.moc"
