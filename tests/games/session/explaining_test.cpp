// The AI must choose the same whether or not anybody reads its reasons.

#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/candidates.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Gives some of the numbers below `weights` other values, down to none.
void shake_weights(Value& weights, Dice& dice) {
    if (auto* members = weights.as<Value::Object>()) {
        for (Value::Member& member : *members) shake_weights(member.value, dice);
    } else if (auto* number = weights.as<std::int64_t>(); number && dice.chance(25)) {
        *number = dice.pick(std::array<std::int64_t, 4>{0, 1, *number / 2, *number * 9 / 10});
    }
}

/// In turn a crowded patchwork and a generated world, in every layout and shape. Wars come early,
/// and every fifth world has unusual weights for the goals.
GameState contested_world(int seed) {
    Dice dice(static_cast<std::uint64_t>(seed), "contested world");
    GameState state = ai_world(seed / 2);
    for (int tries = 0; seed % 2 == 1; ++tries) {
        const auto made = worldgen::make_candidate(
            standard_rules(),
            {.seed = seed * 100 + tries,
             .width = 2 * dice.between(10, 14),
             .height = 2 * dice.between(7, 9),
             .layout = dice.pick(all_layouts),
             .shape = dice.pick(enum_values<worldgen::Shape>)},
            {.players = dice.between(2, 4),
             .era = dice.pick(std::array{"ancient", "classical", "medieval"})});
        if (!made) continue;
        state = made->state;
        break;
    }
    state.rules = must(patch_rules(state.rules, must(parse_setting("ai.war.first_turn=20"))));
    while (seed % 5 == 4) {
        Value goals = resolved_rules(*state.rules)["ai"]["goals"];
        shake_weights(goals, dice);
        const auto shaken =
            patch_rules(state.rules, Value::object({{"ai", Value::object({{"goals", goals}})}}));
        if (!shaken) continue;
        state.rules = *shaken;
        break;
    }
    return state;
}

/// All of a decision that can reach the game.
Decision without_reasons(Decision decision) {
    decision.options = {decision.choice()};
    decision.options.front().why.clear();
    decision.options.front().told.clear();
    decision.options.front().terms.clear();
    decision.subject.clear();
    decision.chosen = 0;
    return decision;
}

/// Plays to a victory or to `last_turn`, making each decision both ways. Gives the first that
/// differs, or nothing.
std::string first_disagreement(Game& game, int last_turn, PlayRecord& record) {
    while (game.turn() < last_turn && !is_decided(game.state().header)) {
        if (!game.state().header.in_turn) begin_turn(game, player_to_move(game));
        const std::optional<Decision> silent = next_decision(game, Explain::no);
        const std::optional<Decision> spoken = next_decision(game, Explain::yes);
        if (silent.has_value() != spoken.has_value()) return "only one of the two ends the turn";
        if (!silent) {
            end_turn(game);
            continue;
        }
        if (without_reasons(*silent) != without_reasons(*spoken)) {
            return fmt::format("turn {}, {}: {} {}, but {} {} when explained", game.turn(),
                               spoken->subject, silent->choice().goal, silent->choice().score,
                               spoken->choice().goal, spoken->choice().score);
        }
        act_on(game, *spoken, record);
    }
    return {};
}

class ExplainingTest : public QObject {
    Q_OBJECT

private slots:
    /// HEXMARCH_GAMES=200 plays that many whole games, from HEXMARCH_FIRST_GAME on.
    void explaining_changes_no_choice_in_whole_games() {
        const int asked = qEnvironmentVariableIntValue("HEXMARCH_GAMES");
        const int games = asked > 0 ? asked : 5;
        const int first = qEnvironmentVariableIntValue("HEXMARCH_FIRST_GAME");
        PlayRecord record;
        int turns = 0;
        for (int seed = first; seed < first + games; ++seed) {
            Game game(contested_world(seed));
            const std::string fault = first_disagreement(game, 250, record);
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
            turns += game.turn();
        }
        qInfo("%s", fmt::format("{} games, {} turns, {} decisions, {} refused orders", games, turns,
                                record.decision_count, record.refused_orders)
                        .c_str());
        QVERIFY(turns > 100 * games);
    }

    /// The march is worth less than the rest, and both less than holding a place in the siege.
    void a_wounded_attacker_chooses_the_same_at_any_distance() {
        for (int x = 3; x < 11; ++x) {
            for (int hp = 50; hp < unit_health; hp += 7) {
                Board board = Board::meadow(14, 5);
                const PlayerId rome = board.player("rome");
                const PlayerId tyre = board.player("tyre");
                board.state.players[rome].control = Control::ai;
                board.meet(rome, tyre).war = true;
                board.reveal(rome);
                board.city(tyre, 12, 2);
                for (int y = 0; y < 5; ++y) {
                    Unit& unit = board.state.units[board.unit("swordsman", rome, y == 0 ? x : 9, y,
                                                              y == 0 ? hp : unit_health)];
                    unit.role = Role::attacker;
                    unit.target = board.at(12, 2);
                }
                Game game(board.state);
                PlayRecord record;
                QCOMPARE(first_disagreement(game, 1, record), "");
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ExplainingTest);
#include "explaining_test.moc"
