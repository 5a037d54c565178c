#pragma once

// A command is a class in a file of its own, and a line in the list below and in main.cpp.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/cli/paths.h"
#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch::cli {

struct Context;

/// One thing that the user types, and the member that receives it.
struct Parameter {
    std::string names;  ///< "FILE" goes by position; "-o,--output" by name.
    std::variant<std::string*, int*, std::int64_t*, bool*, std::vector<std::string>*> target;
    std::string help;
    bool required = false;
    std::int64_t min = 0;  ///< For a number.
    std::int64_t max = INT32_MAX;
    std::vector<std::string> choices;  ///< For a text that must be one of these.
    bool several = false;              ///< A list by name takes all the values that follow it.
};

struct Reply {
    Value data;  ///< The object that --json prints.
    /// What is printed without --json, if tables made from `data` are not suitable.
    std::optional<std::string> text;
    bool failed = false;
};

class Command {
public:
    virtual ~Command() = default;
    virtual std::vector<Parameter> parameters() = 0;
    /// The error for parameters that are each valid but wrong together; empty if there is none.
    virtual std::string misuse() const { return {}; }
    /// A command that writes files names them here, with those that it reads.
    virtual Paths paths() const { return {}; }
    virtual Result<Reply> run(const Context& context) const = 0;
};

std::unique_ptr<Command> info_command();
std::unique_ptr<Command> step_command();
std::unique_ptr<Command> run_command();
std::unique_ptr<Command> serve_command();
std::unique_ptr<Command> host_command();
std::unique_ptr<Command> join_command();
std::unique_ptr<Command> batch_command();
std::unique_ptr<Command> audit_command();
std::unique_ptr<Command> tune_command();
std::unique_ptr<Command> merge_command();
std::unique_ptr<Command> reopen_command();
std::unique_ptr<Command> combat_command();
std::unique_ptr<Command> record_command();
std::unique_ptr<Command> replay_command();
std::unique_ptr<Command> arena_command();
std::unique_ptr<Command> influence_command();
std::unique_ptr<Command> plans_command();
std::unique_ptr<Command> explain_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> players_command();
std::unique_ptr<Command> playtest_command();
std::unique_ptr<Command> edit_command();
std::unique_ptr<Command> diff_command();
std::unique_ptr<Command> import_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> rules_command();
std::unique_ptr<Command> import_rules_command();
std::unique_ptr<Command> packs_command();
std::unique_ptr<Command> save_pack_command();
std::unique_ptr<Command> switch_rules_command();
std::unique_ptr<Command> generate_command();
std::unique_ptr<Command> playable_command();
std::unique_ptr<Command> carry_command();
std::unique_ptr<Command> starts_command();
std::unique_ptr<Command> render_command();

}  // namespace hexmarch::cli
