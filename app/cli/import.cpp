#include "core/io/import/import.h"

#include "app/cli/context.h"
#include "app/cli/reports.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/io/stored_game.h"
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
        const Result<std::string> bytes = read_file(source_);
        if (!bytes) return failure(bytes);
        const Result<Imported> imported =
            is_foreign_map(*bytes, source_) ? convert(context, *bytes) : rewrite(context, *bytes);
        if (!imported) return failure(imported);

        Value data = summary(imported->opened.state);
        data["names"] = listed(imported->names);
        add_report(data, imported->opened.report.value_or(ImportReport()));
        return Reply{std::move(data)};
    }

    Result<Imported> convert(const Context& context, const std::string& bytes) const {
        const Result<Value> choices = names_.empty() ? Value::object() : read_json_file(names_);
        if (!choices) return failure(choices);
        Result<Imported> imported =
            import_map(bytes, source_, context.base, context.overrides, *choices);
        if (!imported) return imported;
        const Result<> saved = save_game(imported->opened.state, output_);
        if (!saved) return failure(saved);
        return imported;
    }

    Result<Imported> rewrite(const Context& context, const std::string& bytes) const {
        if (!names_.empty()) {
            return tl::unexpected(
                Error{"--names is for a map of Civilization V or Unciv", source_});
        }
        Result<StoredGame> own = read_stored_game(bytes, source_, context.base, context.overrides);
        if (!own) return failure(own);
        const GameState& state = own->opened.state;
        const auto save_with = [&](const MatchHistory& history) {
            return save_match(state, history, output_);
        };
        const Result<> saved =
            own->history
                ? read_match_history(*own->history, state, context.base).and_then(save_with)
                : save_game(state, output_);
        if (!saved) return failure(saved);
        return Imported{std::move(own->opened)};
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
