#include "editor/sandbox/experiments/anomalies_page.h"

#include <QHeaderView>

#include "editor/kit/text.h"
#include "editor/sandbox/experiments/game_opener.h"
#include "editor/sandbox/experiments/game_words.h"
#include "editor/sandbox/experiments/listing.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

AnomaliesPage::AnomaliesPage(GameOpener& opener)
    : table_(new RunListing("anomalies")),
      kind_(choiceBox("anomaly_kind", {tr("Any kind")}, 20)),
      note_(makeLabel({}, Tone::dim)),
      open_(labButton("open_anomaly", "sandbox", tr("Open in Sandbox"),
                      tr("Plays the game again, up to that decision"), [this, &opener] {
                          const ListedRow& row = *table_->chosen();
                          opener.openAtAnomaly(run_.design, row.game, *row.anomaly);
                      })) {
    for (const experiments::AnomalyKind kind : enum_values<experiments::AnomalyKind>)
        kind_->addItem(qs(title_of(kind)));
    QLabel* count = makeLabel({}, Tone::dim);
    count->setObjectName("anomalies_count");
    count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    QHBoxLayout* head = sideBySide({kind_, count});
    head->setStretch(1, 1);
    QHBoxLayout* foot = sideBySide({note_, open_});
    foot->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(head);
    column->addWidget(table_, 1);
    column->addLayout(foot);
    connect(kind_, &QComboBox::activated, this, &AnomaliesPage::list);
    connect(table_, &RunListing::tallied, count, &QLabel::setText);
    connect(table_, &RunListing::choiceChanged, this,
            [this] { open_->setEnabled(table_->chosen() && run_.design); });
    connect(table_, &QTableView::activated, open_, &QPushButton::click);
}

bool AnomaliesPage::display(const ShownRun& run) {
    // The summary counts only those of untreated games.
    const bool possible = !run.archive.outline.treatments.empty() ||
                          std::ranges::any_of(run.summary->variants, [](const auto& variant) {
                              return !variant.anomalies.empty();
                          });
    if (run.running || !possible) return false;
    run_ = run;
    note_->setText(reopeningNote(
        run, tr("Where the AI played foolishly. Double-click one to see its reasons.")));
    table_->setHeadings(gameHeadings()
                        << tr("Player") << tr("Turns") << tr("Cases") << tr("What happened"));
    for (const GameColumn column : {variant_column, rotation_column, treatment_column})
        table_->setColumnHidden(column, !tellsGamesApart(run.archive.outline, column));
    list();
    return true;
}

void AnomaliesPage::list() {
    std::optional<experiments::AnomalyKind> kind;
    if (kind_->currentIndex() > 0)
        kind = enum_values<experiments::AnomalyKind>[kind_->currentIndex() - 1];
    table_->list(run_.archive, [kind, summary = run_.summary](const experiments::GameResult& game) {
        std::vector<ListedRow> rows;
        for (const experiments::Anomaly& anomaly : game.anomalies) {
            if (kind && anomaly.kind != *kind) continue;
            rows.push_back({.game = game.key_in(summary->outline),
                            .cells = gameCells(summary->outline, game)
                                     << titled(anomaly.player) << anomaly.turns << anomaly.cases
                                     << qs(describe(anomaly)),
                            .anomaly = anomaly});
        }
        return rows;
    });
}

}  // namespace hexmarch
