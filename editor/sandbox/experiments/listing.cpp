#include "editor/sandbox/experiments/listing.h"

#include <QHeaderView>

#include "core/experiments/record/seed_reader.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Thrown through `each_game`, which has no other way to stop.
struct ListingAbandoned : std::exception {};

}  // namespace

Result<FirstRows> firstRowsOf(const experiments::Archive& run, const RowsOfGame& rows_of,
                              RowOrder order, std::size_t most, const std::stop_token& stop) {
    FirstRows first;
    const auto trim = [&] {
        std::ranges::stable_sort(first.rows, [&](const ListedRow& one, const ListedRow& other) {
            const QVariant a = one.cells.value(order.column);
            const QVariant b = other.cells.value(order.column);
            if (!a.isValid() || !b.isValid()) return a.isValid();
            return QVariant::compare(a, b) == (order.way == Qt::AscendingOrder
                                                   ? QPartialOrdering::Less
                                                   : QPartialOrdering::Greater);
        });
        if (first.rows.size() > most) first.rows.resize(most);
    };
    try {
        const Result<> read = each_game(run, [&](const experiments::GameResult& game) {
            if (stop.stop_requested()) throw ListingAbandoned();
            for (ListedRow& row : rows_of(game)) {
                ++first.total;
                first.rows.push_back(std::move(row));
                if (first.rows.size() >= 2 * most) trim();
            }
        });
        if (!read) return failure(read);
    } catch (const ListingAbandoned&) {
        return refuse("cancelled");
    }
    trim();
    return first;
}

class RunListing::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(QStringList new_headings, std::vector<ListedRow> new_rows) {
        beginResetModel();
        headings = std::move(new_headings);
        rows = std::move(new_rows);
        endResetModel();
    }

    int rowCount(const QModelIndex&) const override { return static_cast<int>(rows.size()); }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(headings.size()); }

    QVariant headerData(int column, Qt::Orientation way, int role) const override {
        return way == Qt::Horizontal && role == Qt::DisplayRole ? headings.value(column)
                                                                : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const ListedRow& row = rows[cell.row()];
        QVariant value = row.cells.value(cell.column());
        const bool words = value.typeId() == QMetaType::QString;
        if (role == Qt::ForegroundRole && row.failed) return colors::danger;
        if (role == Qt::TextAlignmentRole && !words) return Qt::AlignCenter;
        if (role == Qt::ToolTipRole && words) return plainTip(value.toString());
        if (role != Qt::DisplayRole) return {};
        return value;
    }

    QStringList headings;
    std::vector<ListedRow> rows;
};

RunListing::RunListing(const char* name) : model_(new Model(this)) {
    setObjectName(name);
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setStyleSheet("QTableView::item:selected { border: none; }");
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* headings = horizontalHeader();
    headings->setHighlightSections(false);
    headings->setResizeContentsPrecision(100);
    headings->setSortIndicatorShown(true);
    headings->setSortIndicator(-1, Qt::AscendingOrder);
    connect(headings, &QHeaderView::sortIndicatorChanged, this, &RunListing::read);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RunListing::choiceChanged);
}

void RunListing::setHeadings(const QStringList& headings) {
    job_.stop();
    model_->replace(headings, {});
    emit choiceChanged();
}

void RunListing::list(const experiments::Archive& run, RowsOfGame rows_of) {
    run_ = run;
    rows_of_ = std::move(rows_of);
    read();
}

const ListedRow* RunListing::chosen() const {
    return currentIndex().isValid() ? &model_->rows[currentIndex().row()] : nullptr;
}

void RunListing::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    if (stale_) read();
}

void RunListing::read() {
    stale_ = !isVisible();
    if (stale_ || !rows_of_) return;
    emit tallied(tr("Reading…"));
    const RowOrder order{horizontalHeader()->sortIndicatorSection(),
                         horizontalHeader()->sortIndicatorOrder()};
    job_.start([this, order, run = run_, rows_of = rows_of_](const std::stop_token& stop,
                                                             const BackgroundJob::Post& post) {
        post([this, first = firstRowsOf(run, rows_of, order, most_rows, stop)] {
            if (!first) return emit tallied(sentence(first.error()));
            model_->replace(model_->headings, first->rows);
            resizeColumnsToContents();
            const QLocale english(QLocale::English);
            emit tallied(tr("%1 of %2")
                             .arg(english.toString(qlonglong{std::ssize(first->rows)}),
                                  english.toString(qlonglong{first->total})));
            emit choiceChanged();
        });
    });
}

}  // namespace hexmarch
