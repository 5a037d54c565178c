#include "tests/editor/support/desk.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>
#include <QWindow>

#include "core/rules/load.h"
#include "editor/kit/theme.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

Desk::Desk(bool fresh) {
    if (qApp->styleSheet().isEmpty()) applyTheme();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (fresh) QSettings().clear();
    window = std::make_unique<MainWindow>(standard_rules());
    window->resize(1280, 720);
    window->show();
    if (!QTest::qWaitForWindowExposed(window->map().mapWindow(), patience))
        qFatal("the map never appeared");
    takeKeyboard();
}

void Desk::takeKeyboard() const {
    activate(*window);
    flushEvents();
}

void Desk::tab(const QString& title) const {
    for (QTabBar* bar : window->findChildren<QTabBar*>()) {
        for (int i = 0; bar->isVisible() && i < bar->count(); ++i) {
            if (bar->tabText(i) != title) continue;
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
            return flushEvents();
        }
    }
    qFatal("no tab says %s", qPrintable(title));
}

void Desk::take(const QString& tool, const QString& swatch) const {
    click((*this)["tool_" + tool]);
    if (!swatch.isEmpty()) clickRow((*this)["swatches"], swatch);
}

void Desk::hold(const std::vector<Tile>& tiles) const {
    MapView& map = window->map();
    flushEvents();
    QTest::mouseMove(map.mapWindow(), map.positionOf(tiles.front()));
    QTest::mousePress(map.mapWindow(), Qt::LeftButton, {}, map.positionOf(tiles.front()));
    for (const Tile tile : tiles) QTest::mouseMove(map.mapWindow(), map.positionOf(tile));
}

void Desk::release(Tile tile) const {
    QTest::mouseRelease(window->map().mapWindow(), Qt::LeftButton, {},
                        window->map().positionOf(tile));
    flushEvents();
}

void Desk::stroke(const std::vector<Tile>& tiles) const {
    hold(tiles);
    release(tiles.back());
}

void Desk::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    takeKeyboard();
    QTest::keyClick(window->map().mapWindow(), key, modifiers);
    flushEvents();
}

void Desk::command(const QString& name) const {
    window->findChild<QAction*>(name)->trigger();
    flushEvents();
}

void Desk::willChoose(const QString& path) {
    onDialog([path](QWidget& dialog) {
        // Without the keyboard's focus, typing would not unselect the file that is suggested.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        // Typing the name letter by letter would bring up the dialog's list of completions.
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Desk::chooseFile(const QString& command_name, const QString& path) const {
    willChoose(path);
    command(command_name);
}

void Desk::wait() const {
    if (!eventually([this] { return !workspace().sandbox().running(); })) qFatal("still playing");
    flushEvents();
}

void Desk::addToStory(const QString& list, const QString& kind) const {
    click((*this)[list + "/add"]);
    auto* kinds = control<QMenu>(*window, list + "/add/kinds");
    auto* entry = kinds->findChild<QAction*>(kind);
    auto* subject = qobject_cast<QMenu*>(entry->parent());
    QTest::mouseClick(kinds, Qt::LeftButton, {},
                      kinds->actionGeometry(subject->menuAction()).center());
    if (!eventually([&] { return subject->isVisible(); })) qFatal("the submenu never opened");
    QTest::mouseClick(subject, Qt::LeftButton, {}, subject->actionGeometry(entry).center());
    flushEvents();
}

QStringList Desk::lines(const QString& list) const {
    QStringList texts;
    const QAbstractItemModel* rows = control<QAbstractItemView>(*window, list)->model();
    for (int row = 0; row < rows->rowCount(); ++row) texts << rows->index(row, 0).data().toString();
    return texts;
}

QColor Desk::colorAt(Tile tile) const {
    const QImage image = window->map().grabMap();
    const QPoint centre = window->map().positionOf(tile) * image.devicePixelRatio();
    return image.copy(QRect(centre - QPoint(4, 4), QSize(9, 9)))
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

void Desk::picture(const QString& name) const {
    const QString folder = qEnvironmentVariable("HEXMARCH_PICTURES");
    if (folder.isEmpty()) return;
    flushEvents();
    must(window->saveScreenshot(folder + '/' + name + ".png"));
}

QStringList figureLines(QWidget* tree) {
    QStringList lines;
    for (QTreeWidgetItemIterator line(qobject_cast<QTreeWidget*>(tree)); *line; ++line) {
        lines << (*line)->text(0) + ' ' + (*line)->text(1);
    }
    return lines;
}

}  // namespace hexmarch::test
