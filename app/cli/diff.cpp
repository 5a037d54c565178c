#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/io/revisions/changes.h"
#include "core/model/state_names.h"

namespace hexmarch::cli {
namespace {

class Diff final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"OLD", &old_, "The earlier scenario or map", true},
                {"NEW", &new_, "The later one", true},
                {"--check", &check_, "Exit with 1 if they differ"}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> before = context.open(old_);
        if (!before) return failure(before);
        const Result<Opened> after = context.open(new_);
        if (!after) return failure(after);

        Value::List changes;
        std::string text;
        for (const Difference& change : changes_between(before->state, after->state)) {
            changes.push_back(
                Value::object({{"change", key_of(change.kind)},
                               {"subject", change.subject},
                               {"detail", change.detail},
                               {"tiles", encode(change.tiles, StateNames{after->state})}}));
            text += plain(change.text()) + '\n';
        }
        const bool same = changes.empty();
        text += counted(std::ssize(changes), "difference") + '\n';
        return Reply{Value::object({{"same", same}, {"changes", std::move(changes)}}),
                     std::move(text), check_ && !same};
    }

    std::string old_;
    std::string new_;
    bool check_ = false;
};

}  // namespace

std::unique_ptr<Command> diff_command() {
    return std::make_unique<Diff>();
}

}  // namespace hexmarch::cli
