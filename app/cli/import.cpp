#include "core/io/import/import.h"

#include "app/cli/context.h"
#include "app/cli/reports.h"
#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/import/land_only.h"
#include "core/io/stored_game.h"
#include "core/match/match_file.h"
#include "core/sandbox/arena.h"
#include "core/sandbox/replay_file.h"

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
        return {
            {"SRC", &source_,
             "A map of Civilization V, a map or saved game of Unciv, or a file of Hexmarch", true},
            output_file(output_, true),
            {"--names", &names_,
             R"(A file that says what names become: {"units": {"Griffon": "knight"}})"},
            {"--land-only", &land_only_,
             "Keep only the terrain, relief, features, resources and rivers"}};
    }

    /// Replays and arenas keep their kind; everything else becomes a scenario.
    FileKind output_kind() const {
        const FileKind kind = kind_of_file(source_).value_or(FileKind::other);
        return kind == FileKind::replay || kind == FileKind::arena ? kind : FileKind::scenario;
    }

    Paths paths() const override {
        return {.inputs = {source_, names_}, .outputs = {{output_, output_kind()}}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Imported> imported = import_source(context);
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
        return save_import(*std::move(imported));
    }

    Result<Imported> save_import(Imported imported) const {
        if (land_only_) imported = land_only(std::move(imported));
        const Result<> saved = save_game(imported.opened.state, output_);
        if (!saved) return failure(saved);
        return imported;
    }

    Result<Imported> import_source(const Context& context) const {
        const FileKind kind = output_kind();
        const Result<std::string> bytes = kind == FileKind::scenario ? read_file(source_) : "";
        if (!bytes) return failure(bytes);
        if (kind == FileKind::scenario && is_foreign_map(*bytes, source_))
            return convert(context, *bytes);
        if (!names_.empty()) {
            return tl::unexpected(
                Error{"--names is for a map of Civilization V or Unciv", source_});
        }
        if (land_only_ && kind != FileKind::scenario) {
            return tl::unexpected(Error{"--land-only is for a map, a scenario or a game", source_});
        }
        if (kind == FileKind::replay) return rewrite_replay(context);
        return kind == FileKind::arena ? rewrite_arena(context) : rewrite_game(context, *bytes);
    }

    Result<Imported> rewrite_replay(const Context& context) const {
        const Result<Replayed> replayed = open_replay(source_, context.base, context.overrides);
        if (!replayed) return failure(replayed);
        const Result<> saved = save_replay(replayed->branch, output_);
        if (!saved) return failure(saved);
        const Timeline& timeline = replayed->branch.timeline;
        Opened end{timeline.game_at(timeline.end()).state(), ImportReport()};
        if (const auto& mismatch = replayed->mismatch;
            mismatch && end.state.header.turn <= mismatch->turn) {
            end.report->dropped.push_back({"later_turns", 1, mismatch->text()});
        }
        return Imported{std::move(end)};
    }

    Result<Imported> rewrite_arena(const Context& context) const {
        const Result<Arena> arena = open_arena(source_, context.base, context.overrides);
        if (!arena) return failure(arena);
        return save_arena(*arena, output_).map([&] { return Imported{{arena->start}}; });
    }

    Result<Imported> rewrite_game(const Context& context, const std::string& bytes) const {
        Result<StoredGame> own = read_stored_game(bytes, source_, context.base, context.overrides);
        if (!own) return failure(own);
        if (land_only_) return save_import({std::move(own->opened)});
        GameState& state = own->opened.state;
        const auto save_with = [&](const SavedMatch& match) {
            state = match.state;
            return save_match(state, match.record, match.news, {}, output_);
        };
        const Result<> saved =
            own->history ? read_saved_match(*own->history, state, context.base).and_then(save_with)
                         : save_game(state, output_);
        if (!saved) return failure(saved);
        return Imported{std::move(own->opened)};
    }

    std::string source_;
    std::string output_;
    std::string names_;
    bool land_only_ = false;
};

}  // namespace

std::unique_ptr<Command> import_command() {
    return std::make_unique<Import>();
}

}  // namespace hexmarch::cli
