#include "editor/shell/design_menus.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

#include "editor/design/dialogs/make_playable.h"
#include "editor/design/dialogs/regenerate.h"
#include "editor/design/dialogs/resize.h"
#include "editor/design/tools/palette.h"
#include "editor/design/tools/toolbox.h"
#include "editor/design/tracing.h"
#include "editor/kit/actions.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/shell/docks.h"
#include "editor/shell/mode_bar.h"
#include "editor/shell/rules_link.h"

namespace hexmarch {
namespace {

/// Enables the action only while the mode is Design and `able()` is true.
QAction* inDesign(Workspace& workspace, QAction* action, const std::function<bool()>& able = {}) {
    const auto update = [=, &workspace] {
        action->setEnabled(workspace.mode() == Mode::design && (!able || able()));
    };
    QObject::connect(&workspace, &Workspace::stateChanged, action, update);
    QObject::connect(&workspace.selection(), &Selection::tilesChanged, action, update);
    update();
    return action;
}

QList<QAction*> historyActions(QObject* owner, Workspace& workspace) {
    QUndoStack& history = workspace.document().history();
    QAction* undo =
        makeAction(owner, "undo", QMenu::tr("Undo"), QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = makeAction(owner, "redo", QMenu::tr("Redo"), QMenu::tr("Ctrl+Shift+Z"),
                               [&] { history.redo(); });
    redo->setShortcuts({QMenu::tr("Ctrl+Shift+Z"), QMenu::tr("Ctrl+Y")});
    const auto update = [=, &workspace, &history] {
        const bool design = workspace.mode() == Mode::design;
        undo->setEnabled(design && history.canUndo());
        redo->setEnabled(design && history.canRedo());
        undo->setText(QMenu::tr("&Undo %1").arg(plainCaption(history.undoText())));
        redo->setText(QMenu::tr("&Redo %1").arg(plainCaption(history.redoText())));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, &workspace, update);
    QObject::connect(&workspace, &Workspace::stateChanged, undo, update);
    return {undo, redo};
}

std::vector<Tile> tilesBut(const Grid& grid, const std::vector<Tile>& sorted) {
    std::vector<Tile> others;
    std::ranges::set_difference(grid.tiles(), sorted, std::back_inserter(others));
    return others;
}

/// Sets up a list for the toolbar, so that it does not take the focus from the map.
template <class List>
List* onBar(List* list, const QString& tip) {
    list->setToolTip(plainTip(tip));
    list->setFocusPolicy(Qt::NoFocus);
    return list;
}

QComboBox* symmetryBox(Toolbox& toolbox) {
    auto* box = onBar(new QComboBox,
                      QMenu::tr("Repeats what is painted, placed or pasted about the green tile. "
                                "The Tools menu moves that tile."));
    box->setObjectName("symmetry");
    // In the order of Symmetry.
    box->addItems({QMenu::tr("No symmetry"), QMenu::tr("Mirror east–west"),
                   QMenu::tr("Mirror north–south"), QMenu::tr("Mirror both ways"),
                   QMenu::tr("Rotate 2 ways"), QMenu::tr("Rotate 3 ways"),
                   QMenu::tr("Rotate 6 ways")});
    QObject::connect(box, &QComboBox::currentIndexChanged, &toolbox,
                     [&](int row) { toolbox.setSymmetry(static_cast<Symmetry>(row)); });
    return box;
}

QWidget* viewerBox(Workspace& workspace) {
    auto* box = onBar(new PlayerBox("viewer"), QMenu::tr("Shows only what this player knows."));
    box->setMinimumContentsLength(8);
    ViewOptions& options = workspace.viewOptions();
    const auto update = [box, &workspace, &options] {
        box->display(workspace.state(), options.viewer(), {.nobody = QMenu::tr("Designer")});
    };
    QObject::connect(box, &PlayerBox::picked, &options, &ViewOptions::setViewer);
    QObject::connect(&workspace, &Workspace::stateChanged, box, update);
    QObject::connect(&options, &ViewOptions::changed, box, update);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(QMenu::tr("View as")));
    layout->addWidget(box);
    return row;
}

}  // namespace

void DesignMenus::fillEdit(QMenu& menu) const {
    const QList<QAction*> history = historyActions(&window, workspace);
    menu.addActions(history);
    bar.addTo(Mode::design, history);
    menu.addSeparator();

    const auto selected = [*this] { return !workspace.selection().tiles().empty(); };
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         auto run) {
        QAction* action = makeAction(&window, name, text, keys, run);
        menu.addAction(action);
        return action;
    };
    inDesign(
        workspace,
        add("cut", QMenu::tr("Cu&t"), QKeySequence::Cut, [*this] { toolbox.clipboard().cut(); }),
        selected);
    inDesign(workspace,
             add("copy", QMenu::tr("&Copy"), QKeySequence::Copy,
                 [*this] { toolbox.clipboard().copy(); }),
             selected);
    menu.addAction(palette.toolAction("paste"));
    menu.addActions(palette.turnActions()->actions());
    QAction* remove = add("delete", QMenu::tr("&Delete Pieces"), QKeySequence::Delete,
                          [*this] { toolbox.removeSelected(); });
    const auto update = [remove, *this] {
        remove->setEnabled(
            !removalAt(workspace.state(), workspace.selection().tiles()).edits.empty());
    };
    QObject::connect(&workspace, &Workspace::stateChanged, remove, update);
    QObject::connect(&workspace.selection(), &Selection::tilesChanged, remove, update);
    menu.addSeparator();

