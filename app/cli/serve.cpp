#include <iostream>

#include "app/cli/context.h"
#include "core/base/json.h"
#include "core/model/compare.h"
#include "core/session/server.h"

namespace hexmarch::cli {
namespace {

constexpr std::size_t longest_request = std::size_t{1} << 20;

/// The next line of standard input, of which it keeps one byte more than a request may have.
std::optional<std::string> next_request() {
    std::string line;
    char letter = 0;
    while (std::cin.get(letter) && letter != '\n') {
        if (line.size() <= longest_request) line += letter;
    }
    return std::cin || !line.empty() ? std::optional(line) : std::nullopt;
}

class Serve final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                player_key(player_, true),
                {"--ignore-victory", &ignore_victory_, "Play on after a team has won"},
                output_file(output_, false)};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Result<PlayerId> seat = look_up<PlayerId>(opened->state, player_);
        if (!seat) return failure(seat);

        Server server(std::move(opened->state), *seat,
                      ignore_victory_ ? AtVictory::play_on : AtVictory::stop);
        while (const std::optional<std::string> line = next_request()) {
            const std::size_t first = line->find_first_not_of(" \t\r");
            if (first == std::string::npos || line->compare(first, 2, "//") == 0) continue;
            const Value reply =
                line->size() <= longest_request
                    ? server.answer(*line)
                    : Value::object({{"ok", false},
                                     {"error", fmt::format("a request holds at most {} bytes",
                                                           longest_request)}});
            if (!(std::cout << json_line(reply) << '\n' << std::flush)) break;
        }
        const GameState& state = server.game().state();
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);
        return Reply{Value::object({{"turn", state.header.turn}, {"hash", state_hash(state)}}), ""};
    }

    std::string file_;
    std::string player_;
    bool ignore_victory_ = false;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> serve_command() {
    return std::make_unique<Serve>();
}

}  // namespace hexmarch::cli
