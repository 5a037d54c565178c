#pragma once

// What the lists of games and of anomalies say of a game.

#include "core/experiments/record/game_result.h"
#include "editor/sandbox/experiments/summary_page.h"

namespace hexmarch {

/// The columns that tell a run's games apart. They come first in both lists.
enum GameColumn : std::uint8_t { variant_column, seed_column, rotation_column, treatment_column };
QStringList gameHeadings();
QVariantList gameCells(const experiments::Outline& outline, const experiments::GameResult& game);
/// Whether the run's games differ in that column.
bool tellsGamesApart(const experiments::Outline& outline, GameColumn column);

QString outcomeInWords(const experiments::GameResult& game);
/// A warning if this build did not play the run's games; otherwise `usual`.
QString reopeningNote(const ShownRun& run, const QString& usual);

}  // namespace hexmarch
