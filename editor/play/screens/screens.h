#pragma once

// The screens of Play. Each reads the seat's view through the controller, and sends only orders.

#include "editor/play/client/play_controller.h"

class QWidget;

namespace hexmarch::play {

/// The controller's open city, made to stand beside the map.
QWidget* makeCityPanel(PlayController& controller);

QWidget* makeResearchScreen(PlayController& controller);
QWidget* makePolicyScreen(PlayController& controller);
/// The ruler, the interest groups, decrees, restless cities, civics, the state religion and great
/// people.
QWidget* makeCourtScreen(PlayController& controller);
/// The known religions and pantheons, and the beliefs that are left to choose.
QWidget* makeReligionScreen(PlayController& controller);
QWidget* makeDiplomacyScreen(PlayController& controller);
QWidget* makeVictoryScreen(PlayController& controller);
QWidget* makeGraphScreen(PlayController& controller);
QWidget* makeHelpScreen(PlayController& controller);
/// The scenario's title page, the seat's own briefing and its objectives.
QWidget* makeBriefingScreen(PlayController& controller);
QWidget* makeEndScreen(PlayController& controller);

}  // namespace hexmarch::play
