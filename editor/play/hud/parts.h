#pragma once

// The bars and panels around the map.

#include "core/ai/decision.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {

/// Shows the empire's totals. Clicking one shows how it was calculated.
QWidget* makeTopBar(PlayController& controller);
/// The scenario's new messages, one at a time until each is dismissed, and then its choices.
QWidget* makeMessageStrip(PlayController& controller);
/// The selected unit and its commands.
QWidget* makeUnitBar(PlayController& controller);
/// The fight that a right click would start.
QWidget* makeForecast(PlayController& controller);
/// The selected unit's choices, the scenario's, its objectives, and the notices.
QWidget* makeNoticeBoard(PlayController& controller);
/// Shows what is under the pointer and the result of the last order.
QWidget* makeStatusLine(PlayController& controller);

/// The best few places for the selected settler, while advice is on.
std::vector<Option> suggestedSites(const PlayController& controller);
/// Adds a card for each suggested site, and one for the settler's own tile.
void addSites(PlayController& controller, QBoxLayout& column, const Unit& settler);

/// Asks for the autoplay settings. Empty if the player cancels.
std::optional<Autoplay> askForAutoplay(QWidget* parent);

}  // namespace hexmarch::play
