#pragma once

// The keys of Play, which the player may change.

#include <QKeySequence>

#include "core/base/fields.h"

namespace hexmarch::play {

// clang-format off
/// Those from `act` on command the selected unit.
HEXMARCH_LONG_ENUM(Hotkey,
    (show_research, show_policies, show_court, show_religion, show_diplomacy, show_overview,
     show_victory, show_graphs, show_news, show_help, show_briefing),
    (undo_order, autoplay, proceed, end_turn, next_unit, go_home, back),
    (point_west, point_east, point_north, point_south, click_tile, act_on_tile),
    (act, improve, road, road_to, clear, pillage, upgrade, give, move, swap, explore, automate,
     fortify, alert, heal, sleep, wake, skip, disband))
// clang-format on

/// What the key does, in a few words.
QString captionOf(Hotkey hotkey);
/// The player's own key, or else the usual one. It may be empty.
QKeySequence boundKey(Hotkey hotkey);
/// The bound key, and its twins: the keypad's Enter beside Return, say.
QList<QKeySequence> boundKeys(Hotkey hotkey);
QString keyText(Hotkey hotkey);
/// Takes the key from whatever else had it.
void bindKey(Hotkey hotkey, const QKeySequence& key);
void restoreUsualKeys();

}  // namespace hexmarch::play
