#pragma once

#include <QAbstractTableModel>

#include "core/rules/tuning.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

/// The rules that match a search. Editing a value changes the workspace's game.
class RuleModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { name, value, before, columns };

    RuleModel(Workspace& workspace, QObject* parent)
        : QAbstractTableModel(parent), workspace_(workspace) {}

    /// Every word of `search` must be in a rule's name or key.
    void display(const RulesetPtr& now, const RulesetPtr& original, const QString& search,
                 bool only_changed);
    const Rule& rule(int row) const { return rules_[rows_[static_cast<std::size_t>(row)]]; }
    bool anyChanged() const;
    Result<> set(const Rule& rule, const Value& to);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& entry, int role) override;

private:
    Workspace& workspace_;
    std::pair<RulesetPtr, RulesetPtr> listed_;
    std::vector<Rule> rules_;
    std::vector<std::size_t> rows_;
};

}  // namespace hexmarch
