#include "editor/docks/player_list.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QKeyEvent>

#include "editor/kit/long_lists.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr int player_name_column = 0;
constexpr int player_team_column = 1;
constexpr int player_techs_column = 2;

/// The barbarians have no row.
PlayerId playerInRow(int row) {
    return PlayerId(row + 1);
}

}  // namespace

PlayerKeys keysIn(const Workspace& workspace) {
    return workspace.run() ? PlayerKeys::stay : PlayerKeys::follow_names;
}

PlayerList::PlayerList(Workspace& workspace) : workspace_(workspace) {
    setObjectName("player_list");
    setHeaderLabels({tr("Player"), tr("Team"), tr("Techs")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    header()->setToolTip(
        tr("In turn order. Drag players to reorder them, and double-click a "
           "name to change it. Shift and Ctrl select several."));
    connect(this, &QTreeWidget::itemSelectionChanged, this, &PlayerList::takePick);
    connect(this, &QTreeWidget::itemChanged, this, &PlayerList::takeName);
}

void PlayerList::display() {
    const GameState& game = workspace_.state();
    const QSignalBlocker quiet(this);
    const int count = static_cast<int>(game.players.size()) - 1;
    while (topLevelItemCount() > count) delete topLevelItem(count);
    while (topLevelItemCount() < count) {
        (new QTreeWidgetItem(this))
            ->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                       Qt::ItemIsDragEnabled);
    }
    for (const PlayerId id : game.civilized_players()) {
        const Player& player = game.players[id];
        const QString name = nameOf(game, id);
        const QString team = nameOf(game, player.team);
        const QString nation = player.civilization ? nameOf(game, player.civilization) : QString();
        QTreeWidgetItem* row = topLevelItem(id.value - 1);
        // A new icon would count as a change, and so overwrite a name that is being typed.
        if (const QColor color = colorOf(game, id); row->data(0, Qt::UserRole) != color) {
            row->setData(0, Qt::UserRole, color);
            row->setIcon(player_name_column, colorIcon(color));
        }
        row->setText(player_name_column, name);
        row->setText(player_team_column, team);
        row->setText(player_techs_column, QString::number(player.techs.size()));
        row->setHidden(!matchesSearch(QStringList{name, team, nation}.join(' '), words_));
    }
    showPicked();
}

void PlayerList::showPicked() {
    const GameState& game = workspace_.state();
    const PlayerId current = workspace_.selection().player();
    if (!current) return;
    if (const QString key = qs(game.players[current].key); !picked_keys_.contains(key)) {
        picked_keys_ = {key};
    }
    if (playerInRow(currentIndex().row()) != current) {
        setCurrentItem(topLevelItem(current.value - 1), 0, QItemSelectionModel::NoUpdate);
    }
    for (const PlayerId id : game.civilized_players()) {
        QTreeWidgetItem* row = topLevelItem(id.value - 1);
        const bool wanted = picked_keys_.contains(qs(game.players[id].key));
        if (row->isSelected() != wanted) row->setSelected(wanted);
    }
}

void PlayerList::search(const QString& words) {
    words_ = words;
    display();
}

void PlayerList::pickListed() {
    {
        const QSignalBlocker quiet(this);
        for (int row = 0; row < topLevelItemCount(); ++row) {
            topLevelItem(row)->setSelected(!topLevelItem(row)->isHidden());
        }
    }
    emit itemSelectionChanged();
}

Set<PlayerId> PlayerList::picked() const {
    const GameState& game = workspace_.state();
    Set<PlayerId> players;
    for (const PlayerId id : game.civilized_players()) {
        players.set(id, picked_keys_.contains(qs(game.players[id].key)));
    }
    return players;
}

void PlayerList::takePick() {
    const GameState& game = workspace_.state();
    picked_keys_.clear();
    PlayerId shown;
    for (int row = 0; row < topLevelItemCount() && game.players.has(playerInRow(row)); ++row) {
        if (!topLevelItem(row)->isSelected() || topLevelItem(row)->isHidden()) continue;
        picked_keys_ << qs(game.players[playerInRow(row)].key);
        if (!shown || row == currentIndex().row()) shown = playerInRow(row);
    }
    workspace_.selection().selectPlayer(shown);
}

void PlayerList::beginRenaming(PlayerId player) {
    setFocus();
    editItem(topLevelItem(player.value - 1), player_name_column);
}

void PlayerList::takeName(const QTreeWidgetItem* row, int column) {
    const GameState& game = workspace_.state();
    const PlayerId id = playerInRow(indexFromItem(row).row());
    if (!game.players.has(id)) return;
    const std::string name = row->text(column).trimmed().toStdString();
    if (column == player_team_column) {
        workspace_.apply(tr("Rename team"), {edit::RenameTeam{game.team_of(id), name}});
    } else if (!name.empty()) {
        workspace_.apply(tr("Rename %1").arg(nameOf(game, id)),
                         rename_player(game, id, name, keysIn(workspace_)));
    }
    // The name may have been refused or tidied.
    QMetaObject::invokeMethod(this, &PlayerList::display, Qt::QueuedConnection);
}

void PlayerList::movePicked(PlayerId before) {
    const Edits edits = move_players(workspace_.state(), picked(), before);
    if (!edits.empty()) workspace_.apply(tr("Reorder players"), edits);
}

bool PlayerList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return QTreeWidget::event(event);
    }
    // In the list these keys are about players, and not about the map.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool removes = key->matches(QKeySequence::Delete);
    if (state() == EditingState || (!removes && !key->matches(QKeySequence::SelectAll))) {
        return QTreeWidget::event(event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) removes ? emit removalWanted() : pickListed();
    return true;
}

void PlayerList::dropEvent(QDropEvent* event) {
    const QModelIndex target = indexAt(event->position().toPoint());
    const bool below = event->position().y() > visualRect(target).center().y();
    movePicked(target.isValid() ? playerInRow(target.row() + (below ? 1 : 0)) : PlayerId());
    // The rows follow the state, so the view must neither move nor remove any.
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

bool PlayerList::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    return index.column() != player_techs_column && QTreeWidget::edit(index, trigger, event);
}

}  // namespace hexmarch
