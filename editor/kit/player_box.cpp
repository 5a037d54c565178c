#include "editor/kit/player_box.h"

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {

PlayerBox::PlayerBox(const QString& name) {
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, [this] { emit picked(player()); });
}

void PlayerBox::display(const GameState& state, PlayerId current, const Entries& entries) {
    std::vector<Row> rows;
    for (const PlayerId id : state.players.ids()) {
        if (id == entries.except || (id == barbarians && !entries.barbarians)) continue;
        rows.push_back({id, nameOf(state, id), colorOf(state, id), state.players[id].key});
    }
    const auto is_major = [&](const Row& row) { return !state.is_minor(row.player); };
    for (Row& row : std::ranges::stable_partition(rows, is_major))
        row.name = tr("%1 (city-state)").arg(row.name);
    if (!entries.nobody.isEmpty()) rows.push_back({.name = entries.nobody});

    // Rebuild only if something differs, so that an open list stays open while a game runs.
    if (rows != rows_) {
        rows_ = std::move(rows);
        clear();
        for (const Row& row : rows_) addItem(row.player ? colorIcon(row.color) : QIcon(), row.name);
    }
    const auto row = std::ranges::find(rows_, current, &Row::player);
    setCurrentIndex(row == rows_.end() ? -1 : static_cast<int>(row - rows_.begin()));
}

PlayerId PlayerBox::player() const {
    return currentIndex() < 0 ? PlayerId() : rows_[static_cast<std::size_t>(currentIndex())].player;
}

PlayerId PlayerBox::playerIn(const GameState& state) const {
    if (!player()) return {};
    return state.players.find(rows_[static_cast<std::size_t>(currentIndex())].key);
}

}  // namespace hexmarch
