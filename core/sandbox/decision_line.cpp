#include "core/sandbox/decision_line.h"

#include "core/base/text.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

std::string piece_name(UnitId id, const NameSources& sources) {
    for (const GameState* state : sources.states) {
        if (const Unit* unit = state->units.find(id)) return name_of(*state, *unit);
    }
    const auto told = std::ranges::find(sources.events, id, &Event::unit);
    if (told == sources.events.end() || !told->unit_type) return fmt::format("Unit {}", id.value);
    return name_of(*sources.states.back(), Unit{.id = id, .type = told->unit_type});
}

std::string piece_name(CityId id, const NameSources& sources) {
    for (const GameState* state : sources.states) {
        if (const City* city = state->cities.find(id)) return name_of(*state, *city);
    }
    return fmt::format("City {}", id.value);
}

/// The other side of a proposal or a declaration of war; empty for any other order.
std::string rival_name(const Order& order, const GameState& state) {
    if (const auto* offer = std::get_if<order::Propose>(&order)) {
        if (state.players.has(offer->to)) return name_of(state, offer->to);
    } else if (const auto* war = std::get_if<order::DeclareWar>(&order)) {
        if (state.teams.has(war->team)) return name_of(state, war->team);
    }
    return {};
}

}  // namespace

PieceIds pieces_concerned(const Decided& decided) {
    PieceIds pieces;
    const auto add = [&](auto id) {
        if (id && std::ranges::find(pieces, PieceId(id)) == pieces.end()) pieces.emplace_back(id);
    };
    add(decided.unit);
    add(decided.city);
    const auto add_piece_of = [&]<class Kind>(const Kind& order) {
        if constexpr (requires { requires std::same_as<decltype(Kind::unit), UnitId>; })
            add(order.unit);
        if constexpr (requires { order.city; }) add(order.city);
    };
    for (const Order& order : decided.orders) std::visit(add_piece_of, order);
    return pieces;
}

std::string DecisionLine::subject() const {
    if (kind != SubjectKind::empire) return name;
    if (topic) return humanize(key_of(*topic));
    if (goal == order::Choose::kind) return "Choice";
    return goal == order::AdoptBelief::kind ? "Belief" : "Empire";
}

std::string DecisionLine::target_text(const GameState& names) const {
    std::string text = kind == SubjectKind::empire ? name : "";
    if (!target || !names.grid().has(target)) return text;
    return text + (text.empty() ? "" : " ") + names.grid().label(target);
}

DecisionLine decision_line(const Decided& decided, std::size_t step, const NameSources& sources) {
    DecisionLine line{.step = static_cast<std::uint32_t>(step),
                      .target = decided.target,
                      .player = decided.player,
                      .kind = decided.unit   ? SubjectKind::unit
                              : decided.city ? SubjectKind::city
                                             : SubjectKind::empire,
                      .topic = decided.topic(),
                      .goal = decided.goal,
                      .pieces = pieces_concerned(decided)};
    if (line.kind != SubjectKind::empire || line.pieces.size() == 1) {
        line.name =
            std::visit([&](auto id) { return piece_name(id, sources); }, line.pieces.front());
    } else if (!decided.orders.empty()) {
        line.name = rival_name(decided.orders.front(), *sources.states.back());
    }
    // A person's orders have no goal.
    if (line.goal.empty() && !decided.orders.empty())
        line.goal = std::visit([](const auto& order) { return order.kind; }, decided.orders.back());
    return line;
}

}  // namespace hexmarch
