#include <set>

#include <rapidcheck.h>

#include "core/model/compare.h"
#include "tests/core/edit/editing.h"
#include "tests/support/random_edit.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string listed(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += fmt::format("{} {}: {}\n", key_of(problem.severity), problem.path, problem.message);
    }
    return text;
}

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void errors_come_before_warnings() {
        Board board({"ggg-"});
        board.city(board.player("rome"), 0, 0);
        board.player("tyre");
        board.camp(1, 0);
        board.state.map.relief.set(board.at(3, 0), Relief::hill);
        board.state.map.set_river({board.at(2, 0), Side{0}}, Flow::clockwise);
        board.state.header.in_turn = true;
        QCOMPARE(listed(find_problems(board.state)),
                 "error map: the river on the e side of (2, 0) needs land on both banks\n"
                 "error map: Hill cannot be on coast at (3, 0)\n"
                 "error in_turn: a turn has begun, but no player is active\n"
                 "warning players[1]: no city and no unit belongs to Tyre\n"
                 "warning camps[0]: the camp at (1, 0) is inside the borders of Rome, so play "
                 "disbands it\n");
        QCOMPARE(broken_invariants(board.state).size(), 3U);
    }

    void ids_that_name_nothing_are_reported_and_not_followed() {
        Board board = Board::meadow(2, 2);
        board.state.units.add({.type = UnitTypeId(0), .owner = barbarians, .at = Tile(4)});
        board.state.map.feature.set(Tile(1), FeatureId(99));
        QCOMPARE(listed(find_problems(board.state)),
                 "error units[0]: at: the tile is off the map\n"
                 "error map: feature: there is no such feature\n");
    }

    void random_edits_keep_the_invariants_and_their_input() {
        std::set<std::size_t> accepted_kinds;
        QVERIFY(rc::check([&](std::uint32_t seed) {
            Dice dice(seed, "edits");
            GameState state = random_state(dice, 0);
            for (int i = 0; i < 60; ++i) {
                const std::string hash = state_hash(state);
                const Edit edit = random_edit(state, dice);
                const Result<Edited> edited = apply_edit(state, edit);
                RC_ASSERT(state_hash(state) == hash);
                if (!edited) continue;
                accepted_kinds.insert(edit.index());
                state = edited->state;
                RC_ASSERT(listed(broken_invariants(state)).empty());
            }
        }));
        QCOMPARE(accepted_kinds.size(), std::variant_size_v<Edit>);
    }

    void putting_back_what_is_there_changes_nothing() {
        Dice dice(1, "same");
        const GameState state = random_state(dice, 200);
        std::vector<Edit> edits{edit::SetHeader{state.header}, edit::SetDeals{state.deals},
                                edit::PatchRules{state.rules->patch}};
        for (const Tile tile : state.grid().tiles()) {
            edits.emplace_back(edit::SetGround{tile, state.map.ground(tile)});
        }
        for (const PlayerId id : state.players.ids()) {
            edits.emplace_back(edit::PutPlayer{id, state.players[id]});
        }
        for (const Relation& entry : state.relations) edits.emplace_back(edit::PutRelation{entry});
        for (const Unit& unit : state.units) edits.emplace_back(edit::PutUnit{unit});
        for (const City& city : state.cities) edits.emplace_back(edit::PutCity{city});
        for (const Camp& camp : state.camps) edits.emplace_back(edit::PutCamp{camp});
        for (const Edit& edit : edits) {
            QCOMPARE(first_difference(must(apply_edit(state, edit)).state, state), "");
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ProblemsTest);
#include "problems_test.moc"
