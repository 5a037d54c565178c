#include "core/ai/advice.h"
#include "core/ai/appraisal.h"
#include "core/ai/decide.h"
#include "core/ai/influence.h"
#include "core/session/play.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

PlayerId ai_player(Board& board, const std::string& key,
                   std::string_view personality = "balanced") {
    const PlayerId id = board.player(key);
    board.state.players[id].control = Control::ai;
    board.state.players[id].personality = board.id<PersonalityId>(personality);
    return id;
}

/// The player's turn and the barbarians', so that the count of turns moves on.
std::vector<Decision> round_of(Game& game, PlayerId player) {
    std::vector<Decision> decisions = ai_turn(game, player);
    ai_turn(game, barbarians);
    return decisions;
}

class CivilizationsTest : public QObject {
    Q_OBJECT

private slots:
    void a_settler_and_a_warrior_become_an_empire() {
        Board board(std::vector<std::string>(12, "ggpghggfpgghgpggfghg"));
        const PlayerId rome = ai_player(board, "rome");
        board.unit("settler", rome, 9, 6);
        board.unit("warrior", rome, 9, 6);
        Game game(board.state);
        PlayRecord record;
        play_rounds(game, 100, AtVictory::stop, record);
        QCOMPARE(record.refused_orders, 0);
        QVERIFY(game.holdings(rome).cities.size() >= 2);
        QVERIFY(game[rome].techs.size() >= 10 && game[rome].policies.size() >= 2);
        QVERIFY(std::ranges::count(game.map().improvement, board.id<ImprovementId>("farm")) >= 2);
        QCOMPARE(fault_in(game), "");
    }

    void a_treaty_is_judged_by_its_points_times_the_techs_behind() {
        const auto verdict = [](bool behind, Treaty treaty) {
            Board board = Board::meadow(12, 3);
            const PlayerId ours = ai_player(board, "ours");
            const PlayerId theirs = board.player("theirs");
            board.city(ours, 1, 1);
            board.city(theirs, 9, 1);
            if (treaty == Treaty::defensive_pact)
                board.meet(ours, theirs).treaties = {Treaty::open_borders};
            board.meet(ours, theirs);
            board.set("ai.diplomacy.friendship=100");
            board.set("ai.opinion.treaty=0");
            board.teach(behind ? theirs : ours, {"agriculture", "pottery", "mining"});
            board.state.proposals.add(
                {.from = theirs, .to = ours, .terms = {.treaties = {treaty}}});
            Game game(board.state);
            const Decision answer = ai_turn(game, ours).front();
            return answer.choice().goal + ": " + answer.options[1].why;
        };
        QCOMPARE(verdict(true, Treaty::open_borders),
                 "accept: Open borders +100; diffusion, 55 points × 3 techs behind +165");
        QCOMPARE(verdict(false, Treaty::open_borders),
                 "decline: Open borders +100; diffusion, 55 points × -3 techs behind -165");
        QCOMPARE(verdict(true, Treaty::defensive_pact),
                 "accept: diffusion, 15 points × 3 techs behind +45");
        QCOMPARE(verdict(false, Treaty::defensive_pact), "decline: ");
    }

