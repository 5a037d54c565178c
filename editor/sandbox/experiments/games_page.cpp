#include "editor/sandbox/experiments/games_page.h"

#include <QHeaderView>
#include <QLineEdit>

#include "editor/kit/world_widgets.h"
#include "editor/sandbox/experiments/game_opener.h"
#include "editor/sandbox/experiments/game_words.h"
#include "editor/sandbox/experiments/listing.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

/// In the order of the drop-down list.
enum class WantedOutcome : std::uint8_t {
    any,
    victory,
    no_victory,
    failed,
    treated_won,
    treated_lost
};

struct GameFilter {
    std::optional<std::string> variant;
    std::optional<std::string> treatment;  ///< An empty name is for the untreated games.
    WantedOutcome outcome = WantedOutcome::any;
    QStringList words;

    bool takes(const experiments::GameResult& game) const {
        if (variant.value_or(game.variant) != game.variant ||
            treatment.value_or(game.treatment) != game.treatment)
            return false;
        const bool played = game.failure.empty();
        const bool treated = played && game.treated > 0;
        switch (outcome) {
            case WantedOutcome::victory: return played && !game.winner.empty();
            case WantedOutcome::no_victory: return played && game.winner.empty();
            case WantedOutcome::failed: return !played;
            case WantedOutcome::treated_won: return treated && game.seats[game.treated - 1].won;
            case WantedOutcome::treated_lost: return treated && !game.seats[game.treated - 1].won;
            case WantedOutcome::any: break;
        }
        return true;
    }

    /// Looks in the cells, and in what the seats were and were dealt.
    bool findsWords(const experiments::GameResult& game, const QVariantList& cells) const {
        if (words.empty()) return true;
        QStringList text;
        for (const QVariant& cell : cells) text << cell.toString();
        for (const experiments::SeatResult& seat : game.seats) {
            text << qs(seat.civilization) << qs(seat.personality);
            for (const std::string& entry : seat.dealt) text << qs(entry);
        }
        const QString all = text.join(' ');
        return std::ranges::all_of(
            words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
    }
};

/// Broken at the space nearest the middle, to keep the columns narrow.
QString inTwoLines(QString title) {
    const qsizetype middle = title.size() / 2;
    const qsizetype before = title.lastIndexOf(' ', middle);
    const qsizetype after = title.indexOf(' ', middle);
    const qsizetype gap =
        before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return gap < 0 ? title : title.replace(gap, 1, '\n');
}

QVariant measuredCell(const experiments::Measure& measure, const experiments::GameResult& game) {
    const double value = measure.of(game);
    if (measure.yes_or_no)
        return value == 0   ? QObject::tr("no")
               : value == 1 ? QObject::tr("yes")
                            : QObject::tr("partly");
    return value == std::floor(value) ? QVariant(qRound64(value))
                                      : QVariant(std::round(100 * value) / 100);
}

std::optional<std::string> nameChosenIn(const QComboBox& box) {
    if (box.currentIndex() == 0) return {};
    return box.currentData().toString().toStdString();
}

}  // namespace

GamesPage::GamesPage(GameOpener& opener)
    : table_(new RunListing("games")),
      variant_(choiceBox("games_variant", {}, 11)),
      treatment_(choiceBox("games_treatment", {}, 11)),
      outcome_(choiceBox("games_outcome", {}, 11)),
      search_(new QLineEdit),
      note_(makeLabel({}, Tone::dim)),
      turn_(rangeBox("game_turn", {0, 0}, 0)),
      open_(labButton("open_game", "sandbox", tr("Open in Sandbox"),
                      tr("Plays the chosen game again, up to that turn"), [this, &opener] {
                          opener.openAtTurn(run_.design, table_->chosen()->game, turn_->value());
                      })) {
    table_->horizontalHeader()->setMaximumSectionSize(220);
    search_->setObjectName("games_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(
        tr("A seed, an outcome, a civilization, a personality, or what an audit dealt"));
    note_->setObjectName("games_note");
    turn_->setPrefix(tr("at turn "));
    turn_->setMinimumWidth(120);
    QLabel* count = makeLabel({}, Tone::dim);
    count->setObjectName("games_count");
    count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    count->setMinimumWidth(120);

    QHBoxLayout* foot = sideBySide({note_, open_, turn_});
    foot->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(sideBySide({variant_, treatment_, outcome_, search_, count}));
    column->addWidget(table_, 1);
    column->addLayout(foot);
    for (const QComboBox* box : {variant_, treatment_, outcome_})
        connect(box, &QComboBox::activated, this, &GamesPage::list);
    connect(search_, &QLineEdit::textEdited, this, &GamesPage::list);
    connect(table_, &RunListing::tallied, count, &QLabel::setText);
    connect(table_, &RunListing::choiceChanged, this, &GamesPage::followChoice);
    connect(table_, &QTableView::activated, open_, &QPushButton::click);
}

