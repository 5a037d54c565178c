#pragma once

// What the commands that make worlds share.

#include "app/cli/context.h"
#include "core/worldgen/start_scores.h"

namespace hexmarch::cli {

/// A parameter that takes the name of one of an enum's values.
template <DescribedEnum E>
Parameter one_of(const std::string& names, std::string& target, const std::string& help) {
    return {.names = names,
            .target = &target,
            .help = help,
            .choices = {enum_names<E>.begin(), enum_names<E>.end()}};
}

/// The value that such a parameter named.
template <DescribedEnum E>
E chosen(std::string_view name) {
    return enum_values<E>[std::ranges::find(enum_names<E>, name) - enum_names<E>.begin()];
}

/// Adds `fairness` and a row of `starts` for each player.
void add_starts(Value& data, const GameState& state, std::span<const worldgen::StartScore> starts);

}  // namespace hexmarch::cli
