#include "core/sim/map/work.h"

#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/units.h"
#include "core/sim/society/great_people.h"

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

Allowed<> can_work(const Game& game, const Unit& unit, ImprovementId id) {
    const Ruleset& rules = game.rules();
    const UnitType& type = game.type_of(unit);
    if (!can_make(rules, type, id)) {
        return refuse(RefusalCode::cannot_improve, {.unit = unit.id, .what = id});
    }
    if (game.at(unit.at).city) return refuse(RefusalCode::city_tile);
    return can_improve(game, unit.owner, unit.at, game.map().ground(unit.at), id);
}

bool is_open_to(const Ruleset& rules, PlayerId player, const Ground& ground, ImprovementId id) {
    return ground.owner == player || (!ground.owner && (rules[id].road || rules[id].abroad));
}

/// What the player must be and have, wherever it builds.
Allowed<> has_means_for(const Game& game, PlayerId player, ImprovementId id) {
    const Improvement& improvement = game.rules()[id];
    if (!knows(game[player], improvement.tech))
        return refuse(RefusalCode::needs_tech, {.what = id});
    if (own_version(game, player, id) != id) return refuse(RefusalCode::not_yours, {.what = id});
    if (improvement.obsolete && knows(game[player], improvement.obsolete)) {
        return refuse(RefusalCode::obsolete, {.what = id, .first = improvement.obsolete});
    }
    if (const ResourceId lacking = lacking_resource(game, player, improvement.uses)) {
        return refuse(RefusalCode::needs_resource, {.what = id, .first = lacking});
    }
    return {};
}

void deliver_timber(Game& game, PlayerId player, Tile tile, int production) {
    for (const CityId id : game.holdings(player).cities) {
        if (belongs_to(game, tile, game[id])) deposit(game, id, &City::production, production);
    }
}

void complete(Game& game, const Unit& unit, ImprovementId job) {
    const Ruleset& rules = game.rules();
    const Ground ground = game.map().ground(unit.at);
    if (const FeatureId cleared = in_the_way(rules, ground, job)) {
        deliver_timber(game, unit.owner, unit.at, rules[cleared].clear_production);
    }
    game.report(
        {.kind = EventKind::improved,
         .detail = is_repair(rules, ground, job) ? EventDetail::repaired : EventDetail::none,
         .player = unit.owner,
         .unit = unit.id,
         .at = unit.at,
         .improvement = job});
    game.set_ground(unit.at, improved(rules, ground, job));
    if (rules[job].claims == 0) return;
    for (const Tile tile : game.grid().within(unit.at, rules[job].claims)) {
        if (game.map().exists(tile) && !game.map().owner[tile]) game.set_owner(tile, unit.owner);
    }
}

void work_on(Game& game, UnitId id) {
    const Ruleset& rules = game.rules();
    const Unit& unit = game[id];
    const ImprovementId job = unit.job;
    const Tile tile = unit.at;
    Ground ground = game.map().ground(tile);
    const int done = (ground.project == job ? ground.progress : 0) + work_rate(game, unit);
    game.set(id, &Unit::moves_used, all_moves);
    if (done < work_needed(rules, ground, job)) {
        ground.project = job;
        ground.progress = static_cast<std::uint16_t>(done);
        game.set_ground(tile, ground);
        return;
    }
    game.set(id, &Unit::job, {});
    complete(game, unit, job);
    if (game.type_of(unit).sails && game.type_of(unit).civilian())
        game.remove_unit(id);  // The boat stays to fish.
}

}  // namespace

bool can_make(const Ruleset& rules, const UnitType& type, ImprovementId id) {
    const Improvement& improvement = rules[id];
    if (type.sails != improvement.water) return false;
    if (type.creates.contains(id)) return true;
    if (type.builds.empty()) return type.can(Ability::improve) && improvement.buildable;
    return type.builds.contains(id) || type.builds.contains(improvement.replaces);
}

Allowed<> can_improve(const Game& game, PlayerId player, Tile tile, const Ground& ground,
                      ImprovementId id) {
    const Ruleset& rules = game.rules();
    const Improvement& improvement = rules[id];
    if (is_impassable(rules, ground) || is_natural_wonder(rules, ground) ||
        is_water(rules, ground) != improvement.water) {
        return refuse(RefusalCode::wrong_ground, {.what = id});
    }
    if (!is_open_to(rules, player, ground, id)) {
        return refuse(RefusalCode::not_your_land, {.what = id});
    }
    if (is_repair(rules, ground, id)) return {};
    if (auto able = has_means_for(game, player, id); !able) return able;
    if (improvement.road ? ground.road == Road::intact : ground.improvement == id) {
        return refuse(RefusalCode::already_improved, {.what = id});
    }
    if (auto open = check_available(game, id, {.player = player, .tile = tile}); !open) return open;
    if (improvement.road) return {};
    if (improvement.clearing && !in_the_way(rules, ground, id))
        return refuse(RefusalCode::nothing_to_clear);

    const FeatureId cleared = in_the_way(rules, ground, id);
    if (cleared && !knows(game[player], rules[cleared].cleared_with)) {
        return refuse(RefusalCode::cannot_clear, {.what = cleared});
    }
    if (improvement.clearing) return {};
    const Resource* resource = ground.resource ? &rules[ground.resource] : nullptr;
    const bool harvests = resource && brings_in(rules, id, ground.resource) &&
                          knows(game[player], resource->revealed_by);
    const bool watered = improvement.by_fresh_water && has_fresh_water(game.state(), tile);
    if (!harvests && !watered && !matches(improvement.built_on, improved(rules, ground, id))) {
        return refuse(RefusalCode::unsuitable_tile, {.what = id});
    }
    return {};
}

Ground improved(const Ruleset& rules, Ground ground, ImprovementId id) {
    if (in_the_way(rules, ground, id)) ground.feature = {};
    if (id == rules.road) {
        ground.road = Road::intact;
    } else if (rules[id].clearing) {
        // An improvement that stood among the trees goes with them.
        if (ground.improvement && !rules[ground.improvement].keeps.empty()) ground.improvement = {};
        ground.pillaged = ground.pillaged && ground.improvement;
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
            game.set(id, &Unit::job, {});
        } else if (can_act(game, unit)) {
            work_on(game, id);
        }
    }
}

Allowed<Plan> check(const Game& game, PlayerId, const order::Build& order) {
    const Unit& unit = game[order.unit];
    if (auto able = can_work(game, unit, order.improvement); !able) return failure(able);
    if (game.type_of(unit).creates.contains(order.improvement)) {
        return can_act(game, unit).map([] { return Plan{.turns = 1}; });
    }
    const Ground ground = game.map().ground(unit.at);
    const int left = work_needed(game.rules(), ground, order.improvement) -
                     (ground.project == order.improvement ? ground.progress : 0);
    const int rate = work_rate(game, unit);
    return Plan{.turns = std::max(1, (left + rate - 1) / rate) + (can_act(game, unit) ? 0 : 1)};
}

void carry_out(Game& game, PlayerId, const order::Build& order, const Plan&) {
    if (game.type_of(game[order.unit]).creates.contains(order.improvement)) {
        complete(game, game[order.unit], order.improvement);
        return spend_charge(game, order.unit);
    }
    exert(game, order.unit, 0);
    game.set(order.unit, &Unit::job, order.improvement);
}

}  // namespace hexmarch
