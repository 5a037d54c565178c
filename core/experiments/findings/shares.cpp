#include "core/experiments/findings/shares.h"

#include <set>

#include "core/base/text.h"

namespace hexmarch::experiments {

std::string_view title_of(Group group) {
    constexpr std::array titles{
        "Seat", "Side", "Civilization", "Personality", "First policy tree", "Any policy tree"};
    return titles[index_of(group)];
}

std::string WinShare::label() const {
    return group == Group::side ? name : group == Group::seat ? "Seat " + name : humanize(name);
}

std::vector<ShareSums::Kind> ShareSums::kinds_of(const SeatResult& seat, std::size_t number) {
    std::vector<Kind> kinds{{Group::seat, number}, {Group::side, number}};
    if (!seat.civilization.empty()) kinds.push_back({Group::civilization, 0, seat.civilization});
    if (!seat.personality.empty()) kinds.push_back({Group::personality, 0, seat.personality});
    if (!seat.trees.empty()) kinds.push_back({Group::first_tree, 0, seat.trees.front()});
    for (const std::string& tree : seat.trees) kinds.push_back({Group::any_tree, 0, tree});
    return kinds;
}

void ShareSums::add(std::span<const GameResult> games) {
    std::map<Kind, std::pair<double, int>> won_of_sat;
    for (const GameResult& game : games) {
        std::set<std::string_view> teams;
        for (std::size_t seat = 0; seat < game.seats.size(); ++seat) {
            if (game.seats[seat].idle) continue;
            teams.insert(game.seats[seat].team);
            for (const Kind& kind : kinds_of(game.seats[seat], seat + 1)) {
                won_of_sat[kind].first += game.win_of(game.seats[seat]);
                ++won_of_sat[kind].second;
            }
        }
        if (!teams.empty()) fair_ = 1 / static_cast<double>(teams.size());
    }
    for (const auto& [kind, counts] : won_of_sat) wins_[kind].add(counts.first, counts.second);
}

std::vector<WinShare> ShareSums::shares(const Outline& outline, Scrutiny scrutiny) const {
    std::vector<WinShare> all;
    for (const auto& [kind, share] : wins_) {
        if (kind.group == Group::side && kind.seat > outline.sides.size()) continue;
        const std::string name = kind.group == Group::side   ? outline.sides[kind.seat - 1]
                                 : kind.group == Group::seat ? std::to_string(kind.seat)
                                                             : kind.key;
        all.push_back({kind.group, name, share.trials(), share.estimate(), fair_});
    }
    scrutiny.comparisons *= std::ssize(all);
    for (WinShare& wins : all) {
        if (fair_ > 0 && fair_ < 1) wins.share = judged_share(wins.share, fair_, scrutiny);
    }
    return all;
}

}  // namespace hexmarch::experiments
