#pragma once

// A small model of one fight, built from what the player knows: its pieces with their choices, and
// the foes with what they could do in reply.

#include <bitset>

#include "core/ai/reasoner.h"

namespace hexmarch::tactics {

inline constexpr std::size_t most_pieces = 14;
inline constexpr std::size_t most_foes = 12;
inline constexpr std::size_t most_cells = 128;

/// The field numbers the tiles on which one of the player's pieces could end its turn.
using CellId = Id<struct CellTag, std::uint8_t>;
using FoeId = Id<struct FoeTag, std::uint8_t>;
using Cells = std::bitset<most_cells>;

template <class T, std::size_t usual>
using List = boost::container::small_vector<T, usual>;

/// An enemy soldier or city.
struct Foe {
    const Unit* unit = nullptr;  ///< Null for a city.
    Tile at;
    CellId cell;
    int hp = 0;
    int value = 0;   ///< Of its fall.
    int per_hp = 0;  ///< Of a hundred points of its health.
    int attack = 0;  ///< In hundredths.
    bool ranged = false;
    bool in_sight = true;
};

/// How one foe could strike at a cell. A way is the cells that it must find free.
struct Approach {
    FoeId foe;
    List<Cells, 2> ways;
};

/// What a piece's defence rests on.
HEXMARCH_ENUM(Posture, open, rough, afloat, unmoved)

struct Cell {
    Tile at;
    Posture posture = Posture::open;
    bool city = false;  ///< A soldier there cannot be struck.
    List<Approach, 3> approaches;
};

/// One thing that a piece could do this turn.
struct Choice {
    CellId cell;
    FoeId foe;  ///< None if it strikes nobody.
    int dealt = 0;
    int taken = 0;
    int gain = 0;  ///< What the tile is worth to it: rest, loot, and nearness to its goal.
};

/// One of the player's soldiers or cities. One without choices has had its turn.
struct Piece {
    const Unit* unit = nullptr;
    const City* city = nullptr;
    CellId cell;
    int hp = 0;
    int value = 0;
    int per_hp = 0;
    bool ranged = false;
    bool walled = false;  ///< It must stay in its city.
    List<Choice, 12> choices;
    Choice bound_for;  ///< Where its goal would take it if no enemy were near.
    /// The damage of each foe's blow at full health, by its posture.
    std::array<std::array<std::int16_t, enum_values<Posture>.size()>, most_foes> blows{};
};

struct Field {
    std::vector<Cell> cells;
    List<Foe, most_foes> foes;
    std::vector<Piece> pieces;  ///< Those with choices first, in the order in which they act.
    std::size_t movers = 0;
    bool engaged = false;  ///< One of them is attacking its operation's goal.

    const Cell& operator[](CellId id) const { return cells[id.index()]; }
    const Foe& operator[](FoeId id) const { return foes[id.index()]; }
};

/// Whether the search decides for this soldier: it is free to act, and an enemy is near.
bool is_in_contact(const Reasoner& reasoner, const Unit& unit);

/// The fight around the piece of the player's that stands on `seed`.
Field field_around(const Reasoner& reasoner, Tile seed);

}  // namespace hexmarch::tactics
