#include "core/io/revisions/changes.h"

#include <rapidcheck.h>

#include "core/edit/bulk.h"
#include "core/model/compare.h"
#include "tests/core/edit/editing.h"
#include "tests/support/random_edit.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

std::string changes_text(const GameState& before, const GameState& after) {
    std::string text;
    for (const Difference& change : changes_between(before, after)) text += change.text() + '\n';
    return text;
}

class ChangesTest : public QObject {
    Q_OBJECT

    Board board{{"gggpp-", "gfhpp-", "g^ddt-"}};
    PlayerId rome;
    PlayerId tyre;
    UnitId scout;
    GameState before;

private slots:
    void initTestCase() {
        rome = board.player("rome");
        tyre = board.player("tyre");
        board.city(tyre, 4, 1);
        scout = board.unit("scout", tyre, 0, 0);
        board.set("diffusion.max=100");
        before = board.state;
    }
    void init() { board.state = before; }

    void a_renamed_player_stays_the_same_one() {
        const GameState after =
            must(apply_edits(before, rename_player(before, tyre, "Sidon"))).state;
        const std::string text = changes_text(before, after);
        QVERIFY2(text.starts_with("Player Sidon: id “tyre” → “sidon”; name "), text.c_str());
        for (const char* word : {"added", "removed", "owner"})
            QVERIFY2(text.find(word) == std::string::npos, text.c_str());
    }

    void a_whole_entry_of_the_rules_is_named() {
        board.set(R"(promotions.bold={"name": "Bold"})");
        QCOMPARE(changes_text(before, board.state), "Rule promotions.bold added: Bold\n");
        QCOMPARE(changes_text(board.state, before), "Rule promotions.bold removed: Bold\n");
    }

    void each_change_is_one_line_in_words() {
        GameState& state = board.state;
        board.set("diffusion.max=30");
        make(board, edit::PaintTiles{{board.at(1, 0), board.at(2, 0)},
                                     {.terrain = board.id<TerrainId>("desert")}});
        state.map.set_river({board.at(0, 1), Side{0}}, Flow::clockwise);
        board.teach(rome, {"agriculture"});
        board.meet(rome, tyre).war = true;
        state.units[scout].hp = 60;
        board.camp(0, 2);
        state.story.events.add({.when = {condition::Turn{15}}});
        QCOMPARE(changes_text(before, state),
                 "Rule diffusion.max: 100 → 30\n"
                 "Terrain: Grassland → Desert on 2 tiles\n"
                 "Rivers added: 1 edge\n"
                 "Player Rome: techs +Agriculture\n"
                 "Relation of Rome and Tyre added: War\n"
                 "Scout 1 of Tyre: health 100 → 60\n"
                 "Camp added: at (0, 2)\n"
                 "Event “When turn 15 has come” added\n");
    }

    void an_area_whose_tiles_are_only_reordered_has_not_changed() {
        const auto with_area = [&](const std::vector<Tile>& tiles) {
            GameState state = before;
            state.story.areas.add({.name = "Pass", .tiles = tiles});
            state.story.events.add({.name = "Dawn",
                                    .when = {condition::CampsCleared{.within = tiles}},
                                    .then = {action::Reveal{.area = tiles}}});
            return state;
        };
        const GameState first = with_area({board.at(0, 0), board.at(1, 0)});
        QCOMPARE(changes_text(first, with_area({board.at(1, 0), board.at(0, 0)})), "");
        QCOMPARE(changes_between(first, with_area({board.at(2, 0), board.at(0, 0)})).size(), 2U);
    }

    void what_only_moved_up_in_a_list_has_not_changed() {
        make(board, edit::RemovePlayer{rome});
        board.state.players[PlayerId(1)].name = "Sur";
        QCOMPARE(changes_text(before, board.state),
                 "Player Sur: name “” → “Sur”\n"
                 "Player Rome removed\n");
    }

    void a_resized_map_is_lined_up_first() {
        make(board, edit::Resize{.north = 3, .west = 5, .fill = board.id<TerrainId>("ocean")});
        QCOMPARE(changes_text(before, board.state),
                 "Map: 6×3 odd-r → 11×6 even-r; all moved by (5, 3)\n");
    }

    void the_list_is_empty_only_for_equal_games() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Dice dice(seed, "changes");
            const GameState state = random_state(dice, 40);
            const Result<Edited> edited = apply_edit(state, random_edit(state, dice));
            const GameState& next = edited ? edited->state : state;
            RC_ASSERT(changes_between(state, next).empty() == (state == next));
            RC_ASSERT(changes_between(next, state).empty() == (state == next));
        }));
    }
};

}  // namespace

HEXMARCH_SUITE(ChangesTest);
#include "changes_test.moc"
