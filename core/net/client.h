#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "core/host/invite.h"

namespace hexmarch::net {

/// One connection to a host, for a program that waits for each answer. After an error it is of no
/// more use.
class Client {
public:
    /// Over TLS it accepts only the certificate that the invite names. It does not join.
    static Result<Client> connect(const hosting::Invite& invite);
    Client(Client&&) noexcept;
    Client& operator=(Client&&) noexcept;
    ~Client();

    Result<> send(const std::string& text);
    /// Nothing if no message has come in that time.
    Result<std::optional<std::string>> receive(std::chrono::milliseconds patience);

    /// The cause of the error for a host with another certificate, which no retry will mend.
    static constexpr std::string_view wrong_certificate =
        "the host's certificate is not the one in the invite";

private:
    struct Link;
    explicit Client(std::unique_ptr<Link> link);

    std::unique_ptr<Link> link_;
};

}  // namespace hexmarch::net
