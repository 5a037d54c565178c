#pragma once

// What a host allows its clients. docs/network.md states these, and changes with them.

#include <chrono>
#include <cstddef>

namespace hexmarch::hosting::limits {

using namespace std::chrono_literals;

/// Afterwards a message may be as long as any request of the protocol.
inline constexpr std::size_t bytes_before_joining = 4096;
inline constexpr std::chrono::seconds time_to_join = 10s;
inline constexpr std::size_t connections_not_joined = 256;
inline constexpr std::size_t connections_per_invite = 4;
/// Waiting to be sent to one client, besides the longest message among them.
inline constexpr std::size_t bytes_unsent = std::size_t{4} << 20;
/// What a client takes from a host.
inline constexpr std::size_t bytes_from_host = std::size_t{64} << 20;

inline constexpr int spectator_invites = 16;
inline constexpr std::size_t name_bytes = 60;
inline constexpr std::size_t chat_bytes = 1000;
inline constexpr std::size_t chat_lines_kept = 200;
inline constexpr std::size_t events_kept = 2000;
inline constexpr std::size_t events_kept_under_the_ai = 200;
inline constexpr std::size_t receipts_kept = 256;
inline constexpr std::size_t undo_depth = 64;
/// These two keep the log, which grows until the turn passes, short enough to be read again.
inline constexpr int orders_per_turn = 10'000;
inline constexpr int chat_lines_per_turn = 1000;
/// A client is cut off once so many requests in a row have been too fast.
inline constexpr int refusals_in_a_row = 1000;

/// So much at once, and then so much more each second.
struct Rate {
    double burst = 0;
    double per_second = 0;
};

/// The requests of the seat whose turn it is, for which the others wait anyway. A long one counts
/// once more for each KiB.
inline constexpr Rate requests_in_turn{20'000, 5000};
/// The milliseconds that the host spends on anybody else's. Each counts as one at least.
inline constexpr Rate milliseconds_out_of_turn{2000, 100};
inline constexpr Rate chat_lines{20, 1};

}  // namespace hexmarch::hosting::limits
