#pragma once

// Faces that give orders, explain numbers and open the help.

#include "editor/play/client/play_controller.h"
#include "editor/play/quick/face.h"

namespace hexmarch::play {

/// Asks before giving an order that destroys something of the player's. `verb` is on the button.
void giveIfSure(PlayController& controller, const Order& order, const QString& verb,
                const QString& question);
/// A click gives `order`, after `question` if there is one. If that would be refused, a plain face
/// is locked and its tip says why.
Face withOrder(PlayController& controller, Face face, const Order& order,
               const QString& question = {});

using Explanation = std::function<std::vector<Figure>()>;
/// A click opens the figures.
Face withFigures(PlayController& controller, Face face, Explanation explain);
Face withFigure(PlayController& controller, Face face, const Breakdown& figure);
/// A click turns to the map and moves the camera there, if it is a tile.
Face withPlace(PlayController& controller, Face face, Tile place);
/// A right click opens an article of the help.
Face withHelp(PlayController& controller, Face face, const std::string& article);

QColor playerColor(const SeatView& view, PlayerId player);
/// Without a civilization, it is a star.
Face emblemFace(const Civilization* civilization, QColor color);
/// A player's emblem in its colours, and its name.
Face emblemFace(const SeatView& view, PlayerId player);
/// Switches the AI's advice on and off.
Face adviceFace(PlayController& controller);

/// A click moves the camera to the objective's place, if it has one.
Face objectiveFace(PlayController& controller, const ObjectiveLine& objective);
Face stakeFace(const Stake& stake);
/// The open objectives, and every other way for a scenario to end. A game without objectives or
/// stakes has none.
std::vector<Face> objectiveFaces(PlayController& controller);

}  // namespace hexmarch::play