    void an_army_at_war_gathers_and_takes_a_city() {
        Board board = Board::meadow(14, 5);
        const PlayerId rome = ai_player(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.meet(rome, tyre).war = true;
        board.reveal(rome);
        const CityId prize = board.city(tyre, 12, 2);
        for (int y = 0; y < 4; ++y) board.unit("swordsman", rome, y, y);
        Game game(board.state);
        for (int turn = 0; turn < 15; ++turn) round_of(game, rome);
        QCOMPARE(game[prize].owner, rome);
    }

    void an_army_musters_in_peace_before_it_declares_war() {
        Board board = Board::meadow(16, 7);
        const PlayerId rome = ai_player(board, "rome", "conqueror");
        const PlayerId tyre = board.player("tyre");
        board.set("ai.war.first_turn=0");
        board.meet(rome, tyre);
        board.reveal(rome);
        board.city(rome, 1, 3);
        const CityId prize = board.city(tyre, 14, 3);
        for (int y = 0; y < 6; ++y) board.unit(y % 2 == 0 ? "swordsman" : "catapult", rome, 2, y);
        Game game(board.state);
        int soldiers_near = 0;
        for (int turn = 0; turn < 25 && game[prize].owner != rome; ++turn) {
            if (!game.at_war(rome, tyre)) {
                soldiers_near = static_cast<int>(
                    std::ranges::count_if(game.state().units, [&](const Unit& unit) {
                        return game.grid().distance(unit.at, game[prize].at) <= 5;
                    }));
            }
            round_of(game, rome);
        }
        QCOMPARE(game[prize].owner, rome);
        QVERIFY(soldiers_near >= 2);
    }

    void the_garrisons_of_quiet_provinces_join_a_campaign() {
        Board board = Board::meadow(24, 5);
        const PlayerId rome = ai_player(board, "rome");
        const PlayerId tyre = board.player("tyre");
        board.state.header.turn = 30;
        board.meet(rome, tyre).war = true;
        board.reveal(rome);
        const CityId prize = board.city(tyre, 22, 2);
        board.state.players[rome].gold = 300;
        board.set("ai.empire.reserve=1000");
        std::vector<UnitId> garrisons;
        for (int x = 1; x < 20; x += 4) {
            board.city(rome, x, 2);
            garrisons.push_back(board.unit("longswordsman", rome, x, 2));
        }
        Game game(board.state);
        for (int turn = 0; turn < 20; ++turn) round_of(game, rome);
        QCOMPARE(game[prize].owner, rome);
        QCOMPARE(game[garrisons.front()].at, board.at(1, 2));
    }

    void a_settler_is_never_left_alone_outside_its_land() {
        Board board = Board::meadow(16, 7);
        const PlayerId rome = ai_player(board, "rome");
        board.state.header.turn = 30;
        board.reveal(rome);
        board.city(rome, 1, 3);
        const UnitId settler = board.unit("settler", rome, 1, 3);
        board.unit("warrior", rome, 1, 3);
        board.unit("warrior", rome, 0, 1);
        Game game(board.state);
        for (int turn = 0; turn < 12 && game.state().units.find(settler); ++turn) {
            const Occupants here = game.at(game[settler].at);
            QVERIFY(here.military || game.map().owner[game[settler].at] == rome);
            round_of(game, rome);
        }
        QCOMPARE(game.holdings(rome).cities.size(), 2U);
    }

    void a_settler_does_not_count_on_a_soldier_who_may_walk_off() {
        Board board = Board::meadow(16, 7);
        const PlayerId rome = ai_player(board, "rome");
        board.state.header.turn = 30;
        board.set("ai.sites.poorest=10000");
        board.city(rome, 1, 3);
        const UnitId settler = board.unit("settler", rome, 9, 3);
        board.unit("warrior", rome, 9, 3);
        board.unit("swordsman", barbarians, 11, 3, 60);
        Game game(board.state);
        for (int turn = 0; turn < 6; ++turn) round_of(game, rome);
        QCOMPARE(game[settler].owner, rome);
        QCOMPARE(game.map().owner[game[settler].at], rome);
    }

    void a_worker_that_sights_a_raider_on_its_way_turns_back_at_once() {
        Board board = Board::meadow(16, 3);
        const PlayerId rome = ai_player(board, "rome");
        board.teach(rome, {"agriculture"});
        board.city(rome, 14, 1);
        const UnitId worker = board.unit("worker", rome, 4, 1);
        board.unit("brute", barbarians, 7, 1);
        Game game(board.state);
        std::vector<std::string> goals;
        for (const Decision& decision : ai_turn(game, rome)) {
            if (decision.unit == worker) goals.push_back(decision.choice().goal);
        }
        QCOMPARE(goals, (std::vector<std::string>{"improve", "flee"}));
        ai_turn(game, barbarians);
        QCOMPARE(game[worker].owner, rome);
    }

    void settlers_cross_water_once_they_can() {
        const auto cities_after = [](bool boats) {
            Board board(std::vector<std::string>(5, "ggg--ggggggg"));
            const PlayerId rome = ai_player(board, "rome");
            if (boats) board.teach(rome, {"optics"});
            board.reveal(rome);
            board.city(rome, 1, 2);
            board.unit("settler", rome, 2, 2);
            Game game(board.state);
            for (int turn = 0; turn < 15; ++turn) round_of(game, rome);
            return game.holdings(rome).cities.size();
        };
        QCOMPARE(cities_after(false), 1U);
        QCOMPARE(cities_after(true), 2U);
    }

    void guards_clear_a_camp_together() {
        Board board = Board::meadow(12, 5);
        const PlayerId rome = ai_player(board, "rome");
        board.state.header.turn = 30;
        board.reveal(rome);
        board.city(rome, 1, 2);
        for (int y = 1; y < 4; ++y) board.unit(y == 3 ? "spearman" : "archer", rome, 1, y);
        board.camp(8, 2);
        board.unit("brute", barbarians, 8, 2);
        Game game(board.state);
        for (int turn = 0; turn < 15; ++turn) round_of(game, rome);
        QVERIFY(game.state().camps.empty());
    }

    void it_makes_peace_when_weary_and_submits_only_before_ruin() {
        const auto verdict = [](int turns, bool ruined, const Terms& terms) {
            Board board = Board::meadow(12, 5);
            board.set("victory.capitulation=false");
            const PlayerId ours = ai_player(board, "ours");
            const PlayerId theirs = board.player("theirs");
            board.state.header.turn = turns;
            board.meet(ours, theirs).war = true;
            board.reveal(ours);
            const CityId home = board.city(ours, 2, 2);
            board.city(theirs, 9, 2);
            for (int y = 0; y < 3; ++y) board.unit("warrior", ruined ? theirs : ours, 4, y + 1);
            if (ruined) board.state.cities[home].hp = 60;
            board.state.proposals.add({.from = theirs, .to = ours, .terms = terms});
            Game game(board.state);
            return ai_turn(game, ours).front().choice().goal;
        };
        const Terms yoke{.peace = true, .take = {.submission = true}};
        QCOMPARE(verdict(1, false, {.peace = true}), "decline");
        QCOMPARE(verdict(60, false, {.peace = true}), "accept");
        QCOMPARE(verdict(60, false, yoke), "decline");
        QCOMPARE(verdict(10, true, yoke), "accept");
    }

    void with_two_victories_open_it_builds_one_project_and_wins() {
        Board board = Board::meadow(9, 5);
        const PlayerId rome = ai_player(board, "rome");
        Player& player = board.state.players[rome];
        for (const TechId tech : board.rules().techs.ids()) player.techs.insert(tech);
        for (const PolicyId policy : board.rules().policies.ids()) player.policies.insert(policy);
        board.set("buildings.grand_academy.cost=30");
        board.set("buildings.eternal_forum.cost=30");
        board.city(rome, 4, 2, 3);
        Game game(board.state);
        for (int turn = 0; turn < 10; ++turn) QVERIFY(round_of(game, rome).size() < 20);
        QCOMPARE(game.state().header.winner, game.team_of(rome));
    }

    void it_does_not_aim_at_a_victory_that_has_no_project() {
        Board board = Board::meadow(9, 5);
        const PlayerId rome = ai_player(board, "rome");
        for (const TechId tech : board.rules().techs.ids())
            board.state.players[rome].techs.insert(tech);
        const auto aims_at_science = [&] {
            const Game game(board.state);
            const PlayerView view(game, rome);
            const Reasoner reasoner(view, Explain::no);
            return std::pair(pursuit_of(reasoner) == Victory::science,
                             is_project_in_sight(reasoner));
        };
        QCOMPARE(aims_at_science(), std::pair(true, true));
        board.set("buildings.grand_academy.wins=null");
        QCOMPARE(aims_at_science(), std::pair(false, false));
    }

    void no_question_is_asked_without_end() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = ai_player(board, "rome");
        board.state.players[rome].free_great_people = max_store;
        Game game(board.state);
        QCOMPARE(std::ssize(ai_turn(game, rome)), most_repeats);
    }

