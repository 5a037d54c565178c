#include "core/sim/economy/research.h"

#include <rapidcheck.h>

#include "core/sim/economy/ledger.h"
#include "core/view/breakdowns.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Rome makes 4 science a turn, and Tyre's open borders add 55% to Writing.
struct School : Board {
    School() : Board(meadow(11, 3)) {
        use_frozen_numbers();
        city(rome, 1, 1);
        city(tyre, 8, 1);
        teach(rome, {"agriculture", "pottery"});
        teach(tyre, {"agriculture", "pottery", "writing"});
        meet(rome, tyre).treaties = {Treaty::open_borders};
    }
    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    TechId writing = id<TechId>("writing");
};

class ResearchTest : public QObject {
    Q_OBJECT

private slots:
    void a_queue_is_followed_in_order_and_must_be_learnable() {
        Board board = Board::meadow(5, 5);
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 2, 6);
        Game game = turn_of(board, rome);
        const auto agriculture = board.id<TechId>("agriculture");
        const auto pottery = board.id<TechId>("pottery");
        const auto writing = board.id<TechId>("writing");
        VERIFY_REFUSED(ask(game, order::Research{agriculture, {writing, pottery}}),
                       "Writing needs Pottery");
        give(game, order::Research{agriculture, {pottery, writing}});
        next_turn(game, 20);
        QCOMPARE(game[rome].techs, (Set{agriculture, pottery, writing}));
        QVERIFY(game[rome].research_queue.empty() && !game[rome].researching);
    }

    void the_turn_applies_what_the_panel_shows() {
        School school;
        Game game = turn_of(school, school.rome);
        give(game, order::Research{school.writing});
        const Breakdown shown = research_figure(game, school.rome, school.writing);
        QCOMPARE(shown.rows[0].value_text(), "4");
        QCOMPARE(shown.rows[1].label, "Diffusion +55%");
        QCOMPARE(shown.value_text(), "6.2");
        next_turn(game);
        QCOMPARE(value_at(game[school.rome].progress, school.writing).count, shown.value);
    }

    void a_tech_takes_the_turns_foretold_and_reaches_the_whole_team() {
        School school;
        school.set("cities.growth.base=9000");
        const PlayerId ally = school.player("ally", "rome");
        Game game = turn_of(school, school.rome);
        give(game, order::Research{school.writing});
        QCOMPARE(turns_to_learn(game, school.rome, school.writing, 4), 9);
        next_turn(game, 8);
        QVERIFY(!game[ally].techs.contains(school.writing));
        next_turn(game);
        QVERIFY(game[ally].techs.contains(school.writing));
        QVERIFY(!game[school.rome].researching);
    }

    void overflow_leaves_the_finished_techs_bonus_behind() {
        School school;
        school.state.players[school.rome].progress[school.writing] = {5500 - 155};
        Game game = turn_of(school, school.rome);
        give(game, order::Research{school.writing});
        next_turn(game);
        QCOMPARE(game[school.rome].science.count, 300);  // 1.55 took 1 of the 4 science.
        const auto mining = school.id<TechId>("mining");
        give(game, order::Research{mining});
        next_turn(game);
        QCOMPARE(value_at(game[school.rome].progress, mining).count, 700);
    }

    void science_gained_is_progress_plus_the_change_in_the_bank() {
        School school;
        school.set("diffusion.model=off");
        QVERIFY(rc::check([&] {
            Player& rome = school.state.players[school.rome];
            const std::int64_t bank = *rc::gen::element<std::int64_t>(0, 1, 5499, 5'000'000'000);
            const std::int64_t done = *rc::gen::inRange(0, 5500);
            const int science = *rc::gen::element(0, 1, 54, 55, 56, 40'000'000);
            rome.science = {bank};
            rome.progress[school.writing] = {done};
            rome.researching = *rc::gen::arbitrary<bool>() ? school.writing : TechId();
            Game game(school.state);
            advance_research(game, school.rome, science);
            const Player& after = game[school.rome];
            const std::int64_t progress = after.techs.contains(school.writing)
                                              ? 5500
                                              : value_at(after.progress, school.writing).count;
            RC_ASSERT(progress - done + after.science.count - bank == std::int64_t{science} * 100);
        }));
    }

    void orders_respect_prerequisites() {
        School school;
        const Game game = turn_of(school, school.rome);
        VERIFY_REFUSED(ask(game, order::Research{school.id<TechId>("drama")}), "needs Writing");
        VERIFY_REFUSED(ask(game, order::Research{school.id<TechId>("pottery")}), "already known");
        VERIFY_REFUSED(ask(game, order::TakeFreeTech{school.writing}), "no free tech");
    }

    void conquest_gives_part_of_the_cheapest_tech_and_never_all() {
        const auto gained = [](int size, std::int64_t done, const char* setting) {
            School school;
            school.set(setting);
            school.state.players[school.rome].progress[school.writing] = {done};
            school.meet(school.rome, school.tyre) = {.teams = {TeamId(1), TeamId(2)}, .war = true};
            City& city = school.state.cities[CityId(2)];
            city.size = size;
            city.hp = 1;
            const UnitId knight = school.unit("knight", school.rome, 7, 1);
            Game game = turn_of(school, school.rome);
            give(game, order::Attack{knight, city.at});
            return value_at(game[school.rome].progress, school.writing).count - done;
        };
        QCOMPARE(gained(5, 0, "diffusion.max=100"), 550);
        QCOMPARE(gained(20, 0, "diffusion.max=100"), 1375);
        QCOMPARE(gained(20, 5300, "diffusion.max=100"), 100);
        QCOMPARE(gained(5, 0, "diffusion.model=off"), 0);
    }

    void techs_trade_only_when_allowed_and_not_twice_without_brokering() {
        School school;
        const PlayerId third = school.player("third");
        school.unit("scout", third, 5, 0);
        school.teach(third, {"agriculture", "pottery"});
        school.meet(school.rome, third);
        const Terms gift{.give = {.techs = {school.writing}}};
        VERIFY_REFUSED(ask(turn_of(school, school.tyre), order::Propose{school.rome, gift}),
                       "cannot be traded in this game");

        school.set(R"(research={"tech_trading": true, "no_brokering": true})");
        Game game = turn_of(school, school.tyre);
        give(game, order::Propose{school.rome, gift});
        begin_turn(game, school.rome);
        give(game, order::Answer{ProposalId(1), true});
        QVERIFY(game[school.rome].techs.contains(school.writing));
        VERIFY_REFUSED(ask(game, order::Propose{third, gift}), "cannot be passed on");
    }
};

}  // namespace

HEXMARCH_SUITE(ResearchTest);
#include "research_test.moc"
