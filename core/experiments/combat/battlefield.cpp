#include "core/experiments/combat/battlefield.h"

#include "core/experiments/combat/tactic.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/sim/turn.h"

namespace hexmarch::experiments {
namespace {

namespace battle_board {
constexpr int fewest_units = 8;
constexpr int most_units = 14;
constexpr int width = 16;
constexpr int height = 9;
/// The rows of one rank, in the order in which they are filled.
constexpr std::array rows{4, 3, 5, 2, 6};
constexpr int west_front = 4;
constexpr int least_gap = 4;
constexpr int gaps = 4;
}  // namespace battle_board

/// Adds a player and its army, in ranks that begin at the column `front` and go on by `rearward`.
PlayerId deploy_army(GameState& state, const std::string& key, Army army, int front, int rearward) {
    // It has gold enough that no unit is disbanded unpaid.
    const PlayerId player =
        state.players.add({.key = key, .team = state.add_team(key), .gold = max_store});
    state.teams[state.team_of(player)].explored = Layer<bool>(state.grid().size(), true);
    constexpr int rank = battle_board::rows.size();
    for (int i = 0; i < army.count; ++i) {
        const Tile tile =
            state.grid().at(front + rearward * (i / rank), battle_board::rows[i % rank]);
        state.units.add({.type = army.type, .owner = player, .at = tile});
    }
    return player;
}

}  // namespace

std::vector<Battlefield> battlefields_of(const Ruleset& rules) {
    std::vector<Battlefield> fields;
    const auto offer = [&](BattleGround kind, const std::string& name, const Ground& ground) {
        const bool taken = std::ranges::find(fields, kind, &Battlefield::kind) != fields.end();
        if (!taken && !is_impassable(rules, ground)) fields.push_back({kind, name, ground});
    };
    for (const TerrainId id : rules.terrains.ids()) {
        const Terrain& terrain = rules[id];
        if (terrain.water) {
            if (!terrain.deep) offer(BattleGround::water, terrain.name, {.terrain = id});
            continue;
        }
        offer(BattleGround::open, terrain.name, {.terrain = id});
        offer(BattleGround::hills, terrain.name + " hills",
              {.terrain = id, .relief = Relief::hill});
        for (const FeatureId feature : rules.features.ids()) {
            if (rules[feature].cover.rough && rules[feature].terrains.contains(id))
                offer(BattleGround::cover, rules[feature].name,
                      {.terrain = id, .feature = feature});
        }
    }
    std::ranges::sort(fields, {}, &Battlefield::kind);
    return fields;
}

std::pair<Army, Army> armies_of_equal_cost(const Ruleset& rules, UnitTypeId a, UnitTypeId b) {
    std::pair<Army, Army> best;
    double best_ratio = 0;
    for (int units = battle_board::fewest_units; units <= battle_board::most_units; ++units) {
        for (int count = 1; count < units; ++count) {
            const double ours = static_cast<double>(count) * rules[a].cost;
            const double theirs = static_cast<double>(units - count) * rules[b].cost;
            const double ratio = std::min(ours, theirs) / std::max(ours, theirs);
            if (ratio <= best_ratio) continue;
            best_ratio = ratio;
            best = {{a, count}, {b, units - count}};
        }
    }
    return best;
}

Result<RulesetPtr> battle_rules(const RulesetPtr& rules) {
    return patch_rules(
        rules, Value::object(
                   {{"barbarians", Value::object({{"spawn_camps", false}, {"spawn_units", false}})},
                    {"combat", Value::object({{"general_bonus", 0},
                                              {"unhappy_penalty", 0},
                                              {"missing_resource_penalty", 0}})}}));
}

double fight_battle(const RulesetPtr& rules, const Ground& ground, Army first, Army second,
                    int seed) {
    static const Grid grid = *Grid::make(battle_board::width, battle_board::height);
    GameState state = GameState::empty(rules, Map::filled(grid, ground.terrain));
    for (const Tile tile : grid.tiles()) state.map.set_ground(tile, ground);
    state.header.seed = seed;
    const int gap = battle_board::least_gap + seed % battle_board::gaps;
    const PlayerId west = deploy_army(state, "west", first, battle_board::west_front, -1);
    const PlayerId east = deploy_army(state, "east", second, battle_board::west_front + gap, 1);
    state.meet(state.team_of(west), state.team_of(east)).war = true;

    Game game(std::move(state));
    const auto left = [&](PlayerId player, Army army) {
        return static_cast<double>(soldiers_of(game, player).size()) / army.count;
    };
    while (game.turn() < battle_turns && left(west, first) > 0 && left(east, second) > 0) {
        const PlayerId player = player_to_move(game);
        begin_turn(game, player);
        if (player != barbarians) command_army(game, player == west ? east : west);
        end_turn(game);
    }
    return left(west, first) - left(east, second);
}

}  // namespace hexmarch::experiments
