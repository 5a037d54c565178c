#pragma once

// The models of wonders and other buildings. Each is made within a radius of 1 and under a height
// of `monument_height`, with its front toward z.

#include "core/rules/definitions.h"
#include "editor/map/modeller.h"

namespace hexmarch::scene {

inline constexpr float monument_height = 2.2F;
/// They are turned a little toward the sun, by this part of a circle, so that two sides show.
inline constexpr float monument_turn = 0.05F;

/// Builds it where `model` stands, on a round base that reaches down by `footing`.
void model_building(Modeller& model, BuildingModel building, float footing);

// columned.cpp
void model_temple_of_artemis(Modeller& model);
void model_parthenon(Modeller& model);
void model_oracle(Modeller& model);
void model_mausoleum(Modeller& model);
void model_great_library(Modeller& model);
void model_grand_academy(Modeller& model);
void model_eternal_forum(Modeller& model);

// statues.cpp
void model_plain_monument(Modeller& model);
void model_statue_of_zeus(Modeller& model);
void model_colossus(Modeller& model);
void model_terracotta_army(Modeller& model);

// stepped.cpp
void model_pyramids(Modeller& model);
void model_chichen_itza(Modeller& model);
void model_borobudur(Modeller& model);
void model_hanging_gardens(Modeller& model);

// stoneworks.cpp
void model_stonehenge(Modeller& model);
void model_petra(Modeller& model);
void model_great_wall(Modeller& model);
void model_machu_picchu(Modeller& model);

// towered.cpp
void model_great_lighthouse(Modeller& model);
void model_hagia_sophia(Modeller& model);
void model_great_mosque_of_djenne(Modeller& model);
void model_angkor_wat(Modeller& model);
void model_alhambra(Modeller& model);
void model_notre_dame(Modeller& model);

}  // namespace hexmarch::scene
