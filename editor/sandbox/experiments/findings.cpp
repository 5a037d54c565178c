#include "editor/sandbox/experiments/findings.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include "core/base/text.h"
#include "core/experiments/findings/notation.h"
#include "editor/kit/plot.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

QColor variantColor(qsizetype variant) {
    constexpr QColor green(0x6c, 0xc5, 0x9a);
    constexpr QColor violet(0xc0, 0x94, 0xe0);
    constexpr std::array tints{colors::cool, colors::danger, green, violet, colors::text};
    return tints[variant % tints.size()];
}

/// Columns that fit their numbers exactly would run into each other.
class SpacedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        return QStyledItemDelegate::sizeHint(option, cell) + QSize(12, 4);
    }
};

QTreeWidget* findingsTable(const char* name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setItemDelegate(new SpacedCells(table));
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setMaximumSectionSize(230);
    table->setTextElideMode(Qt::ElideMiddle);
    return table;
}

Plot* findingsPlot(const char* name) {
    auto* plot = new Plot;
    plot->setObjectName(name);
    plot->setMinimumHeight(225);
    return plot;
}

/// Marks a row whose interval does not include the value it is compared with.
void addVerdict(QTreeWidgetItem& row, int column, std::string_view verdict) {
    if (verdict.empty()) return;
    row.setText(column + 1, verdict == "higher" ? QObject::tr("▲ higher") : QObject::tr("▼ lower"));
    row.setForeground(column, colors::accent);
    row.setForeground(column + 1, colors::accent);
}

void addEstimate(PlotLine& line, double place, const experiments::Estimate& estimate,
                 bool percent) {
    const double times = percent ? 100 : 1;
    if (estimate.seeds > 0) line.points.append({place, estimate.value * times});
    if (const auto& interval = estimate.interval) {
        line.intervals.append({place, interval->low * times, interval->high * times});
    }
}

/// Removes the prefix, such as "diffusion.max=", that all of a sweep's names share, and returns it.
QString takeSweptRule(QStringList& names) {
    const QString start = names.front().left(names.front().indexOf('=') + 1);
    if (!std::ranges::all_of(names, [&](const QString& name) { return name.startsWith(start); }))
        return {};
    for (QString& name : names) name.remove(0, start.size());
    return start.left(start.size() - 1);
}

}  // namespace

ComparisonPage::ComparisonPage()
    : table_(findingsTable(
          "comparison",
          {tr("Measure"), tr("Variant"), tr("Mean (95% interval)"), tr("Paired difference"), {}})),
      means_(findingsPlot("means_plot")),
      differences_(findingsPlot("differences_plot")) {
    table_->headerItem()->setToolTip(
        3,
        plainTip(tr("The variant less the first, seed by seed. About one comparison in twenty is "
                    "marked higher or lower by chance alone.")));
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 3);
    column->addLayout(sideBySide({means_, differences_}), 2);
    connect(table_, &QTreeWidget::currentItemChanged, this, &ComparisonPage::drawChosen);
}

void ComparisonPage::display(const experiments::Summary& summary) {
    const QSignalBlocker quiet(table_);
    const int chosen = std::max(0, table_->currentIndex().row());
    const int scrolled = table_->verticalScrollBar()->value();
    summary_ = summary;
    table_->clear();
    for (std::size_t m = 0; m < summary.measures.size(); ++m) {
        const bool percent = summary.measures[m].yes_or_no;
        for (const experiments::VariantSummary& variant : summary.variants) {
            const bool baseline = &variant == summary.variants.data();
            auto* row = new QTreeWidgetItem(
                table_,
                {baseline ? qs(summary.measures[m].title) : "", qs(variant.name),
                 qs(experiments::Notation{percent}(variant.means[m])),
                 baseline ? "" : qs(experiments::Notation{percent, true}(variant.differences[m]))});
            row->setData(0, Qt::UserRole, static_cast<int>(m));
            row->setToolTip(1, plainTip(row->text(1)));
            row->setToolTip(2, qs(counted(variant.means[m].seeds, "seed")));
            if (!baseline)
                row->setToolTip(3, qs(counted(variant.differences[m].seeds, "paired seed")));
            for (int cell = 0; m % 2 == 1 && cell < table_->columnCount(); ++cell)
                row->setBackground(cell, colors::window);
            addVerdict(*row, 3, verdict_key(variant.differences[m].verdict));
        }
    }
    table_->setCurrentItem(table_->topLevelItem(std::min(chosen, table_->topLevelItemCount() - 1)));
    table_->verticalScrollBar()->setValue(scrolled);
    drawChosen();
}

