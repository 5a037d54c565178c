#pragma once

// A field commits its text when it loses the focus. Most buttons, the menus and the map never take
// the focus, so the text is committed explicitly before the user acts elsewhere.

#include <QObject>

namespace hexmarch {

/// Makes the field being typed in commit its text, while keeping the focus.
void finishTyping();

/// Sees each click and shortcut of the whole program before its receiver does.
class InputWatch : public QObject {
    Q_OBJECT

public:
    /// Returns the single instance, which starts watching on the first call.
    static InputWatch& instance();

signals:
    /// Emitted just before a click, key press or command is handled. Anything showing an outdated
    /// state must refresh now, so that the action applies to the current one.
    void aboutToAct();

private:
    InputWatch();
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

}  // namespace hexmarch
