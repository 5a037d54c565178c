#include "tests/bench/trials/series.h"

#include "core/io/scenario.h"
#include "core/rules/load.h"

namespace hexmarch::trials {

RulesetPtr Series::rules() const {
    return with_settings(built_in_rules(ruleset.value_or(newest_ruleset)));
}

RulesetPtr Series::with_settings(RulesetPtr base) const {
    for (const std::string& setting : settings)
        base = trusted(patch_rules(base, trusted(parse_setting(setting))));
    return base;
}

void Series::save(std::string_view name, const Game& game) const {
    if (save_folder.empty() || game.turn() % 10 != 0) return;
    const std::string file =
        fmt::format("{}-{}-{:03}.hexmarch", name, game.state().header.seed, game.turn());
    const Result<> saved = save_game(game.state(), save_folder / file);
    if (!saved) throw std::runtime_error(saved.error().text());
}

}  // namespace hexmarch::trials
