#pragma once

// Turns rule entries and numbers into icons, text and chips for cards.

#include "core/text/facts.h"
#include "core/view/seat_view.h"
#include "editor/play/quick/face.h"

namespace hexmarch::play {

/// The icon for whatever the first effect changes.
QString iconName(const Effects& effects, const QString& otherwise);
QString iconName(const Ruleset& rules, Item item);
QString iconName(const Ruleset& rules, ImprovementId improvement);
QString turnsText(std::optional<int> turns);
/// "turn 12", with its date if the game has a calendar.
QString turnText(const SeatView& view, int turn);
/// "Hannibal (War Elephant)", or the type alone.
QString unitText(const SeatView& view, const Unit& unit);
/// "1⅓/2": roads leave thirds of a move.
QString movesText(const SeatView& view, const Unit& own);
/// What it is busy with; empty if it waits for orders.
QString activityText(const SeatView& view, const Unit& own);
int wholeStrength(const SeatView& view, const City& seen);
/// "Rome gives 2 gold a turn"
QString dealText(const SeatView& view, const Deal& deal);
QString signedText(std::int64_t number);
QString victoryName(Victory victory);
/// A breakdown for a tooltip: its total, and a line for each term.
QString figureText(const Breakdown& figure);
QString lines(const Facts& facts);
std::vector<Chip> chipsOf(const Yields& yields);
double share(std::int64_t part, std::int64_t whole);

}  // namespace hexmarch::play
