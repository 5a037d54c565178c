#include "core/edit/bulk.h"

#include "core/base/json.h"
#include "core/edit/bulk_json.h"
#include "core/edit/crop.h"
#include "core/model/naming.h"
#include "tests/core/edit/editing.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Powers : Board {
    Powers() : Board(meadow(12, 8)) {}

    void apply(const std::vector<Edit>& edits) {
        for (const Edit& edit : edits) make(*this, edit);
    }
    std::string order() const {
        std::string keys;
        for (const PlayerId id : state.civilized_players()) keys += state.players[id].key + ' ';
        return keys;
    }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre", "egypt");
    PlayerId ur = player("ur");
    PlayerId kush = player("kush");
};

Result<Edited> scripted(const GameState& state, std::string_view line) {
    return apply_bulk_edit(state, must(parse_json(line, "script")));
}

class BulkTest : public QObject {
    Q_OBJECT

private slots:
    void a_crop_keeps_what_is_in_the_box_and_lists_the_rest() {
        Powers board;
        const CityId kept = board.city(board.rome, 5, 4);
        board.unit("scout", board.tyre, 0, 0);
        const Edited cropped = must(crop(board.state, {{3, 1}, {8, 6}}));
        const Grid& grid = cropped.state.grid();
        QVERIFY(grid.width() == 6 && grid.height() == 6);
        QVERIFY(cropped.state.cities[kept].at == grid.at(2, 3));
        QCOMPARE(cropped.removed.size(), 1U);
        QCOMPARE(cropped.removed[0].what, "Scout 1");
        VERIFY_REFUSED(crop(board.state, {{3, 1}, {12, 6}}), "must lie on the map");
    }

    void a_crop_across_the_seam_keeps_neighbours_rivers_and_exploration() {
        for (const Layout layout : all_layouts) {
            Board board(std::vector<std::string>(6, std::string(12, 'g')), layout, true);
            const PlayerId rome = board.player("rome");
            const UnitId west = board.unit("warrior", rome, 11, 2);
            const UnitId east = board.unit("warrior", rome, 0, 2);
            const Side across = board.state.grid().side_toward(board.at(11, 2), board.at(0, 2));
            board.state.map.set_river({board.at(11, 2), across}, Flow::clockwise);
            make(board, edit::Explore{rome, {board.at(0, 2), board.at(10, 2)}});
            for (const int x : {0, 10}) {
                board.state.teams[board.state.team_of(rome)].memories.push_back(
                    {board.at(x, 2), board.state.map.ground(board.at(x, 2))});
            }

            const Edited cropped = must(crop(board.state, {{9, 1}, {13, 4}}));
            const GameState& after = cropped.state;
            QVERIFY(cropped.removed.empty() && broken_invariants(after).empty());
            QVERIFY(after.grid().width() == 5 && !after.grid().wraps());
            QVERIFY(after.grid().neighbour(after.units[west].at, across) == after.units[east].at);
            QVERIFY(after.map.river({after.units[west].at, across}) == Flow::clockwise);
            QVERIFY(after.teams[after.team_of(rome)].explored[after.units[east].at]);
            QVERIFY(must(crop(board.state, {{0, 1}, {11, 4}})).state.grid().wraps());
        }
    }

    void a_frame_is_dragged_by_a_corner_a_side_or_its_middle() {
        const Grid grid = must(Grid::make(20, 12));
        const Box frame{{4, 2}, {12, 8}};
        const auto dragged = [&](Coord from, Coord by) {
            const Box box =
                dragged_frame(grid, frame, grip_at(grid, frame, grid.at(from)).value(), by);
            return std::array{box.first.x, box.first.y, box.last.x, box.last.y};
        };
        QCOMPARE(frame_handles(grid, frame).size(), 8U);
        QCOMPARE(dragged({4, 2}, {-9, 1}), (std::array{0, 3, 12, 8}));
        QCOMPARE(dragged({12, 4}, {2, 3}), (std::array{4, 2, 14, 8}));
        QCOMPARE(dragged({6, 8}, {2, -11}), (std::array{4, 2, 12, 2}));
        QCOMPARE(dragged({7, 5}, {15, -1}), (std::array{11, 1, 19, 7}));
        QVERIFY(!grip_at(grid, frame, grid.at(14, 5)));

        const Grid round = must(Grid::make(20, 12, Layout::odd_r, true));
        const Box across{{16, 2}, {23, 8}};
        const Grip grip = grip_at(round, across, round.at(3, 5)).value();
        QVERIFY(grip == Grip{.east = true});
        QCOMPARE(dragged_frame(round, across, grip, {19, 0}).last.x, 35);
    }

