#include "app/desktop/display.h"

#include <cstdio>
#include <cstdlib>

namespace hexmarch {
namespace {

[[noreturn]] void giveUp(const char* reason) {
    std::fprintf(stderr, "hexmarch: %s\n", reason);
    std::_Exit(EXIT_FAILURE);
}

void reportStart(QtMsgType type, const QMessageLogContext&, const QString& text) {
    if (type != QtFatalMsg) {
        std::fprintf(stderr, "%s\n", qPrintable(text));
    } else if (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        giveUp("cannot open the display; run it under xvfb-run, or use hexmarch-cli");
    } else {
        giveUp("cannot open the display; Wayland needs Qt's plugin (on Debian, qt6-wayland)");
    }
}

}  // namespace

std::unique_ptr<QApplication> openDisplay(int& argc, char** argv) {
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        giveUp("there is no display; run it under xvfb-run, or use hexmarch-cli");
    }
#endif
    const QtMessageHandler usual = qInstallMessageHandler(reportStart);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    // Wayland takes the window's icon from the desktop entry.
    QApplication::setDesktopFileName("hexmarch");
    return application;
}

}  // namespace hexmarch
