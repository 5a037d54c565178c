#include "core/ai/opinion.h"

#include "core/ai/decide.h"
#include "tests/core/ai/front.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Neighbours : Front {
    Neighbours() : Front(20, 7) {
        city(rome, 2, 3, 3);
        city(tyre, 14, 3, 3);
        state.players[tyre].gold = 100'000;
    }

    /// Rome's answer to an offer of Tyre's.
    Decision answer(const Terms& terms) const {
        GameState offered = state;
        offered.proposals.add({.from = tyre, .to = rome, .terms = terms});
        const Game game(offered);
        return decide_answer(PlayerView(game, rome), Explain::yes).value_or(Decision());
    }
    bool accepts(const Terms& terms) const { return answer(terms).choice().goal == "accept"; }
    std::vector<std::string> told(const Terms& terms) const {
        return answer(terms).options.at(1).told;
    }
};

const Terms open_borders{.treaties = {Treaty::open_borders}};

class OpinionTest : public QObject {
    Q_OBJECT

private slots:
    void a_betrayal_is_a_named_term_that_fades_slowly() {
        Neighbours board;
        board.meet(board.rome, board.tyre).treaties = {Treaty::open_borders};
        Game game = turn_of(board, board.tyre);
        give(game, order::DeclareWar{game.team_of(board.rome)});
        const auto after = [&](int turns) {
            GameState later = game.state();
            later.header.turn += turns;
            const Game then(later);
            return explain_opinion(PlayerView(then, board.rome), board.tyre);
        };
        QCOMPARE(after(0).trust, 0);
        QCOMPARE(after(0).liking, -110);
        QCOMPARE(after(0).liking_terms.at(0).label, "Broke their word, on turn 30");
        QCOMPARE(after(0).liking_terms.at(0).weights.at(0).path, "ai.opinion.broke_word.liking");
        QCOMPARE(after(40).liking, -63);
        QCOMPARE(after(120).liking, 0);
        QCOMPARE(after(120).trust, 60);
    }

