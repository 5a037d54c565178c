#include "tests/support/random_play.h"

#include "core/base/json.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/model/state_names.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/resources.h"
#include "core/view/legal_orders.h"
#include "tests/support/play.h"

namespace hexmarch::test {
namespace {

template <class I, class T>
I any_of(const Roster<I, T>& roster, Dice& dice) {
    return I(dice.below(static_cast<int>(roster.size())));
}

void scatter_land(Board& board, Dice& dice) {
    const Ruleset& rules = board.rules();
    Map& map = board.state.map;
    const auto ordinary_features =
        static_cast<int>(std::ranges::count(rules.features, false, &Feature::wonder));
    for (const Tile tile : map.grid.tiles()) {
        Ground ground = map.ground(tile);
        if (dice.chance(25)) ground.resource = any_of(rules.resources, dice);
        if (dice.chance(10)) ground.feature = FeatureId(dice.below(ordinary_features));
        if (dice.chance(10)) ground.road = Road::intact;
        map.set_ground(tile, well_formed(rules, ground));
        const Edge edge{tile, dice.pick(all_sides)};
        if (dice.chance(25) && can_hold_river(board.state, edge))
            map.set_river(edge, Flow::clockwise);
    }
}

/// Makes random values for the fields of an order, by their types.
class Filler {
public:
    Filler(const Game& game, PlayerId player, Dice& dice)
        : game_(game), held_(game.holdings(player)), dice_(dice) {}

    void operator()(UnitId& id) {
        if (!held_.units.empty()) near_ = game_[id = dice_.pick(held_.units)].at;
    }
    void operator()(CityId& id) {
        if (!held_.cities.empty()) near_ = game_[id = dice_.pick(held_.cities)].at;
    }
    void operator()(ProposalId& id) {
        for (const Proposal& proposal : game_.state().proposals) {
            if (!id || dice_.chance(50)) id = proposal.id;
        }
    }
    void operator()(Tile& tile) {
        if (!near_) return;
        const TileList around = game_.grid().within(near_, dice_.between(1, 3));
        tile = dice_.pick(around);
        for (const Tile other : around) {
            const PlayerId holder = game_.occupier(other);
            if (holder && holder != game_.occupier(near_) && dice_.chance(70)) tile = other;
        }
    }
    void operator()(Item& item) { dice_.chance(45) ? (*this)(item.unit) : (*this)(item.building); }
    void operator()(std::vector<Item>& items) { (*this)(items.emplace_back()); }
    void operator()(std::vector<TechId>& techs) {
        if (dice_.chance(20)) (*this)(techs.emplace_back());
    }
    void operator()(order::Swap& swap) {
        (*this)(swap.unit);
        for (const UnitId other : held_.units) {
            if (game_.grid().distance(game_[other].at, near_) == 1) swap.with = other;
        }
    }
    void operator()(order::GiveGold& gift) {
        (*this)(gift.city_state);
        gift.gold = dice_.below(500);
    }
    void operator()(bool& flag) { flag = dice_.chance(40); }
    void operator()(int& number) { number = dice_.below(3); }
    void operator()(std::string& name) {
        if (dice_.chance(50)) name = dice_.pick(game_.rules().society.religions);
    }
    void operator()(order::Attack& attack) {
        (*this)(attack.unit);
        (*this)(attack.target);
    }
    void operator()(Terms& terms) {
        for (int parts = dice_.between(1, 2); parts > 0; --parts) {
            Goods& goods = dice_.chance(50) ? terms.give : terms.take;
            switch (dice_.below(8)) {
                case 0: terms.peace = true; break;
                case 1: goods.embassy = true; break;
                case 2: goods.gold = goods.gold_per_turn = dice_.below(5); break;
                case 3: goods.resources[any_of(game_.rules().resources, dice_)] = 1; break;
                case 4: (*this)(goods.techs); break;
                case 5:
                    goods.submission = dice_.chance(30);
                    terms.puppet = dice_.chance(10);
                    terms.permanent = dice_.chance(2);
                    break;
                default: (*this)(terms.treaties);
            }
        }
    }

