#include "core/net/client.h"

#include <boost/asio/connect.hpp>

#include "core/host/limits.h"
#include "core/net/fingerprint.h"
#include "core/net/socket.h"

namespace hexmarch::net {

struct Client::Link {
    /// Starts an operation, and waits for it.
    Result<> await(const std::function<void(Socket::Done)>& start) {
        const auto outcome = std::make_shared<std::optional<std::string>>();
        start([outcome](const std::string& cause) { *outcome = cause; });
        run_until([&] { return outcome->has_value(); }, hosting::limits::time_to_join);
        const std::string cause = outcome->value_or("the host does not answer");
        return cause.empty() ? Result<>() : refuse("{}", cause);
    }

    void run_until(const std::function<bool()>& done, std::chrono::milliseconds patience) {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        io.restart();
        io.poll();
        while (!done() && io.run_one_until(deadline) > 0) {
        }
    }

    boost::asio::ssl::context tls{boost::asio::ssl::context::tls_client};
    boost::asio::io_context io{1};
    std::shared_ptr<Socket> socket;
    bool reading = false;
    bool impostor = false;
    std::optional<Result<std::string>> received;
};

Result<Client> Client::connect(const hosting::Invite& invite) {
    auto link = std::make_unique<Link>();
    link->tls.set_verify_mode(boost::asio::ssl::verify_peer);
    link->tls.set_verify_callback(
        [&own = *link, wanted = invite.fingerprint](bool, boost::asio::ssl::verify_context& chain) {
            const X509* first = X509_STORE_CTX_get0_cert(chain.native_handle());
            own.impostor = !first || fingerprint_of(*first) != wanted;
            return !own.impostor;
        });

    boost::system::error_code unknown;
    const auto places =
        Tcp::resolver(link->io).resolve(invite.address.host, std::to_string(invite.address.port),
                                        Tcp::resolver::numeric_service, unknown);
    Tcp::socket socket(link->io);
    Result<> connected = unknown ? refuse("{}", unknown.message()) : Result<>();
    connected = connected.and_then([&] {
        return link->await([&](const Socket::Done& done) {
            boost::asio::async_connect(socket, places,
                                       [done](boost::system::error_code error, const auto&) {
                                           done(error ? error.message() : "");
                                       });
        });
    });
    connected = connected.and_then([&] {
        link->socket = Socket::over(std::move(socket), invite.uses_tls() ? &link->tls : nullptr);
        return link->await(
            [&](const Socket::Done& done) { link->socket->connect(invite.address.text(), done); });
    });
    if (link->impostor) return refuse("{}", wrong_certificate);
    if (!connected) return refuse("cannot reach {}: {}", invite.url(), connected.error().cause);
    return Client(std::move(link));
}

Client::Client(std::unique_ptr<Link> link) : link_(std::move(link)) {}
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;
Client::~Client() = default;

Result<> Client::send(const std::string& text) {
    Result<> sent =
        link_->await([&](const Socket::Done& done) { link_->socket->write(text, done); });
    if (!sent) link_->socket->abort();
    return sent;
}

Result<std::optional<std::string>> Client::receive(std::chrono::milliseconds patience) {
    Link& link = *link_;
    if (!std::exchange(link.reading, true)) {
        link.socket->read(
            hosting::limits::bytes_from_host, [&link](const std::string& cause, std::string text) {
                link.received =
                    cause.empty() ? Result<std::string>(std::move(text)) : refuse("{}", cause);
            });
    }
    link.run_until([&] { return link.received.has_value(); }, patience);
    if (!link.received) return std::nullopt;
    link.reading = false;
    Result<std::string> message = *std::move(link.received);
    link.received.reset();
    if (!message) return failure(message);
    return *std::move(message);
}

}  // namespace hexmarch::net
