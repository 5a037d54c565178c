#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/edit/problems.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// One kind of thing that an import could not carry over as it was.
struct ImportNote {
    std::string what;  ///< "river_edges", "cities", "units", "players", "resources" ...
    int count = 0;
    std::string why;
};

struct ImportReport {
    std::vector<ImportNote> dropped;
    std::vector<ImportNote> changed;
};

struct Opened {
    GameState state;
    std::optional<ImportReport> report;  ///< Only if the file was another program's.
};

/// Reads a scenario or imports another program's map, telling them apart by content. `name` names
/// the file in errors. With `standard_rules()` a scenario has the rules that it names and carries;
/// load.h says what other `rules` do to those. `overrides` is a merge patch that goes on top of the
/// file's own, and becomes part of it.
Result<Opened> read_game(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                         const Value& overrides = Value::object());
Result<Opened> open_game(const std::filesystem::path& path, const RulesetPtr& rules,
                         const Value& overrides = Value::object());

struct Checked {
    GameState state;                ///< As far as it could be read: not to be played or edited.
    std::vector<Problem> problems;  ///< Each with the line and path in the file as its `path`.
};

/// All that is wrong with a file, where `read_game` refuses with the first. Fails if not even the
/// map can be read.
Result<Checked> check_game(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                           const Value& overrides = Value::object());

/// The text of a .hexmarch file. Equal states give equal bytes.
std::string scenario_text(const GameState& state);
/// Replaces the file in one step, or leaves it as it was.
Result<> save_game(const GameState& state, const std::filesystem::path& path);

}  // namespace hexmarch
