#pragma once

// Turns rule entries and numbers into icons, text and chips for cards.

#include "core/text/facts.h"
#include "core/view/seat_view.h"
#include "editor/play/client/card.h"

namespace hexmarch::play {

/// The icon for whatever the first effect changes.
QString iconName(const Effects& effects, const QString& otherwise);
QString iconName(const Ruleset& rules, Item item);
QString turnsText(std::optional<int> turns);
/// "turn 12", with its date if the game has a calendar.
QString turnText(const SeatView& view, int turn);
/// "Hannibal (War Elephant)", or the type alone.
QString unitText(const SeatView& view, const Unit& unit);
QString signedText(std::int64_t number);
QString victoryName(Victory victory);
/// A breakdown for a tooltip: its total, and a line for each term.
QString figureText(const Breakdown& figure);
QString lines(const Facts& facts);
std::vector<Chip> chipsOf(const Yields& yields);
double share(std::int64_t part, std::int64_t whole);

}  // namespace hexmarch::play
