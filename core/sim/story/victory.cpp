#include "core/sim/story/victory.h"

#include "core/rules/victories.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/cities.h"
#include "core/sim/society/society.h"

namespace hexmarch {

int wonders_held(const Game& game, PlayerId player) {
    int wonders = 0;
    for (const CityId id : game.holdings(player).cities) {
        for (const BuildingId built : game[id].buildings)
            wonders += game.rules()[built].wonder ? 1 : 0;
    }
    return wonders;
}

int score(const Game& game, PlayerId player, Breakdown* why) {
    const ScoreRules& points = game.rules().victory.points;
    const Holdings& held = game.holdings(player);
    Tally tally(why, "Score");
    const auto add = [&](std::int64_t count, int each, std::string_view what) {
        tally.add(count * each, "{}: {} × {}", what, count, each);
    };
    add(std::ssize(held.cities), points.city, "Cities");
    add(population(game, player), points.citizen, "Citizens");
    add(held.tiles, points.tile, "Tiles");
    add(game[player].techs.size(), points.tech, "Techs");
    add(game[player].policies.size(), points.policy, "Policies");
    add(wonders_held(game, player), points.wonder, "Wonders");
    return tally.finish();
}

Allowed<> can_attempt(const Game& game, PlayerId player, BuildingId project) {
    const Ruleset& rules = game.rules();
    const Victory victory = *rules[project].wins;
    if (!is_enabled(rules.victory, victory)) {
        return refuse(RefusalCode::victory_disabled, {.what = project});
    }
    if (rules.victory.counts_vassals() && master_of(game, game.team_of(player))) {
        return refuse(RefusalCode::vassal_cannot_win);
    }
    if (victory == Victory::science && game[player].techs.size() < std::ssize(rules.techs)) {
        return refuse(RefusalCode::needs_every_tech);
    }
    if (victory == Victory::culture && finished_trees(game, player) < rules.victory.culture_trees) {
        return refuse(RefusalCode::needs_policy_trees);
    }
    return {};
}

void declare_victory(Game& game, const Set<TeamId>& teams, Victory victory) {
    const Set<TeamId> winners = teams & game.living_teams();
    if (winners.empty() || is_decided(game.state().header) ||
        !is_enabled(game.rules().victory, victory)) {
        return;
    }
    const bool shared = winners.size() > 1;
    game.change_header([&](Header& header) {
        header.victory = victory;
        header.winner = shared ? TeamId() : *winners.begin();
        header.joint_winners = shared ? winners : Set<TeamId>();
    });
    for (const TeamId team : winners) {
        game.report({.kind = EventKind::victory,
                     .detail = shared ? EventDetail::shared : EventDetail::none,
                     .player = game.leader_of(team),
                     .victory = victory});
    }
}

void report_defeats(const Game& game, const Set<TeamId>& living_before, PlayerId victor) {
    for (const TeamId team : living_before - game.living_teams()) {
        game.report({.kind = EventKind::defeat, .player = game.leader_of(team), .other = victor});
    }
}

TeamId counts_for(const Game& game, TeamId holder) {
    const TeamId master =
        game.rules().victory.counts_vassals() ? master_of(game, holder) : TeamId();
    return master ? master : holder;
}

Set<TeamId> conqueror(const Game& game) {
    Set<TeamId> founders;
    Set<TeamId> holders;
    for (const City& city : game.state().cities) {
        if (!city.capital_of || !game.is_major(city.capital_of)) continue;
        founders.insert(game.team_of(city.capital_of));
        holders.insert(counts_for(game, game.team_of(city.owner)));
    }
    return founders.size() >= 2 && holders.size() == 1 ? holders : Set<TeamId>();
}

Set<TeamId> score_leaders(const Game& game) {
    Set<TeamId> leaders;
    std::int64_t best = 0;
    for (const TeamId team : game.living_teams()) {
        std::int64_t total = 0;
        for (const PlayerId member : game.state().members(team)) total += score(game, member);
        if (leaders.empty() || total > best) std::tie(leaders, best) = std::pair(Set{team}, total);
        leaders.set(team, total == best);
    }
    return leaders;
}

void judge_score(Game& game) {
    if (game.turn() >= game.rules().victory.turn_limit) {
        declare_victory(game, score_leaders(game), Victory::score);
    }
}

}  // namespace hexmarch
