#pragma once

#include <QSize>

class QWidget;

namespace hexmarch {

/// Resizes a window that has not been shown yet to `wanted`, or to as much as fits on the screen,
/// allowing for desktop panels and the window frame.
void fitToScreen(QWidget& window, QSize wanted);

}  // namespace hexmarch
