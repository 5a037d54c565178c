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
    /// Drawn thick and solid. Other lines get a dash pattern by their position in the list.
    bool main = false;
    bool joined = true;  ///< Otherwise each point is a dot.
    bool dots = false;   ///< Gives a joined line its dots too.
    /// Drawn as bars on dots, and otherwise as a band.
    QList<PlotInterval> intervals;
};

/// A line chart with a legend and axes that fit the data. No other class uses Qt Charts.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    /// If `places` is given, the horizontal axis shows those names at 0, 1, 2 ... instead of
    /// numbers.
    void draw(const QString& across, const QString& up, const QList<PlotLine>& lines,
              const QStringList& places = {});
    /// Draws a cursor line at that horizontal value, or removes it if none is given.
    void mark(std::optional<double> across);

    const QList<PlotLine>& lines() const;
    /// Where a point is drawn, in this widget's coordinates.
    QPoint positionOf(QPointF point) const;

signals:
    /// Emitted on a click or drag, with the horizontal value clamped to the axis.
    void picked(double across);

private:
    class View;
    View* view_;
};

}  // namespace hexmarch
