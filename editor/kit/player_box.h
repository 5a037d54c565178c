#pragma once

#include <QComboBox>

#include "core/model/game_state.h"

namespace hexmarch {

/// A drop-down list of a game's players, with their colours.
class PlayerBox : public QComboBox {
    Q_OBJECT

public:
    struct Entries {
        bool barbarians = false;
        QString nobody;  ///< The name of a last entry that stands for no player; empty for none.
        PlayerId except;
    };

    explicit PlayerBox(const QString& name);

    void display(const GameState& state, PlayerId current, const Entries& entries);
    PlayerId player() const;
    /// The chosen player in a later state than the one displayed; none if it is gone.
    PlayerId playerIn(const GameState& state) const;

signals:
    /// Emitted only when the user picks a player, not when the code sets one.
    void picked(hexmarch::PlayerId player);

private:
    struct Row {
        PlayerId player;
        QString name;
        QColor color;
        std::string key;
        bool operator==(const Row&) const = default;
    };
    std::vector<Row> rows_;
};

}  // namespace hexmarch
