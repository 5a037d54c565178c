#include "core/net/socket.h"

#include <netinet/tcp.h>

#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace hexmarch::net {
namespace {

namespace beast = boost::beast;
namespace ssl = boost::asio::ssl;
using ErrorCode = boost::system::error_code;
using TlsStream = ssl::stream<Tcp::socket>;

constexpr std::string_view forbidden =
    "HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

std::string cause_of(const ErrorCode& error) {
    return error ? error.message() : "";
}

/// A peer that has vanished is noticed within a minute, however long a bot likes to think.
void keep_alive(Tcp::socket& socket) {
    ErrorCode ignored;
    std::ignore = socket.set_option(Tcp::no_delay(true), ignored);
    std::ignore = socket.set_option(Tcp::socket::keep_alive(true), ignored);
    for (const auto& [option, value] :
         {std::pair(TCP_KEEPIDLE, 30), std::pair(TCP_KEEPINTVL, 10), std::pair(TCP_KEEPCNT, 3)})
        ::setsockopt(socket.native_handle(), IPPROTO_TCP, option, &value, sizeof value);
}

template <class Stream>
class BeastSocket final : public Socket, public std::enable_shared_from_this<BeastSocket<Stream>> {
public:
    template <class... Args>
    explicit BeastSocket(Args&&... args) : socket_(std::forward<Args>(args)...) {
        socket_.auto_fragment(false);
    }

    void accept(AllowsOrigin allows, Done done) override {
        secure(ssl::stream_base::server, done, [this, allows = std::move(allows), done] {
            beast::http::async_read(
                socket_.next_layer(), buffer_, handshake_,
                Counted(then(done, [this, allows, done] { upgrade(allows, done); })));
        });
    }

    void connect(const std::string& host, Done done) override {
        secure(ssl::stream_base::client, done,
               [this, host, done] { socket_.async_handshake(host, "/", finally(done)); });
    }

    void read(std::size_t most_bytes, Received received) override {
        socket_.read_message_max(most_bytes);
        socket_.async_read(
            buffer_,
            Counted(finally([this, received = std::move(received)](const std::string& cause) {
                const auto bytes = buffer_.cdata();
                std::string text(static_cast<const char*>(bytes.data()), bytes.size());
                buffer_ = beast::flat_buffer();
                received(cause, std::move(text));
            })));
    }

    void write(const std::string& text, Done done) override {
        socket_.async_write(boost::asio::buffer(text), Counted(finally(std::move(done))));
    }

    void close(Done done) override {
        socket_.async_close(beast::websocket::close_code::normal, finally(std::move(done)));
    }

    void abort() override {
        ErrorCode ignored;
        std::ignore = beast::get_lowest_layer(socket_).close(ignored);
    }

private:
    /// All handlers have one of two types, so that each of Beast's operations is compiled once.
    using Handler = std::function<void(ErrorCode)>;
    struct Counted {
        explicit Counted(Handler plain) : handler(std::move(plain)) {}
        void operator()(ErrorCode error, std::size_t) const { handler(error); }
        Handler handler;
    };

    Handler finally(Done done) {
        return [self = this->shared_from_this(), done = std::move(done)](ErrorCode error) {
            done(cause_of(error));
        };
    }
    /// Goes on with `next`, or tells `done` of a failure.
    Handler then(Done done, std::function<void()> next) {
        return finally([done = std::move(done), next = std::move(next)](const std::string& cause) {
            cause.empty() ? next() : done(cause);
        });
    }

    void secure([[maybe_unused]] ssl::stream_base::handshake_type side,
                [[maybe_unused]] const Done& done, const std::function<void()>& next) {
        if constexpr (std::same_as<Stream, TlsStream>) {
            socket_.next_layer().async_handshake(side, then(done, next));
        } else {
            next();
        }
    }

    void upgrade(const AllowsOrigin& allows, const Done& done) {
        const auto& request = handshake_.get();
        const auto [first, end] = request.equal_range(beast::http::field::origin);
        const auto is_allowed = [&](const auto& field) { return allows(field.value()); };
        if (std::all_of(first, end, is_allowed))
            return socket_.async_accept(request, finally(done));
        boost::asio::async_write(socket_.next_layer(), boost::asio::buffer(forbidden),
                                 Counted(then(done, [done] { done("a page from elsewhere"); })));
    }

    beast::websocket::stream<Stream, false> socket_;
    beast::flat_buffer buffer_;
    /// It refuses more than 8 KiB of headers, and any body.
    beast::http::request_parser<beast::http::empty_body> handshake_;
};

}  // namespace

std::shared_ptr<Socket> Socket::over(Tcp::socket socket, ssl::context* tls) {
    keep_alive(socket);
    if (tls) return std::make_shared<BeastSocket<TlsStream>>(std::move(socket), *tls);
    return std::make_shared<BeastSocket<Tcp::socket>>(std::move(socket));
}

}  // namespace hexmarch::net
