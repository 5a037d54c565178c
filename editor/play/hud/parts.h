#pragma once

// The bars and panels around the map.

#include "core/ai/decision.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {

/// The empire's totals, each of which opens into its sources.
QWidget* makeTopBar(PlayController& controller);
/// The scenario's new messages, one at a time, until each is dismissed.
QWidget* makeMessageStrip(PlayController& controller);
/// The selected unit and its commands.
QWidget* makeUnitBar(PlayController& controller);
/// The fight that a right click would start.
QWidget* makeForecast(PlayController& controller);
/// The selected unit's choices, the open objectives, and the notices.
QWidget* makeNoticeBoard(PlayController& controller);
/// What is under the pointer, and what the last order came to.
QWidget* makeStatusLine(PlayController& controller);

/// The best few places for the selected settler, while advice is on.
std::vector<Option> suggestedSites(const PlayController& controller);
/// A card for each of those, and one for where the settler stands.
void addSites(PlayController& controller, QBoxLayout& column, const Unit& settler);

/// Nothing if the person backs out.
std::optional<Autoplay> askForAutoplay(QWidget* parent);

}  // namespace hexmarch::play
