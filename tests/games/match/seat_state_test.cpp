#include "core/base/json.h"
#include "core/match/protocol/seat_json.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/view/explanation_json.h"
#include "core/view/legal_orders.h"
#include "core/view/seat_view.h"
#include "tests/games/match/secret_changer.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

SeatState state_of(const Game& game, PlayerId seat) {
    SeatIds ids(game, seat);
    return seat_state(game, ids);
}

std::string outcome_of(const Allowed<Plan>& plan) {
    if (!plan) return refusal_of(plan);
    const Forecast odds = plan->forecast.value_or(Forecast());
    return fmt::format("{} in {} for {}; {} against {}",
                       fmt::join(plan->path | std::views::transform(&Tile::value), " "),
                       plan->turns, plan->cost, odds.attack, odds.defense);
}

std::vector<Order> orders_to_try(const Game& game, PlayerId seat, Dice& dice) {
    const PlayerView view(game, seat);
    std::vector<Order> orders = conceivable_orders(view);
    const auto add = [&](const auto& piece) {
        std::ranges::move(conceivable_orders(view, piece), std::back_inserter(orders));
    };
    std::ranges::for_each(view.units(), add);
    std::ranges::for_each(view.cities(), add);
    for (int i = 0; i < 100; ++i) orders.push_back(random_order(game, seat, dice));
    return orders;
}

/// Empty if the two texts are equal.
std::string where_they_part(const std::string& seen, const std::string& truth) {
    if (truth == seen) return {};
    const auto from =
        std::max<std::ptrdiff_t>(0, std::ranges::mismatch(truth, seen).in1 - truth.begin() - 100);
    return fmt::format("{}, not {}", seen.substr(from, 200), truth.substr(from, 200));
}

/// The first figure or check on which a seat's state alone and the whole game disagree. `fights`
/// counts the fights.
std::string disagreement(const Game& game, SeatIds& ids, Dice& dice, int& fights) {
    const PlayerId seat = ids.seat();
    const SeatView view(seat_state(game, ids));
    for (const Order& order : orders_to_try(game, seat, dice)) {
        const Allowed<Plan> truth = plan_order(game, seat, order);
        // A random order may name a piece of which the seat must not learn.
        const Order at_seat = SeatIds(ids).to_seat(order);
        const std::string seen = outcome_of(view.check(at_seat));
        const bool names_a_stranger = ids.to_game(at_seat) != order;
        if (names_a_stranger ? truth.has_value() : seen != outcome_of(truth)) {
            return fmt::format("order {}: {}, not {}", order.index(), seen, outcome_of(truth));
        }
        fights += truth && truth->forecast ? 1 : 0;
    }
    std::string truth;
    std::string seen;
    const auto add = [&](auto id) {
        truth += json_line(figures_json("", figures_of(game, id)));
        seen += json_line(figures_json("", figures_of(view.game(), ids.to_seat(id))));
    };
    add(seat);
    std::ranges::for_each(game.holdings(seat).cities, add);
    std::ranges::for_each(game.holdings(seat).units, add);
    for (const TechId tech : game.rules().techs.ids()) {
        truth += fmt::format(" {}", diffusion_bonus(game, seat, tech));
        seen += fmt::format(" {}", view.diffusion(tech).bonus);
    }
    return where_they_part(seen, truth);
}

class SeatStateTest : public QObject {
    Q_OBJECT

private slots:
    void hidden_facts_change_no_byte_of_a_seats_state() {
        std::map<std::string, int> changes;
        for (int seed = 0; seed < 24; ++seed) {
            Game game(seed < 16 ? random_world(seed) : stormy_world(seed));
            while (game.turn() < 1 + seed % 8 * 3) play_random_turn(game);
            Dice dice(static_cast<std::uint64_t>(seed), "secrets");
            const PlayerId seat = dice.pick(game.living_players());
            const Game twin(SecretChanger(game, seat, dice, changes).twin());
            const std::string leak = where_they_part(json_line(seat_json(state_of(twin, seat))),
                                                     json_line(seat_json(state_of(game, seat))));
            QVERIFY2(leak.empty(), leak.c_str());
        }
        QCOMPARE(changes.size(), 14U);
        for (const auto& [kind, count] : changes) QVERIFY2(count > 0, kind.c_str());
    }

