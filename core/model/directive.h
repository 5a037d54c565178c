#pragma once

#include <vector>

#include "core/model/pieces.h"
#include "core/model/story_ids.h"

namespace hexmarch {

HEXMARCH_ENUM(DirectiveType, hold, defend, attack, raid, go)

inline constexpr int max_directive_radius = 20;

/// A designer's standing order for some units of a side that the AI plays.
struct Directive {
    DirectiveId id;
    PlayerId player;
    DirectiveType type = DirectiveType::hold;
    std::vector<UnitId> units;
    Tile at;
    int radius = 2;
    CampId camp;
    bool issued = false;  ///< Given in play, so it goes with its last unit.

    bool operator==(const Directive&) const = default;
};
HEXMARCH_FIELDS(Directive, id, player, type, units, at, radius, camp, issued)
HEXMARCH_FIELD(Directive::id, .internal = true);
HEXMARCH_FIELD(Directive::player, .required = true);
HEXMARCH_FIELD(Directive::type, .required = true);
HEXMARCH_FIELD(Directive::units, .help = "With none, the AI uses the soldiers that it can spare.");
HEXMARCH_FIELD(Directive::at, .label = "Tile", .help = "Every directive but hold needs one.");
HEXMARCH_FIELD(Directive::radius, .max = max_directive_radius,
               .help = "How far from the tile they defend or raid.");
HEXMARCH_FIELD(Directive::camp, .label = "Raiders of",
               .help = "Each unit that this camp raises gets the directive.");
HEXMARCH_FIELD(Directive::issued, .internal = true);

inline constexpr int max_opinion = 1000;

/// What the AI of `player` thinks of `other` before anything has happened between them.
struct StartingOpinion {
    PlayerId player;
    PlayerId other;
    int liking = 0;
    int trust = 0;
    bool operator==(const StartingOpinion&) const = default;
};
HEXMARCH_FIELDS(StartingOpinion, player, other, liking, trust)
HEXMARCH_FIELD(StartingOpinion::player, .required = true);
HEXMARCH_FIELD(StartingOpinion::other, .required = true);
HEXMARCH_FIELD(StartingOpinion::liking, .min = -max_opinion, .max = max_opinion);
HEXMARCH_FIELD(StartingOpinion::trust, .min = -100, .max = 100,
               .help = "Added to the trust in any stranger.");

}  // namespace hexmarch
