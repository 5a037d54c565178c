#include "core/edit/edit_json.h"

#include <rapidcheck.h>

#include "core/base/json.h"
#include "core/edit/head_count.h"
#include "core/edit/snapshot.h"
#include "core/model/compare.h"
#include "tests/core/edit/editing.h"
#include "tests/support/random_edit.h"

namespace hexmarch::test {
namespace {

Result<Edit> edit_from(const Board& board, std::string_view text) {
    return read_edit(board.state, must(parse_json(text, "edits")));
}

class EditJsonTest : public QObject {
    Q_OBJECT

private slots:
    void every_edit_does_the_same_after_a_trip_through_json() {
        std::set<std::size_t> kinds;
        QVERIFY(rc::check([&](std::uint32_t seed) {
            Dice dice(seed, "json");
            GameState state = random_state(dice, 0);
            for (int i = 0; i < 40; ++i) {
                const Edit edit = random_edit(state, dice);
                const Result<Edited> direct = apply_edit(state, edit);
                if (!direct) continue;
                const Value json = must(parse_json(json_line(edit_json(state, edit)), "line"));
                const Edited read = must(apply_edit(state, must(read_edit(state, json))));
                RC_ASSERT(first_difference(read.state, direct->state).empty());
                kinds.insert(edit.index());
                state = read.state;
            }
        }));
        QCOMPARE(kinds.size(), std::variant_size_v<Edit>);
    }

    void null_erases_and_a_missing_key_leaves_alone() {
        Board board({"ffg"});
        board.state.map.relief.set(board.at(0, 0), Relief::hill);
        make(board,
             must(edit_from(
                 board, R"({"type": "paint", "tiles": [[0, 0]], "paint": {"feature": null}})")));
        QVERIFY(!board.state.map.feature[board.at(0, 0)] &&
                board.state.map.feature[board.at(1, 0)]);
        QCOMPARE(board.state.map.relief[board.at(0, 0)], Relief::hill);
    }

    void a_list_of_tiles_may_hold_shapes() {
        const Board board({"ggggggg", "ggg-ggg", "ggggggg", "ggggg--", "ggggg--"});
        const auto count = [&](std::string_view tiles) {
            return read_tiles(board.state, Cursor(must(parse_json(tiles, "tiles")))).size();
        };
        QCOMPARE(count(R"({"around": [3, 2]})"), 7U);
        QCOMPARE(count(R"([[0, 0], {"line": [[0, 4], [4, 4]]}])"), 6U);
        QCOMPARE(count(R"({"rectangle": [[2, 2], [0, 1]]})"), 6U);
        QCOMPARE(count(R"({"fill": [6, 4]})"), 4U);
        QCOMPARE(count(R"({"road": [[2, 1], [4, 1]]})"), 4U);
        QCOMPARE(count(R"({"twins": [[1, 0]], "symmetry": "four_way"})"), 4U);
    }

    void a_mistake_is_named_with_its_place() {
        const Board board = Board::meadow(4, 4);
        for (
            const auto& [text, complaint] : {
                std::pair{R"({"type": "pait"})", R"(did you mean "paint")"},
                {R"({"type": "clear", "tiles": [{"circle": [1, 1]}]})", "tiles[0]: a shape has"},
                {R"({"type": "clear", "tiles": {"around": [9, 1]}})", "off the 4x4 map"},
                {R"({"type": "paint_rivers", "pieces": [{"at": [1, 1], "side": "n"}]})",
                 "pieces[0].side"},
                {R"({"type": "patch_rules", "patch": 3})", "expected an object"},
                {R"({"type": "paste", "at": [1, 1], "clip": {"tiles": [{}], "camps": [{"at": 1}]}})",
                 "clip.camps[0].at"},
            }) {
            VERIFY_REFUSED(edit_from(board, text), complaint);
        }
    }

    void a_clip_brings_the_owners_that_another_scenario_lacks() {
        Board source = Board::meadow(6, 6);
        const PlayerId rome = source.player("rome");
        const PlayerId tyre = source.player("tyre");
        source.player("ur");
        source.state.players[rome].name = "Ægir 北方";
        source.unit("warrior", rome, 1, 1);
        source.unit("worker", tyre, 2, 1);
        const std::string text = clip_text(
            source.state, clip_of(source.state, std::array{source.at(1, 1), source.at(2, 1)}));

        Board target({"pppp", "pppp"}, Layout::even_q);
        const PlayerId known = target.player("tyre");
        const Clipped clipped = must(read_clip(target.state, text));
        for (const Edit& edit : clipped.newcomers) make(target, edit);
        make(target, edit::Paste{clipped.clip, target.at(1, 1)});
        QCOMPARE(target.state.players.size(), 3U);
        QCOMPARE(target.state.players[target.state.units[UnitId(1)].owner].name, "Ægir 北方");
        QVERIFY(target.state.units[UnitId(2)].owner == known);
        VERIFY_REFUSED(read_clip(target.state, "a shopping list"), "holds no tiles");
    }

    void any_edits_undo_to_the_start_and_redo_to_the_end() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Dice dice(seed, "history");
            GameState state = random_state(dice, 10);
            std::vector<std::string> hashes{state_hash(state)};
            std::vector<Snapshot> history;
            for (int i = 0; i < 30; ++i) {
                const Result<Edited> edited = apply_edit(state, random_edit(state, dice));
                if (!edited) continue;
                history.emplace_back(state, edited->state).swap_with(state);
                hashes.push_back(state_hash(edited->state));
            }
            for (std::size_t i = history.size(); i-- > 0;) {
                history[i].swap_with(state);
                RC_ASSERT(state_hash(state) == hashes[i]);
            }
            for (Snapshot& step : history) step.swap_with(state);
            RC_ASSERT(state_hash(state) == hashes.back());
        }));
    }

    void a_group_of_people_keeps_the_number_that_it_was_given() {
        const People two{{.adults = 1500}, {.children = 100, .adults = 400}};
        const People changed = must(with_group(two, 0, {.adults = 1000}, 2));
        QVERIFY(changed == (People{{.adults = 1000}, {.children = 200, .adults = 800}}));
        QCOMPARE(must(with_group(two, 1, {}, 2)).front().adults, 2000);
        QCOMPARE(must(with_group(two, 2, {.elders = 7}, 2)).back().elders, 7);
        VERIFY_REFUSED(with_group(two, 0, {.adults = 2001}, 2), "2000 people in all");
    }
};

}  // namespace

HEXMARCH_SUITE(EditJsonTest);

}  // namespace hexmarch::test

#include "edit_json_test.moc"
