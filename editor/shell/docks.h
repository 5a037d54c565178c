#pragma once

#include <optional>

#include <QHash>
#include <QObject>

#include "editor/workspace/mode.h"

class QDockWidget;
class QMainWindow;
class QMenu;
class QToolBar;

namespace hexmarch {

/// The docks around the map. Each mode has its own set and remembers its own layout.
class Docks : public QObject {
public:
    explicit Docks(QMainWindow& window);

    /// `name` must be one that the standard layouts mention.
    void add(const QString& name, const QString& title, QWidget* contents);
    /// A strip across the bottom of the window, in one mode only.
    void addStrip(Mode mode, QWidget* contents);
    /// Makes the dock grow when it is raised, for one that needs more lines than the others in its
    /// tab group.
    void growWhenRaised(const QString& name, int lines);
    void addTogglesTo(QMenu& menu) const;
    /// Shows the dock that was added as `name`, in front of those that share its place.
    void bringUp(const QString& name) const;

    void enter(Mode mode);
    void remember() const;
    void restoreStandardLayout();
    /// Sets whether tabbed docks show a title bar. The tab already names the dock, so the bar is
    /// needed only for dragging.
    void setMovable(bool movable);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void arrange();
    void clear() const;
    void dressTitles() const;
    QDockWidget* dock(const QString& name) const;

    QMainWindow& window_;
    std::vector<QDockWidget*> docks_;
    QHash<QString, QDockWidget*> by_name_;
    std::vector<std::pair<QToolBar*, Mode>> strips_;
    std::optional<Mode> mode_;
    bool movable_ = false;
};

}  // namespace hexmarch
