#pragma once

#include <QTableView>

#include "core/experiments/record/archive.h"
#include "editor/kit/background_job.h"

namespace hexmarch {

struct ListedRow {
    experiments::GameKey game;
    QVariantList cells;  ///< Numbers or text. An empty one sorts last.
    int turns = 0;       ///< How long the game lasted.
    bool failed = false;
    std::optional<experiments::Anomaly> anomaly;
};

/// The rows that a game gives under the present filter. It is called on another thread.
using RowsOfGame = std::function<std::vector<ListedRow>(const experiments::GameResult&)>;

struct RowOrder {
    int column = 0;
    Qt::SortOrder way = Qt::AscendingOrder;
};

struct FirstRows {
    std::vector<ListedRow> rows;
    std::int64_t total = 0;
};

/// The first `most` rows of a run in that order, with never more than twice as many in memory. Rows
/// that tie keep the order of their games.
Result<FirstRows> firstRowsOf(const experiments::Archive& run, const RowsOfGame& rows_of,
                              RowOrder order, std::size_t most, const std::stop_token& stop = {});

/// A table of the first rows of a run of any size. To sort or filter, it reads the run again in the
/// background, and it reads nothing until it is seen.
class RunListing : public QTableView {
    Q_OBJECT

public:
    static constexpr std::size_t most_rows = 2000;

    explicit RunListing(const char* name);

    void setHeadings(const QStringList& headings);
    void list(const experiments::Archive& run, RowsOfGame rows_of);
    /// Null if none is chosen.
    const ListedRow* chosen() const;

signals:
    /// Such as "2,000 of 48,000".
    void tallied(const QString& words);
    void choiceChanged();

private:
    class Model;

    void showEvent(QShowEvent* event) override;
    void read();

    Model* model_;
    experiments::Archive run_;
    RowsOfGame rows_of_;
    bool stale_ = false;
    BackgroundJob job_;
};

}  // namespace hexmarch
