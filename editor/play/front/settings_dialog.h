#pragma once

#include "editor/play/front/shell_commands.h"
#include "editor/play/quick/prompts.h"

class QWidget;

namespace hexmarch::play {

/// Each change takes effect at once, and is followed by `changed`.
void showSettings(Prompts& prompts, QWidget& window, const ShellCommands& shell, Callback changed);

}  // namespace hexmarch::play
