#include "tests/core/mods/scene.h"

#include <sstream>

#include "core/base/json.h"
#include "core/model/state_names.h"
#include "core/mods/loose_json.h"
#include "core/rules/load.h"
#include "core/rules/pack.h"
#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/camps.h"
#include "core/sim/map/connections.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"
#include "core/sim/orders.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/pressure.h"
#include "core/sim/society/society.h"
#include "core/sim/war/combat.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

bool add_unique(Value& json, const std::string& entry, const std::string& unique) {
    if (auto* list = json.as<Value::List>()) {
        return std::ranges::any_of(*list,
                                   [&](Value& item) { return add_unique(item, entry, unique); });
    }
    if (!json.as<Value::Object>()) return false;
    if (json.find("name") && json["name"] == Value(entry)) {
        if (!json.find("uniques")) json["uniques"] = Value::List();
        json["uniques"].as<Value::List>()->emplace_back(unique);
        return true;
    }
    return std::ranges::any_of(*json.as<Value::Object>(), [&](Value::Member& member) {
        return add_unique(member.value, entry, unique);
    });
}

Board scene_board(const RulesetPtr& rules) {
    Board board = Board::meadow(12, 9);
    const Grid grid = board.state.grid();
    board.state = GameState::empty(rules, Map::filled(grid, {}));
    board.set("barbarians.spawn_camps=false");
    board.set("barbarians.spawn_units=false");
    for (const Tile tile : grid.tiles()) {
        const int row = grid.coord(tile).y;
        const char* land = row == 1 ? "coast" : "heath";
        board.state.map.terrain.set(tile, board.id<TerrainId>(row == 0 ? "ocean" : land));
    }
    for (const char* key : {"holm", "skerry"}) {
        const PlayerId player = board.player(key);
        board.state.players[player].civilization = board.id<CivilizationId>(key);
        board.state.players[player].gold = 1000;
        board.teach(player, {"fire"});
    }
    const auto holm = board.id<PlayerId>("holm");
    const auto skerry = board.id<PlayerId>("skerry");
    board.state.cities[board.city(holm, 2, 2, 4)].capital_of = holm;
    board.city(holm, 8, 2, 2);
    board.state.cities[board.city(skerry, 10, 7, 6)].capital_of = skerry;
    board.meet(holm, skerry).war = true;
    return board;
}

class Scene {
public:
    explicit Scene(const RulesetPtr& rules)
        : board_(scene_board(rules)), game_(turn_of(board_, me_)) {}

    /// What the step says: a figure, or the code of a refusal. Most say nothing.
    std::string play(const std::string& step) {
        words_ = std::istringstream(step);
        said_.clear();
        const std::string verb = word();
        if (!arrange(verb) && !act(verb) && !read_city(verb) && !read_unit(verb) &&
            !read_empire(verb)) {
            qFatal("unknown step: %s", step.c_str());
        }
        return said_;
    }

private:
    std::string word() {
        std::string next;
        words_ >> next;
        return next;
    }
    int number() { return std::stoi(word()); }
    Tile tile() {
        const int x = number();
        return board_.at(x, number());
    }
    template <AnyId I>
    I id() {
        return board_.id<I>(word());
    }
    Yield yield() {
        return *std::ranges::find(enum_values<Yield>, word(),
                                  [](Yield each) { return key_of(each); });
    }
    Item item() {
        const std::string key = word();
        return {board_.rules().units.find(key), board_.rules().buildings.find(key)};
    }
    const City& city() const { return game_[city_]; }
    const Unit& unit() const { return game_[unit_]; }

    bool say(const auto& figure) {
        said_ = fmt::format("{}", figure);
        return true;
    }
    bool say_field(const auto& thing) {
        const Value json = encode(thing, StateNames{game_.state()});
        const Value* field = json.find(word());
        std::string text = field ? json_line(*field) : "-";
        std::erase_if(text, [](char letter) { return letter == '"' || letter == ' '; });
        return say(text);
    }
    bool say_allowed(const auto& allowed) {
        return say(allowed ? "yes" : key_of(allowed.error().code));
    }
    bool order(const Order& given) {
        if (!check_order(game_, me_, given)) return say("refused");
        give(game_, given);
        return true;
    }

    void lay(GameState& state, Tile at, const std::string& key) const {
        const Ruleset& rules = *state.rules;
        Ground ground = state.map.ground(at);
        if (const auto found = rules.terrains.find(key)) ground.terrain = found;
        if (const auto found = rules.features.find(key)) ground.feature = found;
        if (const auto found = rules.resources.find(key)) ground.resource = found;
        if (key == "road") {
            ground.road = Road::intact;
        } else if (const auto found = rules.improvements.find(key)) {
            ground.improvement = found;
        }
        if (key == "hill") ground.relief = Relief::hill;
        if (key == "mine" || key == "theirs") ground.owner = key == "mine" ? me_ : foe_;
        state.map.set_ground(at, ground);
        if (key == "river")
            state.map.set_river({at, state.grid().side_toward(at, Tile(at.value + 1))},
                                Flow::clockwise);
    }