    template <class T>
    void operator()(T& value) {
        if constexpr (AnyId<T>) {
            value = any_of(game_.state().roster(value), dice_);
        } else if constexpr (DescribedEnum<T>) {
            value = dice_.pick(enum_values<T>);
        } else if constexpr (is_a<T, Set>) {
            typename T::value_type member;
            (*this)(member);
            value.insert(member);
        } else {
            for_each_field<T>([&](const FieldInfo&, auto member) { (*this)(value.*member); });
        }
    }

private:
    const Game& game_;
    const Holdings& held_;
    Dice& dice_;
    Tile near_;
};

/// How often, in percent, a legal order of each kind is given: ruinous ones would end every game
/// early if they came as often as the rest.
int willingness(const Game& game, const Order& order) {
    return std::visit(
        Overloaded{
            [](const order::Disband&) { return 1; },
            [](const order::DeclareWar&) { return 4; },
            [](const order::Cancel&) { return 10; },
            [](const order::SellBuilding&) { return 10; },
            [&](const order::SetQueue& set) { return game[set.city].queue.empty() ? 100 : 3; },
            [&](const order::Move& move) { return game[move.unit].job ? 5 : 100; },
            [&](const order::Hold& hold) { return game[hold.unit].job ? 5 : 100; },
            [&](const order::Build& build) { return game[build.unit].job ? 5 : 100; },
            [](const auto&) { return 100; },
        },
        order);
}

template <class Kind>
Order random_of_kind(const Game& game, PlayerId player, Dice& dice) {
    Kind order;
    Filler(game, player, dice)(order);
    return order;
}

Dice dice_of_turn(const Game& game, PlayerId player) {
    return game.dice("random player", player.value);
}

/// Gives `attempt` the orders that keep an empire going, and then any.
void try_random_orders(const Game& game, PlayerId player, Dice& dice,
                       const std::function<void(const Order&)>& attempt) {
    const auto if_willing = [&](const Order& order) {
        if (check_order(game, player, order) && dice.chance(willingness(game, order)))
            attempt(order);
    };
    for (int i = 0; i < 3; ++i) {
        if_willing(random_of_kind<order::FoundCity>(game, player, dice));
        if_willing(random_of_kind<order::SetQueue>(game, player, dice));
        if_willing(random_of_kind<order::Research>(game, player, dice));
        if_willing(random_of_kind<order::Attack>(game, player, dice));
        if_willing(random_of_kind<order::Build>(game, player, dice));
        if_willing(random_of_kind<order::Move>(game, player, dice));
    }
    for (int i = 0; i < 24; ++i) if_willing(random_order(game, player, dice));
}

/// All that the player has or earns, a little more than that, or far more.
Goods extreme_goods(const Game& game, PlayerId giver, Dice& dice) {
    const auto around = [&](int most) {
        return std::clamp(dice.pick(std::array{most / 2, most, most, most + 1, 9900}), 0, 10'000);
    };
    Goods goods{.embassy = dice.chance(10), .submission = dice.chance(12)};
    if (dice.chance(35)) goods.gold = around(game[giver].gold);
    if (dice.chance(40)) {
        goods.gold_per_turn = around(income(game, draw_up_ledger(game, giver), Yield::gold));
    }
    for (const CityId id : game.holdings(giver).cities) {
        if (dice.chance(10)) goods.cities.push_back(game[id].at);
    }
    for (const ResourceId id : game.rules().resources.ids()) {
        if (game.rules()[id].kind == ResourceKind::bonus || !dice.chance(30)) continue;
        const int spare = spare_resource(game, giver, id);
        if (spare > 0) goods.resources[id] = std::clamp(around(spare), 1, 255);
    }
    return goods;
}

/// Signs what it is offered, offers all that it has, and goes back on its word.
std::vector<Order> schemes(const Game& game, PlayerId player, Dice& dice) {
    std::vector<Order> orders;
    for (const Proposal& proposal : game.state().proposals) {
        if (proposal.to == player) orders.emplace_back(order::Answer{proposal.id, dice.chance(85)});
    }
    for (const Order& order : conceivable_orders(PlayerView(game, player))) {
        const auto* war = std::get_if<order::DeclareWar>(&order);
        const auto* offer = std::get_if<order::Propose>(&order);
        const bool with_city_state =
            war ? game.state().is_minor(war->team) : offer && game.state().is_minor(offer->to);
        if (with_city_state && dice.chance(war ? 3 : 30)) orders.push_back(order);
    }
    for (const CityId id : game.holdings(player).cities) {
        if (dice.chance(20)) orders.emplace_back(order::Annex{id});
        for (const BuildingId building : game[id].buildings) {
            if (dice.chance(2)) orders.emplace_back(order::SellBuilding{id, building});
        }
    }
    for (const UnitId id : game.holdings(player).units) orders.emplace_back(order::GiveUnit{id});
    for (const PlayerId rival : game.living_players()) {
        const TeamId team = game.team_of(rival);
        const Relation* relation = game.state().relation(game.team_of(player), team);
        if (!relation) continue;
        if (dice.chance(20)) orders.emplace_back(order::Cancel{team, relation->treaties});
        if (dice.chance(15)) orders.emplace_back(order::Cancel{team, {}, true});
        if (dice.chance(10)) orders.emplace_back(order::DeclareWar{team});
        if (!dice.chance(35)) continue;
        Terms terms{.peace = relation->war,
                    .permanent = dice.chance(2),
                    .give = extreme_goods(game, player, dice),
                    .take = extreme_goods(game, rival, dice)};
        terms.puppet = terms.take.submission && dice.chance(10);
        for (const Treaty treaty : enum_values<Treaty>) terms.treaties.set(treaty, dice.chance(35));
        orders.emplace_back(order::Propose{rival, terms});
    }
    return orders;
}

/// A random tile on which a unit of this type could be, a lake aside.
Tile footing_for(const GameState& state, const UnitType& type, Dice& dice) {
    for (;;) {
        const Tile tile(dice.below(static_cast<int>(state.grid().size())));
        const Ground ground = state.map.ground(tile);
        if (is_impassable(*state.rules, ground)) continue;
        const Terrain& terrain = (*state.rules)[ground.terrain];
        if (terrain.water == type.sails && !terrain.deep && !terrain.fresh_water) return tile;
    }
}

void write_stormy_story(GameState& state, Dice& dice) {
    const auto anyone = [&] { return PlayerId(dice.between(1, 4)); };
    for (int i = 0; i < 12; ++i) {
        const UnitTypeId type = state.rules->units.find(
            dice.pick(std::array{"trireme", "swordsman", "worker", "scout"}));
        const std::array<StoryAction, 4> actions{
            action::SetTreaties{anyone(), anyone(), true},
            action::SetTreaties{anyone(), anyone(), false, true, {dice.pick(enum_values<Treaty>)}},
            action::Spawn{PlayerId(dice.below(5)), type, 2,
                          footing_for(state, (*state.rules)[type], dice)},
            action::Give{anyone(), dice.below(300)}};
        state.story.events.add({.times = 4,
                                .every = dice.between(10, 40),
                                .when = {condition::Turn{dice.below(60)}},
                                .then = {actions[i % actions.size()]}});
    }
    state.story.events.add(
        {.times = 20,
         .every = 7,
         .then = {action::Choice{
             .player = anyone(),
             .options = {{"Yes", 1, {}, {action::AddToVariable{"ayes"}}}, {"No"}}}}});
    state.story.events.add(
        {.when = {condition::Turn{dice.between(60, 200)}}, .then = {action::Lose{anyone()}}});
}

/// Ruins, natural wonders and two city-states, on land that nobody has a use for yet.
void add_things_to_find(GameState& state, Dice& dice) {
    const Ruleset& rules = *state.rules;
    const auto is_free = [&](Tile tile, int gap) {
        const auto is_near = [&](const auto& piece) {
            return state.grid().distance(piece.at, tile) < gap;
        };
        return is_habitable(rules, state.map.ground(tile)) && !state.map.owner[tile] &&
               std::ranges::none_of(state.cities, is_near) &&
               std::ranges::none_of(state.units, is_near);
    };
    const auto free_tile = [&](int gap) {
        std::vector<Tile> free;
        std::ranges::copy_if(state.grid().tiles(), std::back_inserter(free),
                             [&](Tile tile) { return is_free(tile, gap); });
        return free.empty() ? Tile() : dice.pick(free);
    };
    for (const char* kind : {"militaristic", "maritime"}) {
        const Tile site = free_tile(3);
        if (!site) continue;
        const PlayerId id = state.players.add(
            {.key = kind, .team = state.add_team(kind), .kind = rules.player_kinds.find(kind)});
        for (const Tile tile : state.grid().within(site, 1)) {
            if (state.map.exists(tile)) state.map.owner.set(tile, id);
        }
        state.cities.add({.owner = id, .at = site});
    }
    for (const char* wonder : {"uluru", "cedars", "", "", "", "", "", ""}) {
        const Tile tile = free_tile(2);
        if (!tile) continue;
        Ground ground = state.map.ground(tile);
        ground.feature = rules.features.find(wonder);
        ground.improvement = rules.ruins;
        state.map.set_ground(tile, well_formed(rules, ground));
    }
}

/// Turns a player's settler into a city with a luxury and a library, and gives it a little of all
/// that the rarer orders need.
void endow(GameState& state, PlayerId id, Dice& dice) {
    const Ruleset& rules = *state.rules;
    Player& player = state.players[id];
    player.free_techs = player.free_great_people = 2;
    for (Unit& unit : state.units) {
        if (unit.owner != id) continue;
        if (!rules[unit.type].civilian()) unit.experience = 60;
        if (!rules[unit.type].can(Ability::found_city)) continue;
        Ground ground = state.map.ground(unit.at);
        if (!is_habitable(rules, ground)) continue;
        ground.resource = rules.resources.find(dice.pick(std::array{"salt", "silk", "iron"}));
        ground.owner = id;
        state.map.set_ground(unit.at, ground);
        state.cities.add({.owner = id,
                          .at = unit.at,
                          .size = 4,
                          .buildings = {rules.buildings.find("library")},
                          .religion = "Sun",
                          .taken_from = id == PlayerId(4) ? PlayerId(1) : PlayerId(),
                          .puppet = id == PlayerId(4)});
    }
}

}  // namespace

GameState random_world(int seed) {
    Dice dice(static_cast<std::uint64_t>(seed), "random world");
    std::vector<std::string> rows(12, std::string(16, 'g'));
    for (std::string& row : rows) {
        for (char& letter : row) letter = dice.pick(std::string_view("gggggggpppppdthhff^---l~x"));
    }
    const std::array<Coord, 4> starts{{{3, 2}, {11, 3}, {4, 9}, {12, 9}}};
    for (const auto [x, y] : starts) rows[y].replace(x, 2, "gp");
    Board board(rows, static_cast<Layout>(seed % 4), seed % 3 == 0);
    board.state.header.seed = seed;
    const std::string patch = fmt::format(
        R"({{"barbarians": {{"spawn_camps": true, "spawn_units": true, "tiles_per_camp": 8,
                            "city_distance": 2, "camp_distance": 3}},
            "great_people": {{"threshold": {{"base": 20}}, "prophet_threshold": {{"base": 20}}}},
            "cities": {{"min_distance": 3, "defense": {{"base": {}}}}},
            "diffusion": {{"model": "{}"}}, "research": {{"tech_trading": {}}},
            "people": {{"enabled": {}}}}})",
        seed % 8 + 1, enum_names<DiffusionModel>[seed / 2 % 4], seed % 5 < 3, seed % 7 != 1);
    board.state.rules = must(patch_rules(board.state.rules, must(parse_json(patch, "patch"))));
    scatter_land(board, dice);

    for (const auto [x, y] : starts) {
        const PlayerId id = board.player(fmt::format("p{}", x), x > 10 ? "east" : "");
        Player& player = board.state.players[id];
        player.civilization = any_of(board.rules().civilizations, dice);
        player.gold = dice.below(3000);
        player.culture = dice.below(1500);
        player.faith = dice.below(300);
        player.science = Hundredths::whole(dice.below(6000));
        board.unit("settler", id, x, y);
        board.unit("worker", id, x + 1, y);
        board.unit("warrior", id, x, y);
        board.unit("swordsman", id, x + 1, y);
    }
    return board.state;
}

