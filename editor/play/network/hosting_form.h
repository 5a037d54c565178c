#pragma once

#include "editor/play/network/known_games.h"
#include "editor/play/quick/prompts.h"

namespace hexmarch::play {

/// What Host a Game asks besides the choices of a new game.
struct HostingForm {
    static constexpr int usual_port = 4000;

    HostChoices choices{.port = usual_port};
    int timer = 0;  ///< In seconds, or 0.

    /// They change this form, and then call `changed`.
    Fields fields(Prompts& prompts, const Callback& changed);
};

/// Asks for an invite until it is one.
void askForInvite(Prompts& prompts, const std::function<void(const hosting::Invite&)>& join);

}  // namespace hexmarch::play
