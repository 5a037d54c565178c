// What a match tells a seat.

#include "core/match/match.h"

namespace hexmarch {

SeatUpdate Match::update(PlayerId seat) {
    SeatNews& news = news_.at(seat);
    // People are shown everybody's graphs at the end.
    if (clients_ == Clients::people && is_over()) {
        for (const PlayerId id : game_.state().major_players()) news.ids().hear_of(game_, {id});
    }
    SeatUpdate update{.state = seat_state(game_, news.ids())};
    for (NewsItem& item : news.take_undelivered()) {
        if (item.reasons) update.reasons[update.events.size()] = *std::move(item.reasons);
        update.events.push_back(std::move(item.event));
    }
    update.briefing = briefing(seat);
    return update;
}

std::vector<WatchedMove> Match::take_watched_moves(PlayerId seat) {
    return news_.at(seat).take_watched_moves();
}

PlayerId Match::unread_defeat() const {
    if (is_over()) return {};
    for (const auto& [seat, news] : news_) {
        if (!game_.is_alive(seat) && !may_act(seat) && news.fresh() > 0) return seat;
    }
    return {};
}

Briefing Match::briefing(PlayerId seat) {
    const Phase phase = is_over() ? Phase::over : may_act(seat) ? Phase::moving : Phase::waiting;
    if (clients_ == Clients::programs) return {phase};
    SeatNews& news = news_.at(seat);
    return {
        .phase = phase,
        .news = news.ids().to_seat(news.items()),
        .fresh = news.fresh(),
        .chronicle = chronicle(seat),
        .undo = may_act(seat).and_then([&] { return can_undo(); }),
        .shared = seats_.size() > 1,
        .can_play_on = can_play_on(),
        .has_sequel = !game_.state().story.front.sequel.file.empty() && !winning_seats().empty()};
}

Chronicle Match::chronicle(PlayerId seat) {
    SeatIds& ids = news_.at(seat).ids();
    const Header& header = game_.state().header;
    Chronicle chronicle{.first_turn = history().first_turn(), .over = is_over()};
    if (chronicle.over) {
        chronicle.winners = ids.to_seat(winners_of(header));
        chronicle.victory = header.victory;
        if (is_won()) chronicle.won_on = record_.options.played_on_from.value_or(game_.turn());
    }
    for (const PlayerId id : game_.state().major_players()) {
        if (!chronicle.over && game_.team_of(id) != game_.team_of(seat)) continue;
        PlayerSeries& series = chronicle.players.emplace_back(PlayerSeries{ids.to_seat(id)});
        for (const std::vector<Standing>& round : record_.standings) {
            series.turns.push_back(round[id.index() - 1]);
        }
        series.turns.back() = standing_of(game_, id);
    }
    return chronicle;
}

}  // namespace hexmarch
