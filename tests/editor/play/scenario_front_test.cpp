#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

#include "core/io/scenario.h"
#include "editor/document/samples.h"
#include "editor/play/current_match.h"
#include "editor/play/saves.h"
#include "tests/editor/network/guest.h"
#include "tests/support/chapter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// A scenario as its player meets it, from the title page to the next scenario.
class ScenarioFrontTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Guest> me;

    static PictureId paint(Chapter& chapter, const std::string& color, int width) {
        const Icon art = must(Icon::from_bytes(fmt::format(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} 100'><rect width='{0}' "
            "height='100' fill='{1}'/><circle cx='30' cy='30' r='12' fill='#fd8'/></svg>",
            width, color)));
        return chapter.state.story.pictures.add({.name = color, .art = art}).id;
    }

    static Chapter saltWar() {
        Chapter chapter;
        Header& header = chapter.state.header;
        header.name = "The <b>Salt</b> War";
        header.description =
            "Two cities want **one** coast, and neither has the ships to hold it alone. The tribes "
            "of the north wait to see which of them tires first.\n\n<img src=\":/icons/gold.svg\">";
        header.calendar = {CalendarUnit::months, 3, -218, 4};
        chapter.state.story.front = {
            .author = "Livia",
            .picture = paint(chapter, "#336699", 320),
            .sides = {{chapter.rome, "The senate has *spoken*:\n- hold Rome\n- take the pans",
                       paint(chapter, "#993333", 100), DifficultyId(0)},
                      {chapter.tyre, "Keep the harbour."}}};
        chapter.state.story.objectives.add({.player = chapter.rome,
                                            .text = "Take the salt pans",
                                            .deadline = 12,
                                            .when = {condition::CityTaken{CityId(2)}}});
        return chapter;
    }

    static action::Choice tribute(const Chapter& chapter, const std::string& title) {
        return {.player = chapter.rome,
                .title = title,
                .text = "The envoys wait at the gate. **Will you pay?**",
                .options = {{"Say: we take their gifts", 1, {}, {action::Give{chapter.rome, 40}}},
                            {"Buy them off", 1, {condition::HasGold{chapter.rome, 9000}}},
                            {"Send them <b>home</b>"}}};
    }

    QColor colorIn(const QString& path) const {
        QQuickItem& view = me->item(path);
        const QImage image = me->window->map().grabMap();
        return image.pixelColor(view.mapToScene({view.width() * 0.8, view.height() / 2}).toPoint() *
                                image.devicePixelRatio());
    }
    void openTitlePage(const Chapter& chapter) const {
        QVERIFY(me->window->match().leave());
        me->workspace().setMode(Mode::design);
        me->workspace().document().reset(chapter.state);
        me->command("play");
    }
    void says(const QString& path, const QString& part) const {
        const QString said = me->read(path);
        QVERIFY2(said.contains(part), qPrintable(path + " says: " + said));
    }

