#pragma once

// The small controls that the parts of the Experiments window share.

#include <QBoxLayout>
#include <QPushButton>

#include "editor/kit/look.h"

namespace hexmarch {

inline QPushButton* labButton(const char* name, const QString& icon_name, const QString& caption,
                              const QString& tip, const std::function<void()>& act = {}) {
    auto* button = new QPushButton(icon(icon_name), caption);
    button->setObjectName(name);
    button->setToolTip(tip);
    if (act) QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

inline QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) row->addWidget(widget);
    return row;
}

}  // namespace hexmarch
