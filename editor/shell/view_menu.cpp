#include "editor/shell/view_menu.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include "core/base/text.h"
#include "editor/kit/actions.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/shell/docks.h"
#include "editor/shell/mode_bar.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

constexpr double zoom_step = 1.4;

/// Adds a checkable action whose state is remembered between runs of the program.
QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, const QString& shortcut,
                   bool at_first, const std::function<void(bool)>& apply) {
    const QString key = "view/" + name;
    QAction* action = makeAction(&menu, name, text, shortcut, [=](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, at_first).toBool());
    action->setIconVisibleInMenu(false);  // An icon would replace the check mark.
    apply(action->isChecked());
    menu.addAction(action);
    return action;
}

void addAnimationSpeeds(QMenu& menu, MapView& map) {
    struct Speed {
        QString key;
        QString text;
        int milliseconds;
    };
    const QString setting = "view/animation";
    const QString saved = QSettings().value(setting).toString();
    auto* group = new QActionGroup(&menu);
    group->setObjectName("animation_speeds");
    for (const Speed& speed :
         {Speed{"slow", QMenu::tr("&Slow"), 1200}, Speed{"normal", QMenu::tr("&Normal"), 600},
          Speed{"fast", QMenu::tr("&Fast"), 250}, Speed{"instant", QMenu::tr("&Instant"), 0}}) {
        const std::chrono::milliseconds time(speed.milliseconds);
        QAction* action = makeAction(group, "animation_" + speed.key, speed.text, {}, [=, &map] {
            QSettings().setValue(setting, speed.key);
            map.setAnimationTime(time);
        });
        action->setCheckable(true);
        menu.addAction(group->addAction(action));
        if (speed.key == saved || (speed.key == "normal" && !group->checkedAction())) {
            action->setChecked(true);
            map.setAnimationTime(time);
        }
    }
}

void addAtlas(QMenu& menu, Workspace& workspace) {
    auto* group = new QActionGroup(&menu);
    const auto add = [&](std::string_view key, std::optional<AtlasLayer> layer) {
        QAction* action =
            makeAction(group, "atlas_" + qs(key), titled(key), {}, [&workspace, layer] {
                workspace.viewOptions().setAtlas(layer);
                if (!layer) return;
                const auto shown =
                    atlas_layer(workspace.game(), *layer, workspace.selection().player());
                if (!shown) workspace.notices().tell(Notice::refusal, sentence(shown.error()));
            });
        action->setCheckable(true);
        action->setChecked(!layer);
        group->addAction(action);
        menu.addAction(action);
    };
    add("nothing", {});
    for (const AtlasLayer layer : enum_values<AtlasLayer>) add(key_of(layer), layer);
}

}  // namespace

void fillViewMenu(QMenu& menu, ModeBar& bar, MapView& map, Docks& docks, Workspace& workspace) {
    menu.addActions(bar.modeActions());
    menu.addSeparator();
    QList<QAction*> common{makeAction(&menu, "zoom_out", QMenu::tr("Zoom &Out"),
                                      QKeySequence::ZoomOut, [&map] { map.zoomBy(1 / zoom_step); }),
                           makeAction(&menu, "zoom_in", QMenu::tr("Zoom &In"), QKeySequence::ZoomIn,
                                      [&map] { map.zoomBy(zoom_step); }),
                           makeAction(&menu, "whole_map", QMenu::tr("&Whole Map"),
                                      QMenu::tr("Ctrl+0"), [&map] { map.showWholeMap(); })};
    menu.addActions(common);
    menu.addAction(makeAction(&menu, "full_screen", QMenu::tr("F&ull Screen"), Qt::Key_F11, [&map] {
        map.window()->setWindowState(map.window()->windowState() ^ Qt::WindowFullScreen);
    }));
    menu.addSeparator();

    const auto layer = [&map](MapLayer which) {
        return [&map, which](bool on) { map.setLayerVisible(which, on); };
    };
    common << addSwitch(menu, "strategic", QMenu::tr("&Flat Map"), "M", false,
                        [&map](bool on) { map.setStrategicView(on); });
    common << addSwitch(menu, "grid", QMenu::tr("&Grid"), "G", true, layer(MapLayer::grid));
    addSwitch(menu, "resources", QMenu::tr("R&esources"), {}, true, layer(MapLayer::resources));
    addSwitch(menu, "yields", QMenu::tr("&Yields"), "Y", false, layer(MapLayer::yields));
    addSwitch(menu, "starts", QMenu::tr("S&tart Tiles"), {}, true, layer(MapLayer::starts));
    addSwitch(menu, "labels", QMenu::tr("&Labels"), {}, true, layer(MapLayer::labels));
    addSwitch(menu, "coordinates", QMenu::tr("&Coordinates"), {}, false,
              layer(MapLayer::coordinates));
    addSwitch(menu, "minimap", QMenu::tr("&Minimap"), {}, true, layer(MapLayer::minimap));
    QMenu* atlas = menu.addMenu(QMenu::tr("Colour &By"));
    addAtlas(*atlas, workspace);
    addAnimationSpeeds(*menu.addMenu(QMenu::tr("Mo&ves and Fights")), map);
    bar.addAtEnd(common);
    menu.addSeparator();

    QMenu* panels = menu.addMenu(QMenu::tr("&Panels"));
    docks.addTogglesTo(*panels);
    addSwitch(menu, "movable", QMenu::tr("Re&arrange Panels"), {}, false,
              [&docks](bool on) { docks.setMovable(on); });
    menu.addAction(makeAction(&menu, "standard_layout", QMenu::tr("&Restore Standard Layout"), {},
                              [&docks] { docks.restoreStandardLayout(); }));
    // Play has no panels, and the atlas would reveal what its fog hides.
    for (QAction* entry : menu.actions().last(3) + QList{atlas->menuAction()}) {
        entry->setProperty("editor_only", true);
    }
}

}  // namespace hexmarch
