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
std::vector<PlayerId> playersByRow(const GameState& game) {
    std::vector<PlayerId> rows;
    std::ranges::copy(game.major_players(), std::back_inserter(rows));
    if (!game.minor_players().empty()) rows.emplace_back();
    std::ranges::copy(game.minor_players(), std::back_inserter(rows));
    return rows;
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

PlayerId PlayerList::playerInRow(int row) const {
    return row >= 0 && row < std::ssize(listed_) ? listed_[static_cast<std::size_t>(row)]
                                                 : PlayerId();
}

QTreeWidgetItem* PlayerList::rowOf(PlayerId player) const {
    return topLevelItem(static_cast<int>(std::ranges::find(listed_, player) - listed_.begin()));
}

void PlayerList::display() {
    const QSignalBlocker quiet(this);
    const std::vector<PlayerId> rows = playersByRow(workspace_.state());
    // The heading's row is made anew whenever it moves.
    if (std::exchange(listed_, rows) != rows) clear();
    for (int place = 0; const PlayerId id : rows) {
        QTreeWidgetItem* row = topLevelItem(place++);
        if (!row) {
            row = new QTreeWidgetItem(this);
            row->setFlags(id ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                                   Qt::ItemIsDragEnabled
                             : Qt::NoItemFlags);
            row->setFirstColumnSpanned(!id);
        }
        if (id) {
            showPlayer(row, id);
        } else {
            row->setText(player_name_column, tr("City-states"));
            row->setForeground(player_name_column, colors::accent);
            row->setHidden(!words_.isEmpty());
        }
    }
    showPicked();
}

void PlayerList::showPlayer(QTreeWidgetItem* row, PlayerId id) const {
    const GameState& game = workspace_.state();
    const Player& player = game.players[id];
    const QString name = nameOf(game, id);
    const QString team = game.is_minor(id) ? nameOf(game, player.kind) : nameOf(game, player.team);
    const QString nation = player.civilization ? nameOf(game, player.civilization) : QString();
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

void PlayerList::showPicked() {
    const GameState& game = workspace_.state();
    const PlayerId current = workspace_.selection().player();
    if (!current) return;
    if (const QString key = qs(game.players[current].key); !picked_keys_.contains(key)) {
        picked_keys_ = {key};
    }
    if (playerInRow(currentIndex().row()) != current) {
        setCurrentItem(rowOf(current), 0, QItemSelectionModel::NoUpdate);
    }
    for (const PlayerId id : game.civilized_players()) {
        QTreeWidgetItem* row = rowOf(id);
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
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (!game.players.has(playerInRow(row))) continue;
        if (!topLevelItem(row)->isSelected() || topLevelItem(row)->isHidden()) continue;
        picked_keys_ << qs(game.players[playerInRow(row)].key);
        if (!shown || row == currentIndex().row()) shown = playerInRow(row);
    }
    workspace_.selection().selectPlayer(shown);
}

void PlayerList::beginRenaming(PlayerId player) {
    setFocus();
    editItem(rowOf(player), player_name_column);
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

std::optional<PlayerId> PlayerList::stepPlace(bool up) const {
    const GameState& game = workspace_.state();
    const Set<PlayerId> moved = picked();
    if (moved.empty()) return {};
    const PlayerId first = *moved.begin();
    const PlayerId last = std::ranges::max(moved);
    const Set<PlayerId> others =
        (game.is_minor(first) ? game.minor_players() : game.major_players()) - moved;
    std::optional<PlayerId> place;
    for (const PlayerId other : others) {
        // With none beyond them, players that are picked apart still close up.
        if (up && other < last) place = other < first ? other : place.value_or(first);
        if (!up && other > first) place = PlayerId(std::max(other, last).index() + 1);
        if (other > last) break;
    }
    return place;
}

void PlayerList::step(bool up) {
    if (const std::optional<PlayerId> before = stepPlace(up)) movePicked(*before);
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
    const PlayerId id = playerInRow(index.row());
    const GameState& game = workspace_.state();
    const bool names_team = game.players.has(id) && !game.is_minor(id);
    const bool editable = index.column() == player_name_column ||
                          (index.column() == player_team_column && names_team);
    return editable && QTreeWidget::edit(index, trigger, event);
}

}  // namespace hexmarch
