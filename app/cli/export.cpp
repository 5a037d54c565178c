#include "core/io/export/export.h"

#include "app/cli/context.h"
#include "app/cli/reports.h"
#include "core/base/keys.h"
#include "core/base/platform/files.h"

namespace hexmarch::cli {
namespace {

class Export final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            input_file(file_),
            {"-o,--output", &output_, "The map to write", true},
            one_of<MapFormat>("--to", format_, "By default the one that the map's hexes allow")};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::foreign_map}}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const MapFormat format = format_of(opened->state.grid());
        const Result<Exported> exported = export_map(opened->state, format);
        if (!exported) return tl::unexpected(Error{exported.error().cause, file_});
        if (const Result<> saved = write_file(output_, exported->bytes); !saved)
            return failure(saved);
        Value data = Value::object({{"file", output_}, {"format", key_of(format)}});
        add_report(data, exported->report);
        return Reply{std::move(data)};
    }

    /// Unless a format is given, a known file extension decides it, so that the name matches the
    /// content.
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

std::unique_ptr<Command> export_command() {
    return std::make_unique<Export>();
}

}  // namespace hexmarch::cli
