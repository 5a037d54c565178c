#include "core/sim/war/occupation.h"

#include "core/base/text.h"
#include "core/model/naming.h"
#include "core/sim/economy/production.h"
#include "core/sim/story/choice.h"
#include "core/sim/war/conquest.h"
#include "core/text/markup.h"

namespace hexmarch {
namespace {

void report_government(const Game& game, const City& city) {
    game.report({.kind = EventKind::city_governed,
                 .detail = city.puppet ? EventDetail::made_puppet : EventDetail::none,
                 .player = city.owner,
                 .at = city.at,
                 .name = name_of(game.state(), city)});
}

OpenChoice choice_of_fates(const Game& game, const City& city) {
    const int turns = city.resists_until - game.turn() - 1;
    const std::string name = markup_literal(name_of(game.state(), city));
    OpenChoice open{
        .choice = {.player = city.owner,
                   .title = "The fate of " + name_of(game.state(), city),
                   .text = turns > 0 ? fmt::format("{} is yours, but it will resist for {}.", name,
                                                   counted(turns, "turn"))
                                     : name + " is yours.",
                   .at = city.at},
        .conquest = true};
    std::vector<ChoiceOption>& options = open.choice.options;
    options.push_back(
        {.text = "Annex it", .outcome = "you govern it, and its foreign people are unhappy"});
    options.push_back({.text = "Make it a puppet",
                       .outcome = fmt::format(
                           "it governs itself and yields {}% less science and culture, but its "
                           "foreign people are content and it adds nothing to the cost of policies",
                           game.rules().conquest.puppet_penalty)});
    if (const Allowed<Plan> razing = check(game, city.owner, order::Raze{city.id})) {
        options.push_back({.text = "Raze it",
                           .weight = 0,
                           .outcome = "it is gone in " + counted(razing->turns, "turn")});
    }
    return open;
}

}  // namespace

void occupy_city(Game& game, CityId id) {
    const ConquestRules& rules = game.rules().conquest;
    const City& city = game[id];
    if (!city.taken_from) return;
    if (rules.resistance_percent > 0) {
        const int turns = std::max(1, city.size * rules.resistance_percent / 100);
        game.set(id, &City::resists_until, game.turn() + 1 + turns);
    }
    if (rules.puppets) put_choice(game, choice_of_fates(game, city));
}

void decide_fate(Game& game, PlayerId player, Tile site, CityFate fate) {
    const CityId id = site ? game.at(site).city : CityId();
    if (!id || game[id].owner != player) return;
    if (fate == CityFate::raze) {
        if (check(game, player, order::Raze{id})) game.set(id, &City::razing, true);
        return;
    }
    game.change(id, [&](City& city) {
        city.razing = false;
        city.puppet = fate == CityFate::puppet;
        if (!city.puppet) return;
        // Whatever it was told while the choice was open does not bind its governor.
        city.focus = Focus::gold;
        city.queue.clear();
        city.locked.clear();
        city.specialists.clear();
    });
    report_government(game, game[id]);
    govern_puppets(game, player);
}

void govern_puppets(Game& game, PlayerId player) {
    const Ruleset& rules = game.rules();
    for (const CityId id : game.holdings(player).cities) {
        if (!game[id].puppet || item_in_hand(game[id])) continue;
        BuildingId cheapest;
        for (const BuildingId each : rules.buildings.ids()) {
            const Building& building = rules[each];
            if (building.wonder || building.wins || !building.uses.empty() ||
                (cheapest && building.cost >= rules[cheapest].cost))
                continue;
            if (can_build(game, game[id], {.building = each})) cheapest = each;
        }
        if (cheapest) game.set(id, &City::queue, {{.building = cheapest}});
    }
}

Allowed<Plan> check(const Game& game, PlayerId, const order::Annex& order) {
    if (!game[order.city].puppet) return refuse(RefusalCode::not_a_puppet, {.city = order.city});
    return {};
}

void carry_out(Game& game, PlayerId, const order::Annex& order, const Plan&) {
    game.set(order.city, &City::puppet, false);
    game.set(order.city, &City::focus, Focus::balanced);
    report_government(game, game[order.city]);
}

}  // namespace hexmarch
