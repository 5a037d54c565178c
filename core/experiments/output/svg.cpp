#include "core/experiments/output/svg.h"

#include <array>
#include <functional>

#include <fmt/format.h>

#include "core/base/scale.h"
#include "core/experiments/output/html.h"

namespace hexmarch::experiments {
namespace {

/// The width of the plots themselves. A drawing is as much wider as its names need.
constexpr double plots_width = 760;
constexpr std::string_view ink = "#1f242c";
constexpr std::string_view faint_ink = "#5b6675";
constexpr std::string_view grid_ink = "#e3e7ed";
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array<std::string_view, 6> line_inks{"#0072b2", "#d55e00", "#009e73",
                                                    "#cc79a7", "#e69f00", "#56b4e9"};
constexpr std::array<std::string_view, 5> line_dashes{"none", "8 4", "2 3", "8 3 2 3", "14 4"};

/// An axis laid between two coordinates.
struct Ruler {
    Scale scale;
    double from = 0;
    double to = 0;

    double operator()(double value) const {
        return std::lerp(from, to, (value - scale.least) / (scale.most - scale.least));
    }
    /// Calls `visit(coordinate, label)`.
    void each_tick(const std::function<void(double, const std::string&)>& visit) const {
        for (auto i = std::llround(std::ceil(scale.least / scale.step));; ++i) {
            const double value = static_cast<double>(i) * scale.step;
            if (value > scale.most) return;
            visit((*this)(value),
                  fmt::format("{}{:.{}f}", i < 0 ? "−" : "", std::abs(value), scale.decimals()));
        }
    }
};

/// Room for a line of text and its margins. Counting bytes allows more for wide scripts.
double width_of(std::string_view text) {
    constexpr double least = 200;
    const auto capitals = std::ranges::count_if(text, [](char c) { return c >= 'A' && c <= 'Z'; });
    return std::max(least, static_cast<double>(24 + 8 * std::ssize(text) + 3 * capitals));
}

class Drawing {
public:
    Drawing(const std::string& title, double width, double height)
        : text_(fmt::format(R"(<svg viewBox="0 0 {0} {1}" role="img" font-family="sans-serif" )"
                            R"(font-size="13"><title>{2}</title>)"
                            R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
                            R"(<text x="10" y="22" font-size="15" font-weight="bold" )"
                            R"(fill="{3}">{2}</text>)"
                            "\n",
                            std::max(width, width_of(title) * 1.3), height, escaped(title), ink)) {}

    template <class... Args>
    void add(fmt::format_string<Args...> element, Args&&... args) {
        text_ += fmt::format(element, std::forward<Args>(args)...) + '\n';
    }
    void line(double x1, double y1, double x2, double y2, std::string_view color, int width = 1,
              std::string_view dash = "none") {
        add(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}" )"
            R"(stroke-dasharray="{}"/>)",
            x1, y1, x2, y2, color, width, dash);
    }
    void words(double x, double y, std::string_view text, std::string_view color = ink,
               std::string_view anchor = "start") {
        add(R"(<text x="{:.1f}" y="{:.1f}" fill="{}" text-anchor="{}">{}</text>)", x, y + 4, color,
            anchor, escaped(text));
    }
    std::string finish() const { return text_ + "</svg>\n"; }

private:
    std::string text_;
};

void hold(Extent& extent, const Estimate& estimate, double times = 1) {
    if (estimate.seeds > 0) extent.add(estimate.value * times);
    if (!estimate.interval) return;
    extent.add(estimate.interval->low * times);
    extent.add(estimate.interval->high * times);
}

constexpr double rows_top = 54;
constexpr double row_height = 22;

double numbers_width(const IntervalPanel& panel) {
    double width = 0;
    for (const Estimate& estimate : panel.estimates)
        width = std::max(width, width_of(panel.notation(estimate)));
    return std::min(width * 0.85, plots_width / 3);
}

void draw_panel(Drawing& svg, const IntervalPanel& panel, double left, double width) {
    const double times = panel.notation.percent ? 100 : 1;
    Extent extent;
    if (panel.reference) extent.add(*panel.reference * times);
    for (const Estimate& estimate : panel.estimates) hold(extent, estimate, times);
    const double room = width - numbers_width(panel);
    const Ruler x{extent.scale(static_cast<int>(room / 45), 0.08), left, left + room};
    const double bottom = rows_top + row_height * static_cast<double>(panel.estimates.size());

    svg.words(left, rows_top - 12, panel.title, faint_ink);
    x.each_tick([&](double at, const std::string& label) {
        svg.line(at, rows_top, at, bottom, grid_ink);
        svg.words(at, bottom + 10, label, faint_ink, "middle");
    });
    if (panel.reference) {
        const double at = x(*panel.reference * times);
        svg.line(at, rows_top, at, bottom, faint_ink, 1, "4 3");
    }
    double y = rows_top - row_height / 2;
    for (const Estimate& estimate : panel.estimates) {
        y += row_height;
        if (estimate.seeds == 0) continue;
        const bool clear = estimate.verdict != Judgement::none;
        const std::string_view color = line_inks[clear ? 1 : 0];
        if (const auto& interval = estimate.interval) {
            svg.line(x(interval->low * times), y, x(interval->high * times), y, color, 2);
        }
        svg.add(R"(<circle cx="{:.1f}" cy="{}" r="4" stroke="{}" stroke-width="2" fill="{}"/>)",
                x(estimate.value * times), y, color, clear ? color : "#fff");
        svg.words(x.to + 14, y, panel.notation(estimate));
    }
}

void draw_course(Drawing& svg, const Course& course, const Ruler& x, const Ruler& y, double times,
                 std::size_t number) {
    const std::string_view color = line_inks[number % line_inks.size()];
    const std::string_view dash = line_dashes[number % line_dashes.size()];
    const auto dot = [&](double left, double top) {
        svg.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" fill="{}"/>)", left, top, color);
    };
    std::string middle;
    std::string band;
    for (const auto& [place, estimate] : course.points) {
        if (estimate.seeds == 0) continue;
        const double left = x(place);
        const auto point = [&](double value) {
            return fmt::format("{:.1f},{:.1f} ", left, y(value * times));
        };
        middle += point(estimate.value);
        if (course.dots) dot(left, y(estimate.value * times));
        if (!estimate.interval) continue;
        const auto [low, high] = *estimate.interval;
        band.insert(0, point(low)).append(point(high));
        if (!course.joined) svg.line(left, y(low * times), left, y(high * times), color);
    }
    const double row = y.to + 8 + row_height * static_cast<double>(number);
    if (course.joined) {
        svg.add(R"(<polygon points="{}" fill="{}" opacity="0.15"/>)", band, color);
        svg.add(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2" )"
                R"(stroke-dasharray="{}"/>)",
                middle, color, dash);
    }
    if (course.name.empty()) return;
    if (course.joined) svg.line(x.to + 20, row, x.to + 52, row, color, 2, dash);
    if (course.dots) dot(x.to + 36, row);
    svg.words(x.to + 60, row, course.name);
}

}  // namespace

