#include "core/sim/society/beliefs.h"

#include "core/sim/economy/gifts.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/requirements.h"

namespace hexmarch {
namespace {

template <class Change>
void change_creed(Game& game, PlayerId founder, Change change) {
    game.change_creeds([&](std::vector<Creed>& creeds) {
        const auto own = std::ranges::find(creeds, founder, &Creed::founder);
        change(own == creeds.end() ? creeds.emplace_back(Creed{founder}) : *own);
    });
}

int count_of_kind(const Ruleset& rules, const Set<BeliefId>& beliefs, BeliefKind kind) {
    return static_cast<int>(
        std::ranges::count(beliefs, kind, [&](BeliefId id) { return rules[id].kind; }));
}

int places_for(const Creed& creed, BeliefKind kind) {
    const int founded = creed.religion.empty() ? 0 : 1;
    const int enhanced = creed.enhanced ? founded : 0;
    return std::array{1, founded, founded + enhanced, enhanced}[index_of(kind)];
}

}  // namespace

int pantheon_cost(const Game& game, Breakdown* why) {
    const ReligionRules& rules = game.rules().religion;
    int chosen = 0;
    for (const Creed& creed : game.state().header.creeds) {
        chosen += count_of_kind(game.rules(), creed.beliefs, BeliefKind::pantheon);
    }
    Tally tally(why, "Faith for a pantheon");
    tally.add(rules.pantheon_faith, "Base");
    tally.add(std::int64_t{chosen} * rules.pantheon_step, "Pantheons already chosen: {}", chosen);
    return tally.finish();
}

Set<BeliefKind> beliefs_due(const Game& game, PlayerId player) {
    const Creed* creed = creed_of(game.state().header, player);
    if (!creed) return {BeliefKind::pantheon};
    std::array<int, enum_values<BeliefKind>.size()> held{};
    for (const BeliefId id : creed->beliefs) ++held[index_of(game.rules()[id].kind)];
    Set<BeliefKind> due;
    for (const BeliefKind kind : enum_values<BeliefKind>) {
        due.set(kind, held[index_of(kind)] < places_for(*creed, kind));
    }
    return due;
}

bool is_belief_taken(const Game& game, BeliefId belief) {
    return std::ranges::any_of(game.state().header.creeds,
                               [&](const Creed& creed) { return creed.beliefs.contains(belief); });
}

std::vector<BeliefId> open_beliefs(const Game& game, PlayerId player) {
    std::vector<BeliefId> open;
    if (!has_beliefs(game.rules()) || !game.is_major(player)) return open;
    Set<BeliefKind> due = beliefs_due(game, player);
    if (due.contains(BeliefKind::pantheon) && game[player].faith < pantheon_cost(game)) {
        due.erase(BeliefKind::pantheon);
    }
    if (due.empty()) return open;
    Set<BeliefId> taken;
    for (const Creed& creed : game.state().header.creeds) taken = std::move(taken) | creed.beliefs;
    for (const BeliefId id : game.rules().beliefs.ids()) {
        if (!taken.contains(id) && due.contains(game.rules()[id].kind) &&
            check(game, player, order::AdoptBelief{id})) {
            open.push_back(id);
        }
    }
    return open;
}

void found_creed(Game& game, PlayerId founder, const std::string& religion) {
    change_creed(game, founder, [&](Creed& creed) { creed.religion = religion; });
}

bool can_enhance(const Game& game, const City& city) {
    const Creed* creed = creed_of(game.state().header, city.owner);
    return creed && !creed->enhanced && city.holy && city.religion == creed->religion;
}

void enhance_creed(Game& game, PlayerId founder) {
    change_creed(game, founder, [](Creed& creed) { creed.enhanced = true; });
}

void tend_creed(Game& game, PlayerId player) {
    if (!has_beliefs(game.rules())) return;
    const Header& header = game.state().header;
    const auto has_religion = [&] {
        const Creed* creed = creed_of(header, player);
        return creed && !creed->religion.empty();
    };
    for (const CityId id : game.holdings(player).cities) {
        const City& city = game[id];
        if (city.holy && !city.religion.empty() && !has_religion() &&
            !creed_named(header, city.religion)) {
            found_creed(game, player, city.religion);
        }
    }
    if (!has_religion()) return;
    game.change_header([&](Header& changed) {
        Creed& creed = *std::ranges::find(changed.creeds, player, &Creed::founder);
        creed.cities = static_cast<int>(
            std::ranges::count(game.state().cities, creed.religion, &City::religion));
    });
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::AdoptBelief& order) {
    const BeliefKind kind = game.rules()[order.belief].kind;
    const Refusal about{.what = order.belief};
    if (game[player].banned.beliefs.contains(order.belief))
        return refuse(RefusalCode::banned, about);
    if (is_belief_taken(game, order.belief)) return refuse(RefusalCode::belief_taken, about);
    if (!beliefs_due(game, player).contains(kind)) return refuse(RefusalCode::no_belief_due, about);
    if (auto open = check_available(game, order.belief, {player}); !open) return failure(open);
    const int cost = kind == BeliefKind::pantheon ? pantheon_cost(game) : 0;
    if (game[player].faith < cost) {
        return refuse(RefusalCode::lacks_faith, {.amount = cost, .limit = game[player].faith});
    }
    return Plan{.cost = cost};
}

void carry_out(Game& game, PlayerId player, const order::AdoptBelief& order, const Plan& plan) {
    deposit(game, player, &Player::faith, -plan.cost);
    change_creed(game, player, [&](Creed& creed) { creed.beliefs.insert(order.belief); });
    game.report({.kind = EventKind::belief_adopted, .player = player, .belief = order.belief});
    give_gifts(game, player, game.rules()[order.belief].effects);
}

}  // namespace hexmarch
