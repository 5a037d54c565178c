// Each window on screens of several sizes, under a window manager that gives it a frame.

#include <QAction>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QWindow>

#include "core/rules/load.h"
#include "editor/kit/theme.h"
#include "tests/editor/support/desk.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

constexpr auto on_own_screen = "HEXMARCH_TEST_SCREEN";

bool fitsItsScreen(const QWidget& window) {
    return !window.windowHandle()->frameMargins().isNull() &&
           window.screen()->availableGeometry().contains(window.frameGeometry());
}

class ScreenFitTest : public QObject {
    Q_OBJECT

    static void lookAtEveryWindow() {
        const QTemporaryDir folder;
        const QString started = folder.filePath("started");
        QProcess manager;
        manager.start("openbox", {"--startup", "touch '" + started + "'"});
        QVERIFY(manager.waitForStarted(patience));
        const auto stop = qScopeGuard([&] {
            manager.kill();
            manager.waitForFinished(patience);
        });
        VERIFY_SOON(QFile::exists(started));

        applyTheme();
        MainWindow window(standard_rules());
        must(window.welcome());
        window.show();
        const QSize screen = window.screen()->availableSize();
        for (const char* mode : {"design", "sandbox", "play", "design"}) {
            window.findChild<QAction*>(mode)->trigger();
            flushEvents();
            QVERIFY2(window.minimumSize().boundedTo(screen - QSize(4, 30)) == window.minimumSize(),
                     QTest::toString(window.minimumSize()));
            VERIFY_SOON(fitsItsScreen(window));
        }
        for (const char* command : {"new_world", "make_playable", "earlier_sandbox_runs"}) {
            onDialog([](QWidget& dialog) {
                const auto close = qScopeGuard([&] { dialog.close(); });
                VERIFY_SOON(fitsItsScreen(dialog));
            });
            window.findChild<QAction*>(command)->trigger();
        }
        window.findChild<QAction*>("open_experiments")->trigger();
        VERIFY_SOON(fitsItsScreen(*control(window, "experiments")));
    }

private slots:
    void every_window_fits_with_its_frame_data() {
        QTest::addColumn<QString>("size");
        for (const char* size : {"1600x900", "1280x720"}) QTest::newRow(size) << size;
    }
    void every_window_fits_with_its_frame() {
        if (qEnvironmentVariableIsSet(on_own_screen)) return lookAtEveryWindow();
        QFETCH(const QString, size);
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(on_own_screen, size);
        environment.insert("QT_QPA_PLATFORM", "xcb");
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::MergedChannels);
        child.start("xvfb-run", {"-a", "-s", "-noreset -screen 0 " + size + "x24",
                                 QCoreApplication::applicationFilePath(), "editor/shell/screen_fit",
                                 QTest::currentTestFunction() + (':' + size)});
        QVERIFY(child.waitForFinished(-1));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0,
                 child.readAll());
    }
};

}  // namespace

HEXMARCH_SUITE(ScreenFitTest);

}  // namespace hexmarch::test

#include "screen_fit_test.moc"
