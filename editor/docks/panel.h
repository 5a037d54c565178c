#pragma once

#include <QTimer>
#include <QWidget>

#include "editor/workspace/workspace.h"

class QToolButton;
class QVBoxLayout;

namespace hexmarch {

/// The contents of a dock. It refreshes when the workspace's state changes, but not while hidden.
/// A burst of changes causes one refresh, which comes before the next click or key press.
class Panel : public QWidget {
    Q_OBJECT

public:
    void setOnScreen(bool on_screen);

protected:
    explicit Panel(Workspace& workspace);

    virtual void refresh() = 0;
    /// Requests a refresh after the panel's own state has changed.
    void invalidate();
    /// Also refreshes on this signal, for a panel that shows that part of the selection.
    void refreshOn(void (Selection::*signal)());

    Workspace& workspace() const { return workspace_; }
    const GameState& state() const { return workspace_.state(); }
    QVBoxLayout* column() const { return column_; }
    /// Adds an area that scrolls. Its contents keep to the top.
    QVBoxLayout* addScrollingColumn();

private:
    Workspace& workspace_;
    QVBoxLayout* column_;
    QTimer timer_;
    bool on_screen_ = true;
    bool stale_ = true;
};

/// Paints `text` in the middle of a view that has no rows.
void paintEmptyView(QWidget* viewport, const QString& text);

/// A flat button whose object name is `name`.
QToolButton* makeButton(const QString& name, const QIcon& icon, const QString& text);

}  // namespace hexmarch
