#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/model/state_names.h"
#include "core/worldgen/rework.h"

namespace hexmarch::cli {
namespace {

bool holds_no_edit(std::string_view line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
    return line.empty() || line.starts_with("//");
}

Result<Edited> apply_line(const GameState& state, std::string_view line) {
    return parse_json(line, {})
        .and_then([&](const Value& json) { return worldgen::read_any_edit(state, json); })
        .and_then([&](const Edit& edit) { return apply_edit(state, edit); });
}

/// The parser saw one line alone, and took it for the first.
Error on_line(Error error, const std::string& file, int number) {
    const std::size_t comma = error.place.find(", ");
    const std::string path = !error.place.starts_with("line ") ? error.place
                             : comma == std::string::npos      ? ""
                                                               : error.place.substr(comma + 2);
    return {std::move(error.cause), file,
            fmt::format("line {}{}{}", number, path.empty() ? "" : ", ", path)};
}

class EditCommand final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"EDITS", &edits_, "A file with one edit a line, or - for standard input", true},
                output_file(output_, false)};
    }

    Result<Reply> run(const Context& context) const override {
        if (const Result<> safe = check_output(output_, edits_); !safe) return failure(safe);
        Result<Opened> opened = context.open(file_, output_);
        if (!opened) return failure(opened);
        const bool piped = edits_ == "-";
        const Result<std::string> script = read_file(piped ? "/dev/stdin" : edits_);
        if (!script) return failure(script);

        GameState& state = opened->state;
        Value::List removed;
        int number = 0;
        int applied = 0;
        for (const auto part : std::views::split(*script, '\n')) {
            const std::string_view line(part.begin(), part.end());
            ++number;
            if (holds_no_edit(line)) continue;
            Result<Edited> edited = apply_line(state, line);
            if (!edited) {
                return tl::unexpected(
                    on_line(edited.error(), piped ? "standard input" : edits_, number));
            }
            for (const Casualty& lost : edited->removed) {
                const Tile at = edited->state.grid().has(lost.at) ? lost.at : Tile();
                removed.push_back(Value::object({{"line", number},
                                                 {"what", lost.what},
                                                 {"at", encode(at, StateNames{edited->state})}}));
            }
            state = std::move(edited->state);
            ++applied;
        }
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);

        Value data = summary(state);
        data["edits"] = applied;
        data["removed"] = std::move(removed);
        return Reply{std::move(data)};
    }

    std::string file_;
    std::string edits_;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> edit_command() {
    return std::make_unique<EditCommand>();
}

}  // namespace hexmarch::cli
