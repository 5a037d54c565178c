#include "editor/sandbox/experiments/combat_view.h"

#include <QHeaderView>
#include <QPainter>
#include <QTabWidget>
#include <QTableWidget>

#include "core/experiments/combat/combat_page.h"
#include "core/experiments/design/catalogue.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/findings_table.h"
#include "editor/sandbox/experiments/headlines_box.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

/// Headings that read upwards, so that the columns can be narrow.
class UprightHeader : public QHeaderView {
public:
    UprightHeader() : QHeaderView(Qt::Horizontal) {}

private:
    QString textOf(int section) const {
        return model()->headerData(section, Qt::Horizontal).toString();
    }
    QSize sectionSizeFromContents(int section) const override {
        return {fontMetrics().height(), fontMetrics().horizontalAdvance(textOf(section)) + 10};
    }
    void paintSection(QPainter* painter, const QRect& area, int section) const override {
        painter->fillRect(area, colors::window);
        painter->setPen(colors::dim);
        painter->translate(area.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(4, 0, area.height(), area.width()), Qt::AlignVCenter,
                          textOf(section));
    }
};

QColor outcomeColor(double outcome) {
    const QColor full = (outcome > 0 ? colors::cool : colors::danger).darker(150);
    const auto mixed = [&](int none, int all) {
        return qRound(std::lerp(none, all, std::abs(outcome)));
    };
    return {mixed(colors::field.red(), full.red()), mixed(colors::field.green(), full.green()),
            mixed(colors::field.blue(), full.blue())};
}

QWidget* combatMatrix(const experiments::CombatBench& bench, experiments::BattleGround ground) {
    const Ruleset& rules = *bench.rules;
    auto cells =
        bench.cells | std::views::filter([&](const auto& cell) { return cell.ground == ground; });
    std::map<UnitTypeId, int> places;
    for (const experiments::CombatCell& cell : cells)
        places[cell.army.type] = places[cell.opponent.type] = 0;
    QStringList names;
    for (auto& [type, place] : places) {
        place = static_cast<int>(names.size());
        names << qs(rules[type].name);
    }
    auto* table = new QTableWidget(static_cast<int>(names.size()), static_cast<int>(names.size()));
    table->setObjectName("matrix");
    table->setHorizontalHeader(new UprightHeader);
    table->setHorizontalHeaderLabels(names);
    table->setVerticalHeaderLabels(names);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    const QFontMetrics metrics = table->fontMetrics();
    table->horizontalHeader()->setDefaultSectionSize(metrics.horizontalAdvance("+100") + 10);
    table->verticalHeader()->setMinimumSectionSize(metrics.height());
    table->verticalHeader()->setDefaultSectionSize(metrics.height() + 4);
    for (const experiments::CombatCell& cell : cells) {
        auto* item =
            new QTableWidgetItem(QString::asprintf("%+d", qRound(100 * cell.outcome.value)));
        item->setTextAlignment(Qt::AlignCenter);
        item->setBackground(outcomeColor(cell.outcome.value));
        item->setToolTip(plainTip(
            QObject::tr("%1 × %2 against %3 × %4: %5")
                .arg(QString::number(cell.army.count), qs(rules[cell.army.type].name),
                     QString::number(cell.opponent.count), qs(rules[cell.opponent.type].name),
                     qs(experiments::combat_outcome_text(cell.outcome)))));
        table->setItem(places[cell.army.type], places[cell.opponent.type], item);
    }
    return notedPage(
        table, QObject::tr("How the row fares against the column at equal cost: the percent of the "
                           "enemy that it destroys, less the percent of its own that it loses."));
}

/// `place` counts from 0.
std::string standingHeadline(const experiments::CombatBench& bench, std::size_t place) {
    const experiments::CombatStanding& standing = bench.ranking[place];
    QString line = QObject::tr("For its cost, %1 takes place %2 of %3: %4 against all")
                       .arg(qs(experiments::name_in_results((*bench.rules)[standing.type])),
                            QString::number(place + 1), QString::number(bench.ranking.size()),
                            qs(experiments::combat_outcome_text(standing.overall)));
    if (standing.in_era.seeds > 0) {
        line += QObject::tr(", and %1 against its own era")
                    .arg(qs(experiments::combat_outcome_text(standing.in_era)));
    }
    return (line + '.').toStdString();
}

std::vector<std::string> combatHeadlines(const experiments::CombatBench& bench, UnitTypeId asked) {
    std::vector<experiments::CombatStanding> rivals = bench.ranking;
    std::erase_if(rivals, [](const auto& standing) { return standing.in_era.seeds == 0; });
    std::ranges::stable_sort(rivals, std::greater(),
                             [](const auto& standing) { return standing.in_era.value; });
    std::vector<std::string> lines;
    for (std::size_t place = 0; place < bench.ranking.size(); ++place) {
        if (bench.ranking[place].type == asked) lines.push_back(standingHeadline(bench, place));
    }
    const auto add = [&](const QString& pattern, UnitTypeId type,
                         const experiments::Estimate& outcome) {
        lines.push_back(pattern
                            .arg(qs(experiments::name_in_results((*bench.rules)[type])),
                                 qs(experiments::combat_outcome_text(outcome)))
                            .toStdString());
    };
    if (!rivals.empty()) {
        add(QObject::tr("Against its own era, %1 gives the most for its cost: %2."),
            rivals.front().type, rivals.front().in_era);
        add(QObject::tr("Against its own era, %1 gives the least: %2."), rivals.back().type,
            rivals.back().in_era);
    }
    add(QObject::tr("Against all, %1 does best: %2."), bench.ranking.front().type,
        bench.ranking.front().overall);
    return lines;
}

}  // namespace

CombatView::CombatView()
    : headlines_(new Headlines),
      tabs_(new QTabWidget),
      ranking_(new FindingsTable("combat_ranking")) {
    tabs_->setObjectName("results");
    tabs_->setDocumentMode(true);
    tabs_->addTab(
        notedPage(ranking_,
                  tr("From −1 to +1: the share of the enemy destroyed, less the share lost. "
                     "The bars are against its era, where a fair price is near 0.")),
        tr("Ranking"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headlines_);
    column->addWidget(tabs_, 1);
}

void CombatView::display(const experiments::CombatBench& bench, UnitTypeId asked) {
    headlines_->display(combatHeadlines(bench, asked));
    rank(bench);
    while (tabs_->count() > 1) delete tabs_->widget(1);
    for (const experiments::Battlefield& field : bench.fields)
        tabs_->addTab(combatMatrix(bench, field.kind), plainCaption(qs(field.name)));
}

void CombatView::rank(const experiments::CombatBench& bench) {
    const auto outcome = [](const experiments::Estimate& estimate) {
        return FindingCell{qs(experiments::combat_outcome_text(estimate)),
                           estimate.seeds > 0 ? estimate.value : -experiments::no_bound};
    };
    std::vector<FindingRow> rows;
    rows.reserve(bench.ranking.size());
    for (const auto& [id, era, overall, in_era] : bench.ranking) {
        const UnitType& type = (*bench.rules)[id];
        rows.push_back({{{qs(experiments::name_in_results(type))},
                         {qs((*bench.rules)[era].name), static_cast<double>(era.index())},
                         numberCell(type.cost),
                         outcome(overall),
                         outcome(in_era)},
                        in_era});
    }
    ranking_->fill({tr("Unit"), tr("Era"), tr("Cost"), tr("Against all"), tr("Against its era")},
                   rows, 0);
}

}  // namespace hexmarch
