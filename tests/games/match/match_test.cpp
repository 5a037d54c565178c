#include "core/match/setup.h"
#include "tests/games/match/sitting.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void undo_takes_back_orders_up_to_a_discovery_or_a_roll() {
        Board board = Board::meadow(14, 5);
        const PlayerId rome = person(board, "rome");
        const UnitId rider = board.unit("horseman", rome, 0, 2);
        board.unit("brute", barbarians, 5, 2);
        board.reveal(rome);
        Match match = opened(board.state);
        const std::string before = hash_of(match);
        VERIFY_REFUSED(briefing_of(match).undo, "nothing_to_undo");

        must(match.give(order::Move{rider, board.at(1, 2)}));
        must(match.give(order::Move{rider, board.at(2, 2)}));
        must(match.undo());
        must(match.undo());
        QCOMPARE(hash_of(match), before);
        QVERIFY(match.history().open.steps.size() == 1);

        must(match.give(order::Move{rider, board.at(3, 2)}));
        VERIFY_REFUSED(briefing_of(match).undo, "discovery_made");
        pass(match);
        const Tile brute = match.game()[match.game().holdings(barbarians).units[0]].at;
        must(match.give(order::Attack{rider, brute}));
        VERIFY_REFUSED(briefing_of(match).undo, "dice_rolled");

        Match lenient = opened(board.state, {.free_undo = true});
        must(lenient.give(order::Move{rider, board.at(3, 2)}));
        must(lenient.undo());
        QCOMPARE(hash_of(lenient), before);
    }

    void people_take_their_seats_in_turn_and_hear_only_their_own_news() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = person(board, "tyre");
        const UnitId settler = board.unit("settler", rome, 1, 2);
        const UnitId scout = board.unit("scout", tyre, 18, 2);
        Match match = opened(board.state);
        QCOMPARE(match.seat(), rome);
        VERIFY_REFUSED(match.give(order::Hold{scout}), "bad_field");
        must(match.give(order::FoundCity{settler, "Ostia"}));
        QCOMPARE(told(match), "You founded Ostia");
        pass(match);
        QCOMPARE(match.seat(), tyre);
        QCOMPARE(told(match), "");
        QCOMPARE(briefing_of(match).chronicle.players.size(), 1U);
        match.retire();
        QCOMPARE(briefing_of(match).chronicle.players.size(), 2U);
        VERIFY_REFUSED(match.give(order::Hold{scout}), "game_over");
    }

    void an_order_by_hand_takes_a_units_role_away() {
        Board board = Board::meadow(12, 9);
        const UnitId scout = board.unit("scout", person(board, "rome"), 1, 4);
        Match match = opened(board.state);
        must(match.give(order::Assign{scout, Role::explorer}));
        QVERIFY(match.game()[scout].at != board.at(1, 4));
        pass(match);
        QCOMPARE(match.game()[scout].role, Role::explorer);
        must(match.give(order::Hold{scout}));
        QCOMPARE(match.game()[scout].role, Role::none);
    }

    void the_turns_shown_for_a_research_plan_are_those_that_it_takes() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = person(board, "rome");
        board.set("cities.growth.base=10000");
        board.city(rome, 2, 2, 4);
        Match match = opened(board.state);
        const auto goal = board.id<TechId>("the_wheel");
        const SeatView view(match.update(rome).state);
        const std::vector<TechId> plan = view.plan_toward(goal);
        const std::vector<int> turns = view.plan_turns(plan);
        QCOMPARE(plan.back(), goal);
        must(match.give(order::Research{plan[0], {plan.begin() + 1, plan.end()}}));
        for (std::size_t i = 0; i < plan.size(); ++i) {
            while (!match.game()[rome].techs.contains(plan[i])) pass(match);
            QCOMPARE(match.game().turn(), turns[i]);
        }
    }

    void a_new_game_is_set_up_as_chosen() {
        const RulesetPtr rules = standard_rules();
        const CivilizationId egypt = rules->civilizations.find("egypt");
        GameSetup setup{.world = {.seed = 3, .width = 32, .height = 20},
                        .seats = {{}, {Control::human, egypt}},
                        .difficulty = rules->difficulties.find("hard"),
                        .rule_changes = must(parse_setting("barbarians.level=off"))};
        const GameState state = must(set_up_game(rules, setup));
        QCOMPARE(state.players[PlayerId(2)].civilization, egypt);
        QCOMPARE(state.players[PlayerId(1)].difficulty, setup.difficulty);
        QVERIFY(!state.players[PlayerId(2)].difficulty && state.camps.empty());
        QCOMPARE(opened(state).seat(), PlayerId(2));

        setup.seats[0].civilization = egypt;
        VERIFY_REFUSED(set_up_game(rules, setup), "two seats have chosen Egypt");
        setup.seats[1].control = Control::ai;
        VERIFY_REFUSED(set_up_game(rules, setup), "must be human");
        VERIFY_REFUSED(Match::begin(Board::meadow(3, 3).state), "nobody in this scenario");
    }
};

}  // namespace

HEXMARCH_SUITE(MatchTest);

#include "match_test.moc"