GameState ai_world(int seed) {
    GameState state = random_world(seed);
    for (Player& player : state.players) player.control = Control::ai;
    return state;
}

GameState stormy_world(int seed) {
    GameState state = random_world(seed);
    Dice dice(static_cast<std::uint64_t>(seed), "stormy world");
    state.rules = must(patch_rules(
        state.rules,
        must(parse_setting(fmt::format("diplomacy.last_instalment_arrives={}", seed % 3 != 2)))));
    // Four teams make for more pacts and vassals than three.
    if (seed % 2 == 1) state.players[PlayerId(4)].team = state.add_team("south");
    for (const PlayerId id : state.civilized_players()) {
        endow(state, id, dice);
        for (const TeamId other : state.civilized_teams()) {
            if (other != state.team_of(id) && dice.chance(70)) state.meet(state.team_of(id), other);
        }
    }
    if (seed % 4 >= 2) state.players[PlayerId(3)].control = Control::ai;
    add_things_to_find(state, dice);
    write_stormy_story(state, dice);
    return state;
}

Order random_order(const Game& game, PlayerId player, Dice& dice) {
    constexpr int kinds = std::variant_size_v<Order>;
    return boost::mp11::mp_with_index<kinds>(dice.below(kinds), [&](auto kind) {
        return random_of_kind<std::variant_alternative_t<kind, Order>>(game, player, dice);
    });
}

