#pragma once

// The screens of Play. Each reads the seat's view through the helm, and sends only orders.

#include "editor/play/client/helm.h"

class QWidget;

namespace hexmarch::play {

/// The helm's open city, made to stand beside the map.
QWidget* makeCityPanel(Helm& helm);

QWidget* makeResearchScreen(Helm& helm);
QWidget* makePolicyScreen(Helm& helm);
/// The ruler, the interest groups, civics, religion and great people.
QWidget* makeCourtScreen(Helm& helm);
QWidget* makeDiplomacyScreen(Helm& helm);
QWidget* makeVictoryScreen(Helm& helm);
QWidget* makeGraphScreen(Helm& helm);
QWidget* makeHelpScreen(Helm& helm);
QWidget* makeEndScreen(Helm& helm);

}  // namespace hexmarch::play
