#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTableView>

#include "core/base/codec.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "editor/design/objects.h"
#include "editor/design/problems.h"
#include "editor/docks/game_options.h"
#include "editor/docks/players.h"
#include "editor/docks/properties.h"
#include "editor/docks/treaties.h"
#include "editor/kit/fields.h"
#include "editor/kit/text.h"
#include "tests/editor/support/controls.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// Rome with a city, a garrison and a worker; Tyre with a scout; and a camp.
struct Frontier : Board {
    Frontier() : Board(meadow(12, 8)) {}
    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId antium = city(rome, 2, 2, 3);
    UnitId guard = unit("warrior", rome, 2, 2);
    UnitId worker = unit("worker", rome, 2, 2);
    UnitId scout = unit("scout", tyre, 8, 2);
    CampId den = camp(9, 6);
};

template <class Shown>
struct Stand {
    explicit Stand(const Board& board) : workspace(board.state.rules) {
        workspace.document().reset(board.state);
        panel.resize(340, 640);
        panel.show();
        activate(panel);
    }
    QWidget* operator[](const QString& path) const { return control(panel, path); }
    const GameState& state() const { return workspace.state(); }

    Workspace workspace;
    Shown panel{workspace};
};

/// Opens the form's folded part and gives the keys of `T` that still have no control.
template <class T>
QStringList missingFields(QWidget* form) {
    if (auto* more = form->findChild<QWidget*>("more"); more->isVisible()) click(more);
    QStringList missing;
    for_each_field<T>([&]<class Member>(const FieldInfo& info, Member T::*) {
        const auto expect = [&](const QString& key, bool internal) {
            const QWidget* editor = form->findChild<QWidget*>(key);
            if (internal == (editor && editor->isVisible())) missing << key;
        };
        if constexpr (Described<Member>) {
            for_each_field<Member>([&](const FieldInfo& inner, auto) {
                expect(qs(info.key) + '.' + qs(inner.key), info.internal || inner.internal);
            });
        } else {
            expect(qs(info.key), info.internal);
        }
    });
    return missing;
}

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void a_form_asks_before_it_removes_anything() {
        Frontier board;
        Stand<PropertiesPanel> stand(board);
        stand.workspace.selection().select(board.at(8, 2));
        for (const bool agreed : {false, true}) {
            QString question;
            onDialog([&](QWidget& dialog) {
                question = dynamic_cast<QMessageBox&>(dialog).text();
                press(dialog, agreed ? "Remove" : "Cancel");
            });
            pick(stand["ground/relief"], "Mountain");
            flushEvents();
            QVERIFY(question.contains("Scout"));
            QCOMPARE(stand.state().units.find(board.scout) == nullptr, agreed);
        }
    }

    void every_field_but_the_internal_ones_has_a_control() {
        Frontier board;
        board.meet(board.rome, board.tyre);
        Stand<PropertiesPanel> tile(board);
        tile.workspace.selection().select(board.at(2, 2));
        QCOMPARE(missingFields<Ground>(tile["ground"]), QStringList());
        QCOMPARE(missingFields<Unit>(tile["unit"]), QStringList());
        QCOMPARE(missingFields<City>(tile["city"]), QStringList());
        tile.workspace.selection().select(board.at(9, 6));
        QCOMPARE(missingFields<Camp>(tile["camp"]), QStringList());
        Stand<PlayersPanel> players(board);
        click(players["add_deal"]);
        // These lists, and the creeds, have a form for each entry.
        QCOMPARE(missingFields<Player>(players["player"]),
                 QStringList({"court.decrees", "abroad.city_states"}));
        QCOMPARE(missingFields<Deal>(players["deal"]), QStringList());
        QCOMPARE(missingFields<Header>(Stand<GameOptionsPanel>(board)["header"]),
                 QStringList("creeds"));
        // The two teams are the cell of the grid.
        QCOMPARE(missingFields<Relation>(Stand<TreatiesPanel>(board)["relation"]),
                 QStringList("teams"));
    }

    void a_field_of_a_field_can_be_changed() {
        const Frontier board;
        Stand<PlayersPanel> stand(board);
        click(stand["player/more"]);
        type(stand["player/heir.age"], "12");
        GameState expected = board.state;
        expected.players[board.rome].heir.age = 12;
        QCOMPARE(first_difference(stand.state(), expected), "");
    }

    void each_kind_of_control_changes_its_own_field_and_no_other() {
        const Frontier board;
        Stand<PropertiesPanel> stand(board);
        stand.workspace.selection().select(board.at(2, 2));
        click(stand["city/more"]);
        GameState expected = board.state;
        City& city = expected.cities[board.antium];

        type(stand["city/name"], "Ægir 北方 <b>");
        city.name = "Ægir 北方 <b>";
        type(stand["city/size"], "7");
        city.size = 7;
        pick(stand["city/focus"], "Gold");
        city.focus = Focus::gold;
        type(stand["city/religion"], "Old ways");
        city.religion = "Old ways";
        click(stand["city/holy"]);
        city.holy = true;
        toggle(stand["city/buildings"], {"Granary", "Monument"});
        city.buildings = {board.id<BuildingId>("granary"), board.id<BuildingId>("monument")};
        type(stand["city/locked"], "3, 2; 1 2");
        city.locked = {board.at(3, 2), board.at(1, 2)};
        click(stand["city/queue"]);
        pick(stand["city/queue/popup"]->findChild<QComboBox*>(), "Worker");
        stand["city/queue/popup"]->close();
        city.queue = {{.unit = board.id<UnitTypeId>("worker")}};
        click(stand["city/progress"]);
        type(stand["city/progress/popup/worker"], "12");
        city.progress[city.queue.front()] = 12;

        QCOMPARE(qs(first_difference(stand.state(), expected)), "");
        QCOMPARE(stand.workspace.document().history().count(), 10);
    }

    void a_pickers_search_is_empty_each_time_that_it_opens() {
        const Frontier board;
        Stand<PlayersPanel> stand(board);
        for (const char* tech : {"pottery", "mining"}) {
            click(stand["player/techs"]);
            QWidget* popup = stand["player/techs/popup"];
            auto* search = popup->findChild<QLineEdit*>();
            QCOMPARE(search->text(), "");
            QTest::keyClicks(search, tech);
            flushEvents();
            QTest::keyClick(search, Qt::Key_Return);
            QTest::keyClick(popup, Qt::Key_Escape);
            QVERIFY(stand.state().players[board.rome].techs.contains(board.id<TechId>(tech)));
        }
    }

    void a_shared_form_changes_one_field_of_all_and_keeps_what_differs() {
        Frontier board;
        board.state.units[board.scout].hp = 30;
        board.state.units[board.scout].promotions = {PromotionId(1)};
        board.state.cities.erase(board.antium);
        Stand<PropertiesPanel> stand(board);
        stand.workspace.selection().selectTiles({board.at(2, 2), board.at(8, 2)});
        QCOMPARE(control<QDoubleSpinBox>(stand.panel, "units/hp")->text(), "Mixed");
        pick(stand["units/owner"], "Tyre");
        type(stand["units/hp"], "100");
        toggle(stand["units/promotions"], {nameOf(board.state, PromotionId(0))});
        pick(stand["tiles/relief"], "Hill");

        GameState expected = board.state;
        for (Unit& unit : expected.units) {
            unit.owner = board.tyre;
            unit.hp = 100;
            unit.promotions.insert(PromotionId(0));
            expected.map.relief.set(unit.at, Relief::hill);
        }
        QCOMPARE(qs(first_difference(stand.state(), expected)), "");
        QCOMPARE(stand.workspace.document().history().count(), 4);
    }

    void a_citys_people_can_be_set_group_by_group() {
        Frontier board;
        board.set("people.enabled=true");
        Stand<PropertiesPanel> stand(board);
        stand.workspace.selection().select(board.at(2, 2));
        QString refusal;
        onDialog([&](QWidget& dialog) {
            press(dialog, "Add a group");
            flushEvents();
            const auto last = [&](const char* name) {
                return dialog.findChildren<QWidget*>(name).back();
            };
            pick(last("culture"), "Tyre");
            type(last("elders"), "900");
            type(last("adults"), "5000");
            refusal = textAt(dialog, "refusal");
            press(dialog, "Close");
        });
        click(stand["people"]);
        const People& people = stand.state().cities[board.antium].people;
        QVERIFY(people.back() == (Group{.culture = board.tyre, .adults = 100, .elders = 900}));
        QCOMPARE(heads_of(people), 3000);
        QVERIFY(refusal.contains("3000 people in all"));
    }

    void the_object_list_finds_and_selects() {
        const Frontier board;
        Stand<ObjectsPanel> stand(board);
        type(stand["object_search"], "unit rome");
        QVERIFY(textAt(stand.panel, "object_count").startsWith("2 of 5"));
        QVERIFY(stand.workspace.selection().tile() == board.at(2, 2));
        type(stand["object_search"], "a");
        QVERIFY(stand.workspace.selection().tiles() ==
                (std::vector{board.at(2, 2), board.at(9, 6)}));
    }

    void a_refused_value_is_explained_and_put_back() {
        const Frontier board;
        Stand<PropertiesPanel> stand(board);
        stand.workspace.selection().select(board.at(8, 2));
        click(stand["unit/more"]);
        for (const auto& [entry, reason] :
             {std::pair{"40, 2", "off the 12x8 map"}, {"2, 2", "Rome"}}) {
            type(stand["unit/at"], entry);
            QVERIFY(textAt(stand.panel, "unit/refusal").contains(reason));
            QCOMPARE(control<QLineEdit>(stand.panel, "unit/at")->text(), "8, 2");
        }
        QVERIFY(stand.state() == board.state);
    }

    void deleting_what_is_selected_and_undoing_restores_it() {
        const Frontier board;
        Stand<PropertiesPanel> stand(board);
        stand.workspace.selection().select(board.at(2, 2));
        for (const char* form : {"city", "unit", "unit"}) click(stand[form + QString("/delete")]);
        QVERIFY(stand.state().cities.empty());
        QCOMPARE(stand.state().units.size(), 1U);
        stand.workspace.document().history().setIndex(0);
        QVERIFY(stand.state() == board.state);
        QCOMPARE(control<QDoubleSpinBox>(stand.panel, "city/size")->value(), 3);
    }

    void a_deleted_player_leaves_all_to_the_heir_and_undo_brings_its_treaties_back() {
        Frontier board;
        board.meet(board.rome, board.tyre).treaties = {Treaty::open_borders};
        Stand<PlayersPanel> stand(board);
        clickRow(stand["player_list"], "Tyre");
        onDialog([](QWidget& dialog) {
            pick(control(dialog, "heir"), "Rome");
            press(dialog, "Delete");
        });
        click(stand["remove_player"]);
        QVERIFY(stand.state().units[board.scout].owner == board.rome);
        QVERIFY(stand.state().relations.empty());
        QVERIFY(stand.workspace.selection().player() == board.rome);
        stand.workspace.document().history().undo();
        QVERIFY(stand.state() == board.state);
    }

    void a_contradictory_treaty_is_refused_with_the_reason() {
        const Frontier board;
        Stand<TreatiesPanel> stand(board);
        auto* grid = control<QTableView>(stand.panel, "treaty_grid");
        // The note beside a treaty is what its tick then adds.
        const QString promised =
            stand["relation/treaties"]->findChildren<QLabel*>("note")[1]->text();
        tick(stand["relation/treaties"], "Open borders");
        const int points = grid->model()->index(0, 1).data(Qt::UserRole).toInt();
        QVERIFY(points > 0);
        QCOMPARE(promised, QString("%1 / %1").arg(points));
        tick(stand["relation/embassies"], "Tyre");
        QCOMPARE(grid->model()->index(0, 1).data().toString(), "O");
        QCOMPARE(grid->model()->index(1, 0).data().toString(), "OE");

        click(stand["relation/war"]);
        QCOMPARE(grid->model()->index(1, 0).data().toString(), "War");
        const std::string before = state_hash(stand.state());
        tick(stand["relation/treaties"], "Defensive pact");
        QVERIFY(textAt(stand.panel, "relation/refusal").contains("war"));
        QCOMPARE(state_hash(stand.state()), before);
        click(stand["relation/met"]);
        QVERIFY(stand.state().relations.empty());
    }

    void the_grid_of_61_teams_narrows_to_the_ones_named() {
        Board board = Board::meadow(4, 4);
        for (int i = 10; i < 71; ++i) board.player(fmt::format("realm_{}", i));
        Stand<TreatiesPanel> stand(board);
        auto* grid = control<QTableView>(stand.panel, "treaty_grid");
        type(stand["team_filter"], "m 12, m 70");
        QCOMPARE(grid->columnAt(1), 2);
        QCOMPARE(grid->rowAt(grid->rowHeight(2) + 1), 60);
        clickCell(grid, 60, 2);
        click(stand["relation/war"]);
        QVERIFY(stand.state().at_war(TeamId(3), TeamId(61)));
    }

    void game_options_patch_only_the_rule_that_changed() {
        const Frontier board;
        Stand<GameOptionsPanel> stand(board);
        click(stand["diffusion/more"]);
        click(stand["header/more"]);
        type(stand["diffusion/points.embassy"], "20");
        pick(stand["barbarians/level"], "Raging");
        type(stand["header/seed"], "9007199254740993");

        Board expected = board;
        expected.set("diffusion.points.embassy=20");
        expected.set("barbarians.level=raging");
        expected.state.header.seed = 9'007'199'254'740'993;
        QCOMPARE(qs(first_difference(stand.state(), expected.state)), "");
    }

    void game_options_name_the_ruleset_and_its_mod() {
        Frontier board;
        QCOMPARE(textAt(Stand<GameOptionsPanel>(board).panel, "ruleset"), "Rules: standard-2");
        board.state.rules = must(load_rules("tests/freeze/add_on"));
        QCOMPARE(textAt(Stand<GameOptionsPanel>(board).panel, "ruleset"),
                 "Rules: standard-2, with a mod that changes units");
    }

    void a_problem_leads_to_its_tile() {
        Board board({"ggg-~~-g", "ggg-~~--"});
        board.use_frozen_numbers();  // No unit sails the ocean.
        board.unit("worker", board.player("rome"), 4, 0);
        Stand<ProblemsPanel> stand(board);
        const QSignalSpy jumps(&stand.workspace, &Workspace::jumped);
        clickRow(stand["problem_list"], "Worker");
        QCOMPARE(jumps.size(), 1);
        QVERIFY(stand.workspace.selection().tile() == board.at(4, 0));
    }
};

}  // namespace

HEXMARCH_SUITE(FormsTest);

}  // namespace hexmarch::test

#include "forms_test.moc"
