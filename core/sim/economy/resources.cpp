#include "core/sim/economy/resources.h"

#include "core/sim/effects.h"

namespace hexmarch {
namespace {

/// What effects do to a player's supply of one resource.
struct Boost {
    std::int64_t added = 0;
    std::int64_t percent = 0;
};

bool asks_for_resources(const Conditions& where) {
    const auto is_spare = [](const Requirement& each) {
        return std::holds_alternative<requirement::Spare>(each);
    };
    return std::ranges::any_of(where.all, is_spare) || std::ranges::any_of(where.none, is_spare) ||
           (where.per && is_spare(*where.per));
}

void add_boosts(std::vector<Boost>& boosts, const Game& game, PlayerId player, bool dependent) {
    const Holdings& held = game.holdings(player);
    const auto apply = [&](const Effect& effect, const Situation& in) {
        if (asks_for_resources(effect.where) != dependent ||
            !holds_besides_subject(game, effect.where, in))
            return;
        for (const ResourceId id : effect.where.resources) {
            Boost& boost = boosts[id.index()];
            (effect.op == EffectOp::add ? boost.added : boost.percent) +=
                amount_of(game, effect, in);
        }
    };
    for (const ActiveEffect& active : held.effects[Stat::supply]) {
        const Effect& effect = *active.effect;
        if (effect.scope == Scope::cities) {
            for (const CityId id : held.cities) apply(effect, Situation::of(game[id]));
        } else if (effect.scope == Scope::empire) {
            apply(effect, {player});
        } else if (const CityId id = effect.scope == Scope::local ? active.city : held.capital) {
            apply(effect, Situation::of(game[id]));
        }
    }
    for (const Tile tile : held.supplying) {
        for (const Effect& effect : game.rules()[game.map().improvement[tile]].effects) {
            if (effect.stat == Stat::supply) apply(effect, {.player = player, .tile = tile});
        }
    }
}

/// An effect that asks for a resource sees only what the others supply, so nothing is circular.
Boost boost_of(const Game& game, PlayerId player, ResourceId resource) {
    struct Answer {
        GameRevision revision;
        PlayerId player;
        std::vector<Boost> boosts;
    };
    thread_local Answer last;
    if (last.revision != game.revision() || last.player != player) {
        std::vector<Boost> boosts(game.rules().resources.size());
        add_boosts(boosts, game, player, false);
        last = {game.revision(), player, boosts};
        add_boosts(boosts, game, player, true);
        last.boosts = std::move(boosts);
    }
    return last.boosts[resource.index()];
}

void add_supply(Tally& tally, const Game& game, PlayerId player, ResourceId resource) {
    if (knows(game[player], game.rules()[resource].revealed_by))
        tally.add(game.holdings(player).resources[resource.index()], "Own land");
    if (game.rules().stats_in_use.contains(Stat::supply)) {
        const Boost boost = boost_of(game, player, resource);
        tally.add(boost.added, "Buildings and other effects");
        tally.percent(
            static_cast<int>(std::clamp<std::int64_t>(boost.percent, -max_store, max_store)),
            "Effects");
    }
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
    Tally tally(why, "Spare {}", kind.name);
    if (kind.stockpiled) {
        tally.add(value_at(game[player].stock, resource), "In store");
    } else {
        add_supply(tally, game, player, resource);
        tally.add(-game.holdings(player).consumed[resource.index()], "In use");
    }
    return tally.finish();
}

ResourceId lacking_resource(const Game& game, PlayerId player,
                            const SmallMap<ResourceId, int>& uses) {
    for (const auto& [resource, amount] : uses) {
        if (spare_resource(game, player, resource) < amount) return resource;
    }
    return {};
}

void add_to_stock(Game& game, PlayerId id, ResourceId resource, std::int64_t amount) {
    game.change(id, [&](Player& player) {
        deposit(player.stock[resource], amount);
        if (player.stock[resource] == 0) player.stock.erase(resource);
    });
}

void fill_stockpiles(Game& game, PlayerId player) {
    SmallMap<ResourceId, int> flows;
    for (const ResourceId id : game.rules().resources.ids()) {
        if (!game.rules()[id].stockpiled) continue;
        flows[id] = resource_supply(game, player, id) - game.holdings(player).consumed[id.index()];
    }
    for (const auto& [id, flow] : flows) add_to_stock(game, player, id, flow);
}

}  // namespace hexmarch
