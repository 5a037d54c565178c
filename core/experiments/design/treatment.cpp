#include "core/experiments/design/treatment.h"

#include "core/base/text.h"
#include "core/experiments/design/seats.h"
#include "core/rules/load.h"
#include "core/rules/tuning.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/society/beliefs.h"
#include "core/sim/society/society.h"

namespace hexmarch::experiments {
namespace {

std::string agent_key(const Treatment& treatment) {
    return "treatment_" + treatment.name;
}

Error blamed_on(const Treatment& treatment, Error error) {
    error.cause += fmt::format(" (in the treatment \"{}\")", treatment.name);
    return error;
}

const Listing& read_entry(const Catalogue& catalogue, const Cursor& at) {
    std::vector<const Listing*> found;
    std::vector<std::string_view> ids;
    for (const Listing& entry : catalogue) {
        if (entry.kind == EntryKind::civilizations) continue;
        ids.push_back(entry.id);
        if (entry.is_called(at.text())) found.push_back(&entry);
    }
    if (found.empty()) {
        at.fail("{}",
                unknown_name("unit, building, wonder, tech, policy or belief", at.text(), ids));
    }
    if (found.size() > 1) {
        at.fail(R"("{0}" is in two tables; write "{1}.{0}" or "{2}.{0}")", at.text(),
                key_of(found[0]->kind), key_of(found[1]->kind));
    }
    return *found.front();
}

std::vector<PolicyId> read_trees(const Ruleset& rules, const Cursor& list) {
    std::vector<std::string_view> keys;
    for (const Policy& policy : rules.policies) {
        if (!policy.tree) keys.push_back(policy.key);
    }
    std::vector<PolicyId> trees;
    trees.reserve(list.list().size());
    for (std::size_t i = 0; i < list.list().size(); ++i)
        trees.push_back(rules.policies.find(keys[list[i].choice("policy tree", keys)]));
    return trees;
}

void grant_unit(Game& game, PlayerId seat, UnitTypeId type) {
    const Holdings& held = game.holdings(seat);
    if (held.cities.empty() && !held.units.empty() && !game.rules()[type].sails) {
        spawn_units(game, seat, {type, game[held.units.front()].at, true}, 1);
    } else {
        owe_units(game, seat, {type}, 1);
    }
}

void grant_tech(Game& game, PlayerId seat, TechId tech) {
    for (const TechId needed : game.rules()[tech].needs) {
        if (!knows(game[seat], needed)) grant_tech(game, seat, needed);
    }
    if (!knows(game[seat], tech)) learn(game, seat, tech);
}

void grant_belief(Game& game, PlayerId seat, BeliefId belief) {
    if (is_belief_taken(game, belief)) return;
    carry_out(game, seat, order::AdoptBelief{belief}, Plan());
    if (game.rules()[belief].kind != BeliefKind::pantheon) provide_religion(game, seat);
}

template <AnyId I>
void ban_with_own_version(const Ruleset& rules, CivilizationId civilization, I id, Set<I>& banned) {
    banned.insert(id);
    if (!rules[id].unique_to) banned.insert(version_for(rules, civilization, id));
}

void give_treatment(GameState& state, PlayerId seat, const Treatment& treatment) {
    const Cursor gives(treatment.gives);
    gives.allow_only(treatment_keys);
    if (gives.has("player")) patch_player(state, seat, gives["player"]);
    Player& player = state.players[seat];
    if (gives.has("ai")) player.agent = state.rules->agents.find(agent_key(treatment));
    if (gives.has("prefer")) player.preferred_trees = read_trees(*state.rules, gives["prefer"]);
    if (!gives.has("ban") && !gives.has("grant")) return;

    const Catalogue catalogue = catalogue_of(*state.rules);
    for (std::size_t i = 0; gives.has("grant") && i < gives["grant"].list().size(); ++i)
        waive_site(state, read_entry(catalogue, gives["grant"][i]));
    Game game(state);
    for (std::size_t i = 0; gives.has("grant") && i < gives["grant"].list().size(); ++i) {
        const Listing& entry = read_entry(catalogue, gives["grant"][i]);
        if (entry.kind == EntryKind::wonders &&
            is_wonder_taken(game, game.rules().buildings.find(entry.id))) {
            gives["grant"][i].fail("{} has already been built", entry.name);
        }
        if (entry.kind == EntryKind::beliefs &&
            is_belief_taken(game, game.rules().beliefs.find(entry.id))) {
            gives["grant"][i].fail("{} has already been chosen", entry.name);
        }
        grant(game, seat, entry);
    }
    for (std::size_t i = 0; gives.has("ban") && i < gives["ban"].list().size(); ++i)
        ban(game, seat, read_entry(catalogue, gives["ban"][i]));
    state = game.state();
}

}  // namespace

Result<RulesetPtr> with_agents_of(const RulesetPtr& rules, std::span<const Treatment> treatments) {
    Value patch = Value::object();
    for (const Treatment& treatment : treatments) {
        const Value* weights = treatment.gives.find("ai");
        if (!weights) continue;
        const Result<RulesetPtr> tried = patch_rules(rules, Value::object({{"ai", *weights}}));
        if (!tried) return tl::unexpected(blamed_on(treatment, tried.error()));
        Value& agent = patch["agents"][agent_key(treatment)];
        agent = rule_changes(*rules, **tried);
        agent["name"] = treatment.name;
    }
    return patch_rules(rules, patch);
}

Result<> treat(GameState& state, PlayerId seat, const Treatment& treatment) {
    return catching([&] { give_treatment(state, seat, treatment); }).map_error([&](Error error) {
        return blamed_on(treatment, std::move(error));
    });
}

void waive_site(GameState& state, const Listing& entry) {
    if (entry.kind != EntryKind::wonders) return;
    const Building& wonder = (*state.rules)[state.rules->buildings.find(entry.id)];
    if (wonder.site.empty() && !wonder.beside) return;
    Value patch = Value::object();
    patch["wonders"][entry.id] = Value::object({{"site", Value()}, {"beside", Value()}});
    state.rules = or_fail(patch_rules(state.rules, patch));
}

void provide_religion(Game& game, PlayerId seat) {
    const Ruleset& rules = game.rules();
    const auto is_prophet = [&](UnitTypeId type) {
        return rules[type].can(Ability::found_religion);
    };
    const Creed* creed = creed_of(game.state().header, seat);
    const Holdings& held = game.holdings(seat);
    if ((creed && !creed->religion.empty()) ||
        std::ranges::any_of(held.cities, [&](CityId id) { return game[id].holy; }) ||
        std::ranges::any_of(held.units, [&](UnitId id) { return is_prophet(game[id].type); }) ||
        std::ranges::any_of(game[seat].owed_units, is_prophet, &OwedUnit::type)) {
        return;
    }
    for (const UnitTypeId type : rules.units.ids()) {
        if (is_prophet(type) && !rules[type].unique_to) return owe_units(game, seat, {type}, 1);
    }
}

void grant(Game& game, PlayerId seat, const Listing& entry) {
    const Ruleset& rules = game.rules();
    if (entry.kind == EntryKind::units) {
        grant_unit(game, seat, rules.units.find(entry.id));
    } else if (entry.kind == EntryKind::techs) {
        grant_tech(game, seat, rules.techs.find(entry.id));
    } else if (entry.kind == EntryKind::policies) {
        const PolicyId policy = rules.policies.find(entry.id);
        if (!game[seat].policies.contains(policy)) adopt_policy(game, seat, policy);
    } else if (entry.kind == EntryKind::beliefs) {
        grant_belief(game, seat, rules.beliefs.find(entry.id));
    } else {
        game.change(seat, [&](Player& player) {
            player.owed_buildings.insert(rules.buildings.find(entry.id));
        });
    }
}

void ban(Game& game, PlayerId seat, const Listing& entry) {
    const Ruleset& rules = game.rules();
    game.change(seat, [&](Player& player) {
        if (entry.kind == EntryKind::units) {
            ban_with_own_version(rules, player.civilization, rules.units.find(entry.id),
                                 player.banned.units);
        } else if (entry.kind == EntryKind::techs) {
            const TechId tech = rules.techs.find(entry.id);
            player.banned.techs.insert(tech);
            if (player.researching == tech) player.researching = {};
            std::erase(player.research_queue, tech);
        } else if (entry.kind == EntryKind::policies) {
            player.banned.policies.insert(rules.policies.find(entry.id));
        } else if (entry.kind == EntryKind::beliefs) {
            player.banned.beliefs.insert(rules.beliefs.find(entry.id));
        } else {
            ban_with_own_version(rules, player.civilization, rules.buildings.find(entry.id),
                                 player.banned.buildings);
        }
    });
}

}  // namespace hexmarch::experiments
