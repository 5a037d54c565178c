#include "core/ai/local_influence.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Arena : Board {
    Arena() : Board(meadow(12, 7)) {}
    Decision first() const {
        Game game(state);
        return ai_turn(game).front();
    }
    PlayerId rome = player("rome");
};

std::string summary(const Decision& decision) {
    return fmt::format("{} {}", decision.choice().goal, decision.choice().score);
}

int score_of(const Decision& decision, std::string_view goal) {
    return std::ranges::find(decision.options, goal, &Option::goal)->score;
}

class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void every_decision_shows_all_nine_goals_with_reasons() {
        Arena arena;
        arena.unit("brute", barbarians, 4, 3);
        arena.unit("worker", barbarians, 8, 3);
        Game game(arena.state);
        const std::vector<Decision> decisions = ai_turn(game);
        QCOMPARE(decisions.size(), 2U);
        for (const Decision& decision : decisions) {
            QCOMPARE(decision.options.size(), 9U);
            for (const Option& option : decision.options) QVERIFY(!option.why.empty());
        }
        QCOMPARE(summary(decisions[0]), "wander 200");
        QCOMPARE(summary(decisions[1]), "be_prisoner 1000");
        QCOMPARE(std::ranges::count(decisions[1].options, 0, &Option::score), 8);
    }

    void a_sole_guard_stays_for_any_bait_and_may_shoot() {
        for (const char* type : {"brute", "archer"}) {
            Arena arena;
            arena.camp(4, 3);
            const UnitId guard = arena.unit(type, barbarians, 4, 3, 30);
            arena.unit("worker", arena.rome, 5, 3);
            const UnitId bait = arena.unit("warrior", arena.rome, 3, 3, 1);
            arena.improve("farm", 4, 2);
            Game game(arena.state);
            QCOMPARE(summary(ai_turn(game)[0]), "guard_camp 950");
            QCOMPARE(game[guard].at, arena.at(4, 3));
            QCOMPARE(game.state().units.find(bait) == nullptr, std::string(type) == "archer");
        }
    }

    void only_the_nearest_unit_returns_to_an_empty_camp() {
        Arena arena;
        arena.camp(0, 3);
        arena.unit("brute", barbarians, 9, 3);
        const UnitId near = arena.unit("brute", barbarians, 4, 3);
        Game game(arena.state);
        const std::vector<Decision> decisions = ai_turn(game);
        QCOMPARE(score_of(decisions[0], "guard_camp"), 0);
        QCOMPARE(summary(decisions[1]), "guard_camp 700");
        ai_turn(game);
        QCOMPARE(game[near].at, arena.at(0, 3));
    }

    void the_second_raider_decides_after_the_first_has_acted() {
        Arena arena;
        const UnitId worker = arena.unit("worker", arena.rome, 5, 3);
        arena.unit("brute", barbarians, 3, 3);
        arena.unit("brute", barbarians, 7, 3);
        Game game(arena.state);
        const std::vector<Decision> decisions = ai_turn(game);
        QCOMPARE(summary(decisions[0]), "capture_civilian 900");
        QCOMPARE(score_of(decisions[1], "capture_civilian"), 0);
        QCOMPARE(game[worker].owner, barbarians);
    }

    void a_guarded_civilian_is_not_for_the_taking() {
        Arena arena;
        arena.unit("worker", arena.rome, 5, 3);
        arena.unit("warrior", arena.rome, 5, 3);
        arena.unit("brute", barbarians, 4, 3);
        QCOMPARE(score_of(arena.first(), "capture_civilian"), 0);
    }

    void a_prisoner_nears_a_camp_each_turn_or_says_why_it_waits() {
        Arena arena;
        arena.camp(0, 3);
        const UnitId worker = arena.unit("worker", barbarians, 11, 3);
        Game game(arena.state);
        for (int left = 11; left > 0;) {
            ai_turn(game);
            const int now = game.grid().distance(game[worker].at, arena.at(0, 3));
            QVERIFY(now < left);
            left = now;
        }

        Board cut_off({"g-ggg"});
        cut_off.camp(0, 0);
        cut_off.unit("worker", barbarians, 2, 0);
        game = Game(cut_off.state);
        QCOMPARE(ai_turn(game)[0].choice().why, "waits: it knows no open way to a camp");
    }

    void a_safe_kill_beats_resting() {
        Arena arena;
        arena.unit("brute", barbarians, 3, 3, 60);
        const UnitId prey = arena.unit("warrior", arena.rome, 5, 3, 5);
        Game game(arena.state);
        QCOMPARE(summary(ai_turn(game)[0]), "attack 850");
        QVERIFY(!game.state().units.find(prey));
    }

    void a_hopeless_attack_is_not_made_and_the_weak_flee() {
        Arena arena;
        const UnitId brute = arena.unit("brute", barbarians, 4, 3, 15);
        arena.unit("swordsman", arena.rome, 5, 3);
        Game game(arena.state);
        const Decision decision = ai_turn(game)[0];
        QCOMPARE(score_of(decision, "attack"), 0);
        QCOMPARE(decision.choice().goal, "flee");
        QCOMPARE(game.grid().distance(game[brute].at, arena.at(5, 3)), 3);
    }

    void the_wounded_rest_until_healed_when_nothing_threatens() {
        Arena arena;
        const UnitId brute = arena.unit("brute", barbarians, 4, 3, 50);
        const Decision decision = arena.first();
        QCOMPARE(summary(decision), "heal 450");
        QCOMPARE(score_of(decision, "flee"), 0);
        Game game(arena.state);
        for (int turn = 0; turn < 5; ++turn) ai_turn(game);
        QCOMPARE(std::pair(game[brute].hp, game[brute].at), std::pair(100, arena.at(4, 3)));
    }

    void pillage_scores_by_value_over_distance() {
        const auto score = [](const char* works, int x, bool resource = false) {
            Arena arena;
            arena.unit("brute", barbarians, 4, 3);
            arena.improve(works, x, 3);
            if (resource)
                arena.state.map.resource.set(arena.at(x, 3), arena.id<ResourceId>("wheat"));
            return score_of(arena.first(), "pillage");
        };
        QVERIFY(score("road", 6) >= 300);
        QVERIFY(score("farm", 6) > score("road", 6));
        QVERIFY(score("farm", 5) > score("farm", 6));
        QCOMPARE(score("farm", 4, true), 750);
        QCOMPARE(score("farm", 11), 0);  // Never seen.

        Arena arena;
        arena.unit("brute", barbarians, 4, 3);
        arena.improve("farm", 5, 3);
        Game game(arena.state);
        ai_turn(game);
        QVERIFY(game.map().pillaged[arena.at(5, 3)]);
    }

    void a_band_sacks_a_city_that_one_raider_leaves_alone() {
        Arena arena;
        arena.state.players[arena.rome].gold = 100;
        arena.city(arena.rome, 6, 3, 2);
        arena.unit("brute", barbarians, 4, 3);
        QCOMPARE(score_of(arena.first(), "sack_city"), 0);
        for (const int y : {1, 2, 4, 5}) arena.unit("brute", barbarians, 5, y);
        Game game(arena.state);
        for (int turn = 0; turn < 4; ++turn) ai_turn(game);
        QCOMPARE(game[arena.rome].gold, 0);
    }

    void on_a_still_board_nobody_paces_between_two_tiles() {
        for (int seed = 0; seed < 12; ++seed) {
            Board board({"gg^ggfg~g", "ghg^^gg~g", "gggfg^^~~", "g^gghgggg", "gggg^ggfg"});
            board.state.header.seed = seed;
            const PlayerId rome = board.player("rome");
            board.unit("longswordsman", rome, 5, 3);
            board.improve("farm", 6, 3);
            board.unit("brute", barbarians, 0, seed % 5);
            board.unit("brute", barbarians, 8, 0);
            board.unit("brute", barbarians, 8, 4, 40);
            Game game(board.state);
            std::map<UnitId, std::vector<Tile>> tracks;
            for (int turn = 0; turn < 24; ++turn) {
                ai_turn(game);
                for (const Unit& unit : game.state().units) tracks[unit.id].push_back(unit.at);
            }
            for (const auto& [id, track] : tracks) {
                int paces = 0;
                for (std::size_t i = 2; i < track.size(); ++i) {
                    paces = track[i] == track[i - 2] && track[i] != track[i - 1] ? paces + 1 : 0;
                    QVERIFY(paces < 3);
                }
            }
        }
    }

    void a_wanderer_climbs_toward_loot_that_it_remembers() {
        Board board = Board::meadow(21, 3);
        board.reveal(barbarians);
        const UnitId brute = board.unit("brute", barbarians, 10, 1);
        board.improve("farm", 18, 1);
        Game game(board.state);
        QCOMPARE(ai_turn(game)[0].choice().goal, "wander");
        QCOMPARE(game[brute].at, board.at(12, 1));
    }

    void strength_halves_for_three_steps_and_goes_round_mountains() {
        Board board({"g^gggggg"});
        board.unit("brute", barbarians, 2, 0, 50);
        board.unit("warrior", board.player("rome"), 4, 0);
        const Game game(board.state);
        const PlayerView view(game, barbarians);
        QCOMPARE(influence_map(view, InfluenceLayer::ally),
                 (std::vector{0, 0, 400, 200, 100, 50, 0, 0}));
        QCOMPARE(influence_map(view, InfluenceLayer::threat),
                 (std::vector{0, 0, 200, 400, 800, 400, 200, 100}));
    }

    void a_local_threat_takes_the_same_detours_as_the_whole_layer() {
        Board board({"ggggggggg", "ggg^^gggg", "ggggg^ggg", "ggg-ggggg", "ggggggggg"});
        const PlayerId rome = board.player("rome");
        board.unit("warrior", rome, 4, 2);
        board.unit("brute", barbarians, 3, 2);
        const Game game(board.state);
        const PlayerView view(game, barbarians);
        const std::vector<int> whole = influence_map(view, InfluenceLayer::threat);
        const LocalInfluence local(view, InfluenceLayer::threat, board.at(3, 2), 9);
        // Two tiles away, but three steps round the mountain.
        QCOMPARE(local[board.at(6, 2)], local[board.at(4, 2)] / 8);
        QVERIFY(local[board.at(6, 2)] > 0);
        for (const Tile tile : game.grid().tiles()) QCOMPARE(local[tile], whole[tile.index()]);
    }

    void every_value_is_the_sum_of_its_sources_and_knows_only_what_was_seen() {
        Board board({"gggggggggggg", "gg^ggg-ggggg", "gggggggggggg"}, Layout::odd_r, true);
        const PlayerId rome = board.player("rome");
        board.unit("brute", barbarians, 0, 1);
        board.unit("archer", barbarians, 1, 0);
        board.city(rome, 10, 1);
        board.unit("worker", rome, 1, 2);
        board.improve("farm", 11, 1);
        board.improve("road", 11, 1);
        const Game game(board.state);
        board.unit("knight", rome, 5, 1);
        board.improve("mine", 6, 0);
        const Game with_hidden(board.state);
        const PlayerView view(game, barbarians);
        for (const auto layer :
             {InfluenceLayer::ally, InfluenceLayer::threat, InfluenceLayer::loot}) {
            const std::vector<int> values = influence_map(view, layer);
            QVERIFY(values[board.at(0, 1).index()] > 0);
            QCOMPARE(influence_map(PlayerView(with_hidden, barbarians), layer), values);
            const LocalInfluence local(view, layer, board.at(0, 1), 6);
            for (const Tile tile : game.grid().tiles()) {
                int sum = 0;
                for (const auto& source : influence_sources(view, layer, tile))
                    sum += source.amount;
                QCOMPARE(sum, values[tile.index()]);
                if (game.grid().distance(tile, board.at(0, 1)) <= 6) QCOMPARE(local[tile], sum);
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(GoalsTest);
#include "goals_test.moc"
