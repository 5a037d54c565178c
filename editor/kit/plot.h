#pragma once

#include <optional>

#include <QColor>
#include <QList>
#include <QPointF>
#include <QWidget>

namespace hexmarch {

/// How uncertain the value at one place is.
struct PlotInterval {
    double across = 0;
    double low = 0;
    double high = 0;
};

struct PlotLine {
    QString name;  ///< Shown as written. A line without one stays out of the legend.
    QColor color;
    QList<QPointF> points;
    bool main = false;   ///< Thick and solid. The others take a dash by their place in the list.
    bool joined = true;  ///< Otherwise each point is a dot.
    QList<PlotInterval> intervals;
};

/// Lines over two axes that fit them, with a legend. It is the only user of Qt Charts.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    /// With `places`, the lower axis has those names at 0, 1, 2 ... in place of numbers.
    void draw(const QString& across, const QString& up, const QList<PlotLine>& lines,
              const QStringList& places = {});
    /// Puts a cursor line there, or takes it away.
    void mark(std::optional<double> across);

    const QList<PlotLine>& lines() const;
    /// Where a point is drawn, in this widget's coordinates.
    QPoint positionOf(QPointF point) const;

signals:
    /// A click or a drag, kept within the axis.
    void picked(double across);

private:
    class View;
    View* view_;
};

}  // namespace hexmarch