std::string Figure::file_text() const {
    return R"(<svg xmlns="http://www.w3.org/2000/svg")" + svg.substr(svg.find(' '));
}

std::string interval_svg(const std::string& title, const std::vector<std::string>& rows,
                         const std::vector<IntervalPanel>& panels) {
    double names_width = width_of("");
    for (const std::string& row : rows) names_width = std::max(names_width, width_of(row));
    Drawing svg(title, names_width + plots_width,
                rows_top + row_height * static_cast<double>(rows.size()) + 28);
    double y = rows_top - row_height / 2;
    for (const std::string& row : rows) svg.words(10, y += row_height, row);
    const double width = plots_width / static_cast<double>(panels.size());
    double left = names_width - width;
    for (const IntervalPanel& panel : panels) draw_panel(svg, panel, left += width, width);
    return svg.finish();
}

std::string course_svg(const CourseFrame& frame, const std::vector<Course>& courses) {
    const double times = frame.percent ? 100 : 1;
    Extent wide;
    Extent tall;
    double legend_width = width_of("");
    tall.add(0);
    if (frame.reference) tall.add(*frame.reference * times);
    for (const Course& course : courses) {
        legend_width = std::max(legend_width, width_of(course.name));
        for (const auto& [place, estimate] : course.points) {
            wide.add(place);
            hold(tall, estimate, times);
        }
    }
    const Ruler x{wide.scale(12, 0), 60, plots_width - 60};
    const Ruler y{tall.scale(8, 0.05), 280, 44};
    Drawing svg(frame.title + (frame.percent ? ", %" : ""), plots_width + legend_width,
                std::max(326.0, 60 + row_height * static_cast<double>(courses.size())));
    x.each_tick([&](double at, const std::string& label) {
        svg.line(at, y.from, at, y.to, grid_ink);
        svg.words(at, y.from + 12, label, faint_ink, "middle");
    });
    y.each_tick([&](double at, const std::string& label) {
        svg.line(x.from, at, x.to, at, grid_ink);
        svg.words(x.from - 8, at, label, faint_ink, "end");
    });
    svg.words((x.from + x.to) / 2, y.from + 32, frame.across, faint_ink, "middle");
    if (frame.reference) {
        const double at = y(*frame.reference * times);
        svg.line(x.from, at, x.to, at, faint_ink, 1, "4 3");
    }
    for (std::size_t c = 0; c < courses.size(); ++c) draw_course(svg, courses[c], x, y, times, c);
    return svg.finish();
}

}  // namespace hexmarch::experiments
