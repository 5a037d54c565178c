#include "editor/sandbox/experiments/table_pages.h"

#include "editor/kit/text.h"
#include "editor/sandbox/experiments/findings_table.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

struct Findings {
    QStringList headings;
    std::vector<FindingRow> rows;
    std::optional<double> reference;
};

/// A part of a table that the user can choose, such as the wonders.
struct TablePart {
    QString title;
    std::function<Findings(const experiments::Summary&, const experiments::VariantSummary&)>
        findings;
};

/// Shows one part for one variant. It offers only parts that have rows, and applies if any has.
class TablePage : public SummaryPage {
public:
    TablePage(const char* name, const QString& note, std::vector<TablePart> parts, bool by_variant)
        : parts_(std::move(parts)),
          by_variant_(by_variant),
          table_(new FindingsTable(name)),
          part_(choiceBox("part", {}, 14)),
          variant_(choiceBox("variant", {}, 26)) {
        setObjectName(QString(name) + "_page");
        setLayout(sideBySide({notedPage(table_, note, {part_, variant_})}));
        layout()->setContentsMargins({});
        for (const QComboBox* box : {part_, variant_})
            connect(box, &QComboBox::activated, this, &TablePage::fill);
    }

    bool display(const ShownRun& run) override {
        summary_ = run.summary;
        QStringList variants;
        for (const experiments::VariantSummary& variant : summary_->variants)
            variants << qs(variant.name);
        QStringList titles;
        offered_.clear();
        for (const TablePart& part : parts_) {
            const auto has_rows = [&](const auto& variant) {
                return !part.findings(*summary_, variant).rows.empty();
            };
            if (!std::ranges::any_of(summary_->variants, has_rows)) continue;
            offered_.push_back(&part);
            titles << part.title;
        }
        offer(*variant_, by_variant_ ? variants : variants.first(1));
        offer(*part_, titles);
        if (offered_.empty()) return false;
        fill();
        return true;
    }

private:
    static void offer(QComboBox& box, const QStringList& entries) {
        QStringList listed;
        for (int row = 0; row < box.count(); ++row) listed << box.itemText(row);
        box.setVisible(entries.size() > 1);
        if (listed == entries) return;
        box.clear();
        box.addItems(entries);
    }

    void fill() {
        const auto [headings, rows, reference] = offered_[part_->currentIndex()]->findings(
            *summary_, summary_->variants[variant_->currentIndex()]);
        table_->fill(headings, rows, reference);
    }

    std::vector<TablePart> parts_;
    std::vector<const TablePart*> offered_;
    bool by_variant_;
    SummaryPtr summary_;
    FindingsTable* table_;
    QComboBox* part_;
    QComboBox* variant_;
};

/// Leaves the interval to the tooltip.
FindingCell briefCell(const experiments::Estimate& estimate, experiments::Notation notation) {
    FindingCell cell = estimateCell(estimate, notation);
    cell.text = verdictMark(estimate.verdict) + qs(notation.value(estimate));
    cell.tip = qs(notation(estimate));
    return cell;
}

QString testInWords(const experiments::SequentialTest& test) {
    return test.outcome == experiments::TestOutcome::open ? QObject::tr("Not settled")
                                                          : titled(key_of(test.outcome));
}

Findings auditFindings(const experiments::Summary& summary, const experiments::VariantSummary&) {
    Findings found{
        {QObject::tr("Name"), QObject::tr("Cost"), QObject::tr("Gain in wins (95% interval)")},
        {},
        summary.audit.typical};
    for (const auto& [entry, effect] : summary.audit.findings) {
        found.rows.push_back(
            {{{qs(entry.name)},
              numberCell(entry.cost > 0 ? std::optional<double>(entry.cost) : std::nullopt),
              estimateCell(effect, experiments::as_points)},
             effect});
    }
    return found;
}

Findings treatmentFindings(const experiments::Summary&,
                           const experiments::VariantSummary& variant) {
    const bool duel = std::ranges::any_of(variant.treatments,
                                          [](const auto& effect) { return effect.elo.seeds > 0; });
    Findings found{{QObject::tr("Treatment"), QObject::tr("Wins"), QObject::tr("Gain in wins"),
                    QObject::tr("In score")},
                   {},
                   0};
    if (duel) found.headings << QObject::tr("Elo");
    found.headings << QObject::tr("Games needed");
    for (const experiments::TreatmentEffect& effect : variant.treatments) {
        std::vector<FindingCell> cells{
            {qs(effect.name)},
            briefCell(effect.win_share, experiments::as_percent),
            estimateCell(effect.win_difference, experiments::as_points),
            briefCell(effect.score_difference, experiments::as_difference)};
        if (duel) {
            cells.push_back({QString::asprintf("%+d", qRound(effect.elo.value)), effect.elo.value,
                             false, qs(experiments::as_difference(effect.elo))});
        }
        cells.push_back(numberCell(effect.games_needed));
        found.rows.push_back({std::move(cells), effect.win_difference});
    }
    return found;
}

