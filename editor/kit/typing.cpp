#include "editor/kit/typing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QWidget>
#include <QWindow>

namespace hexmarch {
namespace {

/// Whether a click on `receiver` is part of typing: one on the field, on its list of suggestions or
/// on its menu.
bool belongsToTyping(const QObject& receiver) {
    const QWidget* field = QApplication::focusWidget();
    const auto* clicked = qobject_cast<const QWidget*>(&receiver);
    if (!field || !clicked) return false;
    return clicked == field || field->isAncestorOf(clicked) ||
           (clicked->window() != field->window() && clicked->window()->windowType() == Qt::Popup);
}

/// Whether `receiver` is a window that only forwards its events to a widget. The map's window
/// handles its own.
bool onlyPassesOn(const QObject& receiver) {
    return receiver.inherits("QWidgetWindow");
}

/// Whether the key is Undo or Redo, in a field that has no typing of its own to undo or redo. Qt's
/// fields would keep the key from the history all the same.
bool isForHistory(const QObject& receiver, const QKeyEvent& key) {
    const bool redo = key.matches(QKeySequence::Redo);
    if (!redo && !key.matches(QKeySequence::Undo)) return false;
    if (const auto* box = qobject_cast<const QPlainTextEdit*>(&receiver))
        return !box->document()->isModified() && !(redo && box->document()->isRedoAvailable());
    const auto* line = qobject_cast<const QLineEdit*>(&receiver);
    // A spin box or a drop-down list takes the keys for the line inside it.
    if (!line) line = receiver.findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
    return line && !line->isModified() && !(redo && line->isRedoAvailable());
}

}  // namespace

void finishTyping() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (field && field->testAttribute(Qt::WA_InputMethodEnabled)) {
        field->clearFocus();
        // An item view's cell editor closes when it commits, so the field may be gone.
        if (field && field->isVisible() && !QApplication::focusWidget()) field->setFocus();
    }
    emit InputWatch::instance().aboutToAct();
}

InputWatch& InputWatch::instance() {
    static auto* const watch = new InputWatch;
    return *watch;
}

InputWatch::InputWatch() : QObject(qApp) {
    qApp->installEventFilter(this);
}

bool InputWatch::eventFilter(QObject* receiver, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride)
        return isForHistory(*receiver, *static_cast<QKeyEvent*>(event));
    const bool pressed = type == QEvent::MouseButtonPress || type == QEvent::KeyPress;
    if (type != QEvent::Shortcut && !(pressed && event->spontaneous())) return false;
    if (onlyPassesOn(*receiver)) return false;

    const QPointer<QObject> alive = receiver;
    if (type == QEvent::KeyPress || belongsToTyping(*receiver)) {
        emit aboutToAct();
    } else {
        finishTyping();
    }
    return !alive;
}

}  // namespace hexmarch