    void the_state_alone_gives_the_checks_and_figures_of_the_whole_game_and_reads_back() {
        int fights = 0;
        for (int seed = 0; seed < qMax(3, qEnvironmentVariableIntValue("HEXMARCH_GAMES")); ++seed) {
            Game game(seed % 3 == 0 ? ai_world(seed) : stormy_world(seed));
            Dice dice(static_cast<std::uint64_t>(seed), "orders");
            std::vector<SeatIds> seats;
            for (const PlayerId id : game.state().players.ids()) seats.emplace_back(game, id);
            PlayRecord record;
            while (game.turn() < 90) {
                const PlayerId seat = player_to_move(game);
                begin_turn(game, seat);
                if (game.turn() % 8 == 1) {
                    const std::string fault = disagreement(game, seats[seat.index()], dice, fights);
                    QVERIFY2(fault.empty(), fmt::format("seed {}, turn {}, player {}: {}", seed,
                                                        game.turn(), seat.value, fault)
                                                .c_str());
                    const SeatState state = seat_state(game, seats[seat.index()]);
                    const Value json = must(parse_json(json_line(seat_json(state)), "seat"));
                    const SeatState read = must(read_seat_json(json, standard_rules()));
                    QCOMPARE(first_difference(read.board, state.board), "");
                    QVERIFY(read == state);
                }
                play_turn(game, seat, record);
            }
        }
        QVERIFY(fights > 20);
    }

    void a_stranger_has_no_place_in_the_state_and_still_counts_for_diffusion() {
        Board board = Board::meadow(30, 3);
        const PlayerId atlantis = board.player("atlantis");
        const PlayerId rome = board.player("rome");
        const PlayerId tyre = board.player("tyre");
        board.city(atlantis, 28, 1);
        board.city(rome, 1, 1);
        board.city(tyre, 14, 1);
        board.meet(rome, tyre).treaties = {Treaty::open_borders};
        for (const PlayerId id : {atlantis, tyre}) board.teach(id, {"pottery"});
        const Game game(board.state);
        const SeatView view(state_of(game, rome));
        QCOMPARE(json_line(seat_json(view.state())).find("atlantis"), std::string::npos);
        QCOMPARE(view.board().players.size(), 3U);
        QCOMPARE(view.name(view.rivals().at(0)), "Tyre");
        const auto pottery = board.id<TechId>("pottery");
        QVERIFY(view.diffusion(pottery).bonus > 0);
        QCOMPARE(view.diffusion(pottery).bonus, diffusion_bonus(game, rome, pottery));
    }

    void a_captured_city_keeps_its_age_under_a_newer_id() {
        Board board = Board::meadow(12, 3);
        const PlayerId rome = board.player("rome");
        const CityId old = board.city(board.player("tyre"), 2, 1);
        const CityId young = board.city(rome, 6, 1);
        const Tile between = board.at(4, 1);
        board.state.map.owner.set(between, rome);
        Game game(board.state);
        SeatIds ids(game, rome);
        game.set(old, &City::owner, rome);
        game.set_owner(game[old].at, rome);
        const SeatView view(seat_state(game, ids));
        QVERIFY(ids.to_seat(old) > ids.to_seat(young));
        QCOMPARE(std::ranges::count(view.report(view[ids.to_seat(old)]).workable, between), 1);
        QCOMPARE(std::ranges::count(view.report(view[ids.to_seat(young)]).workable, between), 0);
    }
};

}  // namespace

HEXMARCH_SUITE(SeatStateTest);

#include "seat_state_test.moc"
