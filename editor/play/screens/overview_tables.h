#pragma once

// The tables of the overview.

#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

HEXMARCH_ENUM(OverviewTab, cities, units, resources, deals, wonders, standings)

struct OverviewCell {
    QString text;
    std::optional<int> number;  ///< What it is sorted by, in place of its text.
};

struct OverviewRow {
    Face face;  ///< The first column.
    std::vector<OverviewCell> cells;
};

struct OverviewTable {
    QStringList headings;  ///< Of the first column too.
    std::vector<OverviewRow> rows;
    QString note;
};

OverviewTable overviewTable(PlayController& controller, OverviewTab tab);

}  // namespace hexmarch::play
