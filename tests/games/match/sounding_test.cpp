#include "core/match/sounding.h"

#include <random>

#include "core/base/json.h"
#include "core/match/match.h"
#include "core/match/protocol/server.h"
#include "core/model/compare.h"
#include "core/sim/story/victory.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class SoundingTest : public QObject {
    Q_OBJECT

    static constexpr PlayerId rome{1};
    static constexpr PlayerId tyre{2};

    static Board courts() {
        Board board = Board::meadow(40, 7);
        for (int x = 2; const char* key : {"rome", "tyre", "atlantis"}) {
            const PlayerId id = board.player(key);
            board.city(id, std::exchange(x, x + 17), 3, 4);
            board.state.players[id].control = id == rome ? Control::human : Control::ai;
            board.state.players[id].gold = 1000;
        }
        board.teach(tyre, {"agriculture", "pottery", "mining", "archery"});
        board.meet(rome, tyre);
        return board;
    }

    static Match begun(const Board& board) {
        Match match = must(Match::begin(board.state));
        match.advance();
        match.update(rome);
        return match;
    }

    static bool isAgreed(Match match, const Terms& terms) {
        must(match.give(order::Propose{tyre, terms}));
        return std::ranges::count(match.update(rome).events, EventKind::agreement, &Event::kind) >
               0;
    }

private slots:
    void the_answer_is_the_one_that_the_offer_gets_and_a_remedy_is_accepted() {
        std::mt19937 dice(1);
        const auto sometimes = [&](int most) {
            return dice() % 3 == 0 ? static_cast<int>(dice() % most) : 0;
        };
        int accepted = 0;
        int remedied = 0;
        for (const bool war : {false, true}) {
            Board board = courts();
            board.meet(rome, tyre).war = war;
            const Match match = begun(board);
            const std::string before = state_hash(match.game().state());
            for (int round = 0; round < 40; ++round) {
                Terms terms{.peace = war,
                            .treaties = {enum_values<Treaty>[dice() % 3]},
                            .give = {.gold = sometimes(600)},
                            .take = {.gold = sometimes(200)}};
                const Sounding sounding = sound_out(match, rome, {tyre, terms});
                if (sounding.inclination == Inclination::unknown) continue;
                QCOMPARE(sounding.inclination == Inclination::accepts, isAgreed(match, terms));
                QVERIFY(!sounding.remedy || isAgreed(match, *sounding.remedy));
                accepted += sounding.inclination == Inclination::accepts ? 1 : 0;
                remedied += sounding.remedy ? 1 : 0;
            }
            QCOMPARE(state_hash(match.game().state()), before);
        }
        QVERIFY(accepted > 3 && remedied > 3);
    }

    void a_sale_that_is_too_dear_gets_the_best_price_and_never_becomes_a_gift() {
        Board board = courts();
        board.set("research.tech_trading=true");
        board.teach(rome, {"agriculture", "pottery", "writing", "calendar", "philosophy"});
        board.teach(tyre, {"writing", "calendar"});
        const Match match = begun(board);
        for (const auto price : {&Goods::gold, &Goods::gold_per_turn}) {
            Terms sale{.give = {.techs = {board.id<TechId>("philosophy")}}};
            sale.take.*price = 400;
            Terms best = sound_out(match, rome, {tyre, sale}).remedy.value_or(Terms());
            QVERIFY(best.give == sale.give && best.take.*price > 0);
            QVERIFY(isAgreed(match, best));
            ++(best.take.*price);
            QVERIFY(!isAgreed(match, best));
        }
        const Terms loan{.give = {.gold_per_turn = 1}, .take = {.gold = 100}};
        QVERIFY(sound_out(match, rome, {tyre, loan}).remedy.value_or(loan).take.gold > 0);
    }

    void the_reasons_speak_to_the_seat() {
        const Sounding sounding =
            sound_out(begun(courts()), rome, {tyre, {.treaties = {Treaty::open_borders}}});
        QCOMPARE(std::ranges::count(sounding.terms, "What you would learn from us",
                                    &Consideration::label),
                 1);
    }

    void it_tells_nothing_of_a_treasury_a_demand_or_a_person() {
        Board board = courts();
        const Terms dear{.treaties = {Treaty::open_borders}, .take = {.gold = 700}};
        const Sounding rich = sound_out(begun(board), rome, {tyre, dear});
        QVERIFY(rich.if_able);
        board.state.players[tyre].gold = 500;
        QVERIFY(sound_out(begun(board), rome, {tyre, dear}) == rich);
        QVERIFY(sound_out(begun(board), rome, {tyre, {.take = {.gold = 1}}}) == Sounding());
        board.state.players[tyre].control = Control::human;
        QVERIFY(sound_out(begun(board), rome, {tyre, dear}) == Sounding());
        QVERIFY(std::ranges::none_of(
            public_standings(begun(board), rome),
            [](const PublicStanding& each) { return each.attitude.has_value(); }));
    }

    void only_those_that_have_been_met_stand_in_the_table() {
        const Match match = begun(courts());
        const std::vector<PublicStanding> table = public_standings(match, rome);
        QCOMPARE(table.size(), 2U);
        QCOMPARE(table.front().player, tyre);
        QCOMPARE(table.front().score, score(match.game(), tyre));
        QCOMPARE(table.front().techs, 4);
        QVERIFY(table.front().attitude && !table.back().attitude);
    }

    void a_program_can_ask_for_both() {
        Server server(courts().state, {rome}, AtVictory::stop);
        const std::string standings = json_line(server.answer(R"({"do": "standings"})"));
        QVERIFY2(standings.find("tyre") != std::string::npos &&
                     standings.find("atlantis") == std::string::npos,
                 standings.c_str());
        const std::string sounding = json_line(server.answer(
            R"({"do": "sound_out", "order": {"type": "propose", "to": "tyre", "terms": {"give": {"gold": 50}}}})"));
        QVERIFY2(sounding.find("accepts") != std::string::npos, sounding.c_str());
        QVERIFY(server.answer(R"({"do": "sound_out", "order": {"type": "choose", "option": 0}})")
                    .find("code"));
    }
};

}  // namespace

HEXMARCH_SUITE(SoundingTest);

}  // namespace hexmarch::test

#include "sounding_test.moc"
