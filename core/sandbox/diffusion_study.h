#pragma once

// An overview of diffusion: which teams speed up whose research, and what would change that.

#include <optional>
#include <vector>

#include "core/edit/edit.h"
#include "core/sim/game.h"

namespace hexmarch {

/// What the player is researching; else, of what it lacks, the tech that the most others know.
/// None only if the ruleset has no techs.
TechId studied_tech(const GameState& state, PlayerId player);

/// What one team gains this turn from each other, on the techs that its living members study.
struct Intake {
    struct Share {
        TeamId giver;
        /// This giver's points of the bonus. The shares add up to the whole bonus.
        Hundredths bonus;
        Hundredths science;  ///< This giver's part of the science that the bonus adds.
    };

    TeamId team;
    Set<TechId> techs;
    int science = 0;   ///< Before the bonus.
    Hundredths bonus;  ///< Percent, the mean of its members'.
    std::vector<Share>
        shares;  ///< Of the teams that give anything, each in proportion to its score.
};

/// For each living team.
std::vector<Intake> diffusion_intakes(const Game& game);

struct ResearchProspect {
    int bonus = 0;
    std::optional<int> turns;  ///< Nothing if the tech is already known or would never be finished.
    bool operator==(const ResearchProspect&) const = default;
};
ResearchProspect research_prospect(const Game& game, PlayerId player, TechId tech);

/// A change, and how research would stand after it.
struct WhatIf {
    std::string label;
    Edit edit;
    ResearchProspect ours;
    ResearchProspect theirs;  ///< For a treaty: the other team's first member, on what it studies.
};

/// Each diffusion model, labelled with its key.
std::vector<WhatIf> what_if_models(const Game& game, PlayerId player, TechId tech);

/// Each single change that the relation with another team allows.
std::vector<WhatIf> what_if_treaties(const Game& game, PlayerId player, TechId tech, TeamId other);

}  // namespace hexmarch