    bool arrange(const std::string& verb) {
        GameState state = game_.state();
        if (verb == "unit" || verb == "foe") {
            const auto type = id<UnitTypeId>();
            const UnitId added =
                state.units.add({.type = type, .owner = verb == "foe" ? foe_ : me_, .at = tile()})
                    .id;
            (verb == "foe" ? foe_unit_ : unit_) = added;
        } else if (verb == "lay") {
            const Tile at = tile();
            for (std::string key = word(); !key.empty(); key = word()) lay(state, at, key);
        } else if (verb == "road") {
            for (int x = 3; x < 8; ++x) lay(state, board_.at(x, 2), "road");
        } else if (verb == "reveal") {
            state.teams[state.team_of(me_)].explored = Layer(state.grid().size(), true);
        } else if (verb == "strait") {
            for (int y = 2; y < state.grid().height(); ++y) lay(state, board_.at(5, y), "coast");
        } else if (verb == "hp" || verb == "foe_hp") {
            state.units[verb == "hp" ? unit_ : foe_unit_].hp = number();
        } else if (verb == "promoted") {
            state.units[unit_].promotions.insert(id<PromotionId>());
        } else if (verb == "scribes") {
            state.cities[city_].specialists[SpecialistId(0)] = number();
        } else if (verb == "size") {
            state.cities[city_].size = number();
        } else if (verb == "stored") {
            state.cities[city_].food = number();
        } else if (verb == "annexed") {
            state.cities[city_].taken_from = foe_;
        } else if (verb == "breached") {
            state.cities[CityId(3)].hp = 1;
        } else if (verb == "believe") {
            state.players[me_].religion = state.cities[CityId(1)].religion = "Ember";
            state.players[me_].faith = 1000;
        } else if (verb == "creed") {
            state.header.creeds = {{me_, "Ember", {id<BeliefId>()}, false, 2}};
        } else if (verb == "golden") {
            state.players[me_].golden_age_turns = 5;
        } else if (verb == "peace") {
            state.meet(state.team_of(me_), state.team_of(foe_)).war = false;
        } else if (verb == "turn") {
            state.header.turn = number();
        } else if (verb == "camp") {
            state.camps.add(state.new_camp(tile()));
        } else if (verb == "rule") {
            state.rules = must(patch_rules(state.rules, must(parse_setting(word()))));
        } else {
            return false;
        }
        game_ = Game(state);
        return true;
    }

    bool act(const std::string& verb) {
        if (verb == "attack") return order(order::Attack{unit_, tile()});
        if (verb == "move") return order(order::Move{unit_, tile()});
        if (verb == "pillage") return order(order::Pillage{unit_});
        if (verb == "found") return order(order::FoundCity{unit_});
        if (verb == "use") return order(order::UseAbility{unit_, word()});
        if (verb == "improve") return order(order::Build{unit_, id<ImprovementId>()});
        if (verb == "queue") return order(order::SetQueue{city_, {item()}});
        if (verb == "research") return order(order::Research{id<TechId>()});
        if (verb == "explore") {
            order(order::Move{unit_, tile()});
            return order(order::Choose{0});
        }
        if (verb == "raze") return order(order::Raze{city_});
        if (verb == "buy") {
            order(order::Buy{city_, item()});
            if (!game_.holdings(me_).units.empty()) unit_ = game_.holdings(me_).units.back();
        } else if (verb == "city") {
            city_ = CityId(number());
        } else if (verb == "learn") {
            learn(game_, me_, id<TechId>());
        } else if (verb == "build") {
            finish_building(game_, city_, id<BuildingId>());
        } else if (verb == "adopt") {
            adopt_policy(game_, me_, id<PolicyId>());
        } else if (verb == "pitch") {
            pitch_camp(game_, tile());
        } else if (verb == "next") {
            next_turn(game_, number());
        } else if (verb == "swap") {
            end_turn(game_);
            std::swap(me_, foe_);
            std::swap(unit_, foe_unit_);
            begin_turn(game_, me_);
        } else {
            return false;
        }
        return true;
    }

    bool read_city(const std::string& verb) {
        const auto account = [&] { return account_of(game_, city(), happiness(game_, me_)); };
        if (verb == "its") return say_field(city());
        if (verb == "yield") return say(account().yields[yield()]);
        if (verb == "surplus") return say(account().food_surplus);
        if (verb == "rate") return say(build_rate(game_, city(), item(), 100));
        if (verb == "cost") return say(item_cost(game_, city(), item()));
        if (verb == "price") return say(purchase_price(game_, city(), item()));
        if (verb == "can") return say_allowed(can_build(game_, city(), item()));
        if (verb == "border") return say(border_cost(game_, city()));
        if (verb == "tile_price") return say(tile_price(game_, city()));
        if (verb == "walls") return say(city_strength(game_, city()));
        if (verb == "pressure") return say(religious_pressure(game_, city(), "Ember"));
        if (verb == "connected") return say(is_connected(game_, city()));
        if (verb == "works") {
            const Ground ground = game_.map().ground(tile());
            const auto key = [&](auto entry) { return entry ? game_.rules()[entry].key : "-"; };
            return say(key(ground.feature) + '/' + key(ground.working_improvement()));
        }
        if (verb == "owned") return say(game_.map().owner[tile()] == me_);
        if (verb != "tile") return false;
        const Tile at = tile();
        return say(tile_yield(game_, &city(), at, yield()));
    }