    inDesign(workspace,
             add("select_all", QMenu::tr("Select &All"), QKeySequence::SelectAll, [*this] {
                 workspace.selection().selectTiles(tilesBut(workspace.state().grid(), {}));
             }));
    inDesign(workspace,
             add("invert", QMenu::tr("&Invert Selection"), QMenu::tr("Ctrl+Shift+I"), [*this] {
                 workspace.selection().selectTiles(
                     tilesBut(workspace.state().grid(), workspace.selection().tiles()));
             }));
    add("cancel", QMenu::tr("Cancel Stroke, or Select &Nothing"), Qt::Key_Escape, [*this] {
        if (!toolbox.cancel()) workspace.selection().select({});
    });
    menu.addSeparator();

    QAction* rules = makeRulesAction(window, docks, workspace);
    menu.addAction(rules);
    bar.addTo(Mode::design, {rules});
}

void DesignMenus::fillTools(QMenu& menu) const {
    // Twenty tools in one list would not fit a small screen.
    const QList<QAction*> tools = palette.toolActions()->actions();
    const auto first = [&](const QString& name) { return tools.indexOf(palette.toolAction(name)); };
    const auto between = [&](const char* from, const char* to) {
        return tools.mid(first(from), first(to) - first(from));
    };
    menu.addMenu(QMenu::tr("&Select"))->addActions(between("select", "terrain"));
    menu.addMenu(QMenu::tr("&Paint"))->addActions(between("terrain", "city"));
    menu.addMenu(QMenu::tr("Pl&ace"))->addActions(between("city", "explore"));
    menu.addActions(between("explore", "paste"));
    menu.addAction(inDesign(
        workspace, makeAction(&window, "find_swatch", QMenu::tr("&Find Something to Place"),
                              QKeySequence::Find, [*this] {
                                  docks.bringUp("tools");
                                  palette.focusSearch();
                              })));
    menu.addSeparator();

    menu.addActions(palette.shapeActions()->actions());
    const auto resizeBrush = [*this](int by) {
        return [*this, by] { toolbox.setRadius(toolbox.options().radius + by); };
    };
    const QList<QAction*> sizes{
        makeAction(&window, "larger", QMenu::tr("&Wider"), QMenu::tr("]"), resizeBrush(1)),
        makeAction(&window, "smaller", QMenu::tr("&Narrower"), QMenu::tr("["), resizeBrush(-1))};
    menu.addActions(sizes);
    QObject::connect(&toolbox, &Toolbox::toolChanged, &window, [sizes, *this] {
        for (QAction* size : sizes) size->setEnabled(toolbox.tool().sized);
    });
    menu.addSeparator();

    QComboBox* symmetry = symmetryBox(toolbox);
    QAction* next = makeAction(
        &window, "next_symmetry", QMenu::tr("Next S&ymmetry"), QMenu::tr("S"),
        [=] { symmetry->setCurrentIndex((symmetry->currentIndex() + 1) % symmetry->count()); });
    QAction* centre = makeAction(
        &window, "centre_symmetry", QMenu::tr("&Centre Symmetry on Selected Tile"),
        QMenu::tr("Shift+S"), [*this] { toolbox.setCentre(workspace.selection().tile()); });
    menu.addActions({inDesign(workspace, next), inDesign(workspace, centre)});
    bar.addTo(Mode::design, symmetry);
    QObject::connect(&palette, &ToolPalette::typed, &map, qOverload<>(&QWidget::setFocus));
}

void DesignMenus::fillMap(QMenu& menu) const {
    const auto add = [&](const char* name, const QString& text, const QString& keys, auto run) {
        menu.addAction(inDesign(workspace, makeAction(&window, name, text, keys, run)));
    };
    add("resize", QMenu::tr("&Size and Wrap…"), QMenu::tr("Ctrl+Shift+R"),
        [*this] { ResizeDialog(&window, workspace).exec(); });
    QAction* crop = palette.toolAction("crop");
    menu.addAction(crop);
    QObject::connect(crop, &QAction::triggered, &window, [*this] {
        docks.bringUp("tools");
        map.setFocus();
    });
    add("regenerate", QMenu::tr("&Regenerate…"), QMenu::tr("Ctrl+R"),
        [*this] { RegenerateDialog(&window, workspace).exec(); });
    add("make_playable", QMenu::tr("&Make Playable…"), {},
        [*this] { MakePlayableDialog(&window, workspace).exec(); });
    menu.addSeparator();

    auto* tracing = new Tracing(workspace, design_map);
    menu.addActions(tracing->commands());
    bar.addTo(Mode::design, viewerBox(workspace));
    bar.addTo(Mode::design, tracing);
}

}  // namespace hexmarch