    void no_gold_opens_the_borders_to_an_army_at_the_gates() {
        Neighbours board;
        QVERIFY(board.accepts(open_borders));
        for (int y = 1; y < 5; ++y) board.unit("archer", board.tyre, y % 2 == 0 ? 4 : 3 + y / 2, y);
        QVERIFY(!board.accepts({.treaties = {Treaty::open_borders}, .give = {.gold = 50'000}}));
        QCOMPARE(board.told(open_borders).back(), "No gold would make up for that");
    }

    void it_closes_its_borders_to_an_army_that_walks_in() {
        Neighbours board;
        board.meet(board.rome, board.tyre).treaties = {Treaty::open_borders};
        for (int y = 1; y < 5; ++y) board.unit("archer", board.tyre, 3, y);
        Game game(board.state);
        QVERIFY(first_choice_of(board.play(game), "close_borders"));
        QVERIFY(!game.state().relations.front().has(Treaty::open_borders));
    }

    void the_gold_that_it_names_is_just_enough() {
        Neighbours board;
        board.teach(board.rome, {"agriculture", "pottery", "mining", "archery", "sailing"});
        const std::string words = board.told(open_borders).back();
        QVERIFY2(words.starts_with("It would take at least "), words.c_str());
        Terms terms = open_borders;
        terms.give.gold = std::stoi(words.substr(words.find_first_of("0123456789")));
        QVERIFY(board.accepts(terms));
        --terms.give.gold;
        QVERIFY(!board.accepts(terms));
    }

    void what_it_tells_does_not_depend_on_its_army_treasury_or_plans() {
        for (const bool war : {false, true}) {
            Neighbours board;
            board.meet(board.rome, board.tyre).war = war;
            const Terms terms{
                .peace = war, .treaties = {Treaty::right_of_passage}, .take = {.gold = 9000}};
            const std::vector<std::string> plain = board.told(terms);
            for (int y = 0; y < 7; ++y) board.guard("swordsman", 0, y);
            board.state.players[board.rome].gold = 2000;
            board.state.players[board.rome].memory.operations.push_back(
                {.id = OperationId(1),
                 .kind = OperationKind::take_city,
                 .goal = board.at(14, 3),
                 .against = board.tyre});
            QVERIFY(plain.size() > 2);
            QVERIFY(board.told(terms) == plain);
        }
    }

    void it_cannot_be_bought_or_robbed() {
        Neighbours board;
        board.state.players[board.rome].gold = 500;
        const Goods fortune{.gold = 90'000};
        QVERIFY(!board.accepts({.give = fortune, .take = {.submission = true}}));
        QVERIFY(!board.accepts({.permanent = true, .give = fortune}));
        QVERIFY(!board.accepts({.give = {.gold_per_turn = 900}, .take = {.gold = 100}}));
        QVERIFY(!board.accepts({.take = {.gold = 1}}));
        QVERIFY(board.accepts({.give = {.gold = 1}}));
    }

    void a_token_payment_does_not_bind_it_to_peace() {
        Neighbours board;
        Terms terms{.treaties = {Treaty::right_of_passage}};
        QVERIFY(board.accepts(terms));
        terms.give.gold = 1;
        QCOMPARE(board.told(terms).back(), "It would take at least 60 gold more");
        terms.give.gold = 61;
        QVERIFY(board.accepts(terms));
    }

    void no_payment_buys_off_an_attack_that_the_scenario_calls_for() {
        const Terms terms{.treaties = {Treaty::right_of_passage}, .give = {.gold = 5000}};
        Neighbours directed;
        QVERIFY(directed.accepts(terms));
        directed.state.story.directives.add(
            {{}, directed.rome, DirectiveType::attack, {}, directed.at(14, 3)});
        QVERIFY(!directed.accepts(terms));
        Neighbours tasked;
        tasked.state.story.objectives.add(
            {.player = tasked.rome, .when = {condition::CityTaken{CityId(2), tasked.rome}}});
        QVERIFY(!tasked.accepts(terms));
    }

    void it_does_not_pay_for_a_treaty_that_brings_no_research() {
        Neighbours board;
        board.state.players[board.rome].gold = 3000;
        for (const Treaty treaty : {Treaty::right_of_passage, Treaty::open_borders}) {
            QVERIFY(board.accepts({.treaties = {treaty}}));
            QVERIFY(!board.accepts({.treaties = {treaty}, .take = {.gold = 1}}));
        }
    }

    void gold_for_gold_does_not_measure_its_treasury() {
        const Terms probe{.give = {.gold = 101}, .take = {.gold = 100}};
        Neighbours board;
        const std::vector<std::string> poor = board.told(probe);
        board.state.players[board.rome].gold = 500;
        QVERIFY(!board.accepts(probe));
        QVERIFY(board.told(probe) == poor);
    }

    void a_refused_demand_is_remembered_by_both() {
        Neighbours board;
        Game game = turn_of(board, board.tyre);
        give(game, order::Propose{board.rome, {.take = {.gold = 30}}});
        board.play(game);
        QCOMPARE(explain_opinion(PlayerView(game, board.rome), board.tyre).liking_terms.at(0).label,
                 "Made a demand, on turn 30");
        QCOMPARE(explain_opinion(PlayerView(game, board.tyre), board.rome).liking_terms.at(0).label,
                 "Refused our demand, on turn 30");
    }

    void a_vassal_that_has_outgrown_its_master_breaks_free() {
        Neighbours board;
        board.meet(board.rome, board.tyre).vassal = board.state.team_of(board.rome);
        board.state.players[board.rome].gold = 500;
        for (int y = 0; y < 7; ++y) board.guard("swordsman", 0, y);
        Game game(board.state);
        QVERIFY(first_choice_of(board.play(game, 9), "break_free"));
    }
};

}  // namespace

HEXMARCH_SUITE(OpinionTest);
#include "opinion_test.moc"
