#include "core/model/land.h"
#include "core/session/play.h"
#include "tests/core/ai/front.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

struct Clash : Front {
    explicit Clash(const std::vector<std::string>& rows = std::vector<std::string>(7,
                                                                                   "gggggggggggg"))
        : Front(rows) {
        go_to_war();
    }
};

const Decision& first_search(const std::vector<Decision>& decisions) {
    return *std::ranges::find_if(decisions, [](const Decision& decision) {
        return decision.choice().update && (*decision.choice().update).line;
    });
}

class TacticsTest : public QObject {
    Q_OBJECT

private slots:
    void three_archers_kill_one_enemy_and_do_not_wound_three() {
        Clash board;
        for (int y = 2; y < 5; ++y) {
            board.guard("composite_bowman", 4, y);
            board.unit("archer", board.tyre, 6, y);
        }
        Game game(board.state);
        board.play(game);
        QVERIFY(game.holdings(board.tyre).units.size() < 3);
        QVERIFY(std::ranges::any_of(game.holdings(board.tyre).units,
                                    [&](UnitId id) { return game[id].hp == unit_health; }));
    }

    void a_shooter_prepares_the_kill_that_a_melee_unit_finishes() {
        Clash board;
        board.guard("warrior", 5, 3);
        board.guard("archer", 4, 3);
        const UnitId enemy = board.unit("warrior", board.tyre, 6, 3, 45);
        Game game(board.state);
        const std::vector<Decision> decisions = board.play(game);
        QVERIFY(!game.state().units.find(enemy));
        QVERIFY(first_search(decisions).subject.starts_with("Archer"));
    }

    void one_who_only_sacks_cities_spares_one_that_is_safe() {
        for (const bool safe : {false, true}) {
            Clash board;
            board.set("player_kinds.civilization.takes_cities=false");
            board.guard("swordsman", 5, 3);
            const CityId town = board.city(board.tyre, 6, 3);
            board.state.cities[town].hp = 1;
            board.state.cities[town].safe_until = safe ? 40 : 0;
            Game game(board.state);
            QCOMPARE(first_choice_of(board.play(game), "attack") == nullptr, safe);
        }
    }

    void nobody_attacks_where_the_reply_would_kill_it() {
        Clash board;
        const UnitId ours = board.guard("warrior", 4, 3, 70);
        board.unit("archer", board.tyre, 6, 3, 80);
        board.unit("archer", board.tyre, 6, 2);
        board.unit("archer", board.tyre, 6, 4);
        Game game(board.state);
        QVERIFY(!first_choice_of(board.play(game), "attack"));
        QVERIFY(game.grid().coord(game[ours].at).x < 4);
    }

    void the_wounded_leave_a_pass_and_the_fresh_take_their_place() {
        Clash board({"^^^^^^^^^^", "gggggggggg", "^^^^^^^^^^"});
        board.city(board.rome, 0, 1);
        board.unit("archer", board.rome, 0, 1);
        const UnitId wounded = board.guard("spearman", 4, 1, 20);
        const UnitId fresh = board.guard("spearman", 3, 1);
        board.unit("horseman", board.tyre, 5, 1);
        Game game(board.state);
        board.play(game);
        QVERIFY(game[wounded].at < game[fresh].at);
    }

    void a_worker_does_not_lure_a_garrison_out_in_a_war() {
        Clash board(std::vector<std::string>(5, "gggggggggg"));
        board.city(board.rome, 2, 2);
        const UnitId garrison = board.unit("spearman", board.rome, 2, 2);
        board.unit("worker", board.tyre, 4, 2);
        Game game(board.state);
        board.play(game);
        QCOMPARE(game[garrison].at, board.at(2, 2));
    }

    void a_melee_unit_screens_an_archer_that_could_not_get_away() {
        Clash board({"^^g^^^^", "^gggggg", "^^^^^^^"});
        const UnitId archer = board.guard("archer", 1, 1, 30);
        const UnitId shield = board.guard("spearman", 2, 0);
        board.state.story.directives.add({.player = board.rome, .units = {archer}});
        board.unit("horseman", board.tyre, 4, 1);
        board.unit("scout", board.rome, 6, 1);
        Game game(board.state);
        board.play(game);
        QVERIFY(game[shield].at == board.at(2, 1) || game[shield].at == board.at(3, 1));
    }

    void the_line_and_its_runners_up_are_shown_best_first() {
        Clash board;
        board.guard("archer", 4, 3);
        board.guard("spearman", 4, 2);
        board.unit("warrior", board.tyre, 6, 3);
        Game game(board.state);
        const std::vector<Decision> decisions = board.play(game);
        const Decision& search = first_search(decisions);
        QVERIFY(search.options.size() > 2);
        QCOMPARE(search.chosen, 0U);
        QVERIFY(std::ranges::is_sorted(search.options, std::greater(), &Option::score));
        for (const Option& option : search.options) QCOMPARE((*option.update).line->size(), 2U);
        QVERIFY(game[board.rome].memory.line.empty());
    }

    void a_higher_difficulty_searches_more_positions() {
        const auto positions = [](std::string_view difficulty) {
            Clash board;
            board.state.players[board.rome].difficulty = board.id<DifficultyId>(difficulty);
            for (int y = 1; y < 6; ++y) {
                board.guard(y % 2 == 0 ? "archer" : "spearman", 4, y);
                board.unit("warrior", board.tyre, 6, y);
            }
            Game game(board.state);
            const std::string why = first_search(board.play(game)).choice().why;
            return std::stoi(why.substr(why.rfind("; of ") + 5));
        };
        QVERIFY(positions("easy") < positions("normal"));
        QVERIFY(positions("normal") < positions("hard"));
        QVERIFY(positions("hard") < positions("brutal"));
    }

    void no_order_of_a_line_is_refused_in_random_fights() {
        constexpr std::array types{"warrior", "archer", "horseman", "catapult", "chariot_archer"};
        int searches = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(static_cast<std::uint64_t>(seed), "fight");
            std::vector<std::string> rows(7);
            for (std::string& row : rows) {
                while (row.size() < 9) row += dice.pick(std::string_view("ggggghhff-^"));
            }
            Clash board(rows);
            board.state.header.seed = seed;
            board.state.players[board.tyre].control = Control::ai;
            board.teach(board.rome, {"optics"});
            for (const Tile tile : board.state.grid().tiles()) {
                const Coord at = board.state.grid().coord(tile);
                if (is_habitable(board.rules(), board.state.map.ground(tile)) && dice.chance(35))
                    board.unit(dice.pick(types), at.x < 5 ? board.rome : board.tyre, at.x, at.y,
                               dice.between(10, 100));
            }
            Game game(board.state);
            PlayRecord record{.explain = Explain::yes};
            play_rounds(game, 4, AtVictory::play_on, record);
            QVERIFY2(record.refused_orders == 0,
                     fmt::format("seed {}: {}", seed,
                                 record.last_refused ? record.last_refused->cause : "")
                         .c_str());
            searches += first_choice_of(record.decisions, "attack") ? 1 : 0;
        }
        QVERIFY(searches > 40);
    }
};

}  // namespace

HEXMARCH_SUITE(TacticsTest);
#include "tactics_test.moc"
