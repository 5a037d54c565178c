#include "editor/kit/pyramid.h"

#include <QPainter>

#include "core/base/text.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

AgePyramid::AgePyramid() {
    setObjectName("pyramid");
    setFixedHeight(static_cast<int>(people_.ages.size() + 1) * rowHeight() + 4);
}

void AgePyramid::display(const QString& city, const Demography& people) {
    title_ = tr("People of %1, health %2").arg(city, QString::number(people.health));
    people_ = people;
    setAccessibleName(title_);
    update();
}

void AgePyramid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QRect row(0, 0, width(), rowHeight());
    painter.setPen(colors::text);
    painter.drawText(row, Qt::AlignVCenter,
                     fontMetrics().elidedText(title_, Qt::ElideMiddle, width()));

    const int most = std::max(1, std::ranges::max(people_.ages));
    const int margin = fontMetrics().horizontalAdvance(tr("Children")) + 8;
    for (const Age age : enum_values<Age> | std::views::reverse) {
        row.translate(0, rowHeight());
        const int heads = people_.ages[index_of(age)];
        const int length = (width() - 2 * margin) * heads / most;
        painter.fillRect((width() - length) / 2, row.top() + 1, length, row.height() - 2,
                         age == Age::youths ? colors::accent : colors::cool);
        painter.setPen(colors::dim);
        painter.drawText(row, Qt::AlignVCenter, titled(key_of(age)));
        painter.setPen(colors::text);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, locale().toString(heads));
    }
}

}  // namespace hexmarch
