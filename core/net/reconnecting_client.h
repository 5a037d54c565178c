#pragma once

#include <functional>

#include "core/base/value.h"
#include "core/net/client.h"

namespace hexmarch::net {

/// A guest of a host that comes back by itself when the connection is lost, and sends again what
/// has not been answered. Its errors are final.
class ReconnectingClient {
public:
    using Listen = std::function<void(const Value& push)>;

    /// The first attempt must succeed. `name` may be empty.
    static Result<ReconnectingClient> join(hosting::Invite invite, std::string name,
                                           Listen listen = {});

    /// The last message that said whose turn it is.
    const Value& status() const { return status_; }
    /// The request is carried out once, however often it has to be sent.
    Result<Value> ask(Value request);
    /// Takes at most one push, and says whether one came.
    Result<bool> listen(std::chrono::milliseconds patience);

private:
    ReconnectingClient(hosting::Invite invite, std::string name, Listen listen);

    Result<> connect();
    Result<> reconnect();
    /// Null if none came in time.
    Result<Value> next_message(std::chrono::milliseconds patience);
    Result<Value> exchange(const Value& request);

    hosting::Invite invite_;
    std::string name_;
    Listen listen_;
    std::optional<Client> client_;
    Value status_;
    std::string id_prefix_;
    std::int64_t requests_ = 0;
    bool unwelcome_ = false;  ///< It is no use trying again.
};

}  // namespace hexmarch::net
