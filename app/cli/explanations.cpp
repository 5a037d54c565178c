#include "app/cli/explanations.h"

#include "app/cli/readable.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/sandbox/diffusion_study.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/map/camps.h"
#include "core/view/explanation_json.h"

namespace hexmarch::cli {
namespace {

std::string line(std::size_t depth, const std::string& label, const std::string& value) {
    return fmt::format("{:46} {:>10}\n", std::string(2 * depth, ' ') + plain(label), value);
}

std::string lines_of(const Breakdown& figure, std::size_t depth) {
    std::string text = line(depth, figure.label, figure.value_text());
    for (const Breakdown& row : figure.rows) text += lines_of(row, depth + 1);
    return text;
}

std::string lines_of(const std::vector<DiffusionTerm>& terms, std::size_t depth) {
    std::string text;
    for (const auto& [label, value] : terms) text += line(depth, label, value);
    return text;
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
    for (const Breakdown& figure : figures) text += lines_of(figure, 1);
    return {figures_json(subject, figures), std::move(text)};
}

Reply explain_fight(const Game& game, UnitId unit, const FightFigures& fight) {
    Value data = fight_json(game, unit, fight);
    Value odds = data;
    odds.erase("subject");
    odds.erase("figures");
    const std::string text = plain(data["subject"]) + "\n" + lines_of(fight.attack, 1) +
                             lines_of(fight.defense, 1) + readable(odds);
    return {std::move(data), text};
}

Reply explain_diffusion(const Game& game, PlayerId player, TechId tech) {
    const GameState& state = game.state();
    Diffusion why;
    const int bonus = diffusion_bonus(game, player, tech, &why);
    std::string text =
        fmt::format("{} researching {}, by the {} model: +{}%\n", plain(name_of(state, player)),
                    plain(name_of(state, tech)), key_of(why.model), bonus);
    for (const DiffusionSource& source : why.teams) {
        text +=
            line(1, name_of(state, source.team), source.score_text()) + lines_of(source.terms, 2);
    }
    text += lines_of(why.steps, 1);
    if (game.kind_of(player).realm) text += lines_of(research_figure(game, player, tech), 1);
    return {diffusion_json(game, player, tech, why), std::move(text)};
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