    void a_new_player_has_no_civilization_until_it_is_given_one() {
        Powers board;
        make(board, new_player(board.state));
        const PlayerId id(5);
        Player player = board.state.players[id];
        QVERIFY(!player.civilization);
        QCOMPARE(name_of(board.state, id), "Player 5");
        player.civilization = board.id<CivilizationId>("greece");
        board.apply(change_player(board.state, id, player));
        QCOMPARE(board.state.players[id].key, "greece");
        QCOMPARE(name_of(board.state, id), "Greece");
    }

    void a_new_name_reaches_the_key_the_team_and_numbered_cities() {
        Powers board;
        board.meet(board.rome, board.tyre).war = true;
        board.reveal(board.tyre);
        const CityId numbered = board.city(board.tyre, 2, 2);
        const CityId named = board.city(board.tyre, 8, 2);
        board.state.cities[numbered].name = "Tyre 2";
        board.state.cities[named].name = "Tyre 2 Bridges";
        board.apply(rename_player(board.state, board.tyre, "New Carthage"));

        const GameState& state = board.state;
        QCOMPARE(state.players[board.tyre].key, "new_carthage");
        QCOMPARE(state.teams[state.team_of(board.tyre)].key, "new_carthage");
        QCOMPARE(state.cities[numbered].name, "New Carthage 2");
        QCOMPARE(state.cities[named].name, "Tyre 2 Bridges");
        QVERIFY(state.at_war(state.team_of(board.rome), state.team_of(board.tyre)));
        QVERIFY(state.teams[state.team_of(board.tyre)].explored[board.at(11, 7)]);

        board.apply(rename_player(state, board.tyre, "Rome"));
        QCOMPARE(state.players[board.tyre].key, "rome_2");
        board.apply(rename_player(state, board.ur, "Ελλάς"));
        board.apply(rename_player(state, board.kush, "Nubia", PlayerKeys::stay));
        QCOMPARE(board.order(), "rome rome_2 ur kush ");

        board.player("latins", "rome");
        board.apply(rename_player(state, board.rome, "Latium"));
        QCOMPARE(name_of(state, state.team_of(board.rome)), "Latium");
    }

    void several_players_leave_all_to_one_heir() {
        Powers board;
        const UnitId first = board.unit("scout", board.rome, 1, 1);
        const UnitId last = board.unit("scout", board.kush, 5, 5);
        board.apply(must(remove_players({board.rome, board.tyre, board.kush}, board.ur)));
        QCOMPARE(board.order(), "ur ");
        QVERIFY(board.state.units[first].owner == PlayerId(1) &&
                board.state.units[last].owner == PlayerId(1));
        VERIFY_REFUSED(remove_players({board.rome}, board.rome), "another player");
    }

    void several_players_move_together_with_their_pieces_and_colours() {
        Powers board;
        const UnitId scout = board.unit("scout", board.kush, 5, 5);
        const std::uint32_t color = color_of(board.state, board.kush);
        QVERIFY(move_players(board.state, {board.rome, board.tyre}, board.tyre).empty());
        board.apply(move_players(board.state, {board.tyre, board.kush}, board.rome));
        QCOMPARE(board.order(), "tyre kush rome ur ");
        QVERIFY(board.state.units[scout].owner == PlayerId(2));
        QCOMPARE(color_of(board.state, PlayerId(2)), color);
        board.apply(move_players(board.state, {PlayerId(1), PlayerId(3)}, {}));
        QCOMPARE(board.order(), "kush ur tyre rome ");
    }

    void techs_come_with_what_they_need_and_end_their_research() {
        Powers board;
        const auto tech = [&](std::string_view key) { return board.id<TechId>(key); };
        const PlayerId ally = board.player("latins", "rome");
        board.state.players[ally].researching = tech("mining");
        board.state.players[ally].research_queue = {tech("bronze_working"), tech("pottery")};
        const Set<TechId> iron = with_needed_techs(board.rules(), {tech("iron_working")});
        QVERIFY(iron == (Set{tech("agriculture"), tech("mining"), tech("bronze_working"),
                             tech("iron_working")}));
        board.apply(give_techs(board.state, {board.rome}, iron));
        QVERIFY(board.state.players[ally].techs == iron);
        QVERIFY(board.state.players[ally].researching == tech("pottery"));
        QVERIFY(give_techs(board.state, {board.rome}, {tech("mining")}).empty());

        const Set<TechId> era = techs_through(board.rules(), board.id<EraId>("classical"));
        QVERIFY(era.contains(tech("trapping")) && era.contains(tech("drama")));
        QVERIFY(!era.contains(tech("theology")));
        board.apply(give_techs(board.state, {board.tyre, board.ur}, era));
        board.apply(give_techs(board.state, {board.ur}, iron, OwnTechs::replaced));
        QVERIFY(board.state.players[board.tyre].techs == era);
        QVERIFY(board.state.players[board.ur].techs == iron);
    }

