#include "editor/play/client/preferences.h"

#include <QSettings>

#include "editor/kit/text.h"

namespace hexmarch::play {

Watching watchedMoves() {
    const QString saved = QSettings().value("play/watch").toString();
    for (const Watching each : enum_values<Watching>) {
        if (saved == qs(key_of(each))) return each;
    }
    return Watching::enemies;
}

void setWatchedMoves(Watching watching) {
    QSettings().setValue("play/watch", qs(key_of(watching)));
}

bool isColorBlind() {
    return QSettings().value("play/color_blind").toBool();
}

void setColorBlind(bool color_blind) {
    QSettings().setValue("play/color_blind", color_blind);
}

int interfaceScale() {
    return std::clamp(QSettings().value("view/scale").toInt(), 100, 200);
}

void setInterfaceScale(int percent) {
    QSettings().setValue("view/scale", percent);
}

}  // namespace hexmarch::play
