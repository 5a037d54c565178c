#include "core/experiments/tuning/tuning_report.h"

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/output/html.h"
#include "core/experiments/output/rows.h"

namespace hexmarch::experiments {
namespace {

std::string confirmation_in_words(const Tuned& tuned) {
    const Seeds seeds = tuned.confirmation.outline.seeds;
    const std::string fresh = fmt::format("On the fresh seeds {} to {}", seeds.from, seeds.to);
    if (const std::optional<double> target = tuned.request.goal.target) {
        const Notation notation{tuned.response.yes_or_no};
        return fmt::format("{}, \"{}\" is {}, which {} the target of {}.", fresh,
                           tuned.response.title, notation(tuned.confirmed),
                           tuned.confirmed.differs_from(*target) ? "misses" : "agrees with",
                           notation.value({1, *target}));
    }
    const Estimate& gain = tuned.confirmation.variants.front().treatments.front().win_difference;
    return fmt::format(
        "{}, a seat with these weights wins {}. Against the old weights that is {}: {}.", fresh,
        as_percent(tuned.confirmed), as_points(gain),
        gain.verdict == Judgement::none     ? "it is not shown to be stronger"
        : gain.verdict == Judgement::higher ? "it is stronger"
                                            : "it is weaker");
}

Table curve_table(const Tuned& tuned) {
    Table table;
    for (std::size_t axis = 0; const Varied& key : tuned.request.varied) {
        const std::vector<Course> courses = curve_courses(tuned, axis++);
        for (const auto& [value, fit] : courses.front().points) {
            Value row =
                Value::object({{"key", key.key}, {"value", key.json_at(key.part_of(value))}});
            put_estimate(row, "fit", fit);
            table.rows.push_back(std::move(row));
        }
    }
    table.columns = table.rows.front();
    return table;
}

std::string tuning_html(const Tuned& tuned) {
    std::string html = html_list(headlines(tuned));
    for (std::size_t axis = 0; const Varied& key : tuned.request.varied) {
        html += course_svg({tuned.response.title, key.key, tuned.response.yes_or_no,
                            tuned.request.goal.target.value_or(0)},
                           curve_courses(tuned, axis++));
    }
    return html_page("Tuning",
                     html + html_note("Bands and bars are 95% confidence intervals over seeds. "
                                      "patch.json sets these values. The folders search, refine "
                                      "and confirm have a report on each stage."));
}

}  // namespace

std::vector<std::string> headlines(const Tuned& tuned) {
    std::vector<std::string> all;
    for (std::size_t axis = 0; axis < tuned.best.size(); ++axis) {
        const Varied& key = tuned.request.varied[axis];
        const std::string value = json_line(key.json_at(tuned.best[axis]));
        const auto shown = [&](double end) { return json_line(key.json_at(key.part_of(end))); };
        if (const std::optional<Interval>& range = tuned.intervals[axis]) {
            all.push_back(fmt::format("The best {} is {}. Values from {} to {} may be as good.",
                                      key.key, value, shown(range->low), shown(range->high)));
        } else {
            all.push_back(fmt::format("No {} from {} to {} reaches the target. The nearest is {}.",
                                      key.key, shown(key.low), shown(key.high), value));
        }
    }
    all.push_back(confirmation_in_words(tuned));
    return all;
}

std::vector<Course> curve_courses(const Tuned& tuned, std::size_t axis) {
    constexpr int curve_steps = 51;
    const Varied& key = tuned.request.varied[axis];
    std::vector<Course> courses{{"Fitted"}};
    Place place = tuned.best;
    for (const double part : key.steps(curve_steps)) {
        place[axis] = part;
        courses.front().points.emplace(key.value_at(part), tuned.surface.at(place));
    }
    if (place.size() > 1) return courses;
    courses.push_back({.name = "Played", .dots = true, .joined = false});
    for (const Measurements& set : tuned.surface.sets()) {
        for (std::size_t i = 0; i < set.places().size(); ++i)
            courses.back().points.emplace(key.value_at(set.places()[i].front()), set.at(i));
    }
    return courses;
}

Result<> write_tuning(const Tuned& tuned, const std::filesystem::path& folder) {
    // patch.json comes last, so a script that finds it finds the rest.
    return write_file(folder / "curve.csv", curve_table(tuned).csv())
        .and_then([&] { return write_file(folder / "report.html", tuning_html(tuned)); })
        .and_then([&] { return write_file(folder / "patch.json", json_text(tuned.patch)); });
}

}  // namespace hexmarch::experiments
