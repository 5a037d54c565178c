#include "editor/sandbox/experiments/measures_page.h"

#include <QHeaderView>

#include "core/experiments/output/figures.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/courses.h"
#include "editor/sandbox/experiments/findings_table.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

Plot* findingsPlot(const char* name) {
    auto* plot = new Plot;
    plot->setObjectName(name);
    return plot;
}

/// A variant's mean, and its difference from the first, with their intervals.
QString measureInWords(const experiments::Summary& summary, std::size_t variant, std::size_t m) {
    const experiments::VariantSummary& played = summary.variants[variant];
    const bool percent = summary.measures[m].yes_or_no;
    QString words = qs(played.name) + ": " + qs(experiments::Notation{percent}(played.means[m]));
    if (variant == 0) return words;
    return QObject::tr("%1, a difference of %2")
        .arg(words, qs(experiments::Notation{percent, true}(played.differences[m])));
}

FindingCell measureCell(const experiments::Summary& summary, std::size_t variant, std::size_t m) {
    const experiments::VariantSummary& played = summary.variants[variant];
    const experiments::Notation notation{summary.measures[m].yes_or_no};
    FindingCell cell{.text = qs(summary.variants.size() == 1 ? notation(played.means[m])
                                                             : notation.value(played.means[m])),
                     .tip = measureInWords(summary, variant, m)};
    if (variant == 0) return cell;
    const experiments::Estimate& difference = played.differences[m];
    cell.text += QString("  (%1%2)")
                     .arg(verdictMark(difference.verdict),
                          qs(experiments::Notation{notation.percent, true}.value(difference)));
    cell.marked = difference.verdict != experiments::Judgement::none;
    return cell;
}

/// A swept variant is headed by its value, since the rule is the same for all.
QString variantHeading(const experiments::Outline& outline, std::size_t variant) {
    if (!outline.sweep) return qs(outline.variants[variant].name);
    const auto& [rule, values, lines] = *outline.sweep;
    const QString value = QString::number(values[variant % values.size()], 'g', 12);
    return lines.size() > 1 ? qs(lines[variant / values.size()]) + ", " + value : value;
}

}  // namespace

MeasuresPage::MeasuresPage()
    : table_(new FindingsTable("comparison")),
      chosen_(makeLabel({}, Tone::dim)),
      means_(findingsPlot("means_plot")),
      differences_(findingsPlot("differences_plot")) {
    table_->header()->setSectionsClickable(false);
    table_->setAlternatingRowColors(true);
    chosen_->setObjectName("chosen_measure");
    chosen_->setAlignment(Qt::AlignTop);
    chosen_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    chosen_->setMaximumHeight(2 * fontMetrics().height() + 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(table_);
    column->addWidget(chosen_);
    column->addLayout(sideBySide({means_, differences_}), 1);
    connect(table_, &QTreeWidget::currentItemChanged, this, &MeasuresPage::drawChosen);
}

bool MeasuresPage::display(const ShownRun& run) {
    summary_ = run.summary;
    const experiments::Outline& outline = summary_->outline;
    QStringList headings{outline.sweep ? tr("Measure, by %1").arg(qs(outline.sweep->rule))
                                       : tr("Measure")};
    for (std::size_t variant = 0; variant < outline.variants.size(); ++variant)
        headings << variantHeading(outline, variant);
    std::vector<FindingRow> rows;
    for (std::size_t m = 0; m < summary_->measures.size(); ++m) {
        std::vector<FindingCell>& cells = rows.emplace_back().cells;
        cells.push_back({qs(summary_->measures[m].title)});
        for (std::size_t variant = 0; variant < outline.variants.size(); ++variant)
            cells.push_back(measureCell(*summary_, variant, m));
    }
    table_->fill(headings, rows);
    constexpr int most_rows = 15;
    const int shown = std::min(most_rows, table_->topLevelItemCount());
    constexpr int scroll_bar = 12;
    table_->setFixedHeight(table_->header()->sizeHint().height() +
                           shown * table_->sizeHintForRow(0) + scroll_bar);
    if (table_->chosenRow() < 0) {
        // A measure that was asked for is likely to be the question.
        const auto first = outline.measures.empty() ? 0 : experiments::standard_measure_keys.size();
        table_->setCurrentItem(table_->topLevelItem(static_cast<int>(first)));
    }
    drawChosen();
    return true;
}

void MeasuresPage::drawChosen() {
    if (table_->chosenRow() < 0) return;
    const auto m = static_cast<std::size_t>(table_->chosenRow());
    const std::size_t variant =
        table_->currentColumn() > 0 ? table_->currentColumn() - 1 : summary_->variants.size() - 1;
    chosen_->setText(
        tr("%1, under %2")
            .arg(qs(summary_->measures[m].title), measureInWords(*summary_, variant, m)));
    differences_->setVisible(summary_->variants.size() > 1);
    summary_->outline.sweep ? drawByValue(m) : drawByName(m);
}

void MeasuresPage::drawByValue(std::size_t measure) {
    const bool percent = summary_->measures[measure].yes_or_no;
    const std::vector<double>& values = summary_->outline.sweep->values;
    std::vector<experiments::Course> courses = sweep_courses(*summary_, measure);
    means_->draw(tr("Value"), percent ? tr("Percent") : tr("Mean"), linesOf(courses, percent));
    for (experiments::Course& course : courses) course.points.clear();
    for (std::size_t variant = 0; variant < summary_->variants.size(); ++variant) {
        courses[variant / values.size()].points.emplace(
            values[variant % values.size()],
            variant == 0 ? experiments::Estimate{1, 0, experiments::Interval()}
                         : summary_->variants[variant].differences[measure]);
    }
    differences_->draw(tr("Value"),
                       percent ? tr("Points from the first") : tr("Difference from the first"),
                       linesOf(courses, percent));
}

void MeasuresPage::drawByName(std::size_t measure) {
    const bool percent = summary_->measures[measure].yes_or_no;
    QStringList names;
    QList<PlotLine> means;
    QList<PlotLine> differences;
    for (const experiments::VariantSummary& variant : summary_->variants) {
        const PlotLine dot{.color = variantColor(names.size()), .joined = false};
        addEstimate(means.emplace_back(dot), names.size(), variant.means[measure], percent);
        if (!names.empty())
            addEstimate(differences.emplace_back(dot), names.size() - 1,
                        variant.differences[measure], percent);
        names << qs(variant.name);
    }
    means_->draw({}, percent ? tr("Percent") : tr("Mean"), means, names);
    differences_->draw({}, percent ? tr("Points from the first") : tr("Difference from the first"),
                       differences, names.mid(1));
}

GapPage::GapPage() : plot_(findingsPlot("gap_plot")) {
    setLayout(sideBySide({plot_}));
    layout()->setContentsMargins(0, 6, 0, 0);
}

bool GapPage::display(const ShownRun& run) {
    const experiments::Summary& summary = *run.summary;
    const std::vector<int> turns = summary.outline.sampled_turns();
    std::vector<experiments::Course> courses;
    for (const experiments::VariantSummary& variant : summary.variants) {
        courses.push_back({variant.name});
        for (std::size_t i = 0; i < variant.gaps.size(); ++i)
            courses.back().points.emplace(turns[i], variant.gaps[i]);
    }
    plot_->draw(tr("Turns played"), tr("Most techs less fewest, with 95% intervals"),
                linesOf(courses, false));
    plot_->mark(summary.outline.checkpoint);
    return summary.outline.seats.size() != 1;
}

}  // namespace hexmarch
