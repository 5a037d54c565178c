#pragma once

// Finds and reads what floats over the map.

#include <QQuickItem>

namespace hexmarch::test {

/// The visible item at a path of object names below `root`; null if there is none.
QQuickItem* findItem(QQuickItem& root, const QString& path);
/// The text of the item at a path over the map that this window shows; empty if there is none.
QString textOver(QWindow& map_window, const QString& path);
/// The visible items below `root`, in the order in which they are drawn.
QList<QQuickItem*> visibleItems(QQuickItem& root);
/// Has the layouts do now what they would do before the next frame.
void layOut(QQuickItem& root);
/// Scrolls whatever holds the item until it is in view.
void reveal(QQuickItem& item);
/// All that a reader or a screen reader gets of the item and of what is inside it.
QString textOf(QQuickItem& item);
/// A line for each text that is cut off or out of the window, and for each control without an
/// accessible name.
QStringList flawsIn(QQuickItem& root);

}  // namespace hexmarch::test
