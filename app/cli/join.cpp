#include <iostream>
#include <poll.h>
#include <thread>
#include <unistd.h>

#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/host/messages.h"
#include "core/host/state_folder.h"
#include "core/match/protocol/replies.h"
#include "core/net/reconnecting_client.h"

namespace hexmarch::cli {
namespace {

constexpr int milliseconds_between_looks = 100;
/// The requests that even `--wait` passes on at once. The turn may never come without them.
constexpr std::array needs_no_turn{"lobby",   "pick",      "ready",     "chat",
                                   "prepare", "hand_over", "take_back", "resign"};

/// From the invite itself, a file that holds it, or a host's folder for its owner's.
Result<hosting::Invite> invite_in(const std::string& text) {
    if (text.find("://") != std::string::npos) return hosting::parse_invite(text);
    std::error_code unknown;
    const std::filesystem::path file = std::filesystem::is_directory(text, unknown)
                                           ? hosting::StateFolder::owner_invite_in(text)
                                           : std::filesystem::path(text);
    if (!exists(std::filesystem::path(text), unknown))
        return refuse("INVITE is no file or folder, and does not begin with ws:// or wss://");
    return read_file(file).and_then(hosting::parse_invite).map_error([&](const Error& error) {
        return Error{error.cause, file.string()};
    });
}

bool is_true(const Value& message, std::string_view key) {
    const Value* found = message.find(key);
    return found && *found == Value(true);
}

/// `readable` trusts the form and the keys of what it is given, so it gets nothing as a host sent
/// it.
std::string text_for(const Cursor& reply) {
    if (reply.has("seats")) return invites_text(reply.value());
    if (reply.has("lobby")) {
        const hosting::NoNames names;
        return readable(encode(decode_entry<hosting::Lobby>(reply["lobby"], names, {}), names));
    }
    Value::Object flat;
    for (const auto& [key, value] : reply.members()) flat.push_back({plain(key), plain(value)});
    return readable(flat);
}

void print(const Value& message) {
    std::cout << json_line(message) << '\n' << std::flush;
}

/// Ends the program once nobody reads its output, even while it waits for a turn or for the host.
/// Otherwise it would keep the seat of a bot that has died.
void end_with_the_reader() {
    std::thread([] {
        pollfd output{STDOUT_FILENO, 0, 0};
        if (::poll(&output, 1, -1) > 0) std::_Exit(EXIT_FAILURE);
    }).detach();
}

/// Passes the lines of standard input to a host, and prints its replies.
class Relay {
public:
    Relay(net::ReconnectingClient client, bool waits) : client_(std::move(client)), waits_(waits) {}

    Result<> run() {
        for (std::int64_t number = 1; std::cout; ++number) {
            const Result<std::optional<std::string>> line = next_line();
            if (!line || !*line) return line.map([](const auto&) {});
            const std::string& text = line->value();
            if (protocol::is_blank(text)) continue;
            const Result<Value> reply = answer(protocol::parse_request(text, number));
            if (!reply) return failure(reply);
            print(*reply);
        }
        return {};
    }

private:
    /// Listens to the host while there is no line. Nothing at the end of the input.
    Result<std::optional<std::string>> next_line() {
        while (input_.find('\n') == std::string::npos) {
            pollfd waiting{STDIN_FILENO, POLLIN, 0};
            if (::poll(&waiting, 1, milliseconds_between_looks) == 0) {
                Result<bool> heard = true;
                while (heard && *heard) heard = client_.listen({});
                if (!heard) return failure(heard);
                continue;
            }
            std::array<char, 1 << 16> bytes{};
            const ssize_t size = ::read(STDIN_FILENO, bytes.data(), bytes.size());
            if (size <= 0 && input_.empty()) return std::nullopt;
            // Enough of an overlong line is kept for it to be refused.
            input_.resize(std::min(input_.size(), protocol::longest_request + 1));
            input_ += size > 0 ? std::string_view(bytes.data(), bytes.data() + size) : "\n";
        }
        std::string line = input_.substr(0, input_.find('\n'));
        input_.erase(0, line.size() + 1);
        return line;
    }

