#include "tests/support/random_play.h"

#include "core/base/json.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/sim/paths.h"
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
    for (const Tile tile : map.grid.tiles()) {
        Ground ground = map.ground(tile);
        if (dice.chance(25)) ground.resource = any_of(rules.resources, dice);
        if (dice.chance(10)) ground.feature = any_of(rules.features, dice);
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

Order random_order(const Game& game, PlayerId player, Dice& dice) {
    constexpr int kinds = std::variant_size_v<Order>;
    return boost::mp11::mp_with_index<kinds>(dice.below(kinds), [&](auto kind) {
        return random_of_kind<std::variant_alternative_t<kind, Order>>(game, player, dice);
    });
}

std::vector<int> play_random_turn(Game& game) {
    std::vector<int> given(std::variant_size_v<Order>);
    const PlayerId player = player_to_move(game);
    if (player == barbarians) {
        PlayRecord record;
        play_turn(game, barbarians, record);
        return given;
    }
    if (!game.state().header.in_turn) begin_turn(game, player);
    Dice dice(static_cast<std::uint64_t>(game.state().header.seed), "random player", game.turn(),
              player.value);
    const auto attempt = [&](const Order& order) {
        if (!check_order(game, player, order) || !dice.chance(willingness(game, order))) return;
        must(give_order(game, player, order));
        ++given[order.index()];
    };
    for (int i = 0; i < 3; ++i) {
        attempt(random_of_kind<order::FoundCity>(game, player, dice));
        attempt(random_of_kind<order::SetQueue>(game, player, dice));
        attempt(random_of_kind<order::Research>(game, player, dice));
        attempt(random_of_kind<order::Attack>(game, player, dice));
        attempt(random_of_kind<order::Build>(game, player, dice));
        attempt(random_of_kind<order::Move>(game, player, dice));
    }
    for (int i = 0; i < 24; ++i) attempt(random_order(game, player, dice));
    end_turn(game);
    return given;
}

}  // namespace hexmarch::test
