#pragma once

#include <QAbstractItemModel>

#include "editor/workspace/spotlight.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

/// An objective, an event or a directive; or with no entry, a group of events.
struct ScriptRow {
    StoryEntry entry;
    std::string group;
    bool operator==(const ScriptRow&) const = default;
};

/// The objectives, then the events, then the directives. A group stands where its first event
/// would. Words are made only for the rows in view, so a long story costs little.
class ScriptModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { title_column, status_column, column_count };

    ScriptModel(Workspace& workspace, QObject* parent);

    /// Lists the entries whose title, group, conditions and actions have all the words of `search`.
    void list(const QString& search);

    ScriptRow rowAt(const QModelIndex& index) const;
    /// Invalid if it is not listed.
    QModelIndex indexOf(const ScriptRow& row) const;
    /// The event before which this one goes to move one row up or down, which is none to go last.
    /// Empty if it cannot move that way.
    std::optional<StoryEventId> stepFrom(const QModelIndex& index, bool up) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return column_count; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Switches an event or a whole group on or off.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// The user has dragged the event into that group, or none, and before that event, or last.
    void dropped(hexmarch::StoryEventId event, const std::string& group,
                 hexmarch::StoryEventId before);

private:
    struct Node {
        ScriptRow row;
        std::vector<StoryEventId> events;  ///< Those of a group.
        bool operator==(const Node&) const = default;
    };

    std::vector<Node> nodesFor(const QString& search) const;
    /// The event of that row, or those of its group, that still exist.
    std::vector<const StoryEvent*> eventsAt(const QModelIndex& index) const;
    QVariant groupData(const QModelIndex& index, int role) const;

    Workspace& workspace_;
    std::vector<Node> nodes_;
};

}  // namespace hexmarch
