// A story is written on the Story tab with mouse and keys.

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QRandomGenerator>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTextEdit>
#include <QTreeView>

#include "editor/docks/story/controls/picture_import.h"
#include "editor/kit/fields.h"
#include "editor/workspace/map_picker.h"
#include "tests/editor/story/author.h"

namespace hexmarch::test {
namespace {

/// Noise, which no PNG can make small.
QImage noisyImage(int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    QRandomGenerator dice(1);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.setPixel(x, y, dice.generate() | 0xff000000);
    }
    return image;
}

class AuthoringTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Author> me;
    const Marches board;
    QTemporaryDir folder;

    QWidget* the(const QString& path) const { return (*me)[path]; }

    void openWithEvents(std::initializer_list<const char*> names) const {
        GameState scenario = board.state;
        for (const char* name : names) scenario.story.events.add({.name = name});
        me->open(scenario);
    }

    /// Every kind is added from its menu, shows all its fields, and is deleted again.
    template <class Part>
    void addEveryKind(const QString& list, std::vector<Part> StoryEvent::*parts) const {
        std::vector<QString> kinds;
        boost::mp11::mp_for_each<Part>(
            [&](const auto& blank) { kinds.push_back(QString::fromUtf8(blank.kind.data())); });
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            me->addToStory(list, kinds[i]);
            const Part part = (me->event(0).*parts).at(0);
            QCOMPARE(part.index(), i);
            const QWidget& card = *the(list)->findChild<QFrame*>(kinds[i]);
            for (const Field& field : fieldsOfPart(me->state(), part))
                QVERIFY(control(card, "fields/" + QString::fromStdString(field.key))->isEnabled());
            click(control(card, "delete"));
            QVERIFY((me->event(0).*parts).empty());
        }
    }

