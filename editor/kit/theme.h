#pragma once

namespace hexmarch {

/// Gives the whole application its dark look. Call it before making a widget.
void applyTheme();

}  // namespace hexmarch
