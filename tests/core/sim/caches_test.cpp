#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/connections.h"
#include "core/sim/map/paths.h"
#include "core/sim/society/happiness.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Rome has a capital and a distant port, and has met Tyre.
struct Neighbours : Board {
    Neighbours() : Board(meadow(24, 9)) { meet(rome, tyre); }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId capital = city(rome, 2, 2);
    CityId port = city(rome, 14, 2);
    CityId abroad = city(tyre, 21, 6);
};

bool matches_a_rebuild(const Game& game) {
    return game.caches() == Game(game.state()).caches();
}

void set_road(Game& game, Tile tile, Road road) {
    Ground ground = game.map().ground(tile);
    ground.road = road;
    game.set_ground(tile, ground);
}

class CachesTest : public QObject {
    Q_OBJECT

private slots:
    void a_change_to_any_field_that_a_cache_is_made_from_keeps_it_true() {
        Board board = Board::meadow(16, 7);
        board.set("people.enabled=true");
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        const UnitId unit = board.unit("warrior", rome, 1, 1);
        const CityId city = board.city(rome, 5, 3);
        const CampId camp = board.camp(13, 1);
        board.city(tyre, 12, 5);
        Game game = turn_of(board, rome);
        const Ruleset& rules = game.rules();
        const auto all = [](const auto& table) {
            Set<std::ranges::range_value_t<decltype(table.ids())>> ids;
            for (const auto id : table.ids()) ids.insert(id);
            return ids;
        };
        const std::vector<std::function<void()>> changes{
            [&] { game.set(unit, &Unit::at, board.at(2, 5)); },
            [&] { game.set(unit, &Unit::promotions, all(rules.promotions)); },
            [&] { game.set(unit, &Unit::type, board.id<UnitTypeId>("worker")); },
            [&] { game.set(unit, &Unit::owner, tyre); },
            [&] { game.set(camp, &Camp::at, board.at(9, 0)); },
            [&] { game.set(city, &City::buildings, all(rules.buildings)); },
            [&] { game.set(city, &City::at, board.at(6, 3)); },
            [&] { game.set(rome, &Player::techs, all(rules.techs)); },
            [&] { game.set(rome, &Player::policies, all(rules.policies)); },
            [&] { game.set(rome, &Player::civics, all(rules.civics)); },
            [&] { game.set(rome, &Player::traits, all(rules.traits)); },
            [&] {
                game.set(rome, &Player::ruler, {"Numa", 40, all(rules.ruler_traits)});
            },
            [&] { game.set(rome, &Player::golden_age_turns, 3); },
            [&] { game.set(rome, &Player::difficulty, board.id<DifficultyId>("hard")); },
            [&] { game.set(tyre, &Player::civilization, board.id<CivilizationId>("egypt")); },
            [&] { game.set(city, &City::owner, tyre); },
        };
        for (std::size_t i = 0; i < changes.size(); ++i) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the game changes.
            const Caches before = game.caches();
            changes[i]();
            QVERIFY2(game.caches() != before,
                     qPrintable(QString("change %1 tests nothing").arg(i)));
            QVERIFY2(game.caches() == Game(game.state()).caches(), qPrintable(QString::number(i)));
        }
    }

    void the_road_network_follows_what_the_player_knows() {
        Neighbours board;
        for (int x = 3; x < 14; ++x) board.improve("road", x, 2);
        Game game(board.state);
        const TeamId team = game.team_of(board.rome);
        const Tile far = board.at(8, 2);
        const auto is_joined = [&] { return is_connected(game, game[board.port]); };
        QVERIFY(!is_joined());
        for (int x = 3; x < 14; ++x) game.reveal(team, board.at(x, 2));
        QVERIFY(is_joined() && matches_a_rebuild(game));

        set_road(game, far, Road::pillaged);
        QVERIFY(is_joined() && matches_a_rebuild(game));
        game.add_unit({.type = board.id<UnitTypeId>("warrior"), .owner = board.rome, .at = far});
        QVERIFY(!is_joined() && matches_a_rebuild(game));
        set_road(game, far, Road::intact);
        game.set_owner(far, board.tyre);
        QVERIFY(is_joined() && matches_a_rebuild(game));

        const Set teams{team, game.team_of(board.tyre)};
        game.set_relation({.teams = teams, .war = true});
        QVERIFY(!is_joined() && matches_a_rebuild(game));
        game.set_relation({.teams = teams});
        QVERIFY(is_joined() && matches_a_rebuild(game));
        game.remove_city(board.capital);
        QVERIFY(!is_joined() && matches_a_rebuild(game));
    }

    void a_tile_belongs_to_the_nearest_city_and_then_to_the_oldest() {
        const Neighbours board;
        Game game(board.state);
        for (int x = 4; x <= 9; ++x) game.set_owner(board.at(x, 2), board.rome);
        const auto has = [&](CityId city, int x) {
            return belongs_to(game, board.at(x, 2), game[city]);
        };
        QVERIFY(has(board.capital, 5) && has(board.capital, 8) && has(board.port, 9));

        const CityId town = game.add_city({.owner = board.rome, .at = board.at(6, 2)});
        QVERIFY(has(board.capital, 4) && !has(town, 4) && has(town, 5) && !has(board.capital, 5));
        QVERIFY(matches_a_rebuild(game));
        game.remove_city(town);
        QVERIFY(has(board.capital, 5) && matches_a_rebuild(game));
    }

    void footings_and_heights_follow_the_ground() {
        const Neighbours board;
        Game game(board.state);
        const Tile near = board.at(3, 2);
        const Tile unseen = board.at(9, 7);
        game.reveal(game.team_of(board.rome), unseen);
        for (const Tile tile : {near, unseen}) {
            Ground ground = game.map().ground(tile);
            ground.relief = Relief::mountain;
            game.set_ground(tile, ground);
        }
        const Knowledge known(game, board.rome);
        QVERIFY(known.footing(near).impassable && game.caches().heights[near.index()] > 0);
        QVERIFY(known.footing(unseen).known && !known.footing(unseen).impassable);
        QVERIFY(!known.footing(board.at(23, 8)).known);
        QVERIFY(matches_a_rebuild(game));
    }

    void guests_follow_units_and_borders() {
        Neighbours board;
        const UnitId unit = board.unit("warrior", board.rome, 8, 6);
        Game game(board.state);
        game.set_owner(board.at(8, 6), board.tyre);
        QCOMPARE(game.caches().guests, std::vector{unit});
        game.move_unit(unit, board.at(9, 6));
        QVERIFY(game.caches().guests.empty());
        game.move_unit(unit, board.at(8, 6));
        QCOMPARE(game.caches().guests, std::vector{unit});
        game.set(unit, &Unit::owner, board.tyre);
        QVERIFY(game.caches().guests.empty() && matches_a_rebuild(game));
    }

    void ties_follow_relations() {
        const Neighbours board;
        Game game(board.state);
        const TeamId rome = game.team_of(board.rome);
        const TeamId tyre = game.team_of(board.tyre);
        const auto admits = [&](const char* type) {
            return may_enter_land(game, board.rome, board.id<UnitTypeId>(type), board.tyre);
        };
        game.set_relation({.teams = {rome, tyre}, .vassal = tyre});
        QVERIFY(admits("warrior") && master_of(game, tyre) == rome && !master_of(game, rome));
        game.set_relation({.teams = {rome, tyre}, .treaties = {Treaty::right_of_passage}});
        QVERIFY(admits("worker") && !admits("warrior") && vassals_of(game, rome).empty());
        game.set_relation({.teams = {rome, tyre}});
        QVERIFY(!admits("worker") && matches_a_rebuild(game));
    }

    void resources_follow_deals_and_units() {
        const Neighbours board;
        Game game(board.state);
        const auto iron = board.id<ResourceId>("iron");
        game.change_deals([&](std::vector<Deal>& deals) {
            deals.push_back({.from = board.tyre, .to = board.rome, .resources = {{iron, 3}}});
        });
        const UnitId unit = game.add_unit(
            {.type = board.id<UnitTypeId>("swordsman"), .owner = board.rome, .at = board.at(2, 2)});
        QCOMPARE(spare_resource(game, board.rome, iron), 2);
        QCOMPARE(spare_resource(game, board.tyre, iron), -3);
        game.remove_unit(unit);
        game.change_deals([](std::vector<Deal>& deals) { deals.clear(); });
        QCOMPARE(spare_resource(game, board.rome, iron), 0);
    }

    void happiness_follows_a_unit_that_is_changed_in_place() {
        const Neighbours board;
        Game game(board.state);
        game.set(board.rome, &Player::policies, {board.id<PolicyId>("military_caste")});
        const UnitId unit = game.add_unit(
            {.type = board.id<UnitTypeId>("warrior"), .owner = board.rome, .at = board.at(2, 2)});
        const int garrisoned = happiness(game, board.rome);
        game.set(unit, &Unit::hp, 40);
        QCOMPARE(happiness(game, board.rome), garrisoned);
        game.set(unit, &Unit::at, board.at(3, 2));
        QCOMPARE(happiness(game, board.rome), garrisoned - 1);
    }

    void the_income_from_some_cities_says_what_the_whole_ledger_would() {
        const Neighbours board;
        const Game game(board.state);
        const int gold = income(game, draw_up_ledger(game, board.rome), Yield::gold);
        QVERIFY(gold > 0);
        for (int least = -2; least <= gold + 2; ++least)
            QCOMPARE(earns_gold(game, board.rome, least), least <= gold);
    }

    void wonders_and_the_living_follow_cities_and_the_story() {
        const Neighbours board;
        Game game(board.state);
        const auto wonder = board.id<BuildingId>("stonehenge");
        game.set(board.abroad, &City::buildings, {wonder});
        QVERIFY(is_wonder_taken(game, wonder) && game.living_teams().size() == 2);
        game.remove_city(board.abroad);
        QVERIFY(!is_wonder_taken(game, wonder) && !game.is_alive(board.tyre));
        game.change_story([&](Story& story) { story.losers.insert(board.rome); });
        QVERIFY(game.living_teams().empty() && game.is_alive(barbarians));
    }

    void the_index_gives_the_effects_that_a_search_of_all_would() {
        Neighbours board;
        for (const BuildingId id : board.rules().buildings.ids()) {
            board.state.cities[id.value % 2 == 0 ? board.capital : board.port].buildings.insert(id);
        }
        for (const PolicyId id : board.rules().policies.ids())
            board.state.players[board.rome].policies.insert(id);
        const Game game(board.state);
        for (const Situation& in : {Situation{board.rome}, Situation::of(game[board.capital]),
                                    Situation::of(game[board.port])}) {
            for (const Stat stat : enum_values<Stat>) {
                std::vector<ActiveEffect> searched;
                std::ranges::copy_if(
                    game.holdings(board.rome).effects[stat], std::back_inserter(searched),
                    [&](const ActiveEffect& active) { return applies(game, active, in); });
                std::vector<ActiveEffect> indexed;
                for_each_in_scope(game, stat, in,
                                  [&](const ActiveEffect& active, bool conditional) {
                                      if (!conditional || meets(game, active.effect->where, in))
                                          indexed.push_back(active);
                                  });
                QVERIFY(indexed == searched);
            }
        }
    }

    void buildings_gained_one_by_one_give_the_index_of_a_rebuild() {
        const Neighbours board;
        Game game(board.state);
        Dice dice(1, "buildings");
        for (int i = 0; i < 200; ++i) {
            if (i == 100) game.set(board.rome, &Player::golden_age_turns, 5);
            const BuildingId id(dice.below(static_cast<int>(game.rules().buildings.size())));
            game.change(dice.chance(50) ? board.capital : board.port,
                        [&](City& city) { city.buildings.insert(id); });
            QVERIFY(matches_a_rebuild(game));
        }
    }

    void a_kept_happiness_never_outlives_its_game_or_a_change() {
        const Neighbours board;
        Game game(board.state);
        const auto is_fresh = [&](const Game& of) {
            Breakdown why;
            return happiness(of, board.rome) == happiness(of, board.rome, &why);
        };
        Game copy = game;
        game.set(board.port, &City::size, 10);
        copy.set(board.port, &City::size, 20);
        QVERIFY(happiness(game, board.rome) != happiness(copy, board.rome));
        QVERIFY(is_fresh(game));
        game = copy;
        QVERIFY(is_fresh(game));
        game.remove_city(board.port);
        QVERIFY(is_fresh(game));
        QVERIFY(happiness(game, barbarians) != happiness(game, board.rome));
    }
};

}  // namespace

HEXMARCH_SUITE(CachesTest);

#include "core/sim/economy/ledger.h"

#include "caches_test.moc"