Findings stopFindings(const experiments::Summary& summary, const experiments::VariantSummary&) {
    if (!summary.outline.stop) return {};
    const experiments::StopRule& rule = *summary.outline.stop;
    const auto measure =
        std::ranges::find(summary.measures, rule.measure, &experiments::Measure::key);
    const bool of_wins = measure == summary.measures.end();
    const experiments::Notation notation{of_wins || measure->yes_or_no,
                                         of_wins || summary.variants.size() > 1};
    Findings found{{QObject::tr("Watched"), QObject::tr("State"), QObject::tr("Estimate"),
                    QObject::tr("Seeds needed")}};
    if (!rule.bounds.empty()) found.headings << QObject::tr("Evidence");
    for (const experiments::StopTest& entry : summary.tests) {
        const experiments::SequentialTest& test = entry.test;
        std::vector<FindingCell> cells{
            {qs(summary.title_of(entry))},
            {testInWords(test), {}, test.outcome != experiments::TestOutcome::open},
            estimateCell(test.estimate, notation),
            numberCell(test.seeds_needed > 0 ? std::optional<double>(test.seeds_needed)
                                             : std::nullopt)};
        if (!rule.bounds.empty()) {
            cells.push_back({QObject::tr("%1 (ends at %2 or %3)")
                                 .arg(test.evidence, 0, 'f', 2)
                                 .arg(test.ends.low, 0, 'f', 2)
                                 .arg(test.ends.high, 0, 'f', 2),
                             test.evidence});
        }
        found.rows.push_back({std::move(cells)});
    }
    return found;
}

Findings shareFindings(const experiments::VariantSummary& variant, experiments::Group group) {
    Findings found{{qs(title_of(group)), QObject::tr("Seats"), QObject::tr("Fair share"),
                    QObject::tr("Won (95% interval)")}};
    for (const experiments::WinShare& wins : variant.shares) {
        if (wins.group != group) continue;
        found.reference = wins.fair;
        found.rows.push_back({{{qs(wins.label())},
                               numberCell(wins.seats),
                               {qs(experiments::as_percent.value({1, wins.fair})), wins.fair},
                               estimateCell(wins.share, experiments::as_percent)},
                              wins.share});
    }
    return found;
}

Findings victoryFindings(const experiments::Summary&, const experiments::VariantSummary& variant) {
    Findings found{
        {QObject::tr("Victory"), QObject::tr("Games"), QObject::tr("Share (95% interval)")}};
    for (const experiments::Ending& ending : variant.endings) {
        if (ending.games == 0) continue;
        found.rows.push_back({{{titled(ending.victory)},
                               numberCell(ending.games),
                               estimateCell(ending.share, experiments::as_percent)}});
    }
    return found;
}

Findings courseFindings(const experiments::Summary&, const experiments::VariantSummary& variant) {
    Findings found{{QObject::tr("Figure"), QObject::tr("Mean (95% interval)"),
                    QObject::tr("Median"), QObject::tr("Four in five")}};
    for (const experiments::CourseFigure& figure : variant.course) {
        found.rows.push_back({{{titled(figure.key)},
                               estimateCell(figure.mean, {}),
                               numberCell(figure.median),
                               {QObject::tr("%1 to %2").arg(figure.tenth).arg(figure.ninetieth),
                                figure.ninetieth}}});
    }
    return found;
}

Findings objectiveFindings(const experiments::Summary&,
                           const experiments::VariantSummary& variant) {
    Findings found{{QObject::tr("Side"), QObject::tr("Objective"),
                    QObject::tr("Achieved (95% interval)"), QObject::tr("On turn"),
                    QObject::tr("Failed")}};
    for (const experiments::ObjectiveSummary& objective : variant.objectives) {
        found.rows.push_back(
            {{{qs(objective.side)},
              {qs(objective.title)},
              estimateCell(objective.achieved, experiments::as_percent),
              numberCell(objective.turn.seeds > 0 ? std::optional(objective.turn.value)
                                                  : std::nullopt),
              numberCell(objective.failed, 0, QObject::tr(" of %1").arg(objective.games))}});
    }
    return found;
}

