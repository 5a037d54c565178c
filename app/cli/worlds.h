#pragma once

// What the commands that make worlds share.

#include "app/cli/command.h"
#include "app/cli/context.h"
#include "core/worldgen/builder.h"

namespace hexmarch::cli {

/// The options on who plays, and how fast.
class CompanyOptions {
public:
    /// `parameters` and these options.
    std::vector<Parameter> after(std::vector<Parameter> parameters);
    worldgen::BuildOptions added_to(worldgen::BuildOptions options) const;

private:
    int city_states_ = -1;
    int teams_ = 0;
    std::string speed_;
};

/// Adds `fairness` and a row of `starts` for each player.
void add_starts(Value& data, const GameState& state, std::span<const worldgen::StartScore> starts);

}  // namespace hexmarch::cli
