#pragma once

#include <QTreeWidget>

#include "core/worldgen/start_scores.h"

namespace hexmarch {

/// A row of figures for each player's start.
class StartTable : public QTreeWidget {
public:
    static constexpr int tile_column = 1;

    StartTable();

    void display(const GameState& state, std::span<const worldgen::StartScore> starts);
};

}  // namespace hexmarch
