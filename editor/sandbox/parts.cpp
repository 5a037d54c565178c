#include "editor/sandbox/parts.h"

#include <QBoxLayout>

namespace hexmarch {

QComboBox* makeChoice(const QString& name, const QString& tip, const QStringList& entries) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(24);
    box->addItems(entries);
    return box;
}

QSpinBox* makeSpin(const QString& name, int least, int most, const QString& tip) {
    auto* spin = new QSpinBox;
    spin->setObjectName(name);
    spin->setRange(least, most);
    spin->setToolTip(tip);
    spin->setKeyboardTracking(false);
    return spin;
}

QLayout* rowOf(const QList<QWidget*>& widgets, int stretched) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) row->addWidget(widget, row->count() == stretched ? 1 : 0);
    return row;
}

}  // namespace hexmarch
