#pragma once

// The small controls that the parts of the Experiments window share.

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "core/experiments/record/measures.h"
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

/// A list of things, each above its details.
QTreeWidget* outlineTree(const char* name);
/// A drop-down list that a long entry does not widen.
QComboBox* choiceBox(const char* name, const QStringList& entries = {}, int letters = 8);
/// A field for a number with a fraction, which shows no zeros after it.
QDoubleSpinBox* realBox(const char* name, double least, double most, double step);
/// A word between two controls.
QLabel* joiningWord(const QString& word);
/// Adds the measures by title, with their keys as data, and chooses one. A key that is not among
/// them is added as it is.
void listMeasures(QComboBox& box, std::span<const experiments::Measure> measures,
                  const std::string& chosen);

inline QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget* widget : widgets) row->addWidget(widget);
    return row;
}

}  // namespace hexmarch
