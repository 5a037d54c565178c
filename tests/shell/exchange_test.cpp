// Other programs' maps in the window.

#include <QLineEdit>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextBrowser>

#include "core/base/files.h"
#include "editor/document/text.h"
#include "tests/io/unciv_samples.h"
#include "tests/shell/desk.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void an_unknown_name_is_mapped_and_the_map_exported() {
        const QTemporaryDir folder;
        must(write_file(toPath(folder.filePath("game")), unciv_game));
        const Desk desk;
        QString report;
        const auto readAndClose = [&](QWidget& dialog) {
            report = dialog.findChild<QTextBrowser*>()->toPlainText();
            press(dialog, "OK");
        };
        onDialog([&](QWidget& dialog) {
            auto* tabs = dialog.findChild<QTabBar*>();
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
            clickRow(control(dialog, "names"), "Griffon");
            pick(control(dialog, "becomes"), "Knight");
            onDialog(readAndClose);
            press(dialog, "Import Again");
        });
        desk.window->files().open(folder.filePath("game"));
        const auto guard = [&] { return nameOf(desk.state(), desk.state().units.begin()->type); };
        QVERIFY2(report.contains("Griffon by Knight"), qPrintable(report));
        QCOMPARE(guard(), "Knight");
        desk.history().undo();
        QCOMPARE(guard(), "Warrior");

        QString suggested;
        onDialog([&](QWidget& dialog) {
            auto* name = control<QLineEdit>(dialog, "fileNameEdit");
            suggested = name->text();
            onDialog(readAndClose);
            name->setText(folder.filePath("Back again"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        desk.command("export");
        QCOMPARE(suggested, "Edited game");
        QVERIFY2(report.contains("Only the land"), qPrintable(report));
        const Opened back =
            must(open_game(toPath(folder.filePath("Back again")), desk.state().rules));
        QVERIFY(back.state.map.terrain == desk.state().map.terrain);
    }
};

}  // namespace

HEXMARCH_SUITE(ExchangeTest);

}  // namespace hexmarch::test

#include "exchange_test.moc"
