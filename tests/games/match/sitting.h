#pragma once

// Short ways to play a match as one of its clients.

#include "core/match/match.h"
#include "core/model/compare.h"
#include "core/view/seat_view.h"
#include "tests/support/play.h"

namespace hexmarch::test {

inline PlayerId person(Board& board, const std::string& key) {
    const PlayerId id = board.player(key);
    board.state.players[id].control = Control::human;
    return id;
}

inline Match opened(const GameState& state, MatchOptions options = {}) {
    Match match = must(Match::begin(state, std::move(options)));
    match.advance();
    return match;
}

inline void pass(Match& match, int turns = 1) {
    for (; turns > 0; --turns) {
        match.end_turn();
        match.advance();
    }
}

inline std::string hash_of(const Match& match) {
    return state_hash(match.game().state());
}

/// That of the seat to move.
inline Briefing briefing_of(Match& match) {
    return match.update(match.seat()).briefing;
}

/// The news of the seat to move, a line each.
inline QString told(Match& match) {
    SeatUpdate update = match.update(match.seat());
    const SeatView view(std::move(update.state));
    QStringList lines;
    for (const NewsItem& item : update.briefing.news) {
        lines << QString::fromStdString(view.describe(item.event));
    }
    return lines.join('\n');
}

}  // namespace hexmarch::test
