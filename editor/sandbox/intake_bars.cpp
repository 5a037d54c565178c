#include "editor/sandbox/intake_bars.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "core/base/text.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

void IntakeBars::display(const GameState& state, const std::vector<Intake>& intakes) {
    bars_.clear();
    longest_ = 1;
    QStringList stories;
    for (const Intake& intake : intakes) {
        Bar bar{nameOf(state, intake.team)};
        bar.segments.push_back({tr("Own"), colors::line, static_cast<double>(intake.science)});
        bar.story = tr("%1: %2 science of its own").arg(bar.team, QString::number(intake.science));
        std::int64_t added = 0;
        for (const auto& [giver, bonus, science] : intake.shares) {
            bar.segments.push_back({nameOf(state, giver), colorOf(state, giver),
                                    static_cast<double>(science.count) / 100});
            bar.story +=
                tr("\n+%1 from %2").arg(qs(decimal_text(science.count, 2)), nameOf(state, giver));
            added += science.count;
        }
        bar.total =
            QString("%1 + %2").arg(intake.science).arg(qs(decimal_text((added + 5) / 10, 1)));
        longest_ = std::max(longest_, intake.science + static_cast<double>(added) / 100);
        stories << bar.story;
        bars_.push_back(std::move(bar));
    }
    setAccessibleDescription(stories.join('\n'));
    setMinimumHeight(static_cast<int>(bars_.size()) * rowHeight());
    update();
}

void IntakeBars::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QFontMetrics metrics = fontMetrics();
    int names = 0;
    int totals = 0;
    for (const Bar& bar : bars_) {
        names = std::max(names, std::min(metrics.horizontalAdvance(bar.team) + 12, width() / 4));
        totals = std::max(totals, metrics.horizontalAdvance(bar.total) + 12);
    }
    const double scale = (width() - names - totals) / longest_;
    for (int top = 0; const Bar& bar : bars_) {
        painter.setPen(colors::text);
        painter.drawText(QRect(4, top, names, rowHeight()), Qt::AlignVCenter,
                         metrics.elidedText(bar.team, Qt::ElideRight, names - 8));
        QRectF box(names, top + 2, 0, rowHeight() - 4);
        for (const auto& [name, color, science] : bar.segments) {
            box = {box.right(), box.top(), science * scale, box.height()};
            painter.fillRect(box.adjusted(0, 0, box.width() > 2 ? -1 : 0, 0), color);
            // The name, or its initial, so that colour is not the only signal.
            const QString label =
                metrics.horizontalAdvance(name) + 4 < box.width() ? name : name.left(1);
            painter.setPen(qGray(color.rgb()) > 140 ? colors::field : QColor(Qt::white));
            if (metrics.horizontalAdvance(label) < box.width())
                painter.drawText(box, Qt::AlignCenter, label);
        }
        painter.setPen(colors::dim);
        painter.drawText(QRectF(box.right() + 6, top, totals, rowHeight()), Qt::AlignVCenter,
                         bar.total);
        top += rowHeight();
    }
}

bool IntakeBars::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto row = static_cast<std::size_t>(help->y() / rowHeight());
    QToolTip::showText(help->globalPos(),
                       row < bars_.size() ? plainTip(bars_[row].story) : QString(), this);
    return true;
}

}  // namespace hexmarch
