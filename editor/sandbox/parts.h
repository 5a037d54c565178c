#pragma once

// Small things that Sandbox's panels share.

#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

#include "editor/docks/panel.h"
#include "editor/kit/look.h"

namespace hexmarch {

/// A drop-down list that can shrink to fit a narrow dock.
QComboBox* makeChoice(const QString& name, const QString& tip, const QStringList& entries = {});

QSpinBox* makeSpin(const QString& name, int least, int most, const QString& tip);

/// A framed button that calls `run`. With no text it shows only its icon.
template <class Run>
QToolButton* makeCommand(const QString& name, const QString& icon_name, const QString& text,
                         const QString& tip, Run run) {
    QToolButton* button = makeButton(name, icon(icon_name), text);
    button->setProperty("framed", true);
    button->setToolTip(tip);
    button->setAccessibleName(text.isEmpty() ? tip : text);
    if (text.isEmpty()) button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    QObject::connect(button, &QToolButton::clicked, button, std::move(run));
    return button;
}

/// Lays the widgets out side by side. The one at index `stretched` takes the remaining space.
QLayout* rowOf(const QList<QWidget*>& widgets, int stretched = 0);

}  // namespace hexmarch
