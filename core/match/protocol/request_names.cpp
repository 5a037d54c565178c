#include "core/match/protocol/request_names.h"

namespace hexmarch::protocol {
namespace {

/// A wrong name gets `code`. A value that is no name at all fails as usual.
template <class T>
T read_plainly(const Cursor& at, const StateNames& names, bool well_formed, RefusalCode code) {
    const auto read = [&] { return decode_entry<T>(at, names, {}); };
    return well_formed ? read_name(code, read) : read();
}

bool is_coordinate(const Cursor& at) {
    return catching([&] { return at.integer(INT64_MIN, INT64_MAX); }).has_value();
}

}  // namespace

PlayerId seat_named(const Cursor& name, const GameState& state, const Set<PlayerId>& seats) {
    std::vector<std::string_view> keys;
    for (const PlayerId seat : seats) keys.push_back(state.players[seat].key);
    std::ignore = name.text();  // Anything but text is a bad request.
    return read_name(RefusalCode::no_such_player,
                     [&] { return state.players.find(keys[name.choice("seat", keys)]); });
}

void RequestNames::read(const Cursor& at, Tile& tile) const {
    const bool pair = at.list().size() == 2 && is_coordinate(at[0]) && is_coordinate(at[1]);
    tile = read_plainly<Tile>(at, *this, pair, RefusalCode::off_the_map);
}

void RequestNames::read(const Cursor& at, PlayerId& player) const {
    player = read_plainly<PlayerId>(at, *this, at.value().as<std::string>() != nullptr,
                                    RefusalCode::no_such_player);
}

void RequestNames::read(const Cursor& at, TeamId& team) const {
    team = read_plainly<TeamId>(at, *this, at.value().as<std::string>() != nullptr,
                                RefusalCode::unknown_team);
}

}  // namespace hexmarch::protocol
