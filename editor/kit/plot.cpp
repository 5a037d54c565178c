#include "editor/kit/plot.h"

#include <cmath>

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHBoxLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QRegularExpression>

#include "core/base/scale.h"
#include "editor/kit/look.h"

namespace hexmarch {
namespace {

constexpr int swatch_width = 26;
/// A plot lower than this has no room for titles along its axes.
constexpr int roomy_height = 220;

QPen penOf(const QList<PlotLine>& lines, qsizetype index) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    if (lines[index].main) return {lines[index].color, 3.5};
    const qsizetype taken = std::ranges::any_of(lines, &PlotLine::main) ? 1 : 0;
    return {lines[index].color, 2, dashes[taken + index % (std::ssize(dashes) - taken)]};
}

void styleAxis(QAbstractAxis& axis) {
    axis.setLabelsColor(colors::dim);
    axis.setTitleBrush(colors::dim);
    axis.setGridLineColor(colors::raised);
    axis.setLinePenColor(colors::line);
    axis.setTruncateLabels(false);
}

QValueAxis* numberAxis(const Scale& scale) {
    auto* axis = new QValueAxis;
    axis->setLabelFormat(QString("%.%1f").arg(scale.decimals()));
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0);
    axis->setTickInterval(scale.step);
    axis->setRange(scale.least, scale.most);
    return axis;
}

/// Breaks a name after spaces and signs into at most three lines, as HTML.
QString wrappedName(const QString& name, const QFontMetrics& metrics, int room) {
    constexpr int most_lines = 3;
    static const QRegularExpression breaks("(?<=[ .=_])");
    QStringList lines{QString()};
    for (const QString& part : name.split(breaks, Qt::SkipEmptyParts)) {
        const bool full = metrics.horizontalAdvance(lines.back() + part) > room;
        if (full && !lines.back().isEmpty() && lines.size() < most_lines) lines.emplace_back();
        lines.back() += part;
    }
    for (QString& line : lines)
        line = metrics.elidedText(line.trimmed(), Qt::ElideMiddle, room).toHtmlEscaped();
    return lines.join("<br>");
}

QValueAxis* nameAxis(const QStringList& places, const QFontMetrics& metrics, int room) {
    auto* axis = new QCategoryAxis;
    const auto count = static_cast<double>(places.size());
    axis->setStartValue(-0.5);
    axis->setRange(-0.5, count - 0.5);
    for (int i = 0; i < places.size(); ++i) {
        // The axis drops duplicate labels, and shortened names may be equal, so each gets a unique
        // span.
        const QString name = wrappedName(places[i], metrics, qRound(room / count) - 8);
        axis->append(QString("<span id=\"%1\">").arg(i) + name + "</span>", i + 0.5);
    }
    return axis;
}

}  // namespace

/// Draws the legend, since Qt's own cannot wrap into columns, and whatever else Qt Charts lacks.
class Plot::View : public QChartView {
public:
    explicit View(Plot& plot) : plot_(plot) {
        setFrameShape(QFrame::NoFrame);
        setBackgroundBrush(colors::window);
        setRenderHint(QPainter::Antialiasing);
        setViewportUpdateMode(FullViewportUpdate);
        setFocusPolicy(Qt::NoFocus);
        setMinimumSize(200, 90);
    }

    QSize sizeHint() const override { return {480, 200}; }

    void rebuild() {
        // A removed axis stays visible, so the whole chart is recreated.
        const std::unique_ptr<QChart> old(chart());
        setChart(new QChart);
        chart()->setBackgroundBrush(colors::field);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->legend()->hide();
        const bool roomy = height() >= roomy_height;
        const int beside = legendColumns() * legendPitch();
        const int caption = fontMetrics().horizontalAdvance(across) + 8;
        const int heading = fontMetrics().height();
        chart()->setMargins(roomy ? QMargins(6, 10, 12 + beside, 2)
                                  : QMargins(0, heading, 12 + std::max(beside, caption), 0));
        Extent wide;
        Extent tall;
        tall.add(0);
        for (const PlotLine& line : lines) {
            for (const QPointF& point : line.points) {
                wide.add(point.x());
                tall.add(point.y());
            }
            for (const PlotInterval& interval : line.intervals) {
                tall.add(interval.low);
                tall.add(interval.high);
            }
        }
        const bool dotted = std::ranges::any_of(lines, &PlotLine::dots);
        const int room = width() - beside - 80;
        lower_ = places.empty() ? numberAxis(wide.scale(room / 60, dotted ? 0.05 : 0))
                                : nameAxis(places, fontMetrics(), room);
        side_ = numberAxis(tall.scale(std::min(10, (height() - 30) / 24), 0.05));
        styleAxis(*lower_);
        styleAxis(*side_);
        if (roomy) {
            lower_->setTitleText(across.toHtmlEscaped());
            side_->setTitleText(up.toHtmlEscaped());
        }
        chart()->addAxis(lower_, Qt::AlignBottom);
        chart()->addAxis(side_, Qt::AlignLeft);
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (!lines[i].joined) continue;
            auto* series = new QLineSeries;
            series->replace(lines[i].points);
            series->setPen(penOf(lines, i));
            chart()->addSeries(series);
            series->attachAxis(lower_);
            series->attachAxis(side_);
        }
        chart()->layout()->activate();
        viewport()->update();
    }

    QPointF positionOf(QPointF point) const {
        const QRectF area = chart()->plotArea();
        const auto part = [](double value, const QValueAxis* axis) {
            return (value - axis->min()) / (axis->max() - axis->min());
        };
        return {area.left() + part(point.x(), lower_) * area.width(),
                area.bottom() - part(point.y(), side_) * area.height()};
    }

    QString across;
    QString up;
    QList<PlotLine> lines;
    QStringList places;
    std::optional<double> cursor;

