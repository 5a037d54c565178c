#include "core/view/explanation_json.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/state_names.h"
#include "core/sim/orders.h"
#include "core/text/event_words.h"
#include "core/view/consequences.h"

namespace hexmarch {
namespace {

/// The amount as a JSON number, which is an integer if it has no fraction.
Value json_number(std::int64_t count, int decimals) {
    return parse_json(decimal_text(count, decimals), {}).value();
}

Value json_of(const Breakdown& figure) {
    Value data = Value::object(
        {{"label", figure.label}, {"value", json_number(figure.value, figure.decimals)}});
    Value::List rows;
    for (const Breakdown& row : figure.rows) rows.push_back(json_of(row));
    if (!rows.empty()) data["rows"] = std::move(rows);
    return data;
}

Value json_of(const std::vector<DiffusionTerm>& terms) {
    Value::List list;
    for (const auto& [label, value] : terms) {
        list.push_back(Value::object({{"label", label}, {"value", value}}));
    }
    return list;
}

Value json_of(const DamageRange& damage) {
    return Value::object(
        {{"least", damage.least}, {"likely", damage.likely}, {"most", damage.most}});
}

}  // namespace

Value figures_json(const std::string& subject, const Figures& figures) {
    Value::List list;
    for (const Breakdown& figure : figures) list.push_back(json_of(figure));
    return Value::object({{"subject", subject}, {"figures", std::move(list)}});
}

Value fight_json(const Game& game, UnitId unit, const FightFigures& fight) {
    Value data = figures_json(words(game.state(), "{} attacks from {}", game[unit], fight.from),
                              {fight.attack, fight.defense});
    data["from"] = encode(fight.from, StateNames{game.state()});
    data["ranged"] = fight.forecast.ranged;
    data["dealt"] = json_of(fight.forecast.dealt);
    data["taken"] = json_of(fight.forecast.taken);
    return data;
}

Value diffusion_json(const Game& game, PlayerId player, TechId tech, const Diffusion& why) {
    Value::List teams;
    for (const DiffusionSource& source : why.teams) {
        teams.push_back(Value::object({{"team", encode(source.team, StateNames{game.state()})},
                                       {"score", json_number(source.score, 6)},
                                       {"met", source.met},
                                       {"terms", json_of(source.terms)}}));
    }
    Value data = Value::object({{"model", key_of(why.model)},
                                {"bonus", why.bonus},
                                {"teams", std::move(teams)},
                                {"steps", json_of(why.steps)}});
    if (game.kind_of(player).realm) data["research"] = json_of(research_figure(game, player, tech));
    return data;
}

Allowed<Value> order_json(const Game& game, PlayerId player, const Order& order) {
    const Allowed<Plan> plan = plan_order(game, player, order);
    if (!plan) return failure(plan);
    const StateNames names{game.state()};
    Value data = Value::object(
        {{"path", encode(plan->path, names)}, {"turns", plan->turns}, {"cost", plan->cost}});
    if (const Allowed<Consequences> preview = consequences_of(game, player, order)) {
        Value::List events;
        for (const Event& event : preview->events) {
            events.push_back(Value::object({{"event", consequence_words(game.state(), event)}}));
        }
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
    return data;
}

}  // namespace hexmarch
