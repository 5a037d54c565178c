#include <csignal>
#include <fcntl.h>
#include <iostream>
#include <unistd.h>

#include "app/cli/context.h"
#include "core/base/json.h"
#include "core/match/protocol/replies.h"
#include "core/match/protocol/server.h"
#include "core/model/compare.h"

namespace hexmarch::cli {
namespace {

/// The signal that has asked the server to stop, or 0.
volatile std::sig_atomic_t stop_signal = 0;

/// Redirects input and output to the null device, so that a read or write blocked on the bot
/// restarts and returns.
void hang_up(int signal) {
    stop_signal = signal;
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    close(nothing);
}

/// Makes signals end only the conversation with the bot instead of the program, so that the game is
/// still saved.
void outlive_the_bot() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGINT, hang_up);
    std::signal(SIGTERM, hang_up);
    if (std::signal(SIGHUP, hang_up) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
}

/// The next line of standard input, truncated to one byte more than the longest request.
std::optional<std::string> next_request() {
    std::string line;
    char letter = 0;
    while (std::cin.get(letter) && letter != '\n') {
        if (line.size() <= protocol::longest_request) line += letter;
    }
    return !stop_signal && (std::cin || !line.empty()) ? std::optional(line) : std::nullopt;
}

class Serve final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"--player", &players_,
                 "The id of a player, or \"barbarians\". Repeat it for more seats", true},
                {"--ignore-victory", &ignore_victory_, "Play on after a team has won"},
                output_file(output_, false)};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        Set<PlayerId> seats;
        for (const std::string& player : players_) {
            const Result<PlayerId> seat = look_up<PlayerId>(opened->state, player);
            if (!seat) return failure(seat);
            if (opened->state.is_minor(*seat))
                return refuse("{} is a city-state, and has no seat", player);
            seats.insert(*seat);
        }

        Server::Save save;
        if (!output_.empty()) {
            outlive_the_bot();
            save = [this](const GameState& state) { return save_game(state, output_); };
        }
        Server server(std::move(opened->state), seats,
                      ignore_victory_ ? AtVictory::play_on : AtVictory::stop, std::move(save));
        while (const std::optional<std::string> line = next_request()) {
            if (protocol::is_blank(*line)) continue;
            if (!(std::cout << json_line(server.answer(*line)) << '\n' << std::flush)) break;
        }
        const GameState& state = server.game().state();
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);
        if (stop_signal) {
            // Raise the signal again, since its sender expects the program to die from it.
            std::signal(stop_signal, SIG_DFL);
            std::raise(stop_signal);
        }
        return Reply{Value::object({{"turn", state.header.turn}, {"hash", state_hash(state)}}), ""};
    }

    std::string file_;
    std::vector<std::string> players_;
    bool ignore_victory_ = false;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> serve_command() {
    return std::make_unique<Serve>();
}

}  // namespace hexmarch::cli
