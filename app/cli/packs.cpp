// The commands that work on stacks of packs.

#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/edit/edit.h"
#include "core/model/state_names.h"
#include "core/rules/comparison.h"
#include "core/rules/doubts.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"
#include "core/rules/pack.h"
#include "core/rules/pack_writer.h"

namespace hexmarch::cli {
namespace {

class Packs final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"PACK", &paths_,
                 "A pack's folder or its one file; a later one lies over an earlier", true}};
    }

    Result<Reply> run(const Context& context) const override {
        std::vector<Pack> packs;
        Value::List listed;
        for (const std::string& path : paths_) {
            Result<Pack> pack = read_pack(path);
            if (!pack) return failure(pack);
            listed.push_back(Value::object({{"name", pack->title()},
                                            {"version", pack->label.version},
                                            {"whole", pack->is_whole()},
                                            {"path", path}}));
            packs.push_back(*std::move(pack));
        }
        const Result<RulesetPtr> stacked = stack_packs(context.base, packs);
        if (!stacked) return failure(stacked);
        std::string text = table(listed);
        Value::List clashes;
        for (const Clash& clash : clashes_among(packs)) {
            clashes.push_back(Value::object({{"rule", clash.rule},
                                             {"earlier", clash.earlier},
                                             {"later", clash.later},
                                             {"text", clash.text}}));
            text += fmt::format("clash: {}\n", plain(clash.text));
        }
        Value::List doubts;
        for (const RuleDoubt& doubt : doubts_about(**stacked)) {
            doubts.push_back(Value::object(
                {{"rule", fmt::format("{}.{}", doubt.table, doubt.id)}, {"text", doubt.message}}));
            text += fmt::format("doubt: {}\n", plain(doubt.message));
        }
        text += fmt::format("{}, {}\n", counted(std::ssize(clashes), "clash", "clashes"),
                            counted(std::ssize(doubts), "doubt"));
        return Reply{Value::object({{"packs", std::move(listed)},
                                    {"clashes", std::move(clashes)},
                                    {"doubts", std::move(doubts)},
                                    {"ruleset", ruleset_summary(**stacked)}}),
                     std::move(text)};
    }

    std::vector<std::string> paths_;
};

class SavePack final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            input_file(file_),
            {"-o,--output", &folder_, "The pack's folder", true},
            {"--name", &label_.name, "What the pack is called", true},
            {"--pack-version", &label_.version, "Its version; 1 by default"},
            {"--whole", &whole_, "Write all the rules, and not only the scenario's own changes"}};
    }

    std::string misuse() const override {
        return folder_.empty() ? "--output needs a folder's name" : "";
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Ruleset& rules = *opened->state.rules;
        if (!whole_ && rules.patch == Value::object()) {
            return tl::unexpected(Error{
                "the scenario has no changes of its own to the rules; --whole writes all of them",
                file_});
        }
        return write_pack(folder_,
                          {.label = label_, .rules = whole_ ? resolved_rules(rules) : rules.patch})
            .map([&] {
                return Reply{Value::object({{"name", label_.name},
                                            {"version", label_.version},
                                            {"whole", whole_},
                                            {"path", folder_}})};
            });
    }

    std::string file_;
    std::string folder_;
    PackLabel label_{.version = "1"};
    bool whole_ = false;
};

class SwitchRules final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"RULES", &choices_,
                 "A built-in ruleset or a pack; a later one lies over an earlier", true},
                {"--drop-changes", &drop_changes_, "Drop the scenario's own changes to the rules"},
                output_file(output_, false)};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const GameState& before = opened->state;
        const Result<Edited> edited =
            rules_after(before.rules).and_then([&](const RulesetPtr& rules) {
                return apply_edit(before, edit::SetRules{ruleset_keys(*rules)});
            });
        if (!edited) return failure(edited);
        if (const Result<> saved = save_if_asked(edited->state, output_); !saved)
            return failure(saved);

        const std::vector<std::string> changes =
            rule_differences(*before.rules, *edited->state.rules);
        std::string text = changes.empty() ? "The rules stay the same.\n" : "";
        for (const std::string& line : changes) text += plain(line) + '\n';
        std::map<std::string, int> casualties;
        Value::List removed;
        for (const Casualty& lost : edited->removed) {
            ++casualties[lost.what];
            removed.push_back(Value::object(
                {{"what", lost.what}, {"at", encode(lost.at, StateNames{edited->state})}}));
        }
        for (const auto& [what, count] : casualties) {
            text += fmt::format("The scenario loses: {}{}\n", plain(what),
                                count > 1 ? fmt::format(" × {}", count) : "");
        }
        if (output_.empty()) text += "Nothing was written; -o FILE does that.\n";
        return Reply{Value::object({{"ruleset", ruleset_summary(*edited->state.rules)},
                                    {"changes", Value::List(changes.begin(), changes.end())},
                                    {"removed", std::move(removed)}}),
                     std::move(text)};
    }

    Result<RulesetPtr> rules_after(const RulesetPtr& before) const {
        Result<RulesetPtr> rules = stack_choices(before, choices_);
        if (!rules || drop_changes_) return rules;
        return patch_rules(*rules, before->patch).map_error([](Error error) {
            error.cause +=
                " (the scenario's own changes do not fit these rules; --drop-changes drops them)";
            return error;
        });
    }

    std::string file_;
    std::vector<std::string> choices_;
    std::string output_;
    bool drop_changes_ = false;
};

}  // namespace

std::unique_ptr<Command> packs_command() {
    return std::make_unique<Packs>();
}

std::unique_ptr<Command> save_pack_command() {
    return std::make_unique<SavePack>();
}

std::unique_ptr<Command> switch_rules_command() {
    return std::make_unique<SwitchRules>();
}

}  // namespace hexmarch::cli
