#include "core/sim/map/discoveries.h"

#include "core/model/land.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/requirements.h"
#include "core/sim/story/choice.h"

namespace hexmarch {
namespace {

bool is_explorer(const Game& game, PlayerId player) {
    return game.kind_of(player).realm && !game.kind_of(player).minor;
}

/// The dice depend only on the place, so waiting a turn offers nothing better.
std::vector<RuinRewardId> rewards_at(const Game& game, const Unit& finder) {
    const Ruleset& rules = game.rules();
    std::vector<RuinRewardId> open;
    for (const RuinRewardId id : rules.ruin_rewards.ids()) {
        const Availability& when = rules[id].available;
        if (holds(game, when.all, when.none, Situation::of(finder))) open.push_back(id);
    }
    Dice dice(static_cast<std::uint64_t>(game.state().header.seed), "ruins", finder.at.value);
    std::vector<RuinRewardId> drawn;
    while (!open.empty() && std::ssize(drawn) < rules.discoveries.ruin_choices) {
        drawn.push_back(dice.pick(open, [&](RuinRewardId id) { return rules[id].weight; }));
        std::erase(open, drawn.back());
    }
    return drawn;
}

}  // namespace

CityId city_by_ruins(const Game& game, PlayerId player, Tile ruins) {
    const std::vector<CityId>& cities = game.holdings(player).cities;
    if (!ruins || cities.empty()) return {};
    return std::ranges::min(cities, {},
                            [&](CityId id) { return game.grid().distance(game[id].at, ruins); });
}

void explore_ruins(Game& game, UnitId id) {
    const Unit& finder = game[id];
    const PlayerId player = finder.owner;
    Ground ground = game.map().ground(finder.at);
    if (!has_ruins(game.rules(), ground) || !is_explorer(game, player)) return;
    ground.improvement = {};
    ground.pillaged = false;
    game.set_ground(finder.at, ground);
    game.report({.kind = EventKind::ruins_explored, .player = player, .unit = id, .at = finder.at});

    OpenChoice open{.choice = {.player = player,
                               .title = "Ancient ruins",
                               .text = "There is time to carry off only one thing.",
                               .at = finder.at},
                    .rewards = rewards_at(game, finder)};
    for (const RuinRewardId reward : open.rewards)
        open.choice.options.push_back({.text = game.rules()[reward].name});
    if (!open.rewards.empty()) put_choice(game, std::move(open));
}

void take_reward(Game& game, PlayerId player, RuinRewardId reward, Tile ruins) {
    give_gifts(game, player, game.rules()[reward].effects, city_by_ruins(game, player, ruins),
               ruins);
}

void find_natural_wonders(Game& game, PlayerId player) {
    if (!is_explorer(game, player)) return;
    for (const Tile tile : game.caches().natural_wonders) {
        const FeatureId wonder = game.map().feature[tile];
        const auto has_found = [&](const Player& one) {
            return one.abroad.natural_wonders.contains(wonder);
        };
        if (!game.sees(game.team_of(player), tile) || has_found(game[player])) continue;
        const bool first = std::ranges::none_of(game.state().players, has_found);
        game.change(player, [&](Player& finder) { finder.abroad.natural_wonders.insert(wonder); });
        game.report({.kind = EventKind::wonder_found,
                     .detail = first ? EventDetail::first_finder : EventDetail::none,
                     .player = player,
                     .at = tile,
                     .feature = wonder});
        give_gifts(game, player, game.rules()[wonder].effects, {}, tile);
        if (first) give_gifts(game, player, game.rules()[wonder].first_finder, {}, tile);
    }
}

void bless_soldiers(Game& game, PlayerId player) {
    for (const Tile site : game.caches().natural_wonders) {
        const PromotionId blessing = game.rules()[game.map().feature[site]].blessing;
        if (!blessing) continue;
        for (const Tile tile : game.grid().within(site, 1)) {
            const UnitId soldier = game.at(tile).military;
            if (!soldier || game[soldier].owner != player) continue;
            game.change(soldier, [&](Unit& unit) { unit.promotions.insert(blessing); });
        }
    }
}

}  // namespace hexmarch
