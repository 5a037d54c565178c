#include <set>

#include "core/base/platform/files.h"
#include "core/text/event_words.h"
#include "core/text/refusal_words.h"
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
