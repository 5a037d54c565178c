#include "editor/play/front/game_choices.h"

#include <QSettings>

#include "core/base/codec.h"
#include "core/base/json.h"
#include "core/rules/victories.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

constexpr auto choices_setting = "play/new_game";

/// The choices hold no ids.
struct NoNames {};

Value ruleChanges(const GameChoices& choices, const Ruleset& rules) {
    Value patch = Value::object();
    const auto set = [&](std::string_view section, std::string_view key, const auto& wanted,
                         const auto& usual) {
        if (wanted && *wanted != usual) patch[section][key] = encode(*wanted, NoNames());
    };
    set("barbarians", "level", choices.barbarians, rules.barbarians.level);
    set("diffusion", "model", choices.diffusion, rules.diffusion.model);
    set("research", "tech_trading", choices.tech_trading, rules.research.tech_trading);
    set("victory", "turn_limit", choices.turn_limit, unpacedLimit(rules));
    for (const VictorySwitch& way : victory_switches) {
        if (has_means_for(rules, way.victory))
            set("victory", key_of(way.victory), choices.*way.chosen, rules.victory.*way.usual);
    }
    return patch;
}

}  // namespace

GameChoices rememberedChoices() {
    const std::string text = QSettings().value(choices_setting).toString().toStdString();
    return parse_json(text, choices_setting)
        .and_then([](const Value& json) {
            return catching([&] { return decode_entry<GameChoices>(Cursor(json), NoNames(), {}); });
        })
        .value_or(GameChoices());
}

void remember(const GameChoices& choices) {
    QSettings().setValue(choices_setting, qs(json_line(encode(choices, NoNames()))));
}

int unpacedLimit(const Ruleset& rules) {
    const int percent = rules.pace.percent();
    return (rules.victory.turn_limit * 100 + percent / 2) / percent;
}

DifficultyId difficultyOf(const GameChoices& choices, const Ruleset& rules, bool in_scenario) {
    DifficultyId id = rules.difficulties.find(choices.difficulty);
    if (id || in_scenario) return id;
    for (const DifficultyId each : rules.difficulties.ids()) {
        if (!id || rules[each].effects.empty()) id = each;
    }
    return id;
}

GameSetup setupOf(const GameChoices& choices, const Ruleset& rules, const GameState* scenario,
                  std::int64_t seed) {
    const WorldSize& size = world_sizes.at(static_cast<std::size_t>(choices.size));
    const bool paced =
        rules.pace.speeds.contains(choices.speed) && choices.speed != rules.pace.speed;
    GameSetup setup{
        .world = {.seed = seed, .width = size.width, .height = size.height, .shape = choices.shape},
        .difficulty = difficultyOf(choices, rules, scenario != nullptr),
        .rule_changes = ruleChanges(choices, rules),
        .speed = paced ? choices.speed : std::string()};
    for (const SeatWish& seat : choices.seats)
        setup.seats.push_back({seat.control, rules.civilizations.find(seat.civilization)});
    if (scenario) {
        setup.scenario = *scenario;
        return setup;
    }
    if (rules.eras.find(choices.era)) setup.era = choices.era;
    setup.teams = choices.teams;
    if (rules.city_states.size() > 0) setup.city_states = choices.city_states;
    return setup;
}

}  // namespace hexmarch::play
