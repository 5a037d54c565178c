#include "core/host/invite.h"

#include <arpa/inet.h>
#include <charconv>

#include "core/base/encoding.h"
#include "core/host/secrets.h"

namespace hexmarch::hosting {
namespace {

constexpr std::size_t fingerprint_digits = 64;
constexpr std::size_t longest_paste = 1 << 16;
constexpr std::string_view spaces = " \t\r\n";

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

/// Takes so many hexadecimal digits from the front, or as many as there are.
std::string take_digits(std::string_view& text, std::size_t count) {
    std::string digits;
    for (; !text.empty() && digits.size() < count; text.remove_prefix(1)) {
        if (spaces.find(text[0]) != std::string_view::npos) continue;
        if (!std::isxdigit(static_cast<unsigned char>(text[0]))) break;
        digits += text[0];
    }
    return digits;
}

std::size_t find_scheme(std::string_view text, std::size_t from) {
    return std::min(text.find("ws://", from), text.find("wss://", from));
}

}  // namespace

std::string Address::text() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

bool Address::is_loopback() const {
    in_addr four{};
    in6_addr six{};
    if (::inet_pton(AF_INET, host.c_str(), &four) == 1)
        return ntohl(four.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    if (::inet_pton(AF_INET6, host.c_str(), &six) == 1) return IN6_IS_ADDR_LOOPBACK(&six);
    return host == "localhost";
}

Result<Address> parse_address(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos || text.ends_with(']'))
        return refuse("an address needs a port, as in 192.168.1.5:4000");
    std::string_view host = text.substr(0, colon);
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    if (bracketed) host = host.substr(1, host.size() - 2);
    const auto is_allowed = [&](unsigned char letter) {
        return std::isalnum(letter) || letter == '.' || letter == '-' || letter == '_' ||
               (bracketed && letter == ':');
    };
    if (host.empty() || !std::ranges::all_of(host, is_allowed))
        return refuse(
            "an address is a name or a number and a port, as in 192.168.1.5:4000 or "
            "[::1]:4000");

    Address address{lower_case(std::string(host))};
    const std::string_view port = text.substr(colon + 1);
    const auto [end, error] = std::from_chars(port.begin(), port.end(), address.port);
    if (error != std::errc() || end != port.end())
        return refuse("a port is a number from 0 to 65535");
    return address;
}

Result<Address> parse_public_address(const std::string& text) {
    Result<Address> address = parse_address(text);
    return address ? address : parse_address(text + ":0");
}

std::string Invite::url() const {
    return (uses_tls() ? "wss://" : "ws://") + address.text();
}

std::string Invite::text() const {
    return url() + "/#" + token + (uses_tls() ? "." + fingerprint : "");
}

Result<Invite> parse_invite(std::string_view pasted) {
    if (pasted.size() > longest_paste) return refuse("this is too long to be an invite");
    const std::string whole = lower_case(utf8_text(pasted));
    const std::size_t start = find_scheme(whole, 0);
    if (start == std::string::npos)
        return refuse("this is no invite, which begins with ws:// or wss://");
    std::string_view text = std::string_view(whole).substr(start);
    const bool tls = text.starts_with("wss");
    text.remove_prefix(text.find("//") + 2);
    if (find_scheme(text, 0) != std::string_view::npos)
        return refuse("there are several invites here; take only your own");

    const std::size_t mark = text.find('#');
    if (mark == std::string_view::npos)
        return refuse("the invite is cut short: the part from # on is missing");
    std::string place(text.substr(0, std::min(mark, text.find('/'))));
    std::erase_if(place, [](char letter) { return spaces.find(letter) != std::string_view::npos; });
    Result<Address> address = parse_address(place);
    if (!address) return failure(address);

    text.remove_prefix(mark + 1);
    Invite invite{.address = *std::move(address), .token = take_digits(text, token_digits)};
    if (const std::size_t dot = text.find_first_not_of(spaces);
        tls && dot != std::string_view::npos && text[dot] == '.') {
        text.remove_prefix(dot + 1);
        invite.fingerprint = take_digits(text, fingerprint_digits);
    }
    if (invite.token.size() < token_digits ||
        (tls && invite.fingerprint.size() < fingerprint_digits))
        return refuse("the invite is cut short or mistyped; copy all of it");
    if (!tls && !invite.address.is_loopback())
        return refuse(
            "an invite with ws:// is not encrypted, so it can only be for this machine; "
            "the host must listen on another address");
    return invite;
}

}  // namespace hexmarch::hosting
