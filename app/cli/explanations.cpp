#include "app/cli/explanations.h"

#include "app/cli/readable.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/sandbox/diffusion_study.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/map/camps.h"
#include "core/sim/orders.h"
#include "core/view/consequences.h"

namespace hexmarch::cli {
namespace {

/// The amount as a JSON number, which is an integer if it has no fraction.
Value number(std::int64_t count, int decimals) {
    return parse_json(decimal_text(count, decimals), {}).value();
}

std::string line(std::size_t depth, const std::string& label, const std::string& value) {
    return fmt::format("{:46} {:>10}\n", std::string(2 * depth, ' ') + plain(label), value);
}

/// Returns the breakdown as JSON, and appends it to `text` as lines.
Value describe(const Breakdown& figure, std::size_t depth, std::string& text) {
    text += line(depth, figure.label, figure.value_text());
    Value data =
        Value::object({{"label", figure.label}, {"value", number(figure.value, figure.decimals)}});
    Value::List rows;
    for (const Breakdown& row : figure.rows) rows.push_back(describe(row, depth + 1, text));
    if (!rows.empty()) data["rows"] = std::move(rows);
    return data;
}

Value describe(const std::vector<DiffusionTerm>& terms, std::size_t depth, std::string& text) {
    Value::List list;
    for (const auto& [label, value] : terms) {
        text += line(depth, label, value);
        list.push_back(Value::object({{"label", label}, {"value", value}}));
    }
    return list;
}

Value describe(const DamageRange& damage) {
    return Value::object(
        {{"least", damage.least}, {"likely", damage.likely}, {"most", damage.most}});
}

/// Adds the prospect to the object `row`.
Value with_prospect(Value row, const ResearchProspect& prospect) {
    row["bonus"] = prospect.bonus;
    row["turns"] = prospect.turns ? Value(*prospect.turns) : Value();
    return row;
}

}  // namespace

Reply explain_figures(const std::string& subject, const Figures& figures) {
    std::string text = plain(subject) + "\n";
    Value::List list;
    for (const Breakdown& figure : figures) list.push_back(describe(figure, 1, text));
    return {Value::object({{"subject", subject}, {"figures", std::move(list)}}), std::move(text)};
}

Reply explain_fight(const Game& game, UnitId unit, const FightFigures& fight) {
    Reply reply =
        explain_figures(fmt::format("{} attacks from {}", name_of(game.state(), game[unit]),
                                    game.grid().label(fight.from)),
                        {fight.attack, fight.defense});
    const Value odds = Value::object({{"from", encode(fight.from, StateNames{game.state()})},
                                      {"ranged", fight.forecast.ranged},
                                      {"dealt", describe(fight.forecast.dealt)},
                                      {"taken", describe(fight.forecast.taken)}});
    *reply.text += readable(odds);
    reply.data.compose(odds);
    return reply;
}

Result<Reply> explain_order(const Game& game, PlayerId player, const Order& order) {
    const Result<Plan> plan = check_order(game, player, order);
    if (!plan) return failure(plan);
    const StateNames names{game.state()};
    Value data = Value::object(
        {{"path", encode(plan->path, names)}, {"turns", plan->turns}, {"cost", plan->cost}});
    if (const Result<Consequences> preview = consequences_of(game, player, order)) {
        Value::List events;
        for (const Event& event : preview->events)
            events.push_back(Value::object({{"event", event.text}}));
        Value::List research;
        for (const auto& [researcher, giver, before, after] : preview->research) {
            research.push_back(Value::object({{"player", encode(researcher, names)},
                                              {"from", encode(giver, names)},
                                              {"before", before},
                                              {"after", after}}));
        }
        data["consequences"] = std::move(events);
        data["diffusion_points"] = std::move(research);
    }
    return Reply{std::move(data)};
}

Reply explain_diffusion(const Game& game, PlayerId player, TechId tech) {
    const GameState& state = game.state();
    Diffusion why;
    const int bonus = diffusion_bonus(game, player, tech, &why);
    std::string text =
        fmt::format("{} researching {}, by the {} model: +{}%\n", plain(name_of(state, player)),
                    plain(name_of(state, tech)), key_of(why.model), bonus);
    Value::List teams;
    for (const DiffusionSource& source : why.teams) {
        text += line(1, name_of(state, source.team), source.score_text());
        teams.push_back(Value::object({{"team", state.teams[source.team].key},
                                       {"score", number(source.score, 6)},
                                       {"met", source.met},
                                       {"terms", describe(source.terms, 2, text)}}));
    }
    Value data = Value::object({{"model", key_of(why.model)},
                                {"bonus", bonus},
                                {"teams", std::move(teams)},
                                {"steps", describe(why.steps, 1, text)}});
    if (player != barbarians) {
        data["research"] = describe(research_figure(game, player, tech), 1, text);
    }
    return {std::move(data), std::move(text)};
}

Reply explain_what_if(const Game& game, PlayerId player, TechId tech) {
    Value::List models;
    for (const WhatIf& trial : what_if_models(game, player, tech)) {
        models.push_back(with_prospect(Value::object({{"model", trial.label}}), trial.ours));
    }
    Value::List treaties;
    for (const TeamId other : game.living_teams() - Set{game.team_of(player)}) {
        for (const WhatIf& trial : what_if_treaties(game, player, tech, other)) {
            Value row = with_prospect(
                Value::object({{"team", game.state().teams[other].key}, {"change", trial.label}}),
                trial.ours);
            row["their_bonus"] = trial.theirs.bonus;
            treaties.push_back(std::move(row));
        }
    }
    Value data = with_prospect(Value::object(), research_prospect(game, player, tech));
    data["models"] = std::move(models);
    data["treaties"] = std::move(treaties);
    return {std::move(data)};
}

Reply explain_flow(const Game& game) {
    const StateNames names{game.state()};
    Value::List teams;
    Value::List flows;
    for (const Intake& intake : diffusion_intakes(game)) {
        teams.push_back(Value::object({{"team", encode(intake.team, names)},
                                       {"science", intake.science},
                                       {"bonus", encode(intake.bonus, names)},
                                       {"techs", encode(intake.techs, names)}}));
        for (const auto& [giver, bonus, science] : intake.shares) {
            flows.push_back(Value::object({{"from", encode(giver, names)},
                                           {"to", encode(intake.team, names)},
                                           {"bonus", encode(bonus, names)},
                                           {"science", encode(science, names)}}));
        }
    }
    return {Value::object({{"teams", std::move(teams)}, {"flows", std::move(flows)}})};
}

Reply explain_camp(const Game& game, Tile tile) {
    Value::List reasons;
    for (const CampObjection& objection : camp_objections(game, tile)) {
        reasons.push_back(
            Value::object({{"obstacle", key_of(objection.obstacle)}, {"why", objection.text}}));
    }
    return {Value::object({{"allowed", reasons.empty()},
                           {"sites", camp_sites(game).size()},
                           {"camps", game.state().camps.size()},
                           {"camps_wanted", camp_target(game)},
                           {"chance", new_camp_chance(game)},
                           {"reasons", reasons}})};
}

}  // namespace hexmarch::cli
