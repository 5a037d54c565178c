#pragma once

#include <map>

#include "core/match/setup.h"

namespace hexmarch::play {

struct WorldSize {
    const char* name;
    int width;
    int height;
    int players;
};

inline constexpr std::array world_sizes{
    WorldSize{"Duel", 32, 20, 2}, WorldSize{"Small", 44, 28, 4}, WorldSize{"Standard", 64, 40, 6},
    WorldSize{"Large", 80, 52, 8}, WorldSize{"Huge", 104, 64, 12}};

struct SeatWish {
    Control control = Control::ai;
    std::string civilization;  ///< Its key; empty for any.
    bool operator==(const SeatWish&) const = default;
};
HEXMARCH_FIELDS(SeatWish, control, civilization)

/// What the player has chosen for a new game. It names entries by their keys, so that it outlasts
/// a change of rules. Whatever is empty follows the rules.
struct GameChoices {
    int size = 1;  ///< A place in `world_sizes`.
    worldgen::Shape shape{};
    std::string era;
    std::vector<SeatWish> seats;
    int teams = 0;
    std::optional<int> city_states;
    std::string speed;
    std::string difficulty;
    std::optional<BarbarianLevel> barbarians;
    std::optional<DiffusionModel> diffusion;
    std::optional<bool> tech_trading;
    std::optional<bool> capitals;
    std::optional<bool> science;
    std::optional<bool> culture;
    std::optional<bool> score;
    std::optional<int> turn_limit;  ///< At the usual speed.
    bool free_undo = false;
    bool operator==(const GameChoices&) const = default;
};
HEXMARCH_FIELDS(GameChoices, size, shape, era, seats, teams, city_states, speed, difficulty,
                barbarians, diffusion, tech_trading, capitals, science, culture, score, turn_limit,
                free_undo)

struct VictorySwitch {
    Victory victory;
    std::optional<bool> GameChoices::*chosen;
    bool VictoryRules::*usual;
};

inline constexpr std::array victory_switches{
    VictorySwitch{Victory::capitals, &GameChoices::capitals, &VictoryRules::capitals},
    VictorySwitch{Victory::science, &GameChoices::science, &VictoryRules::science},
    VictorySwitch{Victory::culture, &GameChoices::culture, &VictoryRules::culture},
    VictorySwitch{Victory::score, &GameChoices::score, &VictoryRules::score}};

/// Those of the last new world that was begun, or else the usual ones.
GameChoices rememberedChoices();
void remember(const GameChoices& choices);

/// The rules' last turn, as it would be at the usual speed.
int unpacedLimit(const Ruleset& rules);
/// The one that was chosen or, in a new world, the one that gives the AI no handicap.
DifficultyId difficultyOf(const GameChoices& choices, const Ruleset& rules, bool in_scenario);
GameSetup setupOf(const GameChoices& choices, const Ruleset& rules, const GameState* scenario,
                  std::int64_t seed);

}  // namespace hexmarch::play

namespace hexmarch {
HEXMARCH_FIELD(play::GameChoices::size, .max = std::ssize(play::world_sizes) - 1);
HEXMARCH_FIELD(play::GameChoices::turn_limit, .min = 1, .max = max_turn);
}  // namespace hexmarch
