// The two commands for other programs' maps.

#include "core/io/import/import.h"

#include "app/cli/worlds.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/edit/keys.h"
#include "core/io/export/export.h"

namespace hexmarch::cli {
namespace {

Value::List listed(const std::vector<ImportNote>& notes) {
    Value::List list;
    for (const auto& [what, count, why] : notes) {
        list.push_back(Value::object({{"what", what}, {"count", count}, {"why", why}}));
    }
    return list;
}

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

    Result<Reply> run(const Context& context) const override {
        for (const std::string& input : {source_, names_}) {
            if (const Result<> safe = check_output(output_, input); !safe) return failure(safe);
        }
        const Result<Imported> imported = read(context);
        if (!imported) return failure(imported);
        const Opened& opened = imported->opened;
        if (const Result<> saved = save_game(opened.state, output_); !saved) return failure(saved);

        const ImportReport report = opened.report.value_or(ImportReport());
        Value data = summary(opened.state);
        data["names"] = listed(imported->names);
        data["dropped"] = listed(report.dropped);
        data["changed"] = listed(report.changed);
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

class Export final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            input_file(file_),
            {"-o,--output", &output_, "The map to write", true},
            one_of<MapFormat>("--to", format_, "By default the one that the map's hexes allow")};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_, output_);
        if (!opened) return failure(opened);
        const MapFormat format = format_of(opened->state.grid());
        const Result<Exported> exported = export_map(opened->state, format);
        if (!exported) return tl::unexpected(Error{exported.error().cause, file_});
        if (const Result<> saved = write_file(output_, exported->bytes); !saved)
            return failure(saved);
        return Reply{Value::object({{"file", output_},
                                    {"format", key_of(format)},
                                    {"dropped", listed(exported->report.dropped)},
                                    {"changed", listed(exported->report.changed)}})};
    }

    /// A name that promises one format must not get the other.
    MapFormat format_of(const Grid& grid) const {
        if (!format_.empty()) return chosen<MapFormat>(format_);
        const std::string ending =
            key_from(std::filesystem::path(output_).extension().string(), "");
        if (ending == "civ5map") return MapFormat::civ5;
        return ending == "unciv" ? MapFormat::unciv : format_for(grid);
    }

    std::string file_;
    std::string output_;
    std::string format_;
};

}  // namespace

std::unique_ptr<Command> import_command() {
    return std::make_unique<Import>();
}

std::unique_ptr<Command> export_command() {
    return std::make_unique<Export>();
}

}  // namespace hexmarch::cli