private slots:
    void initTestCase() { me = std::make_unique<Guest>(); }
    void cleanupTestCase() { me.reset(); }

    void a_side_is_chosen_on_the_title_page() {
        const Chapter chapter = saltWar();
        openTitlePage(chapter);
        me->picture("title_page");
        QCOMPARE(me->label("title_page/tale_title"), "The <b>Salt</b> War");
        QCOMPARE(me->item("title_page/tale_title").property("textFormat").toInt(), Qt::PlainText);
        says("title_page/tale_note", "April 218 BC  ·  By Livia");
        says("title_page/tale_text", "<b>one</b>");
        says("title_page/tale_text", "&lt;img");
        QCOMPARE(colorIn("title_page/tale_picture"), QColor("#336699"));
        QCOMPARE(colorIn("side_page/tale_picture"), QColor("#993333"));
        says("side_page/tale_note", QString::fromStdString(chapter.rules()[DifficultyId(0)].name));
        QVERIFY(!me->shows("side_gaul"));

        me->press("side_tyre");
        says("side_page/tale_text", "Keep the harbour.");
        me->press("begin_scenario");
        me->waitForTurn();
        QCOMPARE(me->seat().match().seats(), Set{chapter.tyre});
        QVERIFY(!me->shows("briefing_screen"));
        me->press("show_briefing");
        says("briefing_screen", "Keep the harbour.");
        QVERIFY(!me->read("briefing_screen").contains("senate"));
        me->key(Qt::Key_F12);
        me->key(Qt::Key_F5);
        me->endTurn();
        says("turn", "Turn 1 · July 218 BC");
        me->key(Qt::Key_F5);
        QCOMPARE(play::quickSavesLike(play::newestQuickSave()).size(), 1);
        QCOMPARE(play::titleOfSave(QFileInfo(play::newestQuickSave())),
                 "Quick save, turn 1 (July 218 BC)");
        QVERIFY(QFile::remove(play::newestQuickSave()));
        me->command("leave_game");
        QCOMPARE(play::titleOfSave(play::recentSaves().front()), "Autosave, turn 1 (July 218 BC)");
    }

    void each_person_in_a_hot_seat_is_briefed_once() {
        openTitlePage(saltWar());
        me->press("set_up_scenario");
        me->picture("hot_seat_setup");
        says("seat_2/control", "Human");
        says("seat_3/control", "(greyed)");
        me->press("start_game");
        VERIFY_SOON(me->window->match().isOpen());
        me->waitForTurn();
        QVERIFY(!me->shows("briefing_screen"));
        me->press("sit_down");
        me->picture("briefing");
        says("briefing_screen", "<li>hold Rome</li>");
        says("aims", "You lose after turn 12 (April 215 BC)");
        me->press("close_briefing");
        me->command("design");
        me->command("play");
        me->press("sit_down");
        QVERIFY(!me->shows("briefing_screen"));
        me->endTurn();
        me->press("sit_down");
        says("briefing_screen", "Keep the harbour.");
    }

    void a_message_has_a_title_and_a_picture_and_can_be_read_again() {
        Chapter chapter;
        const std::string long_tale =
            "The passes are **closed**." + std::string(40, '\n') + "Wait.";
        std::string endless;
        for (int line = 0; line < 80; ++line) endless += "Snow.\n";
        chapter.state.story.events.add(
            {.then = {
                 action::Message{
                     {}, long_tale, chapter.at(9, 2), "Winter", paint(chapter, "#559955", 150)},
                 action::Message{.text = endless, .title = "More"}}});
        me->sitAt(chapter);
        me->picture("message");
        says("message/tale_title", "Winter");
        says("message/tale_text", "<b>closed</b>");
        QCOMPARE(colorIn("tale_picture"), QColor("#559955"));
        says("notices", "Winter: The passes are closed. Wait.");
        me->press("dismiss");
        me->picture("long_message");
        me->press("dismiss");
        QVERIFY(!me->shows("message"));
        me->press("notice_message");
        says("message/tale_title", "More");
    }

    void choices_wait_for_an_answer_and_block_no_order() {
        Chapter chapter;
        const UnitId warrior = chapter.unit("warrior", chapter.rome, 4, 2);
        action::Choice first = tribute(chapter, "Tribute");
        first.picture = paint(chapter, "#775599", 150);
        chapter.state.story.events.add({.then = {first, tribute(chapter, "Again")}});
        me->sitAt(chapter);
        me->picture("choice");
        says("choice", "1 of 2");
        says("option_1", "Say: we take their gifts");
        says("option_2", "Only if");
        says("option_3", "Send them <b>home</b>");
        const int gold = me->view().me().gold;
        me->press("option_2");
        QCOMPARE(me->view().state().choices.size(), 2);

        me->press("later");
        QVERIFY(!me->shows("choice"));
        me->give(order::Move{warrior, chapter.at(5, 2)});
        says("open_choice", "2 choices wait");
        says("main_button", "Make a choice");
        me->key(Qt::Key_Return);
        says("choice/tale_title", "Tribute");
        me->picture("choice_again");
        const QQuickItem& option = me->item("option_1");
        QTest::mouseDClick(option.window(), Qt::LeftButton, {},
                           option.mapToScene({20, 14}).toPoint());
        says("choice/tale_title", "Again");

        me->press("later");
        me->press("open_choice");
        me->press("option_3");
        QVERIFY(!me->shows("choice") && !me->shows("open_choice"));
        QCOMPARE(me->view().me().gold, gold + 40);
    }

    void every_way_to_end_and_every_name_is_shown() {
        Chapter chapter = saltWar();
        chapter.meet(chapter.rome, chapter.tyre).war = true;
        chapter.hero("Scipio", "swordsman", chapter.rome, 5, 2);
        chapter.hero("Hanno", "archer", chapter.tyre, 6, 2);
        const auto doom = [&](const char* hint, bool hidden) {
            chapter.state.story.events.add({.when = {condition::Turn{30}},
                                            .then = {action::Lose{chapter.rome}},
                                            .hint = hint,
                                            .hidden = hidden});
        };
        doom("the granary is empty", false);
        doom("the plot ripens", true);
        me->sitAt(chapter);
        me->press("close_briefing");
        QVERIFY(me->shows("unit_card"));
        me->leftClick(chapter.at(5, 2));
        if (!me->shows("unit_card")) me->leftClick(chapter.at(5, 2));
        me->hover(chapter.at(6, 2));
        me->picture("stakes");
        says("unit_card", "Scipio (Swordsman)");
        says("attacker", "Scipio (Swordsman)");
        says("defender", "Hanno, Archer (Tyre)");
        for (const char* pane : {"notices", "victory_screen"}) {
            says(pane, "Take the salt pans");
            says(pane, "the granary is empty");
            QVERIFY(!me->read(pane).contains("plot"));
            me->key(Qt::Key_F7);
            if (me->shows("victory_screen")) me->picture("victory_stakes");
        }
        me->key(Qt::Key_F12);
        says("aims", "hold every first capital");
        says("aims", "no city and no unit");
    }

    void disbanding_a_unit_that_an_objective_needs_is_warned_of() {
        Chapter chapter;
        chapter.hero("Scipio", "swordsman", chapter.rome, 5, 2);
        chapter.state.story.objectives.add({.player = chapter.rome,
                                            .text = "Guard him",
                                            .fails_when = {condition::UnitLost{.name = "Scipio"}}});
        me->sitAt(chapter);
        me->leftClick(chapter.at(5, 2));
        if (!me->shows("unit_card")) me->leftClick(chapter.at(5, 2));
        me->press("do_disband");
        me->picture("question");
        const QString question = me->label("question");
        me->press("cancel");
        QCOMPARE(question,
                 "Give up Scipio for good?\n\n"
                 "The objective “Guard him” needs it. You lose if Scipio is lost.");
    }

    void a_win_by_a_rivals_loss_is_told_as_that() {
        Chapter chapter;
        StoryEvent fall{.when = {condition::Turn{1}}};
        for (const PlayerId player : chapter.state.civilized_players()) {
            if (player != chapter.rome) fall.then.emplace_back(action::Lose{player});
        }
        chapter.state.story.events.add(fall);
        me->sitAt(chapter);
        me->endTurn();
        says("ranking", "won by outlasting every rival");
    }

    void a_victory_leads_on_after_a_load_and_a_missing_file_loses_nothing() {
        const QTemporaryDir folder;
        Chapter first;
        first.state.story.front.sequel = {"two.hexmarch", {}, 100, true};
        first.hero("Scipio", "archer", first.rome, 4, 1);
        first.state.story.objectives.add(
            {.player = first.rome, .text = "Wait", .optional = true, .when = {condition::Turn{1}}});
        first.state.story.events.add(
            {.when = {condition::Turn{1}},
             .then = {action::Message{.text = "The fleet sails *south*.", .title = "Peace"},
                      action::Win{first.rome}}});
        must(save_game(first.state, folder.filePath("one.hexmarch").toStdString()));
        must(me->workspace().document().open(folder.filePath("one.hexmarch")));
        must(me->window->match().playScenario());
        me->endTurn();
        me->picture("won_chapter");
        says("epilogue", "The fleet sails south.");
        me->key(Qt::Key_F5);
        me->workspace().document().reset(Chapter().state);
        me->command("play");
        me->key(Qt::Key_F9);

        QString complaint;
        onDialog([&](QWidget& dialog) {
            complaint = dialog.property("text").toString();
            press(dialog, "OK");
        });
        me->press("next_scenario");
        QVERIFY2(complaint.contains("two.hexmarch") && complaint.contains(folder.path()),
                 qPrintable(complaint));
        QCOMPARE(me->label("verdict/banner_title"), "Victory");
        says("decided", "Achieved: Wait");

        must(save_game(saltWar().state, folder.filePath("two.hexmarch").toStdString()));
        me->press("next_scenario");
        me->waitForTurn();
        me->picture("sequel");
        says("side_page/tale_text", "<li>Scipio (Archer)</li>");
        QVERIFY(unit_named(me->game().state(), "Scipio"));
    }

    void each_sample_is_begun_from_its_title_page() {
        for (const Sample& sample : listSamples()) {
            QVERIFY(me->window->match().leave());
            me->command("play");
            if (!me->shows("scenarios")) me->press("door_scenarios");
            me->press("sample_" + QFileInfo(sample.path).baseName());
            QCOMPARE(me->label("title_page/tale_title"), sample.title);
            const QString name = QFileInfo(sample.path).baseName();
            me->picture(name + "_title");
            me->press("begin_scenario");
            me->waitForTurn();
            me->picture(name + "_begun");
            me->press("show_briefing");
            me->picture(name + "_briefing");
            QVERIFY2(me->shows("way_to_lose"), qPrintable(name));
        }
    }

    void a_seat_at_a_host_has_its_briefing_and_its_choices() {
        Chapter chapter = saltWar();
        action::Choice choice = tribute(chapter, "Tribute");
        choice.picture = paint(chapter, "#775599", 150);
        chapter.state.story.events.add({.then = {choice}});
        openTitlePage(chapter);
        me->press("host_scenario");
        me->press("start_game");
        QVERIFY(me->comesToRead("side_tyre", "Copy invite"));
        QVERIFY(!me->shows("side_gaul"));
        me->press("start");
        QVERIFY(me->comesToRead("briefing_screen", "The senate has spoken"));
        QCOMPARE(colorIn("side_page/tale_picture"), QColor("#993333"));
        QVERIFY(eventually([this] { return me->isIn(Phase::moving); }));
        me->press("close_briefing");
        says("turn", "April 218 BC");
        QCOMPARE(colorIn("tale_picture"), QColor("#775599"));
        const int gold = me->seen().me().gold;
        me->press("option_1");
        QVERIFY(eventually([&] { return me->seen().me().gold == gold + 40; }));
        QVERIFY(!me->shows("choice"));
        me->command("leave_game");
    }
};

}  // namespace

HEXMARCH_SUITE(ScenarioFrontTest);

}  // namespace hexmarch::test

#include "scenario_front_test.moc"
