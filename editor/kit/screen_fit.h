#pragma once

#include <QSize>

class QWidget;

namespace hexmarch {

/// Gives a window that is yet to be shown the size wanted, or as much of it as the screen has room
/// for beside its panels and the window's own frame.
void fitToScreen(QWidget& window, QSize wanted);

}  // namespace hexmarch
