#pragma once

#include <QAction>
#include <QApplication>
#include <QToolButton>

#include "editor/kit/look.h"
#include "editor/kit/typing.h"

namespace hexmarch {

/// An action whose object name is `name`, with the icon of that name if there is one. It acts on
/// what the window shows, a half-typed field included, even if no click or key triggers it.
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
