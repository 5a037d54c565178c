#include "core/ai/decide.h"

#include "core/ai/advice.h"
#include "core/ai/empire.h"
#include "core/ai/goals.h"

namespace hexmarch {
namespace {

enum class Open : std::uint8_t { to_soldiers, to_all };

struct Goal {
    std::string_view key;
    Option (*weigh)(const Outlook&);
    Open open = Open::to_soldiers;
    bool duty = false;  ///< May score above the ceiling.
};

Option hold(const Outlook& out) {
    return {{}, 1, out.say("has nothing better to do"), out.unit.at, {out.stay()}};
}

constexpr std::array barbarian_goals{
    Goal{"be_prisoner", goal::be_prisoner, Open::to_all, true},
    Goal{"guard_camp", goal::guard_camp, Open::to_soldiers, true},
    Goal{"capture_civilian", goal::capture_civilian},
    Goal{"attack", goal::attack},
    Goal{"sack_city", goal::sack_city},
    Goal{"pillage", goal::pillage},
    Goal{"flee", goal::flee},
    Goal{"heal", goal::heal},
    Goal{"wander", goal::wander},
};

constexpr std::array civilization_goals{
    Goal{"settle", goal::settle, Open::to_all},
    Goal{"improve", goal::improve, Open::to_all},
    Goal{"serve", goal::serve, Open::to_all},
    Goal{"garrison", goal::garrison},
    Goal{"defend", goal::defend},
    Goal{"besiege", goal::besiege},
    Goal{"clear_camps", goal::clear_camps},
    Goal{"explore", goal::explore},
    Goal{"capture_civilian", goal::capture_civilian},
    Goal{"attack", goal::attack},
    Goal{"flee", goal::flee, Open::to_all},
    Goal{"heal", goal::heal, Open::to_all},
    Goal{"hold", hold, Open::to_all},
};

struct Topic {
    std::string_view name;
    empire::Options (*weigh)(const Reasoner&);
    bool again = false;  ///< Each order settles one case of it, and there may be more.
};

constexpr std::array topics{
    Topic{"Proposal", empire::answer, true},
    Topic{"Great person", empire::great_person, true},
    Topic{"Free tech", empire::free_tech, true},
    Topic{"Research", empire::research},
    Topic{"Policy", empire::policy, true},
    Topic{"Civic", empire::civic},
    Topic{"State religion", empire::religion},
    Topic{"War", empire::war},
    Topic{"Offer", empire::offer},
    Topic{"Promotion", empire::promotion, true},
    Topic{"Spending", empire::spending},
    Topic{"Production", empire::production, true},
};

empire::Options weigh_goals(const Reasoner& mind, const Unit& unit) {
    const Outlook out(mind, unit);
    const bool raider = unit.owner == barbarians;
    empire::Options options;
    for (const Goal& goal : raider ? std::span<const Goal>(barbarian_goals) : civilization_goals) {
        Option option = out.type.civilian() && goal.open == Open::to_soldiers
                            ? out.rule_out("{} cannot", raider ? "a prisoner" : "a civilian")
                            : goal.weigh(out);
        option.goal = goal.key;
        option.score = std::clamp(option.score, 0, goal.duty ? 1000 : out.weights.ceiling);
        options.push_back(std::move(option));
    }
    return options;
}

bool is_menaced(const PlayerView& view, const Unit& unit) {
    return std::ranges::any_of(view.grid().within(unit.at, 2), [&](Tile tile) {
        const Unit* soldier = view.known().military(tile);
        return soldier && view.is_enemy(soldier->owner);
    });
}

Decision choose(Decision decision) {
    const auto best = std::ranges::max_element(decision.options, {}, &Option::score);
    decision.chosen = static_cast<std::size_t>(best - decision.options.begin());
    return decision;
}

}  // namespace

std::optional<Decision> decide(const PlayerView& view, Explain explain) {
    const Reasoner mind(view, explain);
    const PlayerId player = view.player();
    constexpr int all = topics.size();
    for (int next = view.me().decisions; player != barbarians && next < all; ++next) {
        const Topic& topic = topics[static_cast<std::size_t>(next)];
        if (empire::Options options = topic.weigh(mind); !options.empty()) {
            return choose({player,
                           {},
                           {},
                           std::string(topic.name),
                           std::move(options),
                           0,
                           next + 1,
                           topic.again});
        }
    }
    for (const City& city : view.cities()) {
        if (city.decided) continue;
        if (empire::Options options = empire::bombard(mind, city); !options.empty()) {
            return choose({player, {}, city.id, mind.say("{}", city), std::move(options), 0, all});
        }
    }
    for (const Unit& unit : view.units()) {
        if (unit.decided || view.moves_left(unit) == 0) continue;
        if (unit.job && !is_menaced(view, unit)) continue;
        return choose({player, unit.id, {}, mind.say("{}", unit), weigh_goals(mind, unit), 0, all});
    }
    return {};
}

std::optional<Decision> decide_automated(const PlayerView& view, Explain explain) {
    const Reasoner mind(view, explain);
    for (const Unit& unit : view.units()) {
        if (unit.role == Role::none || unit.decided || view.moves_left(unit) == 0) continue;
        if (unit.job && !is_menaced(view, unit)) continue;
        return choose({view.player(),
                       unit.id,
                       {},
                       mind.say("{}", unit),
                       weigh_goals(mind, unit),
                       0,
                       view.me().decisions});
    }
    return {};
}

}  // namespace hexmarch
