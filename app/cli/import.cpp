#include "core/io/import/import.h"

#include "app/cli/context.h"
#include "app/cli/reports.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/session/match_file.h"

namespace hexmarch::cli {
namespace {

Value::List listed(const std::vector<LooseName>& names) {
    Value::List list;
    for (const auto& [kind, name, count, becomes] : names) {
        list.push_back(Value::object({{"kind", kind},
                                      {"name", name},
                                      {"count", count},
                                      {"becomes", becomes.empty() ? Value() : Value(becomes)}}));
    }
    return list;
}

class Import final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"SRC", &source_, "A map of Civilization V, or a map or saved game of Unciv", true},
                output_file(output_, true),
                {"--names", &names_,
                 R"(A file that says what names become: {"units": {"Griffon": "knight"}})"}};
    }

    Paths paths() const override {
        return {.inputs = {source_, names_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Imported> imported = read(context);
        if (!imported) return failure(imported);
        const Opened& opened = imported->opened;
        const Result<> saved = opened.history
                                   ? read_match_history(*opened.history, opened.state, context.base)
                                         .and_then([&](const MatchHistory& history) {
                                             return save_match(opened.state, history, output_);
                                         })
                                   : save_game(opened.state, output_);
        if (!saved) return failure(saved);

        Value data = summary(opened.state);
        data["names"] = listed(imported->names);
        add_report(data, opened.report.value_or(ImportReport()));
        return Reply{std::move(data)};
    }

    Result<Imported> read(const Context& context) const {
        const Result<std::string> bytes = read_file(source_);
        if (!bytes) return failure(bytes);
        if (!is_foreign_map(*bytes, source_)) {
            if (!names_.empty()) {
                return tl::unexpected(
                    Error{"--names is for a map of Civilization V or Unciv", source_});
            }
            Result<Opened> own = read_game(*bytes, source_, context.base, context.overrides);
            if (!own) return failure(own);
            return Imported{*std::move(own)};
        }
        const Result<Value> choices = names_.empty() ? Value::object() : read_json_file(names_);
        if (!choices) return failure(choices);
        return import_map(*bytes, source_, context.base, context.overrides, *choices);
    }

    std::string source_;
    std::string output_;
    std::string names_;
};

}  // namespace

std::unique_ptr<Command> import_command() {
    return std::make_unique<Import>();
}

}  // namespace hexmarch::cli
