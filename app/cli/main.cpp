#include <csignal>
#include <iostream>

#include <CLI/CLI.hpp>

#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/json.h"

namespace hexmarch::cli {
namespace {

constexpr int exit_refused = 1;
constexpr int exit_misused = 2;

struct Entry {
    std::string name;
    std::string summary;
    std::shared_ptr<Command> command;
};

std::vector<Entry> all_commands() {
    return {
        {"info", "Count what a file holds", info_command()},
        {"check", "List the problems of a scenario or of a pack of rules", check_command()},
        {"players", "Compare the players' cities, yields and armies", players_command()},
        {"playtest", "Let the AI play a scenario many times, and say how it goes",
         playtest_command()},
        {"edit", "Apply edits, one JSON object a line", edit_command()},
        {"diff", "Say what differs between two files", diff_command()},
        {"step", "Let the AI play one player's turn, and show its reasons", step_command()},
        {"run", "Let the AI play every seat for some turns", run_command()},
        {"serve", "Let another program play a seat, by JSON lines", serve_command()},
        {"host", "Hold a game for people and bots on the network", host_command()},
        {"join", "Talk to a host by JSON lines, as a bot or as its owner", join_command()},
        {"batch", "Play an experiment's games, and compare its variants", batch_command()},
        {"audit", "Rank the wonders, units or other entries by the wins they bring",
         audit_command()},
        {"tune", "Find the values that give a result, or the strongest AI weights", tune_command()},
        {"merge", "Join the shards or the seed ranges of an experiment", merge_command()},
        {"reopen", "Write one game of an experiment as a scenario, at any step", reopen_command()},
        {"combat", "Let armies of equal cost fight, type against type", combat_command()},
        {"record", "Let the AI play every seat, and write a replay", record_command()},
        {"replay", "Verify a replay hash by hash, or take a turn from it", replay_command()},
        {"arena", "Check that an arena meets its expectations", arena_command()},
        {"influence", "Print one of the AI's influence maps", influence_command()},
        {"plans", "Print the AI's operations, opinions and memories", plans_command()},
        {"explain", "Break a number down into its reasons", explain_command()},
        {"import", "Convert another program's map into a scenario", import_command()},
        {"export", "Write the land as a map of Civilization V or Unciv", export_command()},
        {"rules", "Print the ruleset with every change applied", rules_command()},
        {"import-rules", "Convert a mod of Unciv into a pack of rules", import_rules_command()},
        {"packs", "Check a stack of packs, and list their clashes", packs_command()},
        {"save-pack", "Write a scenario's own changes to the rules as a pack", save_pack_command()},
        {"switch-rules", "Give a scenario other rules, and say what that changes",
         switch_rules_command()},
        {"generate", "Make a world, or several to choose from", generate_command()},
        {"playable", "Give any map players, fair starts, resources and camps", playable_command()},
        {"carry", "Take a won game's variables, gold and named units into its sequel",
         carry_command()},
        {"starts", "Score each player's start", starts_command()},
        {"render", "Draw a flat picture of a scenario", render_command()},
    };
}

struct CommonOptions {
    bool json = false;
    std::vector<std::string> rules;
    std::string patch_file;
    std::vector<std::string> settings;
};

void declare(CLI::App& app, CommonOptions& common) {
    const auto has_equals = [](const std::string& text) {
        return text.find('=') == std::string::npos ? "expected KEY=VALUE, found " + text : "";
    };
    app.add_flag_callback(
        "--json", [&] { common.json = true; }, "Print one JSON object");
    // These may stand both before the command and after it.
    const auto add_repeated = [&](const char* name, std::vector<std::string>& all,
                                  const char* help) {
        const auto append = [&all](const std::vector<std::string>& more) {
            all.insert(all.end(), more.begin(), more.end());
        };
        return app.add_option_function<std::vector<std::string>>(name, append, help)
            ->allow_extra_args(false);
    };
    add_repeated(
        "--rules", common.rules,
        "Play under this built-in ruleset, or this folder's ruleset or add-on; may be repeated")
        ->option_text("NAME|FOLDER");
    app.add_option("--patch", common.patch_file, "Apply the rule changes in this file")
        ->option_text("FILE");
    add_repeated("--set", common.settings,
                 "Override one rule, such as diffusion.max=30; may be repeated")
        ->check(has_equals)
        ->option_text("KEY=VALUE");
}

void declare(CLI::App& app, const Parameter& parameter) {
    const auto add = [&]<class T>(T* target) {
        if constexpr (std::same_as<T, bool>) {
            return app.add_flag(parameter.names, *target, parameter.help);
        } else {
            CLI::Option* option = app.add_option(parameter.names, *target, parameter.help);
            if constexpr (std::integral<T>) {
                option->check(CLI::Range(parameter.min, parameter.max).description(""));
            }
            // A list by name usually takes one value each time, so that FILE may follow it.
            if (option->nonpositional()) option->allow_extra_args(parameter.several);
            return option;
        }
    };
    CLI::Option* option = std::visit(add, parameter.target)->required(parameter.required);
    if (!parameter.choices.empty()) option->check(CLI::IsMember(parameter.choices));
}

Paths paths_of(const Command& command, const CommonOptions& common) {
    Paths paths = command.paths();
    paths.inputs.emplace_back(common.patch_file);
    paths.rule_folders = {common.rules.begin(), common.rules.end()};
    return paths;
}

void list_dropped_history(Reply& reply, const Paths& paths) {
    const auto is_scenario = [](const Output& output) {
        return !output.path.empty() && output.kind == FileKind::scenario;
    };
    if (std::ranges::none_of(paths.outputs, is_scenario)) return;
    const char* why = "the scenario that was written does not have the history of the saved game";
    reply.data["dropped"] =
        Value::List{Value::object({{"what", "history"}, {"count", 1}, {"why", why}})};
    std::cerr << "hexmarch-cli: " << why << '\n';
}

int report(const Result<Reply>& reply, bool json) {
    if (!reply) {
        std::cerr << "hexmarch-cli: " << plain(reply.error().text()) << '\n';
        if (json) std::cout << json_text(Value::object({{"error", reply.error().text()}}));
        return exit_refused;
    }
    std::cout << (json          ? json_text(reply->data)
                  : reply->text ? *reply->text
                                : readable(reply->data));
    if (!std::cout.flush()) return report(refuse("cannot write to standard output"), false);
    return reply->failed ? exit_refused : 0;
}

int run(int count, char** arguments) {
    CLI::App app("Reads, checks, steps and explains Hexmarch scenarios.", "hexmarch-cli");
    app.set_version_flag("--version", "hexmarch-cli " HEXMARCH_VERSION);
    CommonOptions common;
    declare(app, common);
    const std::vector<Entry> commands = all_commands();
    for (const auto& [name, summary, command] : commands) {
        CLI::App& own = *app.add_subcommand(name, summary);
        for (const Parameter& parameter : command->parameters()) declare(own, parameter);
        declare(own, common);
    }
    app.require_subcommand(0, 1);

    const Command* chosen = nullptr;
    try {
        app.parse(count, arguments);
        for (const Entry& entry : commands) {
            if (app.got_subcommand(entry.name)) chosen = entry.command.get();
        }
        if (!chosen) throw CLI::RequiredError("A command");
        if (!chosen->misuse().empty()) throw CLI::ValidationError(chosen->misuse());
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_misused;
    }
    if (const Result<> safe = check_paths(paths_of(*chosen, common)); !safe) {
        return report(failure(safe), common.json);
    }
    Result<Context> context = make_context(common.rules, common.patch_file, common.settings);
    if (context) context->json = common.json;
    Result<Reply> reply = context ? chosen->run(*context) : failure(context);
    if (reply && context->opened_saved_game) list_dropped_history(*reply, chosen->paths());
    return report(reply, common.json);
}

}  // namespace
}  // namespace hexmarch::cli

int main(int count, char** arguments) {
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error like a full disk.
    try {
        return hexmarch::cli::run(count, arguments);
    } catch (const std::bad_alloc&) {
        std::cerr << "hexmarch-cli: out of memory\n";
        return hexmarch::cli::exit_refused;
    }
}
