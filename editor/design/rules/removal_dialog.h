#pragma once

#include "core/model/game_state.h"
#include "editor/design/rules/model/tables.h"

class QWidget;

namespace hexmarch::rules_editor {

/// Lists what uses the entry in the rules and in the scenario. Gives the patch that removes it, if
/// the user agrees and the rules can do without it.
std::optional<Value> askToRemove(QWidget* parent, const GameState& state, const EntryLine& line);

}  // namespace hexmarch::rules_editor
