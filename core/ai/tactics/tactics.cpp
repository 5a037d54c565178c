#include "core/ai/tactics/tactics.h"

#include <fmt/ranges.h>

#include "core/ai/influence.h"
#include "core/ai/tactics/search.h"

namespace hexmarch::tactics {
namespace {

TacticalLine line_of(const Field& field, const Position& position) {
    TacticalLine line;
    std::array<int, most_foes> hp{};
    std::ranges::transform(field.foes, hp.begin(), &Foe::hp);
    for (std::size_t i = 0; i < field.movers; ++i) {
        const Piece& piece = field.pieces[i];
        const Choice& choice = piece.choices[position.choices[i]];
        Manoeuvre step{piece.unit ? piece.unit->id : UnitId(), field[piece.cell].at,
                       field[choice.cell].at};
        if (choice.foe) {
            const Foe& foe = field[choice.foe];
            int& left = hp[choice.foe.index()];
            step.target = foe.at;
            step.target_hp = left;
            left = std::max(left - choice.dealt, !foe.unit && piece.ranged ? 1 : 0);
            step.kills = left == 0;
        }
        line.push_back(step);
    }
    return line;
}

/// The goal and the order of one manoeuvre, whose piece stands ready.
Option option_of(const Reasoner& reasoner, const Manoeuvre& step) {
    const PlayerView& view = reasoner.view;
    const auto option = [&](const char* goal, Order order) {
        return Option{.goal = goal,
                      .target = step.target ? step.target : step.to,
                      .orders = {std::move(order)}};
    };
    if (!step.unit)
        return option("bombard", order::Bombard{reasoner.known.city(step.from)->id, step.target});
    if (step.target) return option("attack", order::Attack{step.unit, step.target, step.to});
    if (step.to != step.from) return option("manoeuvre", order::Move{step.unit, step.to});
    const Unit& unit = view[step.unit];
    if (can_pillage_in_place(view, unit)) return option("pillage", order::Pillage{step.unit});
    return option(
        "hold", order::Hold{step.unit, view.can_fortify(unit) ? Stance::fortified : Stance::ready});
}

std::string words_of(const Reasoner& reasoner, const Manoeuvre& step) {
    const auto name_at = [&](Tile tile) {
        const City* city = reasoner.known.city(tile);
        return city ? reasoner.say("{}", *city)
                    : reasoner.say("{}", *reasoner.known.military(tile));
    };
    const std::string who =
        step.unit ? reasoner.say("{}", reasoner.view[step.unit]) : name_at(step.from);
    if (!step.target)
        return step.to == step.from ? who + " holds" : reasoner.say("{} goes to {}", who, step.to);
    return reasoner.say("{} {} {}{}", who, step.kills ? "finishes" : "strikes",
                        name_at(step.target),
                        step.to == step.from ? "" : reasoner.say(" from {}", step.to));
}

Score score_of_line(const Reasoner& reasoner, const Field& field, const Position& position) {
    const TacticsWeights& weights = reasoner.ai.tactics;
    Score score = reasoner.blank_score();
    score.use(weights.wound_percent);
    if (field.engaged) score.use(weights.walls_percent);
    score.add(position.harm, "Harm to the enemy");
    score.use(weights.own_wounds_percent);
    score.add(-position.wounds, "Wounds from our own attacks");
    score.use(field.engaged ? weights.assault_pull : weights.pull);
    score.add(position.gain, "Rest, loot and nearness to the goals");
    score.use(field.engaged ? weights.daring_percent : weights.caution_percent);
    score.add(-position.reply, "The enemy's best reply");
    const std::int64_t worth = score.total();
    score.set(500 + 499 * worth / (std::abs(worth) + 1000), "A value of {} as a score", worth);
    return score;
}

int node_budget(const Reasoner& reasoner) {
    const TacticsWeights& weights = reasoner.ai.tactics;
    const DifficultyId difficulty = reasoner.view.me().difficulty;
    const auto scale = difficulty ? weights.nodes_percent.find(reasoner.rules[difficulty].key)
                                  : weights.nodes_percent.end();
    return scale == weights.nodes_percent.end() ? weights.nodes
                                                : weighted(weights.nodes, scale->second);
}

Decision decision_of(const Reasoner& reasoner, const Manoeuvre& step) {
    Decision decision{reasoner.view.player(), step.unit};
    if (step.unit) {
        decision.subject = reasoner.say("{}", reasoner.view[step.unit]);
    } else {
        const City& city = *reasoner.known.city(step.from);
        decision.city = city.id;
        decision.subject = reasoner.say("{}", city);
    }
    return decision;
}

/// Whether the piece of a manoeuvre has yet to make it.
bool is_pending(const Reasoner& reasoner, const Manoeuvre& step) {
    if (step.unit) {
        const Unit* unit = reasoner.view.find_own(step.unit);
        return unit && !unit->decided;
    }
    const City* city = reasoner.known.city(step.from);
    return city && city->owner == reasoner.view.player() && !city->decided;
}

/// Whether the target of a manoeuvre is as the line expects it.
bool is_as_planned(const Reasoner& reasoner, const Manoeuvre& step) {
    if (step.unit && reasoner.view[step.unit].at != step.from) return false;
    if (!step.target) return static_cast<bool>(step.unit);
    if (!reasoner.view.shows_enemy(step.target)) return false;
    const City* city = reasoner.known.city(step.target);
    const Unit* soldier = reasoner.known.military(step.target);
    if (!city && !soldier) return false;
    const bool melee = step.unit && reasoner.type_of(reasoner.view[step.unit]).ranged == 0;
    return !melee ||
           (city ? city->hp : soldier->hp) <= step.target_hp + reasoner.ai.tactics.surprise;
}

}  // namespace

std::optional<Decision> open_line(const Reasoner& reasoner, Tile seed) {
    const Field field = field_around(reasoner, seed);
    if (field.movers == 0) return {};
    const TacticsWeights& weights = reasoner.ai.tactics;
    const SearchResult found =
        search_field(field, {node_budget(reasoner),
                             field.engaged ? weights.daring_percent : weights.caution_percent,
                             weights.own_wounds_percent, reasoner.rules.combat.wound_penalty});

    std::optional<Decision> decision;
    for (const Position& position : found.lines | std::views::take(reasoner.explains() ? 4 : 1)) {
        TacticalLine line = line_of(field, position);
        if (!decision) decision = decision_of(reasoner, line.front());
        Option& option = decision->options.emplace_back(option_of(reasoner, line.front()));
        score_of_line(reasoner, field, position).add_to(option);
        if (reasoner.explains()) {
            std::vector<std::string> steps;
            for (const Manoeuvre& step : line) steps.push_back(words_of(reasoner, step));
            option.why =
                fmt::format("{}; of {} positions searched", fmt::join(steps, ", "), found.nodes);
        }
        option.update.emplace().line = std::move(line);
    }
    return decision;
}

std::optional<Decision> follow_line(const Reasoner& reasoner) {
    const TacticalLine& line = reasoner.view.memory().line;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Manoeuvre& step = line[i];
        if (!is_pending(reasoner, step)) {
            const bool survived =
                step.kills && step.target && reasoner.view.shows_enemy(step.target);
            if (survived) return {};
            continue;
        }
        if (!is_as_planned(reasoner, step)) return {};
        Option option = option_of(reasoner, step);
        const Allowed<Plan> plan = reasoner.view.check(option.orders.front());
        if (!plan || plan->turns > 1) return {};

        option.score = 1000;
        if (reasoner.explains()) {
            option.why = fmt::format("step {} of {} in the line: {}", i + 1, line.size(),
                                     words_of(reasoner, step));
        }
        Decision decision = decision_of(reasoner, step);
        decision.options.push_back(std::move(option));
        return decision;
    }
    return {};
}

}  // namespace hexmarch::tactics
