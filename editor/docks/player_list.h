#pragma once

#include <QTreeWidget>

#include "core/edit/bulk.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

/// Whether a renamed player's key follows its name in the workspace's present mode.
PlayerKeys keysIn(const Workspace& workspace);

/// The players in turn order, and then the city-states. Several can be picked and dragged to
/// another place, and a double click renames a player or a team.
class PlayerList : public QTreeWidget {
    Q_OBJECT

public:
    explicit PlayerList(Workspace& workspace);

    /// Shows the workspace's players. The one that it has selected is always among those picked.
    void display();
    /// Lists only those whose name, team or civilization has these words.
    void search(const QString& words);
    /// Picks all that are listed.
    void pickListed();
    Set<PlayerId> picked() const;
    void beginRenaming(PlayerId player);

    /// Moves the picked players together, to just before another or with none to the end.
    void movePicked(PlayerId before);
    /// Moves them past the next of their own sort, civilization or city-state.
    void step(bool up);
    /// The player that such a step puts them before; nothing if there is no step to take.
    std::optional<PlayerId> stepPlace(bool up) const;

signals:
    void removalWanted();

private:
    PlayerId playerInRow(int row) const;
    QTreeWidgetItem* rowOf(PlayerId player) const;
    void showPlayer(QTreeWidgetItem* row, PlayerId id) const;
    void takePick();
    void takeName(const QTreeWidgetItem* row, int column);
    void showPicked();
    bool event(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

    Workspace& workspace_;
    std::vector<PlayerId> listed_;  ///< By row. The heading of the city-states has no player.
    QString words_;
    QStringList picked_keys_;  ///< Keys outlast a change of order.
};

}  // namespace hexmarch
