#pragma once

// The ids and names in a seat's requests and replies, which tell it nothing that it does not know.

#include <map>

#include "core/model/state_names.h"
#include "core/sim/game.h"

namespace hexmarch {

/// A seat's own numbers for one kind of piece. The game's ids would reveal how many all players
/// have made.
template <AnyId I>
class Numbering {
public:
    /// Ids from `first_new` on belong to pieces that were made after the seat joined.
    explicit Numbering(I first_new) : first_new_(first_new) {}

    /// Numbers those that have no number yet. An old piece keeps its id, unless that is taken, and
    /// the others follow the highest number so far.
    void learn(const std::vector<I>& ids) {
        for (const I id : ids) {
            if (id < first_new_ && !knows(id) && !ids_.contains(id.value)) assign(id, id.value);
        }
        for (const I id : ids) {
            if (!knows(id)) assign(id, ids_.empty() ? 1 : ids_.rbegin()->first + 1);
        }
    }
    void assign(I id, int number) {
        numbers_[id] = number;
        ids_[number] = id;
    }

    bool knows(I id) const { return numbers_.contains(id); }
    int number_of(I known) const { return numbers_.at(known); }
    /// None if the seat was never given this number.
    I id_of(int number) const { return ids_.contains(number) ? ids_.at(number) : I(); }

private:
    I first_new_;
    std::map<I, int> numbers_;
    std::map<int, I> ids_;
};

/// The codec's names for one seat, and the board that they are read from.
class SeatNames {
public:
    /// `game` must be as it was loaded from its file.
    SeatNames(const Game& game, PlayerId seat);

    /// Call this after each change to the game.
    void update(const Game& game);
    const GameState& board() const { return board_; }

    template <AnyId I>
    auto roster(I id) const -> decltype(std::declval<const GameState&>().roster(id)) {
        return board_.roster(id);
    }
    void read(const Cursor& at, Tile& tile) const { StateNames{board_}.read(at, tile); }
    void read(const Cursor& at, Item& item) const { StateNames{board_}.read(at, item); }
    Value write(Tile tile) const { return StateNames{board_}.write(tile); }
    Value write(Item item) const { return StateNames{board_}.write(item); }

    /// A player or team that the seat has not heard of reads as unknown, and is never suggested.
    void read(const Cursor& at, PlayerId& player) const;
    void read(const Cursor& at, TeamId& team) const;

    /// A number that the seat was never given reads as no piece.
    void read(const Cursor& at, UnitId& unit) const { unit = units_.id_of(number_at(at)); }
    void read(const Cursor& at, CityId& city) const { city = cities_.id_of(number_at(at)); }
    void read(const Cursor& at, ProposalId& id) const { id = proposals_.id_of(number_at(at)); }
    Value write(UnitId unit) const { return number_of(unit); }
    Value write(CityId city) const { return number_of(city); }
    Value write(ProposalId proposal) const { return proposals_.number_of(proposal); }

    static int number_at(const Cursor& at);
    int number_of(UnitId known) const { return units_.number_of(known); }
    int number_of(CityId known) const { return cities_.number_of(known); }
    /// A rule message with its unit numbers replaced by the seat's own.
    std::string renumbered(std::string_view text) const;

private:
    /// Gives a city that is seen again the number that its memory had.
    void recognise_cities();

    PlayerId seat_;
    GameState board_;
    Set<TeamId> heard_of_;
    Numbering<UnitId> units_;
    Numbering<CityId> cities_;
    Numbering<ProposalId> proposals_;
    /// The names of the remembered cities that go by a `stand_in_id` until they are seen again.
    std::map<Tile, std::string> unidentified_;
};

}  // namespace hexmarch
