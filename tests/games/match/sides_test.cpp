#include "core/match/setup.h"
#include "core/text/ending_words.h"
#include "core/text/title_page.h"
#include "tests/games/match/sitting.h"
#include "tests/support/chapter.h"

namespace hexmarch::test {
namespace {

/// The front of a scenario as a match and its seats have it.
class SidesTest : public QObject {
    Q_OBJECT

    static constexpr DifficultyId meant{0};

    /// Rome is human in the file, and not playable.
    static Chapter for_tyre_and_gaul() {
        Chapter chapter;
        chapter.state.story.front.sides = {{chapter.tyre, "Trade for {salt} salt.", {}, meant},
                                           {chapter.gaul, "Raid."}};
        return chapter;
    }

private slots:
    void only_playable_sides_are_seated() {
        Chapter chapter = for_tyre_and_gaul();
        QCOMPARE(opened(seated_by_front(chapter.state)).seats(), Set{chapter.tyre});
        chapter.state.players[chapter.gaul].control = Control::human;
        QCOMPARE(opened(seated_by_front(chapter.state)).seats(), Set{chapter.gaul});
        QCOMPARE(seated_by_front(Chapter().state), Chapter().state);
        VERIFY_REFUSED(set_up_game(chapter.state.rules, {.scenario = chapter.state,
                                                         .seats = {{Control::human}, {}, {}}}),
                       "Rome is not a playable side of this scenario, which is for Tyre or Gaul");
    }

    void a_side_sets_the_difficulty_of_its_rivals_unless_another_is_chosen() {
        const Chapter chapter = for_tyre_and_gaul();
        const GameState as_tyre = seated_as(chapter.state, chapter.tyre);
        QVERIFY(as_tyre.players[chapter.rome].difficulty == meant &&
                !as_tyre.players[chapter.tyre].difficulty);
        QVERIFY(!seated_as(chapter.state, chapter.gaul).players[chapter.rome].difficulty);
        GameSetup setup{.scenario = chapter.state, .seats = {{}, {Control::human}, {}}};
        for (const DifficultyId chosen : {DifficultyId(), DifficultyId(1)}) {
            setup.difficulty = chosen;
            QCOMPARE(must(set_up_game(chapter.state.rules, setup)).players[chapter.gaul].difficulty,
                     chosen ? chosen : meant);
        }
    }

    void a_seat_reads_its_own_briefing_and_the_dates() {
        Chapter chapter = for_tyre_and_gaul();
        chapter.state.header.name = "Salt";
        chapter.state.header.calendar = {CalendarUnit::years, 1, -218};
        chapter.state.story.variables["salt"] = 4;
        chapter.state.story.objectives.add(
            {.player = chapter.tyre, .deadline = 12, .when = {condition::Turn{9}}});
        chapter.set("victory.turn_limit=18");
        Match match = opened(seated_by_front(chapter.state));
        const SeatState known = match.update(chapter.tyre).state;
        const TitlePage page = title_page(known.board);
        QCOMPARE(page.title + ", " + page.date, "Salt, 218 BC");
        QCOMPARE(page.sides.size(), 1);
        QCOMPARE(page.sides[0].name + ": " + page.sides[0].briefing, "Tyre: Trade for 4 salt.");
        QCOMPARE(known.objectives[0].text, "To achieve: turn 9 (209 BC) has come");
        QCOMPARE(known.objectives[0].danger, "You lose after turn 12 (206 BC)");
        QVERIFY(rule_victory_words(known.board).ends_with("score on turn 18 (200 BC)"));
    }

    void the_rules_stakes_follow_their_switches() {
        Chapter chapter;
        for (const std::string way : {"science", "culture", "score"})
            chapter.set("victory." + way + "=false");
        QCOMPARE(rule_victory_words(chapter.state),
                 "You win if you hold every first capital (a vassal's counts)");
        chapter.set("victory.capitulation=false");
        QCOMPARE(rule_victory_words(chapter.state), "You win if you hold every first capital");
        chapter.set("victory.capitals=false");
        QCOMPARE(rule_victory_words(chapter.state), "");
        QCOMPARE(rule_defeat_words(chapter.state), "You lose if you have no city and no unit left");
    }

    void a_message_is_one_line_of_news_and_a_choice_is_the_first_chore() {
        Chapter chapter;
        const auto choice = [&](const char* title) {
            return action::Choice{.player = chapter.rome, .title = title, .options = {{"Yes"}}};
        };
        chapter.state.story.events.add(
            {.then = {choice("One"), choice("Two"),
                      action::Message{.text = "**Snow**\n\nfalls", .title = "Alps"}}});
        Match match = opened(chapter.state);
        QVERIFY2(told(match).contains("Alps: Snow falls"), qPrintable(told(match)));
        QVERIFY(SeatView(match.update(chapter.rome).state).chores().front().kind ==
                ChoreKind::choice);
    }
};

}  // namespace

HEXMARCH_SUITE(SidesTest);

}  // namespace hexmarch::test

#include "sides_test.moc"