private slots:
    void initTestCase() { me = std::make_unique<Author>(); }
    void cleanupTestCase() { me.reset(); }
    void init() { me->open(board.state); }

    void every_condition_and_action_has_a_card() {
        click(the("add_event"));
        addEveryKind("event/when", &StoryEvent::when);
        addEveryKind("event/then", &StoryEvent::then);
    }

    void a_choice_is_built_with_nested_conditions_and_variables() {
        click(the("add_event"));
        me->addToStory("event/when", "any");
        me->addToStory("event/when/any/of", "city_sacked");
        QCOMPARE(me->said("event/when/any/of/city_sacked/lack"), "Needs a city");
        me->pickOnMap("event/when/any/of/city_sacked/city_row", {{2, 2}});
        me->addToStory("event/when/any/of", "not");
        me->addToStory("event/when/any/of/not/of", "variable");
        type(the("event/when/variable/name"), "paid");
        type(the("event/when/variable/at_most"), "7");
        type(the("event/when/variable/at_least"), "1");
        QTest::keyClick(the("event/when/variable/at_most"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(the("event/when/variable/at_most"), Qt::Key_Backspace);
        QTest::keyClick(the("event/when/variable/at_most"), Qt::Key_Return);
        me->picture("story_nested");

        me->addToStory("event/then", "choice");
        type(the("event/then/choice/title"), "Tribute");
        me->write("event/then/choice/text", "Pay?");
        type(the("options/option/text"), "Pay");
        type(the("options/option/weight"), "3");
        me->addToStory("options/option/when", "has_gold");
        me->addToStory("options/option/then", "set");
        type(the("options/option/then/set/name"), "paid");
        type(the("options/option/then/set/value"), "1");
        click(the("options/option/lower"));
        me->addToStory("options/option/then", "transfer");
        me->pickOnMap("options/option/then/transfer/unit_row", {{4, 4}});
        pick(the("options/option/then/transfer/player"), "Tyre");
        me->picture("story_choice");

        const condition::Any any{
            {condition::CitySacked{board.roma}, condition::Not{{condition::Variable{"paid", 1}}}}};
        const action::Choice choice{
            .player = board.rome,
            .title = "Tribute",
            .text = "Pay?",
            .options = {
                {.text = "No",
                 .then = {action::Transfer{.unit = board.warrior, .player = board.tyre}}},
                {"Pay", 3, {condition::HasGold{board.rome}}, {action::SetVariable{"paid", 1}}}}};
        QVERIFY(me->event(0).when == std::vector<StoryCondition>{any});
        QVERIFY(me->event(0).then == std::vector<StoryAction>{choice});
        QCOMPARE(control<QComboBox>(*me->window, "event/when/variable/name")->itemText(0), "paid");
        click(the("event/when/any/fold"));
        QVERIFY(me->said("event/when/any/words").contains("is sacked"));

        me->history().undo();
        QVERIFY(std::get<action::Transfer>(
                    std::get<action::Choice>(me->event(0).then[0]).options[0].then[0])
                    .player == board.rome);
        me->history().setIndex(0);
        QVERIFY(me->state() == board.state);
    }

    void places_are_picked_on_the_map_and_drawn_there() {
        me->take("terrain", "Snow");
        click(the("add_event"));
        me->addToStory("event/when", "area_entered");
        me->pickOnMap("event/when/area_entered/area", {{5, 6}, {8, 6}});
        me->draw({{6, 6}});
        QVERIFY(me->said("notice").endsWith("Esc ends this."));
        me->key(Qt::Key_Escape);
        const std::vector area{me->at(5, 6), me->at(7, 6), me->at(8, 6)};
        QVERIFY(std::get<condition::AreaEntered>(me->event(0).when[0]).area == area);
        QVERIFY(me->marks().highlights.at(Highlight::area) == area);

        me->addToStory("event/then", "spawn");
        me->pickOnMap("event/then/spawn/at", {{12, 5}});
        me->pickOnMap("event/then/spawn/toward", {{3, 3}});
        QVERIFY(me->marks().links.at(0).from == me->at(12, 5));
        QVERIFY(me->marks().links.at(0).to == me->at(3, 3));
        me->addToStory("event/then", "stir_camp");
        me->pickOnMap("event/then/stir_camp/camp_row", {{6, 1}});
        QVERIFY(me->said("notice").startsWith("There is no camp there"));
        me->draw({{11, 7}});
        QVERIFY(std::get<action::StirCamp>(me->event(0).then[1]).camp == board.lair);
        QCOMPARE(me->marks().arrows.back().label, "Stir camp");
        QVERIFY(me->state().map == board.state.map);
        me->picture("story_marks");

        me->take("select");
        me->draw({{6, 1}});
        const GameState before = me->state();
        click(the("event/then/spawn/at/pick"));
        me->key(Qt::Key_Escape);
        QVERIFY(me->workspace().selection().tile() == me->at(6, 1));
        me->draw({{7, 1}});
        QVERIFY(me->state() == before && me->workspace().selection().tile() == me->at(7, 1));

        click(the("event/then/spawn/at/pick"));
        click(the("event/then/spawn/delete"));
        QVERIFY(!MapPicker::of(me->workspace()).asker());
        me->tab("Players");
        QVERIFY(me->marks().arrows.empty() && me->marks().links.empty());
    }

    void an_area_is_named_and_used_twice() {
        me->tab("Areas");
        const std::vector pass{me->at(6, 2), me->at(7, 2)};
        me->workspace().selection().selectTiles(pass);
        click(the("add_area"));
        type(the("named/name"), "The Pass");
        QVERIFY(me->marks().highlights.at(Highlight::area) == pass);
        me->tab("Script");
        click(the("add_event"));
        type(the("event/head/name"), "Crossing");
        me->addToStory("event/when", "passed_through");
        pick(the("passed_through/named_area"), "The Pass");
        me->addToStory("event/then", "reveal");
        pick(the("reveal/named_area"), "The Pass");
        QVERIFY(me->marks().highlights.at(Highlight::reach) == pass);
        me->tab("Areas");
        QCOMPARE(me->said("area_uses"), "Used by “Crossing”.");
        me->picture("story_areas");
        click(the("named/delete"));
        QVERIFY(me->story().areas.empty());
    }

    void a_text_is_written_beside_its_preview() {
        me->tab("Variables");
        type(the("variable_name"), "ships");
        auto* table = control<QTableWidget>(*me->window, "variable_table");
        clickCell(table, 0, 1);
        QTest::keyClick(table, Qt::Key_F2);
        type(table->indexWidget(table->currentIndex()), "12");
        QCOMPARE(value_at(me->story().variables, std::string("ships")), 12);
        me->picture("story_variables");

        me->tab("Script");
        click(the("add_event"));
        me->addToStory("event/then", "message");
        QString preview;
        onDialog([&](QWidget& dialog) {
            QWidget* source = control(dialog, "source");
            QTest::keyClicks(source, "<i>We have ");
            click(control(dialog, "bold"));
            pick(control(dialog, "variable"), "ships");
            preview = control<QTextEdit>(dialog, "preview")->toPlainText();
            press(dialog, "OK");
        });
        click(the("message/text/enlarge"));
        QCOMPARE(preview, "<i>We have 12");
        QCOMPARE(std::get<action::Message>(me->event(0).then[0]).text, "<i>We have **{ships}**");

        onDialog([&](QWidget& dialog) {
            QTest::keyClicks(control(dialog, "source"), " afloat");
            onDialog([](QWidget& question) { press(question, "Yes"); });
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        click(the("message/text/enlarge"));
        QVERIFY(std::get<action::Message>(me->event(0).then[0]).text.ends_with(" afloat"));
    }

    void events_are_reordered_copied_and_switched_off() {
        openWithEvents({"Dawn", "Noon", "Dusk"});
        clickRow(the("story_list"), "Dusk");
        me->addToStory("event/when", "after_event");
        pick(the("after_event/event"), "Noon");
        click(the("raise_event"));
        click(the("raise_event"));
        QCOMPARE(me->eventNames(), QStringList({"Dusk", "Dawn", "Noon"}));
        QVERIFY(!the("raise_event")->isEnabled());
        QVERIFY(std::get<condition::AfterEvent>(me->event(0).when[0]).event == me->event(2).id);
        click(the("lower_event"));
        click(the("duplicate"));
        QCOMPARE(me->eventNames(), QStringList({"Dawn", "Dusk", "Dusk (copy)", "Noon"}));
        QTest::keyClick(the("story_list"), Qt::Key_Space);
        QVERIFY(me->event(2).off && !me->event(1).off);
        me->history().undo();
        me->history().undo();
        QCOMPARE(me->eventNames(), QStringList({"Dawn", "Dusk", "Noon"}));
    }

    void events_are_grouped() {
        openWithEvents({"Dawn", "Noon", "Dusk"});
        type(the("event/head/group"), "Day");
        clickRow(the("story_list"), "Dusk");
        pick(the("event/head/group"), "Day");
        QCOMPARE(me->eventNames(), QStringList({"Dawn", "Dusk", "Noon"}));
        QCOMPARE(me->lines("story_list"), QStringList({"Day (2)", "Noon"}));
        click(the("add_event"));
        type(the("event/head/name"), "Night");
        QCOMPARE(me->event(2).group, "Day");

        // QTest cannot drag, so this hands the model what the view would.
        QAbstractItemModel& list = *control<QTreeView>(*me->window, "story_list")->model();
        const std::unique_ptr<QMimeData> noon(list.mimeData({list.index(1, 0)}));
        QVERIFY(list.dropMimeData(noon.get(), Qt::MoveAction, 1, 0, list.index(0, 0)));
        QCOMPARE(me->eventNames(), QStringList({"Dawn", "Noon", "Dusk", "Night"}));
        QCOMPARE(me->lines("story_list"), QStringList({"Day (4)"}));
        me->picture("story_groups");

        clickRow(the("story_list"), "Day");
        type(the("event_group/name"), "Act I");
        QTest::keyClick(the("story_list"), Qt::Key_Space);
        QVERIFY(std::ranges::all_of(me->story().events, [](const StoryEvent& event) {
            return event.off && event.group == "Act I";
        }));
    }

    void a_long_story_is_searched() {
        GameState scenario = board.state;
        for (int i = 0; i < 3000; ++i) {
            scenario.story.events.add(
                {.name = fmt::format("Omen {}", i),
                 .when = {condition::AfterEvent{StoryEventId(1)}},
                 .then = {action::Message{.text = i == 2345 ? "A comet falls" : "All is quiet"}}});
        }
        me->open(scenario);
        type(the("story_search"), "COMET omen");
        QCOMPARE(me->lines("story_list"), QStringList("Omen 2345"));
        click(the("after_event/event"));
        QWidget* events = control<QComboBox>(*me->window, "after_event/event")->view();
        QTest::keyClicks(events, "en 2999");
        QTest::keyClick(events, Qt::Key_Return);
        flushEvents();
        QVERIFY(std::get<condition::AfterEvent>(me->event(2345).when[0]).event ==
                me->event(2999).id);
        type(the("story_search"), "eclipse");
        QCOMPARE(me->said("story_hint"), "Nothing in the story has these words.");
        click(the("add_event"));
        QCOMPARE(me->lines("story_list").size(), 3001);
        me->picture("story_long");
    }

    void a_long_name_gets_the_lines_that_it_needs() {
        GameState scenario = board.state;
        scenario.story.events.add(
            {.name = "Short", .when = {condition::AfterEvent{StoryEventId(2)}}});
        scenario.story.events.add(
            {.name = "The envoys of the Senate come home from Carthage without a peace"});
        me->open(scenario);
        clickRow(the("story_list"), "Short");
        flushEvents();
        const auto* list = control<QTreeView>(*me->window, "story_list");
        const auto heightOf = [&](int row) {
            return list->visualRect(list->model()->index(row, 0)).height();
        };
        QVERIFY(heightOf(1) > heightOf(0));
        QVERIFY(the("after_event/event")->height() > 2 * list->fontMetrics().height());

        type(the("after_event/turns"), "12");
        QVERIFY(!the("after_event/turns")->findChild<QLineEdit*>()->hasSelectedText());
    }

    void an_objective_and_a_choice_are_for_the_side_that_a_person_plays() {
        GameState scenario = board.state;
        scenario.players[board.tyre].control = Control::human;
        me->open(scenario);
        me->workspace().selection().selectPlayer(board.rome);
        click(the("add_objective"));
        QVERIFY(me->story().objectives.begin()->player == board.tyre);
        click(the("add_event"));
        me->addToStory("event/then", "choice");
        QVERIFY(std::get<action::Choice>(me->event(0).then[0]).player == board.tyre);
    }

    void the_copy_of_a_decided_objective_is_open() {
        GameState scenario = board.state;
        scenario.story.objectives.add(
            {.player = board.rome, .text = "Won", .status = ObjectiveStatus::achieved});
        me->open(scenario);
        click(the("duplicate"));
        QVERIFY(me->story().objectives.begin()[1].status == ObjectiveStatus::open);
    }

    void any_image_is_made_to_fit() {
        const QString photo = folder.filePath("photo.bmp");
        QVERIFY(noisyImage(1600, 800).save(photo));
        const Icon art = must(pictureInFile(photo));
        const QImage fitted = QImage::fromData(QByteArray::fromStdString(art->bytes));
        QVERIFY(art->bytes.size() > max_icon_bytes / 2);
        QVERIFY(std::abs(fitted.width() - 2 * fitted.height()) <= 1);

        const auto fileWith = [&](const char* name, const QByteArray& bytes) {
            QFile file(folder.filePath(name));
            if (!file.open(QFile::WriteOnly) || file.write(bytes) < 0) qFatal("cannot write");
            return file.fileName();
        };
        const QByteArray svg = "<svg viewBox='0 0 4 4'><circle cx='2' cy='2' r='2'/></svg>";
        QCOMPARE(must(pictureInFile(fileWith("disc.svg", svg)))->bytes, svg.toStdString());
        QVERIFY(!pictureInFile(fileWith("link.jpg", "<svg><image href='photo.bmp'/></svg>")));
        QVERIFY(!pictureInFile(fileWith("notes.png", "No picture")));
    }

    void the_front_is_filled_in() {
        const QString banner = folder.filePath("banner.bmp");
        QVERIFY(noisyImage(64, 36).save(banner));
        me->tab("Front");
        type(the("title_page/name"), "The Marches");
        type(the("title_page/author"), "Livy");
        Author::willChoose(banner);
        const int steps = me->history().count();
        click(the("title_page/picture_row/import"));
        QCOMPARE(me->history().count(), steps + 1);
        toggle(the("sides/playable"), {"Tyre"});
        me->write("side_tyre/briefing", "Hold the coast.");
        pick(the("side_tyre/picture"), "banner");
        pick(the("side_tyre/difficulty"),
             QString::fromStdString((*board.state.rules)[DifficultyId(0)].name));
        pick(the("calendar/unit"), "Years");
        type(the("calendar/year"), "-218");
        QVERIFY(me->said("dates").startsWith("Turn 0 is 218 BC"));
        type(the("sequel/file"), "next.hexmarch");
        type(the("sequel/gold_percent"), "50");
        click(the("sequel/named_units"));
        me->picture("story_front");

        const PictureId picture = me->story().pictures.begin()->id;
        QVERIFY(me->story().front ==
                ScenarioFront({"Livy",
                               picture,
                               {{board.tyre, "Hold the coast.", picture, DifficultyId(0)}},
                               {"next.hexmarch", {}, 50, true}}));
        QCOMPARE(me->state().header.name, "The Marches");
        QVERIFY(me->state().header.calendar == Calendar({CalendarUnit::years, 1, -218}));
        me->tab("Pictures");
        QCOMPARE(me->said("picture_uses"), "Used by the title page and the briefing of Tyre.");
        me->picture("story_pictures");
        click(the("named/delete"));
        QVERIFY(!me->story().front.picture);
    }
};

}  // namespace

HEXMARCH_SUITE(AuthoringTest);

}  // namespace hexmarch::test

#include "authoring_test.moc"
