#include <QAction>
#include <QProgressDialog>
#include <QTemporaryDir>
#include <QTimer>

#include "tests/editor/support/desk.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class ViewMenuTest : public QObject {
    Q_OBJECT

private slots:
    void the_speed_of_moves_is_remembered() {
        const auto chosen = [](const Desk& desk, const char* name) {
            return desk.window->findChild<QAction*>(name)->isChecked();
        };
        {
            const Desk first;
            QVERIFY(chosen(first, "animation_normal"));
            first.command("animation_slow");
        }
        const Desk second(false);
        QVERIFY(chosen(second, "animation_slow") && !chosen(second, "animation_normal"));
    }

    void a_cancelled_export_writes_nothing() {
        const Desk desk;
        must(desk.window->welcome());
        bool cancelled = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            auto* progress = desk.window->findChild<QProgressDialog*>();
            if (progress && !std::exchange(cancelled, true)) progress->cancel();
        });
        watch.start(0);
        const QTemporaryDir folder;
        desk.chooseFile("picture", folder.filePath("map"));
        QVERIFY(cancelled && QDir(folder.path()).isEmpty());
    }
};

}  // namespace

HEXMARCH_SUITE(ViewMenuTest);

}  // namespace hexmarch::test

#include "view_menu_test.moc"
