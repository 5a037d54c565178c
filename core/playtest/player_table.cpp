#include "core/playtest/player_table.h"

#include "core/edit/hardship.h"
#include "core/session/standing.h"
#include "core/sim/economy/ledger.h"

namespace hexmarch::playtest {
namespace {

PlayerFigures figures_of(const Game& game, PlayerId player) {
    const Standing standing = standing_of(game, player);
    PlayerFigures figures{.player = player, .units = standing.units, .army = standing.army};
    if (!game.kind_of(player).realm) return figures;
    figures.cities = standing.cities;
    figures.citizens = standing.citizens;
    figures.tiles = standing.tiles;
    figures.production = standing.production;
    figures.gold = standing.treasury;
    figures.gold_per_turn = standing.gold;
    figures.science = standing.science;
    figures.culture = standing.culture;
    figures.happiness = standing.happiness;
    figures.techs = standing.techs;
    figures.score = standing.score;
    for (const CityAccount& account : draw_up_ledger(game, player).cities) {
        const int eaten = game[account.city].size * game.rules().cities.food_per_citizen;
        figures.food = std::min(figures.food + account.yields.food - eaten, max_store);
        figures.starving += account.food_surplus < 0 ? 1 : 0;
    }
    return figures;
}

}  // namespace

std::span<const FigureColumn> figure_columns() {
    using F = PlayerFigures;
    static constexpr auto columns = std::to_array<FigureColumn>({
        {"cities", &F::cities, "How many it holds."},
        {"citizens", &F::citizens, "The sizes of its cities together."},
        {"tiles", &F::tiles, "The land and water inside its borders."},
        {"food", &F::food, "What its cities grow in a turn, less what they eat."},
        {"starving", &F::starving, "Cities that eat more than they grow."},
        {"production", &F::production, "In a turn."},
        {"gold", &F::gold, "In the treasury."},
        {"gold_per_turn", &F::gold_per_turn, "After all upkeep and deals."},
        {"science", &F::science, "In a turn."},
        {"culture", &F::culture, "In a turn."},
        {"happiness", &F::happiness, "Below 0, its cities grow slowly."},
        {"units", &F::units, "Soldiers, ships and civilians."},
        {"army", &F::army, "The strength of its soldiers and warships, less their wounds."},
        {"techs", &F::techs, "How many it knows."},
        {"score", &F::score, "As a victory by score counts it."},
    });
    return columns;
}

std::vector<PlayerFigures> compare_players(const GameState& state) {
    const Game game = ready_for_income(state);
    std::vector<PlayerFigures> rows;
    for (const PlayerId id : state.major_players()) rows.push_back(figures_of(game, id));
    if (!game.holdings(barbarians).units.empty()) rows.push_back(figures_of(game, barbarians));
    return rows;
}

}  // namespace hexmarch::playtest
