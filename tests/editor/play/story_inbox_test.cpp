#include "editor/play/client/story_inbox.h"

#include "core/match/match.h"
#include "tests/support/chapter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class StoryInboxTest : public QObject {
    Q_OBJECT

private slots:
    void messages_come_before_choices_and_a_choice_can_wait() {
        Chapter chapter;
        const auto choice = [&](const char* title) {
            return action::Choice{.player = chapter.rome, .title = title, .options = {{"Yes"}}};
        };
        chapter.state.story.events.add(
            {.then = {choice("One"), choice("Two"),
                      action::Message{.text = "Snow", .title = "Alps"}}});
        Match match = must(Match::begin(chapter.state));
        match.advance();
        SeatUpdate now = match.update(chapter.rome);
        play::StoryInbox inbox;
        const auto title = [&] {
            const auto [message, open] = inbox.shown(now.state, now.briefing);
            return message ? message->title : open ? open->title : "";
        };
        QCOMPARE(title(), "Alps");
        const Event alps = inbox.unread(now.briefing).at(0);
        inbox.raiseChoice(now.state);
        QCOMPARE(title(), "One");
        inbox.putChoiceAside(now.state);
        inbox.dismiss(alps);
        QCOMPARE(title(), "");
        inbox.reopen(alps);
        QCOMPARE(title(), "Alps");
        inbox.dismiss(alps);

        must(match.give(order::Choose{0}));
        now = match.update(chapter.rome);
        QCOMPARE(title(), "Two");
    }
};

}  // namespace

HEXMARCH_SUITE(StoryInboxTest);

}  // namespace hexmarch::test

#include "story_inbox_test.moc"
