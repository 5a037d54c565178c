#include "core/view/choices.h"

#include "core/ai/opinion.h"
#include "core/model/compare.h"
#include "core/view/objectives.h"
#include "core/view/player_view.h"
#include "tests/core/sim/stage.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

action::Choice tribute(const Stage& s, int weight_of_paying = 1) {
    return {.player = s.rome,
            .title = "Tribute",
            .text = "You have paid {paid} times. {x}",
            .options = {{"Pay",
                         weight_of_paying,
                         {condition::HasGold{s.rome, 50}},
                         {action::Give{s.rome, -50}, action::AddToVariable{"paid"}}},
                        {"Refuse", 1, {}, {action::SetTreaties{s.tyre, s.rome, true}}}}};
}

std::string stakes_text(const GameState& state, PlayerId player) {
    std::string text;
    for (const Stake& stake : stakes_of(state, player)) text += stake.text + ";";
    return text;
}

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void an_answer_runs_its_option_once() {
        Stage s;
        s.state.players[s.rome].gold = 80;
        s.event({}, {tribute(s)});
        Game game = turn_of(s, s.rome);
        QCOMPARE(choices_of(game.state(), s.rome).at(0).text, "You have paid 0 times. {x}");
        QVERIFY(choices_of(game.state(), s.tyre).empty());
        QCOMPARE(first_difference(reloaded(game.state()), game.state()), "");
        give(game, order::Move{s.guard, s.at(4, 5)});
        VERIFY_REFUSED(ask(game, order::Choose{2}), "from 0 to 1");
        give(game, order::Choose{0});
        QCOMPARE(game[s.rome].gold, 30);
        QCOMPARE(game.state().story.variables.at("paid"), 1);
        VERIFY_REFUSED(ask(game, order::Choose{0}), "no choice");
    }

    void an_option_is_judged_when_it_is_taken() {
        Stage s;
        s.state.players[s.rome].gold = 80;
        s.event({}, {tribute(s), tribute(s)});
        Game game = turn_of(s, s.rome);
        give(game, order::Choose{0});
        VERIFY_REFUSED(ask(game, order::Choose{0}), "not open");
        QCOMPARE(choices_of(game.state(), s.rome).at(0).options[0].needs,
                 "Only if the treasury of Rome holds 50 gold");
        end_turn(game);
        QVERIFY(game.at_war(s.rome, s.tyre) && game.state().story.choices.empty());
    }

    void a_closed_option_does_not_name_a_variable() {
        Stage s;
        s.event({}, {action::Choice{.player = s.rome,
                                    .options = {{"Bribe", 1, {condition::Variable{"rich"}}}}}});
        QCOMPARE(choices_of(turn_of(s, s.rome).state(), s.rome).at(0).options[0].needs,
                 "Not open to you now");
    }

    void the_ai_and_the_end_of_a_turn_give_the_same_answer_by_the_weights() {
        int paid = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Stage s;
            s.state.header.seed = seed;
            s.state.players[s.rome].gold = 50;
            s.event({}, {tribute(s, 3)});
            Game idle = turn_of(s, s.rome);
            end_turn(idle);
            s.state.players[s.rome].control = Control::ai;
            Game played(s.state);
            QCOMPARE(ai_turn(played, s.rome).front().subject, "Choice");
            QVERIFY(played.state().story.variables == idle.state().story.variables);
            paid += value_at(idle.state().story.variables, std::string("paid"));
        }
        QVERIFY2(paid > 130 && paid < 170, std::to_string(paid).c_str());
    }

    void an_option_can_win_the_game_or_ask_again() {
        Stage s;
        const action::Choice crown{.player = s.rome,
                                   .options = {{"Take it", 1, {}, {action::Win{s.rome}}}}};
        s.event({}, {action::Choice{.player = s.rome, .options = {{"Listen", 1, {}, {crown}}}}});
        Game game = turn_of(s, s.rome);
        give(game, order::Choose{0});
        QVERIFY(!is_decided(game.state().header));
        give(game, order::Choose{0});
        QVERIFY(game.state().header.winner == game.team_of(s.rome));
    }

    void a_choice_with_no_open_option_lapses() {
        Stage s;
        action::Choice choice = tribute(s);
        choice.options.pop_back();
        s.event({}, {choice});
        s.state.players[s.rome].control = Control::ai;
        Game game(s.state);
        ai_turn(game, s.rome);
        QVERIFY(game.state().story.choices.empty() && game.state().story.variables.empty());
    }

    void a_seat_knows_neither_the_weights_nor_what_follows() {
        Stage s;
        s.event({}, {tribute(s)});
        const Story plain = story_known_to(turn_of(s, s.rome).state(), s.rome);
        action::Choice trap = tribute(s, 9);
        trap.options[1].then = {action::Lose{s.rome}};
        s.state.story.events.begin()->then = {trap};
        QVERIFY(story_known_to(turn_of(s, s.rome).state(), s.rome) == plain);
        QCOMPARE(plain.choices.size(), 1U);
    }

    void a_picture_reaches_only_those_who_are_shown_it() {
        Stage s;
        const PictureId seal =
            s.state.story.pictures.add({.art = must(Icon::from_text(stock_icon_names().front()))})
                .id;
        s.event({condition::Turn{1}},
                {action::Message{.player = s.rome, .text = "Behold", .picture = seal}});
        Game game(s.state);
        QVERIFY(story_known_to(game.state(), s.rome).pictures.empty());
        pass_until(game, 1);
        QVERIFY(story_known_to(game.state(), s.rome).pictures.find(seal));
        QVERIFY(story_known_to(game.state(), s.tyre).pictures.empty());
    }

    void every_way_to_win_or_lose_is_told_unless_it_is_hidden() {
        Stage s;
        s.state.cities[s.roma].name = "Roma";
        s.event({condition::CitySacked{s.roma}}, {action::Lose{s.rome}});
        s.state.story.events.add({.when = {condition::Variable{"v"}},
                                  .then = {action::Win{s.rome}},
                                  .hint = "the gods smile"});
        s.state.story.events.add(
            {.when = {condition::Turn{9}}, .then = {action::Lose{s.rome}}, .hidden = true});
        s.objective(
            {.player = s.tyre, .text = "Grow rich", .when = {condition::HasGold{s.tyre, 900}}});
        s.objective(
            {.text = "A secret", .optional = true, .when = {condition::Turn{5}}, .hidden = true});
        QCOMPARE(stakes_text(s.state, s.rome),
                 "You lose if Roma is sacked;You win if the gods smile;"
                 "You lose if a people that you have not met achieves its aims;");
        s.meet(s.rome, s.tyre);
        QVERIFY(
            stakes_text(s.state, s.rome).ends_with("You lose if “Grow rich” is achieved by Tyre;"));
        QCOMPARE(stakes_text(s.state, s.tyre),
                 "You win if you achieve all your objectives;"
                 "You win if Roma is sacked;You lose if the gods smile;");
        Game game(s.state);
        QVERIFY(objectives_of(game.state(), s.rome).empty());
        pass_until(game, 5);
        QCOMPARE(objectives_of(game.state(), s.rome).at(0).text, "A secret");
    }

    void a_player_reads_no_variable_and_each_objective_by_its_name() {
        Stage s;
        s.event({condition::Variable{"doom"}, condition::Variable{"gloom"}},
                {action::Lose{s.rome}});
        QCOMPARE(stakes_text(s.state, s.rome), "You lose if the story takes a certain turn;");

        auto& objectives = s.state.story.objectives;
        const ObjectiveId first =
            objectives.add({.player = s.rome, .when = {condition::CampsCleared{}}}).id;
        objectives.add({.player = s.rome, .when = {condition::ObjectiveIs{first}}});
        QCOMPARE(objectives_of(s.state, s.rome).at(1).text,
                 "To achieve: “Every camp is cleared” is achieved");
    }

    void a_starting_opinion_is_a_term_of_one_side() {
        Stage s;
        s.meet(s.rome, s.tyre);
        const Game before(s.state);
        s.state.story.opinions = {{s.tyre, s.rome, -120, -20}};
        const Game after(s.state);
        const auto opinion = [](const Game& game, PlayerId of, PlayerId about) {
            return explain_opinion({game, of}, about);
        };
        QCOMPARE(opinion(after, s.tyre, s.rome).liking,
                 opinion(before, s.tyre, s.rome).liking - 120);
        QCOMPARE(opinion(after, s.tyre, s.rome).trust, opinion(before, s.tyre, s.rome).trust - 20);
        QCOMPARE(opinion(after, s.rome, s.tyre).liking, opinion(before, s.rome, s.tyre).liking);
    }
};

}  // namespace

HEXMARCH_SUITE(ChoicesTest);
#include "choices_test.moc"
