#pragma once

// The bars and panels around the map.

#include "core/ai/decision.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {

/// The empire's totals, each of which opens into its sources.
QWidget* makeTopBar(Helm& helm);
/// The scenario's new messages, one at a time, until each is dismissed.
QWidget* makeMessageStrip(Helm& helm);
/// The selected unit and its commands.
QWidget* makeUnitBar(Helm& helm);
/// The fight that a right click would start.
QWidget* makeForecast(Helm& helm);
/// The selected unit's choices, the open objectives, and the notices.
QWidget* makeNoticeBoard(Helm& helm);
/// What is under the pointer, and what the last order came to.
QWidget* makeStatusLine(Helm& helm);

/// The best few places for the selected settler, while advice is on.
std::vector<Option> suggestedSites(const Helm& helm);
/// A card for each of those, and one for where the settler stands.
void addSites(Helm& helm, QBoxLayout& column, const Unit& settler);

/// Nothing if the person backs out.
std::optional<Autoplay> askForAutoplay(QWidget* parent);

}  // namespace hexmarch::play
