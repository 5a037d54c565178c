#include "core/match/protocol/queries.h"

#include "core/match/protocol/realm_json.h"
#include "core/match/protocol/replies.h"
#include "core/match/protocol/request_names.h"
#include "core/match/protocol/seat_json.h"
#include "core/rules/load.h"
#include "core/text/story_words.h"
#include "core/view/explanation_json.h"
#include "core/view/legal_orders.h"

namespace hexmarch::protocol {
namespace {

HEXMARCH_ENUM(Topic, player, city, unit, tile, fight, order, diffusion)

StateNames names_of(const SeatView& view) {
    return {view.state().board};
}

template <class T>
T required(const SeatView& view, const Cursor& request, std::string_view key) {
    if (!request.has(key)) request.fail("\"{}\" is missing", key);
    return decode_entry<T>(request[key], RequestNames{names_of(view)}, {});
}

Allowed<const Unit*> own_piece(const SeatView& view, UnitId id) {
    if (!view.unit(id)) return refuse(RefusalCode::no_such_unit, {.amount = id.value});
    return view.unit(id);
}

Allowed<const City*> own_piece(const SeatView& view, CityId id) {
    if (!view.city(id)) return refuse(RefusalCode::no_such_city, {.amount = id.value});
    return view.city(id);
}

Allowed<const Unit*> own_unit(const SeatView& view, const Cursor& request) {
    return own_piece(view, required<UnitId>(view, request, "unit"));
}

Allowed<const City*> own_city(const SeatView& view, const Cursor& request) {
    return own_piece(view, required<CityId>(view, request, "city"));
}

Value rival_json(const SeatView& view, PlayerId rival) {
    const StateNames names = names_of(view);
    return Value::object({{"id", encode(rival, names)},
                          {"team", encode(view.team_of(rival), names)},
                          {"techs", encode(view.techs_of(rival), names)},
                          {"relation", encode(view.relation_with(rival), names)}});
}

/// `options` are texts. `closed` has the numbers of those that cannot be taken now.
Value choices_json(const SeatView& view) {
    Value::List choices;
    for (const ChoiceLine& choice : view.state().choices) {
        Value::List options;
        Value::List closed;
        for (const OptionLine& option : choice.options) {
            if (!option.needs.empty()) closed.emplace_back(options.size());
            options.emplace_back(option_words(option.text, option.outcome));
        }
        choices.push_back(Value::object({{"title", choice.title},
                                         {"text", choice.text},
                                         {"options", std::move(options)},
                                         {"closed", std::move(closed)}}));
    }
    return choices;
}

Value view_reply(const SeatView& view) {
    const GameState& board = view.state().board;
    const StateNames names{board};
    Value income = Value::object();
    for (const Yield yield : {Yield::gold, Yield::science, Yield::culture, Yield::faith}) {
        income[key_of(yield)] = view.income(view.accounts(), yield);
    }
    Value::List cities;
    for (const City& city : board.cities) {
        cities.push_back(encode(city, names));
        if (!view.known().sees(city.at)) cities.back()["remembered"] = true;
    }
    Value::List sent;
    for (const Proposal& offer : board.proposals) {
        if (offer.from == view.player()) sent.push_back(encode(offer, names));
    }
    Value::List rivals;
    for (const PlayerId rival : view.rivals()) rivals.push_back(rival_json(view, rival));
    return Value::object({{"me", encode(view.me(), names)},
                          {"income", std::move(income)},
                          {"happiness", view.accounts().happiness},
                          {"score", view.score_figure().value},
                          {"units", encode(board.units, names)},
                          {"cities", std::move(cities)},
                          {"camps", encode(view.known_camps(), names)},
                          {"rivals", std::move(rivals)},
                          {"city_states", city_states_json(view)},
                          {"creeds", encode(board.header.creeds, names)},
                          {"embassies", encode(view.state().viewpoint.embassies, names)},
                          {"discontent", discontent_json(view)},
                          {"proposals", encode(view.proposals(), names)},
                          {"sent_proposals", std::move(sent)},
                          {"deals", encode(board.deals, names)},
                          {"objectives", encode(view.objectives(), names)},
                          {"stakes", encode(view.state().stakes, names)},
                          {"choices", choices_json(view)}});
}

Value map_reply(const SeatView& view) {
    const StateNames names = names_of(view);
    const Grid& grid = view.grid();
    const Map& map = view.board().map;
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

Allowed<Value> legal_reply(const SeatView& view, const Cursor& request) {
    std::vector<Order> orders;
    const auto add = [&](const auto* piece) {
        std::ranges::move(conceivable_orders(view, *piece), std::back_inserter(orders));
    };
    if (request.has("city")) {
        if (const Allowed<> added = own_city(view, request).map(add); !added) return failure(added);
    }
    if (request.has("unit")) {
        if (const Allowed<> added = own_unit(view, request).map(add); !added) return failure(added);
    }
    if (!request.has("city") && !request.has("unit")) {
        orders = conceivable_orders(view);
        for (const City& city : view.cities()) add(&city);
        for (const Unit& unit : view.units()) add(&unit);
    }
    return Value::object(
        {{"orders", encode(legal_among(view, std::move(orders)), names_of(view))}});
}

Allowed<Value> explain_reply(const SeatView& view, const Cursor& request) {
    const Game& game = view.game();
    const auto figures = [&](const auto* piece) {
        return figures_json(view.name(*piece), figures_of(game, piece->id));
    };
    switch (required<Topic>(view, request, "topic")) {
        case Topic::player:
            return figures_json(view.name(view.player()), figures_of(game, view.player()));
        case Topic::city: return own_city(view, request).map(figures);
        case Topic::unit: return own_unit(view, request).map(figures);
        case Topic::tile: {
            const auto tile = required<Tile>(view, request, "at");
            if (!view.known().has_explored(tile)) {
                return refuse(RefusalCode::out_of_sight, {.tile = tile});
            }
            if (!game.map().exists(tile)) return refuse(RefusalCode::off_the_map);
            return figures_json("Tile " + view.grid().label(tile), figures_of(game, tile));
        }
        case Topic::fight:
            return own_unit(view, request).and_then([&](const Unit* unit) {
                return figures_of_attack(game, unit->id, required<Tile>(view, request, "at"))
                    .map([&](const FightFigures& fight) {
                        return fight_json(game, unit->id, fight);
                    });
            });
        case Topic::order:
            return order_in(view, request).and_then([&](const Order& order) {
                return order_json(game, view.player(), order);
            });
        case Topic::diffusion: break;
    }
    const auto tech = required<TechId>(view, request, "tech");
    return diffusion_json(game, view.player(), tech, view.diffusion(tech));
}

}  // namespace

Allowed<Order> order_in(const SeatView& view, const Cursor& request) {
    auto order = required<Order>(view, request, "order");
    Allowed<> sound;
    const auto vet_piece = [&](auto id) {
        if (const auto piece = own_piece(view, id); sound && !piece) sound = failure(piece);
        return id;
    };
    const auto vet_tile = [&](Tile tile) {
        if (sound && view.known().has_explored(tile) && !view.board().map.exists(tile)) {
            sound = refuse(RefusalCode::off_the_map);
        }
        return tile;
    };
    change_ids(order, Overloaded{[&](UnitId id) { return vet_piece(id); },
                                 [&](CityId id) { return vet_piece(id); }, vet_tile});
    if (!sound) return failure(sound);
    return order;
}

Allowed<Value> check_reply(const SeatView& view, const Order& order) {
    return view.check(order).map([&](const Plan& plan) {
        Value json = Value::object({{"path", encode(plan.path, names_of(view))},
                                    {"turns", plan.turns},
                                    {"cost", plan.cost}});
        if (plan.forecast) {
            json["dealt"] = plan.forecast->dealt.likely;
            json["taken"] = plan.forecast->taken.likely;
        }
        return Value::object({{"plan", std::move(json)}});
    });
}

Value answer_query(Query query, const SeatView& view, const Cursor& request,
                   const Allowed<>& may_order) {
    switch (query) {
        case Query::view: return view_reply(view);
        case Query::map: return map_reply(view);
        case Query::legal:
            return may_order ? or_error(view, legal_reply(view, request))
                             : Value::object({{"orders", Value::List()}});
        case Query::check:
            return or_error(view, order_in(view, request).and_then([&](const Order& order) {
                return may_order.and_then([&] { return check_reply(view, order); });
            }));
        case Query::explain: return or_error(view, explain_reply(view, request));
        case Query::rules: return Value::object({{"rules", resolved_rules(view.rules())}});
        case Query::state: break;
    }
    return Value::object({{"state", seat_json(view.state())}});
}

}  // namespace hexmarch::protocol