bool GamesPage::display(const ShownRun& run) {
    if (run.running) return false;
    run_ = run;
    const experiments::Outline& outline = run.archive.outline;
    note_->setText(
        reopeningNote(run, tr("Click a heading to sort, and again for the highest first.")));
    QStringList headings = gameHeadings() << tr("Outcome");
    for (const experiments::Measure& measure : run.summary->measures)
        headings << inTwoLines(qs(measure.title));
    table_->setHeadings(headings);
    for (const GameColumn column : {variant_column, rotation_column, treatment_column})
        table_->setColumnHidden(column, !tellsGamesApart(outline, column));
    const int first = run.design && run.design->experiment().scenario
                          ? run.design->experiment().scenario->header.turn
                          : 0;
    turn_->setRange(first, first + outline.turns);
    turn_->setValue(first + outline.checkpoint);
    offerFilters();
    list();
    return true;
}

void GamesPage::offerFilters() {
    const experiments::Outline& outline = run_.archive.outline;
    for (QComboBox* box : {variant_, treatment_, outcome_}) box->clear();
    search_->clear();
    variant_->addItem(tr("Any variant"));
    for (const experiments::Variant& variant : outline.variants)
        variant_->addItem(qs(variant.name), qs(variant.name));
    variant_->setVisible(tellsGamesApart(outline, variant_column));
    treatment_->addItems({tr("Any treatment"), tr("Untreated")});
    for (const experiments::Treatment& treatment : outline.treatments)
        treatment_->addItem(qs(treatment.name), qs(treatment.name));
    treatment_->setVisible(tellsGamesApart(outline, treatment_column));
    outcome_->addItems(
        {tr("Any outcome"), tr("With a victory"), tr("Without a victory"), tr("Failed")});
    if (!outline.treatments.empty() && outline.audited.empty())
        outcome_->addItems({tr("Treated seat won"), tr("Treated seat lost")});
}

void GamesPage::list() {
    const GameFilter filter{nameChosenIn(*variant_), nameChosenIn(*treatment_),
                            static_cast<WantedOutcome>(outcome_->currentIndex()),
                            search_->text().split(' ', Qt::SkipEmptyParts)};
    table_->list(
        run_.archive,
        [filter,
         summary = run_.summary](const experiments::GameResult& game) -> std::vector<ListedRow> {
            if (!filter.takes(game)) return {};
            const experiments::Outline& outline = summary->outline;
            const bool failed = !game.failure.empty();
            ListedRow row{game.key_in(outline), gameCells(outline, game) << outcomeInWords(game),
                          failed ? outline.turns : static_cast<int>(game.turns), failed};
            if (!filter.findsWords(game, row.cells)) return {};
            if (failed) return {row};
            for (const experiments::Measure& measure : summary->measures)
                row.cells << measuredCell(measure, game);
            return {row};
        });
}

void GamesPage::followChoice() {
    const ListedRow* row = table_->chosen();
    open_->setEnabled(row && run_.design);
    turn_->setEnabled(row && run_.design);
    if (row) turn_->setMaximum(turn_->minimum() + row->turns);
}

}  // namespace hexmarch
