#include "core/host/host.h"

#include <charconv>
#include <csignal>
#include <iostream>
#include <unistd.h>

#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/json.h"
#include "core/match/sides.h"
#include "core/model/compare.h"
#include "core/net/listener.h"

namespace hexmarch::cli {
namespace {

/// "90", "90s", "5m", "24h" or "3d".
std::optional<int> seconds_in(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, int>, 5> units{
        {{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}}};
    int count = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
    for (const auto& [unit, seconds] : units) {
        if (error == std::errc() && std::string_view(end, text.end()) == unit && count >= 0 &&
            count <= hosting::longest_timer / seconds)
            return count * seconds;
    }
    return {};
}

class HostGame final : public Command {
    std::vector<Parameter> parameters() override {
        return {{"FILE", &file_, "The scenario to begin. It is not read if the folder has a game"},
                {"--state", &folder_, "The folder that keeps the game", true},
                {"--player", &players_, "Make this player human; may be repeated"},
                {"--listen", &listen_, "ADDRESS:PORT. Without it, only this machine can connect"},
                {"--public", &public_, "The NAME or NAME:PORT that the invites give for this host"},
                {"--certificate", &certificate_, "A certificate to use, in PEM form"},
                {"--key", &key_, "Its private key, if that is in another file"},
                {"--lobby", &lobby_, "Let the players pick sides before a new game starts"},
                {"--timer", &timer_, "The time for a turn, such as 90s, 5m or 2d; 0 for no limit"},
                {.names = "--spectators",
                 .target = &spectators_,
                 .help = "Make so many invites for spectators, who see everything",
                 .max = hosting::limits::spectator_invites}};
    }

    std::string misuse() const override {
        if (const auto address = hosting::parse_address(listen_); !address)
            return "--listen: " + address.error().cause;
        if (const auto address = hosting::parse_public_address(public_);
            !public_.empty() && !address)
            return "--public: " + address.error().cause;
        if (!timer_.empty() && !seconds_in(timer_))
            return "--timer: expected a time of at most 366 days, such as 90s, 5m, 24h or 2d";
        return !key_.empty() && certificate_.empty() ? "--key needs --certificate" : "";
    }

    Result<GameState> start(const Context& context) const {
        if (file_.empty()) return refuse("{} holds no game yet, so name a scenario", folder_);
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        GameState& state = opened->state;
        for (const std::string& player : players_) {
            const Result<PlayerId> seat = look_up<PlayerId>(state, player);
            if (!seat) return failure(seat);
            if (*seat == barbarians) return refuse("nobody can play the barbarians at a host");
            if (const Result<> open = check_playable(state, *seat); !open) return failure(open);
            state.players[*seat].control = Control::human;
        }
        if (std::ranges::count(state.players, Control::human, &Player::control) > 0)
            return seated_by_front(std::move(state));
        return tl::unexpected(Error{"no player is human; name the seats with --player", file_});
    }

    void announce(const hosting::Host& host, bool json) const {
        Value all = Value::object({{"url", host.url()}});
        all.compose(encode(host.invites(), hosting::NoNames()));
        if (json) {
            std::cout << json_line(all) << '\n' << std::flush;
            return;
        }
        std::cout << fmt::format("Hosting turn {} at {}\n", host.game().state().header.turn,
                                 host.url());
        // Anything but a terminal may be a log, where no token belongs.
        if (::isatty(STDOUT_FILENO) == 0) {
            std::cout << "To see the invites: hexmarch-cli join " << plain(folder_)
                      << " --do invites\n";
        } else {
            std::cout << invites_text(all);
        }
        std::cout << std::flush;
    }

    Result<Reply> run(const Context& context) const override {
        std::signal(SIGPIPE, SIG_IGN);
        Result<hosting::StateFolder> folder = hosting::StateFolder::open(folder_);
        if (!folder) return failure(folder);
        const auto log = [](const std::string& line) {
            std::cerr << "hexmarch-cli: " + plain(line) + '\n';
        };
        if (std::error_code unknown; exists(folder->game(), unknown))
            log("going on with the game in " + folder_);
        const auto host =
            hosting::Host::open(*std::move(folder), {.start = [&] { return start(context); },
                                                     .lobby = lobby_,
                                                     .timer = seconds_in(timer_),
                                                     .spectators = spectators_,
                                                     .log = log});
        if (!host) return failure(host);
        net::ListenSettings settings{.address = hosting::parse_address(listen_).value(),
                                     .certificate = certificate_,
                                     .key = key_};
        if (!public_.empty())
            settings.public_address = hosting::parse_public_address(public_).value();
        Result<net::Listener> listener = net::Listener::open(**host, settings);
        if (!listener) return failure(listener);

        if (std::error_code unknown;
            !(*host)->owner_invite().uses_tls() && exists((*host)->folder().certificate(), unknown))
            log("only this machine can connect now; for the earlier invites, give --listen again");
        listener->stop_on_signals();
        announce(**host, context.json);
        listener->run();
        const GameState& state = (*host)->game().state();
        return Reply{Value::object({{"turn", state.header.turn}, {"hash", state_hash(state)}})};
    }

    std::string file_;
    std::string folder_;
    std::vector<std::string> players_;
    std::string listen_ = net::ListenSettings().address.text();
    std::string public_;
    std::string certificate_;
    std::string key_;
    bool lobby_ = false;
    std::string timer_;
    int spectators_ = 0;
};

}  // namespace

std::unique_ptr<Command> host_command() {
    return std::make_unique<HostGame>();
}

}  // namespace hexmarch::cli
