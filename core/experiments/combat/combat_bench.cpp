#include "core/experiments/combat/combat_bench.h"

#include <mutex>

#include "core/base/names.h"
#include "core/base/platform/parallel.h"
#include "core/base/text.h"
#include "core/experiments/combat/combat_record.h"

namespace hexmarch::experiments {
namespace {

/// Two types on one ground, and the outcome for the first on each seed.
struct CombatPairing {
    const Battlefield* field = nullptr;
    Army army;
    Army opponent;
    std::vector<double> outcomes;
};

Result<Set<UnitTypeId>> combat_entrants(const Ruleset& rules, std::span<const std::string> names) {
    Set<UnitTypeId> soldiers;
    std::vector<std::string_view> keys;
    for (const UnitTypeId id : rules.units.ids()) {
        soldiers.set(id, !rules[id].civilian() && rules[id].cost > 0);
        keys.push_back(rules[id].key);
    }
    Set<UnitTypeId> named;
    for (const std::string& name : names) {
        const UnitTypeId id = find_named(rules.units, name);
        if (!id) return refuse("{}", unknown_name("unit", name, keys));
        if (!soldiers.contains(id)) {
            return refuse("\"{}\" {}", rules[id].key,
                          rules[id].civilian() ? "is not a soldier" : "has no production cost");
        }
        named.insert(id);
    }
    return names.empty() ? soldiers : named;
}

std::vector<CombatPairing> combat_pairings(const Ruleset& rules, const Set<UnitTypeId>& types,
                                           std::span<const Battlefield> fields) {
    std::vector<CombatPairing> pairings;
    for (const Battlefield& field : fields) {
        const bool wet = field.kind == BattleGround::water;
        for (const UnitTypeId a : types) {
            for (const UnitTypeId b : types) {
                if (b < a || rules[a].sails != wet || rules[b].sails != wet) continue;
                const auto [army, opponent] = armies_of_equal_cost(rules, a, b);
                pairings.push_back({&field, army, opponent});
            }
        }
    }
    return pairings;
}

/// Fills in the outcomes of one pairing, from the record or else by fighting.
Result<> settle_pairing(const RulesetPtr& rules, const CombatOptions& options,
                        const CombatRecord& record, std::int64_t index, CombatPairing& pairing) {
    Result<std::vector<double>> kept = record.recall(index);
    if (!kept) return failure(kept);
    auto& [field, army, opponent, outcomes] = pairing;
    outcomes = *std::move(kept);
    if (!outcomes.empty()) return {};
    for (int seed = 1; seed <= options.seeds; ++seed) {
        if (options.cancelled && options.cancelled()) return refuse("the bench was cancelled");
        const double leading = fight_battle(rules, field->ground, army, opponent, seed);
        const double following = fight_battle(rules, field->ground, opponent, army, seed);
        outcomes.push_back((leading - following) / 2);
    }
    return record.keep(index, outcomes);
}

/// Who fights whom. The pairings point into the fields.
struct CombatCard {
    Set<UnitTypeId> types;
    std::vector<Battlefield> fields;
    std::vector<CombatPairing> pairings;
};

/// Draws up the card and settles the shard's pairings. Says how many those are.
Result<std::int64_t> fight_card(const RulesetPtr& rules, const CombatOptions& options, Shard shard,
                                CombatCard& card) {
    if (options.seeds < 1 || options.seeds > most_combat_seeds)
        return refuse("the seeds must number from 1 to {}", most_combat_seeds);
    const Result<Set<UnitTypeId>> types = combat_entrants(*rules, options.units);
    if (!types) return failure(types);
    const Result<RulesetPtr> in_battle = battle_rules(rules);
    if (!in_battle) return failure(in_battle);
    card = {*types, battlefields_of(*rules)};
    card.pairings = combat_pairings(*rules, card.types, card.fields);
    if (card.pairings.empty()) return refuse("no soldier has both a cost and a ground to fight on");

    const CombatRecord record(options.folder, *rules, card.types, options.seeds);
    const std::int64_t total =
        (std::ssize(card.pairings) + shard.count - shard.number) / shard.count;
    std::mutex mutex;
    Result<std::int64_t> done = 0;
    parallel_for(total, options.jobs > 0 ? options.jobs : usable_cores(), [&](std::int64_t own) {
        const std::int64_t index = own * shard.count + shard.number - 1;
        const Result<> settled =
            settle_pairing(*in_battle, options, record, index, card.pairings[index]);
        const std::scoped_lock lock(mutex);
        if (done && !settled) done = failure(settled);
        if (!done) return false;
        ++*done;
        if (options.watch) options.watch(*done, total);
        return true;
    });
    return done;
}

/// The outcome for `type`, averaged over the pairings seed by seed.
Estimate combat_estimate(UnitTypeId type, std::span<const CombatPairing* const> pairings) {
    if (pairings.empty()) return {};
    Mean mean;
    for (std::size_t seed = 0; seed < pairings.front()->outcomes.size(); ++seed) {
        double sum = 0;
        for (const CombatPairing* pairing : pairings)
            sum += pairing->army.type == type ? pairing->outcomes[seed] : -pairing->outcomes[seed];
        mean.add(sum / static_cast<double>(pairings.size()));
    }
    return mean.estimate({-1, 1});
}

std::vector<CombatCell> combat_cells(std::span<const CombatPairing> pairings) {
    std::vector<CombatCell> cells;
    for (const CombatPairing& pairing : pairings) {
        const auto add = [&](Army army, Army opponent) {
            cells.push_back({pairing.field->kind, army, opponent,
                             combat_estimate(army.type, std::array{&pairing})});
        };
        add(pairing.army, pairing.opponent);
        if (pairing.army.type != pairing.opponent.type) add(pairing.opponent, pairing.army);
    }
    std::ranges::sort(cells, {}, [](const CombatCell& cell) {
        return std::tuple(cell.ground, cell.army.type, cell.opponent.type);
    });
    return cells;
}

CombatStanding combat_standing(const Ruleset& rules, UnitTypeId type,
                               std::span<const CombatPairing> pairings) {
    const auto era_of = [&](UnitTypeId id) {
        return rules[id].tech ? rules[rules[id].tech].era : EraId(0);
    };
    std::vector<const CombatPairing*> all;
    std::vector<const CombatPairing*> peers;
    for (const CombatPairing& pairing : pairings) {
        if ((pairing.army.type == type) == (pairing.opponent.type == type)) continue;
        all.push_back(&pairing);
        if (era_of(pairing.army.type) == era_of(pairing.opponent.type)) peers.push_back(&pairing);
    }
    return {type, era_of(type), combat_estimate(type, all), combat_estimate(type, peers)};
}

}  // namespace

Result<std::int64_t> fight_combat_shard(const RulesetPtr& rules, const CombatOptions& options,
                                        Shard shard) {
    CombatCard card;
    return fight_card(rules, options, shard, card);
}

Result<CombatBench> run_combat_bench(const RulesetPtr& rules, const CombatOptions& options) {
    CombatCard card;
    if (const auto fought = fight_card(rules, options, {}, card); !fought) return failure(fought);
    CombatRecord(options.folder, *rules, card.types, options.seeds).discard();

    const std::vector<CombatPairing>& pairings = card.pairings;
    CombatBench bench{.rules = rules, .seeds = options.seeds, .cells = combat_cells(pairings)};
    std::ranges::copy_if(
        card.fields, std::back_inserter(bench.fields), [&](const Battlefield& field) {
            return std::ranges::find(pairings, &field, &CombatPairing::field) != pairings.end();
        });
    for (const UnitTypeId type : card.types)
        bench.ranking.push_back(combat_standing(*rules, type, pairings));
    std::ranges::stable_sort(bench.ranking, {}, [](const CombatStanding& standing) {
        return std::pair(standing.overall.seeds == 0, -standing.overall.value);
    });
    return bench;
}

}  // namespace hexmarch::experiments
