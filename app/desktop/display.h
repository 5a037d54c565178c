#pragma once

#include <memory>

#include <QApplication>

namespace hexmarch {

/// Starts Qt on the user's display. Where it cannot, the program ends with the reason and the exit
/// code 1, in place of Qt's abort.
std::unique_ptr<QApplication> openDisplay(int& argc, char** argv);

}  // namespace hexmarch
