#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/names.h"
#include "core/base/platform/files.h"
#include "core/edit/mends.h"
#include "core/io/file_kind.h"
#include "core/match/sequel_file.h"
#include "core/model/state_names.h"
#include "core/rules/doubts.h"
#include "core/rules/load.h"

namespace hexmarch::cli {
namespace {

class Findings {
public:
    void add(Severity severity, const Error& error, Value at = {},
             const std::optional<Mend>& mend = {}) {
        ++counts_[index_of(severity)];
        text_ += fmt::format("{}: {}\n", key_of(severity), plain(error.text()));
        problems_.push_back(Value::object(
            {{"severity", key_of(severity)}, {"message", error.text()}, {"at", std::move(at)}}));
        if (!mend) return;
        problems_.back()["mend"] = key_of(mend->kind);
        ++mendable_;
    }

    void add(const std::string& file, const GameState& state, std::span<const Problem> problems) {
        for (const Problem& problem : problems) {
            add(problem.severity, {problem.message, file, problem.path},
                encode(problem.at, StateNames{state}), problem.mend);
        }
        if (const std::optional<Problem> sequel = sequel_problem(state, file))
            add(sequel->severity, {sequel->message, file, sequel->path});
    }

    Reply reply() && {
        const int errors = counts_[index_of(Severity::error)];
        text_ += fmt::format("{}, {}\n", counted(errors, "error"),
                             counted(counts_[index_of(Severity::warning)], "warning"));
        if (mendable_ > 0) text_ += fmt::format("--mend has a mend for {}\n", mendable_);
        return {Value::object({{"problems", std::move(problems_)}}), std::move(text_), errors > 0};
    }

private:
    Value::List problems_;
    std::string text_;
    std::array<int, 2> counts_{};
    int mendable_ = 0;
};

void check_pack(const std::string& path, const Context& context, Findings& findings) {
    const std::vector<Error> errors = check_rules(path, context.base);
    for (const Error& error : errors) findings.add(Severity::error, error);
    if (!errors.empty()) return;
    const Result<RulesetPtr> changed =
        load_rules(path, context.base).and_then([&](const RulesetPtr& rules) {
            return patch_rules(rules, context.overrides);
        });
    if (!changed) return findings.add(Severity::error, changed.error());
    for (const RuleDoubt& doubt : doubts_about(**changed)) {
        findings.add(Severity::warning,
                     {doubt.message, path, fmt::format("rules.{}.{}", doubt.table, doubt.id)});
    }
}

void check_file(const std::string& file, const Context& context, Findings& findings) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return findings.add(Severity::error, bytes.error());
    const FileKind kind = identify(*bytes);
    if (kind == FileKind::pack || kind == FileKind::rule_changes)
        return check_pack(file, context, findings);
    const Result<Checked> checked = check_game(*bytes, file, context.base, context.overrides);
    if (!checked) return findings.add(Severity::error, checked.error());
    findings.add(file, checked->state, checked->problems);
}

/// Replies with what was mended, and with the problems that remain in the output.
Result<Reply> mend_file(const std::string& file, const std::string& output,
                        const Context& context) {
    const Result<Mended> mended =
        context.open(file).and_then([](const Opened& opened) { return mend_all(opened.state); });
    if (!mended) return failure(mended);
    if (const Result<> saved = save_game(mended->state, output); !saved) return failure(saved);
    std::vector<Problem> left = find_problems(mended->state);
    for (Problem& problem : left) problem.mend.reset();
    Findings findings;
    findings.add(output, mended->state, left);
    Reply reply = std::move(findings).reply();
    std::string text;
    for (const std::string& done : mended->done) text += fmt::format("mended: {}\n", plain(done));
    reply.text = text + reply.text.value_or("");
    reply.data["mended"] = Value::List(mended->done.begin(), mended->done.end());
    return reply;
}

class Check final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &path_, "A scenario, a map, or a pack of rules", true},
                {"--mend", &mend_, "Make every mend that is offered, and write the result"},
                output_file(output_, false)};
    }

    std::string misuse() const override {
        return mend_ == !output_.empty() ? "" : "--mend and --output go together";
    }

    Paths paths() const override { return {.inputs = {path_}, .outputs = {{output_}}}; }

    Result<Reply> run(const Context& context) const override {
        if (mend_) return mend_file(path_, output_, context);
        Findings findings;
        std::error_code unreadable;
        if (std::filesystem::is_directory(path_, unreadable)) {
            check_pack(path_, context, findings);
        } else {
            check_file(path_, context, findings);
        }
        return std::move(findings).reply();
    }

    std::string path_;
    bool mend_ = false;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> check_command() {
    return std::make_unique<Check>();
}

}  // namespace hexmarch::cli