Findings contentFindings(const experiments::VariantSummary& variant, experiments::EntryKind kind) {
    const bool units = kind == experiments::EntryKind::units;
    Findings found{{QObject::tr("Name"), QObject::tr("Had by"), QObject::tr("First after")}};
    if (units)
        found.headings << QObject::tr("Cost") << QObject::tr("Made") << QObject::tr("Damage")
                       << QObject::tr("Kills") << QObject::tr("Losses");
    for (const experiments::EntrySummary& sums : variant.content) {
        if (sums.entry.kind != kind || sums.seats == 0) continue;
        std::vector<FindingCell> cells{{qs(sums.entry.name)},
                                       sums.never()
                                           ? FindingCell{QObject::tr("Never"), 0, true}
                                           : numberCell(100 * sums.share().value_or(0), 1, "%"),
                                       numberCell(sums.first_turn(), 0, QObject::tr(" turns"))};
        if (units) {
            cells.insert(cells.end(), {numberCell(sums.entry.cost), numberCell(sums.made),
                                       numberCell(sums.per_cost(sums.damage)),
                                       numberCell(sums.per_cost(sums.kills), 2),
                                       numberCell(sums.per_cost(sums.losses), 2)});
        }
        found.rows.push_back({std::move(cells)});
    }
    return found;
}

}  // namespace

SummaryPage* makeAuditPage() {
    return new TablePage(
        "audit",
        QObject::tr(
            "The win share of a seat that has it while no other can, less that of any seat. "
            "The line is the median, and ▲ and ▼ are verdicts against it."),
        {{{}, auditFindings}}, false);
}

SummaryPage* makeTreatmentsPage() {
    return new TablePage(
        "effects",
        QObject::tr("The treated seat against the same seat in the same game without, with 95% "
                    "intervals. ▲ and ▼ are verdicts. Without one, \"Games needed\" says how many "
                    "a difference of this size would take."),
        {{{}, treatmentFindings}}, true);
}

SummaryPage* makeStopPage() {
    return new TablePage("stop_tests",
                         QObject::tr("The run stops once every row is settled. Until then, the "
                                     "seeds needed are a forecast."),
                         {{{}, stopFindings}}, false);
}

SummaryPage* makeSharesPage() {
    std::vector<TablePart> parts;
    for (const experiments::Group group : enum_values<experiments::Group>) {
        // Only a scenario has sides, and there they come first.
        parts.insert(group == experiments::Group::side ? parts.begin() : parts.end(),
                     TablePart{qs(title_of(group)), [group](const auto&, const auto& variant) {
                                   return shareFindings(variant, group);
                               }});
    }
    return new TablePage(
        "shares",
        QObject::tr("The line is the fair share. A game without a victory counts for the highest "
                    "score, and a tie is shared. A policy tree's share also shows who chooses it."),
        std::move(parts), true);
}

SummaryPage* makeVictoriesPage() {
    return new TablePage("victories",
                         QObject::tr("How the untreated games ended. \"None\" counts those that "
                                     "nobody had won when they were stopped."),
                         {{{}, victoryFindings}}, true);
}

SummaryPage* makeCoursePage() {
    return new TablePage(
        "course",
        QObject::tr("What happened in the untreated games. The midgame gap is for each game, the "
                    "turns without research for each winner, and the rest for each seat."),
        {{{}, courseFindings}}, true);
}

SummaryPage* makeObjectivesPage() {
    return new TablePage(
        "objectives",
        QObject::tr("An objective that is neither achieved nor failed was still open."),
        {{{}, objectiveFindings}}, true);
}

SummaryPage* makeContentPage() {
    std::vector<TablePart> parts;
    parts.reserve(enum_values<experiments::EntryKind>.size());
    for (const experiments::EntryKind kind : enum_values<experiments::EntryKind>) {
        parts.push_back({titled(key_of(kind)), [kind](const auto&, const auto& variant) {
                             return contentFindings(variant, kind);
                         }});
    }
    return new TablePage(
        "content",
        QObject::tr(
            "Of the seats in untreated games. A unit's damage, kills and losses are for each "
            "100 production spent on it."),
        std::move(parts), true);
}

}  // namespace hexmarch
