#include "editor/kit/typing.h"

#include <QApplication>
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
