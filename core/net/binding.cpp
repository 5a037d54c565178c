#include "core/net/binding.h"

#include <ifaddrs.h>
#include <net/if.h>

#include "core/net/certificate.h"

namespace hexmarch::net {
namespace {

/// For a host that listens on all addresses: the first that other machines may reach.
std::string outward_address() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) first = nullptr;
    const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> all(first, ::freeifaddrs);
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & IFF_LOOPBACK) || !(each->ifa_flags & IFF_RUNNING))
            continue;
        const in_addr number = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr;
        return boost::asio::ip::address_v4(ntohl(number.s_addr)).to_string();
    }
    return "127.0.0.1";
}

Tcp::acceptor open_port(boost::asio::io_context& io, const Tcp::endpoint& at,
                        std::uint16_t last_port) {
    if (at.port() != 0 || last_port == 0) return {io, at};
    try {
        return {io, {at.address(), last_port}};
    } catch (const boost::system::system_error&) {
        return {io, at};
    }
}

std::unique_ptr<boost::asio::ssl::context> serving(const Certificate& certificate) {
    auto tls = std::make_unique<boost::asio::ssl::context>(boost::asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
    tls->use_certificate_chain(boost::asio::buffer(certificate.chain));
    tls->use_private_key(boost::asio::buffer(certificate.key), boost::asio::ssl::context::pem);
    return tls;
}

}  // namespace

bool Binding::is_own(std::string_view origin) const {
    const std::size_t scheme = origin.find("://");
    if (scheme == std::string_view::npos) return false;
    const Result<hosting::Address> from = hosting::parse_address(origin.substr(scheme + 3));
    return from && (*from == place.address || (from->is_loopback() && from->port == nearby.port));
}

Result<Binding> bind(boost::asio::io_context& io, const ListenSettings& settings,
                     const hosting::StateFolder& folder, std::uint16_t last_port) {
    try {
        const Tcp::endpoint asked =
            *Tcp::resolver(io)
                 .resolve(settings.address.host, std::to_string(settings.address.port),
                          Tcp::resolver::numeric_service)
                 .begin();
        Binding binding{open_port(io, asked, last_port)};
        const std::string loopback = asked.address().is_v6() ? "::1" : "127.0.0.1";
        binding.nearby = {asked.address().is_unspecified() ? loopback : asked.address().to_string(),
                          binding.acceptor.local_endpoint().port()};
        hosting::Address& named = binding.place.address;
        named = settings.public_address.value_or(hosting::Address{
            asked.address().is_unspecified() ? outward_address() : settings.address.host});
        if (named.port == 0) named.port = binding.nearby.port;
        if (asked.address().is_loopback() && named.is_loopback() && settings.certificate.empty())
            return binding;

        const Result<Certificate> certificate =
            settings.certificate.empty()
                ? own_certificate(folder.certificate())
                : read_certificate(settings.certificate,
                                   settings.key.empty() ? settings.certificate : settings.key);
        if (!certificate) return failure(certificate);
        binding.tls = serving(*certificate);
        binding.place.fingerprint = certificate->fingerprint;
        return binding;
    } catch (const boost::system::system_error& error) {
        return refuse("cannot listen on {}: {}", settings.address.text(), error.code().message());
    }
}

}  // namespace hexmarch::net
