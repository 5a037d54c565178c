#include <random>

#include "core/model/compare.h"
#include "core/sandbox/series.h"
#include "core/session/play.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/research.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void the_sandbox_does_what_it_showed_and_steps_back_exactly() {
        Board board = Board::meadow(8, 3);
        const UnitId worker = board.unit("worker", board.player("rome"), 2, 1);
        board.unit("brute", barbarians, 0, 1);
        Sandbox sandbox(board.state);
        QCOMPARE(sandbox.upcoming()->decision.choice().goal, "capture_civilian");
        QCOMPARE(sandbox.upcoming()->path,
                 (std::vector{board.at(0, 1), board.at(1, 1), board.at(2, 1)}));
        QCOMPARE(first_difference(sandbox.state(), board.state), "");

        sandbox.step_decision();
        QCOMPARE(sandbox.state().units[worker].owner, barbarians);
        QVERIFY(has_event(sandbox.events(), EventKind::civilian_captured));
        sandbox.step_round();
        sandbox.step_turn();
        const std::string later = state_hash(sandbox.state());
        while (sandbox.can_step_back()) sandbox.step_back();
        QCOMPARE(first_difference(sandbox.state(), board.state), "");
        QVERIFY(sandbox.events().empty());

        sandbox.step_turn();
        sandbox.step_round();
        QCOMPARE(state_hash(sandbox.state()), later);
    }

    void an_edit_in_the_sandbox_changes_the_next_decision() {
        Board board = Board::meadow(8, 3);
        const UnitId worker = board.unit("worker", board.player("rome"), 2, 1);
        board.unit("brute", barbarians, 0, 1);
        Sandbox sandbox(board.state);
        must(sandbox.change({"Remove", {edit::Remove{worker}}}));
        QCOMPARE(sandbox.upcoming()->decision.choice().goal, "wander");
        sandbox.step_back();
        QCOMPARE(sandbox.upcoming()->decision.choice().goal, "capture_civilian");
    }

    void a_recorded_order_to_pillage_with_no_unit_strikes_nothing() {
        Game game(Board::meadow(8, 3).state);
        Timeline timeline(game);
        must(timeline.extend(game, TurnBegun{barbarians}));
        const Decided decided{
            .player = barbarians, .goal = "pillage", .orders = {order::Pillage{UnitId(7)}}};
        must(timeline.extend(game, decided));
        const Upcoming upcoming = Playhead(timeline, {}).look_ahead(timeline).value();
        QCOMPARE(upcoming.decision.choice().goal, "pillage");
        QVERIFY(!upcoming.strike);
    }

    void a_recorded_game_is_the_game_that_run_plays() {
        const Sandbox sandbox = played_world(20);
        Game plain(sandbox.timeline().start());
        PlayRecord record;
        play_rounds(plain, 20, AtVictory::play_on, record);
        QCOMPARE(first_difference(plain.state(), sandbox.state()), "");
    }

    void any_decision_is_reached_and_explained_again_as_it_first_was() {
        Sandbox sandbox = played_world(0);
        std::vector<std::tuple<Moment, std::string, Decision>> seen;
        while (sandbox.state().header.turn < 12) {
            seen.emplace_back(sandbox.moment(), state_hash(sandbox.state()),
                              sandbox.upcoming().value().decision);
            sandbox.step_decision();
        }
        QVERIFY(seen.size() > 50);
        const Moment end = sandbox.moment();
        std::ranges::shuffle(seen, std::mt19937(1));  // NOLINT(cert-msc*): it must repeat.
        for (const auto& [moment, hash, decision] : seen) {
            sandbox.go_to(moment);
            QCOMPARE(state_hash(sandbox.state()), hash);
            QVERIFY(sandbox.upcoming().value().decision == decision);
        }
        sandbox.go_to({});
        while (sandbox.moment() < end) sandbox.step_decision();
        QVERIFY(sandbox.timeline().end() == end);
        QCOMPARE(sandbox.branches().size(), 1U);
    }

    void a_small_budget_costs_only_time() {
        Game game(played_world(0).state());
        Timeline sparse(game, 20'000);
        std::vector<std::string> hashes;
        while (sparse.rounds() <= 20) {
            if (sparse.end().step == 0) hashes.push_back(state_hash(game.state()));
            must(sparse.extend(game, next_step(game)));
        }
        for (std::size_t round = 0; round < hashes.size(); ++round) {
            QCOMPARE(state_hash(sparse.game_at({round}).state()), hashes[round]);
        }
    }

    void after_a_jump_back_goes_one_decision_at_a_time() {
        Sandbox sandbox(Raid().state);
        sandbox.step_round();
        sandbox.go_to(sandbox.timeline().end());
        sandbox.step_back();
        QVERIFY(sandbox.upcoming().value().decision.unit == Raid().worker ||
                sandbox.upcoming().value().decision.unit == Raid().looter);
        QCOMPARE(sandbox.state().header.turn, 0);
        int steps = 0;
        for (; sandbox.can_step_back(); ++steps) sandbox.step_back();
        QCOMPARE(steps, static_cast<int>(sandbox.timeline().round(0).decisions().size()));
    }

    void a_change_in_mid_run_starts_a_branch_and_leaves_the_old_one_whole() {
        const Raid raid;
        Sandbox sandbox(raid.state);
        must(sandbox.change(setting("barbarians.bounty=30")));
        QCOMPARE(sandbox.branches().size(), 1U);
        sandbox.step_round();
        sandbox.step_round();
        const std::string old_end = state_hash(sandbox.state());

        sandbox.go_to({1});
        must(sandbox.change({"No warrior", {edit::Remove{raid.warrior}}}));
        must(sandbox.change({"No guard", {edit::Remove{raid.guard}}}));
        QCOMPARE(sandbox.branches().size(), 2U);
        QCOMPARE(sandbox.branch().name, "No warrior");
        sandbox.step_round();
        const std::string new_end = state_hash(sandbox.state());

        // The changes are part of the branch's history.
        sandbox.go_to({});
        sandbox.step_round();
        sandbox.step_round();
        QCOMPARE(state_hash(sandbox.state()), new_end);
        sandbox.switch_to(0);
        QVERIFY(sandbox.moment() == Moment{1});
        sandbox.go_to(sandbox.timeline().end());
        QCOMPARE(state_hash(sandbox.state()), old_end);
    }

    void back_takes_a_change_away_with_its_branch() {
        const Raid raid;
        Sandbox sandbox(raid.state);
        sandbox.step_decision();
        const GameState before = sandbox.state();
        must(sandbox.change({"No worker", {edit::Remove{raid.worker}}}));
        must(sandbox.change({"No warrior", {edit::Remove{raid.warrior}}}));
        sandbox.step_round();
        sandbox.step_back();
        sandbox.step_back();
        QVERIFY(sandbox.moment() == sandbox.timeline().end());
        QVERIFY(sandbox.state().units.find(raid.warrior));
        sandbox.step_back();
        QCOMPARE(sandbox.branches().size(), 1U);
        QCOMPARE(first_difference(sandbox.state(), before), "");
        VERIFY_REFUSED(sandbox.change(setting("barbarians.bonty=3")), "bounty");
        QCOMPARE(sandbox.branches().size(), 1U);
    }

    void two_branches_are_played_on_to_the_first_decision_that_differs() {
        const Raid raid;
        Sandbox sandbox(raid.state);
        sandbox.step_decision();
        sandbox.fork("Twin");
        const BranchComparison same = sandbox.compare_with(0);
        QVERIFY(!same.first && same.differences.empty() && same.turn >= 30);

        must(sandbox.change(setting("ai.goals.pillage.most=1")));
        const BranchComparison other = sandbox.compare_with(0);
        const auto& [old_side, new_side] = other.first.value();
        QCOMPARE(old_side.decision.unit, raid.looter);
        QCOMPARE(old_side.decision.choice().goal, "pillage");
        QVERIFY(new_side.decision.choice().goal != "pillage");
        QVERIFY(!other.differences.empty());
        QVERIFY(sandbox.upcoming().value().decision == new_side.decision);
        sandbox.switch_to(0);
        QVERIFY(sandbox.upcoming().value().decision == old_side.decision);
    }

    void bookmarks_stay_in_order_and_a_branch_keeps_those_of_its_past() {
        Sandbox sandbox = played_world(3);
        sandbox.bookmark("late");
        sandbox.go_to({1});
        sandbox.bookmark("early");
        QCOMPARE(sandbox.branch().bookmarks.front().name, "early");
        sandbox.fork("Other");
        QCOMPARE(sandbox.branch().bookmarks.size(), 1U);
        sandbox.bookmark({});
        QVERIFY(sandbox.branch().bookmarks.empty());
        sandbox.remove(0);
        QCOMPARE(sandbox.branch().name, "Other");
    }

    void the_research_that_is_recorded_is_what_the_rules_announced() {
        Game game(played_world(0).state());
        Timeline timeline(game);
        int checked = 0;
        while (timeline.rounds() <= 25) {
            const TimelineStep step = next_step(game);
            const PlayerId player = game.state().header.active;
            const bool pays = std::holds_alternative<TurnEnded>(step) && game[player].researching;
            const std::int64_t said =
                pays ? research_gain(game, player, game[player].researching,
                                     income(game, draw_up_ledger(game, player), Yield::science))
                     : 0;
            must(timeline.extend(game, step));
            if (!pays) continue;
            const ResearchPaid paid = timeline.research_before(timeline.end(), player).value();
            QVERIFY(paid.finished ? paid.amount.count <= said : paid.amount.count == said);
            ++checked;
        }
        QVERIFY(checked > 40);
    }

    void series_give_each_turn_as_it_began() {
        Sandbox sandbox(Raid().state);
        sandbox.step_round();
        sandbox.step_round();
        const Timeline& timeline = sandbox.timeline();
        QCOMPARE(series_of(timeline, "civilian_captured").at(0).values, (std::vector{0, 1, 1}));
        QCOMPARE(series_of(timeline, "units").at(0).values.at(0), 2);
        QCOMPARE(series_of(timeline, "units").at(0).values.at(1), 1);
        QCOMPARE(series_of(timeline, "raiders").at(0).values.at(0), 3);
        const std::vector<std::string_view> keys = series_keys();
        for (const std::string_view key : keys) {
            QCOMPARE(std::ranges::count(keys, key), 1);
            QCOMPARE(series_of(timeline, key).at(0).values.size(), 3U);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(TimelineTest);
#include "timeline_test.moc"
