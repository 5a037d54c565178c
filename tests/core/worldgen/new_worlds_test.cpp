// What a new world holds besides its land and its players.

#include <set>

#include "core/edit/colors.h"
#include "core/edit/problems.h"
#include "core/io/scenario.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/rules/load.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/candidates.h"
#include "core/worldgen/finds.h"
#include "core/worldgen/rework.h"
#include "core/worldgen/seating.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace hexmarch::worldgen;

namespace {

Result<Candidate> world_with(int seed, const BuildOptions& options = {.players = 4}) {
    const Shape shape = enum_values<Shape>[seed % enum_values<Shape>.size()];
    return make_candidate(standard_rules(),
                          {.seed = seed, .width = 44, .height = 28, .shape = shape}, options);
}

std::vector<Tile> tiles_where(const GameState& state, bool (*test)(const Ruleset&, const Ground&)) {
    std::vector<Tile> tiles;
    std::ranges::copy_if(state.grid().tiles(), std::back_inserter(tiles),
                         [&](Tile tile) { return test(*state.rules, state.map.ground(tile)); });
    return tiles;
}

int gap_from_starts(const Candidate& world, Tile tile) {
    int gap = Grid::max_side;
    for (const StartScore& start : world.starts)
        gap = std::min(gap, world.state.grid().distance(start.at, tile));
    return gap;
}

class NewWorldsTest : public QObject {
    Q_OBJECT

private slots:
    void ruins_lie_off_the_starts_and_each_start_has_about_as_many() {
        for (int seed = 0; seed < 10; ++seed) {
            const Candidate world = must(world_with(seed));
            const GameState& state = world.state;
            const std::vector<Tile> ruins = tiles_where(state, has_ruins);
            const auto wanted =
                std::ssize(tiles_where(state, is_land)) / state.rules->discoveries.tiles_per_ruin;
            QVERIFY(std::ssize(ruins) <= wanted + 1 && std::ssize(ruins) >= wanted * 2 / 3);
            for (const Tile tile : ruins)
                QVERIFY(gap_from_starts(world, tile) > ruin_free_radius && !state.map.owner[tile]);
            const Areas walks = walkable_areas(state);
            std::set<std::ptrdiff_t> near;
            for (const StartScore& start : world.starts) {
                near.insert(std::ranges::count_if(ruins, [&](Tile tile) {
                    return walks.of(tile) == walks.of(start.at) &&
                           state.grid().distance(tile, start.at) <= ruins_reach;
                }));
            }
            QVERIFY(*near.begin() >= 1 && *near.rbegin() - *near.begin() <= 1);
        }
    }

    void each_natural_wonder_occurs_once_on_its_terrain_and_off_the_starts() {
        for (int seed = 0; seed < 10; ++seed) {
            const Candidate world = must(world_with(seed));
            const GameState& state = world.state;
            const std::vector<Tile> wonders = tiles_where(state, is_natural_wonder);
            QVERIFY(wonders.size() >= 2);
            for (const Tile tile : wonders) {
                const FeatureId wonder = state.map.feature[tile];
                QCOMPARE(std::ranges::count(state.map.feature, wonder), 1);
                QVERIFY((*state.rules)[wonder].terrains.contains(state.map.terrain[tile]));
                QVERIFY(gap_from_starts(world, tile) > wonder_free_radius);
            }
        }
    }

    void a_natural_wonder_closes_no_passage() {
        for (int seed = 0; seed < 20; ++seed) {
            Board board({"~~~~~~~~~~~~~~", "gggggggggggggg", "~~~~~~~~~~~~~~"});
            board.set("discoveries.tiles_per_wonder=1");
            board.state.header.seed = seed;
            QVERIFY(place_natural_wonders(board.state) > 0);
            QCOMPARE(walkable_areas(board.state).sizes.size(), 1U);
        }
    }

    void the_land_itself_grows_no_wonder_and_regenerating_keeps_them() {
        QVERIFY(tiles_where(must(world_with(1, {.players = 0})).state, is_natural_wonder).empty());
        const GameState state = must(world_with(1)).state;
        Regenerate request{
            .parts = {Part::coasts, Part::relief, Part::terrain, Part::features, Part::resources},
            .seed = 5};
        std::ranges::copy(state.grid().tiles(), std::back_inserter(request.tiles));
        const GameState after = must(apply_edit(state, must(edit_for(state, request)))).state;
        QVERIFY(after.map != state.map);
        QVERIFY(tiles_where(after, is_natural_wonder) == tiles_where(state, is_natural_wonder));
        QVERIFY(after.map.improvement == state.map.improvement);
    }

