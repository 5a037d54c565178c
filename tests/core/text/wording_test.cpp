#include <set>

#include "core/base/platform/files.h"
#include "core/text/event_words.h"
#include "core/text/refusal_words.h"
#include "core/text/story_words.h"
#include "tests/support/play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void a_tester_reads_numbers_and_a_person_reads_whose() {
        Board board = Board::meadow(5, 1);
        const PlayerId rome = board.player("rome");
        const UnitId scout = board.unit("scout", rome, 0, 0);
        const Refusal lost{.unit = scout, .tile = board.at(4, 0), .code = RefusalCode::no_path};
        QCOMPARE(refusal_words(board.state, lost), "Scout 1 knows no way to (4, 0)");
        QCOMPARE(refusal_words(board.state, lost, {rome}), "your Scout knows no way to that tile");

        const Event blow{.kind = EventKind::attacked,
                         .player = barbarians,
                         .other = rome,
                         .unit = UnitId(31),
                         .amount = 30,
                         .unit_type = board.id<UnitTypeId>("brute"),
                         .defender = scout,
                         .defender_type = board.id<UnitTypeId>("scout")};
        QCOMPARE(event_words(board.state, blow), "Brute 31 hit Scout 1 for 30 and took 0");
        QCOMPARE(event_words(board.state, blow, {rome}), "A barbarian Brute hit your Scout for 30");
    }

    void the_news_claims_no_more_than_happened() {
        Board board = Board::meadow(5, 1);
        const PlayerId rome = board.player("rome");
        const PlayerId ur = board.player("ur");
        const auto said = [&](Event event) {
            event.player = rome;
            event.other = ur;
            return event_words(board.state, event, {rome});
        };
        QCOMPARE(said({EventKind::city_state, EventDetail::influence_gained}),
                 "You gained less than a point of influence with Ur");
        QCOMPARE(said({EventKind::quest, EventDetail::quest_done}), "You did as Ur asked");
        QCOMPARE(said({EventKind::city_state, EventDetail::greeted}), "Ur greeted you");
        QCOMPARE(said({.kind = EventKind::policy_adopted,
                       .policy = board.id<PolicyId>("liberty_finisher")}),
                 "You completed Liberty");
        QCOMPARE(said({.kind = EventKind::victory, .victory = Victory::objectives}),
                 "You won the scenario");
    }

    void the_story_calls_a_fallen_unit_what_it_called_it_before() {
        Board board = Board::meadow(5, 1);
        const PlayerId rome = board.player("rome");
        const UnitId scout = board.unit("scout", rome, 0, 0);
        const std::vector<StoryCondition> lost{condition::UnitLost{scout}};
        board.state.story.objectives.add({.player = rome, .fails_when = lost});
        Game game(board.state);
        game.remove_unit(scout);
        const GameState after = reloaded(game.state());
        QCOMPARE(clause_for(after, rome, lost), "Scout is lost");
        QCOMPARE(clause_of(after, lost[0]), "Scout 1 is lost");
    }

    /// A file may hold an event with any of its fields left out.
    void every_event_and_refusal_has_words_of_its_own_even_without_its_fields() {
        Board board = Board::meadow(1, 1);
        const PlayerId rome = board.player("rome");
        for (const Audience audience : {Audience(), Audience{rome}}) {
            for (const EventKind kind : enum_values<EventKind>) {
                for (const EventDetail detail : enum_values<EventDetail>) {
                    const Event event{.kind = kind, .detail = detail, .quote = "Q"};
                    QVERIFY(!event_words(board.state, event, audience).empty());
                    QVERIFY(!consequence_words(board.state, event, audience).empty());
                }
            }
            std::set<std::string> sentences;
            for (const RefusalCode code : enum_values<RefusalCode>) {
                QVERIFY2(
                    sentences.insert(refusal_words(board.state, {.code = code}, audience)).second,
                    key_of(code).data());
            }
        }
    }

    void the_manual_lists_every_code_and_detail() {
        const std::string manual = must(read_file("docs/bots.md"));
        const auto lists = [&](std::string_view key) {
            return manual.find(fmt::format("`{}`", key)) != manual.npos;
        };
        for (const std::string_view key : enum_names<RefusalCode>) QVERIFY2(lists(key), key.data());
        for (const std::string_view key : enum_names<EventKind>) QVERIFY2(lists(key), key.data());
        for (const std::string_view key : enum_names<EventDetail> | std::views::drop(2)) {
            QVERIFY2(lists(key), key.data());
        }
    }
};

}  // namespace

HEXMARCH_SUITE(WordingTest);

#include "wording_test.moc"
