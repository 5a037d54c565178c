#pragma once

// One WebSocket, with or without TLS. Only socket.cpp knows of Beast.

#include <functional>
#include <memory>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>

namespace hexmarch::net {

using Tcp = boost::asio::ip::tcp;

/// Each call returns at once. Its callback comes from the socket's `io_context`, and keeps the
/// socket alive until then.
class Socket {
public:
    /// The cause is empty if all went well.
    using Done = std::function<void(const std::string& cause)>;
    using Received = std::function<void(const std::string& cause, std::string text)>;
    /// Judges the Origin of a handshake, which a browser always sends.
    using AllowsOrigin = std::function<bool(std::string_view origin)>;

    /// With `tls`, which must outlive it, the socket speaks nothing else.
    static std::shared_ptr<Socket> over(Tcp::socket socket, boost::asio::ssl::context* tls);
    virtual ~Socket() = default;

    /// The handshake of a host, and that of a client.
    virtual void accept(AllowsOrigin allows, Done done) = 0;
    virtual void connect(const std::string& host, Done done) = 0;
    /// One read and one write may be under way at a time. A longer message ends the connection.
    virtual void read(std::size_t most_bytes, Received received) = 0;
    /// `text` must last until `done`.
    virtual void write(const std::string& text, Done done) = 0;
    /// Says goodbye. No write may be under way.
    virtual void close(Done done) = 0;
    /// Ends the connection at once, and with it whatever is under way.
    virtual void abort() = 0;
};

}  // namespace hexmarch::net
