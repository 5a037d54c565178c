#pragma once

// Numbers that open into their sources.

#include "editor/kit/figure_tree.h"
#include "editor/play/client/card.h"

namespace hexmarch::play {

using Explanation = std::function<std::vector<Figure>()>;

/// Makes a click open the figures, if there are any, beside the button.
void explainOnClick(QAbstractButton* button, Explanation explain);
/// A card that does the same.
Card* figureCard(Face face, Explanation explain);

/// Bold, and open.
Figure headline(const Breakdown& breakdown);

}  // namespace hexmarch::play
