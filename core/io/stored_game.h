#pragma once

// A game together with the history saved by Play, which `read_game` discards.

#include "core/io/scenario.h"

namespace hexmarch {

struct StoredGame {
    Opened opened;
    std::optional<Value> history;  ///< The file's "version" and "match", if it has the latter.
};

/// As `read_game` and `open_game`.
Result<StoredGame> read_stored_game(std::string_view bytes, std::string_view name,
                                    const RulesetPtr& rules,
                                    const Value& overrides = Value::object());
Result<StoredGame> open_stored_game(const std::filesystem::path& path, const RulesetPtr& rules,
                                    const Value& overrides = Value::object());

}  // namespace hexmarch
