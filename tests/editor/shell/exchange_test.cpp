// Other programs' maps in the window.

#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextBrowser>

#include "core/base/platform/files.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"
#include "tests/core/io/unciv_samples.h"
#include "tests/editor/support/desk.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void no_save_replaces_a_file_of_another_kind_or_erases_comments() {
        const QTemporaryDir folder;
        const Desk desk;
        Board board = Board::meadow(8, 6);
        board.city(board.player("rome"), 2, 2);
        const std::string scenario = scenario_text(board.state);
        desk.workspace().document().reset(board.state);
        desk.workspace().setMode(Mode::sandbox);
        const QString path = folder.filePath("precious.file");
        for (const auto& [command, held] : std::vector<std::pair<QString, std::string>>{
                 {"picture", scenario},
                 {"export", scenario},
                 {"save_replay", scenario},
                 {"save_as", "Notes on the campaign"},
                 {"save_as", std::string(unciv_game)},
                 {"save_as", "// Mine\n" + scenario},
                 {"save_as", std::string(scenario).insert(1, R"("match": {},)")}}) {
            must(write_file(toPath(path), held));
            QString complaint;
            onDialog([&](QWidget& dialog) {
                onDialog([&](QWidget& error) {
                    complaint = dynamic_cast<QMessageBox&>(error).text();
                    onDialog([](QWidget& again) { press(again, "Cancel"); });
                    press(error, "OK");
                });
                auto* name = control<QLineEdit>(dialog, "fileNameEdit");
                name->setText(path);
                QTest::keyClick(name, Qt::Key_Return);
            });
            desk.command(command);
            QVERIFY2(complaint.contains(path), qPrintable(command + ": " + complaint));
            QCOMPARE(must(read_file(toPath(path))), held);
        }
        VERIFY_REFUSED(desk.window->saveScreenshot(path), "does not replace");

        // What Sandbox writes as plain JSON and CSV is told from a stranger's.
        for (const auto& [kind, own, strangers] :
             {std::tuple{FileKind::rule_changes, R"({"diffusion": {"max": 3}})", R"({"name": 3})"},
              {FileKind::series, "turn,line,science\n", "turn,cost\n"}}) {
            must(write_file(toPath(path), own));
            must(checkSaveTarget(path, kind));
            must(write_file(toPath(path), strangers));
            VERIFY_REFUSED(checkSaveTarget(path, kind), "another kind");
        }
    }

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
