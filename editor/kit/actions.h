#pragma once

#include <QAction>
#include <QApplication>
#include <QToolButton>

#include "editor/kit/look.h"
#include "editor/kit/typing.h"

namespace hexmarch {

/// Creates an action with the object name `name` and the icon of that name, if any. Half-typed
/// fields and pending refreshes are applied before it runs, even if no click or key triggered it.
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

/// A toolbar button with the action's object name. It does not take the focus from the map.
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
