#include "core/experiments/play/ranking.h"

#include "core/experiments/design/seats.h"
#include "core/sim/story/victory.h"

namespace hexmarch::experiments {
namespace {

/// The teams of those players who rank highest.
template <class Rank>
Set<TeamId> best_teams(const Game& game, const std::vector<PlayerId>& players, Rank rank) {
    Set<TeamId> teams;
    if (players.empty()) return teams;
    const auto best = rank(std::ranges::max(players, {}, rank));
    for (const PlayerId id : players) {
        if (rank(id) == best) teams.insert(game.team_of(id));
    }
    return teams;
}

}  // namespace

std::int64_t research_of(const Game& game, PlayerId id) {
    std::int64_t total = 0;
    for (const TechId tech : game[id].techs)
        total += Hundredths::whole(game.rules()[tech].cost).count;
    for (const auto& [tech, progress] : game[id].progress) total += progress.count;
    return total;
}

Ranking::Ranking(const Game& game)
    : game_(game),
      seats_(playing_seats(game.state())),
      won_before_(is_decided(game.state().header)) {}

int Ranking::tech_gap() const {
    const std::vector<PlayerId> players = living();
    if (players.empty()) return 0;
    const auto techs = [&](PlayerId id) { return game_[id].techs.size(); };
    const auto [last, first] = std::ranges::minmax(players, {}, techs);
    return techs(first) - techs(last);
}

Set<TeamId> Ranking::leaders() const {
    return best_teams(game_, living(), [&](PlayerId id) {
        return std::pair(game_[id].techs.size(), research_of(game_, id));
    });
}

Set<TeamId> Ranking::winners() const {
    return won_before_ ? Set<TeamId>() : winners_of(game_.state().header);
}

Set<TeamId> Ranking::firsts() const {
    if (!winners().empty()) return winners();
    return best_teams(game_, living(), [&](PlayerId id) {
        std::int64_t total = 0;
        for (const PlayerId member : game_.state().members(game_.team_of(id)))
            total += score(game_, member);
        return total;
    });
}

std::vector<PlayerId> Ranking::living() const {
    std::vector<PlayerId> players = seats_;
    std::erase_if(players, [&](PlayerId id) { return !game_.is_alive(id); });
    return players;
}

}  // namespace hexmarch::experiments
