#pragma once

// A field hands over its text when it loses the focus. Most buttons, the menus and the map take no
// focus, so whatever the user does elsewhere is preceded by that hand-over.

#include <QObject>

namespace hexmarch {

/// Makes the field that is being typed in hand over its text, and keep the keyboard.
void finishTyping();

/// Sees each click and shortcut of the whole program before its receiver does.
class InputWatch : public QObject {
    Q_OBJECT

public:
    /// It watches from the first call on.
    static InputWatch& instance();

signals:
    /// A click, a key or a command comes next. It must act on the state as it is now, so whatever
    /// shows an older one catches up.
    void aboutToAct();

private:
    InputWatch();
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

}  // namespace hexmarch
