#pragma once

#include <QAbstractTableModel>

#include "core/sandbox/decision_search.h"

namespace hexmarch {

/// The decisions of a timeline that pass a filter. Only the rows in view are put into words.
class DecisionModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { turn, player, subject, goal, target, columns };

    using QAbstractTableModel::QAbstractTableModel;

    bool shows(const Timeline& timeline, const DecisionFilter& filter) const {
        return timeline_ && timeline_->is(timeline) && filter == filter_;
    }
    void display(const Timeline& timeline, const DecisionFilter& filter);
    /// Decisions from this moment on are dimmed.
    void setPresent(Moment now) { now_ = now; }

    const FoundDecision& decision(int row) const { return found_[static_cast<std::size_t>(row)]; }
    /// The first decision from the present on, or else the last. Invalid if there are none.
    QModelIndex present() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const QModelIndex& index) const;

    std::optional<Timeline> timeline_;  ///< Keeps the lines alive.
    DecisionFilter filter_;
    Moment now_;
    std::vector<FoundDecision> found_;
};

}  // namespace hexmarch
