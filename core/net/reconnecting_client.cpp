#include "core/net/reconnecting_client.h"

#include <thread>

#include "core/base/json.h"
#include "core/host/limits.h"
#include "core/host/messages.h"
#include "core/host/secrets.h"

namespace hexmarch::net {
namespace {

using namespace std::chrono_literals;

constexpr auto first_pause = 100ms;
constexpr std::chrono::milliseconds longest_pause = 5s;
/// The AI's turns of the largest game take far less.
constexpr std::chrono::milliseconds time_to_answer = 5min;

bool has(const Value& message, std::string_view key, const Value& value) {
    const Value* found = message.find(key);
    return found && *found == value;
}

bool is_too_fast(const Value& reply) {
    return has(reply, "code", key_of(hosting::HostRefusal::too_fast));
}

}  // namespace

ReconnectingClient::ReconnectingClient(hosting::Invite invite, std::string name, Listen listen)
    : invite_(std::move(invite)),
      name_(std::move(name)),
      listen_(std::move(listen)),
      id_prefix_(fmt::format("{:x}-", hosting::secret_seed())) {}

Result<ReconnectingClient> ReconnectingClient::join(hosting::Invite invite, std::string name,
                                                    Listen listen) {
    ReconnectingClient client(std::move(invite), std::move(name), std::move(listen));
    if (const Result<> joined = client.connect(); !joined) return failure(joined);
    return client;
}

Result<> ReconnectingClient::connect() {
    Result<Client> client = Client::connect(invite_);
    unwelcome_ = !client && client.error().cause == Client::wrong_certificate;
    if (!client) return failure(client);
    client_.emplace(*std::move(client));
    Value request = Value::object(
        {{"do", "join"}, {"token", invite_.token}, {"protocol", hosting::protocol_version}});
    if (!name_.empty()) request["name"] = name_;
    const Result<Value> reply = exchange(request);
    if (!reply) return failure(reply);
    if (has(*reply, "ok", true)) return {};
    unwelcome_ = !is_too_fast(*reply);
    const Value* why = reply->find("error");
    return refuse("{}", why && why->as<std::string>() ? *why->as<std::string>() : "it was refused");
}

Result<> ReconnectingClient::reconnect() {
    for (auto pause = first_pause;; pause = std::min(2 * pause, longest_pause)) {
        std::this_thread::sleep_for(pause);
        if (Result<> joined = connect(); joined || unwelcome_) return joined;
    }
}

Result<Value> ReconnectingClient::next_message(std::chrono::milliseconds patience) {
    const Result<std::optional<std::string>> text = client_.value().receive(patience);
    if (!text) return failure(text);
    if (!*text) return Value();
    Result<Value> message = parse_json(text->value(), "the host's message");
    if (message && !message->as<Value::Object>()) message = refuse("the host sent no JSON object");
    unwelcome_ = !message;
    if (!message) return message;
    if (message->find("your_turn")) status_ = *message;
    if (has(*message, "push", "farewell")) {
        unwelcome_ = true;
        return has(*message, "why", key_of(hosting::Farewell::revoked))
                   ? refuse("the invite was revoked")
                   : refuse("newer connections with this invite have replaced this one");
    }
    if (message->find("push") && listen_) listen_(*message);
    return message;
}

Result<Value> ReconnectingClient::exchange(const Value& request) {
    if (const Result<> sent = client_.value().send(json_line(request)); !sent) return failure(sent);
    for (;;) {
        Result<Value> message = next_message(time_to_answer);
        if (message && message->is_null()) return refuse("the host does not answer");
        if (!message || !message->find("push")) return message;
    }
}

Result<Value> ReconnectingClient::ask(Value request) {
    const Value* given = request.find("id");
    const std::optional<Value> own_id = given ? std::optional(*given) : std::nullopt;
    request["id"] = id_prefix_ + std::to_string(++requests_);
    for (;;) {
        Result<Value> reply = exchange(request);
        if (!reply) {
            if (unwelcome_) return reply;
            if (const Result<> back = reconnect(); !back) return failure(back);
        } else if (is_too_fast(*reply)) {
            std::this_thread::sleep_for(first_pause);
        } else {
            own_id ? void((*reply)["id"] = *own_id) : reply->erase("id");
            return reply;
        }
    }
}

Result<bool> ReconnectingClient::listen(std::chrono::milliseconds patience) {
    const Result<Value> message = next_message(patience);
    if (message) return !message->is_null();
    if (unwelcome_) return failure(message);
    return reconnect().map([] { return false; });
}

}  // namespace hexmarch::net
