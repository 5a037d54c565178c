#include "app/cli/context.h"

namespace hexmarch::cli {
namespace {

Value::List listed(const std::vector<ImportNote>& notes) {
    Value::List list;
    for (const auto& [what, count, why] : notes) {
        list.push_back(Value::object({{"what", what}, {"count", count}, {"why", why}}));
    }
    return list;
}

class Import final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"SRC", &source_, "A Civilization V map", true}, output_file(output_, true)};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(source_, output_);
        if (!opened) return failure(opened);
        if (const Result<> saved = save_game(opened->state, output_); !saved) return failure(saved);

        const ImportReport report = opened->report.value_or(ImportReport());
        Value data = summary(opened->state);
        data["dropped"] = listed(report.dropped);
        data["changed"] = listed(report.changed);
        return Reply{std::move(data)};
    }

    std::string source_;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> import_command() {
    return std::make_unique<Import>();
}

}  // namespace hexmarch::cli
