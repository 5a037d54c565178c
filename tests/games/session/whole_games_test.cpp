#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/view/legal_orders.h"
#include "core/worldgen/candidates.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

GameState small_world(int seed) {
    return must(worldgen::make_candidate(standard_rules(),
                                         {.seed = seed, .width = 36, .height = 24}, {.players = 3}))
        .state;
}

GameState after_rounds(GameState state, int rounds, Explain explain = Explain::no) {
    Game game(std::move(state));
    PlayRecord record{explain};
    play_rounds(game, rounds, AtVictory::play_on, record);
    if (record.refused_orders > 0) throw std::logic_error("an order of the AI was refused");
    if (const std::string fault = fault_in(game); !fault.empty()) throw std::logic_error(fault);
    return game.state();
}

/// Whether `conceivable_orders` promises to hold such an order.
bool is_listed_kind(const Order& order) {
    if (const auto* research = std::get_if<order::Research>(&order)) return research->then.empty();
    return std::visit(
        []<class T>(const T&) {
            return !boost::mp11::mp_contains<
                std::variant<order::Move, order::Propose, order::Cancel, order::Assign,
                             order::SetSpecialists, order::SetFocus, order::FoundCity,
                             order::UseAbility, order::Raze>,
                T>::value;
        },
        order);
}

class WholeGamesTest : public QObject {
    Q_OBJECT

private slots:
    /// `./dev sanitize` compares the signature with that of the optimised build.
    void a_game_is_the_same_across_a_save() {
        const GameState start = small_world(1);
        const GameState whole = after_rounds(start, 250);
        const GameState resumed = after_rounds(reloaded(after_rounds(start, 113)), 137);
        QCOMPARE(first_difference(resumed, whole), "");
        QVERIFY(whole.cities.size() >= 12 && whole.header.winner);
        qInfo("signature %s", state_hash(whole).c_str());
    }

    void asking_for_reasons_changes_no_decision() {
        GameState start = small_world(2);
        start.players[PlayerId(2)].control = Control::random;
        QCOMPARE(first_difference(after_rounds(start, 130, Explain::yes), after_rounds(start, 130)),
                 "");
    }

    void the_list_of_legal_orders_misses_none_of_its_kinds() {
        int found = 0;
        for (int seed = 0; seed < 4; ++seed) {
            Game game(random_world(seed));
            while (game.turn() < 15) play_random_turn(game);
            const PlayerId player = player_to_move(game);
            begin_turn(game, player);
            const PlayerView view(game, player);
            std::vector<Order> listed = conceivable_orders(view);
            const auto add = [&](const auto& piece) {
                std::ranges::copy(conceivable_orders(view, piece), std::back_inserter(listed));
            };
            std::ranges::for_each(view.units(), add);
            std::ranges::for_each(view.cities(), add);
            Dice dice(static_cast<std::uint64_t>(seed), "legal");
            for (int i = 0; i < 1500; ++i) {
                const Order order = random_order(game, player, dice);
                if (!is_listed_kind(order) || !view.check(order)) continue;
                QVERIFY2(std::ranges::count(listed, order) > 0,
                         std::to_string(order.index()).c_str());
                ++found;
            }
        }
        QVERIFY(found > 300);
    }
};

}  // namespace

HEXMARCH_SUITE(WholeGamesTest);
#include "whole_games_test.moc"
