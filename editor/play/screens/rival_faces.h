#pragma once

// What diplomacy tells of a rival: its ties, its opinion, and what a step would bring about.

#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// "At peace, open borders"
QString standingText(const SeatView& view, PlayerId rival);
/// "Friendly, and trusts you"
QString attitudeText(const Attitude& attitude);
/// A term of the AI's, for or against.
Face considerationFace(const Consideration& term);
void addOpinion(Faces& faces, const Attitude& attitude);
/// Its wars, treaties and vassalage with all others that the seat has met, and its deals with it.
void addBonds(Faces& faces, PlayController& controller, PlayerId rival);
void addConsequences(Faces& faces, const SeatView& view, const Consequences& outcome,
                     PlayerId rival);

}  // namespace hexmarch::play
