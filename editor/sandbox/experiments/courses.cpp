#include "editor/sandbox/experiments/courses.h"

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

QColor variantColor(qsizetype variant) {
    constexpr QColor green(0x6c, 0xc5, 0x9a);
    constexpr QColor violet(0xc0, 0x94, 0xe0);
    constexpr std::array tints{colors::cool, colors::danger, green, violet, colors::text};
    return tints[variant % tints.size()];
}

void addEstimate(PlotLine& line, double place, const experiments::Estimate& estimate,
                 bool percent) {
    const double times = percent ? 100 : 1;
    if (estimate.seeds > 0) line.points.append({place, estimate.value * times});
    if (const auto& interval = estimate.interval)
        line.intervals.append({place, interval->low * times, interval->high * times});
}

QList<PlotLine> linesOf(const std::vector<experiments::Course>& courses, bool percent) {
    QList<PlotLine> lines;
    for (const experiments::Course& course : courses) {
        PlotLine line{.name = courses.size() > 1 ? qs(course.name) : QString(),
                      .color = variantColor(lines.size()),
                      .joined = course.joined,
                      .dots = course.dots};
        for (const auto& [place, estimate] : course.points)
            addEstimate(line, place, estimate, percent);
        lines.append(line);
    }
    return lines;
}

}  // namespace hexmarch
