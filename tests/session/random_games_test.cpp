#include "core/model/compare.h"
#include "core/view/figures.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Game played(int seed, int turns) {
    Game game(random_world(seed));
    while (game.turn() < turns) play_random_turn(game);
    return game;
}

bool adds_up(const Breakdown& figure) {
    const auto hundredths = [](const Breakdown& row) {
        return row.value * (row.decimals ? 1 : 100);
    };
    std::int64_t sum = 0;
    for (const Breakdown& row : figure.rows) sum += hundredths(row);
    return figure.rows.empty() ||
           (sum == hundredths(figure) && std::ranges::all_of(figure.rows, adds_up));
}

class RandomGamesTest : public QObject {
    Q_OBJECT

private slots:
    /// HEXMARCH_GAMES=200 plays that many whole games, from HEXMARCH_FIRST_GAME on.
    void random_orders_keep_every_invariant() {
        const int asked = qEnvironmentVariableIntValue("HEXMARCH_GAMES");
        const int first = qEnvironmentVariableIntValue("HEXMARCH_FIRST_GAME");
        std::vector<int> given(std::variant_size_v<Order>);
        for (int seed = first; seed < first + (asked > 0 ? asked : 3); ++seed) {
            Game game(random_world(seed));
            while (game.turn() < 250) {
                const bool last = player_to_move(game) == barbarians;
                std::ranges::transform(given, play_random_turn(game), given.begin(), std::plus());
                const std::string fault = last ? fault_in(game) : "";
                QVERIFY2(fault.empty(),
                         fmt::format("seed {}, turn {}: {}", seed, game.turn(), fault).c_str());
            }
            QVERIFY(is_decided(game.state().header) || game.living_teams().empty());
        }
        qInfo("orders given, by kind: %s", fmt::format("{}", fmt::join(given, " ")).c_str());
        QVERIFY(std::ranges::count(given, 0) <= (asked >= 50 ? 0 : 4));
    }

    void a_refusal_changes_nothing() {
        Game game = played(5, 40);
        const PlayerId player = player_to_move(game);
        begin_turn(game, player);
        Dice dice(1, "refusals");
        int refused = 0;
        for (int i = 0; i < 600; ++i) {
            const GameState before = game.state();
            const Result<> done = give_order(game, player, random_order(game, player, dice));
            if (done) continue;
            ++refused;
            QVERIFY(!done.error().cause.empty());
            QCOMPARE(first_difference(before, game.state()), "");
        }
        QVERIFY(refused > 300);
        QCOMPARE(fault_in(game), "");
    }

    void a_reloaded_twin_stays_equal() {
        Game game = played(6, 50);
        Game twin(reloaded(game.state()));
        while (game.turn() < 100) {
            play_random_turn(game);
            play_random_turn(twin);
        }
        QCOMPARE(first_difference(game.state(), twin.state()), "");
        QCOMPARE(state_hash(twin.state()), state_hash(game.state()));
    }

    void the_rows_of_every_figure_add_up_to_it() {
        const Game game = played(7, 90);
        Figures all;
        const auto add = [&](const Figures& more) {
            all.insert(all.end(), more.begin(), more.end());
        };
        for (const Tile tile : game.grid().tiles()) add(figures_of(game, tile));
        for (const Unit& unit : game.state().units) add(figures_of(game, unit.id));
        for (const City& city : game.state().cities) add(figures_of(game, city.id));
        for (const PlayerId id : game.state().players.ids()) add(figures_of(game, id));
        QVERIFY(game.state().cities.size() >= 4);
        for (const Breakdown& figure : all) QVERIFY2(adds_up(figure), figure.label.c_str());
    }
};

}  // namespace

HEXMARCH_SUITE(RandomGamesTest);
#include "random_games_test.moc"
