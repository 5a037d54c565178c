#pragma once

// Where a host listens, whether it speaks TLS there, and what its invites call that place.

#include "core/net/listener.h"
#include "core/net/socket.h"

namespace hexmarch::net {

struct Binding {
    Tcp::acceptor acceptor;
    std::unique_ptr<boost::asio::ssl::context> tls;  ///< Null only on loopback.
    hosting::Invite place;                           ///< Without a token.
    hosting::Address nearby;                         ///< The place as this machine reaches it.

    /// Whether an Origin is the host's own address. No page is served from there, so only a
    /// program sends it, as some libraries do. The Host header is no guide: a page can choose it.
    bool is_own(std::string_view origin) const;
};

Result<Binding> bind(boost::asio::io_context& io, const ListenSettings& settings,
                     const hosting::StateFolder& folder, std::uint16_t last_port);

}  // namespace hexmarch::net
