#include "editor/sandbox/decision_model.h"

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

void DecisionModel::display(const Timeline& timeline, const DecisionFilter& filter) {
    beginResetModel();
    timeline_ = timeline;
    filter_ = filter;
    found_ = find_decisions(*timeline_, filter);
    endResetModel();
}

QModelIndex DecisionModel::present() const {
    const auto past =
        std::ranges::lower_bound(found_, now_, {}, &FoundDecision::at) - found_.begin();
    return index(std::min(static_cast<int>(past), rowCount() - 1), turn);
}

int DecisionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(found_.size());
}

QString DecisionModel::text(const QModelIndex& index) const {
    const DecisionWords said = words_of(*timeline_, decision(index.row()));
    const std::array cells{std::to_string(said.turn), said.player, said.subject, said.goal,
                           said.target};
    return qs(cells[static_cast<std::size_t>(index.column())]).simplified();
}

QVariant DecisionModel::data(const QModelIndex& index, int role) const {
    switch (role) {
        case Qt::DisplayRole: return text(index);
        case Qt::ToolTipRole: return plainTip(text(index));
        case Qt::ForegroundRole:
            return decision(index.row()).at < now_ ? colors::text : colors::dim;
        default: return {};
    }
}

QVariant DecisionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return std::array{tr("Turn"), tr("Player"), tr("Subject"), tr("Goal"),
                      tr("Target")}[static_cast<std::size_t>(section)];
}

}  // namespace hexmarch