    void an_army_keeps_its_formation_and_steps_round_what_is_in_the_way() {
        Board board({"gggggggg----", "gggggg^g----", "gggggggg----", "gggggggg----"});
        const PlayerId rome = board.player("rome");
        const UnitId van = board.unit("warrior", rome, 1, 0);
        const UnitId escorted = board.unit("worker", rome, 1, 0);
        const UnitId rear = board.unit("archer", rome, 0, 0);
        const UnitId flank = board.unit("archer", rome, 2, 0);
        const UnitId other = board.unit("archer", rome, 0, 3);
        const std::vector army{board.at(0, 0), board.at(1, 0), board.at(2, 0)};
        VERIFY_REFUSED(move_units(board.state, army, board.at(0, 0), board.at(11, 0)), "no room");
        make(board, must(move_units(board.state, army, board.at(1, 0), board.at(5, 1))));

        const auto at = [&](UnitId id) { return board.state.units[id].at; };
        QVERIFY(at(van) == board.at(5, 1) && at(escorted) == at(van) && at(rear) == board.at(4, 1));
        QCOMPARE(board.state.grid().distance(at(flank), board.at(6, 1)), 1);
        QVERIFY(at(other) == board.at(0, 3));
        VERIFY_REFUSED(move_units(board.state, army, board.at(1, 0), board.at(2, 2)), "no unit");
    }

    void shallows_line_a_new_sea_and_a_new_island() {
        Board board = Board::meadow(15, 15);
        const auto paint = [&](std::string_view terrain, int radius) {
            const edit::PaintTiles painting{
                sweep(board.state.grid(), std::array{board.at(7, 7)}, radius),
                {.terrain = board.id<TerrainId>(terrain)}};
            const Edited edited =
                must(apply_edits(board.state, with_shallows(board.state, {painting})));
            board.state = edited.state;
            std::string row;
            for (int x = 7; x < 14; ++x)
                row += board.rules()[board.state.map.terrain[board.at(x, 7)]].symbol;
            return row;
        };
        QCOMPARE(paint("ocean", 5), "~~~~~-g");
        const ResourceId fish = board.id<ResourceId>("fish");
        board.state.map.resource.set(board.at(12, 7), fish);
        QCOMPARE(paint("ocean", 5), "~~~~~-g");
        QVERIFY(board.state.map.resource[board.at(12, 7)] == fish);
        QCOMPARE(paint("plains", 1), "pp-~~-g");
    }

    void a_script_asks_for_each_kind_of_bulk_work() {
        Powers board;
        const UnitId scout = board.unit("scout", board.rome, 1, 1);
        for (const char* line :
             {R"({"type": "rename_player", "id": "tyre", "name": "Carthage"})",
              R"({"type": "give_techs", "players": ["carthage"], "techs": ["writing"]})",
              R"({"type": "give_techs", "players": ["rome"], "like": "carthage"})",
              R"({"type": "move_players", "players": ["kush"], "before": "rome"})",
              R"({"type": "remove_players", "players": ["ur"]})",
              R"({"type": "move_units", "tiles": {"around": [1, 1]}, "to": [4, 3]})",
              R"({"type": "paint_with_shallows", "tiles": [[2, 2]], "terrain": "ocean"})",
              R"({"type": "crop", "tiles": [[2, 2], [7, 6]]})"}) {
            board.state = must(scripted(board.state, line)).state;
        }
        QCOMPARE(board.order(), "kush rome carthage ");
        QCOMPARE(board.state.players[PlayerId(2)].techs.size(), 3);
        QVERIFY(board.state.units[scout].at == board.at(2, 1));
        QVERIFY(board.state.map.terrain[board.at(0, 0)] == board.id<TerrainId>("coast"));

        for (const auto& [line, complaint] : std::map<std::string, std::string>{
                 {R"({"type": "crop", "tiles": []})", "at least one tile"},
                 {R"({"type": "give_techs", "players": ["rome"]})", "give an era"},
                 {R"({"type": "rename_player", "id": "tyre", "name": "Sur"})", "tyre"},
                 {R"({"type": "rename_player", "id": null, "name": "Sur"})", "id"},
                 {R"({"type": "move_players", "players": ["rome"], "after": "kush"})", "after"},
                 {R"({"type": "remove_players", "players": ["barbarians"]})", "every game"}}) {
            VERIFY_REFUSED(scripted(board.state, line), complaint);
        }
    }
};

}  // namespace

HEXMARCH_SUITE(BulkTest);
#include "bulk_test.moc"
