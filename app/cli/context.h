#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/io/scenario.h"

namespace hexmarch::cli {

/// What --rules, --patch and --set say, which holds for every command.
struct Context {
    RulesetPtr base;
    Value overrides;
    bool json = false;  ///< For a command that prints before it ends.
    /// Set when `open` reads a saved game, whose history it discards.
    mutable bool opened_saved_game = false;

    /// The rules for a command that opens no file.
    Result<RulesetPtr> rules() const;
    /// A scenario or an imported map, with the overrides on top of its own rules.
    Result<Opened> open(const std::string& file) const;
};

Result<Context> make_context(const std::vector<std::string>& rules, const std::string& patch_file,
                             const std::vector<std::string>& settings);

inline Parameter input_file(std::string& file) {
    return {"FILE", &file, "A scenario, or a map that can be imported", true};
}
inline Parameter output_file(std::string& file, bool required) {
    return {"-o,--output", &file, "The scenario file to write", required};
}

inline Parameter player_key(std::string& player, bool required) {
    return {"--player", &player, "A player's id, or \"barbarians\"", required};
}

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

inline Result<> save_if_asked(const GameState& state, const std::string& output) {
    return output.empty() ? Result<>() : save_game(state, output);
}

/// The player, tech or other entry with that key; a wrong key is answered with the nearest one.
template <AnyId I>
Result<I> look_up(const GameState& state, const std::string& key) {
    const auto& roster = state.roster(I());
    if (const I id = find_named(roster, key)) return id;
    std::vector<std::string_view> keys;
    for (const auto& entry : roster) keys.push_back(entry.key);
    return refuse("{}", unknown_name(I::tag::noun, key, keys));
}

/// Refuses more turns than the game has left before the limit.
Result<> check_turns(const GameState& state, int more);

/// The tile that "4,2" names.
Result<Tile> look_up_tile(const GameState& state, const std::string& text);

/// What `info` replies.
Value summary(const GameState& state);

}  // namespace hexmarch::cli
