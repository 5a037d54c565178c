#include "editor/sandbox/experiments/games_page.h"

#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTableView>

#include "core/experiments/record/measures.h"
#include "editor/kit/world_widgets.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

class GamesPage::Model : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { variant, seed, rotation, outcome, first_measure };

    using QAbstractTableModel::QAbstractTableModel;

    void replace(const experiments::Outline& new_outline,
                 std::vector<experiments::GameResult> new_games) {
        beginResetModel();
        outline = new_outline;
        measures = measures_of(outline);
        games = std::move(new_games);
        endResetModel();
    }

    int rowCount(const QModelIndex&) const override { return static_cast<int>(games.size()); }
    int columnCount(const QModelIndex&) const override {
        return first_measure + static_cast<int>(measures.size());
    }

    QVariant headerData(int column, Qt::Orientation way, int role) const override {
        if (way != Qt::Horizontal || role != Qt::DisplayRole) return {};
        if (column < first_measure) {
            return QStringList{tr("Variant"), tr("Seed"), tr("Rotation"), tr("Outcome")}[column];
        }
        // Broken at the space nearest the middle, to keep the columns narrow.
        QString title = qs(measures[column - first_measure].title);
        const qsizetype middle = title.size() / 2;
        const qsizetype before = title.lastIndexOf(' ', middle);
        const qsizetype after = title.indexOf(' ', middle);
        const qsizetype gap =
            before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
        return gap < 0 ? title : title.replace(gap, 1, '\n');
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const experiments::GameResult& game = games[cell.row()];
        const int column = cell.column();
        const bool failed = !game.failure.empty();
        const bool words = column == variant || column == outcome;
        if (role == Qt::ForegroundRole && failed) return colors::danger;
        if (role == Qt::TextAlignmentRole && !words) return Qt::AlignCenter;
        if (role == Qt::ToolTipRole && words)
            return plainTip(data(cell, Qt::DisplayRole).toString());
        if (role != Qt::DisplayRole) return {};
        if (column == variant) return qs(game.variant);
        if (column == seed) return qlonglong{game.seed};
        if (column == rotation) return game.rotation;
        if (column == outcome) return outcomeOf(game);
        if (failed) return {};
        const experiments::Measure& measure = measures[column - first_measure];
        if (!measure.yes_or_no) return measure.of(game);
        const double part = measure.of(game);
        return part == 0 ? tr("no") : part == 1 ? tr("yes") : tr("tied");
    }

    experiments::Outline outline;
    std::vector<experiments::Measure> measures;
    std::vector<experiments::GameResult> games;

private:
    static QString outcomeOf(const experiments::GameResult& game) {
        if (!game.failure.empty()) return tr("Failed: %1").arg(qs(game.failure));
        if (game.first.empty()) return tr("Lost");
        if (game.firsts > 1) {
            const QString teams = qs(game.first);
            return game.winner.empty() ? tr("Tied: %1").arg(teams)
                                       : tr("Shared by %1: %2").arg(qs(game.victory), teams);
        }
        const QString team = titled(game.first);
        return game.winner.empty() ? tr("%1 ahead").arg(team)
                                   : tr("%1 by %2").arg(team, qs(game.victory));
    }
};

GamesPage::GamesPage()
    : model_(new Model(this)),
      sorted_(new QSortFilterProxyModel(this)),
      table_(new QTableView),
      note_(makeLabel({}, Tone::dim)),
      turn_(rangeBox("game_turn", {0, 0}, 0)),
      open_(labButton("open_game", "sandbox", tr("Open in Sandbox"),
                      tr("Plays the chosen game again, up to that turn"), [this] {
                          const experiments::GameResult& game = *chosenGame();
                          emit asked(game.key_in(model_->outline), turn_->value());
                      })) {
    sorted_->setSourceModel(model_);
    table_->setObjectName("games");
    table_->setModel(sorted_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setStyleSheet("QTableView::item:selected { border: none; }");
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setMaximumSectionSize(200);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSortIndicator(Model::seed, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    note_->setObjectName("games_note");
    turn_->setPrefix(tr("at turn "));
    turn_->setMinimumWidth(120);

    QHBoxLayout* foot = sideBySide({note_, open_, turn_});
    foot->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 1);
    column->addLayout(foot);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GamesPage::followChoice);
    connect(table_, &QTableView::activated, open_, &QPushButton::click);
    followChoice();
}

void GamesPage::display(const experiments::Outline& outline, const experiments::Design* design,
                        std::vector<experiments::GameResult> games) {
    can_open_ = design != nullptr;
    const QString build = qs(outline.build_in_words());
    note_->setText(!design ? tr("Played by %1. This build cannot set these games up.").arg(build)
                   : design->outline().has_build_of(outline)
                       ? tr("Click a heading to sort, and again for the highest first.")
                       : tr("Played by %1. Opened here, a game may go otherwise.").arg(build));
    model_->replace(outline, std::move(games));
    table_->setColumnHidden(Model::rotation, outline.rotations == 1);
    table_->resizeColumnsToContents();
    const int first =
        design && design->experiment().scenario ? design->experiment().scenario->header.turn : 0;
    turn_->setRange(first, first + outline.turns);
    turn_->setValue(first + outline.checkpoint);
    followChoice();
}

const experiments::GameResult* GamesPage::chosenGame() const {
    const QModelIndex chosen = sorted_->mapToSource(table_->currentIndex());
    return chosen.isValid() ? &model_->games[chosen.row()] : nullptr;
}

void GamesPage::followChoice() {
    const experiments::GameResult* game = chosenGame();
    open_->setEnabled(game && can_open_);
    turn_->setEnabled(game && can_open_);
    if (!game) return;
    const auto played =
        game->failure.empty() ? static_cast<int>(game->turns) : model_->outline.turns;
    turn_->setMaximum(turn_->minimum() + played);
}

}  // namespace hexmarch
