#pragma once

// What `AnomalyWatch` remembers of each unit and each player. None of it grows with the game.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <boost/container/static_vector.hpp>

#include "core/model/pieces.h"

namespace hexmarch::experiments::tracks {

/// A step of the game, and the unit and the tile that it concerns.
struct Moment {
    int turn = 0;
    std::int64_t step = 0;
    UnitId unit;
    Tile at;
};

/// A run of turns in which something looks foolish. One that lasts long enough is a case.
struct Spell {
    int first_turn = 0;
    int last_turn = 0;
    int times = 0;                ///< How often it was seen; 0 if there is no spell.
    std::optional<Moment> shown;  ///< Its latest decision before it was counted as a case.
    bool counted = false;

    void extend(int turn, const std::optional<Moment>& decision) {
        if (times++ == 0) first_turn = turn;
        last_turn = turn;
        if (decision && !counted) shown = decision;
    }
    int turns() const { return last_turn - first_turn + 1; }
};

/// The few places, or posts, among which a unit goes round, and its returns to them.
template <class Place>
struct Circuit {
    static constexpr std::size_t most_places = 4;

    boost::container::static_vector<Place, most_places> places;
    int arrived = 0;  ///< The turn of the latest arrival.
    Spell returns;

    /// Whether this is a return. It starts afresh at one place too many, or after a longer stay.
    bool arrive(const Place& place, int turn, int longest_stay) {
        const auto knows = [&] { return std::ranges::find(places, place) != places.end(); };
        if (turn - arrived > longest_stay || (places.size() == most_places && !knows())) *this = {};
        arrived = turn;
        if (knows()) return true;
        places.push_back(place);
        return false;
    }
};

/// A role, and the city or site that it is about.
using Post = std::pair<Role, Tile>;

struct UnitTrack {
    PlayerId owner;
    Tile at;                         ///< Where it ended its last turn.
    std::optional<Moment> decision;  ///< The first about it in this turn.
    bool busy = false;               ///< It has fought or pillaged since its last turn ended.
    bool seeks_work = false;         ///< Its latest decision was to improve a tile.
    Spell idle;
    Spell unspent;
    Circuit<Tile> walk;
    Post post;
    Circuit<Post> posts;
};

struct PlayerTrack {
    Spell bankrupt;
    std::string first_unpaid;  ///< The first unit lost in that spell.
    Spell empty_capital;
    Spell stalled;
    Tile objective;   ///< The city that its army marches on.
    int nearest = 0;  ///< How near to it the army has been.
};

}  // namespace hexmarch::experiments::tracks
