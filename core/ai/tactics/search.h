#pragma once

// A beam search over the choices of a field's pieces, one piece at a time. Each position is judged
// by the likely damage of its blows and the enemy's best reply.

#include "core/ai/tactics/field.h"

namespace hexmarch::tactics {

/// The field after some of the pieces have acted.
struct Position {
    std::array<std::uint8_t, most_pieces> choices{};
    std::array<CellId, most_pieces> cells{};
    std::array<std::int16_t, most_pieces> hp{};
    std::array<std::int16_t, most_foes> foe_hp{};
    std::bitset<most_pieces> unmoved;
    Cells taken;     ///< By the player's soldiers.
    int harm = 0;    ///< Done to the foes.
    int wounds = 0;  ///< Taken in the player's own attacks.
    int gain = 0;    ///< Of the tiles that the pieces end on.
    int reply = 0;   ///< What the foes could do next, after the caution.

    int worth() const { return harm - wounds + gain - reply; }
};

struct SearchLimits {
    int nodes = 0;
    int caution_percent = 100;
    int own_wounds_percent = 0;
    int wound_penalty = 0;  ///< As in the rules of combat.
};

struct SearchResult {
    std::vector<Position> lines;  ///< Best first, and at least one.
    int nodes = 0;
};

/// Every choice of every piece is tried at least once, whatever the limit.
SearchResult search_field(const Field& field, const SearchLimits& limits);

}  // namespace hexmarch::tactics