void play_random_turn(Game& game) {
    const PlayerId player = player_to_move(game);
    if (player == barbarians) {
        PlayRecord record;
        return play_turn(game, barbarians, record);
    }
    if (!game.state().header.in_turn) begin_turn(game, player);
    Dice dice = dice_of_turn(game, player);
    try_random_orders(game, player, dice,
                      [&](const Order& order) { must(give_order(game, player, order)); });
    end_turn(game);
}

int play_treacherous_turn(Game& game, Referee& referee, std::vector<int>& given) {
    const PlayerId player = player_to_move(game);
    referee.begin_turn(player);
    PlayRecord record;
    if (game[player].control == Control::ai) {
        while (const std::optional<Decision> decision = next_decision(game, Explain::no)) {
            referee.watch(decision->choice().orders, [&] { act_on(game, *decision, record); });
        }
    } else {
        Dice dice = dice_of_turn(game, player);
        const auto attempt = [&](const Order& order) {
            if (!check_order(game, player, order)) return;
            referee.watch({&order, 1}, [&] { must(give_order(game, player, order)); });
            ++given[order.index()];
        };
        std::ranges::for_each(schemes(game, player, dice), attempt);
        try_random_orders(game, player, dice, attempt);
        // What a choice gives would otherwise come with the turn's income, which is judged exactly.
        while (const OpenChoice* open = oldest_choice(game.state().story, player)) {
            attempt(order::Choose{dice.below(static_cast<int>(open->choice.options.size()))});
        }
    }
    referee.end_turn();
    if (const std::optional<RefusedOrder>& refused = record.last_refused) {
        qWarning("the order %s of %s was refused: %s",
                 json_line(encode(refused->order, StateNames{game.state()})).c_str(),
                 name_of(game.state(), player).c_str(), refused->cause.c_str());
    }
    return static_cast<int>(record.refused_orders);
}

}  // namespace hexmarch::test
