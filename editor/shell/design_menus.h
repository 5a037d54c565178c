#pragma once

class QMainWindow;
class QMenu;

namespace hexmarch {

class DesignMap;
class Docks;
class MapView;
class ModeBar;
class ToolPalette;
class Toolbox;
class Workspace;

/// The designer's commands, for the menus and for Design's part of the toolbar.
struct DesignMenus {
    QMainWindow& window;
    const Docks& docks;
    Workspace& workspace;
    Toolbox& toolbox;
    ToolPalette& palette;
    ModeBar& bar;
    MapView& map;
    DesignMap& design_map;

    /// Undo, the clipboard and the selection.
    void fillEdit(QMenu& menu) const;
    /// The tools, their options and symmetry.
    void fillTools(QMenu& menu) const;
    /// Adds the commands that affect the whole map.
    void fillMap(QMenu& menu) const;
};

}  // namespace hexmarch
