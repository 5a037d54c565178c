#pragma once

#include "editor/map/map_view.h"
#include "editor/shell/main_window.h"
#include "tests/editor/support/controls.h"

namespace hexmarch::test {

/// The real window at 1280×720, worked with mouse and key events.
class Desk {
public:
    /// With `fresh`, it first forgets the settings that earlier windows left.
    explicit Desk(bool fresh = true);

    QWidget* operator[](const QString& path) const { return control(*window, path); }
    Workspace& workspace() const { return window->workspace(); }
    const GameState& state() const { return workspace().state(); }
    QUndoStack& history() const { return workspace().document().history(); }
    Tile at(int x, int y) const { return state().grid().at(x, y); }

    /// Brings a dock to the front by its tab.
    void tab(const QString& title) const;
    void take(const QString& tool, const QString& swatch = {}) const;
    /// Presses on the first tile and moves through the others.
    void hold(const std::vector<Tile>& tiles) const;
    void release(Tile tile) const;
    void stroke(const std::vector<Tile>& tiles) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Runs a menu command by its object name.
    void command(const QString& name) const;
    /// Has the next file dialog answered with this path.
    static void willChoose(const QString& path);
    /// Runs a command that asks for a file, and types this one.
    void chooseFile(const QString& command_name, const QString& path) const;
    /// Picks a kind from the Add menu of a list of conditions or actions.
    void addToStory(const QString& list, const QString& kind) const;

    QStringList lines(const QString& list) const;
    /// Waits for Sandbox to finish playing.
    void wait() const;

    /// The mean colour of the map around a tile's centre.
    QColor colorAt(Tile tile) const;
    /// Keeps a picture of the window, if HEXMARCH_PICTURES names a folder.
    void picture(const QString& name) const;

    std::unique_ptr<MainWindow> window;

private:
    void takeKeyboard() const;
};

/// Every line of a tree of figures, as "label value".
QStringList figureLines(QWidget* tree);

}  // namespace hexmarch::test
