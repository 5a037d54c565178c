#pragma once

#include <QTreeWidget>

#include "core/experiments/findings/notation.h"

namespace hexmarch {

struct FindingCell {
    QString text;
    std::optional<double> order;  ///< Without one, it sorts by its text.
    bool marked = false;
    QString tip;
};

/// "▲ ", "▼ " or nothing.
QString verdictMark(experiments::Judgement verdict);
/// The estimate with its interval and its verdict.
FindingCell estimateCell(const experiments::Estimate& estimate, experiments::Notation notation);
/// A dash for no number.
FindingCell numberCell(std::optional<double> number, int decimals = 0, const QString& unit = {});

struct FindingRow {
    std::vector<FindingCell> cells;
    experiments::Estimate bar;
};

/// A table that sorts by any column. It can end in a column of intervals, drawn on one scale.
class FindingsTable : public QTreeWidget {
public:
    explicit FindingsTable(const char* name);

    /// With a `reference`, each row's bar is drawn against a line at that value. It keeps the
    /// chosen cell, the order and the scrolling.
    void fill(const QStringList& headings, const std::vector<FindingRow>& rows,
              std::optional<double> reference = {});
    /// The chosen row's index in what was filled in, or -1.
    int chosenRow() const;

private:
    class Cells;

    void keepSorted();

    Cells* cells_;
};

/// A page with a line of explanation beneath the table, and a row of controls above it.
QWidget* notedPage(QWidget* table, const QString& note,
                   std::initializer_list<QWidget*> controls = {});

}  // namespace hexmarch
