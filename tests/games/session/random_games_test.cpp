#include "core/model/compare.h"
#include "core/view/breakdowns.h"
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
        Events events;
        for (int seed = first; seed < first + (asked > 0 ? asked : 4); ++seed) {
            Game game(stormy_world(seed));
            Referee referee(game);
            while (game.turn() < (asked > 0 || seed == first ? 250 : 120)) {
                const bool last = player_to_move(game) == barbarians;
                const int refused = play_treacherous_turn(game, referee, given);
                const std::string fault = refused > 0 ? "an order of the AI was refused"
                                          : last      ? referee.fault() + fault_in(game)
                                                      : referee.fault();
                QVERIFY2(fault.empty(),
                         fmt::format("seed {}, turn {}: {}", seed, game.turn(), fault).c_str());
            }
            QVERIFY(game.turn() < 250 || is_decided(game.state().header) ||
                    game.living_teams().empty());
            QCOMPARE(first_difference(game.state(), reloaded(game.state())), "");
            std::ranges::copy(referee.events(), std::back_inserter(events));
        }
        qInfo("orders given, by kind: %s", fmt::format("{}", fmt::join(given, " ")).c_str());
        QCOMPARE(std::ranges::count(given, 0), 0);
        using enum EventDetail;
        for (const EventDetail detail :
             {vassalage_ended, gold_not_paid, resource_not_delivered, debt_paid, withdrew, spawned,
              put_out, greeted, favour_changed, quest_done, first_finder, rebels}) {
            QVERIFY2(std::ranges::count(events, detail, &Event::detail) > 0, key_of(detail).data());
        }
        QVERIFY(std::ranges::any_of(events, [](const Event& event) {
            return event.terms &&
                   ((*event.terms).give.submission || (*event.terms).take.submission);
        }));
        QVERIFY(std::ranges::any_of(events, [](const Event& event) {
            return event.tie.bond == Bond::vassal_of || event.other_tie.bond == Bond::vassal_of;
        }));
    }

    void each_invariant_fails_on_a_planted_fault() {
        Board board({"gggggggggggg", "ggggglgggggg", "gggggggggggg", "------------"});
        const PlayerId red = board.player("red");
        const PlayerId blue = board.player("blue");
        const PlayerId green = board.player("green");
        const CityId port = board.city(red, 1, 2);
        const CityId town = board.city(blue, 8, 1);
        const UnitId soldier = board.unit("warrior", red, 3, 1);
        board.unit("scout", green, 11, 0);
        board.meet(red, blue).peace_until = 10;
        board.meet(blue, green).war = true;
        const auto relation = [&](PlayerId one, PlayerId other) {
            return Relation{.teams = {board.state.team_of(one), board.state.team_of(other)}};
        };
        const auto subject = [&](Game& game) {
            Relation yoke = relation(red, blue);
            yoke.vassal = game.team_of(red);
            game.set_relation(yoke);
        };
        const std::vector<std::pair<std::string_view, std::function<void(Game&)>>> faults{
            {"gold changed by 1",
             [&](Game& game) { game.set(blue, &Player::gold, game[blue].gold + 1); }},
            {"exports Salt",
             [&](Game& game) {
                 game.change_deals([&](std::vector<Deal>& deals) {
                     deals.push_back({red, blue, 0, {{board.id<ResourceId>("salt"), 1}}, 9});
                 });
             }},
            {"not in its master's war", subject},
            {"master of Red is dead",
             [&](Game& game) {
                 subject(game);
                 game.change_story([&](Story& story) { story.losers.insert(blue); });
             }},
            {"ended early",
             [&](Game& game) {
                 game.set_relation({.teams = relation(red, blue).teams, .war = true});
             }},
            {"ended unasked", [&](Game& game) { game.set_relation(relation(blue, green)); }},
            {"unwelcome", [&](Game& game) { game.move_unit(soldier, board.at(7, 1)); }},
            {"shut in",
             [&](Game& game) {
                 const Tile lake = board.at(5, 1);
                 const UnitId ship = game.add_unit(
                     {.type = board.id<UnitTypeId>("trireme"), .owner = red, .at = lake});
                 game.report({.kind = EventKind::unit_raised,
                              .player = red,
                              .unit = ship,
                              .from = game[port].at,
                              .at = lake});
             }},
            {"dead and owns land", [&](Game& game) { game.remove_city(town); }},
        };
        for (const auto& [words, plant] : faults) {
            Game game(board.state);
            Referee referee(game);
            referee.begin_turn(red);
            QCOMPARE(referee.fault(), "");
            referee.watch({}, [&game, &act = plant] { act(game); });
            QVERIFY2(referee.fault().find(words) != std::string::npos, referee.fault().c_str());

            // Such a state is no reason to refuse a file, and play sets it right.
            Game opened(reloaded(game.state()));
            Referee next(opened);
            next.begin_turn(red);
            QCOMPARE(next.fault(), "");
        }
    }

    void so_does_each_about_city_states_creeds_and_moods() {
        Board board = Board::meadow(20, 4);
        const PlayerId red = board.player("red");
        const PlayerId blue = board.player("blue");
        const CityId town = board.city(red, 1, 1);
        board.city(blue, 18, 1);
        const PlayerId delphi = board.city_state("delphi", "cultured", 9, 1);
        const auto ally = [&](Game& game, PlayerId player, int influence) {
            game.set(player, &Player::abroad,
                     {{}, {{delphi, Hundredths::whole(influence), Favour::allied}}});
        };
        const auto believe = [](Game& game, const std::vector<Creed>& creeds) {
            game.change_creeds([&](std::vector<Creed>& all) { all = creeds; });
        };
        const std::vector<std::pair<std::string_view, std::function<void(Game&)>>> faults{
            {"unearned favour", [&](Game& game) { ally(game, red, 59); }},
            {"two allies",
             [&](Game& game) {
                 ally(game, red, 70);
                 ally(game, blue, 80);
             }},
            {"in two creeds",
             [&](Game& game) {
                 believe(game, {{red, "", {BeliefId(0)}}, {blue, "", {BeliefId(0)}}});
             }},
            {"too many beliefs",
             [&](Game& game) {
                 believe(game, {{red, "", {BeliefId(0), BeliefId(1)}}});
             }},
            {"unannounced", [&](Game& game) { game.set(town, &City::mood, Mood::restless); }},
        };
        for (const auto& [words, plant] : faults) {
            Game game(board.state);
            Referee referee(game);
            referee.begin_turn(red);
            QCOMPARE(referee.fault(), "");
            referee.watch({}, [&game, &act = plant] { act(game); });
            QVERIFY2(referee.fault().find(words) != std::string::npos, referee.fault().c_str());
        }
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