    Result<> wait_for_turn() {
        while (waits_ && !is_true(client_.status(), "your_turn") &&
               !is_true(client_.status(), "over")) {
            if (const Result<bool> heard = client_.listen(std::chrono::minutes(1)); !heard)
                return failure(heard);
        }
        return {};
    }

    Result<Value> answer(Result<Value> request) {
        if (request && !request->as<Value::Object>()) request = refuse("a request is an object");
        if (!request) {
            return protocol::reply_to(
                request, Value::object({{"your_turn", is_true(client_.status(), "your_turn")}}),
                protocol::error_body("bad_request", request.error().text()));
        }
        const Value* action = request->find("do");
        const bool ends_turn = action && *action == Value("end_turn");
        const bool at_once = action && std::ranges::any_of(needs_no_turn, [&](const char* each) {
                                 return *action == Value(each);
                             });
        if (const Result<> due = at_once ? Result<>() : wait_for_turn(); !due) return failure(due);
        Result<Value> reply = client_.ask(*std::move(request));
        if (!reply || !waits_ || !ends_turn || !is_true(*reply, "ok")) return reply;

        Result<Value> later = wait_for_turn().and_then([&] {
            return client_.ask(Value::object({{"do", "events"}}));
        });
        if (!later) return later;
        Value& events = (*later)["events"];
        const auto* earlier = (*reply)["events"].as<Value::List>();
        if (auto* list = events.as<Value::List>(); list && earlier)
            list->insert(list->begin(), earlier->begin(), earlier->end());
        if (const Value* id = reply->find("id")) (*later)["id"] = *id;
        return later;
    }

    net::ReconnectingClient client_;
    bool waits_;
    std::string input_;
};

class Join final : public Command {
    std::vector<Parameter> parameters() override {
        return {
            {"INVITE", &invite_,
             "An invite, a file that holds one, or a host's folder to be its owner", true},
            {"--name", &name_, "What the others are to call you"},
            {"--wait", &wait_, "Answer only in the seat's turn and print no pushes, as serve does"},
            {"--do", &action_, "Make this one request, such as invites, start or revoke"},
            {"--player", &player_, "The seat that this request is about"},
            {"--token", &token_, "The spectator's token that this request revokes"}};
    }

    std::string misuse() const override {
        return action_.empty() && !(player_.empty() && token_.empty())
                   ? "--player and --token need --do"
                   : "";
    }

    Result<Reply> ask_once(net::ReconnectingClient& client) const {
        Value request = Value::object({{"do", action_}});
        if (!player_.empty()) request["player"] = player_;
        if (!token_.empty()) request["token"] = token_;
        const Result<Value> reply = client.ask(std::move(request));
        if (!reply) return failure(reply);
        if (const Value* error = reply->find("error")) return refuse("{}", plain(*error));
        return catching([&] {
            return Reply{*reply, text_for(Cursor(*reply, "the host's reply"))};
        });
    }

    Result<Reply> run(const Context&) const override {
        const Result<hosting::Invite> invite = invite_in(invite_);
        if (!invite) return failure(invite);
        const bool quiet = wait_ || !action_.empty();
        Result<net::ReconnectingClient> client =
            net::ReconnectingClient::join(*invite, name_, quiet ? nullptr : print);
        if (!client) return failure(client);
        if (!action_.empty()) return ask_once(*client);
        end_with_the_reader();
        return Relay(*std::move(client), wait_).run().map([] {
            return Reply{Value::object(), ""};
        });
    }

    std::string invite_;
    std::string name_;
    bool wait_ = false;
    std::string action_;
    std::string player_;
    std::string token_;
};

}  // namespace

std::unique_ptr<Command> join_command() {
    return std::make_unique<Join>();
}

}  // namespace hexmarch::cli