void ComparisonPage::drawChosen() {
    if (!table_->currentItem()) return;
    const auto m = table_->currentItem()->data(0, Qt::UserRole).toUInt();
    const bool percent = summary_.measures[m].yes_or_no;
    QStringList names;
    QList<PlotLine> means;
    QList<PlotLine> differences;
    for (const experiments::VariantSummary& variant : summary_.variants) {
        const PlotLine dot{.color = variantColor(names.size()), .joined = false};
        addEstimate(means.emplace_back(dot), names.size(), variant.means[m], percent);
        if (!names.empty()) {
            addEstimate(differences.emplace_back(dot), names.size() - 1, variant.differences[m],
                        percent);
        }
        names << qs(variant.name);
    }
    const QString first = names.front();
    const QString rule = takeSweptRule(names);
    const QString title = qs(summary_.measures[m].title);
    means_->draw(rule.isEmpty() ? title : tr("%1, by %2").arg(title, rule),
                 percent ? tr("Percent") : tr("Mean"), means, names);
    differences_->setVisible(names.size() > 1);
    differences_->draw(tr("Difference from %1").arg(first), percent ? tr("Points") : tr("Mean"),
                       differences, names.mid(1));
}

SharesPage::SharesPage()
    : variant_(new QComboBox),
      group_(new QComboBox),
      table_(findingsTable(
          "shares", {tr("Players"), tr("Seats"), tr("Fair share"), tr("Won (95% interval)"), {}})),
      plot_(findingsPlot("shares_plot")) {
    variant_->setObjectName("share_variant");
    variant_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    variant_->setMinimumContentsLength(20);
    group_->setObjectName("share_group");
    for (const experiments::Group group : enum_values<experiments::Group>)
        group_->addItem(qs(title_of(group)));
    QHBoxLayout* choices = sideBySide(
        {group_, variant_,
         makeLabel(tr("A game without a victory counts for the highest score. A tie is shared."),
                   Tone::dim)});
    choices->setStretch(2, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(table_, 1);
    column->addWidget(plot_, 1);
    for (const QComboBox* box : {variant_, group_})
        connect(box, &QComboBox::activated, this, &SharesPage::drawChosen);
}

void SharesPage::display(const experiments::Summary& summary) {
    if (!std::ranges::equal(variants_, summary.variants, {}, &experiments::VariantSummary::name,
                            &experiments::VariantSummary::name)) {
        variant_->clear();
        for (const experiments::VariantSummary& variant : summary.variants)
            variant_->addItem(qs(variant.name));
    }
    variants_ = summary.variants;
    drawChosen();
}

void SharesPage::drawChosen() {
    table_->clear();
    QStringList names;
    PlotLine won{.color = variantColor(variant_->currentIndex()), .joined = false};
    PlotLine fair{.name = tr("Fair share"), .color = colors::dim};
    for (const experiments::WinShare& wins : variants_[variant_->currentIndex()].shares) {
        if (wins.group != enum_values<experiments::Group>[group_->currentIndex()]) continue;
        const experiments::Notation percent{.percent = true};
        addEstimate(won, names.size(), wins.share, true);
        names << qs(wins.label());
        fair.points = {{-0.5, 100 * wins.fair}, {names.size() - 0.5, 100 * wins.fair}};
        auto* row =
            new QTreeWidgetItem(table_, {names.back(), QString::number(wins.seats),
                                         qs(percent({1, wins.fair})), qs(percent(wins.share))});
        addVerdict(*row, 3, verdict_key(wins.share.verdict));
    }
    plot_->draw(group_->currentText(), tr("Percent won"), {won, fair}, names);
}

void drawGapByTurn(Plot& plot, const experiments::Summary& summary) {
    const std::vector<int> turns = summary.outline.sampled_turns();
    QList<PlotLine> lines;
    for (const experiments::VariantSummary& variant : summary.variants) {
        PlotLine line{.name = qs(variant.name), .color = variantColor(lines.size())};
        for (std::size_t i = 0; i < variant.gaps.size(); ++i)
            addEstimate(line, turns[i], variant.gaps[i], false);
        lines.append(line);
    }
    plot.draw(Plot::tr("Turns played"), Plot::tr("Most techs less fewest, with 95% intervals"),
              lines);
    plot.mark(summary.outline.checkpoint);
}

}  // namespace hexmarch