    void city_states_come_last_with_a_city_and_a_garrison_in_every_era() {
        for (int seed = 0; seed < 9; ++seed) {
            const char* era = std::array{"ancient", "classical", "medieval"}[seed % 3];
            const Candidate world = must(world_with(seed, {.players = 5, .era = era}));
            const GameState& state = world.state;
            QVERIFY(state.minor_players() == (Set{PlayerId(6), PlayerId(7), PlayerId(8)}));
            QCOMPARE(world.starts.size(), 5U);
            QVERIFY(find_problems(state).empty());
            Set<PlayerKindId> kinds;
            for (const PlayerId id : state.minor_players()) {
                const Player& player = state.players[id];
                kinds.insert(player.kind);
                QVERIFY(player.control == Control::ai && !player.civilization);
                QVERIFY(!lookalike_of(state, id) && !player.techs.empty());
                const City& city = *std::ranges::find(state.cities, id, &City::owner);
                QCOMPARE(city.name, name_of(state, id));
                QVERIFY(gap_from_starts(world, city.at) >= state.rules->cities.min_distance);
                QVERIFY(std::ranges::count(state.map.owner, id) >= 7);
                QVERIFY(std::ranges::find(state.units, id, &Unit::owner)->at == city.at);
            }
            QCOMPARE(kinds.size(), 3);
        }
    }

    void their_number_can_be_set_within_the_names_the_seats_and_the_land() {
        const auto count_for = [](const BuildOptions& options) {
            return must(make_playable(Board::meadow(70, 50).state, options))
                .state.minor_players()
                .size();
        };
        QCOMPARE(count_for({.players = 2, .city_states = 0}), 0);
        QCOMPARE(count_for({.players = 2, .city_states = 9}), 9);
        QCOMPARE(count_for({.players = 60}), 4);
        VERIFY_REFUSED(world_with(1, {.players = 2, .city_states = 40}), "names for");
        VERIFY_REFUSED(world_with(1, {.players = 60, .city_states = 5}), "seats for 0 to 4");
        VERIFY_REFUSED(make_playable(Board::meadow(6, 3).state, {.players = 1, .city_states = 5}),
                       "the map has room for");
    }

    void a_crowded_map_puts_them_closer_rather_than_fewer() {
        const Built built = must(make_playable(Board::meadow(22, 16).state, {.players = 6}));
        QCOMPARE(built.state.minor_players().size(), 3);
    }

    void a_map_keeps_its_own_city_states_and_new_players_go_before_them() {
        Board board = Board::meadow(30, 20);
        board.city_state("ugarit", "maritime", 15, 10);
        Player& unfounded = board.state.players[board.player("kish")];
        unfounded.kind = board.id<PlayerKindId>("cultured");
        unfounded.start = board.at(4, 4);
        const GameState state = must(make_playable(board.state, {.players = 6})).state;
        QVERIFY(state.minor_players() == (Set{PlayerId(7), PlayerId(8)}));
        QVERIFY(home_of(state, state.players.find("kish")) == board.at(4, 4));
        QCOMPARE(usual_players(state), 6);
    }

    void the_rules_of_the_first_release_add_nothing() {
        const RulesetPtr first = built_in_rules(BuiltInRuleset::standard_1);
        const GameState state =
            must(make_candidate(first, {.seed = 2, .width = 32, .height = 20}, {.players = 4}))
                .state;
        QVERIFY(state.cities.empty() && state.players.size() == 5);
        QCOMPARE(std::ranges::count(state.map.improvement, ImprovementId()), 32 * 20);
        const std::vector seats{PlayerId(1), PlayerId(2), PlayerId(3), PlayerId(4)};
        QVERIFY(in_picking_order(state, seats) == seats);
    }

    void no_seat_picks_its_start_last_more_often_than_another() {
        GameState state = Board::meadow(2, 2).state;
        const std::vector seats{PlayerId(1), PlayerId(2), PlayerId(3), PlayerId(4)};
        std::array<int, 4> last{};
        for (state.header.seed = 0; state.header.seed < 4000; ++state.header.seed)
            ++last.at(in_picking_order(state, seats).back().index() - 1);
        for (const int count : last) QVERIFY(count > 900 && count < 1100);
    }

    void players_are_dealt_to_teams_that_begin_together() {
        const GameState state =
            must(make_playable(Board::meadow(60, 12).state, {.players = 4, .teams = 2})).state;
        QVERIFY(state.members(state.team_of(PlayerId(1))) == (Set{PlayerId(1), PlayerId(3)}));
        QCOMPARE(name_of(state, state.team_of(PlayerId(4))), "Team 2");
        QCOMPARE(state.major_teams().size(), 2);
        const auto west = [&](int seat) {
            return state.grid().coord(state.players[PlayerId(seat)].start).x < 30;
        };
        QVERIFY(west(1) == west(3) && west(2) == west(4));
        QVERIFY(broken_invariants(state).empty());
        QVERIFY(must(read_game(scenario_text(state), "world", standard_rules())).state == state);
        VERIFY_REFUSED(world_with(1, {.players = 2, .teams = 3}), "cannot make 3 teams");
    }

    void a_speed_is_a_rule_of_the_world() {
        const GameState state = must(world_with(1, {.players = 2, .speed = "epic"})).state;
        QVERIFY(state.rules->victory.turn_limit > standard_rules()->victory.turn_limit);
        VERIFY_REFUSED(world_with(1, {.players = 2, .speed = "epci"}), "epic");
    }
};

}  // namespace

HEXMARCH_SUITE(NewWorldsTest);
#include "new_worlds_test.moc"
