#pragma once

// The readers at both ends of a network game, and their seeds.

#include "tests/fuzz/readers.h"

namespace hexmarch::fuzz {

/// A list of requests. Each is sent by the guest that its "from" numbers. The game is in its lobby
/// if any of them could start it.
Result<> try_host(std::string_view input);
Inputs host_seeds();

/// A list of a host's messages to a window that has had its first.
Result<> try_feed(std::string_view input);
Inputs feed_seeds();

/// One message of a host to a window that has had none, be it a player's or a spectator's.
Result<> try_message(std::string_view input);
Inputs message_seeds();

Result<> try_invite(std::string_view input);
Inputs invite_seeds();

/// A list of a host's guests, its part of the saved game, and the entries of its log.
Result<> try_folder(std::string_view input);
Inputs folder_seeds();

}  // namespace hexmarch::fuzz
