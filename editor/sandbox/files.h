#pragma once

// Sandbox's own files as the user meets them: replays, arenas, patches and series.

#include <filesystem>
#include <functional>

#include "core/io/file_kind.h"
#include "editor/document/workspace.h"

namespace hexmarch {

bool isReplayOrArena(const QString& path);
/// Opens either in Sandbox. The scenario stays as it is.
Result<> openInSandbox(Workspace& workspace, const QString& path);

/// Asks where to, has `write` save it, and tells how that went. `what` is such as "the replay",
/// and `name` suggests the file's name and suffix.
void saveAs(QWidget* parent, Workspace& workspace, const QString& what, const QString& name,
            FileKind kind, const std::function<Result<>(const std::filesystem::path&)>& write);

}  // namespace hexmarch
