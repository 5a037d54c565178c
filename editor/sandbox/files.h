#pragma once

// The user commands for Sandbox's own files: replays, arenas, patches and series.

#include <filesystem>
#include <functional>

#include "core/io/file_kind.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

bool isReplayOrArena(const QString& path);
/// Opens a replay or an arena in Sandbox. The scenario is left unchanged.
Result<> openInSandbox(Workspace& workspace, const QString& path);

/// Asks for a path, saves with `write` and reports the outcome. `what` is a phrase such as "the
/// replay", and `name` is the suggested file name and suffix.
void saveAs(QWidget* parent, Workspace& workspace, const QString& what, const QString& name,
            FileKind kind, const std::function<Result<>(const std::filesystem::path&)>& write);

}  // namespace hexmarch
