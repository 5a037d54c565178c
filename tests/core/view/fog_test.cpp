#include "core/ai/decide.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/session/play.h"
#include "core/sim/map/camps.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/paths.h"
#include "core/view/known_state.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Changes land, camps, units and rivals' plans where `player` is not looking.
int change_the_unseen(Game& game, PlayerId player, Dice& dice) {
    const Ruleset& rules = game.rules();
    const Knowledge known(game, player);
    const UnitTypeId brute = rules.units.find("brute");
    int changes = 0;
    for (const Tile tile : game.grid().tiles()) {
        // What stands just out of sight can still screen the view, so leave the skyline alone.
        if (known.sees(tile) || !is_habitable(rules, game.map().ground(tile))) continue;
        const Occupants here = game.at(tile);
        Ground ground = game.map().ground(tile);
        ground.improvement = dice.chance(50) ? rules.improvements.find("farm") : ImprovementId();
        ground.road = dice.chance(50) ? Road::intact : Road::none;
        game.set_ground(tile, well_formed(rules, ground));
        if (here.military) game.set(here.military, &Unit::hp, dice.between(1, unit_health));
        if (here.city) game.set(here.city, &City::hp, dice.between(1, city_health));
        if (here.civilian) game.remove_unit(here.civilian);
        if (player != barbarians && here == Occupants() && !ground.owner && dice.chance(30)) {
            game.add_unit({.type = brute, .owner = barbarians, .at = tile});
            if (dice.chance(30)) game.add_camp({.at = tile});
        }
        ++changes;
    }
    for (const PlayerId rival : game.state().civilized_players()) {
        if (game.team_of(rival) == game.team_of(player)) continue;
        game.set(rival, &Player::researching, {});
        game.set(rival, &Player::culture, game[rival].culture + 100);
        if (player != barbarians) game.set(rival, &Player::gold, game[rival].gold + 100);
    }
    return changes;
}

std::string answer(const Result<Plan>& plan) {
    if (!plan) return plan.error().text();
    const Forecast odds = plan->forecast.value_or(Forecast());
    return fmt::format("{} in {} for {}; {} against {}",
                       fmt::join(plan->path | std::views::transform(&Tile::value), " "),
                       plan->turns, plan->cost, odds.attack, odds.defense);
}

class FogTest : public QObject {
    Q_OBJECT

private slots:
    void unseen_facts_change_no_map_refusal_plan_or_decision() {
        int changes = 0;
        for (int seed = 0; seed < 8; ++seed) {
            Game game(random_world(seed));
            while (game.turn() < 4 + 3 * seed) play_random_turn(game);
            const PlayerId player = seed % 2 == 0 ? barbarians : PlayerId(1);
            begin_turn(game, player);
            Game other = game;
            Dice dice(static_cast<std::uint64_t>(seed), "hidden");
            changes += change_the_unseen(other, player, dice);

            const PlayerView ours(game, player);
            const PlayerView theirs(other, player);
            QCOMPARE(fog_of(ours), fog_of(theirs));
            QCOMPARE(first_difference(known_state(game, player), known_state(other, player)), "");
            QVERIFY(decide(ours, Explain::yes) == decide(theirs, Explain::yes));
            for (int i = 0; i < 300; ++i) {
                const Order order = random_order(game, player, dice);
                QCOMPARE(answer(check_order(other, player, order)),
                         answer(check_order(game, player, order)));
            }
        }
        QVERIFY(changes > 200);
    }

    void unseen_facts_change_no_decision_of_a_civilization() {
        Game game(ai_world(4));
        Dice dice(4, "hidden");
        PlayRecord record;
        int compared = 0;
        while (game.turn() < 50) {
            const PlayerId player = player_to_move(game);
            play_turn(game, player, record, 1);
            if (!game.state().header.in_turn || !dice.chance(15)) continue;
            const std::optional<Decision> decision = next_decision(game, Explain::yes);
            Game other = game;
            // The answer to an offer is another player's decision.
            change_the_unseen(other, decision ? decision->player : player, dice);
            QVERIFY(decision == next_decision(other, Explain::yes));
            ++compared;
        }
        QVERIFY(compared > 100);
    }

    void a_settler_learns_of_a_hidden_city_only_by_trying() {
        Board board = Board::meadow(6, 1);
        const PlayerId rome = board.player("rome");
        const UnitId settler = board.unit("settler", rome, 0, 0);
        board.city(board.player("tyre"), 3, 0);
        Game game = turn_of(board, rome);
        give(game, order::FoundCity{settler});
        QCOMPARE(game.state().cities.size(), 1U);
        VERIFY_REFUSED(ask(game, order::FoundCity{settler}), "Tyre 1 is too close");
    }
};

}  // namespace

HEXMARCH_SUITE(FogTest);

#include "fog_test.moc"
