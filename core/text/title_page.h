#pragma once

// The front of a scenario as a player reads it.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

struct SidePage {
    PlayerId player;
    std::string name;
    std::string briefing;  ///< Formatted: see `markup_html`.
    Icon picture;
    std::string difficulty;  ///< Its name; may be empty.
};

struct TitlePage {
    std::string title;
    std::string author;
    std::string date;         ///< Of the state's turn, if there is a calendar.
    std::string description;  ///< Formatted.
    Icon picture;
    std::vector<SidePage> sides;  ///< Those that the front lists.
};

/// Whether the designer has made a front, with which a game then opens.
bool has_front(const GameState& state);
/// Whether there is anything to read: a front, or at least a description.
inline bool has_title_page(const GameState& state) {
    return has_front(state) || !state.header.description.empty();
}

/// Of a scenario, or of a seat's board, which has only its own side.
TitlePage title_page(const GameState& state);

/// Empty for no id, and for a picture that the state lacks.
Icon picture_of(const GameState& state, PictureId id);

}  // namespace hexmarch
