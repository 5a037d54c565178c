#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/platform/files.h"
#include "core/model/state_names.h"
#include "core/rules/doubts.h"
#include "core/rules/load.h"

namespace hexmarch::cli {
namespace {

class Findings {
public:
    void add(Severity severity, const Error& error, Value at = {}) {
        ++counts_[index_of(severity)];
        text_ += fmt::format("{}: {}\n", key_of(severity), plain(error.text()));
        problems_.push_back(Value::object(
            {{"severity", key_of(severity)}, {"message", error.text()}, {"at", std::move(at)}}));
    }

    Reply reply() && {
        const int errors = counts_[index_of(Severity::error)];
        text_ += fmt::format("{}, {}\n", counted(errors, "error"),
                             counted(counts_[index_of(Severity::warning)], "warning"));
        return {Value::object({{"problems", std::move(problems_)}}), std::move(text_), errors > 0};
    }

private:
    Value::List problems_;
    std::string text_;
    std::array<int, 2> counts_{};
};

void check_folder(const std::string& folder, const Context& context, Findings& findings) {
    const std::vector<Error> errors = check_rules(folder, context.base);
    for (const Error& error : errors) findings.add(Severity::error, error);
    if (!errors.empty()) return;
    const Result<RulesetPtr> changed =
        load_rules(folder, context.base).and_then([&](const RulesetPtr& rules) {
            return patch_rules(rules, context.overrides);
        });
    if (!changed) return findings.add(Severity::error, changed.error());
    for (const RuleDoubt& doubt : doubts_about(**changed)) {
        findings.add(Severity::warning,
                     {doubt.message, folder, fmt::format("rules.{}.{}", doubt.table, doubt.id)});
    }
}

void check_file(const std::string& file, const Context& context, Findings& findings) {
    const Result<Checked> checked = read_file(file).and_then([&](const std::string& bytes) {
        return check_game(bytes, file, context.base, context.overrides);
    });
    if (!checked) return findings.add(Severity::error, checked.error());
    for (const Problem& problem : checked->problems) {
        findings.add(problem.severity, {problem.message, file, problem.path},
                     encode(problem.at, StateNames{checked->state}));
    }
}

class Check final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &path_, "A scenario, a map or a ruleset folder", true}};
    }

    Result<Reply> run(const Context& context) const override {
        Findings findings;
        std::error_code unreadable;
        if (std::filesystem::is_directory(path_, unreadable)) {
            check_folder(path_, context, findings);
        } else {
            check_file(path_, context, findings);
        }
        return std::move(findings).reply();
    }

    std::string path_;
};

}  // namespace

std::unique_ptr<Command> check_command() {
    return std::make_unique<Check>();
}

}  // namespace hexmarch::cli
