#pragma once

#include <map>

#include "core/base/change_ids.h"
#include "core/sim/game.h"

namespace hexmarch {

/// A seat's own ids for one kind of thing, given in the order in which it learns of them.
template <AnyId I>
class Numbering {
public:
    /// None if the seat does not know of it.
    I to_seat(I in_game) const { return value_at(for_seat_, in_game); }
    I to_game(I at_seat) const { return value_at(for_game_, at_seat); }
    /// The seat's id and the game's, in the order of the seat's.
    const SmallMap<I, I>& known() const { return for_game_; }

    /// A new one gets the id after the highest so far.
    I learn(I in_game) {
        if (const I known = to_seat(in_game)) return known;
        return assign(in_game, for_game_.empty() ? I(1) : I(for_game_.rbegin()->first.value + 1));
    }
    I assign(I in_game, I at_seat) {
        for_game_[at_seat] = in_game;
        return for_seat_[in_game] = at_seat;
    }

    /// The game's id and the seat's, pair after pair, in an order in which `assign` restores them.
    std::vector<int> pairs() const {
        std::vector<int> all;
        for (const bool current : {false, true}) {
            for (const auto& [in_game, at_seat] : for_seat_) {
                if ((to_game(at_seat) == in_game) == current)
                    all.insert(all.end(), {in_game.value, at_seat.value});
            }
        }
        return all;
    }
    void assign_pairs(const std::vector<int>& pairs) {
        for (std::size_t i = 1; i < pairs.size(); i += 2) assign(I(pairs[i - 1]), I(pairs[i]));
    }

private:
    SmallMap<I, I> for_seat_;
    SmallMap<I, I> for_game_;
};

struct UnidentifiedCity {
    Tile at;
    std::string name;
    bool operator==(const UnidentifiedCity&) const = default;
};
HEXMARCH_FIELDS(UnidentifiedCity, at, name)

/// A seat's ids as a file holds them.
struct SavedIds {
    std::vector<PlayerId> players;  ///< In the order in which it heard of them.
    std::vector<int> units;         ///< These three are `Numbering::pairs`.
    std::vector<int> cities;
    std::vector<int> proposals;
    std::vector<UnidentifiedCity> unidentified;
    bool operator==(const SavedIds&) const = default;
};
HEXMARCH_FIELDS(SavedIds, players, units, cities, proposals, unidentified)
HEXMARCH_FIELD(SavedIds::units, .max = INT32_MAX - 1);
HEXMARCH_FIELD(SavedIds::cities, .max = INT32_MAX - 1);
HEXMARCH_FIELD(SavedIds::proposals, .max = INT32_MAX - 1);

/// The ids by which one seat knows players, teams, units, cities and proposals. The game's own
/// would tell it how many of each there are. An id, once given, stays.
class SeatIds {
public:
    /// The seat's own pieces and proposals keep the ids that they have in `game`.
    SeatIds(const Game& game, PlayerId seat);
    SeatIds(const Game& game, PlayerId seat, const SavedIds& saved);
    SavedIds saved() const;

    /// The seat's player, by the game's id.
    PlayerId seat() const { return seat_; }
    const Numbering<PlayerId>& players() const { return players_; }
    const Numbering<TeamId>& teams() const { return teams_; }

    void hear_of(const Game& game, const Set<PlayerId>& players);
    /// Numbers the pieces of a state that holds only what the seat knows.
    void learn_pieces(const GameState& known);

    /// `value` in the seat's ids. It learns of the pieces in it; a player or a team that it has not
    /// heard of becomes none.
    template <class T>
    T to_seat(T value) {
        change_ids(value, Overloaded{
                              [&](PlayerId id) { return players_.to_seat(id); },
                              [&](TeamId id) { return teams_.to_seat(id); },
                              [&](UnitId id) { return units_.learn(id); },
                              [&](CityId id) { return cities_.learn(id); },
                              [&](ProposalId id) { return proposals_.learn(id); },
                          });
        return value;
    }
    /// An id that the seat was never given becomes none.
    template <class T>
    T to_game(T value) const {
        change_ids(value, Overloaded{
                              [&](PlayerId id) { return players_.to_game(id); },
                              [&](TeamId id) { return teams_.to_game(id); },
                              [&](UnitId id) { return units_.to_game(id); },
                              [&](CityId id) { return cities_.to_game(id); },
                              [&](ProposalId id) { return proposals_.to_game(id); },
                          });
        return value;
    }

private:
    /// Gives a city that is seen again the id that its memory had.
    void recognise_cities(const GameState& known);

    PlayerId seat_;
    Numbering<PlayerId> players_;
    Numbering<TeamId> teams_;
    Numbering<UnitId> units_;
    Numbering<CityId> cities_;
    Numbering<ProposalId> proposals_;
    /// The names of the remembered cities that go by a `stand_in_id` until they are seen again.
    std::map<Tile, std::string> unidentified_;
};

/// The players that `value` names, at any depth.
template <class T>
Set<PlayerId> players_in(T value) {
    Set<PlayerId> named;
    change_ids(value, [&](PlayerId id) {
        named.insert(id);
        return id;
    });
    return named;
}

}  // namespace hexmarch
