#pragma once

// Helpers for numbers that can be clicked to show how they were calculated.

#include "editor/kit/figure_tree.h"
#include "editor/play/client/card.h"

namespace hexmarch::play {

using Explanation = std::function<std::vector<Figure>()>;

/// Makes a click open the figures, if there are any, beside the button.
void explainOnClick(QAbstractButton* button, Explanation explain);
/// A card that opens its figures when clicked, as with `explainOnClick`.
Card* figureCard(Face face, Explanation explain);

/// The breakdown as a bold, expanded figure.
Figure headline(const Breakdown& breakdown);

}  // namespace hexmarch::play
