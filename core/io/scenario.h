#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// Reads a scenario or imports another program's map, telling them apart by content. `rules` is
/// the ruleset that the file's own changes apply to. `name` names the file in errors.
Result<Opened> read_game(std::string_view bytes, std::string_view name, const RulesetPtr& rules);
Result<Opened> open_game(const std::filesystem::path& path, const RulesetPtr& rules);

/// The text of a .hexmarch file. Equal states give equal bytes.
std::string scenario_text(const GameState& state);
/// Replaces the file in one step, or leaves it as it was.
Result<> save_game(const GameState& state, const std::filesystem::path& path);

}  // namespace hexmarch
