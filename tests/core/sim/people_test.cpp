#include "core/sim/society/people.h"

#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"
#include "core/sim/society/happiness.h"
#include "core/view/atlas.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// One city of size 4 that does not grow, under a young ruler with no traits.
struct Country : Board {
    Country() : Board(meadow(10, 5)) {
        use_frozen_numbers();
        set("people.enabled=true");
        set("cities.growth.base=9000");
        state.players[ruler].ruler = {"Plain", 16};
    }
    PlayerId ruler = player("ruler");
    CityId seat = city(ruler, 2, 2, 4);
};

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void people_are_conserved() {
        for (const int seed : {0, 2, 3}) {
            Game game(random_world(seed));
            while (game.turn() < 40) play_random_turn(game);
            for (const PlayerId player : game.state().civilized_players()) {
                const Ledger ledger = draw_up_ledger(game, player);
                const GameState before = game.state();
                for (const CityAccount& account : ledger.cities) {
                    game.set(account.city, &City::size,
                             std::max(1, game[account.city].size + account.city.value % 3 - 1));
                }
                const std::vector<Flows> flows = advance_people(game, ledger);
                int on_the_road = 0;
                for (std::size_t i = 0; i < flows.size(); ++i) {
                    const City& city = game[ledger.cities[i].city];
                    const auto [born, newcomers, arrived, died, left] = flows[i];
                    QCOMPARE(heads_of(before.cities[city.id].people) + born + newcomers + arrived -
                                 died - left,
                             heads_of(city.people));
                    QCOMPARE(heads_of(city.people), city.size * heads_per_citizen);
                    QVERIFY(died > 0 && born >= 0 && newcomers >= 0);
                    for (const Group& group : city.people) QVERIFY(group.heads() >= 5);
                    on_the_road += left - arrived;
                }
                QCOMPARE(on_the_road, 0);
            }
        }
    }

    void a_quiet_city_keeps_its_shape() {
        Country country;
        Game game = turn_of(country, country.ruler);
        const auto before = demography(game, country.seat).ages;
        next_turn(game, 40);
        const auto after = demography(game, country.seat).ages;
        for (std::size_t band = 0; band < after.size(); ++band)
            QVERIFY(std::abs(after[band] - before[band]) < 100);
    }

    void famine_takes_the_young_and_the_old_first_and_ruins_health() {
        Country country;
        country.state.cities[country.seat].size = 10;
        Game game = turn_of(country, country.ruler);
        const auto before = demography(game, country.seat).ages;
        next_turn(game);
        const Demography after = demography(game, country.seat);
        const auto kept = [&](Age age) {
            return 100 * after.ages[index_of(age)] / before[index_of(age)];
        };
        QCOMPARE(game[country.seat].size, 9);
        QVERIFY(std::max(kept(Age::children), kept(Age::elders)) + 10 <
                std::min(kept(Age::youths), kept(Age::adults)));
        QVERIFY(after.health < 65);
        QCOMPARE(approval(game, country.ruler, Occupation::farmers), 10);
    }

    void health_is_a_row_of_growth() {
        Country country;
        country.state.cities[country.seat].people = {
            {.culture = country.ruler, .adults = 4000, .health = 20}};
        const Game game(country.state);
        const City& city = game[country.seat];
        Breakdown why;
        QCOMPARE(food_surplus(game, city, assign_citizens(game, city), 0, &why), 1);
        QCOMPARE(why.rows.back().label, "Health 20: -50%");
    }

    void foreigners_and_dissenters_make_unrest_until_they_blend_in() {
        Country country;
        const int content = happiness(Game(country.state), country.ruler);
        country.state.players[country.ruler].religion = "Sun";
        country.state.cities[country.seat].taken_from = country.player("tyre");
        country.state.cities[country.seat].religion = "Moon";
        Game game = turn_of(country, country.ruler);
        Breakdown why;
        QCOMPARE(unrest(game, game[country.seat], &why), -240 - 120);
        QCOMPARE(why.rows[0].label, "4000 of a foreign culture");
        QCOMPARE(happiness(game, country.ruler), content - 3);
        QCOMPARE(must(atlas_layer(game, AtlasLayer::culture, country.ruler))
                     .values[country.at(3, 2).index()],
                 0);

        next_turn(game, 60);
        QVERIFY(unrest(game, game[country.seat]) > -120);
        QCOMPARE(game[country.seat].religion, "Sun");
        QVERIFY(must(atlas_layer(game, AtlasLayer::culture, country.ruler))
                    .values[country.at(3, 2).index()] > 60);
    }

    void the_young_move_to_the_better_fed_city() {
        Country country;
        country.set("people.assimilation=0");
        const CityId poor = country.city(country.ruler, 7, 2, 4);
        const PlayerId tyre = country.state.cities[poor].taken_from = country.player("tyre");
        for (const Tile tile : country.state.grid().neighbours(country.at(2, 2))) {
            country.state.map.improvement.set(tile, country.id<ImprovementId>("farm"));
        }
        Game game = turn_of(country, country.ruler);
        next_turn(game);
        QVERIFY(std::ranges::count(game[country.seat].people, tyre, &Group::culture) > 0);
        QCOMPARE(std::ranges::count(game[poor].people, country.ruler, &Group::culture), 0);
    }

    void a_missionary_converts_most_of_a_city() {
        Country country;
        country.state.players[country.ruler].religion = "Sun";
        const UnitId missionary = country.unit("missionary", country.ruler, 3, 2);
        Game game = turn_of(country, country.ruler);
        give(game, order::UseAbility{missionary});
        QCOMPARE(game[country.seat].religion, "Sun");
        const Breakdown followers = demography(game, country.seat).parts[2].rows[0];
        QVERIFY(followers.label == "Sun" && std::abs(followers.value - 2400) <= 10);
    }

    void young_adults_limit_recruiting_and_war_thins_them() {
        Country country;
        country.state.cities[country.seat].size = 1;
        country.state.players[country.ruler].gold = 10'000;
        const UnitId doomed = country.unit("scout", country.ruler, 7, 2, 1);
        const UnitId brute = country.unit("brute", barbarians, 8, 2);
        Game game = turn_of(country, country.ruler);
        const order::Buy warrior{country.seat, {country.id<UnitTypeId>("warrior")}};
        give(game, warrior);
        give(game, warrior);
        VERIFY_REFUSED(ask(game, warrior), "needs 60 young adults");
        give(game, order::Buy{country.seat, {country.id<UnitTypeId>("worker")}});
        next_turn(game, 6);
        QVERIFY(ask(game, warrior));

        game.set(doomed, &Unit::hp, 1);
        const int spare = spare_youths(game, game[country.seat]);
        begin_turn(game, barbarians);
        give(game, order::Attack{brute, country.at(7, 2)});
        QVERIFY(spare_youths(game, game[country.seat]) < spare - 30);
    }

    void interest_groups_judge_war_broken_treaties_and_civics() {
        Country country;
        const PlayerId tyre = country.player("tyre");
        country.city(tyre, 7, 2);
        country.meet(country.ruler, tyre).treaties = {Treaty::open_borders};
        country.teach(country.ruler, {"sailing"});
        Game game = turn_of(country, country.ruler);
        const auto of = [&](Occupation group) { return approval(game, country.ruler, group); };
        QCOMPARE(court_happiness(game, country.ruler), 0);
        give(game, order::AdoptCivic{country.id<CivicId>("foreign_trade")});
        QCOMPARE(of(Occupation::merchants), 70);
        give(game, order::DeclareWar{game.team_of(tyre)});
        QCOMPARE(of(Occupation::merchants), 70 - 15 - 20);
        QCOMPARE(of(Occupation::soldiers), 50 + 15 - 5);
        QVERIFY(court_happiness(game, country.ruler) < -30);
        next_turn(game, 20);
        QCOMPARE(of(Occupation::merchants), 70 - 15);
    }

    void a_rulers_traits_limit_great_acts() {
        const auto acts = [](const char* trait, bool enabled = true) {
            Country country;
            if (!enabled) country.set("people.enabled=false");
            country.state.cities[country.seat].religion = "Sun";
            country.state.players[country.ruler].ruler.traits = {country.id<RulerTraitId>(trait)};
            Game game = turn_of(country, country.ruler);
            int made = 0;
            while (made < 9 &&
                   give_order(game, country.ruler, order::AdoptReligion{made % 2 ? "" : "Sun"}))
                ++made;
            next_turn(game, 20);
            return std::pair(made, acts_left(game, country.ruler));
        };
        QCOMPARE(acts("hesitant"), std::pair(1, 1));
        QCOMPARE(acts("devout"), std::pair(2, 2));
        QCOMPARE(acts("bold"), std::pair(3, 3));
        QCOMPARE(acts("hesitant", false).first, 9);
    }

    void the_heir_succeeds_with_its_own_traits() {
        Country country;
        Player& player = country.state.players[country.ruler];
        player.ruler.age = 200;
        player.heir = {"Young", 3, {country.id<RulerTraitId>("beloved")}};
        Game game = turn_of(country, country.ruler);
        Events events;
        game.record_events(&events);
        next_turn(game);
        QCOMPARE(game[country.ruler].ruler.name, "Young");
        QVERIFY(!game[country.ruler].heir.name.empty());
        QVERIFY(has_event(events, EventKind::succession));
        QCOMPARE(approval(game, country.ruler, Occupation::clergy), 60);
        Breakdown why;
        court_happiness(game, country.ruler, &why);
        QCOMPARE(why.rows.back().label, "A child on the throne");
        QCOMPARE(fault_in(game), "");
    }

    void an_heir_never_has_the_rulers_name() {
        for (int seed = 0; seed < 12; ++seed) {
            Country country;
            country.set(R"(people.rulers.names=["Ada", "Bran"])");
            country.state.header.seed = seed;
            country.state.players[country.ruler].ruler = {};
            const Game game = turn_of(country, country.ruler);
            QVERIFY(game[country.ruler].heir.name != game[country.ruler].ruler.name);
        }
    }

    void switched_off_nobody_is_counted_or_crowned() {
        Country country;
        country.set("people.enabled=false");
        country.state.players[country.ruler].ruler = {};
        Game game = turn_of(country, country.ruler);
        next_turn(game, 3);
        QVERIFY(game[country.seat].people.empty() && game[country.ruler].ruler.name.empty());
        VERIFY_REFUSED(atlas_layer(game, AtlasLayer::population, country.ruler), "switched off");
    }
};

}  // namespace

HEXMARCH_SUITE(PeopleTest);
#include "people_test.moc"