    bool read_unit(const std::string& verb) {
        const auto odds = [&](const Fight& fight) {
            return forecast_fight(game_, Knowledge::total(game_), fight);
        };
        if (verb == "my" || verb == "their") {
            const Unit* found = game_.state().units.find(verb == "my" ? unit_ : foe_unit_);
            return found ? say_field(*found) : say("gone");
        }
        if (verb == "strength") return say(odds({&unit(), nullptr, unit().at, tile()}).attack);
        if (verb == "defense") {
            const Unit& foe = game_[foe_unit_];
            return say(odds({&foe, nullptr, foe.at, unit().at}).defense);
        }
        if (verb == "bombard") return say(odds({nullptr, &city(), city().at, tile()}).attack);
        if (verb == "moves") return say(moves_per_turn(game_, unit()));
        if (verb == "left") return say(moves_left(game_, unit()));
        if (verb == "sight") return say(sight_range(game_, unit()));
        if (verb == "range") return say(attack_range(game_, unit()));
        if (verb == "healing") return say(healing_rate(game_, unit()));
        if (verb == "upgrade_cost") return say(upgrade_cost(game_, unit()));
        return verb == "work_rate" && say(work_rate(game_, unit()));
    }

    bool read_empire(const std::string& verb) {
        const auto ledger = [&] { return draw_up_ledger(game_, me_); };
        if (verb == "our") return say_field(game_[me_]);
        if (verb == "income") return say(income(game_, ledger(), yield()));
        if (verb == "happiness") return say(happiness(game_, me_));
        if (verb == "spare") return say(spare_resource(game_, me_, id<ResourceId>()));
        if (verb == "policy_cost") return say(policy_cost(game_, me_));
        if (verb == "open") return say(is_policy_open(game_, me_, id<PolicyId>()));
        if (verb == "golden_length") return say(golden_age_length(game_, me_));
        if (verb == "points") return say(great_person_rate(game_, ledger(), id<UnitTypeId>()));
        if (verb == "units") return say(game_.holdings(me_).units.size());
        if (verb == "arsenal") return say(barbarian_arsenal(game_).size());
        if (verb == "sees") return say(Knowledge(game_, me_).sees(tile()));
        if (verb == "explored")
            return say(bool(game_.state().teams[game_.team_of(me_)].explored[tile()]));
        if (verb == "camp_known") return say(Knowledge(game_, me_).has_camp(tile()));
        if (verb == "tradable") return say(game_.rules()[id<ResourceId>()].tradable);
        if (verb == "influence_for") return say(influence_for_gold(game_, me_, number()));
        if (verb == "drift_at")
            return say(influence_drift(game_, me_, {foe_, Hundredths::whole(number())}));
        if (verb == "winner") return say(bool(game_.state().header.winner));
        if (verb != "newborn") return false;
        const GameState world = generated_world(board_.state.rules);
        return say_field(
            *std::ranges::find(world.players, game_[me_].civilization, &Player::civilization));
    }

    Board board_;
    PlayerId me_ = board_.id<PlayerId>("holm");
    PlayerId foe_ = board_.id<PlayerId>("skerry");
    Game game_;
    CityId city_{1};
    UnitId unit_;
    UnitId foe_unit_;
    std::istringstream words_;
    std::string said_;
};

}  // namespace

mods::ModFiles isles() {
    static const mods::ModFiles files = must(mods::read_mod_files("tests/core/mods/isles"));
    return files;
}

mods::ModFiles isles_with(const std::string& entry, const std::string& unique) {
    mods::ModFiles files = isles();
    for (auto& [name, file] : files.tables) {
        Value json = must(mods::parse_loose_json(file.bytes, file.path));
        if (!add_unique(json, entry, unique)) continue;
        file.bytes = json_line(json);
        return files;
    }
    qFatal("no entry is called %s", entry.c_str());
}

RulesetPtr rules_of(const mods::ImportedRules& imported) {
    return must(stack_packs(standard_rules(), std::array{Pack{.parts = {imported.pack.rules}}}));
}

GameState generated_world(const RulesetPtr& rules) {
    const GameState land =
        must(worldgen::generate_world(rules, {.seed = 1, .width = 24, .height = 16})).state;
    return must(worldgen::make_playable(land, {.players = 2})).state;
}

std::string play_scene(const RulesetPtr& rules, const std::string& script) {
    Scene scene(rules);
    std::vector<std::string> answers;
    std::istringstream steps(script);
    for (std::string step; std::getline(steps, step, ';');) {
        if (std::string said = scene.play(step); !said.empty()) answers.push_back(std::move(said));
    }
    return fmt::format("{}", fmt::join(answers, " "));
}

}  // namespace hexmarch::test
