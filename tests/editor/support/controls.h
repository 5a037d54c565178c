#pragma once

// Works the controls of a panel as a user does, with mouse and key events.

#include <functional>

#include <QWidget>

#include "tests/editor/support/waiting.h"

class QAbstractItemView;
class QMenu;

namespace hexmarch::test {

/// Lets panels catch up with the workspace.
void flushEvents();

/// Gives a widget's window the keyboard, and waits until the display has told all that there is to
/// tell of that. Late news that another window lost it would close a pop-up.
void activate(QWidget& widget);

/// The visible widget at a path of object names below `root`: "city/size". It must exist.
QWidget* control(const QWidget& root, const QString& path);

template <class Widget>
Widget* control(const QWidget& root, const QString& path) {
    auto* found = dynamic_cast<Widget*>(control(root, path));
    if (!found) qFatal("%s is another kind of widget", qPrintable(path));
    return found;
}

void click(QWidget* widget);
/// Clicks the check box with this caption inside `group`.
void tick(QWidget* group, const QString& caption);
/// Replaces the text of a line or a spin box, and presses Enter.
void type(QWidget* widget, const QString& text);
/// Replaces the text of a field, and leaves it with the keyboard and unfinished.
void beginTyping(QWidget* widget, const QString& text);
/// Picks an entry of a drop-down list.
void pick(QWidget* box, const QString& entry);
/// Opens the list of a field that holds several things, and switches these.
void toggle(QWidget* button, const QStringList& entries);
void clickCell(QAbstractItemView* view, int row, int column = 0);
/// Clicks the first row whose text contains `part`.
void clickRow(QWidget* list, const QString& part);
/// The text of a label.
QString textAt(const QWidget& root, const QString& path);

/// Types a number into a dialog without Enter, which would accept it.
void fillIn(QWidget& dialog, const QString& name, int number);
/// Waits for the dialog's line of status to say this.
bool comesToSay(const QWidget& dialog, const QString& part);

/// Has `answer` deal with the next modal dialog, from inside that dialog's event loop.
void onDialog(std::function<void(QWidget&)> answer);
/// The same for the next time that the menu is open.
void onMenu(QMenu& menu, std::function<void()> answer);
/// Clicks the dialog's button whose caption contains `part`.
void press(QWidget& dialog, const QString& part);

}  // namespace hexmarch::test
