#include "core/sim/society/court.h"

#include "core/sim/economy/ledger.h"
#include "core/sim/society/dilemmas.h"
#include "core/sim/society/discontent.h"
#include "core/view/choices.h"
#include "tests/core/sim/lands.h"
#include "tests/support/board.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Rules with one dilemma, about a city of five citizens or more.
struct Palace : Lands {
    Palace() {
        Value none = Value::object();
        for (const Dilemma& dilemma : rules().dilemmas) none[dilemma.key] = Value();
        state.rules = must(patch_rules(state.rules, Value::object({{"dilemmas", none}})));
        patch(
            R"({"people": {"enabled": true}, "court": {"first_dilemma": 0, "dilemma_every": 1, "repeat_after": 50},
            "dilemmas": {"flood": {"name": "Flood", "text": "{city} is under water.", "about_city": true,
                "available": {"all": [{"type": "citizens", "at_least": 5}]},
                "options": [{"text": "Pay", "effects": [{"stat": "free_gold", "amount": -10, "where": {"per_citizens": 1}}]},
                            {"text": "Wait", "turns": 2, "effects": [{"stat": "stir_discontent", "amount": 20},
                                {"stat": "approval", "amount": -7, "scope": "empire"}]}]}}})");
    }
};

/// A town of Rome's whose discontent grows by 8 a turn.
struct Neglect : Lands {
    explicit Neglect(int x) : town(city(rome, x, 4, 4)) {
        patch(
            R"({"unrest": {"most_gain": 8, "warning_turns": 4, "restless_at": 30, "unrest_at": 60, "distance": 8, "yield_penalty": 50, "citizens_per_rebel": 4},
                  "traits": {"odious": {"effects": [{"stat": "discontent", "amount": 50, "scope": "cities", "where": {"none": [{"type": "circumstance", "is": "capital"}]}}]}}})");
        (*this)[rome].traits = {id<TraitId>("odious")};
    }

    /// What is told of unrest in so many turns, as "TURN DETAIL MOOD AMOUNT;" for each event.
    std::string play(Game& game, int turns) const {
        Events events;
        game.record_events(&events);
        for (int turn = 0; turn < turns; ++turn) {
            game.change_header([](Header& header) { ++header.turn; });
            pass_to(game, rome);
        }
        game.record_events(nullptr);
        std::string told;
        for (const Event& e : events) {
            if (e.kind == EventKind::unrest)
                told +=
                    fmt::format("{} {} {} {};", e.turn, key_of(e.detail), key_of(e.mood), e.amount);
        }
        return told;
    }

    CityId town;
};

class CourtTest : public QObject {
    Q_OBJECT

private slots:
    void a_dilemma_arises_from_the_state_and_says_what_each_option_does() {
        Palace s;
        QVERIFY(choices_of(turn_of(s, s.rome).state(), s.rome).empty());
        const CityId town = s.city(s.rome, 8, 4, 6);
        s[town].name = "*Ostia*";
        s[s.rome].gold = 59;
        Game game = turn_of(s, s.rome);
        const ChoiceLine choice = choices_of(game.state(), s.rome).at(0);
        QCOMPARE(choice.text, "\\*Ostia\\* is under water.");
        QCOMPARE(choice.options.at(0).text, "Pay");
        QCOMPARE(choice.options.at(0).outcome, "−60 gold at once");
        QCOMPARE(choice.options.at(1).text, "Wait");
        QCOMPARE(choice.options.at(1).outcome, "+20 discontent at once; for 2 turns, −7 approval");
        VERIFY_REFUSED(ask(game, order::Choose{0}), "not open");
        const int before = approval(game, s.rome, Occupation::farmers);
        give(game, order::Choose{1});
        QCOMPARE(game[town].discontent, 20);
        QCOMPARE(game[s.roma].discontent, 0);
        QCOMPARE(approval(game, s.rome, Occupation::farmers), before - 7);
        QCOMPARE(fault_in(game), "");
        game.change_header([](Header& header) { header.turn = 2; });
        pass_to(game, s.rome);
        QCOMPARE(approval(game, s.rome, Occupation::farmers), before);
        QVERIFY(choices_of(game.state(), s.rome).empty());
    }

