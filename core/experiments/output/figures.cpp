#include "core/experiments/output/figures.h"

namespace hexmarch::experiments {
namespace {

/// A measure of the experiment's own has its number, since its key can hold any character.
std::string file_key(const Measure& measure) {
    return measure.value ? measure.key : fmt::format("measure_{}", measure.series + 1);
}

Figure measure_figure(const Summary& summary, std::size_t m) {
    const Measure& measure = summary.measures[m];
    std::vector<std::string> names;
    std::vector<IntervalPanel> panels{
        {measure.yes_or_no ? "Share, %" : "Mean", {measure.yes_or_no}},
        {"Paired difference from the first", {measure.yes_or_no, true}, 0.0}};
    for (const VariantSummary& variant : summary.variants) {
        names.push_back(variant.name);
        panels[0].estimates.push_back(variant.means[m]);
        panels[1].estimates.push_back(variant.differences[m]);
    }
    if (names.size() == 1) panels.pop_back();
    return {file_key(measure), interval_svg(measure.title, names, panels)};
}

}  // namespace

std::vector<Figure> effect_figures(const Summary& summary) {
    std::vector<std::string> names;
    if (!summary.audit.findings.empty()) {
        IntervalPanel panel{"Gain in win share, points. The dashed line is the median.", as_points,
                            summary.audit.typical};
        for (const auto& [entry, effect] : summary.audit.findings) {
            names.push_back(entry.name);
            panel.estimates.push_back(effect);
        }
        return {{"audit", interval_svg("What having each is worth", names, {panel})}};
    }
    std::vector<IntervalPanel> panels{{"Win share, points", as_points, 0.0},
                                      {"Score", as_difference, 0.0}};
    for (const VariantSummary& variant : summary.variants) {
        for (const TreatmentEffect& effect : variant.treatments) {
            names.push_back(effect.name + (summary.variants.size() > 1 ? ", " + variant.name : ""));
            panels[0].estimates.push_back(effect.win_difference);
            panels[1].estimates.push_back(effect.score_difference);
        }
    }
    if (names.empty()) return {};
    return {{"treatments", interval_svg("What the treated seat gains", names, panels)}};
}

std::vector<Course> sweep_courses(const Summary& summary, std::size_t measure) {
    std::vector<Course> courses;
    if (!summary.outline.sweep) return courses;
    const SweptAxis& axis = *summary.outline.sweep;
    for (std::size_t v = 0; v < summary.variants.size(); ++v) {
        const VariantSummary& variant = summary.variants[v];
        const std::size_t step = v % axis.values.size();
        if (step == 0)
            courses.push_back({.name = axis.lines[v / axis.values.size()], .dots = true});
        courses.back().points.emplace(axis.values[step], variant.means[measure]);
    }
    return courses;
}

std::vector<Figure> measure_figures(const Summary& summary) {
    std::vector<Figure> figures;
    for (std::size_t m = 0; m < summary.measures.size(); ++m) {
        figures.push_back(measure_figure(summary, m));
        if (!summary.outline.sweep) continue;
        const Measure& measure = summary.measures[m];
        figures.push_back(
            {file_key(measure) + "_by_value",
             course_svg({measure.title, summary.outline.sweep->rule, measure.yes_or_no},
                        sweep_courses(summary, m))});
    }
    const std::vector<int> turns = summary.outline.sampled_turns();
    std::vector<Course> courses;
    for (const VariantSummary& variant : summary.variants) {
        courses.push_back({variant.name});
        for (std::size_t i = 0; i < variant.gaps.size(); ++i)
            courses.back().points.emplace(turns[i], variant.gaps[i]);
    }
    figures.push_back({"gap_by_turn", course_svg({"Tech gap by turn", "Turns played"}, courses)});
    return figures;
}

}  // namespace hexmarch::experiments
