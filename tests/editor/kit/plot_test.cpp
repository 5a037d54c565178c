#include "editor/kit/plot.h"

#include <QSignalSpy>

#include "editor/kit/look.h"
#include "tests/editor/support/controls.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

QList<PlotLine> risingLines(int count) {
    QList<PlotLine> lines;
    for (int i = 0; i < count; ++i) {
        lines.append({.name = QString("<b>Player</b> %1").arg(i),
                      .color = QColor::fromHsv(i * 360 / count, 150, 230),
                      .points = {{0, 0}, {100, 10.0 * i}, {250, 40.0 * i}}});
    }
    return lines;
}

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void a_low_plot_keeps_room_for_its_lines() {
        Plot plot;
        plot.resize(700, 130);
        plot.draw("Turn", "Score", risingLines(8));
        plot.show();
        flushEvents();
        const QPoint span = plot.positionOf({250, 280}) - plot.positionOf({0, 0});
        QVERIFY(span.x() > 300);
        QVERIFY(span.y() < -75);
    }

    void a_click_picks_the_place_and_a_mark_shows_there() {
        Plot plot;
        plot.resize(700, 300);
        plot.show();
        plot.draw("Turn", "Score", risingLines(3));
        const QSignalSpy picks(&plot, &Plot::picked);
        QWidget* canvas = control(plot, "canvas");
        const QPoint place = plot.positionOf({120, 70});
        QTest::mouseClick(canvas, Qt::LeftButton, {}, place);
        QCOMPARE(picks.size(), 1);
        QCOMPARE(qRound(picks[0][0].toDouble()), 120);

        const auto redness = [&] { return plot.grab().toImage().pixelColor(place).red(); };
        QVERIFY(redness() < colors::accent.red() / 3);
        plot.mark(120);
        QVERIFY(redness() > colors::accent.red() / 3);
    }

    void nothing_and_a_single_point_can_be_drawn() {
        Plot plot;
        plot.show();
        plot.draw({}, {}, {});
        flushEvents();
        plot.draw("Turn", "Gold", {{.name = "Rome", .color = Qt::red, .points = {{5, -3}}}});
        flushEvents();
        QCOMPARE(plot.grab().toImage().pixelColor(plot.positionOf({5, -3})), QColor(Qt::red));
    }
};

}  // namespace

HEXMARCH_SUITE(PlotTest);
#include "plot_test.moc"