    void an_open_dilemma_asks_what_it_would_cost_now() {
        Palace s;
        s.set(R"(dilemmas.flood.options=[{"text": "Wait"}, {"text": "Pay", "effects":
            [{"stat": "free_gold", "amount": -30, "where": {"per": {"type": "cities"}}}]}])");
        s[s.roma].size = 6;
        s[s.rome].gold = 45;
        const UnitId settler = s.unit("settler", s.rome, 8, 4);
        Game game = turn_of(s, s.rome);
        const auto price = [&] {
            return choices_of(game.state(), s.rome).at(0).options.at(1).outcome;
        };
        QCOMPARE(price(), "−30 gold at once");
        give(game, order::FoundCity{settler});
        QCOMPARE(price(), "−60 gold at once");
        VERIFY_REFUSED(ask(game, order::Choose{1}), "not open");
    }

    void ending_the_turn_is_no_way_out_of_a_dilemma() {
        Palace s;
        s[s.roma].size = 6;
        Game game = turn_of(s, s.rome);
        end_turn(game);
        QCOMPARE(game[s.rome].court.decrees.size(), 1U);
    }

    void a_childs_succession_is_disputed() {
        Lands s;
        s.patch(R"({"people": {"enabled": true}, "court": {"first_dilemma": 99}})");
        s[s.rome].ruler = {"Old", 200};
        s[s.rome].heir = {"Young", 5};
        Game game = turn_of(s, s.rome);
        pass_to(game, s.rome);
        Game fought = game;
        QCOMPARE(choices_of(game.state(), s.rome).at(0).title, "A Child on the Throne");
        give(game, order::Choose{1});
        QVERIFY(game[s.rome].ruler.name != "Young" && game[s.rome].ruler.age >= 16);
        give(fought, order::Choose{2});
        QCOMPARE(fought[s.rome].ruler.name, "Young");
        QCOMPARE(fought.holdings(barbarians).units.size(), 2U);
    }

    void neglect_leads_by_announced_steps_to_rebels() {
        const Neglect s(8);
        Game game = turn_of(s, s.rome);
        QCOMPARE(s.play(game, 8), "4 none restless 4;8 none unrest 5;");
        Game calm = game;
        calm.set(s.town, &City::mood, Mood::calm);
        QCOMPARE(account_of(game, game[s.town], 0).yields.science,
                 account_of(calm, calm[s.town], 0).yields.science / 2);
        game.change(s.town, [](City& city) { city.food = 0; });
        QVERIFY(s.play(game, 5).starts_with("13 rebels restless"));
        QVERIFY(game.holdings(barbarians).units.size() >= 2);
        QCOMPARE(game[s.town].owner, s.rome);
    }

    void no_blow_skips_a_warning() {
        Neglect s(8);
        s[s.town].discontent = max_discontent;
        Game game = turn_of(s, s.rome);
        QCOMPARE(s.play(game, 8), "1 none restless 4;5 none unrest 4;");
    }

    void a_far_city_breaks_away_unless_it_has_a_garrison() {
        Neglect s(18);
        Game game = turn_of(s, s.rome);
        QVERIFY(s.play(game, 13).ends_with("13 broke_away unrest 0;"));
        QCOMPARE(game[s.town].owner, s.tyre);
        QCOMPARE(fault_in(game), "");
        s.unit("warrior", s.rome, 18, 4);
        Game held = turn_of(s, s.rome);
        s.play(held, 13);
        QCOMPARE(held[s.town].owner, s.rome);
    }

    void a_city_that_is_cared_for_calms_down() {
        const Neglect s(8);
        Game game = turn_of(s, s.rome);
        s.play(game, 8);
        game.set(s.rome, &Player::traits, {});
        game.set(s.town, &City::discontent, 10);
        QCOMPARE(s.play(game, 3), "9 calmed restless 0;10 calmed calm 0;");
    }

    void the_standard_rules_have_two_dozen_dilemmas() {
        QVERIFY(standard_rules()->dilemmas.size() >= 24);
    }
};

}  // namespace

HEXMARCH_SUITE(CourtTest);
#include "court_test.moc"