    void the_baseline_personalities_do_without_what_they_shun() {
        const auto empire_of = [](std::string_view personality) {
            Board board(std::vector<std::string>(12, "ggpghggfpgghgpggfghg"));
            const PlayerId rome = ai_player(board, "rome", personality);
            board.unit("settler", rome, 9, 6);
            Game game(board.state);
            for (int turn = 0; turn < 90; ++turn) round_of(game, rome);
            const bool armed = std::ranges::any_of(game.state().units, [&](const Unit& unit) {
                return game.type_of(unit).strength > 5 || game.type_of(unit).ranged > 0;
            });
            return std::pair(game.holdings(rome).cities.size() > 1, armed);
        };
        QCOMPARE(empire_of("balanced"), std::pair(true, true));
        QCOMPARE(empire_of("pacifist"), std::pair(true, false));
        QCOMPARE(empire_of("hermit"), std::pair(false, true));
    }

    void each_difficulty_is_a_step_and_normal_is_none() {
        const auto science = [](std::string_view level) {
            Board board = Board::meadow(5, 5);
            const PlayerId rome = board.player("rome");
            if (!level.empty())
                board.state.players[rome].difficulty = board.id<DifficultyId>(level);
            board.city(rome, 2, 2, 9);
            const Game game(board.state);
            return income(game, draw_up_ledger(game, rome), Yield::science);
        };
        QCOMPARE(science("normal"), science(""));
        QVERIFY(science("easy") < science("normal") && science("normal") < science("hard") &&
                science("hard") < science("brutal"));
    }

