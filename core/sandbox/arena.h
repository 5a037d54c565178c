#pragma once

// A board and what should come of it: a test of the AI and the rules that needs no code.

#include <filesystem>
#include <stop_token>

#include "core/sandbox/watch.h"

namespace hexmarch {

struct Expectation {
    Watch what;
    bool never = false;  ///< If set, it must not happen; otherwise it must.
    int turns = 3;       ///< The time limit, counted in turns that the barbarians have ended.
    bool operator==(const Expectation&) const = default;
};
HEXMARCH_FIELDS(Expectation, what, never, turns)
HEXMARCH_FIELD(Expectation::what, .required = true);
HEXMARCH_FIELD(Expectation::turns, .min = 1, .required = true);

/// "Within 3 turns: Civilian captured"
std::string describe(const GameState& state, const Expectation& expectation);

struct Arena {
    static constexpr int most_seeds = 1000;

    GameState start;
    std::vector<Expectation> expectations;
    int seeds = 1;  ///< Expectations must hold for this many seeds, beginning with the start's own.
};

struct Verdict {
    bool met = false;
    std::string text;  ///< What was seen and when, or that nothing was.
    Tile at;
};

/// One verdict for each expectation: that of the first seed on which it fails, if any.
/// Refused if an expectation does not fit the start, or on a stop.
Result<std::vector<Verdict>> run_arena(const Arena& arena, const std::stop_token& stop = {});

Result<> save_arena(const Arena& arena, const std::filesystem::path& path);
/// `overrides` is a merge patch on top of its rules.
Result<Arena> open_arena(const std::filesystem::path& path, const RulesetPtr& rules,
                         const Value& overrides = Value::object());

}  // namespace hexmarch
