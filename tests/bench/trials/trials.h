#pragma once

// The trials. Each plays a series and prints what it found.

#include "tests/bench/rivals/duel.h"
#include "tests/bench/trials/series.h"

namespace hexmarch::trials {

/// Eight AI players on a full map: what they achieve, and what they do that is foolish.
void whole_games(const Series& series);
/// One AI player among seven that give random orders.
void against_random(const Series& series);
/// The AI against copies of itself with a crippling personality.
void duels(const Series& series);
/// How far diffusion closes the gap in techs.
void diffusion(const Series& series);
/// How fast one player grows with no rival.
void alone(const Series& series);
/// Whether the side or the first move matters, on a map that is the same for both.
void mirror(const Series& series);
/// The AI against a scripted bot, under `standard-1` unless the series says otherwise.
void against_bot(const Series& series, rivals::Style style);

}  // namespace hexmarch::trials
