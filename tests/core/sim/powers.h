#pragma once

// Four small powers, for the tests of diplomacy.

#include "core/text/event_words.h"
#include "tests/support/play.h"

namespace hexmarch::test {

inline constexpr PlayerId a{1};
inline constexpr PlayerId b{2};
inline constexpr PlayerId c{3};
inline constexpr PlayerId d{4};

constexpr TeamId team(PlayerId player) {
    return TeamId(player.value);
}

/// Four lone cities, out of each other's sight. A has met B, which alone knows Writing.
struct Powers : Board {
    Powers() : Board(meadow(21, 3)) {
        use_frozen_numbers();
        int x = 1;
        for (const char* key : {"a", "b", "c", "d"}) city(player(key), std::exchange(x, x + 6), 1);
        meet(a, b);
        teach(b, {"writing"});
    }
};

inline const Relation& between(const Game& game, PlayerId one, PlayerId other) {
    return *game.state().relation(team(one), team(other));
}

/// Leaves the game in the turn of `to`.
inline void agree(Game& game, PlayerId from, PlayerId to, const Terms& terms) {
    const ProposalId id = game.state().proposals.next_id();
    begin_turn(game, from);
    give(game, order::Propose{to, terms});
    begin_turn(game, to);
    give(game, order::Answer{id, true});
}

/// Whole rounds in which nobody gives an order. An open turn is ended first.
inline void pass_rounds(Game& game, int rounds) {
    for (const int until = game.turn() + rounds; game.turn() < until; end_turn(game)) {
        if (!game.state().header.in_turn) begin_turn(game, player_to_move(game));
    }
}

/// Whether an event of this kind has these words in it.
inline bool was_told(const Game& game, const Events& events, EventKind kind,
                     std::string_view words) {
    return std::ranges::any_of(events, [&](const Event& event) {
        return event.kind == kind &&
               event_words(game.state(), event).find(words) != std::string::npos;
    });
}

}  // namespace hexmarch::test
