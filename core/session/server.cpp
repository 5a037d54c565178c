#include "core/session/server.h"

#include "core/ai/advice.h"
#include "core/base/json.h"
#include "core/model/state_names.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"
#include "core/view/known_state.h"
#include "core/view/legal_orders.h"

namespace hexmarch {
namespace {

HEXMARCH_ENUM(Request, view, map, legal, check, order, end_turn)

Value rival_json(const PlayerView& view, PlayerId rival, const StateNames& names) {
    return Value::object({{"id", encode(rival, names)},
                          {"team", encode(view.team_of(rival), names)},
                          {"techs", encode(view.techs_of(rival), names)},
                          {"relation", encode(view.relation_with(rival), names)}});
}

Value view_json(const Game& game, PlayerId seat) {
    const PlayerView view(game, seat);
    const GameState known = known_state(game, seat);
    const StateNames names{known};
    const Ledger ledger = view.ledger();
    Value income = Value::object();
    for (const Yield yield : {Yield::gold, Yield::science, Yield::culture, Yield::faith}) {
        income[key_of(yield)] = view.income(ledger, yield);
    }
    const auto each = [&](const auto& pieces) {
        Value::List list;
        for (const auto& piece : pieces) list.push_back(encode(piece, names));
        return list;
    };
    Value::List rivals;
    for (const PlayerId rival : view.rivals()) rivals.push_back(rival_json(view, rival, names));
    return Value::object({{"me", encode(view.me(), names)},
                          {"income", std::move(income)},
                          {"happiness", ledger.happiness},
                          {"units", each(known.units)},
                          {"cities", each(known.cities)},
                          {"camps", each(view.known_camps())},
                          {"rivals", std::move(rivals)},
                          {"proposals", each(view.proposals())}});
}

Value map_json(const PlayerView& view, const StateNames& names) {
    const Grid& grid = view.grid();
    Value::List tiles;
    for (const Tile tile : grid.tiles()) {
        if (!view.known().has_explored(tile) || !view.known().ground(tile).terrain) continue;
        Value entry =
            Value::object({{"at", encode(tile, names)}, {"seen", view.known().sees(tile)}});
        entry.merge(encode(view.known().ground(tile), names));
        Value::List rivers;
        for (const Side side : all_sides) {
            if (view.known().river({tile, side}) != Flow::none)
                rivers.emplace_back(grid.side_names()[index_of(side)]);
        }
        if (!rivers.empty()) entry["rivers"] = std::move(rivers);
        tiles.push_back(std::move(entry));
    }
    return Value::object({{"width", grid.width()},
                          {"height", grid.height()},
                          {"layout", layout_names[static_cast<std::size_t>(grid.layout())]},
                          {"wrap", grid.wraps()},
                          {"tiles", std::move(tiles)}});
}

Value plan_json(const Plan& plan, const StateNames& names) {
    Value json = Value::object(
        {{"path", encode(plan.path, names)}, {"turns", plan.turns}, {"cost", plan.cost}});
    if (plan.forecast) {
        json["dealt"] = plan.forecast->dealt.likely;
        json["taken"] = plan.forecast->taken.likely;
    }
    return json;
}

}  // namespace

Server::Server(GameState state, PlayerId seat, AtVictory at_victory)
    : game_(std::move(state)), seat_(seat), at_victory_(at_victory) {
    play_others();
}

Value Server::answer(std::string_view line) {
    const std::string name = fmt::format("request {}", ++lines_);
    Result<Value> reply = parse_json(line, name);
    if (reply) {
        const Value request = *reply;
        const Result<> read = catching([&] { reply = dispatch(Cursor(request)); });
        if (!read) reply = failure(read);
    }
    Value answer = status(reply.has_value());
    if (!reply) reply = Value::object({{"error", reply.error().text()}});
    for (Value::Member& member : *reply->as<Value::Object>())
        answer[member.key] = std::move(member.value);
    return answer;
}

Result<Value> Server::dispatch(const Cursor& request) {
    const StateNames names{game_.state()};
    request.allow_only(std::array<std::string_view, 4>{"do", "unit", "city", "order"});
    if (!request.has("do")) request.fail("\"do\" is missing");
    switch (decode_entry<Request>(request["do"], names, {})) {
        case Request::view: return view_json(game_, seat_);
        case Request::map: return map_json(PlayerView(game_, seat_), names);
        case Request::legal: return legal(request);
        case Request::check: return order(request, false);
        case Request::order: return order(request, true);
        case Request::end_turn: break;
    }
    return finish_turn();
}

Result<Value> Server::legal(const Cursor& request) const {
    const StateNames names{game_.state()};
    const PlayerView view(game_, seat_);
    const auto unit =
        request.has("unit") ? decode_entry<UnitId>(request["unit"], names, {}) : UnitId();
    const auto city =
        request.has("city") ? decode_entry<CityId>(request["city"], names, {}) : CityId();
    if (unit && !std::ranges::binary_search(view.holdings().units, unit))
        return refuse("you have no unit {}", unit.value);
    if (city && !std::ranges::binary_search(view.holdings().cities, city))
        return refuse("you have no city {}", city.value);

    const bool all = !unit && !city;
    std::vector<Order> orders = all ? conceivable_orders(view) : std::vector<Order>();
    const auto add = [&](const auto& piece, auto wanted) {
        if (all || piece.id == wanted)
            std::ranges::move(conceivable_orders(view, piece), std::back_inserter(orders));
    };
    for (const City& own : view.cities()) add(own, city);
    for (const Unit& own : view.units()) add(own, unit);
    if (is_over()) orders.clear();
    return Value::object({{"orders", encode(legal_among(view, std::move(orders)), names)}});
}

Result<Value> Server::order(const Cursor& request, bool give) {
    if (!request.has("order")) request.fail("\"order\" is missing");
    const StateNames names{game_.state()};
    const auto given = decode_entry<Order>(request["order"], names, {});
    if (is_over()) return refuse("the game is over");
    const Result<Plan> plan = check_order(game_, seat_, given);
    if (!plan) return failure(plan);
    if (const Result<> done = give ? give_order(game_, seat_, given) : Result<>(); !done)
        return failure(done);
    return Value::object({{"plan", plan_json(*plan, names)}});
}

Result<Value> Server::finish_turn() {
    if (is_over()) return refuse("the game is over");
    PlayRecord record;
    while (std::optional<Decision> decision =
               decide_automated(PlayerView(game_, seat_), Explain::no)) {
        act_on(game_, *std::move(decision), record);
    }
    end_turn(game_);
    play_others();
    return Value::object();
}

Value Server::status(bool ok) const {
    const Header& header = game_.state().header;
    const StateNames names{game_.state()};
    return Value::object({{"ok", ok},
                          {"turn", header.turn},
                          {"over", is_over()},
                          {"winner", encode(header.winner, names)},
                          {"victory", encode(header.victory, names)}});
}

bool Server::is_over() const {
    const Header& header = game_.state().header;
    return !game_.is_alive(seat_) || header.turn == max_turn ||
           (at_victory_ == AtVictory::stop && header.winner);
}

void Server::play_others() {
    PlayRecord record;
    while (!is_over() && player_to_move(game_) != seat_)
        play_turn(game_, player_to_move(game_), record);
    if (!is_over() && !game_.state().header.in_turn) begin_turn(game_, seat_);
}

}  // namespace hexmarch
