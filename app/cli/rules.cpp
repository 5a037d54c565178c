#include "app/cli/context.h"
#include "core/base/json.h"
#include "core/rules/load.h"

namespace hexmarch::cli {
namespace {

class Rules final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &file_, "A scenario whose changes to the rules count too"}};
    }

    Result<Reply> run(const Context& context) const override {
        const auto rules_of = [](const Opened& opened) { return opened.state.rules; };
        const Result<RulesetPtr> rules =
            file_.empty() ? context.rules() : context.open(file_).map(rules_of);
        if (!rules) return failure(rules);
        // JSON either way: saved into a folder, this is a ruleset to start from.
        const Value resolved = resolved_rules(**rules);
        return Reply{resolved, json_text(resolved)};
    }

    std::string file_;
};

}  // namespace

std::unique_ptr<Command> rules_command() {
    return std::make_unique<Rules>();
}

}  // namespace hexmarch::cli
