#include <atomic>
#include <cstdio>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "tests/support/suite.h"

namespace {

std::atomic<int> warnings = 0;
QtMessageHandler previous_handler = nullptr;

void countWarnings(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (type != QtDebugMsg && type != QtInfoMsg) ++warnings;
    previous_handler(type, context, text);
}

/// QtTest installs a message handler of its own as it starts, so ours goes on top of that at
/// the first event that a test causes.
class WarningWatch : public QObject {
    bool eventFilter(QObject*, QEvent*) override {
        if (!previous_handler && QTest::currentTestFunction()) {
            previous_handler = qInstallMessageHandler(countWarnings);
        }
        return false;
    }
};

}  // namespace

int main(int argc, char** argv) {
    // The tests neither read nor write the settings of whoever runs them.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    QApplication application(argc, argv);
    QApplication::setOrganizationName("Hexmarch");
    WarningWatch watch;
    application.installEventFilter(&watch);

    const int failures = hexmarch::test::run_suite(QApplication::arguments());
    // A broken shader or QML binding is only a line in the log, so any such line is a failure.
    if (warnings > 0) std::printf("FAIL!  : Qt gave %d warnings\n", warnings.load());
    return failures + warnings;
}
