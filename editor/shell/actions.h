#pragma once

#include <QAction>
#include <QApplication>
#include <QPointer>
#include <QToolButton>

#include "editor/document/look.h"

namespace hexmarch {

/// Makes a field that is being typed in hand over its text. Menus and the toolbar take no focus.
inline void finishTyping() {
    const QPointer<QWidget> typing = QApplication::focusWidget();
    if (!typing || !typing->testAttribute(Qt::WA_InputMethodEnabled)) return;
    typing->clearFocus();
    if (typing) typing->setFocus();
}

/// An action whose object name is `name`, with the icon of that name if there is one. It acts on
/// what the window shows, a half-typed field included.
template <class Run>
QAction* makeAction(QObject* owner, const QString& name, const QString& text,
                    const QKeySequence& shortcut, Run run) {
    auto* action = new QAction(icon(name), text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(action->toolTip() + " (" + shortcut.toString(QKeySequence::NativeText) +
                           ')');
    }
    QObject::connect(action, &QAction::triggered, owner, finishTyping);
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

/// A toolbar button with the action's object name. It leaves the keyboard with the map.
inline QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

}  // namespace hexmarch
