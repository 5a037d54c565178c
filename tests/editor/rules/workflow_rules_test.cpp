#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "editor/kit/text.h"
#include "tests/editor/rules/rule_maker.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

constexpr std::string_view tusker_svg =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill='#fff' "
    "d='M2 20V9q1-5 8-5h7q5 0 5 6v10h-2v-8l-3 2v6h-4v-5H7v5z'/></svg>";

/// Two players who could both raise horsemen, and a third seat.
GameState shoresOfTheSea() {
    Board board = Board::meadow(18, 10);
    const PlayerId dido = addPerson(board, "dido");
    const PlayerId rome = board.player("rome");
    board.state.players[rome].civilization = board.id<CivilizationId>("rome");
    board.city(dido, 4, 4, 6);
    board.city(rome, 13, 4, 6);
    for (const PlayerId player : {dido, rome}) {
        for (const TechId tech : board.rules().techs.ids())
            board.state.players[player].techs.insert(tech);
    }
    return board.state;
}

void giveCarthageAnElephant(const RuleMaker& maker, const QString& icon_file) {
    maker.open("Civilizations", "Phoenicia");
    maker.duplicate("Carthage");
    maker.open("Units", "Knight");
    maker.duplicate("War Elephant");
    pick(maker.field("unique_to"), "Carthage");
    pick(maker.field("replaces"), "Knight");
    RuleMaker::willChoose(icon_file);
    click(maker.field("icon/file"));
    pick(maker.field("model.body"), "Elephant");
    pick(maker.field("resource"), "None");
    type(maker.field("strength"), "24");
    type(maker.field("cost"), "6");
    RuleMaker::keep(maker.editor(), "elephant");
}

void addAnEra(const RuleMaker& maker) {
    maker.add("Eras", "Renaissance");
    maker.add("Techs", "Printing Press");
    pick(maker.field("era"), "Renaissance");
    type(maker.field("cost"), "5");
    toggle(maker.field("needs"), {"Theology"});
    maker.add("Wonders", "Globe Theatre");
    pick(maker.field("tech"), "Printing Press");
    type(maker.field("cost"), "6");
    RuleMaker::inDialog(maker.field("effects/add"), [](QWidget& dialog) {
        pick(control(dialog, "stat"), "City: culture");
        beginTyping(control(dialog, "amount"), "7");
    });
}

class WorkflowRulesTest : public QObject {
    Q_OBJECT

private slots:
    void new_rules_are_made_in_the_window_and_played_from_one_file() {
        const QTemporaryDir folder;
        const QString icon_file = folder.filePath("tusker.svg");
        const QString scenario = folder.filePath("punic.hexmarch");
        must(write_file(toPath(icon_file), tusker_svg));
        {
            const RuleMaker maker(shoresOfTheSea());
            giveCarthageAnElephant(maker, icon_file);
            addAnEra(maker);
            QCOMPARE(maker.refusal(), "");
            maker.editor().close();
            maker.tab("Players");
            pick(maker["civilization"], "Carthage");
            maker.take("unit", "War Elephant");
            maker.stroke({maker.state().grid().at(6, 5)});
            maker.picture("rules_palette");
            maker.chooseFile("save", scenario);
        }
        QVERIFY(QFile::remove(icon_file));

        const Sitter friend_elsewhere;
        must(friend_elsewhere.window->match().playFile(scenario));
        friend_elsewhere.waitForTurn();
        const Game& game = friend_elsewhere.game();
        const RulesetPtr rules = game.state().rules;
        const UnitTypeId elephant = rules->units.find("war_elephant");
        const UnitTypeId knight = rules->units.find("knight");
        const TechId press = rules->techs.find("printing_press");
        const BuildingId globe = rules->buildings.find("globe_theatre");
        QCOMPARE((*rules)[elephant].icon->bytes, tusker_svg);
        QCOMPARE((*rules)[elephant].model.body, Body::elephant);
        QCOMPARE((*rules)[(*rules)[press].era].name, "Renaissance");
        QCOMPARE(version_for(*rules, rules->civilizations.find("rome"), elephant), knight);

        const CityId capital = friend_elsewhere.view().state().board.cities.begin()->id;
        const auto build = [&](Item item) {
            friend_elsewhere.give(order::SetQueue{capital, {item}});
            friend_elsewhere.endTurn(4);
        };
        friend_elsewhere.give(order::Research{press});
        build({.unit = elephant});
        build({.building = globe});
        const GameState& played = friend_elsewhere.game().state();
        QCOMPARE(std::ranges::count(played.units, elephant, &Unit::type), 2);
        QVERIFY(played.cities.begin()->buildings.contains(globe));
        friend_elsewhere.picture("rules_played");
    }
};

}  // namespace

HEXMARCH_SUITE(WorkflowRulesTest);

}  // namespace hexmarch::test

#include "workflow_rules_test.moc"
