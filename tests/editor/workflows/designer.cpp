#include "tests/editor/workflows/designer.h"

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
    activate(*bar);
    for (QAction* title : bar->actions()) {
        const QList<QAction*> entries = title->menu()->actions();
        const auto entry = std::ranges::find(entries, name, &QObject::objectName);
        if (entry == entries.end()) continue;
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
        QTest::mouseClick(title->menu(), Qt::LeftButton, {},
                          title->menu()->actionGeometry(*entry).center());
        return flushEvents();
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
    flushEvents();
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

}  // namespace hexmarch::test
