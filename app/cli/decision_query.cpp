#include "app/cli/decision_query.h"

#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/model/state_names.h"

namespace hexmarch::cli {
namespace {

/// The city with this id or name: one that stands at the end, or that a decision was about.
Result<CityId> city_in_history(const Timeline& timeline, const std::string& wanted) {
    std::map<CityId, std::string> cities;
    for (const FoundDecision& found : find_decisions(timeline, {})) {
        const PieceIds& pieces = found.line->pieces;
        if (pieces.size() != 1) continue;
        if (const auto* city = std::get_if<CityId>(&pieces.front()))
            cities[*city] = found.line->name;
    }
    const Game end = timeline.game_at(timeline.end());
    for (const City& city : end.state().cities) cities[city.id] = name_of(end.state(), city);

    std::vector<CityId> named;
    std::vector<std::string_view> names;
    for (const auto& [id, name] : cities) {
        if (name == wanted || std::to_string(id.value) == wanted) named.push_back(id);
        names.push_back(name);
    }
    if (named.empty()) return refuse("{}", unknown_name("city", wanted, names));
    if (named.size() == 1) return named.front();
    return refuse("\"{}\" could be city {} or city {}; give its id", wanted, named[0].value,
                  named[1].value);
}

Value decision_row(const Timeline& timeline, const FoundDecision& found) {
    const DecisionLine& line = *found.line;
    const GameState& state = timeline.names_at(found.at);
    const StateNames names{state};
    Value::List units;
    Value::List cities;
    for (const PieceId& piece : line.pieces) {
        std::visit(Overloaded{[&](UnitId id) { units.emplace_back(id.value); },
                              [&](CityId id) { cities.emplace_back(id.value); }},
                   piece);
    }
    return Value::object(
        {{"turn", timeline.round(found.at.round).turn},
         {"player", state.players.has(line.player) ? encode(line.player, names) : Value()},
         {"kind", key_of(line.kind)},
         {"topic", encode(line.topic, names)},
         {"subject", line.subject()},
         {"goal", line.goal},
         {"target", encode(line.target, names)},
         {"units", std::move(units)},
         {"cities", std::move(cities)}});
}

}  // namespace

std::vector<Parameter> DecisionQuery::parameters() {
    Parameter subject = one_of<SubjectKind>(
        "--subject", subject_, "Only this kind of subject, or this topic of the empire");
    subject.choices.insert(subject.choices.end(), enum_names<EmpireTopic>.begin(),
                           enum_names<EmpireTopic>.end());
    return {player_key(player_, false),
            std::move(subject),
            {"--unit", &unit_, "The history of the unit with this id", false, 1, max_entity_id},
            {"--city", &city_, "The history of the city with this id or name"},
            {"--goal", &goal_, "Only this choice, such as pillage or granary"},
            {"--search", &search_, "Words that a decision's line must hold"}};
}

Result<DecisionFilter> DecisionQuery::filter_for(const Timeline& timeline) const {
    DecisionFilter filter{.goal = goal_, .words = search_};
    if (!player_.empty()) {
        const Result<PlayerId> player =
            look_up<PlayerId>(timeline.names_at(timeline.end()), player_);
        if (!player) return failure(player);
        filter.player = timeline.names_at(timeline.end()).players[*player].key;
    }
    if (std::ranges::count(enum_names<SubjectKind>, subject_) > 0) {
        filter.kind = chosen<SubjectKind>(subject_);
    } else if (!subject_.empty()) {
        filter.topic = chosen<EmpireTopic>(subject_);
    }
    if (unit_ > 0 && !city_.empty()) return refuse("give --unit or --city, not both");
    if (unit_ > 0) filter.piece = UnitId(unit_);
    if (!city_.empty()) {
        const Result<CityId> city = city_in_history(timeline, city_);
        if (!city) return failure(city);
        filter.piece = *city;
    }
    return filter;
}

Result<Reply> DecisionQuery::answer(const Timeline& timeline) const {
    const Result<DecisionFilter> filter = filter_for(timeline);
    if (!filter) return failure(filter);
    Value::List rows;
    Value::List lines;
    for (const FoundDecision& found : find_decisions(timeline, *filter)) {
        rows.push_back(decision_row(timeline, found));
        const auto [turn, player, subject, goal, target] = words_of(timeline, found);
        lines.push_back(Value::object({{"turn", turn},
                                       {"player", player},
                                       {"subject", subject},
                                       {"goal", goal},
                                       {"target", target}}));
    }
    const std::string text =
        (lines.empty() ? "" : table(lines)) + counted(std::ssize(lines), "decision") + ".\n";
    return Reply{Value::object({{"decisions", std::move(rows)}}), text};
}

}  // namespace hexmarch::cli
