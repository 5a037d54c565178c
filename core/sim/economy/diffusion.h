#pragma once

#include <string>
#include <vector>

#include "core/sim/game.h"

namespace hexmarch {

/// One line of the calculation, ready to show: "Open borders", "45"; "Sidar", "×0.75".
struct DiffusionTerm {
    std::string label;
    std::string value;
    bool operator==(const DiffusionTerm&) const = default;
};

/// What one living team that knows the tech contributes.
struct DiffusionSource {
    TeamId team;
    bool met = false;
    /// In millionths. `treaties`: the points after all factors. `mnai`: its part of the exponent.
    /// `vanilla`: 1 if met.
    std::int64_t score = 0;
    std::vector<DiffusionTerm> terms;

    std::string score_text() const;
    bool operator==(const DiffusionSource&) const = default;
};

struct Diffusion {
    DiffusionModel model = DiffusionModel::off;
    int bonus = 0;  ///< Percent.
    std::vector<DiffusionSource> teams;
    /// From the teams' scores to the bonus: the sum, the divisor, the cap.
    std::vector<DiffusionTerm> steps;
    bool operator==(const Diffusion&) const = default;
};

/// The percentage by which other teams speed up the player's research of a tech.
int diffusion_bonus(const Game& game, PlayerId player, TechId tech, Diffusion* why = nullptr);

/// The points that `giver` would give `player` in the `treaties` model for any tech it knows,
/// before traits and civics, if the two teams had this `relation`.
int treaty_points(const Game& game, PlayerId player, TeamId giver, const Relation& relation,
                  std::vector<DiffusionTerm>* why = nullptr);

}  // namespace hexmarch
