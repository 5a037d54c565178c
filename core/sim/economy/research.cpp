#include "core/sim/economy/research.h"

#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/rewards.h"

namespace hexmarch {
namespace {

constexpr std::int64_t max_bank = Hundredths::whole(max_store).count;

std::int64_t divide_up(std::int64_t amount, std::int64_t by) {
    return (amount + by - 1) / by;
}

std::int64_t research_left(const Game& game, PlayerId player, TechId tech) {
    const std::int64_t cost = Hundredths::whole(game.rules()[tech].cost).count;
    return std::max<std::int64_t>(0, cost - value_at(game[player].progress, tech).count);
}

Allowed<Plan> check_tech(const Game& game, PlayerId player, const Set<TechId>& known, TechId tech) {
    if (known.contains(tech)) return refuse(RefusalCode::tech_known, {.what = tech});
    if (game[player].banned.techs.contains(tech))
        return refuse(RefusalCode::banned, {.what = tech});
    if (const auto lacking = game.rules()[tech].needs - known; !lacking.empty()) {
        return refuse(RefusalCode::needs_tech, {.what = tech, .first = *lacking.begin()});
    }
    return {};
}

void add_progress(Game& game, PlayerId id, TechId tech, std::int64_t gain) {
    if (gain > 0) game.change(id, [&](Player& player) { player.progress[tech].count += gain; });
}

/// Once a tech is known, takes up the first in the queue that can be researched.
void follow_queue(const Ruleset& rules, Player& player) {
    std::erase_if(player.research_queue, [&](TechId tech) { return player.techs.contains(tech); });
    if (player.researching && !player.techs.contains(player.researching)) return;
    player.researching = {};
    const auto next = std::ranges::find_if(player.research_queue, [&](TechId tech) {
        return player.techs.contains_all(rules[tech].needs);
    });
    if (next == player.research_queue.end()) return;
    player.researching = *next;
    player.research_queue.erase(next);
}

}  // namespace

bool can_research(const Game& game, PlayerId player, TechId tech) {
    const Set<TechId>& known = game[player].techs;
    return !known.contains(tech) && known.contains_all(game.rules()[tech].needs) &&
           !game[player].banned.techs.contains(tech);
}

std::int64_t research_gain(const Game& game, PlayerId player, TechId tech, int science,
                           Breakdown* why) {
    // A Tally is not used here, because a full bank in hundredths, with a bonus, exceeds its limit.
    const std::int64_t fresh = Hundredths::whole(science).count;
    const std::int64_t banked = game[player].science.count;
    const int bonus = diffusion_bonus(game, player, tech);
    const std::int64_t extra = (fresh + banked) * bonus / 100;
    if (why) {
        *why = {fmt::format("Research on {}", game.rules()[tech].name),
                fresh + banked + extra,
                2,
                {{"Science", fresh, 2}}};
        if (banked > 0) why->rows.push_back({"Banked science", banked, 2});
        why->rows.push_back({fmt::format("Diffusion {:+}%", bonus), extra, 2});
    }
    return fresh + banked + extra;
}

std::optional<int> turns_to_learn(const Game& game, PlayerId player, TechId tech, int science) {
    const std::int64_t after_one =
        research_left(game, player, tech) - research_gain(game, player, tech, science);
    if (after_one <= 0) return 1;
    if (science <= 0) return {};
    const std::int64_t each = std::int64_t{science} * (100 + diffusion_bonus(game, player, tech));
    return 1 + static_cast<int>(divide_up(after_one, each));
}

void advance_research(Game& game, PlayerId id, int science) {
    game.change(id, [&](Player& scholar) { follow_queue(game.rules(), scholar); });
    const Player& player = game[id];
    const TechId tech = player.researching;
    const std::int64_t available = player.science.count + Hundredths::whole(science).count;
    const auto bank = [&](std::int64_t amount) {
        game.set(id, &Player::science, {std::clamp<std::int64_t>(amount, 0, max_bank)});
    };
    if (!tech) return bank(available);
    const std::int64_t gain = research_gain(game, id, tech, science);
    const std::int64_t left = research_left(game, id, tech);
    if (gain < left) {
        add_progress(game, id, tech, gain);
        return bank(0);
    }
    const std::int64_t spent = divide_up(left * 100, 100 + diffusion_bonus(game, id, tech));
    bank(available - spent);
    learn(game, id, tech);
}

void bank_science(Game& game, PlayerId id, std::int64_t science) {
    game.set(id, &Player::science, {std::min(max_bank, game[id].science.count + 100 * science)});
}

void learn(Game& game, PlayerId player, TechId tech) {
    game.report({.kind = EventKind::tech_learned, .player = player, .tech = tech});
    for (const PlayerId id : game.state().members(game.team_of(player))) {
        game.change(id, [&](Player& member) {
            member.techs.insert(tech);
            member.progress.erase(tech);
            follow_queue(game.rules(), member);
        });
        give_gifts(game, id, game.rules()[tech].effects);
    }
}

void learn_from_conquest(Game& game, PlayerId winner, PlayerId loser, int city_size) {
    const Ruleset& rules = game.rules();
    if (rules.diffusion.model == DiffusionModel::off) return;
    TechId cheapest;
    for (const TechId tech : game[loser].techs) {
        if (can_research(game, winner, tech) &&
            (!cheapest || rules[tech].cost < rules[cheapest].cost)) {
            cheapest = tech;
        }
    }
    if (!cheapest) return;
    const int percent = std::min(rules.diffusion.conquest_percent_per_size * city_size,
                                 rules.diffusion.conquest_max_percent);
    const std::int64_t one_short =
        research_left(game, winner, cheapest) - Hundredths::whole(1).count;
    const std::int64_t gain = std::min(std::int64_t{rules[cheapest].cost} * percent, one_short);
    add_progress(game, winner, cheapest, gain);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Research& order) {
    Set<TechId> known = game[player].techs;
    Allowed<Plan> plan = check_tech(game, player, known, order.tech);
    known.insert(order.tech);
    for (const TechId later : order.then) {
        if (plan) plan = check_tech(game, player, known, later);
        known.insert(later);
    }
    return plan;
}

void carry_out(Game& game, PlayerId player, const order::Research& order, const Plan&) {
    game.set(player, &Player::researching, order.tech);
    game.set(player, &Player::research_queue, order.then);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::TakeFreeTech& order) {
    if (game[player].free_techs == 0) return refuse(RefusalCode::no_free_tech);
    return check_tech(game, player, game[player].techs, order.tech);
}

void carry_out(Game& game, PlayerId player, const order::TakeFreeTech& order, const Plan&) {
    game.set(player, &Player::free_techs, game[player].free_techs - 1);
    learn(game, player, order.tech);
}

}  // namespace hexmarch
