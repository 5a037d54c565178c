#include "core/sim/economy/diffusion.h"

#include "core/view/player_view.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

constexpr TeamId ours{1};
constexpr TeamId theirs{2};

/// A good researcher among evil teams that know Writing.
struct World : Board {
    World() : Board(meadow(30, 1)) {
        use_frozen_numbers();
        state.players[us].alignment = Alignment::good;
        unit("warrior", us, 0, 0);
    }

    PlayerId stranger() {
        const PlayerId other = player("other" + std::to_string(state.players.size()));
        state.players[other].alignment = Alignment::evil;
        unit("warrior", other, other.value, 0);
        teach(other, {"writing"});
        return other;
    }
    PlayerId giver(Relation terms) {
        const PlayerId other = stranger();
        terms.teams = meet(us, other).teams;
        meet(us, other) = terms;
        return other;
    }
    void trait(PlayerId who, const char* key) {
        state.players[who].traits.insert(id<TraitId>(key));
    }
    void civic(PlayerId who, const char* key) {
        state.players[who].civics.insert(id<CivicId>(key));
    }

    int bonus() const { return diffusion_bonus(Game(state), us, id<TechId>("writing")); }
    Diffusion report() const {
        Diffusion why;
        diffusion_bonus(Game(state), us, id<TechId>("writing"), &why);
        return why;
    }

    PlayerId us = player("us");
};

class DiffusionTest : public QObject {
    Q_OBJECT

private slots:
    void the_table_of_the_treaties_model() {
        using enum Treaty;
        const auto both = [](World world) {
            const int full = world.bonus();
            world.set("diffusion.max=30");
            return std::pair(full, world.bonus());
        };
        const auto one = [](const Relation& terms) {
            World world;
            world.giver(terms);
            return world;
        };
        QCOMPARE(both(one({.treaties = {right_of_passage}})), std::pair(15, 4));
        QCOMPARE(both(one({.treaties = {right_of_passage, open_borders}})), std::pair(45, 13));
        QCOMPARE(both(one({.embassies = {ours}})), std::pair(0, 0));

        World embassy = one({.treaties = {open_borders}, .embassies = {ours}});
        QCOMPARE(both(embassy), std::pair(60, 18));
        embassy.stranger();
        embassy.stranger();
        QCOMPARE(both(embassy), std::pair(20, 6));

        World all = one({.treaties = {defensive_pact}, .embassies = {ours}, .vassal = theirs});
        for (const PlayerId id : all.state.civilized_players()) {
            all.state.players[id].alignment = Alignment::good;
            all.state.players[id].religion = "sun";
            all.civic(id, "overcouncil");
        }
        QCOMPARE(all.report().teams[0].score_text(), "120");
        QCOMPARE(both(all), std::pair(100, 30));
        all.trait(all.us, "malakim");
        QCOMPARE(both(all), std::pair(125, 37));

        World closed = one({.treaties = {open_borders}});
        closed.trait(PlayerId(2), "sidar");
        closed.civic(PlayerId(2), "isolationism");
        QCOMPARE(closed.report().teams[0].score_text(), "25.3125");
        QCOMPARE(both(closed), std::pair(25, 7));
    }

    void only_the_researchers_own_embassy_counts_and_a_master_gives_less() {
        World world;
        world.giver({.embassies = {theirs}, .vassal = ours});
        QCOMPARE(world.bonus(), 30);
    }

    void different_councils_and_no_religion_are_not_shared() {
        World world;
        const PlayerId giver = world.giver({.treaties = {Treaty::open_borders}});
        world.civic(world.us, "overcouncil");
        world.civic(giver, "undercouncil");
        QCOMPARE(world.bonus(), 45);
    }

    void an_outward_factor_counts_once_for_a_team() {
        World world;
        const PlayerId giver = world.giver({.treaties = {Treaty::open_borders}});
        const PlayerId partner = world.player("partner", world.state.players[giver].key);
        world.state.players[partner].alignment = Alignment::good;
        world.trait(giver, "sidar");
        world.trait(partner, "sidar");
        QCOMPARE(world.report().teams[0].score_text(), "41.25");  // (45 + 10) x 0.75
    }

    void inward_factors_multiply_and_round_once() {
        World world;
        world.giver({.treaties = {Treaty::open_borders}});
        world.trait(world.us, "barbarian");
        world.civic(world.us, "scholarship");
        world.civic(world.us, "foreign_trade");
        QCOMPARE(world.bonus(), 60);  // 45 x 0.9 x 1.2 x 1.25 is 60.75
    }

    void the_dead_and_the_knowing_get_and_give_nothing() {
        World world;
        world.giver({.treaties = {Treaty::open_borders}});
        world.teach(world.player("ghost"), {"writing"});
        QCOMPARE(world.bonus(), 45);
        world.teach(world.us, {"writing"});
        QCOMPARE(world.bonus(), 0);
    }

    void mnai_follows_its_curve() {
        // Each team that is only met adds a half to the exponent.
        const std::map<int, int> expected{{1, 2}, {2, 4}, {4, 8}, {8, 14}, {20, 24}};
        World world;
        world.set("diffusion.model=mnai");
        world.trait(world.us, "malakim");
        for (int teams = 1; teams <= 20; ++teams) {
            world.giver({});
            if (expected.contains(teams)) QCOMPARE(world.bonus(), expected.at(teams));
        }
    }

    void mnai_weighs_each_tie() {
        using enum Treaty;
        const auto exponent = [](const Relation& terms) {
            World world;
            world.set("diffusion.model=mnai");
            world.giver(terms);
            return world.report().teams[0].score_text();
        };
        QCOMPARE(exponent({.war = true}), "1");
        QCOMPARE(exponent({.vassal = ours}), "1");
        QCOMPARE(exponent({.vassal = theirs}), "2");
        QCOMPARE(exponent({.treaties = {open_borders}, .vassal = ours}), "2");
        QCOMPARE(exponent({.treaties = {open_borders, right_of_passage}, .embassies = {ours}}),
                 "3");
    }

    void vanilla_counts_met_teams_and_off_gives_nothing() {
        World world;
        world.giver({});
        world.giver({.treaties = {Treaty::open_borders}});
        world.stranger();
        world.set("diffusion.model=vanilla");
        QCOMPARE(world.bonus(), 15);
        world.set("diffusion.model=off");
        QCOMPARE(world.bonus(), 0);
    }

    void a_player_sees_unmet_teams_as_one_unnamed_line() {
        World world;
        world.giver({.treaties = {Treaty::open_borders}});
        world.stranger();
        world.stranger();
        const Game game(world.state);
        const Diffusion shown = PlayerView(game, world.us).diffusion(world.id<TechId>("writing"));
        QCOMPARE(shown.bonus, 15);
        QCOMPARE(shown.teams.size(), 2U);
        QVERIFY(!shown.teams[1].team);
        QCOMPARE(shown.teams[1].terms[0].label, "2 teams not yet met");
    }
};

}  // namespace

HEXMARCH_SUITE(DiffusionTest);
#include "diffusion_test.moc"
