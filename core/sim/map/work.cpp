#include "core/sim/map/work.h"

#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/units.h"

namespace hexmarch {
namespace {

constexpr int work_per_turn = 100;

bool is_repair(const Ruleset& rules, const Ground& ground, ImprovementId id) {
    return id == rules.road ? ground.road == Road::pillaged
                            : ground.pillaged && ground.improvement == id;
}

/// The feature that must go first, if any.
FeatureId in_the_way(const Ruleset& rules, const Ground& ground, ImprovementId id) {
    const FeatureId feature = ground.feature;
    const bool stays = !feature || id == rules.road || is_repair(rules, ground, id) ||
                       rules[id].keeps.contains(feature) || !rules[feature].cleared_with;
    return stays ? FeatureId() : feature;
}

int work_needed(const Ruleset& rules, const Ground& ground, ImprovementId id) {
    if (is_repair(rules, ground, id)) {
        return std::min(rules.economy.repair_turns, rules[id].turns) * work_per_turn;
    }
    const FeatureId cleared = in_the_way(rules, ground, id);
    const int turns = rules[id].turns + (cleared ? rules[cleared].clear_turns : 0);
    return std::min<int>(turns * work_per_turn, field_info<&Ground::progress>.max);
}

Result<> can_work(const Game& game, const Unit& unit, ImprovementId id) {
    const UnitType& type = game.type_of(unit);
    if (!type.can(Ability::improve) || type.sails != game.rules()[id].water) {
        return game.refuse("{} cannot build {}", unit, id);
    }
    if (game.at(unit.at).city) return refuse("a city's own tile takes no improvement");
    return can_improve(game, unit.owner, game.map().ground(unit.at), id);
}

void deliver_timber(Game& game, PlayerId player, Tile tile, int production) {
    for (const CityId id : game.holdings(player).cities) {
        if (belongs_to(game, tile, game[id])) deposit(game.edit(id).production, production);
    }
}

void work_on(Game& game, UnitId id) {
    const Ruleset& rules = game.rules();
    Unit& unit = game.edit(id);
    const ImprovementId job = unit.job;
    const Tile tile = unit.at;
    Ground ground = game.map().ground(tile);
    const int done = (ground.project == job ? ground.progress : 0) + work_rate(game, unit);
    unit.moves_used = all_moves;
    if (done < work_needed(rules, ground, job)) {
        ground.project = job;
        ground.progress = static_cast<std::uint16_t>(done);
        game.set_ground(tile, ground);
        return;
    }
    unit.job = {};
    if (const FeatureId cleared = in_the_way(rules, ground, job)) {
        deliver_timber(game, unit.owner, tile, rules[cleared].clear_production);
    }
    game.report({EventKind::improved, unit.owner, {}, id, {}, tile}, "{} {} the {} at {}", unit,
                is_repair(rules, ground, job) ? "repaired" : "finished", job, tile);
    game.set_ground(tile, improved(rules, ground, job));
    if (game.type_of(unit).sails) game.remove_unit(id);  // The boat stays to fish.
}

}  // namespace

Result<> can_improve(const Game& game, PlayerId player, const Ground& ground, ImprovementId id) {
    const Ruleset& rules = game.rules();
    const Improvement& improvement = rules[id];
    if (is_impassable(rules, ground) || is_water(rules, ground) != improvement.water) {
        return game.refuse("{} cannot be built on this ground", id);
    }
    if (ground.owner != player && (ground.owner || !improvement.road)) {
        return game.refuse("{} can be built only in your own land", id);
    }
    if (is_repair(rules, ground, id)) return {};
    if (!knows(game[player], improvement.tech)) {
        return game.refuse("{} needs {}", id, improvement.tech);
    }
    if (improvement.road ? ground.road == Road::intact : ground.improvement == id) {
        return game.refuse("there is already a {} here", id);
    }
    if (improvement.road) return {};

    const FeatureId cleared = in_the_way(rules, ground, id);
    if (cleared && !knows(game[player], rules[cleared].cleared_with)) {
        return game.refuse("clearing {} needs {}", cleared, rules[cleared].cleared_with);
    }
    const Resource* resource = ground.resource ? &rules[ground.resource] : nullptr;
    const bool harvests =
        resource && resource->improvement == id && knows(game[player], resource->revealed_by);
    if (!harvests && !matches(improvement.built_on, improved(rules, ground, id))) {
        return game.refuse("{} does not suit this tile", id);
    }
    return {};
}

Ground improved(const Ruleset& rules, Ground ground, ImprovementId id) {
    if (in_the_way(rules, ground, id)) ground.feature = {};
    if (id == rules.road) {
        ground.road = Road::intact;
    } else {
        ground.improvement = id;
        ground.pillaged = false;
    }
    ground.project = {};
    ground.progress = 0;
    return ground;
}

int work_rate(const Game& game, const Unit& unit, Breakdown* why) {
    Tally tally(why, "Work in a turn");
    tally.add(work_per_turn, "Base");
    add_effects(tally, game, Stat::work_speed, Situation::of(unit));
    tally.at_least(1, "Minimum");
    return tally.finish();
}

void advance_work(Game& game, PlayerId player) {
    for (const UnitId id : std::vector(game.holdings(player).units)) {
        const Unit& unit = game[id];
        if (!unit.job) continue;
        if (!can_work(game, unit, unit.job)) {
            game.edit(id).job = {};
        } else if (can_act(game, unit)) {
            work_on(game, id);
        }
    }
}

Result<Plan> check(const Game& game, PlayerId, const order::Build& order) {
    const Unit& unit = game[order.unit];
    if (auto able = can_work(game, unit, order.improvement); !able) return failure(able);
    const Ground ground = game.map().ground(unit.at);
    const int left = work_needed(game.rules(), ground, order.improvement) -
                     (ground.project == order.improvement ? ground.progress : 0);
    const int rate = work_rate(game, unit);
    return Plan{.turns = std::max(1, (left + rate - 1) / rate) + (can_act(game, unit) ? 0 : 1)};
}

void carry_out(Game& game, PlayerId, const order::Build& order, const Plan&) {
    exert(game.edit(order.unit), 0);
    game.edit(order.unit).job = order.improvement;
}

}  // namespace hexmarch
