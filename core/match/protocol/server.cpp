#include "core/match/protocol/server.h"

#include "core/ai/advice.h"
#include "core/base/json.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"
#include "core/view/legal_orders.h"

namespace hexmarch {
namespace {

HEXMARCH_ENUM(Request, view, map, legal, check, order, end_turn)

Value rival_json(const PlayerView& view, PlayerId rival, const SeatNames& names) {
    return Value::object({{"id", encode(rival, names)},
                          {"team", encode(view.team_of(rival), names)},
                          {"techs", encode(view.techs_of(rival), names)},
                          {"relation", encode(view.relation_with(rival), names)}});
}

/// In the order of the seat's numbers.
template <class Piece>
std::vector<const Piece*> in_seat_order(const Entities<Piece>& pieces, const SeatNames& names) {
    std::vector<const Piece*> sorted;
    for (const Piece& piece : pieces) sorted.push_back(&piece);
    std::ranges::sort(sorted, {}, [&](const Piece* piece) { return names.number_of(piece->id); });
    return sorted;
}

Value view_json(const PlayerView& view, const SeatNames& names) {
    const Ledger ledger = view.ledger();
    Value income = Value::object();
    for (const Yield yield : {Yield::gold, Yield::science, Yield::culture, Yield::faith}) {
        income[key_of(yield)] = view.income(ledger, yield);
    }
    Value::List units;
    for (const Unit* unit : in_seat_order(names.board().units, names)) {
        units.push_back(encode(*unit, names));
    }
    Value::List cities;
    for (const City* city : in_seat_order(names.board().cities, names)) {
        cities.push_back(encode(*city, names));
        if (!view.known().sees(city->at)) cities.back()["remembered"] = true;
    }
    Value::List rivals;
    for (const PlayerId rival : view.rivals()) rivals.push_back(rival_json(view, rival, names));
    return Value::object({{"me", encode(view.me(), names)},
                          {"income", std::move(income)},
                          {"happiness", ledger.happiness},
                          {"units", std::move(units)},
                          {"cities", std::move(cities)},
                          {"camps", encode(view.known_camps(), names)},
                          {"rivals", std::move(rivals)},
                          {"proposals", encode(view.proposals(), names)}});
}

Value map_json(const PlayerView& view, const SeatNames& names) {
    const Grid& grid = view.grid();
    const Map& map = names.board().map;
    Value::List tiles;
    for (const Tile tile : grid.tiles()) {
        if (!view.known().has_explored(tile) || !map.exists(tile)) continue;
        Value entry =
            Value::object({{"at", encode(tile, names)}, {"seen", view.known().sees(tile)}});
        entry.merge(encode(map.ground(tile), names));
        Value::List rivers;
        for (const Side side : all_sides) {
            if (map.river({tile, side}) != Flow::none)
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

Value plan_json(const Plan& plan, const SeatNames& names) {
    Value json = Value::object(
        {{"path", encode(plan.path, names)}, {"turns", plan.turns}, {"cost", plan.cost}});
    if (plan.forecast) {
        json["dealt"] = plan.forecast->dealt.likely;
        json["taken"] = plan.forecast->taken.likely;
    }
    return json;
}

bool is_for_a_unit(const Order& order) {
    return std::visit(
        [](const auto& given) {
            return requires {
                UnitId(given.unit);
            };
        },
        order);
}

}  // namespace

Server::Server(GameState state, PlayerId seat, AtVictory at_victory)
    : game_(std::move(state)), seat_(seat), at_victory_(at_victory), names_(game_, seat) {
    play_others();
}

Value Server::answer(std::string_view line) {
    const std::string name = fmt::format("request {}", ++lines_);
    Result<Value> reply = line.size() <= longest_request
                              ? parse_json(line, name)
                              : refuse("a request holds at most {} bytes", longest_request);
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
    request.allow_only(std::array<std::string_view, 4>{"do", "unit", "city", "order"});
    if (!request.has("do")) request.fail("\"do\" is missing");
    switch (decode_entry<Request>(request["do"], names_, {})) {
        case Request::view: return view_json(PlayerView(game_, seat_), names_);
        case Request::map: return map_json(PlayerView(game_, seat_), names_);
        case Request::legal: return legal(request);
        case Request::check: return order(request, false);
        case Request::order: return order(request, true);
        case Request::end_turn: break;
    }
    return finish_turn();
}

Result<Value> Server::legal(const Cursor& request) const {
    const PlayerView view(game_, seat_);
    const bool all = !request.has("unit") && !request.has("city");
    std::vector<Order> orders = all ? conceivable_orders(view) : std::vector<Order>();
    const auto add = [&](const auto& pieces, std::string_view key) -> Result<> {
        const int wanted = request.has(key) ? SeatNames::number_at(request[key]) : -1;
        bool found = !request.has(key);
        for (const auto* piece : in_seat_order(pieces, names_)) {
            if (piece->owner != seat_ || (!all && names_.number_of(piece->id) != wanted)) continue;
            std::ranges::move(conceivable_orders(view, *piece), std::back_inserter(orders));
            found = true;
        }
        if (!found) return refuse("you have no {} {}", key, wanted);
        return {};
    };
    if (const Result<> added = add(names_.board().cities, "city"); !added) return failure(added);
    if (const Result<> added = add(names_.board().units, "unit"); !added) return failure(added);
    if (is_over()) orders.clear();
    return Value::object({{"orders", encode(legal_among(view, std::move(orders)), names_)}});
}

Result<Value> Server::order(const Cursor& request, bool give) {
    if (!request.has("order")) request.fail("\"order\" is missing");
    const auto given = decode_entry<Order>(request["order"], names_, {});
    if (is_over()) return refuse("the game is over");
    const Result<Plan> plan = check_order(game_, seat_, given);
    // Renumber only refusals of unit orders. Others name no unit, and may quote the request itself.
    if (!plan && is_for_a_unit(given)) return refuse("{}", names_.renumbered(plan.error().cause));
    if (!plan) return failure(plan);
    if (give) {
        if (const Result<> done = give_order(game_, seat_, given); !done) return failure(done);
        names_.update(game_);
    }
    return Value::object({{"plan", plan_json(*plan, names_)}});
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
    return Value::object({{"ok", ok},
                          {"turn", header.turn},
                          {"over", is_over()},
                          {"winner", encode(header.winner, names_)},
                          {"winners", encode(winners_of(header), names_)},
                          {"victory", encode(header.victory, names_)}});
}

bool Server::is_over() const {
    const Header& header = game_.state().header;
    return !game_.is_alive(seat_) || header.turn == max_turn ||
           (at_victory_ == AtVictory::stop && is_decided(header));
}

void Server::play_others() {
    PlayRecord record;
    while (!is_over() && player_to_move(game_) != seat_)
        play_turn(game_, player_to_move(game_), record);
    if (!is_over() && !game_.state().header.in_turn) begin_turn(game_, seat_);
    names_.update(game_);
}

}  // namespace hexmarch
