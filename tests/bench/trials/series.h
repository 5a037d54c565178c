#pragma once

// The worlds that a trial is played on, as the command line chose them.

#include <filesystem>
#include <stdexcept>

#include "core/base/platform/parallel.h"
#include "core/rules/built_in.h"
#include "core/sim/game.h"

namespace hexmarch::trials {

template <class T>
T trusted(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().text());
    return *std::move(result);
}

struct Series {
    int first_seed = 1;
    int worlds = 50;
    std::optional<BuiltInRuleset> ruleset;  ///< With none, each trial has its usual one.
    std::vector<std::string> settings;      ///< As for --set.
    std::filesystem::path save_folder;      ///< If empty, nothing is saved.
    bool lists_all = false;  ///< Lists the duels that a bot lost as well as those that it won.

    RulesetPtr rules() const;
    RulesetPtr with_settings(RulesetPtr base) const;

    /// On every tenth turn, writes the game to the save folder as NAME-SEED-TURN.hexmarch.
    void save(std::string_view name, const Game& game) const;

    /// `one(seed)` for each seed in order, on every core.
    template <class One>
    auto for_each_seed(One one) const {
        std::vector<std::invoke_result_t<One, int>> results(static_cast<std::size_t>(worlds));
        parallel_for(worlds, usable_cores(), [&](std::int64_t i) {
            results[i] = one(first_seed + static_cast<int>(i));
            return true;
        });
        return results;
    }
};

}  // namespace hexmarch::trials
