#pragma once

// What a player sees before a scenario begins, and where it leads. Its title and description are
// in the `Header`.

#include <string>
#include <vector>

#include "core/base/set.h"
#include "core/model/story_ids.h"
#include "core/rules/icon.h"

namespace hexmarch {

inline constexpr int max_pictures = 64;

struct StoryPicture {
    PictureId id;
    std::string name;
    Icon art;
    Set<PlayerId> shown_to;  ///< Who has had a message or a choice with it.
    bool operator==(const StoryPicture&) const = default;
};
HEXMARCH_FIELDS(StoryPicture, id, name, art, shown_to)
HEXMARCH_FIELD(StoryPicture::id, .internal = true);
HEXMARCH_FIELD(StoryPicture::art, .required = true, .internal = true);
HEXMARCH_FIELD(StoryPicture::shown_to, .internal = true);

struct PlayableSide {
    PlayerId player;
    std::string briefing;
    PictureId picture;
    DifficultyId difficulty;
    bool operator==(const PlayableSide&) const = default;
};
HEXMARCH_FIELDS(PlayableSide, player, briefing, picture, difficulty)
HEXMARCH_FIELD(PlayableSide::player, .required = true);
HEXMARCH_FIELD(PlayableSide::difficulty,
               .help = "The level that this side is meant to be played on.");

/// The scenario that follows a victory, and what the winner takes into it.
struct Sequel {
    std::string file;
    std::vector<std::string> variables;
    int gold_percent = 0;
    bool named_units = false;
    bool operator==(const Sequel&) const = default;
};
HEXMARCH_FIELDS(Sequel, file, variables, gold_percent, named_units)
HEXMARCH_FIELD(Sequel::file, .label = "Next scenario", .help = "A file in this one's folder.");
HEXMARCH_FIELD(Sequel::variables, .label = "Carries variables");
HEXMARCH_FIELD(Sequel::gold_percent, .max = 100, .label = "Carries gold, %");
HEXMARCH_FIELD(Sequel::named_units, .label = "Carries named units");

struct ScenarioFront {
    std::string author;
    PictureId picture;
    std::vector<PlayableSide> sides;  ///< With none, every civilization can be played.
    Sequel sequel;
    bool operator==(const ScenarioFront&) const = default;
};
HEXMARCH_FIELDS(ScenarioFront, author, picture, sides, sequel)
HEXMARCH_FIELD(ScenarioFront::sides, .internal = true);

}  // namespace hexmarch
