#include "core/sim/diplomacy/influence.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class DepthTest : public QObject {
    Q_OBJECT

private slots:
    void a_scout_goes_out_of_its_way_for_ruins_and_takes_a_reward() {
        Lands s;
        s[s.rome].control = Control::ai;
        s.improve("ruins", 10, 6);
        s.unit("scout", s.rome, 9, 4);
        Game game(s.state);
        ai_turn(game, s.rome);
        QVERIFY(!game.map().improvement[s.at(10, 6)]);
        QVERIFY(game.state().story.choices.empty());
    }

    void a_third_general_makes_a_citadel_toward_the_rival() {
        Lands s;
        s[s.rome].control = Control::ai;
        s.meet(s.rome, s.tyre);
        s.unit("warrior", s.rome, 2, 4);
        s.unit("scout", s.rome, 25, 4);
        for (const int y : {3, 4, 5}) s.unit("great_general", s.rome, 1, y);
        Game game(s.state);
        for (int turn = 0; turn < 4; ++turn) {
            ai_turn(game, s.rome);
            pass_to(game, s.rome);
        }
        QCOMPARE(game.map().improvement[s.at(3, 4)], s.id<ImprovementId>("citadel"));
        QCOMPARE(
            std::ranges::count(game.state().units, s.id<UnitTypeId>("great_general"), &Unit::type),
            2);
    }

    void it_chooses_the_pantheon_that_suits_its_land() {
        Lands s;
        s[s.rome].control = Control::ai;
        s[s.rome].faith = 50;
        for (const Tile tile : s.state.grid().neighbours(s[s.roma].at)) {
            s.state.map.improvement.set(tile, s.id<ImprovementId>("hunting_camp"));
        }
        Game game(s.state);
        ai_turn(game, s.rome);
        QVERIFY(beliefs_serving(game.state(), s.rome) == Set{s.id<BeliefId>("lord_of_the_hunt")});
    }

    void it_answers_a_dilemma_by_what_the_options_are_worth() {
        for (const int amount : {-300, 300}) {
            Lands s;
            s[s.rome].control = Control::ai;
            s.patch(fmt::format(R"({{"dilemmas": {{"boon": {{"options": [{{"text": "No"}},
                {{"text": "Yes", "effects": [{{"stat": "free_culture", "amount": {}}}]}}]}}}}}})",
                                amount));
            s.state.story.choices.push_back(
                {.choice = {.player = s.rome, .options = {{"No"}, {"Yes"}}},
                 .dilemma = s.id<DilemmaId>("boon")});
            Game game(s.state);
            QVERIFY(ai_turn(game, s.rome).front().choice().orders ==
                    std::vector<Order>{order::Choose{amount > 0 ? 1 : 0}});
        }
    }

    void with_gold_to_spare_it_wins_a_city_state_and_protects_it() {
        Lands s;
        s[s.rome].control = Control::ai;
        s[s.rome].gold = 3000;
        const PlayerId delphi = s.city_state("delphi", "maritime", 14, 4);
        s.meet(s.rome, delphi);
        Game game(s.state);
        for (int turn = 0; turn < 16; ++turn) {
            game.change_header([&](Header& header) { header.turn = turn; });
            ai_turn(game, s.rome);
        }
        QCOMPARE(ally_of(game, delphi), s.rome);
        QVERIFY(protectors_of(game, delphi).contains(s.rome));
    }

    void a_city_state_builds_and_guards_but_stays_at_home() {
        Lands s;
        const PlayerId delphi = s.city_state("delphi", "cultured", 14, 4);
        Game game(s.state);
        for (int turn = 0; turn < 80; ++turn) {
            game.change_header([&](Header& header) { header.turn = turn; });
            ai_turn(game, delphi);
        }
        QCOMPARE(game.holdings(delphi).cities.size(), 1U);
        QVERIFY(game.at(s.at(14, 4)).military);
        QVERIFY(!game.has_met(delphi, s.rome));
    }

    void a_city_state_that_is_attacked_makes_peace_only_in_time() {
        for (const int turn : {9, 10}) {
            Lands s;
            const PlayerId delphi = s.city_state("delphi", "cultured", 14, 4);
            s.meet(s.rome, delphi).war = true;
            s.state.header.turn = turn;
            s.state.proposals.add({{}, s.rome, delphi, {.peace = true}});
            Game game(s.state);
            ai_turn(game, delphi);
            QCOMPARE(game.at_war(s.rome, delphi), turn < s.rules().diplomacy.peace_turns);
        }
    }

    void its_answer_does_not_tell_the_size_of_the_city_that_is_asked_for() {
        const auto told = [](int size) {
            Lands s;
            s[s.tyre].control = Control::ai;
            s.city(s.tyre, 18, 4, size);
            s.meet(s.rome, s.tyre).war = true;
            s.state.proposals.add(
                {{}, s.rome, s.tyre, {.peace = true, .take = {.cities = {s.at(18, 4)}}}});
            Game game(s.state);
            return ai_turn(game, s.tyre).front().options.back().told;
        };
        QVERIFY(!told(2).empty());
        QVERIFY(told(2) == told(9));
    }

    void an_unhappy_conqueror_makes_a_puppet_and_a_happy_one_annexes() {
        for (const int size : {1, 11}) {
            Lands s;
            s[s.rome].control = Control::ai;
            s[s.roma].size = size;
            const CityId akko = s.city(s.tyre, 12, 4, 2);
            s[akko].hp = 1;
            s.meet(s.rome, s.tyre).war = true;
            const UnitId soldier = s.unit("swordsman", s.rome, 11, 4);
            s.patch(R"({"happiness": {"per_city": 0, "per_occupied_city": 0}})");
            Game game = turn_of(s, s.rome);
            give(game, order::Attack{soldier, s.at(12, 4)});
            ai_turn(game, s.rome);
            QCOMPARE(game[akko].puppet, size > 1);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(DepthTest);
#include "depth_test.moc"
