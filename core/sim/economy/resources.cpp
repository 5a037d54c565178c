#include "core/sim/economy/resources.h"

namespace hexmarch {
namespace {

void add_supply(Tally& tally, const Game& game, PlayerId player, ResourceId resource) {
    if (knows(game[player], game.rules()[resource].revealed_by))
        tally.add(game.holdings(player).resources[resource.index()], "Own land");
    if (!tally.explains())
        return tally.add(game.holdings(player).net_imports[resource.index()], "");
    for (const Deal& deal : game.state().deals) {
        if (deal.to == player) tally.add(value_at(deal.resources, resource), "Imported");
        if (deal.from == player) tally.add(-value_at(deal.resources, resource), "Exported");
    }
}

}  // namespace

Allowed<> can_pay(const Player& player, int gold) {
    if (player.gold < gold)
        return refuse(RefusalCode::lacks_gold, {.amount = gold, .limit = player.gold});
    return {};
}

int resource_supply(const Game& game, PlayerId player, ResourceId resource) {
    Tally tally(nullptr, "");
    add_supply(tally, game, player, resource);
    return tally.finish();
}

int spare_resource(const Game& game, PlayerId player, ResourceId resource, Breakdown* why) {
    const Resource& kind = game.rules()[resource];
    const Holdings& held = game.holdings(player);
    Tally tally(why, "Spare {}", kind.name);
    add_supply(tally, game, player, resource);
    if (kind.kind == ResourceKind::strategic) {
        tally.add(-held.consumed[resource.index()], "Used by units");
    }
    return tally.finish();
}

}  // namespace hexmarch