private:
    int legendRows() const { return std::max(1, (height() - 26) / fontMetrics().height()); }
    int legendColumns() const {
        const auto named = std::ranges::count(
            lines, false, [](const PlotLine& line) { return line.name.isEmpty(); });
        const int wanted = static_cast<int>((named + legendRows() - 1) / legendRows());
        return std::min(wanted, std::max(1, width() / 2 / legendPitch()));
    }
    int widestName() const { return std::max(130, width() / 3); }
    int legendPitch() const {
        int widest = 0;
        for (const PlotLine& line : lines)
            widest = std::max(widest, fontMetrics().horizontalAdvance(line.name));
        return swatch_width + std::min(widest + 2, widestName()) + 14;
    }

    void drawLegend(QPainter& painter) const {
        const int pitch = legendPitch();
        const int columns = legendColumns();
        const int step = fontMetrics().height();
        int shown = 0;
        for (qsizetype i = 0; i < lines.size() && shown < columns * legendRows(); ++i) {
            if (lines[i].name.isEmpty()) continue;
            const QPoint at(width() - (columns - shown / legendRows()) * pitch,
                            6 + shown % legendRows() * step);
            ++shown;
            painter.setPen(penOf(lines, i));
            painter.setBrush(lines[i].color);
            if (lines[i].joined) {
                painter.drawLine(at + QPoint(0, step / 2), at + QPoint(swatch_width, step / 2));
            } else {
                painter.setPen(lines[i].color);
                painter.drawEllipse(at + QPoint(swatch_width / 2, step / 2), 4, 4);
            }
            painter.setPen(colors::text);
            const QRect box(at + QPoint(swatch_width + 6, 0), QSize(widestName(), step));
            painter.drawText(
                box, Qt::AlignVCenter | Qt::TextSingleLine,
                fontMetrics().elidedText(lines[i].name, Qt::ElideMiddle, widestName()));
        }
    }

    void drawBand(QPainter& painter, const PlotLine& line) const {
        QPolygonF band;
        for (const auto& [place, low, high] : line.intervals) {
            band.append(positionOf({place, high}));
            band.prepend(positionOf({place, low}));
        }
        QColor tint = line.color;
        tint.setAlpha(50);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawPolygon(band);
    }

    void drawMarks(QPainter& painter, const PlotLine& line) const {
        if (line.joined && !line.dots && line.points.size() > 1) return drawBand(painter, line);
        painter.setPen(QPen(line.color, 2));
        painter.setBrush(line.color);
        const QPointF cap(5, 0);
        for (const auto& [place, low, high] : line.intervals) {
            const QPointF foot = positionOf({place, low});
            const QPointF head = positionOf({place, high});
            painter.drawLines(
                QList<QLineF>{{foot, head}, {foot - cap, foot + cap}, {head - cap, head + cap}});
        }
        for (const QPointF& point : line.points) painter.drawEllipse(positionOf(point), 3.5, 3.5);
    }

    void drawForeground(QPainter* painter, const QRectF&) override {
        if (!lower_) return;
        const QRectF area = chart()->plotArea();
        painter->setFont(font());
        if (side_->min() < 0) {
            const double zero = positionOf({}).y();
            painter->setPen(colors::dim);
            painter->drawLine(QLineF(area.left(), zero, area.right(), zero));
        }
        for (const PlotLine& line : lines) drawMarks(*painter, line);
        if (cursor && *cursor >= lower_->min() && *cursor <= lower_->max()) {
            const double x = positionOf({*cursor, 0}).x();
            painter->setPen(QPen(colors::accent, 1.5));
            painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
        }
        drawLegend(*painter);
        if (height() >= roomy_height) return;
        painter->setPen(colors::dim);
        painter->drawText(area.topLeft() - QPointF(0, 5), up);
        painter->drawText(QPointF(area.right() + 18, area.bottom() + fontMetrics().height() + 2),
                          across);
    }

    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        rebuild();
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (event->position().x() <= chart()->plotArea().right() + 8) mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (!event->buttons().testFlag(Qt::LeftButton) || lines.empty()) return;
        const QRectF area = chart()->plotArea();
        const double part = (event->position().x() - area.left()) / std::max(1.0, area.width());
        emit plot_.picked(std::lerp(lower_->min(), lower_->max(), std::clamp(part, 0.0, 1.0)));
    }

    Plot& plot_;
    QValueAxis* lower_ = nullptr;
    QValueAxis* side_ = nullptr;
};

Plot::Plot(QWidget* parent) : QWidget(parent), view_(new View(*this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
    view_->viewport()->setObjectName("canvas");
    view_->rebuild();
}

void Plot::draw(const QString& across, const QString& up, const QList<PlotLine>& lines,
                const QStringList& places) {
    view_->across = across;
    view_->up = up;
    view_->lines = lines;
    view_->places = places;
    view_->rebuild();
}

void Plot::mark(std::optional<double> across) {
    if (std::exchange(view_->cursor, across) != across) view_->viewport()->update();
}

const QList<PlotLine>& Plot::lines() const {
    return view_->lines;
}

QPoint Plot::positionOf(QPointF point) const {
    return view_->mapFromScene(view_->positionOf(point));
}

}  // namespace hexmarch