    void the_settle_and_frontier_layers_are_the_sum_of_their_sources() {
        Board board(std::vector<std::string>(7, "ggpghggfpg^gpg--"));
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 3);
        board.unit("scout", rome, 7, 3);
        const Game game(board.state);
        const PlayerView view(game, rome);
        for (const InfluenceLayer layer : {InfluenceLayer::settle, InfluenceLayer::frontier}) {
            const std::vector<int> values = influence_map(view, layer);
            QVERIFY(values[board.at(8, 3).index()] > 0);
            QCOMPARE(values[board.at(1, 3).index()], 0);
            for (const Tile tile : game.grid().tiles()) {
                int sum = 0;
                for (const InfluenceSource& source : influence_sources(view, layer, tile))
                    sum += source.amount;
                QCOMPARE(sum, values[tile.index()]);
            }
        }
    }

    void only_the_units_that_a_person_automated_play_by_themselves() {
        Board board = Board::meadow(12, 5);
        const PlayerId rome = board.player("rome");
        const UnitId scout = board.unit("scout", rome, 1, 2);
        const UnitId warrior = board.unit("warrior", rome, 1, 3);
        Game game = turn_of(board, rome);
        VERIFY_REFUSED(ask(game, order::Assign{warrior, Role::worker}), "cannot serve as worker");
        give(game, order::Assign{scout, Role::explorer});
        PlayRecord record;
        while (auto decision = decide_automated(PlayerView(game, rome), Explain::no))
            act_on(game, *decision, record);
        QVERIFY(game[scout].at != board.at(1, 2));
        QCOMPARE(game[warrior].at, board.at(1, 3));
    }
};

}  // namespace

HEXMARCH_SUITE(CivilizationsTest);
#include "civilizations_test.moc"
