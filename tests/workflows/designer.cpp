#include "tests/workflows/designer.h"

#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QWindow>

namespace hexmarch::test {

Designer::Designer() {
    key(Qt::Key_M);
    menu("minimap");
}

void Designer::menu(const QString& name) const {
    QMenuBar* bar = window->menuBar();
    for (QAction* title : bar->actions()) {
        const QList<QAction*> entries = title->menu()->actions();
        const auto entry = std::ranges::find(entries, name, &QObject::objectName);
        if (entry == entries.end()) continue;
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
        QTest::mouseClick(title->menu(), Qt::LeftButton, {},
                          title->menu()->actionGeometry(*entry).center());
        return settle();
    }
    qFatal("no menu has %s", qPrintable(name));
}

void Designer::zoomTo(int x, int y) const {
    key(Qt::Key_Home);
    window->map().centreOn(at(x, y));
    window->map().zoomBy(0.3);
}

void Designer::dragOver(const std::vector<QPoint>& pixels, Qt::KeyboardModifiers keys) const {
    QWindow* map = window->map().mapWindow();
    QTest::mouseMove(map, pixels.front());
    QTest::mousePress(map, Qt::LeftButton, keys, pixels.front());
    for (const QPoint pixel : pixels) QTest::mouseMove(map, pixel);
    QTest::mouseRelease(map, Qt::LeftButton, keys, pixels.back());
    settle();
}

QPoint Designer::amid(std::initializer_list<Coord> tiles) const {
    QPoint sum;
    for (const auto [x, y] : tiles) sum += window->map().positionOf(at(x, y));
    return sum / static_cast<double>(tiles.size());
}

void Designer::draw(std::initializer_list<Coord> way) const {
    std::vector<QPoint> pixels;
    for (const Coord tile : way) pixels.push_back(amid({tile}));
    dragOver(pixels);
}

void Designer::place(const QString& tool, const QString& swatch, Coord at,
                     const QString& owner) const {
    take(tool, swatch);
    if (!owner.isEmpty()) pick((*this)["tools_dock/owner"], owner);
    draw({at});
}

void Designer::addToStory(const QString& list, const QString& kind) const {
    click((*this)[list + "/add"]);
    auto* kinds = control<QMenu>(*window, list + "/add/kinds");
    QTest::mouseClick(kinds, Qt::LeftButton, {},
                      kinds->actionGeometry(kinds->findChild<QAction*>(kind)).center());
    settle();
}

QStringList Designer::lines(const QString& list) const {
    QStringList texts;
    const QAbstractItemModel* rows = control<QAbstractItemView>(*window, list)->model();
    for (int row = 0; row < rows->rowCount(); ++row) texts << rows->index(row, 0).data().toString();
    return texts;
}

void fillIn(QWidget& dialog, const QString& name, int number) {
    QWidget* box = control(dialog, name);
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(box, QString::number(number));
}

bool comesToSay(const QWidget& dialog, const QString& part) {
    return QTest::qWaitFor([&] { return textAt(dialog, "status").contains(part); }, 120'000);
}

}  // namespace hexmarch::test
