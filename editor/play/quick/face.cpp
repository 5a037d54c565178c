#include "editor/play/quick/face.h"

#include <QAction>

namespace hexmarch::play {

QString Face::spoken() const {
    QStringList parts{corner};
    for (const Chip& chip : chips) parts << chip.text + ' ' + QString(chip.icon).replace('_', ' ');
    parts << detail << tip;
    parts.removeAll({});
    return parts.join('\n');
}

void Face::activate(QObject* control) const {
    if (action) QMetaObject::invokeMethod(control, action, Qt::QueuedConnection);
}

void Face::lookUp(QObject* control) const {
    if (help) QMetaObject::invokeMethod(control, help, Qt::QueuedConnection);
}

Face headingFace(const QString& title) {
    return {.name = "heading", .title = title, .mood = Mood::heading};
}

Face noteFace(const QString& text, const QString& name) {
    return {.name = name, .detail = text, .mood = Mood::note};
}

Face actionFace(QAction& action, const QString& icon) {
    Face face{.name = action.objectName(),
              .icon = icon,
              .title = action.iconText(),
              .mood = action.isEnabled() ? chosenIf(action.isChecked()) : Mood::locked,
              .key = action.shortcut().toString(QKeySequence::NativeText)};
    if (action.isEnabled()) face.action = [&action] { action.trigger(); };
    return face;
}

}  // namespace hexmarch::play
